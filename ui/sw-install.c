#include "config.h"

#include "sw-install.h"

#include "core/sw-paths.h"

char *
sw_install_dup_data_path (const char *name)
{
  g_autofree char *folder = sw_paths_dup (SW_PATH_DATA);

  return g_build_filename (folder, name, NULL);
}

/* GLib looks only in XDG_DATA_DIRS, which lacks a build folder and most prefixes. */
GSettings *
sw_install_open_settings (void)
{
  g_autofree char *folder = sw_paths_dup (SW_PATH_SCHEMAS);
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, APP_ID, FALSE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (APP_ID);
}
