#include "support/sw-test-zoo.h"
#include "tycoon/game/sw-calibration.h"

#include <string.h>

#define PATH "sagawright/assumptions.json"

static SwWorkspace *
open_zoo (const char *assumptions)
{
  g_autofree char *folder = sw_test_make_zoo (sw_test_zoo_entries, NULL, assumptions);

  return sw_test_open (folder, NULL);
}

typedef struct
{
  const char *name;
  const char *members;
  const char *message;
} Mistake;

static const Mistake mistakes[] = {
  { "not-a-switch", "killsUnlock: 3", "*“killsUnlock”*true or false*played with true." },
  { "out-of-range", "expeditionSlots: -1", "*whole number from 0 to 54*" },
  { "not-whole", "expeditionSlots: 1.5", "*whole number*" },
  { "not-a-number", "casualHours: [1]", "*number from 0 to 24*" },
  { "unknown-choice", "revenuePeriod: day", "*second, minute or hour*" },
  { "misspelled", "xpPerMinut: 2", "There is no assumption “xpPerMinut”*xpPerMinute*" },
  { "newer", "version: 2, expeditionSlots: 9", "*only version 1*" },
  { "broken", "expeditionSlots: 9 9 [", "*default assumptions." },
};

static void
test_mistake (gconstpointer data)
{
  const Mistake *mistake = data;
  g_autofree char *folder = sw_test_make_zoo (sw_test_zoo_entries, NULL, mistake->members);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  const SwContent *content = sw_workspace_refresh (workspace);
  guint n_problems;
  SwProblem *const *problems = sw_content_get_problems (content, PATH, &n_problems);
  g_autofree char *messages = NULL;

  g_assert_cmpuint (n_problems, ==, 1);
  if (!g_pattern_match_simple (mistake->message, problems[0]->message))
    g_test_fail_printf ("%s", problems[0]->message);
  g_assert_cmpint (content->zoo_rules->assumptions.expedition_slots, ==, 3);

  g_assert_cmpint (sw_test_run_cli ("print money", NULL, &messages, "play", folder, "-", NULL), ==,
                   0);
  g_assert_true (g_str_has_prefix (messages, PATH ":1: "));
}

static gboolean
set_slots (SwWorkspace *workspace, int n_slots)
{
  SwServer *server = sw_workspace_get_server (workspace);
  g_autoptr (SwChange) change = sw_server_begin (server, "Change");
  SwAssumptions before = sw_workspace_refresh (workspace)->zoo_rules->assumptions;
  SwAssumptions after = before;

  after.expedition_slots = n_slots;
  after.revenue_period = SW_PER_HOUR;
  if (!sw_assumptions_write (change, &before, &after, NULL))
    return FALSE;

  sw_server_commit (server, change);

  return TRUE;
}

static void
test_writing (void)
{
  g_autoptr (SwWorkspace) workspace = open_zoo (NULL);
  g_autoptr (SwWorkspace) newer = open_zoo ("version: 2");
  SwServer *server = sw_workspace_get_server (workspace);
  const SwDocument *document;

  g_assert_true (set_slots (workspace, 5));
  document = sw_server_get_document (server, PATH);
  g_assert_cmpuint (sw_document_lookup (document, "")->n_children, ==, 3);
  g_assert_cmpstr (sw_document_lookup (document, "/version")->text, ==, "1");
  g_assert_cmpstr (sw_document_lookup (document, "/revenuePeriod")->text, ==, "hour");
  g_assert_cmpint (sw_workspace_refresh (workspace)->zoo_rules->assumptions.expedition_slots, ==,
                   5);
  g_assert_cmpuint (sw_workspace_refresh (workspace)->zoo_rules->problems->len, ==, 0);

  sw_server_undo (server);
  g_assert_null (sw_server_get_document (server, PATH));
  g_assert_false (set_slots (newer, 5));
}

/* A rare lion of 2 space at level 11 earns 0.5 × 2.5 × 2 a second if space does not count. */
static void
test_calibration (void)
{
  g_autoptr (SwWorkspace) workspace = open_zoo (NULL);
  const SwZooRules *rules = sw_workspace_refresh (workspace)->zoo_rules;
  SwObservation seen = { sw_zoo_rules_find (rules, SW_THING_SPECIES, "lion"), 11, 0, 50, 60, 152 };
  g_autoptr (GArray) fits = sw_calibration_list_fits (rules, &seen);
  g_autoptr (GArray) simple = NULL;
  const SwFit *best = &g_array_index (fits, SwFit, 0);

  g_assert_cmpuint (fits->len, ==, 12);
  g_assert_true (best->fits && !best->is_current && !best[1].fits);
  g_assert_cmpfloat (best->earned, ==, 150);
  g_assert_false (best->assumptions.space_multiplies_revenue);
  g_assert_cmpstr (best->description, ==,
                   "Paid each second · Space does not count · Levels add up");

  /* A cub of 1 space at level 1 can tell only how often it is paid. */
  seen = (SwObservation){ sw_zoo_rules_find (rules, SW_THING_SPECIES, "cub"), 1, 0, 50, 600, 5 };
  simple = sw_calibration_list_fits (rules, &seen);
  g_assert_cmpuint (simple->len, ==, 3);
  g_assert_cmpstr (g_array_index (simple, SwFit, 0).description, ==, "Paid each minute");
}

static void
test_manual_has_every_key (void)
{
  g_autofree char *zoo = sw_test_read (SW_TEST_SOURCE, "docs/zoo.md");

  for (const SwAssumptionTopic *topic = sw_assumption_topics; topic->title != NULL; topic++)
    for (guint i = 0; topic->fields != NULL && topic->fields[i] != NULL; i++)
      if (strstr (zoo, topic->fields[i]->key) == NULL)
        g_test_fail_printf ("docs/zoo.md lacks %s", topic->fields[i]->key);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  SW_TEST_ADD_CASES ("/assumptions/mistakes", mistakes, test_mistake);
  g_test_add_func ("/assumptions/writing", test_writing);
  g_test_add_func ("/assumptions/calibration", test_calibration);
  g_test_add_func ("/assumptions/manual-has-every-key", test_manual_has_every_key);

  return g_test_run ();
}
