#include "config.h"

#include "host/sw-trust.h"

#include "host/sw-notes.h"

#include <glib/gi18n.h>

#if HAVE_LIBSECRET
#include <libsecret/secret.h>
#endif

#define MAX_FILE_SIZE ((gsize) 1024 * 1024)
#define HOST_KEY "HostKey"
#define CLEAR_CONSOLE "UnencryptedConsole"

static char *
dup_filename (void)
{
  return g_build_filename (g_get_user_data_dir (), "sagawright", "hosts.ini", NULL);
}

static GKeyFile *
load (void)
{
  g_autofree char *filename = dup_filename ();
  g_autoptr (GBytes) bytes = sw_disk_read (filename, MAX_FILE_SIZE, NULL);
  GKeyFile *file = g_key_file_new ();

  if (bytes != NULL && g_bytes_get_size (bytes) > 0)
    g_key_file_load_from_bytes (file, bytes, G_KEY_FILE_NONE, NULL);

  return file;
}

static char *
dup_group (const char *host, guint16 port)
{
  g_autofree char *escaped = g_uri_escape_string (host, ":", FALSE);

  return g_strdup_printf ("%s %u", escaped, port);
}

static char *
dup_value (const char *host, guint16 port, const char *key)
{
  g_autoptr (GKeyFile) file = load ();
  g_autofree char *group = dup_group (host, port);

  return g_key_file_get_string (file, group, key, NULL);
}

/* @value: (nullable) */
static gboolean
set_value (const char *host, guint16 port, const char *key, const char *value, GError **error)
{
  g_autofree char *filename = dup_filename ();
  g_autofree char *group = dup_group (host, port);
  g_autoptr (GKeyFile) file = load ();
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = NULL;
  gsize size;
  char *data;

  if (value != NULL)
    g_key_file_set_string (file, group, key, value);
  else
    g_key_file_remove_key (file, group, key, NULL);
  data = g_key_file_to_data (file, &size, NULL);
  bytes = g_bytes_new_take (data, size);

  return (sw_disk_make_parent (filename, SW_AUDIENCE_OWNER, &cause) &&
          sw_disk_replace_for (filename, bytes, SW_AUDIENCE_OWNER, &cause)) ||
         sw_fail_writing (filename, cause, error);
}

gboolean
sw_trust_check_key (const SwLogin *login, GError **error)
{
  g_autofree char *known = dup_value (login->host, login->port, HOST_KEY);

  if (g_strcmp0 (login->trusted_key != NULL ? login->trusted_key : known, login->host_key) == 0)
    return g_strcmp0 (known, login->host_key) == 0 ||
           set_value (login->host, login->port, HOST_KEY, login->host_key, error);

  if (known == NULL && login->trusted_key == NULL)
    g_set_error (error, SW_LOGIN_ERROR, SW_LOGIN_ERROR_UNKNOWN_KEY,
                 _ ("This computer has not been to “%s” before. The host’s key is %s."),
                 login->host, login->host_key);
  else
    g_set_error (error, SW_LOGIN_ERROR, SW_LOGIN_ERROR_CHANGED_KEY,
                 _ ("“%s” shows the key %s, not the trusted %s. Someone may be posing as your "
                    "host, so nothing was sent. Ask your host whether its key has changed."),
                 login->host, login->host_key,
                 login->trusted_key != NULL ? login->trusted_key : known);

  return FALSE;
}

gboolean
sw_trust_knows_key (const SwLogin *login)
{
  g_autofree char *known = dup_value (login->host, login->port, HOST_KEY);

  return known != NULL;
}

gboolean
sw_trust_forget_key (const SwLogin *login, GError **error)
{
  return set_value (login->host, login->port, HOST_KEY, NULL, error);
}

gboolean
sw_trust_allows_console (const char *host, guint16 port)
{
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (host);
  g_autofree char *consent = dup_value (host, port, CLEAR_CONSOLE);

  return g_str_equal (host, "localhost") ||
         (address != NULL && g_inet_address_get_is_loopback (address)) ||
         g_strcmp0 (consent, "true") == 0;
}

gboolean
sw_trust_allow_console (const char *host, guint16 port, GError **error)
{
  return set_value (host, port, CLEAR_CONSOLE, "true", error);
}

#if HAVE_LIBSECRET

static const SecretSchema schema = {
  APP_ID ".Host",
  SECRET_SCHEMA_NONE,
  { { "account", SECRET_SCHEMA_ATTRIBUTE_STRING } },
};

/* A key's passphrase is kept apart, so that it is never sent to a host as a password. */
static char *
dup_account (const SwLogin *login)
{
  return login->identity != NULL
             ? g_filename_display_name (login->identity)
             : g_uri_join_with_user (G_URI_FLAGS_NONE, "sftp", login->user, NULL, NULL, login->host,
                                     login->port, "", NULL, NULL);
}

char *
sw_keyring_dup_password (const SwLogin *login, GCancellable *cancellable)
{
  g_autofree char *account = dup_account (login);
  char *secret = secret_password_lookup_sync (&schema, cancellable, NULL, "account", account, NULL);
  char *password = g_strdup (secret);

  secret_password_free (secret);

  return password;
}

void
sw_keyring_store (const SwLogin *login, GCancellable *cancellable)
{
  g_autofree char *account = dup_account (login);
  g_autofree char *label = g_strconcat ("Sagawright: ", account, NULL);

  secret_password_store_sync (&schema, SECRET_COLLECTION_DEFAULT, label, login->password,
                              cancellable, NULL, "account", account, NULL);
}

#else

char *
sw_keyring_dup_password (const SwLogin *login, GCancellable *cancellable)
{
  return NULL;
}

void
sw_keyring_store (const SwLogin *login, GCancellable *cancellable)
{
}

#endif
