/* The values of an upgrade in an owner's words. Both functions return new plain text. */

#pragma once

#include "dmz/story/sw-story.h"
#include "dmz/story/sw-upgrade.h"

G_BEGIN_DECLS

/* "Objectives › 1 › Health" */
char *sw_upgrade_describe_place (const SwStory *story,
                                 const SwUpgradeFile *file,
                                 const SwMergeValue *value);

/* @node: (nullable): one of @value's three. A list becomes a sentence for each entry, followed by
 *   the fields in which that entry differs from the other two lists'. */
char *sw_upgrade_describe_value (const SwStory *story,
                                 const SwUpgradeFile *file,
                                 const SwMergeValue *value,
                                 const SwJsonNode *node);

G_END_DECLS
