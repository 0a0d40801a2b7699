/* What a world has besides its story: wishes, NPCs, events, dragon packs and data packs. */

#pragma once

#include "dmz/config/sw-settings.h"
#include "files/sw-change.h"

G_BEGIN_DECLS

#define SW_QUEST_NPC "dragonminez:quest_npc"

extern const SwSchema sw_wish_schema;
extern const SwSchema sw_wish_item_schema;
extern const SwSchema sw_wish_pair_schema;
extern const SwSchema sw_placement_schema;
extern const SwSchema sw_alignment_rule_schema;
extern const SwSchema sw_unlock_rule_schema;

typedef struct
{
  const SwJsonNode *node;
  const char *id;
  const char *entity;
  const char *npc; /* may be NULL, as may @structure */
  const char *structure;
  const char *dimension;
  double x;
  double y;
  double z;
  gboolean from_spawn;
  gboolean enabled;
  gboolean override;
} SwPlacement;

/* Reads one entry without a report. Its texts live as long as @arena and @node.
 * Returns: FALSE if the game drops it. */
gboolean
sw_placement_read (SwPlacement *self, const SwJsonNode *node, const SwRules *rules, SwArena *arena);

/* Whether the game creates the NPC, rather than update one that is there. */
gboolean sw_placement_spawns (const SwPlacement *self);

/* Returns: (nullable): the id by which quests name the NPC. */
const char *sw_placement_get_npc (const SwPlacement *self);

/* Returns: (nullable): the entry of a placements file for the quest NPC @npc. */
const SwJsonNode *sw_placements_find_npc (const SwDocument *document, const char *npc);

/* Returns: the alignments that one rule of alignment_rules.json lets talk. */
SwAlignmentRange sw_alignment_rule_read (const SwJsonNode *rule);

/* Makes the quest NPC @npc appear beside the world's spawn, or where the file has it already. */
gboolean sw_placements_add_npc (SwChange *change, const char *npc, GError **error);

G_END_DECLS
