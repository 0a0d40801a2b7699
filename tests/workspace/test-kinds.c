/* What the table of kinds promises for each of its rows. The window's part is in
 * ui/test-overview.c. */

#include "support/sw-test.h"

#include "files/sw-next-step.h"
#include "workspace/sw-search.h"

#define NAME "en_us"

static gboolean
has_problem (const SwContent *content, const char *path, SwCode code)
{
  guint n_problems = 0;
  SwProblem *const *problems = sw_content_get_problems (content, path, &n_problems);

  for (guint i = 0; i < n_problems; i++)
    if (problems[i]->code == code)
      return TRUE;

  return FALSE;
}

static gboolean
finds (const SwContent *content, const char *query, const char *path)
{
  g_autoptr (GPtrArray) hits = sw_search (content, query, 10, NULL);

  for (guint i = 0; i < hits->len; i++)
    if (g_strcmp0 (((const SwHit *) hits->pdata[i])->path, path) == 0)
      return TRUE;

  return FALSE;
}

static const SwContent *
rewrite (SwWorkspace *workspace, const char *path, const char *text)
{
  SwServer *server = sw_workspace_get_server (workspace);
  g_autoptr (SwChange) change = sw_server_begin (server, "Rewrite");
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  g_assert_true (sw_change_write_file (change, path, bytes, NULL));
  sw_server_commit (server, change);

  return sw_workspace_refresh (workspace);
}

static gboolean schema_defines (const SwSchema *schema, guint depth);

static gboolean
field_defines (const SwField *field, guint depth)
{
  return field != NULL &&
         ((field->flags & SW_FIELD_DEFINES) || field_defines (field->element, depth) ||
          schema_defines (field->schema, depth + 1));
}

/* Conditions hold conditions, hence the @depth. */
static gboolean
schema_defines (const SwSchema *schema, guint depth)
{
  for (guint i = 0;
       schema != NULL && depth < 6 && schema->fields != NULL && schema->fields[i] != NULL; i++)
    if (field_defines (schema->fields[i], depth))
      return TRUE;

  return FALSE;
}

static void
check_kind (const SwKind *kind)
{
  g_autofree char *folder =
      sw_test_make_server ("sagas/tale.json", "{id: tale, name: Tale, questFolder: tale}", NULL);
  g_autoptr (SwLayout) layout = sw_layout_discover (folder, NULL);
  g_autofree char *path =
      sw_kind_dup_path (kind, layout, kind == SW_KIND (SAGA_QUEST) ? "tale/1" : NAME);
  gboolean is_read = !(kind->flags & (SW_KIND_COPY | SW_KIND_DRAFT | SW_KIND_FREE_FORM));
  g_autoptr (GPtrArray) changes = sw_file_changes_new ();
  g_autoptr (SwWorkspace) workspace = NULL;
  const SwContent *content;

  g_test_message ("%s", path);
  g_assert_true (sw_kind_find (layout, path) == kind);
  if (kind->defines != SW_ID_NONE || schema_defines (kind->schema, 0))
    g_assert_true ((kind->feeds & SW_FEEDS_CATALOG) && (kind->feeds & SW_FEEDS_SETTINGS));
  sw_file_changes_add (changes, path, NULL, NULL);
  if (kind->home != SW_HOME_OWN && is_read && kind != SW_KIND (OLD_CONFIG))
    g_assert_nonnull (sw_next_step (layout, changes, SW_FILES_IN_PLACE).advice);

  sw_test_write (folder, path, "{`note` `needle`}");
  workspace = sw_test_open (folder, "2.2");
  content = sw_workspace_refresh (workspace);
  g_assert_cmpint (sw_snapshot_lookup (content->snapshot, path) == NULL, ==,
                   (kind->flags & SW_KIND_APART) != 0);
  if ((kind->flags & SW_KIND_APART) || !is_read || !g_str_has_suffix (path, ".json"))
    return;

  g_assert_nonnull (sw_content_get_page (content, path));
  g_assert_true (has_problem (content, path, SW_CODE_SYNTAX_ERROR));
  content = rewrite (workspace, path, "{\"note\": \"needle\"}");
  g_assert_false (has_problem (content, path, SW_CODE_SYNTAX_ERROR));
  g_assert_true (finds (content, "needle", path));
}

static void
test_every_kind (void)
{
  for (const SwKind *kind = sw_kinds; kind < sw_kinds + SW_N_KINDS; kind++)
    check_kind (kind);
}

static void
test_patterns (void)
{
  static const struct
  {
    const char *path;
    SwKindId kind;
  } cases[] = {
    { "config/dragonminez/races/saiyan/character.json", SW_KIND_RACE },
    { "config/dragonminez/races/saiyan/character.JSON", SW_KIND_RACE },
    { "config/dragonminez/races/saiyan/deep/character.json", SW_KIND_RACE_FILE },
    { "config/dragonminez/races/saiyan/oldBackup/stats.json", SW_KIND_OLD_CONFIG },
    { "config/dragonminez/notes.txt", SW_N_KINDS },
    { "world/dragonminez/quests/a.json/b.txt", SW_N_KINDS },
    { "world/dragonminez/quests/a/1.json.txt", SW_KIND_SAGA_QUEST },
    { "world/level.dat_old", SW_KIND_LEVEL },
    { "world/region/r.0.0.mca", SW_N_KINDS },
  };
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwLayout) layout = sw_layout_discover (folder, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (sw_kind_find (layout, cases[i].path)->id, ==, cases[i].kind);
}

/* It lies among the story's files, and is read with the settings. */
static void
test_fix_of_alignment_rules (void)
{
  g_autofree char *folder =
      sw_test_make_server ("npcs/alignment_rules.json", "{`npcs`: {`bulma`: {},}}", NULL);

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "check", folder, NULL), ==, 1);
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "check", folder, "--fix", NULL), ==, 0);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/kinds/every-kind", test_every_kind);
  g_test_add_func ("/kinds/patterns", test_patterns);
  g_test_add_func ("/kinds/fix-of-alignment-rules", test_fix_of_alignment_rules);

  return g_test_run ();
}
