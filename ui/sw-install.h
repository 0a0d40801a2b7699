/* Finds the app's own data, whether it is installed or runs from its build folder. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Returns: (transfer full): the file name of @name from the source tree's data/. */
char *sw_install_dup_data_path (const char *name);

/* Returns: (transfer full) */
GSettings *sw_install_open_settings (void);

G_END_DECLS
