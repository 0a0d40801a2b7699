/* Forms side by side: what each gives and costs, and the numbers that can be changed at once. */

#pragma once

#include "dmz/character/sw-upkeep.h"
#include "dmz/races/sw-form-price.h"
#include "dmz/story/sw-story.h"
#include "files/sw-bulk.h"

G_BEGIN_DECLS

#define SW_USUAL_TRIAL_LEVEL 500

/* Who tries the forms: a race's first class with even stats, at full release. */
typedef struct
{
  int level;
  gboolean is_mastered;
} SwFormTrial;

typedef struct
{
  double power;    /* its melee, strike and ki damage together, as a multiple of those without it */
  double total_tp; /* NAN if it cannot be bought */
  SwUpkeep upkeep;
} SwFormRating;

SwFormRating sw_form_rate (const SwRacePart *form, const SwFormTrial *trial);

typedef enum
{
  SW_FORM_PRICE,
  SW_FORM_MELEE,
  SW_FORM_STRIKE,
  SW_FORM_KI_DAMAGE,
  SW_FORM_DEFENSE,
  SW_FORM_KI_UPKEEP,
} SwFormMeasure;

#define SW_N_FORM_MEASURES (SW_FORM_KI_UPKEEP + 1)

const char *sw_form_measure_get_label (SwFormMeasure measure);

/* Returns: NAN for a price that @form lacks, or that is not for sale. */
double sw_form_measure_get (SwFormMeasure measure, const SwRacePart *form);

/* Adds to @cells that number of @form, unless it is there: forms on one level share a price.
 * @cells: (element-type SwBulkCell) */
void sw_form_measure_collect (SwFormMeasure measure,
                              const SwStory *story,
                              const SwRacePart *form,
                              GArray *cells);

G_END_DECLS
