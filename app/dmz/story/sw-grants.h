/* All that hands out skills, forms or mastery: rewards, wishes, and the mod's commands in those and
 * in dialogues. It borrows from its story. */

#pragma once

#include "dmz/story/sw-story.h"

G_BEGIN_DECLS

typedef struct _SwGrants SwGrants;

typedef struct
{
  /* One of these gives it. */
  const SwQuest *quest;
  const char *dragon;
  const char *master;

  int level; /* of a skill */

  const char *group; /* of a form */
  const char *form;
  gboolean is_stack;
  gboolean unlocks; /* it raises the form's skill too */
  double mastery;
} SwGrant;

SwGrants *sw_grants_new (const SwStory *story);
void sw_grants_free (SwGrants *self);

/* Each returns: (transfer none) (element-type SwGrant). Ids are in lower case. */
const GPtrArray *sw_grants_get_for_skill (const SwGrants *self, const char *skill);
const GPtrArray *sw_grants_get_for_form (const SwGrants *self, const char *group_dot_form);
const GPtrArray *sw_grants_get_unlocks (const SwGrants *self);

/* Returns: (transfer full): a translated sentence that names the giver. */
char *sw_grant_describe (const SwGrant *self, const SwStory *story);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwGrants, sw_grants_free)

G_END_DECLS
