#include "config.h"

#include "sw-example.h"

#include "files/sw-working-copy.h"
#include "sw-install.h"

#include <glib/gi18n.h>

struct _SwExample
{
  GFile *scratch;
  GFile *server;
};

static GFileEnumerator *
list_folder (GFile *folder, GError **error)
{
  return g_file_enumerate_children (
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
      G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, error);
}

static gboolean
copy_folder (GFile *source, GFile *target, GError **error)
{
  g_autoptr (GFileEnumerator) children = list_folder (source, error);
  GFileInfo *info;
  GFile *from;

  if (children == NULL || !g_file_make_directory (target, NULL, error))
    return FALSE;

  while (g_file_enumerator_iterate (children, &info, &from, NULL, error))
    {
      g_autoptr (GFile) to = NULL;

      if (info == NULL)
        return TRUE;

      to = g_file_get_child (target, g_file_info_get_name (info));
      if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY
              ? !copy_folder (from, to, error)
              : !g_file_copy (from, to, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, error))
        break;
    }

  return FALSE;
}

SwExample *
sw_example_new (GError **error)
{
  g_autofree char *original = sw_install_dup_data_path ("example-server");
  g_autofree char *scratch = g_dir_make_tmp ("sagawright-XXXXXX", error);
  g_autoptr (GFile) source = g_file_new_for_path (original);
  g_autoptr (SwExample) self = NULL;

  if (scratch == NULL)
    return NULL;

  self = g_new0 (SwExample, 1);
  self->scratch = g_file_new_for_path (scratch);
  self->server = g_file_get_child (self->scratch, _ ("Example Server"));

  return copy_folder (source, self->server, error) ? g_steal_pointer (&self) : NULL;
}

void
sw_example_free (SwExample *self)
{
  sw_delete_folder (self->scratch);
  g_object_unref (self->scratch);
  g_object_unref (self->server);
  g_free (self);
}

const char *
sw_example_get_path (const SwExample *self)
{
  return g_file_peek_path (self->server);
}

gboolean
sw_example_keep (const SwExample *self, const char *folder, GError **error)
{
  g_autoptr (GFile) target = g_file_new_for_path (folder);
  g_autofree char *shown = g_filename_display_name (folder);

  if (g_file_has_prefix (target, self->scratch))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                 _ ("“%s” would be deleted with the example. Choose another place."), shown);
  else if (g_file_query_exists (target, NULL))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                 _ ("“%s” is there already. Choose a new name."), shown);
  else
    return copy_folder (self->server, target, error);

  return FALSE;
}
