/* Finding the ids in an object, which is much quicker than reading it. */

#include "schema/sw-reader-private.h"

#include <string.h>

static void
note_part (SwReader *self,
           const SwField *field,
           SwIdKind kind,
           const SwJsonNode *node,
           const char *start,
           const char *end)
{
  SwReference part = { .kind = kind, .node = node, .field = field };
  char *id;

  while (start < end && g_ascii_isspace (*start))
    start++;
  while (start < end && g_ascii_isspace (end[-1]))
    end--;
  if (start == end)
    return;

  part.offset = start - node->text;
  part.length = end - start;
  part.id = id = sw_arena_strndup (self->arena, start, part.length);
  for (; *id != '\0' && (field->flags & SW_FIELD_ANY_CASE); id++)
    *id = g_ascii_tolower (*id);
  g_array_append_val (self->references, part);
}

static void
scan_owned_ids (SwReader *self, const SwField *field, const SwJsonNode *node)
{
  for (const char *item = node->text; *item != '\0'; item += *item == ',')
    {
      const char *end = item + strcspn (item, ",");
      const char *dot = memchr (item, '.', end - item);

      if (dot != NULL)
        {
          note_part (self, field, field->owner_kind, node, item, dot);
          note_part (self, field, field->id_kind, node, dot + 1, end);
        }
      item = end;
    }
}

static void scan_value (SwReader *self, const SwField *field, const SwJsonNode *node);

static void
scan_children (SwReader *self, const SwField *field, const SwJsonNode *node)
{
  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    {
      if (child->key != NULL && sw_schema_is_comment_key (child->key))
        continue;

      if (child->key != NULL && field->id_kind != SW_ID_NONE &&
          g_strcmp0 (child->key, field->plain_key) != 0)
        sw_reader_note_id (self, field, child, child->key);
      if (field->element != NULL)
        scan_value (self, field->element, child);
    }
}

static void
scan_value (SwReader *self, const SwField *field, const SwJsonNode *node)
{
  if (field->type == SW_FIELD_OBJECT)
    sw_reader_scan (self, field->schema, node);
  else if (field->type == SW_FIELD_LIST || field->type == SW_FIELD_MAP)
    {
      if (node->kind == (field->type == SW_FIELD_LIST ? SW_JSON_ARRAY : SW_JSON_OBJECT))
        scan_children (self, field, node);
    }
  else if (field->id_kind == SW_ID_NONE || sw_text_is_blank (node->text) ||
           sw_text_equal_nocase (node->text, field->plain_key))
    return;
  else if (field->owner_kind != SW_ID_NONE)
    scan_owned_ids (self, field, node);
  else
    sw_reader_note_id (self, field, node, node->text);
}

void
sw_reader_scan (SwReader *self, const SwSchema *schema, const SwJsonNode *object)
{
  guint n_before = self->references->len;

  if (schema != NULL && schema->list != NULL && object != NULL)
    scan_value (self, schema->list, object);
  if (schema == NULL || !sw_json_node_is (object, SW_JSON_OBJECT))
    return;

  schema = sw_schema_resolve (schema, self->rules, object);
  for (const SwField *const *each = schema != NULL ? schema->fields : NULL; each && *each; each++)
    {
      const SwField *field = *each;
      const SwJsonNode *node;

      if (field->id_kind == SW_ID_NONE && field->type < SW_FIELD_OBJECT)
        continue;

      node = sw_field_lookup (field, object);
      if (sw_field_is_absent (field, node) && (field->flags & SW_FIELD_QUIET))
        {
          g_array_set_size (self->references, n_before);
          return;
        }

      /* A key may be listed once for each version. */
      if (node != NULL && (field->versions == SW_VERSIONS_ALL ||
                           sw_schema_find_field (schema, self->rules, field->key) == field))
        scan_value (self, field, node);
    }
}
