/* What History calls a save of several steps. */

#pragma once

#include "files/sw-history.h"
#include "workspace/sw-content.h"

G_BEGIN_DECLS

/* @changes: (element-type SwFileChange)
 * Returns: (transfer full): as in "Add the form “Ember” and 3 more · Change “Raditz”". */
char *sw_save_dup_name (const SwContent *content, const GPtrArray *changes);

G_END_DECLS
