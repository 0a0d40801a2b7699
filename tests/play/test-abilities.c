/* Learning skills, transforming, talking and wishing. Prices and multipliers are the game's
 * defaults. */

#include "support/sw-test-play.h"

#define EMBER "/config/dragonminez/races/saiyan/forms/ember.json"
#define GROUP(form)                                                                                \
  "{groupName: ember, forms: {spark: {name: spark, unlockOnSkillLevel: 1, " form "}}}"
#define PORUNGA "/world/dragonminez/wishes/porunga.json"
#define WISHES                                                                                     \
  "[{type: tps, amount: 500}, {type: skill, skill: fly, level: 99},"                               \
  " {type: item, itemId: `minecraft:coal`, count: 3}]"
#define ERRAND OBJECTIVES (TALK_TO ("popo"))

#define DENDE "/world/dragonminez/dialogues/dende.json"
#define SWAY                                                                                       \
  "{npc: dende, nodes: {start: {line: `Hi %player%`, choices: ["                                   \
  "{text: a, goto: fork, actions: [{type: alignment, amount: -5}]},"                               \
  "{text: b, goto: start, actions: [{type: OPEN_QUESTS}, {type: TPS, amount: 7}]},"                \
  "{text: c, goto: nowhere}, {goto: fork}]},"                                                      \
  "fork: {line: L, choices: [{text: good, conditions: " ALL_OF (                                   \
      "{type: ALIGNMENT, min: 41}") "},"                                                           \
                                    "{text: evil, conditions: " ALL_OF (                           \
                                        "{type: ALIGNMENT, max: 40}") ","                          \
                                                                      " actions: [{type: "         \
                                                                      "START_QUEST, value: "       \
                                                                      "q}]}]}}}"
#define GATED_LIST                                                                                 \
  "{npc: dende, nodes: {start: {line: L, choices: [{text: a, actions: [{type: OPEN_QUESTS}],"      \
  " conditions: " ALL_OF ("{type: LEVEL, minLevel: 5}") "}]}}}"

static const SwPlayCase cases[] = {
  { "conditions-see-actions",
    SW_GAMES_2_2,
    OBJECTIVES (TALK_TO ("bulma")),
    "!choose 1 -> No dialogue*\nset alignment 43\ntalk dende\nexpect node == start\n"
    "expect choices == 3\n!choose 4\nchoose 1\nexpect alignment == 38\nexpect node == fork\n"
    "expect choices == 1\nchoose 1\nexpect status q == ACCEPTED\nexpect node == none\n"
    "talk dende\nchoose 1\nchoose 1\nexpect choices == 0\n",
    { DENDE, SWAY } },
  { "talks-end",
    SW_GAMES_2_2,
    ERRAND,
    "talk dende\nchoose 2\nexpect tp == 7\nexpect node == none\ntalk dende\nchoose 3\n"
    "expect node == none\ntalk dende\nleave\n!leave\ntalk dende\ngo pos=1,2,3\nexpect node == "
    "none\n"
    "talk dende\ntalk bulma\nexpect node == none\n",
    { DENDE, SWAY } },
  { "no-dialogues", SW_GAMES_2_1, ERRAND, "talk dende\nexpect node == none\n", { DENDE, SWAY } },
  { "list-behind-a-condition",
    SW_GAMES_2_2,
    "`turn_in`: `dende`",
    "set level 5\nstart q\nset level 4\n!turn-in q -> *no answer*\ntalk dende\n!choose 1 -> No "
    "answer*\n"
    "set level 5\nturn-in q\n",
    { DENDE, GATED_LIST } },
  { "buys-levels", SW_GAMES_ALL, ERRAND,
    "set tp 33999\nlearn superforms\nexpect tp == 20999\n"
    "!learn superforms -> *21*000 TP*\nset tp 21000\nlearn superforms\n"
    "expect skill superforms == 2\nexpect tp == 0\n"
    "set skill superforms 8\n!learn superforms -> *above 8*\n"
    "!learn legendaryforms -> *not for sale*\n!learn flight\n" },
  { "masters", SW_GAMES_2_1, ERRAND,
    "set tp 99999\n!learn supernova_cooler -> No master*\n"
    "set alignment 0\n!learn kaioken -> King Kai*\n"
    "set alignment 100\nlearn kaioken\nset alignment 0\nlearn kaioken\nexpect tp == 97499\n" },
  { "gifts", SW_GAMES_2_1, ERRAND,
    "!learn ultimate -> *level 10 of*\nset skill potentialunlock 10\n"
    "set alignment 61\n!learn ultimate\nlearn potentialunlock\n"
    "set alignment 62\nlearn ultimate\nexpect skill potentialunlock == 11\n" },
  { "android", SW_GAMES_2_1, ERRAND,
    "!learn androidforms\nnew human warrior\nset skill superforms 1\n"
    "!transform androidforms.androidbase\nlearn androidforms\n"
    "expect form == androidforms.androidbase\n!transform superforms.buffed\n" },
  { "ascends", SW_GAMES_ALL, ERRAND,
    "expect form == base\n!transform ssgrades.supersaiyan -> *level 1 of*\n"
    "set skill superforms 2\n!transform ssgrades.supersaiyangrade2 -> *25 mastery*\n"
    "set mastery ssgrades.supersaiyan 25\n!transform ssgrades.supersaiyangrade2 -> *before it*\n"
    "transform ssgrades.supersaiyan\ntransform ssgrades.supersaiyangrade2\n"
    "expect form == ssgrades.supersaiyangrade2\ntransform base\nexpect form == base\n"
    "set mastery ssgrades.supersaiyangrade2 100\ntransform ssgrades.supersaiyangrade2\n"
    "!set mastery ssgrades.supersaiyan 101\n!transform ssgrades.none\n!transform ssgrades\n" },
  /* 1 + 1000 × 1.4 × 1.875 at full release, halved. */
  { "multiplies", SW_GAMES_2_1, ERRAND,
    "set stat STR 1000\nset skill superforms 1\nset mastery ssgrades.supersaiyan 50\n"
    "expect power melee == 701\ntransform ssgrades.supersaiyan\nexpect power melee == 1313.5\n" },
  { "stacks",
    SW_GAMES_ALL,
    ERRAND,
    "set skill superforms 1\nset skill kaioken 1\nset skill ultimate 1\ntransform ember.spark\n"
    "!transform ultimate.ultimate -> *not stack*\n!transform kaioken.x2 -> *10 mastery*\n"
    "set mastery ember.spark 10\nset mastery kaioken.x2 100\ntransform kaioken.x2\n"
    "expect form == ember.spark\nexpect stack-form == kaioken.x2\n",
    { EMBER, GROUP ("stackOnMastery: 10") } },
  /* Ultimate's own gain of 0.5 comes on top of the spark's 3. */
  { "ultimate-copies",
    SW_GAMES_2_1,
    ERRAND,
    "set stat STR 1000\nset skill ultimate 1\ntransform ultimate.ultimate\n"
    "expect power melee == 1051\nset skill superforms 1\nexpect power melee == 2451\n",
    { EMBER, GROUP ("strMultiplier: 3, pwrMultiplier: 9, incompatibleWith: []"),
      "/config/dragonminez/forms/ultimate.json",
      "{groupName: ultimate, formType: ultimate, forms: {ultimate: {name: ultimate, "
      "unlockOnSkillLevel: 1, strMultiplier: 1.5}}}",
      "/config/dragonminez/races/saiyan/forms/oozaru.json", "{groupName: oozaru, forms: {}}" } },
  { "trigger-items",
    SW_GAMES_ALL,
    ERRAND,
    "set skill superforms 1\ngive coal\n!transform ember.spark -> *lacks the item*\n"
    "give coal 2\ntransform ember.spark\nexpect item coal == 1\n",
    { EMBER, GROUP ("triggerItemCosts: [{itemId: `minecraft:flint`}, {itemId: `minecraft:coal`, "
                    "count: 2}]") } },
  { "gates",
    SW_GAMES_2_2,
    ERRAND,
    "set tp 13000\n!learn superforms -> *player level 20*\nset level 20\n"
    "!learn superforms -> *only after*\nfinish tale:1\nlearn superforms\n",
    { EMBER, GROUP ("levelRequisite: 20, sagaRequisite: `tale:1`"), "tale:1", ERRAND } },
  { "wishes",
    SW_GAMES_2_1,
    ERRAND,
    "!wish 1 -> No dragon*\nsummon porunga\n!wish 4 -> *above 3*\nwish 1\n!wish 1 -> *only once*\n"
    "wish 2\nwish 3\n!wish 1 -> No dragon*\n"
    "expect tp == 500\nexpect skill fly == 10\nexpect item coal == 3\n",
    { PORUNGA, WISHES } },
  { "repeats-wishes",
    SW_GAMES_2_2,
    ERRAND,
    "summon porunga\nrepeat 3 wish 1\n!wish 1\nexpect tp == 1500\n",
    { PORUNGA, WISHES } },
  { NULL },
};

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  sw_test_add_play_cases ("/abilities", cases);

  return g_test_run ();
}
