#include "dmz/story/sw-defaults.h"

#include "core/sw-resource.h"

#include <string.h>

#define SAGA_FOLDER "quests/saga_"

/* Returns: (nullable): what the list says after @path: "" if every version has the file. */
static const char *
find_remark (const char *path)
{
  static GHashTable *table;

  if (g_once_init_enter (&table))
    {
      g_auto (GStrv) lines =
          g_strsplit (sw_resource_get_text ("catalog/default-files.txt"), "\n", -1);
      GHashTable *remarks = g_hash_table_new (g_str_hash, g_str_equal);

      for (guint i = 0; lines[i] != NULL && lines[i][0] != '\0'; i++)
        {
          g_autofree GStrv cells = g_strsplit (lines[i], "\t", 2);

          g_hash_table_insert (remarks, cells[0], cells[1] != NULL ? cells[1] : g_strdup (""));
        }
      g_once_init_leave (&table, remarks);
    }

  return g_hash_table_lookup (table, path);
}

static gboolean
is_in_default_saga (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *manifest = NULL;

  if (!g_str_has_prefix (folder, SAGA_FOLDER))
    return FALSE;

  manifest = g_strconcat ("sagas/", folder + strlen (SAGA_FOLDER), "_saga.json", NULL);

  return find_remark (manifest) != NULL;
}

SwDefaultStatus
sw_defaults_check (const SwRules *rules, const char *path)
{
  gboolean is_2_2 = sw_rules_has (rules, SW_VERSIONS_2_2);
  const char *remark = find_remark (path);

  if (remark == NULL)
    return is_2_2 && is_in_default_saga (path) ? SW_DEFAULT_MAYBE : SW_DEFAULT_NO;
  if (is_2_2)
    return g_str_has_suffix (remark, "retired") ? SW_DEFAULT_RETIRED : SW_DEFAULT_YES;

  return *remark == '\0' || g_str_equal (remark, "retired") ? SW_DEFAULT_YES : SW_DEFAULT_NO;
}
