/* Where the web panel's working copy differs from the live pages, and which side to keep. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_STAGING_PAGE (sw_staging_page_get_type ())
G_DECLARE_FINAL_TYPE (SwStagingPage, sw_staging_page, SW, STAGING_PAGE, SwPage)

G_END_DECLS
