#include "config.h"

#include "workspace/sw-saga-pack.h"

#include "core/sw-text.h"
#include "dmz/story/sw-translations.h"
#include "format/sw-archive.h"
#include "format/sw-json-repair.h"
#include "format/sw-json-write.h"
#include "format/sw-zip.h"

#include <glib/gi18n.h>
#include <string.h>

/* A pack is held in memory, where a tree takes several times its text. */
#define MAX_PACK_SIZE SW_ZIP_MAX_MEMBER_SIZE

static gboolean
require_object (const SwDocument *document, const char *outcome, GError **error)
{
  g_autoptr (GPtrArray) problems = sw_problem_list_new ();
  g_autofree char *name = NULL;
  const SwProblem *problem;

  if (sw_document_require_object (document, outcome, problems) != NULL)
    return TRUE;

  problem = problems->pdata[0];
  name = g_utf8_make_valid (document->path, -1);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "%s:%u:%u: %s", name,
               MAX (problem->line, 1), MAX (problem->column, 1), problem->message);

  return FALSE;
}

/* Writing */

typedef struct
{
  GPtrArray *names;
  GPtrArray *texts;
} Members;

static gboolean
add_document (Members *members,
              const char *folder,
              const char *name,
              const SwDocument *document,
              GError **error)
{
  if (!require_object (document, _ ("No pack was written."), error))
    return FALSE;

  g_ptr_array_add (members->names, g_strconcat (folder, name, NULL));
  g_ptr_array_add (members->texts, g_strndup (g_bytes_get_data (document->bytes, NULL),
                                              g_bytes_get_size (document->bytes)));

  return TRUE;
}

static gboolean
add_language (Members *members,
              const SwTranslations *translations,
              const SwTranslation *language,
              const SwSaga *saga,
              GError **error)
{
  const SwDocument *document =
      sw_snapshot_lookup (sw_story_get_sources (translations->story)->snapshot, language->path);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GString) json = g_string_new (NULL);

  if (document != NULL && !require_object (document, _ ("No pack was written."), error))
    return FALSE;

  for (guint i = 0; i < translations->texts->len; i++)
    {
      const SwText *text = translations->texts->pdata[i];
      const char *value = sw_language_lookup (language->texts, text->node->text);

      if (text->file != NULL && text->file->saga == saga && !sw_text_is_blank (value) &&
          g_hash_table_add (seen, (gpointer) text->node->text))
        {
          g_autofree char *key = sw_json_quote (text->node->text);
          g_autofree char *quoted = sw_json_quote (value);

          g_string_append_printf (json, "%c\n  %s: %s", json->len > 0 ? ',' : '{', key, quoted);
        }
    }

  if (json->len > 0)
    {
      g_ptr_array_add (members->names,
                       g_strconcat (SW_SAGA_PACK_LANGUAGES, language->code, ".json", NULL));
      g_ptr_array_add (members->texts, g_strconcat (json->str, "\n}\n", NULL));
    }

  return TRUE;
}

GBytes *
sw_saga_pack_export (const SwStory *story, const SwSaga *saga, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (8, g_free, TRUE);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_null_terminated (8, g_free, TRUE);
  g_autoptr (SwTranslations) translations = sw_translations_new (story);
  const GPtrArray *files = sw_story_get_files (story);
  Members members = { names, texts };
  gboolean ok;

  g_ptr_array_add (names, g_strdup (SW_SAGA_PACK_DESCRIPTION));
  g_ptr_array_add (texts,
                   g_strdup_printf ("{\"version\": %d, \"game\": \"%s\"}\n", SW_SAGA_PACK_VERSION,
                                    sw_story_get_sources (story)->rules->name));
  ok = add_document (&members, "", SW_SAGA_PACK_MANIFEST, saga->document, error);

  for (guint i = 0; ok && i < files->len; i++)
    {
      const SwStoryFile *file = files->pdata[i];
      g_autofree char *name = g_utf8_make_valid (file->document->name, -1);

      if (file->role == SW_ROLE_SAGA_QUEST && file->saga == saga)
        ok = add_document (&members, SW_SAGA_PACK_QUESTS, name, file->document, error);
    }

  for (guint i = 0; ok && i < translations->languages->len; i++)
    ok = add_language (&members, translations, translations->languages->pdata[i], saga, error);

  return ok ? sw_zip_create ((const char *const *) names->pdata, (const char *const *) texts->pdata,
                             error)
            : NULL;
}

char *
sw_saga_pack_dup_filename (const SwSaga *saga)
{
  g_autofree char *slug = sw_text_to_slug (saga->id);

  return g_strdup_printf ("%.64s.saga.zip", *slug != '\0' ? slug : "saga");
}

/* Reading */

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, message);

  return FALSE;
}

static gboolean
is_wanted (const SwMember *member)
{
  return member->kind == SW_MEMBER_FILE && sw_document_is_json_name (member->path) &&
         strstr (member->path, "/._") == NULL && !g_str_has_prefix (member->path, "._");
}

/* @files: maps the names of members to their bytes */
static gboolean
read_members (const char *filename, GTree *files, GError **error)
{
  g_autoptr (SwArchive) archive = sw_archive_open (filename, SW_ARCHIVE_ZIP_OR_TAR, NULL, error);
  g_autoptr (GError) cause = NULL;
  const SwMember *member;
  gsize size = 0;

  if (archive == NULL)
    return FALSE;

  while (cause == NULL && (member = sw_archive_next (archive, &cause)) != NULL)
    {
      GBytes *bytes = is_wanted (member) ? sw_archive_read (archive, &cause) : NULL;

      if (bytes != NULL)
        g_tree_replace (files, g_strdup (member->path), bytes);
      size += bytes != NULL ? g_bytes_get_size (bytes) : 0;

      if (member->climbs)
        return refuse (error, _ ("A file in it has a name that leads outside the pack."));
      if (size > MAX_PACK_SIZE || g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE))
        return refuse (error, _ ("It unpacks to more than the limit of 64 MiB."));
    }

  return cause == NULL || refuse (error, cause->message);
}

/* A pack that was unpacked and zipped again has gained a folder at its top. */
static char *
dup_top_folder (GTree *files)
{
  for (GTreeNode *node = g_tree_node_first (files); node != NULL; node = g_tree_node_next (node))
    {
      const char *path = g_tree_node_key (node);

      if (g_str_equal (path, SW_SAGA_PACK_DESCRIPTION) ||
          g_str_has_suffix (path, "/" SW_SAGA_PACK_DESCRIPTION))
        return g_strndup (path, strlen (path) - strlen (SW_SAGA_PACK_DESCRIPTION));
    }

  return NULL;
}

static SwDocument *
parse_member (const char *name, GBytes *bytes, GError **error)
{
  g_autoptr (SwDocument) document = sw_document_new (name, bytes);
  SwRepairs repairs = 0;
  g_autoptr (GBytes) repaired = document->json == NULL ? sw_json_repair (bytes, &repairs) : NULL;

  if (repairs == SW_REPAIR_ENCODING)
    return parse_member (name, repaired, error);

  return require_object (document, _ ("Nothing was imported."), error) ? g_steal_pointer (&document)
                                                                       : NULL;
}

static gboolean
read_description (SwSagaPack *self, GBytes *bytes, GError **error)
{
  g_autoptr (SwDocument) document = parse_member (SW_SAGA_PACK_DESCRIPTION, bytes, error);
  int version = 0;

  if (document == NULL)
    return FALSE;

  sw_json_node_to_int (sw_document_lookup (document, "/version"), &version);
  self->rules = sw_rules_find (sw_json_node_to_string (sw_document_lookup (document, "/game")));

  return version == SW_SAGA_PACK_VERSION ||
         refuse (error, _ ("It was made by a newer version of Sagawright."));
}

static gboolean
is_directly_in (const char *name, const char *folder)
{
  return g_str_has_prefix (name, folder) && strchr (name + strlen (folder), '/') == NULL;
}

static gboolean
take_member (SwSagaPack *self, const char *name, GBytes *bytes, GError **error)
{
  GPtrArray *list = is_directly_in (name, SW_SAGA_PACK_QUESTS)      ? self->quests
                    : is_directly_in (name, SW_SAGA_PACK_LANGUAGES) ? self->languages
                                                                    : NULL;
  SwDocument *document;

  if (list == NULL && !g_str_equal (name, SW_SAGA_PACK_MANIFEST))
    return TRUE;

  document = parse_member (name, bytes, error);
  if (list == NULL)
    self->manifest = document;
  else if (document != NULL)
    g_ptr_array_add (list, document);

  return document != NULL;
}

static gboolean
load (SwSagaPack *self, const char *filename, GError **error)
{
  g_autoptr (GTree) files = g_tree_new_full ((GCompareDataFunc) (GCallback) strcmp, NULL, g_free,
                                             (GDestroyNotify) g_bytes_unref);
  g_autofree char *top = NULL;
  g_autofree char *description = NULL;

  if (!read_members (filename, files, error))
    return FALSE;

  top = dup_top_folder (files);
  description = top != NULL ? g_strconcat (top, SW_SAGA_PACK_DESCRIPTION, NULL) : NULL;
  if (top != NULL && !read_description (self, g_tree_lookup (files, description), error))
    return FALSE;

  for (GTreeNode *node = g_tree_node_first (files); top != NULL && node != NULL;
       node = g_tree_node_next (node))
    {
      const char *path = g_tree_node_key (node);

      if (g_str_has_prefix (path, top) &&
          !take_member (self, path + strlen (top), g_tree_node_value (node), error))
        return FALSE;
    }

  return self->manifest != NULL ||
         refuse (error,
                 _ ("It is not a saga pack, which Sagawright makes when it exports a saga."));
}

static gboolean
could_be_in_pack (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);

  return name[0] == '.' || g_str_equal (name, SW_SAGA_PACK_DESCRIPTION) ||
         g_str_equal (name, SW_SAGA_PACK_MANIFEST) || g_str_has_suffix (folder, "quests") ||
         g_str_has_suffix (folder, "lang");
}

gboolean
sw_saga_pack_is_file (const char *filename)
{
  g_autoptr (SwArchive) zip = sw_archive_open (filename, SW_ARCHIVE_ZIP, NULL, NULL);
  gboolean is_described = FALSE;
  const char *path;

  while (zip != NULL && (path = sw_archive_next_file (zip, NULL)) != NULL)
    {
      if (!could_be_in_pack (path))
        return FALSE;
      is_described |= g_str_has_suffix (path, SW_SAGA_PACK_DESCRIPTION);
    }

  return is_described;
}

SwSagaPack *
sw_saga_pack_load (const char *filename, GError **error)
{
  g_autoptr (SwSagaPack) self = g_new0 (SwSagaPack, 1);
  g_autofree char *shown = g_filename_display_name (filename);

  self->quests = g_ptr_array_new_with_free_func ((GDestroyNotify) sw_document_unref);
  self->languages = g_ptr_array_new_with_free_func ((GDestroyNotify) sw_document_unref);
  if (load (self, filename, error))
    return g_steal_pointer (&self);

  g_prefix_error (error, "%s: ", shown);

  return NULL;
}

void
sw_saga_pack_free (SwSagaPack *self)
{
  g_clear_pointer (&self->manifest, sw_document_unref);
  g_ptr_array_unref (self->quests);
  g_ptr_array_unref (self->languages);
  g_free (self);
}
