/* The made-up players of a menu's preview, under the owner's assumptions. */

#pragma once

#include "tycoon/game/sw-zoo-rules.h"
#include "tycoon/menus/sw-menu-source.h"

G_BEGIN_DECLS

SwMenuSource *sw_zoo_sample_new (SwZooRules *rules, SwSampleSize size);

G_END_DECLS
