/* What stands above an entry's form: what it is for, and what follows from its fields. */

#pragma once

#include "zoo/sw-zoo-rules.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Replaces the children of @box. */
void sw_entry_summary_fill (GtkBox *box, const SwZooRules *rules, const SwZooEntry *entry);

G_END_DECLS
