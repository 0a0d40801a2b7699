#include "files/sw-moved.h"

#include "files/sw-origin.h"
#include "files/sw-store.h"
#include "platform/sw-disk.h"

#include <string.h>

#define MAX_NOTE_SIZE 8192

static char *
dup_text (const char *filename)
{
  g_autoptr (GBytes) bytes = sw_disk_read (filename, MAX_NOTE_SIZE, NULL);

  return bytes != NULL ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
                       : NULL;
}

static char *
dup_name_file (const char *root, const SwLayout *layout)
{
  return g_build_filename (root, layout->own, SW_ORIGIN_FOLDER, "id", NULL);
}

/* Returns: (nullable): the name of the copy at @root. */
static char *
dup_name (const char *root, const SwLayout *layout)
{
  g_autofree char *filename = dup_name_file (root, layout);
  g_autofree char *name = dup_text (filename);

  return name != NULL && g_uuid_string_is_valid (name) ? g_steal_pointer (&name) : NULL;
}

/* The file that says where the copy @name was last seen. */
static char *
dup_place_file (const char *name)
{
  g_autofree char *folder = sw_store_dup_folder ();

  return g_build_filename (folder, "places", name, NULL);
}

/* Without these only the following of a move is lost, which is no reason to refuse a save. */
static void
write_text (const char *filename, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  sw_disk_clean_up (filename, SW_ORIGIN_WRITING_TAG);
  if (!sw_disk_prepare (filename, SW_ORIGIN_WRITING_TAG, bytes, SW_AUDIENCE_ALL, NULL, NULL) ||
      !sw_disk_commit (filename, SW_ORIGIN_WRITING_TAG, bytes, NULL))
    sw_disk_clean_up (filename, SW_ORIGIN_WRITING_TAG);
}

void
sw_moved_name_copy (const SwLayout *layout)
{
  g_autofree char *root = sw_disk_resolve (layout->root);
  g_autofree char *name = dup_name (root, layout);
  g_autofree char *place_file = name != NULL ? dup_place_file (name) : NULL;
  g_autofree char *place = name != NULL ? dup_text (place_file) : NULL;

  if (g_strcmp0 (place, root) == 0)
    return;

  /* A folder that was copied has its original's name. */
  if (name == NULL || place != NULL)
    {
      g_autofree char *name_file = dup_name_file (root, layout);

      g_free (name);
      g_free (place_file);
      name = g_uuid_string_random ();
      place_file = dup_place_file (name);
      write_text (name_file, name);
    }

  write_text (place_file, root);
}

void
sw_moved_follow (const SwLayout *layout, SwHistory *history)
{
  g_autofree char *root = sw_disk_resolve (layout->root);
  g_autofree char *name = dup_name (root, layout);
  g_autofree char *place_file = name != NULL ? dup_place_file (name) : NULL;
  g_autofree char *place = name != NULL ? dup_text (place_file) : NULL;
  g_autofree char *name_there = NULL;

  if (place == NULL || !g_path_is_absolute (place) || g_str_equal (place, root))
    return;

  name_there = dup_name (place, layout);
  if (g_strcmp0 (name_there, name) != 0 && sw_history_move_from (history, place, NULL))
    write_text (place_file, root);
}
