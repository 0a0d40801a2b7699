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

/* Whether @path is relative, and has no part that is empty, "." or "..". */
static inline gboolean
sw_path_stays_inside (const char *path)
{
  g_auto (GStrv) parts = g_strsplit (path, "/", -1);
  const char *const *names = (const char *const *) parts;

  return *path != '\0' && !g_strv_contains (names, "") && !g_strv_contains (names, ".") &&
         !g_strv_contains (names, "..");
}

G_END_DECLS
