/* What an owner should know before saving: new problems, broken scenarios, players who would be
 * hurt, and warnings. None of it keeps them from saving. */

#pragma once

#include "analysis/players/sw-impact.h"
#include "play/sw-scenario.h"
#include "workspace/sw-guard.h"

G_BEGIN_DECLS

typedef struct
{
  GPtrArray *new_problems; /* of SwProblem: errors first, then warnings */
  guint n_mended;          /* the errors and warnings that the save ends */
  GPtrArray *broken;       /* of SwScenarioResult: those that fail now, and did not */
  SwImpact *impact;        /* the guard's answer */
  SwChange *safe_form;     /* would spare some or all of those players; may be NULL */
  gboolean sets_back;      /* a player's file, to an older version; one of the warnings says so */
  GPtrArray *warnings;     /* of sentences */
} SwReview;

/* Reviews any two contents, on any thread. It has no safe form and no warnings. */
SwReview *sw_review_new (const SwGuard *guard,
                         const SwContent *before,
                         const SwContent *after,
                         GCancellable *cancellable);

/* Reviews the edits as they are at the call. The result of the job is an SwReview. */
void sw_review_start (SwJob **slot, SwWorkspace *workspace, SwJobDone done, gpointer owner);
void sw_review_free (SwReview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwReview, sw_review_free)

G_END_DECLS
