/* The commands, against real OpenSSH and real rclone. */

#include "platform/sw-disk.h"
#include "support/sw-test-host.h"
#include "support/sw-test-player.h"
#include "support/sw-test-story.h"

#include <glib/gstdio.h>
#include <string.h>

#define FIRST "world/dragonminez/quests/s/1.json"
#define NEW_SIDE_QUEST "world/dragonminez/sidequests/new/a.json"
#define QUEST(title, count)                                                                        \
  "{`id`: 1,\n`title`: `" title "`,\n`type`: `SAGA`,\n"                                            \
  "`objectives`: [{`type`: `ITEM`, `item`: `minecraft:apple`, `count`: " count "}]}"

#define assert_cli(status, part, ...)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *output = NULL;                                                                \
    g_autofree char *messages = NULL;                                                              \
    g_assert_cmpint (sw_test_run_cli (NULL, &output, &messages, __VA_ARGS__, NULL), ==, (status)); \
    g_assert_true (strstr (output, (part)) != NULL || strstr (messages, (part)) != NULL);          \
  }                                                                                                \
  G_STMT_END

static char *
make_server (void)
{
  return sw_test_make_server ("sagas/s.json", SW_TEST_MANIFEST, "quests/s/1.json",
                              QUEST ("One", "1"), NULL);
}

static void
assert_text (const char *folder, const char *path, const char *expected)
{
  g_autofree char *text = sw_test_read (folder, path);

  g_assert_cmpstr (g_strdelimit (text, "\"", '`'), ==, expected);
}

/* @reloads: whether the game reloads by itself */
static void
go_there_and_back (const char *remote, const char *copy, gboolean reloads)
{
  g_autofree char *added = g_build_filename (remote, NEW_SIDE_QUEST, NULL);

  assert_cli (0, "Nothing has changed", "pull", copy);
  sw_test_write (copy, FIRST, QUEST ("Mine", "1"));
  sw_test_write (copy, NEW_SIDE_QUEST,
                 "{`id`: `a`, `title`: `A`, `type`: `SIDEQUEST`, `quest_giver`: `goku`, "
                 "`objectives`: [{`type`: `ITEM`, `item`: `minecraft:apple`, `count`: 1}]}");
  sw_test_write (remote, FIRST, QUEST ("Theirs", "2"));
  assert_cli (1, "conflict " FIRST, "deploy", copy);
  assert_cli (1, "conflict " FIRST, "pull", copy);
  assert_cli (0, "\"reload\" : \"/dmzreload story\"", "deploy", copy, "--preview", "--keep=mine",
              "--format=json");
  g_assert_false (g_file_test (added, G_FILE_TEST_EXISTS));

  assert_cli (0, reloads ? "The game loaded all 2 files." : "Run /dmzreload story", "deploy", copy);
  assert_text (remote, FIRST, QUEST ("Mine", "2"));
  g_assert_true (g_file_test (added, G_FILE_TEST_EXISTS));
  sw_test_log_reload (remote, "  [ERROR]  quests/s/1.json - unknown field 'id' in quest (ignored)");
  assert_cli (1, FIRST ":1: The game reports: unknown field", "deploy", copy, "--report");
  assert_cli (0, "The host has all your changes", "deploy", copy);

  assert_cli (0, "delete " NEW_SIDE_QUEST, "deploy", copy, "--back");
  assert_text (remote, FIRST, QUEST ("Theirs", "2"));
  g_assert_false (g_file_test (added, G_FILE_TEST_EXISTS));
}

static void
test_openssh (void)
{
  g_autofree char *remote = make_server ();
  g_autofree char *copy = sw_test_make_folder ();
  g_autofree char *quest = g_build_filename (copy, FIRST, NULL);
  g_autofree char *jar = g_strnfill (3000000, 'j');
  g_autoptr (SwTestGame) game = sw_test_start_game (remote);
  g_autoptr (SwTestSsh) ssh = sw_test_start_openssh (remote);

  sw_test_write (remote, "plugins/Typewriter/assets/artifacts/large.json", jar);
  assert_cli (2, ssh->fingerprint, "pull", ssh->address, copy, "--identity", ssh->identity);
  assert_cli (2, "posing", "pull", ssh->address, copy, "--trust", "SHA256:another");
  assert_cli (0, FIRST, "pull", ssh->address, copy, "--identity", ssh->identity, "--trust",
              ssh->fingerprint);
  assert_text (copy, "plugins/Typewriter/assets/artifacts/large.json", jar);
  go_there_and_back (remote, copy, TRUE);
  assert_cli (0, "\"reply\" : \"Done.\"", "console", copy, "/say hello", "--format=json");
  g_assert_true (g_str_has_suffix (game->heard->str, "dmzreload story\nsay hello\n"));

  g_assert_no_errno (g_unlink (quest));
  sw_test_player_write (&(SwTestPlayer){ "Ana", "human",
                                         .quests = "{questId:'s:1',status:ACCEPTED,"
                                                   "objectives:{'0':1}}" },
                        remote, ".dat");
  assert_cli (1, "would hurt 1 player", "deploy", copy);
  assert_text (remote, FIRST, QUEST ("Theirs", "2"));
  assert_cli (0, "delete " FIRST, "deploy", copy, "--force");
}

static void
refuse_password (const char *path, gpointer data)
{
  g_autofree char *text = sw_test_read (g_get_user_data_dir (), path);

  g_assert_null (strstr (text, SW_TEST_PASSWORD));
}

static void
test_rclone (void)
{
  g_autofree char *home = sw_test_make_folder ();
  g_autofree char *made = make_server ();
  g_autofree char *remote = g_build_filename (home, "my server", NULL);
  g_autofree char *copy = sw_test_make_folder ();
  g_autoptr (SwTestSsh) ssh = NULL;
  g_autoptr (SwLogin) login = NULL;
  g_autofree char *nowhere = NULL;
  g_autofree char *known = NULL;

  g_assert_no_errno (g_rename (made, remote));
  ssh = sw_test_start_rclone (home);
  nowhere = g_strconcat (ssh->address, "/nowhere", NULL);
  assert_cli (2, "SAGAWRIGHT_PASSWORD", "pull", ssh->address, copy, "--trust", ssh->fingerprint);
  g_setenv ("SAGAWRIGHT_PASSWORD", "wrong", TRUE);
  assert_cli (2, "does not accept this password", "pull", ssh->address, copy);
  g_setenv ("SAGAWRIGHT_PASSWORD", SW_TEST_PASSWORD, TRUE);
  assert_cli (2, "Leave the folder out", "pull", nowhere, copy);
  assert_cli (2, "Choose an empty folder", "pull", ssh->address, remote);
  assert_cli (0, FIRST, "pull", ssh->address, copy);
  go_there_and_back (remote, copy, FALSE);

  sw_disk_walk (g_get_user_data_dir (), "", refuse_password, NULL);
  login = sw_login_load (copy, NULL);
  g_assert_cmpstr (login->path, ==, "/my server");
  g_assert_null (login->password);

  known = g_strdup_printf ("[127.0.0.1 %u]\nHostKey=SHA256:earlier\n", ssh->port);
  sw_test_write (g_get_user_data_dir (), "sagawright/hosts.ini", known);
  assert_cli (2, "not the trusted SHA256:earlier", "deploy", copy);
  g_unsetenv ("SAGAWRIGHT_PASSWORD");
}

static void
run (const char *const *argv)
{
  g_autoptr (GSubprocess) process = g_subprocess_newv (
      argv, G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL);

  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
}

static void
test_agent_and_passphrase (void)
{
  g_autofree char *remote = make_server ();
  g_autofree char *copy = sw_test_make_folder ();
  g_autofree char *socket = g_build_filename (g_get_home_dir (), "agent", NULL);
  g_autoptr (SwTestSsh) ssh = sw_test_start_openssh (remote);
  g_autoptr (GSubprocess) agent = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL,
                                                    "ssh-agent", "-D", "-a", socket, NULL);

  while (!g_file_test (socket, G_FILE_TEST_EXISTS))
    g_usleep (5 * G_TIME_SPAN_MILLISECOND);
  g_setenv ("SSH_AUTH_SOCK", socket, TRUE);
  run ((const char *[]){ "ssh-add", ssh->identity, NULL });
  assert_cli (0, FIRST, "pull", ssh->address, copy, "--trust", ssh->fingerprint);
  g_unsetenv ("SSH_AUTH_SOCK");
  g_subprocess_force_exit (agent);
  g_subprocess_wait (agent, NULL, NULL);

  run ((const char *[]){ "ssh-keygen", "-p", "-a", "1", "-P", "", "-N", SW_TEST_PASSWORD, "-f",
                         ssh->identity, NULL });
  assert_cli (2, "needs its own passphrase", "pull", copy, "--identity", ssh->identity);
  g_setenv ("SAGAWRIGHT_PASSWORD", SW_TEST_PASSWORD, TRUE);
  assert_cli (0, "Nothing has changed", "pull", copy, "--identity", ssh->identity);
  g_unsetenv ("SAGAWRIGHT_PASSWORD");
}

/* The upload is all that comes to so many bytes. */
static void
test_cut_line (void)
{
  g_autofree char *remote = make_server ();
  g_autofree char *copy = sw_test_make_folder ();
  g_autofree char *large = g_strnfill (200000, ' ');
  g_autofree char *folder = g_build_filename (remote, "world/dragonminez/quests/s", NULL);
  g_autoptr (SwTestSsh) ssh = sw_test_start_openssh (remote);
  g_autoptr (SwTestLine) line = sw_test_start_line (ssh->port, 0);
  g_autofree char *address =
      g_strdup_printf ("sftp://%s@127.0.0.1:%u%s", g_get_user_name (), line->port, remote);
  g_autoptr (GDir) dir = NULL;

  assert_cli (0, FIRST, "pull", address, copy, "--identity", ssh->identity, "--trust",
              ssh->fingerprint);
  sw_test_write (copy, FIRST, large);
  line->n_bytes_until_cut = 100000;
  assert_cli (2, "was cut. No file at the host was changed.", "deploy", copy);

  /* It has connected again by itself, to tidy up. */
  assert_text (remote, FIRST, QUEST ("One", "1"));
  dir = g_dir_open (folder, 0, NULL);
  g_assert_cmpstr (g_dir_read_name (dir), ==, "1.json");
  g_assert_null (g_dir_read_name (dir));
}

static gpointer
greet_as_ftp (gpointer listener)
{
  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (GSocket) socket = g_socket_accept (listener, NULL, NULL);

      g_socket_send (socket, "220 Welcome\r\n", 13, NULL, NULL);
      g_socket_shutdown (socket, FALSE, TRUE, NULL);
      g_socket_condition_wait (socket, G_IO_HUP, NULL, NULL);
    }

  return NULL;
}

static void
test_ftp (void)
{
  g_autofree char *copy = sw_test_make_folder ();
  guint16 port;
  g_autoptr (GSocket) listener = sw_test_listen (&port);
  g_autofree char *address = g_strdup_printf ("sftp://me@127.0.0.1:%u", port);
  GThread *thread = g_thread_new ("ftp", greet_as_ftp, listener);

  assert_cli (2, "offers FTP", "pull", address, copy);
  g_thread_join (thread);
}

static void
test_local_console (void)
{
  g_autofree char *folder = make_server ();
  g_autoptr (SwTestGame) game = NULL;
  g_autofree char *address = NULL;

  assert_cli (2, "enable-rcon=true", "console", folder, "list");
  game = sw_test_start_game (folder);
  address = g_strdup_printf ("127.0.0.1:%u", game->port);
  game->report = "  [ERROR]  quests/s/1.json - Malformed quest JSON, file skipped: no";
  assert_cli (0, "own checks missed 1 problem", "console", folder, "dmzreload story");
  assert_cli (0, "Done.", "console", folder, "say hello", "--rcon", address);
  assert_cli (2, "never sends", "console", folder, "dmzrestoreupdate confirm");
  g_assert_cmpstr (game->heard->str, ==, "dmzreload story\nsay hello\n");
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  sw_test_isolate_logins ();

  g_test_add_func ("/ssh/openssh", test_openssh);
  g_test_add_func ("/ssh/rclone", test_rclone);
  g_test_add_func ("/ssh/agent-and-passphrase", test_agent_and_passphrase);
  g_test_add_func ("/ssh/cut-line", test_cut_line);
  g_test_add_func ("/ssh/ftp", test_ftp);
  g_test_add_func ("/ssh/local-console", test_local_console);

  return g_test_run ();
}
