/* The requests that make up each kind of task, and the reading of their replies. */

#include "config.h"

#include "host/sw-sftp-private.h"

#include "format/sw-zip.h"

#include <glib/gi18n.h>
#include <string.h>

#define CHUNK_SIZE 32768 /* the most that every host has to take */
#define MIN_CHUNK_SIZE 4096
#define CHUNKS_PER_ROUND 64
#define MAX_NAME_LENGTH 1024

#define OPEN_TO_READ 0x01
#define OPEN_TO_REPLACE 0x1A

#define HAS_SIZE 0x01
#define HAS_OWNER 0x02
#define HAS_MODE 0x04
#define HAS_TIMES 0x08
#define HAS_MORE 0x80000000

#define TYPE_BITS 0170000
#define TYPE_FOLDER 0040000
#define TYPE_FILE 0100000

typedef enum
{
  STATUS_OK,
  STATUS_END,
  STATUS_NO_SUCH_FILE,
  STATUS_DENIED,
} Status;

/* Replies. Past its end a reply gives zeros, and is marked. */

typedef struct
{
  SwPacketType type;
  const guint8 *data;
  gsize size;
  gboolean is_short;
} Reply;

static Reply
open_reply (const SwProgress *self, guint position)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (self->replies->pdata[position], &size);

  return (Reply){ data[0], data + 5, size - 5 };
}

static const guint8 *
take (Reply *reply, gsize size)
{
  reply->is_short |= size > reply->size;
  if (reply->is_short)
    return NULL;

  reply->data += size;
  reply->size -= size;

  return reply->data - size;
}

static guint32
take_number (Reply *reply)
{
  const guint8 *data = take (reply, 4);
  guint32 number = 0;

  if (data != NULL)
    memcpy (&number, data, 4);

  return GUINT32_FROM_BE (number);
}

static const guint8 *
take_data (Reply *reply, gsize *size)
{
  const guint8 *data;

  *size = take_number (reply);
  data = take (reply, *size);
  *size = data != NULL ? *size : 0;

  return data != NULL ? data : (const guint8 *) "";
}

/* A name that no file can have gets a '/', so that it is not taken for a shorter one. */
static char *
take_name (Reply *reply)
{
  gsize size;
  const char *data = (const char *) take_data (reply, &size);
  g_autofree char *text = g_strndup (data, MIN (size, MAX_NAME_LENGTH));

  return g_strconcat (text, strlen (text) < size ? "/" : "", NULL);
}

static void
take_attributes (Reply *reply, SwEntry *entry)
{
  guint32 flags = take_number (reply);
  guint32 mode;
  gsize size;

  entry->size = flags & HAS_SIZE ? (guint64) take_number (reply) << 32 : 0;
  entry->size |= flags & HAS_SIZE ? take_number (reply) : 0;
  entry->has_owner = (flags & HAS_OWNER) != 0;
  entry->user = entry->has_owner ? take_number (reply) : 0;
  entry->group = entry->has_owner ? take_number (reply) : 0;
  mode = flags & HAS_MODE ? take_number (reply) : 0;
  take (reply, flags & HAS_TIMES ? 4 : 0);
  entry->modified = flags & HAS_TIMES ? take_number (reply) : 0;
  for (guint32 n = flags & HAS_MORE ? take_number (reply) : 0; n > 0 && !reply->is_short; n--)
    {
      take_data (reply, &size);
      take_data (reply, &size);
    }

  entry->mode = mode & 0777;
  entry->kind = (mode & TYPE_BITS) == TYPE_FOLDER                            ? SW_ENTRY_FOLDER
                : (mode & TYPE_BITS) == TYPE_FILE || (mode & TYPE_BITS) == 0 ? SW_ENTRY_FILE
                                                                             : SW_ENTRY_OTHER;
}

static gboolean
has_status (Reply reply, Status status)
{
  return reply.type == SW_FXP_STATUS && take_number (&reply) == status && !reply.is_short;
}

static void
fail (SwProgress *self, GIOErrorEnum code, const char *cause)
{
  if (self->task->error == NULL)
    self->task->error = g_error_new_literal (G_IO_ERROR, code, cause);
}

static void
fail_with_reply (SwProgress *self, Reply reply)
{
  Status status = reply.type == SW_FXP_STATUS ? take_number (&reply) : STATUS_OK;
  g_autofree char *said = status != STATUS_OK ? take_name (&reply) : g_strdup ("?");
  g_autofree char *shown = sw_wire_dup_shown (said);
  g_autofree char *cause = g_strdup_printf (_ ("the host says “%s”"), shown);

  if (status == STATUS_NO_SUCH_FILE)
    fail (self, G_IO_ERROR_NOT_FOUND, _ ("it is not there"));
  else if (status == STATUS_DENIED)
    fail (self, G_IO_ERROR_PERMISSION_DENIED, _ ("this user has no right to"));
  else
    fail (self, G_IO_ERROR_FAILED, cause);
}

static void
expect_success (SwProgress *self)
{
  for (guint i = 0; i < self->replies->len; i++)
    if (!has_status (open_reply (self, i), STATUS_OK))
      fail_with_reply (self, open_reply (self, i));
}

/* Requests */

static GByteArray *
ask_by_path (SwProgress *self, SwPacketType type)
{
  GByteArray *output = sw_sftp_begin_request (self->sftp, self, type);

  sw_sftp_put_path (self->sftp, self->task->path);

  return output;
}

static GByteArray *
ask_by_handle (SwProgress *self, SwPacketType type, gboolean is_awaited)
{
  GByteArray *output = sw_sftp_begin_request (self->sftp, is_awaited ? self : NULL, type);

  sw_sftp_put_data (output, g_bytes_get_data (self->handle, NULL), g_bytes_get_size (self->handle));

  return output;
}

static void
put_offset (GByteArray *output, guint64 offset)
{
  sw_sftp_put_number (output, offset >> 32);
  sw_sftp_put_number (output, (guint32) offset);
}

static void
put_attributes (GByteArray *output, guint32 mode, const SwEntry *owner)
{
  sw_sftp_put_number (output, (mode != 0 ? HAS_MODE : 0) | (owner != NULL ? HAS_OWNER : 0));
  if (owner != NULL)
    {
      sw_sftp_put_number (output, owner->user);
      sw_sftp_put_number (output, owner->group);
    }
  if (mode != 0)
    sw_sftp_put_number (output, mode);
}

static gboolean
take_handle (SwProgress *self)
{
  Reply reply = open_reply (self, 0);
  gsize size;
  const guint8 *data = take_data (&reply, &size);

  if (reply.type == SW_FXP_HANDLE && !reply.is_short && size <= MAX_NAME_LENGTH)
    self->handle = g_bytes_new (data, size);
  else
    fail_with_reply (self, open_reply (self, 0));

  return self->handle != NULL;
}

/* Listing */

static void
clear_entry (gpointer entry)
{
  g_free (((SwEntry *) entry)->name);
}

static void
take_entries (SwProgress *self, Reply reply)
{
  guint32 count = take_number (&reply);
  gsize size;

  /* Empty replies without end are an endless listing too. */
  if (!sw_sftp_count_entries (self->sftp, MAX (count, 1)))
    {
      fail (self, G_IO_ERROR_MESSAGE_TOO_LARGE, _ ("it holds more files than any server has"));
      return;
    }

  for (guint32 i = 0; i < count && !reply.is_short; i++)
    {
      SwEntry entry = { take_name (&reply) };

      take_data (&reply, &size);
      take_attributes (&reply, &entry);
      if (g_str_equal (entry.name, ".") || g_str_equal (entry.name, ".."))
        clear_entry (&entry);
      else
        g_array_append_val (self->task->entries, entry);
    }

  if (reply.is_short)
    fail_with_reply (self, reply);
}

static void
go_on_listing (SwProgress *self)
{
  gboolean has_ended = FALSE;

  if (self->round == 1)
    {
      self->task->entries = g_array_new (FALSE, FALSE, sizeof (SwEntry));
      g_array_set_clear_func (self->task->entries, clear_entry);
    }

  for (guint i = 0; self->round > 1 && i < self->replies->len; i++)
    {
      Reply reply = open_reply (self, i);

      if (reply.type == SW_FXP_NAME)
        take_entries (self, reply);
      else if (has_status (reply, STATUS_END))
        has_ended = TRUE;
      else if (!has_ended)
        fail_with_reply (self, reply);
    }

  if (has_ended || self->task->error != NULL)
    ask_by_handle (self, SW_FXP_CLOSE, FALSE);
  else
    for (guint n = self->round == 1 ? 3 : 32; n > 0; n--)
      ask_by_handle (self, SW_FXP_READDIR, TRUE);
}

/* Reading. A round asks for what the guessed size leaves, and then for more, to meet the end. */

static guint32
measure_chunk (const SwProgress *self, guint64 start)
{
  guint64 size = self->task->entry.size;

  return start < size ? MIN (size - start, self->chunk_size) : self->chunk_size;
}

static void
ask_for_chunks (SwProgress *self)
{
  guint64 start = self->data->len;
  guint n_beyond = self->round == 1 ? 1 : MIN (self->round * 4, CHUNKS_PER_ROUND);

  for (guint i = 0; i < CHUNKS_PER_ROUND && n_beyond > 0; i++)
    {
      GByteArray *output = ask_by_handle (self, SW_FXP_READ, TRUE);

      put_offset (output, self->task->offset + start);
      sw_sftp_put_number (output, measure_chunk (self, start));
      n_beyond -= start >= self->task->entry.size;
      start += measure_chunk (self, start);
    }
}

/* What follows a short chunk is asked for again. Returns: whether the end was met. */
static gboolean
take_chunks (SwProgress *self)
{
  for (guint i = 0; i < self->replies->len; i++)
    {
      Reply reply = open_reply (self, i);
      guint32 asked = measure_chunk (self, self->data->len);
      gsize size;
      const guint8 *data = take_data (&reply, &size);

      if (has_status (open_reply (self, i), STATUS_END) ||
          (reply.type == SW_FXP_DATA && !reply.is_short && size == 0))
        return TRUE;
      if (reply.type != SW_FXP_DATA || reply.is_short || size > asked)
        {
          fail_with_reply (self, open_reply (self, i));
          return FALSE;
        }

      g_byte_array_append (self->data, data, size);
      if (size < asked)
        {
          self->chunk_size = MAX (size, MIN_CHUNK_SIZE);
          break;
        }
    }

  return FALSE;
}

static void
go_on_reading (SwProgress *self)
{
  gboolean has_ended = self->round > 1 && take_chunks (self);

  if (self->round == 1)
    {
      self->data = g_byte_array_new ();
      self->chunk_size = CHUNK_SIZE;
    }

  if (MAX (self->data->len, self->task->entry.size) > SW_ZIP_MAX_MEMBER_SIZE)
    fail (self, G_IO_ERROR_MESSAGE_TOO_LARGE, _ ("it is larger than the limit of 64 MiB"));
  else if (has_ended)
    self->task->bytes = g_byte_array_free_to_bytes (g_steal_pointer (&self->data));

  if (has_ended || self->task->error != NULL)
    ask_by_handle (self, SW_FXP_CLOSE, FALSE);
  else
    ask_for_chunks (self);
}

/* Writing. Some hosts tell of a full disk only as the file is closed. */

static void
go_on_writing (SwProgress *self)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (self->task->bytes, &size);

  if (self->round > 1)
    expect_success (self);
  if (self->n_written > size)
    return;

  for (guint i = 0; i < CHUNKS_PER_ROUND && self->n_written < size && !self->task->error; i++)
    {
      GByteArray *output = ask_by_handle (self, SW_FXP_WRITE, TRUE);
      gsize length = MIN (size - self->n_written, CHUNK_SIZE);

      put_offset (output, self->n_written);
      sw_sftp_put_data (output, data + self->n_written, length);
      self->n_written += length;
    }

  if (self->n_written == size || self->task->error != NULL)
    {
      ask_by_handle (self, SW_FXP_CLOSE, TRUE);
      self->n_written = (guint64) size + 1;
    }
}

/* All of them */

static void
begin (SwProgress *self)
{
  static const SwPacketType types[] = {
    [SW_TASK_LIST] = SW_FXP_OPENDIR,      [SW_TASK_READ] = SW_FXP_OPEN,
    [SW_TASK_WRITE] = SW_FXP_OPEN,        [SW_TASK_RESOLVE] = SW_FXP_REALPATH,
    [SW_TASK_EXAMINE] = SW_FXP_LSTAT,     [SW_TASK_SET_MODE] = SW_FXP_SETSTAT,
    [SW_TASK_RENAME] = SW_FXP_RENAME,     [SW_TASK_REMOVE] = SW_FXP_REMOVE,
    [SW_TASK_MAKE_FOLDER] = SW_FXP_MKDIR, [SW_TASK_REMOVE_FOLDER] = SW_FXP_RMDIR,
  };
  const SwTask *task = self->task;
  SwPacketType type = types[task->kind];
  GByteArray *output = ask_by_path (self, type);

  if (type == SW_FXP_OPEN)
    sw_sftp_put_number (output, task->kind == SW_TASK_READ ? OPEN_TO_READ : OPEN_TO_REPLACE);
  if (type == SW_FXP_OPEN || type == SW_FXP_MKDIR)
    put_attributes (output, task->kind != SW_TASK_READ ? task->entry.mode : 0, NULL);
  else if (type == SW_FXP_SETSTAT)
    put_attributes (output, task->entry.mode, task->entry.has_owner ? &task->entry : NULL);
  else if (type == SW_FXP_RENAME)
    sw_sftp_put_path (self->sftp, task->to);
}

static void
end_single (SwProgress *self)
{
  Reply reply = open_reply (self, 0);
  SwTaskKind kind = self->task->kind;

  if (kind == SW_TASK_EXAMINE && reply.type == SW_FXP_ATTRS)
    take_attributes (&reply, &self->task->entry);
  else if (kind == SW_TASK_RESOLVE && reply.type == SW_FXP_NAME && take_number (&reply) > 0)
    self->task->to = take_name (&reply);
  else if (kind == SW_TASK_EXAMINE || kind == SW_TASK_RESOLVE)
    fail_with_reply (self, reply);
  else
    expect_success (self);

  if (reply.is_short)
    fail_with_reply (self, reply);
}

void
sw_progress_advance (SwProgress *self)
{
  SwTaskKind kind = self->task->kind;

  if (self->round == 0)
    begin (self);
  else if (kind >= SW_TASK_RESOLVE)
    end_single (self);
  else if (self->round == 1 && !take_handle (self))
    return;
  else if (kind == SW_TASK_LIST)
    go_on_listing (self);
  else if (kind == SW_TASK_READ)
    go_on_reading (self);
  else
    go_on_writing (self);
}
