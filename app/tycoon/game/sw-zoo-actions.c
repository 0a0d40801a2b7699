/* Tycoon's nine actions, and the triggers that lead from one to the next. */

#include "config.h"

#include "tycoon/game/sw-zoo-game-private.h"

#define MAX_TRIGGERED 256

static gboolean
give_xp (SwZooGame *self, const SwZooAction *action, SwZooRef ref)
{
  SwAnimal *animal = sw_zoo_game_require_animal (self, ref, SW_ANYWHERE);

  if (animal != NULL)
    sw_zoo_game_give_xp (self, animal, action->xp);

  return animal != NULL;
}

static void
take_text (const char **text, const SwZooAction *action, const char *name)
{
  const char *value = sw_tycoon_entry_get_text (action->thing.entry, name);

  if (!sw_text_is_blank (value))
    *text = value;
}

static gboolean
customize (SwZooGame *self, const SwZooAction *action, SwZooRef ref)
{
  SwAnimal *animal = sw_zoo_game_require_animal (self, ref, SW_ANYWHERE);

  if (animal == NULL)
    return FALSE;

  take_text (&animal->name, action, "customName");
  take_text (&animal->skin, action, "skinId");
  take_text (&animal->accessory, action, "accessory");
  sw_zoo_tell (self, SW_ZOO_DID_CUSTOMIZE, ref.thing);

  return TRUE;
}

static gboolean
act_on (SwZooGame *self, const SwZooAction *action, SwZooRef ref)
{
  switch (action->thing.entry->kind)
    {
    case SW_TYCOON_XP_ACTION:
      return give_xp (self, action, ref);
    case SW_TYCOON_CATALYST_ACTION:
      return sw_zoo_game_roll_catalyst (self, (const SwSpecies *) ref.thing, FALSE);
    case SW_TYCOON_UNLOCK_ACTION:
      return sw_zoo_game_try_unlock (self, (const SwCategory *) ref.thing);
    case SW_TYCOON_CUSTOMIZE_ACTION:
      return customize (self, action, ref);
    case SW_TYCOON_EXPEDITION_ACTION:
      return sw_zoo_game_send (self, ref, action);
    case SW_TYCOON_FUSION_ACTION:
      return sw_zoo_game_fuse (self, ref, action);
    default:
      return sw_zoo_prestige (self, &(const SwZooMove){ SW_MOVE_PRESTIGE, ref });
    }
}

/* @chosen: what the player points at, which counts where the action names nothing else */
static gboolean
act (SwZooGame *self, const SwZooAction *action, SwZooRef chosen)
{
  SwTycoonKind kind = action->thing.entry->kind;

  if (action->is_barred)
    return sw_zoo_refuse (self, SW_ZOO_NO_CRITERIA, &action->thing);
  if (kind == SW_TYCOON_COLLECT_ACTION)
    return sw_zoo_collect (self, NULL);
  if (kind == SW_TYCOON_MENU)
    {
      sw_zoo_tell (self, SW_ZOO_DID_OPEN_MENU, &action->thing);
      return TRUE;
    }

  if (action->unknown != NULL)
    return sw_zoo_refuse (self, SW_ZOO_NO_SUCH_THING, .text = action->unknown);
  if (action->subject != NULL && action->subject != chosen.thing)
    chosen = (SwZooRef){ action->subject };
  if (chosen.thing == NULL || (kind == SW_TYCOON_UNLOCK_ACTION && action->subject == NULL))
    return sw_zoo_refuse (self, SW_ZOO_NO_SUBJECT, &action->thing);

  return act_on (self, action, chosen);
}

/* As in Typewriter, an action whose criteria fail is passed over. */
static gboolean
follow_triggers (SwZooGame *self, const SwThing *source, SwZooRef chosen, guint *n_triggered)
{
  for (const SwJsonNode *id = sw_tycoon_entry_get_first (source->entry, "triggers"); id != NULL;
       id = id->next)
    {
      const SwZooAction *next =
          id->text != NULL ? sw_zoo_rules_find (self->rules, SW_THING_ACTION, id->text) : NULL;

      if (++*n_triggered > MAX_TRIGGERED)
        return sw_zoo_refuse (self, SW_ZOO_NO_END, source);

      if (next == NULL && !sw_text_is_blank (id->text))
        sw_zoo_tell (self, SW_ZOO_DID_TRIGGER, .text = id->text);
      if (next != NULL && !next->is_barred &&
          !(act (self, next, chosen) && follow_triggers (self, &next->thing, chosen, n_triggered)))
        return FALSE;
    }

  return TRUE;
}

gboolean
sw_zoo_game_run_triggers (SwZooGame *self, const SwThing *source)
{
  guint n_triggered = 0;

  return follow_triggers (self, source, self->keeper->selected, &n_triggered);
}

gboolean
sw_zoo_trigger (SwZooGame *self, const SwZooMove *move)
{
  SwZooRef chosen = move->other.thing != NULL ? move->other : self->keeper->selected;
  guint n_triggered = 0;

  return act (self, (const SwZooAction *) move->subject.thing, chosen) &&
         follow_triggers (self, move->subject.thing, chosen, &n_triggered);
}
