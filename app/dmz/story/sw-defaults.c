#include "dmz/story/sw-defaults.h"

#include "core/sw-resource.h"

#include <string.h>

static const char *const sagas_of_2_2[] = {
  "android", "buu", "classic", "daima", "frieza", "future", "gt", "movies", "saiyan",
};

static const char *const side_quests_retired_in_2_2[] = {
  "sidequests/combat/dragon_ball_hunter.json",
  "sidequests/combat/namek_elder_blessing.json",
  "sidequests/story/chi_chi_gohan_worry.json",
  NULL,
};

static gboolean
is_default_of_2_1 (const char *path)
{
  static GHashTable *paths;

  if (g_once_init_enter (&paths))
    {
      g_autofree GStrv lines =
          g_strsplit (sw_resource_get_text ("catalog/default-files.txt"), "\n", -1);
      GHashTable *set = g_hash_table_new (g_str_hash, g_str_equal);

      for (guint i = 0; lines[i] != NULL; i++)
        g_hash_table_add (set, lines[i]);
      g_once_init_leave (&paths, set);
    }

  return *path != '\0' && g_hash_table_contains (paths, path);
}

static gboolean
is_retired_in_2_2 (const char *path)
{
  /* The Saiyan saga was renumbered from its second quest on. */
  if (g_str_has_prefix (path, "quests/saga_saiyan/"))
    return is_default_of_2_1 (path) && !g_str_has_prefix (path, "quests/saga_saiyan/01_");

  return g_strv_contains (side_quests_retired_in_2_2, path);
}

static SwDefaultStatus
check_sagas_of_2_2 (const char *path)
{
  g_autofree char *parent = NULL;

  if (!g_str_has_prefix (path, "sagas/") && !g_str_has_prefix (path, "quests/saga_"))
    return SW_DEFAULT_NO;

  parent = g_path_get_dirname (path);
  for (guint i = 0; i < G_N_ELEMENTS (sagas_of_2_2); i++)
    {
      g_autofree char *manifest = g_strdup_printf ("sagas/%s_saga.json", sagas_of_2_2[i]);
      g_autofree char *folder = g_strdup_printf ("quests/saga_%s", sagas_of_2_2[i]);

      if (g_str_equal (path, manifest))
        return SW_DEFAULT_YES;
      if (g_str_equal (parent, folder))
        return SW_DEFAULT_MAYBE;
    }

  return SW_DEFAULT_NO;
}

SwDefaultStatus
sw_defaults_check (const SwRules *rules, const char *path)
{
  gboolean is_2_2 = sw_rules_has (rules, SW_VERSIONS_2_2);

  g_return_val_if_fail (path != NULL, SW_DEFAULT_NO);

  if (is_2_2 && is_retired_in_2_2 (path))
    return SW_DEFAULT_RETIRED;
  if (is_default_of_2_1 (path))
    return SW_DEFAULT_YES;

  return is_2_2 ? check_sagas_of_2_2 (path) : SW_DEFAULT_NO;
}
