#include "support/sw-test-story.h"
#include "workspace/sw-fixes.h"
#include "workspace/sw-silence.h"

#define PATH "quests/s/1.json"
#define TALKS "objectives: [" SW_TEST_TALK "]"
#define QUEST(members) SW_TEST_QUEST (1, TALKS ", " members)
#define OBJECTIVE(text) SW_TEST_QUEST (1, "objectives: [" text "]")
#define LEVEL "{type: LEVEL, minLevel: 2}"
#define STRICT_LEVEL "{`type`: `LEVEL`, `minLevel`: 2}"

typedef struct
{
  const char *name;
  const char *text;
  const char *pointer;
  const char *mended;
  SwFixTrust trust;
} Case;

static const Case cases[] = {
  { "object-comma", QUEST ("secret: true,"), "/secret", "true", SW_FIX_CERTAIN },
  { "array-comma", OBJECTIVE (SW_TEST_TALK ","), "/objectives/1", NULL, SW_FIX_CERTAIN },
  { "curly-quotes", QUEST ("“description”: “An old well”"), "/description", "`An old well`",
    SW_FIX_CERTAIN },
  { "curly-word", QUEST ("description: “Well”"), "/description", "`Well`", SW_FIX_CERTAIN },
  { "legacy-prefix", QUEST ("rewards: [{type: 'hard:TPS', amount: 1}]"), "/rewards/0",
    "{`type`: `TPS`, `amount`: 1, `difficulty`: [`HARD`]}", SW_FIX_CERTAIN },
  { "key-case", QUEST ("PartyScaling: true"), "/party_scaling", "true", SW_FIX_CERTAIN },
  { "type-key-case", OBJECTIVE ("{Type: INTERACT}"), "/objectives/0/type", "`INTERACT`",
    SW_FIX_CERTAIN },
  { "id-case", OBJECTIVE ("{type: ITEM, item: 'Ender Pearl', count: 1}"), "/objectives/0/item",
    "`minecraft:ender_pearl`", SW_FIX_CERTAIN },
  { "npc-case", QUEST ("quest_giver: GOKU"), "/quest_giver", "`goku`", SW_FIX_CERTAIN },
  { "namespace", OBJECTIVE ("{type: DIMENSION, dimension: namek}"), "/objectives/0/dimension",
    "`dragonminez:namek`", SW_FIX_CERTAIN },
  { "text-id", "{id: '1', title: T, type: SAGA, " TALKS "}", "/id", "1", SW_FIX_CERTAIN },
  { "bare-condition", QUEST ("requirements: " LEVEL), "/requirements/conditions/0", STRICT_LEVEL,
    SW_FIX_CERTAIN },
  { "wait", QUEST ("prerequisites: {conditions: [{type: TIME, ticks: 1}, {type: TIME, ticks: 2}]}"),
    "/requirements/conditions/1/ticks", "2", SW_FIX_CERTAIN },
  { "wait-beside-or",
    QUEST ("prerequisites: {conditions: [{type: TIME, ticks: 1}]}, requirements: {operator: OR, "
           "conditions: [" LEVEL "]}"),
    "/requirements",
    "{`operator`: `AND`, `conditions`: [{`operator`: `OR`, `conditions`: [" STRICT_LEVEL
    "]}, {`type`: `TIME`, `ticks`: 1}]}",
    SW_FIX_CERTAIN },
  { "many-in-one-pass",
    OBJECTIVE ("{type: ITEM, Count: 2, item: 'Ender Pearl'}, {type: ITEM, item: Apple, Count: 3}"),
    "/objectives",
    "[{`type`: `ITEM`, `count`: 2, `item`: `minecraft:ender_pearl`}, "
    "{`type`: `ITEM`, `item`: `minecraft:apple`, `count`: 3}]",
    SW_FIX_CERTAIN },
  { "one-hides-the-next",
    "{id: 1, Title: “Café”, type: SAGA, objectives: [{type: talkto, npcid: Bulma},],}",
    "/objectives/0", "{`type`: `TALK_TO`, `npcId`: `bulma`}", SW_FIX_CERTAIN },
  { "misspelled-key", QUEST ("secert: true"), "/secret", "true", SW_FIX_GUESS },
  { "misspelled-item", OBJECTIVE ("{type: ITEM, item: dimond, count: 1}"), "/objectives/0/item",
    "`minecraft:diamond`", SW_FIX_GUESS },
  { "misspelled-choice", QUEST ("rewards: [{type: TPS, amount: 1, difficulty: [HRAD]}]"),
    "/rewards/0/difficulty", "[`HARD`]", SW_FIX_GUESS },
  { "yes", QUEST ("secret: yes"), "/secret", "true", SW_FIX_GUESS },
  { "decimal-comma", OBJECTIVE ("{type: KILL, entity: pig, count: 1, health: '4,5'}"),
    "/objectives/0/health", "4.5", SW_FIX_GUESS },
};

static void
test_fix (gconstpointer data)
{
  const Case *fix = data;
  g_autofree char *folder =
      sw_test_make_server ("sagas/s.json", SW_TEST_MANIFEST, PATH, fix->text, NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");
  const SwContent *content = sw_workspace_get_content (workspace);
  g_autoptr (SwChange) change = sw_server_begin (sw_workspace_get_server (workspace), "Fix");
  g_autofree char *value = NULL;
  g_autofree char *codes = NULL;

  g_assert_cmpint (sw_fixes_apply_all (change, content, NULL, NULL, NULL, NULL) > 0, ==,
                   fix->trust == SW_FIX_CERTAIN);
  for (guint i = 0; fix->trust == SW_FIX_GUESS && i < content->problems->len; i++)
    if (((const SwProblem *) content->problems->pdata[i])->fix != NULL)
      g_assert_true (sw_fixes_apply (change, content->problems->pdata[i], NULL));
  sw_server_commit (sw_workspace_get_server (workspace), change);

  codes = sw_test_dup_codes (sw_workspace_refresh (workspace));
  value = sw_test_dup_value (workspace, PATH, fix->pointer);
  g_assert_cmpstr (codes, ==, "");
  g_assert_cmpstr (value, ==, fix->mended);
}

static void
test_file_name (void)
{
  g_autofree char *folder =
      sw_test_make_server ("sagas/s.JSON", SW_TEST_MANIFEST, "quests/s/1.JSON",
                           QUEST ("secret: false"), "quests/s/2.json.off", "{}", NULL);
  g_autofree char *output = NULL;

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "check", folder, "--fix", NULL), ==, 0);
  g_assert_cmpint (sw_test_run_cli (NULL, &output, NULL, "quests", folder, NULL), ==, 0);
  g_assert_true (g_str_has_prefix (output, "s:1 "));
  g_free (sw_test_read (folder, "world/dragonminez/quests/s/2.json.off"));
}

/* Each pair is a reward with mistakes, and how Fix All leaves it. */
static const char *const many_mistakes[][2] = {
  { "{\r\n\t\t\ttype: `hard:TPS`, // why\r\n\t\t\tamount: 1\r\n\t\t}",
    "{\r\n\t\t\ttype: `TPS`, // why\r\n\t\t\tamount: 1,\r\n\t\t\t`difficulty`: "
    "[\r\n\t\t\t\t`HARD`\r\n\t\t\t]\r\n\t\t}" },
  { "{type: ITEM, Item: `minecraft:apple`, Count: 2}",
    "{type: ITEM, `item`: `minecraft:apple`, `count`: 2}" },
  { "{type: `hard:TPS`, Amount: 1}", "{type: `TPS`, `amount`: 1, `difficulty`: [`HARD`]}" },
};

static char *
dup_many_rewards (guint count, gboolean are_mended)
{
  GString *text = g_string_new ("{\r\n\tid: 1, title: T, type: SAGA, " TALKS ",\r\n\trewards: [");

  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, "%s\r\n\t\t%s", i > 0 ? "," : "",
                            many_mistakes[i % G_N_ELEMENTS (many_mistakes)][are_mended]);

  return g_strdelimit (g_string_free (g_string_append (text, "\r\n\t]\r\n}"), FALSE), "`", '"');
}

/* A few are made in turn. More than there can be rounds have to be made together, to the same end.
 */
static void
test_many_fixes (gconstpointer count)
{
  g_autofree char *broken = dup_many_rewards (GPOINTER_TO_UINT (count), FALSE);
  g_autofree char *expected = dup_many_rewards (GPOINTER_TO_UINT (count), TRUE);
  g_autofree char *folder =
      sw_test_make_server ("sagas/s.json", SW_TEST_MANIFEST, PATH, broken, NULL);
  g_autofree char *mended = NULL;

  g_assert_cmpint (
      sw_test_run_cli (NULL, NULL, NULL, "check", folder, "--fix", "--game", "2.1", NULL), ==, 0);
  mended = sw_test_read (folder, "world/dragonminez/" PATH);
  g_assert_cmpstr (mended, ==, expected);
}

static void
set_silenced (SwWorkspace *workspace, const SwProblem *problem, gboolean silenced)
{
  g_autoptr (SwChange) change = sw_server_begin (sw_workspace_get_server (workspace), "Silence");

  g_assert_true (sw_silence_set (change, problem, silenced, NULL));
  sw_server_commit (sw_workspace_get_server (workspace), change);
}

static void
test_silence (void)
{
  g_autofree char *folder =
      sw_test_make_server ("sagas/s.json", SW_TEST_MANIFEST, PATH, QUEST ("a: 1, b: 1, secret: 2"),
                           "quests/s/2.json", SW_TEST_QUEST (2, TALKS ", a: 1"), NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");
  g_autoptr (SwWorkspace) reopened = NULL;
  g_autofree char *codes = NULL;
  g_autofree char *stored = NULL;

  set_silenced (workspace, sw_test_find_problem (sw_workspace_refresh (workspace), "unknown-key"),
                TRUE);
  stored = sw_test_dup_value (workspace, "/sagawright/checks.json", "");
  g_assert_cmpstr (stored, ==,
                   "{`version`: 1, `silenced`: {`world/dragonminez/" PATH "`: [`unknown-key`]}}");
  g_assert_true (sw_server_save (sw_workspace_get_server (workspace), NULL));

  reopened = sw_test_open (folder, "2.2");
  codes = sw_test_dup_codes (sw_workspace_refresh (reopened));
  g_assert_cmpstr (codes, ==, "warning:misread-value warning:unknown-key");
  g_assert_cmpuint (sw_workspace_refresh (reopened)->silenced->len, ==, 2);

  set_silenced (reopened, g_ptr_array_index (sw_workspace_refresh (reopened)->silenced, 0), FALSE);
  g_assert_cmpuint (sw_workspace_refresh (reopened)->problems->len, ==, 4);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/fixes/file-name", test_file_name);
  g_test_add_func ("/fixes/silence", test_silence);
  g_test_add_data_func ("/fixes/few", GUINT_TO_POINTER (3), test_many_fixes);
  g_test_add_data_func ("/fixes/many", GUINT_TO_POINTER (1800), test_many_fixes);
  SW_TEST_ADD_CASES ("/fixes/", cases, test_fix);

  return g_test_run ();
}
