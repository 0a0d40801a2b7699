/* Every quest starts out impossible, and is played again whenever one that it needs fares better.
 * So a circle of quests that need each other stays impossible without being looked for. */

#include "config.h"

#include "analysis/prover/sw-prover-private.h"

#include "core/sw-parallel.h"

#include <string.h>

/* Fewer quests than this are not worth another thread. */
#define QUESTS_PER_THREAD 128

/* Returns: (transfer full) (nullable) */
static GBytes *
dup_signature (const SwProver *self, const SwProverNode *node)
{
  g_autoptr (GString) signature = g_string_sized_new (128);

  return sw_prover_sign (self, node, signature) ? g_bytes_new (signature->str, signature->len)
                                                : NULL;
}

/* Playing ahead. Nearly every quest of a story comes to be played when all that it needs is proved,
 * so those rounds can be played first, on all processors. One that never comes up is only wasted.
 */

typedef struct
{
  const SwProver *prover;
  GCancellable *cancellable;
} Guessing;

static void
guess (guint index, gpointer data)
{
  const Guessing *self = data;
  SwProverNode *node = &self->prover->nodes[index];

  if (node->result != NULL && !g_cancellable_is_cancelled (self->cancellable))
    node->guess = sw_prover_play (self->prover, node);
}

static void
sum_up (const SwProver *self, SwProverSaga *saga)
{
  for (SwVerdict verdict = 0; verdict < SW_VERDICT_COMPLETABLE; verdict++)
    for (guint persona = 0; persona < self->personas->len; persona++)
      {
        guint first = 0;

        while (first < saga->members->len &&
               ((const SwProverNode *) saga->members->pdata[first])->verdicts[persona] > verdict)
          first++;
        saga->first[verdict][persona] = first;
      }
}

static void
assume (const SwProver *self, SwVerdict verdict)
{
  GHashTableIter iter;
  gpointer saga;

  for (guint i = 0; i < self->n_nodes; i++)
    if (self->nodes[i].result != NULL)
      {
        memset (self->nodes[i].verdicts, (int) verdict, self->personas->len);
        self->nodes[i].result->verdict = verdict;
      }

  g_hash_table_iter_init (&iter, self->sagas);
  while (g_hash_table_iter_next (&iter, NULL, &saga))
    sum_up (self, saga);
}

static void
play_ahead (const SwProver *self, GCancellable *cancellable)
{
  assume (self, SW_VERDICT_COMPLETABLE);
  sw_parallel_for (self->n_nodes, self->n_nodes / QUESTS_PER_THREAD, guess,
                   &(Guessing){ self, cancellable });
  assume (self, SW_VERDICT_IMPOSSIBLE);
}

static gboolean
has_all_needs_proved (const SwProver *self, const SwProverNode *node)
{
  for (guint i = 0; i < node->needs->len; i++)
    {
      const SwProverNode *need = node->needs->pdata[i];

      if (need->verdicts[0] != SW_VERDICT_COMPLETABLE || !sw_prover_is_even (self, need))
        return FALSE;
    }

  for (guint i = 0; node->before != NULL && i < self->personas->len; i++)
    if (node->before->first[SW_VERDICT_UNKNOWN][i] < node->before->members->len)
      return FALSE;

  return TRUE;
}

/* The search */

typedef struct
{
  SwProver *prover;
  GQueue quests;
  GQueue sagas;
} Search;

/* Returns: (transfer full) */
static SwRound *
play (SwProver *self, SwProverNode *node)
{
  self->n_played++;

  return node->guess != NULL && has_all_needs_proved (self, node) ? g_steal_pointer (&node->guess)
                                                                  : sw_prover_play (self, node);
}

/* Returns: (transfer full) */
static SwRound *
recall_or_play (SwProver *self, SwProverNode *node)
{
  GBytes *signature = self->memory != NULL ? dup_signature (self, node) : NULL;
  SwRound *round = signature != NULL && self->earlier != NULL
                       ? g_hash_table_lookup (self->earlier->rounds, signature)
                       : NULL;

  round = round != NULL ? g_atomic_rc_box_acquire (round) : play (self, node);
  if (signature != NULL)
    g_hash_table_insert (self->memory->rounds, signature, g_atomic_rc_box_acquire (round));

  return round;
}

/* Returns: whether any persona fares differently now. */
static gboolean
take_round (const SwProver *self, SwProverNode *node, const SwRound *round)
{
  SwQuestProof *result = node->result;
  gboolean changed = memcmp (node->verdicts, round->verdicts, self->personas->len) != 0;

  memcpy (node->verdicts, round->verdicts, self->personas->len);
  node->difficulties |= round->difficulties;
  node->parties |= round->parties;
  result->n_completable = round->n_completable;

  /* The first proof stays: a later one might lean on a quest that was proved by way of this. */
  if (result->verdict == SW_VERDICT_COMPLETABLE)
    return changed;

  g_free (result->reason);
  g_free (result->script);
  result->verdict = round->verdict;
  result->reason = g_strdup (round->reason);
  result->script = g_strdup (round->script);
  result->place = round->place;
  node->blocker = sw_story_find_quest (self->story, round->blocker);
  node->witness = round->witness;

  return changed;
}

static void
enqueue (Search *self, SwProverNode *node)
{
  if (!node->queued)
    g_queue_push_tail (&self->quests, node);
  node->queued = TRUE;
}

static void
visit_saga (Search *self, SwProverSaga *saga)
{
  saga->queued = FALSE;
  sum_up (self->prover, saga);
  for (guint i = 0; i < saga->followers->len; i++)
    enqueue (self, saga->followers->pdata[i]);
}

static void
visit_quest (Search *self, SwProverNode *node)
{
  SwProverSaga *saga = node->saga;
  SwRound *round;

  if (node->before != NULL && !node->before->is_summed)
    {
      sum_up (self->prover, node->before);
      node->before->is_summed = TRUE;
    }

  node->queued = FALSE;
  round = recall_or_play (self->prover, node);
  if (take_round (self->prover, node, round))
    {
      for (guint i = 0; i < node->needed_by->len; i++)
        enqueue (self, node->needed_by->pdata[i]);
      if (saga != NULL && saga->is_summed && !saga->queued)
        {
          g_queue_push_tail (&self->sagas, saga);
          saga->queued = TRUE;
        }
    }
  sw_round_unref (round);
}

gboolean
sw_prover_search (SwProver *self, GCancellable *cancellable)
{
  Search search = { self };

  if (self->earlier == NULL && self->mode != SW_PROVE_EXHAUSTIVELY &&
      MIN (self->n_nodes / QUESTS_PER_THREAD, g_get_num_processors ()) > 1)
    play_ahead (self, cancellable);

  for (guint i = 0; i < self->n_nodes; i++)
    if (self->nodes[i].result != NULL)
      enqueue (&search, &self->nodes[i]);

  /* A saga waits until no quest does, or each of its quests would have all of the next played. */
  while (search.quests.length + search.sagas.length > 0 &&
         !g_cancellable_is_cancelled (cancellable))
    if (search.quests.length > 0)
      visit_quest (&search, g_queue_pop_head (&search.quests));
    else
      visit_saga (&search, g_queue_pop_head (&search.sagas));

  g_queue_clear (&search.quests);
  g_queue_clear (&search.sagas);

  return !g_cancellable_is_cancelled (cancellable);
}
