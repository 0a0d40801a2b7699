#include "core/sw-language.h"

#include "core/sw-text.h"

#include <string.h>

struct _SwLanguage
{
  SwLanguage *fallback;
  GStringChunk *strings;
  GHashTable *texts;
  GHashTable *local_texts;
};

SwLanguage *
sw_language_new (SwLanguage *fallback)
{
  SwLanguage *self = g_atomic_rc_box_new0 (SwLanguage);

  self->fallback = fallback != NULL ? sw_language_ref (fallback) : NULL;
  self->strings = g_string_chunk_new (4096);
  self->texts = g_hash_table_new (g_str_hash, g_str_equal);
  self->local_texts = g_hash_table_new (g_str_hash, g_str_equal);

  return self;
}

SwLanguage *
sw_language_ref (SwLanguage *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
language_clear (gpointer data)
{
  SwLanguage *self = data;

  g_clear_pointer (&self->fallback, sw_language_unref);
  g_hash_table_unref (self->texts);
  g_hash_table_unref (self->local_texts);
  g_string_chunk_free (self->strings);
}

void
sw_language_unref (SwLanguage *self)
{
  g_atomic_rc_box_release_full (self, language_clear);
}

static void
add_text (SwLanguage *self, GHashTable *texts, const char *key, const char *text)
{
  g_return_if_fail (key != NULL && text != NULL);

  g_hash_table_insert (texts, g_string_chunk_insert (self->strings, key),
                       g_string_chunk_insert (self->strings, text));
}

void
sw_language_add (SwLanguage *self, const char *key, const char *text)
{
  add_text (self, self->texts, key, text);
}

void
sw_language_add_local (SwLanguage *self, const char *key, const char *text)
{
  if (!sw_text_is_blank (text))
    add_text (self, self->local_texts, key, text);
}

const char *
sw_language_lookup (const SwLanguage *self, const char *key)
{
  for (; self != NULL && key != NULL; self = self->fallback)
    {
      const char *text = g_hash_table_lookup (self->texts, key);

      if (text != NULL)
        return text;
    }

  return NULL;
}

const char *
sw_language_translate (const SwLanguage *self, const char *key)
{
  for (const SwLanguage *layer = self; layer != NULL && key != NULL; layer = layer->fallback)
    {
      const char *text = g_hash_table_size (layer->local_texts) > 0
                             ? g_hash_table_lookup (layer->local_texts, key)
                             : NULL;

      if (text != NULL)
        return text;
    }

  return sw_language_lookup (self, key);
}

gboolean
sw_language_is_empty (const SwLanguage *self)
{
  return self == NULL ||
         (g_hash_table_size (self->texts) == 0 && sw_language_is_empty (self->fallback));
}

gboolean
sw_language_is_key (const char *text)
{
  guint n_dots = 0;

  /* "Dr.Gero" and "2.5" are words. */
  if (text == NULL || !g_ascii_islower (text[0]))
    return FALSE;

  for (const char *p = text; *p != '\0'; p++)
    {
      if (*p == '.' && (p[1] == '.' || p[1] == '\0'))
        return FALSE;
      if (*p == '.')
        n_dots++;
      else if (!g_ascii_isalnum (*p) && strchr ("_-", *p) == NULL)
        return FALSE;
    }

  return n_dots > 0;
}
