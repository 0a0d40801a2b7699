#include "config.h"

#include "dmz/story/sw-describe-value.h"

#include "core/sw-number.h"
#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>

/* In a longer list, a position alone does not tell an owner which entry is meant. */
#define MAX_COUNTED_ENTRIES 9

static gboolean
is_inside (const SwWording *self, const SwJsonNode *node)
{
  guint depth = 0;

  for (; node->parent != NULL; node = node->parent)
    depth++;

  return depth > self->depth;
}

const SwField *
sw_wording_find_field (const SwWording *self, const SwJsonNode *node)
{
  const SwRules *rules = sw_story_get_sources (self->story)->rules;
  const SwSchema *schema = self->schema;

  if (!is_inside (self, node))
    return NULL;

  if (is_inside (self, node->parent))
    {
      const SwField *outer = sw_wording_find_field (self, node->parent);

      if (outer == NULL || outer->element != NULL)
        return outer != NULL ? outer->element : NULL;
      schema = outer->schema;
    }
  else if (schema != NULL && schema->list != NULL)
    return schema->list->element;

  schema =
      schema != NULL && node->key != NULL ? sw_schema_resolve (schema, rules, node->parent) : NULL;

  return schema != NULL ? sw_schema_find_field (schema, rules, node->key) : NULL;
}

/* Returns: (nullable): the variant that @node names, if it is a tag that no field describes. */
static const SwSchema *
find_tagged (const SwWording *self, const SwJsonNode *node)
{
  const SwField *outer = node->key != NULL && sw_wording_find_field (self, node) == NULL
                             ? sw_wording_find_field (self, node->parent)
                             : NULL;
  const SwSchema *family = outer != NULL ? outer->schema : NULL;

  return family != NULL && g_strcmp0 (family->tag, node->key) == 0
             ? sw_schema_resolve (family, sw_story_get_sources (self->story)->rules, node->parent)
             : NULL;
}

char *
sw_wording_name (const SwWording *self, const SwJsonNode *node)
{
  const SwField *field = sw_wording_find_field (self, node);
  guint position = 1;

  if (find_tagged (self, node) != NULL)
    return g_strdup (_ ("Type"));

  /* The keys of a map are the owner's own. */
  if (node->key != NULL)
    return g_strdup (field != NULL && field->key != NULL && field->label != NULL ? _ (field->label)
                                                                                 : node->key);

  for (const SwJsonNode *sibling = node->parent->first; sibling != node; sibling = sibling->next)
    position++;

  return g_strdup_printf ("%u", position);
}

/* An owner thinks of an item's material, not of the components that hold it. */
static gboolean
is_within_item (const SwWording *self, const SwJsonNode *node)
{
  for (node = node->parent; is_inside (self, node); node = node->parent)
    {
      const SwField *field = sw_wording_find_field (self, node);

      if (field != NULL && field->shape == SW_SHAPE_ITEM)
        return TRUE;
    }

  return FALSE;
}

/* @is_last: @node is the value itself, and not something that holds it */
static char *
name_step (const SwWording *self, const SwJsonNode *node, gboolean is_last)
{
  const SwField *field = node->key == NULL ? sw_wording_find_field (self, node) : NULL;
  g_autofree char *name = sw_wording_name (self, node);

  if (field == NULL || field->schema == NULL || node->kind != SW_JSON_OBJECT)
    return g_steal_pointer (&name);
  if (!is_last && node->parent->n_children > MAX_COUNTED_ENTRIES)
    {
      g_autofree char *sentence = sw_wording_value (self, node);

      return g_strdup_printf ("%s (%s)", name, sentence);
    }

  return node->parent->parent == NULL && field->schema->label != NULL
             ? g_strjoin (" ", _ (field->schema->label), name, NULL)
             : g_steal_pointer (&name);
}

char *
sw_wording_place (const SwWording *self, const SwJsonNode *node)
{
  return sw_wording_place_within (self, NULL, node);
}

char *
sw_wording_place_within (const SwWording *self, const SwJsonNode *outer, const SwJsonNode *node)
{
  GString *place = g_string_new (NULL);

  for (const SwJsonNode *step = node; step != outer && is_inside (self, step); step = step->parent)
    {
      g_autofree char *name = name_step (self, step, step == node);

      if (place->len == 0 || !is_within_item (self, step))
        g_string_prepend (g_string_prepend (place, place->len > 0 ? " › " : ""), name);
    }

  return g_string_free (place, FALSE);
}

char *
sw_wording_value (const SwWording *self, const SwJsonNode *node)
{
  const SwField *field = sw_wording_find_field (self, node);
  SwFieldType type = field != NULL ? field->type : SW_FIELD_STRING;
  int choice = type == SW_FIELD_CHOICE && node->kind == SW_JSON_STRING
                   ? sw_field_find_choice (field, node->text)
                   : -1;
  const SwSchema *variant = find_tagged (self, node);
  double number;

  if (variant != NULL && variant->label != NULL)
    return g_strdup (_ (variant->label));
  if (node->kind == SW_JSON_OBJECT && field != NULL && field->schema != NULL)
    return sw_describe_node (self->story, field->schema, node);
  if (node->kind == SW_JSON_STRING && sw_text_is_blank (node->text))
    return g_strdup (_ ("None"));
  if (node->kind == SW_JSON_STRING && type == SW_FIELD_ID)
    return sw_describe_id (self->story, field->id_kind, node->text);
  if (choice >= 0 && field->choices[choice].label != NULL)
    return g_strdup (_ (field->choices[choice].label));
  if (node->kind == SW_JSON_BOOL)
    return g_strdup (node->text[0] == 't' ? _ ("Yes") : _ ("No"));
  if (node->kind == SW_JSON_NUMBER && sw_json_node_to_double (node, &number))
    return sw_number_format (number);

  return node->kind == SW_JSON_STRING ? g_strdup (node->text) : sw_json_node_dup_strict (node);
}

char *
sw_wording_default (const SwWording *self, const SwJsonNode *node)
{
  const SwField *field = sw_wording_find_field (self, node);

  if (field == NULL || field->key == NULL ||
      (field->flags & (SW_FIELD_REQUIRED | SW_FIELD_QUIET | SW_FIELD_NO_DEFAULT | SW_FIELD_SECRET |
                       SW_FIELD_PROVISIONAL)))
    return NULL;

  switch (field->type)
    {
    case SW_FIELD_INT:
    case SW_FIELD_INT64:
    case SW_FIELD_DOUBLE:
      return sw_number_format (field->number);
    case SW_FIELD_BOOL:
      return g_strdup (field->number != 0 ? _ ("Yes") : _ ("No"));
    case SW_FIELD_CHOICE:
      return field->number >= 0 && field->choices[(int) field->number].label != NULL
                 ? g_strdup (_ (field->choices[(int) field->number].label))
                 : NULL;
    case SW_FIELD_ID:
      return !sw_text_is_blank (field->text)
                 ? sw_describe_id (self->story, field->id_kind, field->text)
                 : NULL;
    case SW_FIELD_STRING:
      return !sw_text_is_blank (field->text) ? g_strdup (field->text) : NULL;
    default:
      return NULL;
    }
}
