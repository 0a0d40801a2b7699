/* The NPCs that a placements file spawns, one dimension at a time.
 *
 * Signals:
 *   picked (const char *pointer) */

#pragma once

#include "workspace/sw-content.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SW_TYPE_NPC_MAP (sw_npc_map_get_type ())
G_DECLARE_FINAL_TYPE (SwNpcMap, sw_npc_map, SW, NPC_MAP, GtkBox)

/* The map hides while it has nobody. @list: (nullable): the file's placements */
void sw_npc_map_update (SwNpcMap *self, const SwContent *content, const SwJsonNode *list);

G_END_DECLS
