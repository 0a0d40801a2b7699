/* The small vocabularies of a character: stats and difficulties. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  SW_STAT_STR,
  SW_STAT_SKP,
  SW_STAT_RES,
  SW_STAT_VIT,
  SW_STAT_PWR,
  SW_STAT_ENE,
} SwStat;

#define SW_N_STATS (SW_STAT_ENE + 1)

/* What stats turn into. Resistance feeds both stamina and defence. */
typedef enum
{
  SW_CHANNEL_STR,
  SW_CHANNEL_SKP,
  SW_CHANNEL_STM,
  SW_CHANNEL_DEF,
  SW_CHANNEL_VIT,
  SW_CHANNEL_PWR,
  SW_CHANNEL_ENE,
} SwChannel;

#define SW_N_CHANNELS (SW_CHANNEL_ENE + 1)

typedef enum
{
  SW_POOL_HEALTH,
  SW_POOL_KI,
  SW_POOL_STAMINA,
} SwPool;

#define SW_N_POOLS (SW_POOL_STAMINA + 1)

typedef enum
{
  SW_DIFFICULTY_EASY,
  SW_DIFFICULTY_NORMAL,
  SW_DIFFICULTY_HARD,
} SwDifficulty;

#define SW_N_DIFFICULTIES (SW_DIFFICULTY_HARD + 1)

/* Names are as files and scripts write them, and are parsed in any case. Labels are translated. */
const char *sw_stat_get_name (SwStat stat);
const char *sw_stat_get_label (SwStat stat);
gboolean sw_stat_parse (const char *name, SwStat *stat);

const char *sw_difficulty_get_name (SwDifficulty difficulty);
const char *sw_difficulty_get_label (SwDifficulty difficulty);
gboolean sw_difficulty_parse (const char *name, SwDifficulty *difficulty);

/* Java's Math.round(), which takes -12.5 to -12. */
double sw_round (double value);

/* Java's cast to int: toward zero, stopping at the type's ends, and 0 for NaN. */
int sw_truncate (double value);

G_END_DECLS
