/* The fights of a quest, for one player. */

#pragma once

#include "dmz/character/sw-combat.h"
#include "play/sw-play.h"

G_BEGIN_DECLS

/* An objective's enemies, and how the fight against them goes. */
typedef struct
{
  guint objective;
  SwFoe foe;
  SwFight fight;
} SwEncounter;

/* A saiyan warrior as `set level` makes one. */
SwFighter sw_fighter_make_usual (const SwSettings *settings, int level);

/* The player as they stand, in the forms that they are in, at their highest release. */
SwFighter sw_play_get_fighter (const SwPlay *self);

/* What is left of one @enemy, form by form. */
SwFoe sw_enemy_get_foe (const SwEnemy *enemy, const SwStory *story);

/* On the difficulty of @fighter's character, and for their party.
 * Returns: FALSE if the objective spawns no enemies. Wild mobs have numbers of their own. */
gboolean sw_encounter_init (SwEncounter *self,
                            const SwStory *story,
                            const SwQuest *quest,
                            guint objective,
                            const SwFighter *fighter);

/* Judge the result with sw_fight_is_fair() or sw_fight_rate().
 * @toughest: (out) (optional): set unless the quest has no fight
 * @seconds: (out) (optional): how long it takes to win them all
 * Returns: the toughness of @quest's toughest fight; 0 without one. */
double sw_quest_measure_fights (const SwQuest *quest,
                                const SwStory *story,
                                const SwFighter *fighter,
                                SwEncounter *toughest,
                                double *seconds);

/* The same player in the form, of those that they can enter, that makes @quest easiest. */
SwFighter sw_play_get_best_fighter (const SwPlay *self, const SwQuest *quest);

/* @encounter: (out): the whole of that objective's fight, for the player as they stand
 * Returns: (nullable): the first living enemy of an open objective of @quest. */
const SwEnemy *
sw_play_find_opponent (const SwPlay *self, const SwQuest *quest, SwEncounter *encounter);

G_END_DECLS
