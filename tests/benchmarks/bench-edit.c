/* From an edit to its problems and its proof, without the window. */

#include "benchmarks/sw-bench.h"
#include "support/sw-test-large.h"
#include "workspace/sw-verifier.h"

#define N_RUNS 51

typedef struct
{
  SwWorkspace *workspace;
  const char *path;
  const char *pointer;
} Edit;

static void
edit (gconstpointer data)
{
  static guint count;
  const Edit *self = data;
  SwServer *server = sw_workspace_get_server (self->workspace);
  g_autoptr (SwChange) change = sw_server_begin (server, "Edit");
  g_autofree char *text = g_strdup_printf ("text_%u", count++);

  g_assert_true (sw_change_set_string (change, self->path, self->pointer, text, NULL));
  sw_server_commit (server, change);
  sw_workspace_refresh (self->workspace);
}

static void
check_afresh (gconstpointer data)
{
  const SwContent *old = sw_workspace_get_content ((SwWorkspace *) data);

  sw_content_unref (
      sw_content_new (old->snapshot, old->rules, old->assets, old->catalog, NULL, NULL));
}

static void
prove_afresh (gconstpointer workspace)
{
  sw_proof_unref (
      sw_content_prove (sw_workspace_get_content ((SwWorkspace *) workspace), NULL, NULL));
}

typedef struct
{
  Edit edit;
  SwProof **proof;
} Reproof;

static void
edit_and_prove (gconstpointer data)
{
  const Reproof *self = data;
  g_autoptr (SwProof) previous = *self->proof;

  edit (&self->edit);
  *self->proof = sw_content_prove (sw_workspace_get_content (self->edit.workspace), previous, NULL);
}

/* Each run goes there or back, so that every verdict changes each time. */
static void
break_or_mend_and_prove (gconstpointer data)
{
  static guint count;
  const Reproof *self = data;
  SwServer *server = sw_workspace_get_server (self->edit.workspace);
  g_autoptr (SwChange) change = sw_server_begin (server, "Edit");
  g_autoptr (SwProof) previous = *self->proof;

  g_assert_true (sw_change_set (change, self->edit.path, self->edit.pointer,
                                count++ % 2 == 0 ? "9999999" : "1", NULL));
  sw_server_commit (server, change);
  *self->proof = sw_content_prove (sw_workspace_refresh (self->edit.workspace), previous, NULL);
}

static void
measure_proofs (const char *folder, guint n_quests)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  g_autofree char *first = sw_test_dup_large_path (0);
  g_autofree char *last = sw_test_dup_large_path (n_quests - n_quests / 5 - 1);
  g_autoptr (SwProof) proof = sw_content_prove (sw_workspace_get_content (workspace), NULL, NULL);
  const char *level = "/requirements/conditions/0/minLevel";

  g_assert_cmpuint (sw_proof_count (proof, SW_VERDICT_COMPLETABLE), >=, n_quests);
  sw_bench_run ("Baseline: proving everything afresh", 3, prove_afresh, workspace);
  sw_bench_run ("Proved: the last quest made impossible, or mended", 10, break_or_mend_and_prove,
                &(Reproof){ { workspace, last, level }, &proof });
  sw_bench_run ("Proved: the first quest’s title", 11, edit_and_prove,
                &(Reproof){ { workspace, first, "/title" }, &proof });
  sw_bench_run ("Proved: the first quest made impossible, or mended", 4, break_or_mend_and_prove,
                &(Reproof){ { workspace, first, level }, &proof });
}

static void
bench_edits (gconstpointer n_quests)
{
  g_autofree char *folder = sw_test_make_large_server (GPOINTER_TO_UINT (n_quests));
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  g_autofree char *quest = sw_test_dup_large_path (7);

  sw_bench_run ("Baseline: checking everything afresh", 5, check_afresh, workspace);
  sw_bench_run ("A quest’s title", N_RUNS, edit, &(Edit){ workspace, quest, "/title" });
  sw_bench_run ("Its prerequisite, which concerns other quests", N_RUNS, edit,
                &(Edit){ workspace, quest, "/prerequisites/conditions/0/sagaId" });
  sw_bench_run (
      "A species’ name, with all of them on one page", 11, edit,
      &(Edit){ workspace, "plugins/Typewriter/pages/many.json", "/entries/3/displayName" });
  measure_proofs (folder, GPOINTER_TO_UINT (n_quests));
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_data_func ("/edit/1000-quests", GUINT_TO_POINTER (1000), bench_edits);
  g_test_add_data_func ("/edit/10000-quests", GUINT_TO_POINTER (10000), bench_edits);

  return g_test_run ();
}
