/* Where a host is, and how to get in. A copy remembers the address and the key's file name; the
 * rest lasts only as long as the program runs. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* What only the owner can settle. */
#define SW_LOGIN_ERROR (sw_login_error_quark ())

typedef enum
{
  SW_LOGIN_ERROR_UNKNOWN_KEY, /* see @host_key */
  SW_LOGIN_ERROR_CHANGED_KEY,
  SW_LOGIN_ERROR_PASSWORD, /* there was none, or a wrong one */
  SW_LOGIN_ERROR_CONSENT,  /* the console's password would cross the network in the clear */
} SwLoginError;

typedef struct
{
  char *user; /* NULL only until it is complete */
  char *host;
  guint16 port;
  char *path;     /* empty for where the host starts the user */
  char *identity; /* the file of a private key; may be NULL */

  char *password;     /* or the key's passphrase; may be NULL */
  gboolean remembers; /* it goes into the keyring if it works */
  char *trusted_key;  /* a fingerprint that the owner vouches for; may be NULL */
  char *host_key;     /* the fingerprint that the host last showed */
} SwLogin;

GQuark sw_login_error_quark (void);

/* @address: "sftp://USER@HOST:PORT/PATH", of which only HOST is needed
 * Returns: (transfer full) (nullable) */
SwLogin *sw_login_parse (const char *address, GError **error);

/* Returns: (transfer full) (nullable): NULL with no @error set if @root is no copy of a host. */
SwLogin *sw_login_load (const char *root, GError **error);
gboolean sw_login_store (const SwLogin *self, const char *root, GError **error);

SwLogin *sw_login_copy (const SwLogin *self);
void sw_login_free (SwLogin *self);

/* @member: one of an SwLogin's texts. @text: (nullable): empty stands for NULL */
void sw_login_set (char **member, const char *text);

char *sw_login_dup_address (const SwLogin *self);

/* Returns: (transfer full): where the window keeps its copy of this server. */
char *sw_login_dup_usual_folder (const SwLogin *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwLogin, sw_login_free)

G_END_DECLS
