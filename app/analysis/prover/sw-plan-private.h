/* What the parts of the planner share. */

#pragma once

#include "analysis/prover/sw-plan.h"
#include "play/sw-conditions.h"

G_BEGIN_DECLS

/* Each keeps the first sentence that it is given. The first returns FALSE. */
gboolean sw_plan_block (SwPlan *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void sw_plan_doubt (SwPlan *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Makes the member @key of @quest the place of what follows. */
void sw_plan_look_at (SwPlan *self, const SwQuest *quest, const char *key);

/* Blocks on a refusal that no other plan would avoid, and doubts on any other. */
gboolean sw_plan_refuse (SwPlan *self, const SwRefusal *why);

/* Blocks on an id that is missing, and doubts one that is not listed. */
gboolean sw_plan_need_id (SwPlan *self, SwIdKind kind, const char *id);
gboolean sw_plan_need_npc (SwPlan *self, const char *npc);

/* Leaves out what is so already. @wanted has NULL for what does not matter.
 * @position: (nullable) */
gboolean sw_plan_go (SwPlan *self, const SwPlace *wanted, const SwPosition *position);

/* Adds @more to what the player lacks. */
void sw_plan_note_lack (SwPlan *self, const SwLack *more);

/* Does nothing for a player who has that level. */
gboolean sw_plan_raise_skill (SwPlan *self, const char *skill, int level);

gboolean sw_plan_align (SwPlan *self, SwAlignmentRange range);

/* Whether this player can bring @skill to @level. */
SwIdStatus sw_plan_check_skill (const SwPlan *self, const char *skill, int level);

/* Blocks or doubts where it is not the skill's top that keeps this player from @level, but that
 * nobody sells it or that it waits for a quest, perhaps for @quest itself. */
gboolean sw_plan_explain_skill (SwPlan *self, const SwQuest *quest, const char *skill, int level);

SwVerdict sw_plan_judge (const SwPlan *self, const char *key);

/* Plain conditions that can all hold at once, and that together meet a quest's conditions. */
typedef struct
{
  GPtrArray *conditions; /* of SwCondition */
  SwAlignmentRange alignment;
  const char *biome; /* one that suits them all; may be NULL */

  const GArray *passage;  /* of SwCondition: those of a dialogue on the way; may be NULL */
  gboolean passage_sways; /* it moves the alignment, so only playing it tells which will do */
} SwDemands;

/* Picks among the alternatives of @quest's conditions.
 * @quest: (nullable): NULL for the passage alone, here and below
 * @demands: (inout): comes empty, with the alignments that the giver allows */
gboolean sw_plan_solve (SwPlan *self, const SwQuest *quest, SwDemands *demands);
gboolean sw_plan_meet_demands (SwPlan *self, const SwQuest *quest, const SwDemands *demands);

/* Arranges a player who can start @quest through a dialogue, or reach the list of @npc. */
gboolean sw_plan_prepare_talk (SwPlan *self, const SwQuest *quest, SwAlignmentRange alignment);
gboolean sw_plan_reach_list (SwPlan *self, const char *npc);

/* Returns: (transfer container) (element-type SwCondition): those of @quest and of the dialogues on
 *   its way. Some may be NULL. */
GPtrArray *sw_plan_list_conditions (const SwStory *story, const SwQuest *quest);

G_END_DECLS
