#include "config.h"

#include "workspace/sw-rename.h"

#include "dmz/config/sw-race-part.h"
#include "dmz/story/sw-retarget.h"
#include "format/sw-encoding.h"
#include "platform/sw-disk.h"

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
check_quest_key (const SwStory *story, const char *old_id, const char *new_id, GError **error)
{
  const SwQuest *quest = sw_story_find_quest (story, old_id);
  g_autofree char *prefix = NULL;
  g_autofree char *plain = NULL;
  guint64 number = 0;

  if (sw_story_find_quest (story, new_id) != NULL ||
      sw_story_find_refused (story, new_id) != NULL || sw_story_will_restore_quest (story, new_id))
    return refuse (error, _ ("There is a quest “%s” already."), new_id);
  if (quest->saga == NULL)
    return check_word (new_id, error);

  prefix = g_strconcat (quest->saga->id, ":", NULL);
  if (g_str_has_prefix (new_id, prefix) &&
      g_ascii_string_to_unsigned (new_id + strlen (prefix), 10, 0, G_MAXINT, &number, NULL))
    plain = g_strdup_printf ("%u", (guint) number);

  return (plain != NULL && g_str_equal (plain, new_id + strlen (prefix))) ||
         refuse (error,
                 _ ("A quest of this saga needs a key like “%s12”: the saga’s id and a number."),
                 prefix);
}

static gboolean
check_new_id (const SwIdIndex *index,
              SwIdKind kind,
              const char *old_id,
              const char *new_id,
              GError **error)
{
  const SwStory *story = sw_id_index_get_story (index);
  gboolean is_taken = sw_id_index_defines (index, kind, new_id);

  if (kind == SW_ID_QUEST)
    return check_quest_key (story, old_id, new_id, error);
  if (kind == SW_ID_SAGA)
    return is_taken || sw_story_will_restore_saga (story, new_id)
               ? refuse (error, _ ("There is a saga “%s” already."), new_id)
               : check_word (new_id, error);

  if (is_taken || sw_catalog_lookup (sw_story_get_sources (story)->catalog, kind, new_id) != NULL)
    return refuse (error, _ ("The id “%s” is taken."), new_id);
  if (kind != SW_ID_ENTRY && strpbrk (new_id, G_CSET_A_2_Z) != NULL)
    return refuse (error, _ ("Write “%s” without capitals, as the game does."), new_id);

  /* The game would skip it as a remark, or as a backup. */
  if (kind != SW_ID_ENTRY &&
      (*new_id == '_' || (kind == SW_ID_CLASS && g_str_has_prefix (new_id, "old_"))))
    return refuse (error, _ ("The game would skip an id that begins as “%s” does."), new_id);

  return check_word (new_id, error);
}

gboolean
sw_rename_check (const SwIdIndex *index, SwIdKind kind, const char *id, GError **error)
{
  const SwCatalog *catalog = sw_story_get_sources (sw_id_index_get_story (index))->catalog;
  const SwCatalogEntry *entry = kind < SW_ID_SAGA ? sw_catalog_lookup (catalog, kind, id) : NULL;

  if (entry != NULL && !entry->is_own)
    return refuse (
        error,
        _ ("“%s” is one of the game’s own. The game would bring it back, so it cannot be renamed."),
        id);

  return sw_id_index_defines (index, kind, id) ||
         refuse (error, _ ("No file of this server defines “%s”."), id);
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
check_unreadable_files (const SwStory *story, SwIdKind id_kind, const char *old_id, GError **error)
{
  const SwSnapshot *snapshot = sw_story_get_sources (story)->snapshot;
  SwFeeds feeds = id_kind == SW_ID_ENTRY ? SW_FEEDS_TYCOON : SW_FEEDS_STORY | SW_FEEDS_SETTINGS;
  g_autoptr (GPtrArray) documents = sw_snapshot_list (snapshot, "", "");
  g_autofree char *telling = g_ascii_strdown (old_id, (gssize) strcspn (old_id, ":"));

  for (guint i = 0; i < documents->len; i++)
    {
      const SwDocument *document = documents->pdata[i];
      const SwStoryFile *file;
      g_autofree char *text = NULL;
      g_autofree char *lower = NULL;

      if (document->json != NULL || document->bytes == NULL ||
          !(sw_snapshot_find_kind (snapshot, document->path)->feeds & feeds))
        continue;

      file = sw_story_find_file (story, document->path);
      if (file != NULL ? file->role == SW_ROLE_STRAY : !g_str_has_suffix (document->name, ".json"))
        continue;

      text = sw_encoding_dup_text (document->bytes);
      lower = g_ascii_strdown (text, -1);
      if (strstr (lower, telling) != NULL || is_unmarked_utf16 (document))
        return refuse (error, _ ("“%s” may use this id, but cannot be read. Mend it first."),
                       document->name);
    }

  return TRUE;
}

typedef struct
{
  const SwSnapshot *snapshot;
  char *path;
} Leftover;

static void
note_leftover (const char *path, gpointer data)
{
  Leftover *leftover = data;

  if (leftover->path == NULL &&
      (sw_snapshot_find_kind (leftover->snapshot, path)->flags & SW_KIND_APART))
    leftover->path = g_strdup (path);
}

/* A file that no change can move would keep the old folder, and with it the old id. */
static gboolean
check_folder (const SwSnapshot *snapshot, const SwMention *last, GError **error)
{
  const SwLayout *layout = sw_snapshot_get_layout (snapshot);
  g_autofree char *named = sw_kind_dup_id_folder (layout, last->document->path);
  g_autofree char *folder = named != NULL ? g_strconcat (named, "/", NULL) : NULL;
  Leftover leftover = { snapshot };
  g_autofree char *name = NULL;

  if (named != NULL)
    sw_disk_walk (layout->root, folder, note_leftover, &leftover);
  if (leftover.path == NULL)
    return TRUE;

  name = sw_layout_dup_display_path (layout, leftover.path);
  g_free (leftover.path);

  return refuse (
      error,
      _ ("“%s” would stay behind, and the game would bring the old id back. Move it away first."),
      name);
}

static GString *
dup_replaced (const char *text, const SwReference *reference, const char *id)
{
  if (reference->length == 0)
    return g_string_new (id);

  return g_string_insert (
      g_string_erase (g_string_new (text), reference->offset, reference->length), reference->offset,
      id);
}

static gboolean
update_json (SwChange *change, const SwMention *mention, const char *new_id, GError **error)
{
  const SwReference *reference = &mention->reference;
  const char *path = mention->document->path;
  g_autofree char *pointer = sw_json_node_dup_pointer (reference->node);
  const SwJsonNode *node = sw_document_lookup (sw_change_get_document (change, path), pointer);
  g_autofree char *word = g_strdup (new_id);
  const char *colon = reference->kind == SW_ID_QUEST ? strrchr (new_id, ':') : NULL;
  g_autoptr (GString) text = NULL;

  /* Of two equal keys the game reads the last, and so does a pointer. */
  if (!reference->is_key && sw_document_lookup (mention->document, pointer) != reference->node)
    return TRUE;

  if (mention->defines && colon != NULL)
    return sw_change_set (change, path, pointer, colon + 1, error);
  if (reference->kind == SW_ID_QUEST && g_strcmp0 (reference->node->key, "questId") == 0)
    return sw_retarget_condition (change, path, reference->node->parent, new_id, error);

  if (mention->site == SW_SITE_COMMAND)
    g_strdelimit (word, ":", '.');
  text = dup_replaced (reference->is_key ? reference->node->key : sw_json_node_to_string (node),
                       reference, word);

  return reference->is_key ? sw_change_rename_key (change, path, pointer, text->str, error)
                           : sw_change_set_string (change, path, pointer, text->str, error);
}

static gboolean
update (SwChange *change, const SwMention *mention, const char *new_id, GError **error)
{
  const char *path = mention->document->path;
  g_autoptr (GString) text = NULL;
  g_autoptr (GBytes) script = NULL;

  switch (mention->site)
    {
    case SW_SITE_PATH:
      text = dup_replaced (path, &mention->reference, new_id);
      return sw_change_rename_file (change, path, text->str, error);

    case SW_SITE_SCRIPT:
      text = sw_encoding_follow_mark (sw_change_get_document (change, path)->bytes);
      script = g_string_free_to_bytes (dup_replaced (text->str, &mention->reference, new_id));
      return sw_change_write_file (change, path, script, error);

    case SW_SITE_JSON:
    case SW_SITE_COMMAND:
    default:
      return update_json (change, mention, new_id, error);
    }
}

/* The game makes the key of a race's or a form's name from its id. A key that is there already
 * stays. */
static gboolean
update_names (SwChange *change,
              SwIdKind kind,
              const char *old_id,
              const char *new_id,
              GError **error)
{
  g_autoptr (GPtrArray) files =
      sw_snapshot_list_kind (sw_change_get_base (change), SW_KIND (LANGUAGE));

  for (guint i = 0; i < files->len; i++)
    {
      const SwDocument *document = files->pdata[i];
      const SwJsonNode *root = sw_document_lookup (document, "");

      for (const SwJsonNode *text = sw_json_node_is (root, SW_JSON_OBJECT) ? root->first : NULL;
           text != NULL; text = text->next)
        {
          g_autofree char *key = sw_race_dup_renamed_key (text->key, kind, old_id, new_id);
          g_autofree char *pointer = key != NULL ? sw_json_node_dup_pointer (text) : NULL;

          if (key != NULL && sw_json_node_get_member (root, key) == NULL &&
              sw_json_node_get_member (root, text->key) == text &&
              !sw_change_rename_key (change, document->path, pointer, key, error))
            return FALSE;
        }
    }

  return TRUE;
}

/* An edit must not move what is still to come: so values, keys and then files, each last first. */
typedef enum
{
  VALUES,
  KEYS,
  PATHS,
  N_STAGES
} Stage;

static Stage
get_stage (const SwMention *mention)
{
  return mention->site == SW_SITE_PATH ? PATHS : mention->reference.is_key ? KEYS : VALUES;
}

gboolean
sw_rename (SwChange *change,
           const SwIdIndex *index,
           SwIdKind kind,
           const char *old_id,
           const char *new_id,
           guint *n_references,
           GError **error)
{
  const SwStory *story = sw_id_index_get_story (index);
  const SwMention *moved = NULL;
  const GArray *mentions;
  guint n_uses = 0;

  if (!sw_rename_check (index, kind, old_id, error) ||
      !check_new_id (index, kind, old_id, new_id, error) ||
      !check_unreadable_files (story, kind, old_id, error))
    return FALSE;

  mentions = sw_id_index_lookup (index, kind, old_id)->mentions;
  for (Stage stage = VALUES; stage < N_STAGES; stage++)
    for (guint i = mentions->len; i-- > 0;)
      {
        const SwMention *mention = &g_array_index (mentions, SwMention, i);

        if (get_stage (mention) != stage)
          continue;
        if (!update (change, mention, new_id, error))
          return FALSE;

        n_uses += !mention->defines;
        moved = stage == PATHS ? mention : moved;
      }

  if (n_references != NULL)
    *n_references = n_uses;

  return update_names (change, kind, old_id, new_id, error) &&
         (moved == NULL || check_folder (sw_change_get_base (change), moved, error));
}

const char *
sw_rename_get_advice (SwIdKind kind)
{
  return kind == SW_ID_RACE ? _ ("If you upload the files to a host, delete the race’s old folder "
                                 "there: the game takes even an empty one for a race.")
                            : NULL;
}

SwIdKind
sw_rename_find_kind (const SwIdIndex *index, const char *id, GError **error)
{
  gboolean is_story =
      sw_id_index_defines (index, SW_ID_QUEST, id) || sw_id_index_defines (index, SW_ID_SAGA, id);
  const SwCatalog *catalog = sw_story_get_sources (sw_id_index_get_story (index))->catalog;
  g_autoptr (GString) names = g_string_new (NULL);
  SwIdKind found = SW_ID_NONE;
  SwIdKind built_in = SW_ID_NONE;
  guint n_found = 0;

  for (SwIdKind kind = SW_ID_ITEM; kind < SW_N_ID_KINDS; kind++)
    if (is_story && kind != SW_ID_QUEST && kind != SW_ID_SAGA)
      continue;
    else if (sw_rename_check (index, kind, id, NULL))
      {
        g_string_append_printf (names, "%s%s", n_found++ > 0 ? ", " : "",
                                sw_id_kind_get_name (kind));
        found = kind;
      }
    else if (sw_catalog_lookup (catalog, kind, id) != NULL)
      built_in = kind;

  if (n_found == 0)
    sw_rename_check (index, built_in, id, error);
  else if (n_found > 1)
    refuse (error, _ ("“%s” is an id of several kinds: %s. Choose one with --kind."), id,
            names->str);

  return n_found == 1 ? found : SW_ID_NONE;
}
