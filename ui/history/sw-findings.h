/* The rows in which a review tells what it has found. */

#pragma once

#include "workspace/sw-review.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  SW_ACT_SAVE,
  SW_ACT_DEPLOY,
} SwReviewedAct;

/* @source: (nullable): what it is about
 * Returns: (transfer floating): a row, with room for a button at its end. */
GtkBox *sw_finding_new (SwSeverity severity, const char *source, const char *text);

/* These are sw_list_put() for @box. A safe form gets a button for the action review.make-safe. */
void sw_findings_put (GtkBox *box, SwSeverity severity, const char *source, const char *text);
void sw_findings_put_review (GtkBox *box,
                             const SwReview *review,
                             const SwContent *content,
                             SwReviewedAct act);

gboolean sw_findings_are_harmless (const SwReview *review);

/* Returns: (transfer full): a sentence for a review that is harmless. */
char *sw_findings_dup_verdict (const SwReview *review);

G_END_DECLS
