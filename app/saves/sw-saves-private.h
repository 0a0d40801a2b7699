#pragma once

#include "saves/sw-saves.h"

G_BEGIN_DECLS

#define SW_UUID_LENGTH 36

/* What can be told of a player without opening a file. */
typedef struct
{
  char uuid[SW_UUID_LENGTH + 1];
  gboolean is_saved; /* else there are only statistics */
  gboolean has_statistics;
  gint64 last_played; /* seconds since 1970 */
  guint64 stamp;      /* changes whenever one of their stores does */
} SwSighting;

/* Returns: (transfer full) (element-type SwSighting): by UUID. */
GHashTable *sw_saves_scan (const SwSaves *self);
SwPlayer *sw_saves_load_sighted (const SwSaves *self, const SwSighting *sighting);
const SwLayout *sw_saves_get_layout (const SwSaves *self);

/* sw-names.c */

/* Returns: (transfer full): names by UUID, from the caches and lists in the server's root. */
GHashTable *sw_names_load (const SwLayout *layout, char **warning);

/* Returns: (transfer full): the UUID that a server in offline mode gives to @name. */
char *sw_names_dup_offline_uuid (const char *name);

/* sw-json-store.c */

SwNbt *sw_json_store_parse (GBytes *bytes, GError **error);
GBytes *sw_json_store_print (const SwNbt *record);

G_END_DECLS
