#include "core/sw-catalog.h"
#include "core/sw-language.h"
#include "dmz/story/sw-defaults.h"
#include "support/sw-test.h"

static void
test_missing_needs_a_complete_list (void)
{
  static const struct
  {
    SwIdKind kind;
    const char *id;
    SwIdStatus in_2_1, in_2_2;
  } cases[] = {
    { SW_ID_ITEM, "minecraft:ender_pearl", SW_ID_KNOWN, SW_ID_KNOWN },
    { SW_ID_ITEM, "ender_pearl", SW_ID_KNOWN, SW_ID_KNOWN },
    { SW_ID_ITEM, "minecraft:enderpearl", SW_ID_MISSING, SW_ID_MISSING },
    { SW_ID_ITEM, "minecraft:air", SW_ID_MISSING, SW_ID_MISSING },
    { SW_ID_ITEM, "dragonminez:broken_scouter", SW_ID_MISSING, SW_ID_UNSURE },
    { SW_ID_ITEM, "create:cogwheel", SW_ID_UNSURE, SW_ID_UNSURE },
    { SW_ID_ITEM, "mine:stone", SW_ID_UNSURE, SW_ID_UNSURE },
    { SW_ID_ENTITY, "dragonminez:saga_uub", SW_ID_MISSING, SW_ID_KNOWN },
    { SW_ID_ENTITY, "#dragonminez:saibamen", SW_ID_KNOWN, SW_ID_KNOWN },
    { SW_ID_ENTITY_TAG, "#minecraft:zombies", SW_ID_MISSING, SW_ID_MISSING },
    { SW_ID_RACE, "glind", SW_ID_UNSURE, SW_ID_KNOWN },
    { SW_ID_SAGA, "gt_saga", SW_ID_MISSING, SW_ID_KNOWN },
    { SW_ID_QUEST, "saiyan_saga:16", SW_ID_MISSING, SW_ID_KNOWN },
    { SW_ID_QUEST, "saiyan_saga:17", SW_ID_MISSING, SW_ID_MISSING },
    { SW_ID_QUEST, "bulma_gravity_mk2", SW_ID_KNOWN, SW_ID_KNOWN },
    { SW_ID_QUEST, "old_well", SW_ID_MISSING, SW_ID_UNSURE },
  };
  g_autoptr (SwCatalog) old = sw_catalog_new (sw_rules_get (SW_GAME_2_1));
  g_autoptr (SwCatalog) new = sw_catalog_new (sw_rules_get (SW_GAME_2_2));

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("%s", cases[i].id);
      g_assert_cmpint (sw_catalog_check (old, cases[i].kind, cases[i].id), ==, cases[i].in_2_1);
      g_assert_cmpint (sw_catalog_check (new, cases[i].kind, cases[i].id), ==, cases[i].in_2_2);
    }

  g_assert_cmpint (sw_catalog_check_npc_in_world (old, "bulma"), ==, SW_ID_KNOWN);
  g_assert_cmpint (sw_catalog_check_npc_in_world (old, "shin"), ==, SW_ID_MISSING);
  g_assert_cmpint (sw_catalog_check_npc_in_world (new, "shin"), ==, SW_ID_UNSURE);
  g_assert_cmpuint (sw_catalog_get_entries (old, SW_ID_QUEST)->len, ==, 121 + 88);
}

static void
assert_name (const SwCatalog *catalog, SwIdKind kind, const char *id, const char *expected)
{
  g_autofree char *name = sw_catalog_dup_name (catalog, kind, id);

  g_assert_cmpstr (name, ==, expected);
}

static void
test_names (void)
{
  g_autoptr (SwCatalog) catalog = sw_catalog_new (sw_rules_get (SW_GAME_2_2));

  assert_name (catalog, SW_ID_ENTITY, "dragonminez:saga_raditz", "Raditz");
  assert_name (catalog, SW_ID_ENTITY, "dragonminez:saga_a18", "Android 18");
  assert_name (catalog, SW_ID_ENTITY, "dragonminez:saga_new_foe", "New Foe");
  assert_name (catalog, SW_ID_ENTITY, "#dragonminez:saibamen", "Saibamen");
  assert_name (catalog, SW_ID_ITEM, "gold_block", "Block of Gold");
  assert_name (catalog, SW_ID_ITEM, "create:large_cogwheel", "Large Cogwheel");
}

static void
test_facts (void)
{
  g_autoptr (SwCatalog) catalog = sw_catalog_new (sw_rules_get (SW_GAME_2_1));
  const SwCatalogEntry *zarbon =
      sw_catalog_lookup (catalog, SW_ID_ENTITY, "dragonminez:saga_zarbon");
  const char *dinosaurs = "#dragonminez:has_dinosaurs";

  g_assert_cmpstr (zarbon->related, ==, "dragonminez:saga_zarbont1");
  g_assert_cmpint (zarbon->traits, ==, 0);
  g_assert_cmpint (sw_catalog_lookup (catalog, SW_ID_NPC, "roshi")->traits, ==,
                   SW_TRAIT_MASTER | SW_TRAIT_IN_WORLD);
  g_assert_cmpint (sw_catalog_lookup (catalog, SW_ID_SKILL, "kaioken")->max_level, ==, 5);
  g_assert_cmpstr (sw_catalog_lookup (catalog, SW_ID_DRAGON, "porunga")->related, ==, "namek");

  g_assert_true (sw_catalog_matches (catalog, SW_ID_BIOME, dinosaurs, "dragonminez:rocky"));
  g_assert_true (sw_catalog_matches (catalog, SW_ID_BIOME, dinosaurs, "minecraft:badlands"));
  g_assert_false (sw_catalog_matches (catalog, SW_ID_BIOME, dinosaurs, "minecraft:ocean"));
}

static void
test_language (void)
{
  g_autoptr (SwLanguage) mod = sw_language_new (NULL);
  g_autoptr (SwLanguage) owner = sw_language_new (mod);

  sw_language_add (mod, "a.name", "Mod's");
  sw_language_add (mod, "b.name", "Only");
  sw_language_add (owner, "a.name", "Owner's");
  g_assert_cmpstr (sw_language_lookup (owner, "a.name"), ==, "Owner's");
  g_assert_cmpstr (sw_language_lookup (owner, "b.name"), ==, "Only");
  g_assert_null (sw_language_lookup (owner, "c.name"));

  g_assert_true (sw_language_is_key ("dmz.quest.saiyan1.name"));
  g_assert_false (sw_language_is_key ("Dr.Gero"));
  g_assert_false (sw_language_is_key ("wait...what"));
  g_assert_false (sw_language_is_key ("go home."));
}

static void
test_default_files (void)
{
  static const struct
  {
    const char *path;
    SwDefaultStatus in_2_1, in_2_2;
  } cases[] = {
    { "quests/saga_saiyan/01_defeat_raditz.json", SW_DEFAULT_YES, SW_DEFAULT_YES },
    { "quests/saga_saiyan/05_face_vegeta.json", SW_DEFAULT_YES, SW_DEFAULT_RETIRED },
    { "quests/saga_saiyan/01b_mine.json", SW_DEFAULT_NO, SW_DEFAULT_MAYBE },
    { "quests/saga_saiyan/11_face_vegeta.json", SW_DEFAULT_NO, SW_DEFAULT_YES },
    { "quests/saga_gt/14_super_baby_and_his_army.json", SW_DEFAULT_NO, SW_DEFAULT_YES },
    { "sagas/gt_saga.json", SW_DEFAULT_NO, SW_DEFAULT_YES },
    { "sidequests/combat/dragon_ball_hunter.json", SW_DEFAULT_NO, SW_DEFAULT_RETIRED },
    { "combat/monster_hunter.json", SW_DEFAULT_NO, SW_DEFAULT_NO },
    { "", SW_DEFAULT_NO, SW_DEFAULT_NO },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *path = cases[i].path;

      g_assert_cmpint (sw_defaults_check (sw_rules_get (SW_GAME_2_1), path), ==, cases[i].in_2_1);
      g_assert_cmpint (sw_defaults_check (sw_rules_get (SW_GAME_2_2), path), ==, cases[i].in_2_2);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/catalog/missing-needs-a-complete-list", test_missing_needs_a_complete_list);
  g_test_add_func ("/catalog/names", test_names);
  g_test_add_func ("/catalog/facts", test_facts);
  g_test_add_func ("/catalog/language", test_language);
  g_test_add_func ("/catalog/default-files", test_default_files);

  return g_test_run ();
}
