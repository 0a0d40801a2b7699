/* The mod's config files as forms, with a search through their keys. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_SETTINGS_PAGE (sw_settings_page_get_type ())
G_DECLARE_FINAL_TYPE (SwSettingsPage, sw_settings_page, SW, SETTINGS_PAGE, SwPage)

G_END_DECLS
