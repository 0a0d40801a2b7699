/* One changed file: its name, and what happens to it in words or as a diff. */

#pragma once

#include "workspace/sw-summary.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  SW_SIDES_OLD_AND_NEW,
  SW_SIDES_THEIRS_AND_MINE,
} SwSides;

typedef enum
{
  SW_TELL_IN_WORDS, /* where there are words for it */
  SW_TELL_AS_DIFF,
} SwTelling;

/* @header: (out) (transfer none): the box to add the card's buttons to */
GtkWidget *
sw_change_card_new (const SwSummary *account, SwSides sides, SwTelling telling, GtkBox **header);

G_END_DECLS
