/* The files that an upgrade changes, conflicts first, and the values of the chosen one. */

#pragma once

#include "dmz/story/sw-upgrade-describe.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_UPGRADE_PREVIEW (sw_upgrade_preview_get_type ())
G_DECLARE_FINAL_TYPE (SwUpgradePreview, sw_upgrade_preview, SW, UPGRADE_PREVIEW, GtkBox)

/* @story and @upgrade must outlive it. */
GtkWidget *sw_upgrade_preview_new (const SwStory *story, const SwUpgrade *upgrade);

G_END_DECLS
