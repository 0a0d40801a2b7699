/* Designs of the workbench, put to use in a zoo. */

#pragma once

#include "files/sw-change.h"
#include "items/sw-item-design.h"
#include "tycoon/pages/sw-tycoon.h"

G_BEGIN_DECLS

/* Adds its commands to those that the challenge or contract @entry rewards. */
gboolean sw_tycoon_add_design_reward (SwChange *change,
                                      const SwTycoon *zoo,
                                      const SwTycoonEntry *entry,
                                      const SwItemDesign *design,
                                      GError **error);

/* Adds a challenge that rewards its commands.
 * Returns: (transfer full) (nullable): the id of the challenge */
char *sw_tycoon_add_design_challenge (SwChange *change,
                                      const SwTycoon *zoo,
                                      const SwItemDesign *design,
                                      GError **error);

/* Shows the item, with its name, lore and count, in a free slot of the view that @menu opens on. */
gboolean sw_tycoon_add_design_to_menu (SwChange *change,
                                       const SwTycoon *zoo,
                                       const SwTycoonEntry *menu,
                                       const SwItemDesign *design,
                                       GError **error);

G_END_DECLS
