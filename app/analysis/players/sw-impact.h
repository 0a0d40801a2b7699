/* Whom an edit of the story or the settings would hurt. The game stores progress by quest key and
 * by position in the quest's lists, so a harmless-looking edit can move or lose it. */

#pragma once

#include "dmz/saves/sw-saves.h"
#include "dmz/story/sw-story.h"
#include "files/sw-change.h"

G_BEGIN_DECLS

typedef enum
{
  SW_HARM_PROGRESS_LOST,
  SW_HARM_PROGRESS_MOVED,
  SW_HARM_CLAIM_AGAIN,
  SW_HARM_REWARD_LOST,
  SW_HARM_LOCKED_OUT,
  SW_HARM_KEY_REUSED,
} SwHarmKind;

typedef struct
{
  SwHarmKind kind;
  char *uuid;
  char *name;  /* or the UUID again */
  char *key;   /* NULL if it is about no quest */
  char *title; /* of the quest, or else of what is lost */
  char *message;
} SwHarm;

/* How many saves to read. */
typedef enum
{
  SW_READ_IF_RISKY, /* none, if the edit touches nothing that a save could hold */
  SW_READ_ALL,
} SwImpactScope;

typedef struct
{
  GArray *harms;     /* of SwHarm: quest by quest, then by name */
  gboolean is_risky; /* some save, here or not, could be hurt */
  guint n_saves;     /* that were found, sound or not */

  /* A sentence for each reason why more players may be hurt than @harms names. Only without any
   * does an empty @harms mean that nobody is. */
  GPtrArray *doubts;
} SwImpact;

/* @saves: those of @before
 * Returns: (transfer full) */
SwImpact *sw_impact_new (const SwStory *before,
                         const SwStory *after,
                         const SwSaves *saves,
                         SwImpactScope scope);
void sw_impact_free (SwImpact *self);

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

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwImpact, sw_impact_free)

G_END_DECLS
