/* Forms and skills: what the checks and the prover say of them. */

#include "support/sw-test-play.h"
#include "support/sw-test-story.h"

#include "workspace/sw-verifier.h"

#include <string.h>

#define CONFIG "/config/dragonminez/"
#define STAMP "configVersion: `2.1.3`, "
#define CHARACTER CONFIG "races/imp/character.json"
#define GROUP CONFIG "races/imp/forms/ember.json"
#define SKILLS CONFIG "skills.json"
#define PRICES(list) "{" STAMP "formSkillsCosts: {superforms: {prices: [" list "]}}}"
#define FORMS(list) "{" STAMP "groupName: ember, formType: superforms, forms: {" list "}}"
#define FORM(id, level, more) id ": {name: " id ", unlockOnSkillLevel: " #level more "}"
#define NEEDS(forms, mastery) ", formRequisite: `" forms "`, unlockOnMastery: " #mastery
#define SPARK FORM ("spark", 1, "")
#define BLAZE(more) FORM ("blaze", 2, more)
#define LEVEL(n) "{`type`: `SKILL`, `skill`: `superforms`, `level`: " #n "}"
#define HAS_LEVEL(n) "{`type`: `SKILL`, `skill`: `superforms`, `minLevel`: " #n "}"
#define ONLY_IMPS "{`type`: `RACE`, `race`: `imp`}"
#define ERRAND OBJECTIVES (TALK_TO ("popo")) ", "

static const struct Case
{
  const char *name;
  const char *forms;
  const char *verdicts; /* for each form its TP, "no" or "?" */
  const char *codes;
  const char *prices;
  const char *quest;
  const char *more[4];
} cases[] = {
  { "bought", FORMS (SPARK "," BLAZE (NEEDS ("ember.spark", 25))), "100 300", "" },
  { "past-the-prices", FORMS (SPARK "," FORM ("nova", 4, "")), "100 no", "error:impossible-form" },
  { "needs-itself", FORMS (FORM ("spark", 1, NEEDS ("ember.spark", 25))), "no",
    "error:impossible-form" },
  { "circle",
    FORMS (FORM ("spark", 1, NEEDS ("ember.blaze", 5)) "," BLAZE (NEEDS ("ember.spark", 5))),
    "no no", "error:impossible-form" },
  { "any-requisite",
    FORMS (SPARK "," BLAZE (NEEDS ("ember.blaze, Ember.Spark", 5) ", formRequisiteType: any")),
    "100 300", "" },
  { "mastery-too-low",
    FORMS (FORM ("spark", 1, ", maxMastery: 20") "," BLAZE (NEEDS ("ember.spark", 25))), "100 no",
    "error:impossible-form" },
  { "gains-no-mastery",
    FORMS (FORM ("spark",
                 1,
                 ", masteryPerHitDealt: 0, masteryPerHitReceived: 0, "
                 "passiveMasteryEveryFiveSeconds: 0") "," BLAZE (NEEDS ("ember.spark", 25))),
    "100 no", "error:impossible-form" },
  { "mastery-from-a-quest",
    FORMS (FORM ("spark", 1, ", maxMastery: 20") "," BLAZE (NEEDS ("ember.spark", 25))), "100 300",
    "", NULL,
    ERRAND REWARDS ("{type: TRANSFORMATION, formGroup: ember, formName: spark, mastery: 30}") },
  { "needs-a-stack-form", FORMS (FORM ("spark", 1, NEEDS ("kaioken.x3", 10))), "2600", "" },
  { "barred-on-the-way-up",
    FORMS (SPARK "," BLAZE (NEEDS ("ember.blaze", 5)) "," FORM ("nova", 3, "")), "100 no no",
    "error:impossible-form" },
  { "out-of-order", FORMS (SPARK "," FORM ("nova", 3, "") "," BLAZE ("")), "100 700 700",
    "warning:form-out-of-order" },
  { "no-name", FORMS ("spark: {unlockOnSkillLevel: 1}"), "no", "error:impossible-form" },
  { "other-name", FORMS ("spark: {name: ash, unlockOnSkillLevel: 1}"), "100",
    "warning:form-name-mismatch" },
  { "idle-requisites",
    FORMS (FORM ("spark", 1, NEEDS ("ember.blaze", 0)) "," BLAZE (NEEDS ("spark", 5))), "100 300",
    "warning:no-effect warning:no-effect" },
  { "drain-in-percent", FORMS (FORM ("spark", 1, ", energyDrain: 15")), "no",
    "error:impossible-form" },
  { "odd-drains", FORMS (FORM ("spark", 1, ", energyDrain: 5, healthDrain: -1")), "100",
    "warning:misread-value warning:no-effect" },
  { "not-for-sale", FORMS (SPARK "," BLAZE ("")), "100 ?", "note:skill-not-taught",
    PRICES ("100, -1") },
  { "stray-price", FORMS (SPARK "," BLAZE ("") "," FORM ("nova", 3, "")), "100 500 no",
    "warning:misread-value error:impossible-form", PRICES ("100, lots, 400") },
  { "from-a-quest", FORMS (SPARK "," BLAZE ("") "," FORM ("nova", 3, "")), "100 0 400", "",
    PRICES ("100, -1, 400"), ERRAND REWARDS (LEVEL (2)) },
  { "from-a-command", FORMS (SPARK "," BLAZE ("")), "100 0", "", PRICES ("100, -1"),
    ERRAND REWARDS ("{type: COMMAND, command: `dmzform set superforms 2 %player%`}") },
  { "from-a-wish", FORMS (SPARK "," BLAZE ("")), "100 0", "", PRICES ("100, -1"),
    .more = { "/world/dragonminez/wishes/shenron.json",
              "[{type: skill, name: Fire, description: Hot, skill: superforms, level: 2}]" } },
  { "waits-for-its-own-reward", FORMS (SPARK "," BLAZE ("")), "100 no", "error:impossible-quest",
    PRICES ("100, -1"),
    ERRAND PREREQUISITES (ONLY_IMPS "," HAS_LEVEL (2)) "," REWARDS (LEVEL (2)) },
  { "no-master-has-it", FORMS (SPARK), "?", "note:skill-not-taught",
    "{" STAMP "formSkillsCosts: {superforms: {buyFromMaster: true, prices: [1]}}}" },
  { "singular-key", FORMS (SPARK), "7", "warning:config-rewritten*",
    "{" STAMP "formSkillsCosts: {superform: [7]}}" },
  { "unlisted-form-skill", "{" STAMP "groupName: ember, formType: embers, forms: {" SPARK "}}", "?",
    "warning:no-effect", "{" STAMP "formSkillsCosts: {embers: [7]}}" },
  { "no-group-name", "{" STAMP "forms: {" SPARK "}}", "", "error:missing-field" },
  { "empty-group-name", "{" STAMP "groupName: ``, forms: {" SPARK "}}", "", "error:missing-field" },
  { "two-files", FORMS (SPARK), "100 100", "error:duplicate-group",
    .more = { CONFIG "races/imp/forms/ember2.json", FORMS (SPARK) } },
  { "named-as-a-stack-group", "{" STAMP "groupName: kaioken, forms: {" SPARK "}}", "100",
    "warning:duplicate-group" },
  { "old-stamp", "{configVersion: `2.0.0`, groupName: ember, forms: {" SPARK "}}", "100",
    "note:old-config" },
  { "add-on-keys", FORMS (FORM ("spark", 1, ", `revamp$glow`: 1") "," BLAZE (", `revamp$glow`: 2")),
    "100 300", "note:add-on-content" },
  { "backup-folder", FORMS (SPARK), "100", "warning:backup-is-race",
    .more = { CONFIG "races/imp - Copy/character.json", PRICES ("1"),
              CONFIG "races/old_kai/character.json", PRICES ("1") } },
  { "offered-without-prices", FORMS (SPARK), "100",
    "note:skill-not-taught warning:skill-without-prices",
    .more = { SKILLS, "{" STAMP "skillOfferings: {goku: [fly, kaioken, potentialunlock]}, skills: "
                      "{jump: {costs: [1]}, "
                      "potentialunlock: {costs: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}, "
                      "kaioken: {costs: [1, 2, 3, 4, 5]}, ultimate: {costs: [-1]}}}" } },
};

static char *
dup_verdicts (const SwProof *proof, const char *race)
{
  const GArray *results = sw_proof_get_forms (proof);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < results->len; i++)
    {
      const SwFormProof *result = &g_array_index (results, SwFormProof, i);

      if (result->race == NULL || !g_str_equal (result->race->id, race))
        continue;

      g_assert_nonnull (result->reason);
      g_string_append (text, text->len > 0 ? " " : "");
      if (result->verdict == SW_VERDICT_COMPLETABLE)
        g_string_append_printf (text, "%.0f", result->tp);
      else
        g_string_append (text, result->verdict == SW_VERDICT_UNKNOWN ? "?" : "no");
    }

  return g_string_free (text, FALSE);
}

static char *
make_server (const char *stamp, const char *prices, const char *forms)
{
  g_autofree char *general = g_strdup_printf ("{configVersion: `%s`}", stamp);

  return sw_test_make_server (CONFIG "general-server.json", general, CHARACTER, prices, GROUP,
                              forms, NULL);
}

static void
test_case (gconstpointer data)
{
  const struct Case *self = data;
  g_autofree char *folder = make_server (
      "2.1.3", self->prices != NULL ? self->prices : PRICES ("100, 200, 400"), self->forms);
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (SwProof) proof = NULL;
  g_autofree char *verdicts = NULL;
  g_autofree char *codes = NULL;

  if (self->quest != NULL)
    sw_test_write_quest (folder, "q", self->quest);
  for (guint i = 0; i < G_N_ELEMENTS (self->more) && self->more[i] != NULL; i += 2)
    sw_test_write (folder, self->more[i] + 1, self->more[i + 1]);

  workspace = sw_test_open (folder, "2.1");
  codes = sw_test_dup_codes (sw_workspace_verify (workspace));
  proof = sw_proof_new (sw_workspace_get_content (workspace)->story, SW_PROVE_SHARING, NULL);
  verdicts = dup_verdicts (proof, "imp");

  g_assert_cmpstr (verdicts, ==, self->verdicts);
  if (!g_pattern_match_simple (self->codes, codes))
    g_assert_cmpstr (codes, ==, self->codes);
}

static void
test_gate_and_quest_wait (void)
{
  g_autofree char *folder =
      make_server ("2.2.1", PRICES ("100, 200, 400"),
                   FORMS (SPARK "," BLAZE (", sagaRequisite: `tale:1`") "," FORM ("nova", 3, "")));

  for (int level = 1; level <= 2; level++)
    {
      g_autoptr (SwWorkspace) workspace = NULL;
      g_autoptr (SwProof) proof = NULL;
      g_autofree char *verdicts = NULL;
      const SwQuestProof *quest;

      sw_test_write_quest (folder, "tale:1",
                           level == 1 ? ERRAND PREREQUISITES (ONLY_IMPS "," HAS_LEVEL (1))
                                      : ERRAND PREREQUISITES (ONLY_IMPS "," HAS_LEVEL (2)));
      workspace = sw_test_open (folder, "2.2.1");
      proof = sw_proof_new (sw_workspace_refresh (workspace)->story, SW_PROVE_SHARING, NULL);
      verdicts = dup_verdicts (proof, "imp");
      quest = sw_proof_lookup (proof, "tale:1");

      g_assert_cmpstr (verdicts, ==, level == 1 ? "100 300 700" : "100 no no");
      g_assert_cmpint (quest->verdict, ==,
                       level == 1 ? SW_VERDICT_COMPLETABLE : SW_VERDICT_IMPOSSIBLE);
      if (level == 2)
        g_assert_nonnull (strstr (quest->reason, "sold only after"));
    }
}

/* Saiyans pay 13000, 21000, 31000, 42000, 52000, 65000, 78000 and 104000 for their levels. */
static void
test_defaults (void)
{
  g_autofree char *folder = sw_test_dup_corpus_path ("dmz-config");
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (SwProof) proof = NULL;
  g_autofree char *codes = NULL;

  if (folder == NULL)
    return;

  workspace = sw_test_open (folder, NULL);
  codes = sw_test_dup_codes (sw_workspace_verify (workspace));
  proof = sw_proof_new (sw_workspace_get_content (workspace)->story, SW_PROVE_SHARING, NULL);

  g_assert_cmpstr (codes, ==, "");
  g_assert_cmpfloat (sw_proof_lookup_form (proof, "saiyan", "ssgrades", "supersaiyan")->tp, ==,
                     13000);
  g_assert_cmpfloat (sw_proof_lookup_form (proof, "saiyan", "oozaru", "supersaiyan4")->tp, ==,
                     406000);
  g_assert_cmpfloat (sw_proof_lookup_form (proof, "human", "androidforms", "fusedandroid")->tp, ==,
                     104000);
  g_assert_cmpfloat (sw_proof_lookup_form (proof, NULL, "kaioken", "x3")->tp, ==, 2500);
  g_assert_cmpint (sw_proof_lookup_form (proof, "saiyan", "legendaryforms", "ssjhybrid")->verdict,
                   ==, SW_VERDICT_UNKNOWN);
}

/* The engine, led by brute force, enters just the forms that the prover calls obtainable. */
static void
test_agrees_with_engine (void)
{
  for (guint seed = 0; seed < 25; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GString) forms = g_string_new ("{groupName: g, forms: {");
      g_autofree char *folder = NULL;
      g_autoptr (SwWorkspace) workspace = NULL;
      g_autoptr (SwProof) proof = NULL;
      g_autoptr (SwPlay) play = NULL;
      const SwStory *story;

      /* Each is entered directly, so only levels and requisites count. */
      for (int i = 0; i < 5; i++)
        g_string_append_printf (
            forms,
            "%sf%d: {name: f%d, unlockOnSkillLevel: %d, allowFreeTransformOnMastery: 0, "
            "formRequisite: `g.f%d, g.f%d`, formRequisiteType: %s, unlockOnMastery: %d}",
            i > 0 ? ", " : "", i, i, g_rand_int_range (random, 0, 5),
            g_rand_int_range (random, 0, 6), g_rand_int_range (random, 0, 5),
            g_rand_boolean (random) ? "any" : "all", g_rand_int_range (random, 0, 3) * 40);
      folder = make_server ("2.1.3", PRICES ("100, 200, 400"), g_string_append (forms, "}}")->str);
      workspace = sw_test_open (folder, "2.1");
      story = sw_workspace_refresh (workspace)->story;
      proof = sw_proof_new (story, SW_PROVE_SHARING, NULL);
      play = sw_play_new (story, 0);
      sw_test_play_on (play, "new imp warrior\nset tp 700\nrepeat 3 learn superforms\n");

      for (int turn = 0; turn < 30; turn++)
        {
          g_autofree char *name = g_strdup_printf ("f%d", turn % 5);
          g_autofree char *enter = g_strdup_printf ("transform base\ntry transform g.%s\n", name);
          g_autofree char *train = g_strdup_printf ("set mastery g.%s 100\n", name);

          sw_test_play_on (play, enter);
          if (play->form != NULL)
            sw_test_play_on (play, train);
          if (turn >= 25)
            g_assert_cmpint (play->form != NULL, ==,
                             sw_proof_lookup_form (proof, "imp", "g", name)->verdict ==
                                 SW_VERDICT_COMPLETABLE);
        }
    }
}

static void
test_command (void)
{
  g_autofree char *folder = make_server ("2.1.3", PRICES ("100"), FORMS (SPARK "," BLAZE ("")));
  g_autofree char *output = NULL;
  g_autoptr (SwJson) json = NULL;

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "forms", folder, "saiyan", NULL), ==, 0);
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "forms", folder, "nobody", NULL), ==, 2);
  g_assert_cmpint (
      sw_test_run_cli (NULL, &output, NULL, "forms", folder, "imp", "--format", "json", NULL), ==,
      1);

  json = sw_json_parse_text (output, NULL);
  g_assert_cmpstr (sw_json_lookup (json, "/forms/0/verdict")->text, ==, "obtainable");
  g_assert_cmpstr (sw_json_lookup (json, "/forms/0/tp")->text, ==, "100");
  g_assert_cmpstr (sw_json_lookup (json, "/forms/1/form")->text, ==, "blaze");
  g_assert_cmpstr (sw_json_lookup (json, "/forms/1/verdict")->text, ==, "impossible");
  g_assert_cmpint (sw_json_lookup (json, "/forms/1/tp")->kind, ==, SW_JSON_NULL);
  g_assert_cmpstr (sw_json_lookup (json, "/forms/2/group")->text, ==, "kaioken");
  g_assert_cmpint (sw_json_lookup (json, "/forms/2/race")->kind, ==, SW_JSON_NULL);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  SW_TEST_ADD_CASES ("/forms/", cases, test_case);
  g_test_add_func ("/forms/gate-and-quest-wait", test_gate_and_quest_wait);
  g_test_add_func ("/forms/defaults", test_defaults);
  g_test_add_func ("/forms/agrees-with-engine", test_agrees_with_engine);
  g_test_add_func ("/forms/command", test_command);

  return g_test_run ();
}
