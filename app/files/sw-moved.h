/* The history goes by where files are. A copy has a name that stays through a move, by which its
 * saves, its journal and its drafts follow it. */

#pragma once

#include "files/sw-history.h"

G_BEGIN_DECLS

/* Names the copy, unless it has a name that no other folder has. Its record must be there. */
void sw_moved_name_copy (const SwLayout *layout);

/* Brings the history along if the copy was last seen elsewhere, and is no longer there. */
void sw_moved_follow (const SwLayout *layout, SwHistory *history);

G_END_DECLS
