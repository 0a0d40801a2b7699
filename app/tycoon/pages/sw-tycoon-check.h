/* What Typewriter loads without complaint, yet leaves a zoo unplayable or loses its data. */

#pragma once

#include "tycoon/pages/sw-tycoon.h"

G_BEGIN_DECLS

void sw_tycoon_check (const SwTycoon *zoo, GPtrArray *problems);

/* Reports at @entry's field @name, or at the entry if it has none or @name is NULL. */
SwProblem *sw_tycoon_report (GPtrArray *problems,
                             const SwTycoonEntry *entry,
                             const char *name,
                             SwCode code,
                             const char *format,
                             ...) G_GNUC_PRINTF (5, 6);

SwReport sw_tycoon_get_report (GPtrArray *problems, const SwTycoonEntry *entry);

/* The parts of sw_tycoon_check() */
void sw_tycoon_check_animals (const SwTycoon *zoo, GPtrArray *problems);
void sw_tycoon_check_setup (const SwTycoon *zoo, GPtrArray *problems);
void
sw_tycoon_check_placeholders (const SwTycoon *zoo, const SwTycoonEntry *entry, GPtrArray *problems);

G_END_DECLS
