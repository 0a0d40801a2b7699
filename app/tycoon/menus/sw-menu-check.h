/* What makes a menu open empty, lose slots or ignore clicks. */

#pragma once

#include "tycoon/menus/sw-menu-screen.h"

G_BEGIN_DECLS

void sw_menu_check_all (const SwTycoon *zoo, GPtrArray *problems);

/* The parts of it */

typedef struct
{
  const SwMenu *menu;
  GPtrArray *heirs; /* of SwMenu: those that inherit from it, and may have what it lacks */
  SwReport report;
} SwMenuCheck;

void sw_menu_check_views (const SwMenuCheck *self);
void sw_menu_check_layouts (const SwMenuCheck *self);
void sw_menu_check_item (const SwMenuCheck *self, const SwJsonNode *item);
void sw_menu_check_collisions (const SwMenuCheck *self, const SwJsonNode *layout);
void sw_menu_check_texts (const SwReport *report, const SwJsonNode *node);

/* Each reports an id that neither the menu nor an heir has. */
void sw_menu_check_layout_id (const SwMenuCheck *self, const SwJsonNode *id, SwSeverity severity);
void sw_menu_check_view_id (const SwMenuCheck *self, const SwJsonNode *node, const char *id);

/* Offers the id of each view. */
void sw_menu_guess_view (const SwMenu *menu, SwGuess *guess);

/* Returns: the member @key of @object, or else @object. */
const SwJsonNode *sw_menu_check_locate (const SwJsonNode *object, const char *key);

G_END_DECLS
