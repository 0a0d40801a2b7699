/* The prover's working state, shared by its search and by what it reports afterwards. */

#pragma once

#include "analysis/prover/sw-proof.h"

#include <string.h>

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
typedef struct _SwRound SwRound;

/* A saga that another follows. It sums up its quests, so that those of the other need not each
 * look at them all. */
typedef struct
{
  GPtrArray *members;   /* of SwProverNode, in play order */
  GPtrArray *followers; /* of SwProverNode */
  GPtrArray *repeating; /* the first few members that can be repeated */
  char *checksum;       /* of the members' keys */
  gboolean is_summed;
  gboolean queued;

  /* By verdict and persona: where the first member stands that fares no better, or past the end. */
  guint *first[SW_VERDICT_COMPLETABLE];
} SwProverSaga;

struct _SwProverNode
{
  SwQuestProof *result;
  GPtrArray *needs;     /* of SwProverNode: the quests that it names or follows */
  GPtrArray *needed_by; /* the other way round */
  SwProverSaga *before; /* the saga that it follows; may be NULL */
  SwProverSaga *saga;   /* its own if another follows that, and its place there; else NULL */
  guint position;
  gboolean needs_skill;
  SwRound *guess; /* played ahead, as if all that it needs were proved; may be NULL */
  gboolean queued;

  /* Difficulty and party can change between quests, so only the persona carries over. */
  guint8 *verdicts;   /* the SwVerdict of each persona */
  guint difficulties; /* a bit for each that completes it */
  guint parties;      /* likewise: bit 0 alone, bit 1 with others */
  SwProfile witness;  /* whose script the result holds */
  const SwQuest *blocker;
};

/* What comes of playing a quest once with every profile. It points into no story, only into the
 * quest's own document, so later proofs can share it. */
struct _SwRound
{
  guint n_completable;
  guint difficulties;
  guint parties;

  /* Of the attempt that tells most */
  int rank;
  SwVerdict verdict;
  char *reason;
  char *script;
  const SwJsonNode *place;
  char *blocker; /* a key; may be NULL */
  SwProfile witness;

  guint8 verdicts[];
};

/* Results, by the signatures of sw-prover-memory.c. */
typedef struct
{
  GHashTable *rounds; /* of SwRound */
  GHashTable *traps;  /* of GArray */
} SwProverMemory;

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
  GHashTable *gate_quests; /* for each skill that unlocks forms, the quests that gate it */
  GPtrArray *masters;      /* of SwDocument: the dialogues that grants are taken from */
  GHashTable *sagas;       /* of SwProverSaga, by SwSaga */

  const SwProverMemory *earlier; /* these two may be NULL */
  SwProverMemory *memory;
  guint n_played; /* rounds and searches for traps that were not remembered */

  /* What is being played */
  const SwQuest *goal;
  guint persona;
} SwProver;

static inline guint
sw_prover_count_profiles (const SwProver *self)
{
  return self->personas->len * SW_N_DIFFICULTIES * (guint) self->largest_party;
}

/* Whether all personas fare alike with @node. */
static inline gboolean
sw_prover_is_even (const SwProver *self, const SwProverNode *node)
{
  return memcmp (node->verdicts, node->verdicts + 1, self->personas->len - 1) == 0;
}

/* sw-prover-needs.c. The first fills the nodes' links, and the sagas. */
void sw_prover_link (SwProver *self);
void sw_prover_saga_free (SwProverSaga *self);

/* sw-prover-round.c
 * Returns: (transfer full): a plan for a new player of @profile. */
SwPlan *sw_prover_begin (SwProver *self, const SwQuest *goal, const SwProfile *profile);

/* It changes nothing, so threads may call it at once.
 * Returns: (transfer full) */
SwRound *sw_prover_play (const SwProver *self, const SwProverNode *node);
void sw_round_unref (SwRound *self);

/* sw-prover-memory.c */
SwProverMemory *sw_prover_memory_new (void);
void sw_prover_memory_free (SwProverMemory *self);

/* Whether two stories agree in all that no signature holds. */
gboolean sw_prover_can_remember (const SwStory *story, const SwStory *earlier);

/* Adds to @signature all that a play of @node can find out, as things stand.
 * Returns: FALSE if no signature can hold that. */
gboolean sw_prover_sign (const SwProver *self, const SwProverNode *node, GString *signature);

/* Fills the verdicts, reasons and scripts. */
gboolean sw_prover_search (SwProver *self, GCancellable *cancellable);

/* After the search.
 * @results: (element-type SwFormProof)
 * @findings: (element-type SwProblem) */
void sw_prover_judge_forms (const SwProver *self, GArray *results, GPtrArray *findings);

void sw_prover_trace_causes (SwProver *self);
void sw_prover_add_limits (const SwProver *self);
gboolean sw_prover_add_traps (SwProver *self, GCancellable *cancellable);

G_END_DECLS
