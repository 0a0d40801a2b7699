/* What the zoo's rules share. A function that returns FALSE or NULL has refused, and each is about
 * the player who makes the moves. */

#pragma once

#include "tycoon/game/sw-zoo-move.h"
#include "tycoon/game/sw-zoo-revenue.h"

G_BEGIN_DECLS

/* These take the members of an SwZooNote. The second gives FALSE. */
#define sw_zoo_tell(self, ...) sw_zoo_game_add_note ((self), &(const SwZooNote){ __VA_ARGS__ })
#define sw_zoo_refuse(self, ...) sw_zoo_game_set_refusal ((self), &(const SwZooNote){ __VA_ARGS__ })

static inline void
sw_zoo_game_add_note (SwZooGame *self, const SwZooNote *note)
{
  if (self->notes != NULL)
    g_array_append_vals (self->notes, note, 1);
}

static inline gboolean
sw_zoo_game_set_refusal (SwZooGame *self, const SwZooNote *note)
{
  self->refusal = *note;

  return FALSE;
}

typedef gboolean SwMoveFunc (SwZooGame *self, const SwZooMove *move);

/* sw-zoo-game.c */
SwKeeper *sw_zoo_game_add_keeper (SwZooGame *self, const char *name);

/* sw-zoo-animals.c */
SwAnimal sw_zoo_game_bear (SwZooGame *self, const SwSpecies *species);
void sw_zoo_game_adopt (SwZooGame *self, const SwAnimal *animal);
SwAnimal sw_zoo_game_release (SwZooGame *self, SwZooRef ref);
int sw_zoo_game_compare_animals (const SwZooGame *self, const SwAnimal *a, const SwAnimal *b);
void sw_zoo_game_bank_xp (SwZooGame *self, SwAnimal *animal, double more);
void sw_zoo_game_give_xp (SwZooGame *self, SwAnimal *animal, double xp);
void sw_zoo_game_set_level (SwZooGame *self, SwAnimal *animal, int level);
SwMoveFunc sw_zoo_give, sw_zoo_train;
SwMoveFunc sw_zoo_select, sw_zoo_place, sw_zoo_unplace, sw_zoo_treat, sw_zoo_prestige;

/* sw-zoo-clock.c. Call the first after any change to what the zoo earns or pays. */
void sw_zoo_game_reckon (SwZooGame *self);
SwMoveFunc sw_zoo_pass_time, sw_zoo_collect;

/* sw-zoo-research.c */
void sw_zoo_game_open_free_categories (SwZooGame *self);
void sw_zoo_game_unlock (SwZooGame *self, const SwCategory *category);
gboolean sw_zoo_game_try_unlock (SwZooGame *self, const SwCategory *category);
gboolean sw_zoo_game_roll_catalyst (SwZooGame *self, const SwSpecies *species, gboolean with_fuel);
SwMoveFunc sw_zoo_kill, sw_zoo_start_catalyst, sw_zoo_feed, sw_zoo_research;

/* sw-zoo-breeding.c */
gboolean sw_zoo_game_fuse (SwZooGame *self, SwZooRef ref, const SwZooAction *action);
SwMoveFunc sw_zoo_fuse, sw_zoo_breed, sw_zoo_hatch;

/* sw-zoo-outings.c. @action may be NULL. */
gboolean sw_zoo_game_send (SwZooGame *self, SwZooRef ref, const SwZooAction *action);
void sw_zoo_game_dismount (SwZooGame *self, SwZooRef ref);
void sw_zoo_game_leave_map (SwZooGame *self, SwZooNoteKind why);
void sw_zoo_game_check_fatigue (SwZooGame *self);
SwMoveFunc sw_zoo_send, sw_zoo_return, sw_zoo_mount, sw_zoo_travel, sw_zoo_leave;

/* sw-zoo-spending.c */
void sw_zoo_game_book (SwZooGame *self, const SwThing *thing, double income, double spending);
gboolean sw_zoo_game_pay (SwZooGame *self, const SwThing *what, double cost);
void sw_zoo_game_reward (SwZooGame *self, const SwThing *source, double money);
void sw_zoo_game_sum_boosts (SwZooGame *self);
SwMoveFunc sw_zoo_hire, sw_zoo_dismiss, sw_zoo_decorate, sw_zoo_undecorate;

/* sw-zoo-goals.c */
void sw_zoo_game_advance_goal (SwZooGame *self, SwGoal goal, double amount);
SwMoveFunc sw_zoo_claim, sw_zoo_deliver;

/* sw-zoo-trade.c */
SwMoveFunc sw_zoo_buy, sw_zoo_sell, sw_zoo_withdraw, sw_zoo_purchase;

/* sw-zoo-actions.c */
gboolean sw_zoo_game_run_triggers (SwZooGame *self, const SwThing *source);
SwMoveFunc sw_zoo_trigger;

/* sw-zoo-commands.c */
SwMoveFunc sw_zoo_command;

G_END_DECLS
