#include "format/sw-zip.h"
#include "support/sw-test.h"
#include "workspace/sw-detect.h"

#include <glib/gstdio.h>
#include <utime.h>

/* Pairs of a name and a text, in which ` stands for ". */
static void
write_zip (const char *folder, const char *path, ...)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (8, NULL, TRUE);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_null_terminated (8, g_free, TRUE);
  g_autofree char *filename = g_build_filename (folder, path, NULL);
  g_autoptr (GBytes) zip = NULL;
  char *name;
  va_list args;

  va_start (args, path);
  while ((name = va_arg (args, char *)) != NULL)
    {
      g_ptr_array_add (names, name);
      g_ptr_array_add (texts, g_strdelimit (g_strdup (va_arg (args, const char *)), "`", '"'));
    }
  va_end (args);

  zip =
      sw_zip_create ((const char *const *) names->pdata, (const char *const *) texts->pdata, NULL);
  sw_test_write (folder, path, "");
  g_assert_true (g_file_set_contents (filename, g_bytes_get_data (zip, NULL),
                                      (gssize) g_bytes_get_size (zip), NULL));
}

static char *
make_modded_server (void)
{
  char *server = sw_test_make_server ("/config/dragonminez/general-server.json",
                                      "{`configVersion`: `2.1.3`}", NULL);

  write_zip (
      server, "mods/dragonminez-2.2.0.jar", "META-INF/mods.toml",
      "[[mods]]\r\n modId=`dragonminez`\r\n version = "
      "`${file.jarVersion}`\r\n[[dependencies.dragonminez]]\r\nmodId=`forge`\r\n",
      "META-INF/MANIFEST.MF", "Implementation-Version: 2.2.0-beta\r\n",
      "assets/dragonminez/lang/en_us.json",
      "{`entity.dragonminez.saga_goku_mid_base`: `Goku`, `entity.dragonminez.saga_goku_end_base`: "
      "`Goku`,"
      " `entity.dragonminez.saga_glorio`: `Glorio the Pilot`, `dmz.quest.a.name`: `From the JAR`}",
      NULL);
  write_zip (server, "mods/Tea.JAR", "assets/tea/lang/en_us.json",
             "{`block.tea.kettle`: `Copper Kettle`, `item.tea.cup.tooltip`: `Hot`}",
             "assets/tea/models/item/kettle.json", "{`parent`: `tea:block/kettle`}",
             "assets/tea/models/item/cup.json", "{`textures`: {`layer0`: `tea:item/china`}}",
             "assets/tea/models/block/kettle.json",
             "{`textures`: {`top`: `tea:block/lid`, `side`: `tea:block/belly`}}",
             "assets/tea/textures/block/belly.png", "belly", "assets/tea/textures/item/china.png",
             "china", "data/tea/worldgen/biome/terraces.json", "{}",
             "data/tea/tags/worldgen/biome/grows.json",
             "{`values`: [`#tea:high`, {`id`: `plains`}]}",
             "data/tea/tags/worldgen/biome/high.json", "{`values`: [`tea:terraces`]}", NULL);

  return server;
}

static void
assert_icon (const SwCatalog *catalog, const char *item, const char *expected)
{
  GBytes *png = sw_catalog_get_icon (catalog, item);

  g_assert_nonnull (png);
  g_assert_cmpmem (g_bytes_get_data (png, NULL), g_bytes_get_size (png), expected,
                   strlen (expected));
}

static const char *
get_name (const SwCatalog *catalog, SwIdKind kind, const char *id)
{
  return sw_catalog_lookup (catalog, kind, id)->name;
}

static void
test_mods (void)
{
  g_autofree char *server = make_modded_server ();
  g_autoptr (SwWorkspace) workspace = sw_test_open (server, NULL);
  const SwContent *content = sw_workspace_refresh (workspace);
  const SwCatalog *catalog = content->catalog;

  g_assert_cmpstr (content->rules->name, ==, "2.2");
  g_assert_cmpstr (sw_language_lookup (content->language, "dmz.quest.a.name"), ==, "From the JAR");
  g_assert_cmpstr (get_name (catalog, SW_ID_ITEM, "tea:kettle"), ==, "Copper Kettle");
  g_assert_cmpstr (get_name (catalog, SW_ID_ITEM, "tea:cup"), ==, "Cup");
  g_assert_cmpstr (get_name (catalog, SW_ID_ENTITY, "dragonminez:saga_glorio"), ==,
                   "Glorio the Pilot");
  g_assert_cmpstr (get_name (catalog, SW_ID_ENTITY, "dragonminez:saga_goku_mid_base"), ==,
                   "Goku (Mid, Base)");
  assert_icon (catalog, "tea:kettle", "belly");
  assert_icon (catalog, "tea:cup", "china");
  g_assert_true (sw_catalog_matches (catalog, SW_ID_BIOME, "#tea:grows", "tea:terraces"));
  g_assert_true (sw_catalog_matches (catalog, SW_ID_BIOME, "#tea:grows", "minecraft:plains"));
  g_assert_cmpint (sw_catalog_check (catalog, SW_ID_ITEM, "dragonminez:broken_scouter"), ==,
                   SW_ID_MISSING);
  g_assert_cmpint (sw_catalog_check (catalog, SW_ID_ITEM, "tea:spoon"), ==, SW_ID_UNSURE);
}

static void
test_packs (void)
{
  g_autofree char *server = make_modded_server ();
  g_autoptr (SwWorkspace) workspace = NULL;
  const SwCatalog *catalog;

  write_zip (g_get_home_dir (), ".minecraft/versions/1.20.1/1.20.1.jar",
             "assets/minecraft/textures/item/apple.png", "apple",
             "assets/minecraft/models/item/bow_pulling_0.json", "{}", NULL);
  write_zip (server, "resourcepacks/blue.zip", "assets/tea/textures/item/china.png", "blue china",
             "assets/tea/models/item/saucer.json", "{}", NULL);
  sw_test_write (server, "world/datapacks/isles/pack.mcmeta", "{}");
  sw_test_write (server, "world/datapacks/isles/data/minecraft/worldgen/biome/isles.json", "{}");

  workspace = sw_test_open (server, NULL);
  catalog = sw_workspace_refresh (workspace)->catalog;
  assert_icon (catalog, "apple", "apple");
  assert_icon (catalog, "tea:cup", "blue china");
  g_assert_null (sw_catalog_lookup (catalog, SW_ID_ITEM, "minecraft:bow_pulling_0"));
  g_assert_null (sw_catalog_lookup (catalog, SW_ID_ITEM, "tea:saucer"));
  g_assert_cmpint (sw_catalog_check (catalog, SW_ID_BIOME, "minecraft:isles"), ==, SW_ID_KNOWN);
}

static guint
count_damaged (const char *server, gboolean *knows_tea)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (server, NULL);
  const SwContent *content = sw_workspace_refresh (workspace);
  guint count = 0;

  for (guint i = 0; i < content->problems->len; i++)
    {
      const SwProblem *problem = content->problems->pdata[i];

      count += problem->code == SW_CODE_DAMAGED_ARCHIVE && problem->severity == SW_SEVERITY_NOTE &&
               g_str_has_prefix (problem->file, "mods/");
    }
  *knows_tea = sw_catalog_lookup (content->catalog, SW_ID_ITEM, "tea:cup") != NULL;

  return count;
}

static void
test_damaged_archives (void)
{
  g_autofree char *server = make_modded_server ();
  g_autofree char *tea = g_build_filename (server, "mods", "Tea.JAR", NULL);
  g_autofree char *whole = NULL;
  gboolean knows_tea;
  gsize size;

  sw_test_write (server, "mods/empty.jar", "");
  sw_test_write (server, "mods/page.jar", "<html>404</html>");
  sw_test_write (server, "mods/._Tea.jar", "resource fork");
  g_assert_cmpuint (count_damaged (server, &knows_tea), ==, 2);
  g_assert_true (knows_tea);

  g_assert_true (g_file_get_contents (tea, &whole, &size, NULL));
  g_assert_true (g_file_set_contents (tea, whole, (gssize) size / 2, NULL));
  g_assert_cmpuint (count_damaged (server, &knows_tea), ==, 3);
  g_assert_false (knows_tea);
}

static void
test_cache (void)
{
  g_autofree char *server = make_modded_server ();
  g_autofree char *tea = g_build_filename (server, "mods", "Tea.JAR", NULL);
  g_autofree char *zeros = NULL;
  struct utimbuf times = { 1000000, 1000000 };
  gboolean knows_tea;
  GStatBuf status;

  sw_test_write (g_get_user_cache_dir (), "sagawright/catalog.sqlite", "This is not a database.");
  g_assert_no_errno (g_utime (tea, &times));
  g_assert_cmpuint (count_damaged (server, &knows_tea), ==, 0);

  /* With its size and time unchanged, the JAR is not read again. */
  g_assert_no_errno (g_stat (tea, &status));
  zeros = g_malloc0 (status.st_size);
  g_assert_true (g_file_set_contents (tea, zeros, status.st_size, NULL));
  g_assert_no_errno (g_utime (tea, &times));
  g_assert_cmpuint (count_damaged (server, &knows_tea), ==, 0);
  g_assert_true (knows_tea);

  g_assert_no_errno (g_utime (tea, NULL));
  g_assert_cmpuint (count_damaged (server, &knows_tea), ==, 1);
}

static void
on_opened (gpointer slot, gpointer workspace, const GError *error)
{
  *(SwWorkspace **) slot = workspace;
}

static void
test_background (void)
{
  g_autofree char *server = make_modded_server ();
  g_autoptr (SwWorkspace) workspace = NULL;

  sw_workspace_start_opening (NULL, server, NULL, on_opened, &workspace);
  while (workspace == NULL)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpstr (sw_workspace_get_rules (workspace)->name, ==, "2.2");
  g_assert_null (
      sw_catalog_lookup (sw_workspace_get_content (workspace)->catalog, SW_ID_ITEM, "tea:cup"));
  sw_jobs_wait ();
  assert_icon (sw_workspace_get_content (workspace)->catalog, "tea:cup", "china");
}

static void
test_config_and_placements (void)
{
  g_autofree char *server = sw_test_make_server (
      "/config/dragonminez/races/saiyan/stats.json",
      "{`configVersion`: `2.1.3`, `classes`: {`monk`: {}}}",
      "/config/dragonminez/races/Kitsune/forms/tails.json",
      "{`groupName`: `tails`, `formType`: `superforms`, `forms`: {`ninth`: {`unlockOnSkillLevel`: "
      "9}}}",
      "/config/dragonminez/skills.json", "{`skills`: {`fly`: {`costs`: [1, 2, 3]}, `juggle`: {}}}",
      "npcs/placements.json",
      "{`placements`: [{`id`: `s`, `override`: true, `entity`: `dragonminez:quest_npc`, `npc_id`: "
      "`shin`, `enabled`: false}]}",
      NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (server, "2.1");
  g_autoptr (SwCatalog) catalog = sw_catalog_ref (sw_workspace_refresh (workspace)->catalog);
  g_autoptr (SwChange) change = sw_server_begin (sw_workspace_get_server (workspace), "Place");
  const SwRace *race =
      sw_settings_find_race (sw_workspace_refresh (workspace)->settings, "kitsune");
  const SwForm *form = &g_array_index (race->forms, SwForm, race->forms->len - 1);

  g_assert_cmpint (sw_catalog_check (catalog, SW_ID_RACE, "kitsune"), ==, SW_ID_KNOWN);
  g_assert_cmpint (sw_catalog_check (catalog, SW_ID_RACE, "tanuki"), ==, SW_ID_MISSING);
  g_assert_cmpint (sw_catalog_check (catalog, SW_ID_CLASS, "monk"), ==, SW_ID_KNOWN);
  g_assert_cmpint (sw_catalog_check (catalog, SW_ID_SKILL, "juggle"), ==, SW_ID_KNOWN);
  g_assert_cmpint (sw_catalog_check (catalog, SW_ID_SKILL, "whistle"), ==, SW_ID_UNSURE);
  g_assert_cmpint (
      sw_settings_get_skill_cap (sw_workspace_refresh (workspace)->settings, catalog, race, "fly"),
      ==, 3);
  g_assert_nonnull (sw_catalog_lookup (catalog, SW_ID_FORM, form->name));
  g_assert_cmpint (form->skill_level, ==, 9);
  g_assert_cmpint (sw_catalog_check_npc_in_world (catalog, "shin"), ==, SW_ID_MISSING);

  g_assert_true (sw_change_set (change, "world/dragonminez/npcs/placements.json",
                                "/placements/0/enabled", "true", NULL));
  sw_server_commit (sw_workspace_get_server (workspace), change);
  g_assert_cmpint (
      sw_catalog_check_npc_in_world (sw_workspace_refresh (workspace)->catalog, "shin"), ==,
      SW_ID_KNOWN);
}

static void
test_default_config_adds_nothing (void)
{
  g_autofree char *corpus = sw_test_dup_corpus_path ("dmz-config");
  g_autoptr (SwCatalog) built_in = sw_catalog_new (sw_rules_get (SW_GAME_2_1));
  g_autoptr (SwWorkspace) workspace = corpus != NULL ? sw_test_open (corpus, "2.1") : NULL;
  const SwCatalog *catalog;

  if (workspace == NULL)
    return;

  catalog = sw_workspace_refresh (workspace)->catalog;
  g_assert_cmpint (sw_catalog_check (catalog, SW_ID_SKILL, "whistle"), ==, SW_ID_MISSING);
  for (SwIdKind kind = SW_ID_ITEM; kind < SW_N_ID_KINDS; kind++)
    g_assert_cmpuint (sw_catalog_get_entries (catalog, kind)->len, ==,
                      sw_catalog_get_entries (built_in, kind)->len);
}

static void
test_paper_release (void)
{
  static const char *const cases[][2] = {
    { "{`oldVersion`: `git-Paper-196 (MC: 1.20.1)`, `currentVersion`: `git-Paper-499 (MC: "
      "1.20.4)`}",
      "1.20.4" },
    { "{\r\n`currentVersion` : `1.21.4-232-12d8fe0 (MC: 1.21.4)`,\r\n}", "1.21.4" },
    { "{`currentVersion`: `unknown`, `oldVersion`: `git-Paper-196 (MC: 1.20.1)`}" },
    { "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *folder = sw_test_make_server ("/version_history.json", cases[i][0], NULL);
      g_autoptr (SwLayout) layout = sw_layout_discover (folder, NULL);

      g_assert_cmpint (sw_detect_minecraft (layout), ==,
                       cases[i][1] != NULL ? sw_minecraft_parse (cases[i][1], NULL) : 0);
    }
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/assets/mods", test_mods);
  g_test_add_func ("/assets/packs", test_packs);
  g_test_add_func ("/assets/damaged-archives", test_damaged_archives);
  g_test_add_func ("/assets/cache", test_cache);
  g_test_add_func ("/assets/background", test_background);
  g_test_add_func ("/assets/config-and-placements", test_config_and_placements);
  g_test_add_func ("/assets/default-config-adds-nothing", test_default_config_adds_nothing);
  g_test_add_func ("/assets/paper-release", test_paper_release);

  return g_test_run ();
}
