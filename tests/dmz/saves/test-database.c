/* Against a real MariaDB, started here with a socket, a loopback port and a data folder of its own.
 */

#include "support/sw-test-player.h"

#include "format/sw-nbt-write.h"
#include "support/sw-test.h"

#include <mysql.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>

#define STEVE "5627dd98-e6be-3c21-b8a8-e92344183641"

/* On the loopback, yet not an address that is excused from TLS. */
#define HOST "127.0.0.2"
#define PATIENCE_SECONDS 90

static void
die_with_parent (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

static guint16
find_free_port (void)
{
  g_autoptr (GSocketListener) listener = g_socket_listener_new ();
  g_autoptr (GSocketAddress) wanted = g_inet_socket_address_new_from_string (HOST, 0);
  g_autoptr (GSocketAddress) given = NULL;

  g_assert_true (g_socket_listener_add_address (listener, wanted, G_SOCKET_TYPE_STREAM,
                                                G_SOCKET_PROTOCOL_TCP, NULL, &given, NULL));
  g_socket_listener_close (listener);

  return g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (given));
}

/* The table and the one account come from the init file. */
static GSubprocess *
start_server (const char *program, const char *folder, guint16 port)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autofree char *data = g_strconcat ("--datadir=", folder, "/data", NULL);
  g_autofree char *socket = g_strconcat ("--socket=", folder, "/socket", NULL);
  g_autofree char *init = g_strconcat ("--init-file=", folder, "/init.sql", NULL);
  g_autofree char *user = g_strconcat ("--user=", g_get_user_name (), NULL);
  g_autofree char *listen = g_strdup_printf ("--port=%u", port);
  g_autoptr (GSubprocess) install = NULL;
  g_autoptr (GError) error = NULL;
  GSubprocess *server;

  g_subprocess_launcher_set_child_setup (launcher, die_with_parent, NULL, NULL);
  install = g_subprocess_launcher_spawn (launcher, &error, "mariadb-install-db", "--no-defaults",
                                         data, user, "--skip-test-db", "--skip-name-resolve",
                                         "--innodb-log-file-size=4M", NULL);
  g_assert_no_error (error);
  g_subprocess_wait_check (install, NULL, &error);
  g_assert_no_error (error);

  server = g_subprocess_launcher_spawn (launcher, &error, program, "--no-defaults", data, socket,
                                        init, user, listen, "--bind-address=" HOST ",127.0.0.1",
                                        "--skip-name-resolve", "--skip-ssl",
                                        "--innodb-log-file-size=4M", NULL);
  g_assert_no_error (error);

  return server;
}

static void
wait_for_server (const char *socket)
{
  gboolean is_up = FALSE;

  for (guint i = 0; !is_up && i < PATIENCE_SECONDS * 10; i++)
    {
      MYSQL *connection = mysql_init (NULL);

      is_up = mysql_real_connect (connection, NULL, "dmz", "right", "game", 0, socket, 0) != NULL;
      mysql_close (connection);
      g_usleep (G_USEC_PER_SEC / 10);
    }

  g_assert_true (is_up);
}

static void
write_init_file (const char *folder)
{
  g_autoptr (SwNbt) file =
      sw_test_player_build (&(SwTestPlayer){ "Steve", "saiyan", "warrior", { 900 }, 5000 });
  g_autoptr (SwNbtWriter) writer = sw_nbt_writer_new ("");
  g_autoptr (GString) sql =
      g_string_new ("CREATE DATABASE game;\n"
                    "CREATE TABLE game.player_data (uuid VARCHAR(36) PRIMARY KEY, name "
                    "VARCHAR(64), data MEDIUMBLOB, last_updated TIMESTAMP);\n"
                    "INSERT INTO game.player_data VALUES ('" STEVE "', 'Steve', x'");
  g_autoptr (SwNbt) record = NULL;
  g_autoptr (GBytes) packed = NULL;
  SwNbtTag member;
  SwNbtIter iter;

  sw_nbt_iter_init (&iter, sw_player_find_data (sw_nbt_get_root (file)));
  while (sw_nbt_iter_next (&iter, &member))
    {
      g_autofree char *name = sw_nbt_tag_dup_name (member);

      sw_nbt_writer_add_copy (writer, name, member);
    }

  record = sw_nbt_writer_finish (writer, SW_COMPRESSION_GZIP, NULL);
  packed = sw_nbt_pack (record);
  for (gsize i = 0; i < g_bytes_get_size (packed); i++)
    g_string_append_printf (sql, "%02x", ((const guint8 *) g_bytes_get_data (packed, NULL))[i]);
  g_string_append (sql,
                   "', NOW());\nGRANT SELECT ON game.* TO dmz@localhost IDENTIFIED BY 'right';\n"
                   "GRANT SELECT ON game.* TO dmz@'127.%' IDENTIFIED BY 'right';\n");
  sw_test_write (folder, "init.sql", sql->str);
}

/* @address: (nullable): NULL does not ask for a connection */
static void
assert_steve (const char *password,
              const char *address,
              const char *extra,
              const char *store,
              const char *tp,
              const char *message)
{
  g_autofree char *config =
      g_strdup_printf ("{`storage`: {`storageType`: `DATABASE`, `database`: `game`, `table`: `x; "
                       "DROP`, `username`: `dmz`, `password`: `%s`}}",
                       password);
  g_autofree char *folder =
      sw_test_make_server ("/config/dragonminez/general-server.json", config, NULL);
  g_autofree char *option =
      address != NULL ? g_strconcat ("--database-address=", address, NULL) : NULL;
  g_autofree char *output = NULL;
  g_autofree char *messages = NULL;
  g_autoptr (SwJson) json = NULL;

  sw_test_player_write (&(SwTestPlayer){ "Steve", "saiyan", "warrior", { 10 }, 70 }, folder,
                        ".dat");
  g_assert_cmpint (sw_test_run_cli (NULL, &output, &messages, "players", folder, "--format=json",
                                    option, extra, NULL),
                   ==, 0);
  g_test_message ("%s", messages);
  json = sw_json_parse_text (output, NULL);
  g_assert_cmpstr (sw_json_lookup (json, "/players/0/store")->text, ==, store);
  g_assert_cmpstr (sw_json_lookup (json, "/players/0/tp")->text, ==, tp);
  g_assert_cmpstr (sw_json_lookup (json, "/players/0/stale")->text, ==,
                   *message != '\0' ? "true" : "false");
  g_assert_true (g_pattern_match_simple (message, messages));
}

static void
test_database (void)
{
  const char *program = "/usr/sbin/mariadbd";
  g_autofree char *folder = NULL;
  g_autofree char *socket = NULL;
  g_autoptr (GSubprocess) server = NULL;
  guint16 port = find_free_port ();
  g_autofree char *remote = g_strdup_printf (HOST ":%u", port);
  g_autofree char *local = g_strdup_printf ("127.0.0.1:%u", port);

  if (!g_file_test (program, G_FILE_TEST_IS_EXECUTABLE))
    {
      g_assert_null (g_getenv ("CI"));
      g_test_skip ("MariaDB's server is not installed");
      return;
    }

  folder = sw_test_make_folder ();
  socket = g_build_filename (folder, "socket", NULL);
  write_init_file (folder);
  server = start_server (program, folder, port);
  wait_for_server (socket);

  assert_steve ("right", socket, NULL, "database", "5000", "");
  assert_steve ("right", NULL, NULL, "nbt", "70",
                "*has not been read*may be out of date*--database*");
  assert_steve ("wrong", socket, NULL, "nbt", "70",
                "*refuses the user name or password*may be out of date*");
  assert_steve ("right", remote, NULL, "nbt", "70",
                "--database-without-tls*no encrypted connection*");
  assert_steve ("right", remote, "--database-without-tls", "database", "5000", "");
  assert_steve ("right", local, NULL, "database", "5000", "");

  g_subprocess_force_exit (server);
  g_subprocess_wait (server, NULL, NULL);
  assert_steve ("right", socket, NULL, "nbt", "70",
                "*cannot be read (Can't connect*may be out of date*");
  mysql_library_end ();
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/db", test_database);

  return g_test_run ();
}
