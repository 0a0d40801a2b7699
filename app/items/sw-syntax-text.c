/* Names and lore: JSON within a string until 1.21.5, and tags from then on. */

#include "items/sw-syntax-private.h"

#include "format/sw-json-write.h"

#include <string.h>

static const SwLifetime styles[] = {
  { "clickEvent", .until = SW_TEXT_TAGS },
  { "hoverEvent", .until = SW_TEXT_TAGS },
  { "click_event", SW_TEXT_TAGS },
  { "hover_event", SW_TEXT_TAGS },
  { NULL },
};

/* Tags have no booleans, and a text has no other bytes. */
static char *
dup_json_of_tag (SwNbtTag tag)
{
  g_autofree char *text = sw_nbt_tag_dup_string (tag);
  GString *out;
  SwNbtIter iter;
  SwNbtTag child;

  if (tag.type == SW_NBT_STRING)
    return sw_json_quote (text);
  if (tag.type == SW_NBT_BYTE)
    return g_strdup (sw_nbt_tag_get_int (tag) != 0 ? "true" : "false");
  if (tag.type <= SW_NBT_LONG)
    return g_strdup_printf ("%" G_GINT64_FORMAT, sw_nbt_tag_get_int (tag));
  if (tag.type <= SW_NBT_DOUBLE)
    return sw_json_from_double (CLAMP (sw_nbt_tag_get_double (tag), -G_MAXFLOAT, G_MAXFLOAT));

  out = g_string_new (NULL);
  for (sw_nbt_iter_init (&iter, tag); sw_nbt_iter_next (&iter, &child);)
    {
      g_autofree char *key = tag.type == SW_NBT_COMPOUND ? sw_nbt_tag_dup_name (child) : NULL;
      g_autofree char *quoted = key != NULL ? sw_json_quote (key) : NULL;
      g_autofree char *value = dup_json_of_tag (sw_snbt_unwrap (child));

      sw_syntax_put (out, NULL, g_strconcat (key ? quoted : "", key ? ":" : "", value, NULL));
    }

  return sw_syntax_close (out, tag.type == SW_NBT_COMPOUND ? "{}" : "[]");
}

/* Returns: (transfer full) (nullable): NULL if @text is only words. */
static SwJson *
parse_text (const char *text)
{
  g_autoptr (SwJson) json = strspn (text, "{[\"") > 0 ? sw_json_parse_text (text, NULL) : NULL;

  return json != NULL && (*text == '{' || sw_json_is_strict (json)) ? g_steal_pointer (&json)
                                                                    : NULL;
}

static char *
dup_node (SwSyntax *self, const SwJsonNode *node)
{
  gboolean as_json = self->to < SW_TEXT_TAGS;
  GString *out;

  if (node->kind == SW_JSON_STRING)
    return as_json ? sw_json_quote (node->text) : sw_snbt_quote (node->text);
  if (node->kind < SW_JSON_STRING)
    return g_strdup (node->text);

  out = g_string_new (NULL);
  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    {
      g_autofree char *value = NULL;
      g_autofree char *key = NULL;

      if (child->key == NULL || sw_syntax_keeps_unknown (self, styles, child->key))
        value = dup_node (self, child);
      if (value != NULL && child->key != NULL && as_json)
        sw_syntax_put (out, NULL, g_strconcat (key = sw_json_quote (child->key), ":", value, NULL));
      else
        sw_syntax_put (out, child->key, g_steal_pointer (&value));
    }

  return sw_syntax_close (out, node->kind == SW_JSON_OBJECT ? "{}" : "[]");
}

char *
sw_syntax_convert_text (SwSyntax *self, SwNbtTag tag)
{
  g_autofree char *written = sw_nbt_tag_dup_string (tag);
  g_autoptr (SwJson) json = parse_text (written);
  g_autofree char *source = json == NULL ? dup_json_of_tag (tag) : NULL;
  g_autoptr (SwJson) ambiguous = NULL;
  g_autofree char *text = NULL;
  const SwJsonNode *root;

  sw_syntax_note (self, SW_TEXT_TAGS, json == NULL);
  if (json == NULL && (json = sw_json_parse_text (source, NULL)) == NULL)
    return NULL;

  root = sw_json_get_root (json);
  text = dup_node (self, root);
  if (self->to < SW_TEXT_TAGS)
    return sw_snbt_quote (text);

  /* Words that look like JSON would be read back as that. */
  ambiguous = root->kind == SW_JSON_STRING ? parse_text (root->text) : NULL;

  return ambiguous != NULL ? g_strdup_printf ("{text:%s}", text) : g_steal_pointer (&text);
}
