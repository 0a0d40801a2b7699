#include "config.h"

#include "tycoon/pages/sw-tycoon-author.h"

#include "format/sw-json-write.h"
#include "tycoon/pages/sw-page-file.h"
#include "tycoon/pages/sw-tycoon-author-private.h"
#include "tycoon/pages/sw-tycoon-models.h"

#include <glib/gi18n.h>

/* Where an entry is in a change. It holds until the next edit of that page. */
typedef struct
{
  const SwDocument *page;
  const SwJsonNode *node;
} Place;

static GPtrArray *
list_pages (const SwChange *change)
{
  g_autoptr (SwSnapshot) result = sw_change_dup_result (change);

  /* The change keeps the documents alive. */
  return sw_tycoon_list_pages (result, SW_KIND (PAGE));
}

static Place
locate (const SwChange *change, const char *id)
{
  g_autoptr (GPtrArray) pages = list_pages (change);
  Place place = { NULL };

  for (guint i = 0; i < pages->len && place.node == NULL; i++)
    place = (Place){ pages->pdata[i], sw_page_file_find (pages->pdata[i], id) };

  return place;
}

static char *
dup_free_id (const SwChange *change, const char *name, const char *fallback)
{
  g_autofree char *slug = sw_text_to_slug (name);
  const char *stem = *slug != '\0' ? slug : fallback;

  for (guint attempt = 1;; attempt++)
    {
      g_autofree char *id =
          attempt == 1 ? g_strdup (stem) : g_strdup_printf ("%s_%u", stem, attempt);

      if (locate (change, id).node == NULL)
        return g_steal_pointer (&id);
    }
}

/* Beside the others of its type, else on a page of ours, which is made if need be. */
static char *
choose_page (SwChange *change, const char *type, const char *page_type, GError **error)
{
  const SwSnapshot *base = sw_change_get_base (change);
  g_autoptr (GPtrArray) pages = list_pages (change);

  for (guint i = 0; i < pages->len; i++)
    for (const SwJsonNode *entry = sw_page_file_get_first (pages->pdata[i]); entry != NULL;
         entry = entry->next)
      if (g_strcmp0 (sw_tycoon_node_get_type (entry), type) == 0)
        return g_strdup (((const SwDocument *) pages->pdata[i])->path);

  for (guint attempt = 1;; attempt++)
    {
      g_autofree char *id = attempt == 1 ? g_strconcat ("zoo_", page_type, NULL)
                                         : g_strdup_printf ("zoo_%s_%u", page_type, attempt);
      g_autofree char *path = sw_kind_dup_path (SW_KIND (PAGE), sw_snapshot_get_layout (base), id);
      g_autofree char *staged =
          sw_kind_dup_path (SW_KIND (STAGED_PAGE), sw_snapshot_get_layout (base), id);
      g_autofree char *text =
          g_strdup_printf ("{id: %s, name: %s, type: %s, entries: [], chapter: zoo, priority: 0}",
                           id, id, page_type);
      const SwDocument *page = sw_change_get_document (change, path);

      if (g_strcmp0 (sw_tycoon_node_get_text (sw_document_lookup (page, ""), "type"), page_type) ==
          0)
        return g_steal_pointer (&path);
      if (page == NULL && sw_snapshot_lookup (base, staged) == NULL)
        return sw_change_create_file (change, path, text, error) ? g_steal_pointer (&path) : NULL;
    }
}

static gboolean
set_member (SwChange *change, const char *id, const char *inner, const char *value, GError **error)
{
  Place place = locate (change, id);
  g_autofree char *entry = sw_json_node_dup_pointer (place.node);
  g_autofree char *pointer = g_strconcat (entry, inner, NULL);
  g_autofree char *path = place.node != NULL ? g_strdup (place.page->path) : NULL;

  if (path == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("There is no entry “%s”."), id);

  return path != NULL && sw_change_set (change, path, pointer, value, error);
}

static gboolean
generate_fields (SwChange *change, const char *id, const SwBlueprint *blueprint, GError **error)
{
  for (const SwField *const *field = blueprint->schema->fields; *field != NULL; field++)
    if (((*field)->flags & SW_FIELD_GENERATED) && !g_str_equal ((*field)->key, "id"))
      {
        g_autofree char *uuid = g_uuid_string_random ();
        g_autofree char *value = sw_json_quote (uuid);
        g_autofree char *pointer = sw_json_pointer_join ("", (*field)->key);

        if (!set_member (change, id, pointer, value, error))
          return FALSE;
      }

  return TRUE;
}

char *
sw_tycoon_add_bare_entry (SwChange *change,
                          const char *type_key,
                          const char *type,
                          const char *page_type,
                          const char *name,
                          const char *fields,
                          GError **error)
{
  g_autofree char *id = dup_free_id (change, name, "entry");
  g_autofree char *path = choose_page (change, type, page_type, error);
  g_autofree char *quoted_type = sw_json_quote (type);
  g_autofree char *quoted_name = sw_json_quote (name);
  g_autofree char *text =
      g_strdup_printf ("{id: '%s', name: %s, %s: %s%s%s", id, quoted_name, type_key, quoted_type,
                       fields[1] != '}' ? ", " : "", fields + 1);

  return path != NULL && sw_change_set (change, path, "/entries/-", text, error)
             ? g_steal_pointer (&id)
             : NULL;
}

char *
sw_tycoon_add_entry (SwChange *change,
                     const SwTycoon *zoo,
                     const SwBlueprint *blueprint,
                     const char *name,
                     GError **error)
{
  const SwRules *any_rules = sw_rules_get (SW_GAME_2_2);
  const SwField *type_field = sw_schema_find_field (blueprint->schema, any_rules, "type");
  g_autofree char *fields = sw_schema_dup_template (NULL, blueprint->schema, any_rules);
  g_autofree char *slug = sw_text_to_slug (name);
  g_autofree char *shown = sw_json_quote (name);
  g_autofree char *id = sw_tycoon_add_bare_entry (
      change, g_str_equal (type_field->key, "type") ? "blueprintId" : "type",
      blueprint->schema->name, sw_blueprint_get_page_type (blueprint),
      *slug != '\0' ? name : blueprint->schema->name, fields, error);

  if (id == NULL || !generate_fields (change, id, blueprint, error) ||
      (sw_schema_find_field (blueprint->schema, any_rules, "displayName") != NULL &&
       !sw_tycoon_set_field (change, zoo, id, "displayName", shown, error)))
    return NULL;

  return g_steal_pointer (&id);
}

/* Returns: (nullable): the pointer within the entry @id of its field @name. */
static char *
dup_field_pointer (const SwChange *change, const SwTycoon *zoo, const char *id, const char *name)
{
  const SwBlueprint *blueprint = sw_blueprints_find (
      sw_tycoon_get_blueprints (zoo), sw_tycoon_node_get_type (locate (change, id).node));

  return blueprint != NULL ? sw_blueprint_dup_field_pointer (blueprint, name) : NULL;
}

gboolean
sw_tycoon_set_field (SwChange *change,
                     const SwTycoon *zoo,
                     const char *id,
                     const char *name,
                     const char *value,
                     GError **error)
{
  g_autofree char *pointer = dup_field_pointer (change, zoo, id, name);

  return pointer == NULL || set_member (change, id, pointer, value, error);
}

static gboolean
list_in_category (SwChange *change,
                  const SwTycoon *zoo,
                  const char *animal_id,
                  const char *category_id,
                  GError **error)
{
  g_autofree char *list = dup_field_pointer (change, zoo, category_id, "animals");
  g_autofree char *end = g_strconcat (list, "/-", NULL);
  g_autofree char *value = sw_json_quote (animal_id);

  return list == NULL || set_member (change, category_id, end, value, error);
}

gboolean
sw_tycoon_set_model (SwChange *change,
                     const SwTycoon *zoo,
                     const char *animal_id,
                     const char *model_id,
                     GError **error)
{
  const SwJsonNode *model = locate (change, model_id).node;
  const char *type = model != NULL ? sw_tycoon_node_get_type (model) : NULL;
  g_autofree char *egg = type != NULL ? sw_tycoon_dup_spawn_egg (zoo, type) : NULL;
  g_autofree char *value = sw_json_quote (model_id);
  gboolean has_icon =
      !sw_text_is_blank (sw_tycoon_entry_get_text (sw_tycoon_find_entry (zoo, animal_id), "icon"));

  return sw_tycoon_set_field (change, zoo, animal_id, "entityDefinition", value, error) &&
         (has_icon || egg == NULL ||
          sw_tycoon_set_field (change, zoo, animal_id, "icon", egg, error));
}

char *
sw_tycoon_add_animal (SwChange *change,
                      const SwTycoon *zoo,
                      const char *name,
                      const char *category_id,
                      const char *model_id,
                      GError **error)
{
  const SwBlueprint *blueprint = sw_tycoon_require_kind (zoo, SW_TYCOON_ANIMAL, error);
  g_autofree char *id =
      blueprint != NULL ? sw_tycoon_add_entry (change, zoo, blueprint, name, error) : NULL;
  g_autofree char *category = category_id != NULL ? sw_json_quote (category_id) : NULL;

  if (id == NULL || (model_id != NULL && !sw_tycoon_set_model (change, zoo, id, model_id, error)) ||
      (category != NULL && !(sw_tycoon_set_field (change, zoo, id, "category", category, error) &&
                             list_in_category (change, zoo, id, category_id, error))))
    return NULL;

  return g_steal_pointer (&id);
}

char *
sw_tycoon_add_panel_command (SwChange *change,
                             const SwTycoon *zoo,
                             const char *panel_id,
                             GError **error)
{
  const SwBlueprint *blueprint = sw_tycoon_require_kind (zoo, SW_TYCOON_CUSTOM_COMMAND, error);
  g_autofree char *id = blueprint != NULL
                            ? sw_tycoon_add_entry (change, zoo, blueprint, _ ("Zoo Command"), error)
                            : NULL;
  g_autofree char *panel = sw_json_quote (panel_id);
  g_autofree char *triggers = g_strconcat ("[", panel, "]", NULL);

  return id != NULL && sw_tycoon_set_field (change, zoo, id, "command", "zoo", error) &&
                 sw_tycoon_set_field (change, zoo, id, "triggers", triggers, error)
             ? g_steal_pointer (&id)
             : NULL;
}

const SwBlueprint *
sw_tycoon_require_kind (const SwTycoon *zoo, SwTycoonKind kind, GError **error)
{
  const SwBlueprint *blueprint = sw_blueprints_find_kind (sw_tycoon_get_blueprints (zoo), kind);

  if (blueprint == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("This version of Tycoon has no entry for “%s”."),
                 _ (sw_tycoon_kind_get_documented (kind)->schema->label));

  return blueprint;
}

char *
sw_tycoon_duplicate_entry (SwChange *change,
                           const SwTycoon *zoo,
                           const SwTycoonEntry *entry,
                           GError **error)
{
  const char *path = entry->page->document->path;
  const char *category =
      entry->kind == SW_TYCOON_ANIMAL ? sw_tycoon_entry_get_text (entry, "category") : "";
  g_autofree char *id =
      dup_free_id (change, sw_text_is_blank (entry->name) ? entry->id : entry->name, "entry");
  g_autofree char *source = sw_json_dup_source (entry->page->document->json, entry->node);
  g_autofree char *uuid = g_uuid_string_random ();
  g_autofree char *copy = g_strdup_printf (
      "/entries/%u",
      sw_document_lookup (sw_change_get_document (change, path), "/entries")->n_children);
  g_autofree char *id_pointer = sw_json_pointer_join (copy, "id");
  g_autofree char *name_pointer = sw_json_pointer_join (copy, "name");
  g_autofree char *artifact_pointer = sw_json_pointer_join (copy, "artifactId");

  /* Two entries with one artifactId would share their saved data, whether or not the type is known.
   */
  if (!sw_change_set (change, path, copy, source, error) ||
      !sw_change_set_string (change, path, id_pointer, id, error) ||
      !sw_change_set_string (change, path, name_pointer, id, error) ||
      (sw_json_node_get_member (entry->node, "artifactId") != NULL &&
       !sw_change_set_string (change, path, artifact_pointer, uuid, error)) ||
      (entry->blueprint != NULL && !generate_fields (change, id, entry->blueprint, error)) ||
      !list_in_category (change, zoo, id, category, error))
    return NULL;

  return g_steal_pointer (&id);
}

gboolean
sw_tycoon_delete_entry (SwChange *change,
                        const SwTycoon *zoo,
                        const SwTycoonEntry *entry,
                        GError **error)
{
  const GPtrArray *categories = sw_tycoon_get_kind (zoo, SW_TYCOON_CATEGORY);
  g_autofree char *pointer = sw_json_node_dup_pointer (entry->node);

  /* These go first, while the pointers into the zoo's own pages still hold. */
  for (guint i = 0; entry->kind == SW_TYCOON_ANIMAL && i < categories->len; i++)
    {
      const SwTycoonEntry *category = g_ptr_array_index (categories, i);
      const SwJsonNode *listed = sw_tycoon_entry_get_first (category, "animals");
      g_autofree char *place = NULL;

      while (listed != NULL && g_strcmp0 (listed->text, entry->id) != 0)
        listed = listed->next;

      place = sw_json_node_dup_pointer (listed);
      if (place != NULL && !sw_change_remove (change, category->page->document->path, place, error))
        return FALSE;
    }

  return sw_change_remove (change, entry->page->document->path, pointer, error);
}
