#include "config.h"

#include "analysis/prover/sw-prover-private.h"

#include "analysis/prover/sw-ladder.h"
#include "schema/sw-report.h"

#include <glib/gi18n.h>

struct _SwProof
{
  SwStory *story;
  GPtrArray *quests;
  GHashTable *by_key;
  guint n_profiles;
  GArray *forms;
  GPtrArray *form_findings;

  SwProveMode mode;
  SwProverMemory *memory;
  guint n_played;
  SwProof *other_version;
};

static void
clear_trap (gpointer data)
{
  SwTrap *trap = data;

  g_free (trap->message);
  g_free (trap->script);
}

static void
free_result (gpointer data)
{
  SwQuestProof *result = data;

  g_free (result->reason);
  g_free (result->script);
  g_ptr_array_unref (result->blocks);
  g_ptr_array_unref (result->limits);
  g_array_unref (result->traps);
  g_free (result);
}

static void
clear_form (gpointer data)
{
  g_free (((SwFormProof *) data)->reason);
}

static SwQuestProof *
add_result (SwProof *self, const SwQuest *quest)
{
  SwQuestProof *result = g_new0 (SwQuestProof, 1);

  result->quest = quest;
  result->blocks = g_ptr_array_new ();
  result->limits = g_ptr_array_new_with_free_func (g_free);
  result->traps = g_array_new (FALSE, FALSE, sizeof (SwTrap));
  g_array_set_clear_func (result->traps, clear_trap);

  g_ptr_array_add (self->quests, result);
  g_hash_table_insert (self->by_key, (gpointer) quest->key, result);

  return result;
}

static GArray *
list_personas (const SwSettings *settings)
{
  GArray *personas = g_array_new (FALSE, FALSE, sizeof (SwPersona));

  for (guint r = 0; r < settings->races->len; r++)
    {
      const SwRace *race = g_ptr_array_index (settings->races, r);

      for (guint c = 0; c < race->classes->len; c++)
        g_array_append_vals (personas,
                             &(SwPersona){ race, &g_array_index (race->classes, SwClass, c) }, 1);
    }

  return personas;
}

static void
gather_gates (SwProver *prover, const GArray *groups, const GArray *forms, gboolean is_stack)
{
  for (guint g = 0; g < groups->len; g++)
    {
      const SwFormGroup *group = &g_array_index (groups, SwFormGroup, g);
      g_autofree char *skill =
          g_ascii_strdown (is_stack ? group->skill : sw_form_type_get_skill (group->skill), -1);
      GPtrArray *quests = g_hash_table_lookup (prover->gate_quests, skill);

      if (quests == NULL)
        g_hash_table_insert (prover->gate_quests, g_steal_pointer (&skill),
                             quests = g_ptr_array_new ());

      for (guint i = group->first; i < group->first + group->n_forms; i++)
        {
          const SwQuest *quest =
              sw_story_find_gate_quest (prover->story, &g_array_index (forms, SwForm, i));

          if (quest != NULL && !g_ptr_array_find (quests, quest, NULL))
            g_ptr_array_add (quests, (gpointer) quest);
        }
    }
}

static void
init_prover (SwProver *prover, SwProof *proof, SwProveMode mode)
{
  const GPtrArray *quests = sw_story_get_quests (proof->story);
  const SwSettings *settings = sw_story_get_sources (proof->story)->settings;
  int most = settings->gameplay.party_max_members;

  *prover = (SwProver){
    .story = proof->story,
    .mode = mode,
    .start = sw_play_new (proof->story, 0),
    .personas = list_personas (settings),
    .largest_party = most < 0 || most > 1 ? 2 : 1,
    .nodes = g_new0 (SwProverNode, quests->len),
    .n_nodes = quests->len,
    .grants = sw_grants_new (proof->story),
    .gate_quests =
        g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref),
    .masters = g_ptr_array_new (),
    .sagas = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) sw_prover_saga_free),
    .memory = proof->memory,
  };

  if (mode != SW_PROVE_EXHAUSTIVELY)
    sw_play_defer_sagas (prover->start);

  gather_gates (prover, settings->stack_groups, settings->stack_forms, TRUE);
  for (guint i = 0; i < settings->races->len; i++)
    {
      const SwRace *race = settings->races->pdata[i];

      gather_gates (prover, race->groups, race->forms, FALSE);
    }

  for (guint i = 0; i < quests->len; i++)
    {
      const SwQuest *quest = g_ptr_array_index (quests, i);
      SwProverNode *node = &prover->nodes[quest->index];

      node->needs = g_ptr_array_new ();
      node->needed_by = g_ptr_array_new ();
      node->verdicts = g_malloc0 (prover->personas->len);
      if (sw_story_find_quest (proof->story, quest->key) == quest)
        node->result = add_result (proof, quest);
    }
  sw_prover_link (prover);
}

static void
clear_prover (SwProver *prover)
{
  for (guint i = 0; i < prover->n_nodes; i++)
    {
      g_ptr_array_unref (prover->nodes[i].needs);
      g_ptr_array_unref (prover->nodes[i].needed_by);
      g_free (prover->nodes[i].verdicts);
      g_clear_pointer (&prover->nodes[i].guess, sw_round_unref);
    }
  g_free (prover->nodes);
  g_hash_table_unref (prover->gate_quests);
  g_ptr_array_unref (prover->masters);
  g_hash_table_unref (prover->sagas);
  sw_grants_free (prover->grants);
  g_array_unref (prover->personas);
  sw_play_free (prover->start);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwProver, clear_prover)

/* @memory: (transfer full) (nullable) */
static SwProof *
prove (const SwStory *story,
       SwProveMode mode,
       const SwProverMemory *earlier,
       SwProverMemory *memory,
       GCancellable *cancellable)
{
  g_autoptr (SwProof) self = g_atomic_rc_box_new0 (SwProof);
  g_auto (SwProver) prover = { 0 };

  self->story = sw_story_ref (story);
  self->quests = g_ptr_array_new_with_free_func (free_result);
  self->by_key = g_hash_table_new (g_str_hash, g_str_equal);
  self->forms = g_array_new (FALSE, FALSE, sizeof (SwFormProof));
  self->form_findings = sw_problem_list_new ();
  g_array_set_clear_func (self->forms, clear_form);
  self->mode = mode;
  self->memory = memory;

  init_prover (&prover, self, mode);
  prover.earlier = earlier;
  self->n_profiles = sw_prover_count_profiles (&prover);

  if (!sw_prover_search (&prover, cancellable) ||
      (mode != SW_PROVE_VERDICTS && !sw_prover_add_traps (&prover, cancellable)))
    return NULL;

  self->n_played = prover.n_played;
  sw_prover_trace_causes (&prover);
  sw_prover_judge_forms (&prover, self->forms, self->form_findings);
  if (mode != SW_PROVE_VERDICTS)
    sw_prover_add_limits (&prover);

  return g_steal_pointer (&self);
}

SwProof *
sw_proof_new (const SwStory *story, SwProveMode mode, GCancellable *cancellable)
{
  return prove (story, mode, NULL, NULL, cancellable);
}

SwProof *
sw_proof_new_after (const SwProof *previous,
                    const SwStory *story,
                    SwProveMode mode,
                    GCancellable *cancellable)
{
  gboolean remembers =
      previous != NULL && previous->mode == mode && sw_prover_can_remember (story, previous->story);

  return prove (story, mode, remembers ? previous->memory : NULL, sw_prover_memory_new (),
                cancellable);
}

static void
clear_proof (gpointer data)
{
  SwProof *self = data;

  g_clear_pointer (&self->other_version, sw_proof_unref);
  g_clear_pointer (&self->memory, sw_prover_memory_free);
  g_ptr_array_unref (self->form_findings);
  g_array_unref (self->forms);
  g_hash_table_unref (self->by_key);
  g_ptr_array_unref (self->quests);
  sw_story_unref (self->story);
}

SwProof *
sw_proof_ref (const SwProof *self)
{
  return g_atomic_rc_box_acquire ((SwProof *) self);
}

void
sw_proof_unref (SwProof *self)
{
  g_atomic_rc_box_release_full (self, clear_proof);
}

static guint
count_real_objectives (const SwQuest *quest)
{
  guint count = 0;

  for (guint i = 0; i < quest->n_objectives; i++)
    count += quest->objectives[i].type != SW_OBJECTIVE_PLACEHOLDER;

  return count;
}

/* A quest that loses objectives may still complete, but it is not the quest that was written. */
static gboolean
works_better (const SwQuestProof *one, const SwQuestProof *other)
{
  return one->verdict == SW_VERDICT_COMPLETABLE &&
         (other->verdict == SW_VERDICT_IMPOSSIBLE ||
          count_real_objectives (other->quest) < count_real_objectives (one->quest));
}

void
sw_proof_compare_versions (SwProof *self, const SwProof *other)
{
  const char *here = sw_versions_get_name (sw_story_get_sources (self->story)->rules->version);
  const char *there = sw_versions_get_name (sw_story_get_sources (other->story)->rules->version);

  g_return_if_fail (self->other_version == NULL);

  self->other_version = sw_proof_ref (other);
  for (guint i = 0; i < self->quests->len; i++)
    {
      SwQuestProof *result = g_ptr_array_index (self->quests, i);
      const SwQuestProof *twin = sw_proof_lookup (other, result->quest->key);

      if (twin != NULL && (works_better (result, twin) || works_better (twin, result)))
        g_ptr_array_add (result->limits,
                         g_strdup_printf (_ ("Works as written only on %s."),
                                          works_better (result, twin) ? here : there));
    }
}

const SwProof *
sw_proof_get_other_version (const SwProof *self)
{
  return self->other_version;
}

guint
sw_proof_get_n_played (const SwProof *self)
{
  return self->n_played;
}

void
sw_proof_report (const SwProof *self, GPtrArray *problems)
{
  for (guint i = 0; i < self->quests->len; i++)
    {
      const SwQuestProof *result = g_ptr_array_index (self->quests, i);
      const SwDocument *document = result->quest->document;
      const SwReport report = { problems, document->path, document->json, result->quest->key };

      if (result->cause == result->quest)
        sw_report_add (&report, SW_CODE_IMPOSSIBLE_QUEST, result->place,
                       /* Translators: %s is a sentence that says why. */
                       _ ("No player can finish this quest. %s"), result->reason);
    }
  sw_problem_list_extend (problems, self->form_findings);
}

const GArray *
sw_proof_get_forms (const SwProof *self)
{
  return self->forms;
}

const SwFormProof *
sw_proof_lookup_form (const SwProof *self, const char *race, const char *group, const char *form)
{
  for (guint i = 0; i < self->forms->len; i++)
    {
      const SwFormProof *result = &g_array_index (self->forms, SwFormProof, i);

      if ((result->race != NULL ? sw_text_equal_nocase (result->race->id, race) : race == NULL) &&
          sw_text_equal_nocase (result->form->group, group) &&
          sw_text_equal_nocase (result->form->name, form))
        return result;
    }

  return NULL;
}

const char *
sw_form_proof_get_verdict_name (const SwFormProof *self)
{
  return self->verdict == SW_VERDICT_COMPLETABLE ? "obtainable"
                                                 : sw_verdict_get_name (self->verdict);
}

const SwStory *
sw_proof_get_story (const SwProof *self)
{
  return self->story;
}

const GPtrArray *
sw_proof_get_quests (const SwProof *self)
{
  return self->quests;
}

const SwQuestProof *
sw_proof_lookup (const SwProof *self, const char *key)
{
  return g_hash_table_lookup (self->by_key, key);
}

guint
sw_proof_count (const SwProof *self, SwVerdict verdict)
{
  guint count = 0;

  for (guint i = 0; i < self->quests->len; i++)
    count += ((const SwQuestProof *) self->quests->pdata[i])->verdict == verdict;

  return count;
}

guint
sw_proof_get_n_profiles (const SwProof *self)
{
  return self->n_profiles;
}
