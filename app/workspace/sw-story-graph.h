/* The story as a graph: a frame for each saga, and an arrow from each quest to those it unlocks. */

#pragma once

#include "analysis/prover/sw-proof.h"
#include "core/sw-graph.h"
#include "workspace/sw-content.h"

G_BEGIN_DECLS

/* @proof: (nullable): colours the quests by their verdicts; it may be older than @content
 * Returns: (transfer full): a graph that is laid out, whose nodes' ids are document paths. */
SwGraph *sw_story_graph_new (const SwContent *content, const SwProof *proof);

G_END_DECLS
