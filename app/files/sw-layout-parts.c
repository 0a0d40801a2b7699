/* Which parts of a server are open, and so may be changed. */

#include "config.h"

#include "files/sw-layout-private.h"

#include <glib/gi18n.h>

static gboolean
has (const SwLayout *self, const char *folder, const char *name)
{
  g_autofree char *filename = g_build_filename (self->root, folder, name, NULL);

  return g_file_test (filename, G_FILE_TEST_EXISTS);
}

static SwExtent
find_extent (const SwLayout *self)
{
  if (*self->world != '\0' || has (self, "", "server.properties"))
    return SW_EXTENT_SERVER;
  if (*self->story == '\0')
    return SW_EXTENT_STORY;

  return *self->typewriter == '\0' ? SW_EXTENT_TYPEWRITER : SW_EXTENT_WORLD;
}

void
sw_layout_measure (SwLayout *self)
{
  self->extent = find_extent (self);
  if (self->extent != SW_EXTENT_SERVER)
    {
      self->open_parts = (self->extent != SW_EXTENT_TYPEWRITER ? SW_PART_STORY : 0) |
                         (*self->typewriter == '\0' ? SW_PART_TYPEWRITER : 0);
      return;
    }

  /* The mod writes its config at the first start. Beside a world, its absence means a download that
   * left it out; beside the mods alone, a server that has not started yet. */
  self->is_unstarted = has (self, "", "mods") && !has (self, self->story, "sagas") &&
                       !has (self, self->config, "general-user.json");
  self->has_whole_config = self->is_unstarted || has (self, self->config, "general-server.json");
  self->open_parts = SW_PART_STORY | SW_PART_TYPEWRITER |
                     (self->has_whole_config || has (self, self->config, "") ? SW_PART_CONFIG : 0);
}

const char *
sw_layout_describe_closed (SwParts part)
{
  if (part == SW_PART_CONFIG)
    return _ ("The mod’s settings are in the server’s config folder, which is not among these "
              "files. A new file would replace your real settings.");

  return part == SW_PART_TYPEWRITER
             ? _ ("Typewriter’s pages are in the server’s plugins folder, which is not among these "
                  "files.")
             : _ ("The story is in the server’s world, which is not among these files.");
}

static SwParts
find_part (const SwLayout *self, const char *path)
{
  if (g_str_has_prefix (path, self->config))
    return SW_PART_CONFIG;
  if (*self->typewriter != '\0' && g_str_has_prefix (path, self->typewriter))
    return SW_PART_TYPEWRITER;

  return *self->story != '\0' && g_str_has_prefix (path, self->story) ? SW_PART_STORY : 0;
}

gboolean
sw_layout_check_open (const SwLayout *self, const char *path, gboolean is_new, GError **error)
{
  SwParts part = self->extent != SW_EXTENT_FILE ? find_part (self, path) : 0;

  if ((self->open_parts & part) == part &&
      (part != SW_PART_CONFIG || !is_new || self->has_whole_config))
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_READ_ONLY, "%s %s", sw_layout_describe_closed (part),
               _ ("Open the whole server."));

  return FALSE;
}

const char *
sw_layout_describe_unpacking (const SwLayout *self)
{
  switch (self->extent)
    {
    case SW_EXTENT_WORLD:
      return _ ("Unpack the zip inside the world’s folder, the one that has level.dat.");
    case SW_EXTENT_STORY:
      return _ ("Unpack the zip inside the folder dragonminez of the world, the one that has sagas "
                "and quests.");
    case SW_EXTENT_TYPEWRITER:
      return _ ("Unpack the zip inside the folder plugins/Typewriter, the one that has pages.");
    case SW_EXTENT_SERVER:
    case SW_EXTENT_FILE:
    default:
      return _ ("Unpack the zip in the server’s top folder, the one that has server.properties.");
    }
}

char *
sw_layout_dup_plain_name (const SwLayout *self)
{
  g_autoptr (GRegex) ending =
      g_regex_new ("(?<=.)(\\.tar)?\\.[a-z][a-z0-9]{1,3}$", G_REGEX_CASELESS, 0, NULL);

  return self->archive != NULL ? g_regex_replace_literal (ending, self->name, -1, 0, "", 0, NULL)
                               : g_strdup (self->name);
}
