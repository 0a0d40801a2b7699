/* Objectives and their gating, under each rule set. */

#include "support/sw-test-play.h"

static const SwPlayCase scenarios[] = {
  { "kill-block", SW_GAMES_ALL,
    OBJECTIVES (KILL ("minecraft:zombie", "") ", " KILL ("minecraft:skeleton", "") ", " IN_BIOME (
        "minecraft:desert") ", " KILL ("minecraft:spider", "")),
    "start q\n"
    "expect enemy q 0 count == 1\n"
    "expect enemy q 1 count == 1\n"
    "expect enemy q 3 count == 1\n"
    "kill spider\n"
    "kill skeleton\n"
    "kill zombie\n"
    "go biome=desert\n"
    "wait 1s\n"
    "expect progress q 0 == 1\n"
    "expect progress q 1 == 1\n"
    "expect progress q 2 == 1\n"
    "expect progress q 3 == 0\n"
    "resummon q\n"
    "kill spider\n"
    "expect status q == SUCCESS\n" },
  { "one-objective-a-poll", SW_GAMES_ALL,
    OBJECTIVES (IN_BIOME ("minecraft:plains") ", " IN_DIMENSION ("minecraft:overworld")),
    "start q\n"
    "wait 1s\n"
    "expect progress q 0 == 1\n"
    "expect progress q 1 == 0\n"
    "wait 1s\n"
    "expect status q == SUCCESS\n" },
  { "dropped-items", SW_GAMES_2_1,
    OBJECTIVES (ITEM ("minecraft:apple", 5) ", " KILL ("minecraft:zombie", "")),
    "start q\n"
    "give apple 5\n"
    "wait 1s\n"
    "drop apple 5\n"
    "wait 1s\n"
    "kill zombie\n"
    "expect status q == SUCCESS\n" },
  { "dropped-items", SW_GAMES_2_2,
    OBJECTIVES (ITEM ("minecraft:apple", 5) ", " KILL ("minecraft:zombie", "")),
    "start q\n"
    "give apple 5\n"
    "wait 1s\n"
    "drop apple 5\n"
    "wait 1s\n"
    "kill zombie\n"
    "expect progress q 0 == 0\n"
    "expect progress q 1 == 0\n" },
  { "talk-before-item", SW_GAMES_2_1,
    "`turn_in`: `bulma`, " OBJECTIVES (TALK_TO ("bulma") ", " ITEM ("minecraft:apple", 1)),
    "start q\n"
    "give apple 1\n"
    "talk bulma\n"
    "wait 1s\n"
    "!turn-in q\n"
    "wait 1d\n"
    "talk bulma\n"
    "!turn-in q\n" },
  { "talk-before-item", SW_GAMES_2_2,
    "`turn_in`: `bulma`, " OBJECTIVES (TALK_TO ("bulma") ", " ITEM ("minecraft:apple", 1)),
    "start q\n"
    "give apple 1\n"
    "talk bulma\n"
    "wait 1s\n"
    "turn-in q\n"
    "expect status q == SUCCESS\n" },
  { "talk-to-another", SW_GAMES_2_1,
    "`turn_in`: `kingkai`, " OBJECTIVES (ITEM ("minecraft:apple", 1) ", " TALK_TO ("oldkai")),
    "start q\n"
    "give apple 1\n"
    "wait 1s\n"
    "turn-in q\n"
    "expect status q == SUCCESS\n" },
  { "talk-to-another", SW_GAMES_2_2,
    "`turn_in`: `kingkai`, " OBJECTIVES (ITEM ("minecraft:apple", 1) ", " TALK_TO ("oldkai")),
    "start q\n"
    "give apple 1\n"
    "wait 1s\n"
    "!turn-in q -> Still to do*\n"
    "talk oldkai\n"
    "turn-in q\n" },
  { "death-after-the-kill", SW_GAMES_ALL,
    "`turn_in`: `bulma`, " OBJECTIVES (KILL ("minecraft:zombie", "") ", " TALK_TO ("bulma")),
    "start q\n"
    "kill zombie\n"
    "die\n"
    "expect status q == FAILED\n"
    "expect progress q 0 == 0\n"
    "expect progress q 1 == 0\n" },
  { "delivery", SW_GAMES_2_2_DOCS, OBJECTIVES (DELIVER ("minecraft:emerald", 12, "bulma")),
    "start q\n"
    "give emerald 7\n"
    "talk bulma\n"
    "expect progress q 0 == 7\n"
    "give emerald 15\n"
    "talk bulma\n"
    "expect status q == SUCCESS\n"
    "expect item emerald == 10\n" },
  { "delivery", SW_GAMES_2_2_DEV, OBJECTIVES (DELIVER ("minecraft:emerald", 12, "bulma")),
    "start q\n"
    "give emerald 7\n"
    "talk bulma\n"
    "expect progress q 0 == 0\n"
    "give emerald 8\n"
    "talk bulma\n"
    "expect status q == SUCCESS\n"
    "expect item emerald == 3\n" },
  { "repeated-delivery", SW_GAMES_2_2_DOCS,
    "`turn_in`: `bulma`, `repeatable`: true, `repeat_cooldown_seconds`: 3600, " OBJECTIVES (
        DELIVER ("minecraft:emerald", 12, "bulma") ", " TALK_TO (
            "bulma")) ", " REWARDS (ITEM ("dragonminez:senzu_bean", 2)),
    "start q\n"
    "give emerald 7\n"
    "talk bulma\n"
    "expect progress q 0 == 7\n"
    "give emerald 5\n"
    "talk bulma\n"
    "expect progress q 0 == 12\n"
    "turn-in q\n"
    "expect status q == SUCCESS\n"
    "expect item dragonminez:senzu_bean == 2\n"
    "expect item emerald == 0\n"
    "wait 3599s\n"
    "!start q\n"
    "wait 1s\n"
    "start q\n"
    "expect status q == ACCEPTED\n"
    "expect progress q 0 == 0\n" },
  { "repeated-delivery", SW_GAMES_2_2_DEV,
    "`turn_in`: `bulma`, `repeatable`: true, `repeat_cooldown_seconds`: 3600, " OBJECTIVES (
        DELIVER ("minecraft:emerald", 12, "bulma") ", " TALK_TO (
            "bulma")) ", " REWARDS (ITEM ("dragonminez:senzu_bean", 2)),
    "start q\n"
    "give emerald 7\n"
    "!turn-in q -> *12 × Emerald.\n"
    "give emerald 5\n"
    "talk bulma\n"
    "expect progress q 0 == 0\n"
    "turn-in q\n"
    "expect status q == SUCCESS\n"
    "expect item dragonminez:senzu_bean == 2\n"
    "expect item emerald == 0\n"
    "wait 3599s\n"
    "!start q\n"
    "wait 1s\n"
    "start q\n"
    "expect status q == ACCEPTED\n"
    "expect progress q 0 == 0\n" },
  { "coords", SW_GAMES_ALL,
    OBJECTIVES ("{`type`: `COORDS`, `x`: 0, `y`: 64, `z`: 0, `radius`: 10}"),
    "go dimension=the_nether pos=6,64,9\n"
    "start q\n"
    "wait 1s\n"
    "expect progress q 0 == 0\n"
    "go pos=6.9,64,8.9\n"
    "wait 1s\n"
    "expect status q == SUCCESS\n" },
  { "time-limit", SW_GAMES_2_2,
    "`time_limit_seconds`: 60, " OBJECTIVES (ITEM ("minecraft:apple", 1)),
    "wait 50s\n"
    "start q\n"
    "wait 59s\n"
    "expect status q == ACCEPTED\n"
    "wait 1s\n"
    "expect status q == FAILED\n" },
  { NULL },
};

static const SwPlayCase objectives[] = {
  { "none", SW_GAMES_ALL, "",
    "start q\n"
    "wait 999ms\n"
    "expect status q == ACCEPTED\n"
    "wait 1ms\n"
    "expect status q == SUCCESS\n" },
  { "parallel", SW_GAMES_ALL,
    "`parallel_objectives`: true, " OBJECTIVES (ITEM ("minecraft:apple", 1) ", " IN_BIOME (
        "minecraft:plains") ", " KILL ("minecraft:zombie", "")),
    "start q\n"
    "kill zombie\n"
    "give apple 1\n"
    "wait 1s\n"
    "expect status q == SUCCESS\n"
    "expect item apple == 1\n" },
  { "one-kill-many-objectives", SW_GAMES_ALL,
    OBJECTIVES (
        KILL ("minecraft:zombie", ", `spawn`: `NATURAL`, `count_mode`: `ANY_MATCHING`") ", " KILL (
            "minecraft:zombie",
            ", `spawn`: `NATURAL`, `count_mode`: `ANY_MATCHING`")),
    "start q\n"
    "kill zombie\n"
    "expect status q == SUCCESS\n" },
  { "spawns-are-not-wild",
    SW_GAMES_ALL,
    OBJECTIVES (KILL ("minecraft:zombie", ", `spawn`: `NATURAL`, `count_mode`: `ANY_MATCHING`")),
    "start other\n"
    "start q\n"
    "kill zombie\n"
    "expect status other == SUCCESS\n"
    "expect progress q 0 == 0\n"
    "kill zombie\n"
    "expect status q == SUCCESS\n",
    { "other", OBJECTIVES (KILL ("minecraft:zombie", "")) } },
  { "natural-but-not-counted", SW_GAMES_ALL,
    OBJECTIVES (KILL ("minecraft:zombie", ", `spawn`: `NATURAL`")),
    "start q\n"
    "kill zombie 50\n"
    "expect progress q 0 == 0\n" },
  { "never-wild", SW_GAMES_ALL,
    OBJECTIVES (
        KILL ("dragonminez:saga_cell_jr", ", `spawn`: `NATURAL`, `count_mode`: `ANY_MATCHING`")),
    "start q\n"
    "kill dragonminez:saga_cell_jr\n"
    "expect progress q 0 == 0\n" },
  { "tag", SW_GAMES_ALL,
    OBJECTIVES ("{`type`: `KILL`, `entity`: `#dragonminez:saibamen`, `count`: 6}, " KILL (
        "#dragonminez:red_ribbon_robots",
        ", `spawn`: `NATURAL`, `count_mode`: `ANY_MATCHING`")),
    "start q\n"
    "kill #dragonminez:saibamen 5\n"
    "expect progress q 0 == 5\n"
    "kill #dragonminez:saibamen\n"
    "kill dragonminez:robot2\n"
    "expect status q == SUCCESS\n" },
  { "huge-count", SW_GAMES_ALL,
    OBJECTIVES ("{`type`: `KILL`, `entity`: `#dragonminez:saibamen`, `count`: 2000000000}"),
    "start q\n"
    "kill #dragonminez:saibamen 2147483647\n"
    "expect status q == SUCCESS\n" },
  { "consecutive-talks", SW_GAMES_ALL,
    OBJECTIVES (TALK_TO (
        "goku") ", {`type`: `INTERACT`, `entity`: `dragonminez:master_goku`}, " TALK_TO ("goku")),
    "start q\n"
    "set alignment 0\n"
    "talk goku\n"
    "expect status q == SUCCESS\n" },
  { "talk-case", SW_GAMES_2_1, OBJECTIVES (TALK_TO ("Bulma")),
    "start q\n"
    "talk Bulma\n"
    "expect progress q 0 == 0\n" },
  { "talk-case", SW_GAMES_2_2, OBJECTIVES (TALK_TO ("Bulma")),
    "start q\n"
    "talk bulma\n"
    "expect status q == SUCCESS\n" },
  { "entity-name", SW_GAMES_2_1,
    OBJECTIVES ("{`type`: `INTERACT`, `entity`: `minecraft:villager`, `entityName`: `Old Bob`}"),
    "start q\n"
    "interact cow\n"
    "expect progress q 0 == 0\n"
    "interact villager\n"
    "expect status q == SUCCESS\n" },
  { "entity-name", SW_GAMES_2_2,
    OBJECTIVES ("{`type`: `INTERACT`, `entity`: `minecraft:villager`, `entityName`: `Old Bob`}"),
    "start q\n"
    "interact villager\n"
    "expect progress q 0 == 0\n"
    "interact villager name=\"Old Bob\"\n"
    "expect status q == SUCCESS\n" },
  { "summon", SW_GAMES_ALL, OBJECTIVES ("{`type`: `DRAGON_SUMMON`, `ball_set`: `namek`}"),
    "start q\n"
    "summon shenron\n"
    "expect progress q 0 == 0\n"
    "summon porunga\n"
    "expect status q == SUCCESS\n" },
  { "skill", SW_GAMES_ALL, OBJECTIVES ("{`type`: `SKILL`, `skill`: `fly`, `level`: 3}"),
    "start q\n"
    "set skill fly 2\n"
    "wait 1s\n"
    "expect progress q 0 == 2\n"
    "!set skill fly 11\n"
    "set skill fly 9\n"
    "wait 1s\n"
    "expect progress q 0 == 3\n" },
  { "items-recounted-at-turn-in", SW_GAMES_2_2,
    "`turn_in`: `bulma`, " OBJECTIVES (ITEM ("minecraft:apple", 1)),
    "start q\n"
    "give apple 1\n"
    "wait 1s\n"
    "drop apple 1\n"
    "!turn-in q\n"
    "give apple 1\n"
    "turn-in q\n" },
  { "enchanted-is-not-delivered",
    SW_GAMES_2_2,
    OBJECTIVES (DELIVER ("minecraft:iron_sword", 1, "bulma")),
    "finish gift\n"
    "claim gift\n"
    "start q\n"
    "talk bulma\n"
    "expect progress q 0 == 0\n"
    "expect item iron_sword == 1\n",
    { "gift",
      REWARDS ("{`type`: `GENERIC_ITEM`, `itemReward`: {`itemType`: `enchanted_item`, `itemId`: "
               "`minecraft:iron_sword`, `enchantments`: {`minecraft:sharpness`: 2}}}") } },
  { "race", SW_GAMES_2_2,
    OBJECTIVES ("{`type`: `CHECKPOINT_RACE`, `radius`: 2, `checkpoints`: [{`x`: 0, `y`: 64, `z`: "
                "0}, {`x`: 1, `y`: 64, `z`: 0}, {`x`: 50, `y`: 64, `z`: 0}]}"),
    "start q\n"
    "wait 1s\n"
    "expect progress q 0 == 1\n"
    "wait 9s\n"
    "expect progress q 0 == 2\n"
    "go dimension=the_end pos=50,64,0\n"
    "wait 1s\n"
    "go dimension=overworld pos=48.4,64.5,0.5\n"
    "wait 1s\n"
    "expect progress q 0 == 2\n"
    "go pos=48.5,64.5,0.5\n"
    "wait 1s\n"
    "expect status q == SUCCESS\n" },
  { "waves", SW_GAMES_2_2,
    OBJECTIVES (
        "{`type`: `SURVIVE_WAVES`, `entity`: `minecraft:zombie`, `waves`: 2, `mobs_per_wave`: 3}"),
    "start q\n"
    "wait 10s\n"
    "expect enemy q 0 count == 0\n"
    "wait 1s\n"
    "kill zombie 2\n"
    "wait 1h\n"
    "expect progress q 0 == 0\n"
    "kill zombie\n"
    "wait 11s\n"
    "expect progress q 0 == 1\n"
    "expect enemy q 0 count == 3\n"
    "kill zombie\n"
    "go pos=65,64,0\n"
    "wait 1s\n"
    "expect enemy q 0 count == 0\n"
    "wait 10s\n"
    "expect enemy q 0 count == 3\n"
    "kill zombie 3\n"
    "wait 1s\n"
    "expect status q == SUCCESS\n" },
  { "escort", SW_GAMES_2_2,
    OBJECTIVES (
        ITEM ("minecraft:apple",
              1) ", {`type`: `ESCORT`, `entity`: `minecraft:cow`, `x`: 100, `y`: 64, `z`: 0}"),
    "start q\n"
    "wait 5s\n"
    "expect enemy q 1 count == 0\n"
    "give apple 1\n"
    "wait 2s\n"
    "expect enemy q 1 count == 1\n"
    "go dimension=the_end pos=100,64,0\n"
    "wait 5s\n"
    "expect progress q 1 == 0\n"
    "go dimension=overworld\n"
    "wait 1s\n"
    "expect status q == SUCCESS\n" },
  { "placeholder-is-met", SW_GAMES_2_2,
    OBJECTIVES ("{`type`: `addon:fish`}, " KILL ("minecraft:zombie", "")),
    "start q\n"
    "expect required q 0 == 0\n"
    "kill zombie\n"
    "expect status q == SUCCESS\n" },
  { NULL },
};

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  sw_test_add_play_cases ("/scenarios", scenarios);
  sw_test_add_play_cases ("/objectives", objectives);

  return g_test_run ();
}
