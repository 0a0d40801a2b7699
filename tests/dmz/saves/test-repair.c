#include "support/sw-test-player.h"

#include "dmz/saves/sw-repair.h"
#include "files/sw-world-lock.h"
#include "format/sw-nbt-write.h"
#include "support/sw-test.h"
#include "workspace/sw-summary.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define TURNIP "da128392-030d-3a37-a5d5-e1f8ef884f5a"
#define TURNIP_FILE "world/playerdata/" TURNIP ".dat"

static SwPlayer *
load_player (SwWorkspace *workspace, const char *uuid)
{
  g_autoptr (SwSaves) saves = sw_saves_new (sw_workspace_refresh (workspace)->story, NULL);

  return sw_saves_load (saves, uuid);
}

static gboolean
repair_player (SwWorkspace *workspace, const char *uuid, SwPlayerEdit edit, GError **error)
{
  g_autoptr (SwContent) content = sw_content_ref (sw_workspace_refresh (workspace));
  g_autoptr (SwSaves) saves = sw_saves_new (content->story, NULL);
  g_autoptr (SwPlayer) player = sw_saves_load (saves, uuid);
  g_autoptr (SwTagNode) tags = sw_tags_new (player);
  g_autoptr (GPtrArray) found = edit.kind == SW_EDIT_TAG ? sw_tags_search (tags, edit.id, 1) : NULL;
  g_autoptr (SwChange) change = NULL;

  edit.node = found != NULL ? found->pdata[0] : NULL;
  change = sw_repair_player (sw_workspace_get_server (workspace), saves, content->story, player,
                             &edit, error);
  if (change != NULL)
    sw_server_commit (sw_workspace_get_server (workspace), change);

  return change != NULL;
}

static char *
dup_differences (const SwPlayer *before, const SwPlayer *after)
{
  g_autoptr (GArray) differences = sw_tags_compare (after, before);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < differences->len; i++)
    {
      const SwTagDifference *difference = &g_array_index (differences, SwTagDifference, i);

      g_string_append_printf (text, "%s=%s\n", difference->path,
                              difference->ours != NULL ? difference->ours : "");
    }

  return g_string_free (text, FALSE);
}

static const struct Case
{
  const char *name;
  SwPlayerEdit edit;
  guint n_differences;
  const char *difference;
  const char *command;
} cases[] = {
  { "stat",
    { SW_EDIT_STAT, "STR", 500 },
    2,
    "dragonminez:strength › Base=500.0d",
    "/dmzstats set STR 500 Turnip_Trainee" },
  { "tp",
    { SW_EDIT_TP, NULL, 25 },
    1,
    "TrainingPointsF=25.0f",
    "/dmzpoints set 25 Turnip_Trainee" },
  { "alignment",
    { SW_EDIT_ALIGNMENT, NULL, 7 },
    1,
    "Alignment=7\n",
    "/dmzalignment set 7 Turnip_Trainee" },
  { "skill",
    { SW_EDIT_SKILL, "jump", 5 },
    1,
    "jump › Level=5",
    "/dmzskill set jump 5 Turnip_Trainee" },
  { "new-skill",
    { SW_EDIT_SKILL, "fly", 1 },
    4,
    "fly › Level=1",
    "/dmzskill set fly 1 Turnip_Trainee" },
  { "finish",
    { SW_EDIT_QUEST, "saiyan_saga:3", SW_STATUS_SUCCESS },
    2,
    "objectives › 0=6",
    "/dmzquest finish saiyan_saga.3 Turnip_Trainee" },
  { "reset",
    { SW_EDIT_QUEST, "saiyan_saga:3" },
    6,
    "saiyan_saga:3 › status=\n",
    "/dmzquest reset saiyan_saga.3 Turnip_Trainee" },
  { "start",
    { SW_EDIT_QUEST, "a b", SW_STATUS_ACCEPTED },
    4,
    "a b › status=\"ACCEPTED\"",
    "/dmzquest start \"a b\" Turnip_Trainee" },
  { "tag", { SW_EDIT_TAG, "ZenkaiCount", .text = "3" }, 1, "ZenkaiCount=3" },
  { "vanilla-tag", { SW_EDIT_TAG, "foodLevel", .text = "1" }, 1, "foodLevel=1" },
  { "removal", { SW_EDIT_TAG, "trackedQuestId" }, 1, "trackedQuestId=\n" },
};

static const struct Case example_cases[] = {
  { "stat",
    { SW_EDIT_STAT, "STR", 500 },
    2,
    "dragonminez:strength › Base=500.0d",
    "/dmzstats set STR 500 Chard_Hands" },
  { "tp", { SW_EDIT_TP, NULL, 25 }, 1, "TrainingPointsF=25.0f", "/dmzpoints set 25 Chard_Hands" },
  { "alignment",
    { SW_EDIT_ALIGNMENT, NULL, 7 },
    1,
    "Alignment=7\n",
    "/dmzalignment set 7 Chard_Hands" },
  { "skill",
    { SW_EDIT_SKILL, "jump", 5 },
    1,
    "jump › Level=5",
    "/dmzskill set jump 5 Chard_Hands" },
  { "vanilla-tag", { SW_EDIT_TAG, "playerGameType", .text = "1" }, 1, "playerGameType=1" },
};

/* The edit is made with the JSON store on; the .dat has to show it too, and nothing else. */
static void
check_edit (const struct Case *test, const char *folder, const char *uuid, SwStore store)
{
  g_autoptr (SwWorkspace) plain = NULL;
  g_autoptr (SwWorkspace) json = NULL;
  g_autoptr (SwPlayer) before = NULL;
  g_autoptr (SwPlayer) in_file = NULL;
  g_autoptr (SwPlayer) in_json = NULL;
  g_autofree char *changed = NULL;
  g_autofree char *between = NULL;
  g_autoptr (SwAdvice) advice = sw_advice_new ();
  g_autofree char *command = NULL;
  g_auto (GStrv) lines = NULL;

  sw_test_write (folder, "world/dragonminez/sidequests/blank.json",
                 "{id: 'a b', title: T, type: SIDEQUEST}");
  plain = sw_test_open (folder, NULL);
  before = load_player (plain, uuid);
  sw_test_write (folder, "config/dragonminez/general-server.json",
                 "{`storage`: {`storageType`: `JSON`}}");
  json = sw_test_open (folder, NULL);
  g_assert_true (repair_player (json, uuid, test->edit, NULL));
  g_assert_true (sw_server_save (sw_workspace_get_server (json), NULL));

  in_file = load_player (plain, uuid);
  in_json = load_player (json, uuid);
  changed = dup_differences (before, in_file);
  between = dup_differences (in_file, in_json);
  lines = g_strsplit (changed, "\n", -1);
  if (sw_advice_add (advice, sw_workspace_refresh (plain)->story, before, &test->edit))
    command = g_strdup (advice->commands->pdata[advice->commands->len - 1]);
  g_test_message ("%s", changed);
  g_assert_nonnull (strstr (changed, test->difference));
  g_assert_cmpuint (g_strv_length (lines), ==, test->n_differences + 1);
  g_assert_cmpint (in_json->store, ==, store);
  g_assert_cmpstr (between, ==, "");
  g_assert_cmpstr (command, ==, test->command);
}

static void
test_edit (gconstpointer test)
{
  g_autofree char *folder = sw_test_make_played_server ();

  if (folder != NULL)
    check_edit (test, folder, TURNIP, SW_STORE_JSON);
}

static void
test_example_edit (gconstpointer test)
{
  g_autofree char *folder = sw_test_copy_folder (SW_TEST_SOURCE "/data/example-server");
  g_autofree char *uuid = sw_test_player_dup_uuid ("Chard_Hands");

  /* The example has no JSON saves, so the game would fall back on the .dat. */
  check_edit (test, folder, uuid, SW_STORE_NBT);
}

static void
test_old_bytes (void)
{
  g_autofree char *folder = sw_test_make_played_server ();
  g_autofree char *filename = NULL;
  g_autoptr (GBytes) original = NULL;
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (GPtrArray) backups = NULL;
  SwServer *server;

  if (folder == NULL)
    return;

  filename = g_build_filename (folder, TURNIP_FILE, NULL);
  original = sw_disk_read (filename, SW_NBT_MAX_SIZE, NULL);
  workspace = sw_test_open (folder, NULL);
  server = sw_workspace_get_server (workspace);
  g_assert_false (repair_player (workspace, TURNIP,
                                 (SwPlayerEdit){ SW_EDIT_TAG, "foodLevel", .text = "{" }, NULL));
  g_assert_true (repair_player (workspace, TURNIP, (SwPlayerEdit){ SW_EDIT_TP, NULL, 1 }, NULL));
  g_assert_true (repair_player (workspace, TURNIP, (SwPlayerEdit){ SW_EDIT_TP, NULL, 2 }, NULL));
  g_assert_true (sw_server_save (server, NULL));
  backups = sw_snapshot_list (sw_server_get_saved_snapshot (server), "sagawright/backups/", "");
  g_assert_cmpuint (backups->len, ==, 1);
  g_assert_true (g_bytes_equal (((const SwDocument *) backups->pdata[0])->bytes, original));

  /* Once the game has saved the player again, undo must not bring back an older version. */
  sw_test_player_write (&(SwTestPlayer){ "Turnip_Trainee", "human", "warrior", .tp = 99 }, folder,
                        ".dat");
  sw_repair_refresh (server);
  g_assert_null (sw_server_get_undo_label (server));
  g_assert_cmpuint (sw_server_get_unsaved (server)->len, ==, 0);
}

static void
play_on (const char *folder, double tp, int alignment)
{
  sw_test_player_write (
      &(SwTestPlayer){ "Turnip_Trainee", "human", "warrior", { 20 }, tp, alignment }, folder,
      ".dat");
}

static void
assert_saved (const char *folder, double tp, int alignment)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  g_autoptr (SwPlayer) player = load_player (workspace, TURNIP);

  g_assert_cmpfloat (player->tp, ==, tp);
  g_assert_cmpint (player->alignment, ==, alignment);
}

static const struct Words
{
  const char *name;
  SwPlayerEdit edit;
  const char *words;
} words[] = {
  { "stat", { SW_EDIT_STAT, "STR", 500 }, "Strength: * > 500" },
  { "tp", { SW_EDIT_TP, NULL, 25 }, "TP: * > 25" },
  { "alignment", { SW_EDIT_ALIGNMENT, NULL, 7 }, "Alignment: * > 7" },
  { "skill", { SW_EDIT_SKILL, "fly", 1 }, "Fly: Level 0 > Level 1" },
  { "finish", { SW_EDIT_QUEST, "saiyan_saga:3", SW_STATUS_SUCCESS }, "*: Active > Completed" },
  { "reset", { SW_EDIT_QUEST, "saiyan_saga:3" }, "*: Active > Not started" },
  { "tag", { SW_EDIT_TAG, "foodLevel", .text = "1" }, "foodLevel: * > 1" },
};

/* However many tags a repair touches, the review tells one thing of each file. */
static void
test_words (gconstpointer data)
{
  const struct Words *test = data;
  g_autofree char *folder = sw_test_make_played_server ();
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (GPtrArray) paths = NULL;
  const SwSnapshot *saved;
  const SwContent *content;
  guint n_files = 0;

  if (folder == NULL)
    return;

  sw_test_write (folder, "config/dragonminez/general-server.json",
                 "{`storage`: {`storageType`: `JSON`}}");
  workspace = sw_test_open (folder, NULL);
  g_assert_true (repair_player (workspace, TURNIP, test->edit, NULL));
  content = sw_workspace_refresh (workspace);
  saved = sw_server_get_saved_snapshot (sw_workspace_get_server (workspace));
  paths = sw_snapshot_diff (saved, content->snapshot);

  for (guint i = 0; i < paths->len; i++)
    if (!sw_summary_is_copy (content, paths->pdata[i]))
      {
        SwFileChange change = { paths->pdata[i], sw_snapshot_lookup (saved, paths->pdata[i])->bytes,
                                sw_snapshot_lookup (content->snapshot, paths->pdata[i])->bytes };
        g_autoptr (SwSummary) summary = sw_summary_new (content, &change);
        const SwValueChange *value = (const SwValueChange *) summary->values->data;
        g_autofree char *text = NULL;

        g_assert_cmpuint (summary->values->len, ==, 1);
        text = g_strdup_printf ("%s: %s > %s", value->place, value->before, value->after);
        g_test_message ("%s", text);
        g_assert_true (g_pattern_match_simple (test->words, text));
        n_files++;
      }
  g_assert_cmpuint (n_files, ==, test->edit.kind == SW_EDIT_TAG ? 1 : 2);
}

static void
test_restore_keeps_gains (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwWorkspace) workspace = NULL;

  play_on (folder, 100, 10);
  workspace = sw_test_open (folder, NULL);
  g_assert_true (repair_player (workspace, TURNIP, (SwPlayerEdit){ SW_EDIT_TP, NULL, 5000 }, NULL));
  g_assert_true (sw_server_save (sw_workspace_get_server (workspace), NULL));

  /* What they earned on top of the repair cannot be told apart from it. */
  play_on (folder, 5600, 80);
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "restore", folder, "1", NULL), ==, 1);
  assert_saved (folder, 5600, 80);

  play_on (folder, 5000, 80);
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "restore", folder, "1", NULL), ==, 0);
  assert_saved (folder, 100, 80);

  play_on (folder, 5600, 90);
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "restore", folder, "1", "--force", NULL), ==,
                   0);
  assert_saved (folder, 100, 90);
}

static void
test_single_player (void)
{
  g_autofree char *folder = sw_test_make_folder ();
  g_autofree char *filename = g_build_filename (folder, "world", "level.dat", NULL);
  const SwTestPlayer turnip = { "Turnip_Trainee", "human", "warrior", { 20 }, 5 };
  g_autoptr (SwNbt) host = sw_test_player_build (&turnip);
  g_autoptr (SwNbtWriter) writer = sw_nbt_writer_new ("");
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (SwWorkspace) reopened = NULL;
  g_autoptr (SwPlayer) before = NULL;
  g_autoptr (SwPlayer) after = NULL;
  g_autoptr (SwNbt) level = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *differences = NULL;

  sw_nbt_writer_begin (writer, "Data", SW_NBT_COMPOUND);
  sw_nbt_writer_add_copy (writer, "Player", sw_nbt_get_root (host));
  sw_nbt_writer_end (writer);
  level = sw_nbt_writer_finish (writer, SW_COMPRESSION_GZIP, NULL);
  bytes = sw_nbt_pack (level);
  sw_test_player_write (&turnip, folder, ".dat");
  g_assert_true (sw_disk_replace (filename, bytes, NULL));

  workspace = sw_test_open (folder, NULL);
  before = load_player (workspace, TURNIP);
  g_assert_true (repair_player (workspace, TURNIP, (SwPlayerEdit){ SW_EDIT_TP, NULL, 25 }, NULL));

  /* level.dat and the .dat, each with its backup */
  g_assert_cmpuint (sw_server_get_unsaved (sw_workspace_get_server (workspace))->len, ==, 4);
  g_assert_true (sw_server_save (sw_workspace_get_server (workspace), NULL));

  reopened = sw_test_open (folder, NULL);
  after = load_player (reopened, TURNIP);
  differences = dup_differences (before, after);
  g_assert_cmpint (after->store, ==, SW_STORE_LEVEL);
  g_assert_true (g_str_has_suffix (differences, "TrainingPointsF=25.0f\n"));
}

static void
test_lock (void)
{
  g_autofree char *folder = sw_test_make_played_server ();
  g_autoptr (SwWorkspace) workspace = folder != NULL ? sw_test_open (folder, NULL) : NULL;
  g_autoptr (GError) error = NULL;
  SwServer *server;
  pid_t game;
  int release;

  if (folder == NULL)
    return;

  server = sw_workspace_get_server (workspace);
  g_assert_cmpint (sw_world_lock_probe (sw_server_get_layout (server)), ==, SW_LOCK_UNKNOWN);
  sw_test_write (folder, "world/session.lock", "☃");
  g_assert_cmpint (sw_world_lock_probe (sw_server_get_layout (server)), !=, SW_LOCK_HELD);
  g_assert_true (repair_player (workspace, TURNIP, (SwPlayerEdit){ SW_EDIT_TP, NULL, 1 }, NULL));

  game = sw_test_hold_world_lock (folder, &release);
  g_assert_false (repair_player (workspace, TURNIP, (SwPlayerEdit){ SW_EDIT_TP, NULL, 2 }, NULL));
  g_assert_false (sw_server_save (server, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);
  close (release);
  waitpid (game, NULL, 0);

  g_assert_true (sw_server_save (server, NULL));
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  SW_TEST_ADD_CASES ("/repair/edit/", cases, test_edit);
  SW_TEST_ADD_CASES ("/repair/example/", example_cases, test_example_edit);
  SW_TEST_ADD_CASES ("/repair/words/", words, test_words);
  g_test_add_func ("/repair/restore-keeps-gains", test_restore_keeps_gains);
  g_test_add_func ("/repair/old-bytes", test_old_bytes);
  g_test_add_func ("/repair/single-player", test_single_player);
  g_test_add_func ("/repair/lock", test_lock);

  return g_test_run ();
}
