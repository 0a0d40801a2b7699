/* Pulling and deploying, against a server with Pterodactyl's habits that can be made to misbehave.
 */

#include "dmz/saves/sw-repair.h"
#include "host/sw-trust.h"
#include "platform/sw-disk.h"
#include "support/sw-test-host.h"
#include "support/sw-test-player.h"
#include "support/sw-test-story.h"
#include "workspace/sw-deploy.h"
#include "workspace/sw-game-report.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define STORY "world/dragonminez/"
#define FIRST STORY "quests/s/1.json"
#define SECOND STORY "quests/s/2.json"
#define THIRD STORY "quests/s/3.json"
#define GENERAL "config/dragonminez/general-server.json"
#define NEW_RACE "config/dragonminez/races/elf/character.json"
#define PAGE "plugins/Typewriter/pages/zoo.json"
#define QUEST(id, title, count)                                                                    \
  "{`id`: " id ",\n`title`: `" title "`,\n`type`: `SAGA`,\n"                                       \
  "`objectives`: [{`type`: `ITEM`, `item`: `minecraft:apple`, `count`: " count "}]}"

typedef struct
{
  SwTestPanel panel;
  char *remote;
  char *copy;
} Site;

static void
clear_site (Site *site)
{
  g_free (site->remote);
  g_free (site->copy);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Site, clear_site)

static SwPull *
try_pull (Site *site, GError **error)
{
  SwHost *host = sw_test_panel_connect (&site->panel);
  SwPull *pull = sw_pull_claim_folder (host->login, site->copy, error)
                     ? sw_pull (host, site->copy, &(SwPullOptions){ SW_USE_ASSET }, error)
                     : NULL;

  sw_test_panel_disconnect (&site->panel, host);

  return pull;
}

static void
pull (Site *site)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwPull) result = try_pull (site, &error);

  g_assert_no_error (error);
}

static Site
make_site (void)
{
  char *remote = sw_test_make_server (
      "sagas/s.json", SW_TEST_MANIFEST, "quests/s/1.json", QUEST ("1", "One", "1"),
      "quests/s/2.json", QUEST ("2", "Two", "1"), "quests/s/3.json", QUEST ("3", "Three", "1"),
      "/" GENERAL, "{`gameplay`: {}}", NULL);

  return (Site){ { remote }, remote, sw_test_make_folder () };
}

static GBytes *
dup_file (const char *folder, const char *path)
{
  g_autofree char *filename = g_build_filename (folder, path, NULL);

  return sw_disk_read (filename, G_MAXINT, NULL);
}

static gboolean
has_text (const char *folder, const char *path, const char *part)
{
  g_autoptr (GBytes) bytes = dup_file (folder, path);

  return bytes != NULL && g_strstr_len (g_bytes_get_data (bytes, NULL),
                                        (gssize) g_bytes_get_size (bytes), part) != NULL;
}

static gboolean
exists (const char *folder, const char *path)
{
  g_autofree char *filename = g_build_filename (folder, path, NULL);

  return g_file_test (filename, G_FILE_TEST_EXISTS);
}

static void
delete_file (const char *folder, const char *path)
{
  g_autofree char *filename = g_build_filename (folder, path, NULL);

  g_assert_no_errno (g_unlink (filename));
}

static void
refuse_hidden (const char *path, gpointer data)
{
  g_assert_null (strstr (path, ".sagawright"));
}

static SwDeploy *
plan (Site *site, SwSwapDirection direction, GError **error)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (site->copy, "2.1");
  g_autoptr (SwGuard) guard = sw_guard_new (workspace, NULL);
  SwHost *host = sw_test_panel_connect (&site->panel);
  SwDeploy *deploy = sw_deploy_plan (host, guard, direction, NULL, error);

  sw_test_panel_disconnect (&site->panel, host);

  return deploy;
}

static gboolean
send_plan (Site *site, const SwDeploy *deploy, GError **error)
{
  SwHost *host = sw_test_panel_connect (&site->panel);
  gboolean ok = sw_deploy_send (deploy, host, error);

  sw_test_panel_disconnect (&site->panel, host);

  return ok;
}

static void
deploy_now (Site *site, SwSwapDirection direction)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwDeploy) deploy = plan (site, direction, &error);

  g_assert_no_error (error);
  send_plan (site, deploy, &error);
  g_assert_no_error (error);
}

/* Five files: three changed, one deleted, and one new in a new folder */

static SwDeploy *
plan_five (Site *site)
{
  SwDeploy *deploy;

  pull (site);
  sw_test_write (site->copy, FIRST, QUEST ("1", "Mine", "1"));
  sw_test_write (site->copy, SECOND, QUEST ("2", "Mine", "1"));
  sw_test_write (site->copy, GENERAL, "{`gameplay`: {}, `note`: `Mine`}");
  sw_test_write (site->copy, NEW_RACE, "{`raceName`: `Mine`}");
  delete_file (site->copy, THIRD);
  deploy = plan (site, SW_SWAP_FORWARD, NULL);
  g_assert_cmpuint (deploy->changes->len, ==, 5);

  return deploy;
}

/* @theirs: (nullable): a file that has to be left out. Returns: whether the others are new. */
static gboolean
assert_all_or_none (const Site *site, const SwDeploy *deploy, const char *theirs)
{
  gboolean is_new = has_text (site->remote, FIRST, "Mine");

  for (guint i = 0; i < deploy->changes->len; i++)
    {
      const SwFileChange *change = deploy->changes->pdata[i];
      g_autoptr (GBytes) bytes = dup_file (site->remote, change->path);

      g_assert_true (g_strcmp0 (change->path, theirs) == 0 ||
                     sw_bytes_equal (bytes, is_new ? change->after : change->before));
    }

  sw_disk_walk (site->remote, "", refuse_hidden, NULL);
  if (g_strcmp0 (theirs, NEW_RACE) != 0)
    g_assert_cmpint (exists (site->remote, "config/dragonminez/races/elf"), ==, is_new);

  return is_new;
}

static void
reset (const Site *site, const SwDeploy *deploy)
{
  g_autoptr (GFile) races =
      g_file_new_build_filename (site->remote, "config/dragonminez/races", NULL);

  sw_delete_folder (races);
  for (guint i = 0; i < deploy->changes->len; i++)
    {
      const SwFileChange *change = deploy->changes->pdata[i];
      g_autofree char *filename = g_build_filename (site->remote, change->path, NULL);

      if (change->before != NULL)
        g_assert_true (sw_disk_create (filename, change->before, 0, NULL));
    }
}

static gboolean
cut (SwTestPanel *panel)
{
  return panel->n_requests != panel->moment;
}

static gboolean
recover (Site *site)
{
  g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);
  SwHost *host;
  gboolean ok;

  site->panel.n_requests = G_MAXINT;
  host = sw_test_panel_connect (&site->panel);
  ok = sw_swap_recover (host, site->copy, notices, NULL);
  sw_test_panel_disconnect (&site->panel, host);

  return ok;
}

/* The first contact after each cut is cut too, somewhere. */
static void
test_cut (gconstpointer replaces)
{
  g_auto (Site) site = make_site ();
  g_autoptr (SwDeploy) deploy = plan_five (&site);
  guint n_outcomes[2] = { 0 };
  gboolean was_cut = TRUE;

  site.panel.replaces = GPOINTER_TO_INT (replaces);
  site.panel.before_request = cut;
  for (guint moment = 1; was_cut; moment++)
    {
      gboolean is_sent;
      gboolean is_new;

      reset (&site, deploy);
      site.panel.n_requests = G_MAXINT;
      site.panel.moment = moment;
      is_sent = send_plan (&site, deploy, NULL);
      was_cut = site.panel.n_requests >= moment;
      if (!exists (site.remote, FIRST) ||
          has_text (site.remote, FIRST, "Mine") != has_text (site.remote, GENERAL, "Mine"))
        g_assert_true (sw_swap_is_halfway (site.copy));

      site.panel.moment = g_test_rand_int_range (1, 70);
      if (!recover (&site))
        {
          site.panel.moment = 0;
          g_assert_true (recover (&site));
        }

      is_new = assert_all_or_none (&site, deploy, NULL);
      g_assert_true (is_new || !is_sent);
      g_assert_false (sw_swap_is_halfway (site.copy));
      n_outcomes[is_new]++;
    }

  g_test_message ("%u old, %u new", n_outcomes[0], n_outcomes[1]);
  g_assert_cmpuint (n_outcomes[0], >, 40);
  g_assert_cmpuint (n_outcomes[1], >, 10);
}

/* As when the copy is restored from a backup that was made while a deploy was interrupted. */
static void
test_stale_journal (void)
{
  g_auto (Site) site = make_site ();
  g_autoptr (SwDeploy) deploy = plan_five (&site);
  g_autofree char *duplicate = NULL;

  site.panel.before_request = cut;
  for (guint moment = 60; !has_text (site.remote, FIRST, "Mine"); moment += 2)
    {
      site.panel.moment = 0;
      g_assert_true (recover (&site));
      site.panel.n_requests = G_MAXINT;
      site.panel.moment = moment;
      send_plan (&site, deploy, NULL);
    }

  site.panel.before_request = NULL;
  duplicate = sw_test_copy_folder (site.copy);
  g_assert_true (exists (duplicate, "sagawright/origin/deploying"));
  pull (&site);
  if (!has_text (site.remote, FIRST, "Mine"))
    deploy_now (&site, SW_SWAP_FORWARD);
  sw_test_write (site.remote, SECOND, QUEST ("2", "Later", "1"));

  g_free (site.copy);
  site.copy = g_steal_pointer (&duplicate);
  pull (&site);
  g_assert_true (assert_all_or_none (&site, deploy, SECOND));
  g_assert_true (has_text (site.remote, SECOND, "Later"));
}

static const char *meddled;

static gboolean
meddle (SwTestPanel *panel)
{
  if (panel->n_requests == panel->moment)
    {
      sw_test_write (panel->folder, meddled, "{`title`: `Theirs`}");
      sw_test_write (panel->folder, "world/playerdata/somebody.dat", "progress");
    }

  return TRUE;
}

static void
test_meddling (gconstpointer path)
{
  g_auto (Site) site = make_site ();
  g_autoptr (SwDeploy) deploy = plan_five (&site);
  guint n_outcomes[2] = { 0 };

  meddled = path;
  site.panel.before_request = meddle;
  for (guint moment = 1;; moment++)
    {
      gboolean is_sent;

      reset (&site, deploy);
      site.panel.n_requests = G_MAXINT;
      site.panel.moment = moment;
      is_sent = send_plan (&site, deploy, NULL);
      if (site.panel.n_requests < moment)
        break;

      g_assert_true (has_text (site.remote, path, "Theirs"));
      g_assert_true (has_text (site.remote, "world/playerdata/somebody.dat", "progress"));
      g_assert_cmpint (assert_all_or_none (&site, deploy, path), ==, is_sent);
      n_outcomes[is_sent]++;
    }

  g_assert_true (n_outcomes[0] > 0 && n_outcomes[1] > 0);
}

static void
test_refusals (void)
{
  g_auto (Site) site = make_site ();
  g_autoptr (SwDeploy) deploy = plan_five (&site);
  const struct
  {
    SwTestPanel panel;
    const char *advice;
  } cases[] = {
    { { site.remote, .may_not_create = TRUE }, "give them the rights" },
    { { site.remote, .may_not_rename = TRUE }, "give them the rights" },
    { { site.remote, .n_files_of_quota = 2 }, "disk is full" },
    { { site.remote, .loses_writes = TRUE }, "did not arrive whole" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      site.panel = cases[i].panel;
      g_assert_false (send_plan (&site, deploy, &error));
      g_assert_nonnull (strstr (error->message, cases[i].advice));
      g_assert_true (g_str_has_suffix (error->message, "No file at the host was changed."));
      g_assert_false (assert_all_or_none (&site, deploy, NULL));
    }
}

/* Pulling */

static void
test_pull (void)
{
  g_auto (Site) site = make_site ();
  g_autoptr (SwPull) again = NULL;
  g_autoptr (SwDeploy) deploy = NULL;

  sw_test_write (site.remote, "world/region/r.0.0.mca", "blocks");
  sw_test_write (site.remote, "sagawright/origin/host", "another copy’s");
  sw_test_write (site.remote, "world/datapacks/a/data/b/spacepod/c.json", "{}");
  sw_test_write (site.remote, "mods/dragonminez.jar", "jar");
  pull (&site);
  g_assert_false (exists (site.copy, "world/region"));
  g_assert_false (has_text (site.copy, "sagawright/origin/host", "another"));
  g_assert_true (has_text (site.copy, "mods/dragonminez.jar", "jar"));

  /* In the same second, and at the same size. */
  sw_test_write (site.remote, FIRST, QUEST ("1", "Uno", "1"));
  sw_test_write (site.copy, FIRST, QUEST ("1", "One", "7"));
  sw_test_write (site.remote, SECOND, QUEST ("2", "Dos", "1"));
  delete_file (site.remote, THIRD);
  delete_file (site.remote, "mods/dragonminez.jar");
  again = try_pull (&site, NULL);
  g_assert_cmpuint (again->files->len, ==, 4);
  g_assert_true (has_text (site.copy, FIRST, "Uno") && has_text (site.copy, FIRST, "7"));
  g_assert_true (has_text (site.copy, SECOND, "Dos"));
  g_assert_false (exists (site.copy, THIRD) || exists (site.copy, "mods/dragonminez.jar"));

  deploy = plan (&site, SW_SWAP_FORWARD, NULL);
  g_assert_cmpuint (deploy->changes->len, ==, 1);
}

/* What has not arrived yet must never pass for the owner's deletion. */
static void
test_cut_pull (void)
{
  for (guint moment = 1; moment < 90; moment += 11)
    {
      g_auto (Site) site = make_site ();
      g_autoptr (SwDeploy) deploy = NULL;
      g_autoptr (SwPull) first = NULL;

      site.panel = (SwTestPanel){ site.remote, cut, G_MAXINT, moment };
      first = try_pull (&site, NULL);
      site.panel.before_request = NULL;
      pull (&site);
      deploy = plan (&site, SW_SWAP_FORWARD, NULL);
      g_assert_true (has_text (site.copy, THIRD, "Three"));
      g_assert_cmpuint (deploy->changes->len + deploy->conflicts->len, ==, 0);
    }
}

static void
test_emptied_host (void)
{
  g_auto (Site) site = make_site ();
  g_autofree char *empty = sw_test_make_folder ();
  g_autoptr (GError) error = NULL;

  pull (&site);
  site.panel.folder = empty;
  g_assert_null (try_pull (&site, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_assert_true (has_text (site.copy, FIRST, "One"));
}

static gboolean
has_notice (const SwPull *result, const char *part)
{
  for (guint i = 0; i < result->notices->len; i++)
    if (strstr (result->notices->pdata[i], part) != NULL)
      return TRUE;

  return FALSE;
}

static void
test_bad_listings (void)
{
  g_auto (Site) site = make_site ();
  g_autofree char *link = g_build_filename (site.remote, STORY "quests/loop", NULL);
  g_autoptr (SwPull) result = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (symlink ("..", link));
  site.panel.extra_name = "../escaped.json";
  site.panel.endless = "2.json";
  result = try_pull (&site, NULL);
  g_assert_true (has_notice (result, "no file can have that name"));
  g_assert_true (has_notice (result, "quests/loop” at the host is left out: it is only a link"));
  g_assert_false (exists (site.copy, "../escaped.json") ||
                  exists (site.copy, STORY "escaped.json"));
  g_assert_false (exists (site.copy, SECOND));
  g_assert_true (exists (site.copy, FIRST));

  site.panel.endless = "quests";
  g_assert_null (try_pull (&site, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE);
}

static void
test_silence (void)
{
  g_auto (Site) site = make_site ();
  SwHost *host = sw_test_panel_connect (&site.panel);
  g_autoptr (GError) error = NULL;

  site.panel.is_silent = TRUE;
  sw_sftp_get_wire (host->sftp)->patience_ms = 1;
  g_assert_false (sw_host_find_server (host, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT);
  sw_test_panel_disconnect (&site.panel, host);
}

/* Planning */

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

/* The console and the log */

static void
test_console (void)
{
  g_autofree char *folder = sw_test_make_server ("sagas/s.json", SW_TEST_MANIFEST, NULL);
  g_autoptr (SwTestGame) game = sw_test_start_game (folder);
  g_autoptr (SwLayout) layout = sw_layout_discover (folder, NULL);
  g_autoptr (SwRcon) console = sw_console_open (layout, NULL, NULL, NULL);
  g_autofree char *longest = g_strnfill (1446, 'x');
  g_autofree char *too_long = g_strnfill (1447, 'x');
  const char *const refused[] = { "/dmzrestoreupdate confirm", "execute run DMZRestoreUpdate",
                                  "say a\nstop", too_long, " " };
  const int lengths[] = { 0, 2047, 2048, 4096, 4097, 10000 };
  g_autofree char *done = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_null (sw_rcon_run (console, refused[i], NULL));
  g_assert_cmpstr (game->heard->str, ==, "");

  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      g_autofree char *command = g_strdup_printf ("/repeat %d", lengths[i]);
      g_autofree char *reply = sw_rcon_run (console, command, NULL);

      g_assert_cmpint (g_utf8_strlen (reply, -1), ==, lengths[i]);
    }

  done = sw_rcon_run (console, longest, NULL);
  g_assert_cmpstr (done, ==, "Done.");

  g_clear_pointer (&console, sw_rcon_free);
  g_assert_null (sw_console_open_at (layout, "127.0.0.1", game->port, "wrong", NULL));
}

/* This only asks; it connects to nothing. */
static void
test_consent (void)
{
  g_assert_true (sw_trust_allows_console ("127.0.0.1", 1) && sw_trust_allows_console ("::1", 1));
  g_assert_false (sw_trust_allows_console ("a.invalid", 1));
  g_assert_true (sw_trust_allow_console ("a.invalid", 1, NULL));
  g_assert_true (sw_trust_allows_console ("a.invalid", 1));
  g_assert_false (sw_trust_allows_console ("b.invalid", 1));
}

#define LOGGED "[12:00:00] [Server thread/WARN] [dragonminez]: [DMZ-COMMON] "
#define LOADED LOGGED "QuestRegistry: loaded 3 quest(s)\n"

typedef struct
{
  const char *name;
  const char *log;
  const char *summary;
  const char *file;
  const char *pointer;
} VerdictCase;

static const VerdictCase verdict_cases[] = {
  { "clean", LOADED, "The game loaded all 2 files." },
  { "silent", "", "The game’s log does not show the reload yet." },
  { "other-part", LOGGED "Configuration system reloaded successfully\n",
    "The game’s log does not show the reload yet." },
  { "chat", "[12:00:00] [Server thread/INFO]: <Ana> [DMZ-COMMON] QuestRegistry: loaded 3\n",
    "The game’s log does not show the reload yet." },
  { "mended", LOGGED "  [ERROR]  quests/s/1.json - Malformed quest JSON\n" LOADED,
    "The game loaded all 2 files." },
  { "missed",
    LOADED LOGGED
    "  [ERROR]  quests/s/1.json - unknown field 'count' in objectives[0] (ignored)\r\n",
    "The game reports 1 problem. Sagawright’s own checks missed 1 problem.", FIRST,
    "/objectives/0/count" },
  { "known",
    LOADED LOGGED "  [ERROR]  sidequests/a - b.json - unknown field 'colour' in quest (ignored)\n",
    "The game loaded all 2 files. It reports 1 problem in other files.",
    STORY "sidequests/deep/a - b.json", "/colour" },
};

static void
test_verdict (gconstpointer data)
{
  const VerdictCase *test = data;
  g_auto (Site) site = make_site ();
  g_autoptr (GBytes) log = g_bytes_new_static (test->log, strlen (test->log));
  g_autoptr (SwLoadReport) report = sw_load_report_parse (log);
  g_autoptr (GPtrArray) changes = sw_file_changes_new ();
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (SwGameReport) verdict = NULL;

  sw_test_write (site.remote, STORY "sidequests/deep/a - b.json",
                 "{`id`: `a`, `title`: `A`, `type`: `SIDEQUEST`, `colour`: 1}");
  workspace = sw_test_open (site.remote, "2.1");
  sw_file_changes_add (changes, FIRST, NULL, log);
  sw_file_changes_add (changes, SECOND, NULL, log);
  verdict = sw_game_report_new (report, sw_workspace_get_content (workspace), changes);
  g_assert_cmpstr (verdict->summary, ==, test->summary);
  g_assert_cmpuint (verdict->problems->len, ==, test->file != NULL);
  if (test->file == NULL)
    return;

  g_assert_cmpstr (((SwProblem *) verdict->problems->pdata[0])->file, ==, test->file);
  g_assert_cmpstr (((SwProblem *) verdict->problems->pdata[0])->pointer, ==, test->pointer);
}

/* These are only parsed. */
static void
test_addresses (void)
{
  static const char *const cases[][2] = {
    { " SFTP://me.1a2b3c4d@Node.invalid:2022/ ", "sftp://me.1a2b3c4d@node.invalid:2022" },
    { "me@mail.invalid.7@node.invalid", "sftp://me%40mail.invalid.7@node.invalid:22" },
    { "sftp://me@[::1]:23/srv/my%20server", "sftp://me@[::1]:23/srv/my%20server" },
    { "sftp://me@node.invalid/~/mc", "sftp://me@node.invalid:22/~/mc" },
    { "sftp://me:secret@node.invalid" },
    { "ftp://me@node.invalid" },
    { "https://node.invalid/server/1" },
    { "sftp://me@-option" },
    { "sftp://me@node.invalid:99999" },
    { "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (SwLogin) login = sw_login_parse (cases[i][0], &error);
      g_autofree char *address = login != NULL ? sw_login_dup_address (login) : NULL;

      g_assert_cmpstr (address, ==, cases[i][1]);
      g_assert_true (login != NULL || strstr (error->message, "secret") == NULL);
    }
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  sw_test_isolate_logins ();

  g_test_add_func ("/deploy/addresses", test_addresses);
  g_test_add_data_func ("/deploy/cut/rename-refuses", GINT_TO_POINTER (FALSE), test_cut);
  g_test_add_data_func ("/deploy/meddling/changed-file", SECOND, test_meddling);
  if (g_test_slow ())
    {
      g_test_add_data_func ("/deploy/cut/rename-replaces", GINT_TO_POINTER (TRUE), test_cut);
      g_test_add_data_func ("/deploy/meddling/deleted-file", THIRD, test_meddling);
    }
  g_test_add_func ("/deploy/stale-journal", test_stale_journal);
  g_test_add_func ("/deploy/refusals", test_refusals);
  g_test_add_func ("/deploy/pull", test_pull);
  g_test_add_func ("/deploy/cut-pull", test_cut_pull);
  g_test_add_func ("/deploy/emptied-host", test_emptied_host);
  g_test_add_func ("/deploy/bad-listings", test_bad_listings);
  g_test_add_func ("/deploy/silence", test_silence);
  g_test_add_func ("/deploy/stale-log-mark", test_stale_log_mark);
  g_test_add_func ("/deploy/way-back", test_way_back);
  g_test_add_func ("/deploy/fresh-players", test_fresh_players);
  g_test_add_func ("/deploy/repairs", test_repairs);
  g_test_add_func ("/deploy/pages", test_pages);
  g_test_add_func ("/deploy/console", test_console);
  g_test_add_func ("/deploy/consent", test_consent);
  SW_TEST_ADD_CASES ("/deploy/verdict/", verdict_cases, test_verdict);

  return g_test_run ();
}
