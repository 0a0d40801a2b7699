/* A menu entry with everything that it inherits. It borrows from its zoo.
 *
 * A layout is the "value" of an element of a pool; views, frames and items are their objects. */

#pragma once

#include "tycoon/pages/sw-tycoon.h"

G_BEGIN_DECLS

#define SW_MENU_COLUMNS 9
#define SW_MENU_MAX_ROWS 10 /* with the player's inventory */
#define SW_MENU_MAX_CELLS (SW_MENU_COLUMNS * SW_MENU_MAX_ROWS)

/* As a frame's layout: whatever the active view has for that frame. */
#define SW_VIEW_LAYOUT "@view"

typedef struct
{
  int x;
  int y;
  int width;
  int height;
} SwCellRange;

typedef struct
{
  const SwTycoon *zoo;
  const SwTycoonEntry *entry;
  GPtrArray *lineage; /* of SwTycoonEntry: @entry, then those that it inherits from */

  GHashTable *layouts; /* by id */
  GPtrArray *views;
  const char *root_id;         /* may be empty, or name nothing */
  const char *default_view_id; /* likewise */

  int n_cells;
  int n_rows;
} SwMenu;

gboolean sw_zoo_entry_is_menu (const SwTycoonEntry *entry);

SwMenu *sw_menu_new (const SwTycoon *zoo, const SwTycoonEntry *entry);
void sw_menu_free (SwMenu *self);

/* Returns: (nullable) */
const SwJsonNode *sw_menu_find_layout (const SwMenu *self, const char *id);
const SwJsonNode *sw_menu_find_view (const SwMenu *self, const char *id);

/* Returns: (transfer container): @view, which may be NULL, and then its ancestors. */
GPtrArray *sw_menu_list_ancestry (const SwMenu *self, const SwJsonNode *view);

/* Returns: (nullable): the layout that @view puts in the frame @frame_id. */
const SwJsonNode *
sw_menu_find_view_layout (const SwMenu *self, const SwJsonNode *view, const char *frame_id);

/* Whether @view, and not just a parent, names or has a layout for the frame @frame_id. */
gboolean sw_menu_view_fills (const SwMenu *self, const SwJsonNode *view, const char *frame_id);

/* @n_views: (out) (optional): how many fill it
 * Returns: (nullable): the id of the frame that most views fill, and so holds their content. */
const char *sw_menu_find_main_frame (const SwMenu *self, guint *n_views);

/* Returns: the entry of the lineage in which @node stands. */
const SwTycoonEntry *sw_menu_find_owner (const SwMenu *self, const SwJsonNode *node);

/* Returns: (nullable): what describes the object @node of that entry. */
const SwSchema *
sw_menu_find_schema (const SwMenu *self, const SwRules *rules, const SwJsonNode *node);

/* Returns: the cells of a guiType, with 54 for CUSTOM, or of a size; -1 if there is no such. */
int sw_menu_count_container_cells (const char *type);
int sw_menu_count_size_cells (const char *size);

/* Offers each guiType. */
void sw_menu_guess_container (SwGuess *guess);

/* The parts of a menu. @object may be NULL. */

/* Returns: empty for what is absent, null or a variable. */
const char *sw_menu_get_text (const SwJsonNode *object, const char *key);

/* Held within a range in which no sum of cells overflows. */
int sw_menu_get_int (const SwJsonNode *object, const char *key, int fallback);
gboolean sw_menu_get_flag (const SwJsonNode *object, const char *key, gboolean fallback);

/* Returns: (nullable): the first element of the list @key. */
const SwJsonNode *sw_menu_get_first (const SwJsonNode *object, const char *key);

#define SW_MENU_FOREACH(element, object, key)                                                      \
  for (const SwJsonNode *(element) = sw_menu_get_first ((object), (key)); (element) != NULL;       \
       (element) = (element)->next)

gboolean sw_menu_layout_is (const SwJsonNode *layout, const char *kind);
const char *sw_menu_view_get_label (const SwJsonNode *view);
SwCellRange sw_menu_frame_get_range (const SwJsonNode *frame);

gboolean sw_cell_range_contains (const SwCellRange *self, int x, int y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwMenu, sw_menu_free)

G_END_DECLS
