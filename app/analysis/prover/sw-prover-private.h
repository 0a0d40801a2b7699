/* The prover's working state, shared by its search and by what it reports afterwards. */

#pragma once

#include "analysis/prover/sw-proof.h"

G_BEGIN_DECLS

typedef struct
{
  const SwRace *race;
  const SwClass *class;
} SwPersona;

typedef struct
{
  guint persona;
  SwDifficulty difficulty;
  int party;
} SwProfile;

typedef struct _SwProverNode SwProverNode;

struct _SwProverNode
{
  SwQuestProof *result;
  GPtrArray *needs;     /* of SwProverNode: the quests that it names or follows */
  GPtrArray *needed_by; /* the other way round */
  gboolean queued;

  /* Difficulty and party can change between quests, so only the persona carries over. */
  guint8 *verdicts;   /* the SwVerdict of each persona */
  guint difficulties; /* a bit for each that completes it */
  guint parties;      /* likewise: bit 0 alone, bit 1 with others */
  SwProfile witness;  /* whose script the result holds */
  const SwQuest *blocker;
};

typedef struct
{
  const SwStory *story;
  SwProveMode mode;
  SwPlay *start;
  GArray *personas;    /* of SwPersona */
  int largest_party;   /* 2, or 1 on a server without parties */
  SwProverNode *nodes; /* by SwQuest.index; a quest that another shadows has no result */
  guint n_nodes;
  SwGrants *grants;
  GHashTable *gate_quests; /* for each skill that unlocks forms, the set of quests that gate it */

  /* What is being played */
  const SwQuest *goal;
  guint persona;
} SwProver;

static inline guint
sw_prover_count_profiles (const SwProver *self)
{
  return self->personas->len * SW_N_DIFFICULTIES * (guint) self->largest_party;
}

/* Returns: (transfer full): a plan for a new player of @profile. */
SwPlan *sw_prover_begin (SwProver *self, const SwQuest *goal, const SwProfile *profile);

/* Fills the verdicts, reasons and scripts. */
gboolean sw_prover_search (SwProver *self, GCancellable *cancellable);

/* After the search.
 * @results: (element-type SwFormProof)
 * @findings: (element-type SwProblem) */
void sw_prover_judge_forms (const SwProver *self, GArray *results, GPtrArray *findings);

void sw_prover_trace_causes (SwProver *self);
void sw_prover_add_limits (const SwProver *self, const SwProverNode *node);
gboolean sw_prover_add_traps (SwProver *self, GCancellable *cancellable);

G_END_DECLS
