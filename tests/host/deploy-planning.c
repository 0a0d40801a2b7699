/* What a deploy would send, take back and hold. */

#include "host/sw-test-site.h"

#include "dmz/saves/sw-repair.h"
#include "platform/sw-disk.h"
#include "support/sw-test-player.h"
#include "workspace/sw-game-report.h"

#include <glib/gstdio.h>

/* The connection may be lost before the log is marked anew. */
static void
test_stale_log_mark (void)
{
  g_auto (Site) site = make_site ();
  g_autoptr (SwDeploy) five = plan_five (&site);
  SwHost *host = sw_test_panel_connect (&site.panel);
  SwLogMark mark;

  g_assert_true (sw_game_report_mark (&mark, five->pull->layout, host, NULL));
  sw_test_panel_disconnect (&site.panel, host);
  g_assert_true (sw_game_report_recall_mark (&mark, five->pull->layout));

  g_assert_true (send_plan (&site, five, NULL));
  g_assert_false (sw_game_report_recall_mark (&mark, five->pull->layout));
}

static void
test_way_back (void)
{
  g_auto (Site) site = make_site ();
  g_autofree char *settings = g_build_filename (site.remote, GENERAL, NULL);
  g_autoptr (SwDeploy) five = NULL;
  g_autoptr (SwDeploy) blocked = NULL;
  g_autoptr (GError) error = NULL;

  g_chmod (settings, 0600);
  five = plan_five (&site);
  g_assert_true (send_plan (&site, five, NULL));
  g_assert_cmpint (sw_disk_get_audience (settings), ==, SW_AUDIENCE_OWNER);

  sw_test_write (site.remote, SECOND, QUEST ("2", "Theirs", "1"));
  blocked = plan (&site, SW_SWAP_BACK, NULL);
  g_assert_cmpuint (blocked->conflicts->len, ==, 1);

  sw_test_write (site.remote, SECOND, QUEST ("2", "Mine", "9"));
  deploy_now (&site, SW_SWAP_BACK);
  g_assert_false (assert_all_or_none (&site, five, SECOND));
  g_assert_true (has_text (site.remote, SECOND, "Two") && has_text (site.remote, SECOND, "9"));

  g_assert_null (plan (&site, SW_SWAP_BACK, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  deploy_now (&site, SW_SWAP_FORWARD);
  g_assert_true (assert_all_or_none (&site, five, SECOND));
}

static void
test_fresh_players (void)
{
  g_auto (Site) site = make_site ();
  g_autoptr (SwDeploy) deploy = NULL;

  pull (&site);
  delete_file (site.copy, THIRD);
  sw_test_player_write (
      &(SwTestPlayer){ "Newcomer", "human",
                       .quests = "{questId:'s:3',status:ACCEPTED,objectives:{'0':1}}" },
      site.remote, ".dat");
  deploy = plan (&site, SW_SWAP_FORWARD, NULL);
  g_assert_cmpuint (sw_impact_count_players (deploy->review->impact->harms), ==, 1);
}

static void
write_player (const Site *site, double tp, int alignment)
{
  sw_test_player_write (&(SwTestPlayer){ "Ana", "human", .tp = tp, .alignment = alignment },
                        site->remote, ".dat");
}

static void
repair_tp (const Site *site, const char *uuid, double tp)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (site->copy, "2.1");
  SwServer *server = sw_workspace_get_server (workspace);
  const SwStory *story = sw_workspace_get_content (workspace)->story;
  g_autoptr (SwSaves) saves = sw_saves_new (story, NULL);
  g_autoptr (SwPlayer) player = sw_saves_load (saves, uuid);
  g_autoptr (SwChange) change = sw_repair_player (
      server, saves, story, player, &(SwPlayerEdit){ SW_EDIT_TP, .number = tp }, NULL);

  sw_server_commit (server, change);
  g_assert_true (sw_server_save (server, NULL));
}

static void
assert_player (const char *folder, const char *uuid, double tp, int alignment)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");
  g_autoptr (SwSaves) saves = sw_saves_new (sw_workspace_get_content (workspace)->story, NULL);
  g_autoptr (SwPlayer) player = sw_saves_load (saves, uuid);

  g_assert_cmpfloat (player->tp, ==, tp);
  g_assert_cmpint (player->alignment, ==, alignment);
}

static void
assert_held (Site *site, SwHoldReason reason)
{
  g_autoptr (SwDeploy) deploy = plan (site, SW_SWAP_FORWARD, NULL);

  g_assert_cmpuint (deploy->changes->len, ==, 0);
  g_assert_cmpuint (sw_deploy_count_holds (deploy, reason), ==, 1);
}

static void
test_repairs (void)
{
  g_auto (Site) site = make_site ();
  g_autofree char *uuid = sw_test_player_dup_uuid ("Ana");
  g_autofree char *listed = g_strdup_printf ("Ana (%s)", uuid);
  g_autoptr (SwTestGame) game = NULL;
  g_autoptr (SwDeploy) deploy = NULL;
  g_autoptr (SwPull) result = NULL;

  write_player (&site, 10, 50);
  pull (&site);
  repair_tp (&site, uuid, 500);
  write_player (&site, 10, 60);
  assert_held (&site, SW_HOLD_UNCONFIRMED);

  game = sw_test_start_game (site.remote);
  deploy = plan (&site, SW_SWAP_FORWARD, NULL);
  game->online = listed;
  g_assert_false (send_plan (&site, deploy, NULL));
  assert_held (&site, SW_HOLD_ONLINE);

  game->online = NULL;
  write_player (&site, 10, 70);
  deploy_now (&site, SW_SWAP_FORWARD);
  assert_player (site.remote, uuid, 500, 70);
  g_assert_false (exists (site.remote, "sagawright/backups"));

  /* What they have earned since outweighs a repair of the same number. */
  repair_tp (&site, uuid, 600);
  write_player (&site, 9000, 70);
  result = try_pull (&site, NULL);
  g_assert_true (has_notice (result, "is dropped"));
  assert_player (site.copy, uuid, 9000, 70);
}

static void
test_pages (void)
{
  g_auto (Site) site = make_site ();
  SwTestGame *game = sw_test_start_game (site.remote);

  sw_test_write (site.remote, PAGE, "{`name`: `zoo`, `type`: `manifest`, `entries`: []}");
  pull (&site);
  sw_test_write (site.copy, PAGE, "{`name`: `park`, `type`: `manifest`, `entries`: []}");
  assert_held (&site, SW_HOLD_RUNNING);

  sw_test_game_stop (game);
  sw_test_write (site.remote, "server.properties", "level-name=world\n");
  deploy_now (&site, SW_SWAP_FORWARD);
  g_assert_true (has_text (site.remote, PAGE, "park"));

  sw_test_write (site.copy, PAGE,
                 "{`name`: `park`, `type`: `manifest`, `entries`: [{`id`: `a`, `name`: `pig`, "
                 "`type`: `animal_xp_action`}]}");
  assert_held (&site, SW_HOLD_GUESSED);
}

void
add_planning_tests (void)
{
  g_test_add_func ("/deploy/stale-log-mark", test_stale_log_mark);
  g_test_add_func ("/deploy/way-back", test_way_back);
  g_test_add_func ("/deploy/fresh-players", test_fresh_players);
  g_test_add_func ("/deploy/repairs", test_repairs);
  g_test_add_func ("/deploy/pages", test_pages);
}
