/* Shows what a save would change and whom it would hurt. It saves nothing itself.
 *
 * Signals:
 *   answered (SwAnswer answer): as it closes; not when it is cancelled */

#pragma once

#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_REVIEW_DIALOG (sw_review_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SwReviewDialog, sw_review_dialog, SW, REVIEW_DIALOG, AdwWindow)

typedef enum
{
  SW_ANSWER_SAVE = 1 << 0,
  SW_ANSWER_DISCARD = 1 << 1,
  SW_ANSWER_KEEP = 1 << 2,
} SwAnswer;

GtkWindow *sw_review_dialog_new (GtkWindow *parent, SwWorkspace *workspace, SwAnswer offered);

/* Returns: (transfer none) (nullable): the review that is open over @parent. */
SwReviewDialog *sw_review_dialog_find (GtkWindow *parent);

/* Makes the review the confirmation of the last undo step, which Cancel then undoes. */
void sw_review_dialog_confirm_last_step (SwReviewDialog *self);

G_END_DECLS
