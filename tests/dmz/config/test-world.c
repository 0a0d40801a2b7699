/* Wishes, placements, commands, events and packs. */

#include "support/sw-test.h"

#include "dmz/config/sw-wish.h"
#include "dmz/config/sw-world.h"
#include "dmz/story/sw-command.h"
#include "dmz/story/sw-translations.h"
#include "files/sw-next-step.h"
#include "support/sw-test-story.h"
#include "workspace/sw-search.h"

#define SHENRON "wishes/shenron.json"
#define PLACEMENTS "npcs/placements.json"
#define POD "/world/datapacks/p/data/p/spacepod/moon.json"
#define WISH(rest) "[{name: N, description: D, " rest "}]"
#define NPC(rest) "{id: a, entity: 'dragonminez:quest_npc', npc_id: ana, " rest "}"
#define DESTINATION(rest)                                                                          \
  "{destinations: [{id: a, name: A, dimension: 'minecraft:the_end', icon_index: 0, " rest "}]}"

typedef struct
{
  const char *name;
  const char *game;
  const char *path;
  const char *text;
  const char *problems; /* each as "code pointer;" */
} Mistake;

static const Mistake mistakes[] = {
  { "wish-type-case", "2.1", SHENRON, WISH ("type: TPS, amount: 1"), "unknown-type /0/type;" },
  { "wish-of-2.2", "2.1", SHENRON, WISH ("type: revive"), "wrong-version /0/type;" },
  { "wish-item", "2.1", SHENRON, WISH ("type: item, itemId: 'minecraft:diamnod', count: 1"),
    "missing-id /0/itemId;" },
  { "wish-count", "2.1", SHENRON, WISH ("type: item, itemId: diamond"), "missing-field /0;" },
  { "wish-command", "2.1", SHENRON, WISH ("type: command, commands: ['kill @s']"),
    "bad-command /0/commands/0;" },
  { "wish-misspelt", "2.1", SHENRON, WISH ("type: tps, amount: 1, amuont: 2"),
    "unknown-key /0/amuont;" },
  { "wish-no-list", "2.1", SHENRON, "{}", "bad-value ;" },
  { "wish-no-dragon", "2.1", "wishes/shenlong.json", "[]", "no-effect ;" },
  { "idle", "2.1", PLACEMENTS, "{placements: [" NPC ("x: 1") "]}",
    "idle-placement /placements/0;" },
  { "twice", "2.1", PLACEMENTS,
    "{placements: [" NPC ("override: true") "," NPC ("override: true") "]}",
    "duplicate-id /placements/1/id;" },
  { "mute", "2.1", "npcs/alignment_rules.json",
    "{npcs: {bulma: {hostile_below: 50, interaction: {max_alignment: 40}}}}",
    "out-of-range /npcs/bulma;" },
  { "pod", "2.1", POD, DESTINATION ("unlock_rules: {or: [ALWAYS, {not: {level: 3}}]}"), "" },
  { "pod-half-place", "2.1", POD, DESTINATION ("x: 1, unlock_rules: ALWAYS"),
    "bad-value /destinations/0;" },
  { "pod-quest", "2.1", POD, DESTINATION ("unlock_rules: {and: [{quest: nothing}]}"),
    "dangling-reference /destinations/0/unlock_rules/and/0/quest;" },
  { "radar", "2.1", "/dragonballs/m/definitions/radar.json",
    "{id: r, item_registry_name: r, ball_set: earth, dimensions: [], ranges: [1]}",
    "missing-field ;" },
  { "raid-in-2.1", "2.1", "/config/dragonminez/raids/a.json", "{}", "file-not-loaded ;" },
  { "raid-item", "2.2", "/config/dragonminez/raids/a.json",
    "{'addon$key': 1, rewards: {items: [{id: 'minecraft:diamnod'}]}}",
    "missing-id /rewards/items/0/id;" },
  { "pool", "2.2", "/config/dragonminez/tournaments/a.json",
    "{champion: {entityId: zombie}, semifinalist: {entityId: zombie}, contenders: [{entityId: "
    "'#dragonminez:npc_budokai'}, {entityId: '#dragonminez:z_fighters_cell'}, {entityId: "
    "'#dragonminez:npc_buusaga'}]}",
    "" },
  { "no-champion", "2.2", "/config/dragonminez/tournaments/a.json", "{}", "missing-field ;" },
  { "dialogue", "2.2", "dialogues/popo.json",
    "{npc: popo, start: a, nodes: {a: {line: Hi, choices: [{text: Go, actions: [{type: COMMAND, "
    "command: 'kill @p'}]}]}}}",
    "*bad-command /nodes/a/choices/0/actions/0/command;*" },
};

static char *
dup_problems (const SwContent *content, SwSeverity least)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < content->problems->len; i++)
    {
      const SwProblem *problem = content->problems->pdata[i];

      if (problem->severity >= least)
        g_string_append_printf (text, "%s %s;", sw_code_get_name (problem->code),
                                problem->pointer != NULL ? problem->pointer : "");
    }

  return g_string_free (text, FALSE);
}

static void
test_mistake (gconstpointer data)
{
  const Mistake *mistake = data;
  g_autofree char *folder = sw_test_make_server (mistake->path, mistake->text, NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, mistake->game);
  g_autofree char *problems = dup_problems (sw_workspace_refresh (workspace), SW_SEVERITY_WARNING);

  if (!g_pattern_match_simple (mistake->problems, problems))
    g_assert_cmpstr (problems, ==, mistake->problems);
}

static void
test_add_on_keys (void)
{
  g_autofree char *folder =
      sw_test_make_server (SHENRON, WISH ("type: tps, amount: 1, cooldownTicks: 5"), PLACEMENTS,
                           "{placements: [" NPC ("override: true, glowing: true") "]}", NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");
  const SwContent *content = sw_workspace_refresh (workspace);
  g_autofree char *warnings = dup_problems (content, SW_SEVERITY_WARNING);

  g_assert_cmpstr (warnings, ==, "");
  g_assert_true (g_pattern_match_simple (
      "*: cooldownTicks, glowing.", sw_test_find_problem (content, "add-on-content")->message));
}

static void
test_commands (void)
{
  static const char *const cases[][2] = {
    { "give {player} diamond", "give %player% diamond" },
    { "say ${PLAYER}!", "say %player%!" },
    { "/give %player_name% diamond", "/give %player% diamond" },
    { "give @p diamond", "give %player% diamond" },
    { "kill @s[tag=a]", "execute as %player% run kill @s[tag=a]" },
    { "execute at @s run say hi", "execute at %player% run say hi" },
    { "execute at %player% run kill @s", "execute at %player% run kill %player%" },
    { "/summon pig ~ ~1 ~", "execute at %player% run summon pig ~ ~1 ~" },
    { "summon pig", "execute at %player% run summon pig" },
    { "dmzpoints add 500", "dmzpoints add 500 %player%" },
    { "give %player% diamond" },
    { "execute as %player% at @s run tp @s ~ ~9 ~" },
    { "execute positioned as %player% run give @p diamond" },
    { "tellraw @a {\"text\": \"mail @s ~ now\"}" },
    { "say hello ~" },
    { "summon pig 0 64 0" },
    { "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) spots = sw_command_inspect (cases[i][0]);
      g_autofree char *mended = NULL;

      for (guint j = 0; j < spots->len && mended == NULL; j++)
        mended = sw_command_mend (cases[i][0], &g_array_index (spots, SwSpot, j));
      g_assert_cmpstr (mended, ==, cases[i][1]);
    }
}

static void
test_dragons (void)
{
  g_autofree char *folder = sw_test_make_server (
      SHENRON, "[{type: tps, name: A, description: B, amount: 1}, {type: TPS}]",
      "/dragonballs/m/definitions/dragon.json", "{id: luna, wish_screen_id: moon, wish_count: 2}",
      "/dragonballs/m/definitions/wishes.json",
      "{dragon: moon, wishes: " WISH ("type: tps, amount: 7") "}", NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");
  const SwContent *content = sw_workspace_refresh (workspace);
  const SwDragon *porunga = sw_settings_find_dragon (content->settings, "porunga");
  const SwDragon *luna = sw_settings_find_dragon (content->settings, "luna");
  g_autoptr (SwTranslations) translations = sw_translations_new (content->story);

  g_assert_cmpuint (sw_settings_find_dragon (content->settings, "shenron")->n_wishes, ==, 0);
  g_assert_cmpint (porunga->wishes_per_summon, ==, 3);
  g_assert_cmpint (porunga->wishes[1].amount, ==, 15000);
  g_assert_cmpint (luna->wishes_per_summon, ==, 2);
  g_assert_cmpint (luna->wishes[0].amount, ==, 7);
  g_assert_cmpuint (translations->n_plain, ==, 4);
}

static void
test_shipped_files_are_quiet (gconstpointer game)
{
  static const char *const names[] = { SHENRON, "wishes/porunga.json", PLACEMENTS,
                                       "npcs/alignment_rules.json" };
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, game);
  SwServer *server = sw_workspace_get_server (workspace);
  g_autoptr (SwChange) change = sw_server_begin (server, "Write");
  g_autofree char *problems = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_strconcat ("world/dragonminez/", names[i], NULL);
      g_autoptr (SwDocument) shipped =
          sw_settings_dup_stand_in (sw_workspace_refresh (workspace)->settings, path);

      g_assert_true (sw_change_write_file (change, path, shipped->bytes, NULL));
    }
  sw_server_commit (server, change);

  problems = dup_problems (sw_workspace_refresh (workspace), SW_SEVERITY_WARNING);
  g_assert_cmpstr (problems, ==, "");
}

/* Videl is listed but switched off, and the second time must add nobody. */
static void
test_placing (void)
{
  static const char *const npcs[] = { "videl", "ana", "videl", "ana" };
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");
  SwServer *server = sw_workspace_get_server (workspace);
  const SwDocument *document;

  for (guint i = 0; i < G_N_ELEMENTS (npcs); i++)
    {
      g_autoptr (SwChange) change = sw_server_begin (server, "Place");

      g_assert_true (sw_placements_add_npc (change, npcs[i], NULL));
      sw_server_commit (server, change);
      g_assert_cmpint (
          sw_catalog_check_npc_in_world (sw_workspace_refresh (workspace)->catalog, npcs[i]), ==,
          SW_ID_KNOWN);
    }

  document = sw_server_get_document (server, "world/dragonminez/" PLACEMENTS);
  g_assert_cmpuint (sw_document_lookup (document, "/placements")->n_children, ==, 11 + 12 + 1);
  g_assert_cmpstr (sw_json_node_get_member (sw_placements_find_npc (document, "videl"), "x")->text,
                   !=,
                   sw_json_node_get_member (sw_placements_find_npc (document, "ana"), "x")->text);
}

static void
test_who_is_in_the_world (void)
{
  g_autofree char *folder =
      sw_test_make_server (PLACEMENTS, "{placements: [" NPC ("enabled: true") "]}",
                           "/world/datapacks/p/data/p/structure_npcs/a.json",
                           "{structure: 'dragonminez:goku_house', npcs: [{id: w, entity: "
                           "'dragonminez:quest_npc', npc_id: warden, pos: [1, 2, 3]}]}",
                           NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");
  const SwCatalog *catalog = sw_workspace_refresh (workspace)->catalog;

  g_assert_cmpint (sw_catalog_check_npc_in_world (catalog, "warden"), ==, SW_ID_KNOWN);
  g_assert_cmpint (sw_catalog_check_npc_in_world (catalog, "ana"), !=, SW_ID_KNOWN);
}

static void
test_finding_and_reloading (void)
{
  static const char *const words[][2] = { { "wish", SHENRON },
                                          { "place", PLACEMENTS },
                                          { "NPC", PLACEMENTS } };
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");
  const SwContent *content = sw_workspace_refresh (workspace);
  g_autoptr (GPtrArray) changes = sw_file_changes_new ();

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    {
      g_autoptr (GPtrArray) hits = sw_search (content, words[i][0], 5, NULL);
      const SwHit *first = hits->pdata[0];

      g_assert_true (g_str_has_suffix (first->path, words[i][1]));
      g_assert_cmpstr (sw_content_get_page (content, first->path), ==, "world");
    }

  sw_file_changes_add (changes, "world/dragonminez/" SHENRON, NULL, NULL);
  g_assert_cmpstr (
      sw_next_step (sw_snapshot_get_layout (content->snapshot), changes, SW_FILES_IN_PLACE).command,
      ==, "/dmzreload wishes");
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  SW_TEST_ADD_CASES ("/world/mistakes", mistakes, test_mistake);
  g_test_add_func ("/world/commands", test_commands);
  g_test_add_func ("/world/add-on-keys", test_add_on_keys);
  g_test_add_func ("/world/dragons", test_dragons);
  g_test_add_data_func ("/world/shipped-files-are-quiet/2.1", "2.1", test_shipped_files_are_quiet);
  g_test_add_data_func ("/world/shipped-files-are-quiet/2.2", "2.2", test_shipped_files_are_quiet);
  g_test_add_func ("/world/placing", test_placing);
  g_test_add_func ("/world/who-is-in-the-world", test_who_is_in_the_world);
  g_test_add_func ("/world/finding-and-reloading", test_finding_and_reloading);

  return g_test_run ();
}
