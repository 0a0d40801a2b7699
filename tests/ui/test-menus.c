#include "menus/sw-chest-private.h"
#include "support/sw-test-story.h"
#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"
#include "widgets/sw-item-sprite.h"

#define EXAMPLE SW_TEST_SOURCE "/data/example-server"
#define PANEL "plugins/Typewriter/pages/zoo_panel.json"
#define TEMPLATES "plugins/Typewriter/pages/zoo_templates.json"

static SwChest *
get_chest (SwWindow *window)
{
  g_autoptr (GPtrArray) chests = sw_ui_test_list (window, SW_TYPE_CHEST);

  g_assert_cmpuint (chests->len, ==, 1);

  return chests->pdata[0];
}

static void
press_key (SwWindow *window, guint key, GdkModifierType state)
{
  g_autoptr (GListModel) controllers =
      gtk_widget_observe_controllers (GTK_WIDGET (get_chest (window)));
  gboolean is_handled = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
        g_signal_emit_by_name (controller, "key-pressed", key, 0, state, &is_handled);
    }

  g_assert_true (is_handled);
  sw_ui_test_settle ();
}

static void
try_slot (SwWindow *window, int cell)
{
  sw_chest_select (get_chest (window), cell, cell);
  press_key (window, GDK_KEY_Return, 0);
}

/* @part: (nullable): NULL for an empty slot */
static void
assert_slot (SwWindow *window, int cell, const char *part)
{
  const SwSlot *slot = sw_menu_screen_get_shown (get_chest (window)->screen, cell);

  g_assert_cmpint (slot == NULL, ==, part == NULL);
  if (slot != NULL && g_strrstr (slot->name, part) == NULL)
    g_error ("Slot %d shows “%s”, and not “%s”", cell, slot->name, part);
}

static void
test_new_animal_in_new_slot (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Tycoon");

  sw_assert_hides (window, "Menus");
  sw_ui_test_click (window, "New Zoo");
  sw_ui_test_click (window, "New Entry");
  sw_ui_test_click (window, "New Animal…");
  sw_ui_test_type (window, "Name", "Arctic Fox");
  sw_ui_test_click (window, "Create");

  sw_ui_test_click (window, "Menus");
  sw_ui_test_screenshot (window, "menus-starter");
  sw_ui_test_click (window, "Edit");
  sw_ui_test_click (window, "Add");
  sw_ui_test_click (window, "View with a Tab…");
  sw_ui_test_type (window, "Name", "Gallery");
  sw_ui_test_click (window, "Add");
  assert_slot (window, 5, "Gallery");
  g_assert_cmpint (sw_chest_get_cursor (get_chest (window)), ==, 5);

  sw_chest_select (get_chest (window), 0, 0);
  press_key (window, GDK_KEY_Down, 0);
  sw_assert_shows (window, "The layout “gallery_body” has no item here.");
  for (guint i = 0; i < 4; i++)
    press_key (window, GDK_KEY_Right, GDK_SHIFT_MASK);
  sw_ui_test_click (window, "Paint");
  sw_ui_test_click (window, "Zoo and Bestiary");
  sw_ui_test_click (window, "All Species");
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (get_chest (window))));

  sw_assert_shows (window, "Its list ends before this slot, so it stays empty.");
  press_key (window, GDK_KEY_Left, 0);
  assert_slot (window, 12, "Arctic Fox");
  sw_assert_shows (window, "Arctic Fox");
  g_assert_cmpuint (sw_workspace_refresh (sw_window_get_workspace (window))->problems->len, ==, 1);
  g_assert_nonnull (sw_test_find_problem (
      sw_workspace_get_content (sw_window_get_workspace (window)), "guessed-type"));
  sw_ui_test_close (window);
}

static void
test_trying (void)
{
  SwWindow *window = sw_ui_test_open_page (EXAMPLE, "Menus");

  sw_ui_test_screenshot (window, "menus-try");
  try_slot (window, 2);
  try_slot (window, 10);
  g_assert_cmpstr (sw_menu_get_text (get_chest (window)->screen->view, "id"), ==, "laboratory");
  assert_slot (window, 19, "Speckled Hen");
  try_slot (window, 19);
  sw_assert_shows (window, "Tycoon starts this animal’s catalyst.");

  try_slot (window, 8);
  sw_ui_test_choose (window, "Whose zoo fills the lists", "Overflowing Zoo");
  try_slot (window, 53);
  assert_slot (window, 19, "#22 ");
  sw_ui_test_choose (window, "Whose zoo fills the lists", "Empty Zoo");
  assert_slot (window, 19, NULL);
  sw_ui_test_close (window);
}

static void
test_change_applies_to_selection (void)
{
  SwWindow *window = sw_ui_test_open_page (EXAMPLE, "Menus");

  sw_ui_test_click (window, "Edit");
  sw_chest_select (get_chest (window), 1, 3);
  sw_assert_shows (window, "A change applies to all 3 selected items*");
  sw_ui_test_type (window, "Name", "Soon");
  for (int cell = 1; cell <= 3; cell++)
    assert_slot (window, cell, "Soon");
  assert_slot (window, 0, "My Zoo");

  gtk_widget_activate_action (GTK_WIDGET (window), "win.undo", NULL);
  sw_ui_test_settle ();
  assert_slot (window, 1, "Bestiary");

  sw_assert_hides (window, "*other slots share this item*");
  sw_chest_select (get_chest (window), 27, 27);
  sw_assert_shows (window, "*other slots share this item*");

  sw_ui_test_choose (window, "Whose zoo fills the lists", "Empty Zoo");
  sw_chest_select (get_chest (window), 20, 20);
  sw_assert_shows (window,
                   "This list is empty for now. It lists the animals that the player has placed.");
  sw_ui_test_close (window);
}

static void
test_editing (void)
{
  SwWindow *window = sw_ui_test_open_page (EXAMPLE, "Menus");
  SwChest *chest = get_chest (window);

  sw_ui_test_click (window, "Edit");
  press_key (window, GDK_KEY_Right, GDK_CONTROL_MASK);
  assert_slot (window, 0, "Bestiary");
  assert_slot (window, 1, "My Zoo");
  sw_ui_test_type (window, "Name", "<red>Home");
  assert_slot (window, 1, "<red>Home");
  press_key (window, GDK_KEY_Delete, 0);
  assert_slot (window, 1, NULL);
  sw_ui_test_click (window, "Undo*");
  assert_slot (window, 1, "Home");

  sw_chest_select (chest, 19, 19);
  sw_ui_test_settle ();
  sw_ui_test_type (window, "Name", "Our {animal_name}");
  sw_assert_value (window, TEMPLATES, "/entries/0/placedEntryTemplate/name", "`Our {animal_name}`");
  assert_slot (window, 20, "Our ");
  sw_ui_test_screenshot (window, "menus-edit");

  sw_chest_select (chest, 9, 18);
  sw_ui_test_click (window, "Add");
  sw_ui_test_click (window, "Frame That All Views Share");
  press_key (window, GDK_KEY_Down, GDK_SHIFT_MASK);
  sw_ui_test_click (window, "Fit to Selection");
  sw_assert_value (window, "plugins/Typewriter/pages/zoo_panel.json",
                   "/entries/0/layoutPool/0/value/frames/4",
                   "{`id`: `frame`, `x`: 0, `y`: 1, `width`: 1, `height`: 3, `layoutId`: `frame`}");
  sw_ui_test_screenshot (window, "menus-frames");
  sw_ui_test_close (window);
}

static guint32
get_middle_pixel (const SwCatalog *catalog, const char *material)
{
  cairo_surface_t *sprite = sw_item_sprite_new (catalog, material);
  int side = cairo_image_surface_get_width (sprite);
  guint32 pixel;

  g_assert_cmpint (cairo_image_surface_get_height (sprite), ==, side);
  cairo_surface_flush (sprite);
  memcpy (&pixel,
          cairo_image_surface_get_data (sprite) +
              (gsize) (side / 2) * (cairo_image_surface_get_stride (sprite) + sizeof pixel),
          sizeof pixel);
  cairo_surface_destroy (sprite);

  return pixel;
}

static void
test_sprites (void)
{
  static const guint8 blue_over_green[] = { 0, 0, 255, 0, 255, 0 };
  g_autoptr (GBytes) pixels = g_bytes_new_static (blue_over_green, sizeof blue_over_green);
  g_autoptr (GdkTexture) frames = gdk_memory_texture_new (1, 2, GDK_MEMORY_R8G8B8, pixels, 3);
  g_autoptr (GBytes) png = gdk_texture_save_to_png_bytes (frames);
  g_autoptr (SwCatalog) catalog = sw_catalog_new (sw_rules_find ("2.2"));
  guint32 pane = get_middle_pixel (catalog, "RED_STAINED_GLASS_PANE");

  sw_catalog_set_icon (catalog, "minecraft:wheat", png);
  g_assert_cmphex (get_middle_pixel (catalog, "WHEAT"), ==, 0xff0000ff);
  g_assert_cmpuint (pane >> 16 & 0xff, >, (pane & 0xff) * 3 / 2);
}

static void
test_problem_opens_slot (void)
{
  static const char page[] = "plugins/Typewriter/pages/zoo_panel.json";
  SwWindow *window = sw_ui_test_open (EXAMPLE);
  SwServer *server = sw_workspace_get_server (sw_window_get_workspace (window));
  g_autoptr (SwChange) change = sw_server_begin (server, "Edit");
  const SwProblem *problem;

  /* The summary at the top of the Staff view */
  g_assert_true (sw_change_set_string (
      change, page, "/entries/0/layoutPool/7/value/items/1/displayName", "&aCrew", NULL));
  sw_server_commit (server, change);
  problem = sw_workspace_refresh (sw_window_get_workspace (window))->problems->pdata[0];
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-file", "(ss)", problem->file,
                              problem->pointer);
  sw_assert_shows (window, "Players see a code such as “&a” *");

  g_assert_cmpstr (sw_menu_get_text (get_chest (window)->screen->view, "id"), ==, "staff");
  g_assert_cmpint (sw_chest_get_cursor (get_chest (window)), ==, 13);
  sw_ui_test_screenshot (window, "menus-problem");

  sw_ui_test_pick (window, "Item", "golden apple");
  sw_assert_value (window, page,
                   "/entries/0/layoutPool/7/value/items/1/item/value/components/0/value/material",
                   "`GOLDEN_APPLE`");
  sw_ui_test_close (window);
}

static void
test_tab_without_shared_slot (void)
{
  SwWindow *window = sw_ui_test_open_page (EXAMPLE, "Menus");

  sw_ui_test_click (window, "Edit");
  sw_ui_test_click (window, "Add");
  sw_ui_test_click (window, "View with a Tab…");
  sw_ui_test_type (window, "Name", "Gallery");
  sw_ui_test_click (window, "Add");
  sw_assert_shows (window, "No shared slot was free, so the tab is in “My Zoo”");
  sw_assert_shows (window, "Slot 9 · Paint puts something here");
  sw_ui_test_close (window);
}

static void
test_samples_follow_assumptions (void)
{
  SwWindow *window = sw_ui_test_open_page (EXAMPLE, "Menus");
  SwServer *server = sw_workspace_get_server (sw_window_get_workspace (window));
  g_autoptr (SwChange) change = sw_server_begin (server, "Edit");
  const SwSlot *hen = sw_menu_screen_get_shown (get_chest (window)->screen, 19);

  g_assert_cmpstr (g_hash_table_lookup (hen->element->tags, "revenue"), ==, "0.4");
  g_assert_cmpstr (g_hash_table_lookup (hen->element->tags, "space_max"), ==, "27");

  g_assert_true (sw_change_create_file (
      change, "sagawright/assumptions.json",
      "{\"version\": 1, \"revenuePeriod\": \"minute\", \"firstLevelAddsSpace\": false}", NULL));
  sw_server_commit (server, change);
  sw_ui_test_settle ();
  hen = sw_menu_screen_get_shown (get_chest (window)->screen, 19);
  g_assert_cmpstr (g_hash_table_lookup (hen->element->tags, "revenue"), ==, "0.01");
  g_assert_cmpstr (g_hash_table_lookup (hen->element->tags, "space_max"), ==, "24");

  /* Without a profession, no zoo gets past level 1. */
  sw_change_free (change);
  change = sw_server_begin (server, "Edit");
  g_assert_true (sw_change_remove (change, "plugins/Typewriter/pages/zoo_manifest.json",
                                   "/entries/0/zooProfessionId", NULL));
  sw_server_commit (server, change);
  sw_ui_test_settle ();
  hen = sw_menu_screen_get_shown (get_chest (window)->screen, 19);
  g_assert_cmpstr (g_hash_table_lookup (hen->element->tags, "space_max"), ==, "12");
  sw_ui_test_close (window);
}

static void
test_captions_fit (void)
{
  g_autoptr (GtkWidget) label = g_object_ref_sink (gtk_label_new (NULL));
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (label, "Speckled");
  int whole, shortened;
  double squeeze;

  pango_layout_get_pixel_size (layout, &whole, NULL);
  g_assert_cmpfloat (sw_chest_fit_caption (layout, whole), ==, 1);

  g_assert_cmpfloat (sw_chest_fit_caption (layout, whole - 8) * whole, <, whole - 7.9);
  g_assert_false (pango_layout_is_ellipsized (layout));

  squeeze = sw_chest_fit_caption (layout, whole / 2);
  pango_layout_get_pixel_size (layout, &shortened, NULL);
  g_assert_true (pango_layout_is_ellipsized (layout));
  g_assert_cmpfloat (squeeze, >, 0.6);
  g_assert_cmpfloat (squeeze * shortened, <, whole / 2.0 + 0.1);
}

/* Makes a mistake, goes to its problem, and takes the mistake back after @shown is seen. */
static void
assert_problem_opens (SwWindow *window,
                      const char *page,
                      const char *pointer,
                      const char *value,
                      const char *view,
                      const char *shown)
{
  SwServer *server = sw_workspace_get_server (sw_window_get_workspace (window));
  g_autoptr (SwChange) change = sw_server_begin (server, "Edit");
  const SwProblem *problem;

  g_assert_true (sw_change_set (change, page, pointer, value, NULL));
  sw_server_commit (server, change);
  problem = sw_workspace_refresh (sw_window_get_workspace (window))->problems->pdata[0];
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-file", "(ss)", problem->file,
                              problem->pointer);
  sw_ui_test_settle ();

  g_assert_cmpstr (sw_menu_get_text (get_chest (window)->screen->view, "id"), ==, view);
  sw_assert_shows (window, shown);
  sw_ui_test_click (window, "Undo*");
}

static void
test_problems_open_beside_chest (void)
{
  SwWindow *window = sw_ui_test_open (EXAMPLE);

  assert_problem_opens (window, TEMPLATES, "/entries/0/staffEntryTemplate/name", "\"&aHand\"",
                        "staff", "Slot 19 · * · one template for the whole list");
  assert_problem_opens (window, TEMPLATES, "/entries/0/staffEntryTemplate", "{}", "staff",
                        "Slot 19 · * · one template for the whole list");
  assert_problem_opens (window, PANEL, "/entries/0/views/2/parentId", "\"nope\"", "decorations",
                        "The open view");
  assert_problem_opens (window, PANEL, "/entries/0/layoutPool/0/value/frames/1/width", "10", "zoo",
                        "The same in every view");
  assert_problem_opens (window, PANEL, "/entries/0/layoutPool/7/value/items/1/x", "20", "staff",
                        "control_panel");
  sw_ui_test_close (window);
}

static void
test_fits_with_problems_open (void)
{
  SwWindow *window = sw_ui_test_open_page (EXAMPLE, "Menus");
  SwServer *server = sw_workspace_get_server (sw_window_get_workspace (window));
  g_autoptr (SwChange) change = sw_server_begin (server, "Edit");
  int height;

  g_assert_true (sw_change_set_string (change, PANEL, "/entries/0/title", "&aZoo", NULL));
  sw_server_commit (server, change);
  sw_ui_test_click (window, "Edit");
  sw_ui_test_wait_for (window, "1 warning");
  sw_ui_test_click (window, "1 warning");
  sw_assert_shows (window, "Only This File");

  gtk_widget_measure (gtk_window_get_child (GTK_WINDOW (window)), GTK_ORIENTATION_VERTICAL, 1024,
                      &height, NULL, NULL, NULL);
  g_assert_cmpint (height, <=, 600);
  sw_ui_test_close (window);
}

void
sw_add_menus_tests (void)
{
  g_test_add_func ("/menus/fits-with-problems-open", test_fits_with_problems_open);
  g_test_add_func ("/menus/problems-open-beside-chest", test_problems_open_beside_chest);
  g_test_add_func ("/menus/captions-fit", test_captions_fit);
  g_test_add_func ("/menus/samples-follow-assumptions", test_samples_follow_assumptions);
  g_test_add_func ("/menus/tab-without-shared-slot", test_tab_without_shared_slot);
  g_test_add_func ("/menus/sprites", test_sprites);
  g_test_add_func ("/menus/new-animal-in-new-slot", test_new_animal_in_new_slot);
  g_test_add_func ("/menus/change-applies-to-selection", test_change_applies_to_selection);
  g_test_add_func ("/menus/trying", test_trying);
  g_test_add_func ("/menus/problem-opens-slot", test_problem_opens_slot);
  g_test_add_func ("/menus/editing", test_editing);
}
