/* The open dialogue: what the master says, and the player's answers. It hides between talks. */

#pragma once

#include "playtest/sw-playtest-parts.h"

G_BEGIN_DECLS

#define SW_TYPE_TALK_PANEL (sw_talk_panel_get_type ())
G_DECLARE_FINAL_TYPE (SwTalkPanel, sw_talk_panel, SW, TALK_PANEL, AdwBin)

void sw_talk_panel_show (SwTalkPanel *self, const SwPlay *play);

/* Fills @menu with a `talk` for each master who has a dialogue. */
void sw_talk_menu_update (GMenu *menu, const SwStory *story);

G_END_DECLS
