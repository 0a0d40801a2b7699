#include "config.h"

#include "host/sw-load-report.h"

#include "platform/sw-disk.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_READ_SIZE ((guint64) 8 * 1024 * 1024)
#define MAX_ENTRIES 1000

static const char *const logs[] = { "logs/dragonminez.log", "logs/latest.log" };

/* Parsing */

static void
clear_entry (gpointer data)
{
  g_free (((SwLoadEntry *) data)->file);
  g_free (((SwLoadEntry *) data)->message);
}

/* The prefix depends on the server, but is all in brackets. What a player says is not. */
static const char *
find_message (const char *line)
{
  static const char marker[] = "[DMZ-COMMON] ";
  const char *found = strstr (line, marker);
  const char *colon = strstr (line, "]: ");

  if (found == NULL || (colon != NULL && colon < found && colon + 3 != found &&
                        !g_str_has_prefix (colon, "]: [dragonminez] [DMZ-")))
    return NULL;

  return found + strlen (marker);
}

static SwReload
find_loaded_part (const char *message)
{
  if (g_str_has_prefix (message, "QuestRegistry: loaded "))
    return SW_RELOAD_STORY;
  if (g_str_has_prefix (message, "Configuration system ") && strstr (message, " successfully"))
    return SW_RELOAD_CONFIG;

  return g_str_has_prefix (message, "Loaded ") && strstr (message, " dragon wish list(s)")
             ? SW_RELOAD_WISHES
             : 0;
}

static void
take_message (SwLoadReport *self, const char *message)
{
  gboolean is_error = g_str_has_prefix (message, "  [ERROR]  ");
  const char *rest = is_error || g_str_has_prefix (message, "  [UPDATE] ")
                         ? message + strlen ("  [UPDATE] ")
                         : NULL;
  const char *dash = rest != NULL ? strstr (rest, ".json - ") : NULL;
  SwReload part = find_loaded_part (message);

  dash = dash != NULL ? dash + strlen (".json") : rest != NULL ? strstr (rest, " - ") : NULL;
  self->loaded |= part;

  /* Each report repeats what still holds, also of the parts that were not loaded again. */
  if (part != 0 || strstr (message, "= DragonMineZ JSON load report =") != NULL)
    g_array_set_size (self->entries, 0);
  else if (dash != NULL && self->entries->len < MAX_ENTRIES)
    {
      g_autofree char *file = g_strdelimit (g_strndup (rest, dash - rest), "\\", '/');
      const SwLoadEntry entry = { is_error, sw_wire_dup_shown (file),
                                  sw_wire_dup_shown (dash + 3) };

      g_array_append_val (self->entries, entry);
    }
}

SwLoadReport *
sw_load_report_parse (GBytes *log)
{
  gsize size;
  const char *data = g_bytes_get_data (log, &size);
  g_autofree char *text = g_utf8_make_valid (size > 0 ? data : "", (gssize) size);
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);
  SwLoadReport *self = g_new0 (SwLoadReport, 1);

  self->entries = g_array_new (FALSE, FALSE, sizeof (SwLoadEntry));
  g_array_set_clear_func (self->entries, clear_entry);
  for (guint i = 0; lines[i] != NULL; i++)
    if (find_message (lines[i]) != NULL)
      take_message (self, find_message (lines[i]));

  return self;
}

void
sw_load_report_free (SwLoadReport *self)
{
  g_array_unref (self->entries);
  g_free (self);
}

/* Reading */

gboolean
sw_log_mark_set (SwLogMark *self, const SwLayout *layout, SwHost *host, GError **error)
{
  g_autoptr (GPtrArray) tasks = sw_tasks_new ();

  for (guint i = 0; i < G_N_ELEMENTS (logs); i++)
    sw_tasks_add (tasks, SW_TASK_EXAMINE, logs[i]);
  if (host != NULL && !sw_sftp_run (host->sftp, tasks, error))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (logs); i++)
    {
      g_autofree char *filename = sw_layout_dup_filename (layout, logs[i]);

      self->sizes[i] = host != NULL ? ((const SwTask *) tasks->pdata[i])->entry.size
                                    : (guint64) sw_disk_get_stamp (filename).size;
    }

  return TRUE;
}

static GBytes *
read_here (const SwLayout *layout, const char *path, guint64 offset, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (layout->root, path, NULL);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);

  return stream != NULL &&
                 g_seekable_seek (G_SEEKABLE (stream), (goffset) offset, G_SEEK_SET, NULL, error)
             ? g_input_stream_read_bytes (G_INPUT_STREAM (stream), MAX_READ_SIZE, NULL, error)
             : NULL;
}

static GBytes *
read_there (SwHost *host, const char *path, guint64 offset, guint64 size, GError **error)
{
  g_autoptr (GPtrArray) tasks = sw_tasks_new ();
  SwTask *task = sw_tasks_add (tasks, SW_TASK_READ, path);

  task->offset = offset;
  task->entry.size = size;

  return sw_sftp_run (host->sftp, tasks, error) &&
                 (task->error == NULL || sw_host_fail_reading (task, error))
             ? g_steal_pointer (&task->bytes)
             : NULL;
}

/* The mod's own log comes first, because nobody can chat into it. */
SwLoadReport *
sw_load_report_read (const SwLogMark *mark, const SwLayout *layout, SwHost *host, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  guint64 start;
  SwLogMark now;
  guint log;

  if (!sw_log_mark_set (&now, layout, host, error))
    return NULL;

  log = now.sizes[0] > 0 ? 0 : 1;
  if (now.sizes[log] == 0)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                           _ ("The server has no logs/latest.log that can be read."));
      return NULL;
    }

  /* A shorter one has been begun anew. */
  start = mark->sizes[log] <= now.sizes[log] ? mark->sizes[log] : 0;
  start = MAX (start, now.sizes[log] - MIN (now.sizes[log], MAX_READ_SIZE));
  bytes = host != NULL ? read_there (host, logs[log], start, now.sizes[log] - start, error)
                       : read_here (layout, logs[log], start, error);

  return bytes != NULL ? sw_load_report_parse (bytes) : NULL;
}
