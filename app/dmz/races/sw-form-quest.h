/* A form that a quest unlocks. Skill levels are shared and cumulative, so no gate on one holds a
 * single form. Instead the form needs mastery of itself, which only the quest's reward gives. */

#pragma once

#include "dmz/config/sw-race-part.h"
#include "dmz/story/sw-story.h"
#include "files/sw-change.h"

G_BEGIN_DECLS

gboolean sw_form_needs_own_mastery (const SwForm *form);

/* Returns: (transfer full): what an owner has to know before sw_form_unlock_by_quest(). */
char *sw_form_describe_quest_unlock (const SwStory *story, const SwRacePart *form);

/* Also moves @form behind the later forms that do not need it, which it would bar.
 * @quest_key: (nullable) */
gboolean sw_form_unlock_by_quest (SwChange *change,
                                  const SwStory *story,
                                  const SwRacePart *form,
                                  const char *quest_key,
                                  GError **error);

G_END_DECLS
