#pragma once

#include "story/sw-story.h"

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
  const char *master; /* of a dialogue */
  gboolean opens_quests;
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
  GPtrArray *readings;
  GHashTable *readings_by_document;

  GPtrArray *sagas;
  GPtrArray *quests;
  GPtrArray *files;
  GHashTable *sagas_by_id;
  GHashTable *quests_by_key;
  GHashTable *files_by_path;
  GHashTable *refused_keys;    /* of the quest files that the game drops */
  GHashTable *dialogue_offers; /* quest keys */
  gboolean *in_menu;           /* by quest index */
};

/* Fills an empty story from its sources. */
void sw_story_assemble (SwStory *self, const SwStory *previous, GPtrArray *problems);

/* Reports why the game never reads @document, a file among the story's that nothing has claimed.
 * @explained: the folders that have their problem already */
void sw_story_report_stray (const SwStory *self,
                            const SwDocument *document,
                            GHashTable *explained,
                            GPtrArray *problems);

G_END_DECLS
