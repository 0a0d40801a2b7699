/* The verbs that play quests. */

#include "config.h"

#include "play/sw-verb.h"

#include "play/sw-enemy.h"
#include "play/sw-play-private.h"
#include "play/sw-world.h"

#include <glib/gi18n.h>

static gboolean
act_on_quest (SwPlay *play, const char *key, gboolean (*act) (SwPlay *, const SwQuest *))
{
  const SwQuest *quest = sw_play_require_quest (play, key);

  return quest != NULL && act (play, quest);
}

static gboolean
start (SwPlay *play, const SwArg *args)
{
  return act_on_quest (play, args[0].text, sw_play_start);
}

static gboolean
turn_in (SwPlay *play, const SwArg *args)
{
  return act_on_quest (play, args[0].text, sw_play_turn_in);
}

static gboolean
claim (SwPlay *play, const SwArg *args)
{
  return act_on_quest (play, args[0].text, sw_play_claim);
}

static gboolean
resummon (SwPlay *play, const SwArg *args)
{
  return act_on_quest (play, args[0].text, sw_play_resummon);
}

static gboolean
finish_key (SwPlay *play, const char *key)
{
  const SwQuest *quest = sw_story_find_quest (play->story, key);

  if (quest != NULL)
    sw_play_finish (play, quest);
  else if (sw_story_will_restore_quest (play->story, key))
    sw_play_finish_absent (play, key);
  else
    return sw_play_require_quest (play, key) != NULL;

  return TRUE;
}

static gboolean
finish (SwPlay *play, const SwArg *args)
{
  return finish_key (play, args[0].text);
}

static gboolean
finish_saga (SwPlay *play, const SwArg *args)
{
  const SwSaga *saga = sw_story_find_saga (play->story, args[0].text);

  if (saga == NULL)
    return sw_play_refuse (play, SW_REFUSAL_NO_SUCH_ID, .id_kind = SW_ID_SAGA, .id = args[0].text);

  sw_play_finish_saga (play, saga);

  return TRUE;
}

static void
queue_needed (GPtrArray *keys, const SwCondition *condition)
{
  if (condition == NULL)
    return;

  if (condition->type == SW_CONDITION_QUEST || condition->type == SW_CONDITION_SAGA_QUEST)
    g_ptr_array_add (keys, (gpointer) condition->target);

  /* Of several alternatives, none is needed. */
  if (condition->op == SW_OPERATOR_AND || condition->n_children == 1)
    for (guint i = 0; i < condition->n_children; i++)
      queue_needed (keys, &condition->children[i]);
}

static void
queue_earlier (const SwPlay *play, GPtrArray *keys, const SwQuest *quest)
{
  const SwSaga *before = NULL;

  if (quest->previous != NULL)
    g_ptr_array_add (keys, (gpointer) quest->previous->key);
  else if (quest->saga != NULL && quest->saga->previous_id != NULL)
    before = sw_story_find_saga (play->story, quest->saga->previous_id);

  for (guint i = 0; before != NULL && i < before->n_quests; i++)
    g_ptr_array_add (keys, (gpointer) before->quests[i]->key);

  queue_needed (keys, quest->prerequisites);
  queue_needed (keys, quest->requirements);
}

static gboolean
skip_to_quest (SwPlay *play, const SwQuest *goal)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();
  GArray *events = g_steal_pointer (&play->events);

  queue_earlier (play, keys, goal);
  while (keys->len > 0)
    {
      const char *key = g_ptr_array_steal_index (keys, keys->len - 1);
      const SwQuest *quest = sw_story_find_quest (play->story, key);

      if (quest == goal || sw_play_is_completed (play, key) || !finish_key (play, key) ||
          quest == NULL)
        continue;

      for (guint i = 0; i < quest->n_rewards; i++)
        sw_quest_state_set_claimed (sw_play_touch_quest (play, quest), i, TRUE);
      queue_earlier (play, keys, quest);
    }
  play->events = events;

  return TRUE;
}

static gboolean
skip_to (SwPlay *play, const SwArg *args)
{
  return act_on_quest (play, args[0].text, skip_to_quest);
}

static gboolean
reset (SwPlay *play, const SwArg *args)
{
  const SwQuest *quest = sw_play_require_quest (play, args[0].text);

  if (quest != NULL)
    sw_play_reset (play, quest);

  return quest != NULL;
}

static gboolean
reset_story (SwPlay *play, const SwArg *args)
{
  sw_play_reset_story (play);

  return TRUE;
}

static gboolean
kill_enemies (SwPlay *play, const SwArg *args)
{
  sw_play_kill (play, args[0].text, (int) args[1].number);

  return TRUE;
}

static gboolean
damage (SwPlay *play, const SwArg *args)
{
  return sw_play_damage (play, args[0].text, args[1].number);
}

static gboolean
fight (SwPlay *play, const SwArg *args)
{
  const SwQuest *quest = sw_play_require_quest (play, args[0].text);

  return quest != NULL &&
         sw_play_fight (play, quest,
                        args[1].given ? args[1].number / SW_MS_PER_SECOND : G_MAXDOUBLE);
}

static gboolean
lose_escort_of (SwPlay *play, const SwQuest *quest)
{
  for (guint i = 0; i < quest->n_objectives; i++)
    if (quest->objectives[i].type == SW_OBJECTIVE_ESCORT && sw_play_find_spawn (play, quest, i))
      {
        sw_play_fail (play, sw_play_touch_quest (play, quest), SW_FAILURE_ESCORT);
        return TRUE;
      }

  return sw_play_refuse (play, SW_REFUSAL_OTHER, .message = _ ("Nobody is being escorted."));
}

static gboolean
lose_escort (SwPlay *play, const SwArg *args)
{
  return act_on_quest (play, args[0].text, lose_escort_of);
}

static gboolean
talk (SwPlay *play, const SwArg *args)
{
  const char *npc = sw_world_resolve_npc (play->story, args[0].text);
  const SwCatalogEntry *entry = sw_catalog_lookup (play->catalog, SW_ID_NPC, npc);

  if (sw_world_check_npc (play->story, npc) == SW_ID_MISSING)
    return sw_play_refuse (play, SW_REFUSAL_NPC_ABSENT, .id = npc);

  sw_play_click (play, sw_world_get_npc_entity (play->story, npc),
                 entry != NULL ? entry->name : npc, npc);
  sw_play_open_talk (play, npc);

  return TRUE;
}

static gboolean
interact (SwPlay *play, const SwArg *args)
{
  const char *entity = args[0].text;
  const char *npc = sw_world_get_entity_npc (play->story, entity);
  g_autofree char *usual_name = sw_catalog_dup_name (play->catalog, SW_ID_ENTITY, entity);

  if (!sw_play_require_id (play, SW_ID_ENTITY, entity))
    return FALSE;
  if (npc != NULL && sw_world_check_npc (play->story, npc) == SW_ID_MISSING)
    return sw_play_refuse (play, SW_REFUSAL_NPC_ABSENT, .id = npc);

  sw_play_click (play, entity, args[1].given ? args[1].text : usual_name, npc);

  return TRUE;
}

static gboolean
die (SwPlay *play, const SwArg *args)
{
  sw_play_die (play);

  return TRUE;
}

#define PARAM_ENTITY SW_PARAM_OF_ID ("ENTITY", SW_ID_ENTITY)

const SwVerb sw_story_verbs[] = {
  { "start", N_ ("Start a quest, from the menu or its giver"), { SW_PARAM_QUEST }, start },
  { "turn-in", N_ ("Hand a quest in to its NPC"), { SW_PARAM_QUEST }, turn_in },
  { "claim", N_ ("Claim a quest’s rewards from the menu"), { SW_PARAM_QUEST }, claim },
  { "resummon", N_ ("Call a quest’s missing enemies back"), { SW_PARAM_QUEST }, resummon },
  { "finish", N_ ("Mark a quest completed, as an admin would"), { SW_PARAM_QUEST }, finish },
  { "finish-saga",
    N_ ("Mark every quest of a saga completed"),
    { SW_PARAM_OF_ID ("SAGA", SW_ID_SAGA) },
    finish_saga },
  { "skip-to", N_ ("Skip ahead to a quest"), { SW_PARAM_QUEST }, skip_to },
  { "reset", N_ ("Forget one quest, as an admin would"), { SW_PARAM_QUEST }, reset },
  { "reset-story", N_ ("Wish the whole story back to its beginning"), .run = reset_story },
  { "kill",
    N_ ("Defeat enemies through all their forms"),
    { PARAM_ENTITY, { "N", SW_PARAM_INT, .optional = TRUE, .fallback = 1, .max = G_MAXINT } },
    kill_enemies },
  { "damage",
    N_ ("Strike one quest enemy once"),
    { PARAM_ENTITY, { "AMOUNT", SW_PARAM_NUMBER, .max = G_MAXDOUBLE } },
    damage },
  { "fight",
    N_ ("Trade blows with a quest’s enemies, for a while or to the end"),
    { SW_PARAM_QUEST, { "DURATION", SW_PARAM_DURATION, .optional = TRUE } },
    fight },
  { "lose-escort", N_ ("Let a quest’s escort die"), { SW_PARAM_QUEST }, lose_escort },
  { "talk",
    N_ ("Click an NPC once, which delivers items and opens a dialogue"),
    { SW_PARAM_OF_ID ("NPC", SW_ID_NPC) },
    talk },
  { "interact",
    N_ ("Click an entity"),
    { PARAM_ENTITY, { "NAME", SW_PARAM_WORD, "name" } },
    interact },
  { "die", N_ ("The player and their party die"), .run = die },
  { NULL },
};
