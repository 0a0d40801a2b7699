/* What the owner has said about hosts, and their passwords. None of it lies in a copy, because a
 * folder may come from anyone. */

#pragma once

#include "host/sw-login.h"

G_BEGIN_DECLS

/* Compares @login's host_key with the known one, and remembers it if it is the trusted_key. */
gboolean sw_trust_check_key (const SwLogin *login, GError **error);
gboolean sw_trust_knows_key (const SwLogin *login);
gboolean sw_trust_forget_key (const SwLogin *login, GError **error);

/* Whether RCON may go straight to @host: it is this computer, or the owner has agreed. */
gboolean sw_trust_allows_console (const char *host, guint16 port);
gboolean sw_trust_allow_console (const char *host, guint16 port, GError **error);

/* The system's keyring. Where there is none, these do nothing.
 * Returns: (transfer full) (nullable) */
char *sw_keyring_dup_password (const SwLogin *login, GCancellable *cancellable);
void sw_keyring_store (const SwLogin *login, GCancellable *cancellable);

G_END_DECLS
