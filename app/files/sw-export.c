#include "config.h"

#include "files/sw-export.h"

#include "files/sw-kind.h"
#include "files/sw-next-step.h"
#include "files/sw-origin.h"
#include "files/sw-save.h"
#include "format/sw-zip.h"

#include <glib/gi18n.h>
#include <string.h>

static void
free_file (gpointer data)
{
  SwExportFile *file = data;

  g_free (file->change.path);
  g_bytes_unref (file->change.before);
  g_bytes_unref (file->change.after);
  g_free (file->respelling);
  g_free (file);
}

static SwWithheld
find_reason_to_withhold (const SwLayout *layout, const SwDifference *difference)
{
  const SwFileChange *change = &difference->change;

  if (difference->is_player)
    return SW_WITHHELD_PLAYER;

  return change->before == NULL && !difference->was_sent && !layout->is_unstarted &&
                 sw_kind_is_generated (layout, change->path)
             ? SW_WITHHELD_UNSEEN
             : SW_WITHHELD_NOT;
}

static void
add_file (SwExport *self, const SwDifference *difference, gboolean is_wanted)
{
  const SwFileChange *change = &difference->change;
  SwExportFile *file = g_new0 (SwExportFile, 1);
  GBytes *before;

  file->is_sent = sw_difference_is_sent (difference);
  file->withheld = find_reason_to_withhold (self->layout, difference);
  file->is_chosen = is_wanted && file->withheld == SW_WITHHELD_NOT;

  before = difference->was_sent && !file->is_sent ? difference->sent : change->before;
  file->change.path = g_strdup (change->path);
  file->change.after = change->after != NULL ? g_bytes_ref (change->after) : NULL;
  if (before != NULL || change->after == NULL)
    file->change.before = before != NULL ? g_bytes_ref (before) : g_bytes_new (NULL, 0);
  g_ptr_array_add (self->files, file);
}

static char *
dup_caseless (const char *path)
{
  g_autofree char *text = g_utf8_make_valid (path, -1);

  return g_utf8_casefold (text, -1);
}

static void
find_respellings (SwExport *self)
{
  g_autoptr (GPtrArray) paths = sw_snapshot_find_paths (self->layout);
  g_autoptr (GHashTable) kept = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < paths->len; i++)
    g_hash_table_insert (kept, dup_caseless (paths->pdata[i]), paths->pdata[i]);

  for (guint i = 0; i < self->files->len; i++)
    {
      SwExportFile *file = self->files->pdata[i];
      g_autofree char *caseless = dup_caseless (file->change.path);

      if (file->change.after == NULL)
        file->respelling = g_strdup (g_hash_table_lookup (kept, caseless));
    }
}

SwExport *
sw_export_new (SwLayout *layout, SwHistory *history, gint64 since, GError **error)
{
  g_autoptr (SwOrigin) origin =
      sw_save_check_mounted (layout, error) ? sw_origin_load (layout, history, error) : NULL;
  g_autoptr (GHashTable) wanted = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) span = NULL;
  g_autoptr (GPtrArray) differences = NULL;
  SwExport *self;

  if (origin == NULL ||
      (since != 0 && (span = sw_history_load (history, since, SW_SPAN_SINCE, error)) == NULL))
    return NULL;

  for (guint i = 0; span != NULL && i < span->len; i++)
    {
      const SwFileChange *past = span->pdata[i];

      g_hash_table_add (wanted, past->path);
      sw_origin_doubt (origin, past);
    }

  differences = sw_origin_compare (origin, error);
  if (differences == NULL)
    return NULL;

  self = g_new (SwExport, 1);
  *self = (SwExport){ sw_layout_ref (layout), g_ptr_array_new_with_free_func (free_file) };
  for (guint i = 0; i < differences->len; i++)
    {
      const SwDifference *difference = differences->pdata[i];

      /* A file that the open part has no place for would land where the game does not look. */
      if (sw_layout_check_open (layout, difference->change.path, FALSE, NULL))
        add_file (self, difference,
                  span == NULL || g_hash_table_contains (wanted, difference->change.path));
    }
  find_respellings (self);

  return self;
}

void
sw_export_free (SwExport *self)
{
  sw_layout_unref (self->layout);
  g_ptr_array_unref (self->files);
  g_free (self);
}

static int
compare_with_file (const void *path, const void *file)
{
  return strcmp (path, (*(SwExportFile *const *) file)->change.path);
}

SwExportFile *
sw_export_find (const SwExport *self, const char *path)
{
  SwExportFile **found = self->files->len > 0 ? bsearch (path, self->files->pdata, self->files->len,
                                                         sizeof (gpointer), compare_with_file)
                                              : NULL;

  return found != NULL ? *found : NULL;
}

GPtrArray *
sw_export_dup_changes (const SwExport *self)
{
  GPtrArray *changes = sw_file_changes_new ();

  for (guint i = 0; i < self->files->len; i++)
    {
      const SwExportFile *file = self->files->pdata[i];

      if (file->is_chosen)
        sw_file_changes_add (changes, file->change.path, file->change.before, file->change.after);
    }

  return changes;
}

SwSnapshot *
sw_export_dup_host (const SwExport *self, const SwSnapshot *saved, SwHostMoment moment)
{
  g_autoptr (GHashTable) documents = sw_document_table_new ();

  for (guint i = 0; i < self->files->len; i++)
    {
      const SwExportFile *file = self->files->pdata[i];
      const SwFileChange *change = &file->change;
      GBytes *bytes = file->is_chosen && moment == SW_HOST_AFTER ? change->after : change->before;

      if (file->withheld != SW_WITHHELD_PLAYER)
        g_hash_table_insert (documents, g_strdup (change->path),
                             bytes != NULL ? sw_document_new (change->path, bytes) : NULL);
    }

  return sw_snapshot_derive (saved, documents);
}

/* What the zip cannot do itself */

typedef struct
{
  GString *deletions; /* a path a line */
  guint n_deletions;
  GString *respellings; /* a sentence a line */
} Chores;

static void
clear_chores (Chores *chores)
{
  g_string_free (chores->deletions, TRUE);
  g_string_free (chores->respellings, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Chores, clear_chores)

static Chores
list_chores (const SwExport *self)
{
  Chores chores = { g_string_new (NULL), 0, g_string_new (NULL) };

  for (guint i = 0; i < self->files->len; i++)
    {
      const SwExportFile *file = self->files->pdata[i];

      if (!file->is_chosen || file->change.after != NULL)
        continue;

      if (file->respelling == NULL)
        {
          g_string_append_printf (chores.deletions, "%s\n", file->change.path);
          chores.n_deletions++;
          continue;
        }

      g_string_append_printf (
          chores.respellings,
          _ ("After unpacking, look for “%s” and “%s”. If both are there, "
             "delete the first. If only the first is, rename it to the second."),
          file->change.path, file->respelling);
      g_string_append_c (chores.respellings, '\n');
    }

  return chores;
}

char *
sw_export_dup_instructions (const SwExport *self)
{
  g_auto (Chores) chores = list_chores (self);
  g_autoptr (GPtrArray) changes = sw_export_dup_changes (self);
  SwNextStep step = sw_next_step (self->layout, changes, SW_FILES_UNPACKED);
  g_autoptr (GString) text = g_string_new (step.advice != NULL && step.commands == NULL
                                               ? _ ("Stop the server, and upload the zip.")
                                               : _ ("Upload the zip to your host."));

  g_string_append_printf (text, " %s", sw_layout_describe_unpacking (self->layout));
  if (chores.n_deletions > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        ngettext ("Delete %u file on the server yourself; %s in the zip names it.",
                  "Delete %u files on the server yourself; %s in the zip names them.",
                  chores.n_deletions),
        chores.n_deletions, SW_EXPORT_DELETE_LIST);
  if (chores.respellings->len > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        _ ("Some names have changed only in their capitals; %s in the zip says what to do."),
        SW_EXPORT_READ_ME);

  return g_string_free (g_steal_pointer (&text), FALSE);
}

/* Writing */

static GBytes *
pack (const SwExport *self, const GPtrArray *changes, GError **error)
{
  const char *place = sw_layout_describe_unpacking (self->layout);
  g_auto (Chores) chores = list_chores (self);
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (SwZipMember));
  g_autofree char *comment = g_strconcat (SW_OUTPUT_CHANGES_MARK, place, "\n", NULL);
  g_autofree char *notes = g_strconcat (place, "\n", chores.respellings->str, NULL);
  g_autoptr (GBytes) read_me = g_bytes_new (notes, strlen (notes));
  g_autoptr (GBytes) list = g_bytes_new (chores.deletions->str, chores.deletions->len);
  g_autoptr (GBytes) zip = NULL;

  for (guint i = 0; i < changes->len; i++)
    {
      const SwFileChange *change = changes->pdata[i];

      if (change->after != NULL)
        g_array_append_vals (members, &(SwZipMember){ change->path, change->after }, 1);
    }

  if (chores.n_deletions > 0)
    g_array_append_vals (members, &(SwZipMember){ SW_EXPORT_DELETE_LIST, list }, 1);
  if (chores.respellings->len > 0 || self->layout->extent != SW_EXTENT_SERVER)
    g_array_append_vals (members, &(SwZipMember){ SW_EXPORT_READ_ME, read_me }, 1);

  /* Upload tools skip a file that looks older than the server's. */
  zip = sw_zip_pack (members, g_get_real_time () / G_USEC_PER_SEC, error);

  return zip != NULL ? sw_zip_add_comment (zip, comment) : NULL;
}

/* The record comes first: after a kill it may then say that too much was sent, never too little. */
gboolean
sw_export_write (const SwExport *self, SwHistory *history, const SwOutput *output, GError **error)
{
  const SwLayout *layout = self->layout;
  g_autoptr (GPtrArray) changes = sw_export_dup_changes (self);
  g_autoptr (GBytes) zip =
      sw_output_check (output, layout, error) ? pack (self, changes, error) : NULL;
  g_autoptr (SwDiskLock) lock = zip != NULL ? sw_save_lock (layout, error) : NULL;
  g_autoptr (SwOrigin) origin = lock != NULL ? sw_origin_load (layout, history, error) : NULL;

  if (origin == NULL)
    return FALSE;

  for (guint i = 0; i < changes->len; i++)
    sw_origin_note_sent (origin, changes->pdata[i]);
  if (changes->len > 0 && !sw_origin_store (origin, error))
    return FALSE;
  if (sw_output_write (output, layout, zip, error))
    return TRUE;

  if (changes->len > 0)
    sw_origin_take_back (origin);

  return FALSE;
}

gboolean
sw_export_confirm (const SwLayout *layout, SwHistory *history, GError **error)
{
  g_autoptr (SwDiskLock) lock = sw_save_lock (layout, error);
  g_autoptr (SwOrigin) origin = lock != NULL ? sw_origin_load (layout, history, error) : NULL;

  return origin != NULL && (!sw_origin_note_arrival (origin) || sw_origin_store (origin, error));
}
