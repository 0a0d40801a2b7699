#pragma once

#include "tycoon/menus/sw-menu-sample.h"

G_BEGIN_DECLS

/* The seconds that each timer has left beyond the one before it. */
#define SW_SAMPLE_TIME_STEP 1265

typedef struct
{
  const SwTycoonEntry *species;
  int level;
  gboolean is_placed;
} SwSampleAnimal;

typedef struct
{
  SwMenuSource source;

  const SwTycoon *zoo;
  SwSampleSize size;
  SwSampleTerms terms;
  GArray *animals; /* of SwSampleAnimal */
  int zoo_level;
  double space_used;
  double space_max;
  double revenue; /* a second */
} SwSample;

/* @species: (nullable): NULL for all */
int
sw_sample_count_animals (const SwSample *self, const SwTycoonEntry *species, gboolean only_placed);

char *
sw_sample_dup_placeholder (const SwMenuSource *source, const char *name, const char *argument);

G_END_DECLS
