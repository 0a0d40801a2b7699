/* Whether each quest can be finished and each form had, by whom, and how. It never changes once it
 * has been handed on, so threads may share it. docs/prover.md lists what it assumes. */

#pragma once

#include "analysis/prover/sw-plan.h"

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct _SwProof SwProof;

/* A way in which a quest that can be finished stops being so. */
typedef struct
{
  const char *code; /* stable, for scripts */
  char *message;
  char *script; /* leads into it, and ends with the start that is refused */
} SwTrap;

typedef struct
{
  const SwQuest *quest;
  SwVerdict verdict; /* the best over all profiles */
  char *reason;      /* NULL when completable */
  char *script;      /* completes it; for other verdicts, goes as far as a player gets */

  const SwJsonNode *place; /* of an impossible quest: the field in its way; may be NULL */
  const SwQuest *cause;    /* of an impossible quest: where the fault lies, perhaps itself */
  GPtrArray *blocks;       /* of SwQuest: the others whose cause it is */
  GPtrArray *limits;       /* of sentences such as "Only for these races: Saiyan." */
  GArray *traps;           /* of SwTrap */

  guint n_completable; /* out of sw_proof_get_n_profiles() */
} SwQuestProof;

typedef struct
{
  const SwRace *race; /* NULL for a stack form */
  const SwForm *form;
  SwVerdict verdict; /* SW_VERDICT_COMPLETABLE: it can be had */
  char *reason;      /* how it is had, or why not */
  double tp;         /* for all the skill levels on the way to it; negative if it cannot be had */

  /* Of an impossible form that does not just wait for another: where to mend it. Else NULL. */
  const SwDocument *document;
  const SwJsonNode *place;
} SwFormProof;

typedef enum
{
  SW_PROVE_SHARING,      /* plays once for all characters that a quest cannot tell apart */
  SW_PROVE_EXHAUSTIVELY, /* every profile, with no shortcut; the check and baseline for the other */
  SW_PROVE_VERDICTS, /* as the first, but no more than it takes to find the verdicts and causes */
} SwProveMode;

/* Returns: (transfer full) (nullable): NULL only when cancelled. */
SwProof *sw_proof_new (const SwStory *story, SwProveMode mode, GCancellable *cancellable);

/* The same proof, for which only what differs from the story of @previous is played.
 * @previous: (nullable): it helps only if it was made by this function too */
SwProof *sw_proof_new_after (const SwProof *previous,
                             const SwStory *story,
                             SwProveMode mode,
                             GCancellable *cancellable);
SwProof *sw_proof_ref (const SwProof *self);
void sw_proof_unref (SwProof *self);

/* Adds "only on 2.2" and the like, given the proof of the same files under another version. */
void sw_proof_compare_versions (SwProof *self, const SwProof *other);

/* Returns: (transfer none) (nullable): that other proof. */
const SwProof *sw_proof_get_other_version (const SwProof *self);

/* How often it had to play a quest, for its verdict or its traps. */
guint sw_proof_get_n_played (const SwProof *self);

/* Adds a problem for each quest and form that is impossible through a fault of its own, and a
 * note for the skills that nobody teaches. */
void sw_proof_report (const SwProof *self, GPtrArray *problems);

const SwStory *sw_proof_get_story (const SwProof *self);

/* Returns: (transfer none) (element-type SwQuestProof): one for each key, in story order. */
const GPtrArray *sw_proof_get_quests (const SwProof *self);

/* Returns: (nullable) */
const SwQuestProof *sw_proof_lookup (const SwProof *self, const char *key);

guint sw_proof_count (const SwProof *self, SwVerdict verdict);

/* Returns: (transfer none) (element-type SwFormProof): race by race, then the stack forms. */
const GArray *sw_proof_get_forms (const SwProof *self);

/* By ids in any case, since the proof may be of older content than the caller's.
 * @race: (nullable): NULL for a stack form
 * Returns: (nullable) */
const SwFormProof *
sw_proof_lookup_form (const SwProof *self, const char *race, const char *group, const char *form);

/* Returns: "impossible", "unknown" or "obtainable", untranslated. */
const char *sw_form_proof_get_verdict_name (const SwFormProof *self);

/* Races, by their classes, by difficulties, alone and in a party. */
guint sw_proof_get_n_profiles (const SwProof *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwProof, sw_proof_unref)

G_END_DECLS
