#include "config.h"

#include "dmz/saves/sw-database.h"

#include <glib/gi18n.h>
#include <string.h>

#if HAVE_MARIADB
#include <errmsg.h>
#include <mysql.h>
#include <mysqld_error.h>
#endif

#define TIMEOUT_SECONDS 5
#define DEFAULT_TABLE "player_data"

char *
sw_database_dup_address (const SwStorageSettings *storage)
{
  return g_strdup_printf ("%s:%d", storage->host, storage->port);
}

#if HAVE_MARIADB

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MYSQL, mysql_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MYSQL_RES, mysql_free_result)

static gboolean
fail (MYSQL *connection, const char *address, GError **error)
{
  g_autofree char *cause = g_utf8_make_valid (mysql_error (connection), -1);

  if (mysql_errno (connection) == ER_ACCESS_DENIED_ERROR)
    g_set_error (
        error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
        _ ("The database at %s refuses the user name or password in general-server.json (%s)."),
        address, cause);
  else if (mysql_errno (connection) == CR_SSL_CONNECTION_ERROR)
    g_set_error (error, G_TLS_ERROR, G_TLS_ERROR_HANDSHAKE,
                 _ ("The database at %s offers no encrypted connection that can be verified (%s)."),
                 address, cause);
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                 _ ("The database at %s cannot be read (%s)."), address, cause);

  return FALSE;
}

static gboolean
is_this_machine (const char *host)
{
  return g_strv_contains ((const char *const[]){ "localhost", "127.0.0.1", "::1", NULL }, host);
}

/* The library's defaults differ between its versions, so both are always set. Unless it has to
 * verify, it goes on in the clear with a server that has no TLS. */
static void
set_tls (MYSQL *connection, gboolean is_tried, gboolean is_verified)
{
  const my_bool tries = (my_bool) is_tried;
  const my_bool verifies = (my_bool) is_verified;

  mysql_options (connection, MYSQL_OPT_SSL_ENFORCE, &tries);
  mysql_options (connection, MYSQL_OPT_SSL_VERIFY_SERVER_CERT, &verifies);
}

static gboolean
log_in (MYSQL *connection,
        const SwStorageSettings *storage,
        const char *address,
        SwTls tls,
        GError **error)
{
  const gboolean is_socket = g_path_is_absolute (address);
  g_autoptr (GSocketConnectable) parsed =
      is_socket ? NULL : g_network_address_parse (address, (guint16) storage->port, error);

  /* The game's driver takes "localhost" for TCP, where this library would try a socket. */
  const guint protocol = is_socket ? MYSQL_PROTOCOL_SOCKET : MYSQL_PROTOCOL_TCP;
  const guint timeout = TIMEOUT_SECONDS;
  const guint no = 0;
  const char *host =
      parsed != NULL ? g_network_address_get_hostname (G_NETWORK_ADDRESS (parsed)) : NULL;

  if (!is_socket && parsed == NULL)
    return FALSE;

  mysql_options (connection, MYSQL_OPT_PROTOCOL, &protocol);
  mysql_options (connection, MYSQL_OPT_CONNECT_TIMEOUT, &timeout);
  mysql_options (connection, MYSQL_OPT_READ_TIMEOUT, &timeout);
  mysql_options (connection, MYSQL_OPT_WRITE_TIMEOUT, &timeout);
  mysql_options (connection, MYSQL_OPT_LOCAL_INFILE, &no);
  mysql_options (connection, MYSQL_SET_CHARSET_NAME, "utf8mb4");
  set_tls (connection, !is_socket, !is_socket && tls == SW_TLS_VERIFIED && !is_this_machine (host));

  return mysql_real_connect (
             connection, host, storage->username, storage->password, storage->database,
             is_socket ? 0 : g_network_address_get_port (G_NETWORK_ADDRESS (parsed)),
             is_socket ? address : NULL, 0) != NULL ||
         fail (connection, address, error);
}

/* The name is checked as the mod checks it, which also keeps it from being SQL. */
static char *
dup_query (const SwStorageSettings *storage)
{
  const char *table = storage->table;
  gboolean is_plain =
      *table != '\0' && table[strspn (table, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_")] == '\0';

  return g_strdup_printf ("SELECT uuid, name, data, UNIX_TIMESTAMP(last_updated) FROM `%s`",
                          is_plain ? table : DEFAULT_TABLE);
}

static gboolean
read_rows (GHashTable *rows,
           const SwStorageSettings *storage,
           const char *address,
           SwTls tls,
           GError **error)
{
  g_autoptr (MYSQL) connection = mysql_init (NULL);
  g_autoptr (MYSQL_RES) result = NULL;
  g_autofree char *query = dup_query (storage);
  MYSQL_ROW cells;

  if (!log_in (connection, storage, address, tls, error))
    return FALSE;

  result = mysql_query (connection, query) == 0 ? mysql_use_result (connection) : NULL;
  while (result != NULL && (cells = mysql_fetch_row (result)) != NULL)
    if (cells[0] != NULL && g_uuid_string_is_valid (cells[0]))
      {
        SwDatabaseRow *row = g_new0 (SwDatabaseRow, 1);

        row->name = cells[1] != NULL && *cells[1] != '\0' ? g_utf8_make_valid (cells[1], -1) : NULL;
        row->data = g_bytes_new (cells[2], mysql_fetch_lengths (result)[2]);
        row->updated = cells[3] != NULL ? g_ascii_strtoll (cells[3], NULL, 10) : 0;
        g_hash_table_insert (rows, g_ascii_strdown (cells[0], -1), row);
      }

  return mysql_errno (connection) == 0 || fail (connection, address, error);
}

#else

static gboolean
read_rows (GHashTable *rows,
           const SwStorageSettings *storage,
           const char *address,
           SwTls tls,
           GError **error)
{
  g_set_error_literal (
      error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
      _ ("This copy of Sagawright was built without libmariadb, so it cannot read a database."));

  return FALSE;
}

#endif

static void
free_row (gpointer data)
{
  SwDatabaseRow *row = data;

  g_free (row->name);
  g_bytes_unref (row->data);
  g_free (row);
}

SwDatabase *
sw_database_fetch (const SwStorageSettings *storage, const char *address, SwTls tls)
{
  SwDatabase *self = g_atomic_rc_box_new0 (SwDatabase);
  g_autofree char *configured = sw_database_dup_address (storage);

  self->rows = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_row);
  if (!read_rows (self->rows, storage, address != NULL ? address : configured, tls, &self->error))
    g_hash_table_remove_all (self->rows);

  return self;
}

gboolean
sw_database_lacks_tls (const SwDatabase *self)
{
  return g_error_matches (self->error, G_TLS_ERROR, G_TLS_ERROR_HANDSHAKE);
}

static void
clear_database (gpointer data)
{
  SwDatabase *self = data;

  g_hash_table_unref (self->rows);
  g_clear_error (&self->error);
}

SwDatabase *
sw_database_ref (SwDatabase *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
sw_database_unref (SwDatabase *self)
{
  g_atomic_rc_box_release_full (self, clear_database);
}
