#include "dmz/story/sw-retarget.h"

#include "core/sw-text.h"

#include <string.h>

static const char *
get_text (const SwJsonNode *object, const char *key)
{
  return sw_json_node_to_string (sw_json_node_get_member (object, key));
}

static gboolean
is_saga_condition (const SwJsonNode *condition)
{
  return sw_text_equal_nocase (get_text (condition, "type"), "SAGA_QUEST");
}

/* Returns: (nullable) */
static char *
dup_named_key (const SwJsonNode *condition)
{
  int number = 0;

  if (sw_text_equal_nocase (get_text (condition, "type"), "QUEST"))
    return g_strdup (get_text (condition, "questId"));
  if (is_saga_condition (condition) && get_text (condition, "sagaId") != NULL &&
      sw_json_node_to_int (sw_json_node_get_member (condition, "questId"), &number))
    return g_strdup_printf ("%s:%d", get_text (condition, "sagaId"), number);

  return NULL;
}

gboolean
sw_retarget_condition (SwChange *change,
                       const char *path,
                       const SwJsonNode *condition,
                       const char *key,
                       GError **error)
{
  g_autofree char *pointer = sw_json_node_dup_pointer (condition);
  g_autofree char *quest_pointer = sw_json_pointer_join (pointer, "questId");
  g_autofree char *saga_pointer = sw_json_pointer_join (pointer, "sagaId");
  g_autofree char *saga_id = NULL;
  const char *colon = strrchr (key, ':');

  if (!is_saga_condition (condition))
    return sw_change_set_string (change, path, quest_pointer, key, error);

  g_return_val_if_fail (colon != NULL, FALSE);
  saga_id = g_strndup (key, colon - key);

  return (g_strcmp0 (get_text (condition, "sagaId"), saga_id) == 0 ||
          sw_change_set_string (change, path, saga_pointer, saga_id, error)) &&
         (g_strcmp0 (get_text (condition, "questId"), colon + 1) == 0 ||
          sw_change_set (change, path, quest_pointer, colon + 1, error));
}

/* Last first, so that a removal moves none of those still to come. */
static void
collect (const SwJsonNode *block, const char *key, GSList **found)
{
  const SwJsonNode *list = sw_json_node_get_member (block, "conditions");

  for (const SwJsonNode *node = sw_json_node_get_child (list, 0); node != NULL; node = node->next)
    {
      g_autofree char *named = dup_named_key (node);

      if (sw_json_node_get_member (node, "operator") != NULL)
        collect (node, key, found);
      else if (g_strcmp0 (named, key) == 0)
        *found = g_slist_prepend (*found, (gpointer) node);
    }
}

gboolean
sw_retarget_conditions (SwChange *change,
                        const char *path,
                        const char *pointer,
                        const char *from,
                        const char *to,
                        GError **error)
{
  g_autoptr (SwDocument) document = NULL;
  g_autoptr (GSList) found = NULL;

  if (from == NULL || g_strcmp0 (from, to) == 0)
    return TRUE;

  document = sw_document_ref (sw_change_get_document (change, path));
  collect (sw_document_lookup (document, pointer), from, &found);

  for (const GSList *l = found; l != NULL; l = l->next)
    {
      g_autofree char *place = sw_json_node_dup_pointer (l->data);

      if (!(to != NULL ? sw_retarget_condition (change, path, l->data, to, error)
                       : sw_change_remove (change, path, place, error)))
        return FALSE;
    }

  return TRUE;
}
