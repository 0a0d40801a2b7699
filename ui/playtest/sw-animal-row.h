/* One animal in Playtest, which opens into its revenue factor by factor. */

#pragma once

#include "playtest/sw-playtest-parts.h"

G_BEGIN_DECLS

/* Returns: (transfer floating): an expander named after the animal's id in scripts. It reads @game
 *   when it is opened, so it must not outlive it. */
GtkWidget *sw_animal_row_new (const SwZooGame *game, const SwAnimal *animal);

G_END_DECLS
