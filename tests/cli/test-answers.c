/* Servers that are not laid out as a fresh one is, from their files to what the commands say. */

#include "support/sw-test-archive.h"
#include "support/sw-test-play.h"
#include "support/sw-test-player.h"
#include "support/sw-test-story.h"
#include "workspace/sw-verifier.h"

#include <glib/gstdio.h>
#include <string.h>

#define CONFIG "/config/dragonminez/"
#define ONLINE "11111111-2222-4333-8444-555555555555"

/* @pattern: for standard error and then standard output */
static void
assert_says (int status,
             const char *pattern,
             const char *command,
             const char *folder,
             const char *argument)
{
  g_autofree char *output = NULL;
  g_autofree char *messages = NULL;
  int actual = sw_test_run_cli (NULL, &output, &messages, command, folder, argument, NULL);
  g_autofree char *all = g_strconcat (messages, output, NULL);

  if (!g_pattern_match_simple (pattern, all))
    g_assert_cmpstr (all, ==, pattern);
  g_assert_cmpint (actual, ==, status);
}

static void
assert_clean (const char *folder)
{
  assert_says (0, "*Errors: 0, warnings: 0*", "check", folder, NULL);
}

static char *
dup_save_filename (const char *folder, const char *uuid)
{
  return g_strdup_printf ("%s/world/playerdata/%s.dat", folder, uuid);
}

static void
test_transformed_without_form_files (void)
{
  g_autofree char *whole = sw_test_make_played_server ();
  g_autofree char *forms =
      whole != NULL ? g_strconcat (whole, CONFIG "races/saiyan/forms", NULL) : NULL;
  g_autofree char *away = whole != NULL ? g_strconcat (whole, "/away", NULL) : NULL;
  g_autofree char *with = NULL;
  g_autofree char *without = NULL;

  if (whole == NULL)
    return;

  sw_test_run_cli (NULL, &with, NULL, "player", whole, "Rutabaga_Rex", NULL);
  g_assert_no_errno (g_rename (forms, away));
  sw_test_run_cli (NULL, &without, NULL, "player", whole, "Rutabaga_Rex", NULL);
  g_assert_nonnull (strstr (with, "Transformed now"));
  g_assert_cmpstr (without, ==, with);
}

static void
test_namesakes (void)
{
  g_autofree char *offline = sw_test_player_dup_uuid ("Ann");
  g_autofree char *older = g_strdup_printf ("{`%s`: `Ann`, `" ONLINE "`: `Ann`}", offline);
  g_autofree char *folder =
      sw_test_make_server ("/usercache.json", "[{`name`: `Ann`, `uuid`: `" ONLINE "`}]",
                           "/usernamecache.json", older, NULL);
  g_autofree char *from = dup_save_filename (folder, offline);
  g_autofree char *to = dup_save_filename (folder, ONLINE);
  g_autofree char *told = g_strdup_printf ("Ann: *Majin*Another save, %s,*shown here*", offline);
  g_autofree char *newer = g_strdup_printf ("[{`name`: `Ann`, `uuid`: `%s`}]", offline);

  sw_test_player_write (&(SwTestPlayer){ "Ann", "majin", "tank" }, folder, ".dat");
  g_assert_no_errno (g_rename (from, to));
  sw_test_player_write (&(SwTestPlayer){ "Ann", "human", "tank" }, folder, ".dat");

  assert_says (0, told, "player", folder, "ann");
  assert_says (0, "Another save*", "why", folder, "Ann");
  assert_says (0, "Ann: *Human*" ONLINE "*by that one*", "player", folder, offline);
  sw_test_write (folder, "usercache.json", newer);
  assert_says (0, "Ann: *Human*" ONLINE "*shown here*", "player", folder, "Ann");
}

static void
test_sound_older_save (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autofree char *uuid = sw_test_player_dup_uuid ("Ann");
  g_autofree char *path = g_strdup_printf ("world/playerdata/%s.dat", uuid);
  g_autofree char *old_path = g_strconcat (path, "_old", NULL);
  g_autofree char *output = NULL;

  sw_test_write (folder, path, "junk");
  sw_test_player_write (&(SwTestPlayer){ "Ann", "human", "tank" }, folder, ".dat_old");
  assert_says (0, "*cannot be read*.dat_old”, is sound*", "players", folder, NULL);
  assert_says (2, "*cannot be read*.dat_old”, is sound*", "player", folder, "Ann");

  sw_test_write (folder, old_path, "junk");
  sw_test_run_cli (NULL, &output, NULL, "players", folder, NULL);
  g_assert_null (strstr (output, "dat_old"));
}

static void
test_dragon_ball_packs (void)
{
  g_autofree char *folder = sw_test_make_server (
      CONFIG "general-server.json", "{configVersion: '2.1.3'}",
      "/dragonballs/sun/definitions/radar.json",
      "{id: sun, item_registry_name: sun_radar, chip_item: 'dragonminez:sun_chip', "
      "ball_set: earth, tooltip_key: sun, ranges: [100], dimensions: ['minecraft:overworld']}",
      NULL);
  g_autofree char *zip_name = g_build_filename (folder, "dragonballs", "star.zip", NULL);
  SwTestArchive *archive = sw_test_archive_new (".zip");
  g_autofree char *zip = NULL;
  g_autofree char *backup = NULL;

  sw_test_archive_add (archive, "star/definitions/ballset.json",
                       "{id: star, blocks: {`1`: star_one}}");
  sw_test_archive_add (archive, "star/definitions/dragon.json",
                       "{id: astra, entity_registry_name: astra, ball_set: star}");
  zip = sw_test_archive_finish (archive);
  g_assert_no_errno (g_rename (zip, zip_name));
  sw_test_write_quest (
      folder, "q",
      OBJECTIVES (ITEM ("dragonminez:sun_radar", 1) "," ITEM ("dragonminez:sun_chip", 1) "," ITEM (
          "dragonminez:star_one", 1) ", {type: DRAGON_SUMMON, dragon: astra}"));
  assert_clean (folder);
  assert_says (0, "*Completable: 1.*", "prove", folder, NULL);

  archive = sw_test_archive_new (".zip");
  sw_test_archive_add_folder (archive, "", folder);
  backup = sw_test_archive_finish (archive);
  assert_clean (backup);

  sw_test_write_quest (folder, "q", OBJECTIVES (ITEM ("dragonminez:moon_radar", 1)));
  assert_says (1, "*[missing-id]*", "check", folder, NULL);
}

static void
test_page_type_among_tags (void)
{
  g_autofree char *folder = sw_test_make_server ("/plugins/Typewriter/extensions/keep", "", NULL);
  g_autofree char *jar_name =
      g_build_filename (folder, "plugins/Typewriter/extensions/Bells.jar", NULL);
  SwTestArchive *archive = sw_test_archive_new (".zip");
  g_autofree char *jar = NULL;

  sw_test_archive_add (archive, "extension.json",
                       "{`extension`: {`name`: `Bells`}, `entries`: [{`id`: `bell`, `name`: "
                       "`bell`, `tags`: [`static`, `manifest`], "
                       "`dataBlueprint`: {`kind`: `object`, `fields`: {`id`: {`kind`: `primitive`, "
                       "`type`: `string`}, `name`: {`kind`: `primitive`, `type`: `string`}}}}]}");
  jar = sw_test_archive_finish (archive);
  g_assert_no_errno (g_rename (jar, jar_name));

#define PAGE(type)                                                                                 \
  "{`id`: `p`, `name`: `p`, `type`: `" type                                                        \
  "`, `entries`: [{`id`: `b`, `name`: `b`, `type`: `bell`}]}"
  sw_test_write (folder, "plugins/Typewriter/pages/p.json", PAGE ("manifest"));
  assert_clean (folder);
  sw_test_write (folder, "plugins/Typewriter/pages/p.json", PAGE ("sequence"));
  assert_says (0, "*[wrong-page-type]*", "check", folder, NULL);
}

static void
test_classes_of_an_add_on (void)
{
  g_autofree char *folder = sw_test_make_server (
      CONFIG "classes/monk.json", "{baseStats: {STR: 1}}", CONFIG "races/saiyan/stats.json",
      "{configVersion: '2.2.0', classes: {race: {baseStats: {STR: 2}}}}", NULL);
  g_autofree char *json = NULL;

  sw_test_player_write (&(SwTestPlayer){ "Ann", "saiyan", "monk", { 90, 9, 9, 9, 9, 9 } }, folder,
                        ".dat");
  sw_test_write_quest (
      folder, "q",
      REQUIREMENTS ("{type: CLASS, class: monk}") "," OBJECTIVES (ITEM ("minecraft:apple", 1)));
  assert_clean (folder);
  assert_says (0, "*Completable: 1.*", "prove", folder, NULL);
  assert_says (0, "Ann: Saiyan Monk\n*add-on*Level  *Unknown*Maximum health  *Unknown*", "player",
               folder, "Ann");
  sw_test_run_cli (NULL, &json, NULL, "players", folder, "--format", "json", NULL);
  g_assert_true (g_regex_match_simple ("\"level\" *: null", json, 0, 0));
  sw_test_play_folder (folder, "2.2",
                       "new saiyan monk\n!expect power health > 0 -> *add-on*\n!new saiyan race\n");

  sw_test_write_quest (
      folder, "q",
      REQUIREMENTS ("{type: CLASS, class: race}") "," OBJECTIVES (ITEM ("minecraft:apple", 1)));
  assert_says (1, "*Impossible: 1.*", "prove", folder, NULL);
}

#define ONLY(race)                                                                                 \
  REQUIREMENTS ("{type: RACE, race: " race "}") "," OBJECTIVES (ITEM ("minecraft:apple", 1))

/* Neither quest has a mistake of its own: the second wants a Saiyan who has been a Namekian. */
static char *
make_impossible_server (void)
{
  char *folder = sw_test_make_server (NULL, NULL);

  sw_test_write_quest (folder, "first", ONLY ("namekian"));
  sw_test_write_quest (folder, "second", PREREQUISITES (AFTER ("first")) "," ONLY ("saiyan"));
  sw_test_write_quest (
      folder, "third",
      PREREQUISITES (AFTER ("second")) "," OBJECTIVES (ITEM ("minecraft:apple", 1)));

  return folder;
}

static void
test_impossible_is_a_problem (void)
{
  g_autofree char *folder = make_impossible_server ();

  assert_says (1, "*Errors: 1,*second.json:*[impossible-quest]\n", "check", folder, NULL);

  sw_test_write_quest (
      folder, "second",
      "time_limit_seconds: 5," OBJECTIVES ("{type: SURVIVE_WAVES, entity: 'minecraft:zombie', "
                                           "waves: 3, health: 9, wave_delay_seconds: 60}"));
  assert_says (1, "*Errors: 1,*second.json:*time limit*", "check", folder, NULL);

  /* What a check has said already is not said twice. */
  sw_test_write_quest (folder, "second", OBJECTIVES (TALK_TO ("Bulma")) ", turn_in: Goku");
  assert_says (1, "*Errors: 1,*[npc-letter-case]\n", "check", folder, NULL);
}

static const SwProblem *
wait_for_finding (SwWorkspace *workspace)
{
  sw_verifier_get (workspace);
  sw_jobs_wait ();

  return sw_test_find_problem (sw_workspace_get_content (workspace), "impossible-quest");
}

static void
edit_first (SwWorkspace *workspace, const char *pointer, const char *text)
{
  SwServer *server = sw_workspace_get_server (workspace);
  const SwQuest *first = sw_story_find_quest (sw_workspace_refresh (workspace)->story, "first");
  g_autoptr (SwChange) change = sw_server_begin (server, "Edit");

  g_assert_true (sw_change_set_string (change, first->document->path, pointer, text, NULL));
  sw_server_commit (server, change);
}

static void
test_findings_follow_edits (void)
{
  g_autofree char *folder = make_impossible_server ();
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  const SwProblem *problem = wait_for_finding (workspace);

  g_assert_cmpstr (problem->subject, ==, "second");
  g_assert_cmpstr (problem->pointer, ==, "/prerequisites/conditions/0");

  edit_first (workspace, "/description", "Another");
  g_assert_nonnull (sw_test_find_problem (sw_workspace_refresh (workspace), "impossible-quest"));
  edit_first (workspace, "/requirements/conditions/0/race", "saiyan");
  g_assert_null (wait_for_finding (workspace));
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/answers/transformed-without-form-files", test_transformed_without_form_files);
  g_test_add_func ("/answers/namesakes", test_namesakes);
  g_test_add_func ("/answers/sound-older-save", test_sound_older_save);
  g_test_add_func ("/answers/dragon-ball-packs", test_dragon_ball_packs);
  g_test_add_func ("/answers/page-type-among-tags", test_page_type_among_tags);
  g_test_add_func ("/answers/classes-of-an-add-on", test_classes_of_an_add_on);
  g_test_add_func ("/answers/impossible-is-a-problem", test_impossible_is_a_problem);
  g_test_add_func ("/answers/findings-follow-edits", test_findings_follow_edits);

  return g_test_run ();
}
