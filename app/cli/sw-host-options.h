/* How the commands that talk to a host get in. */

#pragma once

#include "cli/sw-cli.h"
#include "host/sw-host.h"

G_BEGIN_DECLS

typedef struct
{
  char *identity;
  char *trusted_key;
  char *winner;
} SwHostOptions;

extern SwHostOptions sw_host_options;

/* clang-format off */
#define SW_LOGIN_OPTIONS                                                                           \
  { "identity", 0, 0, G_OPTION_ARG_FILENAME, &sw_host_options.identity,                            \
    N_ ("Log in with this private key"), N_ ("FILE") },                                            \
  { "trust", 0, 0, G_OPTION_ARG_STRING, &sw_host_options.trusted_key,                              \
    N_ ("Trust the host’s key from now on, if it has this fingerprint"), "SHA256:…" }

#define SW_CONFLICT_OPTION                                                                         \
  { "keep", 0, 0, G_OPTION_ARG_STRING, &sw_host_options.winner,                                    \
    N_ ("Settle conflicts with your version, or with the host’s"), "mine|theirs" }
/* clang-format on */

/* Returns: (transfer full) (nullable): the login of the copy at @root. */
SwLogin *sw_cli_load_login (const char *root, GError **error);

/* Applies the options to @login, and asks for a password if one is needed.
 * Returns: (transfer full) (nullable) */
SwHost *sw_cli_connect (SwLogin *login, GError **error);

/* Returns: (transfer full) (nullable): --keep, for SwPullOptions. */
GHashTable *sw_cli_dup_winners (GError **error);

/* Returns: (nullable): $SAGAWRIGHT_PASSWORD. */
const char *sw_cli_get_password (void);

G_END_DECLS
