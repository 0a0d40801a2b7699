/* The player's practice bars, and the acts that fill them. */

#pragma once

#include "playtest/sw-playtest-parts.h"

G_BEGIN_DECLS

#define SW_TYPE_PRACTICE_PANEL (sw_practice_panel_get_type ())
G_DECLARE_FINAL_TYPE (SwPracticePanel, sw_practice_panel, SW, PRACTICE_PANEL, GtkBox)

void sw_practice_panel_show (SwPracticePanel *self, const SwPlay *play);

G_END_DECLS
