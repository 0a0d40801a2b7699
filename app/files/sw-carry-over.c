#include "config.h"

#include "files/sw-carry-over.h"

#include "files/sw-layout-private.h"
#include "files/sw-origin.h"
#include "files/sw-reconcile.h"
#include "platform/sw-disk.h"

#include <glib/gi18n.h>

static void
add_name (const char *name, gint64 modified, gint64 size, gpointer names)
{
  g_hash_table_add (names, g_strdup (name));
}

static GHashTable *
list_players (const SwLayout *layout)
{
  g_autofree char *folder = g_build_filename (layout->root, layout->world, "playerdata", NULL);
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  sw_disk_list (folder, ".dat", add_name, names);

  return names;
}

static gboolean
is_listed (gpointer name, gpointer value, gpointer names)
{
  return g_hash_table_contains (names, name);
}

/* Nothing in a backup names its server, but two servers seldom share a player. */
static gboolean
may_be_same_server (const SwLayout *one, const SwLayout *other)
{
  g_autoptr (GHashTable) ours = list_players (one);
  g_autoptr (GHashTable) theirs = list_players (other);

  return one->extent == other->extent && g_str_equal (one->story, other->story) &&
         (g_hash_table_size (ours) == 0 || g_hash_table_size (theirs) == 0 ||
          g_hash_table_find (ours, is_listed, theirs) != NULL);
}

static SwDocument *
new_version (const char *path, GBytes *bytes)
{
  return bytes != NULL ? sw_document_new (path, bytes) : NULL;
}

static void
add_if_lacking (GPtrArray *edits, const SwLayout *layout, const SwDifference *difference)
{
  const SwFileChange *change = &difference->change;
  g_autofree char *filename = sw_layout_dup_filename (layout, change->path);
  g_autoptr (SwDocument) here = sw_document_load_if_there (change->path, filename);

  /* Where the host has moved on from what it had, the export is taken to have reached it. */
  gboolean has_arrived =
      difference->was_sent && !sw_bytes_equal (sw_document_get_bytes (here), change->before);
  GBytes *before = has_arrived ? difference->sent : change->before;
  g_autoptr (SwDocument) base = new_version (change->path, before);
  g_autoptr (SwDocument) edited = new_version (change->path, change->after);
  gboolean overlaps = FALSE;
  g_autoptr (SwDocument) merged = sw_reconcile (base, edited, here, SW_SIDE_MINE, &overlaps);

  if (!difference->is_player && !sw_document_equal (merged, here) &&
      sw_layout_check_open (layout, change->path, here == NULL, NULL))
    sw_file_changes_add (edits, change->path, before, change->after);
}

static void
collect_edits (GPtrArray *edits, const SwLayout *layout, const SwLayout *old)
{
  g_autoptr (SwHistory) history = sw_history_new (old);
  g_autoptr (SwOrigin) origin = sw_origin_load (old, history, NULL);
  g_autoptr (GPtrArray) differences = origin != NULL ? sw_origin_compare (origin, NULL) : NULL;

  for (guint i = 0; differences != NULL && i < differences->len; i++)
    add_if_lacking (edits, layout, differences->pdata[i]);
}

SwCarryOver *
sw_carry_over_find (const SwLayout *layout)
{
  g_auto (GStrv) folders = layout->copy != NULL ? sw_working_copy_list_unsettled () : NULL;

  for (guint i = 0; folders != NULL && folders[i] != NULL; i++)
    {
      g_autoptr (GPtrArray) places = NULL;
      g_autoptr (GPtrArray) edits = NULL;
      SwCarryOver *self;

      if (g_str_equal (folders[i], layout->copy->folder))
        continue;

      places = sw_layout_list_places (folders[i]);
      edits = sw_file_changes_new ();
      for (guint j = 0; j < places->len && edits->len == 0; j++)
        {
          g_autoptr (SwLayout) old = sw_layout_discover_folder (places->pdata[j], NULL);

          if (old != NULL && may_be_same_server (layout, old))
            collect_edits (edits, layout, old);
        }
      if (edits->len == 0)
        continue;

      self = g_new (SwCarryOver, 1);
      *self = (SwCarryOver){ g_strdup (folders[i]), sw_working_copy_dup_archive_name (folders[i]),
                             g_steal_pointer (&edits) };
      return self;
    }

  return NULL;
}

void
sw_carry_over_free (SwCarryOver *self)
{
  g_free (self->folder);
  g_free (self->archive);
  g_ptr_array_unref (self->edits);
  g_free (self);
}

char *
sw_carry_over_describe (const SwCarryOver *self)
{
  return g_strdup_printf (
      ngettext ("This backup lacks your changes to %u file, which you saved in “%s”.",
                "This backup lacks your changes to %u files, which you saved in “%s”.",
                self->edits->len),
      self->edits->len, self->archive);
}

gboolean
sw_carry_over_is_among (const SwCarryOver *self, const GPtrArray *changes)
{
  g_autoptr (GHashTable) paths = g_hash_table_new (g_str_hash, g_str_equal);
  gboolean is_among = FALSE;

  for (guint i = 0; i < self->edits->len; i++)
    g_hash_table_add (paths, ((SwFileChange *) self->edits->pdata[i])->path);
  for (guint i = 0; i < changes->len; i++)
    is_among |= g_hash_table_contains (paths, ((SwFileChange *) changes->pdata[i])->path);

  return is_among;
}

void
sw_carry_over_settle (const SwCarryOver *self)
{
  sw_working_copy_settle (self->folder);
}
