/* A pack is first laid out as a story of its own, where its references can be found and changed
 * without touching the server's. Only the finished files are copied over. */

#include "config.h"

#include "core/sw-text.h"
#include "dmz/story/sw-defaults.h"
#include "dmz/story/sw-describe.h"
#include "dmz/story/sw-translations.h"
#include "workspace/sw-rename.h"
#include "workspace/sw-saga-pack.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_STEM_LENGTH 48

typedef struct
{
  const SwSagaPack *pack;
  const SwStory *target;
  const SwKeySet *used;
  const SwLayout *layout;
  const SwRules *rules; /* the server's */
  SwSagaImport *result;

  char *folder_name;
  char *manifest_path; /* in the staged story */
  SwStory *staged;
  SwChange *edits; /* of the staged story */
} Import;

static void
clear_import (Import *self)
{
  g_clear_pointer (&self->result, sw_saga_import_free);
  g_clear_pointer (&self->staged, sw_story_unref);
  g_clear_pointer (&self->edits, sw_change_free);
  g_free (self->folder_name);
  g_free (self->manifest_path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Import, clear_import)

/* Choosing names. Those of files are slugs, so nothing in a pack decides where they go. */

typedef gboolean (*IsFreeFunc) (const Import *self, const char *name);

static char *
dup_free_name (const Import *self, const char *wish, IsFreeFunc is_free)
{
  g_autofree char *slug = sw_text_to_slug (wish != NULL ? wish : "");
  g_autofree char *stem = g_strndup (*slug != '\0' ? slug : "saga", MAX_STEM_LENGTH);
  char *name = g_strdup (stem);

  for (guint number = 2; !is_free (self, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s_%u", stem, number);
    }

  return name;
}

static gboolean
is_free_id (const Import *self, const char *id)
{
  const GPtrArray *files = sw_story_get_files (self->target);

  for (guint i = 0; i < files->len; i++)
    {
      const SwStoryFile *file = files->pdata[i];

      if (file->role == SW_ROLE_MANIFEST && g_strcmp0 (file->subject, id) == 0)
        return FALSE;
    }

  return !sw_story_will_restore_saga (self->target, id) && !sw_key_set_has_saga (self->used, id);
}

static gboolean
is_free_manifest (const Import *self, const char *stem)
{
  g_autofree char *name = g_strconcat ("sagas/", stem, ".json", NULL);

  return sw_defaults_check (self->rules, name) == SW_DEFAULT_NO &&
         sw_snapshot_lookup_in (sw_story_get_sources (self->target)->snapshot, self->layout->story,
                                name) == NULL;
}

static gboolean
is_free_folder (const Import *self, const char *name)
{
  g_autofree char *path = g_strconcat (self->layout->story, "quests/", name, "/", NULL);
  g_autoptr (GPtrArray) occupants =
      sw_snapshot_list (sw_story_get_sources (self->target)->snapshot, path, "");
  const GPtrArray *files = sw_story_get_files (self->target);

  for (guint i = 0; i < files->len; i++)
    {
      const SwSaga *saga = ((const SwStoryFile *) files->pdata[i])->saga;

      if (saga != NULL && g_strcmp0 (saga->folder, path) == 0)
        return FALSE;
    }

  for (guint i = 0; i < self->pack->quests->len; i++)
    {
      const SwDocument *quest = self->pack->quests->pdata[i];
      g_autofree char *file = g_strconcat ("quests/", name, "/", quest->name, NULL);

      if (sw_defaults_check (self->rules, file) != SW_DEFAULT_NO)
        return FALSE;
    }

  return occupants->len == 0;
}

/* Staging */

/* Here it is no default file, so it loses the game's stamp. */
static gboolean
stage_file (SwChange *change, const char *path, const SwDocument *document, GError **error)
{
  return sw_change_write_file (change, path, document->bytes, error) &&
         (sw_document_lookup (document, "/defaultsVersion") == NULL ||
          sw_change_remove (change, path, "/defaultsVersion", error));
}

static gboolean
stage_files (Import *self, SwChange *change, GError **error)
{
  const SwSagaPack *pack = self->pack;
  const char *folder = sw_json_node_to_string (sw_document_lookup (pack->manifest, "/questFolder"));
  gboolean ok;

  self->folder_name = dup_free_name (self, folder, is_free_folder);
  ok = stage_file (change, self->manifest_path, pack->manifest, error) &&
       (g_strcmp0 (folder, self->folder_name) == 0 ||
        sw_change_set_string (change, self->manifest_path, "/questFolder", self->folder_name,
                              error));

  for (guint i = 0; ok && i < pack->quests->len; i++)
    {
      const SwDocument *quest = pack->quests->pdata[i];
      g_autofree char *path =
          g_strconcat (self->layout->story, "quests/", self->folder_name, "/", quest->name, NULL);

      ok = stage_file (change, path, quest, error);
    }

  for (guint i = 0; ok && i < pack->languages->len; i++)
    {
      const SwDocument *language = pack->languages->pdata[i];
      g_autofree char *path = g_strconcat (self->layout->own, language->path, NULL);

      ok = sw_change_write_file (change, path, language->bytes, error);
    }

  return ok;
}

/* Under the pack's own rules, since the server's may not see all of its references. */
static gboolean
stage (Import *self, GError **error)
{
  SwStorySources sources = *sw_story_get_sources (self->target);
  g_autoptr (SwSnapshot) base = sw_snapshot_new_for_file (
      sw_snapshot_get_layout (sources.snapshot), self->manifest_path, self->pack->manifest->bytes);
  g_autoptr (SwChange) change = sw_change_new (base, "");
  g_autoptr (GPtrArray) problems = sw_problem_list_new ();
  g_autoptr (SwSnapshot) snapshot = NULL;
  g_autoptr (SwSettings) settings = NULL;
  g_autoptr (SwLanguage) language = NULL;

  if (!stage_files (self, change, error))
    return FALSE;

  sources.rules = self->pack->rules != NULL ? self->pack->rules : self->rules;
  sources.snapshot = snapshot = sw_change_dup_result (change);
  sources.settings = settings = sw_settings_load (snapshot, sources.rules, problems);
  sources.language = language = sw_translations_load_fallback (snapshot, NULL, problems);
  self->staged = sw_story_load (&sources, NULL, problems);
  self->edits = sw_change_new (snapshot, "");
  if (sw_story_get_sagas (self->staged)->len == 1)
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
               _ ("The game could not load the pack’s %s as a saga."), SW_SAGA_PACK_MANIFEST);

  return FALSE;
}

static gboolean
is_free_new_id (const Import *self, const char *id)
{
  return is_free_id (self, id) && !sw_story_will_restore_saga (self->staged, id);
}

static gboolean
settle_id (Import *self, GError **error)
{
  const SwSaga *saga = sw_story_get_sagas (self->staged)->pdata[0];
  SwSagaImport *result = self->result;
  g_autoptr (SwIdIndex) index = sw_id_index_new (self->staged, NULL);
  g_autofree char *stem = NULL;

  result->title = sw_describe_saga (self->staged, saga);
  result->old_id = g_strdup (saga->id);
  result->id = is_free_id (self, saga->id) ? g_strdup (saga->id)
                                           : dup_free_name (self, saga->id, is_free_new_id);
  stem = dup_free_name (self, result->id, is_free_manifest);
  result->path = g_strconcat (self->layout->story, "sagas/", stem, ".json", NULL);

  return g_str_equal (result->id, saga->id) ||
         sw_rename (self->edits, index, SW_ID_SAGA, saga->id, result->id, NULL, error);
}

static void
find_missing (Import *self)
{
  const GPtrArray *files = sw_story_get_files (self->staged);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < files->len; i++)
    for (guint j = 0; j < ((const SwStoryFile *) files->pdata[i])->n_references; j++)
      {
        const SwReference *use = &((const SwStoryFile *) files->pdata[i])->references[j];
        gboolean is_missing = FALSE;

        if (use->kind == SW_ID_QUEST)
          is_missing = sw_story_find_quest (self->staged, use->id) == NULL &&
                       sw_story_find_quest (self->target, use->id) == NULL &&
                       !sw_story_will_restore_quest (self->target, use->id);
        else if (use->kind == SW_ID_SAGA && g_strcmp0 (use->node->key, "sagaId") != 0)
          is_missing = !g_str_equal (use->id, self->result->old_id) && is_free_id (self, use->id);

        if (is_missing && g_hash_table_add (seen, (gpointer) use->id))
          g_ptr_array_add (self->result->missing, g_strdup (use->id));
      }
}

/* Translations */

static void
add_written_texts (GHashTable *set, const SwTranslations *translations)
{
  for (guint i = 0; i < translations->texts->len; i++)
    g_hash_table_add (set, g_strdup (((const SwText *) translations->texts->pdata[i])->node->text));
}

/* Returns: (transfer full): maps each key of the pack to the one that it gets here. A key without
 *   an English text is the mod's, and has to stay. */
static GHashTable *
choose_keys (Import *self, const SwTranslations *theirs, const SwTranslations *ours)
{
  GHashTable *keys = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (GHashTable) used = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) clashing = g_ptr_array_new ();
  const SwTranslation *english = theirs->languages->pdata[0];

  add_written_texts (used, ours);
  for (guint i = 0; i < theirs->texts->len; i++)
    {
      char *key = (char *) ((const SwText *) theirs->texts->pdata[i])->node->text;

      if (g_hash_table_insert (keys, key, g_strdup (key)) &&
          ((const SwText *) theirs->texts->pdata[i])->file != NULL &&
          sw_language_lookup (english->texts, key) != NULL &&
          sw_translations_is_key_taken (ours, used, key))
        g_ptr_array_add (clashing, key);
    }

  add_written_texts (used, theirs);
  for (guint i = 0; i < clashing->len; i++)
    g_hash_table_insert (keys, clashing->pdata[i],
                         g_strdup (sw_translations_claim_key (ours, used, clashing->pdata[i])));
  self->result->n_renamed_keys = clashing->len;

  return keys;
}

static gboolean
rename_keys (Import *self, const SwTranslations *theirs, GHashTable *keys, GError **error)
{
  for (guint i = 0; i < theirs->texts->len; i++)
    {
      const SwText *text = theirs->texts->pdata[i];
      const char *key = g_hash_table_lookup (keys, text->node->text);
      g_autofree char *pointer = sw_json_node_dup_pointer (text->node);

      if (!g_str_equal (key, text->node->text) &&
          !sw_change_set_string (self->edits, text->document->path, pointer, key, error))
        return FALSE;
    }

  return TRUE;
}

static const SwTranslation *
find_language (const SwTranslations *translations, const char *code)
{
  for (guint i = 0; i < translations->languages->len; i++)
    if (g_str_equal (((const SwTranslation *) translations->languages->pdata[i])->code, code))
      return translations->languages->pdata[i];

  return NULL;
}

/* What the server has translated already stays. */
static gboolean
copy_language (Import *self,
               SwChange *change,
               const SwTranslations *theirs,
               const SwTranslation *language,
               const SwTranslation *ours,
               GHashTable *keys,
               GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) members = g_ptr_array_new ();

  for (guint i = 0; i < theirs->texts->len; i++)
    {
      const char *old_key = ((const SwText *) theirs->texts->pdata[i])->node->text;
      const char *value = sw_language_lookup (language->texts, old_key);
      char *key = g_hash_table_lookup (keys, old_key);

      if (value != NULL && (ours == NULL || sw_language_lookup (ours->texts, key) == NULL) &&
          g_hash_table_add (seen, key))
        {
          g_ptr_array_add (members, key);
          g_ptr_array_add (members, (gpointer) value);
        }
    }

  if (members->len > 0)
    g_ptr_array_add (self->result->languages, g_strdup (language->code));

  return sw_translations_add_members (change, ours != NULL ? ours->path : language->path, members,
                                      error);
}

static gboolean
import_translations (Import *self, SwChange *change, GError **error)
{
  g_autoptr (SwTranslations) theirs = sw_translations_new (self->staged);
  g_autoptr (SwTranslations) ours = sw_translations_new (self->target);
  g_autoptr (GHashTable) keys = choose_keys (self, theirs, ours);
  gboolean ok = rename_keys (self, theirs, keys, error);

  for (guint i = 0; ok && i < theirs->languages->len; i++)
    {
      const SwTranslation *language = theirs->languages->pdata[i];

      ok = copy_language (self, change, theirs, language, find_language (ours, language->code),
                          keys, error);
    }

  return ok;
}

static gboolean
copy_story (Import *self, SwChange *change, GError **error)
{
  g_autoptr (SwSnapshot) finished = sw_change_dup_result (self->edits);
  g_autoptr (GPtrArray) quests = sw_snapshot_list (finished, self->layout->story, "quests/");
  gboolean ok = sw_change_write_file (
      change, self->result->path, sw_snapshot_lookup (finished, self->manifest_path)->bytes, error);

  for (guint i = 0; ok && i < quests->len; i++)
    {
      const SwDocument *quest = quests->pdata[i];

      ok = sw_change_write_file (change, quest->path, quest->bytes, error);
    }

  return ok;
}

SwSagaImport *
sw_saga_pack_import (const SwSagaPack *pack,
                     SwChange *change,
                     const SwStory *story,
                     const SwKeySet *used,
                     GError **error)
{
  const SwStorySources *sources = sw_story_get_sources (story);
  g_auto (Import) self = { pack,           story,
                           used,           sw_snapshot_get_layout (sources->snapshot),
                           sources->rules, g_new0 (SwSagaImport, 1) };

  self.manifest_path = g_strconcat (self.layout->story, "sagas/" SW_SAGA_PACK_MANIFEST, NULL);
  self.result->n_quests = pack->quests->len;
  self.result->languages = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self.result->missing = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self.result->other_rules = pack->rules != sources->rules ? pack->rules : NULL;

  if (!stage (&self, error) || !settle_id (&self, error) ||
      !import_translations (&self, change, error) || !copy_story (&self, change, error))
    return NULL;

  find_missing (&self);

  return g_steal_pointer (&self.result);
}

void
sw_saga_import_free (SwSagaImport *self)
{
  g_free (self->title);
  g_free (self->old_id);
  g_free (self->id);
  g_free (self->path);
  g_ptr_array_unref (self->languages);
  g_ptr_array_unref (self->missing);
  g_free (self);
}

GStrv
sw_saga_import_describe (const SwSagaImport *self)
{
  g_autofree char *languages = g_strjoinv (", ", (GStrv) self->languages->pdata);
  g_autofree char *missing = g_strjoinv (", ", (GStrv) self->missing->pdata);
  GPtrArray *lines = g_ptr_array_new_null_terminated (8, NULL, TRUE);

  g_ptr_array_add (lines, g_strdup_printf (ngettext ("The saga has %u quest.",
                                                     "The saga has %u quests.", self->n_quests),
                                           self->n_quests));
  if (self->languages->len > 0)
    g_ptr_array_add (lines,
                     g_strdup_printf (_ ("It brings texts in these languages: %s."), languages));
  if (!g_str_equal (self->id, self->old_id))
    g_ptr_array_add (lines,
                     g_strdup_printf (_ ("The id “%s” is taken here, so it becomes “%s”. The "
                                         "saga’s own references follow."),
                                      self->old_id, self->id));
  if (self->n_renamed_keys > 0)
    g_ptr_array_add (
        lines,
        g_strdup_printf (ngettext ("%u translation key is taken here, so it gets a number.",
                                   "%u translation keys are taken here, so they get a number.",
                                   self->n_renamed_keys),
                         self->n_renamed_keys));
  if (self->missing->len > 0)
    g_ptr_array_add (lines,
                     g_strdup_printf (_ ("It names sagas or quests that this server does not "
                                         "have: %s."),
                                      missing));
  if (self->other_rules != NULL)
    g_ptr_array_add (lines, g_strdup_printf (_ ("It was made for DragonMineZ %s, so look at its "
                                                "problems after importing."),
                                             self->other_rules->name));

  return (GStrv) g_ptr_array_free (lines, FALSE);
}
