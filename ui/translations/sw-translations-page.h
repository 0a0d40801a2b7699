/* The Translations page: the story's texts in each language, side by side. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_TRANSLATIONS_PAGE (sw_translations_page_get_type ())
G_DECLARE_FINAL_TYPE (SwTranslationsPage, sw_translations_page, SW, TRANSLATIONS_PAGE, SwPage)

G_END_DECLS
