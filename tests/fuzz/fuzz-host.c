/* What a host sends: SFTP, the console's packets, and the game's log. */

#include "fuzz/sw-fuzz.h"

#include "workspace/sw-game-report.h"

#include <string.h>

typedef struct
{
  SwWire wire;
  const guint8 *data;
  gsize size;
} Recording;

static gssize
play (SwWire *wire, guint8 *buffer, gsize size)
{
  Recording *self = (Recording *) wire;

  size = MIN (size, self->size);
  if (size == 0)
    return -1;

  memcpy (buffer, self->data, size);
  self->data += size;
  self->size -= size;

  return (gssize) size;
}

static gboolean
ignore (SwWire *wire, const guint8 *data, gsize size)
{
  return TRUE;
}

static void
free_recording (SwWire *wire)
{
  g_free (wire);
}

static SwWire *
open_recording (GBytes *input)
{
  const Recording self = { { play, ignore, free_recording },
                           g_bytes_get_data (input, NULL),
                           g_bytes_get_size (input) };

  return g_memdup2 (&self, sizeof self);
}

gboolean
sw_fuzz_sftp (GBytes *input)
{
  g_autoptr (SwSftp) sftp = sw_sftp_new (open_recording (input), NULL);
  g_autoptr (GPtrArray) tasks = sw_tasks_new ();
  const SwTask *list = sw_tasks_add (tasks, SW_TASK_LIST, "a");
  const SwTask *read = sw_tasks_add (tasks, SW_TASK_READ, "b");

  sw_tasks_add (tasks, SW_TASK_EXAMINE, "c");
  if (sftp == NULL || !sw_sftp_run (sftp, tasks, NULL))
    return FALSE;

  g_assert_true ((read->bytes != NULL) != (read->error != NULL));
  g_assert_true (list->entries != NULL || list->error != NULL);
  if (read->error != NULL)
    sw_fuzz_assert_utf8 (read->error->message);
  for (guint i = 0; list->entries != NULL && i < list->entries->len; i++)
    g_assert_cmpstr (g_array_index (list->entries, SwEntry, i).name, !=, "..");

  return TRUE;
}

gboolean
sw_fuzz_rcon (GBytes *input)
{
  g_autoptr (SwRcon) console = sw_rcon_new (open_recording (input), "password", NULL);
  g_autofree char *reply = console != NULL ? sw_rcon_run (console, "list", NULL) : NULL;

  if (reply != NULL)
    sw_fuzz_assert_utf8 (reply);

  return reply != NULL;
}

gboolean
sw_fuzz_load_report (GBytes *input)
{
  g_autoptr (SwLoadReport) report = sw_load_report_parse (input);
  g_autoptr (GPtrArray) changes = sw_file_changes_new ();
  g_autoptr (SwGameReport) verdict = sw_game_report_new (report, sw_fuzz_get_example (), changes);

  for (guint i = 0; i < verdict->problems->len; i++)
    sw_fuzz_assert_utf8 (((const SwProblem *) verdict->problems->pdata[i])->message);

  return verdict->problems->len > 0;
}
