/* Content that loads cleanly but cannot work: each pattern, and a near miss that stays quiet. */

#include "support/sw-test-story.h"

#include <string.h>

typedef struct
{
  const char *name;
  const char *game;
  const char *expected; /* every problem, as sw_test_dup_codes() writes them */
  const char *text;
  const char *path; /* NULL for the second of the saga's three quests */
} Case;

#define TALKS "objectives: [" SW_TEST_TALK "]"
#define QUEST(members) SW_TEST_QUEST (2, members)
#define OBJECTIVES(list) QUEST ("objectives: [" list "]")
#define REWARD(text) QUEST (TALKS ", rewards: [" text "]")
#define ALL(list) "{operator: AND, conditions: [" list "]}"
#define ANY(list) "{operator: OR, conditions: [" list "]}"
#define UNLOCKS(block) QUEST (TALKS ", prerequisites: " block)
#define STARTS(block) QUEST (TALKS ", requirements: " block)
#define SIDE(members) "{id: x, title: T, " TALKS ", " members "}", "sidequests/x.json"
#define DIALOGUE(npc, choice)                                                                      \
  "{npc: " npc ", nodes: {start: {line: L, choices: [{text: T, " choice "}]}}}", "dialogues/"      \
                                                                                 "d.json"

#define AFTER(key) "{type: QUEST, questId: '" key "'}"
#define WAIT "{type: TIME, ticks: 20}"
#define BOSS "{type: KILL, entity: 'dragonminez:saga_nappa', count: 1, health: 9"
#define HUNT(entity) "{type: KILL, entity: '" entity "', count: 1, spawn: NATURAL"
#define APPLE "{type: ITEM, item: apple, count: 1}"
#define TPS "rewards: [{type: TPS, amount: 1}]"

static const Case cases[] = {
  { "dangling", "2.1", "error:dangling-reference", UNLOCKS (ALL (AFTER ("s:9"))) },
  { "dangling-saga", "2.1", "error:dangling-reference",
    UNLOCKS (ALL ("{type: SAGA_QUEST, sagaId: t, questId: 1}")) },
  { "absent-default", "2.2", "note:absent-default", UNLOCKS (ALL (AFTER ("android_saga:6"))) },
  { "past-the-defaults", "2.1", "error:dangling-reference",
    UNLOCKS (ALL (AFTER ("saiyan_saga:16"))) },
  { "unknown-previous-saga", "2.1", "error:dangling-reference",
    "{id: s, name: S, questFolder: s, requirements: {previousSaga: t}}", "sagas/s.json" },
  { "form-requisite", "2.2", "warning:dangling-reference",
    "{configVersion: '2.2.0', groupName: g, formType: kaioken, forms: {f: {name: f, "
    "unlockOnSkillLevel: 1, sagaRequisite: "
    "'s:9'}}}",
    "/config/dragonminez/forms/g.json" },
  { "itself", "2.1", "error:prerequisite-cycle", UNLOCKS (ALL (AFTER ("s:2"))) },
  { "later-quest", "2.1", "error:prerequisite-cycle", STARTS (ALL (AFTER ("s:3"))) },
  { "later-quest-or-earlier", "2.1", "", UNLOCKS (ANY (AFTER ("s:3") "," AFTER ("s:1"))) },
  { "later-quest-or-level", "2.1", "",
    UNLOCKS (ANY (AFTER ("s:3") ", {type: LEVEL, minLevel: 5}")) },
  { "saga-after-itself", "2.1", "error:prerequisite-cycle",
    "{id: s, name: S, questFolder: s, requirements: {previousSaga: s}}", "sagas/s.json" },

  { "wait-to-unlock", "2.2", "error:time-never-passes", UNLOCKS (ALL (WAIT)) },
  { "wait-or-level", "2.2", "warning:time-never-passes",
    UNLOCKS (ANY (WAIT ", {type: LEVEL, minLevel: 5}")) },
  { "wait-to-start", "2.2", "", STARTS (ALL (WAIT)) },
  { "two-races", "2.1", "error:impossible-condition",
    STARTS (ALL ("{type: RACE, race: human}," ALL ("{type: RACE, race: majin}"))) },
  { "either-race", "2.1", "",
    STARTS (ANY ("{type: RACE, race: human}, {type: RACE, race: Majin}")) },
  { "two-dimensions", "2.1", "error:impossible-condition",
    QUEST (TALKS ", prerequisites: " ALL (
        "{type: DIMENSION, dimension: "
        "'minecraft:the_end'}") ", requirements: " ALL ("{type: DIMENSION, dimension: "
                                                        "'dragonminez:namek'}")) },
  { "biome-and-tag", "2.1", "",
    STARTS (ALL ("{type: BIOME, biome: '#minecraft:is_forest'}, {type: BIOME, biome: "
                 "'minecraft:forest'}")) },
  { "min-over-max", "2.1", "error:impossible-condition",
    STARTS (ALL ("{type: ALIGNMENT, min: 61, max: 40}")) },
  { "level-over-cap", "2.1", "error:impossible-condition",
    STARTS (ALL ("{type: LEVEL, minLevel: 10001}")) },
  { "level-under-newer-cap", "2.2", "", STARTS (ALL ("{type: LEVEL, minLevel: 10001}")) },
  { "skill-over-cap", "2.1", "error:impossible-condition",
    STARTS (ALL ("{type: SKILL, skill: Fly, level: 11}")) },
  { "skill-objective-over-cap", "2.1", "error:impossible-objective",
    OBJECTIVES ("{type: SKILL, skill: fly, level: 11}") },
  { "skill-at-cap", "2.1", "", OBJECTIVES ("{type: SKILL, skill: fly, level: 10}") },
  { "wrong-balls", "2.1", "error:impossible-objective",
    OBJECTIVES ("{type: DRAGON_SUMMON, dragon: porunga, set: earth}") },

  { "wild-kills-never-count", "2.1", "error:kills-never-count", OBJECTIVES (HUNT ("zombie") "}") },
  { "wild-boss", "2.1", "error:never-spawns",
    OBJECTIVES (HUNT ("dragonminez:saga_nappa") ", count_mode: ANY_MATCHING}") },
  { "wild-tag", "2.1", "",
    OBJECTIVES (HUNT ("#dragonminez:saibamen") ", count_mode: ANY_MATCHING}") },
  { "unknown-tag", "2.2", "warning:unknown-id",
    OBJECTIVES (HUNT ("#minecraft:zombies") ", count_mode: ANY_MATCHING}") },
  { "no-health", "2.1", "warning:weak-enemy",
    OBJECTIVES ("{type: KILL, entity: wither, count: 1}") },
  { "early-spawn", "2.1", "note:early-spawn", OBJECTIVES (APPLE "," BOSS "}") },
  { "kill-block", "2.1", "", OBJECTIVES (BOSS "}," BOSS "}") },
  { "no-next-form", "2.1", "warning:no-effect", OBJECTIVES (BOSS ", TransformHealth: 9}") },
  { "estimated-form", "2.2", "note:depends-on-release", OBJECTIVES (BOSS ", TransformHealth: 9}") },
  { "trigger-in-percent", "2.2", "note:depends-on-release warning:out-of-range",
    OBJECTIVES (BOSS ", TransformTriggerPercent: 50}") },
  { "tier-4", "2.1", "warning:wrong-version", OBJECTIVES (BOSS ", AITier: 4}") },
  { "thousands", "2.1", "warning:misread-value", OBJECTIVES (BOSS ", kiDamage: 1.500}") },
  { "unique-item", "2.1", "note:scaled-unique-item",
    QUEST ("party_scaling: true, objectives: [{type: ITEM, item: 'dragonminez:dball4', "
           "count: 1}," APPLE "]") },
  { "collect-then-deliver", "2.2", "warning:delivery-undoes-collection",
    OBJECTIVES (APPLE ", {type: DELIVER, item: apple, npc: goku}") },
  { "collect-then-hand-in", "2.2", "",
    QUEST ("turn_in: goku, objectives: [" APPLE ", {type: DELIVER, item: apple, npc: goku}]") },
  { "no-objectives", "2.1", "warning:no-objectives", QUEST (TPS) },

  { "absent-npc", "2.1", "error:npc-not-in-world", OBJECTIVES ("{type: TALK_TO, npcId: shin}") },
  { "unsure-npc", "2.2", "note:npc-not-in-world", OBJECTIVES ("{type: TALK_TO, npcId: shin}") },
  { "capital-talk", "2.1", "error:npc-letter-case", OBJECTIVES ("{type: TALK_TO, npcId: Bulma}") },
  { "capital-talk-forgiven", "2.2", "", OBJECTIVES ("{type: TALK_TO, npcId: Bulma}") },
  { "capital-giver", "2.2", "error:npc-letter-case", SIDE ("type: DAILY, quest_giver: Goku") },
  { "talk-blocks", "2.1", "error:talk-blocks-quest",
    QUEST ("turn_in: bulma, objectives: [" SW_TEST_TALK "," APPLE "]") },
  { "talk-blocks-no-more", "2.2", "",
    QUEST ("turn_in: bulma, objectives: [" SW_TEST_TALK "," APPLE "]") },
  { "talk-skipped", "2.1", "warning:talk-skipped", QUEST ("turn_in: goku, " TALKS) },

  { "unreachable", "2.1", "error:unreachable-quest",
    SIDE ("type: SIDEQUEST, prerequisites: " ALL (AFTER ("s:1"))) },
  { "nested-link", "2.1", "error:unreachable-quest",
    SIDE ("type: SIDEQUEST, prerequisites: " ALL (
        ALL ("{type: SAGA_QUEST, sagaId: s, questId: 1}"))) },
  { "linked", "2.1", "",
    SIDE ("type: SIDEQUEST, prerequisites: " ALL ("{type: SAGA_QUEST, sagaId: s, questId: 1}")) },
  { "linked-event", "2.2", "error:unreachable-quest",
    SIDE ("type: EVENT, prerequisites: " ALL ("{type: SAGA_QUEST, sagaId: s, questId: 1}")) },
  { "saga-quest-outside", "2.2", "error:wrong-quest-type", SIDE ("type: SAGA, quest_giver: goku") },
  { "side-quest-inside", "2.2", "warning:wrong-quest-type",
    "{id: 2, title: T, type: SIDEQUEST, " TALKS "}" },
  { "key-all", "2.1", "error:id-breaks-commands",
    "{id: All, title: T, type: SIDEQUEST, quest_giver: goku, " TALKS "}", "sidequests/x.json" },
  { "key-with-a-dot", "2.2", "error:id-breaks-commands",
    "{id: 'v1.2', title: T, type: SIDEQUEST, quest_giver: goku, " TALKS "}", "sidequests/x.json" },
  { "npc-that-no-command-spawns", "2.1", "error:npc-not-in-world",
    SIDE ("type: SIDEQUEST, quest_giver: OldDigger") },
  { "no-restart", "2.1", "warning:no-restart",
    QUEST ("requirements: " ALL (WAIT) ", objectives: [" BOSS "}]") },
  { "restart-at-giver", "2.1", "",
    QUEST ("quest_giver: goku, requirements: " ALL (WAIT) ", objectives: [" BOSS "}]") },
  { "endless", "2.2", "warning:endless-reward",
    QUEST ("repeatable: true, objectives: [" APPLE "], " TPS) },
  { "cooldown", "2.2", "",
    QUEST ("repeatable: true, repeat_cooldown_seconds: 60, objectives: [" APPLE "], " TPS) },
  { "idle-cooldown", "2.2", "warning:no-effect", QUEST ("repeat_cooldown_seconds: 60, " TALKS) },
  { "old-repeat", "2.1", "warning:wrong-version", QUEST ("repeatable: true, " TALKS) },
  { "old-daily", "2.1", "warning:wrong-version", SIDE ("type: DAILY, quest_giver: goku") },
  { "old-placeholder", "2.1", "warning:wrong-version",
    QUEST ("description: 'Hi %player%', " TALKS) },
  { "renamed-default", "2.1", "warning:default-file",
    "{id: monster_hunter, title: T, type: SIDEQUEST, quest_giver: goku, " TALKS "}",
    "sidequests/x.json" },

  { "stack-form", "2.1", "warning:no-effect",
    REWARD ("{type: TRANSFORMATION, group: kaioken, form: x2}") },
  { "form-of-another-group", "2.1", "warning:no-effect",
    REWARD ("{type: TRANSFORMATION, group: oozaru, form: supersaiyan}") },
  { "min-difficulty", "2.1", "warning:misread-value",
    REWARD ("{type: TPS, amount: 1, minDifficulty: NORMAL}") },
  { "keys-without-language", "2.1", "note:no-language-file",
    QUEST ("description: my.quest.desc, " TALKS) },

  { "dialogue", "2.2", "",
    DIALOGUE ("Dende", "goto: start, actions: [{type: START_QUEST, value: 's:1'}]") },
  { "dialogue/old", "2.1", "warning:wrong-version", DIALOGUE ("dende", "goto: start") },
  { "dialogue/off", "2.2", "", DIALOGUE ("_goku", "goto: nowhere") },
  { "dialogue/no-master", "2.2", "warning:no-effect", DIALOGUE ("bulma", "goto: start") },
  { "dialogue/lost-line", "2.2", "warning:dangling-reference", DIALOGUE ("dende", "goto: strat") },
  { "dialogue/lost-quest", "2.2", "error:dangling-reference",
    DIALOGUE ("dende", "actions: [{type: START_QUEST, quest: x}]") },
  { "dialogue/unknown-action", "2.2", "error:unknown-type",
    DIALOGUE ("dende", "actions: [{type: HEAL}]") },
  { "dialogue/free-points", "2.2", "warning:endless-reward",
    DIALOGUE ("dende", "actions: [{type: TPS, amount: 5}]") },
  { "dialogue/free-virtue", "2.2", "warning:endless-reward",
    DIALOGUE ("dende", "actions: [{type: ALIGNMENT, amount: 5}]") },
  { "dialogue/free-items", "2.2", "warning:endless-reward",
    DIALOGUE ("dende", "actions: [{type: COMMAND, command: 'give %player% minecraft:apple'}]") },
  { "dialogue/mere-words", "2.2", "",
    DIALOGUE ("dende", "actions: [{type: COMMAND, command: 'say Hi'}]") },
  { "dialogue/paid-in-alignment", "2.2", "",
    DIALOGUE (
        "dende",
        "conditions: " ALL ("{type: ALIGNMENT, min: 50}") ", actions: [{type: TPS, amount: 5}, "
                                                          "{type: ALIGNMENT, amount: -10}]") },
  { "dialogue/limit-on-the-wrong-side", "2.2", "warning:endless-reward",
    DIALOGUE ("dende",
              "conditions: " ALL (
                  "{type: ALIGNMENT, min: 50}") ", actions: [{type: ALIGNMENT, amount: 10}]") },
  { "dialogue/hides-skills", "2.2", "warning:quest-list-unreachable",
    DIALOGUE ("goku", "goto: start") },
  { "dialogue/wait", "2.2", "error:time-never-passes",
    DIALOGUE ("dende", "conditions: " ALL (WAIT)) },
  { "dialogue/no-start", "2.2", "error:dangling-reference",
    "{npc: dende, nodes: {hello: {line: L}}}", "dialogues/d.JSON" },
  { "dialogue/unused-line", "2.2", "warning:no-effect",
    "{npc: dende, nodes: {start: {line: L}, b: {line: L}}}", "dialogues/d.json" },
  { "dialogue/hides-quests", "2.2", "error:quest-list-unreachable",
    DIALOGUE ("roshi", "goto: start") },
  { "dialogue/shows-quests", "2.2", "", DIALOGUE ("roshi", "actions: [{type: OPEN_QUESTS}]") },
};

static void
test_check (gconstpointer data)
{
  const Case *check = data;
  g_autofree char *folder = sw_test_make_server (
      "sagas/s.json", SW_TEST_MANIFEST, "quests/s/1.json", SW_TEST_QUEST (1, TALKS),
      "quests/s/2.json", QUEST (TALKS), "quests/s/3.json",
      SW_TEST_QUEST (3, "quest_giver: roshi, " TALKS),
      check->path != NULL ? check->path : "quests/s/2.json", check->text, NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, check->game);
  g_autofree char *codes = sw_test_dup_codes (sw_workspace_get_content (workspace));

  g_assert_cmpstr (codes, ==, check->expected);
}

static void
test_cycle_path (void)
{
  g_autofree char *folder = sw_test_make_server (
      "sagas/s.json", SW_TEST_MANIFEST, "sagas/t.json",
      "{id: t, name: T, questFolder: t, requirements: {previousSaga: s}}", "quests/s/1.json",
      SW_TEST_QUEST (1, TALKS ", prerequisites: " ALL (AFTER ("t:1"))), "quests/t/1.json",
      SW_TEST_QUEST (1, "quest_giver: goku, " TALKS), NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");
  g_autofree char *codes = sw_test_dup_codes (sw_workspace_get_content (workspace));
  const SwProblem *cycle =
      sw_test_find_problem (sw_workspace_get_content (workspace), "prerequisite-cycle");

  g_assert_cmpstr (codes, ==, "error:prerequisite-cycle note:saga-gate-bypassed");
  g_assert_nonnull (strstr (cycle->message, "s:1 → t:1 → s → s:1"));
  g_assert_cmpstr (cycle->pointer, ==, "/prerequisites/conditions/0");
}

#define DEFECTS_OF_BOTH_WORLDS                                                                     \
  "missing-id saiyan_saga:1", "missing-id specialized_training",                                   \
      "never-spawns bulma_anti_ki_cloak", "never-spawns bulma_buu_energy_analysis",                \
      "unreachable-quest monster_hunter", "unreachable-quest nether_warrior",                      \
      "unreachable-quest world_explorer", "unreachable-quest earth_landmarks",                     \
      "no-restart android_saga:4", "no-restart android_saga:12", "no-restart buu_saga:3",          \
      "talk-skipped old_kai_ritual", "weak-enemy videl_city_defense",                              \
      "weak-enemy gravity_chamber", "weak-enemy big_gete_salvage",                                 \
      "weak-enemy garlic_jr_spice_boys", "weak-enemy otherworld_pikkon_rematch",                   \
      "weak-enemy android_cold_parts", "weak-enemy bojack_tournament_cleanup"

/* Beyond @defects there may be notes, and @n_more_weak quests whose enemies have no stats. */
static void
assert_defects (const char *world, const char *const *defects, guint n_more_weak)
{
  g_autofree char *folder = sw_test_dup_corpus_path (world);
  g_autofree char *language =
      folder != NULL ? sw_test_dup_corpus_path ("dmz-lang/en_us.json") : NULL;
  const SwOpenOptions options = { .language_files = (const char *const[]){ language, NULL } };
  g_autoptr (SwWorkspace) workspace =
      folder != NULL ? sw_workspace_open (folder, &options, NULL, NULL) : NULL;
  g_autoptr (GHashTable) found = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const SwContent *content;

  if (folder == NULL)
    return;

  content = sw_workspace_get_content (workspace);
  for (guint i = 0; i < content->problems->len; i++)
    {
      const SwProblem *problem = g_ptr_array_index (content->problems, i);
      g_autofree char *defect =
          g_strjoin (" ", sw_code_get_name (problem->code), problem->subject, NULL);

      g_test_message ("%s", defect);
      if (problem->severity == SW_SEVERITY_NOTE)
        continue;

      g_assert_true (g_strv_contains (defects, defect) || problem->code == SW_CODE_WEAK_ENEMY);
      g_hash_table_add (found, g_steal_pointer (&defect));
    }

  for (guint i = 0; defects[i] != NULL; i++)
    g_assert_true (g_hash_table_remove (found, defects[i]));
  g_assert_cmpuint (g_hash_table_size (found), ==, n_more_weak);
  g_assert_cmpuint (content->n_problems[SW_SEVERITY_NOTE], <=, 3);
}

static void
test_default_world (void)
{
  assert_defects ("dmz-2.1.3-world", (const char *const[]){ DEFECTS_OF_BOTH_WORLDS, NULL }, 0);
}

static void
test_older_world (void)
{
  static const char *const defects[] = {
    DEFECTS_OF_BOTH_WORLDS,
    "npc-not-in-world buu_saga:10",
    "never-spawns cooler_squadron_mopup",
    "never-spawns slug_aftermath",
    "missing-translation dragon_ball_hunter",
    "missing-translation namek_elder_blessing",
    "missing-translation chi_chi_gohan_worry",
    NULL,
  };

  assert_defects ("dmz-2.1-world", defects, 2);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/checks/cycle-path", test_cycle_path);
  g_test_add_func ("/checks/default-world", test_default_world);
  g_test_add_func ("/checks/older-world", test_older_world);
  SW_TEST_ADD_CASES ("/checks/pattern/", cases, test_check);

  return g_test_run ();
}
