/* Wishes and NPCs in an owner's words. */

#pragma once

#include "dmz/config/sw-wish.h"
#include "dmz/story/sw-story.h"

G_BEGIN_DECLS

/* Returns: (transfer full): "Senzu Beans: 16 × Senzu Bean" */
char *sw_describe_wish (const SwStory *story, const SwWish *wish);

/* Returns: (transfer full) (nullable): the sentence for a wish, a placement or an alignment rule;
 *   NULL for anything else. */
char *sw_describe_world_entry (const SwStory *story,
                               const SwSchema *schema,
                               const SwJsonNode *node,
                               SwReader *reader);

G_END_DECLS
