/* The checks of tycoon.md section 9. Each case is a sound zoo with one value changed. */

#include "support/sw-test-zoo.h"
#include "workspace/sw-fixes.h"

#define PAGE SW_TEST_TYPEWRITER "pages/zoo.json"

#define ECONOMY "/entries/0"
#define FARM "/entries/1"
#define HEN "/entries/2"
#define PEN "/entries/4"
#define NEW "/entries/-"

#define SPOT(x) "{world: w, x: " #x ", y: 64, z: 0}"
#define RECIPE(id, more) "{id: " id ", name: r, type: tycoon_breeding_recipe, " more "}"
#define HEN_PAIR "parentA: hen, parentB: hen, offspring: hen"
#define ENTRY(type, more) "{id: extra, name: extra, type: " type more "}"

static const char sound_zoo[] =
    "{id: zoo, name: zoo, type: manifest, entries: ["
    "{id: economy, name: economy, type: tycoon_economy_config, maxAnimalLevel: 50},"
    "{id: farm, name: farm, type: research_category, animals: [hen]},"
    "{id: hen, name: hen, type: animal_definition, category: farm, entityDefinition: model, "
    "fuelItem: COAL, acceptedCatalystItems: [{itemId: WHEAT, powerValue: 1}]},"
    "{id: model, name: model, type: chicken_definition},"
    "{id: pen, name: pen, type: tycoon_placement_group, maxSpaceCost: 20, positions: [" SPOT (
        1) ", " SPOT (2) "]},"
                         "{id: admin, name: admin, type: tycoon_admin_command}]}";

typedef struct
{
  const char *name;
  const char *codes;
  const char *edits[8]; /* pairs of a pointer and a value */
} Case;

static const Case cases[] = {
  { "sound", "" },
  { "t4-capitals", "warning:unknown-id", { FARM "/trackedMobTypes", "[ZOMBIE]" } },
  { "t4-namespace", "warning:unknown-id", { FARM "/trackedMobTypes", "['minecraft:zombie']" } },
  { "t4-quiet", "", { FARM "/trackedMobTypes", "[zombie]" } },
  { "t5-unknown", "error:dangling-reference", { FARM "/requiredCategory", "barn" } },
  { "t5-itself", "error:prerequisite-cycle", { FARM "/requiredCategory", "farm" } },
  { "t5-cycle",
    "error:prerequisite-cycle error:prerequisite-cycle",
    { FARM "/requiredCategory", "extra", NEW,
      ENTRY ("research_category", ", requiredCategory: farm") } },
  { "t5-quiet", "", { NEW, ENTRY ("research_category", ", requiredCategory: farm") } },
  { "t6-too-large", "error:cannot-be-placed", { PEN "/maxSpaceCost", "1", HEN "/spaceCost", "2" } },
  { "t6-no-position", "error:cannot-be-placed", { PEN "/positions", "[]" } },
  { "t6-marked-once",
    "error:cannot-be-placed",
    { PEN "/maxSpaceCost", "0", NEW, ENTRY ("animal_definition", ", entityDefinition: model"), NEW,
      RECIPE ("r", "parentA: hen, parentB: hen, offspring: extra") } },
  { "t6-spare", "warning:cannot-be-placed", { NEW, ENTRY ("tycoon_placement_group", "") } },
  { "t6-quiet", "", { PEN "/maxSpaceCost", "2", HEN "/spaceCost", "2" } },
  { "t7-never", "error:cannot-be-placed", { HEN "/spaceCost", "13" } },
  { "t7-later",
    "note:cannot-be-placed",
    { PEN "/requiredZooLevel", "2", ECONOMY "/zooProfessionId", "keeper" } },
  { "t7-quiet", "", { HEN "/spaceCost", "12" } },
  { "t8-inserted",
    "warning:positions-shifted",
    { PEN "/positions", "[" SPOT (9) ", " SPOT (1) ", " SPOT (2) "]" } },
  { "t8-removed", "warning:positions-shifted", { PEN "/positions", "[" SPOT (2) "]" } },
  { "t8-slid", "", { PEN "/positions", "[" SPOT (2) ", " SPOT (3) "]" } },
  { "t8-quiet", "", { PEN "/positions/-", SPOT (9), PEN "/positions/0/x", "5" } },
  { "t13-unlisted", "error:category-mismatch", { FARM "/animals", "[]" } },
  { "t13-homeless", "error:category-mismatch", { HEN "/category", "null" } },
  { "t13-unknown", "error:dangling-reference", { HEN "/category", "barn" } },
  { "t16-unset", "warning:no-model", { HEN "/entityDefinition", "''" } },
  { "t16-unknown", "warning:dangling-reference", { HEN "/entityDefinition", "ghost" } },
  { "d1-no-power",
    "error:research-impossible",
    { HEN "/acceptedCatalystItems/0/powerValue", "0" } },
  { "d1-no-chance", "error:research-impossible", { HEN "/successChance", "0" } },
  { "d1-no-fuel", "error:research-impossible", { HEN "/fuelItem", "''" } },
  { "d1-quiet", "", { HEN "/acceptedCatalystItems", "[]", HEN "/catalystPowerRequired", "0" } },
  { "d2-chance", "error:out-of-range", { HEN "/successChance", "30" } },
  { "d2-cost", "error:out-of-range", { NEW, RECIPE ("r", HEN_PAIR ", cost: -1") } },
  { "d2-material", "warning:unknown-id", { HEN "/icon", "FETHER" } },
  { "d2-quiet", "", { HEN "/icon", "FEATHER", HEN "/successChance", "1" } },
  { "d3-recipe",
    "error:level-unreachable",
    { NEW, RECIPE ("r", HEN_PAIR ", requiredParentLevel: 51") } },
  { "d3-quiet", "", { NEW, RECIPE ("r", HEN_PAIR ", requiredParentLevel: 50") } },
  { "d4-recipe",
    "error:dangling-reference",
    { NEW, RECIPE ("r", "parentA: hen, parentB: fox, offspring: hen") } },
  { "d4-contract",
    "error:dangling-reference",
    { NEW, ENTRY ("tycoon_animal_contract", ", categoryId: hen") } },
  { "d5-recipes",
    "warning:ambiguous-entry",
    { NEW, RECIPE ("a", HEN_PAIR), NEW, RECIPE ("b", HEN_PAIR) } },
  { "d5-economies", "warning:ambiguous-entry", { NEW, ENTRY ("tycoon_economy_config", "") } },
  { "d5-commands",
    "warning:ambiguous-entry",
    { NEW, ENTRY ("tycoon_visit_command", ", commandName: TycoonAdmin") } },
  { "d5-quiet", "", { NEW, ENTRY ("tycoon_visit_command", "") } },
  { "d6-pair",
    "note:needs-second-animal",
    { NEW, ENTRY ("tycoon_animal_contract", ", animalId: hen, quantity: 2") } },
  { "d6-quiet",
    "",
    { NEW, ENTRY ("tycoon_animal_contract", ", animalId: hen, quantity: 2"), NEW,
      RECIPE ("r", HEN_PAIR) } },
  { "d7-space", "warning:panel-blank", { HEN "/spaceCost", "0" } },
  { "d7-permission", "warning:panel-blank", { "/entries/5/permission", "''" } },
  { "d7-happiness",
    "warning:panel-blank",
    { ECONOMY "/revenueMultiplierAtZero", "0", ECONOMY "/revenueMultiplierAtMax", "0" } },
  { "d7-quiet", "", { ECONOMY "/revenueMultiplierAtZero", "0" } },
  { "d8-name", "warning:unknown-placeholder", { HEN "/description", "'<tycoon_total_animal>'" } },
  { "d8-argument",
    "warning:unknown-placeholder",
    { HEN "/description", "'<tycoon_animal_level:fox>'" } },
  { "d8-quiet", "", { HEN "/description", "'<tycoon_animal_level:hen> <tycoon_total_animals>'" } },
  { "duplicate-id", "error:duplicate-id", { NEW, "{id: model, name: m, type: cow_definition}" } },
  { "wrong-page", "warning:wrong-page-type", { NEW, ENTRY ("revenue_collect_action", "") } },
  { "variable", "", { NEW, ENTRY ("other_extension_entry", ", amount: {_kind: backed, ref: x}") } },
};

static char *
make_zoo (void)
{
  char *folder =
      sw_test_make_server ("/" PAGE, sound_zoo, "/" SW_TEST_TYPEWRITER "pages/data.json",
                           "{id: data, name: data, type: static, entries: [{id: saved, name: "
                           "saved, type: tycoon_data_artifact, artifactId: one}]}",
                           NULL);

  sw_test_accept_guesses (folder);

  return folder;
}

static void
set (SwWorkspace *workspace, const char *path, const char *pointer, const char *value)
{
  g_autoptr (SwChange) change = sw_server_begin (sw_workspace_get_server (workspace), "Edit");

  g_assert_true (value != NULL ? sw_change_set (change, path, pointer, value, NULL)
                               : sw_change_remove (change, path, pointer, NULL));
  sw_server_commit (sw_workspace_get_server (workspace), change);
}

#define assert_codes(workspace, expected)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *codes = sw_test_dup_codes (sw_workspace_refresh (workspace));                 \
    g_assert_cmpstr (codes, ==, (expected));                                                       \
  }                                                                                                \
  G_STMT_END

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autofree char *folder = make_zoo ();
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);

  for (const char *const *edit = test->edits; *edit != NULL; edit += 2)
    set (workspace, PAGE, edit[0], edit[1]);
  assert_codes (workspace, test->codes);
}

static void
test_missing_singles (void)
{
  g_autofree char *folder = make_zoo ();
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);

  set (workspace, SW_TEST_TYPEWRITER "pages/data.json", "/entries/0/artifactId", "two");
  assert_codes (workspace, "error:artifact-detached");
  set (workspace, SW_TEST_TYPEWRITER "pages/data.json", "/entries/0", NULL);
  assert_codes (workspace, "error:no-artifact");
  sw_server_undo (sw_workspace_get_server (workspace));
  sw_server_undo (sw_workspace_get_server (workspace));
  set (workspace, PAGE, ECONOMY, NULL);
  assert_codes (workspace, "note:no-economy");
}

static void
test_plugins (void)
{
  g_autofree char *folder = make_zoo ();
  g_autoptr (SwWorkspace) without = NULL;
  g_autoptr (SwWorkspace) with = NULL;

  sw_test_write (folder, "plugins/Typewriter.jar", "");
  without = sw_test_open (folder, NULL);
  assert_codes (without, "note:missing-plugin");

  sw_test_write (folder, "plugins/Vault.jar", "");
  with = sw_test_open (folder, NULL);
  assert_codes (with, "");
  set (with, PAGE, HEN "/isMountable", "true");
  set (with, PAGE, NEW, ENTRY ("adventure_map", ""));
  assert_codes (with, "note:missing-plugin note:missing-plugin");
}

static void
test_unopened_menu (void)
{
  g_autofree char *folder = make_zoo ();
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);

  set (workspace, PAGE, NEW, ENTRY ("tycoon_menu", ""));
  g_assert_nonnull (sw_test_find_problem (sw_workspace_refresh (workspace), "menu-never-opened"));
  set (workspace, PAGE, NEW,
       "{id: c, name: c, type: custom_command, command: zoo, triggers: [extra]}");
  g_assert_null (sw_test_find_problem (sw_workspace_refresh (workspace), "menu-never-opened"));
}

static void
test_fixes (void)
{
  g_autofree char *folder = make_zoo ();
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  g_autoptr (SwChange) change = NULL;

  set (workspace, PAGE, FARM "/animals", "[]");
  change = sw_server_begin (sw_workspace_get_server (workspace), "Fix");
  g_assert_cmpuint (
      sw_fixes_apply_all (change, sw_workspace_refresh (workspace), NULL, NULL, NULL, NULL), ==, 1);
  sw_server_commit (sw_workspace_get_server (workspace), change);
  assert_codes (workspace, "");
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  SW_TEST_ADD_CASES ("/zoo-checks/", cases, test_case);
  g_test_add_func ("/zoo-checks/t12-t14", test_missing_singles);
  g_test_add_func ("/zoo-checks/t9-t10", test_plugins);
  g_test_add_func ("/zoo-checks/t15", test_unopened_menu);
  g_test_add_func ("/zoo-checks/fixes", test_fixes);

  return g_test_run ();
}
