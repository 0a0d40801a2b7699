/* The game's default story, and a 2.2 story in a folder that has no default files. */

#include "analysis/prover/sw-proof.h"
#include "support/sw-test-play.h"
#include "workspace/sw-verifier.h"

#include <string.h>

static void
test_duo_on_hard (void)
{
  static const char script[] = "# A duo on Hard meets a stronger Raditz\n"
                               "set difficulty HARD\n"
                               "set party 2\n"
                               "start saiyan_saga:1\n"
                               "expect enemy saiyan_saga:1 0 health == 1125\n"
                               "kill dragonminez:saga_raditz\n"
                               "expect status saiyan_saga:1 == SUCCESS\n";
  g_autofree char *world = sw_test_dup_corpus_path ("dmz-2.1.3-world");

  if (world != NULL)
    g_assert_cmpint (sw_test_run_cli (script, NULL, NULL, "play", world, "-", NULL), ==, 0);
}

static void
test_saiyan_saga (void)
{
  g_autofree char *world = sw_test_dup_corpus_path ("dmz-2.1.3-world");
  g_autofree char *script = sw_test_read (SW_TEST_SOURCE, "tests/play/saiyan-saga.play");

  if (world != NULL)
    sw_test_play_folder (world, NULL, script);
}

#define FOLLOWING_SAGA                                                                             \
  "{`id`: `comet`, `name`: `The Comet`, `questFolder`: `comet`, `requirements`: {`previousSaga`: " \
  "`saiyan_saga`}}"

/* Each with a pattern for what the checker says that 2.1 would lose. */
static const struct
{
  SwPlayCase play;
  const char *loss;
} modern_cases[] = {
  { { "saga-paying-attributes",
      .script = "finish saiyan_saga:16\nstart comet:1\nkill zombie\nclaim comet:1\nexpect "
                "points == 5\nexpect tp == 80\n",
      .more = { "world/dragonminez/sagas/comet.json", FOLLOWING_SAGA, "comet:1",
                OBJECTIVES (KILL ("minecraft:zombie", ", `health`: 40")) ", " REWARDS (
                    AMOUNT ("ATTRIBUTES", 10)) } },
    "*ATTRIBUTES*" },
  { { "gated-side-quest",
      .quest = "`quest_giver`: `bulma`, `turn_in`: `bulma`, " PREREQUISITES (
          "{`type`: "
          "`SAGA_QUEST`, "
          "`sagaId`: "
          "`android_saga`, "
          "`questId`: 6}") ", " OBJECTIVES ("{`type`: `STRUCTURE`, `structure`: "
                                            "`dragonminez:gero_lab`}, " ITEM ("minecraft:redstone", 16) ", " ITEM (
                                                "minec"
                                                "raft:"
                                                "iron_"
                                                "ingo"
                                                "t",
                                                8) ","
                                                   " " TALK_TO (
                                                       "bulma")) ", " REWARDS (AMOUNT ("ATTRIBUTE_"
                                                                                       "POINTS",
                                                                                       3)),
      .script = "!start q\nfinish android_saga:6\nstart q\ngo "
                "structure=dragonminez:gero_lab\ngive redstone 16\ngive iron_ingot 8\n!turn-in "
                "q\nwait 2s\nturn-in q\nexpect points == 3\n" },
    "*ATTRIBUTE_POINTS*" },
  { { "repeatable-delivery",
      .quest = "`repeatable`: true, `repeat_cooldown_seconds`: 60, " OBJECTIVES (
          DELIVER ("minecraft:emerald", 12, "bulma")) ", " REWARDS (ITEM ("minecraft:cake", 1)),
      .script = "give emerald 24\nstart q\ntalk bulma\nwait 1m\nstart q\ntalk bulma\nclaim "
                "q\nexpect item cake == 2\n" },
    "*DELIVER*" },
  { { "enchanted-sword",
      .quest = OBJECTIVES (TALK_TO ("popo")) ", " REWARDS (
          "{`type`: `GENERIC_ITEM`, `itemReward`: {`itemType`: `enchanted_item`, `itemId`: "
          "`minecraft:diamond_sword`, `enchantments`: {`minecraft:sharpness`: 5}}}"),
      .script = "start q\ntalk popo\nclaim q\nexpect item diamond_sword == 1\n" },
    "*plain*" },
  { { "transforming-boss",
      .quest = OBJECTIVES (KILL (
          "dragonminez:saga_vegeta",
          ", `health`: 900, `TransformTriggerPercent`: 0.5, `TransformHealthMultiplier`: 1.8")),
      .script = "start q\ndamage dragonminez:saga_vegeta 450\nexpect enemy q 0 health == "
                "1620\nkill dragonminez:saga_vegeta\nexpect status q == SUCCESS\n" },
    "*no next form*" },
};

static void
assert_warns (const char *folder, const char *pattern)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");
  const GPtrArray *problems = sw_workspace_refresh (workspace)->problems;

  for (guint i = 0; i < problems->len; i++)
    if (g_pattern_match_simple (pattern, ((const SwProblem *) problems->pdata[i])->message))
      return;

  g_test_fail_printf ("Under 2.1 nothing says %s", pattern);
}

static void
test_modern (gconstpointer data)
{
  guint index = GPOINTER_TO_UINT (data);
  g_autofree char *folder = sw_play_case_make_server (&modern_cases[index].play);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  const SwContent *content = sw_workspace_refresh (workspace);
  g_autoptr (SwProof) proof = sw_content_prove (content, NULL, NULL);

  g_assert_cmpstr (content->rules->name, ==, "2.2");
  g_assert_cmpuint (content->n_problems[SW_SEVERITY_ERROR], ==, 0);
  sw_test_play (content->story, modern_cases[index].play.script);
  g_assert_cmpuint (sw_proof_count (proof, SW_VERDICT_COMPLETABLE), ==, 1);

  assert_warns (folder, modern_cases[index].loss);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/default-story/duo-on-hard", test_duo_on_hard);
  g_test_add_func ("/default-story/saiyan-saga", test_saiyan_saga);

  for (guint i = 0; i < G_N_ELEMENTS (modern_cases); i++)
    {
      g_autofree char *path = g_strconcat ("/modern/", modern_cases[i].play.name, NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (i), test_modern);
    }

  return g_test_run ();
}
