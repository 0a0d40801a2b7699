/* What loads without complaint, yet cannot work or is not what the owner meant. */

#pragma once

#include "dmz/story/sw-story.h"

G_BEGIN_DECLS

void sw_story_check (const SwStory *story, GPtrArray *problems);

/* One note for the whole story, if it plays differently on 2.2.1 than the manual of 2.2 says. */
void sw_story_check_release (const SwStory *story, GPtrArray *problems);

G_END_DECLS
