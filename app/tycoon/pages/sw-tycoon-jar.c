#include "config.h"

#include "tycoon/pages/sw-tycoon-jar.h"

#include "format/sw-json-write.h"
#include "platform/sw-disk.h"
#include "tycoon/pages/sw-page-file.h"
#include "tycoon/pages/sw-tycoon-schema.h"

#define MAX_JAR_SIZE ((gsize) 256 * 1024 * 1024)

/* Two JARs of one extension would define every type twice. */
static gboolean
is_installed (const SwBlueprints *known, const SwBlueprints *offered)
{
  const GPtrArray *types = sw_blueprints_get_all (offered);

  for (guint i = 0; i < types->len; i++)
    {
      const SwBlueprint *type = g_ptr_array_index (types, i);
      const SwBlueprint *twin = sw_blueprints_find (known, type->schema->name);

      if (twin != NULL && g_strcmp0 (twin->extension, type->extension) == 0)
        return TRUE;
    }

  return sw_blueprints_have_tycoon (known) && sw_blueprints_have_tycoon (offered);
}

static gboolean
copy_jar (const SwLayout *layout, const char *filename, GError **error)
{
  g_autofree char *name = g_path_get_basename (filename);
  g_autofree char *path = g_strconcat (layout->typewriter, "extensions/", name, NULL);
  g_autofree char *copy = sw_layout_dup_filename (layout, path);
  g_autoptr (GBytes) bytes = NULL;

  if (!sw_layout_check_open (layout, path, TRUE, error))
    return FALSE;

  if (g_file_test (copy, G_FILE_TEST_EXISTS))
    {
      g_autofree char *shown = sw_layout_dup_display_path (layout, path);

      g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                   _ ("%s is another file of that name. Remove it, or rename the new one."), shown);
      return FALSE;
    }

  bytes = sw_disk_read (filename, MAX_JAR_SIZE, error);

  return bytes != NULL && sw_disk_replace (copy, bytes, error);
}

SwBlueprints *
sw_tycoon_install_jar (const SwLayout *layout, const char *filename, GError **error)
{
  g_autoptr (SwBlueprints) offered = NULL;
  g_autoptr (SwBlueprints) known = NULL;

  if (!sw_text_equal_nocase (strrchr (filename, '.'), ".jar"))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                           _ ("An extension is a file whose name ends in “.jar”."));
      return NULL;
    }

  offered = sw_blueprints_load_file (filename, error);
  known = offered != NULL ? sw_blueprints_load (layout) : NULL;
  if (known == NULL || is_installed (known, offered))
    return g_steal_pointer (&known);

  return copy_jar (layout, filename, error) ? sw_blueprints_load (layout) : NULL;
}

/* Converting */

typedef struct
{
  SwChange *change;
  const char *path;
  char *pointer; /* of the entry */
  const SwSchema *real;
  gboolean is_changed;
  guint n_unplaced;
  GError *error;
} Conversion;

static void
move_value (Conversion *self, const SwJsonNode *node)
{
  g_autoptr (GString) to = g_string_new (self->pointer);
  const SwField *field = sw_tycoon_schema_find (self->real, node->key, to);
  g_autofree char *from = sw_json_node_dup_pointer (node);
  g_autofree char *value = NULL;
  g_autofree char *wrapped = NULL;
  gboolean stays = g_str_equal (from, to->str);

  self->n_unplaced += field == NULL;
  if (field == NULL)
    return;

  value = sw_json_node_dup_strict (node);
  if (field->shape == SW_SHAPE_OPTIONAL && sw_json_node_get_member (node, "enabled") == NULL)
    wrapped = g_strdup_printf ("{enabled: true, value: %s}", value);

  /* A value that is in the true place already is the one that the server has been using. */
  if (stays
          ? wrapped == NULL
          : sw_document_lookup (sw_change_get_document (self->change, self->path), to->str) != NULL)
    return;

  self->is_changed = TRUE;
  if (sw_change_set (self->change, self->path, to->str, wrapped != NULL ? wrapped : value,
                     &self->error) &&
      !stays)
    sw_change_remove (self->change, self->path, from, &self->error);
}

static void
move_values (Conversion *self, const SwSchema *documented, const SwJsonNode *object)
{
  for (const SwField *const *field = documented->fields; *field != NULL && self->error == NULL;
       field++)
    {
      const SwJsonNode *node = sw_json_node_get_member (object, (*field)->key);

      if (node == NULL || *field == &sw_tycoon_type_field || *field == &sw_tycoon_id_field ||
          *field == &sw_tycoon_name_field)
        continue;

      if ((*field)->type == SW_FIELD_OBJECT && (*field)->shape == SW_SHAPE_PLAIN &&
          (*field)->schema->fields != NULL &&
          sw_tycoon_schema_find (self->real, (*field)->key, NULL) == NULL)
        move_values (self, (*field)->schema, node);
      else
        move_value (self, node);
    }
}

static void
convert (Conversion *self, const SwTycoonEntry *entry, const SwSchema *documented)
{
  g_autofree char *type = sw_json_pointer_join (
      self->pointer,
      sw_tycoon_node_get_text (entry->node, "blueprintId") != NULL ? "blueprintId" : "type");

  self->is_changed = !g_str_equal (entry->type, self->real->name);
  if (!self->is_changed ||
      sw_change_set_string (self->change, self->path, type, self->real->name, &self->error))
    move_values (self, documented, entry->node);
}

static SwTycoonKind
find_documented_kind (const char *type)
{
  for (SwTycoonKind kind = SW_TYCOON_ANIMAL; SW_TYCOON_KIND_IS_TYCOON (kind); kind++)
    if (g_str_equal (type, sw_tycoon_kind_get_documented (kind)->schema->name))
      return kind;

  return SW_TYCOON_OTHER;
}

gboolean
sw_tycoon_take_true_names (SwChange *change,
                           const SwTycoon *zoo,
                           const SwBlueprints *real,
                           SwRenaming *outcome,
                           GError **error)
{
  const GPtrArray *entries = sw_tycoon_get_entries (zoo);
  Conversion conversion = { change };

  *outcome = (SwRenaming){ 0 };
  for (guint i = 0;
       sw_blueprints_have_tycoon (real) && i < entries->len && conversion.error == NULL; i++)
    {
      const SwTycoonEntry *entry = g_ptr_array_index (entries, i);
      SwTycoonKind kind = find_documented_kind (entry->type);
      const SwBlueprint *blueprint = sw_blueprints_find_kind (real, kind);

      if (blueprint == NULL)
        continue;

      conversion.path = entry->page->document->path;
      conversion.pointer = sw_json_node_dup_pointer (entry->node);
      conversion.real = blueprint->schema;
      convert (&conversion, entry, sw_tycoon_kind_get_documented (kind)->schema);
      outcome->n_entries += conversion.is_changed;
      g_free (conversion.pointer);
    }

  outcome->n_unplaced = conversion.n_unplaced;
  if (conversion.error != NULL)
    g_propagate_error (error, conversion.error);

  return conversion.error == NULL;
}
