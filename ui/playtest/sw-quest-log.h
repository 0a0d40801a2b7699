/* The quests by how they stand with the player, or as one NPC lists them. */

#pragma once

#include "playtest/sw-playtest-parts.h"

G_BEGIN_DECLS

#define SW_TYPE_QUEST_LOG (sw_quest_log_get_type ())
G_DECLARE_FINAL_TYPE (SwQuestLog, sw_quest_log, SW, QUEST_LOG, GtkBox)

void sw_quest_log_show (SwQuestLog *self, const SwPlaytestState *state);
void sw_quest_log_find (SwQuestLog *self);

G_END_DECLS
