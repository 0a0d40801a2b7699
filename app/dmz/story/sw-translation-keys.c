/* Turning plain text into translation keys. */

#include "core/sw-text.h"
#include "dmz/story/sw-translations.h"
#include "format/sw-json-write.h"

#include <string.h>

/* By the mod's habit: dmz.saga.ID, dmz.quest.ID.name, dmz.sidequest.ID.desc. */
static char *
suggest_key (const SwText *text)
{
  static const char *const prefixes[] = {
    [SW_ROLE_MANIFEST] = "saga",
    [SW_ROLE_SAGA_QUEST] = "quest",
    [SW_ROLE_SIDE_QUEST] = "sidequest",
    [SW_ROLE_DIALOGUE] = "dialogue",
  };
  const SwStoryFile *file = text->file;
  g_autofree char *stem =
      g_utf8_make_valid (text->document->name, (gssize) strcspn (text->document->name, "."));
  g_autofree char *subject =
      sw_text_to_slug (file != NULL && file->subject != NULL ? file->subject : stem);
  g_autofree char *pointer = sw_json_node_dup_pointer (text->node);
  g_autofree char *place = sw_text_to_slug (pointer);
  const char *suffix = g_str_equal (place, "title")         ? "name"
                       : g_str_equal (place, "description") ? "desc"
                                                            : place;

  if (file == NULL)
    return g_strjoin (".", "dmz.wish", subject, place, NULL);

  return g_strjoin (".", "dmz", prefixes[file->role], subject[0] != '\0' ? subject : "text",
                    file->role == SW_ROLE_MANIFEST ? NULL : suffix, NULL);
}

gboolean
sw_translations_is_key_taken (const SwTranslations *self, GHashTable *used, const char *key)
{
  for (guint i = 0; i < self->languages->len; i++)
    if (sw_language_lookup (((SwTranslation *) self->languages->pdata[i])->texts, key) != NULL)
      return TRUE;

  return g_hash_table_contains (used, key) ||
         sw_language_lookup (sw_story_get_sources (self->story)->language, key) != NULL;
}

const char *
sw_translations_claim_key (const SwTranslations *self, GHashTable *used, const char *base)
{
  char *key = g_strdup (base);

  for (guint number = 2; sw_translations_is_key_taken (self, used, key); number++)
    {
      g_free (key);
      key = g_strdup_printf ("%s_%u", base, number);
    }
  g_hash_table_add (used, key);

  return key;
}

/* With one parse of the file rather than one for each: the first is set as usual, and the others
 * copy its indentation. */
gboolean
sw_translations_add_members (SwChange *change,
                             const char *path,
                             const GPtrArray *members,
                             GError **error)
{
  g_autofree char *pointer = NULL;
  g_autoptr (GBytes) bytes = NULL;
  const SwDocument *document;
  const SwJsonNode *first;
  const char *data;
  GString *text;
  gsize size;
  gsize indent;

  if (members->len == 0)
    return TRUE;

  pointer = sw_json_pointer_join ("", members->pdata[0]);
  if (!sw_change_set_string (change, path, pointer, members->pdata[1], error))
    return FALSE;

  document = sw_change_get_document (change, path);
  first = sw_document_lookup (document, pointer);
  data = g_bytes_get_data (document->bytes, &size);
  for (indent = first->key_start; g_ascii_isspace (data[indent - 1]);)
    indent--;

  text = g_string_new_len (data, first->end);
  for (guint i = 2; i < members->len; i += 2)
    {
      g_autofree char *key = sw_json_quote (members->pdata[i]);
      g_autofree char *value = sw_json_quote (members->pdata[i + 1]);

      g_string_append_printf (text, ",%.*s%s: %s", (int) (first->key_start - indent), data + indent,
                              key, value);
    }
  bytes = g_string_free_to_bytes (
      g_string_append_len (text, data + first->end, (gssize) (size - first->end)));

  return sw_change_write_file (change, path, bytes, error);
}

gboolean
sw_translations_make_keys (const SwTranslations *self,
                           const SwText *only,
                           SwChange *change,
                           GError **error)
{
  g_autoptr (GHashTable) used = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) members = g_ptr_array_new ();
  const SwTranslation *fallback = self->languages->pdata[0];

  for (guint i = 0; i < self->texts->len; i++)
    g_hash_table_add (used, g_strdup (((SwText *) self->texts->pdata[i])->node->text));

  for (guint i = 0; i < self->texts->len; i++)
    {
      const SwText *text = self->texts->pdata[i];
      g_autofree char *base = NULL;
      const char *key;

      if (text->kind != SW_TEXT_PLAIN || (only != NULL && text != only))
        continue;

      base = suggest_key (text);
      key = sw_translations_claim_key (self, used, base);
      if (!sw_translations_set (change, text, fallback, key, error))
        return FALSE;

      g_ptr_array_add (members, (gpointer) key);
      g_ptr_array_add (members, (gpointer) text->node->text);
    }

  return sw_translations_add_members (change, fallback->path, members, error);
}
