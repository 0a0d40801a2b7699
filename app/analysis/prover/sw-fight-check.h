/* What is wrong with a quest's fights, and numbers that would suit them. */

#pragma once

#include "play/sw-encounter.h"

G_BEGIN_DECLS

/* Adds the fights that are far beyond those of the mod's own story, the enemies without health,
 * and the crowds that would choke a server.
 * @toughness: of its toughest fight at @level */
void sw_fight_check (const SwStory *story,
                     const SwQuest *quest,
                     int level,
                     double toughness,
                     GPtrArray *problems);

/* Returns: what to write in @objective so that its fight has @toughness at @level, with its count
 *   and its later forms as they are. */
SwFoeForm sw_fight_suggest (const SwStory *story,
                            const SwQuest *quest,
                            guint objective,
                            int level,
                            double toughness);

/* Returns: (transfer full): @numbers as a JSON object with the keys of an objective. */
char *sw_foe_form_dup_json (const SwFoeForm *numbers);

/* Returns: (transfer full): the JSON text @template of a new entry. If it is a fight, it has the
 *   numbers of a usual one at @level. */
char *sw_fight_fit_template (const SwSettings *settings, int level, const char *template);

G_END_DECLS
