/* The queries about quests and their enemies. */

#include "config.h"

#include "play/sw-verb.h"

#include "play/sw-enemy.h"
#include "play/sw-offers.h"
#include "play/sw-play-private.h"

#include <glib/gi18n.h>

/* In the order of the query's choices. */
typedef enum
{
  ENEMY_HEALTH,
  ENEMY_MELEE,
  ENEMY_KI,
  ENEMY_TIER,
  ENEMY_LEFT,
  ENEMY_TRIGGER,
  ENEMY_FORM,
  ENEMY_COUNT,
} EnemyAspect;

static gboolean
ask_status (SwPlay *play, const SwArg *args, SwValue *value)
{
  const char *key = args[0].text;
  const SwQuest *quest = sw_story_find_quest (play->story, key);
  SwQuestStatus status = SW_STATUS_NOT_STARTED;

  if (quest != NULL)
    status = sw_play_get_status (play, quest);
  else if (!sw_story_will_restore_quest (play->story, key))
    return sw_play_require_quest (play, key) != NULL;
  else if (sw_play_is_completed (play, key))
    status = SW_STATUS_SUCCESS;

  value->text = sw_quest_status_get_name (status);

  return TRUE;
}

/* @args: a key and an objective's index */
static const SwQuest *
require_objective (SwPlay *play, const SwArg *args)
{
  const SwQuest *quest = sw_play_require_quest (play, args[0].text);

  if (quest == NULL || args[1].number < quest->n_objectives)
    return quest;

  sw_play_refuse (play, SW_REFUSAL_OTHER, quest,
                  .message = _ ("The quest has no such objective; they count from 0."));

  return NULL;
}

static gboolean
ask_progress (SwPlay *play, const SwArg *args, SwValue *value)
{
  const SwQuest *quest = require_objective (play, args);
  const SwQuestState *state = quest != NULL ? sw_play_get_quest (play, quest) : NULL;

  value->number = state != NULL ? state->objectives[(guint) args[1].number].progress : 0;

  return quest != NULL;
}

static gboolean
ask_required (SwPlay *play, const SwArg *args, SwValue *value)
{
  const SwQuest *quest = require_objective (play, args);
  guint index = (guint) args[1].number;
  const SwQuestState *state;

  if (quest == NULL)
    return FALSE;

  state = sw_play_get_quest (play, quest);
  value->number =
      state != NULL ? state->objectives[index].required : quest->objectives[index].required;

  return TRUE;
}

/* When none is alive, this gives the one that the started quest spawns. */
static gboolean
find_enemy (SwPlay *play, const SwQuest *quest, guint index, SwEnemy *enemy)
{
  const SwQuestState *state = sw_play_get_quest (play, quest);
  const SwEnemy *alive = sw_play_find_spawn (play, quest, index);
  const SwObjective *objective = &quest->objectives[index];

  if (alive != NULL)
    *enemy = *alive;
  else if (state != NULL && state->accepted != SW_NEVER && sw_objective_spawns_enemies (objective))
    sw_enemy_init (enemy, play->story, quest, index, objective->target, state->difficulty,
                   state->party);
  else
    return sw_play_refuse (play, SW_REFUSAL_OTHER, quest,
                           .message = _ ("That objective has spawned no enemy."));

  return TRUE;
}

static gboolean
ask_enemy (SwPlay *play, const SwArg *args, SwValue *value)
{
  const SwQuest *quest = require_objective (play, args);
  guint index = (guint) args[1].number;
  EnemyAspect aspect = (EnemyAspect) args[2].number;
  SwEnemy enemy;

  if (quest != NULL && aspect == ENEMY_COUNT)
    value->number = sw_play_count_spawns (play, quest, index);
  else if (quest == NULL || !find_enemy (play, quest, index, &enemy))
    return FALSE;
  else if (aspect == ENEMY_FORM)
    value->text = g_intern_string (enemy.form);
  else
    value->number = (const double[]){
      [ENEMY_HEALTH] = enemy.stats.health,
      [ENEMY_MELEE] = enemy.stats.melee,
      [ENEMY_KI] = enemy.stats.ki,
      [ENEMY_TIER] = enemy.tier,
      [ENEMY_LEFT] = enemy.health_left,
      [ENEMY_TRIGGER] = sw_enemy_can_transform (&enemy, play->story)
                            ? sw_enemy_get_trigger (&enemy, play->story)
                            : 0,
    }[aspect];

  return TRUE;
}

static gboolean
ask_offers (SwPlay *play, const SwArg *args, SwValue *value)
{
  g_autoptr (GPtrArray) quests = sw_play_list_npc_quests (play, args[0].text);
  g_autoptr (GString) keys = g_string_new (quests->len == 0 ? "none" : NULL);

  for (guint i = 0; i < quests->len; i++)
    g_string_append_printf (keys, "%s%s", i > 0 ? "," : "",
                            ((const SwQuest *) quests->pdata[i])->key);
  value->text = g_intern_string (keys->str);

  return TRUE;
}

#define PARAM_OBJECTIVE SW_PARAM_FROM ("I", 0)

const SwVerb sw_story_queries[] = {
  { "status",
    N_ ("NOT_STARTED, ACCEPTED, FAILED or SUCCESS"),
    { SW_PARAM_QUEST },
    .ask = ask_status },
  { "progress",
    N_ ("How far an objective has come"),
    { SW_PARAM_QUEST, PARAM_OBJECTIVE },
    .ask = ask_progress },
  { "required",
    N_ ("How much an objective asks for"),
    { SW_PARAM_QUEST, PARAM_OBJECTIVE },
    .ask = ask_required },
  { "enemy",
    N_ ("The enemy that an objective spawned"),
    { SW_PARAM_QUEST,
      PARAM_OBJECTIVE,
      { "WHAT", SW_PARAM_CHOICE,
        .choices =
            SW_CHOICES ("health", "melee", "ki", "tier", "left", "trigger", "form", "count") } },
    .ask = ask_enemy },
  { "offers",
    N_ ("The quests that an NPC lists, in order"),
    { SW_PARAM_OF_ID ("NPC", SW_ID_NPC) },
    .ask = ask_offers },
  { NULL },
};
