/* Made-up players, written as DragonMineZ would save them. */

#pragma once

#include "dmz/saves/sw-player.h"

G_BEGIN_DECLS

/* Texts are SNBT, without the brackets round them. All but @name may be NULL. */
typedef struct
{
  const char *name;
  const char *race;
  const char *class;
  int stats[SW_N_STATS];
  double tp;
  int alignment;
  const char *quests;
  const char *skills;
  const char *inventory;
  const char *ender_chest;
  const char *quest_data; /* more members of PlayerQuestData, each with a comma after it */
  const char *extras;     /* likewise, of the root */
  const char *masteries;  /* of their race's forms */
} SwTestPlayer;

/* Returns: (transfer full): the player's UUID, which is that of offline mode. */
char *sw_test_player_dup_uuid (const char *name);
SwNbt *sw_test_player_build (const SwTestPlayer *player);

/* Writes the .dat file into the world called "world" of the server @folder. */
void sw_test_player_write (const SwTestPlayer *player, const char *folder, const char *suffix);

/* Returns: (transfer full) (nullable): a server with the default quests, the default config and the
 *   three players of the corpus. NULL without a corpus. */
char *sw_test_make_played_server (void);

/* Writes the players of the example server, their names and their statistics. */
void sw_test_write_example_players (const char *folder);

G_END_DECLS
