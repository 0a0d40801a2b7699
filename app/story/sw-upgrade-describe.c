#include "config.h"

#include "story/sw-upgrade-describe.h"

#include "core/sw-text.h"
#include "format/sw-json-write.h"
#include "story/sw-describe.h"
#include "story/sw-story-schema.h"

#include <glib/gi18n.h>

/* Returns: (nullable): the field that @node is the value of. */
static const SwField *
find_field (const SwStory *story, const SwUpgradeFile *file, const SwJsonNode *node)
{
  const SwRules *rules = sw_story_get_sources (story)->rules;
  const SwSchema *schema =
      g_str_has_prefix (file->name, "sagas/") ? &sw_saga_schema : &sw_quest_schema;

  if (node->parent->parent != NULL)
    {
      const SwField *outer = find_field (story, file, node->parent);

      if (outer == NULL || outer->element != NULL)
        return outer != NULL ? outer->element : NULL;
      schema = outer->schema;
    }

  schema =
      schema != NULL && node->key != NULL ? sw_schema_resolve (schema, rules, node->parent) : NULL;

  return schema != NULL ? sw_schema_find_field (schema, rules, node->key) : NULL;
}

static char *
describe_step (const SwStory *story, const SwUpgradeFile *file, const SwJsonNode *node)
{
  const SwField *field = find_field (story, file, node);
  guint position = 1;

  if (node->key != NULL)
    return g_strdup (field != NULL && field->label != NULL ? _ (field->label) : node->key);

  for (const SwJsonNode *sibling = node->parent->first; sibling != node; sibling = sibling->next)
    position++;

  return g_strdup_printf ("%u", position);
}

char *
sw_upgrade_describe_place (const SwStory *story,
                           const SwUpgradeFile *file,
                           const SwMergeValue *value)
{
  GString *place = g_string_new (NULL);

  for (const SwJsonNode *node = value->own != NULL ? value->own : value->fresh;
       node->parent != NULL; node = node->parent)
    {
      g_autofree char *step = describe_step (story, file, node);

      g_string_prepend (g_string_prepend (place, place->len > 0 ? " › " : ""), step);
    }

  return g_string_free (place, FALSE);
}

static char *
describe_node (const SwStory *story, const SwUpgradeFile *file, const SwJsonNode *node)
{
  const SwField *field = find_field (story, file, node);
  double number;

  if (node->kind == SW_JSON_OBJECT && field != NULL && field->schema != NULL)
    return sw_describe_node (story, field->schema, node);
  if (node->kind == SW_JSON_STRING && sw_text_is_blank (node->text))
    return g_strdup (_ ("None"));
  if (node->kind == SW_JSON_STRING && field != NULL && field->type == SW_FIELD_ID)
    return sw_describe_id (story, field->id_kind, node->text);
  if (node->kind == SW_JSON_BOOL)
    return g_strdup (node->text[0] == 't' ? _ ("Yes") : _ ("No"));
  if (node->kind == SW_JSON_NUMBER && sw_json_node_to_double (node, &number))
    return sw_text_from_double (number);

  return node->kind == SW_JSON_STRING ? g_strdup (node->text) : sw_json_node_dup_strict (node);
}

static gboolean
differs_from_peers (const SwMergeValue *value, guint index, const SwJsonNode *member)
{
  const SwJsonNode *const lists[] = { value->own, value->old, value->fresh };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      const SwJsonNode *peer = sw_json_node_get_child (lists[i], index);
      const SwJsonNode *type = sw_json_node_get_member (peer, "type");

      if (type != NULL &&
          sw_json_node_equal (type, sw_json_node_get_member (member->parent, "type")) &&
          !sw_json_node_equal (member, sw_json_node_get_member (peer, member->key)))
        return TRUE;
    }

  return FALSE;
}

char *
sw_upgrade_describe_value (const SwStory *story,
                           const SwUpgradeFile *file,
                           const SwMergeValue *value,
                           const SwJsonNode *node)
{
  GString *text;
  guint index = 0;

  if (node == NULL || (node->kind == SW_JSON_ARRAY && node->n_children == 0))
    return g_strdup (node == NULL ? _ ("Not set") : _ ("None"));
  if (node->kind != SW_JSON_ARRAY)
    return describe_node (story, file, node);

  text = g_string_new (NULL);
  for (const SwJsonNode *entry = node->first; entry != NULL; entry = entry->next, index++)
    {
      g_autofree char *sentence = describe_node (story, file, entry);

      g_string_append_printf (text, "%s• %s", index > 0 ? "\n" : "", sentence);
      for (const SwJsonNode *member = entry->first; member != NULL; member = member->next)
        if (member->key != NULL && differs_from_peers (value, index, member))
          {
            g_autofree char *label = describe_step (story, file, member);
            g_autofree char *content = describe_node (story, file, member);

            g_string_append_printf (g_string_append (text, "\n    "), C_ ("kind: value", "%s: %s"),
                                    label, content);
          }
    }

  return g_string_free (text, FALSE);
}
