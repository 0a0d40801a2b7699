#include "config.h"

#include "format/sw-json-edit.h"

#include "format/sw-json-private.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>
#include <string.h>

/* Builds the new bytes from left to right. */
typedef struct
{
  const SwJson *json;
  GString *out;
  gsize copied;
} Splicer;

static void
splice (Splicer *self, gsize start, gsize end, const char *text)
{
  g_assert (self->copied <= start && start <= end);

  if (self->out == NULL)
    self->out = g_string_sized_new (self->json->size + strlen (text));

  g_string_append_len (self->out, self->json->data + self->copied, (gssize) (start - self->copied));
  g_string_append (self->out, text);
  self->copied = end;
}

static GBytes *
finish (Splicer *self)
{
  splice (self, self->json->size, self->json->size, "");

  return g_string_free_to_bytes (g_steal_pointer (&self->out));
}

static GBytes *
splice_once (const SwJson *json, gsize start, gsize end, const char *text)
{
  Splicer splicer = { .json = json };

  splice (&splicer, start, end, text);

  return finish (&splicer);
}

/* The gaps between entries */

static gboolean
is_line_end (char c)
{
  return c == '\n' || c == '\r';
}

static gsize
skip_spaces (const SwJson *json, gsize offset)
{
  while (offset < json->size && (json->data[offset] == ' ' || json->data[offset] == '\t'))
    offset++;

  return offset;
}

static gsize
skip_spaces_back (const SwJson *json, gsize offset)
{
  while (offset > 0 && (json->data[offset - 1] == ' ' || json->data[offset - 1] == '\t'))
    offset--;

  return offset;
}

static gsize
skip_blanks (const SwJson *json, gsize offset)
{
  while (offset < json->size && g_ascii_isspace (json->data[offset]))
    offset++;

  return offset;
}

/* Skips the comments that share a line with what ends at @offset: they belong to it. */
static gsize
skip_remarks (const SwJson *json, gsize offset)
{
  gsize length;

  while ((length = sw_json_measure_comment (json, skip_spaces (json, offset))) > 0)
    offset = skip_spaces (json, offset) + length;

  return offset;
}

/* Returns: the offset of the comma that follows @entry. */
static gsize
find_comma (const SwJson *json, const SwJsonNode *entry)
{
  gsize offset = entry->end;

  while (json->data[offset] != ',' && json->data[offset] != ';')
    offset += MAX (1, sw_json_measure_comment (json, offset));

  return offset;
}

static const SwJsonNode *
find_previous (const SwJsonNode *entry)
{
  const SwJsonNode *previous = NULL;

  for (const SwJsonNode *sibling = entry->parent->first; sibling != entry; sibling = sibling->next)
    previous = sibling;

  return previous;
}

/* Returns: the offset after the comma or bracket before @entry, and the comments on that line. */
static gsize
find_gap_before (const SwJson *json, const SwJsonNode *entry)
{
  const SwJsonNode *previous = find_previous (entry);
  gsize opener = previous != NULL ? find_comma (json, previous) : entry->parent->start;

  return MIN (skip_remarks (json, opener + 1), entry->key_start);
}

static gboolean
starts_line (const SwJson *json, const SwJsonNode *entry)
{
  gsize offset = skip_spaces_back (json, entry->key_start);

  return offset > 0 && is_line_end (json->data[offset - 1]);
}

/* The file's habits */

static const char *
get_newline (const SwJson *json)
{
  const char *feed = memchr (json->data, '\n', json->size);

  if (feed == NULL)
    return memchr (json->data, '\r', json->size) != NULL ? "\r" : "\n";

  return feed > json->data && feed[-1] == '\r' ? "\r\n" : "\n";
}

static char *
dup_indent (const SwJson *json)
{
  g_autofree char *outer = sw_json_dup_margin (json, json->root.start);

  for (const SwJsonNode *child = json->root.first; child != NULL; child = child->next)
    if (starts_line (json, child))
      {
        g_autofree char *inner = sw_json_dup_margin (json, child->key_start);

        return g_strdup (inner + (g_str_has_prefix (inner, outer) ? strlen (outer) : 0));
      }

  return g_strdup ("  ");
}

/* Returns: (nullable): the margin of an entry's lines, or NULL if it shares its line. */
static char *
dup_entry_margin (const SwJson *json, const SwJsonNode *entry)
{
  if (entry->parent != NULL && !starts_line (json, entry))
    return NULL;

  return sw_json_dup_margin (json, entry->key_start);
}

/* @margin: (nullable): NULL keeps the value on one line */
static char *
lay_out (const SwJson *json, const char *key, const SwJson *value, const char *margin)
{
  g_autofree char *indent = dup_indent (json);
  g_autofree char *quoted_key = key != NULL ? sw_json_quote (key) : NULL;
  g_autofree char *text = NULL;

  if (value->has_comments)
    text = sw_json_dup_shifted (&value->root, skip_blanks (value, 0), "",
                                margin != NULL ? margin : "", get_newline (json));
  else
    text = sw_json_node_dup_indented (&value->root, margin, indent, get_newline (json));

  return key != NULL ? g_strconcat (quoted_key, ": ", text, NULL) : g_steal_pointer (&text);
}

/* Adding */

static GBytes *
add_first (const SwJson *json, const SwJsonNode *parent, const char *key, const SwJson *value)
{
  g_autofree char *outer = dup_entry_margin (json, parent);
  g_autofree char *indent = dup_indent (json);
  g_autofree char *margin = outer != NULL ? g_strconcat (outer, indent, NULL) : NULL;
  g_autofree char *entry = lay_out (json, key, value, margin);
  g_autofree char *text = NULL;
  const char *newline = get_newline (json);
  gsize closer = parent->end - 1;
  gsize start = closer;

  if (outer == NULL)
    return splice_once (json, closer, closer, entry);

  while (g_ascii_isspace (json->data[start - 1]))
    start--;
  text = g_strconcat (newline, margin, entry, newline, outer, NULL);

  return splice_once (json, start, closer, text);
}

/* Puts the entry after @neighbour if that is the last one and @before is not set. */
static GBytes *
add_beside (const SwJson *json,
            const SwJsonNode *neighbour,
            gboolean before,
            const char *key,
            const SwJson *value)
{
  g_autofree char *margin = dup_entry_margin (json, neighbour);
  g_autofree char *entry = lay_out (json, key, value, margin);
  g_autofree char *text = NULL;
  Splicer splicer = { .json = json };
  gsize offset;

  if (margin == NULL)
    {
      offset = before ? neighbour->key_start : neighbour->end;
      text = before ? g_strconcat (entry, ", ", NULL) : g_strconcat (", ", entry, NULL);
      return splice_once (json, offset, offset, text);
    }

  offset = before ? find_gap_before (json, neighbour) : skip_remarks (json, neighbour->end);
  text = g_strconcat (get_newline (json), margin, entry, before ? "," : "", NULL);
  if (!before)
    splice (&splicer, neighbour->end, neighbour->end, ",");
  splice (&splicer, offset, offset, text);

  return finish (&splicer);
}

/* @next: (nullable): the entry to go before */
static GBytes *
add_entry (const SwJson *json,
           const SwJsonNode *parent,
           const SwJsonNode *next,
           const char *key,
           const SwJson *value)
{
  if (parent->first == NULL)
    return add_first (json, parent, key, value);
  if (next != NULL)
    return add_beside (json, next, TRUE, key, value);

  return add_beside (json, sw_json_node_get_child (parent, parent->n_children - 1), FALSE, key,
                     value);
}

static gpointer
fail_pointer (const char *pointer, GError **error)
{
  g_set_error (error, SW_JSON_ERROR, SW_JSON_ERROR_POINTER, _ ("There is no such place as “%s”."),
               pointer);

  return NULL;
}

static gboolean
is_append_step (const SwJsonNode *array, const char *step)
{
  return g_str_equal (step, "-") || sw_json_pointer_parse_index (step) == array->n_children;
}

/* Wraps @value in the objects and arrays that @steps lead through. */
static SwJson *
parse_nested (const char *const *steps, const char *value, GError **error)
{
  g_autoptr (SwJson) alone = sw_json_parse_text (value, error);
  g_autoptr (GString) text = g_string_new (value);

  if (alone == NULL || *steps == NULL)
    return g_steal_pointer (&alone);

  for (guint i = g_strv_length ((GStrv) steps); i-- > 0;)
    {
      gboolean is_array = g_str_equal (steps[i], "-") || g_str_equal (steps[i], "0");
      g_autofree char *key = sw_json_quote (steps[i]);
      g_autofree char *opener = is_array ? g_strdup ("[") : g_strconcat ("{", key, ": ", NULL);

      g_string_prepend (text, opener);
      g_string_append_c (text, is_array ? ']' : '}');
    }

  return sw_json_parse_text (text->str, error);
}

GBytes *
sw_json_set (const SwJson *json, const char *pointer, const char *value, GError **error)
{
  g_auto (GStrv) steps = sw_json_pointer_split (pointer);
  g_autoptr (SwJson) parsed = NULL;
  g_autofree char *margin = NULL;
  g_autofree char *text = NULL;
  const char *const *step = (const char *const *) steps;
  const SwJsonNode *node = &json->root;

  if (steps == NULL)
    return fail_pointer (pointer, error);

  for (; *step != NULL && sw_json_node_step (node, *step) != NULL; step++)
    node = sw_json_node_step (node, *step);

  if (*step != NULL && node->kind != SW_JSON_OBJECT &&
      !(node->kind == SW_JSON_ARRAY && is_append_step (node, *step)))
    return fail_pointer (pointer, error);

  parsed = parse_nested (*step != NULL ? step + 1 : step, value, error);
  if (parsed == NULL)
    return NULL;

  if (*step != NULL)
    return add_entry (json, node, NULL, node->kind == SW_JSON_OBJECT ? *step : NULL, parsed);

  margin = dup_entry_margin (json, node);
  text = lay_out (json, NULL, parsed, margin);

  return splice_once (json, node->start, node->end, text);
}

GBytes *
sw_json_insert (const SwJson *json, const char *pointer, const char *value, GError **error)
{
  const SwJsonNode *next = sw_json_lookup (json, pointer);
  g_autoptr (SwJson) parsed = NULL;

  if (next == NULL)
    return sw_json_set (json, pointer, value, error);
  if (!sw_json_node_is (next->parent, SW_JSON_ARRAY))
    return fail_pointer (pointer, error);

  parsed = sw_json_parse_text (value, error);

  return parsed != NULL ? add_entry (json, next->parent, next, NULL, parsed) : NULL;
}

GBytes *
sw_json_add_member (const SwJson *json,
                    const char *pointer,
                    const char *key,
                    const char *value,
                    const char *sibling,
                    GError **error)
{
  const SwJsonNode *object = sw_json_lookup (json, pointer);
  const SwJsonNode *next = sibling != NULL ? sw_json_node_get_member (object, sibling) : NULL;
  g_autofree char *member = sw_json_pointer_join (pointer, key);
  g_autoptr (SwJson) parsed = NULL;

  if (next == NULL || sw_json_node_get_member (object, key) != NULL)
    return sw_json_set (json, member, value, error);

  parsed = sw_json_parse_text (value, error);

  return parsed != NULL ? add_entry (json, object, next, key, parsed) : NULL;
}

/* Removing and moving */

static GBytes *
remove_entry (const SwJson *json, const SwJsonNode *entry)
{
  const SwJsonNode *parent = entry->parent;
  const SwJsonNode *previous = find_previous (entry);
  Splicer splicer = { .json = json };
  gsize comma = entry->next != NULL ? find_comma (json, entry) : 0;
  gsize start = entry->key_start;
  gsize end =
      entry->next != NULL && comma == skip_spaces (json, entry->end) ? comma + 1 : entry->end;

  if (skip_blanks (json, parent->start + 1) == start &&
      skip_blanks (json, entry->end) == parent->end - 1)
    return splice_once (json, parent->start + 1, parent->end - 1, "");

  if (starts_line (json, entry) && is_line_end (json->data[skip_spaces (json, end)]))
    {
      start = skip_spaces_back (json, start) - 1;
      start -= json->data[start] == '\n' && json->data[start - 1] == '\r';
      end = skip_spaces (json, end);
    }
  else if (entry->next != NULL || starts_line (json, entry))
    {
      end = skip_spaces (json, end);
    }
  else
    {
      start = skip_spaces_back (json, start);
    }

  if (entry->next == NULL && previous != NULL)
    splice (&splicer, find_comma (json, previous), find_comma (json, previous) + 1, "");
  splice (&splicer, start, end, "");
  if (comma >= end)
    splice (&splicer, comma, comma + 1, "");

  return finish (&splicer);
}

GBytes *
sw_json_remove (const SwJson *json, const char *pointer, GError **error)
{
  const SwJsonNode *entry = sw_json_lookup (json, pointer);
  g_autoptr (SwJson) shorter = NULL;

  if (entry == NULL || entry->parent == NULL)
    return fail_pointer (pointer, error);

  /* Taking out only the last of a repeated key would bring an earlier one to life. */
  for (;;)
    {
      g_autoptr (GBytes) bytes = remove_entry (json, entry);
      gboolean repeated = FALSE;

      for (const SwJsonNode *other = entry->parent->first; other != entry; other = other->next)
        repeated |= entry->key != NULL && g_str_equal (other->key, entry->key);
      if (!repeated)
        return g_steal_pointer (&bytes);

      g_clear_pointer (&shorter, sw_json_free);
      json = shorter = sw_json_parse (bytes, NULL, error);
      if (json == NULL)
        return NULL;
      entry = sw_json_lookup (json, pointer);
    }
}

/* An element travels with the comments on the lines above it. */
static gsize
find_travel_start (const SwJson *json, const SwJsonNode *element)
{
  return starts_line (json, element) ? skip_blanks (json, find_gap_before (json, element))
         : element->key != NULL      ? element->key_start
                                     : element->start;
}

GBytes *
sw_json_move (const SwJson *json, const char *pointer, guint index, GError **error)
{
  const SwJsonNode *moved = sw_json_lookup (json, pointer);
  g_autoptr (GPtrArray) order = g_ptr_array_new ();
  Splicer splicer = { .json = json };
  guint i = 0;

  if (moved == NULL || moved->parent == NULL || index >= moved->parent->n_children)
    return fail_pointer (pointer, error);

  for (const SwJsonNode *element = moved->parent->first; element != NULL; element = element->next)
    if (element != moved)
      g_ptr_array_add (order, (gpointer) element);
  g_ptr_array_insert (order, (int) index, (gpointer) moved);

  for (const SwJsonNode *slot = moved->parent->first; slot != NULL; slot = slot->next)
    {
      const SwJsonNode *element = g_ptr_array_index (order, i++);

      if (element != slot)
        {
          gsize start = find_travel_start (json, element);
          g_autofree char *text = g_strndup (json->data + start, element->end - start);

          splice (&splicer, find_travel_start (json, slot), slot->end, text);
        }
    }

  return finish (&splicer);
}

GBytes *
sw_json_rename_key (const SwJson *json, const char *pointer, const char *key, GError **error)
{
  const SwJsonNode *member = sw_json_lookup (json, pointer);
  g_autofree char *quoted = sw_json_quote (key);
  const SwJsonNode *rival;

  if (member == NULL || member->key == NULL)
    return fail_pointer (pointer, error);

  rival = sw_json_node_get_member (member->parent, key);
  if (rival != NULL && rival != member)
    {
      g_set_error (error, SW_JSON_ERROR, SW_JSON_ERROR_POINTER,
                   _ ("There is a key “%s” here already."), key);
      return NULL;
    }

  return splice_once (json, member->key_start, member->key_end, quoted);
}
