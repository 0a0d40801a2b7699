/* Made-up players under other formulas than the usual ones. */

#pragma once

#include "tycoon/menus/sw-menu-source.h"

G_BEGIN_DECLS

typedef struct
{
  /* A second, at level 1. */
  double (*get_revenue) (gpointer data, const SwTycoonEntry *species);
  double (*get_capacity) (gpointer data, int zoo_level);
  guint n_expedition_slots;
  int top_zoo_level; /* that players reach */
  gpointer data;
  GDestroyNotify free_data; /* may be NULL */
} SwSampleTerms;

/* As sw_menu_sample_new(). */
SwMenuSource *
sw_menu_sample_new_with_terms (const SwTycoon *zoo, SwSampleSize size, SwSampleTerms terms);

G_END_DECLS
