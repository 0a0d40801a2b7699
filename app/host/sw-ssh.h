/* An SSH connection, through libssh. It reads none of OpenSSH's configuration, and runs nothing. */

#pragma once

#include "host/sw-login.h"
#include "host/sw-wire.h"

G_BEGIN_DECLS

typedef struct _SwSsh SwSsh;

/* Sends no credentials before the host's key has passed. Sets @login's host_key.
 * Returns: (transfer full) (nullable) */
SwSsh *sw_ssh_connect (SwLogin *login, GCancellable *cancellable, GError **error);

/* Its wires have to go first. */
void sw_ssh_free (SwSsh *self);

/* For a connection that is given up: a rename that is stuck in it must not arrive later. */
void sw_ssh_drop_unsent (SwSsh *self);

/* Returns: (transfer full) (nullable) */
SwWire *sw_ssh_open_sftp (SwSsh *self, GError **error);

/* Returns: (transfer full) (nullable): a wire to @port of the host's own loopback, if the host
 *   allows tunnels and something listens there. */
SwWire *sw_ssh_open_tunnel (SwSsh *self, guint16 port);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSsh, sw_ssh_free)

G_END_DECLS
