/* Whether the player may buy a skill level or enter a form, and what their forms give them. */

#pragma once

#include "dmz/character/sw-power.h"
#include "play/sw-play.h"

G_BEGIN_DECLS

/* @price: (out): of the next level, also where the player cannot pay it; else SW_NOT_FOR_SALE
 * @why: (out): set when the answer is no, here and below */
gboolean sw_play_can_learn (const SwPlay *self, const char *skill, int *price, SwRefusal *why);

/* @form: of the player's race, or a stack form */
gboolean sw_play_can_enter (const SwPlay *self, const SwForm *form, SwRefusal *why);

/* Whether the player has unlocked this form of their race, wherever it is entered from. */
gboolean sw_play_has_form (const SwPlay *self, const SwForm *form);

gboolean sw_play_is_stack_form (const SwPlay *self, const SwForm *form);

/* Returns: (nullable): the form of the player's race, or else the stack form. */
const SwForm *sw_play_find_form (const SwPlay *self, const char *group_dot_form);

/* Returns: (nullable): the first of @form's trigger items that the player can pay. One that is
 *   given by a tag counts as such. */
const SwJsonNode *sw_play_find_trigger (const SwPlay *self, const SwForm *form);

/* Adds the forms that the player is in. */
void sw_play_add_forms (const SwPlay *self, SwStance *stance);

G_END_DECLS
