#include "config.h"

#include "dmz/story/sw-upgrade-describe.h"

#include "dmz/story/sw-describe-value.h"
#include "dmz/story/sw-story-schema.h"

#include <glib/gi18n.h>

static SwWording
get_wording (const SwStory *story, const SwUpgradeFile *file)
{
  return (SwWording){ story, g_str_has_prefix (file->name, "sagas/") ? &sw_saga_schema
                                                                     : &sw_quest_schema };
}

char *
sw_upgrade_describe_place (const SwStory *story,
                           const SwUpgradeFile *file,
                           const SwMergeValue *value)
{
  const SwWording wording = get_wording (story, file);

  return sw_wording_place (&wording, value->own != NULL ? value->own : value->fresh);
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
  const SwWording wording = get_wording (story, file);
  GString *text;
  guint index = 0;

  if (node == NULL || (node->kind == SW_JSON_ARRAY && node->n_children == 0))
    return g_strdup (node == NULL ? _ ("Not set") : _ ("None"));
  if (node->kind != SW_JSON_ARRAY)
    return sw_wording_value (&wording, node);

  text = g_string_new (NULL);
  for (const SwJsonNode *entry = node->first; entry != NULL; entry = entry->next, index++)
    {
      g_autofree char *sentence = sw_wording_value (&wording, entry);

      g_string_append_printf (text, "%s• %s", index > 0 ? "\n" : "", sentence);
      for (const SwJsonNode *member = entry->first; member != NULL; member = member->next)
        if (member->key != NULL && differs_from_peers (value, index, member))
          {
            g_autofree char *label = sw_wording_name (&wording, member);
            g_autofree char *content = sw_wording_value (&wording, member);

            g_string_append_printf (g_string_append (text, "\n    "), C_ ("kind: value", "%s: %s"),
                                    label, content);
          }
    }

  return g_string_free (text, FALSE);
}
