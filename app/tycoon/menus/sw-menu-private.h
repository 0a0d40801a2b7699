/* What the steps from a menu to its screen share. */

#pragma once

#include "tycoon/menus/sw-menu-screen.h"

G_BEGIN_DECLS

typedef struct
{
  SwMenuScreen *screen;
  const SwMenuSource *source;
  const SwMenuVisit *visit;

  int n_markers[SW_N_BUTTONS];
  const SwButton *first_list; /* may be NULL */

  GPtrArray *open_layouts;
  int budget; /* the steps left, so that no menu takes long */
} SwMenuBuild;

/* Fills the screen's slots, frames and surfaces. */
void sw_menu_build_arrange (SwMenuBuild *self);

/* Gives Tycoon's buttons their elements, and hides the pagers that are not needed. */
void sw_menu_build_fill_lists (SwMenuBuild *self);

/* Gives @slot its material and its texts. */
void sw_menu_build_dress (SwMenuBuild *self, SwSlot *slot);
const char *sw_menu_build_make_title (SwMenuBuild *self);

gboolean sw_menu_build_may_see (const SwMenuBuild *self, const SwJsonNode *object);

/* Returns: where the visit stands in @id, held within 0 to @last. */
const SwMenuOffset *
sw_menu_build_add_offset (SwMenuBuild *self, const char *axis, const char *id, int last);

/* Items */

typedef struct
{
  int x;
  int y;
  int count; /* along its direction */
  int n_lines;
  int step_x; /* from one cell of a line to the next */
  int step_y;
} SwRepetition;

SwRepetition sw_menu_item_get_repetition (const SwJsonNode *item, const SwJsonNode *layout);
void sw_repetition_locate (const SwRepetition *self, int index, int *x, int *y);

gboolean sw_menu_item_is_bearing (const SwJsonNode *item);

/* Returns: the material of a Typewriter item, which may be NULL. */
const char *sw_menu_stack_get_material (const SwJsonNode *stack);

G_END_DECLS
