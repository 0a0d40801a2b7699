/* An extension's manifest. Each of its entry types has to give a new entry that can be checked. */

#include "fuzz/sw-fuzz.h"
#include "tycoon/pages/sw-tycoon-author.h"
#include "tycoon/pages/sw-tycoon-check.h"

#define MAX_TYPES 4

static SwTycoon *
load_zoo (const SwSnapshot *snapshot, SwBlueprints *blueprints)
{
  g_autoptr (GPtrArray) problems = sw_problem_list_new ();
  SwTycoon *zoo =
      sw_tycoon_load (snapshot, blueprints, sw_fuzz_get_example ()->catalog, NULL, problems);

  sw_tycoon_check (zoo, problems);
  for (guint i = 0; i < problems->len; i++)
    sw_fuzz_assert_utf8 (((const SwProblem *) problems->pdata[i])->message);

  return zoo;
}

static void
check_new_entry (SwBlueprints *blueprints, const SwBlueprint *blueprint)
{
  g_autoptr (GBytes) nothing = g_bytes_new (NULL, 0);
  g_autoptr (SwSnapshot) empty = sw_snapshot_new_for_file (
      sw_snapshot_get_layout (sw_fuzz_get_example ()->snapshot), "nothing", nothing);
  g_autoptr (SwServer) server = sw_server_new (empty);
  g_autoptr (SwChange) change = sw_server_begin (server, "Add");
  g_autoptr (SwTycoon) before = load_zoo (empty, blueprints);
  g_autoptr (SwTycoon) after = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *id = sw_tycoon_add_entry (change, before, blueprint, "New", &error);

  /* A default may be nested as deep as a file allows, which leaves no room for the page. */
  if (g_error_matches (error, SW_JSON_ERROR, SW_JSON_ERROR_LIMIT))
    return;

  g_assert_no_error (error);
  sw_server_commit (server, change);
  after = load_zoo (sw_server_get_snapshot (server), blueprints);
  g_assert_nonnull (sw_tycoon_find_entry (after, id));
}

gboolean
sw_fuzz_blueprint (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwBlueprints) blueprints = sw_blueprints_parse (input, &error);
  const GPtrArray *all;

  g_assert_true ((blueprints == NULL) == (error != NULL));
  if (blueprints == NULL)
    return FALSE;

  all = sw_blueprints_get_all (blueprints);
  for (guint i = 0; i < MIN (all->len, MAX_TYPES); i++)
    check_new_entry (blueprints, all->pdata[i]);

  return all->len > 0;
}
