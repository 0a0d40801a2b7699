/* Small stories, and scripts to play on them. In all JSON here a ` stands for ". */

#pragma once

#include "play/sw-script.h"
#include "support/sw-test.h"

G_BEGIN_DECLS

#define SW_GAMES_2_1 (1U << SW_GAME_2_1)
#define SW_GAMES_2_2_DOCS (1U << SW_GAME_2_2)
#define SW_GAMES_2_2_DEV (1U << SW_GAME_2_2_DEV)
#define SW_GAMES_2_2 (SW_GAMES_2_2_DOCS | SW_GAMES_2_2_DEV)
#define SW_GAMES_ALL (SW_GAMES_2_1 | SW_GAMES_2_2)

/* Pieces of quests */
#define OBJECTIVES(list) "`objectives`: [" list "]"
#define REWARDS(list) "`rewards`: [" list "]"
#define PREREQUISITES(list) "`prerequisites`: " ALL_OF (list)
#define REQUIREMENTS(list) "`requirements`: " ALL_OF (list)
#define ALL_OF(list) "{`operator`: `AND`, `conditions`: [" list "]}"
#define ANY_OF(list) "{`operator`: `OR`, `conditions`: [" list "]}"
#define AFTER(key) "{`type`: `QUEST`, `questId`: `" key "`}"
#define IN_BIOME(id) "{`type`: `BIOME`, `biome`: `" id "`}"
#define IN_DIMENSION(id) "{`type`: `DIMENSION`, `dimension`: `" id "`}"
#define KILL(entity, more) "{`type`: `KILL`, `entity`: `" entity "`, `count`: 1" more "}"
#define ITEM(id, count) "{`type`: `ITEM`, `item`: `" id "`, `count`: " #count "}"
#define TALK_TO(npc) "{`type`: `TALK_TO`, `npcId`: `" npc "`}"
#define DELIVER(id, count, npc)                                                                    \
  "{`type`: `DELIVER`, `item`: `" id "`, `count`: " #count ", `npcId`: `" npc "`}"
#define AMOUNT(type, amount) "{`type`: `" type "`, `amount`: " #amount "}"

/* Writes a side quest that Mr. Popo gives, with @members added. A key such as "tale:2" makes it
 * the second quest of the saga "tale" instead, and writes that saga's manifest if there is none. */
void sw_test_write_quest (const char *folder, const char *key, const char *members);

/* Plays @script from the start and fails the test at the first refusal. A line that begins with !
 * must be refused, for a reason that matches the pattern after its " -> " if it has one. */
void sw_test_play (const SwStory *story, const char *script);

/* The same from where @play is. */
void sw_test_play_on (SwPlay *play, const char *script);

/* The same on the server in @folder, under the rule set @game. */
void sw_test_play_folder (const char *folder, const char *game, const char *script);

typedef struct
{
  const char *name; /* NULL ends a table */
  guint games;
  const char *quest; /* the members of the quest "q" */
  const char *script;
  const char *more[8]; /* pairs of a key and its members, or of a path with a / and its text */
} SwPlayCase;

/* Returns: (transfer full): the folder of a server with the case's files. */
char *sw_play_case_make_server (const SwPlayCase *self);

/* Adds the test @prefix/NAME/GAME for each case and each of its rule sets. */
void sw_test_add_cases (const char *prefix, const SwPlayCase *cases, GTestDataFunc test);

/* The same, with a test that plays the case's script. */
void sw_test_add_play_cases (const char *prefix, const SwPlayCase *cases);

G_END_DECLS
