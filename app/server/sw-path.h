/* Questions about a document's path. */

#pragma once

#include <glib.h>
#include <string.h>

G_BEGIN_DECLS

/* Whether @path begins with @folder, one of the layout's, joined with @rest. */
static inline gboolean
sw_path_is_in (const char *path, const char *folder, const char *rest)
{
  return g_str_has_prefix (path, folder) && g_str_has_prefix (path + strlen (folder), rest);
}

G_END_DECLS
