/* How Typewriter writes an item and a position. */

#pragma once

#include "files/sw-change.h"

G_BEGIN_DECLS

/* Returns: (nullable): a text, or an object for a variable. @item may be NULL. */
const SwJsonNode *sw_tycoon_item_find_material (const SwJsonNode *item);

/* Whether it was captured in the game, and so has no parts to edit. */
gboolean sw_tycoon_item_is_captured (const SwJsonNode *item);

/* Whether it is made of components, to which a material can be added. */
gboolean sw_tycoon_item_has_components (const SwJsonNode *item);

/* Returns: (transfer full): lenient JSON for an item that has only @material. */
char *sw_tycoon_item_dup_json (const char *material);

/* Keeps the other components of @item, which is in the document @path and has some. */
gboolean sw_tycoon_item_set_material (SwChange *change,
                                      const char *path,
                                      const SwJsonNode *item,
                                      const char *material,
                                      GError **error);

#define SW_N_POSITION_AXES 3

/* x, y and z, and then yaw and pitch. */
extern const char *const sw_tycoon_position_keys[];

/* Takes three numbers or five, among any other words, such as the game's F3+C copies.
 * Returns: (transfer full) (nullable): JSON for the first of the keys, in their order. */
GStrv sw_tycoon_position_parse (const char *text);

G_END_DECLS
