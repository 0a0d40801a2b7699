#include "config.h"

#include "dmz/config/sw-stat.h"

#include "core/sw-text.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct
{
  const char *name;
  const char *label;
} Word;

static const Word stats[SW_N_STATS] = {
  { "STR", N_ ("Strength") }, { "SKP", N_ ("Strike Power") }, { "RES", N_ ("Resistance") },
  { "VIT", N_ ("Vitality") }, { "PWR", N_ ("Ki Power") },     { "ENE", N_ ("Energy") },
};

static const Word difficulties[SW_N_DIFFICULTIES] = {
  { "EASY", N_ ("Easy") },
  { "NORMAL", N_ ("Normal") },
  { "HARD", N_ ("Hard") },
};

static int
find_word (const Word *words, int n_words, const char *name)
{
  for (int i = 0; i < n_words; i++)
    if (sw_text_equal_nocase (words[i].name, name))
      return i;

  return -1;
}

const char *
sw_stat_get_name (SwStat stat)
{
  return stats[stat].name;
}

const char *
sw_stat_get_label (SwStat stat)
{
  return _ (stats[stat].label);
}

gboolean
sw_stat_parse (const char *name, SwStat *stat)
{
  int index = find_word (stats, SW_N_STATS, name);

  *stat = (SwStat) MAX (index, 0);

  return index >= 0;
}

const char *
sw_difficulty_get_name (SwDifficulty difficulty)
{
  return difficulties[difficulty].name;
}

const char *
sw_difficulty_get_label (SwDifficulty difficulty)
{
  return _ (difficulties[difficulty].label);
}

gboolean
sw_difficulty_parse (const char *name, SwDifficulty *difficulty)
{
  int index = find_word (difficulties, SW_N_DIFFICULTIES, name);

  *difficulty = index >= 0 ? (SwDifficulty) index : SW_DIFFICULTY_NORMAL;

  return index >= 0;
}

double
sw_round (double value)
{
  return floor (value + 0.5);
}

int
sw_truncate (double value)
{
  return isnan (value) ? 0 : (int) CLAMP (value, (double) G_MININT, (double) G_MAXINT);
}
