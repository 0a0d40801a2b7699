#include "dmz/story/sw-story-private.h"

#include <string.h>

/* The menu hangs a side quest on the saga quest that its top-level prerequisites name, or on
 * another side quest that hangs there. */
void
sw_story_find_menu_quests (SwStory *self)
{
  GSList **followers = g_new0 (GSList *, self->quests->len + 1);
  GQueue drawn = G_QUEUE_INIT;

  g_free (self->in_menu);
  self->in_menu = g_new0 (gboolean, self->quests->len + 1);

  for (guint i = 0; i < self->quests->len; i++)
    {
      SwQuest *quest = g_ptr_array_index (self->quests, i);
      const SwCondition *block = quest->prerequisites;

      self->in_menu[i] = quest->saga != NULL;
      if (quest->saga != NULL || quest->type != SW_QUEST_SIDEQUEST || block == NULL)
        continue;

      for (const SwCondition *link = block->children; link < block->children + block->n_children;
           link++)
        {
          const SwQuest *other =
              link->type == SW_CONDITION_QUEST ? sw_story_find_quest (self, link->target) : NULL;

          if (link->type == SW_CONDITION_SAGA_QUEST)
            g_queue_push_tail (&drawn, quest);
          else if (other != NULL)
            followers[other->index] = g_slist_prepend (followers[other->index], quest);
        }
    }

  while (!g_queue_is_empty (&drawn))
    {
      const SwQuest *quest = g_queue_pop_head (&drawn);

      for (GSList *l = followers[quest->index]; l != NULL && !self->in_menu[quest->index];
           l = l->next)
        g_queue_push_tail (&drawn, l->data);
      self->in_menu[quest->index] = TRUE;
    }

  for (guint i = 0; i < self->quests->len; i++)
    g_slist_free (followers[i]);
  g_free (followers);
}

static SwStory *
create (const SwStorySources *sources)
{
  SwStory *self = g_atomic_rc_box_new0 (SwStory);

  self->sources = (SwStorySources){
    .rules = sources->rules,
    .snapshot = sw_snapshot_ref (sources->snapshot),
    .catalog = sw_catalog_ref (sources->catalog),
    .settings = sw_settings_ref (sources->settings),
    .language = sw_language_ref (sources->language),
  };
  self->arena = sw_arena_new ((gsize) 64 * 1024);
  self->readings = g_ptr_array_new_with_free_func ((GDestroyNotify) sw_reading_unref);
  self->sagas = g_ptr_array_new ();
  self->quests = g_ptr_array_new ();
  self->files = g_ptr_array_new ();

  return self;
}

SwStory *
sw_story_new_revision (const SwStory *previous, SwSnapshot *snapshot)
{
  SwStorySources sources = previous->sources;
  SwStory *self;

  sources.snapshot = snapshot;
  self = create (&sources);
  self->original = sw_story_ref (previous->original != NULL ? previous->original : previous);
  self->sagas_by_id = g_hash_table_ref (previous->sagas_by_id);
  self->quests_by_key = g_hash_table_ref (previous->quests_by_key);
  self->files_by_path = g_hash_table_ref (previous->files_by_path);
  self->refused_keys = g_hash_table_ref (previous->refused_keys);
  self->dialogues = g_ptr_array_ref (previous->dialogues);
  self->dialogue_offers = g_hash_table_ref (previous->dialogue_offers);
  self->readings_by_document = g_hash_table_ref (previous->readings_by_document);
  self->in_menu = g_memdup2 (previous->in_menu, previous->quests->len * sizeof (gboolean));

  return self;
}

SwStory *
sw_story_load (const SwStorySources *sources, const SwStory *previous, GPtrArray *problems)
{
  SwStory *self = create (sources);

  self->readings_by_document = g_hash_table_new (NULL, NULL);
  self->sagas_by_id = g_hash_table_new (g_str_hash, g_str_equal);
  self->quests_by_key = g_hash_table_new (g_str_hash, g_str_equal);
  self->files_by_path = g_hash_table_new (g_str_hash, g_str_equal);
  self->refused_keys = g_hash_table_new (g_str_hash, g_str_equal);
  self->dialogues = g_ptr_array_new ();
  self->dialogue_offers = g_hash_table_new (g_str_hash, g_str_equal);

  if (previous != NULL &&
      (previous->sources.rules != sources->rules || previous->sources.catalog != sources->catalog))
    previous = NULL;

  sw_story_assemble (self, previous, problems);
  sw_story_find_menu_quests (self);

  return self;
}

static void
clear_story (gpointer data)
{
  SwStory *self = data;

  g_free (self->in_menu);
  g_ptr_array_unref (self->dialogues);
  g_hash_table_unref (self->dialogue_offers);
  g_hash_table_unref (self->refused_keys);
  g_hash_table_unref (self->files_by_path);
  g_hash_table_unref (self->quests_by_key);
  g_hash_table_unref (self->sagas_by_id);
  g_ptr_array_unref (self->files);
  g_ptr_array_unref (self->quests);
  g_ptr_array_unref (self->sagas);
  g_hash_table_unref (self->readings_by_document);
  g_ptr_array_unref (self->readings);
  sw_arena_free (self->arena);
  g_clear_pointer (&self->original, sw_story_unref);
  sw_language_unref (self->sources.language);
  sw_settings_unref (self->sources.settings);
  sw_catalog_unref (self->sources.catalog);
  sw_snapshot_unref (self->sources.snapshot);
}

SwStory *
sw_story_ref (const SwStory *self)
{
  return g_atomic_rc_box_acquire ((SwStory *) self);
}

void
sw_story_unref (SwStory *self)
{
  g_atomic_rc_box_release_full (self, clear_story);
}

const SwStorySources *
sw_story_get_sources (const SwStory *self)
{
  return &self->sources;
}

const GPtrArray *
sw_story_get_sagas (const SwStory *self)
{
  return self->sagas;
}

const GPtrArray *
sw_story_get_quests (const SwStory *self)
{
  return self->quests;
}

const GPtrArray *
sw_story_get_files (const SwStory *self)
{
  return self->files;
}

SwStoryCounts
sw_story_count (const SwStory *self)
{
  SwStoryCounts counts = { .sagas = self->sagas->len };

  for (guint i = 0; i < self->sagas->len; i++)
    counts.saga_quests += ((const SwSaga *) g_ptr_array_index (self->sagas, i))->n_quests;
  counts.side_quests = self->quests->len - counts.saga_quests;

  return counts;
}

static gpointer
find (const GPtrArray *array, GHashTable *index, const char *key)
{
  int position = sw_index_lookup (index, key);

  return position >= 0 ? array->pdata[position] : NULL;
}

const SwSaga *
sw_story_find_saga (const SwStory *self, const char *id)
{
  return find (self->sagas, self->sagas_by_id, id);
}

const SwQuest *
sw_story_find_quest (const SwStory *self, const char *key)
{
  return find (self->quests, self->quests_by_key, key);
}

const SwStoryFile *
sw_story_find_file (const SwStory *self, const char *path)
{
  return find (self->files, self->files_by_path, path);
}

static gboolean
restores_sagas (const SwStory *self)
{
  const SwGameplay *gameplay = &self->sources.settings->gameplay;

  return gameplay->story_mode_enabled && gameplay->create_default_sagas;
}

gboolean
sw_story_will_restore_saga (const SwStory *self, const char *id)
{
  return restores_sagas (self) && sw_story_find_saga (self, id) == NULL &&
         sw_catalog_lookup (self->sources.catalog, SW_ID_SAGA, id) != NULL;
}

gboolean
sw_story_will_restore_quest (const SwStory *self, const char *key)
{
  const SwGameplay *gameplay = &self->sources.settings->gameplay;

  if (sw_story_find_quest (self, key) != NULL ||
      sw_catalog_lookup (self->sources.catalog, SW_ID_QUEST, key) == NULL ||
      g_hash_table_contains (self->refused_keys, key))
    return FALSE;

  return strchr (key, ':') != NULL
             ? restores_sagas (self)
             : gameplay->side_quests_enabled && gameplay->create_default_side_quests;
}

const SwStoryFile *
sw_story_find_refused (const SwStory *self, const char *key)
{
  return find (self->files, self->refused_keys, key);
}

gboolean
sw_story_is_in_menu (const SwStory *self, const SwQuest *quest)
{
  return self->in_menu[quest->index];
}

const GPtrArray *
sw_story_get_dialogues (const SwStory *self)
{
  return self->dialogues;
}

const SwDialogue *
sw_story_find_dialogue (const SwStory *self, const char *master)
{
  for (guint i = 0; master != NULL && i < self->dialogues->len; i++)
    if (g_ascii_strcasecmp (((const SwDialogue *) self->dialogues->pdata[i])->master, master) == 0)
      return self->dialogues->pdata[i];

  return NULL;
}

gboolean
sw_story_is_offered_in_dialogue (const SwStory *self, const char *key)
{
  return g_hash_table_contains (self->dialogue_offers, key);
}
