/* Making, copying and deleting entries.
 *
 * Each adds to @change, which began at @zoo's snapshot; several may follow each other. Those that
 * return text give the new entry's id, or NULL with @error set. */

#pragma once

#include "files/sw-change.h"
#include "tycoon/pages/sw-tycoon.h"

G_BEGIN_DECLS

/* Puts it on a page of the right type, which is made if need be. Its id comes from @name, and
 * generated fields get a fresh UUID. */
char *sw_tycoon_add_entry (SwChange *change,
                           const SwTycoon *zoo,
                           const SwBlueprint *blueprint,
                           const char *name,
                           GError **error);

/* Sets the field called @name, at whatever depth the blueprint has it, of the entry @id, which may
 * be new in @change. Does nothing if the blueprint lacks the field. @value is JSON text. */
gboolean sw_tycoon_set_field (SwChange *change,
                              const SwTycoon *zoo,
                              const char *id,
                              const char *name,
                              const char *value,
                              GError **error);

/* Also lists the animal in its category.
 * @category_id: (nullable)
 * @model_id: (nullable): an entity definition; make one first with sw_tycoon_add_entry() */
char *sw_tycoon_add_animal (SwChange *change,
                            const SwTycoon *zoo,
                            const char *name,
                            const char *category_id,
                            const char *model_id,
                            GError **error);

/* Adds the command /zoo, which opens the control panel @panel_id. */
char *sw_tycoon_add_panel_command (SwChange *change,
                                   const SwTycoon *zoo,
                                   const char *panel_id,
                                   GError **error);

/* The copy gets its own id and its own artifactId. An animal's joins the same category. */
char *sw_tycoon_duplicate_entry (SwChange *change,
                                 const SwTycoon *zoo,
                                 const SwTycoonEntry *entry,
                                 GError **error);

/* An animal leaves its category's list too. Other references stay, for the checks to point at. */
gboolean sw_tycoon_delete_entry (SwChange *change,
                                 const SwTycoon *zoo,
                                 const SwTycoonEntry *entry,
                                 GError **error);

G_END_DECLS
