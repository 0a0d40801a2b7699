/* Which rule makes each move, and the moves that only arrange the player. */

#include "config.h"

#include "tycoon/game/sw-zoo-game-private.h"

#include <string.h>

static gboolean
reseed (SwZooGame *self, const SwZooMove *move)
{
  self->seed = self->random = (guint64) move->amount;

  return TRUE;
}

static gboolean
switch_keeper (SwZooGame *self, const SwZooMove *move)
{
  SwKeeper *keeper = sw_zoo_game_find_keeper (self, move->text);

  if (keeper == NULL)
    sw_zoo_tell (self, SW_ZOO_DID_JOIN, .text = move->text);
  self->keeper = keeper != NULL ? keeper : sw_zoo_game_add_keeper (self, move->text);

  return TRUE;
}

static gboolean
set_level (SwZooGame *self, const SwZooMove *move)
{
  gint64 capacity = sw_zoo_rules_get_capacity (self->rules, (int) move->amount);

  if (!self->rules->has_profession && move->amount > 1)
    return sw_zoo_refuse (self, SW_ZOO_NO_PROFESSION);
  if (capacity < self->keeper->space_used)
    return sw_zoo_refuse (self, SW_ZOO_NO_LOWER_LEVEL, .amount = (double) self->keeper->space_used,
                          .total = (double) capacity);

  self->keeper->zoo_level = (int) move->amount;
  sw_zoo_game_reckon (self);

  return TRUE;
}

static gboolean
set_money (SwZooGame *self, const SwZooMove *move)
{
  self->keeper->money = move->amount;

  return TRUE;
}

static gboolean
permit (SwZooGame *self, const SwZooMove *move)
{
  self->keeper->permissions = move->text != NULL ? move->text : "";

  return TRUE;
}

static gboolean
gather (SwZooGame *self, const SwZooMove *move)
{
  self->items[move->subject.thing->index] += move->amount;

  return TRUE;
}

static gboolean
sort_ranking (SwZooGame *self, const SwZooMove *move)
{
  static const SwZooNoteKind notes[SW_N_RANK_ORDERS] = {
    [SW_RANK_BY_REVENUE] = SW_ZOO_DID_SORT_BY_REVENUE,
    [SW_RANK_BY_ANIMALS] = SW_ZOO_DID_SORT_BY_ANIMALS,
    [SW_RANK_BY_PRESTIGE] = SW_ZOO_DID_SORT_BY_PRESTIGE,
  };

  self->order = (SwRankOrder) move->amount;
  sw_zoo_tell (self, notes[self->order]);

  return TRUE;
}

static SwMoveFunc *const moves[SW_N_MOVES] = {
  [SW_MOVE_SEED] = reseed,
  [SW_MOVE_SWITCH] = switch_keeper,
  [SW_MOVE_SET_LEVEL] = set_level,
  [SW_MOVE_SET_MONEY] = set_money,
  [SW_MOVE_PERMIT] = permit,
  [SW_MOVE_GATHER] = gather,
  [SW_MOVE_GIVE] = sw_zoo_give,
  [SW_MOVE_TRAIN] = sw_zoo_train,
  [SW_MOVE_KILL] = sw_zoo_kill,
  [SW_MOVE_WAIT] = sw_zoo_pass_time,
  [SW_MOVE_GO_OFFLINE] = sw_zoo_pass_time,
  [SW_MOVE_STOP_SERVER] = sw_zoo_pass_time,
  [SW_MOVE_START_CATALYST] = sw_zoo_start_catalyst,
  [SW_MOVE_FEED] = sw_zoo_feed,
  [SW_MOVE_RESEARCH] = sw_zoo_research,
  [SW_MOVE_SELECT] = sw_zoo_select,
  [SW_MOVE_PLACE] = sw_zoo_place,
  [SW_MOVE_UNPLACE] = sw_zoo_unplace,
  [SW_MOVE_TREAT] = sw_zoo_treat,
  [SW_MOVE_COLLECT] = sw_zoo_collect,
  [SW_MOVE_PRESTIGE] = sw_zoo_prestige,
  [SW_MOVE_FUSE] = sw_zoo_fuse,
  [SW_MOVE_BREED] = sw_zoo_breed,
  [SW_MOVE_HATCH] = sw_zoo_hatch,
  [SW_MOVE_SEND] = sw_zoo_send,
  [SW_MOVE_RETURN] = sw_zoo_return,
  [SW_MOVE_MOUNT] = sw_zoo_mount,
  [SW_MOVE_TRAVEL] = sw_zoo_travel,
  [SW_MOVE_LEAVE] = sw_zoo_leave,
  [SW_MOVE_HIRE] = sw_zoo_hire,
  [SW_MOVE_DISMISS] = sw_zoo_dismiss,
  [SW_MOVE_DECORATE] = sw_zoo_decorate,
  [SW_MOVE_UNDECORATE] = sw_zoo_undecorate,
  [SW_MOVE_CLAIM] = sw_zoo_claim,
  [SW_MOVE_DELIVER] = sw_zoo_deliver,
  [SW_MOVE_BUY] = sw_zoo_buy,
  [SW_MOVE_SELL] = sw_zoo_sell,
  [SW_MOVE_WITHDRAW] = sw_zoo_withdraw,
  [SW_MOVE_PURCHASE] = sw_zoo_purchase,
  [SW_MOVE_SORT] = sort_ranking,
  [SW_MOVE_TRIGGER] = sw_zoo_trigger,
  [SW_MOVE_COMMAND] = sw_zoo_command,
};

gboolean
sw_zoo_game_move (SwZooGame *self, const SwZooMove *move, GArray *notes)
{
  gboolean done;

  g_return_val_if_fail (move->kind != SW_MOVE_NONE, FALSE);

  self->notes = notes;
  done = moves[move->kind](self, move);
  self->notes = NULL;

  return done;
}

gboolean
sw_zoo_game_resolve (SwZooGame *self, SwThingKind kind, const char *word, SwZooRef *ref)
{
  const char *mark = kind == SW_THING_SPECIES ? strrchr (word, '#') : NULL;
  g_autofree char *id = NULL;
  SwGuess guess = { .word = word };
  guint64 number;

  *ref = (SwZooRef){ sw_zoo_rules_find (self->rules, kind, word) };
  if (ref->thing == NULL && mark != NULL &&
      g_ascii_string_to_unsigned (mark + 1, 10, 1, G_MAXUINT, &number, NULL))
    {
      id = g_strndup (word, (gsize) (mark - word));
      *ref = (SwZooRef){ sw_zoo_rules_find (self->rules, kind, id), (guint) number };
    }
  if (ref->thing != NULL)
    return TRUE;

  SW_FOREACH_THING (SwThing, thing, self->rules, kind)
    sw_guess_offer (&guess, thing->id);

  return sw_zoo_refuse (self, guess.best != NULL ? SW_ZOO_NO_SUCH_THING_BUT : SW_ZOO_NO_SUCH_THING,
                        .text = g_intern_string (word), .hint = guess.best);
}
