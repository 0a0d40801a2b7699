#include "config.h"

#include "host/sw-ssh.h"

#include "host/sw-trust.h"
#include "platform/sw-disk.h"
#include "platform/sw-process.h"

#include <glib/gi18n.h>

#if HAVE_LIBSSH

#include <libssh/libssh.h>
#include <stdbool.h>
#include <string.h>

#define GREETING_PATIENCE (2 * G_TIME_SPAN_SECOND)
#define MAX_KEY_SIZE 65536
#define MAX_QUESTION_ROUNDS 4

struct _SwSsh
{
  ssh_session session;
  GCancellable *cancellable;
};

/* Connecting */

static gboolean
greets_as_ftp (const SwLogin *login, GCancellable *cancellable)
{
  g_autoptr (SwWire) wire = sw_wire_connect (login->host, login->port, cancellable, NULL);
  g_autoptr (GByteArray) greeting = g_byte_array_new ();

  if (wire == NULL)
    return FALSE;

  wire->patience_ms = GREETING_PATIENCE / G_TIME_SPAN_MILLISECOND;

  return sw_wire_fill (wire, greeting, 3, NULL) && memcmp (greeting->data, "220", 3) == 0;
}

static gboolean
fail_connecting (SwSsh *self, const SwLogin *login, gboolean is_ftp, GError **error)
{
  g_autofree char *said = sw_wire_dup_shown (ssh_get_error (self->session));

  if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
    return FALSE;

  if (is_ftp)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("“%s” offers FTP at port %u, and Sagawright speaks only SFTP. Look for “SFTP” "
                    "in your host’s panel. If it has none, open a backup and export your changes."),
                 login->host, login->port);
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_HOST_UNREACHABLE,
                 _ ("“%s” cannot be reached at port %u (%s). Check your connection, and the SFTP "
                    "address in your host’s panel."),
                 login->host, login->port, *said != '\0' ? said : _ ("no answer"));

  return FALSE;
}

/* libssh waits for ever for an FTP server to greet it as SSH does. */
static gboolean
shake_hands (SwSsh *self, const SwLogin *login, GError **error)
{
  gint64 begun = g_get_monotonic_time ();
  gboolean has_probed = FALSE;
  int status;

  ssh_set_blocking (self->session, 0);
  while ((status = ssh_connect (self->session)) != SSH_OK)
    {
      gint64 waited = g_get_monotonic_time () - begun;
      gboolean writes = (ssh_get_poll_flags (self->session) & SSH_WRITE_PENDING) != 0;
      GPollFD fd = { ssh_get_fd (self->session), G_IO_IN | (writes ? G_IO_OUT : 0) };

      if (!has_probed && ssh_get_serverbanner (self->session) == NULL &&
          (status != SSH_AGAIN || waited > GREETING_PATIENCE))
        {
          if (greets_as_ftp (login, self->cancellable))
            return fail_connecting (self, login, TRUE, error);
          has_probed = TRUE;
        }
      if (status != SSH_AGAIN || waited > SW_WIRE_PATIENCE_SECONDS * G_TIME_SPAN_SECOND ||
          g_cancellable_is_cancelled (self->cancellable))
        return fail_connecting (self, login, FALSE, error);

      g_poll (&fd, 1, SW_WIRE_MOMENT_MS);
    }
  ssh_set_blocking (self->session, 1);

  return TRUE;
}

static gboolean
check_key (SwSsh *self, SwLogin *login, GError **error)
{
  ssh_key key = NULL;
  unsigned char *hash = NULL;
  char *fingerprint = NULL;
  size_t size;

  if (ssh_get_server_publickey (self->session, &key) == SSH_OK &&
      ssh_get_publickey_hash (key, SSH_PUBLICKEY_HASH_SHA256, &hash, &size) == SSH_OK)
    fingerprint = ssh_get_fingerprint_hash (SSH_PUBLICKEY_HASH_SHA256, hash, size);

  sw_login_set (&login->host_key, fingerprint);
  ssh_string_free_char (fingerprint);
  ssh_clean_pubkey_hash (&hash);
  ssh_key_free (key);

  return login->host_key != NULL ? sw_trust_check_key (login, error)
                                 : fail_connecting (self, login, FALSE, error);
}

/* Logging in. Hosts allow few tries, so only what the owner has given is tried. */

static int
answer_questions (SwSsh *self, const char *password)
{
  int status = ssh_userauth_kbdint (self->session, NULL, NULL);
  gboolean has_answered = FALSE;

  for (guint i = 0; status == SSH_AUTH_INFO && i < MAX_QUESTION_ROUNDS; i++)
    {
      int n_questions = ssh_userauth_kbdint_getnprompts (self->session);

      if (n_questions > (has_answered ? 0 : 1))
        return SSH_AUTH_DENIED;
      if (n_questions == 1)
        has_answered = ssh_userauth_kbdint_setanswer (self->session, 0, password) == SSH_OK;
      status = ssh_userauth_kbdint (self->session, NULL, NULL);
    }

  return status;
}

static int
try_password (SwSsh *self, const char *password)
{
  int status = ssh_userauth_password (self->session, NULL, password);
  int methods = ssh_userauth_list (self->session, NULL);

  return status == SSH_AUTH_DENIED && !(methods & SSH_AUTH_METHOD_PASSWORD) &&
                 (methods & SSH_AUTH_METHOD_INTERACTIVE)
             ? answer_questions (self, password)
             : status;
}

static gboolean
log_in_by_password (SwSsh *self, const SwLogin *login, GError **error)
{
  g_autofree char *kept =
      login->password == NULL ? sw_keyring_dup_password (login, self->cancellable) : NULL;
  const char *password = login->password != NULL ? login->password : kept;
  int status = password != NULL ? try_password (self, password) : SSH_AUTH_DENIED;

  if (status == SSH_AUTH_SUCCESS ||
      (login->password == NULL && g_getenv ("SSH_AUTH_SOCK") != NULL &&
       ssh_userauth_agent (self->session, NULL) == SSH_AUTH_SUCCESS))
    return TRUE;
  if (status == SSH_AUTH_ERROR)
    return fail_connecting (self, login, FALSE, error);

  g_set_error (error, SW_LOGIN_ERROR, SW_LOGIN_ERROR_PASSWORD,
               password != NULL ? _ ("The host does not accept this password for “%s”. Check the "
                                     "user name too; the password is often that of the panel.")
                                : _ ("The host wants a password for “%s”."),
               login->user);

  return FALSE;
}

/* Else OpenSSL would ask on the terminal. */
static int
decline (const char *prompt, char *buffer, size_t size, int echo, int verify, void *data)
{
  return -1;
}

static ssh_key
load_key (SwSsh *self, const SwLogin *login, const char *shown, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = sw_disk_read (login->identity, MAX_KEY_SIZE, &cause);
  g_autofree char *text =
      bytes != NULL ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) : NULL;
  g_autofree char *kept = NULL;
  ssh_key key = NULL;

  if (text == NULL || strstr (text, "PRIVATE KEY-----") == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("“%s” cannot be read: %s."),
                   shown, cause != NULL ? cause->message : _ ("it is no private key of OpenSSH"));
      return NULL;
    }
  if (ssh_pki_import_privkey_base64 (text, login->password, decline, NULL, &key) == SSH_OK)
    return key;

  kept = login->password == NULL ? sw_keyring_dup_password (login, self->cancellable) : NULL;
  if (kept != NULL && ssh_pki_import_privkey_base64 (text, kept, decline, NULL, &key) == SSH_OK)
    return key;

  g_set_error (error, SW_LOGIN_ERROR, SW_LOGIN_ERROR_PASSWORD,
               _ ("The key “%s” is locked. It needs its own passphrase."), shown);

  return NULL;
}

static gboolean
log_in_by_key (SwSsh *self, const SwLogin *login, GError **error)
{
  g_autofree char *shown = g_filename_display_name (login->identity);
  ssh_key key = load_key (self, login, shown, error);
  int status;

  if (key == NULL)
    return FALSE;

  status = ssh_userauth_publickey (self->session, NULL, key);
  ssh_key_free (key);
  if (status == SSH_AUTH_ERROR)
    return fail_connecting (self, login, FALSE, error);
  if (status != SSH_AUTH_SUCCESS)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                 _ ("The host does not accept the key “%s” for “%s”. Add its public key in your "
                    "host’s panel, or use a password."),
                 shown, login->user);

  return status == SSH_AUTH_SUCCESS;
}

SwSsh *
sw_ssh_connect (SwLogin *login, GCancellable *cancellable, GError **error)
{
  g_autoptr (SwSsh) self = g_new (SwSsh, 1);

  *self = (SwSsh){ ssh_new (), cancellable };
  ssh_options_set (self->session, SSH_OPTIONS_PROCESS_CONFIG, &(bool){ false });
  ssh_options_set (self->session, SSH_OPTIONS_KNOWNHOSTS, "/dev/null");
  ssh_options_set (self->session, SSH_OPTIONS_GLOBAL_KNOWNHOSTS, "/dev/null");
  ssh_options_set (self->session, SSH_OPTIONS_HOST, login->host);
  ssh_options_set (self->session, SSH_OPTIONS_PORT, &(unsigned int){ login->port });
  ssh_options_set (self->session, SSH_OPTIONS_NODELAY, &(int){ 1 });
  ssh_options_set (self->session, SSH_OPTIONS_TIMEOUT, &(long){ SW_WIRE_PATIENCE_SECONDS });
  if (login->user == NULL || ssh_options_set (self->session, SSH_OPTIONS_USER, login->user) != 0)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                           _ ("The user name is missing. Your host’s panel shows it beside the "
                              "SFTP address."));
      return NULL;
    }

  if (!shake_hands (self, login, error) || !check_key (self, login, error) ||
      !(login->identity != NULL ? log_in_by_key : log_in_by_password) (self, login, error))
    return NULL;

  if (login->remembers && login->password != NULL)
    sw_keyring_store (login, cancellable);
  login->remembers = FALSE;

  return g_steal_pointer (&self);
}

void
sw_ssh_free (SwSsh *self)
{
  ssh_disconnect (self->session);
  ssh_free (self->session);
  g_free (self);
}

void
sw_ssh_drop_unsent (SwSsh *self)
{
  sw_process_drop_unsent (ssh_get_fd (self->session));
}

/* Channels */

typedef struct
{
  SwWire wire;
  ssh_channel channel;
} ChannelWire;

static gssize
read_channel (SwWire *wire, guint8 *buffer, gsize size)
{
  ssh_channel channel = ((ChannelWire *) wire)->channel;
  int n_read = ssh_channel_read_timeout (channel, buffer, size, 0, SW_WIRE_MOMENT_MS);

  if (n_read > 0)
    return n_read;

  return n_read == SSH_ERROR || ssh_channel_is_eof (channel) || ssh_channel_is_closed (channel) ? -1
                                                                                                : 0;
}

static gboolean
write_channel (SwWire *wire, const guint8 *data, gsize size)
{
  return ssh_channel_write (((ChannelWire *) wire)->channel, data, size) == (int) size;
}

static void
free_channel (SwWire *wire)
{
  ssh_channel_free (((ChannelWire *) wire)->channel);
  g_free (wire);
}

static SwWire *
wrap (SwSsh *self, ssh_channel channel, gboolean is_open)
{
  const ChannelWire wire = {
    { read_channel, write_channel, free_channel, self->cancellable,
      SW_WIRE_PATIENCE_SECONDS * 1000 },
    channel,
  };

  if (is_open)
    return g_memdup2 (&wire, sizeof wire);

  ssh_channel_free (channel);

  return NULL;
}

SwWire *
sw_ssh_open_sftp (SwSsh *self, GError **error)
{
  ssh_channel channel = ssh_channel_new (self->session);
  SwWire *wire = wrap (self, channel,
                       channel != NULL && ssh_channel_open_session (channel) == SSH_OK &&
                           ssh_channel_request_subsystem (channel, "sftp") == SSH_OK);

  if (wire == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("The host lets this user in, but gives them no SFTP. Ask your host to "
                            "switch it on."));

  return wire;
}

SwWire *
sw_ssh_open_tunnel (SwSsh *self, guint16 port)
{
  ssh_channel channel = ssh_channel_new (self->session);

  return wrap (self, channel,
               channel != NULL &&
                   ssh_channel_open_forward (channel, "127.0.0.1", port, "127.0.0.1", 0) == SSH_OK);
}

#else

SwSsh *
sw_ssh_connect (SwLogin *login, GCancellable *cancellable, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                       _ ("This Sagawright was built without libssh, so it cannot connect to a "
                          "host."));

  return NULL;
}

void
sw_ssh_free (SwSsh *self)
{
}

void
sw_ssh_drop_unsent (SwSsh *self)
{
}

SwWire *
sw_ssh_open_sftp (SwSsh *self, GError **error)
{
  g_return_val_if_reached (NULL);
}

SwWire *
sw_ssh_open_tunnel (SwSsh *self, guint16 port)
{
  g_return_val_if_reached (NULL);
}

#endif
