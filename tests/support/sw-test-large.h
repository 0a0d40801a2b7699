/* Large servers, for the tests of limits and for the benchmarks. */

#pragma once

#include "support/sw-test.h"

G_BEGIN_DECLS

#define SW_TEST_SAGA_LENGTH 50

/* Writes @n_quests of about 1.4 KB, like the game's own, into the server in @folder. Four in five
 * are in sagas s0, s1 and so on, each of which follows the one before. The others hang on those. */
void sw_test_write_large_story (const char *folder, guint n_quests);

/* Returns: (transfer full): the path of the saga quest @index, counted across the sagas. */
char *sw_test_dup_large_path (guint index);

/* Writes saves of about 20 KB, with forty quests, 64 stacks and a recipe book. */
void sw_test_write_many_players (const char *folder, guint n_players);

/* Returns: (transfer full): the file name of one of them. */
char *sw_test_dup_player_filename (const char *folder, guint index);

/* Adds to a copy of the example server @size quests, as many players, and a tenth as many species
 * on the page many.json. */
void sw_test_enlarge_example (const char *folder, guint size);

/* Returns: (transfer full): the folder of such a server. */
char *sw_test_make_large_server (guint size);

G_END_DECLS
