/* The player's items or skills, with a number to edit for each. */

#pragma once

#include "playtest/sw-playtest-parts.h"

G_BEGIN_DECLS

#define SW_TYPE_HOLDING_LIST (sw_holding_list_get_type ())
G_DECLARE_FINAL_TYPE (SwHoldingList, sw_holding_list, SW, HOLDING_LIST, GtkBox)

/* @kind: SW_ID_ITEM or SW_ID_SKILL, the same on every call */
void sw_holding_list_show (SwHoldingList *self, const SwPlaytestState *state, SwIdKind kind);

G_END_DECLS
