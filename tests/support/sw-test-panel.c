/* Pterodactyl's habits: a rename fails if its target exists, opening to write always truncates and
 * is the only place where the quota counts, removing a folder takes all that is in it, setting
 * attributes sets only the mode, and a missing folder is a general failure. */

#include "support/sw-test-host.h"

#include "files/sw-working-copy.h"
#include "host/sw-sftp-private.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum
{
  OK,
  END,
  NO_SUCH_FILE,
  DENIED,
  FAILURE
};

typedef struct
{
  char *filename;
  int fd;
  GDir *dir;
  gboolean is_listed;
} Handle;

typedef struct
{
  SwTestPanel *panel;
  const guint8 *fields;
  GByteArray *reply;
} Request;

static void
free_handle (gpointer data)
{
  Handle *handle = data;

  if (handle->fd >= 0)
    close (handle->fd);
  g_clear_pointer (&handle->dir, g_dir_close);
  g_free (handle->filename);
  g_free (handle);
}

static guint32
take_number (Request *self)
{
  const guint8 *p = self->fields;

  self->fields += 4;

  return (guint32) p[0] << 24 | p[1] << 16 | p[2] << 8 | p[3];
}

static char *
take_text (Request *self)
{
  guint32 size = take_number (self);

  self->fields += size;

  return g_strndup ((const char *) self->fields - size, size);
}

static char *
take_filename (Request *self)
{
  g_autofree char *path = take_text (self);
  g_autofree char *inside = g_canonicalize_filename (path, "/");

  return g_build_filename (self->panel->folder, inside, NULL);
}

static Handle *
take_handle (Request *self)
{
  g_autofree char *text = take_text (self);

  return self->panel->handles->pdata[g_ascii_strtoull (text, NULL, 10)];
}

static void
put_text (Request *self, const char *text)
{
  sw_sftp_put_data (self->reply, text, strlen (text));
}

static void
put_attributes (Request *self, const char *filename)
{
  GStatBuf status = { .st_mode = S_IFREG | 0644 };

  g_lstat (filename, &status);
  sw_sftp_put_number (self->reply, 0x0D);
  sw_sftp_put_number (self->reply, 0);
  sw_sftp_put_number (self->reply, status.st_size);
  sw_sftp_put_number (self->reply, status.st_mode);
  sw_sftp_put_number (self->reply, status.st_mtime);
  sw_sftp_put_number (self->reply, status.st_mtime);
}

/* Each returns the type of its reply. */

static SwPacketType
answer (Request *self, guint32 status)
{
  sw_sftp_put_number (self->reply, status);
  put_text (self, "failure");
  put_text (self, "");

  return SW_FXP_STATUS;
}

static SwPacketType
give_handle (Request *self, const char *filename, int fd, GDir *dir)
{
  const Handle handle = { g_strdup (filename), fd, dir };
  g_autofree char *text = g_strdup_printf ("%u", self->panel->handles->len);

  g_ptr_array_add (self->panel->handles, g_memdup2 (&handle, sizeof handle));
  put_text (self, text);

  return SW_FXP_HANDLE;
}

static void
make_parent (const char *filename)
{
  g_autofree char *parent = g_path_get_dirname (filename);

  g_mkdir_with_parents (parent, 0755);
}

static SwPacketType
open_file (Request *self, const char *filename)
{
  SwTestPanel *panel = self->panel;
  gboolean writes = (take_number (self) & 0x02) != 0;
  int fd;

  if (writes && (panel->may_not_create || panel->n_files_of_quota < 0))
    return answer (self, panel->may_not_create ? DENIED : FAILURE);
  if (writes && panel->n_files_of_quota > 0 && --panel->n_files_of_quota == 0)
    panel->n_files_of_quota = -1;
  if (writes)
    make_parent (filename);

  fd = g_open (filename, writes ? O_WRONLY | O_CREAT | O_TRUNC : O_RDONLY, 0644);

  return fd >= 0 ? give_handle (self, filename, fd, NULL) : answer (self, NO_SUCH_FILE);
}

static gboolean
is_endless (const Request *self, const Handle *handle)
{
  return self->panel->endless != NULL && g_str_has_suffix (handle->filename, self->panel->endless);
}

static SwPacketType
transfer (Request *self, gboolean writes)
{
  const Handle *handle = take_handle (self);
  guint64 high = take_number (self);
  off_t offset = (off_t) (high << 32 | take_number (self));
  gssize size = take_number (self);
  g_autofree char *data = g_malloc0 (size);

  if (writes)
    return answer (self, self->panel->loses_writes ||
                                 pwrite (handle->fd, self->fields, size, offset) == size
                             ? OK
                             : FAILURE);

  size = is_endless (self, handle) ? size : pread (handle->fd, data, size, offset);
  if (size <= 0)
    return answer (self, END);

  sw_sftp_put_data (self->reply, data, size);

  return SW_FXP_DATA;
}

static SwPacketType
read_folder (Request *self)
{
  Handle *handle = take_handle (self);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  if (!handle->is_listed && self->panel->extra_name != NULL)
    g_ptr_array_add (names, g_strdup (self->panel->extra_name));
  handle->is_listed = TRUE;
  while (names->len < 100 &&
         (name = is_endless (self, handle) ? "again" : g_dir_read_name (handle->dir)) != NULL)
    g_ptr_array_add (names, g_strdup (name));
  if (names->len == 0)
    return answer (self, END);

  sw_sftp_put_number (self->reply, names->len);
  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *filename = g_build_filename (handle->filename, names->pdata[i], NULL);

      put_text (self, names->pdata[i]);
      put_text (self, "");
      if (is_endless (self, handle))
        sw_sftp_put_number (self->reply, 0);
      else
        put_attributes (self, filename);
    }

  return SW_FXP_NAME;
}

static SwPacketType
rename_file (Request *self, const char *filename)
{
  g_autofree char *to = take_filename (self);

  if (self->panel->may_not_rename)
    return answer (self, DENIED);
  if (!self->panel->replaces && g_file_test (to, G_FILE_TEST_EXISTS))
    return answer (self, FAILURE);

  make_parent (to);

  return answer (self, g_rename (filename, to) == 0 ? OK : NO_SUCH_FILE);
}

static SwPacketType
set_mode (Request *self, const char *filename)
{
  guint32 flags = take_number (self);

  self->fields += flags & 0x02 ? 8 : 0;

  return answer (self, g_chmod (filename, flags & 0x04 ? take_number (self) : 0644) ? FAILURE : OK);
}

static SwPacketType
obey_by_name (Request *self, SwPacketType type)
{
  g_autofree char *filename = take_filename (self);
  g_autoptr (GFile) file = g_file_new_for_path (filename);
  gboolean exists = g_file_test (filename, G_FILE_TEST_EXISTS);
  GDir *dir;

  switch (type)
    {
    case SW_FXP_OPEN:
      return open_file (self, filename);
    case SW_FXP_OPENDIR:
      dir = g_dir_open (filename, 0, NULL);
      return dir != NULL ? give_handle (self, filename, -1, dir) : answer (self, FAILURE);
    case SW_FXP_LSTAT:
      if (exists)
        put_attributes (self, filename);
      return exists ? SW_FXP_ATTRS : answer (self, NO_SUCH_FILE);
    case SW_FXP_SETSTAT:
      return set_mode (self, filename);
    case SW_FXP_RENAME:
      return rename_file (self, filename);
    case SW_FXP_MKDIR:
      return answer (self, g_mkdir_with_parents (filename, 0755) == 0 ? OK : FAILURE);
    case SW_FXP_REMOVE:
    case SW_FXP_RMDIR:
      sw_delete_folder (file);
      return answer (self, exists ? OK : NO_SUCH_FILE);
    default:
      return answer (self, FAILURE);
    }
}

static SwPacketType
obey (Request *self, SwPacketType type)
{
  if (type == SW_FXP_INIT)
    return SW_FXP_VERSION;
  if (type == SW_FXP_CLOSE)
    return answer (self, OK);
  if (type == SW_FXP_READ || type == SW_FXP_WRITE)
    return transfer (self, type == SW_FXP_WRITE);

  return type == SW_FXP_READDIR ? read_folder (self) : obey_by_name (self, type);
}

static gboolean
serve_request (SwTestPanel *self, SwWire *wire, GByteArray *input)
{
  g_autoptr (GByteArray) reply = g_byte_array_new ();
  Request request = { self, NULL, reply };
  guint32 length;

  if (!sw_wire_fill (wire, input, 4, NULL))
    return FALSE;

  request.fields = input->data;
  length = take_number (&request);
  if (!sw_wire_fill (wire, input, 4 + length, NULL))
    return FALSE;

  self->n_requests++;
  if (self->before_request != NULL && !self->before_request (self))
    return FALSE;

  /* The length, the type and the id, of which the first two are replaced. */
  g_byte_array_append (reply, input->data, 9);
  request.fields = input->data + 9;
  {
    SwPacketType type = obey (&request, input->data[4]);

    reply->data[4] = type;
    memcpy (reply->data, &(guint32){ GUINT32_TO_BE (reply->len - 4) }, 4);
  }
  g_byte_array_remove_range (input, 0, 4 + length);

  return self->is_silent || sw_wire_write (wire, reply->data, reply->len, NULL);
}

static gpointer
serve (gpointer data)
{
  SwTestPanel *self = data;
  g_autoptr (SwWire) wire = sw_wire_new_for_socket (self->socket);
  g_autoptr (GByteArray) input = g_byte_array_new ();

  while (serve_request (self, wire, input))
    continue;

  return NULL;
}

SwHost *
sw_test_panel_connect (SwTestPanel *self)
{
  g_autoptr (GSocket) ours = NULL;
  SwHost *host;
  int fds[2];

  g_assert_no_errno (socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, fds));
  ours = g_socket_new_from_fd (fds[0], NULL);
  self->socket = g_socket_new_from_fd (fds[1], NULL);
  self->handles = g_ptr_array_new_with_free_func (free_handle);
  self->login = sw_login_parse ("sftp://owner.1a2b3c4d@127.0.0.1:2022", NULL);
  self->thread = g_thread_new ("panel", serve, self);
  host = sw_host_new (self->login, sw_wire_new_for_socket (ours), NULL);
  g_assert_nonnull (host);
  self->n_requests = 0;

  return host;
}

void
sw_test_panel_disconnect (SwTestPanel *self, SwHost *host)
{
  sw_host_free (host);
  g_thread_join (self->thread);
  g_object_unref (self->socket);
  g_ptr_array_unref (self->handles);
  sw_login_free (self->login);
}
