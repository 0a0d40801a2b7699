/* Where the app's own files are, whether it is installed or runs from its build folder. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  SW_PATH_DATA, /* holds example-server/ */
  SW_PATH_MANUAL,
  SW_PATH_SCHEMAS,
  SW_PATH_LOCALES,
} SwPath;

/* Returns: (transfer full) */
char *sw_paths_dup (SwPath which);

G_END_DECLS
