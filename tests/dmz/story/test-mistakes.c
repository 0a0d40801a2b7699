/* What each mistake in a quest costs under 2.1 and under 2.2, and the problem that tells of it. */

#include "support/sw-test-story.h"

typedef struct
{
  const char *name;
  const char *text;
  const char *code;   /* NULL where the versions differ in that too */
  const char *on_2_1; /* as dup_outline() writes it */
  const char *on_2_2;
} Case;

#define DROPPED "dropped"
#define QUEST(members) SW_TEST_QUEST (1, members)
#define OBJECTIVE(text) QUEST ("objectives: [" text ", " SW_TEST_TALK "]")
#define REWARD(text) QUEST ("rewards: [" text ", {type: TPS, amount: 1}]")
#define ITEM_OBJECT(text) REWARD ("{type: GENERIC_ITEM, itemReward: " text "}")
#define CONDITION(text) QUEST ("requirements: {conditions: [" text ", {type: LEVEL, minLevel: 2}]}")

/* The outcomes of a broken objective, reward or condition. */
#define FATAL_OBJECTIVE DROPPED, "s:1 PLACEHOLDER TALK_TO"
#define LOST_OBJECTIVE "s:1 TALK_TO", "s:1 PLACEHOLDER TALK_TO"
#define FATAL_REWARD DROPPED, "s:1 +PLACEHOLDER +TPS"
#define LOST_REWARD "s:1 +TPS", "s:1 +PLACEHOLDER +TPS"
#define LOST_CONDITION "s:1 (?)", "s:1 (?)"
#define ALWAYS(outline) outline, outline

static const Case cases[] = {
  { "syntax", "{id: 1,}", "syntax-error", ALWAYS (DROPPED) },
  { "empty", "// later", "empty-file", ALWAYS (DROPPED) },
  { "array-root", "[]", "not-an-object", ALWAYS (DROPPED) },
  { "latin-1", "{title: 'miss\xE3o'}", "bad-encoding", ALWAYS (DROPPED) },
  { "no-id", "{title: T, type: SAGA}", "missing-field", ALWAYS (DROPPED) },
  { "no-title", "{id: 1, type: SAGA}", "missing-field", ALWAYS (DROPPED) },
  { "no-type", "{id: 1, title: T}", "missing-field", ALWAYS (DROPPED) },
  { "unknown-quest-type", "{id: 1, title: T, type: MAIN}", "unknown-choice", ALWAYS (DROPPED) },
  { "padded-quest-type", "{id: 1, title: T, type: ' saga '}", NULL, DROPPED, "s:1" },
  { "wrapped-title", "{id: 1, title: [T], type: SAGA}", NULL, "s:1", DROPPED },
  { "id-minus-one", SW_TEST_QUEST (-1, "secret: false"), "bad-quest-id", ALWAYS (DROPPED) },
  { "wrapped-id", SW_TEST_QUEST ([1], "secret: false"), "bad-quest-id", ALWAYS (DROPPED) },
  { "text-id", SW_TEST_QUEST (01, "secret: false"), "bad-quest-id", "s:-1", DROPPED },
  { "fractional-id", SW_TEST_QUEST (1.5, "secret: false"), "misread-value", ALWAYS ("s:1") },
  { "null-description", QUEST ("description: null"), "bad-value", ALWAYS (DROPPED) },
  { "null-objectives", QUEST ("objectives: null"), "bad-value", ALWAYS (DROPPED) },
  { "yes", QUEST ("secret: yes"), "misread-value", ALWAYS ("s:1") },
  { "unknown-key", QUEST ("chain: 1"), "unknown-key", ALWAYS ("s:1") },
  { "curly-key", QUEST ("“secret”: true"), "curly-quotes", ALWAYS ("s:1") },
  { "repeated-key", QUEST ("id: 2"), "duplicate-key", ALWAYS ("s:2") },
  { "unknown-mode", QUEST ("claim_mode: NEVER"), "unknown-choice", ALWAYS ("s:1") },
  { "npc-only", QUEST ("claim_mode: 'npc only'"), "unclaimable-rewards", ALWAYS ("s:1") },

  { "objective/no-type", OBJECTIVE ("{count: 1}"), "unknown-type", LOST_OBJECTIVE },
  { "objective/unknown-type", OBJECTIVE ("{type: FISH}"), "unknown-type", LOST_OBJECTIVE },
  { "objective/null-type", OBJECTIVE ("{type: null}"), "bad-value", FATAL_OBJECTIVE },
  { "objective/not-an-object", OBJECTIVE ("3"), "not-an-object", FATAL_OBJECTIVE },
  { "objective/stray-comma", OBJECTIVE (""), "trailing-comma", FATAL_OBJECTIVE },
  { "objective/no-count", OBJECTIVE ("{type: ITEM, item: apple}"), "missing-field",
    FATAL_OBJECTIVE },
  { "objective/bad-count", OBJECTIVE ("{type: ITEM, item: apple, count: '1.5'}"), "bad-value",
    FATAL_OBJECTIVE },
  { "objective/no-npc", OBJECTIVE ("{type: TALK_TO, npc: bulma}"), "missing-field",
    LOST_OBJECTIVE },
  { "objective/no-skill", OBJECTIVE ("{type: SKILL, skill: ' '}"), "missing-field",
    LOST_OBJECTIVE },
  { "objective/unknown-item", OBJECTIVE ("{type: ITEM, item: aple, count: 1}"), "missing-id",
    LOST_OBJECTIVE },
  { "objective/air", OBJECTIVE ("{type: ITEM, item: air, count: 1}"), "missing-id",
    LOST_OBJECTIVE },
  { "objective/capital-item", OBJECTIVE ("{type: ITEM, item: Apple, count: 1}"), "malformed-id",
    FATAL_OBJECTIVE },
  { "objective/interact-tag", OBJECTIVE ("{type: INTERACT, entity: '#skeletons'}"), "malformed-id",
    FATAL_OBJECTIVE },
  { "objective/capital-enemy", OBJECTIVE ("{type: KILL, entity: Pig, count: 1}"), "malformed-id",
    ALWAYS ("s:1 KILL TALK_TO") },
  { "objective/bare-biome", OBJECTIVE ("{type: BIOME, biome: plains}"), "malformed-id",
    ALWAYS ("s:1 BIOME TALK_TO") },
  { "objective/modded-item", OBJECTIVE ("{type: item, item: 'create:cog', count: 1}"), "unknown-id",
    ALWAYS ("s:1 ITEM TALK_TO") },
  { "objective/bad-transform",
    OBJECTIVE ("{type: KILL, entity: pig, count: 1, TransformHealth: x}"), "bad-value",
    ALWAYS ("s:1 KILL TALK_TO") },
  { "objective/newer", OBJECTIVE ("{type: DELIVER, item: apple, npc: bulma}"), NULL, "s:1 TALK_TO",
    "s:1 DELIVER TALK_TO" },
  { "objective/padded-type", OBJECTIVE ("{type: ' INTERACT'}"), NULL, "s:1 TALK_TO",
    "s:1 INTERACT TALK_TO" },
  { "objective/no-checkpoint", OBJECTIVE ("{type: CHECKPOINT_RACE, checkpoints: [1]}"), NULL,
    LOST_OBJECTIVE },

  { "reward/no-level", REWARD ("{type: SKILL, skill: fly}"), "missing-field", FATAL_REWARD },
  { "reward/no-form", REWARD ("{type: TRANSFORMATION, group: ssgrades}"), "missing-field",
    LOST_REWARD },
  { "reward/bad-code", REWARD ("{type: KI_TECHNIQUE, code: 'DMZK1:abc'}"), "bad-value",
    LOST_REWARD },
  { "reward/hard-prefix", REWARD ("{type: 'Hard:TPS', amount: 1}"), "legacy-prefix", "s:1 +TPS",
    "s:1 +TPS/4 +TPS" },
  { "reward/normal-prefix", REWARD ("{type: 'normal:TPS', amount: 1}"), "legacy-prefix", "s:1 +TPS",
    "s:1 +TPS/3 +TPS" },
  { "reward/overruled-prefix", REWARD ("{type: 'hard:TPS', amount: 1, difficulty: easy}"),
    "legacy-prefix", "s:1 +TPS", "s:1 +TPS/1 +TPS" },
  { "reward/difficulty-set", REWARD ("{type: TPS, amount: 1, difficulties: ['easy, hard',]}"), NULL,
    ALWAYS ("s:1 +TPS/5 +TPS") },
  { "reward/misspelled-difficulty", REWARD ("{type: TPS, amount: 1, difficulty: HRAD}"),
    "unknown-choice", ALWAYS ("s:1 +TPS +TPS") },

  { "item/no-type", ITEM_OBJECT ("{itemId: apple}"), NULL, DROPPED, "s:1 +GENERIC_ITEM +TPS" },
  { "item/book", ITEM_OBJECT ("{itemType: enchanted_book, itemId: enchanted_book}"), NULL, DROPPED,
    "s:1 +GENERIC_ITEM +TPS" },
  { "item/effect-list",
    ITEM_OBJECT ("{itemType: potion, itemId: potion, mobEffects: [{effect: speed, duration: 9}]}"),
    NULL, DROPPED, "s:1 +GENERIC_ITEM +TPS" },
  { "item/effect-map", ITEM_OBJECT ("{itemType: potion, itemId: potion, mobEffects: {speed: 9}}"),
    NULL, "s:1 +GENERIC_ITEM +TPS", DROPPED },
  { "item/no-id", ITEM_OBJECT ("{itemType: potion}"), "missing-field", "s:1 +GENERIC_ITEM +TPS",
    DROPPED },
  { "item/absent", REWARD ("{type: GENERIC_ITEM}"), "missing-field", "s:1 +GENERIC_ITEM +TPS",
    DROPPED },
  { "item/capital-type", ITEM_OBJECT ("{itemType: Potion, itemId: potion}"), "unknown-type",
    ALWAYS (DROPPED) },
  { "item/no-count", ITEM_OBJECT ("{itemType: potion, itemId: potion, count: 0}"), "out-of-range",
    "s:1 +GENERIC_ITEM +TPS", DROPPED },

  { "condition/unknown-type", CONDITION ("{type: MOON}"), "unknown-type", LOST_CONDITION },
  { "condition/padded-type", CONDITION ("{type: ' LEVEL', minLevel: 1}"), "unknown-type",
    LOST_CONDITION },
  { "condition/no-operator", CONDITION ("{conditions: []}"), "unknown-type", LOST_CONDITION },
  { "condition/no-race", CONDITION ("{type: RACE}"), "missing-field", LOST_CONDITION },
  { "condition/no-level", CONDITION ("{type: LEVEL, level: 3}"), "missing-field",
    ALWAYS (DROPPED) },
  { "condition/not-an-object", CONDITION ("null"), "not-an-object", ALWAYS (DROPPED) },
  { "condition/not", CONDITION ("{operator: NOT, type: LEVEL, conditions: [{type: TIME}]}"),
    "unknown-choice", ALWAYS ("s:1 ((?)?)") },
  { "condition/or", CONDITION ("{operator: or}"), NULL, ALWAYS ("s:1 ([]?)") },
  { "condition/wait-without-clock", CONDITION ("{type: TIME, milliseconds: 5}"), "misread-value",
    ALWAYS ("s:1 (?"
            "?)") },
  { "condition/bare", QUEST ("requirements: {type: LEVEL, minLevel: 9}"), "not-a-block",
    ALWAYS ("s:1") },
  { "condition/list", QUEST ("requirements: [{type: LEVEL, minLevel: 9}]"), "not-a-block",
    ALWAYS ("s:1") },
};

static void
outline_condition (GString *outline, const SwCondition *condition)
{
  const char *brackets = condition->op == SW_OPERATOR_OR ? "[]" : "()";

  g_string_append_c (outline, condition->type == SW_CONDITION_GROUP ? brackets[0] : '?');
  for (guint i = 0; i < condition->n_children; i++)
    outline_condition (outline, &condition->children[i]);
  if (condition->type == SW_CONDITION_GROUP)
    g_string_append_c (outline, brackets[1]);
}

/* The key, the objectives, the rewards with their difficulty bits, and the requirements' shape. */
static char *
dup_outline (const SwContent *content)
{
  const GPtrArray *quests = sw_story_get_quests (content->story);
  const SwQuest *quest = quests->len > 0 ? g_ptr_array_index (quests, 0) : NULL;
  GString *outline;

  if (quest == NULL)
    return g_strdup (DROPPED);

  outline = g_string_new (quest->key);
  for (guint i = 0; i < quest->n_objectives; i++)
    g_string_append_printf (outline, " %s", sw_objective_type_get_name (quest->objectives[i].type));
  for (guint i = 0; i < quest->n_rewards; i++)
    {
      g_string_append_printf (outline, " +%s", sw_reward_type_get_name (quest->rewards[i].type));
      if (quest->rewards[i].difficulties != 7)
        g_string_append_printf (outline, "/%u", quest->rewards[i].difficulties);
    }
  if (quest->requirements != NULL)
    outline_condition (g_string_append_c (outline, ' '), quest->requirements);

  return g_string_free (outline, FALSE);
}

static void
assert_outcome (const char *folder, const char *game, const char *code, const char *expected)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, game);
  const SwContent *content = sw_workspace_get_content (workspace);
  g_autofree char *codes = sw_test_dup_codes (content);
  g_autofree char *outline = dup_outline (content);
  const SwProblem *problem = code != NULL ? sw_test_find_problem (content, code) : NULL;

  g_test_message ("%s: %s", game, codes);
  g_assert_cmpstr (outline, ==, expected);
  if (g_str_equal (outline, DROPPED))
    g_assert_cmpuint (content->n_problems[SW_SEVERITY_ERROR], >, 0);

  g_assert_true (code == NULL || problem != NULL);
  if (problem != NULL)
    {
      g_assert_cmpstr (problem->file, ==, "world/dragonminez/quests/s/1.json");
      g_assert_cmpuint (problem->line, ==, 1);
      g_assert_cmpuint (problem->column, >, 0);
    }
}

static void
test_mistake (gconstpointer data)
{
  const Case *mistake = data;
  g_autofree char *folder = sw_test_make_server ("sagas/s.json", SW_TEST_MANIFEST,
                                                 "quests/s/1.json", mistake->text, NULL);

  assert_outcome (folder, "2.1", mistake->code, mistake->on_2_1);
  assert_outcome (folder, "2.2", mistake->code, mistake->on_2_2);
}

static void
test_bad_item_in_development_code (void)
{
  g_autofree char *folder = sw_test_make_server (
      "sagas/s.json", SW_TEST_MANIFEST, "quests/s/1.json", ITEM_OBJECT ("{itemType: sword}"), NULL);

  assert_outcome (folder, "2.2-dev", "unknown-type", "s:1 +PLACEHOLDER +TPS");
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/mistakes/item/in-development-code", test_bad_item_in_development_code);
  SW_TEST_ADD_CASES ("/mistakes/", cases, test_mistake);

  return g_test_run ();
}
