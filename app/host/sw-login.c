#include "config.h"

#include "host/sw-login.h"

#include "host/sw-notes.h"

#include <glib/gi18n.h>
#include <string.h>

#define SCHEME "sftp://"
#define SSH_PORT 22
#define NOTE_TYPE "(say)"

G_DEFINE_QUARK (sw_login_error, sw_login_error)

static gpointer
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, message);

  return NULL;
}

/* Panels show some addresses escaped and some not. */
static char *
dup_unescaped (const char *text)
{
  char *plain = g_uri_unescape_string (text, NULL);

  return plain != NULL ? plain : g_strdup (text);
}

static gboolean
read_host (SwLogin *self, const char *text)
{
  g_autoptr (GSocketConnectable) address = g_network_address_parse (text, SSH_PORT, NULL);
  g_autofree char *ascii =
      address != NULL
          ? g_hostname_to_ascii (g_network_address_get_hostname (G_NETWORK_ADDRESS (address)))
          : NULL;

  if (ascii == NULL ||
      !g_regex_match_simple ("^[\\w:][\\w.:-]*$", ascii, G_REGEX_DOLLAR_ENDONLY, 0))
    return FALSE;

  self->host = g_ascii_strdown (ascii, -1);
  self->port = g_network_address_get_port (G_NETWORK_ADDRESS (address));

  return self->port != 0;
}

/* No message repeats the address, which may hold a password. */
SwLogin *
sw_login_parse (const char *address, GError **error)
{
  g_autoptr (SwLogin) self = g_new0 (SwLogin, 1);
  g_autofree char *text = g_strstrip (g_utf8_make_valid (address, -1));
  char *host = text + (g_ascii_strncasecmp (text, SCHEME, strlen (SCHEME)) ? 0 : strlen (SCHEME));
  char *path = host + strcspn (host, "/");
  char *at;

  if (g_regex_match_simple ("^ftp(s|es)?://", host, G_REGEX_CASELESS, 0))
    return refuse (error, _ ("This is an FTP address, and Sagawright speaks only SFTP. Look for "
                             "“SFTP” in your host’s panel. If it has none, open a backup and "
                             "export your changes."));

  self->path = dup_unescaped (g_str_has_prefix (path, "/~/")                        ? path + 3
                              : g_str_equal (path, "/~") || g_str_equal (path, "/") ? ""
                                                                                    : path);
  *path = '\0';
  at = strrchr (host, '@');
  if (at != NULL)
    {
      *at = '\0';
      if (strchr (host, ':') != NULL)
        return refuse (error, _ ("Leave the password out of the address. It is asked for apart."));
      self->user = *host != '\0' ? dup_unescaped (host) : NULL;
      host = at + 1;
    }

  if (g_str_has_suffix (host, ":") || !read_host (self, host))
    return refuse (error, _ ("This is no SFTP address. Your host’s panel shows one such as "
                             "sftp://name@example.com:2022."));

  return g_steal_pointer (&self);
}

char *
sw_login_dup_address (const SwLogin *self)
{
  g_autofree char *path =
      g_strconcat (*self->path == '/' || *self->path == '\0' ? "" : "/~/", self->path, NULL);

  return g_uri_join_with_user (G_URI_FLAGS_NONE, "sftp", self->user, NULL, NULL, self->host,
                               self->port, path, NULL, NULL);
}

SwLogin *
sw_login_load (const char *root, GError **error)
{
  g_autoptr (GVariant) note = sw_note_load (root, SW_NOTE_ADDRESS, NOTE_TYPE, error);
  const char *address;
  const char *identity;
  SwLogin *self;

  if (note == NULL)
    return NULL;

  g_variant_get (note, "(&s^&ay)", &address, &identity);
  self = sw_login_parse (address, error);
  if (self != NULL)
    sw_login_set (&self->identity, identity);

  return self;
}

gboolean
sw_login_store (const SwLogin *self, const char *root, GError **error)
{
  g_autofree char *address = sw_login_dup_address (self);

  return sw_note_store (root, SW_NOTE_ADDRESS,
                        g_variant_new ("(s^ay)", address, self->identity ? self->identity : ""),
                        error);
}

SwLogin *
sw_login_copy (const SwLogin *self)
{
  const SwLogin copy = {
    g_strdup (self->user), g_strdup (self->host),        self->port,
    g_strdup (self->path), g_strdup (self->identity),    g_strdup (self->password),
    self->remembers,       g_strdup (self->trusted_key), g_strdup (self->host_key),
  };

  return g_memdup2 (&copy, sizeof copy);
}

void
sw_login_free (SwLogin *self)
{
  g_free (self->user);
  g_free (self->host);
  g_free (self->path);
  g_free (self->identity);
  g_free (self->password);
  g_free (self->trusted_key);
  g_free (self->host_key);
  g_free (self);
}

void
sw_login_set (char **member, const char *text)
{
  g_autofree char *old = *member;

  *member = text != NULL && *text != '\0' ? g_strdup (text) : NULL;
}

char *
sw_login_dup_usual_folder (const SwLogin *self)
{
  g_autofree char *address = sw_login_dup_address (self);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, address, -1);

  digest[8] = '\0';

  return g_build_filename (g_get_user_data_dir (), "sagawright", "hosts", digest, self->host, NULL);
}
