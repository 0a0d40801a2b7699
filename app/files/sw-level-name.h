/* The world that a server's server.properties names. */

#pragma once

#include "files/sw-layout.h"

G_BEGIN_DECLS

/* Returns: (transfer full) (nullable): any value of @root's server.properties. */
char *sw_server_property_dup (const char *root, const char *key);

/* A world outside @root is never followed; it is looked for in @root, under its last name.
 * Returns: (transfer full) (nullable): its absolute folder, which need not exist; NULL if @root has
 *   no server.properties. */
char *sw_level_name_dup_folder (const char *root);

/* Returns: (transfer full) (nullable): a problem if @layout is left without that world. */
SwProblem *sw_level_name_check (const SwLayout *layout);

G_END_DECLS
