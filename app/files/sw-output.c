#include "config.h"

#include "files/sw-output.h"

#include "files/sw-document.h"
#include "format/sw-archive.h"
#include "format/sw-zip.h"
#include "platform/sw-disk.h"

#include <glib/gi18n.h>

/* Whether every member of the zip matches one of @patterns, and the first the first. */
static gboolean
holds_only (const char *filename, const char *const *patterns)
{
  g_autoptr (SwArchive) zip = sw_archive_open (filename, SW_ARCHIVE_ZIP, NULL, NULL);
  g_autoptr (GError) error = NULL;
  const char *name = zip != NULL ? sw_archive_next_file (zip, NULL) : NULL;

  if (name == NULL || !g_str_equal (name, patterns[0]))
    return FALSE;

  while ((name = sw_archive_next_file (zip, &error)) != NULL)
    {
      const char *const *pattern = patterns;

      while (*pattern != NULL && !g_pattern_match_simple (*pattern, name))
        pattern++;
      if (*pattern == NULL)
        return FALSE;
    }

  return error == NULL;
}

gboolean
sw_output_is_changes (const char *filename)
{
  g_autofree char *comment = sw_zip_dup_comment (filename);

  return comment != NULL && g_str_has_prefix (comment, SW_OUTPUT_CHANGES_MARK);
}

static gboolean
is_of_kind (const char *filename, SwOutputKind kind)
{
  switch (kind)
    {
    case SW_OUTPUT_CHANGES:
      return sw_output_is_changes (filename);

    case SW_OUTPUT_SAGA_PACK:
      return holds_only (filename, (const char *const[]){ "saga-pack.json", "saga.json", "quests/*",
                                                          "lang/*", NULL });

    case SW_OUTPUT_RESOURCE_PACK:
      return holds_only (filename,
                         (const char *const[]){ "pack.mcmeta", "assets/sagawright/lang/*", NULL });

    case SW_OUTPUT_TABLE:
    default:
      return g_str_has_suffix (filename, ".csv");
    }
}

/* A file that is not there yet has no links of its own, but its folder may. */
static char *
dup_real_name (const char *filename)
{
  g_autofree char *absolute = g_canonicalize_filename (filename, NULL);
  g_autofree char *folder = g_path_get_dirname (absolute);
  g_autofree char *real_folder = sw_disk_resolve (folder);
  g_autofree char *name = g_path_get_basename (absolute);
  g_autofree char *joined = g_build_filename (real_folder, name, NULL);

  return sw_disk_resolve (joined);
}

/* The server's folders may be links to elsewhere. */
static gboolean
is_in_server (const char *target, const SwLayout *layout)
{
  const char *const parts[] = { "", layout->world, layout->story, layout->config,
                                layout->typewriter };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      g_autofree char *folder = sw_layout_dup_filename (layout, parts[i]);
      g_autofree char *real = sw_disk_resolve (folder);
      g_autofree char *prefix = g_build_filename (real, "/", NULL);

      if (g_str_has_prefix (target, prefix))
        return TRUE;
    }

  return FALSE;
}

static gboolean
fail (const SwOutput *self, GIOErrorEnum code, const char *cause, GError **error)
{
  g_autofree char *shown = g_filename_display_name (self->filename);

  g_set_error (error, G_IO_ERROR, code, _ ("“%s” cannot be written: %s."), shown, cause);

  return FALSE;
}

gboolean
sw_output_check (const SwOutput *self, const SwLayout *layout, GError **error)
{
  g_autofree char *target = dup_real_name (self->filename);
  g_autofree char *archive = layout->archive != NULL ? sw_disk_resolve (layout->archive) : NULL;
  gboolean is_inside = is_in_server (target, layout);
  gboolean exists = g_file_test (target, G_FILE_TEST_EXISTS);

  if (g_strcmp0 (target, archive) == 0)
    return fail (self, G_IO_ERROR_PERMISSION_DENIED, _ ("It is the backup that is open"), error);
  if (exists && !g_file_test (target, G_FILE_TEST_IS_REGULAR))
    return fail (self, G_IO_ERROR_NOT_REGULAR_FILE, _ ("It is not a regular file"), error);
  if (is_inside &&
      (sw_document_is_json_name (target) || (exists && !is_of_kind (target, self->kind))))
    return fail (self, G_IO_ERROR_PERMISSION_DENIED,
                 _ ("It would take the place of one of the server’s own files"), error);

  /* Scripts make an empty file to claim a name. */
  return !exists || self->replace == SW_REPLACE_ANY || sw_disk_get_stamp (target).size == 0 ||
         is_of_kind (target, self->kind) ||
         fail (self, G_IO_ERROR_EXISTS,
               _ ("There is a file of that name, and it is not an earlier export of this kind"),
               error);
}

gboolean
sw_output_write (const SwOutput *self, const SwLayout *layout, GBytes *bytes, GError **error)
{
  /* The settings hold the database's password. */
  SwAudience audience = self->kind == SW_OUTPUT_CHANGES ? SW_AUDIENCE_OWNER : SW_AUDIENCE_ALL;
  g_autoptr (GError) cause = NULL;

  return sw_output_check (self, layout, error) &&
         (sw_disk_replace_for (self->filename, bytes, audience, &cause) ||
          fail (self, cause->code, cause->message, error));
}
