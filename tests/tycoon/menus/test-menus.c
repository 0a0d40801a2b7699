#include "format/sw-minimessage.h"
#include "support/sw-test-menu.h"

#include <string.h>

#define FOUR "items: [{displayName: a}, {displayName: b}, {displayName: c}, {displayName: d}]"
#define ANIMAL(id) "{id: " id ", name: " id ", type: animal_definition, displayName: " id "}"
#define CONFIG(fields) "{id: config, name: config, type: tycoon_menu_config, " fields "}"
#define TEMPLATE(list, name) list "EntryTemplate: {item: " STACK ("EGG") ", name: '" name "'}"

typedef struct
{
  const char *name;
  const char *entries;
  const char *grid;
} GridCase;

/* clang-format off */
static const GridCase grids[] = {
  { "repetition-and-overlap", MENU ("size: '27'",
    SIMPLE ("m", "{displayName: '.', direction: right, count: 9, gap: 0, repeatY: 3},"
    "{displayName: B, x: 1, direction: down, count: 2, gap: 2, repeatY: 2},"
    "{displayName: C, x: 7, y: 1, direction: right, count: 3},"
    "{displayName: D, x: 2, y: 1, count: 4},{displayName: T, x: 5, direction: right, count: 3,"
    "buttonPrefix: 'x:', buttonType: Y}, {displayName: F, x: 5}")),
    ".B.B.T... ..D....CC .B.B....." },
  { "left-and-up", MENU ("size: SIZE_18",
    SIMPLE ("m", "{displayName: l, x: 2, direction: left, count: 4},"
    "{displayName: u, x: 5, y: 1, direction: up, count: 2, repeatY: 2}")), "lll--uu-- -----uu--" },
  { "flex-centre", MENU ("size: '27'",
    LAYOUT ("flex", "m", FOUR ", justifyContent: CENTER, alignItems: CENTER, virtualHeight: 3")),
    "--------- --abcd--- ---------" },
  { "flex-spread", MENU ("size: '9'",
    LAYOUT ("flex", "m", FOUR ", justifyContent: SPACE_BETWEEN")), "a-b--c--d" },
  { "flex-wraps-in-its-frame", MENU ("size: '27'",
    LAYOUT ("frame", "m", "frames: [{id: f, x: 1, width: 3, layoutId: n}]") ","
    LAYOUT ("flex", "n", FOUR ", justifyContent: END, alignItems: END, virtualHeight: 3")),
    "--------- -abc----- ---d-----" },
  { "flex-without-wrap", MENU ("size: '18'",
    LAYOUT ("frame", "m", "frames: [{id: f, width: 3, layoutId: n}]") ","
    LAYOUT ("flex", "n", FOUR ", wrap: false")), "abc------ ---------" },
  { "composite-and-cycle", MENU ("size: '9'",
    LAYOUT ("composite", "m", "children: [n, nope, m, o]") ","
    SIMPLE ("n", "{displayName: a, direction: right, count: 2}") ","
    SIMPLE ("o", "{displayName: b}")), "ba-------" },
  { "height-does-not-crop", MENU ("size: '18'",
    LAYOUT ("frame", "m", "frames: [{id: f, x: 2, width: 2, layoutId: n}]") ","
    SIMPLE ("n", "{displayName: a, direction: right, count: 3, repeatY: 2}")),
    "--aa----- --aa-----" },
  { "inheritance", "{id: menu, name: menu, type: open_gui, baseMenuId: base, layoutPool: ["
    SIMPLE ("o", "{displayName: c, x: 1}") "]},{id: base, name: base, type: open_gui, size: '9',"
    "mainLayoutId: m, baseMenuId: menu, layoutPool: ["
    LAYOUT ("composite", "m", "children: [n, o]") "," SIMPLE ("n", "{displayName: a}") ","
    SIMPLE ("o", "{displayName: b, x: 2}") "]}", "ac-------" },
  { "gates", MENU ("guiType: HOPPER",
    SIMPLE ("m", "{displayName: a, criteria: [{fact: f, operator: '>', value: 0}]},"
    "{displayName: b, x: 1, criteria: [{fact: f, operator: '<=', value: 0}]},"
    "{displayName: c, x: 2, viewPermission: p}, {displayName: d, x: 5}")), "-b---" },
  { "plain-arrows-yield", MENU ("size: '18'",
    LAYOUT ("scrollable", "m", "innerId: n, virtualWidth: 10") ","
    SIMPLE ("n", "{displayName: a, x: 1, y: 1}")), "--------- -a------▼" },
  { "storage-and-leaderboard", MENU ("size: '9'",
    LAYOUT ("composite", "m", "children: [n, o]") ","
    LAYOUT ("storage", "n", "entry: x, slots: [{x: 1, placeholder: " STACK ("STONE") "}]") ","
    LAYOUT ("leaderboard", "o", "x: 6, width: 2, height: 1")), "-S----##-" },
  { "endless-repetition", MENU ("size: '9'",
    SIMPLE ("m", "{displayName: a, direction: right, count: 2000000000, repeatY: 2000000000}")),
    "aaaaaaaaa" },
};
/* clang-format on */

static void
test_grid (gconstpointer data)
{
  const GridCase *test = data;
  g_autoptr (SwTestMenu) menu = sw_test_menu_new (test->entries, "");

  sw_assert_grid (menu, test->grid);
}

/* clang-format off */
static const char tabbed[] = MENU ("size: '27', title: '{breadcrumb}', breadcrumbSeparator: ' > ',"
    "views: [{id: zoo, name: Zoo},{id: lab, name: Lab, frames: {body: scroll}},"
    "{id: cats, parentId: lab}, {id: admin, viewPermission: zoo.admin}]",
    LAYOUT ("frame", "m", "frames: [{id: top, layoutId: tabs}, {id: body, x: 1, y: 1, width: 7,"
    "height: 2, layoutId: '@view'}]") "," SIMPLE ("tabs", "{displayName: Z, " TAB ("zoo") "},"
    "{displayName: L, x: 1, " TAB ("lab") "}, {displayName: A, x: 2, " TAB ("admin") "}") ","
    SIMPLE ("zoo_body", "{displayName: z}, {displayName: '!', x: 7}") ","
    LAYOUT ("scrollable", "scroll", "innerId: rows, virtualWidth: 7, virtualHeight: 3,"
    "showDefaultButtons: false, buttons: [{direction: UP, item: {displayName: '^', x: 7}},"
    "{direction: DOWN, item: {displayName: v, x: 7, y: 1}}]") ","
    SIMPLE ("rows", "{displayName: a}, {displayName: b, y: 1}, {displayName: c, y: 2}"));
/* clang-format on */

static void
assert_view (const SwTestMenu *menu, const char *title, int glinting, const char *grid)
{
  g_assert_cmpstr (menu->screen->title, ==, title);
  sw_assert_grid (menu, grid);
  for (int cell = 0; cell < 3; cell++)
    g_assert_cmpint (menu->screen->cells[cell] != NULL && menu->screen->cells[cell]->has_glint, ==,
                     cell == glinting);
}

static void
test_views (void)
{
  static const char *const defaults[] = { "", "admin", "nope" };
  g_autoptr (SwTestMenu) menu = sw_test_menu_new (tabbed, "");
  g_autofree char *reason = sw_menu_screen_dup_explanation (menu->screen, 2);

  g_assert_cmpstr (reason, ==, "Its view is hidden from this player.");
  for (guint i = 0; i < G_N_ELEMENTS (defaults); i++)
    {
      sw_test_menu_open (menu, defaults[i]);
      assert_view (menu, "Zoo", 0, "ZL------- -z------- ---------");
    }

  sw_test_menu_open (menu, "cats");
  assert_view (menu, "Lab > cats", 1, "ZL------- -a------- -b------v");
  sw_test_menu_click (menu, 26, SW_CLICK_LEFT);
  assert_view (menu, "Lab > cats", 1, "ZL------- -b------^ -c-------");

  /* Another view starts at the top; the same one stays where it is. */
  sw_test_menu_click (menu, 1, SW_CLICK_RIGHT);
  assert_view (menu, "Lab", 1, "ZL------- -a------- -b------v");
  sw_test_menu_click (menu, 26, SW_CLICK_LEFT);
  sw_test_menu_click (menu, 1, SW_CLICK_LEFT);
  assert_view (menu, "Lab", 1, "ZL------- -b------^ -c-------");

  menu->visit->sees_all = TRUE;
  sw_test_menu_open (menu, "admin");
  assert_view (menu, "admin", 2, "ZLA------ --------- ---------");
}

static void
test_active_style (void)
{
  g_autoptr (SwTestMenu) menu =
      sw_test_menu_new (MENU ("views: [{id: v, activeStyle: {glint: false, material: BELL, "
                              "nameFormat: '[{name}]', loreSuffix: [two]}}]",
                              SIMPLE ("m", "{displayName: Tab, lore: [one], " TAB ("v") "}")),
                        "");
  const SwSlot *tab = menu->screen->cells[0];

  g_assert_cmpstr (tab->name, ==, "[Tab]");
  g_assert_cmpstr (tab->material, ==, "BELL");
  g_assert_cmpstrv (tab->lore, ((const char *[]){ "one", "two", NULL }));
  g_assert_false (tab->has_glint);
}

static void
test_pages (void)
{
  /* clang-format off */
  g_autoptr (SwTestMenu) menu = sw_test_menu_new (MENU ("size: '18'",
      LAYOUT ("paginated", "m", FOUR ", itemsPerPage: 3, slots: [1, 12],"
      "navigationButtons: [{role: PREVIOUS, item: {displayName: P, x: 6}},"
      "{role: NEXT, item: {displayName: N, x: 8}},"
      "{role: INDICATOR, item: {displayName: '{page_indicator} {prev_page} {next_page}',"
      "x: 7}}]")), "");
  /* clang-format on */

  /* The third item has no cell, and is lost. */
  sw_assert_grid (menu, "-a-----1N ---b-----");
  g_assert_cmpstr (menu->screen->cells[7]->name, ==, "1/2 1 2");
  sw_test_menu_click (menu, 8, SW_CLICK_LEFT);
  sw_assert_grid (menu, "-d----P2- ---------");
  sw_test_menu_click (menu, 6, SW_CLICK_LEFT);
  sw_assert_grid (menu, "-a-----1N ---b-----");
}

static void
test_clicks (void)
{
  /* clang-format off */
  g_autoptr (SwTestMenu) menu = sw_test_menu_new (MENU ("views: [{id: v}, {id: w}]",
      SIMPLE ("m", "{" TAB ("w") ", interactionList: [{commands: ['say hi']}]},"
      "{x: 1, triggers: [other]}, {x: 2, triggers: [other], clickPermission: p}")) ", {id: other,"
      "name: other, type: open_gui, mainLayoutId: m, layoutPool: ["
      SIMPLE ("m", "{interactionList: [{executeReturn: true}]}") "]}", "");
  /* clang-format on */
  g_auto (GStrv) remarks =
      sw_menu_visit_click (menu->visit, menu->screen, menu->source, 0, SW_CLICK_LEFT);

  g_assert_cmpstrv (remarks, ((const char *[]){ "The server runs “say hi”.", NULL }));
  g_assert_cmpstr (menu->visit->view_id, ==, "");
  sw_test_menu_click (menu, 0, SW_CLICK_RIGHT);
  g_assert_cmpstr (menu->visit->view_id, ==, "w");

  sw_test_menu_click (menu, 2, SW_CLICK_LEFT);
  g_assert_cmpstr (menu->visit->menu_id, ==, "menu");
  sw_test_menu_click (menu, 1, SW_CLICK_LEFT);
  g_assert_cmpstr (menu->visit->menu_id, ==, "other");
  sw_test_menu_click (menu, 0, SW_CLICK_LEFT);
  g_assert_cmpstr (menu->visit->menu_id, ==, "menu");
  g_assert_cmpstr (menu->visit->view_id, ==, "w");
}

/* clang-format off */
static const char listing[] = MENU ("size: '9'",
    SIMPLE ("m", "{displayName: '.', direction: right, count: 9},"
    "{x: 1, direction: right, count: 3, " BUTTON ("BESTIARY_ENTRY") "},"
    "{displayName: '{page}', x: 8, buttonPrefix: '',"
    "buttonType: 'tycoon_button:LIST_PAGER:bestiary'}"));
/* clang-format on */

#define TWO_SPECIES ANIMAL ("p") "," ANIMAL ("q") ","
#define FOUR_SPECIES TWO_SPECIES ANIMAL ("r") "," ANIMAL ("s") ","
#define BESTIARY CONFIG (TEMPLATE ("bestiary", "{animal_name}"))

static void
test_lists (void)
{
  g_autoptr (SwTestMenu) four = sw_test_menu_new (listing, FOUR_SPECIES BESTIARY);
  g_autoptr (SwTestMenu) two = sw_test_menu_new (listing, TWO_SPECIES BESTIARY);
  g_autoptr (SwTestMenu) bare =
      sw_test_menu_new (listing, TWO_SPECIES CONFIG ("bestiaryEntryTemplate: {}"));

  sw_assert_grid (four, ".pqr....1");
  for (guint i = 0; i < 2; i++)
    {
      sw_test_menu_click (four, 8, SW_CLICK_LEFT);
      sw_assert_grid (four, ".s--....2");
    }
  sw_test_menu_click (four, 8, SW_CLICK_RIGHT);
  sw_assert_grid (four, ".pqr....1");

  sw_assert_grid (two, ".pq-.....");
  sw_assert_grid (bare, ".---.....");
}

static void
test_category_opens (void)
{
  /* clang-format off */
  g_autoptr (SwTestMenu) menu = sw_test_menu_new (MENU ("size: '9', views: [{id: home},"
      "{id: lab}]", LAYOUT ("frame", "m", "frames: [{id: body, layoutId: '@view'}]") ","
      SIMPLE ("home_body", "{direction: right, count: 3, " BUTTON ("RESEARCH_CATEGORY_ENTRY")
      "}") ","
      SIMPLE ("lab_body", "{direction: right, count: 3, " BUTTON ("RESEARCH_ANIMAL_ENTRY") "},"
      "{x: 8, displayName: '<tycoon_animal_space_cost:r>{nope}'}")),
      FOUR_SPECIES "{id: A, name: A, type: research_category, animals: [p]},"
      "{id: B, name: B, type: research_category, animals: [s, q]},"
      CONFIG ("researchViewId: lab, " TEMPLATE ("researchCategory",
      "{name}") "," TEMPLATE ("researchAnimal", "{animal_name}")));
  /* clang-format on */

  sw_assert_grid (menu, "AB-------");
  sw_test_menu_click (menu, 1, SW_CLICK_LEFT);
  sw_assert_grid (menu, "sq------1");
  g_assert_cmpstr (menu->screen->cells[8]->name, ==, "1{nope}");
}

static void
assert_filled_in (const char *text)
{
  g_autofree char *plain = sw_minimessage_dup_plain (text);

  if (strpbrk (plain, "{<") != NULL)
    g_error ("A tag is left in “%s”", plain);
}

static void
test_example (void)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (SW_TEST_SOURCE "/data/example-server", NULL);
  const SwTycoon *zoo = sw_workspace_refresh (workspace)->zoo;
  g_autoptr (SwMenu) menu = sw_menu_new (zoo, sw_tycoon_find_entry (zoo, "control_panel"));
  gboolean is_shown[SW_N_BUTTONS] = { FALSE };

  for (guint i = 0; i < menu->views->len * SW_N_SAMPLE_SIZES; i++)
    {
      g_autoptr (SwMenuSource) source = sw_menu_sample_new (zoo, i % SW_N_SAMPLE_SIZES);
      g_autoptr (SwMenuVisit) visit = sw_menu_visit_new (
          "control_panel", sw_menu_get_text (menu->views->pdata[i / SW_N_SAMPLE_SIZES], "id"));
      g_autoptr (SwMenuScreen) screen = sw_menu_screen_new (zoo, source, visit);

      for (int cell = 0; cell < menu->n_cells; cell++)
        {
          const SwSlot *slot = sw_menu_screen_get_shown (screen, cell);

          if (slot == NULL || slot->button == NULL)
            continue;

          is_shown[slot->button->kind] = TRUE;
          assert_filled_in (slot->name);
          for (guint line = 0; slot->lore[line] != NULL; line++)
            assert_filled_in (slot->lore[line]);
        }
    }

  for (guint i = 0; i < SW_N_BUTTONS; i++)
    if (!is_shown[i])
      g_error ("The example never shows %s", sw_buttons[i].name);
}

static void
test_command (void)
{
  g_autofree char *folder = sw_test_make_menu_server (tabbed, "");
  g_autofree char *output = NULL;
  g_autofree char *messages = NULL;
  g_autoptr (SwJson) json = NULL;

  g_assert_cmpint (sw_test_run_cli (NULL, &output, NULL, "menu", folder, "menu", "--view", "cats",
                                    "--click", "26", "--format", "json", NULL),
                   ==, 0);
  json = sw_json_parse_text (output, NULL);
  g_assert_cmpstr (sw_json_lookup (json, "/title")->text, ==, "Lab > cats");
  g_assert_cmpstr (sw_json_lookup (json, "/rows")->text, ==, "3");
  g_assert_cmpuint (sw_json_lookup (json, "/slots")->n_children, ==, 5);
  g_assert_cmpstr (sw_json_lookup (json, "/slots/1/glint")->text, ==, "true");
  g_assert_cmpstr (sw_json_lookup (json, "/slots/1/material")->text, ==, "STRUCTURE_VOID");
  g_assert_cmpstr (sw_json_lookup (json, "/slots/3/index")->text, ==, "17");
  g_assert_cmpstr (sw_json_lookup (json, "/slots/3/name")->text, ==, "^");

  g_assert_cmpint (
      sw_test_run_cli (NULL, NULL, &messages, "menu", folder, "menu", "--click", "27", NULL), ==,
      2);
  g_assert_nonnull (strstr (messages, "below 27"));
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "menu", folder, "nope", NULL), ==, 2);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  SW_TEST_ADD_CASES ("/menus/grid/", grids, test_grid);
  g_test_add_func ("/menus/views", test_views);
  g_test_add_func ("/menus/active-style", test_active_style);
  g_test_add_func ("/menus/pages", test_pages);
  g_test_add_func ("/menus/clicks", test_clicks);
  g_test_add_func ("/menus/lists", test_lists);
  g_test_add_func ("/menus/category-opens", test_category_opens);
  g_test_add_func ("/menus/example", test_example);
  g_test_add_func ("/menus/command", test_command);

  return g_test_run ();
}
