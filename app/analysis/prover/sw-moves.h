/* The things that a player could do next about a quest, each as a few lines of script. */

#pragma once

#include "play/sw-play.h"

G_BEGIN_DECLS

typedef enum
{
  SW_MOVE_ONWARD,
  SW_MOVE_MISHAP,
} SwMoveKind;

typedef struct
{
  SwMoveKind kind;
  int objective; /* -1 for the quest as a whole */
  char *label;
  char *script;
  char *obstacle; /* why it cannot be done; else NULL */
} SwMove;

/* Returns: (transfer full) (element-type SwMove): the likeliest first. */
GArray *sw_moves_list (const SwPlay *play, const SwQuest *quest);

/* Returns: (transfer full) (nullable): how far the objective's target is, and which way. */
char *sw_moves_dup_bearing (const SwPlay *play, const SwQuestState *state, guint index);

G_END_DECLS
