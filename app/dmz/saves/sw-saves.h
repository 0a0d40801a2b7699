/* A server's players in all their stores, loaded with the game's precedence: the JSON store or the
 * database if one is switched on, then a single player's level.dat, then the player's own file.
 *
 * A file that the story's snapshot holds, because it is being repaired, counts instead of the
 * disk's. Threads may share it once it is set up. */

#pragma once

#include "dmz/saves/sw-database.h"
#include "dmz/saves/sw-player.h"
#include "dmz/story/sw-story.h"

G_BEGIN_DECLS

typedef struct _SwSaves SwSaves;

/* Reads the names and level.dat, but no player's file, and connects to nothing.
 * @database: (nullable): what sw_database_fetch() gave */
SwSaves *sw_saves_new (const SwStory *story, SwDatabase *database);
SwSaves *sw_saves_ref (const SwSaves *self);
void sw_saves_unref (SwSaves *self);

/* The store that the config switches on: NBT, JSON or DATABASE. */
SwStore sw_saves_get_store (const SwSaves *self);

/* Returns: (nullable): why all of the players may be out of date. */
const char *sw_saves_get_warning (const SwSaves *self);

/* Returns: (nullable): a line for each list of names that could not be read. */
const char *sw_saves_get_names_warning (const SwSaves *self);

/* Returns: (nullable) */
const char *sw_saves_get_name (const SwSaves *self, const char *uuid);

/* Reads no save. Returns: (transfer container) (element-type utf8): the UUIDs that the server's
 * lists have a name for. */
GList *sw_saves_list_named (const SwSaves *self);

/* Returns: (transfer full) (element-type utf8): everyone's UUID, sorted. */
GPtrArray *sw_saves_list (const SwSaves *self);

/* Returns: (transfer full) (nullable): NULL when no store has them. A damaged save gives a player
 *   too, with its @damage set. */
SwPlayer *sw_saves_load (const SwSaves *self, const char *uuid);

/* @who: a name in any case, a UUID, or the name of a .dat file anywhere
 * Returns: (transfer full) (nullable): a player that can be read. */
SwPlayer *sw_saves_find (const SwSaves *self, const char *who, GError **error);

/* Returns: (transfer full) (nullable): the save before the last, from the .dat_old file. */
SwPlayer *sw_saves_load_older (const SwSaves *self, const char *uuid, GError **error);

/* Returns: (transfer full) (nullable): the document path at which @store would keep the player;
 *   NULL if the game does not use @store for them, or it is no file. */
char *sw_saves_dup_path (const SwSaves *self, const char *uuid, SwStore store);

/* Whether @filename looks like one player's file. */
gboolean sw_saves_is_player_file (const char *filename);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSaves, sw_saves_unref)

G_END_DECLS
