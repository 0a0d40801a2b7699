#include "format/sw-json-private.h"

#include <string.h>

#define LANDMARK_SPACING 4096

typedef struct
{
  guint line;
  guint column;
} Place;

G_DEFINE_QUARK (sw_json_error, sw_json_error)

void
sw_json_free (SwJson *self)
{
  g_bytes_unref (self->bytes);
  sw_arena_free (self->arena);
  g_free (self->landmarks);
  g_clear_pointer (&self->indexes, g_hash_table_unref);
  g_clear_pointer (&self->rows, g_hash_table_unref);
  g_free (self);
}

GBytes *
sw_json_get_bytes (const SwJson *self)
{
  return self->bytes;
}

const SwJsonNode *
sw_json_get_root (const SwJson *self)
{
  return &self->root;
}

gboolean
sw_json_is_strict (const SwJson *self)
{
  return !self->lenient;
}

static void
advance (Place *place, const char *data, gsize size, gsize from, gsize to)
{
  if (from == 0 && size >= 3 && memcmp (data, "\xEF\xBB\xBF", 3) == 0)
    from = 3;

  for (gsize i = from; i < MIN (to, size); i++)
    {
      if (data[i] == '\n' || (data[i] == '\r' && (i + 1 == size || data[i + 1] != '\n')))
        *place = (Place){ place->line + 1, 1 };
      else if ((data[i] & 0xC0) != 0x80)
        place->column++;
    }
}

void
sw_json_locate (GBytes *bytes, gsize offset, guint *line, guint *column)
{
  Place place = { 1, 1 };

  advance (&place, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), 0, offset);
  *line = place.line;
  *column = place.column;
}

static const Place *
get_landmarks (SwJson *self)
{
  if (g_once_init_enter (&self->landmarks))
    {
      Place *landmarks = g_new (Place, self->size / LANDMARK_SPACING + 1);
      Place place = { 1, 1 };

      for (gsize offset = 0; offset <= self->size; offset += LANDMARK_SPACING)
        {
          landmarks[offset / LANDMARK_SPACING] = place;
          advance (&place, self->data, self->size, offset, offset + LANDMARK_SPACING);
        }

      g_once_init_leave (&self->landmarks, landmarks);
    }

  return self->landmarks;
}

void
sw_json_locate_node (const SwJson *self, const SwJsonNode *node, guint *line, guint *column)
{
  gsize nearest = node->key_start / LANDMARK_SPACING;
  Place place = nearest > 0 ? get_landmarks ((SwJson *) self)[nearest] : (Place){ 1, 1 };

  advance (&place, self->data, self->size, nearest * LANDMARK_SPACING, node->key_start);
  *line = place.line;
  *column = place.column;
}

char *
sw_json_dup_margin (const SwJson *self, gsize offset)
{
  gsize start = offset;
  gsize end;

  while (start > 0 && self->data[start - 1] != '\n' && self->data[start - 1] != '\r')
    start--;
  for (end = start; end < offset && (self->data[end] == ' ' || self->data[end] == '\t');)
    end++;

  return g_strndup (self->data + start, end - start);
}

const SwJson *
sw_json_node_get_tree (const SwJsonNode *self)
{
  while (self->parent != NULL)
    self = self->parent;

  return (const SwJson *) self;
}

/* Searching a wide object once for each of its members would be quadratic. */
void
sw_json_index_members (SwJson *self, const SwJsonNode *object)
{
  GHashTable *members = g_hash_table_new (g_str_hash, g_str_equal);

  for (const SwJsonNode *member = object->first; member != NULL; member = member->next)
    g_hash_table_insert (members, (gpointer) member->key, (gpointer) member);

  if (self->indexes == NULL)
    self->indexes = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_hash_table_unref);
  g_hash_table_insert (self->indexes, (gpointer) object, members);
}

const SwJsonNode *
sw_json_node_get_member (const SwJsonNode *self, const char *key)
{
  const SwJsonNode *found = NULL;

  if (!sw_json_node_is (self, SW_JSON_OBJECT))
    return NULL;
  if (G_UNLIKELY (self->n_children > SW_JSON_WIDE))
    return g_hash_table_lookup (g_hash_table_lookup (sw_json_node_get_tree (self)->indexes, self),
                                key);

  for (const SwJsonNode *member = self->first; member != NULL; member = member->next)
    if (*member->key == *key && strcmp (member->key, key) == 0)
      found = member;

  return found;
}

void
sw_json_index_elements (SwJson *self, const SwJsonNode *array)
{
  const SwJsonNode **row = sw_arena_alloc_n (self->arena, const SwJsonNode *, array->n_children);

  if (self->rows == NULL)
    self->rows = g_hash_table_new (NULL, NULL);
  g_hash_table_insert (self->rows, (gpointer) array, row);

  for (const SwJsonNode *element = array->first; element != NULL; element = element->next)
    *row++ = element;
}

/* Returns: (nullable): the elements of a wide array. */
static const SwJsonNode *const *
get_row (const SwJsonNode *self)
{
  return sw_json_node_is (self, SW_JSON_ARRAY) && self->n_children > SW_JSON_WIDE
             ? g_hash_table_lookup (sw_json_node_get_tree (self)->rows, self)
             : NULL;
}

const SwJsonNode *
sw_json_node_get_child (const SwJsonNode *self, guint index)
{
  const SwJsonNode *const *row = get_row (self);
  const SwJsonNode *child = self != NULL ? self->first : NULL;

  if (row != NULL)
    return index < self->n_children ? row[index] : NULL;

  for (; child != NULL && index > 0; index--)
    child = child->next;

  return child;
}

guint
sw_json_node_get_index (const SwJsonNode *self)
{
  guint low = 0;
  guint high = self->parent->n_children - 1;

  /* A comma lies between any two elements, so even empty ones start in order. */
  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (sw_json_node_get_child (self->parent, middle)->start < self->start)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

static gboolean
members_match (const SwJsonNode *a, const SwJsonNode *b)
{
  for (const SwJsonNode *member = b->first; member != NULL; member = member->next)
    if (sw_json_node_get_member (a, member->key) == NULL)
      return FALSE;

  for (const SwJsonNode *member = a->first; member != NULL; member = member->next)
    if (sw_json_node_get_member (a, member->key) == member &&
        !sw_json_node_equal (member, sw_json_node_get_member (b, member->key)))
      return FALSE;

  return TRUE;
}

gboolean
sw_json_node_equal (const SwJsonNode *a, const SwJsonNode *b)
{
  if (a == NULL || b == NULL || a->kind != b->kind)
    return a == b;

  if (a->kind == SW_JSON_NUMBER)
    return g_ascii_strtod (a->text, NULL) == g_ascii_strtod (b->text, NULL);
  if (a->kind == SW_JSON_OBJECT)
    return members_match (a, b);
  if (a->kind != SW_JSON_ARRAY)
    return g_strcmp0 (a->text, b->text) == 0;

  for (a = a->first, b = b->first; a != NULL && b != NULL; a = a->next, b = b->next)
    if (!sw_json_node_equal (a, b))
      return FALSE;

  return a == b;
}
