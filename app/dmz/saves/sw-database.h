/* The mod's table in MariaDB or MySQL. It is only ever read, and only when the owner asks. */

#pragma once

#include "dmz/config/sw-settings.h"

G_BEGIN_DECLS

typedef struct
{
  char *name;
  GBytes *data;   /* packed NBT */
  gint64 updated; /* seconds since 1970 */
} SwDatabaseRow;

typedef enum
{
  SW_TLS_VERIFIED, /* demanded of any server but one on this machine */
  SW_TLS_OPTIONAL, /* the owner's choice: used if it is offered, whatever the certificate */
} SwTls;

/* The table at one moment. It never changes, so threads may share it. */
typedef struct
{
  GHashTable *rows; /* of SwDatabaseRow, by UUID; empty after an error */
  GError *error;
} SwDatabase;

/* Connects with the storage settings of general-server.json, reads, and disconnects. It blocks for
 * at most a few seconds on a server that does not answer.
 * @address: (nullable): HOST, HOST:PORT or the path of a socket, in place of the configured one
 * Returns: (transfer full): the rows, or why there are none. */
SwDatabase *sw_database_fetch (const SwStorageSettings *storage, const char *address, SwTls tls);
SwDatabase *sw_database_ref (SwDatabase *self);
void sw_database_unref (SwDatabase *self);

/* Whether it could not be read for want of verified TLS. */
gboolean sw_database_lacks_tls (const SwDatabase *self);

/* Returns: (transfer full): the configured HOST:PORT. */
char *sw_database_dup_address (const SwStorageSettings *storage);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwDatabase, sw_database_unref)

G_END_DECLS
