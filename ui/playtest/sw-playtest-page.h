/* Plays the unsaved story, and shows its proof and its pacing. Its parts act through its actions:
 *
 *   playtest.run (s lines)       playtest.adjust (s line)     playtest.recast (s race, s class)
 *   playtest.select (s key)      playtest.seek (u position)   playtest.accept-changes
 *
 * Its subject is a quest's key, which a line break and a script to play may follow. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_PLAYTEST_PAGE (sw_playtest_page_get_type ())
G_DECLARE_FINAL_TYPE (SwPlaytestPage, sw_playtest_page, SW, PLAYTEST_PAGE, SwPage)

G_END_DECLS
