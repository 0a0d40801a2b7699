/* What a player can come across in a server's world, as far as the files tell. */

#pragma once

#include "dmz/story/sw-story.h"

G_BEGIN_DECLS

/* Whether @id could name anything: "namespace:path" in the game's alphabet, perhaps after '#'. */
gboolean sw_world_is_well_formed (const char *id);

/* Whether the item, entity, place, skill or dragon @id exists. A data pack may add any tag, so an
 * unlisted one is never certainly missing. */
SwIdStatus sw_world_check_id (const SwStory *story, SwIdKind kind, const char *id);

/* Whether an NPC whose id is exactly @id stands in the world. */
SwIdStatus sw_world_check_npc (const SwStory *story, const char *id);

/* Returns: (transfer none): the id of the NPC that someone who writes @id in any case means. */
const char *sw_world_resolve_npc (const SwStory *story, const char *id);

gboolean sw_world_is_master (const SwStory *story, const char *npc);
SwAlignmentRange sw_world_get_npc_alignment (const SwStory *story, const char *npc);

/* Returns: (transfer none): the type of the entity that is @npc. */
const char *sw_world_get_npc_entity (const SwStory *story, const char *npc);

/* Returns: (transfer none) (nullable): the master that an entity of this type is. */
const char *sw_world_get_entity_npc (const SwStory *story, const char *entity);

gboolean sw_world_is_story_enemy (const char *entity);

/* Whether players meet the entity or #tag @pattern outside quests.
 * @entity: (out) (optional): one such entity */
SwIdStatus sw_world_check_wild (const SwStory *story, const char *pattern, const char **entity);

G_END_DECLS
