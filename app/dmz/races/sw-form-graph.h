/* The groups of a race as ladders, with an arrow from each form to those that need it. */

#pragma once

#include "core/sw-graph.h"
#include "dmz/config/sw-race-part.h"
#include "dmz/story/sw-story.h"

G_BEGIN_DECLS

/* A node's id is the index of its form in @parts, as text.
 * @parts: (element-type SwRacePart): those of one race, or the stack forms
 * Returns: (transfer full): it is laid out. */
SwGraph *sw_form_graph_new (const SwStory *story, const GArray *parts);

/* Returns: (transfer full): what unlocks @form, in a sentence for each gate. */
char *sw_form_describe_gates (const SwStory *story, const SwRacePart *form, gboolean with_mastery);

G_END_DECLS
