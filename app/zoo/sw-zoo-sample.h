/* The made-up players of a menu's preview, under the owner's assumptions. */

#pragma once

#include "tycoon/sw-menu-source.h"
#include "zoo/sw-zoo-rules.h"

G_BEGIN_DECLS

SwMenuSource *sw_zoo_sample_new (SwZooRules *rules, SwSampleSize size);

G_END_DECLS
