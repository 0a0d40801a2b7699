/* One player's save, with the tags that matter already found. It never changes once loaded. */

#pragma once

#include "dmz/character/sw-character.h"
#include "dmz/story/sw-quest.h"
#include "format/sw-nbt.h"

G_BEGIN_DECLS

/* Where the mod's data that counts came from. */
typedef enum
{
  SW_STORE_NBT,
  SW_STORE_LEVEL,
  SW_STORE_JSON,
  SW_STORE_DATABASE,
} SwStore;

#define SW_N_STORES (SW_STORE_DATABASE + 1)

typedef struct
{
  const char *key;
  SwQuestStatus status;
  SwDifficulty difficulty;
  int failures;
  SwNbtTag tag;
  SwNbtTag objectives; /* these three go by position: see sw_saved_quest_get_at() */
  SwNbtTag requirements;
  SwNbtTag rewards;
} SwSavedQuest;

typedef struct
{
  const char *uuid;
  const char *name; /* NULL when nothing names them */
  SwStore store;
  const char *damage;     /* why the game's own file cannot be read; else NULL */
  const char *warning;    /* why this may not be what the game would load; else NULL */
  const char *namesake;   /* says that another save has their name; else NULL */
  gboolean is_superseded; /* the server gives their name to that other save */
  const char *party;      /* the names of the others in it; NULL when alone */
  gint64 ticks_played;    /* -1 when unknown */
  gboolean is_stray;      /* read from a file that the game would not load */

  SwNbtTag root; /* the game's own tags; absent when only another store has the player */
  SwNbtTag inventory;
  SwNbtTag ender_chest;
  SwNbtTag equipment;
  SwNbtTag attributes;
  SwNbtTag file_data; /* the mod's tags in @root */
  SwNbtTag data;      /* the mod's tags in @store; absent for a vanilla player */

  const char *race; /* these two are NULL without a character */
  const char *class;
  int stats[SW_N_STATS]; /* as the game would load them */
  double tp;
  int points;
  int alignment;
  SwDifficulty difficulty;
  SwNbtTag quest_data;
  SwNbtTag quest_state;
  GArray *quests; /* of SwSavedQuest */

  /*< private >*/
  SwNbt *file;
  SwNbt *record;
  SwArena *arena;
} SwPlayer;

/* Takes both trees.
 * @file: (nullable): a player's file, or a level.dat with a player in it
 * @record: (nullable): the mod's tags from @store, which win over those in @file */
SwPlayer *sw_player_new (const char *uuid, SwNbt *file, SwNbt *record, SwStore store);
SwPlayer *sw_player_ref (const SwPlayer *self);
void sw_player_unref (SwPlayer *self);

/* Returns: (transfer none): a copy of @text, which may be NULL, that lives as long as @self. */
const char *sw_player_keep (SwPlayer *self, const char *text);

/* The name, or failing that the UUID. */
const char *sw_player_get_label (const SwPlayer *self);

/* Returns: (nullable) */
const SwSavedQuest *sw_player_find_quest (const SwPlayer *self, const char *key);

gboolean sw_player_is_practice_off (const SwPlayer *self, SwStat stat);

/* A race or class that @settings lacks is stood in for by the first that it has. */
void
sw_player_get_character (const SwPlayer *self, const SwSettings *settings, SwCharacter *character);
void sw_character_init_saved (SwCharacter *self,
                              const SwSettings *settings,
                              const char *race,
                              const char *class,
                              const int *stats);

/* @by_position: one of the tags of an SwSavedQuest */
SwNbtTag sw_saved_quest_get_at (SwNbtTag by_position, guint position);

/* Finding things in any tree. Each gives an absent tag when there is none. */
SwNbtTag sw_player_find_root (const SwNbt *file);
SwNbtTag sw_player_find_data (SwNbtTag root);
SwNbtTag sw_player_find_quest_state (SwNbtTag quest_data);

/* The entry of a list of compounds whose member @key is the string @ascii. */
SwNbtTag sw_player_find_entry (SwNbtTag list, const char *key, const char *ascii);

/* Returns: (transfer full) (nullable): an array of four ints as a UUID with dashes. */
char *sw_uuid_from_tag (SwNbtTag tag);

/* The attribute whose base value is @stat in play. */
const char *sw_stat_get_attribute (SwStat stat);

/* "nbt", "level", "json" or "database"; and the same for people. */
const char *sw_store_get_name (SwStore store);
const char *sw_store_get_label (SwStore store);
const char *sw_quest_status_get_label (SwQuestStatus status);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwPlayer, sw_player_unref)

G_END_DECLS
