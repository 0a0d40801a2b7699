#include "support/sw-test-zoo.h"

#include "format/sw-zip.h"

void
sw_test_write_extension (const char *folder, const char *name, const char *manifest)
{
  g_autofree char *path = g_strconcat (SW_TEST_TYPEWRITER "extensions/", name, NULL);
  g_autofree char *filename = g_build_filename (folder, path, NULL);
  g_autoptr (GBytes) jar =
      sw_zip_create ((const char *[]){ "META-INF/MANIFEST.MF", "extension.json", NULL },
                     (const char *[]){ "Manifest-Version: 1.0\n", manifest, NULL }, NULL);

  sw_test_write (folder, path, "");
  g_assert_true (g_file_set_contents (filename, g_bytes_get_data (jar, NULL),
                                      (gssize) g_bytes_get_size (jar), NULL));
}

char *
sw_test_make_extension_server (const char *name)
{
  g_autofree char *blueprints = sw_test_dup_corpus_path ("typewriter/blueprints");
  g_autofree char *file = g_strconcat (name, ".extension.json", NULL);
  g_autofree char *manifest = blueprints != NULL ? sw_test_read (blueprints, file) : NULL;
  char *folder = blueprints != NULL ? sw_test_make_server (NULL, NULL) : NULL;

  if (folder != NULL)
    sw_test_write_extension (folder, "Extension.jar", manifest);

  return folder;
}

const char sw_test_zoo_entries[] =
    "{id: cats, type: research_category, displayName: Cats, requiredMobKills: 3,"
    "  trackedMobTypes: [zombie, breeze], animals: [lion, cub]},"
    "{id: birds, type: research_category, requiredMobKills: 5, requiredCategory: cats,"
    "  animals: [owl]},"
    "{id: lion, type: animal_definition, displayName: Lion, category: cats, rarity: RARE,"
    "  spaceCost: 2, fuelItem: COAL, isMountable: true, mountSpeed: 1.5,"
    "  acceptedCatalystItems: [{itemId: BEEF, powerValue: 2}, {itemId: bone, powerValue: 0.5}]},"
    "{id: cub, type: animal_definition, category: cats, successChance: 1, fuelItem: COAL,"
    "  catalystPowerRequired: 4, acceptedCatalystItems: [{itemId: BEEF, powerValue: 1}],"
    "  alternativeRewards: [{itemId: DIAMOND, amount: 2, money: 30}]},"
    "{id: owl, type: animal_definition, category: birds, spaceCost: 5, successChance: 1,"
    "  catalystPowerRequired: 0, isMountable: true, fatigueCapacity: 60},"
    "{id: pen, type: tycoon_placement_group, maxSpaceCost: 2, positions: ["
    "  {world: zoo, x: 33.5, y: 64, z: -0.5}, {}, {}, {}, {}, {}, {}]},"
    "{id: cage, type: tycoon_placement_group, maxSpaceCost: 5, positions: [{}, {}]},"
    "{id: griffin, type: tycoon_breeding_recipe, parentA: lion, parentB: owl, offspring: cub,"
    "  requiredParentLevel: 2, incubationSeconds: 600, cost: 50},"
    "{id: clerk, type: tycoon_staff, role: REVENUE_COLLECTOR, hireCost: 100, upkeepPerHour: 40},"
    "{id: nurse, type: tycoon_staff, role: CARETAKER, effectValue: 0.2},"
    "{id: scout, type: tycoon_staff, role: EXPEDITION_GUIDE, effectValue: 1},"
    "{id: sage, type: tycoon_staff, role: RESEARCHER, effectValue: 1},"
    "{id: pond, type: tycoon_decoration, happinessBonus: 5, revenueBonus: 0.1, maxPerPlayer: 2,"
    "  cost: 10},"
    "{id: hunt, type: tycoon_challenge, challengeType: KILL_MOBS, target: 4, rewardMoney: 25,"
    "  rewardCommands: ['say well done, %player%']},"
    "{id: order, type: tycoon_animal_contract, categoryId: cats, minLevel: 2, quantity: 2,"
    "  rewardMoney: 70},"
    "{id: cart, type: delivery_shop, itemsPerRotation: 2, itemPool: ["
    "  {itemId: BEEF, amount: 4, price: 8}, {itemId: COAL, weight: 0}]},"
    "{id: wild, type: adventure_map},"
    "{id: admin, type: tycoon_admin_command}, {id: collect, type: tycoon_collect_command},"
    "{id: visit, type: tycoon_visit_command}";

static void
write_page (const char *folder, const char *type, const char *entries)
{
  g_autofree char *path = g_strconcat (SW_TEST_TYPEWRITER "pages/", type, ".json", NULL);
  g_autofree char *text =
      g_strdup_printf ("{name: %s, type: %s, entries: [%s]}", type, type, entries);
  g_autoptr (GString) named = g_string_new (text);

  g_string_replace (named, "{id: ", "{name: '', id: ", 0);
  sw_test_write (folder, path, named->str);
}

void
sw_test_accept_guesses (const char *folder)
{
  sw_test_write (folder, "sagawright/checks.json",
                 "{`version`: 1, `silenced`: {``: [`guessed-type`]}}");
}

char *
sw_test_make_zoo (const char *manifests, const char *actions, const char *assumptions)
{
  g_autofree char *text = g_strdup_printf ("{%s}", assumptions != NULL ? assumptions : "");
  char *folder = sw_test_make_server (NULL, NULL);

  sw_test_accept_guesses (folder);
  write_page (folder, "manifest", manifests);
  write_page (folder, "sequence", actions != NULL ? actions : "");
  if (assumptions != NULL)
    sw_test_write (folder, "sagawright/assumptions.json", text);

  return folder;
}
