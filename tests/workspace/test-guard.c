/* No command hurts a player, or says that nobody is hurt, without having read the saves. */

#include "support/sw-test-player.h"

#include "dmz/story/sw-author.h"
#include "support/sw-test-story.h"
#include "workspace/sw-used-keys.h"

#include <glib/gstdio.h>
#include <string.h>

#define STORY "world/dragonminez/"
#define FIRST STORY "quests/s/1.json"
#define SECOND STORY "quests/s/2.json"
#define GENERAL "config/dragonminez/general-server.json"
#define SKILLS "config/dragonminez/skills.json"
#define ITEM(id, count) "{type: ITEM, item: 'minecraft:" id "', count: " #count "}"
#define MISNAMED(id, count) "{type: ITEM, item: 'dragonminez:" id "', count: " #count "}"
#define PAID "rewards: [{type: TPS, amount: 5}]"
#define DATABASE "{storage: {storageType: DATABASE}}"

#define run(messages, ...) sw_test_run_cli (NULL, NULL, (messages), __VA_ARGS__, NULL)

static const SwTestPlayer ada = {
  "Ada",
  "human",
  "warrior",
  { 500 },
  70,
  .quests = "{questId:\"s:1\",status:SUCCESS,rewards:{0:1b}},"
            "{questId:\"s:2\",status:ACCEPTED,objectives:{0:2}},"
            "{questId:\"s:3\",status:SUCCESS},{questId:\"old_well\",status:SUCCESS},"
            "{questId:\"lost_saga:1\",status:FAILED}",
  .skills = "{Name:fly,Level:3,MaxLevel:3}",
};

static char *
make_unplayed_server (void)
{
  return sw_test_make_server (
      "sagas/s.json", SW_TEST_MANIFEST, "quests/s/1.json",
      SW_TEST_QUEST (1, "objectives: [" SW_TEST_TALK "], " PAID), "quests/s/2.json",
      SW_TEST_QUEST (2, "objectives: [" ITEM ("apple", 5) ", " ITEM ("bread", 9) "], " PAID),
      "/" GENERAL, "{gameplay: {maxLevelValueInsteadOfStats: false}, storage: {}}", "/" SKILLS,
      "{skills: {fly: {costs: [1, 2, 3]}}}", NULL);
}

static void
add_player (const char *folder, const SwTestPlayer *player)
{
  g_autofree char *uuid = sw_test_player_dup_uuid (player->name);
  g_autofree char *names = g_strdup_printf ("[{`name`: `%s`, `uuid`: `%s`}]", player->name, uuid);

  sw_test_player_write (player, folder, ".dat");
  sw_test_write (folder, "usercache.json", names);
}

static char *
make_server (void)
{
  char *folder = make_unplayed_server ();

  add_player (folder, &ada);

  return folder;
}

static void
damage_a_save (const char *folder)
{
  sw_test_write (folder, "world/playerdata/00000000-0000-3000-8000-000000000001.dat", "junk");
}

static void
assert_file (const char *folder, const char *path, const char *pattern)
{
  g_autofree char *text = sw_test_read (folder, path);

  if (!g_pattern_match_simple (pattern, g_strdelimit (text, "\"", '`')))
    g_assert_cmpstr (text, ==, pattern);
}

static int
set (const char *folder,
     const char *path,
     const char *pointer,
     const char *value,
     const char *option)
{
  g_autofree char *filename = g_build_filename (folder, path, NULL);

  return run (NULL, "set", filename, pointer, value, option);
}

/* Writing */

static void
test_renamed_skill (void)
{
  const SwTestPlayer bo = { "Bo", "human", "warrior", .skills = "{Name:sing,Level:1,MaxLevel:1}" };
  g_autofree char *folder = make_unplayed_server ();
  g_autofree char *messages = NULL;

  sw_test_write (folder, SKILLS, "{skills: {sing: {costs: [1]}, dance: {costs: [1]}}}");
  add_player (folder, &bo);
  g_assert_cmpint (run (NULL, "rename", folder, "dance", "jig"), ==, 0);
  g_assert_cmpint (run (&messages, "rename", folder, "sing", "hum"), ==, 1);
  g_assert_true (g_pattern_match_simple ("*Bo: *learned this skill*", messages));
  assert_file (folder, SKILLS, "*sing*");
}

static const struct Edit
{
  const char *name;
  const char *path;
  const char *pointer;
  const char *value;
  const char *told; /* NULL if it hurts nobody */
} edits[] = {
  { "new-key", SECOND, "/id", "7", "*Ada: s:2: *[progress-lost]*" },
  { "held-key", FIRST, "/id", "3", "*Ada: s:1: *“s:3”*[key-reused]*" },
  { "title", SECOND, "/title", "\"Lunch\"" },
  { "story-off", GENERAL, "/gameplay/storyModeEnabled", "false", "*Ada: s:2: *Story mode*" },
  { "side-quests-off", GENERAL, "/gameplay/sideQuestsEnabled", "false" },
  { "cap-above-her-stats", GENERAL, "/gameplay/maxValue", "1000" },
  { "fewer-skill-levels", SKILLS, "/skills/fly/costs", "[1, 2]", "*Ada: *cut to level 2*" },
  { "more-skill-levels", SKILLS, "/skills/fly/costs/-", "4" },
  { "empty-json-store", GENERAL, "/storage/storageType", "\"JSON\"" },
  { "unread-database", GENERAL, "/storage/storageType", "\"DATABASE\"",
    "*database*not been read*" },
};

static void
test_set (gconstpointer data)
{
  const struct Edit *test = data;
  g_autofree char *folder = make_server ();
  g_autofree char *unplayed = make_unplayed_server ();
  g_autofree char *filename = g_build_filename (folder, test->path, NULL);
  g_autofree char *before = sw_test_read (folder, test->path);
  g_autofree char *messages = NULL;
  g_autofree char *expected = NULL;
  g_autofree char *after = NULL;

  g_assert_cmpint (set (unplayed, test->path, test->pointer, test->value, NULL), ==, 0);
  g_assert_cmpint (run (NULL, "impact", folder, unplayed) != 0, ==, test->told != NULL);

  g_assert_cmpint (run (&messages, "set", filename, test->pointer, test->value), ==,
                   test->told != NULL);
  if (test->told != NULL)
    {
      g_autofree char *kept = sw_test_read (folder, test->path);

      g_assert_true (g_pattern_match_simple (test->told, messages));
      g_assert_cmpstr (kept, ==, before);
      g_assert_cmpint (set (folder, test->path, test->pointer, test->value, "--force"), ==, 0);
    }

  expected = sw_test_read (unplayed, test->path);
  after = sw_test_read (folder, test->path);
  g_assert_cmpstr (after, ==, expected);
}

#define IMP "config/dragonminez/races/imp/"
#define IMP_PRICES(list) "{formSkillsCosts: {superforms: {prices: [" list "]}}}"
#define IMP_FORM(group, form, more)                                                                \
  "{groupName: " group ", forms: {" form ": {name: " form more "}}}"

static const struct Rewrite
{
  const char *name;
  const char *path;
  const char *text;
  const char *told; /* NULL if it hurts nobody */
} rewrites[] = {
  { "shorter-prices", IMP "character.json", IMP_PRICES ("1"), "*Ivy: *cut to level 1*" },
  { "no-prices", IMP "character.json", IMP_PRICES (""), "*Ivy: *cut to level 0*" },
  { "enough-prices", IMP "character.json", IMP_PRICES ("5, 6") },
  { "unlisted-skill-stays", IMP "character.json", "{formSkillsCosts: {godforms: []}}" },
  { "broken-character", IMP "character.json", "{formSkillsCosts: {", "*Ivy: *cut to level 0*" },
  { "mistyped-character", IMP "character.json",
    "{defaultBodyType: tall, formSkillsCosts: {superforms: [1, 2, 3]}}", "*Ivy: *cut to level 0*" },
  { "broken-skills", SKILLS, "{skills: [", "*Ivy: *cut to level 10*" },
  { "renamed-group", IMP "forms/ember.json", IMP_FORM ("cinder", "spark", ""),
    "*Ivy: *40 mastery*" },
  { "renamed-form", IMP "forms/ember.json", IMP_FORM ("ember", "flash", ""), "*Ivy: *40 mastery*" },
  { "broken-group", IMP "forms/ember.json", "{groupName: ", "*Ivy: *40 mastery*" },
  { "capitals", IMP "forms/ember.json", IMP_FORM ("Ember", "spark", "") },
  { "less-mastery", IMP "forms/ember.json", IMP_FORM ("ember", "spark", ", maxMastery: 30"),
    "*Ivy: *cut to 30*" },
  { "enough-mastery", IMP "forms/ember.json", IMP_FORM ("ember", "spark", ", maxMastery: 40") },
};

static void
test_rewrite (gconstpointer data)
{
  const struct Rewrite *test = data;
  g_autofree char *folder =
      sw_test_make_server ("/" IMP "character.json", IMP_PRICES ("1, 2, 3"),
                           "/" IMP "forms/ember.json", IMP_FORM ("ember", "spark", ""), "/" SKILLS,
                           "{skills: {fly: {costs: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}}}", NULL);
  g_autofree char *edited = sw_test_copy_folder (folder);
  g_autofree char *output = NULL;

  add_player (folder, &(SwTestPlayer){ "Ivy", "imp", "warrior", .masteries = "\"ember:spark\":40d",
                                       .skills = "{Name:superforms,Level:2},{Name:fly,Level:12}" });
  sw_test_write (edited, test->path, test->text);

  g_assert_cmpint (sw_test_run_cli (NULL, &output, NULL, "impact", folder, edited, NULL), ==,
                   test->told != NULL);
  if (test->told != NULL && !g_pattern_match_simple (test->told, output))
    g_assert_cmpstr (output, ==, test->told);
}

static void
test_stat_cap (void)
{
  g_autofree char *folder = make_unplayed_server ();

  add_player (folder, &(SwTestPlayer){ "Ada", "human", "warrior", { 1500 } });
  g_assert_cmpint (set (folder, GENERAL, "/gameplay/maxValue", "1499", NULL), ==, 1);
  g_assert_cmpint (set (folder, GENERAL, "/gameplay/maxValue", "1500", NULL), ==, 0);
}

/* She has begun nothing, so only her way in is lost. */
static void
test_story_off_locks_out (void)
{
  g_autofree char *folder = make_unplayed_server ();

  add_player (folder, &(SwTestPlayer){ "Ada", "human", "warrior" });
  g_assert_cmpint (set (folder, GENERAL, "/gameplay/storyModeEnabled", "false", NULL), ==, 1);
}

static void
test_stale_store (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *uuid = sw_test_player_dup_uuid ("Ada");
  g_autofree char *path = g_strconcat (STORY "playerdata_json/", uuid, ".json", NULL);

  sw_test_write (folder, path,
                 "{`data`: `{Stats:{STR:5},Status:{HasCreatedChar:1b},Character:{Race:human}}`}");
  g_assert_cmpint (set (folder, GENERAL, "/storage/storageType", "\"JSON\"", NULL), ==, 1);
  g_assert_cmpint (set (folder, GENERAL, "/storage/storageType", "\"JSON\"", "--force"), ==, 0);
  g_assert_cmpint (set (folder, GENERAL, "/storage/storageType", "\"NBT\"", NULL), ==, 1);
}

static void
test_world_on_its_own (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *properties = g_build_filename (folder, "server.properties", NULL);

  g_remove (properties);
  g_assert_cmpint (set (folder, SECOND, "/id", "7", NULL), ==, 1);
}

static void
test_unread_saves_stop_a_risk (void)
{
  g_autofree char *folder = make_unplayed_server ();

  damage_a_save (folder);
  g_assert_cmpint (set (folder, SECOND, "/id", "7", NULL), ==, 1);
  g_assert_cmpint (set (folder, SECOND, "/rewards/0/amount", "7", NULL), ==, 0);
}

static void
test_rename (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *output = NULL;
  g_autoptr (SwJson) json = NULL;

  g_assert_cmpint (
      sw_test_run_cli (NULL, &output, NULL, "rename", folder, "s", "t", "--format=json", NULL), ==,
      1);
  json = sw_json_parse_text (output, NULL);
  g_assert_cmpstr (sw_json_lookup (json, "/written")->text, ==, "false");
  g_assert_cmpstr (sw_json_lookup (json, "/affected/0/name")->text, ==, "Ada");
  assert_file (folder, STORY "sagas/s.json", SW_TEST_MANIFEST);

  /* The way back gives her own progress back, and so needs no force. */
  g_assert_cmpint (run (NULL, "rename", folder, "s", "t", "--force"), ==, 0);
  assert_file (folder, STORY "sagas/s.json", "{id: `t`*");
  g_assert_cmpint (run (NULL, "restore", folder, "1"), ==, 0);
  assert_file (folder, STORY "sagas/s.json", SW_TEST_MANIFEST);
}

static void
test_restore (void)
{
  g_autofree char *folder = make_unplayed_server ();

  g_assert_cmpint (set (folder, SECOND, "/id", "3", NULL), ==, 0);
  add_player (folder, &ada);
  g_assert_cmpint (run (NULL, "restore", folder, "1"), ==, 1);
  assert_file (folder, SECOND, "{id: 3,*");
  g_assert_cmpint (run (NULL, "restore", folder, "1", "--force"), ==, 0);
  assert_file (folder, SECOND, "{id: 2,*");
}

#define DEFAULT_QUEST "quests/saga_saiyan/03_kill_the_saibamans.json"

static void
test_upgrade (void)
{
  g_autofree char *folder = sw_test_make_played_server ();
  g_autofree char *old = folder != NULL ? sw_test_copy_folder (folder) : NULL;
  g_autofree char *fresh = folder != NULL ? sw_test_copy_folder (folder) : NULL;

  if (folder == NULL)
    return;

  g_assert_cmpint (set (fresh, STORY DEFAULT_QUEST, "/defaultsVersion", "\"2.1.9\"", NULL), ==, 0);
  g_assert_cmpint (
      set (fresh, STORY DEFAULT_QUEST, "/objectives/0/entity", "\"minecraft:cow\"", "--force"), ==,
      0);
  g_assert_cmpint (
      run (NULL, "upgrade", folder, "--from", old, "--to", fresh, "--write", "--game=2.1"), ==, 1);
  assert_file (folder, STORY DEFAULT_QUEST, "*`entity`: `*saibam*");
  g_assert_cmpint (run (NULL, "upgrade", folder, "--from", old, "--to", fresh, "--write",
                        "--game=2.1", "--force"),
                   ==, 0);
  assert_file (folder, STORY DEFAULT_QUEST, "*minecraft:cow*");
}

/* 2.1 drops the objective with the bad id, so her 2 are apples, and would become carrots. */
static void
test_fix (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *messages = NULL;

  sw_test_write (folder, SECOND,
                 "{id: 2, title: T, type: SAGA, objectives: ["
                 "{type: ITEM, item: 'dragonminez:carrot', count: 4}, "
                 "{type: ITEM, item: 'minecraft:apple', count: 5}], "
                 "rewards: [{type: ITEM, item: 'dragonminez:bread', count: 1}]}");
  sw_test_write (folder, FIRST,
                 SW_TEST_QUEST (1, "objectives: [" MISNAMED ("bread", 1) "], " PAID));

  g_assert_cmpint (run (&messages, "check", folder, "--fix", "--game=2.1"), ==, 1);
  g_assert_nonnull (strstr (messages, "could hurt a player"));
  assert_file (folder, SECOND, "*dragonminez:carrot*minecraft:bread*");
  assert_file (folder, FIRST, "*minecraft:bread*");

  g_assert_cmpint (run (NULL, "check", folder, "--fix", "--game=2.1", "--force"), ==, 0);
  assert_file (folder, SECOND, "*minecraft:carrot*");
}

static void
test_zoo_saves (void)
{
  static const char page[] = "plugins/Typewriter/pages/data.json";
  g_autofree char *folder = make_unplayed_server ();

  sw_test_write (folder, page,
                 "{`name`: `data`, `type`: `static`, `entries`: [{`id`: `d`, `name`: `d`, "
                 "`type`: `tycoon_data_artifact`, `artifactId`: `a`}]}");
  g_assert_cmpint (set (folder, page, "/entries/0/artifactId", "\"b\"", NULL), ==, 0);
  sw_test_write (folder, "plugins/Typewriter/assets/artifacts/b.json", "{}");
  g_assert_cmpint (set (folder, page, "/entries/0/name", "\"saves\"", NULL), ==, 0);
  g_assert_cmpint (set (folder, page, "/entries/0/artifactId", "\"c\"", NULL), ==, 1);
}

/* How sure the answer is */

static void
assert_answer (const char *live, const char *copy, int status, const char *complete)
{
  g_autofree char *text = NULL;
  g_autofree char *output = NULL;
  g_autoptr (SwJson) json = NULL;

  g_assert_cmpint (sw_test_run_cli (NULL, &text, NULL, "impact", live, copy, NULL), ==, status);
  g_assert_cmpint (strstr (text, "Nobody is hurt") != NULL, ==, status == 0);
  g_assert_cmpint (
      sw_test_run_cli (NULL, &output, NULL, "impact", live, copy, "--format=json", NULL), ==,
      status);
  json = sw_json_parse_text (output, NULL);
  g_assert_cmpstr (sw_json_lookup (json, "/complete")->text, ==, complete);
}

static void
assert_why (const char *folder, const char *complete)
{
  g_autofree char *output = NULL;
  g_autoptr (SwJson) json = NULL;

  g_assert_cmpint (
      sw_test_run_cli (NULL, &output, NULL, "why", folder, "Ada", "--format=json", NULL), ==, 0);
  json = sw_json_parse_text (output, NULL);
  g_assert_cmpstr (sw_json_lookup (json, "/complete")->text, ==, complete);
}

static void
test_complete (void)
{
  g_autofree char *live = make_unplayed_server ();
  g_autofree char *same = make_unplayed_server ();
  g_autofree char *harmful = make_unplayed_server ();

  g_assert_cmpint (set (harmful, SECOND, "/id", "7", NULL), ==, 0);
  assert_answer (live, harmful, 2, "false");

  add_player (live, &ada);
  assert_answer (live, same, 0, "true");
  assert_answer (live, harmful, 1, "true");
  assert_why (live, "true");

  damage_a_save (live);
  assert_answer (live, same, 2, "false");
  assert_answer (live, harmful, 1, "false");
  assert_why (live, "true");
}

/* A copy without settings leaves the server's as they are. */
static void
test_database (void)
{
  g_autofree char *live = make_server ();
  g_autofree char *copy = make_unplayed_server ();
  g_autofree char *story = g_build_filename (copy, STORY, NULL);
  g_autofree char *alone = sw_test_copy_folder (story);

  sw_test_write (live, GENERAL, "{storage: {storageType: JSON}}");
  assert_answer (live, alone, 0, "true");

  sw_test_write (live, GENERAL, DATABASE);
  sw_test_write (copy, GENERAL, DATABASE);
  assert_answer (live, copy, 2, "false");
  assert_why (live, "false");
}

/* Keys */

typedef enum
{
  NEW_SAGA_QUEST,
  NEW_SIDE_QUEST,
  NEW_SAGA,
  DUPLICATE,
} Making;

static void
assert_makes (const char *folder, Making making, const char *title, const char *expected)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");
  g_autoptr (SwKeySet) used = sw_used_keys_gather (workspace, NULL);
  const SwStory *story = sw_workspace_refresh (workspace)->story;
  g_autoptr (SwChange) change = sw_server_begin (sw_workspace_get_server (workspace), "Add");
  g_autofree char *path = NULL;

  if (making == NEW_SAGA_QUEST)
    path = sw_author_add_saga_quest (change, story, used, sw_story_find_saga (story, "s"), NULL,
                                     title, NULL);
  else if (making == NEW_SIDE_QUEST)
    path = sw_author_add_side_quest (change, story, used, SW_QUEST_SIDEQUEST, title, NULL, NULL);
  else if (making == NEW_SAGA)
    path = sw_author_add_saga (change, story, used, title, NULL, NULL);
  else
    path = sw_author_duplicate (change, story, used, sw_story_find_file (story, FIRST), NULL);

  g_assert_cmpstr (sw_document_lookup (sw_change_get_document (change, path), "/id")->text, ==,
                   expected);
}

static void
test_keys_of_saves (void)
{
  g_autofree char *folder = make_server ();

  assert_makes (folder, NEW_SAGA_QUEST, "Next", "4");
  assert_makes (folder, DUPLICATE, NULL, "4");
  assert_makes (folder, NEW_SIDE_QUEST, "Old Well", "old_well_2");
  assert_makes (folder, NEW_SAGA, "Lost", "lost_2_saga");
}

static void
delete_and_save (const char *folder, const char *path)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");
  SwServer *server = sw_workspace_get_server (workspace);
  const SwStory *story = sw_workspace_refresh (workspace)->story;
  g_autoptr (SwChange) change = sw_server_begin (server, "Delete");

  g_assert_true (sw_author_delete (change, story, sw_story_find_file (story, path), NULL));
  sw_server_commit (server, change);
  g_assert_true (sw_server_save (server, NULL));
}

/* The players are on the host, and only the history knows what they may have played. */
static void
test_keys_of_history (void)
{
  g_autofree char *folder = make_unplayed_server ();
  g_autofree char *pack = g_build_filename (g_get_home_dir (), "pack.zip", NULL);

  g_mkdir_with_parents (g_get_home_dir (), 0700);
  sw_test_write (folder, STORY "sidequests/a.json", "{id: errand, title: T, type: SIDEQUEST}");
  delete_and_save (folder, SECOND);
  delete_and_save (folder, STORY "sidequests/a.json");
  assert_makes (folder, NEW_SAGA_QUEST, "Next", "3");
  assert_makes (folder, NEW_SIDE_QUEST, "Errand", "errand_2");

  g_assert_cmpint (run (NULL, "export-saga", folder, "s", pack), ==, 0);
  delete_and_save (folder, STORY "sagas/s.json");
  g_assert_cmpint (run (NULL, "import-saga", folder, pack), ==, 0);
  assert_file (folder, STORY "sagas/s_2.json", "{id: `s_2`*");
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  SW_TEST_ADD_CASES ("/guard/set/", edits, test_set);
  SW_TEST_ADD_CASES ("/guard/rewrite/", rewrites, test_rewrite);
  g_test_add_func ("/guard/stat-cap", test_stat_cap);
  g_test_add_func ("/guard/story-off-locks-out", test_story_off_locks_out);
  g_test_add_func ("/guard/stale-store", test_stale_store);
  g_test_add_func ("/guard/world-on-its-own", test_world_on_its_own);
  g_test_add_func ("/guard/unread-saves-stop-a-risk", test_unread_saves_stop_a_risk);
  g_test_add_func ("/guard/rename", test_rename);
  g_test_add_func ("/guard/restore", test_restore);
  g_test_add_func ("/guard/upgrade", test_upgrade);
  g_test_add_func ("/guard/fix", test_fix);
  g_test_add_func ("/guard/zoo-saves", test_zoo_saves);
  g_test_add_func ("/guard/complete", test_complete);
  g_test_add_func ("/guard/database", test_database);
  g_test_add_func ("/guard/keys-of-saves", test_keys_of_saves);
  g_test_add_func ("/guard/keys-of-history", test_keys_of_history);
  g_test_add_func ("/guard/renamed-skill", test_renamed_skill);

  return g_test_run ();
}
