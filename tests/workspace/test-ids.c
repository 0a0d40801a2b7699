/* The index of ids: checks in the config, what uses an id, and renaming those of any kind. */

#include "support/sw-test-story.h"
#include "workspace/sw-rename.h"
#include "workspace/sw-search.h"

#define CONFIG "/config/dragonminez/"
#define SKILLS CONFIG "skills.json"
#define GROUP CONFIG "races/elf/forms/bloom.json"
#define PAGE "/plugins/Typewriter/pages/p.json"
#define SCENARIO "sagawright/scenarios/a.play"

static char *
make_server (void)
{
  return sw_test_make_server (
      CONFIG "general-server.json", "{configVersion: '2.1.3'}", "/server.properties",
      "level-name=world", CONFIG "races/saiyan/stats.json",
      "{configVersion: '2.1.3', classes: {warrior: {}}}", CONFIG "races/elf/character.json",
      "{raceName: elf, formSkillsCosts: {bloom: [1, 2]}}", CONFIG "races/elf/stats.json",
      "{classes: {druid: {}}}", GROUP,
      "{groupName: Bloom, formType: bloom, forms: {bud: {name: bud}, "
      "rose: {formRequisite: 'bloom.bud, Bloom.Bud', shareMasteryWith: ['bloom.bud', '']}}}",
      SKILLS,
      "{configVersion: '2.1.3', formSkills: [bloom], skills: {sing: {costs: [5], allowedRaces: "
      "[Elf]}}, "
      "skillOfferings: {default: [sing], miller: [sing]}}",
      "npcs/placements.json",
      "{placements: [{id: m, override: true, npc_id: miller, entity: 'dragonminez:quest_npc'}]}",
      "npcs/alignment_rules.json", "{npcs: {miller: {}}}", "sidequests/x.json",
      "{id: x, title: X, type: SIDEQUEST, quest_giver: miller, requirements: {conditions: [{type: "
      "RACE, race: elf}, "
      "{type: CLASS, class: druid}]}, rewards: [{type: TRANSFORMATION, formGroup: bloom, formName: "
      "bud}, "
      "{type: COMMAND, command: '/dmzskill set sing 1 %player%'}]}",
      "/" SCENARIO,
      "new elf druid\nset skill sing 1\ntalk miller\nprint mastery bloom.bud\n"
      "try learn sing\ntry transform bloom.bud\nexpect form != bloom.bud\n",
      NULL);
}

static const SwContent *
set_value (SwWorkspace *workspace, const char *path, const char *pointer, const char *text)
{
  SwServer *server = sw_workspace_get_server (workspace);
  g_autoptr (SwChange) change = sw_server_begin (server, "Set");

  g_assert_true (sw_change_set_string (change, path + 1, pointer, text, NULL));
  sw_server_commit (server, change);

  return sw_workspace_refresh (workspace);
}

static void
test_config_checks (void)
{
  g_autofree char *folder = make_server ();
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");
  const SwProblem *problem = sw_test_find_problem (sw_workspace_refresh (workspace), "missing-id");

  g_assert_null (problem);

  problem = sw_test_find_problem (
      set_value (workspace, SKILLS, "/skills/sing/allowedRaces/0", "sayan"), "missing-id");
  g_assert_cmpstr (problem->pointer, ==, "/skills/sing/allowedRaces/0");
  g_assert_cmpint (problem->severity, ==, SW_SEVERITY_ERROR);
  g_assert_nonnull (strstr (problem->message, "“saiyan”"));
  sw_server_undo (sw_workspace_get_server (workspace));

  /* The fix keeps the rest of the list. */
  problem = sw_test_find_problem (
      set_value (workspace, GROUP, "/forms/rose/formRequisite", "bloom.bud, bloom.rosse"),
      "missing-id");
  g_assert_cmpint (problem->severity, ==, SW_SEVERITY_WARNING);
  g_assert_nonnull (strstr (problem->message, "“bloom.bud, bloom.rose”"));
}

static void
assert_value (SwWorkspace *workspace, const char *path, const char *pointer, const char *expected)
{
  g_autofree char *value = sw_test_dup_value (workspace, path, pointer);

  g_assert_cmpstr (value, ==, expected);
}

static void
test_every_kind (void)
{
  static const struct
  {
    SwIdKind kind;
    const char *from;
    const char *to;
    guint n_uses;
  } renames[] = {
    { SW_ID_FORM, "bud", "sprout", 8 },   { SW_ID_FORM_GROUP, "bloom", "flora", 7 },
    { SW_ID_SKILL, "bloom", "green", 1 }, { SW_ID_SKILL, "sing", "hum", 5 },
    { SW_ID_CLASS, "druid", "bard", 2 },  { SW_ID_NPC, "miller", "baker", 4 },
    { SW_ID_RACE, "elf", "fairy", 4 },
  };
  g_autofree char *folder = make_server ();
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");
  SwServer *server = sw_workspace_get_server (workspace);
  guint n_problems = sw_workspace_refresh (workspace)->problems->len;
  g_autofree char *script = NULL;
  GBytes *bytes;

  for (guint i = 0; i < G_N_ELEMENTS (renames); i++)
    {
      const SwContent *content = sw_workspace_refresh (workspace);
      g_autoptr (GPtrArray) uses = sw_search_uses (content, renames[i].kind, renames[i].from);
      g_autoptr (GPtrArray) hits = sw_search (content, renames[i].from, 10, NULL);
      g_autoptr (SwChange) change = sw_server_begin (server, "Rename");
      g_autoptr (GError) error = NULL;
      gboolean is_found = FALSE;

      g_test_message ("%s", renames[i].to);
      g_assert_cmpuint (uses->len, ==, renames[i].n_uses);
      for (guint j = 0; j < hits->len; j++)
        is_found |= ((const SwHit *) hits->pdata[j])->id_kind == renames[i].kind;
      g_assert_true (is_found);

      sw_rename (change, sw_content_get_index (content), renames[i].kind, renames[i].from,
                 renames[i].to, NULL, &error);
      g_assert_no_error (error);
      sw_server_commit (server, change);

      content = sw_workspace_refresh (workspace);
      g_assert_null (
          sw_id_index_lookup (sw_content_get_index (content), renames[i].kind, renames[i].from));
      g_assert_cmpuint (content->problems->len, ==, n_problems);
    }

  assert_value (workspace, CONFIG "races/fairy/forms/bloom.json", "/forms/rose/formRequisite",
                "`flora.sprout, flora.sprout`");
  assert_value (workspace, CONFIG "races/fairy/forms/bloom.json", "/forms/sprout/name", "`sprout`");
  assert_value (workspace, SKILLS, "/skillOfferings/baker/0", "`hum`");
  assert_value (workspace, "sidequests/x.json", "/rewards/1/command",
                "`/dmzskill set hum 1 %player%`");
  bytes = sw_server_get_document (server, SCENARIO)->bytes;
  script = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_assert_cmpstr (script, ==,
                   "new fairy bard\nset skill hum 1\ntalk baker\nprint mastery flora.sprout\n"
                   "try learn hum\ntry transform flora.sprout\nexpect form != flora.sprout\n");

  for (guint i = 0; i < G_N_ELEMENTS (renames); i++)
    sw_server_undo (server);
  g_assert_cmpuint (sw_server_get_unsaved (server)->len, ==, 0);
}

static void
assert_refused (const char *folder, const char *from, const char *to, const char *reason)
{
  g_autofree char *messages = NULL;

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, &messages, "rename", folder, from, to, NULL), ==,
                   2);
  g_assert_nonnull (strstr (messages, reason));
}

static void
test_command (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *old_race = g_build_filename (folder, CONFIG "races/elf", NULL);

  assert_refused (folder, "saiyan", "monkey", "bring it back");
  assert_refused (folder, "ssgrades", "grades", "bring it back");
  assert_refused (folder, "elf", "human", "taken");
  assert_refused (folder, "elf", "Fairy", "capitals");
  assert_refused (folder, "bud", "_bud", "would skip");
  assert_refused (folder, "bloom", "flora", "skill, form-group");
  assert_refused (folder, "nobody", "somebody", "No file");
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "rename", folder, "bloom", "flora", "--kind",
                                    "form-group", NULL),
                   ==, 0);

  /* Any folder is a race to the game. */
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "rename", folder, "elf", "fairy", NULL), ==,
                   0);
  g_assert_false (g_file_test (old_race, G_FILE_TEST_EXISTS));
  sw_test_write (folder, "config/dragonminez/races/fairy/notes.txt", "Mine");
  assert_refused (folder, "fairy", "elf", "notes.txt");

  sw_test_write (folder, "config/dragonminez/forms/broken.json", "{formType: SING,,");
  assert_refused (folder, "sing", "hum", "broken.json");
}

/* The scenarios play the zoo and the story, so they pass only if nothing was left behind. */
static void
test_whole_example (void)
{
  g_autofree char *folder = sw_test_copy_folder (SW_TEST_SOURCE "/data/example-server");
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");
  g_autoptr (SwContent) before = sw_content_ref (sw_workspace_refresh (workspace));
  const GPtrArray *all = sw_id_index_get_all (sw_content_get_index (before));
  SwServer *server = sw_workspace_get_server (workspace);
  g_autoptr (GPtrArray) scenarios = sw_snapshot_list_kind (before->snapshot, SW_KIND (SCENARIO));
  guint n_entries = 0;

  for (guint i = 0; i < all->len; i++)
    {
      const SwIndexedId *indexed = all->pdata[i];
      const SwIdIndex *index = sw_content_get_index (sw_workspace_refresh (workspace));
      g_autoptr (SwChange) change = sw_server_begin (server, "Rename");
      g_autofree char *id = g_strconcat (indexed->id, "_2", NULL);
      g_autoptr (GError) error = NULL;

      if (strchr (id, ':') != NULL || !sw_rename_check (index, indexed->kind, indexed->id, NULL))
        continue;

      sw_rename (change, index, indexed->kind, indexed->id, id, NULL, &error);
      g_assert_no_error (error);
      sw_server_commit (server, change);
      n_entries += indexed->kind == SW_ID_ENTRY;
    }

  g_assert_cmpuint (n_entries, ==, sw_tycoon_get_entries (before->zoo)->len);
  g_assert_cmpuint (sw_workspace_refresh (workspace)->problems->len, ==, before->problems->len);

  g_assert_true (sw_server_save (server, NULL));
  for (guint i = 0; i < scenarios->len; i++)
    {
      g_autofree char *script =
          g_build_filename (folder, ((const SwDocument *) scenarios->pdata[i])->path, NULL);

      g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "play", folder, script, NULL), ==, 0);
    }
}

static void
test_placeholders (void)
{
  g_autofree char *folder = sw_test_make_server (
      PAGE,
      "{id: p, name: p, type: static, entries: [{id: pig, blueprintId: other, name: a}, "
      "{id: sign, blueprintId: other, name: b, text: '<tycoon_animal_level:pig> pig "
      "%typewriter_pig:x% <tycoon_animal_level:piglet>'}]}",
      NULL);
  g_autoptr (SwWorkspace) workspace = NULL;

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "rename", folder, "pig", "hog", NULL), ==, 0);
  workspace = sw_test_open (folder, "2.1");
  assert_value (workspace, PAGE, "/entries/1/text",
                "`<tycoon_animal_level:hog> pig %typewriter_hog:x% <tycoon_animal_level:piglet>`");
}

/* What a new kind of file gets from its schema alone. */
static void
test_scan (void)
{
  static const SwField wish = { .key = "item", .type = SW_FIELD_ID, .id_kind = SW_ID_ITEM };
  const SwSchema inner = { .fields = SW_FIELDS (&wish) };
  const SwField block = { .type = SW_FIELD_OBJECT, .schema = &inner };
  const SwField dragons = {
    .key = "dragons", .type = SW_FIELD_MAP, .id_kind = SW_ID_DRAGON, .element = &block
  };
  const SwSchema schema = { .fields = SW_FIELDS (&dragons) };
  g_autoptr (SwJson) json =
      sw_json_parse_text ("{dragons: {_note: {item: a}, toad: {item: cake}, newt: 3}}", NULL);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (SwReference));
  g_autoptr (SwArena) arena = sw_arena_new (256);
  SwReader reader = { .rules = sw_rules_get (SW_GAME_2_1), .arena = arena, .references = found };

  sw_reader_scan (&reader, &schema, sw_json_get_root (json));
  g_assert_cmpuint (found->len, ==, 3);
  g_assert_true (g_array_index (found, SwReference, 0).is_key);
  g_assert_cmpstr (g_array_index (found, SwReference, 1).id, ==, "minecraft:cake");
  g_assert_cmpstr (g_array_index (found, SwReference, 2).id, ==, "newt");
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/ids/scan", test_scan);
  g_test_add_func ("/ids/config-checks", test_config_checks);
  g_test_add_func ("/ids/every-kind", test_every_kind);
  g_test_add_func ("/ids/command", test_command);
  g_test_add_func ("/ids/placeholders", test_placeholders);
  g_test_add_func ("/ids/whole-example", test_whole_example);

  return g_test_run ();
}
