/* Plays one quest with every profile, given how each persona fares with the others. */

#include "config.h"

#include "analysis/prover/sw-plan-private.h"
#include "analysis/prover/sw-prover-private.h"

#include "play/sw-conditions.h"
#include "play/sw-words.h"

/* The usual profile comes first, so that its script is the one kept. */
static const SwDifficulty difficulties[] = { SW_DIFFICULTY_NORMAL, SW_DIFFICULTY_EASY,
                                             SW_DIFFICULTY_HARD };

static gboolean
mentions (const GPtrArray *conditions, SwConditionType type)
{
  for (guint i = 0; i < conditions->len; i++)
    if (sw_condition_contains (conditions->pdata[i], type))
      return TRUE;

  return FALSE;
}

/* What a quest can find out about a persona. Every class reaches every level. */
typedef struct
{
  gboolean race;
  gboolean class;
} Sight;

static Sight
get_sight (const SwStory *story, const SwQuest *quest)
{
  g_autoptr (GPtrArray) all = sw_plan_list_conditions (story, quest);
  Sight sight = { .class =
                      mentions (all, SW_CONDITION_CLASS) || mentions (all, SW_CONDITION_STAT) };

  sight.race =
      sight.class || mentions (all, SW_CONDITION_RACE) || mentions (all, SW_CONDITION_SKILL);
  for (guint i = 0; i < quest->n_objectives; i++)
    sight.race = sight.race || quest->objectives[i].type == SW_OBJECTIVE_SKILL;

  return sight;
}

/* Returns: (transfer container): the needs of @node in which some personas fare unlike others. */
static GPtrArray *
list_dividing_needs (const SwProver *self, const SwProverNode *node)
{
  GPtrArray *dividing = g_ptr_array_new ();

  for (guint i = 0; i < node->needs->len; i++)
    {
      const SwProverNode *need = g_ptr_array_index (node->needs, i);

      if (!sw_prover_is_even (self, need))
        g_ptr_array_add (dividing, (gpointer) need);
    }

  return dividing;
}

static gboolean
fare_alike (const SwProverSaga *saga, guint one, guint other)
{
  return saga == NULL ||
         (saga->first[SW_VERDICT_IMPOSSIBLE][one] == saga->first[SW_VERDICT_IMPOSSIBLE][other] &&
          saga->first[SW_VERDICT_UNKNOWN][one] == saga->first[SW_VERDICT_UNKNOWN][other]);
}

static gboolean
look_alike (const SwProver *self, const GPtrArray *needs, Sight sight, guint one, guint other)
{
  const SwPersona *personas = (const SwPersona *) self->personas->data;

  if (self->mode == SW_PROVE_EXHAUSTIVELY || sight.class ||
      (sight.race && personas[one].race != personas[other].race))
    return FALSE;

  for (guint i = 0; i < needs->len; i++)
    {
      const SwProverNode *need = g_ptr_array_index (needs, i);

      if (need->verdicts[one] != need->verdicts[other])
        return FALSE;
    }

  return TRUE;
}

static SwVerdict
judge (const SwQuest *quest, gpointer user_data)
{
  const SwProver *self = user_data;

  if (quest == self->goal)
    return SW_VERDICT_IMPOSSIBLE;

  return self->nodes[quest->index].verdicts[self->persona];
}

static const SwQuest *
judge_saga (const SwSaga *source, SwVerdict verdict, gpointer user_data)
{
  const SwProver *self = user_data;
  const SwProverSaga *saga = g_hash_table_lookup (self->sagas, source);
  const SwProverNode *goal = &self->nodes[self->goal->index];
  guint first = saga->first[verdict][self->persona];

  if (goal->saga == saga)
    first = MIN (first, goal->position);

  return first < saga->members->len
             ? ((const SwProverNode *) saga->members->pdata[first])->result->quest
             : NULL;
}

SwPlan *
sw_prover_begin (SwProver *self, const SwQuest *goal, const SwProfile *profile)
{
  const SwPersona *persona = &g_array_index (self->personas, SwPersona, profile->persona);
  SwPlan *plan = sw_plan_new (self->start);

  self->goal = goal;
  self->persona = profile->persona;
  plan->judge = judge;
  plan->judge_saga = judge_saga;
  plan->judge_data = self;
  plan->grants = self->grants;

  /* The answers on the way to a quest may start others. */
  if (self->mode != SW_PROVE_EXHAUSTIVELY &&
      !sw_story_is_offered_in_dialogue (self->story, goal->key))
    sw_play_focus (plan->play, goal);

  if (persona->class != self->start->character.class)
    sw_plan_become (plan, persona->race, persona->class);
  if (profile->difficulty != SW_DIFFICULTY_NORMAL)
    sw_plan_do (plan, "set difficulty", sw_difficulty_get_name (profile->difficulty), -1);
  if (profile->party > 1)
    sw_plan_do (plan, "set party", NULL, profile->party);

  return plan;
}

/* How much an attempt tells. The one that tells most gives the quest its reason. */
static int
rank (const SwProver *self, const SwPlan *plan, SwVerdict verdict)
{
  enum
  {
    OTHER_PERSON,
    BLOCKED_FOR_SOME,
    OWN_FAULT,
    BLOCKED_FOR_ALL,
    DOUBTFUL,
    PROVED
  };

  if (verdict != SW_VERDICT_IMPOSSIBLE)
    return verdict == SW_VERDICT_COMPLETABLE ? PROVED : DOUBTFUL;
  if (plan->blocker == NULL)
    return plan->wrong_person ? OTHER_PERSON : OWN_FAULT;

  return self->nodes[plan->blocker->index].result->verdict == SW_VERDICT_IMPOSSIBLE
             ? BLOCKED_FOR_ALL
             : BLOCKED_FOR_SOME;
}

static void
clear_round (gpointer data)
{
  SwRound *self = data;

  g_free (self->reason);
  g_free (self->script);
  g_free (self->blocker);
}

void
sw_round_unref (SwRound *self)
{
  g_atomic_rc_box_release_full (self, clear_round);
}

static void
keep (SwRound *round, const SwQuest *quest, SwPlan *plan, SwVerdict verdict)
{
  if (verdict == SW_VERDICT_COMPLETABLE)
    {
      sw_words_append (g_string_append (plan->script, "expect status "), quest->key);
      g_string_append (plan->script, " == SUCCESS\n");
    }

  clear_round (round);
  round->verdict = verdict;
  round->reason = g_strdup (plan->obstacle != NULL ? plan->obstacle : plan->doubt);
  round->script = g_strdup (plan->script->str);
  round->place = plan->obstacle != NULL ? plan->place : NULL;
  round->blocker = plan->blocker != NULL ? g_strdup (plan->blocker->key) : NULL;
}

/* Returns: in how many profiles @persona completes @quest. */
static guint
play_persona (SwProver *self, const SwQuest *quest, guint persona, SwRound *round)
{
  guint n_completed = 0;

  for (int party = 1; party <= self->largest_party; party++)
    for (guint i = 0; i < G_N_ELEMENTS (difficulties); i++)
      {
        SwProfile profile = { persona, difficulties[i], party };
        g_autoptr (SwPlan) plan = sw_prover_begin (self, quest, &profile);
        gboolean completed = sw_plan_play_through (plan, quest);
        SwVerdict verdict = plan->obstacle != NULL ? SW_VERDICT_IMPOSSIBLE : SW_VERDICT_UNKNOWN;

        if (completed && plan->doubt == NULL)
          {
            verdict = SW_VERDICT_COMPLETABLE;
            round->difficulties |= 1U << profile.difficulty;
            round->parties |= 1U << (party - 1);
            n_completed++;
          }

        round->verdicts[persona] = MAX (round->verdicts[persona], verdict);
        if (rank (self, plan, verdict) > round->rank)
          {
            round->rank = rank (self, plan, verdict);
            round->witness = profile;
            keep (round, quest, plan, verdict);
          }
        if (self->mode == SW_PROVE_VERDICTS && verdict == SW_VERDICT_COMPLETABLE)
          return n_completed;
      }

  return n_completed;
}

SwRound *
sw_prover_play (const SwProver *self, const SwProverNode *node)
{
  guint n_personas = self->personas->len;
  SwRound *round = g_atomic_rc_box_alloc0 (sizeof (SwRound) + n_personas);
  g_autofree guint *n_completed = g_new0 (guint, n_personas);
  g_autofree guint *played = g_new (guint, n_personas);
  g_autoptr (GPtrArray) needs = list_dividing_needs (self, node);
  Sight sight = get_sight (self->story, node->result->quest);
  SwProver player = *self;
  guint n_played = 0;

  sw_document_prefetch (node->result->quest->document);
  round->rank = -1;
  for (guint persona = 0; persona < n_personas; persona++)
    {
      guint twin = 0;

      while (twin < n_played && !(look_alike (self, needs, sight, played[twin], persona) &&
                                  fare_alike (node->before, played[twin], persona)))
        twin++;
      if (twin == n_played)
        {
          played[n_played++] = persona;
          n_completed[persona] = play_persona (&player, node->result->quest, persona, round);
        }

      round->verdicts[persona] = round->verdicts[played[twin]];
      round->n_completable += n_completed[played[twin]];
    }

  return round;
}
