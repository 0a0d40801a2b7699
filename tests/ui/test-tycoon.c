#include "form/sw-editor.h"
#include "support/sw-test-zoo.h"
#include "tycoon/pages/sw-tycoon-author.h"
#include "tycoon/sw-entry-list.h"
#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"
#include "widgets/sw-graph-view.h"
#include "workspace/sw-search.h"

#define EXAMPLE SW_TEST_SOURCE "/data/example-server"
#define ANIMALS SW_TEST_TYPEWRITER "pages/zoo_animals.json"
#define MANIFEST SW_TEST_TYPEWRITER "pages/zoo_manifest.json"

static const SwContent *
get_content (SwWindow *window)
{
  return sw_workspace_refresh (sw_window_get_workspace (window));
}

static void
show_entry (SwWindow *window, const char *id)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-subject", "(ss)", "tycoon", id);
  sw_ui_test_settle ();
}

static void
test_new_zoo (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Tycoon");
  const SwTycoon *zoo;

  sw_ui_test_screenshot (window, "tycoon-empty");
  sw_ui_test_click (window, "New Zoo");
  sw_assert_shows (window, "Some names are guesses*");
  sw_ui_test_click (window, "Dismiss");
  sw_ui_test_click (window, "New Entry");
  sw_ui_test_click (window, "New Animal…");
  sw_ui_test_type (window, "Name", "Giant Spider");
  sw_assert_shows (window, "Spider");
  sw_ui_test_type (window, "Name", "Arctic Fox");
  sw_assert_shows (window, "Fox");
  sw_ui_test_screenshot (gtk_widget_get_root (sw_ui_test_find (window, "Create")),
                         "tycoon-new-animal");
  sw_ui_test_click (window, "Create");

  sw_assert_shows (window, "Animal · arctic_fox · *");
  zoo = get_content (window)->zoo;
  g_assert_cmpstr (
      sw_tycoon_find_entry (zoo, sw_tycoon_entry_get_text (sw_tycoon_find_entry (zoo, "arctic_fox"),
                                                           "entityDefinition"))
          ->type,
      ==, "fox_definition");
  g_assert_cmpstr (sw_tycoon_entry_get_text (sw_tycoon_find_entry (zoo, "arctic_fox"), "icon"), ==,
                   "FOX_SPAWN_EGG");
  sw_assert_shows (window, "Models");
  sw_assert_value (window, MANIFEST, "/entries/1/animals",
                   "[`chicken`, `pig`, `cow`, `arctic_fox`]");
  g_assert_cmpuint (get_content (window)->problems->len, ==, 1);
  g_assert_nonnull (sw_test_find_problem (get_content (window), "guessed-type"));
  sw_assert_hides (window, "Some names are guesses*");

  sw_ui_test_click (window, "Save");
  sw_assert_shows (window, "Without Tycoon’s JAR*Choose the JAR…*");
  sw_assert_hides (window, "* entries have a provisional type*");
  sw_assert_shows (window, "The zoo’s animals and rules");
  sw_assert_shows (window, "Chicken, Pig, Cow, Arctic Fox");
  sw_assert_shows (window, "Chicken Model, Pig Model, Cow Model, Arctic Fox Model");
  sw_assert_hides (window, "And * more value*");
  sw_ui_test_save (window);
  sw_assert_shows (window, "Saved * files. Stop the server, upload*");
  sw_ui_test_click (window, "History");
  sw_assert_shows (window, "Start a Zoo");
  sw_ui_test_close (window);
}

static void
test_edit_animal (void)
{
  SwWindow *window = sw_ui_test_open_page (EXAMPLE, "Tycoon");

  sw_ui_test_click (window, "Grey Wolf");
  sw_ui_test_type (window, "Name for Players", "<red>Red <b>Wolf");
  sw_assert_value (window, ANIMALS, "/entries/10/displayName", "`<red>Red <b>Wolf`");
  sw_assert_shows (sw_ui_test_get (window, "Name for Players", SW_TYPE_EDITOR), "Red Wolf");

  /* 0.8 at a rare animal's capture weight of 0.25 */
  sw_assert_shows (window, "20%");
  sw_ui_test_screenshot (window, "tycoon-animal");

  sw_ui_test_pick (window, "Category", "far");
  sw_assert_value (window, ANIMALS, "/entries/10/category", "`far_lands`");
  g_assert_nonnull (sw_test_find_problem (get_content (window), "category-mismatch"));

  /* Another page must not offer to mend what it does not show. */
  sw_assert_shows (window, "Fix All (1)");
  sw_ui_test_click (window, "Story");
  sw_assert_hides (window, "Fix All*");
  sw_ui_test_click (window, "Tycoon");

  sw_ui_test_click (window, "Entry Menu");
  sw_ui_test_click (window, "What Uses This?");
  sw_ui_test_click (window, "Woodland");
  sw_assert_shows (window, "Research Category · woodland · *");
  sw_ui_test_close (window);
}

static void
test_positions (void)
{
  SwWindow *window = sw_ui_test_open_page (EXAMPLE, "Tycoon");

  show_entry (window, "petting_corner");
  sw_ui_test_screenshot (window, "tycoon-enclosure");
  sw_ui_test_type (window, "Position 2",
                   "/execute in minecraft:overworld run tp @s 12.50 70.00 -3.25 90.00 0.00");
  g_signal_emit_by_name (sw_ui_test_get (window, "Position 2", GTK_TYPE_ENTRY), "activate");
  sw_assert_value (
      window, MANIFEST, "/entries/1/positions/1",
      "{`world`: `world`, `x`: 12.5, `y`: 70.0, `z`: -3.25, `yaw`: 90.0, `pitch`: 0.0}");
  sw_ui_test_close (window);
}

static void
test_graph_and_table (void)
{
  SwWindow *window = sw_ui_test_open_page (EXAMPLE, "Tycoon");
  g_autoptr (GPtrArray) views = NULL;

  sw_ui_test_click (window, "Graph");
  views = sw_ui_test_list (window, SW_TYPE_GRAPH_VIEW);
  sw_ui_test_screenshot (window, "tycoon-graph");

  /* 4 categories in a row, 15 animals, and 2 recipes with two parents and an offspring */
  g_assert_cmpuint (sw_graph_view_get_graph (views->pdata[0])->edges->len, ==, 3 + 15 + 2 * 3);

  sw_ui_test_click (window, "Table");
  sw_ui_test_screenshot (window, "tycoon-table");
  sw_ui_test_click (window, "Change All…");
  sw_ui_test_choose (window, "What to Change", "Revenue");
  sw_ui_test_type (window, "Number", "2");
  sw_ui_test_click (window, "Apply");
  sw_assert_value (window, ANIMALS, "/entries/4/baseRevenueRate", "0.8");
  sw_ui_test_close (window);
}

static void
test_saved_data (void)
{
  g_autofree char *folder = sw_test_copy_folder (EXAMPLE);
  SwWindow *window;

  sw_test_write (
      folder, SW_TEST_TYPEWRITER "assets/artifacts/3f6c1d52-8a47-4b0e-9c21-5d7e0a94b6f3.json",
      "{`players`: {`one`: {`animals`: [{`species`: `fox`, `level`: 12}]}}, `version`: 3}");
  window = sw_ui_test_open_page (folder, "Tycoon");
  show_entry (window, "saved_zoos");
  g_assert_false (
      gtk_editable_get_editable (sw_ui_test_get (window, "Artifact Id", GTK_TYPE_ENTRY)));

  sw_ui_test_click (window, "Data");
  sw_assert_shows (window, "version: 3");
  sw_ui_test_type (window, "Search the saved data", "fox");
  sw_assert_shows (window, "players/one/animals/0/species: fox");
  sw_ui_test_screenshot (window, "tycoon-data");
  sw_ui_test_close (window);
}

static void
test_staging (void)
{
  g_autofree char *folder = sw_test_dup_corpus_path ("typewriter/server-a");
  SwWindow *window = folder != NULL ? sw_ui_test_open_page (folder, "Tycoon") : NULL;

  if (window == NULL)
    return;

  sw_assert_shows (window, "Start a Zoo");
  show_entry (
      window,
      ((const SwTycoonEntry *) sw_tycoon_get_entries (get_content (window)->zoo)->pdata[0])->id);
  sw_assert_shows (window, "This entry is of another extension*");
  sw_ui_test_screenshot (window, "tycoon-foreign");
  sw_ui_test_click (window, "Typewriter’s Drafts (2)");
  sw_ui_test_screenshot (window, "tycoon-staging");
  sw_ui_test_click (window, "Keep the Live One");
  sw_assert_shows (window, "Typewriter’s Drafts (1)");
  sw_ui_test_click (window, "Keep the Live One");
  sw_assert_shows (window, "No Differences");
  sw_ui_test_close (window);
}

/* Opens every part of each type's form. Merely looking must change nothing. */
static void
test_every_form (gconstpointer extension)
{
  g_autofree char *folder = extension != NULL ? sw_test_make_extension_server (extension)
                                              : sw_test_make_server (NULL, NULL);
  SwWindow *window = folder != NULL ? sw_ui_test_open (folder) : NULL;
  g_autoptr (SwContent) content = window != NULL ? sw_content_ref (get_content (window)) : NULL;
  const GPtrArray *blueprints;
  SwServer *server;

  if (window == NULL)
    return;

  server = sw_workspace_get_server (sw_window_get_workspace (window));
  blueprints = sw_blueprints_get_all (sw_tycoon_get_blueprints (content->zoo));
  for (guint i = 0; i < blueprints->len; i++)
    {
      const SwBlueprint *blueprint = blueprints->pdata[i];
      g_autoptr (SwChange) change = sw_server_begin (server, "Add");
      g_autofree char *id = NULL;

      if ((blueprint->extension != NULL) != (extension != NULL))
        continue;

      id = sw_tycoon_add_entry (change, get_content (window)->zoo, blueprint,
                                blueprint->schema->name, NULL);
      sw_server_commit (server, change);
      show_entry (window, id);
      sw_assert_shows (window, "Entry Name");
      sw_ui_test_click (window, "More");
      sw_assert_shows (window, "Id");
      sw_ui_test_screenshot (window, blueprint->schema->name);
      g_assert_cmpstr (sw_server_get_undo_label (server), ==, "Add");
    }
  sw_ui_test_close (window);
}

static void
test_model_later (void)
{
  SwWindow *window = sw_ui_test_open_page (EXAMPLE, "Tycoon");
  const SwTycoon *zoo;
  const char *model;

  sw_ui_test_click (window, "New Entry");
  sw_ui_test_click (window, "New Animal…");
  sw_ui_test_type (window, "Name", "Snow Owl");
  sw_ui_test_click (window, "Create");
  sw_assert_shows (window, "This animal has no model*");
  sw_assert_shows (window, "Wheat · 1");

  sw_ui_test_click (window, "New Model…");
  sw_ui_test_pick (window, "Which mob do players see*", "rrot");
  sw_ui_test_click (window, "Create");
  zoo = get_content (window)->zoo;
  model = sw_tycoon_entry_get_text (sw_tycoon_find_entry (zoo, "snow_owl"), "entityDefinition");
  g_assert_cmpstr (sw_tycoon_find_entry (zoo, model)->type, ==, "parrot_definition");
  sw_assert_hides (window, "This animal has no model*");
  sw_ui_test_close (window);
}

static void
test_move_values (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Tycoon");
  const char *list = "/entries/1/animals";
  g_autofree char *focus = NULL;
  SwFormView *form;

  sw_ui_test_click (window, "New Zoo");
  show_entry (window, sw_tycoon_get_first (get_content (window)->zoo, SW_TYCOON_CATEGORY)->id);
  form = sw_ui_test_get (window, "Move Entry", SW_TYPE_FORM_VIEW);
  sw_form_view_reveal (form, "/entries/1/animals/0");

  for (guint i = 0; i < 3; i++)
    {
      gtk_widget_activate_action (gtk_root_get_focus (GTK_ROOT (window)), "value.move-down", NULL);
      sw_ui_test_settle ();
    }
  sw_assert_value (window, MANIFEST, list, "[`pig`, `cow`, `chicken`]");
  focus = sw_form_view_dup_focus_pointer (form);
  g_assert_cmpstr (focus, ==, "/entries/1/animals/2");

  sw_ui_test_click (
      gtk_widget_get_ancestor (gtk_root_get_focus (GTK_ROOT (window)), SW_TYPE_EDITOR),
      "Move Entry");
  sw_ui_test_click (window, "Move Up");
  sw_assert_value (window, MANIFEST, list, "[`pig`, `chicken`, `cow`]");
  sw_ui_test_close (window);
}

/* A figure that is cut off at the edge reads as a smaller one. */
static void
test_table_fits (void)
{
  SwWindow *window = sw_ui_test_open_page (EXAMPLE, "Tycoon");
  GtkWidget *view;
  GtkAdjustment *across;

  gtk_window_set_default_size (GTK_WINDOW (window), 1024, 600);
  sw_ui_test_click (window, "Table");
  view = sw_ui_test_get (window, "Money per Space", GTK_TYPE_COLUMN_VIEW);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), <=, 1024);

  across = gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (view));
  g_assert_cmpfloat (gtk_adjustment_get_upper (across), <=, gtk_adjustment_get_page_size (across));
  sw_ui_test_close (window);
}

static void
test_move_enclosure (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Tycoon");

  sw_ui_test_click (window, "New Zoo");
  sw_ui_test_click (window, "Move…");
  sw_ui_test_type (window, "First Position", "100, 70");
  sw_assert_shows (window, "Type X, Y and Z*");
  sw_ui_test_type (window, "First Position", "100, 70, -200");
  sw_ui_test_type_into (gtk_widget_get_next_sibling (sw_ui_test_find (window, "World")), "park");
  sw_assert_shows (window, "Position 8, the last, will be at 112, 70, -196.");
  sw_ui_test_click (window, "Move");
  sw_assert_value (
      window, MANIFEST, "/entries/8/positions/5",
      "{`world`: `park`, `x`: 104.0, `y`: 70.0, `z`: -196.0, `yaw`: 0.0, `pitch`: 0.0}");

  sw_ui_test_type (window, "Search the zoo", "Placement Group");
  sw_assert_shows (sw_ui_test_get (window, "Search the zoo", SW_TYPE_ENTRY_LIST), "Paddock");
  sw_ui_test_close (window);
}

#define TEXT "{kind: primitive, type: string}"
#define NUMBER "{kind: primitive, type: double}"
#define OBJECT(fields) "{kind: object, fields: {" fields "}}"
#define TYPE(id, fields)                                                                           \
  "{id: " id                                                                                       \
  ", tags: [manifest], dataBlueprint: " OBJECT ("id: " TEXT ", name: " TEXT ", " fields) "}"

static void
drop (SwWindow *window, const char *folder, const char *name)
{
  g_autoptr (GFile) jar =
      g_file_new_build_filename (folder, SW_TEST_TYPEWRITER "extensions", name, NULL);

  sw_window_open_file (window, jar);
  sw_ui_test_settle ();
}

static void
test_drop_jar (void)
{
  static const char page[] = SW_TEST_TYPEWRITER "pages/zoo.json";
  g_autofree char *downloads = sw_test_make_server (NULL, NULL);
  g_autofree char *folder =
      sw_test_make_server ("/" SW_TEST_TYPEWRITER "pages/zoo.json",
                           "{name: zoo, type: manifest, entries: [{id: a, name: a, type: "
                           "tycoon_staff, hireCost: 5}, {id: b, name: b, type: tycoon_staff}]}",
                           NULL);
  g_autofree char *twin =
      g_build_filename (folder, SW_TEST_TYPEWRITER "extensions/Tycoon (1).jar", NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Overview");
  SwServer *server = sw_workspace_get_server (sw_window_get_workspace (window));

  for (const char *const *name = SW_ALIASES ("Tycoon.jar", "Tycoon (1).jar"); *name != NULL; name++)
    sw_test_write_extension (
        downloads, *name,
        "{extension: {name: Tycoon}, entries: [" TYPE (
            "zoo_staff_definition", "role: " TEXT ", pay: " OBJECT ("hireCost: " NUMBER)) "]}");
  sw_assert_shows (window, "Entries have guessed types*");
  sw_assert_shows (window, "Choose the JAR…");

  drop (window, downloads, "Tycoon.jar");
  sw_assert_shows (window, "2 entries now have their true names");
  sw_assert_hides (window, "Entries have guessed types*");
  sw_assert_hides (window, "Choose the JAR…");
  sw_assert_value (
      window, page, "/entries/0",
      "{`id`: `a`, `name`: `a`, `type`: `zoo_staff_definition`, `pay`: {`hireCost`: 5}}");

  sw_server_undo (server);
  g_assert_null (sw_server_get_undo_label (server));
  drop (window, downloads, "Tycoon (1).jar");
  sw_assert_value (window, page, "/entries/1/type", "`zoo_staff_definition`");
  g_assert_false (g_file_test (twin, G_FILE_TEST_EXISTS));
  sw_ui_test_close (window);
}

/* The cases of Tycoon's troubleshooting guide, each made by one edit of the example. That of fusion
 * shows only in play, in /zoo/fusion-is-offered. */
static const struct
{
  const char *entry;
  const char *field; /* NULL deletes the entry */
  const char *value;
  SwCode code;
  const char *named;
} troubles[] = {
  { "control_panel", "mainLayoutId", "gone", SW_CODE_MISSING_LAYOUT, "*Control Panel*" },
  { "menu_settings", NULL, NULL, SW_CODE_EMPTY_TEMPLATE, "*Control Panel*" },
  { "menu_settings", "researchViewId", "gone", SW_CODE_MISSING_VIEW, "*Menu Settings*" },
  { "farmyard", "trackedMobTypes", "[ZOMBIE]", SW_CODE_UNKNOWN_ID, "*Farmyard*" },
  { "farmyard", "requiredCategory", "farmyard", SW_CODE_PREREQUISITE_CYCLE, "*Farmyard*" },
  { "great_meadow", "positions", "[]", SW_CODE_CANNOT_BE_PLACED,
    "No animal can use “Great Meadow”*" },
  { "economy", "baseSpaceCapacity", "1", SW_CODE_CANNOT_BE_PLACED, "*Ancient Sniffer*" },
  { "petting_corner", "positions/0", NULL, SW_CODE_POSITIONS_SHIFTED, "*Petting Corner*" },
  { "economy", "zooProfessionId", "''", SW_CODE_MISSING_PLUGIN, "*Economy*" },
  { "safari", "gridWidth", "5", SW_CODE_MISSING_PLUGIN, "*Safari*" },
  { "saved_zoos", "artifactId", "other", SW_CODE_ARTIFACT_DETACHED, "*Saved Zoos*" },
  { "farmyard", "animals", "[]", SW_CODE_CATEGORY_MISMATCH, "*Farmyard*" },
  { "economy", NULL, NULL, SW_CODE_NO_ECONOMY, "*no “Economy” entry*" },
  { "zoo_command", NULL, NULL, SW_CODE_MENU_NEVER_OPENED, "*Control Panel*" },
  { "chicken", "entityDefinition", "''", SW_CODE_NO_MODEL, "*Speckled Hen*" },
};

static void
test_troubles (void)
{
  g_autofree char *folder = sw_test_copy_folder (EXAMPLE);
  SwWindow *window;
  SwServer *server;

  sw_test_write (folder, "plugins/Typewriter.jar", "");
  window = sw_ui_test_open_page (folder, "Overview");
  server = sw_workspace_get_server (sw_window_get_workspace (window));

  for (guint i = 0; i < G_N_ELEMENTS (troubles); i++)
    {
      const SwTycoonEntry *entry =
          sw_tycoon_find_entry (get_content (window)->zoo, troubles[i].entry);
      const char *path = entry->page->document->path;
      g_autofree char *own = sw_json_node_dup_pointer (entry->node);
      g_autofree char *pointer = g_strjoin ("/", own, troubles[i].field, NULL);
      g_autoptr (SwChange) change = sw_server_begin (server, "Break");
      AdwExpanderRow *group;

      g_test_message ("%s %s", troubles[i].entry, pointer);
      g_assert_true (troubles[i].value != NULL
                         ? sw_change_set (change, path, pointer, troubles[i].value, NULL)
                         : sw_change_remove (change, path, pointer, NULL));
      sw_server_commit (server, change);
      sw_ui_test_settle ();

      group =
          sw_ui_test_get (window, sw_code_get_summary (troubles[i].code), ADW_TYPE_EXPANDER_ROW);
      adw_expander_row_set_expanded (group, TRUE);
      sw_assert_shows (group, troubles[i].named);
      sw_server_undo (server);
    }
  sw_ui_test_close (window);
}

static void
set_field (SwWindow *window, const char *id, const char *field, const char *value)
{
  SwServer *server = sw_workspace_get_server (sw_window_get_workspace (window));
  g_autoptr (SwChange) change = sw_server_begin (server, "Edit");

  g_assert_true (sw_tycoon_set_field (change, get_content (window)->zoo, id, field, value, NULL));
  sw_server_commit (server, change);
  sw_ui_test_settle ();
}

static void
test_stamina_and_command (void)
{
  SwWindow *window = sw_ui_test_open_page (EXAMPLE, "Tycoon");
  g_autoptr (GPtrArray) hits = sw_search (get_content (window), "Placement Group", 1, NULL);

  g_assert_cmpstr (((SwHit *) hits->pdata[0])->title, ==, "Petting Corner");

  /* A rare animal's row of the rarity table. */
  show_entry (window, "wolf");
  set_field (window, "wolf", "isMountable", "true");
  sw_assert_shows (
      gtk_widget_get_parent (sw_ui_test_wait_for (window, "seconds of riding, by its rarity")),
      "300");

  set_field (window, "zoo_command", "triggers", "[]");
  set_field (window, "zoo_command", "command", "other");
  sw_ui_test_click (window, "Overview");
  sw_ui_test_click (window, "Add /zoo");
  g_assert_null (sw_test_find_problem (get_content (window), "menu-never-opened"));
  sw_assert_hides (window, "Add /zoo");
  sw_ui_test_close (window);
}

void
sw_add_tycoon_tests (void)
{
  g_test_add_func ("/tycoon/move-enclosure", test_move_enclosure);
  g_test_add_func ("/tycoon/stamina-and-command", test_stamina_and_command);
  g_test_add_func ("/tycoon/drop-jar", test_drop_jar);
  g_test_add_func ("/tycoon/troubles", test_troubles);
  g_test_add_func ("/tycoon/table-fits", test_table_fits);
  g_test_add_func ("/tycoon/move-values", test_move_values);
  g_test_add_func ("/tycoon/model-later", test_model_later);
  g_test_add_func ("/tycoon/new-zoo", test_new_zoo);
  g_test_add_func ("/tycoon/edit-animal", test_edit_animal);
  g_test_add_func ("/tycoon/positions", test_positions);
  g_test_add_func ("/tycoon/graph-and-table", test_graph_and_table);
  g_test_add_func ("/tycoon/saved-data", test_saved_data);
  g_test_add_func ("/tycoon/staging", test_staging);
  g_test_add_data_func ("/tycoon/forms/built-in", NULL, test_every_form);
  g_test_add_data_func ("/tycoon/forms/storage", "numericalstorage-0.10", test_every_form);
  g_test_add_data_func ("/tycoon/forms/codex", "questcodex-0.3.2", test_every_form);
  g_test_add_data_func ("/tycoon/forms/biome", "custombiome-0.5", test_every_form);
}
