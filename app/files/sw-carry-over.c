#include "config.h"

#include "files/sw-carry-over.h"

#include "files/sw-drafts.h"
#include "files/sw-layout-private.h"
#include "files/sw-origin.h"
#include "files/sw-reconcile.h"
#include "files/sw-world-lock.h"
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

/* @overlaps: (out): whether the backup has changed the same things since @change began */
static gboolean
is_lacking (const SwLayout *layout, const SwFileChange *change, gboolean *overlaps)
{
  g_autofree char *filename = sw_layout_dup_filename (layout, change->path);
  g_autoptr (SwDocument) here = sw_document_load_if_there (change->path, filename);
  g_autoptr (SwDocument) base = new_version (change->path, change->before);
  g_autoptr (SwDocument) edited = new_version (change->path, change->after);
  g_autoptr (SwDocument) merged = sw_reconcile (base, edited, here, SW_SIDE_MINE, overlaps);

  return !sw_document_equal (merged, here) &&
         sw_layout_check_open (layout, change->path, here == NULL, NULL);
}

static void
add_if_lacking (SwCarryOver *self, const SwLayout *layout, const SwDifference *difference)
{
  SwFileChange change = difference->change;
  gboolean overlaps = FALSE;

  if (difference->is_player)
    {
      self->n_repairs += !sw_difference_is_sent (difference);
      return;
    }

  if (!is_lacking (layout, &change, &overlaps))
    return;

  /* The host has changed the same things, so it is taken to have had the export first. */
  if (overlaps && difference->was_sent)
    {
      change.before = difference->sent;
      if (!is_lacking (layout, &change, &overlaps))
        return;
    }

  sw_file_changes_add (self->edits, change.path, change.before, change.after);
}

/* A draft goes on from the saved files, so the two make one edit. */
static void
collect_edits (SwCarryOver *self, const SwLayout *layout, const SwLayout *old, gboolean is_edited)
{
  g_autoptr (SwHistory) history = sw_history_new (old);
  g_autoptr (SwOrigin) origin = is_edited ? sw_origin_load (old, history, NULL) : NULL;
  g_autoptr (GPtrArray) differences = origin != NULL ? sw_origin_compare (origin, NULL) : NULL;
  g_autoptr (GPtrArray) draft = sw_drafts_dup_newest (old);
  g_autoptr (GHashTable) unsaved = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < draft->len; i++)
    g_hash_table_insert (unsaved, ((SwFileChange *) draft->pdata[i])->path, draft->pdata[i]);

  for (guint i = 0; differences != NULL && i < differences->len; i++)
    {
      SwDifference difference = *(const SwDifference *) differences->pdata[i];
      const SwFileChange *edit = g_hash_table_lookup (unsaved, difference.change.path);

      if (edit != NULL)
        difference.change.after = edit->after;
      g_hash_table_remove (unsaved, difference.change.path);
      add_if_lacking (self, layout, &difference);
    }

  for (guint i = 0; i < draft->len; i++)
    {
      const SwFileChange *edit = draft->pdata[i];

      if (g_hash_table_contains (unsaved, edit->path))
        add_if_lacking (
            self, layout,
            &(SwDifference){ *edit, .is_player = sw_world_lock_guards (old, edit->path) });
    }
}

SwCarryOver *
sw_carry_over_find (const SwLayout *layout)
{
  g_auto (GStrv) folders = layout->copy != NULL ? sw_working_copy_list_unsettled () : NULL;

  for (guint i = 0; folders != NULL && folders[i] != NULL; i++)
    {
      g_autoptr (GPtrArray) places = NULL;
      g_autoptr (SwCarryOver) self = NULL;

      if (g_str_equal (folders[i], layout->copy->folder))
        continue;

      self = g_new (SwCarryOver, 1);
      *self = (SwCarryOver){ g_strdup (folders[i]), sw_working_copy_dup_archive_name (folders[i]),
                             sw_file_changes_new () };
      places = sw_layout_list_places (folders[i]);
      for (guint j = 0; j < places->len; j++)
        {
          g_autoptr (SwLayout) old = sw_layout_discover_folder (places->pdata[j], NULL);

          if (old != NULL && may_be_same_server (layout, old))
            collect_edits (self, layout, old, sw_working_copy_is_edited (folders[i]));
        }
      if (self->edits->len + self->n_repairs > 0)
        return g_steal_pointer (&self);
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
  g_autoptr (GString) text = g_string_new (NULL);

  if (self->edits->len > 0)
    g_string_printf (
        text,
        ngettext ("This backup lacks your changes to %u file, which you saved in “%s”.",
                  "This backup lacks your changes to %u files, which you saved in “%s”.",
                  self->edits->len),
        self->edits->len, self->archive);
  if (self->n_repairs > 0)
    g_string_append_printf (
        g_string_append (text, text->len > 0 ? " " : ""),
        _ ("Players whom you repaired in “%s” have played on since, so repair them again here."),
        self->archive);

  return g_string_free (g_steal_pointer (&text), FALSE);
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
