#pragma once

#include "files/sw-layout.h"

G_BEGIN_DECLS

SwLayout *sw_layout_discover_folder (const char *path, GError **error);
GStrv sw_layout_list_folder_worlds (const char *path);

/* Paper keeps the other dimensions beside the world, but no players there. */
gboolean sw_layout_is_side_folder (const char *name);

/* @name: what to call the place */
void sw_layout_set_error (GError **error, const char *name, const char *first_world);

/* Returns: (transfer full) (element-type filename): the topmost folders from @folder down that can
 *   be opened, sorted. */
GPtrArray *sw_layout_list_places (const char *folder);

/* Sets the extent and the open parts, from the root and its folders. */
void sw_layout_measure (SwLayout *self);

G_END_DECLS
