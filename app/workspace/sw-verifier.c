#include "config.h"

#include "workspace/sw-verifier.h"

#include "workspace/sw-server-catalog.h"

/* Lets a burst of typing end before the work begins. */
#define DELAY_MS 200
#define FRAME_MS 16

struct _SwVerifier
{
  GObject parent_instance;

  SwWorkspace *workspace; /* owns this */
  SwJob *verifying;
  gboolean is_reporting; /* the content is changing only by its own findings */

  SwProof *proof;
  GPtrArray *scenarios;
};

G_DEFINE_FINAL_TYPE (SwVerifier, sw_verifier, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct
{
  const SwContent *content;
  const SwProof *previous; /* may be NULL */
  GCancellable *cancellable;
} Request;

/* The other version's settings and catalogue come from the same files as the content's own. */
static const SwProof *
find_other_to_build_on (const Request *request)
{
  const SwStorySources *then;

  if (request->previous == NULL)
    return NULL;

  then = sw_story_get_sources (sw_proof_get_story (request->previous));

  return then->rules == request->content->rules && then->settings == request->content->settings &&
                 then->catalog == request->content->catalog
             ? sw_proof_get_other_version (request->previous)
             : NULL;
}

/* @earlier: (nullable): one with the same settings and catalogue */
static SwStory *
load_as_other_version (const SwContent *content, const SwStory *earlier)
{
  const SwStorySources *then = earlier != NULL ? sw_story_get_sources (earlier) : NULL;
  const SwRules *rules =
      sw_rules_get (sw_rules_has (content->rules, SW_VERSIONS_2_1) ? SW_GAME_2_2 : SW_GAME_2_1);
  g_autoptr (GPtrArray) problems = sw_problem_list_new ();
  g_autoptr (SwSettings) settings = then != NULL
                                        ? sw_settings_ref (then->settings)
                                        : sw_settings_load (content->snapshot, rules, problems);
  g_autoptr (SwCatalog) catalog =
      then != NULL ? sw_catalog_ref (then->catalog)
                   : sw_server_catalog_new (rules, content->assets, content->snapshot);
  SwStorySources sources = { rules, content->snapshot, catalog, settings, content->language };

  return sw_story_load (&sources, earlier, problems);
}

static gpointer
prove_other_version (gpointer data)
{
  const Request *request = data;
  const SwProof *previous = find_other_to_build_on (request);
  g_autoptr (SwStory) story = load_as_other_version (
      request->content, previous != NULL ? sw_proof_get_story (previous) : NULL);

  return sw_proof_new_after (previous, story, SW_PROVE_VERDICTS, request->cancellable);
}

SwProof *
sw_content_prove (const SwContent *content, const SwProof *previous, GCancellable *cancellable)
{
  Request request = { content, previous, cancellable };
  GThread *thread = g_thread_new ("prove", prove_other_version, &request);
  g_autoptr (SwProof) proof =
      sw_proof_new_after (previous, content->story, SW_PROVE_SHARING, cancellable);
  g_autoptr (SwProof) other = g_thread_join (thread);

  if (proof == NULL || other == NULL)
    return NULL;

  sw_proof_compare_versions (proof, other);

  return g_steal_pointer (&proof);
}

static void
report (SwWorkspace *workspace, const SwProof *proof)
{
  g_autoptr (GPtrArray) findings = sw_problem_list_new ();

  sw_proof_report (proof, findings);
  sw_workspace_add_findings (workspace, findings);
}

const SwContent *
sw_workspace_verify (SwWorkspace *workspace)
{
  g_autoptr (SwProof) proof =
      sw_proof_new (sw_workspace_refresh (workspace)->story, SW_PROVE_VERDICTS, NULL);

  report (workspace, proof);

  return sw_workspace_get_content (workspace);
}

typedef struct
{
  SwContent *content;
  SwProof *previous;
  SwProof *proof;
  GPtrArray *scenarios;
} Job;

static void
free_job (gpointer data)
{
  Job *job = data;

  sw_content_unref (job->content);
  g_clear_pointer (&job->previous, sw_proof_unref);
  g_clear_pointer (&job->proof, sw_proof_unref);
  g_clear_pointer (&job->scenarios, g_ptr_array_unref);
  g_free (job);
}

static gpointer
verify (gpointer input, GCancellable *cancellable, GError **error)
{
  Job *job = input;

  job->scenarios = sw_scenario_run_all (job->content->story, job->content->zoo_rules, cancellable);
  job->proof = sw_content_prove (job->content, job->previous, cancellable);
  g_clear_pointer (&job->previous, sw_proof_unref);

  return job;
}

static gpointer
drop_proof (gpointer input, GCancellable *cancellable, GError **error)
{
  sw_proof_unref (*(SwProof **) input);

  return NULL;
}

static void
on_dropped (gpointer owner, gpointer result, const GError *error)
{
}

/* Takes @proof. Freeing that of a large story would hold up a frame or two. */
static void
discard (SwProof *proof)
{
  static const SwJobType type = { drop_proof, g_free };

  if (proof != NULL)
    sw_job_start (NULL, &type, g_memdup2 (&proof, sizeof (SwProof *)), on_dropped, NULL);
}

static void
on_verified (gpointer owner, gpointer result, const GError *error)
{
  SwVerifier *self = owner;
  Job *job = result;

  /* Pages let go of the old results in their handlers. */
  SwProof *old_proof = self->proof;
  g_autoptr (GPtrArray) old_scenarios = self->scenarios;

  self->proof = g_steal_pointer (&job->proof);
  self->scenarios = g_steal_pointer (&job->scenarios);
  g_signal_emit (self, changed_signal, 0);

  /* A handler may have edited already. */
  self->is_reporting = !sw_verifier_is_busy (self);
  if (self->is_reporting)
    report (self->workspace, self->proof);
  self->is_reporting = FALSE;
  discard (old_proof);
}

static void
begin (gpointer owner)
{
  static const SwJobType type = { verify, free_job };
  SwVerifier *self = owner;
  Job *job = g_new0 (Job, 1);

  job->content = sw_content_ref (sw_workspace_get_content (self->workspace));
  job->previous = self->proof != NULL ? sw_proof_ref (self->proof) : NULL;
  sw_job_start (&self->verifying, &type, job, on_verified, self);
}

static void
on_content_changed (SwVerifier *self)
{
  gboolean was_busy = sw_verifier_is_busy (self);

  if (self->is_reporting &&
      sw_workspace_get_content (self->workspace)->story == sw_proof_get_story (self->proof))
    return;

  sw_job_put_off (&self->verifying, DELAY_MS, begin, self);
  if (!was_busy)
    g_signal_emit (self, changed_signal, 0);
}

static void
release (gpointer data)
{
  sw_job_cancel (&SW_VERIFIER (data)->verifying);
  g_object_unref (data);
}

SwVerifier *
sw_verifier_get (SwWorkspace *workspace)
{
  SwVerifier *self = g_object_get_data (G_OBJECT (workspace), "sw-verifier");

  if (self != NULL)
    return self;

  self = g_object_new (SW_TYPE_VERIFIER, NULL);
  self->workspace = workspace;
  g_object_set_data_full (G_OBJECT (workspace), "sw-verifier", self, release);
  g_signal_connect_object (workspace, "content-changed", G_CALLBACK (on_content_changed), self,
                           G_CONNECT_SWAPPED);

  /* The page that asks is drawn first. */
  sw_job_put_off (&self->verifying, FRAME_MS, begin, self);

  return self;
}

gboolean
sw_verifier_is_busy (SwVerifier *self)
{
  return self->verifying != NULL;
}

const SwProof *
sw_verifier_get_proof (SwVerifier *self)
{
  return self->proof;
}

const GPtrArray *
sw_verifier_get_scenarios (SwVerifier *self)
{
  return self->scenarios;
}

static void
sw_verifier_finalize (GObject *object)
{
  SwVerifier *self = SW_VERIFIER (object);

  g_clear_pointer (&self->proof, sw_proof_unref);
  g_clear_pointer (&self->scenarios, g_ptr_array_unref);

  G_OBJECT_CLASS (sw_verifier_parent_class)->finalize (object);
}

static void
sw_verifier_class_init (SwVerifierClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_verifier_finalize;

  changed_signal = g_signal_new ("changed", SW_TYPE_VERIFIER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sw_verifier_init (SwVerifier *self)
{
  self->scenarios = g_ptr_array_new ();
}
