/* The level at which a player comes to each quest of a story, and how tough its fights are then.
 * It never changes, so threads may share it. */

#pragma once

#include "play/sw-encounter.h"

G_BEGIN_DECLS

typedef struct _SwFightSurvey SwFightSurvey;

/* @previous: (nullable): an earlier survey, whose work on unchanged quests is reused
 * Returns: (transfer full) */
SwFightSurvey *sw_fight_survey_new (const SwStory *story, const SwFightSurvey *previous);
SwFightSurvey *sw_fight_survey_ref (const SwFightSurvey *self);
void sw_fight_survey_unref (SwFightSurvey *self);

/* Returns: (transfer none) (element-type SwProblem): those of sw_fight_check(). */
const GPtrArray *sw_fight_survey_get_problems (const SwFightSurvey *self);

/* The highest level that @quest, its prerequisites and the quests and sagas before it ask for.
 * Where a story asks for no levels, as that of 2.2, it is what their fights take. */
int sw_fight_survey_get_level (const SwFightSurvey *self, const SwQuest *quest);

/* Of @quest's toughest fight, for sw_fighter_make_usual() at that level; 0 without one. */
double sw_fight_survey_get_toughness (const SwFightSurvey *self, const SwQuest *quest);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwFightSurvey, sw_fight_survey_unref)

G_END_DECLS
