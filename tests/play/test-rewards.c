/* What each reward pays, by difficulty and after story resets. */

#include "support/sw-test-play.h"

#define TECHNIQUE                                                                                  \
  "{`type`: `KI_TECHNIQUE`, `code`: `"                                                             \
  "DMZK1:AxGCpIEBsyS0l5gjUyMmWwORJDAgX0Ija92eltTWHdm0UYGc48OFzEgaZenikkSNCYy8u8OwcJgaYJcI1G"       \
  "GzOZIA8yxKoe5tL8w9mbKyeUTmvxqBHUjMADv93TuBL9J1LstMAc0paj1Fubzo36qrVoxEaTKH9C66lLy3VhbFvH"       \
  "Z0paZjXvCIaFk471mvha69OnVpb3CuKAv6Gj8vEho8YVEB8RrpW9lII1xsK9M7nSbCiw4tGUOVvjgIHGSsay53R3"       \
  "xgj0WeiwMjmmFMS8lg7iVRGD7zA7swUpCiOmYwZIY1AluHxPes1cSvajNo0uWDpotPCEw3Qi5P9Y2muhAnCNIO`}"

static const SwPlayCase rewards[] = {
  { "tps",
    SW_GAMES_ALL,
    REWARDS (AMOUNT ("TPS", 2400)),
    "new saiyan warrior\n"
    "finish q\n"
    "claim q\n"
    "expect tp == 2400\n"
    "new saiyan warrior\n"
    "set difficulty HARD\n"
    "finish q\n"
    "claim q\n"
    "expect tp == 3000\n"
    "!claim q -> *already claimed.\n"
    "expect tp == 3000\n",
    { "config/dragonminez/general-server.json", "{`gameplay`: {`tpGainBoosts`: {`STORY`: []}}}" } },
  { "tps-after-resets",
    SW_GAMES_2_2,
    REWARDS (AMOUNT ("TPS", 2400)),
    "new saiyan warrior\n"
    "set difficulty HARD\n"
    "set resets 1\n"
    "finish q\n"
    "claim q\n"
    "expect tp == 1500\n"
    "new saiyan warrior\n"
    "set resets 2\n"
    "finish q\n"
    "claim q\n"
    "expect tp == 600\n",
    { "config/dragonminez/general-server.json", "{`gameplay`: {`tpGainBoosts`: {`STORY`: []}}}" } },
  { "tps-after-resets",
    SW_GAMES_2_1,
    REWARDS (AMOUNT ("TPS", 2400)),
    "new saiyan warrior\n"
    "set difficulty HARD\n"
    "set resets 1\n"
    "finish q\n"
    "claim q\n"
    "expect tp == 3000\n"
    "new saiyan warrior\n"
    "set resets 2\n"
    "finish q\n"
    "claim q\n"
    "expect tp == 2400\n",
    { "config/dragonminez/general-server.json", "{`gameplay`: {`tpGainBoosts`: {`STORY`: []}}}" } },
  { "boosted-tps", SW_GAMES_2_1, REWARDS (AMOUNT ("TPS", 1000)),
    "new saiyan warrior\n"
    "set stat STR 100\n"
    "set stat SKP 40\n"
    "set stat RES 60\n"
    "set stat VIT 80\n"
    "set stat PWR 30\n"
    "set stat ENE 50\n"
    "finish q\n"
    "claim q\n"
    "expect tp == 1005\n"
    "new saiyan warrior\n"
    "set stat STR 100\n"
    "set stat SKP 40\n"
    "set stat RES 60\n"
    "set stat VIT 80\n"
    "set stat PWR 30\n"
    "set stat ENE 50\n"
    "set difficulty HARD\n"
    "finish q\n"
    "claim q\n"
    "expect tp == 1569\n" },
  { "boosted-tps", SW_GAMES_2_2, REWARDS (AMOUNT ("TPS", 1000)),
    "new saiyan warrior\n"
    "set stat STR 100\n"
    "set stat SKP 40\n"
    "set stat RES 60\n"
    "set stat VIT 80\n"
    "set stat PWR 30\n"
    "set stat ENE 50\n"
    "finish q\n"
    "claim q\n"
    "expect tp == 1059\n"
    "new saiyan warrior\n"
    "set stat STR 100\n"
    "set stat SKP 40\n"
    "set stat RES 60\n"
    "set stat VIT 80\n"
    "set stat PWR 30\n"
    "set stat ENE 50\n"
    "set difficulty HARD\n"
    "finish q\n"
    "claim q\n"
    "expect tp == 1636\n" },
  { "ten-attributes", SW_GAMES_2_2, REWARDS (AMOUNT ("ATTRIBUTES", 10)),
    "new saiyan warrior\n"
    "finish q\n"
    "claim q\n"
    "expect points == 5\n"
    "expect tp == 80\n"
    "new saiyan warrior\n"
    "set difficulty HARD\n"
    "finish q\n"
    "claim q\n"
    "expect points == 6\n"
    "expect tp == 112\n"
    "new saiyan warrior\n"
    "set difficulty HARD\n"
    "set resets 1\n"
    "finish q\n"
    "claim q\n"
    "expect points == 3\n"
    "expect tp == 48\n"
    "new saiyan warrior\n"
    "set resets 2\n"
    "finish q\n"
    "claim q\n"
    "expect points == 1\n"
    "expect tp == 32\n"
    "new saiyan warrior\n"
    "set stat STR 100\n"
    "set stat SKP 40\n"
    "set stat RES 60\n"
    "set stat VIT 80\n"
    "set stat PWR 30\n"
    "set stat ENE 50\n"
    "finish q\n"
    "claim q\n"
    "expect tp == 2372\n"
    "new saiyan warrior\n"
    "set stat STR 100\n"
    "set stat SKP 40\n"
    "set stat RES 60\n"
    "set stat VIT 80\n"
    "set stat PWR 30\n"
    "set stat ENE 50\n"
    "set difficulty HARD\n"
    "finish q\n"
    "claim q\n"
    "expect tp == 3338\n"
    "new saiyan warrior\n"
    "set stat STR 100\n"
    "set stat SKP 40\n"
    "set stat RES 60\n"
    "set stat VIT 80\n"
    "set stat PWR 30\n"
    "set stat ENE 50\n"
    "set points 5\n"
    "finish q\n"
    "claim q\n"
    "expect tp == 2403\n" },
  { "twenty-five-attributes", SW_GAMES_2_2, REWARDS (AMOUNT ("ATTRIBUTES", 25)),
    "new saiyan warrior\n"
    "finish q\n"
    "claim q\n"
    "expect points == 12\n"
    "expect tp == 208\n"
    "new saiyan warrior\n"
    "set difficulty HARD\n"
    "finish q\n"
    "claim q\n"
    "expect points == 15\n"
    "expect tp == 256\n"
    "new saiyan warrior\n"
    "set difficulty HARD\n"
    "set resets 1\n"
    "finish q\n"
    "claim q\n"
    "expect points == 8\n"
    "expect tp == 128\n"
    "new saiyan warrior\n"
    "set resets 2\n"
    "finish q\n"
    "claim q\n"
    "expect points == 3\n"
    "expect tp == 48\n"
    "new saiyan warrior\n"
    "set stat STR 100\n"
    "set stat SKP 40\n"
    "set stat RES 60\n"
    "set stat VIT 80\n"
    "set stat PWR 30\n"
    "set stat ENE 50\n"
    "finish q\n"
    "claim q\n"
    "expect tp == 6346\n" },
  { "attributes-without-purchases",
    SW_GAMES_2_2,
    REWARDS (AMOUNT ("ATTRIBUTES", 10)),
    "new saiyan warrior\n"
    "finish q\n"
    "claim q\n"
    "expect points == 8\n"
    "expect tp == 0\n",
    { "config/dragonminez/general-server.json",
      "{`gameplay`: {`attributeRewardPointRatio`: 0.8}, `dynamicGrowth`: "
      "{`manualTpPurchasesEnabled`: false}}" } },
  { "attribute-points", SW_GAMES_2_2, REWARDS (AMOUNT ("ATTRIBUTE_POINTS", 10)),
    "new saiyan warrior\n"
    "set difficulty HARD\n"
    "finish q\n"
    "claim q\n"
    "expect points == 13\n"
    "expect tp == 0\n"
    "new saiyan warrior\n"
    "set resets 2\n"
    "finish q\n"
    "claim q\n"
    "expect points == 3\n"
    "expect tp == 0\n" },
  { "good-deed", SW_GAMES_ALL, REWARDS (AMOUNT ("ALIGNMENT", 10)),
    "new saiyan warrior\n"
    "set alignment 50\n"
    "finish q\n"
    "claim q\n"
    "expect alignment == 60\n"
    "new saiyan warrior\n"
    "set alignment 50\n"
    "set difficulty HARD\n"
    "finish q\n"
    "claim q\n"
    "expect alignment == 63\n"
    "new saiyan warrior\n"
    "set alignment 50\n"
    "set difficulty HARD\n"
    "set resets 1\n"
    "finish q\n"
    "claim q\n"
    "expect alignment == 63\n"
    "new saiyan warrior\n"
    "set alignment 50\n"
    "set resets 2\n"
    "finish q\n"
    "claim q\n"
    "expect alignment == 60\n"
    "new saiyan warrior\n"
    "finish q\n"
    "claim q\n"
    "expect alignment == 100\n" },
  { "bad-deed", SW_GAMES_ALL, REWARDS (AMOUNT ("ALIGNMENT", -10)),
    "new saiyan warrior\n"
    "finish q\n"
    "claim q\n"
    "expect alignment == 90\n"
    "new saiyan warrior\n"
    "set difficulty HARD\n"
    "finish q\n"
    "claim q\n"
    "expect alignment == 88\n"
    "new saiyan warrior\n"
    "set difficulty HARD\n"
    "set resets 1\n"
    "finish q\n"
    "claim q\n"
    "expect alignment == 88\n"
    "new saiyan warrior\n"
    "set resets 2\n"
    "finish q\n"
    "claim q\n"
    "expect alignment == 90\n" },
  { "items", SW_GAMES_ALL,
    REWARDS (ITEM ("apple", 1) ", " ITEM ("bread", 2) ", " ITEM ("stick", 16) ", " ITEM ("egg", 0)),
    "new saiyan warrior\n"
    "finish q\n"
    "claim q\n"
    "expect item apple == 1\n"
    "expect item bread == 2\n"
    "expect item stick == 16\n"
    "expect item egg == 0\n"
    "new saiyan warrior\n"
    "set difficulty HARD\n"
    "finish q\n"
    "claim q\n"
    "expect item apple == 1\n"
    "expect item bread == 3\n"
    "expect item stick == 20\n"
    "expect item egg == 0\n" },
  { "items-after-resets", SW_GAMES_2_1 | SW_GAMES_2_2_DOCS,
    REWARDS (ITEM ("apple", 1) ", " ITEM ("bread", 2) ", " ITEM ("stick", 16) ", " ITEM ("egg", 0)),
    "new saiyan warrior\n"
    "set difficulty HARD\n"
    "set resets 1\n"
    "finish q\n"
    "claim q\n"
    "expect item apple == 1\n"
    "expect item bread == 3\n"
    "expect item stick == 20\n"
    "expect item egg == 0\n"
    "new saiyan warrior\n"
    "set resets 2\n"
    "finish q\n"
    "claim q\n"
    "expect item apple == 1\n"
    "expect item bread == 2\n"
    "expect item stick == 16\n"
    "expect item egg == 0\n" },
  { "items-after-resets", SW_GAMES_2_2_DEV,
    REWARDS (ITEM ("apple", 1) ", " ITEM ("bread", 2) ", " ITEM ("stick", 16) ", " ITEM ("egg", 0)),
    "new saiyan warrior\n"
    "set difficulty HARD\n"
    "set resets 1\n"
    "finish q\n"
    "claim q\n"
    "expect item apple == 1\n"
    "expect item bread == 1\n"
    "expect item stick == 10\n"
    "expect item egg == 0\n" },
  { "which-difficulty", SW_GAMES_2_1,
    REWARDS (
        "{`type`: `ITEM`, `item`: `apple`, `count`: 4, `difficulty`: `HARD`}, " ITEM ("bread", 4)),
    "start q\n"
    "wait 1s\n"
    "claim q\n"
    "expect item apple == 0\n"
    "expect item bread == 4\n"
    "set difficulty HARD\n"
    "claim q\n"
    "expect item apple == 5\n"
    "expect item bread == 4\n" },
  { "which-difficulty", SW_GAMES_2_2,
    REWARDS (
        "{`type`: `ITEM`, `item`: `apple`, `count`: 4, `difficulty`: `HARD`}, " ITEM ("bread", 4)),
    "start q\n"
    "wait 1s\n"
    "set difficulty HARD\n"
    "claim q\n"
    "expect item apple == 0\n"
    "expect item bread == 4\n" },
  { "skill", SW_GAMES_ALL,
    REWARDS ("{`type`: `SKILL`, `skill`: `fly`, `level`: 3}, {`type`: `SKILL`, `skill`: `kaioken`, "
             "`level`: 99}"),
    "new saiyan warrior\n"
    "set skill fly 5\n"
    "finish q\n"
    "claim q\n"
    "expect skill fly == 5\n"
    "expect skill kaioken == 5\n"
    "new saiyan warrior\n"
    "finish q\n"
    "claim q\n"
    "expect skill fly == 3\n" },
  { "form", SW_GAMES_ALL,
    REWARDS ("{`type`: `TRANSFORMATION`, `formGroup`: `ssgrades`, `formName`: `supersaiyangrade3`, "
             "`mastery`: 40}"),
    "new saiyan warrior\n"
    "finish q\n"
    "claim q\n"
    "expect skill superforms == 3\n"
    "expect mastery ssgrades.supersaiyangrade3 == 40\n"
    "new human tank\n"
    "finish q\n"
    "claim q\n"
    "expect skill superforms == 0\n" },
  { "form-requisites", SW_GAMES_2_1,
    REWARDS ("{`type`: `TRANSFORMATION`, `formGroup`: `ssgrades`, `formName`: `supersaiyangrade3`, "
             "`mastery`: 40}"),
    "new saiyan warrior\n"
    "finish q\n"
    "claim q\n"
    "expect mastery ssgrades.supersaiyangrade2 == 0\n" },
  { "form-requisites", SW_GAMES_2_2,
    REWARDS ("{`type`: `TRANSFORMATION`, `formGroup`: `ssgrades`, `formName`: `supersaiyangrade3`, "
             "`mastery`: 40}"),
    "new saiyan warrior\n"
    "finish q\n"
    "claim q\n"
    "expect mastery ssgrades.supersaiyangrade2 == 25\n"
    "expect mastery ssgrades.supersaiyan == 25\n" },
  { "own-forms",
    SW_GAMES_2_2,
    REWARDS ("{`type`: `TRANSFORMATION`, `formGroup`: `ssgrades`, `formName`: `supersaiyangrade3`, "
             "`mastery`: 40}"),
    "new saiyan warrior\n"
    "finish q\n"
    "claim q\n"
    "expect skill superforms == 6\n"
    "expect mastery oozaru.oozaru == 70\n",
    { "config/dragonminez/races/saiyan/forms/any.json",
      "{`groupName`: `ssgrades`, `forms`: {`supersaiyangrade3`: {`unlockOnSkillLevel`: 6, "
      "`formRequisite`: `oozaru.oozaru`, `unlockOnMastery`: 70}}}" } },
  { "stack-form", SW_GAMES_ALL,
    REWARDS ("{`type`: `TRANSFORMATION`, `group`: `kaioken`, `form`: `x4`, `stack`: true}"),
    "new majin tank\n"
    "finish q\n"
    "claim q\n"
    "expect skill kaioken == 3\n" },
  { "technique", SW_GAMES_2_2, REWARDS (TECHNIQUE),
    "set slots 0\n"
    "finish q\n"
    "claim q\n"
    "set slots 1\n"
    "claim q\n"
    "!claim q\n" },
  { "technique", SW_GAMES_2_1, REWARDS (TECHNIQUE),
    "set slots 0\n"
    "finish q\n"
    "claim q\n"
    "!claim q\n" },
  { "npc-only", SW_GAMES_ALL,
    "`turn_in`: `bulma`, `claim_mode`: `NPC_ONLY`, " REWARDS (ITEM ("minecraft:apple", 1)),
    "!claim q -> *not completed.\n"
    "finish q\n"
    "!claim q -> Only the NPC*\n"
    "turn-in q\n"
    "expect item apple == 1\n"
    "!turn-in q\n" },
  { "npc-only-without-npc", SW_GAMES_2_1,
    "`claim_mode`: `NPC_ONLY`, " REWARDS (ITEM ("minecraft:apple", 1)),
    "finish q\n"
    "!claim q\n"
    "!turn-in q\n" },
  { "npc-only-without-npc", SW_GAMES_2_2,
    "`claim_mode`: `NPC_ONLY`, " REWARDS (ITEM ("minecraft:apple", 1)),
    "finish q\n"
    "claim q\n" },
  { "item-object-without-id", SW_GAMES_2_1,
    REWARDS (ITEM ("minecraft:apple", 1) ", {`type`: `GENERIC_ITEM`}, " ITEM ("bread", 1)),
    "finish q\n"
    "!claim q -> Reward 2*\n"
    "expect item apple == 1\n"
    "expect item bread == 0\n" },
  { NULL },
};

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  sw_test_add_play_cases ("/rewards", rewards);

  return g_test_run ();
}
