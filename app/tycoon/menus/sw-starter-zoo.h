/* A small zoo that works: three animals with models, a category, an enclosure, saved data, a
 * control panel and a /zoo command. */

#pragma once

#include "tycoon/pages/sw-tycoon-author.h"

G_BEGIN_DECLS

/* Returns: the control panel's id. */
char *sw_tycoon_add_starter (SwChange *change, const SwTycoon *zoo, GError **error);

G_END_DECLS
