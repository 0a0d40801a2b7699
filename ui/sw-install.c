#include "config.h"

#include "sw-install.h"

/* Returns: (nullable): the data/ of the build folder that this program runs from. */
static char *
dup_build_data_folder (void)
{
  /* The window is built in ui/, and its tests in tests/ui/. */
  static const char *const places[] = { "../../data", "../../../data" };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  for (guint i = 0; program != NULL && i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *folder = g_canonicalize_filename (places[i], program);
      g_autofree char *marker = g_build_filename (folder, "uninstalled.ini", NULL);

      if (g_file_test (marker, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&folder);
    }

  return NULL;
}

char *
sw_install_dup_data_path (const char *name)
{
  g_autofree char *build = dup_build_data_folder ();
  g_autofree char *source = NULL;

  if (build != NULL)
    {
      g_autofree char *marker = g_build_filename (build, "uninstalled.ini", NULL);
      g_autoptr (GKeyFile) keys = g_key_file_new ();

      if (g_key_file_load_from_file (keys, marker, G_KEY_FILE_NONE, NULL))
        source = g_key_file_get_value (keys, "Uninstalled", "Data", NULL);
    }

  return g_build_filename (source != NULL ? source : PKGDATADIR, name, NULL);
}

GSettings *
sw_install_open_settings (void)
{
  g_autofree char *build = dup_build_data_folder ();
  g_autoptr (GSettingsSchemaSource) source = NULL;
  g_autoptr (GSettingsSchema) schema = NULL;

  if (build != NULL)
    source = g_settings_schema_source_new_from_directory (build, NULL, FALSE, NULL);
  if (source != NULL)
    schema = g_settings_schema_source_lookup (source, APP_ID, FALSE);

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (APP_ID);
}
