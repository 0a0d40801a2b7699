#include "config.h"

#include "dmz/story/sw-check.h"

#include "dmz/story/sw-author.h"
#include "dmz/story/sw-check-private.h"
#include "dmz/story/sw-defaults.h"

#include <glib/gi18n.h>
#include <string.h>

const SwJsonNode *
sw_check_get_place (const SwJsonNode *object, const char *key)
{
  const SwJsonNode *member = sw_json_node_get_member (object, key);

  return member != NULL ? member : object;
}

const SwJsonNode *
sw_check_get_root_place (const SwCheck *self, const char *key)
{
  return sw_check_get_place (sw_json_get_root (self->file->document->json), key);
}

int
sw_check_get_skill_cap (const SwCheck *self, const char *skill)
{
  int cap = -1;

  for (guint i = 0; i < self->settings->races->len; i++)
    {
      int reached = sw_settings_get_skill_cap (self->settings, self->catalog,
                                               g_ptr_array_index (self->settings->races, i), skill);

      cap = MAX (cap, reached);
    }

  return cap;
}

static gboolean
writes_defaults_for (const SwCheck *self)
{
  const SwGameplay *gameplay = &self->settings->gameplay;

  return self->file->role == SW_ROLE_SIDE_QUEST ? gameplay->create_default_side_quests
                                                : gameplay->create_default_sagas;
}

static void
check_default (const SwCheck *self)
{
  const SwStoryFile *file = self->file;
  const char *folder = sw_snapshot_get_layout (sw_story_get_sources (self->story)->snapshot)->story;
  SwIdKind kind = file->role == SW_ROLE_MANIFEST ? SW_ID_SAGA : SW_ID_QUEST;
  SwDefaultStatus status;

  if (file->subject == NULL || !writes_defaults_for (self))
    return;

  status = sw_defaults_check (self->rules, file->document->path + strlen (folder));
  if (status == SW_DEFAULT_RETIRED)
    sw_report_add (&self->report, SW_CODE_DEFAULT_FILE, NULL, "%s",
                   _ ("This was a default file of an older version. The game moves it to "
                      "oldBackup/, edited or not."));
  else if (!sw_author_is_default (self->story, file) &&
           sw_catalog_lookup (self->catalog, kind, file->subject) != NULL)
    sw_report_add (&self->report, SW_CODE_DEFAULT_FILE, sw_check_get_root_place (self, "id"),
                   _ ("“%s” is the id of a default file with another name. The game writes that "
                      "file whenever it is absent, so the id will be there twice. Use another id, "
                      "or turn default files off in the server’s settings."),
                   file->subject);
}

static void
check_saga_name (const SwCheck *self)
{
  static const char *const named_by_game[] = {
    "saiyan_saga", "frieza_saga", "android_saga", "future_saga", "buu_saga",
    "movies_saga", "cell_saga",   "daima_saga",   "gt_saga",     "dball_saga",
    "beerus_saga", "rof_saga",    "u7vsu6_saga",  NULL,
  };
  const SwSaga *saga = self->file->saga;

  if (self->rules->fixed_saga_names && g_strv_contains (named_by_game, saga->id) &&
      !g_str_has_prefix (saga->name, "dmz.saga."))
    sw_report_add (&self->report, SW_CODE_NO_EFFECT, sw_check_get_root_place (self, "name"),
                   _ ("The menu shows its own name for a saga with the id “%s”, not this one."),
                   saga->id)
        ->severity = SW_SEVERITY_NOTE;
}

static void
check_id (const SwCheck *self, const char *id)
{
  if (!sw_id_suits_commands (id))
    sw_report_add (&self->report, SW_CODE_ID_BREAKS_COMMANDS, sw_check_get_root_place (self, "id"),
                   strchr (id, '.') != NULL
                       ? _ ("/dmzquest reads a dot as a colon, so no command can help a player "
                            "with “%s”. Rename it.")
                       : _ ("/dmzquest takes “%s” for every quest, so a command meant for this one "
                            "changes a player’s whole story. Rename it."),
                   id);
}

static void
check_file (const SwCheck *self)
{
  const SwStoryFile *file = self->file;

  sw_check_references (self);
  check_default (self);

  if (file->role == SW_ROLE_MANIFEST && file->saga != NULL)
    {
      check_saga_name (self);
      check_id (self, file->saga->id);
    }
  if (file->master != NULL)
    {
      sw_check_master (self);
      sw_check_dialogue_rewards (self);
      sw_check_dialogue_commands (self, sw_json_get_root (file->document->json));
    }
  if (self->quest == NULL)
    return;

  if (self->quest->saga == NULL)
    check_id (self, self->quest->key);
  sw_check_quest (self);
  sw_check_conditions (self);
  sw_check_entries (self);
  sw_check_npcs (self);
}

static void
report_switch (const SwStory *story, const char *key, const char *message, GPtrArray *problems)
{
  const SwStorySources *sources = sw_story_get_sources (story);
  const SwDocument *config = sw_snapshot_lookup_kind (sources->snapshot, SW_KIND (GENERAL), NULL);
  const SwReport report = { problems, config->path, config->json };

  sw_report_add (&report, SW_CODE_STORY_SWITCHED_OFF,
                 sw_json_node_get_member (sources->settings->gameplay.node, key), "%s", message);
}

static void
check_if_loaded (const SwStory *story,
                 const SwStoryFile *file,
                 GHashTable *guesses,
                 GPtrArray *problems)
{
  const SwStorySources *sources = sw_story_get_sources (story);
  const SwGameplay *gameplay = &sources->settings->gameplay;
  const SwDocument *document = file->document;
  const SwCheck check = {
    story,
    sources->rules,
    sources->catalog,
    sources->settings,
    guesses,
    file,
    file->quest,
    { problems, document->path, document->json, file->subject },
  };

  if (file->role != SW_ROLE_STRAY && document->json != NULL &&
      (file->role != SW_ROLE_SAGA_QUEST || gameplay->story_mode_enabled) &&
      (file->role != SW_ROLE_SIDE_QUEST || gameplay->side_quests_enabled))
    check_file (&check);
}

void
sw_check_one_file (const SwStory *story, const SwStoryFile *file, GPtrArray *problems)
{
  g_autoptr (GHashTable) guesses = g_hash_table_new (g_str_hash, g_str_equal);

  check_if_loaded (story, file, guesses, problems);
}

void
sw_story_check (const SwStory *story, GPtrArray *problems)
{
  const SwStorySources *sources = sw_story_get_sources (story);
  const GPtrArray *files = sw_story_get_files (story);
  g_autoptr (GHashTable) guesses = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_unjudged = 0;
  guint roles = 0;

  for (guint i = 0; i < files->len; i++)
    {
      const SwStoryFile *file = g_ptr_array_index (files, i);

      sw_document_prefetch (file->document);
      roles |= 1 << file->role;
      check_if_loaded (story, file, guesses, problems);
      n_unjudged += sw_check_file_translations (story, file, problems);
    }

  if (!sources->settings->gameplay.story_mode_enabled && (roles & 1 << SW_ROLE_MANIFEST))
    report_switch (story, "storyModeEnabled", _ ("Story mode is off, so the game loads no saga."),
                   problems);
  if (!sources->settings->gameplay.side_quests_enabled && (roles & 1 << SW_ROLE_SIDE_QUEST))
    report_switch (story, "sideQuestsEnabled",
                   _ ("Side quests are off, so the game loads none of them."), problems);

  sw_check_config_references (story, problems);
  sw_check_world (story, problems);
  sw_check_cycles (story, problems);
  sw_check_report_unjudged (n_unjudged, problems);
}
