/* A stack of items in a save, in the layout of any version of the game. */

#pragma once

#include "core/sw-catalog.h"
#include "dmz/saves/sw-player.h"

G_BEGIN_DECLS

#define SW_SLOT_FEET 100 /* then legs, chest and head */
#define SW_SLOT_OFF_HAND (-106)

typedef struct
{
  SwNbtTag id;
  SwNbtTag extras; /* its "tag" or "components" */
  int count;
  int slot;
} SwStack;

typedef void (*SwStackFunc) (const SwStack *stack, gpointer user_data);

/* The inventory includes armour and the off hand. */
void sw_player_foreach_carried (const SwPlayer *self, SwStackFunc func, gpointer user_data);
void sw_player_foreach_stored (const SwPlayer *self, SwStackFunc func, gpointer user_data);

/* What a shulker box or a bundle holds, one level down. */
void sw_stack_foreach_inside (const SwStack *self, SwStackFunc func, gpointer user_data);

gboolean sw_stack_is_enchanted (const SwStack *self);
char *sw_stack_dup_id (const SwStack *self);

/* Returns: (transfer full): its name, which may be one given at an anvil, and then the other lines
 *   of its tooltip. */
GStrv sw_stack_describe (const SwStack *self, const SwCatalog *catalog);

G_END_DECLS
