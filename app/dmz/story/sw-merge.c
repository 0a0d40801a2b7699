#include "dmz/story/sw-merge.h"

#include "format/sw-json-write.h"

typedef struct
{
  const SwRules *rules;
  GPtrArray *values;
} Merge;

/* The same place in the three files. */
typedef struct
{
  const SwJsonNode *own;
  const SwJsonNode *old;
  const SwJsonNode *fresh;
} Triple;

static void compare (Merge *self, Triple nodes);

static void
value_free (gpointer data)
{
  g_free (((SwMergeValue *) data)->pointer);
  g_free (data);
}

static void
add_value (Merge *self, SwMergeKind kind, Triple nodes)
{
  SwMergeValue *value = g_new (SwMergeValue, 1);

  *value = (SwMergeValue){
    .kind = kind,
    .pointer = sw_json_node_dup_pointer (nodes.own != NULL ? nodes.own : nodes.fresh),
    .own = nodes.own,
    .old = nodes.old,
    .fresh = nodes.fresh,
    .take_fresh = kind != SW_MERGE_CONFLICT,
  };
  g_ptr_array_add (self->values, value);
}

/* Of a repeated key only the last counts, and the stamp is not merged. */
static gboolean
is_merged (const SwJsonNode *member)
{
  return sw_json_node_get_member (member->parent, member->key) == member &&
         !g_str_equal (member->key, SW_DEFAULTS_STAMP_KEY);
}

static Triple
get_members (Triple objects, const char *key)
{
  const SwJsonNode *old = sw_json_node_get_member (objects.old, key);

  return (Triple){
    .own = sw_json_node_get_member (objects.own, key),
    .old = sw_json_node_is (old, SW_JSON_NULL) ? NULL : old,
    .fresh = sw_json_node_get_member (objects.fresh, key),
  };
}

static void
compare_objects (Merge *self, Triple objects)
{
  gboolean respects_removals = self->rules->upgrade_respects_removals;

  for (const SwJsonNode *member = objects.fresh->first; member != NULL; member = member->next)
    {
      Triple nodes = get_members (objects, member->key);

      if (is_merged (member) && nodes.own != NULL)
        compare (self, nodes);
      else if (is_merged (member) && (nodes.old == NULL || !respects_removals))
        add_value (self, SW_MERGE_ADDITION, nodes);
    }

  for (const SwJsonNode *member = objects.own->first; respects_removals && member != NULL;
       member = member->next)
    {
      Triple nodes = get_members (objects, member->key);

      if (is_merged (member) && nodes.fresh == NULL && nodes.old != NULL)
        add_value (self,
                   sw_json_node_equal (nodes.own, nodes.old) ? SW_MERGE_UPDATE : SW_MERGE_CONFLICT,
                   nodes);
    }
}

static const char *
get_type (const SwJsonNode *node)
{
  return sw_json_node_to_string (sw_json_node_get_member (node, "type"));
}

static Triple
get_first (Triple arrays)
{
  return (Triple){ arrays.own->first, arrays.old->first, arrays.fresh->first };
}

static Triple
get_next (Triple nodes)
{
  return (Triple){ nodes.own->next, nodes.old->next, nodes.fresh->next };
}

static gboolean
arrays_line_up (Triple arrays)
{
  if (arrays.own->n_children != arrays.old->n_children ||
      arrays.own->n_children != arrays.fresh->n_children)
    return FALSE;

  for (Triple nodes = get_first (arrays); nodes.own != NULL; nodes = get_next (nodes))
    {
      if (g_strcmp0 (get_type (nodes.own), get_type (nodes.old)) != 0 ||
          g_strcmp0 (get_type (nodes.own), get_type (nodes.fresh)) != 0)
        return FALSE;
    }

  return TRUE;
}

static void
compare (Merge *self, Triple nodes)
{
  gboolean are_arrays = nodes.own->kind == SW_JSON_ARRAY && nodes.fresh->kind == SW_JSON_ARRAY;
  gboolean merges_arrays = self->rules->upgrade_merges_arrays;

  if (nodes.own->kind == SW_JSON_OBJECT && nodes.fresh->kind == SW_JSON_OBJECT)
    {
      compare_objects (self, nodes);
      return;
    }

  /* Without the old default, nobody can tell whether the owner changed the value. */
  if (nodes.old == NULL || (are_arrays && nodes.old->kind != SW_JSON_ARRAY) ||
      sw_json_node_equal (nodes.old, nodes.fresh) || sw_json_node_equal (nodes.own, nodes.fresh))
    return;

  if (are_arrays && merges_arrays && arrays_line_up (nodes))
    {
      for (Triple elements = get_first (nodes); elements.own != NULL;
           elements = get_next (elements))
        {
          compare (self, elements);
        }
    }
  else
    add_value (self,
               sw_json_node_equal (nodes.own, nodes.old) ? SW_MERGE_UPDATE : SW_MERGE_CONFLICT,
               nodes);
}

GPtrArray *
sw_merge_compare (const SwRules *rules,
                  const SwJsonNode *own,
                  const SwJsonNode *old,
                  const SwJsonNode *fresh)
{
  Merge merge = { rules, g_ptr_array_new_with_free_func (value_free) };

  compare (&merge, (Triple){ own, old, fresh });

  return merge.values;
}

/* Puts a new key where the new default has it. */
static gboolean
add_member (SwChange *change,
            const char *path,
            const SwJsonNode *fresh,
            const char *text,
            GError **error)
{
  g_autofree char *parent = sw_json_node_dup_pointer (fresh->parent);
  const SwJsonNode *object = sw_document_lookup (sw_change_get_document (change, path), parent);
  const SwJsonNode *sibling = fresh->next;

  while (sibling != NULL && sw_json_node_get_member (object, sibling->key) == NULL)
    sibling = sibling->next;

  return sw_change_add_member (change, path, parent, fresh->key, text,
                               sibling != NULL ? sibling->key : NULL, error);
}

static gboolean
apply_value (const SwMergeValue *value, SwChange *change, const char *path, GError **error)
{
  g_autofree char *text = NULL;

  if (value->fresh == NULL)
    return sw_change_remove (change, path, value->pointer, error);

  text = sw_json_node_dup_strict (value->fresh);

  return value->own != NULL ? sw_change_set (change, path, value->pointer, text, error)
                            : add_member (change, path, value->fresh, text, error);
}

gboolean
sw_merge_apply (const GPtrArray *values, SwChange *change, const char *path, GError **error)
{
  for (guint i = 0; i < values->len; i++)
    {
      const SwMergeValue *value = values->pdata[i];

      if (value->take_fresh && !apply_value (value, change, path, error))
        return FALSE;
    }

  return TRUE;
}
