/* One animal in Playtest, which opens into its revenue factor by factor. */

#pragma once

#include "playtest/sw-playtest-parts.h"

G_BEGIN_DECLS

/* sw_list_put() for @animal. The row reads @game when it is opened, so it has to be put again
 * whenever that changes. */
void sw_animal_row_put (GtkListBox *list, const SwZooGame *game, const SwAnimal *animal);

G_END_DECLS
