/* The numbers of quest enemies, form by form. */

#pragma once

#include "play/sw-play.h"

G_BEGIN_DECLS

/* The share of its health at which a sparring partner gives up. */
#define SW_SPAR_END_SHARE 0.15

/* Whether the objective puts enemies with its own stats into the world. */
gboolean sw_objective_spawns_enemies (const SwObjective *self);

/* One @entity as the objective @index would spawn it. */
void sw_enemy_init (SwEnemy *self,
                    const SwStory *story,
                    const SwQuest *quest,
                    guint index,
                    const char *entity,
                    SwDifficulty difficulty,
                    int party);

gboolean sw_enemy_can_transform (const SwEnemy *self, const SwStory *story);

/* Whether its next form is one that no list confirms. */
gboolean sw_enemy_is_transformation_estimated (const SwEnemy *self, const SwStory *story);

/* The health at or below which it transforms. */
double sw_enemy_get_trigger (const SwEnemy *self, const SwStory *story);

void sw_enemy_transform (SwEnemy *self, const SwStory *story);

/* Whether `kill` with the entity or #tag @pattern means @enemy. */
gboolean sw_play_is_target (const SwPlay *self, const SwEnemy *enemy, const char *pattern);

int sw_play_count_spawns (const SwPlay *self, const SwQuest *quest, guint index);

/* Returns: (nullable): the oldest living spawn of that objective. */
const SwEnemy *sw_play_find_spawn (const SwPlay *self, const SwQuest *quest, guint index);

G_END_DECLS
