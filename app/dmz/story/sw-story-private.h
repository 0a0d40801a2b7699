#pragma once

#include "dmz/story/sw-story.h"

G_BEGIN_DECLS

/* What one document yields on its own. Stories share it while the document stays the same. */
typedef struct
{
  SwDocument *document;
  const SwSchema *schema;
  char *saga_id;

  SwArena *arena;
  GPtrArray *problems;
  GArray *references;
  const char *subject;
  gboolean kept;

  SwQuest quest;
  SwSaga saga;
  SwDialogue dialogue;
} SwReading;

/* @saga_id: (nullable): of the saga whose folder holds it */
SwReading *sw_reading_new (const SwStorySources *sources,
                           const SwDocument *document,
                           const SwSchema *schema,
                           const char *saga_id);
SwReading *sw_reading_ref (SwReading *self);
void sw_reading_unref (SwReading *self);

struct _SwStory
{
  SwStorySources sources;
  SwArena *arena;
  SwStory *original;   /* of a revision: the story that was loaded in full; else NULL */
  GPtrArray *readings; /* of a revision: only those that differ from the original's */

  GPtrArray *sagas;
  GPtrArray *quests;
  GPtrArray *files;
  gboolean *in_menu; /* by quest index */

  /* A revision shares the rest with its original. So the first four hold indexes, not pointers. */
  GHashTable *sagas_by_id;
  GHashTable *quests_by_key;
  GHashTable *files_by_path;
  GHashTable *refused_keys;    /* of the quest files that the game drops */
  GHashTable *dialogue_offers; /* quest keys */
  GHashTable *readings_by_document;
  GPtrArray *dialogues;
};

/* Makes @key lead to the last element of @array. */
static inline void
sw_index_add_last (GHashTable *index, const char *key, const GPtrArray *array)
{
  g_hash_table_insert (index, (gpointer) key, GUINT_TO_POINTER (array->len));
}

/* Returns: the position of @key, or -1. */
static inline int
sw_index_lookup (GHashTable *index, const char *key)
{
  return key != NULL ? GPOINTER_TO_INT (g_hash_table_lookup (index, key)) - 1 : -1;
}

/* Returns: (transfer full): a story with @previous's indexes, and no sagas, quests or files yet. */
SwStory *sw_story_new_revision (const SwStory *previous, SwSnapshot *snapshot);

/* Works out @in_menu from the quests' links. */
void sw_story_find_menu_quests (SwStory *self);

/* Fills an empty story from its sources. */
void sw_story_assemble (SwStory *self, const SwStory *previous, GPtrArray *problems);

/* Reports why the game never reads @document, a file among the story's that nothing has claimed.
 * @explained: the folders that have their problem already */
void sw_story_report_stray (const SwStory *self,
                            const SwDocument *document,
                            GHashTable *explained,
                            GPtrArray *problems);

G_END_DECLS
