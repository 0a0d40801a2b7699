/* Taking in the JAR of an extension, and with Tycoon's the true names of entries. */

#pragma once

#include "files/sw-change.h"
#include "tycoon/pages/sw-tycoon.h"

G_BEGIN_DECLS

/* Copies the JAR @filename into the server's extensions, unless one there is that extension
 * already. It replaces no file.
 * Returns: (transfer full) (nullable): the types that the server knows afterwards. */
SwBlueprints *sw_tycoon_install_jar (const SwLayout *layout, const char *filename, GError **error);

typedef struct
{
  guint n_entries;  /* that were changed */
  guint n_unplaced; /* values under a guessed name that the JAR does not have; they stay */
} SwRenaming;

/* Gives each entry of a guessed type its type in @real, and moves its values to where @real has
 * their fields. @change began at @zoo's snapshot. */
gboolean sw_tycoon_take_true_names (SwChange *change,
                                    const SwTycoon *zoo,
                                    const SwBlueprints *real,
                                    SwRenaming *outcome,
                                    GError **error);

G_END_DECLS
