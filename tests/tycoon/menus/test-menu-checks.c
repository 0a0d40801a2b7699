/* Each case is a menu with a hole. One text in the hole is a mistake, and the other is right. */

#include "support/sw-test-menu.h"
#include "tycoon/menus/sw-menu-check.h"
#include "tycoon/menus/sw-starter-zoo.h"
#include "tycoon/pages/sw-tycoon-author.h"
#include "workspace/sw-fixes.h"

#define ITEMS(items) MENU ("views: [{id: home}]", SIMPLE ("m", items))
#define FIELDS(fields) MENU (fields, SIMPLE ("m", ""))
#define POOL(pool)                                                                                 \
  MENU ("size: '27', views: [{id: home}]",                                                         \
        pool "," SIMPLE ("inner", "{x: 2}") "," SIMPLE ("home_f", ""))
#define FRAME(fields) POOL (LAYOUT ("frame", "m", "frames: [{" fields "}]"))
#define PANEL(fields, items)                                                                       \
  "{id: menu, name: menu, type: tycoon_menu, mainLayoutId: m, " fields                             \
  ", layoutPool: [" SIMPLE ("m", items) "]}"
#define CONFIG(fields) "{id: config, name: config, type: tycoon_menu_config, " fields "}"
#define VIEW_IDS "researchViewId: home, expeditionViewId: home, bestiaryViewId: home"
#define HOME "views: [{id: home}]"

#define ERROR(code) SW_CODE_##code, SW_SEVERITY_ERROR
#define WARNING(code) SW_CODE_##code, SW_SEVERITY_WARNING

typedef struct
{
  const char *name;
  SwCode code;
  SwSeverity severity;
  const char *entries;
  const char *wrong;
  const char *right;
  gboolean has_fix;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "container", ERROR (BAD_MENU_SHAPE), FIELDS ("guiType: $"), "chest", "CHEST", TRUE },
  { "size", ERROR (BAD_MENU_SHAPE), FIELDS ("size: $"), "'28'", "SIZE_27", TRUE },
  { "root", ERROR (MISSING_LAYOUT), "{id: menu, name: menu, type: open_gui, mainLayoutId: $,"
    "layoutPool: [" SIMPLE ("main", "") "]}", "mian", "main", TRUE },
  { "no-root", WARNING (MISSING_LAYOUT), "{id: menu, name: menu, type: open_gui, mainLayoutId: $,"
    "layoutPool: [" SIMPLE ("main", "") "]}", "''", "main" },
  { "view-without-layout", WARNING (MISSING_LAYOUT), MENU ("views: [{id: home}]",
    LAYOUT ("frame", "m", "frames: [{id: body, layoutId: '@view'}]") "," SIMPLE ("$", "")),
    "other", "home_body", TRUE },
  { "view-repeats-parent", WARNING (MISSING_LAYOUT), MENU ("views: [{id: a}, {id: b, parentId: a}]",
    LAYOUT ("frame", "m", "frames: [{id: body, layoutId: '@view'}]") "," SIMPLE ("a_body", "") ","
    SIMPLE ("$", "")), "other", "b_body", TRUE },
  { "view-with-only-trim", WARNING (MISSING_LAYOUT), MENU ("views: [{id: a}, {id: b}]",
    LAYOUT ("frame", "m", "frames: [{id: trim, layoutId: '@view'}, {id: body, layoutId: '@view'}]")
    "," SIMPLE ("a_body", "") "," SIMPLE ("b_trim", "") "," SIMPLE ("$", "")), "other", "b_body", TRUE },
  { "far-default-view", WARNING (MISSING_VIEW), FIELDS (HOME ", defaultViewId: $"), "elsewhere", "home", TRUE },
  { "far-tycoon-view", ERROR (MISSING_VIEW), PANEL (HOME, "{" BUTTON ("RESEARCH_ANIMAL_ENTRY") "}") "|"
    CONFIG ("expeditionViewId: home, bestiaryViewId: home, researchViewId: $,"
    "researchAnimalEntryTemplate: {item: " STACK ("BOOK") "}"), "elsewhere", "home", TRUE },
  { "far-tab", WARNING (MISSING_VIEW), ITEMS ("{buttonPrefix: '', buttonType: 'view:$'}"),
    "elsewhere", "home", TRUE },
  { "base", ERROR (DANGLING_REFERENCE), FIELDS ("baseMenuId: $"), "nope", "''" },
  { "base-cycle", ERROR (MENU_CYCLE), FIELDS ("baseMenuId: $"), "menu", "''" },
  { "heir-fills-base", ERROR (MISSING_LAYOUT), FRAME ("id: f, layoutId: late") ", {id: heir,"
    "name: heir, type: open_gui, baseMenuId: menu, layoutPool: ["
    SIMPLE ("$", "") "]}", "other", "late" },
  { "malformed", ERROR (BAD_VALUE), MENU ("size: '9'", SIMPLE ("m", "") ",$"), "5",
    SIMPLE ("n", "") },
  { "no-case", ERROR (UNKNOWN_TYPE), POOL ("{$value: {id: m}}"), "", "case: simple, " },
  { "unknown-case", ERROR (UNKNOWN_TYPE), POOL (LAYOUT ("$", "m", "items: []")), "simpel",
    "simple", TRUE },
  { "blank-id", ERROR (MISSING_FIELD), POOL (SIMPLE ("m", "") "," SIMPLE ("$", "")), "''", "n" },
  { "duplicate-id", ERROR (DUPLICATE_ID), POOL (SIMPLE ("m", "") "," SIMPLE ("$", "")), "m", "n" },
  { "layout-cycle", ERROR (MENU_CYCLE), POOL (LAYOUT ("composite", "m", "children: [$]")), "m",
    "inner" },
  { "child", ERROR (MISSING_LAYOUT), POOL (LAYOUT ("composite", "m", "children: [$]")), "iner",
    "inner", TRUE },
  { "inner", ERROR (MISSING_LAYOUT), POOL (LAYOUT ("scrollable", "m", "innerId: $")), "nope",
    "inner" },
  { "no-inner", WARNING (MISSING_LAYOUT), POOL (LAYOUT ("scrollable", "m", "innerId: $")), "''",
    "inner" },
  { "frame-layout", ERROR (MISSING_LAYOUT), FRAME ("id: f, layoutId: $"), "nope", "'@view'" },
  { "no-frame-layout", WARNING (MISSING_LAYOUT), FRAME ("id: f, layoutId: $"), "null", "inner" },
  { "frame-bounds", ERROR (SLOT_OUT_OF_BOUNDS), FRAME ("id: f, layoutId: inner, height: $"), "4",
    "3" },
  { "slot-bounds", ERROR (SLOT_OUT_OF_BOUNDS), ITEMS ("{x: 7, direction: right, count: $}"), "3",
    "2" },
  { "scrolling-is-exempt", ERROR (SLOT_OUT_OF_BOUNDS),
    POOL (LAYOUT ("$", "m", "innerId: n, children: [n]") ","
    SIMPLE ("n", "{y: 5}")), "composite", "scrollable" },
  { "cropped", WARNING (SLOT_OUT_OF_BOUNDS), FRAME ("id: f, layoutId: inner, width: $"), "2", "3" },
  { "page-cell", ERROR (SLOT_OUT_OF_BOUNDS), POOL (LAYOUT ("paginated", "m", "slots: [$]")),
    "27", "26" },
  { "lost-on-page", WARNING (SLOT_OUT_OF_BOUNDS), POOL (LAYOUT ("paginated", "m", "items: [{},"
    "{}], slots: [0], itemsPerPage: $")), "2", "1" },
  { "storage-cell", ERROR (SLOT_OUT_OF_BOUNDS),
    POOL (LAYOUT ("storage", "m", "entry: menu, slots: [{y: $}]")), "3", "2" },
  { "direction", ERROR (UNKNOWN_CHOICE), ITEMS ("{direction: $}"), "rigth", "right", TRUE },
  { "no-direction", WARNING (NO_EFFECT), ITEMS ("{count: $}"), "3", "1", TRUE },
  { "collision", ERROR (SLOT_COLLISION), ITEMS ("{x: 1}, {x: 1, isGhost: $}"), "false", "true" },
  { "no-views", ERROR (DEAD_VIEW_FRAME), MENU ("views: [$]",
    LAYOUT ("frame", "m", "frames: [{id: f, layoutId: '@view'}]") "," SIMPLE ("v_f", "")), "",
    "{id: v}" },
  { "no-frame-id", ERROR (DEAD_VIEW_FRAME), FRAME ("id: $, layoutId: '@view'"), "''", "f" },
  { "nested-view-frame", ERROR (DEAD_VIEW_FRAME),
    POOL (LAYOUT ("composite", "m", "children: [n]") ","
    LAYOUT ("frame", "n", "frames: [{id: f, layoutId: $}]")), "'@view'", "inner" },
  { "view-layout", WARNING (MISSING_LAYOUT), FIELDS ("views: [{id: v, frames: {f: $}}]"), "nope",
    "m" },
  { "panel-view-layout", ERROR (MISSING_LAYOUT), PANEL ("views: [{id: v, frames: {f: $}}]", ""),
    "nope", "m" },
  { "tab", WARNING (MISSING_VIEW), ITEMS ("{" TAB ("$") "}"), "Home", "home", TRUE },
  { "default-view", WARNING (MISSING_VIEW), FIELDS (HOME ", defaultViewId: $"), "hone", "home",
    TRUE },
  { "anvil", WARNING (PANEL_BLANK), FIELDS ("size: '9', guiType: $"), "ANVIL", "CUSTOM", TRUE },
  { "zero-width", WARNING (PANEL_BLANK), FRAME ("id: f, layoutId: inner, width: $"), "0", "9",
    TRUE },
  { "zero-scroll-width", WARNING (PANEL_BLANK), POOL (LAYOUT ("scrollable", "m",
    "innerId: inner, virtualWidth: $")), "0", "9", TRUE },
  { "zero-height", WARNING (PANEL_BLANK), POOL (LAYOUT ("flex", "m", "virtualHeight: $")), "0",
    "3", TRUE },
  { "zero-page", WARNING (PANEL_BLANK), POOL (LAYOUT ("paginated", "m", "itemsPerPage: $")), "0",
    "5", TRUE },
  { "idle-prompt", WARNING (PANEL_BLANK), ITEMS ("{input: {enabled: $}}"), "false", "true", TRUE },
  { "tab-of-air", WARNING (PANEL_BLANK), FIELDS ("views: [{id: v, activeStyle: {material: $}}]"),
    "AIR", "BELL", TRUE },
  { "tab-click", WARNING (PANEL_BLANK),
    ITEMS ("{" TAB ("home") ", interactionList: [{type: $}]}"), "LEFT_CLICK", "RIGHT_CLICK", TRUE },
  { "button-type", WARNING (UNKNOWN_BUTTON), ITEMS ("{" BUTTON ("$:shop") "}"), "LIST_PAGR",
    "LIST_PAGER", TRUE },
  { "button-argument", WARNING (UNKNOWN_BUTTON), ITEMS ("{" BUTTON ("SPECIES_MANAGE_INFO$") "}"),
    ":nope", "" },
  { "dead-prefix", WARNING (UNKNOWN_BUTTON),
    ITEMS ("{buttonPrefix: $, buttonType: 'tycoon_button:ZOO_INFO'}"), "null", "''", TRUE },
  { "no-prefix", WARNING (UNKNOWN_BUTTON), PANEL (HOME, "{$buttonType: ZOO_INFO}"), "",
    "buttonPrefix: 'tycoon_button:', ", TRUE },
  { "legacy-code", WARNING (UNSUPPORTED_MARKUP), ITEMS ("{lore: ['$']}"), "&aGo", "R&D", TRUE },
  { "section-sign", ERROR (UNSUPPORTED_MARKUP), FIELDS ("title: '$'"), "§aGo", "<green>Go", TRUE },
  { "line-break", WARNING (UNSUPPORTED_MARKUP), ITEMS ("{displayName: 'a$b'}"), "<br>", "<b>" },
  { "no-config", WARNING (EMPTY_TEMPLATE), PANEL (HOME, "{" BUTTON ("$") "}"), "SHOP_ENTRY",
    "ZOO_INFO" },
  { "empty-template", WARNING (EMPTY_TEMPLATE), PANEL (HOME, "{" BUTTON ("SHOP_ENTRY") "}") "|"
    CONFIG (VIEW_IDS ", shopEntryTemplate: {item: " STACK ("$") "}"), "AIR", "CHEST" },
  { "tycoon-view", ERROR (MISSING_VIEW), PANEL (HOME, "") "|"
    CONFIG ("researchViewId: $, expeditionViewId: home, bestiaryViewId: home"), "hom", "home",
    TRUE },
  { "usual-tycoon-view", ERROR (MISSING_VIEW),
    PANEL ("views: [{id: $}]", "{" BUTTON ("RESEARCH_CATEGORY") "}"), "lab", "tycoon_recherches" },
  { "market", ERROR (NO_ARTIFACT), PANEL (HOME, "{" BUTTON ("MARKET_ENTRY") "}") "|"
    CONFIG (VIEW_IDS ", marketEntryTemplate: {item: " STACK ("EGG") "}") ", {id: x, name: x,"
    "type: $, artifactId: y}", "tycoon_data_artifact", "tycoon_market_artifact" },
};
/* clang-format on */

/* A bar in @entries divides the actions from the manifests. */
static SwWorkspace *
open_case (const Case *test, const char *filling)
{
  g_autoptr (GString) entries = g_string_new (test->entries);
  g_auto (GStrv) pages = NULL;
  g_autofree char *folder = NULL;

  g_string_replace (entries, "$", filling, 1);
  pages = g_strsplit (g_string_append_c (entries, '|')->str, "|", 3);
  folder = sw_test_make_menu_server (pages[0], pages[1]);

  return sw_test_open (folder, NULL);
}

static const SwProblem *
find_problem (SwWorkspace *workspace, const Case *test)
{
  const GPtrArray *problems = sw_workspace_refresh (workspace)->problems;

  for (guint i = 0; i < problems->len; i++)
    {
      const SwProblem *problem = g_ptr_array_index (problems, i);

      if (problem->code == test->code &&
          (g_strcmp0 (problem->subject, "config") == 0 ||
           g_strcmp0 (problem->subject, "menu") == 0) &&
          (test->code != SW_CODE_NO_ARTIFACT || g_strrstr (problem->pointer, "/items/") != NULL))
        return problem;
    }

  return NULL;
}

static void
assert_quiet (const SwTycoon *zoo)
{
  g_autoptr (GPtrArray) problems = sw_problem_list_new ();

  sw_menu_check_all (zoo, problems);
  if (problems->len > 0)
    g_error ("Unexpected: %s", ((const SwProblem *) problems->pdata[0])->message);
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (SwWorkspace) wrong = open_case (test, test->wrong);
  g_autoptr (SwWorkspace) right = open_case (test, test->right);
  g_autoptr (SwChange) change = sw_server_begin (sw_workspace_get_server (wrong), "Fix");
  const SwProblem *problem = find_problem (wrong, test);

  g_assert_nonnull (problem);
  g_assert_cmpint (problem->severity, ==, test->severity);
  g_assert_null (find_problem (right, test));
  assert_quiet (sw_workspace_refresh (right)->zoo);
  if (!test->has_fix)
    return;

  g_assert_nonnull (problem->fix);
  g_assert_true (sw_fixes_apply (change, problem, NULL));
  sw_server_commit (sw_workspace_get_server (wrong), change);
  g_assert_null (find_problem (wrong, test));
  assert_quiet (sw_workspace_refresh (wrong)->zoo);
}

static void
test_our_panels_are_clean (void)
{
  g_autoptr (SwWorkspace) example = sw_test_open (SW_TEST_SOURCE "/data/example-server", NULL);
  g_autofree char *folder = sw_test_make_menu_server ("", "");
  g_autoptr (SwWorkspace) fresh = sw_test_open (folder, NULL);
  g_autoptr (SwChange) change = sw_server_begin (sw_workspace_get_server (fresh), "New Zoo");
  g_autofree char *panel = sw_tycoon_add_starter (change, sw_workspace_refresh (fresh)->zoo, NULL);

  g_assert_nonnull (panel);
  sw_server_commit (sw_workspace_get_server (fresh), change);
  assert_quiet (sw_workspace_refresh (fresh)->zoo);
  assert_quiet (sw_workspace_refresh (example)->zoo);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  SW_TEST_ADD_CASES ("/menu-checks/", cases, test_case);
  g_test_add_func ("/menu-checks/our-panels-are-clean", test_our_panels_are_clean);

  return g_test_run ();
}
