/* As with quests, every form starts out impossible and is tried again while any fares better. */

#include "analysis/prover/sw-form-search.h"

#include "core/sw-text.h"

typedef struct
{
  const SwLadder *ladder;
  int level;
  double tp;
} Expense;

/* One way to the mastery of a form. */
typedef struct
{
  SwVerdict verdict;
  SwSnag snag;
  const char *key;
  const SwFormNode *trained; /* NULL for a reward */
} Way;

static const SwLadder *
get_ladder (SwFormSearch *self, const char *skill)
{
  SwLadder *ladder = g_hash_table_lookup (self->ladders, skill);

  if (ladder == NULL)
    g_hash_table_insert (self->ladders, (gpointer) skill,
                         ladder = sw_ladder_new (self->climber, skill));

  return ladder;
}

static void
find_rung (SwFormSearch *self, SwFormNode *node)
{
  const SwGameplay *gameplay = &sw_story_get_sources (self->climber->story)->settings->gameplay;
  const SwForm *form = node->form;
  gboolean follows = form->position > 0;
  SwRung mutant;

  node->ladder =
      follows ? node[-1].ladder : get_ladder (self, sw_form_get_skill (form, node->is_stack));
  node->rung = sw_ladder_get_rung (node->ladder, form->skill_level);
  if (node->is_stack || !gameplay->mutants_enabled ||
      !sw_text_equal_nocase (form->group, gameplay->mutant_group))
    return;

  mutant = sw_ladder_get_rung (node->ladder, MAX (1, form->skill_level) - 1);
  node->as_mutant = mutant.verdict > node->rung.verdict;
  if (node->as_mutant)
    node->rung = mutant;
}

static void
add_nodes (SwFormSearch *self, const GArray *forms, gboolean is_stack)
{
  for (guint i = 0; i < forms->len; i++)
    {
      SwFormNode *node = &self->nodes[self->n_nodes++];

      node->form = &g_array_index (forms, SwForm, i);
      node->is_stack = is_stack;
      node->key = sw_form_dup_key (node->form->group, node->form->name);
      node->requisites = sw_form_dup_requisites (node->form);
      node->expenses = g_array_new (FALSE, FALSE, sizeof (Expense));
      for (char **key = node->requisites; *key != NULL; key++)
        for (char *letter = *key; *letter != '\0'; letter++)
          *letter = g_ascii_tolower (*letter);

      find_rung (self, node);
      if (!g_hash_table_contains (self->by_key, node->key))
        g_hash_table_insert (self->by_key, node->key, node);
    }
}

static void
link_sharers (SwFormSearch *self, SwFormNode *node)
{
  const SwJsonNode *list = node->form->share_multiplier > 0 ? node->form->shares_with : NULL;

  for (const SwJsonNode *item = list != NULL ? list->first : NULL; item != NULL; item = item->next)
    {
      g_autofree char *key = item->text != NULL ? g_ascii_strdown (item->text, -1) : NULL;
      SwFormNode *other = key != NULL ? g_hash_table_lookup (self->by_key, key) : NULL;

      if (other == NULL)
        continue;
      if (other->sharers == NULL)
        other->sharers = g_ptr_array_new ();
      g_ptr_array_add (other->sharers, node);
    }
}

/* A player enters a group at its first unlocked form, so an earlier one that is always unlocked by
 * then leaves only the way up. */
static void
link_previous (SwFormNode *node)
{
  for (guint back = 1; node->form->free_mastery > 0 && back <= node->form->position; back++)
    if ((node - back)->requisites[0] == NULL &&
        (node - back)->form->skill_level <= node->form->skill_level)
      {
        node->previous = node - 1;
        return;
      }
}

static gboolean
gains_mastery (const SwForm *form)
{
  return form->mastery_per_hit_dealt > 0 || form->mastery_per_hit_received > 0 ||
         form->passive_mastery > 0;
}

/* @unlocking: only the rewards that unlock the form count, whatever their mastery */
static SwVerdict
judge_rewards (const SwFormSearch *self, const char *key, double mastery, gboolean unlocking)
{
  const GPtrArray *grants = sw_grants_get_for_form (self->climber->grants, key);
  SwVerdict best = SW_VERDICT_IMPOSSIBLE;

  for (guint i = 0; i < grants->len; i++)
    {
      const SwGrant *grant = grants->pdata[i];

      if (unlocking ? grant->unlocks : grant->mastery >= mastery)
        best = MAX (best, sw_climber_judge_grant (self->climber, grant));
    }

  return best;
}

static Way
find_way (const SwFormSearch *self, const char *key, double mastery)
{
  const SwFormNode *node = g_hash_table_lookup (self->by_key, key);
  SwVerdict rewarded = judge_rewards (self, key, mastery, FALSE);
  Way way = { SW_VERDICT_IMPOSSIBLE, SW_SNAG_NO_SUCH_FORM, key, node };

  if (node != NULL && node->form->max_mastery < mastery)
    way.snag = SW_SNAG_LOW_MASTERY;
  else if (node != NULL)
    {
      way.snag = gains_mastery (node->form) ? SW_SNAG_REQUISITE : SW_SNAG_NO_GAINS;
      way.verdict = gains_mastery (node->form) ? node->verdict : SW_VERDICT_IMPOSSIBLE;
      for (guint i = 0; node->sharers != NULL && i < node->sharers->len; i++)
        {
          const SwFormNode *sharer = node->sharers->pdata[i];

          if (gains_mastery (sharer->form) && sharer->verdict > way.verdict)
            way = (Way){ sharer->verdict, SW_SNAG_REQUISITE, key, sharer };
        }
    }

  return rewarded > way.verdict ? (Way){ rewarded, SW_SNAG_REQUISITE, key } : way;
}

static void
spend (GArray *expenses, Expense expense)
{
  for (guint i = 0; i < expenses->len; i++)
    {
      Expense *known = &g_array_index (expenses, Expense, i);

      if (g_str_equal (known->ladder->skill, expense.ladder->skill))
        {
          if (expense.level > known->level)
            *known = expense;
          return;
        }
    }

  g_array_append_val (expenses, expense);
}

static void
go_by (SwFormNode *node, SwVerdict *verdict, const Way *way)
{
  for (guint i = 0; way->trained != NULL && way->trained != node && i < way->trained->expenses->len;
       i++)
    spend (node->expenses, g_array_index (way->trained->expenses, Expense, i));

  if (way->verdict >= *verdict)
    return;

  *verdict = way->verdict;
  node->snag = way->snag;
  node->requisite = way->key;
  node->blocker = way->trained;
}

static gboolean
is_better (const Way *one, const Way *other)
{
  if (one->verdict != other->verdict)
    return one->verdict > other->verdict;

  return one->verdict == SW_VERDICT_COMPLETABLE && other->trained != NULL &&
         (one->trained == NULL ||
          sw_form_node_get_tp (one->trained) < sw_form_node_get_tp (other->trained));
}

static void
meet_requisites (const SwFormSearch *self, SwFormNode *node, SwVerdict *verdict)
{
  const SwForm *form = node->form;
  gboolean any = sw_text_equal_nocase (form->requisite_type, "any");
  SwVerdict waived = sw_story_get_sources (self->climber->story)->rules->forms_raise_requisites
                         ? judge_rewards (self, node->key, 0, TRUE)
                         : SW_VERDICT_IMPOSSIBLE;
  Way best = { 0 };

  for (char **key = node->requisites; *key != NULL; key++)
    {
      Way way = find_way (self, *key, form->requisite_mastery);

      if (waived > way.verdict)
        way = (Way){ waived, SW_SNAG_REQUISITE, *key };
      if (!any)
        go_by (node, verdict, &way);
      else if (best.key == NULL || is_better (&way, &best))
        best = way;
    }

  if (best.key != NULL)
    go_by (node, verdict, &best);
}

static void
ascend (const SwFormSearch *self, SwFormNode *node, SwVerdict *verdict)
{
  Way way = { node->previous->verdict, SW_SNAG_ASCENT, node->previous->key, node->previous };
  Way direct = find_way (self, node->key, node->form->free_mastery);

  go_by (node, verdict, direct.trained != node && direct.verdict > way.verdict ? &direct : &way);
}

static SwVerdict
try_form (const SwFormSearch *self, SwFormNode *node)
{
  SwVerdict verdict = node->rung.verdict;

  node->blocker = NULL;
  node->snag = *node->form->own_name == '\0' ? SW_SNAG_NO_NAME : SW_SNAG_DRAIN;
  if (node->snag == SW_SNAG_NO_NAME ||
      sw_form_find_unpayable_drain (node->form, node->is_stack) < SW_N_POOLS)
    return SW_VERDICT_IMPOSSIBLE;

  node->snag = verdict == SW_VERDICT_COMPLETABLE ? SW_SNAG_NONE : SW_SNAG_SKILL;
  g_array_set_size (node->expenses, 0);
  spend (node->expenses,
         (Expense){ node->ladder, node->form->skill_level - node->as_mutant, node->rung.tp });
  meet_requisites (self, node, &verdict);
  if (node->previous != NULL)
    ascend (self, node, &verdict);

  return verdict;
}

SwFormSearch *
sw_form_search_new (const SwClimber *climber)
{
  const GArray *stack_forms = sw_story_get_sources (climber->story)->settings->stack_forms;
  SwFormSearch *self = g_new0 (SwFormSearch, 1);
  gboolean improves = TRUE;

  self->climber = climber;
  self->nodes = g_new0 (SwFormNode, climber->race->forms->len + stack_forms->len);
  self->by_key = g_hash_table_new (g_str_hash, g_str_equal);
  self->ladders =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) sw_ladder_free);
  add_nodes (self, climber->race->forms, FALSE);
  add_nodes (self, stack_forms, TRUE);

  for (guint i = 0; i < self->n_nodes; i++)
    {
      link_sharers (self, &self->nodes[i]);
      link_previous (&self->nodes[i]);
    }

  while (improves)
    {
      improves = FALSE;
      for (SwFormNode *node = self->nodes; node < self->nodes + self->n_nodes; node++)
        if (node->verdict != SW_VERDICT_COMPLETABLE)
          {
            SwVerdict verdict = try_form (self, node);

            improves = improves || verdict > node->verdict;
            node->verdict = MAX (node->verdict, verdict);
          }
    }

  return self;
}

void
sw_form_search_free (SwFormSearch *self)
{
  for (guint i = 0; i < self->n_nodes; i++)
    {
      g_free (self->nodes[i].key);
      g_strfreev (self->nodes[i].requisites);
      g_array_unref (self->nodes[i].expenses);
      g_clear_pointer (&self->nodes[i].sharers, g_ptr_array_unref);
    }
  g_hash_table_unref (self->ladders);
  g_hash_table_unref (self->by_key);
  g_free (self->nodes);
  g_free (self);
}

double
sw_form_node_get_tp (const SwFormNode *self)
{
  double tp = 0;

  for (guint i = 0; i < self->expenses->len; i++)
    tp += g_array_index (self->expenses, Expense, i).tp;

  return tp;
}
