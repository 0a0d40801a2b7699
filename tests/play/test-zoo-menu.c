/* The example's control panel with a simulated player behind it. */

#include "play/sw-completion.h"
#include "play/sw-play-menu.h"
#include "support/sw-test-play.h"
#include "support/sw-test-zoo.h"
#include "tycoon/menus/sw-menu-screen.h"

#include <string.h>

#define GIVE(animal) "/zooadmin give Player " animal "\n"

typedef struct
{
  const char *name;
  const char *before;
  const char *view;
  const char *button; /* the first slot of this type that shows something is clicked */
  const char *line;
  const char *shown; /* a pattern for that slot's name and lore; may be NULL */
} Case;

static const Case cases[] = {
  { "collect", "", "zoo", "ZOO_INFO", "zoo trigger empty_the_till", "*0 of 15*" },
  { "research", "kill zombie 5", "laboratory:farmyard", "RESEARCH_ANIMAL_ENTRY",
    "zoo catalyst chicken", "*Speckled Hen*" },
  { "category", "kill zombie 2", "research", "RESEARCH_CATEGORY_ENTRY", "", "*2 of 5*40%*" },
  { "species", GIVE ("cow"), "collection", "BESTIARY_SPECIES_ENTRY", "", "*Meadow Cow*" },
  { "select", GIVE ("pig") GIVE ("cow"), "species:cow", "SPECIES_LEVEL_ENTRY", "zoo select cow#1" },
  { "place", GIVE ("cow") GIVE ("pig"), "enclosures", "PLACEMENT_SLOT_ENTRY",
    "zoo place pig#1 petting_corner:0" },
  { "place-selected", GIVE ("pig") GIVE ("sheep") "zoo select sheep", "enclosures",
    "PLACEMENT_SLOT_ENTRY", "zoo place sheep#1 petting_corner:0" },
  { "unplace", GIVE ("pig") "zoo place pig", "zoo", "PLACED_ENTRY", "zoo unplace pig#1",
    "*Earns <gold>0.9 *" },
  { "send", GIVE ("fox"), "departures", "EXPEDITION_START_ENTRY", "zoo send fox#1" },
  { "return", GIVE ("fox") "zoo send fox\nwait 2h", "expeditions", "EXPEDITION_ENTRY",
    "zoo return 0", "*00:00:00*" },
  { "mount", GIVE ("pig") GIVE ("horse"), "mounts", "MOUNT_ENTRY", "zoo mount horse#1" },
  { "travel", GIVE ("horse") "zoo mount horse", "adventure", "ADVENTURE_CHUNK_ENTRY",
    "zoo travel 0 0" },
  { "shop", "set money 900\nwait 1m", "shop", "SHOP_ENTRY", "zoo buy minecraft:*", "*00:14:00*" },
  { "prestige", GIVE ("pig") GIVE ("cow") "/zooadmin setlevel Player cow 50", "prestige",
    "PRESTIGE_ENTRY", "zoo prestige cow#1" },
  { "sell", GIVE ("pig"), "selling", "MARKET_SELL_ENTRY", "zoo sell pig#1 3240" },
  { "withdraw", GIVE ("pig") "zoo sell pig 5", "listings", "MARKET_MINE_ENTRY",
    "zoo withdraw pig#1" },
  { "purchase", GIVE ("pig") "zoo sell pig 0\nzoo as Ana", "market", "MARKET_ENTRY",
    "zoo purchase pig#1" },
  { "contract", GIVE ("chicken") "/zooadmin setlevel Player chicken 3", "contracts",
    "ANIMAL_CONTRACT_ENTRY", "zoo deliver hens_for_the_inn" },
  { "hire", "set money 1500", "staff", "STAFF_ENTRY", "zoo hire keeper" },
  { "claim", "kill zombie 20", "challenges", "CHALLENGE_ENTRY", "zoo claim night_watch", "*100%*" },
  { "sort", "", "ranking", "RANKING_SORT", "zoo sort animals" },
  { "ranking", "zoo as Ana\n/zooadmin give Ana pig\nzoo sort animals", "ranking", "RANKING_ENTRY",
    "", "*#1 <yellow>Ana*" },
  { "first-parent", GIVE ("cow"), "breeding", "BREEDING_PARENT_ENTRY", "zoo select cow#1" },
#define PARENTS                                                                                    \
  GIVE ("cow")                                                                                     \
  GIVE ("frog")                                                                                    \
  "/zooadmin setlevel Player cow 10\n/zooadmin setlevel Player frog 10\nset money "                \
  "900000\n"
  { "second-parent", PARENTS "zoo select frog", "breeding", "BREEDING_PARENT_ENTRY",
    "zoo breed frog#1 cow#1" },
  { "hatch", PARENTS "zoo breed cow frog\nwait 2h", "breeding", "BREEDING_EGG_ENTRY", "zoo hatch 0",
    "*Toadstool*" },
  { "decorate", "set money 400", "decorations", "DECORATION_ENTRY", "zoo decorate flower_bed" },
  { "undecorate", "set money 750000\nzoo decorate fountain", "decorations",
    "DECORATION_PLACED_ENTRY", "zoo undecorate fountain" },
};

static int
find_cell (const SwMenuScreen *screen, const char *button)
{
  for (int cell = 0; cell < screen->menu->n_cells; cell++)
    {
      const SwSlot *slot = sw_menu_screen_get_shown (screen, cell);

      if (slot != NULL && slot->button != NULL && g_str_equal (slot->button->name, button))
        return cell;
    }

  g_error ("No slot shows %s", button);
}

static void
assert_matches (const char *pattern, const char *text)
{
  if (pattern != NULL && !g_pattern_match_simple (pattern, text))
    g_test_fail_printf ("“%s” is not like “%s”", text, pattern);
}

static void
test_click (gconstpointer data)
{
  const Case *self = data;
  g_autoptr (SwWorkspace) workspace = sw_test_open (SW_TEST_EXAMPLE_ZOO, NULL);
  const SwContent *content = sw_workspace_refresh (workspace);
  g_autoptr (SwPlay) play = sw_play_new_with_zoo (content->story, content->zoo_rules, 0);
  g_autoptr (SwMenuSource) source = sw_play_menu_new (play);
  g_autoptr (SwMenuVisit) visit = sw_menu_visit_new ("control_panel", self->view);
  g_autoptr (SwMenuScreen) screen = NULL;
  g_autofree char *script = NULL;
  g_autofree char *lore = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) remarks = NULL;
  int cell;

  sw_test_play_on (play, self->before);
  screen = sw_menu_screen_new (content->zoo, source, visit);
  cell = find_cell (screen, self->button);
  lore = g_strjoinv ("|", (GStrv) screen->cells[cell]->lore);
  text = g_strjoin ("|", screen->cells[cell]->name, lore, NULL);
  assert_matches (self->shown, text);

  remarks = sw_menu_visit_click (visit, screen, source, cell, SW_CLICK_LEFT);
  script = g_strchomp (sw_play_menu_take_script (source));
  g_assert_null (remarks[0]);
  assert_matches (self->line, script);
  sw_test_play_on (play, script);
}

static void
test_commands_and_permissions (void)
{
  g_autofree char *folder = sw_test_make_zoo (
      sw_test_zoo_entries,
      "{id: menu, type: tycoon_menu, mainLayoutId: m, layoutPool: [{case: simple, value: {id: m, "
      "items: ["
      "{displayName: 'Own <tycoon_total_animals>', viewPermission: zoo.vip, interactionList: ["
      "{commands: ['tycoonadmin give %player% cub', 'say hello']}]}]}}]}",
      NULL);
  g_autofree char *output = NULL;
  g_autofree char *messages = NULL;
  g_autofree char *hidden = NULL;

  g_assert_cmpint (sw_test_run_cli ("zoo permissions *", &output, &messages, "menu", folder, "menu",
                                    "--script", "-", "--click", "0", "--click", "0", NULL),
                   ==, 0);
  g_assert_nonnull (strstr (output, "Own 2"));
  g_assert_cmpstr (messages, ==, "The server runs “say hello”.\nThe server runs “say hello”.\n");

  g_assert_cmpint (
      sw_test_run_cli ("", &hidden, NULL, "menu", folder, "menu", "--script", "-", NULL), ==, 0);
  g_assert_null (strstr (hidden, "Own"));
  g_assert_cmpint (
      sw_test_run_cli ("zoo place cub", NULL, NULL, "menu", folder, "menu", "--script", "-", NULL),
      ==, 1);
  g_assert_cmpint (
      sw_test_run_cli ("zoo nonsense", NULL, NULL, "menu", folder, "menu", "--script", "-", NULL),
      ==, 2);
}

static void
test_completion (void)
{
  static const char *const firsts[][2] = {
    { "zoo pla", "place" },
    { "zoo place hen", "chicken" },
    { "/zooa", "/zooadmin" },
    { "/zooadmin setl", "setlevel" },
    { "/zooadmin give ", "Player" },
    { "/zooadmin unlockcategory Player wo", "woodland" },
    { "expect zoo hired c", "cashier" },
  };
  g_autoptr (SwWorkspace) workspace = sw_test_open (SW_TEST_EXAMPLE_ZOO, NULL);
  const SwContent *content = sw_workspace_refresh (workspace);

  for (guint i = 0; i < G_N_ELEMENTS (firsts); i++)
    {
      g_autoptr (GArray) found =
          sw_completion_list (content->story, content->zoo_rules, firsts[i][0], 5, NULL);

      g_assert_cmpuint (found->len, >, 0);
      g_assert_cmpstr (g_array_index (found, SwCompletion, 0).word, ==, firsts[i][1]);
    }
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  SW_TEST_ADD_CASES ("/zoo-menu/click", cases, test_click);
  g_test_add_func ("/zoo-menu/commands-and-permissions", test_commands_and_permissions);
  g_test_add_func ("/zoo-menu/completion", test_completion);

  return g_test_run ();
}
