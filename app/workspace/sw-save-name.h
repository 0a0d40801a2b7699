/* What History calls a save. */

#pragma once

#include "files/sw-history.h"
#include "workspace/sw-content.h"

G_BEGIN_DECLS

/* @changes: (element-type SwFileChange)
 * @act: (nullable): the label of its only step, which stays, and gets a subject if it lacks one
 * Returns: (transfer full): as in "Add the form “Ember” and 3 more · Change “Raditz”". */
char *sw_save_dup_name (const SwContent *content, const GPtrArray *changes, const char *act);

G_END_DECLS
