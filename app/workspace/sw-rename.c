#include "config.h"

#include "workspace/sw-rename.h"

#include "dmz/story/sw-retarget.h"
#include "dmz/story/sw-uses.h"
#include "format/sw-encoding.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

static gboolean
refuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error,
                     g_error_new_valist (G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, format, args));
  va_end (args);

  return FALSE;
}

/* Anything else could not be typed in an admin command, or would be read as a saga quest's key. */
static gboolean
check_word (const char *id, GError **error)
{
  return (*id != '\0' && id[strspn (id, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_-")] == '\0') ||
         refuse (error, _ ("“%s” cannot be an id: use letters without accents, digits, _ and -."),
                 id);
}

static gboolean
rename_saga (SwChange *change,
             const SwStory *story,
             const char *old_id,
             const char *new_id,
             GError **error)
{
  const SwSaga *saga = sw_story_find_saga (story, old_id);

  if (saga == NULL)
    return refuse (error, _ ("There is no saga “%s”."), old_id);
  if (sw_story_find_saga (story, new_id) != NULL || sw_story_will_restore_saga (story, new_id))
    return refuse (error, _ ("There is a saga “%s” already."), new_id);

  return check_word (new_id, error) &&
         sw_change_set_string (change, saga->document->path, "/id", new_id, error);
}

static gboolean
rename_quest (SwChange *change,
              const SwStory *story,
              const char *old_id,
              const char *new_id,
              GError **error)
{
  const SwQuest *quest = sw_story_find_quest (story, old_id);
  g_autofree char *prefix = NULL;
  g_autofree char *plain = NULL;
  guint64 number = 0;

  if (quest == NULL)
    return refuse (error, _ ("There is no quest “%s”."), old_id);
  if (sw_story_find_quest (story, new_id) != NULL ||
      sw_story_find_refused (story, new_id) != NULL || sw_story_will_restore_quest (story, new_id))
    return refuse (error, _ ("There is a quest “%s” already."), new_id);

  if (quest->saga == NULL)
    return check_word (new_id, error) &&
           sw_change_set_string (change, quest->document->path, "/id", new_id, error);

  prefix = g_strconcat (quest->saga->id, ":", NULL);
  if (g_str_has_prefix (new_id, prefix) &&
      g_ascii_string_to_unsigned (new_id + strlen (prefix), 10, 0, G_MAXINT, &number, NULL))
    plain = g_strdup_printf ("%u", (guint) number);
  if (plain == NULL || !g_str_equal (plain, new_id + strlen (prefix)))
    return refuse (error,
                   _ ("A quest of this saga needs a key like “%s12”: the saga’s id and a number."),
                   prefix);

  return sw_change_set (change, quest->document->path, "/id", plain, error);
}

/* Not even its plain letters can be read. */
static gboolean
is_unmarked_utf16 (const SwDocument *document)
{
  g_autoptr (GString) text = sw_encoding_follow_mark (document->bytes);

  return g_error_matches (document->error, SW_JSON_ERROR, SW_JSON_ERROR_ENCODING) &&
         strlen (text->str) < text->len && !sw_document_is_mac_companion (document);
}

/* A reference inside a file that does not parse would be left behind. */
static gboolean
check_unreadable_files (const SwStory *story, const char *old_id, GError **error)
{
  const GPtrArray *files = sw_story_get_files (story);
  g_autofree char *telling = g_strndup (old_id, strcspn (old_id, ":"));

  for (guint i = 0; i < files->len; i++)
    {
      const SwStoryFile *file = g_ptr_array_index (files, i);
      const SwDocument *document = file->document;
      g_autofree char *text =
          file->role != SW_ROLE_STRAY && document->json == NULL && document->bytes != NULL
              ? sw_encoding_dup_text (document->bytes)
              : NULL;

      if (text != NULL && (strstr (text, telling) != NULL || is_unmarked_utf16 (document)))
        return refuse (error, _ ("“%s” may use this id, but cannot be read. Mend it first."),
                       file->document->name);
    }

  return TRUE;
}

static GString *
dup_replaced (const char *data, const SwUse *use, const char *word)
{
  GString *text = g_string_new (data);

  return g_string_insert (g_string_erase (text, (gssize) use->offset, (gssize) use->length),
                          (gssize) use->offset, word);
}

static gboolean
update_use (SwChange *change, const SwUse *use, const char *new_id, GError **error)
{
  const char *path = use->document->path;
  GBytes *current = sw_change_get_document (change, path)->bytes;
  g_autofree char *pointer = sw_json_node_dup_pointer (use->node);
  g_autofree char *id = g_strconcat (new_id, use->rest, NULL);
  g_autoptr (GString) command = NULL;
  g_autofree char *text = NULL;
  g_autoptr (GBytes) script = NULL;

  switch (use->kind)
    {
    case SW_USE_CONDITION:
      return sw_retarget_condition (change, path, use->node->parent, id, error);

    case SW_USE_COMMAND:
      command = dup_replaced (use->node->text, use, g_strdelimit (id, ":", '.'));
      return sw_change_set_string (change, path, pointer, command->str, error);

    case SW_USE_SCENARIO:
      text = g_string_free (sw_encoding_follow_mark (current), FALSE);
      script = g_string_free_to_bytes (dup_replaced (text, use, id));
      return sw_change_write_file (change, path, script, error);

    case SW_USE_VALUE:
    default:
      return sw_change_set_string (change, path, pointer, id, error);
    }
}

gboolean
sw_rename (SwChange *change,
           const SwStory *story,
           SwIdKind kind,
           const char *old_id,
           const char *new_id,
           guint *n_references,
           GError **error)
{
  g_autoptr (GArray) uses = NULL;

  g_return_val_if_fail (kind == SW_ID_QUEST || kind == SW_ID_SAGA, FALSE);

  if (!(kind == SW_ID_SAGA ? rename_saga : rename_quest) (change, story, old_id, new_id, error) ||
      !check_unreadable_files (story, old_id, error))
    return FALSE;

  /* Last first, so that the offsets of those still to come hold. */
  uses = sw_uses_find (story, kind, old_id);
  for (guint i = uses->len; i-- > 0;)
    if (!update_use (change, &g_array_index (uses, SwUse, i), new_id, error))
      return FALSE;

  if (n_references != NULL)
    *n_references = uses->len;

  return TRUE;
}
