/* The Story page: the tree of sagas and quests, the file being edited, and its problems. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_STORY_PAGE (sw_story_page_get_type ())
G_DECLARE_FINAL_TYPE (SwStoryPage, sw_story_page, SW, STORY_PAGE, SwPage)

/* Says what importing the saga pack @filename would do, and asks whether to. */
void sw_story_page_offer_pack (SwStoryPage *self, const char *filename);

G_END_DECLS
