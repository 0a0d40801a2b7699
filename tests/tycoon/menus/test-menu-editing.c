#include "support/sw-test-menu.h"
#include "tycoon/menus/sw-menu-edit.h"

#define ANIMAL(id) "{id: " id ", name: " id ", type: animal_definition, displayName: " id "}"
#define SPECIES ANIMAL ("p") "," ANIMAL ("q") "," ANIMAL ("r")
#define RANGE(...) (&(const SwCellRange){ __VA_ARGS__ })
#define LIST(kind) (&(const SwBrush){ .button = &sw_buttons[SW_BUTTON_##kind] })

#define EDIT(menu, operation, ...)                                                                 \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (SwChange) stroke = begin (menu);                                                    \
    g_autoptr (GError) error = NULL;                                                               \
    operation (stroke, (menu)->screen, __VA_ARGS__, &error);                                       \
    g_assert_no_error (error);                                                                     \
    commit ((menu), stroke);                                                                       \
  }                                                                                                \
  G_STMT_END

static SwChange *
begin (SwTestMenu *menu)
{
  return sw_server_begin (sw_workspace_get_server (menu->workspace), "Edit");
}

static void
commit (SwTestMenu *menu, const SwChange *change)
{
  sw_server_commit (sw_workspace_get_server (menu->workspace), change);
  sw_test_menu_refresh (menu);
}

static void
add_view (SwTestMenu *menu, const char *name)
{
  g_autoptr (SwChange) change = begin (menu);
  g_autofree char *id = sw_menu_add_view (change, menu->screen, name, NULL);

  g_assert_nonnull (id);
  commit (menu, change);
  sw_test_menu_open (menu, id);
}

static void
test_from_nothing (void)
{
  g_autoptr (SwTestMenu) menu =
      sw_test_menu_new ("{id: menu, name: menu, type: tycoon_menu, size: '18'}", SPECIES);
  g_autoptr (SwChange) change = NULL;

  add_view (menu, "Zoo \"1\"");
  EDIT (menu, sw_menu_paint, RANGE (1, 1, 2, 1), LIST (BESTIARY));
  EDIT (menu, sw_menu_paint, RANGE (8, 1, 1, 1), LIST (PAGER));
  sw_assert_grid (menu, "Z-------- -pq-----P");

  add_view (menu, "Lab");
  EDIT (menu, sw_menu_paint, RANGE (7, 0, 2, 2), &(const SwBrush){ "STONE" });
  sw_assert_grid (menu, "ZL-----.. -------..");
  sw_test_menu_click (menu, 0, SW_CLICK_LEFT);
  sw_assert_grid (menu, "ZL-----.. -pq-----P");

  change = begin (menu);
  g_assert_true (sw_menu_remove_view (change, menu->screen, NULL));
  commit (menu, change);
  sw_assert_grid (menu, "-L-----.. -------..");

  /* With the shared row full, the next tab goes in the open view. */
  EDIT (menu, sw_menu_paint, RANGE (0, 0, 9, 1), LIST (ZOO_INFO));
  add_view (menu, "Pets");
  sw_assert_grid (menu, "SSSSSSSSS ---------");
  sw_test_menu_open (menu, "lab");
  sw_assert_grid (menu, "SSSSSSSSS P------..");
}

static void
test_lists_keep_reading_order (void)
{
  g_autoptr (SwTestMenu) menu = sw_test_menu_new (MENU ("size: '9'", SIMPLE ("m", "")), SPECIES);

  EDIT (menu, sw_menu_paint, RANGE (4, 0, 2, 1), LIST (BESTIARY));
  EDIT (menu, sw_menu_paint, RANGE (1, 0, 1, 1), LIST (BESTIARY));
  sw_assert_grid (menu, "-p--qr---");
  EDIT (menu, sw_menu_move, 5, 0);
  sw_assert_grid (menu, "pq--r----");
}

static void
test_moving (void)
{
  /* clang-format off */
  g_autoptr (SwTestMenu) menu = sw_test_menu_new (MENU ("size: '27'",
      LAYOUT ("frame", "m", "frames: [{id: f, layoutId: n}, {id: g, x: 2, y: 1, width: 4,"
      "layoutId: o}, {id: h, y: 2, layoutId: p}]") ","
      SIMPLE ("n", "{displayName: a}, {displayName: b, x: 1}") ","
      SIMPLE ("o", "{displayName: c, direction: right, count: 2}") ","
      LAYOUT ("flex", "p", "items: [{displayName: x}, {displayName: y}]")), "");
  /* clang-format on */
  g_autoptr (SwChange) change = NULL;

  EDIT (menu, sw_menu_move, 0, 1);
  EDIT (menu, sw_menu_move, 12, 13);
  EDIT (menu, sw_menu_move, 18, 19);
  sw_assert_grid (menu, "ba------- ---cc---- yx-------");
  EDIT (menu, sw_menu_move, 0, 14);
  EDIT (menu, sw_menu_place_frame, &g_array_index (menu->screen->frames, SwMenuArea, 1),
        RANGE (0, 1, 5, 1));
  sw_assert_grid (menu, "-a------- -ccb----- yx-------");

  change = begin (menu);
  g_assert_false (sw_menu_move (change, menu->screen, 1, 17, NULL));
  EDIT (menu, sw_menu_add_frame, RANGE (7, 1, 2, 1), FALSE);
  EDIT (menu, sw_menu_move, 1, 17);
  sw_assert_grid (menu, "--------- -ccb----a yx-------");
}

static void
test_filler_goes_around (void)
{
  g_autoptr (SwTestMenu) menu =
      sw_test_menu_new ("{id: menu, name: menu, type: tycoon_menu, size: '18'}", SPECIES);
  g_autoptr (SwChange) change = NULL;

  add_view (menu, "Zoo");
  EDIT (menu, sw_menu_paint, RANGE (1, 1, 4, 1), LIST (BESTIARY));
  EDIT (menu, sw_menu_paint, RANGE (8, 1, 1, 1), LIST (PAGER));
  EDIT (menu, sw_menu_paint, RANGE (0, 0, 9, 2), &(const SwBrush){ "DIRT" });
  EDIT (menu, sw_menu_paint, RANGE (0, 0, 9, 2), &(const SwBrush){ "STONE" });
  sw_assert_grid (menu, "Z........ .pqr-....");
  g_assert_cmpstr (sw_menu_screen_get_shown (menu->screen, 17)->material, ==, "STONE");
  g_assert_cmpuint (menu->screen->slots->len, ==, 18 + 1);

  EDIT (menu, sw_menu_erase, RANGE (3, 1, 2, 1));
  sw_assert_grid (menu, "Z........ .pq--...P");
  add_view (menu, "Lab");
  sw_assert_grid (menu, "ZL....... ---------");

  change = begin (menu);
  g_assert_false (
      sw_menu_paint (change, menu->screen, RANGE (0, 0, 1, 1), &(const SwBrush){ "DIRT" }, NULL));
}

/* Whatever is painted or erased, just those cells change, and a filler spares the buttons. */
static void
test_random_strokes (void)
{
  /* clang-format off */
  g_autoptr (SwTestMenu) menu = sw_test_menu_new (MENU ("size: '27'",
      SIMPLE ("m", "{displayName: g, isGhost: true, x: 8, direction: left, count: 9,"
      "repeatY: 3}")), "");
  /* clang-format on */
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  char expected[] = "ggggggggg ggggggggg ggggggggg";

  for (guint i = 0; i < 30; i++)
    {
      SwCellRange range = { g_rand_int_range (random, 0, 8), g_rand_int_range (random, 0, 3), 2,
                            g_rand_int_range (random, 1, 3) };
      char letter = "-.S"[g_rand_int_range (random, 0, 3)];
      gboolean has_room = FALSE;

      for (int cell = 0; cell < 27; cell++)
        if (sw_cell_range_contains (&range, cell % 9, cell / 9) &&
            (letter != '.' || expected[cell + cell / 9] != 'S'))
          {
            expected[cell + cell / 9] = letter;
            has_room = TRUE;
          }

      if (letter == '-')
        EDIT (menu, sw_menu_erase, &range);
      else if (has_room)
        EDIT (menu, sw_menu_paint, &range,
              letter == 'S' ? LIST (ZOO_INFO) : &(const SwBrush){ "STONE" });
      sw_assert_grid (menu, expected);
    }
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/menu-editing/from-nothing", test_from_nothing);
  g_test_add_func ("/menu-editing/lists-keep-reading-order", test_lists_keep_reading_order);
  g_test_add_func ("/menu-editing/filler-goes-around", test_filler_goes_around);
  g_test_add_func ("/menu-editing/moving", test_moving);
  g_test_add_func ("/menu-editing/random-strokes", test_random_strokes);

  return g_test_run ();
}
