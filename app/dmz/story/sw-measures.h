/* The numbers by which quests are compared and balanced. */

#pragma once

#include "dmz/story/sw-story.h"
#include "files/sw-bulk.h"

G_BEGIN_DECLS

typedef enum
{
  SW_MEASURE_LEVEL,
  SW_MEASURE_HEALTH,
  SW_MEASURE_MELEE,
  SW_MEASURE_KI,
  SW_MEASURE_TP,
  SW_MEASURE_ATTRIBUTES,
  SW_MEASURE_ITEMS,
} SwMeasure;

#define SW_N_MEASURES (SW_MEASURE_ITEMS + 1)

const char *sw_measure_get_label (SwMeasure measure);

/* The highest level or enemy stat as written, or the sum of the rewards paid on Normal.
 * Returns: NAN when @quest has none. */
double sw_measure_get (SwMeasure measure, const SwQuest *quest);

/* Adds each number of that kind that @quest has to @cells, on any difficulty. */
void
sw_measure_collect (SwMeasure measure, const SwStory *story, const SwQuest *quest, GArray *cells);

G_END_DECLS
