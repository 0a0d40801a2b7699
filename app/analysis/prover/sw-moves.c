#include "config.h"

#include "analysis/prover/sw-moves.h"

#include "analysis/prover/sw-plan.h"
#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"
#include "play/sw-conditions.h"
#include "play/sw-enemy.h"
#include "play/sw-objectives.h"
#include "play/sw-offers.h"
#include "play/sw-rewards.h"
#include "play/sw-words.h"

#include <glib/gi18n.h>
#include <math.h>

static void
clear_move (gpointer data)
{
  SwMove *move = data;

  g_free (move->label);
  g_free (move->script);
  g_free (move->obstacle);
}

/* Takes @label. */
static void
add_planned (GArray *moves, int objective, char *label, const SwPlan *plan, gboolean worked)
{
  const char *obstacle = plan->obstacle != NULL ? plan->obstacle : plan->doubt;
  SwMove move = { SW_MOVE_ONWARD, objective, label, g_strdup (plan->script->str),
                  worked ? NULL : g_strdup (obstacle) };

  g_array_append_val (moves, move);
}

/* Takes @label. */
static void
add_line (GArray *moves, SwMoveKind kind, char *label, const char *verb, const char *word)
{
  GString *line = g_string_new (verb);

  if (word != NULL)
    sw_words_append (g_string_append_c (line, ' '), word);
  g_string_append_c (line, '\n');
  g_array_append_vals (moves, &(SwMove){ kind, -1, label, g_string_free (line, FALSE) }, 1);
}

/* Takes @label. */
static void
add_wait (GArray *moves, SwMoveKind kind, char *label, gint64 milliseconds)
{
  g_autoptr (GString) duration = g_string_new (NULL);

  sw_words_append_duration (duration, milliseconds);
  add_line (moves, kind, label, "wait", duration->str);
}

static char *
label_wait (gint64 milliseconds)
{
  g_autofree char *duration = sw_text_from_duration (milliseconds);

  return g_strdup_printf (_ ("Wait %s"), duration);
}

static char *
label_counted (const SwPlay *play, SwIdKind kind, const char *id, int count)
{
  g_autofree char *name = sw_describe_id (play->story, kind, id);

  return count > 1 ? g_strdup_printf ("%d × %s", count, name) : g_steal_pointer (&name);
}

static char *
label_objective (const SwPlay *play, const SwQuestState *state, guint index)
{
  const SwObjective *objective = &state->quest->objectives[index];
  int remaining = sw_quest_state_get_remaining (state, index);
  int number = state->objectives[index].progress + 1;
  g_autofree char *name = NULL;

  switch (objective->type)
    {
    case SW_OBJECTIVE_KILL:
      name = label_counted (play, SW_ID_ENTITY, objective->target, remaining);
      if (objective->spawn == SW_SPAWN_QUEST &&
          sw_play_find_spawn (play, state->quest, index) == NULL)
        return g_strdup_printf (_ ("Resummon and Defeat %s"), name);
      return g_strdup_printf (_ ("Defeat %s"), name);
    case SW_OBJECTIVE_SPAR:
      name = label_counted (play, SW_ID_ENTITY, objective->target, remaining);
      return g_strdup_printf (_ ("Spar with %s"), name);
    case SW_OBJECTIVE_ITEM:
      name = label_counted (play, SW_ID_ITEM, objective->target, remaining);
      return g_strdup_printf (_ ("Gather %s"), name);
    case SW_OBJECTIVE_DELIVER:
      name = label_counted (play, SW_ID_ITEM, objective->target, remaining);
      return g_strdup_printf (_ ("Deliver %s"), name);
    case SW_OBJECTIVE_SURVIVE_WAVES:
      return g_strdup_printf (state->objectives[index].wave_out ? _ ("Defeat Wave %d")
                                                                : _ ("Wait for Wave %d"),
                              number);
    case SW_OBJECTIVE_CHECKPOINT_RACE:
      return g_strdup_printf (_ ("Go to Checkpoint %d"), number);
    default:
      return sw_describe_objective (play->story, objective);
    }
}

static void
add_objective_moves (GArray *moves, const SwPlay *play, const SwQuestState *state)
{
  for (guint i = 0; i < state->quest->n_objectives; i++)
    if (sw_play_can_advance (play, state, i))
      {
        g_autoptr (SwPlan) plan = sw_plan_new (play);
        gboolean worked = sw_plan_advance (plan, state->quest, i);

        add_planned (moves, (int) i, label_objective (play, state, i), plan, worked);
      }
}

static void
add_turn_in (GArray *moves, const SwPlay *play, const SwQuest *quest)
{
  g_autofree char *name = sw_describe_id (play->story, SW_ID_NPC, quest->turn_in);
  g_autoptr (SwPlan) plan = sw_plan_new (play);
  gboolean worked = sw_plan_turn_in (plan, quest);

  add_planned (moves, -1, g_strdup_printf (_ ("Hand in to %s"), name), plan, worked);
}

/* The game notices at its first poll on or after the deadline. */
static gint64
get_time_to_fail (const SwPlay *play, const SwQuestState *state)
{
  gint64 seconds = (sw_quest_state_get_deadline (state) + SW_MS_PER_SECOND - 1) / SW_MS_PER_SECOND;

  return MAX (seconds * SW_MS_PER_SECOND - play->game_time, SW_MS_PER_SECOND);
}

static void
add_mishaps (GArray *moves, const SwPlay *play, const SwQuestState *state)
{
  const SwQuest *quest = state->quest;

  add_line (moves, SW_MOVE_MISHAP, g_strdup (_ ("Die")), "die", NULL);
  if (quest->time_limit_seconds > 0)
    add_wait (moves, SW_MOVE_MISHAP, g_strdup (_ ("Run Out of Time")),
              get_time_to_fail (play, state));

  for (guint i = 0; i < quest->n_objectives; i++)
    {
      const SwEnemy *spawn = sw_play_find_spawn (play, quest, i);
      g_autofree char *name =
          spawn != NULL ? sw_describe_id (play->story, SW_ID_ENTITY, spawn->entity) : NULL;

      if (spawn != NULL && quest->objectives[i].type == SW_OBJECTIVE_ESCORT)
        add_line (moves, SW_MOVE_MISHAP, g_strdup (_ ("Lose the Escort")), "lose-escort",
                  quest->key);
      else if (spawn != NULL && !sw_play_is_open (play, state, i))
        add_line (moves, SW_MOVE_MISHAP, g_strdup_printf (_ ("Defeat %s Too Early"), name), "kill",
                  spawn->entity);
    }
}

static void
add_active_moves (GArray *moves, const SwPlay *play, const SwQuestState *state)
{
  add_objective_moves (moves, play, state);

  if (state->quest->turn_in != NULL &&
      (moves->len == 0 || sw_play_find_turn_in_blocker (play, state) < 0))
    add_turn_in (moves, play, state->quest);
  else if (moves->len == 0)
    add_wait (moves, SW_MOVE_ONWARD, label_wait (SW_MS_PER_SECOND), SW_MS_PER_SECOND);

  add_mishaps (moves, play, state);
}

static guint
count_completed (const SwPlay *play)
{
  guint count = 0;

  for (guint i = 0; i < play->quests->len; i++)
    count += ((const SwQuestState *) play->quests->pdata[i])->status == SW_STATUS_SUCCESS;

  return count;
}

static gboolean
asks_for_training (const SwRefusal *why)
{
  return why->condition != NULL && (sw_condition_contains (why->condition, SW_CONDITION_LEVEL) ||
                                    sw_condition_contains (why->condition, SW_CONDITION_STAT));
}

static char *
label_preparation (const SwPlay *play, const SwPlan *plan, const SwRefusal *why)
{
  int level = sw_character_get_level (&plan->play->character);

  if (why->condition != NULL && why->condition->type == SW_CONDITION_TIME)
    return label_wait (plan->play->game_time - play->game_time);
  if (level > sw_character_get_level (&play->character))
    return g_strdup_printf (_ ("Train to Level %d"), level);

  return g_strdup (_ ("Meet the Requirements"));
}

static void
add_start_moves (GArray *moves, const SwPlay *play, const SwQuest *quest)
{
  g_autoptr (SwPlan) plan = sw_plan_new (play);
  gboolean again = sw_play_get_status (play, quest) != SW_STATUS_NOT_STARTED;
  gboolean worked;
  SwRefusal why;

  if (sw_play_can_start (play, quest, &why))
    add_line (moves, SW_MOVE_ONWARD, g_strdup (again ? _ ("Start Again") : _ ("Start Quest")),
              "start", quest->key);
  else if (why.kind == SW_REFUSAL_COOLING_DOWN)
    add_wait (moves, SW_MOVE_ONWARD, label_wait (why.amount), why.amount);
  else if (why.kind == SW_REFUSAL_REQUIREMENT || why.kind == SW_REFUSAL_NPC_GATE ||
           why.kind == SW_REFUSAL_NO_ANSWER ||
           (why.kind == SW_REFUSAL_PREREQUISITE && asks_for_training (&why)))
    {
      worked = sw_plan_prepare (plan, quest);

      /* Training must not pass for playing the quests that are still to do. */
      if (why.kind != SW_REFUSAL_PREREQUISITE ||
          count_completed (plan->play) == count_completed (play))
        add_planned (moves, -1, label_preparation (play, plan, &why), plan, worked);
    }
}

GArray *
sw_moves_list (const SwPlay *play, const SwQuest *quest)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (SwMove));
  gboolean is_due = sw_play_has_rewards_due (play, quest);

  g_array_set_clear_func (moves, clear_move);

  if (is_due && quest->claim_mode == SW_CLAIM_NPC_ONLY && quest->turn_in != NULL)
    add_turn_in (moves, play, quest);
  else if (is_due)
    add_line (moves, SW_MOVE_ONWARD, g_strdup (_ ("Claim Rewards")), "claim", quest->key);

  if (sw_play_get_status (play, quest) == SW_STATUS_ACCEPTED)
    add_active_moves (moves, play, sw_play_get_quest (play, quest));
  else
    add_start_moves (moves, play, quest);

  return moves;
}

char *
sw_moves_dup_bearing (const SwPlay *play, const SwQuestState *state, guint index)
{
  /* In Minecraft, north is toward -Z and east toward +X. */
  static const char *const directions[] = {
    N_ ("%s blocks north"),      N_ ("%s blocks north-east"), N_ ("%s blocks east"),
    N_ ("%s blocks south-east"), N_ ("%s blocks south"),      N_ ("%s blocks south-west"),
    N_ ("%s blocks west"),       N_ ("%s blocks north-west"),
  };
  const char *dimension;
  const SwPosition *target = sw_quest_state_get_target (state, index, &dimension);
  g_autofree char *detail = NULL;
  g_autoptr (GString) text = NULL;
  double east;
  double north;

  if (target == NULL)
    return NULL;

  if (dimension != NULL && !g_str_equal (dimension, play->place.dimension))
    {
      detail = sw_describe_id (play->story, SW_ID_DIMENSION, dimension);
      return g_strdup_printf (_ ("In another dimension: %s"), detail);
    }

  east = target->x - play->place.x;
  north = play->place.z - target->z;
  detail = sw_text_from_amount (round (sw_place_get_distance (&play->place, target)));
  if (hypot (east, north) < 1)
    return g_strdup_printf (target->y > play->place.y ? _ ("%s blocks up") : _ ("%s blocks down"),
                            detail);

  text = g_string_new (_ (directions[(lround (atan2 (east, north) / G_PI_4) + 8) % 8]));
  g_string_replace (text, "%s", detail, 1);

  return g_strdup (text->str);
}
