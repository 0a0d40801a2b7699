/* Making, copying and deleting entries.
 *
 * Each adds to @change, which began at @zoo's snapshot; several may follow each other. Those that
 * return text give the new entry's id, or NULL with @error set. */

#pragma once

#include "server/sw-change.h"
#include "tycoon/sw-zoo.h"

G_BEGIN_DECLS

/* Puts it on a page of the right type, which is made if need be. Its id comes from @name, and
 * generated fields get a fresh UUID. */
char *sw_zoo_add_entry (SwChange *change,
                        const SwZoo *zoo,
                        const SwBlueprint *blueprint,
                        const char *name,
                        GError **error);

/* Sets the field called @name, at whatever depth the blueprint has it, of the entry @id, which may
 * be new in @change. Does nothing if the blueprint lacks the field. @value is JSON text. */
gboolean sw_zoo_set_field (SwChange *change,
                           const SwZoo *zoo,
                           const char *id,
                           const char *name,
                           const char *value,
                           GError **error);

/* Also lists the animal in its category.
 * @category_id: (nullable)
 * @model_id: (nullable): an entity definition; make one first with sw_zoo_add_entry() */
char *sw_zoo_add_animal (SwChange *change,
                         const SwZoo *zoo,
                         const char *name,
                         const char *category_id,
                         const char *model_id,
                         GError **error);

/* The copy gets its own id and its own artifactId. An animal's joins the same category. */
char *sw_zoo_duplicate_entry (SwChange *change,
                              const SwZoo *zoo,
                              const SwZooEntry *entry,
                              GError **error);

/* An animal leaves its category's list too. Other references stay, for the checks to point at. */
gboolean
sw_zoo_delete_entry (SwChange *change, const SwZoo *zoo, const SwZooEntry *entry, GError **error);

G_END_DECLS
