/* What animals look like: the entity definitions of Typewriter's Entity extension. */

#pragma once

#include "tycoon/pages/sw-tycoon-author.h"

G_BEGIN_DECLS

/* Returns: (transfer full): the sorted types of entity definition, such as "cow_definition", from
 *   the server's JARs, or without any the animals that the Entity extension is known to have. */
GStrv sw_tycoon_list_model_types (const SwTycoon *zoo);

/* Returns: (transfer full): "polar_bear" for "polar_bear_definition". */
char *sw_tycoon_dup_model_mob (const char *type);

/* Returns: (transfer full) (nullable): the reverse, if the server has such a type. */
char *sw_tycoon_dup_model_type (const SwTycoon *zoo, const char *mob);

/* Returns: (transfer full) (nullable): the material that spawns the mob of a model of @type. */
char *sw_tycoon_dup_spawn_egg (const SwTycoon *zoo, const char *type);

/* Returns: (nullable): the name of a well-known mob, such as "zombie", in the owner's language. */
const char *sw_mob_translate (const char *id);

/* Returns: (transfer full): in the owner's language, from their game or else for the usual animals.
 */
char *sw_tycoon_dup_mob_name (const SwTycoon *zoo, const char *mob);

/* Returns: (transfer full) (nullable): the model's mob with the longest name that @name holds, in
 *   either language, so that "Arctic Fox" gets a fox. */
char *sw_tycoon_guess_mob (const SwTycoon *zoo, const char *name);

/* Adds a model for the animal called @name, as sw_tycoon_add_entry() does. */
char *sw_tycoon_add_model (SwChange *change,
                           const SwTycoon *zoo,
                           const char *type,
                           const char *name,
                           GError **error);

/* Adds a model of @type and makes it @animal's. One that it had stays, for others may use it. */
gboolean sw_tycoon_give_model (SwChange *change,
                               const SwTycoon *zoo,
                               const SwTycoonEntry *animal,
                               const char *type,
                               GError **error);

G_END_DECLS
