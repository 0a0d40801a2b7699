/* Typewriter's pages and blueprints, and making entries. */

#include "support/sw-test-zoo.h"
#include "tycoon/menus/sw-starter-zoo.h"
#include "tycoon/pages/sw-enclosure.h"
#include "tycoon/pages/sw-staging.h"
#include "tycoon/pages/sw-tycoon-author.h"
#include "tycoon/pages/sw-tycoon-figures.h"
#include "tycoon/pages/sw-tycoon-models.h"
#include "tycoon/pages/sw-tycoon-saving.h"
#include "tycoon/pages/sw-tycoon-values.h"

#include <sys/wait.h>
#include <unistd.h>

#define LIVE SW_TEST_TYPEWRITER "pages/p.json"
#define STAGED SW_TEST_TYPEWRITER "staging/p.json"

typedef struct
{
  const char *name;
  guint n_types;
} Extension;

static const Extension extensions[] = {
  { "numericalstorage-0.10", 4 },
  { "questcodex-0.3.2", 6 },
  { "custombiome-0.5", 19 },
};

static SwChange *
begin (SwWorkspace *workspace)
{
  return sw_server_begin (sw_workspace_get_server (workspace), "Edit");
}

static const SwContent *
commit (SwWorkspace *workspace, const SwChange *change)
{
  sw_server_commit (sw_workspace_get_server (workspace), change);

  return sw_workspace_refresh (workspace);
}

static void
save (SwWorkspace *workspace)
{
  g_assert_true (sw_server_save (sw_workspace_get_server (workspace), NULL));
}

static void
test_every_type_makes_an_entry (gconstpointer data)
{
  const Extension *extension = data;
  g_autofree char *folder = sw_test_make_extension_server (extension->name);
  g_autoptr (SwWorkspace) workspace = folder != NULL ? sw_test_open (folder, NULL) : NULL;
  g_autoptr (SwChange) change = NULL;
  g_autofree char *output = NULL;
  g_autofree char *jar = NULL;
  const GPtrArray *blueprints;
  const SwContent *content;

  if (folder == NULL)
    return;

  content = sw_workspace_refresh (workspace);
  blueprints = sw_blueprints_get_all (sw_tycoon_get_blueprints (content->zoo));
  change = begin (workspace);
  for (guint i = 0; i < blueprints->len; i++)
    if (((const SwBlueprint *) blueprints->pdata[i])->extension != NULL)
      g_free (sw_tycoon_add_entry (change, content->zoo, blueprints->pdata[i], "New", NULL));

  content = commit (workspace, change);
  g_assert_cmpuint (sw_tycoon_get_entries (content->zoo)->len, ==, extension->n_types);
  save (workspace);
  g_assert_cmpint (sw_test_run_cli (NULL, &output, NULL, "check", folder, NULL), ==, 0);
  g_assert_cmpstr (output, ==, "");

  g_clear_pointer (&output, g_free);
  jar = g_build_filename (folder, SW_TEST_TYPEWRITER "extensions/Extension.jar", NULL);
  g_assert_cmpint (sw_test_run_cli (NULL, &output, NULL, "blueprints", jar, NULL), ==, 0);
  for (guint i = 0; i < extension->n_types; i++)
    g_assert_nonnull (strstr (
        output, ((const SwTycoonEntry *) sw_tycoon_get_entries (content->zoo)->pdata[i])->type));
}

static char *
copy_corpus_server (const char *path)
{
  g_autofree char *source = sw_test_dup_corpus_path (path);

  return source != NULL ? sw_test_copy_folder (source) : NULL;
}

static void
test_corpus_survives_edits (gconstpointer server)
{
  g_autofree char *folder = copy_corpus_server (server);
  g_autoptr (SwWorkspace) workspace = folder != NULL ? sw_test_open (folder, NULL) : NULL;
  g_autoptr (SwContent) content =
      folder != NULL ? sw_content_ref (sw_workspace_refresh (workspace)) : NULL;

  if (folder == NULL)
    return;

  g_assert_cmpuint (sw_tycoon_get_entries (content->zoo)->len, ==,
                    g_str_has_suffix (server, "-a") ? 47 : 6);
  for (guint i = 0; i < sw_tycoon_get_entries (content->zoo)->len; i++)
    {
      const SwTycoonEntry *entry = sw_tycoon_get_entries (content->zoo)->pdata[i];
      const char *path = entry->page->document->path;
      const char *root = sw_snapshot_get_layout (content->snapshot)->root;
      g_autofree char *pointer =
          sw_json_node_dup_pointer (sw_json_node_get_member (entry->node, "name"));
      g_autofree char *name = g_strconcat (entry->name, "@@", NULL);
      g_autofree char *before = sw_test_read (root, path);
      g_autofree char *after = NULL;
      g_autoptr (SwChange) change = begin (workspace);
      g_autoptr (GString) restored = NULL;

      g_assert_true (sw_change_set_string (change, path, pointer, name, NULL));
      commit (workspace, change);
      save (workspace);
      after = sw_test_read (root, path);
      restored = g_string_new (after);
      g_assert_cmpuint (g_string_replace (restored, "@@", "", 0), ==, 1);
      g_assert_cmpstr (restored->str, ==, before);

      sw_server_undo (sw_workspace_get_server (workspace));
      save (workspace);
    }
}

static void
test_corpus_staging (void)
{
  g_autofree char *folder = copy_corpus_server ("typewriter/server-a");
  g_autoptr (SwWorkspace) workspace = folder != NULL ? sw_test_open (folder, NULL) : NULL;
  g_autoptr (GString) subjects = g_string_new (NULL);
  const SwContent *content;

  if (folder == NULL)
    return;

  content = sw_workspace_refresh (workspace);
  for (guint i = 0; i < content->problems->len; i++)
    {
      const SwProblem *problem = content->problems->pdata[i];

      if (problem->code == SW_CODE_STAGING_DIFFERS)
        g_string_append_printf (subjects, "%s ", problem->subject);
    }
  g_assert_cmpstr (subjects->str, ==, "ld9AHyUB9vLpFXM eS6UDDX4VwNgf1T ");

  for (guint left = 2; left > 0; left--)
    {
      g_autoptr (GArray) differences = sw_staging_compare (content->snapshot);
      g_autoptr (SwChange) change = begin (workspace);

      g_assert_cmpuint (differences->len, ==, left);
      g_assert_true (
          sw_staging_settle (change, (SwStagedDifference *) differences->data, SW_KEEP_LIVE, NULL));
      content = commit (workspace, change);
    }
  g_assert_null (sw_test_find_problem (content, "staging-differs"));
  g_assert_cmpuint (sw_server_get_unsaved (sw_workspace_get_server (workspace))->len, ==, 1);
}

static void
test_staging_keeps_unpublished_work (void)
{
  g_autofree char *folder = sw_test_make_server (
      "/" LIVE, "{id: p, name: p, type: static, entries: [{id: a, name: a, type: t, x: 1, y: 1}]}",
      "/" STAGED,
      "{id: p, name: p, type: static, entries: [{id: b, name: b, type: t}, {id: a, name: a, type: "
      "t, x: 1, y: 2}]}",
      NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  g_autoptr (SwChange) change = begin (workspace);
  g_autofree char *staged = NULL;

  g_assert_true (sw_change_set (change, LIVE, "/entries/0/x", "5", NULL));
  commit (workspace, change);
  staged = sw_test_dup_value (workspace, "/" STAGED, "/entries");
  g_assert_cmpstr (staged, ==,
                   "[{`id`: `b`, `name`: `b`, `type`: `t`}, {`id`: `a`, `name`: `a`, `type`: `t`, "
                   "`x`: 5, `y`: 2}]");

  sw_server_undo (sw_workspace_get_server (workspace));
  g_assert_cmpuint (sw_server_get_unsaved (sw_workspace_get_server (workspace))->len, ==, 0);
}

static char *
dup_save_warning (SwWorkspace *workspace)
{
  return sw_tycoon_dup_save_warning (
      sw_workspace_refresh (workspace)->zoo,
      sw_server_get_saved_snapshot (sw_workspace_get_server (workspace)), FALSE);
}

static void
test_running_server (void)
{
  g_autofree char *folder = sw_test_make_server (
      "/world/session.lock", "", "/" LIVE, "{id: p, name: p, type: static, entries: []}", NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  g_autoptr (SwChange) change = begin (workspace);
  g_autofree char *warning = NULL;
  int release = -1;
  pid_t game = sw_test_hold_world_lock (folder, &release);

  g_assert_null (dup_save_warning (workspace));
  g_assert_true (sw_change_set_string (change, LIVE, "/name", "other", NULL));
  commit (workspace, change);
  warning = dup_save_warning (workspace);
  g_assert_true (g_str_has_prefix (warning, "The server is running."));

  close (release);
  g_assert_cmpint (waitpid (game, NULL, 0), ==, game);
  g_assert_null (dup_save_warning (workspace));
}

static void
test_warning_on_command_line (void)
{
  g_autofree char *folder =
      sw_test_make_server ("/world/session.lock", "", "/server.properties", "", "/" LIVE,
                           "{id: p, name: p, type: manifest, entries: [{id: s, name: s, type: "
                           "tycoon_staff, role: caretaker}]}",
                           NULL);
  g_autofree char *page = g_build_filename (folder, LIVE, NULL);
  g_autofree char *after_set = NULL;
  g_autofree char *after_fix = NULL;
  int release = -1;
  pid_t game = sw_test_hold_world_lock (folder, &release);

  g_assert_cmpint (
      sw_test_run_cli (NULL, NULL, &after_set, "set", page, "/entries/0/hireCost", "5", NULL), ==,
      0);
  g_assert_true (
      g_pattern_match_simple ("The server is running.*1 entry has a provisional type*", after_set));
  sw_test_run_cli (NULL, NULL, &after_fix, "check", folder, "--fix", NULL);
  g_assert_true (g_pattern_match_simple ("The server is running.*Fixed *", after_fix));

  close (release);
  g_assert_cmpint (waitpid (game, NULL, 0), ==, game);
}

#define AMOUNT "{`case`: `amount`, `value`: {`amount`: 3}}"
#define MATERIAL(name) "{`case`: `material`, `value`: {`material`: `" name "`}}"
#define ITEM_OF(components) "{`case`: `custom_item`, `value`: {`components`: [" components "]}}"

static void
test_item_material (void)
{
  g_autofree char *folder = sw_test_make_server (
      "/" LIVE, "{`a`: " ITEM_OF (AMOUNT ", " MATERIAL ("DIRT")) ", `b`: " ITEM_OF (AMOUNT) "}",
      NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  g_autoptr (SwChange) change = begin (workspace);
  g_autofree char *fresh = sw_tycoon_item_dup_json ("EGG");
  g_autofree char *page = NULL;

  for (const char *const *key = (const char *const[]){ "/a", "/b", NULL }; *key != NULL; key++)
    g_assert_true (sw_tycoon_item_set_material (
        change, LIVE, sw_document_lookup (sw_change_get_document (change, LIVE), *key), "EGG",
        NULL));
  g_assert_true (sw_change_set (change, LIVE, "/c", fresh, NULL));
  commit (workspace, change);

  page = sw_test_dup_value (workspace, "/" LIVE, "");
  g_assert_cmpstr (page, ==,
                   "{`a`: " ITEM_OF (AMOUNT ", " MATERIAL ("EGG")) ", `b`: " ITEM_OF (
                       AMOUNT ", " MATERIAL ("EGG")) ", `c`: " ITEM_OF (MATERIAL ("EGG")) "}");
}

static void
test_position_text (void)
{
  g_auto (GStrv) copied = sw_tycoon_position_parse (
      "/execute in minecraft:overworld run tp @s 10.50 64.00 -3.25 90.00 0.00");

  g_assert_cmpstrv (copied, ((const char *[]){ "10.5", "64.0", "-3.25", "90.0", "0.0", NULL }));
  g_assert_null (sw_tycoon_position_parse ("1, 2"));
  g_assert_null (sw_tycoon_position_parse ("1 2 nan"));
}

#define TYPE(id, fields)                                                                           \
  "{id: " id ", tags: [manifest], dataBlueprint: {kind: object, fields: {id: " TEXT                \
  ", name: " TEXT ", " fields "}}}"
#define TEXT "{kind: primitive, type: string}"
#define NUMBER "{kind: primitive, type: double}"

static void
test_jar_overrides (void)
{
  g_autofree char *folder = sw_test_make_server (
      "/" LIVE,
      "{id: p, name: p, type: manifest, entries: [{id: a, name: a, type: animal_definition, "
      "rarity: RARE, research: {successChance: 0.8}}, {id: s, name: s, type: tycoon_staff}]}",
      NULL);
  g_autoptr (SwWorkspace) workspace = NULL;
  const SwContent *content;
  const SwBlueprint *staff;

  sw_test_write_extension (
      folder, "Tycoon.jar",
      "{extension: {name: Tycoon}, entries: [" TYPE (
          "animal_definition",
          "rarity: " TEXT ", research: {kind: object, fields: {successChance: " NUMBER
          "}}") ", " TYPE ("zoo_staff_definition",
                           "role: " TEXT ", hireCost: " NUMBER ", upkeepPerHour: " NUMBER) "]}");
  sw_test_write (folder, SW_TEST_TYPEWRITER "extensions/Broken.jar", "PK not a zip");
  workspace = sw_test_open (folder, NULL);
  content = sw_workspace_refresh (workspace);

  staff = sw_blueprints_find_kind (sw_tycoon_get_blueprints (content->zoo), SW_TYCOON_STAFF);
  g_assert_cmpstr (staff->schema->name, ==, "zoo_staff_definition");
  g_assert_false (staff->is_provisional);
  g_assert_cmpstr (sw_test_find_problem (content, "unknown-type")->subject, ==, "s");
  g_assert_nonnull (sw_test_find_problem (content, "damaged-archive"));

  /* A rare animal's capture weight is 0.25. */
  g_assert_cmpfloat_with_epsilon (
      sw_tycoon_figure_animal (content->zoo, sw_tycoon_find_entry (content->zoo, "a")).chance, 0.2,
      1e-9);
}

static void
test_starter (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  g_autoptr (SwChange) change = begin (workspace);
  g_autofree char *panel =
      sw_tycoon_add_starter (change, sw_workspace_refresh (workspace)->zoo, NULL);
  const SwContent *content = commit (workspace, change);
  const SwTycoonEntry *command = sw_tycoon_get_first (content->zoo, SW_TYCOON_CUSTOM_COMMAND);
  const SwTycoonEntry *data = sw_tycoon_get_first (content->zoo, SW_TYCOON_DATA_ARTIFACT);
  g_autofree char *codes = sw_test_dup_codes (content);
  g_autofree char *first_id = g_strdup (sw_tycoon_entry_get_text (data, "artifactId"));
  g_autoptr (SwChange) copying = begin (workspace);
  g_autofree char *copy = sw_tycoon_duplicate_entry (copying, content->zoo, data, NULL);

  g_assert_cmpstr (codes, ==, "error:guessed-type");
  g_assert_cmpstr (sw_tycoon_get_text (content->zoo, SW_TYCOON_COLLECT_COMMAND, "commandName"), ==,
                   "collect");
  g_assert_cmpstr (sw_tycoon_entry_get_text (command, "command"), ==, "zoo");
  g_assert_cmpstr (sw_tycoon_entry_get_first (command, "triggers")->text, ==, panel);
  g_assert_true (g_uuid_string_is_valid (first_id));

  content = commit (workspace, copying);
  g_assert_cmpstr (
      sw_tycoon_entry_get_text (sw_tycoon_find_entry (content->zoo, copy), "artifactId"), !=,
      first_id);
}

/* However animals come and go, each stays on its category's list and no other. */
static void
test_lists_follow_animals (void)
{
  g_autofree char *folder = sw_test_copy_folder (SW_TEST_SOURCE "/data/example-server");
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  const SwContent *content = sw_workspace_refresh (workspace);

  for (guint step = 0; step < 30; step++)
    {
      const GPtrArray *animals = sw_tycoon_get_kind (content->zoo, SW_TYCOON_ANIMAL);
      const SwTycoonEntry *animal =
          animals->pdata[g_rand_int_range (random, 0, (int) animals->len)];
      g_autoptr (SwChange) change = begin (workspace);
      g_autoptr (GError) error = NULL;

      if (step % 3 == 0)
        g_free (sw_tycoon_add_animal (change, content->zoo, "Löwe \"Rex\"",
                                      sw_tycoon_entry_get_text (animal, "category"), NULL, &error));
      else if (step % 3 == 1)
        g_free (sw_tycoon_duplicate_entry (change, content->zoo, animal, &error));
      else
        sw_tycoon_delete_entry (change, content->zoo, animal, &error);

      g_assert_no_error (error);
      content = commit (workspace, change);
      g_assert_null (sw_test_find_problem (content, "category-mismatch"));
      g_assert_null (sw_test_find_problem (content, "duplicate-id"));
    }
  g_assert_cmpuint (sw_tycoon_get_kind (content->zoo, SW_TYCOON_ANIMAL)->len, ==, 25);
}

static void
arrange (SwWorkspace *workspace, const SwArrangement *arrangement, const char *expected)
{
  g_autoptr (SwChange) change = begin (workspace);
  const SwTycoonEntry *pen = sw_tycoon_find_entry (sw_workspace_refresh (workspace)->zoo, "pen");
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) spots = NULL;
  g_autofree char *world = NULL;

  g_assert_true (sw_enclosure_arrange (change, pen, arrangement, NULL));
  pen = sw_tycoon_find_entry (commit (workspace, change)->zoo, "pen");
  spots = sw_enclosure_list_spots (pen);
  world = sw_enclosure_dup_world (pen);
  g_string_assign (text, world);
  for (const SwSpot *spot = (SwSpot *) spots->data; spot < (SwSpot *) spots->data + spots->len;
       spot++)
    g_string_append_printf (text, " %g/%g/%g/%g", spot->x, spot->y, spot->z, spot->yaw);
  g_assert_cmpstr (text->str, ==, expected);
}

/* Clockwise from above, east becomes south (+z) and south west (-x), which is a yaw of 90. */
static void
test_enclosure (void)
{
  g_autofree char *folder =
      sw_test_make_zoo ("{id: pen, type: tycoon_placement_group, positions: [{world: w, x: 1, y: "
                        "60, z: 1}, 'w,5,61,1,0,0', {world: w, x: 1, y: 60, z: 3, yaw: 135}]}",
                        NULL, NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);

  arrange (workspace, &(SwArrangement){ { 100, 70, -20 } },
           "w 100/70/-20/0 104/71/-20/0 100/70/-18/135");
  arrange (workspace, &(SwArrangement){ { 0, 70, 0 }, "zoo", .turn = 90 },
           "zoo 0/70/0/90 0/71/4/90 -2/70/0/-135");
  arrange (workspace, &(SwArrangement){ { 0, 5, 0 }, .per_row = 2, .spacing = 3, .count = 1 },
           "zoo 0/5/0/90 3/5/0/90 0/5/3/-135");
  arrange (workspace, &(SwArrangement){ { 0, 5, 0 }, .per_row = 3, .spacing = 2, .count = 4 },
           "zoo 0/5/0/90 2/5/0/90 4/5/0/-135 0/5/2/0");
}

static void
test_llama (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  g_auto (GStrv) types = sw_tycoon_list_model_types (sw_workspace_get_content (workspace)->zoo);
  g_autofree char *name = sw_tycoon_dup_model_mob ("llaama_definition");

  g_assert_true (g_strv_contains ((const char *const *) types, "llaama_definition"));
  g_assert_false (g_strv_contains ((const char *const *) types, "llama_definition"));
  g_assert_cmpstr (name, ==, "llama");
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  SW_TEST_ADD_CASES ("/zoo/new-entries/", extensions, test_every_type_makes_an_entry);
  g_test_add_data_func ("/zoo/survives/a", "typewriter/server-a", test_corpus_survives_edits);
  g_test_add_data_func ("/zoo/survives/b", "typewriter/server-b", test_corpus_survives_edits);
  g_test_add_func ("/zoo/llama", test_llama);
  g_test_add_func ("/zoo/enclosure", test_enclosure);
  g_test_add_func ("/zoo/staging/corpus", test_corpus_staging);
  g_test_add_func ("/zoo/staging/unpublished-work", test_staging_keeps_unpublished_work);
  g_test_add_func ("/zoo/staging/running-server", test_running_server);
  g_test_add_func ("/zoo/staging/warning-on-command-line", test_warning_on_command_line);
  g_test_add_func ("/zoo/values/item", test_item_material);
  g_test_add_func ("/zoo/values/position", test_position_text);
  g_test_add_func ("/zoo/jar-overrides", test_jar_overrides);
  g_test_add_func ("/zoo/starter", test_starter);
  g_test_add_func ("/zoo/lists-follow-animals", test_lists_follow_animals);

  return g_test_run ();
}
