/* Whom an edit of the story would hurt. The game stores progress by quest key and by position in
 * the quest's lists, so a harmless-looking edit can move or lose it. */

#pragma once

#include "saves/sw-saves.h"
#include "server/sw-change.h"
#include "story/sw-story.h"

G_BEGIN_DECLS

typedef enum
{
  SW_HARM_PROGRESS_LOST,
  SW_HARM_PROGRESS_MOVED,
  SW_HARM_CLAIM_AGAIN,
  SW_HARM_REWARD_LOST,
  SW_HARM_LOCKED_OUT,
} SwHarmKind;

typedef struct
{
  SwHarmKind kind;
  char *uuid;
  char *name; /* or the UUID again */
  char *key;
  char *title; /* of the quest */
  char *message;
} SwHarm;

/* Reads no save when the stories differ in nothing that players keep.
 * Returns: (transfer full) (element-type SwHarm): quest by quest, then by name. */
GArray *sw_impact_assess (const SwStory *before, const SwStory *after, const SwSaves *saves);

guint sw_impact_count_players (const GArray *harms);

/* Where a harmful edit only inserts or reorders objectives or rewards, puts the old ones back in
 * their positions and the new ones after them. @change has to begin from @after's files.
 * Returns: how many lists it has mended. */
guint sw_impact_make_safe (const GArray *harms,
                           const SwStory *before,
                           const SwStory *after,
                           SwChange *change);

/* Returns: the kebab-case name, as scripts see it. */
const char *sw_harm_kind_get_name (SwHarmKind kind);

G_END_DECLS
