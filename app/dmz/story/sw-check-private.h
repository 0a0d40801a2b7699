#pragma once

#include "dmz/story/sw-story.h"

G_BEGIN_DECLS

/* The checks of one file. */
typedef struct
{
  const SwStory *story;
  const SwRules *rules;
  const SwCatalog *catalog;
  const SwSettings *settings;
  GHashTable *guesses; /* what each unknown key was taken for, across all files */

  const SwStoryFile *file;
  const SwQuest *quest; /* may be NULL */
  SwReport report;
} SwCheck;

/* Returns: the member @key of @object, or @object itself if it has none. */
const SwJsonNode *sw_check_get_place (const SwJsonNode *object, const char *key);

/* The same in the file's root. */
const SwJsonNode *sw_check_get_root_place (const SwCheck *self, const char *key);

/* Returns: the top level of @skill for the race that gets furthest; -1 when nothing lists it. */
int sw_check_get_skill_cap (const SwCheck *self, const char *skill);

/* Any file */
void sw_check_references (const SwCheck *self);

/* A quest that the game keeps */
void sw_check_conditions (const SwCheck *self);
void sw_check_entries (const SwCheck *self);
void sw_check_npcs (const SwCheck *self);
void sw_check_quest (const SwCheck *self);

/* A dialogue that the game keeps */
void sw_check_master (const SwCheck *self);
void sw_check_dialogue_rewards (const SwCheck *self);
void sw_check_dialogue_commands (const SwCheck *self, const SwJsonNode *node);

/* All of the above for one file. */
void sw_check_one_file (const SwStory *story, const SwStoryFile *file, GPtrArray *problems);

/* Returns: how many of its texts are keys that no language file at hand could explain. */
guint
sw_check_file_translations (const SwStory *story, const SwStoryFile *file, GPtrArray *problems);

/* @node: (nullable): a command that the server will run for a player */
void sw_check_game_command (const SwStory *story, const SwReport *report, const SwJsonNode *node);

/* An id that the game does not look up on loading. */
void sw_check_loose_reference (const SwStory *story, SwReader *reader, const SwReference *use);

/* Returns: whether @use is the mistake in the game's own wishes, which gets only a note. */
gboolean sw_check_shipped_slip (const SwReport *report, const SwReference *use);

/* The story as a whole */
void sw_check_world (const SwStory *story, GPtrArray *problems);
void sw_check_config_references (const SwStory *story, GPtrArray *problems);
void sw_check_cycles (const SwStory *story, GPtrArray *problems);
void sw_check_report_unjudged (guint n_texts, GPtrArray *problems);

G_END_DECLS
