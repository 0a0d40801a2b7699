#include "config.h"

#include "dmz/config/sw-secrets.h"

#include "core/sw-text.h"
#include "dmz/config/sw-settings-schema.h"
#include "format/sw-encoding.h"

#include <string.h>

#define SETTINGS_STEM "general-server"
#define PUNCTUATION " \t\r\n{}[],;:="

/* A line that is one key and one simple value, and the start of any line with a key. */
#define PLAIN_LINE "^\\s*\"(\\w+)\"\\s*:\\s*(\"[^\"\\\\]*\"|[-+.\\w]+|[{\\[])[\\s,]*$"
#define KEY_OF_LINE "^\\s*\"\\w+\"\\s*:"

/* The schema */

static gboolean
is_settings (const char *path)
{
  const char *slash = strrchr (path, '/');
  g_autofree char *name = g_ascii_strdown (slash != NULL ? slash + 1 : path, -1);

  return strstr (name, SETTINGS_STEM) != NULL;
}

static gboolean
resembles (const char *key, const char *known)
{
  SwGuess guess = { .word = key };

  sw_guess_offer (&guess, known);

  return guess.best != NULL;
}

/* Returns: (nullable): the first secret field whose key @matches @text. */
static const SwField *
find_secret (const char *text, gboolean (*matches) (const char *text, const char *key))
{
  for (const SwField *const *block = sw_general_schema.fields; *block != NULL; block++)
    {
      const SwField *secret = sw_schema_find_secret ((*block)->schema);

      if (secret != NULL && matches (text, secret->key))
        return secret;
    }

  return NULL;
}

/* Returns: (nullable): the schema of @node, if that is a block of the settings with a secret. */
static const SwSchema *
find_guarded_block (const SwJsonNode *node)
{
  for (const SwField *const *block = sw_general_schema.fields; node->key && *block; block++)
    if (resembles (node->key, (*block)->key) && sw_schema_find_secret ((*block)->schema) != NULL)
      return (*block)->schema;

  return NULL;
}

static gboolean
has_open_key (const SwSchema *schema, const char *key)
{
  for (const SwField *const *each = schema ? schema->fields : NULL; each && *each; each++)
    if (sw_field_has_key (*each, key) ? !((*each)->flags & SW_FIELD_SECRET)
                                      : has_open_key ((*each)->schema, key))
      return TRUE;

  return FALSE;
}

/* Trees */

/* An add-on's file has no schema, but a key of the same name there is as likely a secret. */
static gboolean
is_secret (gboolean in_settings, const SwJsonNode *node)
{
  const SwSchema *block;

  if (node->key == NULL || node->kind == SW_JSON_NULL)
    return FALSE;
  if (find_secret (node->key, in_settings ? resembles : sw_text_equal_nocase) != NULL)
    return TRUE;
  if (!in_settings)
    return FALSE;

  block = find_guarded_block (node->parent);
  if (block != NULL)
    return node->text == NULL || !has_open_key (block, node->key);

  return node->kind != SW_JSON_OBJECT && find_guarded_block (node) != NULL;
}

gboolean
sw_secrets_cover (const char *path, const SwJsonNode *node)
{
  gboolean in_settings = is_settings (path);

  while (node != NULL && !is_secret (in_settings, node))
    node = node->parent;

  return node != NULL;
}

gboolean
sw_secrets_cover_key (const char *path, const SwJsonNode *node)
{
  const SwSchema *block = node->key != NULL ? find_guarded_block (node->parent) : NULL;

  return sw_secrets_cover (path, node->parent) ||
         (block != NULL && is_settings (path) && sw_schema_may_split_secret (block, node));
}

static gboolean
has_secret (gboolean in_settings, const SwJsonNode *node)
{
  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    if (is_secret (in_settings, child) || has_secret (in_settings, child))
      return TRUE;

  return FALSE;
}

gboolean
sw_secrets_in_node (const char *path, const SwJsonNode *node)
{
  return node != NULL && (sw_secrets_cover (path, node) || has_secret (is_settings (path), node));
}

/* Texts */

typedef struct
{
  const char *path;
  gboolean in_settings;
  const char *text;
  GString *masked;
  gsize n_done; /* how much of @text is in @masked */
} Masking;

static void
hide (Masking *self, gsize start, gsize end)
{
  while ((start += strspn (self->text + start, " \t\r\n")) < end)
    {
      g_string_append_len (self->masked, self->text + self->n_done,
                           (gssize) (start - self->n_done));
      g_string_append (self->masked, SW_SECRET_MASK);
      start = self->n_done = MIN (end, start + strcspn (self->text + start, "\r\n"));
    }
}

static gboolean
sets_key (const char *text, const char *key)
{
  g_autofree char *pattern = g_strconcat (key, "\\W?\\s*[:=]", NULL);

  return g_regex_match_simple (pattern, text, G_REGEX_CASELESS, 0);
}

/* People keep their last password in a comment. */
static void
hide_comments (Masking *self, gsize start, gsize end, gboolean is_guarded)
{
  g_autofree char *comments = NULL;

  start += strspn (self->text + start, PUNCTUATION);
  if (start >= end)
    return;

  while (strchr (PUNCTUATION, self->text[end - 1]) != NULL)
    end--;
  comments = g_strndup (self->text + start, end - start);
  if (is_guarded || find_secret (comments, sets_key) != NULL)
    hide (self, start, end);
}

static void
hide_in_tree (Masking *self, const SwJsonNode *node)
{
  gboolean is_guarded = self->in_settings && find_guarded_block (node) != NULL;
  gsize offset = node->start;

  if (node->kind != SW_JSON_OBJECT && node->kind != SW_JSON_ARRAY)
    return;

  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    {
      hide_comments (self, offset, child->key_start, is_guarded);
      if (is_guarded && sw_secrets_cover_key (self->path, child))
        hide (self, child->key_start, child->key_end);
      hide_comments (self, child->key_end, child->start, is_guarded);

      if (is_secret (self->in_settings, child) && g_strcmp0 (child->text, "") != 0)
        hide (self, child->start, child->end);
      else
        hide_in_tree (self, child);
      offset = child->end;
    }
  hide_comments (self, offset, node->end, is_guarded);
}

/* Without a tree nothing says where the block begins or a value ends. */
static void
hide_in_lines (Masking *self)
{
  g_autoptr (GRegex) plain = g_regex_new (PLAIN_LINE, 0, 0, NULL);
  g_autoptr (GRegex) keyed = g_regex_new (KEY_OF_LINE, 0, 0, NULL);

  for (gsize start = 0, length; self->text[start] != '\0';
       start += length + (self->text[start + length] != '\0'))
    {
      g_autofree char *line =
          g_strndup (self->text + start, length = strcspn (self->text + start, "\n"));
      g_autoptr (GMatchInfo) whole = NULL;
      g_autoptr (GMatchInfo) head = NULL;
      g_autofree char *key =
          g_regex_match (plain, line, 0, &whole) ? g_match_info_fetch (whole, 1) : NULL;
      int n_shown = 0;

      if (strspn (line, " \t\r{}[],") == length ||
          (key != NULL && has_open_key (&sw_general_schema, key)))
        continue;

      if (g_regex_match (keyed, line, 0, &head))
        g_match_info_fetch_pos (head, 0, NULL, &n_shown);
      hide (self, start + n_shown, start + length);
    }
}

char *
sw_secrets_dup_masked (const char *path, GBytes *bytes)
{
  g_autofree char *text = sw_encoding_dup_text (bytes);
  g_autoptr (GString) masked = g_string_new (NULL);
  Masking self = { path, is_settings (path), text, masked };
  g_autoptr (SwJson) json = NULL;

  if (!self.in_settings && find_secret (text, sets_key) == NULL)
    return NULL;

  json = sw_json_parse_text (text, NULL);
  if (json != NULL)
    {
      hide_comments (&self, 0, sw_json_get_root (json)->start, FALSE);
      hide_in_tree (&self, sw_json_get_root (json));
    }
  else
    {
      hide_in_lines (&self);
    }

  return self.n_done > 0 ? g_strconcat (masked->str, text + self.n_done, NULL) : NULL;
}

gboolean
sw_secrets_in_file (const char *path, GBytes *bytes)
{
  g_autofree char *masked = bytes != NULL ? sw_secrets_dup_masked (path, bytes) : NULL;

  return masked != NULL;
}
