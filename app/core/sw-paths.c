#include "core/sw-paths.h"

#include "config-paths.h"

/* A test of the window is built furthest down, in tests/ui/. */
#define MAX_BUILD_DEPTH 3

static const struct
{
  const char *key; /* in uninstalled.ini */
  const char *installed;
} paths[] = {
  [SW_PATH_DATA] = { "Data", PKGDATADIR },
  [SW_PATH_MANUAL] = { "Manual", PKGDATADIR "/manual" },
  [SW_PATH_SCHEMAS] = { "Schemas", SCHEMADIR },
  [SW_PATH_LOCALES] = { "Locales", LOCALEDIR },
};

char *
sw_paths_dup (SwPath which)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autoptr (GString) place = g_string_new ("uninstalled.ini");

  for (guint depth = 0; program != NULL && depth < MAX_BUILD_DEPTH; depth++)
    {
      g_autofree char *marker =
          g_canonicalize_filename (g_string_prepend (place, "../")->str, program);
      g_autoptr (GKeyFile) keys = g_key_file_new ();
      char *path;

      if (g_key_file_load_from_file (keys, marker, G_KEY_FILE_NONE, NULL) &&
          (path = g_key_file_get_value (keys, "Sagawright", paths[which].key, NULL)) != NULL)
        return path;
    }

  return g_strdup (paths[which].installed);
}
