/* Fix All guesses nothing, and no fix creates a problem. */

#include "support/sw-test-story.h"
#include "workspace/sw-fixes.h"

#define ONE "quests/s/1.json"
#define TWO "quests/s/2.json"
#define TALKS "objectives: [" SW_TEST_TALK "]"
#define BUU "type: KILL, entity: 'dragonminez:saga_buufat', count: 1"
#define HUNT "{" BUU ", spawn: NATURAL, count_mode: ANY_MATCHING}"
#define GOAT_IN_1251 "{id: 1, title: '\xCA\xEE\xE7\xE0', type: SAGA, " TALKS ",}"

static int
fix (const char *folder, const char *option)
{
  return sw_test_run_cli (NULL, NULL, NULL, "check", folder, "--fix", option, NULL);
}

static void
assert_holds (const char *folder, const char *path, const char *part)
{
  g_autofree char *story = g_build_filename (folder, "world/dragonminez", NULL);
  g_autofree char *text = sw_test_read (story, path);

  g_assert_nonnull (strstr (text, part));
}

static void
test_encoding (void)
{
  static const char *const refused[] = { "--encoding=klingon", "--encoding=", "--encoding=UTF-8",
                                         "--encoding=ASCII//IGNORE", "--encoding=UTF-16LE" };
  g_autofree char *folder =
      sw_test_make_server ("sagas/s.json", SW_TEST_MANIFEST, ONE, GOAT_IN_1251, TWO,
                           SW_TEST_QUEST (2, TALKS ", description: 'Poço'"), NULL);

  g_assert_cmpint (fix (folder, NULL), ==, 1);
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_cmpint (fix (folder, refused[i]), ==, 2);
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "check", folder, "--encoding=CP1251", NULL),
                   ==, 2);
  assert_holds (folder, ONE, GOAT_IN_1251);

  for (guint round = 0; round < 2; round++)
    {
      g_assert_cmpint (fix (folder, "--encoding=windows-1251"), ==, 0);
      assert_holds (folder, ONE, "'Коза'");
      assert_holds (folder, TWO, "'Poço'");
    }
}

typedef struct
{
  const char *name;
  const char *path;
  const char *text;
} Untouched;

static const Untouched untouched[] = {
  { "parked-draft", "quests/s/9.json.txt", SW_TEST_QUEST (9, TALKS) },
  { "parked-rival", "quests/s/1_new.json.txt", SW_TEST_QUEST (1, TALKS) },
  { "rival-in-capitals", "quests/s/1_new.JSON", SW_TEST_QUEST (1, TALKS) },
  { "broken-rival", "quests/s/0_new.json", SW_TEST_QUEST (1, TALKS ",") },
  { "rival-with-text-id", TWO, "{id: '1', title: T, type: SAGA, " TALKS "}" },
  { "key-with-bad-value", TWO, SW_TEST_QUEST (2, TALKS ", Rewards: [{type: ITEM}]") },
  { "null-health", TWO, SW_TEST_QUEST (2, "objectives: [{" BUU ", health: null}]") },
  { "bad-bare-condition", TWO, SW_TEST_QUEST (2, TALKS ", requirements: {type: LEVEL}") },
};

static void
test_untouched (gconstpointer data)
{
  const Untouched *test = data;
  g_autofree char *folder =
      sw_test_make_server ("sagas/s.json", SW_TEST_MANIFEST, ONE, SW_TEST_QUEST (1, TALKS),
                           test->path, test->text, NULL);

  g_assert_cmpint (fix (folder, "--game=2.1"), <, 2);
  assert_holds (folder, test->path, test->text);
}

static gboolean
let_quest_spawn (SwWorkspace *workspace)
{
  const SwProblem *problem =
      sw_test_find_problem (sw_workspace_refresh (workspace), "never-spawns");
  g_autoptr (SwChange) change = sw_server_begin (sw_workspace_get_server (workspace), "Fix");

  if (!sw_fixes_apply (change, problem, NULL))
    return FALSE;
  sw_server_commit (sw_workspace_get_server (workspace), change);

  return TRUE;
}

static void
test_fat_buu (void)
{
  g_autofree char *folder = sw_test_make_server ("sagas/s.json", SW_TEST_MANIFEST, ONE,
                                                 SW_TEST_QUEST (1, "objectives: [" HUNT "]"), NULL);
  g_autoptr (SwWorkspace) alone = sw_test_open (folder, "2.1");
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autofree char *codes = NULL;
  g_autofree char *health = NULL;
  g_autofree char *melee = NULL;

  g_assert_false (let_quest_spawn (alone));

  sw_test_write (folder, "world/dragonminez/" TWO,
                 SW_TEST_QUEST (2, "objectives: [{" BUU ", health: 900.0, meleeDamage: 17}]"));
  workspace = sw_test_open (folder, "2.1");
  g_assert_true (let_quest_spawn (workspace));
  codes = sw_test_dup_codes (sw_workspace_refresh (workspace));
  health = sw_test_dup_value (workspace, ONE, "/objectives/0/health");
  melee = sw_test_dup_value (workspace, ONE, "/objectives/0/meleeDamage");
  g_assert_cmpstr (codes, ==, "");
  g_assert_cmpstr (health, ==, "900.0");
  g_assert_cmpstr (melee, ==, "17");
}

/* Slips at random */

static void
list_members (const SwJsonNode *node, GPtrArray *members)
{
  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    {
      if (child->key != NULL)
        g_ptr_array_add (members, (gpointer) child);
      list_members (child, members);
    }
}

static void
spoil (SwChange *change, const SwDocument *document, GRand *rand)
{
  static const char *const endings[] = { "_2.json.txt", "_2.JSON" };
  g_autoptr (GPtrArray) members = g_ptr_array_new ();
  const char *path = document->path;
  const SwJsonNode *node;
  g_autofree char *pointer = NULL;
  g_autofree char *text = NULL;
  int slip = g_rand_int_range (rand, 0, 6);

  list_members (sw_document_lookup (document, ""), members);
  node = members->pdata[g_rand_int_range (rand, 0, (int) members->len)];
  pointer = sw_json_node_dup_pointer (node);

  g_test_message ("Slip %d at %s in %s", slip, pointer, path);
  if (slip == 0)
    text = g_strdup_printf ("%.*s%s", (int) (strlen (path) - strlen (".json")), path,
                            endings[g_rand_boolean (rand)]);

  if (slip == 0)
    sw_change_write_file (change, text, document->bytes, NULL);
  else if (slip == 1)
    sw_change_set (change, path, pointer, "null", NULL);
  else if (slip == 2 && node->text != NULL)
    sw_change_set_string (change, path, pointer, text = g_ascii_strup (node->text, -1), NULL);
  else if (slip == 3)
    sw_change_set (change, path, pointer, "[\"lots\", 2]", NULL);

  if (slip >= 3)
    sw_change_rename_key (change, path, pointer, text = g_ascii_strup (node->key, -1), NULL);
}

static gboolean
has_like (const SwContent *content, const SwProblem *problem)
{
  for (guint i = 0; i < content->problems->len; i++)
    {
      const SwProblem *other = content->problems->pdata[i];

      if (other->code == problem->code && g_strcmp0 (other->file, problem->file) == 0)
        return TRUE;
    }

  return FALSE;
}

static gboolean
has_error (const SwContent *content, const char *path)
{
  guint n_problems;
  SwProblem *const *problems = sw_content_get_problems (content, path, &n_problems);

  for (guint i = 0; i < n_problems; i++)
    if (problems[i]->severity == SW_SEVERITY_ERROR)
      return TRUE;

  return FALSE;
}

/* The example is sound, so one slip hides nothing but itself: an error may turn out to be another
 * in the same file, and that is all that Fix All may bring to light. */
static void
test_random_slips (void)
{
  g_autofree char *folder = sw_test_copy_folder (SW_TEST_SOURCE "/data/example-server");
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");
  SwServer *server = sw_workspace_get_server (workspace);
  g_autoptr (SwContent) clean = sw_content_ref (sw_workspace_refresh (workspace));
  g_autoptr (GPtrArray) documents = sw_snapshot_list (clean->snapshot, "", "");
  g_autoptr (GRand) rand = g_rand_new_with_seed (14);
  guint n_fixed = 0;

  for (guint round = 0; round < 400; round++)
    {
      const SwDocument *document =
          documents->pdata[g_rand_int_range (rand, 0, (int) documents->len)];
      g_autoptr (SwChange) slip = sw_server_begin (server, "Slip");
      g_autoptr (SwChange) mend = NULL;
      g_autoptr (SwContent) before = NULL;
      const SwContent *after;

      if (document->json == NULL || sw_document_lookup (document, "")->first == NULL)
        continue;

      spoil (slip, document, rand);
      sw_server_commit (server, slip);
      before = sw_content_ref (sw_workspace_refresh (workspace));
      mend = sw_server_begin (server, "Fix All");
      n_fixed += sw_fixes_apply_all (mend, before, NULL, NULL, NULL, NULL);
      sw_server_commit (server, mend);

      after = sw_workspace_refresh (workspace);
      for (guint i = 0; i < after->problems->len; i++)
        {
          const SwProblem *problem = after->problems->pdata[i];

          if (problem->severity > SW_SEVERITY_NOTE && !has_like (before, problem) &&
              (problem->code == SW_CODE_DUPLICATE_ID || problem->code == SW_CODE_WEAK_ENEMY ||
               !has_error (before, problem->file)))
            g_test_fail_printf ("Round %u, %s: %s", round, problem->file, problem->message);
        }

      while (sw_server_get_undo_label (server) != NULL)
        sw_server_undo (server);
    }

  g_assert_cmpuint (n_fixed, >, 50);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/certainty/encoding", test_encoding);
  SW_TEST_ADD_CASES ("/certainty/untouched/", untouched, test_untouched);
  g_test_add_func ("/certainty/fat-buu", test_fat_buu);
  g_test_add_func ("/certainty/random-slips", test_random_slips);

  return g_test_run ();
}
