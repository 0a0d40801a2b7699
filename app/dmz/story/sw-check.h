/* What loads without complaint, yet cannot work or is not what the owner meant. */

#pragma once

#include "dmz/story/sw-story.h"

G_BEGIN_DECLS

void sw_story_check (const SwStory *story, GPtrArray *problems);

G_END_DECLS
