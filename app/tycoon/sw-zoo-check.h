/* What Typewriter loads without complaint, yet leaves a zoo unplayable or loses its data. */

#pragma once

#include "tycoon/sw-zoo.h"

G_BEGIN_DECLS

void sw_zoo_check (const SwZoo *zoo, GPtrArray *problems);

/* Reports at @entry's field @name, or at the entry if it has none or @name is NULL. */
SwProblem *sw_zoo_report (GPtrArray *problems,
                          const SwZooEntry *entry,
                          const char *name,
                          SwCode code,
                          const char *format,
                          ...) G_GNUC_PRINTF (5, 6);

SwReport sw_zoo_get_report (GPtrArray *problems, const SwZooEntry *entry);

/* The parts of sw_zoo_check() */
void sw_zoo_check_animals (const SwZoo *zoo, GPtrArray *problems);
void sw_zoo_check_setup (const SwZoo *zoo, GPtrArray *problems);
void sw_zoo_check_placeholders (const SwZoo *zoo, const SwZooEntry *entry, GPtrArray *problems);

G_END_DECLS
