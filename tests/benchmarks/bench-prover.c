/* The prover beside its own exhaustive mode, and the replay of a long run. */

#include "benchmarks/sw-bench.h"
#include "play/sw-run.h"
#include "support/sw-test-play.h"
#include "workspace/sw-verifier.h"

#define N_RUNS 5
#define N_SAGAS 200
#define SAGA_LENGTH 50

static void
prove (gconstpointer story)
{
  sw_proof_unref (sw_proof_new (story, SW_PROVE_SHARING, NULL));
}

static void
prove_exhaustively (gconstpointer story)
{
  sw_proof_unref (sw_proof_new (story, SW_PROVE_EXHAUSTIVELY, NULL));
}

static void
prove_both_versions (gconstpointer content)
{
  sw_proof_unref (sw_content_prove (content, NULL, NULL));
}

static void
replay (gconstpointer run)
{
  sw_run_set_story ((SwRun *) run, sw_run_get_play (run)->story);
}

static void
measure_replay (const SwStory *story)
{
  g_autoptr (SwProof) proof = sw_proof_new (story, SW_PROVE_SHARING, NULL);
  const GPtrArray *results = sw_proof_get_quests (proof);
  g_autoptr (SwRun) run = sw_run_new (story);
  g_autofree char *label = NULL;

  for (guint i = 0; i < results->len; i++)
    sw_run_append (run, ((const SwQuestProof *) results->pdata[i])->script, NULL);

  label = g_strdup_printf ("Replaying every quest, %u steps", sw_run_get_n_steps (run));
  sw_bench_run (label, N_RUNS, replay, run);
}

static void
bench_default_world (void)
{
  g_autofree char *world = sw_test_dup_corpus_path ("dmz-2.1.3-world");
  g_autoptr (SwWorkspace) workspace = world != NULL ? sw_test_open (world, NULL) : NULL;
  const SwContent *content;

  if (workspace == NULL)
    return;

  content = sw_workspace_refresh (workspace);
  sw_bench_run ("Baseline: every profile played separately", N_RUNS, prove_exhaustively,
                content->story);
  sw_bench_run ("All profiles", N_RUNS, prove, content->story);
  sw_bench_run ("All profiles, compared with the other version", N_RUNS, prove_both_versions,
                content);
  measure_replay (content->story);
}

static void
write_saga (const char *folder, guint number)
{
  g_autofree char *path = g_strdup_printf ("world/dragonminez/sagas/s%u.json", number);
  g_autofree char *manifest = g_strdup_printf ("{`id`: `s%u`, `name`: `Saga`, `questFolder`: "
                                               "`s%u`, `requirements`: {`previousSaga`: `s%u`}}",
                                               number, number, number - 1);

  sw_test_write (folder, path, manifest);
  for (guint i = 1; i <= SAGA_LENGTH; i++)
    {
      g_autofree char *key = g_strdup_printf ("s%u:%u", number, i);
      g_autofree char *members = g_strdup_printf (
          REQUIREMENTS (
              "{`type`: `LEVEL`, `minLevel`: %u}, {`type`: `%s`, `ticks`: "
              "100}, " IN_BIOME (
                  "minecraft:desert")) ", " OBJECTIVES (KILL ("minecraft:zombie",
                                                              "") ", " ITEM ("minecraft:apple",
                                                                             3) ", " TALK_TO ("gok"
                                                                                              "u")),
          i * 10, i == SAGA_LENGTH ? "TIME" : "ALIGNMENT");

      sw_test_write_quest (folder, key, members);
    }
}

static void
bench_large_story (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (SwProof) proof = NULL;

  for (guint i = 1; i <= N_SAGAS; i++)
    write_saga (folder, i);

  workspace = sw_test_open (folder, "2.2");
  proof = sw_proof_new (sw_workspace_refresh (workspace)->story, SW_PROVE_SHARING, NULL);
  g_assert_cmpuint (sw_proof_count (proof, SW_VERDICT_COMPLETABLE), ==,
                    (guint64) N_SAGAS * SAGA_LENGTH);
  sw_bench_run ("All profiles, 10,000 quests in one chain", N_RUNS, prove,
                sw_workspace_refresh (workspace)->story);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/prover/default-world", bench_default_world);
  g_test_add_func ("/prover/large-story", bench_large_story);

  return g_test_run ();
}
