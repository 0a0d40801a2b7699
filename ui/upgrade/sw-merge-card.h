/* One value of an upgrade: the owner's, the old default and the new one, side by side. For a
 * conflict it asks which to keep, and writes the answer into the value. */

#pragma once

#include "dmz/story/sw-upgrade-describe.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_MERGE_CARD (sw_merge_card_get_type ())
G_DECLARE_FINAL_TYPE (SwMergeCard, sw_merge_card, SW, MERGE_CARD, GtkBox)

/* @value must outlive the card. */
GtkWidget *sw_merge_card_new (const SwStory *story, const SwUpgradeFile *file, SwMergeValue *value);

G_END_DECLS
