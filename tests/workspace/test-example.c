#include "analysis/prover/sw-proof.h"
#include "dmz/story/sw-story-schema.h"
#include "support/sw-test.h"

#define EXAMPLE SW_TEST_SOURCE "/data/example-server"

/* Sets of enum values, a bit for each. */
typedef struct
{
  guint quests;
  guint objectives;
  guint rewards;
  guint items;
  guint conditions;
} Used;

static void
test_checks_clean (void)
{
  static const char *const games[] = { NULL, "2.2-dev" };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (SwWorkspace) workspace = sw_test_open (EXAMPLE, games[i]);
      const SwContent *content = sw_workspace_refresh (workspace);

      g_assert_cmpint (content->rules->version, ==, SW_VERSIONS_2_2);

      /* Tycoon's JAR is not ours to ship. */
      g_assert_cmpuint (content->silenced->len, ==, 1);
      g_assert_cmpint (((SwProblem *) content->silenced->pdata[0])->code, ==, SW_CODE_GUESSED_TYPE);
      g_assert_cmpstr (
          content->problems->len > 0 ? ((SwProblem *) content->problems->pdata[0])->message : NULL,
          ==, NULL);
    }
}

/* It has deliveries and waves in several quests, and each is told of once. */
static void
test_differs_by_release (void)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (EXAMPLE, "2.2");
  const GPtrArray *problems = sw_workspace_refresh (workspace)->problems;
  const SwProblem *note = problems->pdata[0];

  g_assert_cmpstr (sw_workspace_get_detected_rules (workspace)->name, ==, "2.2.1");
  g_assert_cmpuint (problems->len, ==, 1);
  g_assert_cmpint (note->code, ==, SW_CODE_DEPENDS_ON_RELEASE);
  g_assert_nonnull (g_strstr_len (note->message, -1, "delivered all at once"));
  g_assert_nonnull (g_strstr_len (note->message, -1, "Waves grow neither"));
}

static void
test_can_be_finished (void)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (EXAMPLE, NULL);
  const SwStory *story = sw_workspace_refresh (workspace)->story;
  g_autoptr (SwProof) proof = sw_proof_new (story, SW_PROVE_SHARING, NULL);
  const GPtrArray *quests = sw_story_get_quests (story);

  g_assert_cmpuint (quests->len, >, 0);
  for (guint i = 0; i < quests->len; i++)
    g_assert_cmpstr (sw_proof_lookup (proof, ((SwQuest *) quests->pdata[i])->key)->reason, ==,
                     NULL);
  g_assert_cmpuint (sw_proof_count (proof, SW_VERDICT_COMPLETABLE), ==, quests->len);
}

static guint
collect_conditions (const SwCondition *condition)
{
  guint used = condition != NULL ? 1u << condition->type : 0;

  for (guint i = 0; condition != NULL && i < condition->n_children; i++)
    used |= collect_conditions (&condition->children[i]);

  return used;
}

static void
collect (Used *used, const SwQuest *quest)
{
  used->quests |= 1u << quest->type;
  used->conditions |=
      collect_conditions (quest->prerequisites) | collect_conditions (quest->requirements);

  for (guint i = 0; i < quest->n_objectives; i++)
    used->objectives |= 1u << quest->objectives[i].type;

  for (guint i = 0; i < quest->n_rewards; i++)
    {
      used->rewards |= 1u << quest->rewards[i].type;
      if (quest->rewards[i].item != NULL)
        used->items |= 1u << quest->rewards[i].item->type;
    }
}

static void
assert_uses_all (const SwSchema *family, guint used)
{
  for (guint i = 0; family->variants[i] != NULL; i++)
    if (!(used & 1u << family->variants[i]->id))
      g_test_fail_printf ("The example has no %s", family->variants[i]->name);
}

static void
test_uses_every_type (void)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (EXAMPLE, NULL);
  const SwStory *story = sw_workspace_refresh (workspace)->story;
  const GPtrArray *quests = sw_story_get_quests (story);
  Used used = { 0 };

  for (guint i = 0; i < quests->len; i++)
    collect (&used, quests->pdata[i]);

  assert_uses_all (&sw_objective_schema, used.objectives);
  assert_uses_all (&sw_reward_schema, used.rewards);
  assert_uses_all (&sw_item_schema, used.items);
  assert_uses_all (&sw_condition_schema, used.conditions);
  g_assert_cmphex (used.quests, ==, (1u << (SW_QUEST_EVENT + 1)) - 1);
  g_assert_true (sw_story_find_quest (story, "night_watch")->repeatable);
  g_assert_true (sw_story_is_offered_in_dialogue (story, "the_turtle_post"));
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/example/checks-clean", test_checks_clean);
  g_test_add_func ("/example/differs-by-release", test_differs_by_release);
  g_test_add_func ("/example/can-be-finished", test_can_be_finished);
  g_test_add_func ("/example/uses-every-type", test_uses_every_type);

  return g_test_run ();
}
