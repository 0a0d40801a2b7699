#include "config.h"

#include "files/sw-change.h"

#include "files/sw-path.h"
#include "format/sw-json-edit.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>
#include <string.h>

struct _SwChange
{
  SwSnapshot *base;
  char *label;
  char *merge_key;
  GHashTable *edits; /* path to SwDocument, or to NULL when deleted */
};

SwChange *
sw_change_new (const SwSnapshot *base, const char *label)
{
  SwChange *self = g_new0 (SwChange, 1);

  self->base = sw_snapshot_ref (base);
  self->label = g_strdup (label);
  self->edits = sw_document_table_new ();

  return self;
}

void
sw_change_free (SwChange *self)
{
  sw_snapshot_unref (self->base);
  g_free (self->label);
  g_free (self->merge_key);
  g_hash_table_unref (self->edits);
  g_free (self);
}

void
sw_change_set_merge_key (SwChange *self, const char *key)
{
  g_free (self->merge_key);
  self->merge_key = g_strdup (key);
}

const char *
sw_change_get_label (const SwChange *self)
{
  return self->label;
}

const char *
sw_change_get_merge_key (const SwChange *self)
{
  return self->merge_key;
}

const SwSnapshot *
sw_change_get_base (const SwChange *self)
{
  return self->base;
}

const SwDocument *
sw_change_get_document (const SwChange *self, const char *path)
{
  gpointer edited = NULL;

  return g_hash_table_lookup_extended (self->edits, path, NULL, &edited)
             ? edited
             : sw_snapshot_lookup (self->base, path);
}

SwSnapshot *
sw_change_dup_result (const SwChange *self)
{
  return sw_snapshot_derive (self->base, self->edits);
}

/* Files */

static gboolean
check_path (const SwChange *self, const char *path, GError **error)
{
  if (sw_path_stays_inside (path))
    return sw_layout_check_open (sw_snapshot_get_layout (self->base), path,
                                 sw_snapshot_lookup (self->base, path) == NULL, error);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
               _ ("“%s” is not the name of a file inside the server."), path);

  return FALSE;
}

static gboolean
check_free (const SwChange *self, const char *path, GError **error)
{
  if (sw_change_get_document (self, path) == NULL)
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("There is a file “%s” already."), path);

  return FALSE;
}

/* What was never read could not be put back by undo. */
static gboolean
check_readable (const SwDocument *document, const char *path, GError **error)
{
  if (document == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("There is no file “%s”."), path);
  else if (document->bytes == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s: %s", path, document->error->message);

  return document != NULL && document->bytes != NULL;
}

gboolean
sw_change_write_file (SwChange *self, const char *path, GBytes *bytes, GError **error)
{
  const SwDocument *old = sw_change_get_document (self, path);

  if (!check_path (self, path, error) || (old != NULL && !check_readable (old, path, error)))
    return FALSE;

  g_hash_table_insert (self->edits, g_strdup (path), sw_document_new (path, bytes));

  return TRUE;
}

gboolean
sw_change_create_file (SwChange *self, const char *path, const char *value, GError **error)
{
  return check_free (self, path, error) && sw_change_set (self, path, "", value, error);
}

gboolean
sw_change_rename_file (SwChange *self, const char *path, const char *to, GError **error)
{
  const SwDocument *document = sw_change_get_document (self, path);

  if (!check_readable (document, path, error) || !check_free (self, to, error) ||
      !sw_change_write_file (self, to, document->bytes, error))
    return FALSE;

  sw_change_delete_file (self, path);

  return TRUE;
}

void
sw_change_delete_file (SwChange *self, const char *path)
{
  g_hash_table_insert (self->edits, g_strdup (path), NULL);
}

/* Values */

static const SwJson *
get_json (const SwChange *self, const char *path, GError **error)
{
  const SwDocument *document = sw_change_get_document (self, path);
  guint line = 0;
  guint column = 0;

  if (!check_readable (document, path, error))
    return NULL;
  if (document->json != NULL)
    return document->json;

  sw_json_locate (document->bytes, document->error_offset, &line, &column);
  g_set_error (error, SW_JSON_ERROR, SW_JSON_ERROR_SYNTAX, "%s:%u:%u: %s", path, line, column,
               document->error != NULL ? document->error->message : _ ("The file is not JSON."));

  return NULL;
}

/* Takes @edited, which is NULL after a failure. An edit never leaves a file unreadable. */
static gboolean
store (SwChange *self, const char *path, GBytes *edited, GError **error)
{
  g_autoptr (GBytes) bytes = edited;
  g_autoptr (SwDocument) document = NULL;

  if (bytes == NULL || !check_path (self, path, error))
    return FALSE;

  document = sw_document_new (path, bytes);
  if (document->error != NULL)
    {
      g_propagate_error (error, g_error_copy (document->error));
      return FALSE;
    }

  g_hash_table_insert (self->edits, g_strdup (path), g_steal_pointer (&document));

  return TRUE;
}

gboolean
sw_change_set (SwChange *self,
               const char *path,
               const char *pointer,
               const char *value,
               GError **error)
{
  g_autoptr (SwJson) blank = NULL;
  const SwJson *json;

  if (sw_change_get_document (self, path) == NULL)
    json = blank = sw_json_parse_text ("{}", error);
  else
    json = get_json (self, path, error);

  return json != NULL && store (self, path, sw_json_set (json, pointer, value, error), error);
}

gboolean
sw_change_set_string (SwChange *self,
                      const char *path,
                      const char *pointer,
                      const char *text,
                      GError **error)
{
  g_autofree char *value = sw_json_quote (text);

  return sw_change_set (self, path, pointer, value, error);
}

gboolean
sw_change_insert (SwChange *self,
                  const char *path,
                  const char *pointer,
                  const char *value,
                  GError **error)
{
  const SwJson *json = get_json (self, path, error);

  return json != NULL && store (self, path, sw_json_insert (json, pointer, value, error), error);
}

gboolean
sw_change_add_member (SwChange *self,
                      const char *path,
                      const char *pointer,
                      const char *key,
                      const char *value,
                      const char *sibling,
                      GError **error)
{
  g_autofree char *member = sw_json_pointer_join (pointer, key);
  const SwDocument *document = sw_change_get_document (self, path);

  if (document == NULL || document->json == NULL)
    return sw_change_set (self, path, member, value, error);

  return store (self, path,
                sw_json_add_member (document->json, pointer, key, value, sibling, error), error);
}

gboolean
sw_change_set_members (SwChange *self,
                       const char *path,
                       const char *pointer,
                       const char *members,
                       GError **error)
{
  g_autoptr (SwJson) json = sw_json_parse_text (members, NULL);

  g_return_val_if_fail (json != NULL, FALSE);

  for (const SwJsonNode *each = sw_json_get_root (json)->first; each != NULL; each = each->next)
    {
      g_autofree char *member = sw_json_pointer_join (pointer, each->key);
      g_autofree char *value = sw_json_dup_source (json, each);

      if (!sw_change_set (self, path, member, value, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
sw_change_remove (SwChange *self, const char *path, const char *pointer, GError **error)
{
  const SwJson *json = get_json (self, path, error);

  return json != NULL && store (self, path, sw_json_remove (json, pointer, error), error);
}

gboolean
sw_change_move (SwChange *self, const char *path, const char *pointer, guint index, GError **error)
{
  const SwJson *json = get_json (self, path, error);

  return json != NULL && store (self, path, sw_json_move (json, pointer, index, error), error);
}

gboolean
sw_change_rename_key (SwChange *self,
                      const char *path,
                      const char *pointer,
                      const char *key,
                      GError **error)
{
  const SwJson *json = get_json (self, path, error);

  return json != NULL && store (self, path, sw_json_rename_key (json, pointer, key, error), error);
}
