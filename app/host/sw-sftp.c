#include "config.h"

#include "host/sw-sftp-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define VERSION 3
#define MAX_PACKET_SIZE (1024 * 1024)
#define HEADER_SIZE 9 /* the length, the type and the id */
#define MAX_OPEN_FILES 100
#define MAX_BYTES_UNDER_WAY ((guint64) 32 * 1024 * 1024)

typedef struct
{
  SwProgress *progress; /* may be NULL */
  guint position;
} Request;

struct _SwSftp
{
  SwWire *wire;
  char *root;
  GByteArray *input;
  guint n_taken; /* of @input */
  GByteArray *output;
  int unsealed; /* where the last request begins in @output, or -1 */
  guint32 last_id;
  GHashTable *requests;
  guint n_entries;
  gboolean is_broken;
};

/* Packets */

static guint32
get_number (const guint8 *data)
{
  return (guint32) data[0] << 24 | data[1] << 16 | data[2] << 8 | data[3];
}

void
sw_sftp_put_number (GByteArray *output, guint32 number)
{
  g_byte_array_append (output, (const guint8 *) &(guint32){ GUINT32_TO_BE (number) }, 4);
}

void
sw_sftp_put_data (GByteArray *output, gconstpointer data, gsize size)
{
  sw_sftp_put_number (output, size);
  if (size > 0)
    g_byte_array_append (output, data, size);
}

void
sw_sftp_put_path (SwSftp *self, const char *path)
{
  g_autofree char *whole = g_build_path ("/", self->root, path, NULL);
  gsize length = strlen (whole);

  sw_sftp_put_data (self->output, whole, length - (length > 1 && whole[length - 1] == '/'));
}

static void
seal (SwSftp *self)
{
  guint32 length = GUINT32_TO_BE (self->output->len - self->unsealed - 4);

  if (self->unsealed >= 0)
    memcpy (self->output->data + self->unsealed, &length, 4);
  self->unsealed = -1;
}

static void
begin_packet (SwSftp *self, SwPacketType type, guint32 id)
{
  seal (self);
  self->unsealed = (int) self->output->len;
  sw_sftp_put_number (self->output, 0);
  g_byte_array_append (self->output, &(guint8){ type }, 1);
  sw_sftp_put_number (self->output, id);
}

GByteArray *
sw_sftp_begin_request (SwSftp *self, SwProgress *progress, SwPacketType type)
{
  const Request request = { progress, progress != NULL ? progress->n_awaited++ : 0 };

  begin_packet (self, type, ++self->last_id);
  g_hash_table_insert (self->requests, GUINT_TO_POINTER (self->last_id),
                       g_memdup2 (&request, sizeof request));

  return self->output;
}

static gboolean
flush (SwSftp *self, GError **error)
{
  gboolean ok;

  seal (self);
  ok = sw_wire_write (self->wire, self->output->data, self->output->len, error);
  g_byte_array_set_size (self->output, 0);

  return ok;
}

static gboolean
fail_protocol (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       _ ("The host’s answer is not SFTP. Check the address and the port in your "
                          "host’s panel."));

  return FALSE;
}

/* Requests leave only when there is nothing more to read, so that they leave together. */
static gboolean
wait_for (SwSftp *self, gsize size, GError **error)
{
  if (self->input->len - self->n_taken >= size)
    return TRUE;

  if (self->n_taken > 0)
    g_byte_array_remove_range (self->input, 0, self->n_taken);
  self->n_taken = 0;

  return flush (self, error) && sw_wire_fill (self->wire, self->input, size, error);
}

/* Returns: (transfer full) (nullable): the next packet, from its type on. */
static GBytes *
receive (SwSftp *self, GError **error)
{
  guint32 length;

  if (!wait_for (self, 4, error))
    return NULL;

  length = get_number (self->input->data + self->n_taken);
  if (length < HEADER_SIZE - 4 || length > MAX_PACKET_SIZE)
    {
      fail_protocol (error);
      return NULL;
    }
  if (!wait_for (self, 4 + length, error))
    return NULL;

  self->n_taken += 4 + length;

  return g_bytes_new (self->input->data + self->n_taken - length, length);
}

/* Batches */

typedef struct
{
  SwSftp *sftp;
  GHashTable *active; /* of SwProgress */
  guint64 n_bytes;
  SwTaskFunc done;
  gpointer user_data;
} Batch;

static void
free_progress (gpointer data)
{
  SwProgress *progress = data;

  g_ptr_array_unref (progress->replies);
  g_bytes_unref (progress->handle);
  g_clear_pointer (&progress->data, g_byte_array_unref);
  g_free (progress);
}

static guint64
weigh (const SwTask *task)
{
  return task->kind == SW_TASK_READ ? MIN (task->entry.size, MAX_BYTES_UNDER_WAY) : 0;
}

static gboolean
advance (Batch *self, SwProgress *progress, GError **error)
{
  SwTask *task = progress->task;

  sw_progress_advance (progress);
  progress->round++;
  g_ptr_array_set_size (progress->replies, 0);
  g_ptr_array_set_size (progress->replies, (int) progress->n_awaited);
  if (progress->n_awaited > 0)
    return TRUE;

  self->n_bytes -= weigh (task);
  g_hash_table_remove (self->active, progress);

  return self->done == NULL || self->done (task, self->user_data, error);
}

static gboolean
start (Batch *self, SwTask *task, GError **error)
{
  SwProgress *progress = g_new0 (SwProgress, 1);

  progress->sftp = self->sftp;
  progress->task = task;
  progress->replies = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  self->n_bytes += weigh (task);
  g_hash_table_add (self->active, progress);

  return advance (self, progress, error);
}

static gboolean
has_room (const Batch *self, const SwTask *task)
{
  return task->kind >= SW_TASK_EXAMINE ||
         (g_hash_table_size (self->active) < MAX_OPEN_FILES && self->n_bytes < MAX_BYTES_UNDER_WAY);
}

static gboolean
take_reply (Batch *self, GError **error)
{
  g_autoptr (GBytes) reply = receive (self->sftp, error);
  g_autofree Request *request = NULL;
  const guint8 *data = reply != NULL ? g_bytes_get_data (reply, NULL) : NULL;

  if (reply == NULL)
    return FALSE;
  if (!g_hash_table_steal_extended (self->sftp->requests, GUINT_TO_POINTER (get_number (data + 1)),
                                    NULL, (gpointer *) &request))
    return fail_protocol (error);
  if (request->progress == NULL)
    return TRUE;

  request->progress->replies->pdata[request->position] = g_steal_pointer (&reply);

  return --request->progress->n_awaited > 0 || advance (self, request->progress, error);
}

gboolean
sw_sftp_run_each (SwSftp *self,
                  const GPtrArray *tasks,
                  SwTaskFunc done,
                  gpointer user_data,
                  GError **error)
{
  g_autoptr (GHashTable) active = g_hash_table_new_full (NULL, NULL, free_progress, NULL);
  Batch batch = { self, active, 0, done, user_data };
  gboolean ok = !self->is_broken;
  guint next = 0;

  if (self->is_broken)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CONNECTION_CLOSED,
                         _ ("The connection to the host was cut."));

  self->n_entries = 0;
  while (ok && (next < tasks->len || g_hash_table_size (active) > 0))
    ok = next < tasks->len && has_room (&batch, tasks->pdata[next])
             ? start (&batch, tasks->pdata[next++], error)
             : take_reply (&batch, error);

  self->is_broken = !ok || !flush (self, error);

  return !self->is_broken;
}

gboolean
sw_sftp_run (SwSftp *self, const GPtrArray *tasks, GError **error)
{
  return sw_sftp_run_each (self, tasks, NULL, NULL, error);
}

gboolean
sw_sftp_count_entries (SwSftp *self, guint count)
{
  self->n_entries = MIN ((guint64) self->n_entries + count, SW_SFTP_MAX_ENTRIES + 1);

  return self->n_entries <= SW_SFTP_MAX_ENTRIES;
}

GPtrArray *
sw_tasks_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) sw_task_free);
}

SwTask *
sw_tasks_add (GPtrArray *tasks, SwTaskKind kind, const char *path)
{
  SwTask *task = g_new0 (SwTask, 1);

  task->kind = kind;
  task->path = g_strdup (path);
  g_ptr_array_add (tasks, task);

  return task;
}

void
sw_task_free (SwTask *self)
{
  g_free (self->path);
  g_free (self->to);
  g_bytes_unref (self->bytes);
  g_clear_pointer (&self->entries, g_array_unref);
  g_clear_error (&self->error);
  g_free (self);
}

/* The connection */

SwSftp *
sw_sftp_new (SwWire *wire, GError **error)
{
  g_autoptr (SwSftp) self = g_new0 (SwSftp, 1);
  g_autoptr (GBytes) reply = NULL;
  const guint8 *data;

  self->wire = wire;
  self->root = g_strdup ("");
  self->input = g_byte_array_new ();
  self->output = g_byte_array_new ();
  self->unsealed = -1;
  self->requests = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  begin_packet (self, SW_FXP_INIT, VERSION);
  reply = receive (self, error);
  if (reply == NULL)
    return NULL;

  data = g_bytes_get_data (reply, NULL);

  return (data[0] == SW_FXP_VERSION && get_number (data + 1) == VERSION) || fail_protocol (error)
             ? g_steal_pointer (&self)
             : NULL;
}

void
sw_sftp_free (SwSftp *self)
{
  sw_wire_free (self->wire);
  g_free (self->root);
  g_byte_array_unref (self->input);
  g_byte_array_unref (self->output);
  g_hash_table_unref (self->requests);
  g_free (self);
}

SwWire *
sw_sftp_get_wire (SwSftp *self)
{
  return self->wire;
}

void
sw_sftp_set_root (SwSftp *self, const char *root)
{
  g_free (self->root);
  self->root = g_strdup (root);
}

gboolean
sw_sftp_is_broken (const SwSftp *self)
{
  return self->is_broken;
}
