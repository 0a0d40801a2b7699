#include "analysis/sw-quest-edit.h"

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
access_differs (const SwStory *before, const SwQuest *a, const SwStory *after, const SwQuest *b)
{
  return conditions_differ (a->prerequisites, b->prerequisites) ||
         conditions_differ (a->requirements, b->requirements) || a->type != b->type ||
         g_strcmp0 (a->giver, b->giver) != 0 ||
         sw_story_is_in_menu (before, a) != sw_story_is_in_menu (after, b) ||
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

      if (b == NULL)
        edit.renamed = find_renamed (before, a, after);
      else
        {
          /* Any quest may have had a lost one among its prerequisites. */
          edit.changes_access = any_is_gone || access_differs (before, a, after, b);
          if (!edit.changes_access && !member_differs (a->document, b->document, "/objectives") &&
              !member_differs (a->document, b->document, "/rewards"))
            continue;

          edit.changes_signature = signatures_differ (a, b);
          edit.objectives = pair_up (a, a->n_objectives, b, b->n_objectives, compare_objectives);
          edit.rewards = pair_up (a, a->n_rewards, b, b->n_rewards, compare_rewards);
        }

      g_array_append_val (edits, edit);
    }

  return edits;
}
