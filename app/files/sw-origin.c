#include "config.h"

#include "files/sw-origin.h"

#include "files/sw-path.h"
#include "files/sw-save.h"
#include "files/sw-snapshot.h"
#include "files/sw-world-lock.h"
#include "format/sw-compress.h"
#include "format/sw-zip.h"
#include "platform/sw-disk.h"

#include <glib/gi18n.h>

/* A gzip of the version, the parts that are known whole, and for each file its path, what the
 * origin has, whether it was sent, and what was sent. A later version has to begin as this does. */
#define RECORD_TYPE "(sv)"
#define RECORD_VERSION "1"
#define CONTENTS_TYPE "(aaya(aymaybmay))"
#define MAX_RECORD_SIZE ((gsize) 1024 * 1024 * 1024)

typedef struct
{
  GBytes *had; /* NULL for no file, as is @sent */
  gboolean was_sent;
  GBytes *sent;
} Entry;

struct _SwOrigin
{
  const SwLayout *layout;
  GHashTable *entries;
  GHashTable *parts; /* folders in which the origin lacks any content that has no entry */
  GHashTable *found; /* the copy's content */
  GBytes *loaded;    /* NULL if there was no record */
  gboolean is_changed;
};

static GBytes *
ref_bytes (GBytes *bytes)
{
  return bytes != NULL ? g_bytes_ref (bytes) : NULL;
}

static void
free_entry (gpointer data)
{
  Entry *entry = data;

  g_bytes_unref (entry->had);
  g_bytes_unref (entry->sent);
  g_free (entry);
}

static void
set_entry (SwOrigin *self, const char *path, GBytes *had, gboolean was_sent, GBytes *sent)
{
  const Entry entry = { ref_bytes (had), was_sent, ref_bytes (sent) };

  g_hash_table_insert (self->entries, g_strdup (path), g_memdup2 (&entry, sizeof entry));
}

static char *
dup_record_name (const SwLayout *layout)
{
  return g_build_filename (layout->root, layout->own, SW_ORIGIN_FOLDER, "files", NULL);
}

static gboolean
stays_here (const SwLayout *layout, const char *path)
{
  return (sw_kind_find (layout, path)->flags & SW_KIND_STAYS_HERE) != 0;
}

/* The owner may download one part later than another. It is the origin's then, not news for it. */
static const char *
find_part (const SwLayout *layout, const char *path)
{
  const char *const parts[] = { layout->own, layout->config, layout->typewriter, layout->story };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (g_str_has_prefix (path, parts[i]))
      return parts[i];

  return "";
}

gboolean
sw_origin_read_file (const SwLayout *layout, const char *path, GBytes **bytes, GError **error)
{
  g_autofree char *filename = sw_layout_dup_filename (layout, path);
  g_autofree char *shown = NULL;
  g_autoptr (GError) cause = NULL;

  *bytes = sw_disk_read (filename, SW_ZIP_MAX_MEMBER_SIZE, &cause);
  if (cause == NULL || g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return TRUE;

  shown = sw_layout_dup_display_path (layout, path);
  g_set_error (error, cause->domain, cause->code, _ ("“%s” cannot be read: %s."), shown,
               cause->message);

  return FALSE;
}

/* Loading */

GBytes *
sw_origin_take_bytes (GVariant *maybe)
{
  g_autoptr (GVariant) value = maybe;

  return value != NULL ? g_variant_get_data_as_bytes (value) : NULL;
}

static void
read_contents (SwOrigin *self, GVariant *contents)
{
  g_autoptr (GVariantIter) parts = NULL;
  g_autoptr (GVariantIter) files = NULL;
  const char *path;
  GVariant *had;
  GVariant *sent;
  gboolean was_sent;

  g_variant_get (contents, CONTENTS_TYPE, &parts, &files);
  while (g_variant_iter_next (parts, "^&ay", &path))
    g_hash_table_add (self->parts, g_strdup (path));

  while (g_variant_iter_next (files, "(^&aym@aybm@ay)", &path, &had, &was_sent, &sent))
    {
      const Entry entry = { sw_origin_take_bytes (had), was_sent, sw_origin_take_bytes (sent) };
      Entry *kept = g_memdup2 (&entry, sizeof entry);

      /* A record comes with any folder, and must not put others' files into an export. */
      if (sw_path_stays_inside (path))
        g_hash_table_insert (self->entries, g_strdup (path), kept);
      else
        free_entry (kept);
    }
}

/* Returns: FALSE with no @error set if @packed is damaged. */
static gboolean
read_record (SwOrigin *self, GBytes *packed, const char *shown, GError **error)
{
  g_autoptr (GBytes) bytes = sw_decompress (packed, SW_COMPRESSION_GZIP, MAX_RECORD_SIZE, NULL);
  g_autoptr (GVariant) record = NULL;
  g_autoptr (GVariant) contents = NULL;
  const char *version;

  if (bytes == NULL)
    return FALSE;

  record = g_variant_new_from_bytes (G_VARIANT_TYPE (RECORD_TYPE), bytes, FALSE);
  g_variant_get (record, "(&sv)", &version, &contents);
  if (*version != '\0' && !g_str_equal (version, RECORD_VERSION))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("“%s” is from a newer Sagawright. Use that one for this server."), shown);
  else if (g_variant_is_of_type (contents, G_VARIANT_TYPE (CONTENTS_TYPE)))
    {
      read_contents (self, contents);
      return TRUE;
    }

  return FALSE;
}

/* Any version that the history knows may have been exported, so all its files count as sent. */
static gboolean
ask_history (SwOrigin *self, SwHistory *history, GError **error)
{
  g_autoptr (GPtrArray) saves = sw_history_list (history, error);
  g_autoptr (GPtrArray) changes = NULL;
  gboolean has_exported;

  if (saves == NULL || saves->len == 0)
    return saves != NULL;

  has_exported = sw_history_get_exported (history) != 0;
  changes = sw_history_load (history, ((const SwPastSave *) saves->pdata[saves->len - 1])->id,
                             SW_SPAN_SINCE, error);
  for (guint i = 0; changes != NULL && i < changes->len; i++)
    {
      const SwFileChange *change = changes->pdata[i];
      gboolean is_player = sw_world_lock_guards (self->layout, change->path);

      if (!stays_here (self->layout, change->path))
        set_entry (self, change->path, change->before, has_exported && !is_player,
                   has_exported && !is_player ? change->before : NULL);
    }

  return changes != NULL;
}

static gboolean
recall (SwOrigin *self, SwHistory *history, GError **error)
{
  g_autofree char *filename = dup_record_name (self->layout);
  g_autofree char *shown = g_filename_display_name (filename);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) packed = sw_disk_read (filename, MAX_RECORD_SIZE, &cause);

  if (packed == NULL && !g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      g_set_error (error, cause->domain, cause->code, _ ("“%s” cannot be read: %s."), shown,
                   cause->message);
      return FALSE;
    }

  g_clear_error (&cause);
  self->loaded = ref_bytes (packed);
  if (packed != NULL && read_record (self, packed, shown, &cause))
    return TRUE;
  if (cause != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }

  self->is_changed = TRUE;
  if (packed == NULL)
    return ask_history (self, history, error);

  /* Nothing tells what the origin has, so it may have none of the copy's content. */
  g_ptr_array_add (sw_history_get_notices (history),
                   g_strdup_printf (_ ("“%s”, which tells what your host has, is damaged. The next "
                                       "export holds every file."),
                                    shown));
  g_hash_table_add (self->parts, g_strdup (self->layout->story));
  g_hash_table_add (self->parts, g_strdup (self->layout->config));
  g_hash_table_add (self->parts, g_strdup (self->layout->typewriter));
  g_hash_table_add (self->parts, g_strdup (self->layout->own));

  return ask_history (self, history, error);
}

static void
take_in_new_parts (SwOrigin *self)
{
  g_autoptr (GPtrArray) paths = sw_snapshot_find_paths (self->layout);
  g_autoptr (GHashTable) new_parts = g_hash_table_new (g_str_hash, g_str_equal);
  GHashTableIter iter;
  gpointer part;

  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];
      g_autoptr (GBytes) bytes = NULL;

      if (stays_here (self->layout, path))
        continue;

      g_hash_table_add (self->found, g_strdup (path));
      part = (gpointer) find_part (self->layout, path);
      if (g_hash_table_contains (self->parts, part))
        continue;

      g_hash_table_add (new_parts, part);
      if (!g_hash_table_contains (self->entries, path) &&
          sw_origin_read_file (self->layout, path, &bytes, NULL))
        set_entry (self, path, bytes, FALSE, NULL);
    }

  g_hash_table_iter_init (&iter, new_parts);
  while (g_hash_table_iter_next (&iter, &part, NULL))
    self->is_changed |= g_hash_table_add (self->parts, g_strdup (part));
}

SwOrigin *
sw_origin_load (const SwLayout *layout, SwHistory *history, GError **error)
{
  g_autoptr (SwOrigin) self = g_new0 (SwOrigin, 1);

  self->layout = layout;
  self->entries = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_entry);
  self->parts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->found = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  if (!recall (self, history, error))
    return NULL;

  take_in_new_parts (self);

  return g_steal_pointer (&self);
}

void
sw_origin_free (SwOrigin *self)
{
  g_hash_table_unref (self->entries);
  g_hash_table_unref (self->parts);
  g_hash_table_unref (self->found);
  g_bytes_unref (self->loaded);
  g_free (self);
}

/* Storing */

GVariant *
sw_origin_wrap_bytes (GBytes *bytes)
{
  return bytes != NULL ? g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, bytes, TRUE) : NULL;
}

static GBytes *
pack (const SwOrigin *self)
{
  g_auto (GVariantBuilder) parts = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_BYTESTRING_ARRAY);
  g_auto (GVariantBuilder) files = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(aymaybmay)"));
  g_autoptr (GVariant) record = NULL;
  g_autoptr (GBytes) bytes = NULL;
  GHashTableIter iter;
  gpointer path;
  const Entry *entry;

  g_hash_table_iter_init (&iter, self->parts);
  while (g_hash_table_iter_next (&iter, &path, NULL))
    g_variant_builder_add (&parts, "^ay", path);

  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, &path, (gpointer *) &entry))
    g_variant_builder_add (&files, "(^aym@aybm@ay)", path, sw_origin_wrap_bytes (entry->had),
                           entry->was_sent, sw_origin_wrap_bytes (entry->sent));

  record = g_variant_ref_sink (
      g_variant_new (RECORD_TYPE, RECORD_VERSION, g_variant_new (CONTENTS_TYPE, &parts, &files)));
  bytes = g_variant_get_data_as_bytes (record);

  return sw_compress (bytes, SW_COMPRESSION_GZIP);
}

gboolean
sw_origin_clean_up (const SwLayout *layout)
{
  g_autofree char *filename = dup_record_name (layout);

  return sw_disk_clean_up (filename, SW_ORIGIN_WRITING_TAG);
}

gboolean
sw_origin_store (SwOrigin *self, GError **error)
{
  const SwLayout *layout = self->layout;
  g_autofree char *filename = dup_record_name (layout);
  g_autofree char *shown = g_filename_display_name (filename);
  g_autofree char *general = sw_kind_dup_path (SW_KIND (GENERAL), layout, NULL);
  g_autofree char *settings = sw_layout_dup_filename (layout, general);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (!self->is_changed)
    return TRUE;

  /* It holds the database's password, and so is no easier to read than the file that has it. */
  bytes = pack (self);
  sw_origin_clean_up (layout);
  self->is_changed = !sw_disk_prepare (filename, SW_ORIGIN_WRITING_TAG, bytes,
                                       sw_disk_get_audience (settings), NULL, &cause) ||
                     !sw_disk_commit (filename, SW_ORIGIN_WRITING_TAG, bytes, &cause);
  if (!self->is_changed)
    return TRUE;

  sw_origin_clean_up (layout);
  g_set_error (error, cause->domain, cause->code, _ ("“%s” cannot be written: %s."), shown,
               cause->message);

  return FALSE;
}

void
sw_origin_take_back (SwOrigin *self)
{
  g_autofree char *filename = dup_record_name (self->layout);

  if (self->loaded != NULL)
    sw_disk_replace (filename, self->loaded, NULL);
  else
    sw_disk_remove (filename, NULL);
}

/* Noting */

void
sw_origin_note_save (SwOrigin *self, const GPtrArray *changes)
{
  for (guint i = 0; i < changes->len; i++)
    {
      const SwFileChange *change = changes->pdata[i];
      const char *part = find_part (self->layout, change->path);

      if (stays_here (self->layout, change->path) ||
          g_hash_table_contains (self->entries, change->path) ||
          g_hash_table_contains (self->found, change->path))
        continue;

      set_entry (self, change->path, change->before, FALSE, NULL);
      if (!sw_world_lock_guards (self->layout, change->path))
        g_hash_table_add (self->parts, g_strdup (part));
      self->is_changed = TRUE;
    }
}

void
sw_origin_note_sent (SwOrigin *self, const SwFileChange *change)
{
  const Entry *entry = g_hash_table_lookup (self->entries, change->path);
  GBytes *had = entry != NULL ? entry->had : change->before;

  /* What puts a file back is news only to an origin that took the version in between. */
  if (entry != NULL && entry->was_sent && sw_bytes_equal (had, change->after))
    had = entry->sent;
  set_entry (self, change->path, had, TRUE, change->after);
  self->is_changed = TRUE;
}

gboolean
sw_origin_note_arrival (SwOrigin *self)
{
  gboolean has_arrived = FALSE;
  GHashTableIter iter;
  gpointer path;
  Entry *entry;

  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, &path, (gpointer *) &entry))
    if (entry->was_sent)
      {
        g_bytes_unref (entry->had);
        *entry = (Entry){ entry->sent };
        self->is_changed = has_arrived = TRUE;

        /* From here on it is the game's again. */
        if (sw_world_lock_guards (self->layout, path))
          g_hash_table_iter_remove (&iter);
      }

  return has_arrived;
}

void
sw_origin_doubt (SwOrigin *self, const SwFileChange *change)
{
  const Entry *entry = g_hash_table_lookup (self->entries, change->path);

  if (!stays_here (self->layout, change->path) &&
      (entry == NULL || (!entry->was_sent && sw_bytes_equal (entry->had, change->after))))
    set_entry (self, change->path, change->before, FALSE, NULL);
}

static void
note_version (SwOrigin *self, const char *path, GBytes *had)
{
  g_autoptr (GBytes) here = NULL;

  /* A player's file that is not being repaired is the game's again. */
  if (had == NULL ||
      (sw_world_lock_guards (self->layout, path) &&
       sw_origin_read_file (self->layout, path, &here, NULL) && sw_bytes_equal (here, had)))
    g_hash_table_remove (self->entries, path);
  else
    set_entry (self, path, had, FALSE, NULL);
  self->is_changed = TRUE;
}

gboolean
sw_origin_record (const SwLayout *layout,
                  SwHistory *history,
                  const GPtrArray *changes,
                  GError **error)
{
  const char *const parts[] = { layout->own, layout->config, layout->typewriter, layout->story,
                                "" };
  g_autoptr (SwDiskLock) lock = sw_save_lock (layout, error);
  g_autoptr (SwOrigin) self = lock != NULL ? sw_origin_load (layout, history, error) : NULL;

  if (self == NULL)
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    self->is_changed |= g_hash_table_add (self->parts, g_strdup (parts[i]));
  for (guint i = 0; i < changes->len; i++)
    {
      const SwFileChange *change = changes->pdata[i];

      note_version (self, change->path, change->after);
    }

  return sw_origin_store (self, error);
}

/* Comparing */

GBytes *
sw_origin_find_base (const SwOrigin *self, const char *path, GBytes *there)
{
  const Entry *entry = g_hash_table_lookup (self->entries, path);

  if (entry == NULL)
    return NULL;

  return entry->was_sent && sw_bytes_equal (entry->sent, there) ? entry->sent : entry->had;
}

GPtrArray *
sw_origin_list_paths (const SwOrigin *self)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GList) keys = g_hash_table_get_keys (self->entries);

  for (const GList *l = keys; l != NULL; l = l->next)
    g_ptr_array_add (paths, g_strdup (l->data));

  return paths;
}

static void
free_difference (gpointer data)
{
  SwDifference *difference = data;

  g_free (difference->change.path);
  g_bytes_unref (difference->change.before);
  g_bytes_unref (difference->change.after);
  g_bytes_unref (difference->sent);
  g_free (difference);
}

static gboolean
compare_file (const SwOrigin *self, const char *path, GPtrArray *differences, GError **error)
{
  static const Entry absent;
  const Entry *known = g_hash_table_lookup (self->entries, path);
  const Entry *entry = known != NULL ? known : &absent;
  g_autoptr (GBytes) now = NULL;
  SwDifference *difference;

  /* What was never readable is nothing that the owner has changed here. */
  if (!sw_origin_read_file (self->layout, path, &now, known != NULL ? error : NULL))
    return known == NULL;
  if (!entry->was_sent && sw_bytes_equal (entry->had, now))
    return TRUE;

  difference = g_new (SwDifference, 1);
  *difference = (SwDifference){ { g_strdup (path), ref_bytes (entry->had), ref_bytes (now) },
                                entry->was_sent,
                                ref_bytes (entry->sent),
                                sw_world_lock_guards (self->layout, path) };
  g_ptr_array_add (differences, difference);

  return TRUE;
}

GPtrArray *
sw_origin_compare (const SwOrigin *self, GError **error)
{
  g_autoptr (GPtrArray) differences = g_ptr_array_new_with_free_func (free_difference);
  g_autoptr (GList) paths = g_list_sort (
      g_list_concat (g_hash_table_get_keys (self->entries), g_hash_table_get_keys (self->found)),
      (GCompareFunc) strcmp);

  for (const GList *l = paths; l != NULL; l = l->next)
    if ((l->prev == NULL || !g_str_equal (l->prev->data, l->data)) &&
        !compare_file (self, l->data, differences, error))
      return NULL;

  return g_steal_pointer (&differences);
}

gboolean
sw_difference_is_sent (const SwDifference *self)
{
  return self->was_sent && sw_bytes_equal (self->sent, self->change.after);
}
