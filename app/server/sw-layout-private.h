#pragma once

#include "server/sw-layout.h"

G_BEGIN_DECLS

SwLayout *sw_layout_discover_folder (const char *path, GError **error);
GStrv sw_layout_list_folder_worlds (const char *path);

/* Paper keeps the other dimensions beside the world, but no players there. */
gboolean sw_layout_is_side_folder (const char *name);

/* @name: what to call the place */
void sw_layout_set_error (GError **error, const char *name, const char *first_world);

G_END_DECLS
