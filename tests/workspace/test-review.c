/* What a save is said to change, and what is said to follow. */

#include "support/sw-test.h"

#include "dmz/config/sw-world.h"
#include "files/sw-next-step.h"
#include "workspace/sw-review.h"
#include "workspace/sw-save-name.h"
#include "workspace/sw-summary.h"

#define QUEST "world/dragonminez/quests/a/1.json"
#define GENERAL "config/dragonminez/general-server.json"
#define PAGE "plugins/Typewriter/pages/zoo.json"
#define SAIYAN "config/dragonminez/races/saiyan/"
#define GRADES SAIYAN "forms/ssgrades.json"
#define NAMES "sagawright/lang/en_us.json"
#define BLAZE                                                                                      \
  "moon_blaze: {name: moon_blaze, unlockOnSkillLevel: 3, formRequisite: '', unlockOnMastery: 0, "  \
  "strMultiplier: 2.5, skpMultiplier: 1, pwrMultiplier: 1, defMultiplier: 1}"
#define APPLES "{`type`: `ITEM`, `item`: `minecraft:apple`, `count`: 3}"
#define LION(rate)                                                                                 \
  "{`id`: `lion`, `name`: `lion`, `type`: `animal_definition`, `baseRevenueRate`: " rate "}"

typedef struct
{
  const char *name;
  const char *path;
  const char *before;
  const char *after;
  const char *words;
} Case;

#define RULES "world/dragonminez/npcs/alignment_rules.json"
#define SLOT(members)                                                                              \
  "{entries: [{id: m, name: m, type: open_gui, layoutPool: [{case: simple, value: {items: "        \
  "[{" members "}]}}]}]}"
#define ITEM(material)                                                                             \
  "item: {case: custom_item, value: {components: [{case: material, value: {material: " material    \
  "}}]}}"

static const Case cases[] = {
  { "menu-item", PAGE, SLOT (""), SLOT (ITEM ("EGG")), "M › * › 1 › Item:  > Egg" },
  { "menu-material", PAGE, SLOT (ITEM ("EGG")), SLOT (ITEM ("COAL")),
    "M › * › 1 › Item › Material: Egg > Coal" },
  { "menu-item-case", PAGE, SLOT ("item: {case: serialized_item}"),
    SLOT ("item: {case: custom_item}"),
    "M › * › Item › Type: Captured in the Game > Built from Components" },
  { "number", QUEST, "{objectives: [{type: KILL, health: 450.0}]}",
    "{objectives: [{type: KILL, health: 500}]}", "Objectives › 1 › Health: 450 > 500" },
  { "inserted-objective", QUEST, "{objectives: [{type: KILL}]}",
    "{objectives: [" APPLES ", {type: KILL}]}", "Objectives › 1:  > Collect 3 × Apple" },
  { "long-list", QUEST,
    "{objectives: [{}, {}, {}, {}, {}, {}, {}, {}, {}, {type: ITEM, item: apple, count: 1}]}",
    "{objectives: [{}, {}, {}, {}, {}, {}, {}, {}, {}, {type: ITEM, item: apple, count: 3}]}",
    "Objectives › 10 (Collect 3 × Apple) › *: 1 > 3" },
  { "new-wish", "world/dragonminez/wishes/shenron.json", "[]", "[{type: tps, amount: 5}]",
    "Wish 1:  > *5 TP" },
  { "empty-block", RULES, "{npcs: {goku: {}}}", "{npcs: {goku: {interaction: {}}}}", "*:  > None" },
  { "block-without-a-name", RULES, "{npcs: {goku: {interaction: 1}}}",
    "{npcs: {goku: {interaction: {min_alignment: 5}}}}", "*: 1 > Entry: 5" },
  { "removed-switch", QUEST, "{secret: true}", "{}", "Secret*: Yes > No" },
  { "unknown-key", QUEST, "{addon: {n: 1}}", "{addon: {n: 2}}", "addon › n: 1 > 2" },
  { "layout", QUEST, "{id: 1}", "{ id: 1.0 } // one", "" },
  { "entry", PAGE, "{entries: [" LION ("1") "]}", "{entries: [" LION ("2") "]}",
    "Lion › *: 1 > 2" },
  { "entry-with-a-default", PAGE, "{entries: [{id: o, name: owl, type: animal_definition}]}",
    "{entries: [{id: o, name: owl, type: animal_definition, successChance: 0.5}]}",
    "Owl › *: 0.3 > 0.5" },
  { "new-entry", PAGE, "{entries: []}", "{entries: [" LION ("2") "]}", "Animals:  > Lion" },
  { "new-page", PAGE, NULL,
    "{id: zoo, type: manifest, entries: [" LION (
        "2") ", {id: o, name: owl, type: animal_definition}]}",
    "Animals:  > Lion, Owl" },
  { "key-with-a-default", GENERAL, "{gameplay: {}}", "{gameplay: {maxValue: 500}}",
    "*: 1000000 > 500" },
  { "block-with-a-default", GENERAL, "{}", "{gameplay: {storyModeEnabled: false}}", "*: Yes > No" },
  { "key-at-its-default", GENERAL, "{}", "{gameplay: {storyModeEnabled: true}}", "*:  > Yes" },
  { "new-form", GRADES, "{forms: {}}", "{forms: {" BLAZE "}}",
    "Form:  > Moon Blaze (Skill level: 3 · *: 2.5)" },
  { "removed-form", GRADES, "{forms: {" BLAZE "}}", "{forms: {}}", "Form: Moon Blaze > " },
  { "form-value", GRADES, "{forms: {supersaiyangrade2: {unlockOnSkillLevel: 2}}}",
    "{forms: {supersaiyangrade2: {unlockOnSkillLevel: 4}}}",
    "Super Saiyan Grade 2 › Skill level: 2 > 4" },
  { "price", SAIYAN "character.json", "{formSkillsCosts: {superforms: {prices: [1, 2, 3]}}}",
    "{formSkillsCosts: {superforms: {prices: [1, 2, 4]}}}",
    "Price of Super Saiyan Grade 3 (skill level 3): 3 > 4" },
  { "text-becomes-key", QUEST, "{title: Well}", "{title: `dmz.well`}", "Title: Well > dmz.well" },
  { "unknown-encoding", QUEST, "{title: `Caf\xE9`}", "{title: `Bar`}", "" },
  { "password", GENERAL, "{storage: {`password`: `hunter2`}}", "{storage: {`password`: `hunter3`}}",
    "*: •••••• > ••••••" },
  { "password-in-new-file", GENERAL, NULL, "{storage: {\n`password`: `a\\`hunter2`\n}}",
    "*:  > ••••••" },
};

static GBytes *
new_bytes (const char *text)
{
  return text != NULL ? g_bytes_new_take (g_strdelimit (g_strdup (text), "`", '"'), strlen (text))
                      : NULL;
}

static void
test_words (gconstpointer data)
{
  const Case *test = data;
  g_autofree char *folder =
      sw_test_make_server ("/sagawright/lang/en_us.json", "{`dmz.well`: `Well`}", NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");
  g_autoptr (GBytes) before = new_bytes (test->before);
  g_autoptr (GBytes) after = new_bytes (test->after);
  g_autoptr (SwSummary) account = sw_summary_new (
      sw_workspace_get_content (workspace), &(SwFileChange){ (char *) test->path, before, after });
  g_autoptr (GString) words = g_string_new (NULL);

  for (guint i = 0; i < account->values->len; i++)
    {
      const SwValueChange *value = &g_array_index (account->values, SwValueChange, i);

      g_string_append_printf (words, "%s: %s > %s", value->place,
                              value->before ? value->before : "", value->after ? value->after : "");
      if (value->detail != NULL)
        g_string_append_printf (words, " (%s)", value->detail);
    }

  g_test_message ("%s", words->str);
  g_assert_true (g_pattern_match_simple (test->words, words->str));
  g_assert_cmpuint (account->values->len, ==, *test->words != '\0');
  g_assert_cmpuint (account->lines->len, >, 0);
  for (guint i = 0; i < account->lines->len; i++)
    g_assert_null (strstr (g_array_index (account->lines, SwDiffLine, i).text, "hunter"));
}

static void
test_titles (void)
{
  static const char *const titles[][2] = {
    { GENERAL, "Server Settings" },
    { SAIYAN "character.json", "Saiyan" },
    { SAIYAN "stats.json", "Saiyan classes" },
    { SAIYAN "forms/oozaru.json", "Saiyan forms: Oozaru" },
    { "config/dragonminez/races/moon_elf/forms/night.json", "Moon Elf forms: Night" },
    { "config/dragonminez/forms/kaioken.json", "Stack forms: Kaioken" },
    { "world/dragonminez/wishes/shenron.json", "Wishes: Shenron" },
    { "dragonballs/red_star/definitions/dragon.json", "Dragon: Red Star" },
    { "plugins/Typewriter/pages/zoo_manifest.json", "The zoo’s animals and rules" },
    { "plugins/Typewriter/staging/town_npcs.json", "The web panel’s copy of “Town Npcs”" },
    { NAMES, "Names and texts (en_us)" },
    { GENERAL ".txt", "general-server.json.txt" },
    { "config/dragonminez/add-on.json", "add-on.json" },
  };
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");

  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      g_autofree char *title =
          sw_title_of_file (sw_workspace_get_content (workspace), titles[i][0]);

      g_assert_cmpstr (title, ==, titles[i][1]);
    }
}

static void
add_change (GPtrArray *changes, const char *path, const char *old, const char *now)
{
  g_autoptr (GBytes) before = new_bytes (old);
  g_autoptr (GBytes) after = new_bytes (now);

  sw_file_changes_add (changes, path, before, after);
}

static void
assert_name (SwWorkspace *workspace,
             const GPtrArray *changes,
             const char *act,
             const char *expected)
{
  g_autofree char *name = sw_save_dup_name (sw_workspace_get_content (workspace), changes, act);

  g_assert_cmpstr (name, ==, expected);
}

static void
test_save_names (void)
{
  g_autofree char *folder = sw_test_make_server (
      "/" PAGE, "{id: zoo, name: zoo, type: manifest, entries: [" LION ("2") "]}", NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");
  g_autoptr (GPtrArray) changes = sw_file_changes_new ();

  add_change (changes, SAIYAN "character.json", "{}", "{hasGender: false}");
  assert_name (workspace, changes, NULL, "Change the race “Saiyan”");

  add_change (changes, NAMES, NULL, "{}");
  add_change (changes, GRADES, "{forms: {}}", "{forms: {" BLAZE "}}");
  assert_name (workspace, changes, NULL, "Add the form “Moon Blaze”");
  assert_name (workspace, changes, "New Form", "New Form: Moon Blaze");
  assert_name (workspace, changes, "Take Back: Event", "Take Back: Event");

  add_change (changes, QUEST, "{title: Well}", NULL);
  add_change (changes, GENERAL, NULL, "{}");
  add_change (changes, PAGE, "{entries: [" LION ("1") "]}", "{entries: [" LION ("2") "]}");
  assert_name (workspace, changes, NULL,
               "Add the form “Moon Blaze” · Change the animal “Lion” and 1 more · Delete “Well”");
}

static void
test_conversion (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");
  g_autoptr (GBytes) before = g_bytes_new_static ("\xFF\xFE{\0}\0", 6);
  g_autoptr (GBytes) after = new_bytes ("{}");
  g_autoptr (SwSummary) account = sw_summary_new (sw_workspace_get_content (workspace),
                                                  &(SwFileChange){ (char *) QUEST, before, after });

  g_assert_cmpstr (account->remark, ==, "The text stays the same; only its encoding changes.");
  g_assert_cmpuint (account->lines->len, ==, 0);
}

static void
test_first_placement (void)
{
  const char *path = "world/dragonminez/npcs/placements.json";
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");
  const SwContent *content = sw_workspace_get_content (workspace);
  g_autoptr (SwChange) change = sw_change_new (content->snapshot, "Place");
  g_autoptr (SwSummary) account = NULL;

  g_assert_true (sw_placements_add_npc (change, "miller", NULL));
  account =
      sw_summary_new (content, &(SwFileChange){ (char *) path, NULL,
                                                sw_change_get_document (change, path)->bytes });

  g_assert_cmpuint (account->values->len, ==, 1);
  g_assert_nonnull (strstr (g_array_index (account->values, SwValueChange, 0).after, "Miller"));
}

static void
keep_review (gpointer slot, gpointer review, const GError *error)
{
  *(SwReview **) slot = review;
}

/* An old problem that has only moved down is not new. The database is unread, which is said. */
static void
test_new_problems (void)
{
  g_autofree char *folder =
      sw_test_make_server ("sagas/a.json", "{id: a, name: A, questFolder: a}", "quests/a/1.json",
                           "{id: 1, title: T, type: SAGA, objectives: [{type: ITEM, item: "
                           "'minecraft:aple', count: 1}],\n"
                           "rewards: [{type: ITEM, item: 'minecraft:pear', count: 1}]}",
                           "/" GENERAL, "{storage: {storageType: DATABASE}}", NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");
  SwServer *server = sw_workspace_get_server (workspace);
  g_autoptr (SwChange) change = sw_server_begin (server, "Edit");
  g_autoptr (SwReview) review = NULL;

  g_assert_true (sw_change_set (change, QUEST, "/objectives/0/item", "'minecraft:apple'", NULL));
  g_assert_true (sw_change_insert (change, QUEST, "/rewards/0",
                                   "{type: ITEM, item: 'minecraft:plum', count: 1}", NULL));
  sw_server_commit (server, change);
  sw_review_start (NULL, workspace, keep_review, &review);
  sw_jobs_wait ();

  g_assert_cmpuint (review->impact->doubts->len, ==, 1);
  g_assert_nonnull (strstr (review->impact->doubts->pdata[0], "database"));
  g_assert_cmpuint (review->n_mended, ==, 1);
  g_assert_cmpuint (review->new_problems->len, ==, 1);
  g_assert_nonnull (strstr (((const SwProblem *) review->new_problems->pdata[0])->message, "plum"));
}

static void
assert_next_step (const char *first, const char *second, const char *pattern)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwLayout) layout = sw_layout_discover (folder, NULL);
  g_autoptr (GPtrArray) changes = sw_file_changes_new ();
  SwNextStep step;

  sw_file_changes_add (changes, first, NULL, NULL);
  sw_file_changes_add (changes, second, NULL, NULL);
  step = sw_next_step (layout, changes, SW_FILES_IN_PLACE);
  g_assert_true (g_pattern_match_simple (pattern, step.advice != NULL ? step.advice : ""));
  g_assert_true (step.command == NULL || g_strrstr (step.advice, step.command) != NULL);
}

static void
assert_reload_for (const char *general, const char *command)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwLayout) layout = sw_layout_discover (folder, NULL);
  g_autoptr (GPtrArray) changes = sw_file_changes_new ();
  g_autoptr (GBytes) after = g_bytes_new_static (general, strlen (general));

  sw_file_changes_add (changes, GENERAL, NULL, after);
  g_assert_cmpstr (sw_next_step (layout, changes, SW_FILES_IN_PLACE).command, ==, command);
}

static void
test_next_step (void)
{
  assert_next_step (QUEST, "sagawright/checks.json", "*/dmzreload story*");
  assert_next_step (GENERAL, GENERAL, "*/dmzreload config*");
  assert_next_step (GENERAL, QUEST, "*/dmzreload all*");
  assert_next_step ("world/dragonminez/npcs/placements.json", GENERAL, "*/dmzreload config*");
  assert_reload_for ("{gameplay: {maxValue: 5}}", "/dmzreload config");
  assert_reload_for ("{gameplay: {storyModeEnabled: true}}", "/dmzreload config");
  assert_reload_for ("{gameplay: {sideQuestsEnabled: false}}", "/dmzreload all");
  assert_next_step (PAGE, QUEST, "Stop*upload*start*");
  assert_next_step ("sagawright/checks.json", "sagawright/lang/en_us.json", "");
}

static gboolean
can_write (const char *folder, const char *path)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");
  g_autoptr (SwChange) change = sw_server_begin (sw_workspace_get_server (workspace), "Edit");

  return sw_change_create_file (change, path, "{}", NULL);
}

static void
test_part_on_its_own (void)
{
  g_autofree char *server = sw_test_make_server (NULL, NULL);
  g_autofree char *scratch = sw_test_make_folder ();
  g_autofree char *world = g_build_filename (scratch, "world", NULL);
  g_autofree char *typewriter = g_build_filename (scratch, "Typewriter", NULL);

  sw_test_write (world, "level.dat", "");
  sw_test_write (typewriter, "pages/a.json", "{}");

  g_assert_false (can_write (server, GENERAL));
  sw_test_write (server, "mods/dragonminez.txt", "The game has not started yet.");
  g_assert_true (can_write (server, GENERAL));
  g_assert_true (can_write (server, PAGE));

  g_assert_true (can_write (world, "dragonminez/sagas/a.json"));
  g_assert_false (can_write (world, GENERAL));
  g_assert_false (can_write (world, PAGE));
  g_assert_true (can_write (typewriter, "pages/b.json"));
  g_assert_false (can_write (typewriter, "dragonminez/sagas/a.json"));
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  SW_TEST_ADD_CASES ("/review/words/", cases, test_words);
  g_test_add_func ("/review/titles", test_titles);
  g_test_add_func ("/review/save-names", test_save_names);
  g_test_add_func ("/review/conversion", test_conversion);
  g_test_add_func ("/review/first-placement", test_first_placement);
  g_test_add_func ("/review/part-on-its-own", test_part_on_its_own);
  g_test_add_func ("/review/new-problems", test_new_problems);
  g_test_add_func ("/review/next-step", test_next_step);

  return g_test_run ();
}
