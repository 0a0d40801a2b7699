#include "schema/sw-schema.h"

#include "core/sw-text.h"
#include "format/sw-json-write.h"

#include <string.h>

static const char *
get_tag (const SwSchema *self, const SwJsonNode *object)
{
  return sw_json_node_to_string (sw_json_node_get_member (object, self->tag));
}

const char *
sw_schema_find_prefix (const SwSchema *self, const SwJsonNode *object)
{
  const char *tag = self->tag_prefixes != NULL ? get_tag (self, object) : NULL;

  for (guint i = 0; tag != NULL && self->tag_prefixes[i] != NULL; i++)
    if (g_ascii_strncasecmp (tag + strspn (tag, " "), self->tag_prefixes[i],
                             strlen (self->tag_prefixes[i])) == 0)
      return self->tag_prefixes[i];

  return NULL;
}

/* Letters of either case differ in one bit. */
static inline gboolean
may_begin_alike (const char *a, const char *b)
{
  return ((*a ^ *b) & ~0x20) == 0;
}

const SwSchema *
sw_schema_resolve (const SwSchema *self, const SwRules *rules, const SwJsonNode *object)
{
  g_autofree char *trimmed = NULL;
  const SwJsonNode *member;
  const char *tag;

  if (self->variants == NULL)
    return self;
  if (!sw_json_node_is (object, SW_JSON_OBJECT))
    return NULL;

  for (const SwSchema *const *variant = self->variants; *variant != NULL; variant++)
    if ((*variant)->marker != NULL && sw_json_node_get_member (object, (*variant)->marker) != NULL)
      return *variant;

  member = sw_json_node_get_member (object, self->tag);
  if (member == NULL)
    return self->untagged;

  tag = sw_json_node_to_string (member);
  if (tag == NULL)
    return NULL;

  if (rules->legacy_reward_prefixes && sw_schema_find_prefix (self, object) != NULL)
    tag = strchr (tag, ':') + 1;
  if (rules->strict_identity && self->trimmed_tag)
    tag = trimmed = g_strstrip (g_strdup (tag));

  for (const SwSchema *const *variant = self->variants; *variant != NULL; variant++)
    if ((*variant)->marker == NULL && may_begin_alike ((*variant)->name, tag) &&
        (self->exact_tag ? strcmp : g_ascii_strcasecmp) ((*variant)->name, tag) == 0)
      return *variant;

  return NULL;
}

const SwField *
sw_schema_find_field (const SwSchema *self, const SwRules *rules, const char *key)
{
  const SwField *found = NULL;

  for (const SwField *const *field = self->fields; field != NULL && *field != NULL; field++)
    if (sw_field_has_key (*field, key))
      {
        found = *field;
        if (sw_rules_has (rules, found->versions))
          break;
      }

  return found;
}

char *
sw_schema_dup_template (const SwSchema *family, const SwSchema *variant, const SwRules *rules)
{
  GString *text = g_string_new ("{");

  if (family != NULL && family->tag != NULL && variant->marker == NULL)
    {
      g_autofree char *name = sw_json_quote (variant->name);

      g_string_append_printf (text, "\"%s\": %s", family->tag, name);
    }

  for (const SwField *const *field = variant->fields; field != NULL && *field != NULL; field++)
    if ((*field)->sample != NULL && sw_rules_has (rules, (*field)->versions))
      {
        g_autofree char *key = sw_json_quote ((*field)->key);

        g_string_append_printf (text, "%s%s: %s", text->len > 1 ? ", " : "", key, (*field)->sample);
      }

  return g_string_free (g_string_append_c (text, '}'), FALSE);
}

const SwField *
sw_schema_find_secret (const SwSchema *self)
{
  for (const SwField *const *field = self ? self->fields : NULL; field && *field; field++)
    if ((*field)->flags & SW_FIELD_SECRET)
      return *field;

  return NULL;
}

gboolean
sw_schema_may_split_secret (const SwSchema *self, const SwJsonNode *member)
{
  gboolean is_bare = member->key_end - member->key_start == strlen (member->key);
  SwGuess guess = { .word = member->key };

  if (!is_bare || sw_schema_find_secret (self) == NULL)
    return FALSE;

  for (const SwField *const *field = self->fields; *field != NULL; field++)
    sw_guess_offer (&guess, (*field)->key);

  return guess.best == NULL;
}

gboolean
sw_schema_is_comment_key (const char *key)
{
  return *key == '\0' || *key == '_' || *key == '$' || g_str_has_prefix (key, "//");
}

gboolean
sw_field_has_key (const SwField *self, const char *key)
{
  return (*self->key == *key && g_str_equal (self->key, key)) ||
         (self->aliases != NULL && g_strv_contains (self->aliases, key));
}

gboolean
sw_field_is_variable (const SwField *self, const SwJsonNode *node)
{
  return (self->flags & SW_FIELD_VARIABLE) &&
         g_strcmp0 (sw_json_node_to_string (sw_json_node_get_member (node, "_kind")), "backed") ==
             0;
}

gboolean
sw_field_is_absent (const SwField *self, const SwJsonNode *node)
{
  if (node == NULL)
    return TRUE;
  if (node->kind == SW_JSON_NULL)
    return (self->flags & SW_FIELD_NULLABLE) != 0;

  return (self->flags & SW_FIELD_BLANK_IS_ABSENT) && node->kind == SW_JSON_STRING &&
         sw_text_is_blank (node->text);
}

const SwJsonNode *
sw_field_lookup (const SwField *self, const SwJsonNode *object)
{
  const SwJsonNode *found = sw_json_node_get_member (object, self->key);

  for (guint i = 0;
       self->aliases != NULL && self->aliases[i] != NULL && sw_field_is_absent (self, found); i++)
    {
      const SwJsonNode *member = sw_json_node_get_member (object, self->aliases[i]);

      if (found == NULL || !sw_field_is_absent (self, member))
        found = member;
    }

  return found;
}

int
sw_field_find_choice (const SwField *self, const char *text)
{
  gboolean any_case = (self->flags & (SW_FIELD_ANY_CASE | SW_FIELD_MODE)) != 0;
  g_autofree char *mode = NULL;

  if (text == NULL)
    return -1;
  if (self->flags & SW_FIELD_MODE)
    text = mode = g_strdelimit (g_strstrip (g_strdup (text)), "- ", '_');

  for (int i = 0; self->choices[i].value != NULL; i++)
    if ((any_case ? g_ascii_strcasecmp : strcmp) (self->choices[i].value, text) == 0)
      return i;

  return -1;
}

guint
sw_field_read_choices (const SwField *self, const SwJsonNode *node)
{
  g_auto (GStrv) words = NULL;
  guint chosen = 0;

  if (sw_json_node_is (node, SW_JSON_ARRAY))
    for (const SwJsonNode *element = node->first; element != NULL; element = element->next)
      chosen |= sw_field_read_choices (self, element);

  if (node == NULL || node->text == NULL)
    return chosen;

  words = g_strsplit_set (node->text, ", \t\r\n", -1);
  for (guint i = 0; words[i] != NULL; i++)
    {
      int index = sw_field_find_choice (self, words[i]);

      chosen |= index >= 0 ? 1U << index : 0;
    }

  return chosen;
}
