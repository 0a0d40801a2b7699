/* A fight in an owner's words. All of it is translated plain text. */

#pragma once

#include "play/sw-encounter.h"

G_BEGIN_DECLS

/* Returns: (transfer full): "A level 100 Warrior needs 45 hits and falls after 3." */
char *sw_fight_describe (const SwFight *self, const SwFighter *fighter, const SwStory *story);

/* @level: from sw_combat_find_even_level()
 * Returns: (transfer full): "An even fight at level 240." */
char *sw_fight_describe_even_level (int level);

/* Returns: (transfer full): the level at which @foe would be a usual fight, or that there is none.
 */
char *sw_fight_describe_outlook (const SwFighter *fighter, const SwFoe *foe);

/* Returns: (transfer full): a sentence on how it compares with the mod's own story. */
char *sw_fight_describe_toughness (double toughness);

/* Returns: a word or two, such as "Usual". */
const char *sw_fight_rating_get_label (SwFightRating rating);

/* Returns: (transfer full): a sentence or two on what the estimate leaves out. */
char *sw_fight_describe_limits (const SwSettings *settings);

/* Returns: (transfer full): "450 HP · melee 22 · ki 39". */
char *sw_foe_form_describe (const SwFoeForm *self);

G_END_DECLS
