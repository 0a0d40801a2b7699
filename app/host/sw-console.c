#include "config.h"

#include "host/sw-console.h"

#include "core/sw-text.h"
#include "files/sw-level-name.h"
#include "host/sw-trust.h"

#include <glib/gi18n.h>
#include <string.h>

static char *
dup_password (const SwLayout *layout)
{
  char *password = sw_server_property_dup (layout->root, "rcon.password");

  if (password != NULL && *password == '\0')
    g_clear_pointer (&password, g_free);

  return password;
}

guint16
sw_console_find_port (const SwLayout *layout)
{
  g_autofree char *enabled = sw_server_property_dup (layout->root, "enable-rcon");
  g_autofree char *text = sw_server_property_dup (layout->root, "rcon.port");
  g_autofree char *password = dup_password (layout);
  guint64 port = SW_CONSOLE_USUAL_PORT;

  if (!sw_text_equal_nocase (enabled, "true") || password == NULL)
    return 0;
  if (text != NULL)
    g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT16, &port, NULL);

  return port;
}

static gpointer
fail_off (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                       _ ("The server has no remote console. To have one, set enable-rcon=true and "
                          "an rcon.password in server.properties, and restart it."));

  return NULL;
}

static SwWire *
connect_directly (const char *name, guint16 port, GCancellable *cancellable, GError **error)
{
  SwWire *wire;

  if (!sw_trust_allows_console (name, port))
    {
      g_set_error (error, SW_LOGIN_ERROR, SW_LOGIN_ERROR_CONSENT,
                   _ ("The console at “%s” can only be reached unencrypted, so others on the way "
                      "could read its password and run any command."),
                   name);
      return NULL;
    }

  wire = sw_wire_connect (name, port, cancellable, NULL);
  if (wire == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_CONNECTION_REFUSED,
                 _ ("The console at “%s” does not answer at port %u. The server may be stopped, or "
                    "that port closed."),
                 name, port);

  return wire;
}

SwRcon *
sw_console_open (const SwLayout *layout, SwHost *host, GCancellable *cancellable, GError **error)
{
  guint16 port = sw_console_find_port (layout);
  g_autofree char *password = dup_password (layout);
  SwWire *wire = NULL;

  if (port == 0 || password == NULL)
    return fail_off (error);

  if (host != NULL && host->ssh != NULL)
    wire = sw_ssh_open_tunnel (host->ssh, port);
  if (wire == NULL)
    wire = connect_directly (host ? host->login->host : "127.0.0.1", port, cancellable, error);

  return wire != NULL ? sw_rcon_new (wire, password, error) : NULL;
}

gboolean
sw_console_agree (const SwLayout *layout, const SwHost *host, GError **error)
{
  return host == NULL ||
         sw_trust_allow_console (host->login->host, sw_console_find_port (layout), error);
}

SwRcon *
sw_console_open_at (const SwLayout *layout,
                    const char *name,
                    guint16 port,
                    const char *password,
                    GError **error)
{
  g_autofree char *own = dup_password (layout);
  SwWire *wire;

  if (password == NULL && own == NULL)
    return fail_off (error);

  wire = connect_directly (name, port, NULL, error);

  return wire != NULL ? sw_rcon_new (wire, password != NULL ? password : own, error) : NULL;
}

/* A plugin may have put a "list" of its own there, whose silence about a player proves nothing. */
GHashTable *
sw_console_list_online (SwRcon *console)
{
  g_autofree char *reply = sw_rcon_run (console, "list uuids", NULL);
  g_autoptr (GHashTable) uuids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GRegex) regex =
      g_regex_new ("\\(([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})\\)", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (reply == NULL || !g_regex_match_simple ("^There are \\d+ of a max", reply, 0, 0))
    return NULL;

  for (g_regex_match (regex, reply, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_hash_table_add (uuids, g_match_info_fetch (match, 1));

  return g_ascii_strtoull (reply + strlen ("There are "), NULL, 10) == g_hash_table_size (uuids)
             ? g_steal_pointer (&uuids)
             : NULL;
}
