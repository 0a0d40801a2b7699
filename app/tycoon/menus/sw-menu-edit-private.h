/* The steps that the edits of a menu are made of. */

#pragma once

#include "tycoon/menus/sw-menu-edit.h"
#include "tycoon/menus/sw-menu-private.h"

G_BEGIN_DECLS

/* After a failure the other steps do nothing. */
typedef struct
{
  SwChange *change;
  const SwMenuScreen *screen;
  const SwMenu *menu;
  SwArena *arena;
  GError *error;
} SwEdit;

/* A value that need not exist yet. */
typedef struct
{
  const char *path;
  const char *pointer;
} SwPlace;

#define FORMAT(self, ...) sw_arena_printf ((self)->arena, __VA_ARGS__)

SwEdit sw_edit_begin (SwChange *change, const SwMenuScreen *screen);
gboolean sw_edit_finish (SwEdit *self, GError **error);
void sw_edit_refuse (SwEdit *self, const char *reason);
const char *sw_edit_keep (SwEdit *self, char *text);
const char *sw_edit_quote (SwEdit *self, const char *text);
SwPlace sw_edit_locate (SwEdit *self, const SwJsonNode *node);
const SwJsonNode *sw_edit_look (SwEdit *self, SwPlace place);
void sw_edit_set (SwEdit *self, SwPlace object, const char *key, const char *value);
void sw_edit_set_int (SwEdit *self, SwPlace object, const char *key, int value);
void sw_edit_take_out (SwEdit *self, SwPlace place);
SwPlace
sw_edit_insert (SwEdit *self, SwPlace object, const char *key, guint index, const char *value);
guint sw_edit_get_index (const SwJsonNode *element);
SwPlace sw_edit_add_layout (SwEdit *self, const char *kind, const char *id, const char *fields);
const char *sw_edit_make_id (SwEdit *self, const char *stem);
SwPlace sw_edit_ensure_layout (SwEdit *self, const SwMenuArea *surface);
const char *sw_edit_describe_frame (SwEdit *self,
                                    const char *id,
                                    const SwCellRange *range,
                                    const char *layout_id);
SwPlace sw_edit_ensure_frames (SwEdit *self);

SwPlace sw_edit_add_item (SwEdit *self,
                          const SwMenuArea *surface,
                          int cell,
                          const char *tag,
                          const char *item);
void sw_edit_remove_slots (SwEdit *self, GPtrArray *slots);
gboolean sw_edit_is_single (const SwSlot *slot);

/* Whether a click on @slot, which may be NULL, does something, or Tycoon fills it. */
gboolean sw_edit_is_button (const SwSlot *slot);
const char *sw_edit_describe_tab (SwEdit *self, const char *id, const char *label);

/* @is_per_view: the kind of cell to try first
 * Returns: -1 if there is none. */
int sw_edit_choose_free_cell (const SwMenuScreen *screen, gboolean is_per_view);

G_END_DECLS
