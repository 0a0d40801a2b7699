/* Ways in which a quest that can be finished stops being so. Each is played before it is told. */

#include "config.h"

#include "analysis/prover/sw-plan-private.h"
#include "analysis/prover/sw-prover-private.h"

#include "dmz/story/sw-describe.h"
#include "play/sw-objectives.h"
#include "play/sw-offers.h"
#include "play/sw-words.h"
#include "play/sw-world.h"

#include <glib/gi18n.h>

/* Takes @message. */
static void
add_trap (const SwProverNode *node, const char *code, SwPlan *plan, char *message)
{
  sw_words_append (g_string_append (plan->script, "try start "), node->result->quest->key);
  g_string_append_c (plan->script, '\n');
  g_array_append_vals (node->result->traps,
                       &(SwTrap){ code, message, g_strdup (plan->script->str) }, 1);
}

static SwPlan *
begin (SwProver *self, const SwProverNode *node)
{
  return sw_prover_begin (self, node->result->quest, &node->witness);
}

static void
try_failing (SwProver *self, const SwProverNode *node)
{
  const SwQuest *quest = node->result->quest;
  gboolean dies = sw_quest_fails_on_death (quest);
  g_autoptr (SwPlan) plan = NULL;

  if (!dies && quest->time_limit_seconds <= 0)
    return;

  plan = begin (self, node);
  if (!sw_plan_prepare (plan, quest) || !sw_plan_do (plan, "start", quest->key, -1) ||
      !(dies ? sw_plan_do (plan, "die", NULL, -1)
             : sw_plan_wait (plan, ((gint64) quest->time_limit_seconds + 1) * SW_MS_PER_SECOND)) ||
      sw_play_get_status (plan->play, quest) != SW_STATUS_FAILED)
    return;

  if (!sw_plan_play_through (plan, quest) && plan->obstacle != NULL)
    add_trap (node, "stuck-after-failure", plan,
              g_strdup_printf (dies ? _ ("A player who dies during it can never finish it. %s")
                                    : _ ("A player who runs out of time can never finish it. %s"),
                               plan->obstacle));
}

/* While a quest is being repeated it does not count as completed. */
static void
try_repeating (SwProver *self, const SwProverNode *node, const SwQuest *other)
{
  const SwQuest *quest = node->result->quest;
  g_autoptr (SwPlan) plan = begin (self, node);
  g_autofree char *title = NULL;
  const SwQuestState *state;
  SwRefusal why;

  if (!sw_plan_prepare (plan, quest) || !sw_play_is_completed (plan->play, other->key))
    return;

  state = sw_play_get_quest (plan->play, other);
  if (!sw_plan_wait (plan, MAX (sw_play_get_cooldown (plan->play, state), SW_MS_PER_SECOND)) ||
      !sw_plan_prepare (plan, other) || !sw_plan_do (plan, "start", other->key, -1) ||
      sw_play_is_offered (plan->play, quest, NULL, &why))
    return;

  title = sw_describe_quest (self->story, other);
  add_trap (node, "locked-by-repeat", plan,
            g_strdup_printf (_ ("It locks again while a player repeats “%s” (%s), and stays locked "
                                "if they fail that."),
                             title, other->key));
}

static double
sum_alignment_rewards (const SwQuest *quest)
{
  double sum = 0;

  for (guint i = 0; i < quest->n_rewards; i++)
    if (quest->rewards[i].type == SW_REWARD_ALIGNMENT)
      sum += quest->rewards[i].amount;

  return sum;
}

static gboolean
minds_alignment (const SwProver *self, const SwQuest *quest)
{
  SwAlignmentRange range = { 0, SW_TOP_ALIGNMENT };

  if (quest->giver != NULL)
    range = sw_world_get_npc_alignment (self->story, quest->giver);

  return range.min > 0 || range.max < SW_TOP_ALIGNMENT ||
         sw_condition_contains (quest->prerequisites, SW_CONDITION_ALIGNMENT) ||
         sw_condition_contains (quest->requirements, SW_CONDITION_ALIGNMENT);
}

/* Whether @other's rewards shut out even a player who had the best alignment to take them. */
static gboolean
try_swaying (SwProver *self, const SwProverNode *node, const SwQuest *other)
{
  const SwQuest *quest = node->result->quest;
  g_autoptr (SwPlan) plan = begin (self, node);
  g_autofree char *title = NULL;
  g_autofree char *reason = NULL;
  SwRefusal why;

  if (!sw_plan_prepare (plan, quest) ||
      !sw_plan_do (plan, "set alignment", NULL,
                   sum_alignment_rewards (other) < 0 ? SW_TOP_ALIGNMENT : 0) ||
      !sw_play_can_start (plan->play, quest, &why) ||
      !sw_plan_do (plan, "finish", other->key, -1) ||
      !sw_plan_do (plan, other->claim_mode == SW_CLAIM_NPC_ONLY ? "turn-in" : "claim", other->key,
                   -1) ||
      sw_play_can_start (plan->play, quest, &why))
    return FALSE;

  title = sw_describe_quest (self->story, other);
  reason = sw_refusal_describe (&why, plan->play);
  add_trap (node, "locked-by-alignment", plan,
            g_strdup_printf (_ ("After the rewards of “%s” (%s), no player can start it until "
                                "their alignment has moved back. %s"),
                             title, other->key, reason));

  return TRUE;
}

static int
compare_sway (gconstpointer a, gconstpointer b)
{
  double one = sum_alignment_rewards ((*(const SwProverNode *const *) a)->result->quest);
  double other = sum_alignment_rewards ((*(const SwProverNode *const *) b)->result->quest);

  return (one > other) - (one < other);
}

static gboolean
is_completable (const SwProverNode *node)
{
  return node->result != NULL && node->result->verdict == SW_VERDICT_COMPLETABLE;
}

/* Returns: (transfer container) (element-type SwProverNode): the two quests that move the alignment
 *   furthest either way, which stand for all the others. */
static GPtrArray *
list_extremes (const SwProver *self)
{
  GPtrArray *swaying = g_ptr_array_new ();

  for (guint i = 0; i < self->n_nodes; i++)
    if (is_completable (&self->nodes[i]) &&
        sum_alignment_rewards (self->nodes[i].result->quest) != 0)
      g_ptr_array_add (swaying, &self->nodes[i]);

  g_ptr_array_sort (swaying, compare_sway);
  if (swaying->len > 4)
    g_ptr_array_remove_range (swaying, 2, swaying->len - 4);

  return swaying;
}

static void
add_repeating (const SwProver *self,
               const SwProverNode *node,
               const GPtrArray *needs,
               GPtrArray *repeating)
{
  for (guint i = 0; i < needs->len; i++)
    {
      SwProverNode *need = needs->pdata[i];

      if (sw_story_repeats (self->story, need->result->quest) && need != node &&
          !g_ptr_array_find (repeating, need, NULL))
        g_ptr_array_add (repeating, need);
    }
}

/* A quest, and the others that its traps are tried with. */
typedef struct
{
  const SwProverNode *node;
  const GPtrArray *swaying; /* of SwProverNode, like the next; may be NULL */
  const GPtrArray *repeating;
} Suspects;

static gboolean
sign_all (const SwProver *self, const GPtrArray *nodes, GString *signature)
{
  guint n_nodes = nodes != NULL ? nodes->len : 0;

  g_string_append_len (signature, (const char *) &n_nodes, sizeof n_nodes);
  for (guint i = 0; i < n_nodes; i++)
    if (!sw_prover_sign (self, nodes->pdata[i], signature))
      return FALSE;

  return TRUE;
}

/* Returns: (transfer full) (nullable) */
static GBytes *
dup_signature (const SwProver *self, const Suspects *suspects)
{
  const SwProverNode *node = suspects->node;
  g_autoptr (GString) signature = g_string_sized_new (128);

  g_string_append_len (signature, (const char *) &node->witness, sizeof node->witness);
  if (!sw_prover_sign (self, node, signature) || !sign_all (self, suspects->swaying, signature) ||
      !sign_all (self, suspects->repeating, signature))
    return NULL;

  return g_bytes_new (signature->str, signature->len);
}

static void
try_all (SwProver *self, const Suspects *suspects)
{
  const SwProverNode *node = suspects->node;

  self->n_played++;
  try_failing (self, node);

  for (guint i = 0; suspects->swaying != NULL && i < suspects->swaying->len; i++)
    {
      const SwProverNode *other = suspects->swaying->pdata[i];

      if (other != node && try_swaying (self, node, other->result->quest))
        break;
    }

  for (guint i = 0; i < suspects->repeating->len; i++)
    try_repeating (self, node,
                   ((const SwProverNode *) suspects->repeating->pdata[i])->result->quest);
}

static void
recall_or_try (SwProver *self, const Suspects *suspects)
{
  SwQuestProof *result = suspects->node->result;
  GBytes *signature = self->memory != NULL ? dup_signature (self, suspects) : NULL;
  GArray *known = signature != NULL && self->earlier != NULL
                      ? g_hash_table_lookup (self->earlier->traps, signature)
                      : NULL;

  if (known == NULL)
    try_all (self, suspects);
  else
    {
      g_array_unref (result->traps);
      result->traps = g_array_ref (known);
    }

  if (signature != NULL)
    g_hash_table_insert (self->memory->traps, signature, g_array_ref (result->traps));
}

gboolean
sw_prover_add_traps (SwProver *self, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) swaying = list_extremes (self);
  g_autoptr (GPtrArray) repeating = g_ptr_array_new ();

  for (guint i = 0; i < self->n_nodes && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const SwProverNode *node = &self->nodes[i];

      if (!is_completable (node))
        continue;

      g_ptr_array_set_size (repeating, 0);
      add_repeating (self, node, node->needs, repeating);
      if (node->before != NULL)
        add_repeating (self, node, node->before->repeating, repeating);
      recall_or_try (
          self, &(Suspects){ node, minds_alignment (self, node->result->quest) ? swaying : NULL,
                             repeating });
    }

  return !g_cancellable_is_cancelled (cancellable);
}
