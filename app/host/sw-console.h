/* Reaches a server's console as its server.properties says. RCON sends its password in the clear,
 * so it goes through the host's SSH connection, or to this computer, or where the owner has agreed.
 */

#pragma once

#include "files/sw-layout.h"
#include "host/sw-host.h"
#include "host/sw-rcon.h"

G_BEGIN_DECLS

#define SW_CONSOLE_USUAL_PORT 25575

/* Returns: 0 unless RCON is switched on and has a password. */
guint16 sw_console_find_port (const SwLayout *layout);

/* Fails with G_IO_ERROR_NOT_SUPPORTED if RCON is off, G_IO_ERROR_CONNECTION_REFUSED if nothing
 * answers, and SW_LOGIN_ERROR_CONSENT.
 * @host: (nullable): NULL for a server on this computer
 * Returns: (transfer full) (nullable) */
SwRcon *
sw_console_open (const SwLayout *layout, SwHost *host, GCancellable *cancellable, GError **error);

/* The owner agrees to what SW_LOGIN_ERROR_CONSENT has asked about. */
gboolean sw_console_agree (const SwLayout *layout, const SwHost *host, GError **error);

/* Opens it at an address that the owner has named. @password: (nullable): NULL for the server's */
SwRcon *sw_console_open_at (const SwLayout *layout,
                            const char *name,
                            guint16 port,
                            const char *password,
                            GError **error);

/* Returns: (transfer full) (nullable): the set of the UUIDs of those who are online; NULL unless
 *   the reply names every one of them. */
GHashTable *sw_console_list_online (SwRcon *console);

G_END_DECLS
