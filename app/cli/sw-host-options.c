#include "config.h"

#include "cli/sw-host-options.h"

#include "platform/sw-process.h"

#include <glib/gi18n.h>

SwHostOptions sw_host_options;

SwLogin *
sw_cli_load_login (const char *root, GError **error)
{
  g_autofree char *shown = g_filename_display_name (root);
  g_autoptr (GError) cause = NULL;
  SwLogin *login = sw_login_load (root, &cause);

  if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  else if (login == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("“%s” is no copy of a host. Make one with “pull URL FOLDER”."), shown);

  return login;
}

const char *
sw_cli_get_password (void)
{
  return g_getenv ("SAGAWRIGHT_PASSWORD");
}

static SwHost *
connect_with_typed_password (SwLogin *login, GError **cause)
{
  g_autofree char *prompt = g_strdup_printf ("%s\n%s ", (*cause)->message, _ ("Password:"));
  g_autofree char *password = sw_process_ask_secret (prompt);

  if (password == NULL)
    return NULL;

  sw_login_set (&login->password, password);
  g_clear_error (cause);

  return sw_host_connect (login, NULL, cause);
}

SwHost *
sw_cli_connect (SwLogin *login, GError **error)
{
  g_autoptr (GError) cause = NULL;
  SwHost *host;

  if (sw_host_options.identity != NULL)
    {
      g_free (login->identity);
      login->identity = g_canonicalize_filename (sw_host_options.identity, NULL);
    }
  sw_login_set (&login->trusted_key, sw_host_options.trusted_key);
  sw_login_set (&login->password, sw_cli_get_password ());

  host = sw_host_connect (login, NULL, &cause);
  if (g_error_matches (cause, SW_LOGIN_ERROR, SW_LOGIN_ERROR_PASSWORD) && login->password == NULL)
    host = connect_with_typed_password (login, &cause);

  if (g_error_matches (cause, SW_LOGIN_ERROR, SW_LOGIN_ERROR_UNKNOWN_KEY))
    g_set_error (error, cause->domain, cause->code, "%s %s", cause->message,
                 _ ("If that is your host’s, give it to --trust."));
  else if (g_error_matches (cause, SW_LOGIN_ERROR, SW_LOGIN_ERROR_PASSWORD) && !login->password)
    g_set_error (error, cause->domain, cause->code, "%s %s", cause->message,
                 _ ("Without a terminal, put it in SAGAWRIGHT_PASSWORD."));
  else if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));

  return host;
}

GHashTable *
sw_cli_dup_winners (GError **error)
{
  const char *winner = sw_host_options.winner;
  GHashTable *winners;

  if (winner != NULL && !g_str_equal (winner, "mine") && !g_str_equal (winner, "theirs"))
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                           _ ("--keep takes mine or theirs."));
      return NULL;
    }

  winners = g_hash_table_new (g_str_hash, g_str_equal);
  if (winner != NULL)
    g_hash_table_insert (winners, (gpointer) "",
                         GINT_TO_POINTER (*winner == 'm' ? SW_SIDE_MINE : SW_SIDE_THEIRS));

  return winners;
}
