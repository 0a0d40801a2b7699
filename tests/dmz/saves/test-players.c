#include "support/sw-test-player.h"

#include "analysis/players/sw-sheet.h"
#include "dmz/saves/sw-roster.h"
#include "format/sw-nbt-write.h"
#include "platform/sw-disk.h"
#include "support/sw-test.h"

#include <glib/gstdio.h>
#include <string.h>

#define EXAMPLE SW_TEST_SOURCE "/data/example-server"
#define TURNIP "da128392-030d-3a37-a5d5-e1f8ef884f5a"
#define STEVE "5627dd98-e6be-3c21-b8a8-e92344183641"
#define JSON_CONFIG "{`storage`: {`storageType`: `JSON`}}"

static const SwTestPlayer steve = { "Steve", "human", "warrior", { 1, 2, 3, 4, 5, 6 }, 70, 100 };

typedef struct
{
  SwWorkspace *workspace;
  const SwContent *content;
  SwSaves *saves;
  SwRoster *roster;
} Opened;

static Opened
open_server (const char *folder)
{
  Opened self = { sw_test_open (folder, NULL) };

  self.content = sw_workspace_refresh (self.workspace);
  self.saves = sw_saves_new (self.content->story, NULL);
  self.roster = sw_roster_new (self.saves, NULL, NULL);

  return self;
}

static void
close_server (Opened *self)
{
  sw_roster_unref (self->roster);
  sw_saves_unref (self->saves);
  g_object_unref (self->workspace);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Opened, close_server)

static void
copy_from_corpus (const char *name, const char *folder, const char *path)
{
  g_autofree char *from = sw_test_dup_corpus_path (name);
  g_autofree char *to = g_build_filename (folder, path, NULL);
  g_autoptr (GBytes) bytes = sw_disk_read (from, SW_NBT_MAX_SIZE, NULL);

  g_assert_true (sw_disk_replace (to, bytes, NULL));
}

/* Returns: "label=value|detail|" for each line, without the commas that group digits. */
static char *
dup_sheet_text (const Opened *opened, const char *who)
{
  g_autoptr (SwPlayer) player = sw_saves_find (opened->saves, who, NULL);
  g_autoptr (SwSheet) sheet = sw_sheet_new (opened->content->story, opened->saves, player);
  GString *text = g_string_new ("|");

  for (SwSection section = 0; section < SW_N_SECTIONS; section++)
    for (guint i = 0; i < sheet->sections[section]->len; i++)
      {
        const SwSheetLine *line = &g_array_index (sheet->sections[section], SwSheetLine, i);

        g_string_append_printf (text, "%s=%s|%s|", line->label,
                                line->value != NULL ? line->value : "",
                                line->detail != NULL ? line->detail : "");
      }

  g_string_replace (text, ",", "", 0);

  return g_string_free (text, FALSE);
}

static void
assert_sheet (const Opened *opened, const char *who, const char *lines)
{
  g_autofree char *text = dup_sheet_text (opened, who);
  g_auto (GStrv) expected = g_strsplit (lines, ";", -1);

  for (guint i = 0; expected[i] != NULL; i++)
    if (strstr (text, expected[i]) == NULL)
      g_error ("%s lacks “%s”: %s", who, expected[i], text);
}

static void
test_corpus_figures (void)
{
  g_autofree char *folder = sw_test_make_played_server ();

  if (folder != NULL)
    {
      g_auto (Opened) opened = open_server (folder);

      assert_sheet (&opened, "Sprout_Novice",
                    "|Level=1|;|TP=0|The next stat point costs "
                    "16|;health=42|;ki=20|;stamina=20|;Melee damage=1|;Battle power=0|");
      assert_sheet (&opened, "turnip_trainee",
                    "|Level=19|;|TP=1840|The next stat point costs 168|;Strength=48|212.4 "
                    "of;health=66.8|;ki=38|;stamina=55.2|;Melee damage=34.6|;Battle power=768.3|At "
                    "50%;Health now=54.3|;: 4 of 6\nFailed 1 time;Unclaimed: 3600 TP");
      assert_sheet (
          &opened, "A380AFB8-4984-3702-BEF5-059B21A8EED1",
          "|Level=5498|;|TP=18250000|The next stat point costs "
          "27110|;Strength=12400|;health=20420|;ki=3920|;stamina=5740|;Melee "
          "damage=53729.5|;Battle power=3443419.07|At 100%;spend=35|;Difficulty=Hard|;=2500|The "
          "player has switched practice off;Transformed now;Speed 2=;=Leader|");
      g_assert_cmpuint (sw_roster_row_count_quests (&opened.roster->rows[0], SW_STATUS_SUCCESS), ==,
                        39);
    }
}

static void
assert_loaded (const char *folder, const char *who, SwStore store, int strength)
{
  g_auto (Opened) opened = open_server (folder);
  g_autoptr (SwPlayer) player = sw_saves_find (opened.saves, who, NULL);

  g_assert_cmpint (player->store, ==, store);
  g_assert_cmpint (player->stats[SW_STAT_STR], ==, strength);
  g_assert_cmpint (opened.roster->rows[0].store, ==, store);
  g_assert_cmpint (opened.roster->rows[0].stats[SW_STAT_STR], ==, strength);
}

static void
test_precedence (void)
{
  g_autofree char *folder =
      sw_test_make_server ("playerdata_json/" STEVE ".json",
                           "{`format`: `snbt`, `data`: `{data: [], Stats: {STR: 30}}`}", NULL);
  g_autofree char *properties = g_build_filename (folder, "server.properties", NULL);
  g_autofree char *level_name = g_build_filename (folder, "world", "level.dat", NULL);
  g_autoptr (SwNbt) host =
      sw_test_player_build (&(SwTestPlayer){ "Steve", "human", "warrior", { 20 } });
  g_autoptr (SwNbtWriter) writer = sw_nbt_writer_new ("");
  g_autoptr (SwNbt) level = NULL;
  g_autoptr (GBytes) bytes = NULL;

  sw_nbt_writer_begin (writer, "Data", SW_NBT_COMPOUND);
  sw_nbt_writer_add_copy (writer, "Player", sw_nbt_get_root (host));
  sw_nbt_writer_end (writer);
  level = sw_nbt_writer_finish (writer, SW_COMPRESSION_GZIP, NULL);
  bytes = sw_nbt_pack (level);
  g_assert_true (sw_disk_replace (level_name, bytes, NULL));
  sw_test_player_write (&steve, folder, ".dat");
  sw_test_write (folder, "config/dragonminez/general-server.json", "{}");

  sw_test_write (folder, "server.properties", "");
  assert_loaded (folder, "Steve", SW_STORE_NBT, 1);
  g_unlink (properties);
  assert_loaded (folder, STEVE, SW_STORE_LEVEL, 20);
  sw_test_write (folder, "config/dragonminez/general-server.json", JSON_CONFIG);
  assert_loaded (folder, STEVE, SW_STORE_JSON, 30);
  sw_test_write (folder, "world/dragonminez/playerdata_json/" STEVE ".json",
                 "{`Stats`: {`STR`: 400}, `Resources`: {`TrainingPointsF`: 5}, `x`: [1, 2.5]}");
  assert_loaded (folder, STEVE, SW_STORE_JSON, 400);
  sw_test_write (folder, "world/dragonminez/playerdata_json/" STEVE ".json",
                 "{`data`: `{Stats: `}");
  assert_loaded (folder, STEVE, SW_STORE_LEVEL, 20);
}

static void
test_json_twin (void)
{
  g_autofree char *folder = sw_test_make_played_server ();

  if (folder != NULL)
    {
      g_auto (Opened) plain = open_server (folder);
      g_auto (Opened) json =
          (sw_test_write (folder, "config/dragonminez/general-server.json", JSON_CONFIG),
           open_server (folder));
      g_autoptr (SwPlayer) one = sw_saves_load (plain.saves, TURNIP);
      g_autoptr (SwPlayer) other = sw_saves_load (json.saves, TURNIP);
      g_autoptr (GArray) differences = sw_tags_compare (one, other);

      g_assert_cmpint (one->store, ==, SW_STORE_NBT);
      g_assert_cmpint (other->store, ==, SW_STORE_JSON);
      g_assert_cmpuint (differences->len, ==, 0);
    }
}

static void
test_foreign_and_damaged (void)
{
  g_autofree char *folder = sw_test_make_played_server ();

  if (folder != NULL)
    {
      copy_from_corpus ("nbt/bedrock-level.dat", folder,
                        "world/playerdata/00000000-0000-4000-8000-000000000001.dat");
      copy_from_corpus ("nbt/complex_player.dat", folder,
                        "world/playerdata/00000000-0000-4000-8000-000000000002.dat");
      copy_from_corpus ("nbt/player-nan-value.dat", folder,
                        "world/playerdata/00000000-0000-4000-8000-000000000003.dat");
      sw_test_write (folder, "world/playerdata/00000000-0000-4000-8000-000000000004.dat", "");
      sw_test_write (folder, "world/playerdata/" TURNIP "-1234.dat", "half-written");
    }

  for (guint pass = 0; folder != NULL && pass < 2; pass++)
    {
      g_auto (Opened) opened = open_server (folder);
      const SwRosterRow *rows = opened.roster->rows;

      g_assert_cmpuint (opened.roster->n_rows, ==, 7);
      g_assert_nonnull (strstr (rows[3].damage, "Bedrock"));
      g_assert_true (rows[4].damage == NULL && rows[4].race == NULL);
      g_assert_nonnull (strstr (rows[6].damage, "000000000004.dat"));
      assert_sheet (&opened, rows[4].uuid, "Overworld;Max");
      assert_sheet (&opened, rows[5].uuid, "not a number");
    }
}

static void
test_flags (void)
{
  g_autofree char *folder = sw_test_make_server ("/config/dragonminez/general-server.json",
                                                 "{`gameplay`: {`maxValue`: 1000}}", NULL);
  g_autofree char *filename = g_build_filename (folder, "steve.dat", NULL);
  g_autoptr (SwNbt) built = sw_test_player_build (&(SwTestPlayer){
      "Steve", "human", "warrior", { 9000 }, .quests = "{questId:gone,status:ACCEPTED}" });
  SwNbtTag stats = sw_nbt_tag_get_member (sw_player_find_data (sw_nbt_get_root (built)), "Stats");
  g_autoptr (SwNbt) edited =
      sw_nbt_put (built, stats, "STR", sw_nbt_tag_get_member (stats, "ENE"), NULL);
  g_autoptr (GBytes) bytes = sw_nbt_pack (edited);
  g_auto (Opened) opened = open_server (folder);

  g_assert_true (sw_disk_replace (filename, bytes, NULL));
  assert_sheet (&opened, filename,
                "Strength=9000|;but 0 among its stats;cap of;progress on “gone”");
}

static guint
count_read (const char *folder, guint n_rows)
{
  g_auto (Opened) opened = open_server (folder);

  g_assert_cmpuint (opened.roster->n_rows, ==, n_rows);

  return opened.roster->n_read;
}

static void
damage_cache (const char *path, gpointer root)
{
  sw_test_write (root, path, "This is not a database, though it is long enough to have a header.");
}

static void
test_index (void)
{
  g_autofree char *folder = sw_test_copy_folder (EXAMPLE);
  g_autofree char *filename = g_build_filename (folder, "world/playerdata/" STEVE ".dat", NULL);

  g_assert_cmpuint (count_read (folder, 12), ==, 12);
  g_assert_cmpuint (count_read (folder, 12), ==, 0);
  sw_test_player_write (&steve, folder, ".dat");
  sw_test_player_write (&(SwTestPlayer){ "Snap_Pea" }, folder, ".dat");
  g_assert_cmpuint (count_read (folder, 13), ==, 2);
  g_unlink (filename);
  g_assert_cmpuint (count_read (folder, 12), ==, 0);
  sw_disk_walk (g_get_user_cache_dir (), "sagawright/players/", damage_cache,
                (gpointer) g_get_user_cache_dir ());
  g_assert_cmpuint (count_read (folder, 12), ==, 12);
  g_assert_cmpuint (count_read (folder, 12), ==, 0);
}

static void
assert_passing (const Opened *opened, SwRosterFilter filter, const char *expected)
{
  g_autoptr (GArray) rows = sw_roster_filter (opened->roster, opened->content->settings, &filter);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < rows->len; i++)
    g_string_append_printf (names, "%s ",
                            opened->roster->rows[g_array_index (rows, guint, i)].name);
  g_assert_cmpstr (g_strchomp (names->str), ==, expected);
}

static void
test_queries (void)
{
  g_auto (Opened) opened = open_server (EXAMPLE);
  g_autoptr (GArray) all =
      sw_roster_filter (opened.roster, opened.content->settings, &(SwRosterFilter){ 0 });
  g_autofree SwFunnelStep *steps = sw_roster_dup_funnel (
      opened.roster, all, sw_story_find_saga (opened.content->story, "radish_saga"));

  assert_passing (&opened, (SwRosterFilter){ .text = "LEEK" }, "Leek_Lost");
  assert_passing (&opened, (SwRosterFilter){ .race = "namekian", .class = "warrior" },
                  "Chard_Hands");
  assert_passing (&opened, (SwRosterFilter){ .item = "diamond" },
                  "Leek_Lost Queen_Daikon Wicked_Wasabi");
  assert_passing (&opened, (SwRosterFilter){ .item = "minecraft:iron" }, "");
  assert_passing (&opened, (SwRosterFilter){ .min_level = 60, .min_tp = 100 }, "Queen_Daikon");
  assert_passing (&opened,
                  (SwRosterFilter){ .quest = "radish_saga:5", .statuses = 1 << SW_STATUS_FAILED },
                  "Kohlrabi");
  g_assert_cmpmem (&steps[4], sizeof *steps, (&(SwFunnelStep){ 6, 1, 1, 0, 2 }), sizeof *steps);
  g_assert_cmpuint (steps[5].stopped, ==, 1);
}

static void
test_csv (void)
{
  g_autofree char *folder = sw_test_make_server (
      "/usernamecache.json", "{`" STEVE "`: `=1+\\`2\\`,x`}", "/server.properties", "", NULL);
  g_autofree char *output = NULL;

  sw_test_player_write (&steve, folder, ".dat");
  g_assert_cmpint (
      sw_test_run_cli (NULL, &output, NULL, "players", folder, "--format", "csv", NULL), ==, 0);
  g_assert_nonnull (strstr (output, "\n" STEVE ",\"'=1+\"\"2\"\",x\",human,warrior,1,70,nbt,,"));
}

static void
test_commands (void)
{
  g_autofree char *folder = sw_test_make_played_server ();
  g_autofree char *nbt = folder != NULL ? sw_test_dup_corpus_path ("nbt") : NULL;
  static const struct
  {
    const char *command;
    const char *argument;
    const char *pointer;
    const char *expected;
  } cases[] = {
    { "players", NULL, "/players/2/level", "19" },
    { "players", NULL, "/players/0/tp", "18250000" },
    { "players", NULL, "/players/1/store", "nbt" },
    { "player", "Turnip_Trainee", "/stats/VIT", "26" },
    { "player", "Turnip_Trainee", "/quests/2/status", "ACCEPTED" },
    { "why", "Turnip_Trainee", "/commands/0", "/dmzquest finish saiyan_saga.3 Turnip_Trainee" },
    { "nbt", "player-nan-value.dat", "/Pos/1", "NaN" },
    { "nbt", "arrays.nbt", "/la/0", "-2" },
    { "nbt", "bigtest.nbt", "/floatTest", "0.49823147" },
    { "nbt", "player.snbt", "/DataVersion", "3218" },
  };

  for (guint i = 0; folder != NULL && i < G_N_ELEMENTS (cases); i++)
    {
      gboolean is_nbt = g_str_equal (cases[i].command, "nbt");
      g_autofree char *path =
          is_nbt ? g_build_filename (nbt, cases[i].argument, NULL) : g_strdup (folder);
      g_autofree char *output = NULL;
      g_autoptr (SwJson) json = NULL;

      g_assert_cmpint (sw_test_run_cli (NULL, &output, NULL, cases[i].command, "--format=json",
                                        path, is_nbt ? NULL : cases[i].argument, NULL),
                       ==, 0);
      json = sw_json_parse_text (output, NULL);
      g_assert_true (sw_json_is_strict (json));
      g_assert_cmpstr (sw_json_lookup (json, cases[i].pointer)->text, ==, cases[i].expected);
    }

  if (folder == NULL)
    return;

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "player", folder, "Nobody", NULL), ==, 2);
  g_assert_cmpint (sw_test_run_cli ("load Nobody\n", NULL, NULL, "play", folder, "-", NULL), ==, 1);
  g_assert_cmpint (
      sw_test_run_cli (
          "load Turnip_Trainee\nexpect level == 19\nexpect xp STR == 212.4\nexpect skill jump == "
          "2\n"
          "claim saiyan_saga:2\nexpect tp > 1840\nexpect progress saiyan_saga:3 0 == 4\n"
          "kill #dragonminez:saibamen 2\nexpect status saiyan_saga:3 == SUCCESS\n",
          NULL, NULL, "play", folder, "-", NULL),
      ==, 0);
}

static void
test_example_is_generated (void)
{
  g_autofree char *folder = sw_test_make_server ("/server.properties", "", NULL);
  g_auto (Opened) made = (sw_test_write_example_players (folder), open_server (folder));
  g_auto (Opened) kept = open_server (EXAMPLE);

  g_assert_cmpuint (kept.roster->n_rows, ==, 12);
  for (guint i = 0; i < kept.roster->n_rows; i++)
    {
      g_autoptr (SwPlayer) one = sw_saves_load (made.saves, kept.roster->rows[i].uuid);
      g_autoptr (SwPlayer) other = sw_saves_load (kept.saves, kept.roster->rows[i].uuid);
      g_autoptr (SwSheet) sheet = sw_sheet_new (kept.content->story, kept.saves, other);

      g_assert_true (g_bytes_equal (sw_nbt_get_bytes (one->file), sw_nbt_get_bytes (other->file)));
      g_assert_cmpint (one->ticks_played, ==, other->ticks_played);
      g_assert_cmpuint (sheet->sections[SW_SECTION_FLAGS]->len, ==, 0);
    }
}

/* Whatever still parses after random damage has to show without a crash. */
static void
test_random_damage (void)
{
  g_autofree char *folder = sw_test_make_played_server ();
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  guint n_shown = 0;

  if (folder != NULL)
    {
      g_auto (Opened) opened = open_server (folder);
      g_autoptr (SwPlayer) sound = sw_saves_find (opened.saves, "Rutabaga_Rex", NULL);
      gsize size;
      const guint8 *original = g_bytes_get_data (sw_nbt_get_bytes (sound->file), &size);

      for (guint i = 0; i < 400; i++)
        {
          guint8 *data = g_memdup2 (original, size);
          g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
          g_autoptr (SwPlayer) player = NULL;
          SwNbt *nbt;

          for (guint j = 0; j < 3; j++)
            data[g_rand_int_range (random, 0, (int) size)] = g_rand_int_range (random, 0, 128);
          nbt = sw_nbt_new (bytes, SW_COMPRESSION_NONE, NULL);
          if (nbt == NULL)
            continue;

          player = sw_player_new (TURNIP, nbt, NULL, SW_STORE_NBT);
          sw_sheet_free (sw_sheet_new (opened.content->story, opened.saves, player));
          g_array_unref (sw_tags_compare (sound, player));
          n_shown++;
        }

      g_assert_cmpuint (n_shown, >, 50);
    }
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/players/corpus-figures", test_corpus_figures);
  g_test_add_func ("/players/precedence", test_precedence);
  g_test_add_func ("/players/json-twin", test_json_twin);
  g_test_add_func ("/players/foreign-and-damaged", test_foreign_and_damaged);
  g_test_add_func ("/players/flags", test_flags);
  g_test_add_func ("/players/index", test_index);
  g_test_add_func ("/players/queries", test_queries);
  g_test_add_func ("/players/csv", test_csv);
  g_test_add_func ("/players/commands", test_commands);
  g_test_add_func ("/players/example-is-generated", test_example_is_generated);
  g_test_add_func ("/players/random-damage", test_random_damage);

  return g_test_run ();
}
