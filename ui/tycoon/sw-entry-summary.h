/* What stands above an entry's form: what it is for, and what follows from its fields. */

#pragma once

#include "tycoon/game/sw-zoo-rules.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Replaces the children of @box. */
void sw_entry_summary_fill (GtkBox *box, const SwZooRules *rules, const SwTycoonEntry *entry);

G_END_DECLS
