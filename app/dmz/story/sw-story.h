/* Sagas and quests as the game would load them from one snapshot. It never changes, so threads
 * may share it. */

#pragma once

#include "core/sw-language.h"
#include "dmz/config/sw-settings.h"
#include "dmz/story/sw-dialogue.h"
#include "files/sw-snapshot.h"
#include "schema/sw-reader.h"

G_BEGIN_DECLS

typedef struct _SwStory SwStory;

typedef enum
{
  SW_ROLE_MANIFEST,
  SW_ROLE_SAGA_QUEST,
  SW_ROLE_SIDE_QUEST,
  SW_ROLE_DIALOGUE,
  SW_ROLE_STRAY, /* among the quests, but the game never reads it */
} SwStoryRole;

/* A story file, whether or not the game gets anything out of it. */
typedef struct
{
  const SwDocument *document;
  SwStoryRole role;
  const SwSchema *schema;     /* of its root object */
  const SwSaga *saga;         /* what a manifest declares, or where a quest lies; may be NULL */
  const SwQuest *quest;       /* NULL when it is no quest, or the game drops it */
  const char *subject;        /* its quest key or saga id as far as that can be told; may be NULL */
  const char *master;         /* whom the game gives a dialogue to; else NULL */
  const SwDialogue *dialogue; /* as far as it can be read; NULL for other files */

  /* The ids it uses. A SAGA_QUEST condition refers to its quest key, from its questId. */
  const SwReference *references;
  guint n_references;
} SwStoryFile;

/* What a story is loaded from. It keeps a reference to each. */
typedef struct
{
  const SwRules *rules;
  SwSnapshot *snapshot;
  SwCatalog *catalog;
  SwSettings *settings;
  SwLanguage *language;
} SwStorySources;

/* @previous: (nullable): an earlier story, whose work on unchanged files is reused
 * @problems: receives what goes wrong in loading
 * Returns: (transfer full) */
SwStory *
sw_story_load (const SwStorySources *sources, const SwStory *previous, GPtrArray *problems);
SwStory *sw_story_ref (const SwStory *self);
void sw_story_unref (SwStory *self);

const SwStorySources *sw_story_get_sources (const SwStory *self);

/* Returns: (transfer none) (element-type SwSaga): each after its previous saga. */
const GPtrArray *sw_story_get_sagas (const SwStory *self);

/* Returns: (transfer none) (element-type SwQuest): saga by saga in play order, then side quests.
 *   Under 2.1 two may share a key; sw_story_find_quest() gives the one that the key means. */
const GPtrArray *sw_story_get_quests (const SwStory *self);

/* Returns: (transfer none) (element-type SwStoryFile): each manifest followed by its quests in
 *   play order, then side quests, dialogues and strays. */
const GPtrArray *sw_story_get_files (const SwStory *self);

typedef struct
{
  guint sagas;
  guint saga_quests;
  guint side_quests;
} SwStoryCounts;

SwStoryCounts sw_story_count (const SwStory *self);

/* Returns: (nullable) */
const SwSaga *sw_story_find_saga (const SwStory *self, const char *id);
const SwQuest *sw_story_find_quest (const SwStory *self, const char *key);
const SwStoryFile *sw_story_find_file (const SwStory *self, const char *path);

/* Whether @key is a default quest that is absent here, and that the game will write again. */
gboolean sw_story_will_restore_quest (const SwStory *self, const char *key);
gboolean sw_story_will_restore_saga (const SwStory *self, const char *id);

/* Returns: (nullable): a file that would be the quest @key, if the game did not drop it. */
const SwStoryFile *sw_story_find_refused (const SwStory *self, const char *key);

/* Whether the quest menu draws @quest; if not, only its giver or a dialogue can offer it. */
gboolean sw_story_is_in_menu (const SwStory *self, const SwQuest *quest);

/* Returns: (transfer none) (element-type SwDialogue): those that the game uses. */
const GPtrArray *sw_story_get_dialogues (const SwStory *self);

/* @master: (nullable): in any case
 * Returns: (nullable) */
const SwDialogue *sw_story_find_dialogue (const SwStory *self, const char *master);

/* Whether an answer on a line within reach starts the quest @key, whatever its conditions. */
gboolean sw_story_is_offered_in_dialogue (const SwStory *self, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwStory, sw_story_unref)

G_END_DECLS
