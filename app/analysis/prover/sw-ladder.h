/* How a player of one race reaches each level of one skill: by buying it where that works, else as
 * a gift or a reward. */

#pragma once

#include "analysis/prover/sw-plan.h"
#include "dmz/config/sw-skill.h"

G_BEGIN_DECLS

typedef enum
{
  SW_BAR_NONE,
  SW_BAR_PAST_TOP,
  SW_BAR_UNKNOWN_PRICES,
  SW_BAR_NOT_ALLOWED,
  SW_BAR_NOT_SOLD,
  SW_BAR_NOT_TAUGHT,
  SW_BAR_PLAYER_LEVEL, /* gate */
  SW_BAR_QUEST, /* quest; with a gate it has to be finished first, else it grants the level */
} SwBar;

typedef struct
{
  SwVerdict verdict;
  double tp;           /* for this level and those below */
  SwGrant grant;       /* the last on the way; all NULL if every level is bought */
  const char *teacher; /* who sells the first level; may be NULL */

  /* What keeps the verdict down */
  SwBar bar;
  int barred_level;
  const SwForm *gate;
  const SwQuest *quest;
} SwRung;

typedef struct
{
  const SwStory *story;
  const SwGrants *grants;
  const SwRace *race;
  SwVerdictFunc judge;
  gpointer judge_data;
} SwClimber;

typedef struct
{
  const SwStory *story;
  char *skill; /* in lower case */
  SwSkillTerms terms;
  GArray *rungs; /* of SwRung, from level 0 */
} SwLadder;

SwLadder *sw_ladder_new (const SwClimber *climber, const char *skill);
void sw_ladder_free (SwLadder *self);

SwRung sw_ladder_get_rung (const SwLadder *self, int level);

/* Returns: (transfer full): a translated sentence on the bar of @rung, which has one. */
char *sw_ladder_describe_bar (const SwLadder *self, const SwRung *rung);

SwVerdict sw_climber_judge_grant (const SwClimber *self, const SwGrant *grant);

/* Returns: (nullable): the quest that the game has players finish before the level of @gate. */
const SwQuest *sw_story_find_gate_quest (const SwStory *story, const SwForm *gate);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwLadder, sw_ladder_free)

G_END_DECLS
