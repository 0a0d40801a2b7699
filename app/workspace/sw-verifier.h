/* Proves the story and runs the owner's scenarios in the background, again after every edit.
 * A quest that it finds impossible joins the problems of the workspace's content.
 *
 * Its results lag behind the content, and stay until newer ones come. So look quests up by key:
 * the proof's SwQuest pointers belong to the proof's own story.
 *
 * Signals:
 *   changed (): there are new results, or it has become busy */

#pragma once

#include "analysis/prover/sw-proof.h"
#include "play/sw-scenario.h"
#include "workspace/sw-workspace.h"

G_BEGIN_DECLS

#define SW_TYPE_VERIFIER (sw_verifier_get_type ())
G_DECLARE_FINAL_TYPE (SwVerifier, sw_verifier, SW, VERIFIER, GObject)

/* The first call sets it to work; it needs a main loop.
 * Returns: (transfer none): the one that belongs to @workspace. */
SwVerifier *sw_verifier_get (SwWorkspace *workspace);

gboolean sw_verifier_is_busy (SwVerifier *self);

/* Returns: (transfer none) (nullable): NULL until the first results; valid until the next. */
const SwProof *sw_verifier_get_proof (SwVerifier *self);

/* Returns: (transfer none) (element-type SwScenarioResult): valid until the next results. */
const GPtrArray *sw_verifier_get_scenarios (SwVerifier *self);

/* The same problems without a main loop.
 * Returns: (transfer none): the current content, with them. */
const SwContent *sw_workspace_verify (SwWorkspace *workspace);

/* Proves @content on this thread, under its own rules and the other version's.
 * @previous: (nullable): an earlier result, which saves playing what no edit has reached
 * Returns: (transfer full) (nullable): NULL only when cancelled. */
SwProof *
sw_content_prove (const SwContent *content, const SwProof *previous, GCancellable *cancellable);

G_END_DECLS
