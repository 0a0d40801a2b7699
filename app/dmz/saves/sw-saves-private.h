#pragma once

#include "dmz/saves/sw-saves.h"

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

typedef struct
{
  GHashTable *by_uuid;
  GHashTable *holders; /* by lower-case name: a GPtrArray of UUIDs, the one that counts first */
  char *warning;       /* a line for each file that cannot be read; may be NULL */
} SwNames;

/* From the caches and lists in the server's root. */
void sw_names_load (SwNames *self, const SwLayout *layout);
void sw_names_clear (SwNames *self);

/* Returns: (transfer full): every UUID that @name may have a save under, the one that counts first.
 */
GStrv sw_names_dup_uuids (const SwNames *self, const char *name);

/* Returns: (transfer full): the UUID that a server in offline mode gives to @name. */
char *sw_names_dup_offline_uuid (const char *name);

/* sw-json-store.c */

SwNbt *sw_json_store_parse (GBytes *bytes, GError **error);
GBytes *sw_json_store_print (const SwNbt *record);

G_END_DECLS
