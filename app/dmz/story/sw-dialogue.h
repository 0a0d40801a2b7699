/* A master's dialogue as the game holds it once loaded. All of it is read-only and owned by its
 * SwStory. Each part keeps the node that it was read from. */

#pragma once

#include "dmz/story/sw-quest.h"

G_BEGIN_DECLS

typedef struct _SwDialogueLine SwDialogueLine;

typedef enum
{
  SW_ACTION_OPEN_QUESTS,
  SW_ACTION_START_QUEST,
  SW_ACTION_ALIGNMENT,
  SW_ACTION_TPS,
  SW_ACTION_COMMAND,
} SwDialogueActionType;

typedef struct
{
  const SwJsonNode *node;
  SwDialogueActionType type;
  int amount;
  const char *text; /* the quest's key or the command; never NULL */
} SwDialogueAction;

typedef struct
{
  const SwJsonNode *node;
  const char *text;              /* as written: text or a translation key */
  const SwCondition *conditions; /* a group; NULL when it is always shown */
  const SwDialogueAction *actions;
  guint n_actions;
  const SwDialogueLine *next; /* NULL ends the talk */
} SwDialogueAnswer;

struct _SwDialogueLine
{
  const SwJsonNode *node; /* its key is the line's name */
  const char *text;       /* NULL where the game drops the line */
  const SwDialogueAnswer *answers;
  guint n_answers;
  gboolean is_reachable; /* if every answer were shown */
};

typedef struct
{
  const char *master; /* in lower case; NULL where the game drops the file */
  const SwDialogueLine *start;
  const SwDialogueLine *lines;
  guint n_lines;
} SwDialogue;

/* In these three, @key is that of a quest to start, or NULL for the master's quest list. */
gboolean sw_dialogue_answer_opens (const SwDialogueAnswer *self, const char *key);
gboolean sw_dialogue_opens (const SwDialogue *self, const char *key);

/* Adds the ways from the start to an answer that opens @key, the shortest first and no line twice.
 * @routes: (element-type GPtrArray): each lists its SwDialogueAnswer
 * Returns: FALSE if there are too many to list them all. */
gboolean sw_dialogue_list_routes (const SwDialogue *self, const char *key, GPtrArray *routes);

/* Returns: the alignment of a player who picks @self at @alignment. */
int sw_dialogue_answer_align (const SwDialogueAnswer *self, int alignment);
gboolean sw_dialogue_moves_alignment (const SwDialogue *self);

G_END_DECLS
