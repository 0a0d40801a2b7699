/* A dialogue's lines, and where their answers lead. */

#pragma once

#include "core/sw-graph.h"
#include "dmz/story/sw-story.h"

G_BEGIN_DECLS

/* A node's id is the JSON pointer of its line or action. An answer with conditions is optional.
 * Returns: (transfer full): laid out. */
SwGraph *sw_dialogue_graph_new (const SwStory *story, const SwDialogue *dialogue);

G_END_DECLS
