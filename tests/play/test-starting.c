/* Conditions, who offers what, failing and repeating. */

#include "support/sw-test-play.h"

#define SEQUEL                                                                                     \
  "{`id`:`sequel`, `name`:`S`,`questFolder`:`sequel`, `requirements`:{`previousSaga`:`tale`}}"

static const SwPlayCase conditions[] = {
  { "level", SW_GAMES_ALL, REQUIREMENTS ("{`type`: `LEVEL`, `minLevel`: 8}"),
    "set level 7\n"
    "!start q -> Needs: *8* (the player is level 7).\n"
    "set level 8\n"
    "start q\n" },
  { "stat", SW_GAMES_ALL, REQUIREMENTS ("{`type`: `STAT`, `stat`: `pwr`, `minValue`: 40}"),
    "set stat PWR 39\n"
    "!start q\n"
    "set stat PWR 40\n"
    "start q\n" },
  { "skill", SW_GAMES_ALL, REQUIREMENTS ("{`type`: `SKILL`, `skill`: `FLY`, `minLevel`: 2}"),
    "set skill fly 1\n"
    "!start q\n"
    "set skill Fly 2\n"
    "start q\n" },
  { "race-and-class", SW_GAMES_ALL,
    REQUIREMENTS ("{`type`: `RACE`, `race`: `Namekian`}, {`type`: `CLASS`, `class`: `TANK`}"),
    "!start q -> *(the player is Saiyan).\n"
    "new namekian cleric\n"
    "!start q -> *(the player is Cleric).\n"
    "new namekian tank\n"
    "start q\n" },
  { "alignment", SW_GAMES_ALL, REQUIREMENTS ("{`type`: `ALIGNMENT`, `min`: 20, `max`: 40}"),
    "!start q\n"
    "set alignment 19\n"
    "!start q\n"
    "set alignment 41\n"
    "!start q\n"
    "set alignment 40\n"
    "start q\n"
    "set alignment 250\n"
    "expect alignment == 100\n" },
  { "biome-tag", SW_GAMES_ALL, REQUIREMENTS (IN_BIOME ("#dragonminez:is_namekworld")),
    "!start q\n"
    "go biome=dragonminez:sacred_land\n"
    "start q\n" },
  { "bare-biome", SW_GAMES_ALL, REQUIREMENTS (IN_BIOME ("plains")), "!start q\n" },
  { "structure", SW_GAMES_ALL,
    REQUIREMENTS ("{`type`: `STRUCTURE`, `structure`: `dragonminez:rrtower`}"),
    "go structure=dragonminez:rrtower\n"
    "go structure=none\n"
    "!start q\n"
    "go structure=dragonminez:rrtower\n"
    "start q\n" },
  { "or", SW_GAMES_ALL,
    REQUIREMENTS (ANY_OF (IN_DIMENSION ("dragonminez:namek") ", " IN_BIOME ("minecraft:desert"))),
    "!start q -> *Namek*\n"
    "go biome=desert\n"
    "start q\n" },
  { "empty-or", SW_GAMES_ALL, REQUIREMENTS (ANY_OF ("")), "start q\n" },
  { "quest",
    SW_GAMES_ALL,
    PREREQUISITES (AFTER ("other") ", {`type`: `SAGA_QUEST`, `sagaId`: `tale`, `questId`: 1}"),
    "finish other\n"
    "!start q\n"
    "start tale:1\n"
    "!start q -> *(under way).\n"
    "wait 1s\n"
    "start q\n",
    { "other", "", "tale:1", "" } },
  { "unknown-quest", SW_GAMES_ALL, PREREQUISITES (AFTER ("nowhere")),
    "!start q -> *there is no such quest*\n"
    "!finish nowhere\n" },
  { "time-in-prerequisites", SW_GAMES_ALL, PREREQUISITES ("{`type`: `TIME`, `ticks`: 0}"),
    "wait 1d\n"
    "!start q -> *never true*\n" },
  { "no-time", SW_GAMES_ALL, REQUIREMENTS ("{`type`: `TIME`, `milliseconds`: 5000}"), "start q\n" },
  { "anchor", SW_GAMES_ALL,
    REQUIREMENTS (IN_DIMENSION (
        "dragonminez:namek") ", {`type`: `TIME`, `mode`: `REAL_TIME`, `milliseconds`: 300000}"),
    "wait 99s\n"
    "go dimension=dragonminez:namek\n"
    "wait 101s\n"
    "go dimension=minecraft:overworld\n"
    "wait 150s\n"
    "go dimension=dragonminez:namek\n"
    "wait 49s\n"
    "!start q -> *has waited 4 min 59 s*\n"
    "wait 1s\n"
    "start q\n" },
  { "anchor-by-attempt", SW_GAMES_ALL,
    REQUIREMENTS ("{`type`: `TIME`, `mode`: `REAL_TIME`, `milliseconds`: 300000}"),
    "!start q\n"
    "wait 299999ms\n"
    "!start q\n"
    "wait 1ms\n"
    "start q\n" },
  { "anchor-waits-for-availability",
    SW_GAMES_ALL,
    PREREQUISITES (AFTER ("other")) ", " REQUIREMENTS (
        "{`type`: `TIME`, `mode`: `REAL_TIME`, `milliseconds`: 300000}"),
    "wait 1h\n"
    "finish other\n"
    "wait 300s\n"
    "!start q\n"
    "wait 1s\n"
    "start q\n",
    { "other", "" } },
  { "two-clocks",
    SW_GAMES_ALL,
    REQUIREMENTS ("{`type`: `TIME`, `ticks`: 1200}"),
    "wait 1s\n"
    "wait 1h stopped\n"
    "start real\n"
    "!start q\n"
    "wait 59s\n"
    "!start q\n"
    "wait 1s\n"
    "start q\n",
    { "real", REQUIREMENTS ("{`type`: `TIME`, `mode`: `REAL_TIME`, `milliseconds`: 300000}") } },
  { "anchor-after-failure", SW_GAMES_ALL,
    REQUIREMENTS ("{`type`: `TIME`, `mode`: `REAL_TIME`, `milliseconds`: 300000}") ", " OBJECTIVES (
        KILL ("minecraft:zombie", "")),
    "wait 301s\n"
    "start q\n"
    "die\n"
    "wait 1h\n"
    "!start q -> *has waited 0 s*\n"
    "wait 5m\n"
    "start q\n" },
  { "timer-lost",
    SW_GAMES_ALL,
    NULL,
    "wait 301s\n"
    "start tale:1\n"
    "die\n"
    "try start tale:1\n"
    "wait 1h\n"
    "!start tale:1 -> A timer has to run*\n",
    { "tale:1",
      REQUIREMENTS (
          "{`type`: `TIME`, `mode`: `REAL_TIME`, `milliseconds`: 300000}") ","
                                                                           " " OBJECTIVES (
                                                                               KILL ("minec"
                                                                                     "raft:"
                                                                                     "zombi"
                                                                                     "e",
                                                                                     "")) } },
  { NULL },
};

static const SwPlayCase offers[] = {
  { "saga-order",
    SW_GAMES_ALL,
    NULL,
    "!start tale:2 -> *comes first*\n"
    "start tale:1\n"
    "!start tale:1 -> *already under way.\n"
    "wait 1s\n"
    "!start tale:1 -> *does not repeat.\n"
    "start tale:2\n",
    { "tale:1", "", "tale:2", "" } },
  { "previous-saga",
    SW_GAMES_ALL,
    NULL,
    "finish tale:2\n"
    "!start sequel:1 -> The saga before*\n"
    "finish-saga tale\n"
    "start sequel:1\n",
    { "world/dragonminez/sagas/sequel.json", SEQUEL, "sequel:1", "", "tale:1", "", "tale:2", "" } },
  { "skip-to",
    SW_GAMES_ALL,
    NULL,
    "skip-to sequel:1\n"
    "expect status tale:1 == SUCCESS\n"
    "!claim tale:1\n"
    "expect tp == 0\n"
    "start sequel:1\n",
    { "world/dragonminez/sagas/sequel.json", SEQUEL, "sequel:1", "", "tale:1",
      REWARDS (AMOUNT ("TPS", 100)) } },
  { "misplaced-saga-quest", SW_GAMES_ALL, "`type`: `SAGA`", "!start q -> *only inside a saga.\n" },
  { "nobody-offers", SW_GAMES_ALL, "`quest_giver`: null", "!start q -> No player can find*\n" },
  { "menu-link",
    SW_GAMES_ALL,
    "`quest_giver`: null, " PREREQUISITES (
        "{`type`: `SAGA_QUEST`, `sagaId`: `tale`, `questId`: 1}"),
    "finish tale:1\n"
    "start q\n",
    { "tale:1", "" } },
  { "giver-in-wrong-case", SW_GAMES_ALL, "`quest_giver`: `Bulma`",
    "!start q -> *no NPC “Bulma”.\n" },
  { "absent-giver", SW_GAMES_2_1, "`quest_giver`: `videl`",
    "!start q\n"
    "!talk videl\n" },
  { "secret-stays-hidden",
    SW_GAMES_2_1,
    "`quest_giver`: null, `secret`: true, " PREREQUISITES (
        "{`type`: `SAGA_QUEST`, `sagaId`: `tale`, `questId`: 1}"),
    "finish tale:1\n"
    "!start q\n",
    { "tale:1", "" } },
  { "secret-shows",
    SW_GAMES_2_2,
    "`quest_giver`: null, `secret`: true, " PREREQUISITES (
        "{`type`: `SAGA_QUEST`, `sagaId`: `tale`, `questId`: 1}"),
    "finish tale:1\n"
    "start q\n",
    { "tale:1", "" } },
  { "master-screen", SW_GAMES_2_1, "`quest_giver`: `goku`, `turn_in`: `goku`",
    "set alignment 60\n"
    "!start q -> *61 to 100*\n"
    "set alignment 61\n"
    "start q\n"
    "set alignment 60\n"
    "!turn-in q\n"
    "set alignment 61\n"
    "turn-in q\n" },
  { "master-starts", SW_GAMES_2_2, "`quest_giver`: `goku`, `turn_in`: `goku`",
    "set alignment 60\n"
    "!start q\n"
    "set alignment 61\n"
    "start q\n"
    "set alignment 0\n"
    "turn-in q\n" },
  { "master-and-menu",
    SW_GAMES_2_1 | SW_GAMES_2_2_DEV,
    NULL,
    "set alignment 0\n"
    "start tale:1\n",
    { "tale:1", "`quest_giver`: `goku`" } },
  { "master-gates-menu",
    SW_GAMES_2_2_DOCS,
    NULL,
    "set alignment 0\n"
    "!start tale:1\n",
    { "tale:1", "`quest_giver`: `goku`" } },
  { "evil-master", SW_GAMES_ALL, "`quest_giver`: `frieza`",
    "set alignment 41\n"
    "!start q\n"
    "set alignment 40\n"
    "start q\n" },
  { "npc-rule", SW_GAMES_ALL, "`quest_giver`: `bulma`",
    "set alignment 40\n"
    "!start q\n"
    "set alignment 41\n"
    "start q\n" },
  { "own-npc-rule",
    SW_GAMES_ALL,
    "`quest_giver`: `bulma`",
    "!start q\n"
    "set alignment 10\n"
    "start q\n",
    { "world/dragonminez/npcs/alignment_rules.json",
      "{`npcs`: {`Bulma`: {`interaction`: {`max_alignment`: 10}}}}" } },
  { "npc-list",
    SW_GAMES_2_1,
    PREREQUISITES (AFTER ("tale:1")),
    "expect offers popo == none\n"
    "finish tale:1\n"
    "expect offers popo == q\n"
    "finish q\n"
    "expect offers popo == none\n",
    { "tale:1", "" } },
  { "npc-list-in-order",
    SW_GAMES_2_2,
    PREREQUISITES ("{`type`: `LEVEL`, `minLevel`: 5}"),
    "expect offers popo == tale:1,q,a\n"
    "set level 9\n"
    "expect offers popo == tale:1,q,a,hush\n"
    "expect offers Popo == none\n",
    { "a", PREREQUISITES ("{`type`: `LEVEL`, `minLevel`: 7}"), "hush",
      "`secret`: true, " PREREQUISITES ("{`type`: `LEVEL`, `minLevel`: 9}"), "tale:1",
      "`quest_giver`: `popo`" } },
  { "default-quest-elsewhere", SW_GAMES_ALL, PREREQUISITES (AFTER ("android_saga:6")),
    "!start q\n"
    "finish android_saga:6\n"
    "expect status android_saga:6 == SUCCESS\n"
    "start q\n" },
  { "story-off",
    SW_GAMES_ALL,
    NULL,
    "!start tale:1 -> *no*\n",
    { "tale:1", "", "config/dragonminez/general-server.json",
      "{`gameplay`: {`storyModeEnabled`: false}}" } },
  { NULL },
};

static const SwPlayCase lifetime[] = {
  { "death",
    SW_GAMES_ALL,
    OBJECTIVES (ITEM ("minecraft:apple", 1) ", " KILL ("minecraft:zombie", "")),
    "start q\n"
    "start calm\n"
    "die\n"
    "expect status q == FAILED\n"
    "expect status calm == ACCEPTED\n"
    "start q\n",
    { "calm", OBJECTIVES (ITEM ("minecraft:apple", 1)) } },
  { "restart-skips-prerequisites", SW_GAMES_ALL,
    PREREQUISITES (IN_BIOME ("minecraft:plains")) ", " REQUIREMENTS (
        "{`type`: `ALIGNMENT`, `min`: 50}") ", " OBJECTIVES (KILL ("minecraft:zombie", "")),
    "start q\n"
    "die\n"
    "go biome=desert\n"
    "set alignment 0\n"
    "!start q\n"
    "set alignment 50\n"
    "start q\n" },
  { "escort-dies", SW_GAMES_2_2,
    OBJECTIVES ("{`type`: `ESCORT`, `entity`: `minecraft:cow`, `x`: 100, `y`: 64, `z`: 0}"),
    "start q\n"
    "!lose-escort q\n"
    "wait 1s\n"
    "lose-escort q\n"
    "expect status q == FAILED\n"
    "start q\n"
    "wait 1s\n"
    "kill cow\n"
    "expect status q == FAILED\n"
    "start q\n"
    "die\n"
    "expect status q == FAILED\n" },
  { "failure-removes-spawns", SW_GAMES_2_2, OBJECTIVES (KILL ("minecraft:zombie", "")),
    "start q\n"
    "die\n"
    "expect enemy q 0 count == 0\n"
    "start q\n"
    "resummon q\n"
    "expect enemy q 0 count == 1\n" },
  { "spawns-stay", SW_GAMES_2_1, OBJECTIVES (KILL ("minecraft:zombie", "")),
    "start q\n"
    "resummon q\n"
    "expect enemy q 0 count == 2\n"
    "!resummon q -> Ready again in 1 min.\n"
    "wait 60s\n"
    "resummon q\n" },
  { "spawns-vanish", SW_GAMES_2_1, OBJECTIVES (KILL ("minecraft:zombie", "")),
    "start q\n"
    "go pos=177,64,0\n"
    "wait 1s\n"
    "expect enemy q 0 count == 1\n"
    "go pos=178,64,0\n"
    "wait 1s\n"
    "expect enemy q 0 count == 0\n" },
  { "late-turn-in", SW_GAMES_2_2, "`turn_in`: `bulma`, `time_limit_seconds`: 5",
    "start q\n"
    "wait 5s\n"
    "expect status q == FAILED\n" },
  { "finish-on-the-last-poll", SW_GAMES_2_2,
    "`time_limit_seconds`: 5, " OBJECTIVES (ITEM ("minecraft:apple", 1)),
    "start q\n"
    "wait 4s\n"
    "give apple 1\n"
    "wait 1s\n"
    "expect status q == SUCCESS\n" },
  { "delivered-items-stay-lost", SW_GAMES_2_2,
    OBJECTIVES (DELIVER ("minecraft:apple", 2, "bulma") ", " KILL ("minecraft:zombie", "")),
    "start q\n"
    "give apple 2\n"
    "talk bulma\n"
    "die\n"
    "expect item apple == 0\n"
    "expect progress q 0 == 0\n" },
  { "daily", SW_GAMES_2_2, "`type`: `DAILY`, `repeat_cooldown_seconds`: 99999",
    "wait 719m\n"
    "finish q\n"
    "wait 59s\n"
    "!start q -> Ready again in 1 s.\n"
    "wait 1s\n"
    "start q\n" },
  { "daily-in-time-zone", SW_GAMES_2_2, "`type`: `DAILY`",
    "set timezone -03:00\n"
    "finish q\n"
    "wait 899m\n"
    "!start q\n"
    "wait 1m\n"
    "start q\n"
    "!set timezone Middle/Earth\n" },
  { "daily-never-repeats", SW_GAMES_2_1, "`type`: `DAILY`",
    "finish q\n"
    "wait 2d\n"
    "!start q\n" },
  { "cooldown",
    SW_GAMES_2_2,
    "`repeatable`: true, `repeat_cooldown_seconds`: 3600, " REWARDS (ITEM ("minecraft:apple", 1)),
    "finish q\n"
    "wait 3599s stopped\n"
    "!start q\n"
    "wait 1s\n"
    "start q\n"
    "expect item apple == 1\n"
    "!start next\n"
    "wait 1s\n"
    "claim q\n"
    "expect item apple == 2\n"
    "start next\n",
    { "next", PREREQUISITES (AFTER ("q")) } },
  { "story-reset", SW_GAMES_ALL, REWARDS (ITEM ("minecraft:apple", 1)),
    "set difficulty EASY\n"
    "finish q\n"
    "claim q\n"
    "reset-story\n"
    "expect status q == NOT_STARTED\n"
    "start q\n"
    "wait 1s\n"
    "claim q\n"
    "expect item apple == 2\n" },
  { "admin-reset", SW_GAMES_ALL, OBJECTIVES (KILL ("minecraft:zombie", "")),
    "start q\n"
    "reset q\n"
    "expect status q == NOT_STARTED\n"
    "expect enemy q 0 count == 0\n" },
  { NULL },
};

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  sw_test_add_play_cases ("/conditions", conditions);
  sw_test_add_play_cases ("/offers", offers);
  sw_test_add_play_cases ("/lifetime", lifetime);

  return g_test_run ();
}
