#include "config.h"

#include "cli/sw-player-options.h"

#include <glib/gi18n.h>
#include <math.h>

static gboolean use_database;
static char *database_address;
static gboolean without_tls;

const GOptionEntry sw_player_options[] = {
  { "database", 0, 0, G_OPTION_ARG_NONE, &use_database,
    N_ ("Connect to the database that general-server.json names") },
  { "database-address", 0, 0, G_OPTION_ARG_STRING, &database_address,
    N_ ("Connect to it here instead"), N_ ("HOST[:PORT]|SOCKET") },
  { "database-without-tls", 0, 0, G_OPTION_ARG_NONE, &without_tls,
    N_ ("Connect to it even without verified encryption") },
  { NULL },
};

static gboolean
wants_database (void)
{
  return use_database || database_address != NULL || without_tls;
}

static SwDatabase *
fetch (const SwStorageSettings *storage)
{
  SwDatabase *database = sw_database_fetch (storage, database_address,
                                            without_tls ? SW_TLS_OPTIONAL : SW_TLS_VERIFIED);

  if (!without_tls && sw_database_lacks_tls (database))
    g_printerr ("%s\n", _ ("--database-without-tls goes on without verified encryption. Others on "
                           "the network could then "
                           "read the players’ data, or pose as the database to get its password."));

  return database;
}

SwDatabase *
sw_cli_fetch_database (const SwContent *content)
{
  g_autoptr (SwSaves) saves = wants_database () ? sw_saves_new (content->story, NULL) : NULL;

  if (saves == NULL)
    return NULL;
  if (sw_saves_get_store (saves) == SW_STORE_DATABASE)
    return fetch (&content->settings->storage);

  g_printerr ("%s\n", _ ("general-server.json does not switch the database on, so the game "
                         "ignores it, and so does this command."));

  return NULL;
}

SwSaves *
sw_cli_open_saves (const SwContent *content)
{
  g_autoptr (SwDatabase) database = sw_cli_fetch_database (content);
  g_autoptr (SwSaves) saves = sw_saves_new (content->story, database);

  if (sw_saves_get_names_warning (saves) != NULL)
    g_printerr ("%s\n", sw_saves_get_names_warning (saves));
  if (sw_saves_get_warning (saves) != NULL)
    g_printerr ("%s %s\n", sw_saves_get_warning (saves),
                wants_database () ? "" : _ ("--database reads it."));

  return g_steal_pointer (&saves);
}

static void
add_figure (JsonBuilder *builder, const char *key, double value)
{
  if (!isfinite (value))
    sw_cli_add_string (builder, key, NULL);
  else if (value == floor (value) && fabs (value) < 0x1p53)
    sw_cli_add_int (builder, key, (gint64) value);
  else
    sw_cli_add_double (builder, key, value);
}

void
sw_cli_add_player (JsonBuilder *builder,
                   const SwContent *content,
                   const SwSaves *saves,
                   const SwRosterRow *row)
{
  int level = sw_roster_row_get_level (row, content->settings);

  sw_cli_add_string (builder, "uuid", row->uuid);
  sw_cli_add_string (builder, "name", row->name);
  sw_cli_add_string (builder, "race", row->race);
  sw_cli_add_string (builder, "class", row->class);
  add_figure (builder, "level", level > 0 ? (double) level : NAN);
  add_figure (builder, "tp", row->race != NULL ? row->tp : NAN);
  sw_cli_add_string (builder, "store", sw_store_get_name (row->store));
  add_figure (builder, "hours", sw_roster_row_get_hours (row));
  sw_cli_add_bool (builder, "stale", sw_saves_get_warning (saves) != NULL);
  sw_cli_add_string (builder, "damage", row->damage);
}
