/* The verdicts on forms in words, and the problems that follow from them. */

#include "config.h"

#include "analysis/prover/sw-form-search.h"
#include "analysis/prover/sw-prover-private.h"

#include "dmz/story/sw-describe.h"
#include "format/sw-json-write.h"
#include "schema/sw-report.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  const SwProver *prover;
  GArray *results;
  GPtrArray *findings;
  GHashTable *blamed; /* the price lists that have a finding */

  /* The personas of the race that is being searched */
  guint first;
  guint end;
} Reporter;

static SwVerdict
judge_for_race (const SwQuest *quest, gpointer user_data)
{
  const Reporter *self = user_data;
  SwVerdict best = SW_VERDICT_IMPOSSIBLE;

  for (guint persona = self->first; persona < self->end; persona++)
    best = MAX (best, self->prover->nodes[quest->index].verdicts[persona]);

  return best;
}

/* Takes @sentence. */
static void
say (GString *text, char *sentence)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentence);
  g_free (sentence);
}

/* Mastery of the form itself can only be a gift, so its givers are named instead. */
static void
say_requisites (GString *text, const SwFormSearch *search, const SwFormNode *node)
{
  const SwStory *story = search->climber->story;
  const GPtrArray *givers = sw_grants_get_for_form (search->climber->grants, node->key);
  g_autofree char *mastery = sw_text_from_amount (node->form->requisite_mastery);
  g_autoptr (GString) names = g_string_new (NULL);
  gboolean needs_itself = FALSE;

  for (guint i = 0; node->requisites[i] != NULL; i++)
    {
      const char *dot = strchr (node->requisites[i], '.');
      g_autofree char *name =
          sw_describe_id (story, SW_ID_FORM, dot != NULL ? dot + 1 : node->requisites[i]);

      if (sw_text_equal_nocase (node->requisites[i], node->key))
        needs_itself = TRUE;
      else
        g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", name);
    }

  if (names->len > 0)
    say (text, g_strdup_printf (_ ("It needs %s mastery of %s."), mastery, names->str));
  for (guint i = 0; needs_itself && i < givers->len; i++)
    say (text, sw_grant_describe (givers->pdata[i], story));
}

static char *
describe_way (const SwFormSearch *search, const SwFormNode *node)
{
  const SwStory *story = search->climber->story;
  const SwRung *rung = &node->rung;
  const SwForm *form = node->form;
  g_autofree char *skill = sw_describe_id (story, SW_ID_SKILL, node->ladder->skill);
  g_autofree char *tp = sw_text_from_amount (sw_form_node_get_tp (node));
  GString *text = g_string_new (NULL);

  if (sw_form_node_get_tp (node) > 0)
    say (text, g_strdup_printf (_ ("It takes level %d of %s, and %s TP in all."),
                                form->skill_level - node->as_mutant, skill, tp));
  if (rung->grant.quest != NULL || rung->grant.dragon != NULL || rung->grant.master != NULL)
    say (text, sw_grant_describe (&rung->grant, story));
  else if (rung->teacher != NULL)
    {
      g_autofree char *teacher = sw_describe_id (story, SW_ID_NPC, rung->teacher);

      say (text, g_strdup_printf (_ ("%s teaches the first level."), teacher));
    }
  if (text->len == 0)
    say (text, g_strdup (_ ("It costs no TP.")));

  say_requisites (text, search, node);
  if (node->as_mutant)
    say (text, g_strdup (_ ("Only mutants get it that way.")));

  return g_string_free (text, FALSE);
}

/* Returns: (nullable): the first form of the circle of blockers that @node is on. */
static const SwFormNode *
find_circle (const SwFormSearch *search, const SwFormNode *node)
{
  const SwFormNode *first = node;
  const SwFormNode *step = node;

  for (guint i = 0; i < search->n_nodes && step->snag >= SW_SNAG_REQUISITE && step->blocker != NULL;
       i++)
    {
      step = step->blocker;
      first = MIN (first, step);
      if (step == node)
        return first;
    }

  return NULL;
}

static char *
describe_wait (const SwFormSearch *search, const SwFormNode *node)
{
  g_autoptr (GString) circle = g_string_new (node->key);
  const SwFormNode *step = node;

  if (node->verdict == SW_VERDICT_UNKNOWN)
    return g_strdup_printf (_ ("It comes after %s, which may or may not be had."), node->requisite);
  if (node->snag == SW_SNAG_ASCENT && find_circle (search, node) == NULL)
    return g_strdup_printf (_ ("It is entered from %s, which no player can have."),
                            node->requisite);
  if (find_circle (search, node) == NULL)
    return g_strdup_printf (_ ("It needs mastery of %s, which no player can have."),
                            node->requisite);

  do
    {
      step = step->blocker;
      g_string_append_printf (circle, " → %s", step->key);
    }
  while (step != node);

  return g_strdup_printf (_ ("It waits for itself: %s."), circle->str);
}

static char *
describe_snag (const SwFormSearch *search, const SwFormNode *node)
{
  switch (node->snag)
    {
    case SW_SNAG_NONE:
      return describe_way (search, node);
    case SW_SNAG_NO_NAME:
      return g_strdup (_ ("It has no “name”, so players cannot choose it."));
    case SW_SNAG_DRAIN:
      return g_strdup (_ ("To enter it, a player would need more than a full bar. A drain is a "
                          "share: write 0.05, not 5."));
    case SW_SNAG_SKILL:
      return sw_ladder_describe_bar (node->ladder, &node->rung);
    case SW_SNAG_NO_SUCH_FORM:
      return g_strdup_printf (_ ("It needs mastery of %s, and this race has no such form."),
                              node->requisite);
    case SW_SNAG_LOW_MASTERY:
      return g_strdup_printf (_ ("It needs more mastery of %s than that form can reach."),
                              node->requisite);
    case SW_SNAG_NO_GAINS:
      return g_strdup_printf (_ ("It needs mastery of %s, which gains none."), node->requisite);
    default:
      return describe_wait (search, node);
    }
}

static gboolean
is_own_fault (const Reporter *self, const SwFormSearch *search, const SwFormNode *node)
{
  if (node->snag == SW_SNAG_SKILL && node->rung.bar == SW_BAR_QUEST)
    return self->prover->nodes[node->rung.quest->index].result->verdict != SW_VERDICT_IMPOSSIBLE;

  return node->snag < SW_SNAG_REQUISITE || find_circle (search, node) == node;
}

static const char *
get_faulty_key (const SwFormNode *node)
{
  switch (node->snag)
    {
    case SW_SNAG_NO_NAME:
      return "name";
    case SW_SNAG_DRAIN:
      return sw_form_get_drain_key (sw_form_find_unpayable_drain (node->form, node->is_stack));
    case SW_SNAG_SKILL:
    case SW_SNAG_ASCENT:
      return "unlockOnSkillLevel";
    case SW_SNAG_LOW_MASTERY:
      return "unlockOnMastery";
    default:
      return "formRequisite";
    }
}

static void
offer_fix (SwProblem *problem, const SwFormNode *node)
{
  const SwForm *form = node->form;
  g_autofree char *pointer = NULL;
  g_autofree char *text = NULL;

  if (node->snag == SW_SNAG_NO_NAME)
    {
      g_autofree char *parent = sw_json_node_dup_pointer (form->node);

      pointer = sw_json_pointer_join (parent, "name");
      text = sw_json_quote (form->name);
      sw_problem_set_fix (problem, SW_FIX_SET, SW_FIX_CERTAIN, _ ("Name It After Its Key"), pointer,
                          text);
    }
  else if (node->snag == SW_SNAG_DRAIN || node->snag == SW_SNAG_LOW_MASTERY)
    {
      text = sw_json_from_double (
          node->snag == SW_SNAG_DRAIN
              ? form->drains[sw_form_find_unpayable_drain (form, node->is_stack)] / 100
              : node->blocker->form->max_mastery);
      sw_problem_suggest_literal (problem, text, SW_FIX_GUESS);
    }
}

/* A form that the server has no file for is blamed on the prices, and one finding there will do. */
static void
blame (const Reporter *self, const SwFormNode *node, SwFormProof *result)
{
  const SwForm *form = node->form;
  const SwSkillTerms *terms = &node->ladder->terms;
  const SwJsonNode *member = sw_json_node_get_member (form->node, get_faulty_key (node));
  SwProblem *problem;

  result->document = form->is_default ? terms->document : form->document;
  result->place = form->is_default ? terms->prices : member != NULL ? member : form->node;
  if (result->document == NULL ||
      (form->is_default && !g_hash_table_add (self->blamed, (gpointer) terms->prices)))
    return;

  problem =
      sw_report_add (&(SwReport){ self->findings, result->document->path, result->document->json },
                     SW_CODE_IMPOSSIBLE_FORM, result->place,
                     /* Translators: a form's id, and a sentence that says why. */
                     _ ("No player can have the form %s. %s"), node->key, result->reason);
  if (form->is_default)
    problem->severity = SW_SEVERITY_WARNING;
  else if (form->node->kind == SW_JSON_OBJECT)
    offer_fix (problem, node);
}

/* The game itself leaves the legendary forms to admins. */
static void
note_unsold (const Reporter *self, const SwFormNode *node, const SwFormProof *result)
{
  const SwSkillTerms *terms = &node->ladder->terms;

  if ((node->rung.bar == SW_BAR_NOT_SOLD || node->rung.bar == SW_BAR_NOT_TAUGHT) &&
      terms->document != NULL && !g_str_equal (node->ladder->skill, "legendaryforms") &&
      g_hash_table_add (self->blamed, (gpointer) terms->prices))
    sw_report_add (&(SwReport){ self->findings, terms->document->path, terms->document->json },
                   SW_CODE_SKILL_NOT_TAUGHT, terms->prices, "%s", result->reason);
}

static void
add_result (const Reporter *self, const SwFormSearch *search, const SwFormNode *node)
{
  gboolean is_had = node->verdict == SW_VERDICT_COMPLETABLE;
  SwFormProof result = { node->is_stack ? NULL : search->climber->race, node->form, node->verdict,
                         .tp = is_had ? sw_form_node_get_tp (node) : -1 };

  if (!is_had || self->prover->mode != SW_PROVE_VERDICTS)
    result.reason = describe_snag (search, node);
  if (node->verdict == SW_VERDICT_IMPOSSIBLE && is_own_fault (self, search, node))
    blame (self, node, &result);
  if (node->verdict == SW_VERDICT_UNKNOWN && node->snag == SW_SNAG_SKILL)
    note_unsold (self, node, &result);

  g_array_append_val (self->results, result);
}

/* A stack form can be had if any race can have it. */
static void
add_stack_form (const Reporter *self, const GPtrArray *searches, guint from_end)
{
  const SwFormSearch *best = searches->pdata[0];

  for (guint i = 1; i < searches->len; i++)
    {
      const SwFormSearch *search = searches->pdata[i];

      if (search->nodes[search->n_nodes - from_end].verdict >
          best->nodes[best->n_nodes - from_end].verdict)
        best = search;
    }

  add_result (self, best, &best->nodes[best->n_nodes - from_end]);
}

static gboolean
is_offered_by_default (const SwRules *rules, const char *skill)
{
  for (const SwJsonNode *list = sw_skills_get_shipped (rules, "skillOfferings")->first;
       list != NULL; list = list->next)
    if (sw_id_list_contains (list, skill))
      return TRUE;

  return FALSE;
}

/* Those that unlock forms have had their say, and the game ships some that nobody teaches. */
static gboolean
is_untaught (const Reporter *self, const SwSkill *skill)
{
  const SwStorySources *sources = sw_story_get_sources (self->prover->story);
  const SwCatalogEntry *entry = sw_catalog_lookup (sources->catalog, SW_ID_SKILL, skill->id);
  gboolean is_own =
      entry != NULL && entry->is_own && sw_rules_has (sources->rules, SW_VERSIONS_2_1);

  return (is_own || is_offered_by_default (sources->rules, skill->id)) && skill->max_level > 0 &&
         !g_hash_table_contains (self->prover->gate_quests, skill->id) &&
         !sw_settings_is_form_skill (sources->settings, skill->id) &&
         sw_grants_get_for_skill (self->prover->grants, skill->id)->len == 0 &&
         sw_settings_find_teacher (sources->settings, sources->catalog, skill->id,
                                   SW_ANY_ALIGNMENT) == NULL;
}

static void
note_untaught (const Reporter *self)
{
  const SwStorySources *sources = sw_story_get_sources (self->prover->story);
  const SwDocument *document = sw_snapshot_lookup_kind (sources->snapshot, SW_KIND (SKILLS), NULL);
  const GArray *skills = sources->settings->skills;
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < skills->len; i++)
    if (is_untaught (self, &g_array_index (skills, SwSkill, i)))
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                              g_array_index (skills, SwSkill, i).id);

  if (names->len > 0)
    sw_report_add (
        &(SwReport){ self->findings, document->path, document->json }, SW_CODE_SKILL_NOT_TAUGHT,
        sw_document_lookup (document, "/skillOfferings"),
        _ ("No master teaches %s, and no quest or wish grants it. Only an admin or an add-on can."),
        names->str);
}

void
sw_prover_judge_forms (const SwProver *self, GArray *results, GPtrArray *findings)
{
  const SwSettings *settings = sw_story_get_sources (self->story)->settings;
  g_autoptr (GHashTable) blamed = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) searches =
      g_ptr_array_new_with_free_func ((GDestroyNotify) sw_form_search_free);
  g_autofree SwClimber *climbers = g_new (SwClimber, settings->races->len);
  Reporter reporter = { self, results, findings, blamed };

  for (guint r = 0; r < settings->races->len; r++)
    {
      const SwRace *race = settings->races->pdata[r];
      SwFormSearch *search;

      reporter.first = reporter.end;
      reporter.end += race->classes->len;
      climbers[r] = (SwClimber){ self->story, self->grants, race, judge_for_race, &reporter };
      g_ptr_array_add (searches, search = sw_form_search_new (&climbers[r]));
      for (guint i = 0; i < race->forms->len; i++)
        add_result (&reporter, search, &search->nodes[i]);
    }

  for (guint from_end = settings->stack_forms->len; from_end > 0; from_end--)
    add_stack_form (&reporter, searches, from_end);
  note_untaught (&reporter);
}
