/* Every quest starts out impossible, and is played again whenever one that it needs fares better.
 * So a circle of quests that need each other stays impossible without being looked for. */

#include "config.h"

#include "analysis/prover/sw-plan-private.h"
#include "analysis/prover/sw-prover-private.h"

#include "dmz/config/sw-skill.h"
#include "play/sw-conditions.h"
#include "play/sw-words.h"

#include <string.h>

/* The usual profile comes first, so that its script is the one kept. */
static const SwDifficulty difficulties[] = { SW_DIFFICULTY_NORMAL, SW_DIFFICULTY_EASY,
                                             SW_DIFFICULTY_HARD };

static void
add_need (SwProver *self, SwProverNode *node, const char *key)
{
  const SwQuest *quest = sw_story_find_quest (self->story, key);

  if (quest != NULL)
    {
      g_ptr_array_add (node->needs, &self->nodes[quest->index]);
      g_ptr_array_add (self->nodes[quest->index].needed_by, node);
    }
}

static void
add_granting_needs (SwProver *self, SwProverNode *node, const GPtrArray *grants)
{
  for (guint i = 0; i < grants->len; i++)
    if (((const SwGrant *) grants->pdata[i])->quest != NULL)
      add_need (self, node, ((const SwGrant *) grants->pdata[i])->quest->key);
}

/* The quests that may stand between a player and a level of @skill. */
static void
add_skill_needs (SwProver *self, SwProverNode *node, const char *skill)
{
  g_autofree char *id = g_ascii_strdown (skill, -1);
  GHashTable *gates = g_hash_table_lookup (self->gate_quests, id);
  GHashTableIter iter;
  gpointer quest;

  add_granting_needs (self, node, sw_grants_get_for_skill (self->grants, id));
  if (g_str_equal (id, SW_ULTIMATE))
    add_skill_needs (self, node, SW_POTENTIAL_SKILL);
  if (gates == NULL)
    return;

  add_granting_needs (self, node, sw_grants_get_unlocks (self->grants));
  g_hash_table_iter_init (&iter, gates);
  while (g_hash_table_iter_next (&iter, &quest, NULL))
    add_need (self, node, ((const SwQuest *) quest)->key);
}

static void
add_named_needs (SwProver *self, SwProverNode *node, const SwCondition *condition)
{
  if (condition == NULL)
    return;

  if (condition->type == SW_CONDITION_QUEST || condition->type == SW_CONDITION_SAGA_QUEST)
    add_need (self, node, condition->target);
  if (condition->type == SW_CONDITION_SKILL)
    add_skill_needs (self, node, condition->target);
  for (guint i = 0; i < condition->n_children; i++)
    add_named_needs (self, node, &condition->children[i]);
}

static void
link_needs (SwProver *self, SwProverNode *node)
{
  const SwQuest *quest = node->result->quest;
  const SwSaga *before = NULL;
  g_autoptr (GPtrArray) conditions = sw_plan_list_conditions (self->story, quest);

  for (guint i = 0; i < conditions->len; i++)
    add_named_needs (self, node, conditions->pdata[i]);
  if (quest->previous != NULL)
    add_need (self, node, quest->previous->key);
  for (guint i = 0; i < quest->n_objectives; i++)
    if (quest->objectives[i].type == SW_OBJECTIVE_SKILL)
      add_skill_needs (self, node, quest->objectives[i].target);

  if (quest->saga != NULL && quest->saga->previous_id != NULL)
    before = sw_story_find_saga (self->story, quest->saga->previous_id);
  for (guint i = 0; before != NULL && i < before->n_quests; i++)
    add_need (self, node, before->quests[i]->key);
}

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

      if (memcmp (need->verdicts, need->verdicts + 1, self->personas->len - 1) != 0)
        g_ptr_array_add (dividing, (gpointer) need);
    }

  return dividing;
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

SwPlan *
sw_prover_begin (SwProver *self, const SwQuest *goal, const SwProfile *profile)
{
  const SwPersona *persona = &g_array_index (self->personas, SwPersona, profile->persona);
  SwPlan *plan = sw_plan_new (self->start);

  self->goal = goal;
  self->persona = profile->persona;
  plan->judge = judge;
  plan->judge_data = self;
  plan->grants = self->grants;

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
keep (SwProverNode *node, SwPlan *plan, SwVerdict verdict, const SwProfile *profile)
{
  SwQuestProof *result = node->result;

  if (verdict == SW_VERDICT_COMPLETABLE)
    {
      sw_words_append (g_string_append (plan->script, "expect status "), result->quest->key);
      g_string_append (plan->script, " == SUCCESS\n");
    }

  g_free (result->reason);
  g_free (result->script);
  result->verdict = verdict;
  result->reason = g_strdup (plan->obstacle != NULL ? plan->obstacle : plan->doubt);
  result->script = g_strdup (plan->script->str);
  result->place = plan->obstacle != NULL ? plan->place : NULL;
  node->blocker = plan->blocker;
  node->witness = *profile;
}

/* Returns: in how many profiles @persona completes the quest. */
static guint
play_persona (SwProver *self, SwProverNode *node, guint persona, int *best_rank, guint8 *best)
{
  guint n_completed = 0;

  for (int party = 1; party <= self->largest_party; party++)
    for (guint i = 0; i < G_N_ELEMENTS (difficulties); i++)
      {
        SwProfile profile = { persona, difficulties[i], party };
        g_autoptr (SwPlan) plan = sw_prover_begin (self, node->result->quest, &profile);
        gboolean completed = sw_plan_play_through (plan, node->result->quest);
        SwVerdict verdict = plan->obstacle != NULL ? SW_VERDICT_IMPOSSIBLE : SW_VERDICT_UNKNOWN;

        if (completed && plan->doubt == NULL)
          {
            verdict = SW_VERDICT_COMPLETABLE;
            node->difficulties |= 1U << profile.difficulty;
            node->parties |= 1U << (party - 1);
            n_completed++;
          }

        *best = MAX (*best, verdict);
        if (rank (self, plan, verdict) > *best_rank)
          {
            *best_rank = rank (self, plan, verdict);
            keep (node, plan, verdict, &profile);
          }
        if (self->mode == SW_PROVE_VERDICTS && verdict == SW_VERDICT_COMPLETABLE)
          return n_completed;
      }

  return n_completed;
}

/* Returns: whether any persona fares differently now. */
static gboolean
play_quest (SwProver *self, SwProverNode *node)
{
  guint n_personas = self->personas->len;
  g_autofree guint8 *verdicts = g_malloc0 (n_personas);
  g_autofree guint *n_completed = g_new0 (guint, n_personas);
  g_autofree guint *played = g_new (guint, n_personas);
  g_autoptr (GPtrArray) needs = list_dividing_needs (self, node);
  Sight sight = get_sight (self->story, node->result->quest);
  guint n_played = 0;
  int best_rank = -1;
  gboolean changed;

  /* The first proof stays: a later one might lean on a quest that was proved by way of this. */
  if (node->result->verdict == SW_VERDICT_COMPLETABLE)
    best_rank = G_MAXINT;

  node->result->n_completable = 0;
  for (guint persona = 0; persona < n_personas; persona++)
    {
      guint twin = 0;

      while (twin < n_played && !look_alike (self, needs, sight, played[twin], persona))
        twin++;
      if (twin == n_played)
        {
          played[n_played++] = persona;
          n_completed[persona] = play_persona (self, node, persona, &best_rank, &verdicts[persona]);
        }

      verdicts[persona] = verdicts[played[twin]];
      node->result->n_completable += n_completed[played[twin]];
    }

  changed = memcmp (node->verdicts, verdicts, n_personas) != 0;
  memcpy (node->verdicts, verdicts, n_personas);

  return changed;
}

static void
enqueue (GQueue *queue, SwProverNode *node)
{
  if (!node->queued)
    g_queue_push_tail (queue, node);
  node->queued = TRUE;
}

gboolean
sw_prover_search (SwProver *self, GCancellable *cancellable)
{
  g_auto (GQueue) queue = G_QUEUE_INIT;
  SwProverNode *node;

  for (guint i = 0; i < self->n_nodes; i++)
    if (self->nodes[i].result != NULL)
      {
        link_needs (self, &self->nodes[i]);
        enqueue (&queue, &self->nodes[i]);
      }

  while ((node = g_queue_pop_head (&queue)) != NULL)
    {
      if (g_cancellable_is_cancelled (cancellable))
        return FALSE;

      node->queued = FALSE;
      if (play_quest (self, node))
        for (guint i = 0; i < node->needed_by->len; i++)
          enqueue (&queue, g_ptr_array_index (node->needed_by, i));
    }

  return TRUE;
}
