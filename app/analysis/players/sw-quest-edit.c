#include "analysis/players/sw-quest-edit.h"

#include "play/sw-offers.h"
#include "play/sw-world.h"

#include <string.h>

/* How alike two entries are. Entries pair up best first. */
typedef enum
{
  LIKENESS_NONE,
  LIKENESS_TYPE, /* counts only in the same position: an entry that was corrected */
  LIKENESS_TARGET,
  LIKENESS_EQUAL,
} Likeness;

typedef Likeness (*CompareFunc) (const SwQuest *a, guint i, const SwQuest *b, guint j);

static gboolean
nodes_equal (const SwJsonNode *a, const SwJsonNode *b)
{
  return a == b || (a != NULL && b != NULL && sw_json_node_equal (a, b));
}

static Likeness
compare_objectives (const SwQuest *a, guint i, const SwQuest *b, guint j)
{
  const SwObjective *one = &a->objectives[i];
  const SwObjective *other = &b->objectives[j];

  if (one->type != other->type)
    return LIKENESS_NONE;
  if (nodes_equal (one->node, other->node))
    return LIKENESS_EQUAL;

  return g_strcmp0 (one->target, other->target) == 0 && g_strcmp0 (one->npc, other->npc) == 0
             ? LIKENESS_TARGET
             : LIKENESS_NONE;
}

static Likeness
compare_rewards (const SwQuest *a, guint i, const SwQuest *b, guint j)
{
  const SwReward *one = &a->rewards[i];
  const SwReward *other = &b->rewards[j];

  if (one->type != other->type)
    return LIKENESS_NONE;
  if (nodes_equal (one->node, other->node))
    return LIKENESS_EQUAL;

  return g_strcmp0 (one->target, other->target) == 0 ? LIKENESS_TARGET : LIKENESS_TYPE;
}

static guint *
pair_up (const SwQuest *a, guint n_a, const SwQuest *b, guint n_b, CompareFunc compare)
{
  g_autofree gboolean *is_taken = g_new0 (gboolean, n_b + 1);
  guint *positions = g_new (guint, n_a + 1);

  for (guint i = 0; i < n_a; i++)
    positions[i] = SW_GONE;

  /* At each likeness, those that have stayed in place pair up before those that have moved. */
  for (guint pass = 2 * LIKENESS_EQUAL + 1; pass > 2 * LIKENESS_TYPE; pass--)
    for (guint i = 0; i < n_a; i++)
      for (guint j = 0; j < n_b && positions[i] == SW_GONE; j++)
        if (!is_taken[j] && (i == j || pass % 2 == 0) && compare (a, i, b, j) >= pass / 2)
          {
            positions[i] = j;
            is_taken[j] = TRUE;
          }

  return positions;
}

static gboolean
member_differs (const SwDocument *a, const SwDocument *b, const char *pointer)
{
  return a != b && !nodes_equal (sw_document_lookup (a, pointer), sw_document_lookup (b, pointer));
}

static gboolean
conditions_differ (const SwCondition *a, const SwCondition *b)
{
  return !nodes_equal (a != NULL ? a->node : NULL, b != NULL ? b->node : NULL);
}

static const SwSaga *
get_saga_before (const SwStory *story, const SwQuest *quest)
{
  return quest->saga != NULL && quest->saga->previous_id != NULL
             ? sw_story_find_saga (story, quest->saga->previous_id)
             : NULL;
}

static gboolean
sagas_differ (const SwSaga *a, const SwSaga *b)
{
  if (a == NULL || b == NULL || a->n_quests != b->n_quests)
    return a != b;

  for (guint i = 0; i < a->n_quests; i++)
    if (!g_str_equal (a->quests[i]->key, b->quests[i]->key))
      return TRUE;

  return FALSE;
}

static gboolean
givers_differ (const SwStory *before, const SwQuest *a, const SwStory *after, const SwQuest *b)
{
  SwAlignmentRange old;
  SwAlignmentRange new;

  if (a->giver == NULL || g_strcmp0 (a->giver, b->giver) != 0)
    return g_strcmp0 (a->giver, b->giver) != 0;

  old = sw_world_get_npc_alignment (before, a->giver);
  new = sw_world_get_npc_alignment (after, b->giver);

  return old.min != new.min || old.max != new.max;
}

static gboolean
base_stats_differ (const SwRace *before, const SwRace *after)
{
  for (guint i = 0; after != NULL && i < before->classes->len; i++)
    {
      const SwClass *old = &g_array_index (before->classes, SwClass, i);
      const SwClass *new = sw_race_find_class (after, old->id);

      if (new != NULL && memcmp (old->base_stats, new->base_stats, sizeof old->base_stats) != 0)
        return TRUE;
    }

  return FALSE;
}

/* A level is not saved, but worked out from the stats under these settings. */
static gboolean
levels_differ (const SwSettings *before, const SwSettings *after)
{
  for (guint i = 0; i < before->races->len; i++)
    {
      const SwRace *race = before->races->pdata[i];

      if (base_stats_differ (race, sw_settings_find_race (after, race->id)))
        return TRUE;
    }

  return before->gameplay.max_value != after->gameplay.max_value ||
         before->gameplay.caps_total_only != after->gameplay.caps_total_only;
}

static gboolean
access_differs (const SwStory *before, const SwQuest *a, const SwStory *after, const SwQuest *b)
{
  return conditions_differ (a->prerequisites, b->prerequisites) ||
         conditions_differ (a->requirements, b->requirements) || a->type != b->type ||
         givers_differ (before, a, after, b) ||
         sw_story_get_offers (before, a, SW_STATUS_NOT_STARTED) !=
             sw_story_get_offers (after, b, SW_STATUS_NOT_STARTED) ||
         a->secret != b->secret ||
         g_strcmp0 (a->previous != NULL ? a->previous->key : NULL,
                    b->previous != NULL ? b->previous->key : NULL) != 0 ||
         sagas_differ (get_saga_before (before, a), get_saga_before (after, b));
}

static gboolean
signatures_differ (const SwQuest *a, const SwQuest *b)
{
  if (a->n_objectives != b->n_objectives)
    return TRUE;

  for (guint i = 0; i < a->n_objectives; i++)
    if (a->objectives[i].type != b->objectives[i].type ||
        a->objectives[i].required != b->objectives[i].required)
      return TRUE;

  return FALSE;
}

static gboolean
claims_differ (const SwQuestEdit *edit)
{
  for (guint i = 0; i < edit->before->n_rewards; i++)
    if (edit->rewards[i] != i ||
        edit->before->rewards[i].difficulties != edit->after->rewards[i].difficulties)
      return TRUE;

  return FALSE;
}

static gboolean
can_be_felt (const SwQuestEdit *edit)
{
  if (edit->after == NULL || edit->changes_access || edit->changes_signature ||
      edit->changes_claims)
    return TRUE;

  for (guint i = 0; i < edit->before->n_objectives; i++)
    if (edit->objectives[i] != i)
      return TRUE;

  return FALSE;
}

static gboolean
is_switched_off (const SwStory *story, const SwQuest *quest)
{
  const SwGameplay *gameplay = &sw_story_get_sources (story)->settings->gameplay;

  return !(quest->saga != NULL ? gameplay->story_mode_enabled : gameplay->side_quests_enabled);
}

static const SwQuest *
find_renamed (const SwStory *before, const SwQuest *quest, const SwStory *after)
{
  const GPtrArray *quests = sw_story_get_quests (after);

  for (guint i = 0; i < quests->len; i++)
    {
      const SwQuest *other = quests->pdata[i];

      if (sw_story_find_quest (before, other->key) == NULL &&
          (g_str_equal (other->document->path, quest->document->path) ||
           (g_strcmp0 (other->title, quest->title) == 0 &&
            !member_differs (other->document, quest->document, "/objectives"))))
        return other;
    }

  return NULL;
}

static void
clear_edit (gpointer data)
{
  SwQuestEdit *edit = data;

  g_free (edit->objectives);
  g_free (edit->rewards);
}

GArray *
sw_quest_edits_list (const SwStory *before, const SwStory *after)
{
  const GPtrArray *quests = sw_story_get_quests (before);
  GArray *edits = g_array_new (FALSE, FALSE, sizeof (SwQuestEdit));
  gboolean any_is_gone = FALSE;
  gboolean changes_levels = levels_differ (sw_story_get_sources (before)->settings,
                                           sw_story_get_sources (after)->settings);

  g_array_set_clear_func (edits, clear_edit);
  for (guint i = 0; i < quests->len; i++)
    any_is_gone |= sw_story_find_quest (after, ((const SwQuest *) quests->pdata[i])->key) == NULL;

  for (guint i = 0; i < quests->len; i++)
    {
      const SwQuest *a = quests->pdata[i];
      const SwQuest *b = sw_story_find_quest (after, a->key);
      SwQuestEdit edit = { a, b };

      if (sw_story_find_quest (before, a->key) != a ||
          (b == NULL && sw_story_will_restore_quest (after, a->key) &&
           find_renamed (before, a, after) == NULL))
        continue;

      if (b == NULL && is_switched_off (after, a))
        edit.is_switched_off = TRUE;
      else if (b == NULL)
        edit.renamed = find_renamed (before, a, after);
      else
        {
          /* Any quest may have had a lost one among its prerequisites. */
          edit.changes_access =
              any_is_gone || changes_levels || access_differs (before, a, after, b);
          if (!edit.changes_access && !member_differs (a->document, b->document, "/objectives") &&
              !member_differs (a->document, b->document, "/rewards"))
            continue;

          edit.changes_signature = signatures_differ (a, b);
          edit.objectives = pair_up (a, a->n_objectives, b, b->n_objectives, compare_objectives);
          edit.rewards = pair_up (a, a->n_rewards, b, b->n_rewards, compare_rewards);
          edit.changes_claims = claims_differ (&edit);
        }

      if (can_be_felt (&edit))
        g_array_append_val (edits, edit);
      else
        clear_edit (&edit);
    }

  return edits;
}
