/* An entry's fields by their documented names. */

#include "config.h"

#include "format/sw-minimessage.h"
#include "tycoon/pages/sw-page-file.h"
#include "tycoon/pages/sw-tycoon-schema.h"

#include <string.h>

static const SwJsonNode *
unwrap (const SwJsonNode *node)
{
  const char *enabled = sw_tycoon_node_get_text (node, "enabled");

  if (node != NULL && enabled != NULL && node->n_children <= 2 &&
      sw_json_node_get_member (node, "value") != NULL)
    return g_str_equal (enabled, "true") ? unwrap (sw_json_node_get_member (node, "value")) : NULL;

  return sw_json_node_is (node, SW_JSON_NULL) || sw_json_node_get_member (node, "_kind") != NULL
             ? NULL
             : node;
}

static const SwJsonNode *
find_member (const SwJsonNode *object, const char *name)
{
  const SwJsonNode *found = sw_json_node_get_member (object, name);

  if (found != NULL || !sw_json_node_is (object, SW_JSON_OBJECT))
    return unwrap (found);

  for (const SwJsonNode *member = object->first; member != NULL && found == NULL;
       member = member->next)
    if (member->kind == SW_JSON_OBJECT)
      found = find_member (unwrap (member), name);

  return found;
}

const SwJsonNode *
sw_tycoon_entry_find (const SwTycoonEntry *self, const char *name)
{
  return self != NULL ? find_member (self->node, name) : NULL;
}

static double
get_number (const SwTycoonEntry *entry, SwTycoonKind kind, const char *name)
{
  const SwJsonNode *node = sw_tycoon_entry_find (entry, name);
  const SwField *field;
  double number = 0;

  if (sw_json_node_is (node, SW_JSON_BOOL))
    return g_str_equal (node->text, "true");
  if (sw_json_node_to_double (node, &number))
    return number;

  field = sw_tycoon_schema_find (sw_tycoon_kind_get_documented (kind)->schema, name, NULL);

  return field != NULL ? field->number : 0;
}

static const char *
get_text (const SwTycoonEntry *entry, SwTycoonKind kind, const char *name)
{
  const SwJsonNode *node = sw_tycoon_entry_find (entry, name);
  const SwField *field;

  if (node != NULL && node->text != NULL)
    return node->text;

  field = sw_tycoon_schema_find (sw_tycoon_kind_get_documented (kind)->schema, name, NULL);
  if (field != NULL && field->type == SW_FIELD_CHOICE)
    return field->choices[(int) field->number].value;

  return field != NULL && field->text != NULL ? field->text : "";
}

double
sw_tycoon_entry_get_number (const SwTycoonEntry *self, const char *name)
{
  return get_number (self, self != NULL ? self->kind : SW_TYCOON_OTHER, name);
}

const char *
sw_tycoon_entry_get_text (const SwTycoonEntry *self, const char *name)
{
  return get_text (self, self != NULL ? self->kind : SW_TYCOON_OTHER, name);
}

double
sw_tycoon_get_number (const SwTycoon *self, SwTycoonKind kind, const char *name)
{
  return get_number (sw_tycoon_get_first (self, kind), kind, name);
}

const char *
sw_tycoon_get_text (const SwTycoon *self, SwTycoonKind kind, const char *name)
{
  return get_text (sw_tycoon_get_first (self, kind), kind, name);
}

const SwJsonNode *
sw_tycoon_entry_get_first (const SwTycoonEntry *self, const char *name)
{
  const SwJsonNode *list = sw_tycoon_entry_find (self, name);

  return sw_json_node_is (list, SW_JSON_ARRAY) ? list->first : NULL;
}

char *
sw_tycoon_entry_dup_title (const SwTycoonEntry *self)
{
  const char *shown = sw_tycoon_node_get_text (self->node, "displayName");
  g_autofree char *plain = shown != NULL ? sw_minimessage_dup_plain (shown) : NULL;

  if (!sw_text_is_blank (plain))
    return g_steal_pointer (&plain);

  /* The web panel writes names in snake case; any other is as the owner wants it. */
  if (!sw_text_is_blank (self->name) &&
      (strchr (self->name, ' ') != NULL || !g_str_is_ascii (self->name)))
    return g_utf8_make_valid (self->name, -1);

  return sw_text_from_id (sw_text_is_blank (self->name) ? self->id : self->name);
}

gboolean
sw_tycoon_entry_fits (const SwTycoonEntry *self, const char *tags)
{
  if (tags == NULL || self->blueprint != NULL)
    return tags == NULL || sw_blueprint_has_tag (self->blueprint, tags);

  /* Without its extension's JAR, an entry's type is all there is to go by. */
  if (g_str_equal (tags, "entity_definition"))
    return g_str_has_suffix (self->type, "_definition");

  return !g_str_equal (tags, sw_tycoon_kind_get_documented (SW_TYCOON_ANIMAL)->schema->name) &&
         !g_str_equal (tags, sw_tycoon_kind_get_documented (SW_TYCOON_CATEGORY)->schema->name);
}

char *
sw_tycoon_entry_dup_type_label (const SwTycoonEntry *self)
{
  return self->blueprint != NULL ? g_strdup (_ (self->blueprint->schema->label))
                                 : sw_text_from_id (self->type);
}

static gboolean
folds_to (const char *text, const char *query)
{
  g_autofree char *folded = sw_text_fold (text);

  return g_str_equal (folded, query);
}

SwEntryMatch
sw_tycoon_entry_match (const SwTycoonEntry *self, const char *query)
{
  /* The built-in ids are the titles of Tycoon's documentation. */
  const SwSchema *schema = sw_tycoon_kind_get_documented (self->kind)->schema;
  const char *documented = self->kind != SW_TYCOON_OTHER ? schema->name : self->type;
  const char *english = self->kind != SW_TYCOON_OTHER ? schema->label : self->type;
  const char *brief =
      documented + (g_str_has_prefix (documented, "tycoon_") ? strlen ("tycoon_") : 0);
  g_autofree char *title = sw_tycoon_entry_dup_title (self);
  g_autofree char *type = sw_tycoon_entry_dup_type_label (self);
  g_autofree char *all =
      g_strjoin (" ", title, self->id, type, english, documented, self->type, NULL);
  g_autofree char *folded = sw_text_fold (all);

  if (!sw_text_matches (folded, query))
    return SW_ENTRY_MATCH_NONE;
  if (folds_to (title, query) || folds_to (self->id, query))
    return SW_ENTRY_MATCH_NAME;

  return folds_to (type, query) || folds_to (english, query) || folds_to (documented, query) ||
                 folds_to (brief, query)
             ? SW_ENTRY_MATCH_TYPE
             : SW_ENTRY_MATCH_WORDS;
}
