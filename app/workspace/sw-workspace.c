#include "config.h"

#include "workspace/sw-workspace.h"

#include "dmz/story/sw-translations.h"
#include "tycoon/pages/sw-staging.h"
#include "workspace/sw-detect.h"
#include "workspace/sw-server-catalog.h"

#include <glib/gi18n.h>

struct _SwWorkspace
{
  GObject parent_instance;

  SwServer *server;
  SwAssets *assets;
  GPtrArray *language_files; /* of SwDocument: those named in the options */
  SwLanguage *language;      /* the texts of those two */
  GCancellable *reading;     /* while archives are read in the background */

  const SwRules *rules;
  const SwRules *detected_rules;
  char *detection_reason;
  gboolean has_chosen_rules;

  SwContent *content;
  guint idle_id;
  gboolean assembling;
};

G_DEFINE_FINAL_TYPE (SwWorkspace, sw_workspace, G_TYPE_OBJECT)

static guint content_changed_signal;

/* Assembling content */

/* All that a worker needs, so that it never touches the workspace. */
typedef struct
{
  SwSnapshot *snapshot;
  const SwRules *rules;
  SwAssets *assets;
  SwLanguage *language;
  SwContent *previous;
} Job;

static Job *
create_job (SwWorkspace *self)
{
  Job *job = g_new0 (Job, 1);

  job->snapshot = sw_snapshot_ref (sw_server_get_snapshot (self->server));
  job->rules = self->rules;
  job->assets = sw_assets_ref (self->assets);
  job->language = sw_language_ref (self->language);
  job->previous = self->content != NULL ? sw_content_ref (self->content) : NULL;

  return job;
}

static void
free_job (Job *job)
{
  sw_snapshot_unref (job->snapshot);
  sw_assets_unref (job->assets);
  sw_language_unref (job->language);
  g_clear_pointer (&job->previous, sw_content_unref);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, free_job)

/* A new catalogue makes every file be read again, so the old one is kept while it is true. */
static gboolean
can_keep_catalog (const Job *job)
{
  const SwContent *previous = job->previous;

  return previous != NULL && previous->rules == job->rules && previous->assets == job->assets &&
         !(sw_snapshot_diff_feeds (previous->snapshot, job->snapshot) & SW_FEEDS_CATALOG);
}

static SwContent *
run_job (const Job *job)
{
  g_autoptr (SwCatalog) catalog =
      can_keep_catalog (job) ? sw_catalog_ref (job->previous->catalog)
                             : sw_server_catalog_new (job->rules, job->assets, job->snapshot);

  return sw_content_new (job->snapshot, job->rules, job->assets, catalog, job->language,
                         job->previous);
}

static gboolean
is_current (SwWorkspace *self)
{
  return self->content != NULL && self->content->rules == self->rules &&
         self->content->assets == self->assets &&
         self->content->snapshot == sw_server_get_snapshot (self->server);
}

static void
take_content (SwWorkspace *self, SwContent *content)
{
  /* Pages let go of the old content in their handlers. */
  g_autoptr (SwContent) old = self->content;

  self->content = content;
  g_signal_emit (self, content_changed_signal, 0);
}

static void
assemble_in_thread (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  g_task_return_pointer (task, run_job (job), (GDestroyNotify) sw_content_unref);
}

static void schedule (SwWorkspace *self);

static void
on_assembled (GObject *source, GAsyncResult *result, gpointer user_data)
{
  SwWorkspace *self = SW_WORKSPACE (source);
  g_autoptr (SwContent) content = g_task_propagate_pointer (G_TASK (result), NULL);
  const Job *job = g_task_get_task_data (G_TASK (result));

  self->assembling = FALSE;

  /* Unless sw_workspace_refresh() has overtaken it. */
  if (job->previous == self->content)
    take_content (self, g_steal_pointer (&content));
  schedule (self);
}

/* One job runs at a time, and the next takes in all edits made meanwhile. */
static void
schedule (SwWorkspace *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->assembling || is_current (self))
    return;

  self->assembling = TRUE;
  task = g_task_new (self, NULL, on_assembled, NULL);
  g_task_set_task_data (task, create_job (self), (GDestroyNotify) free_job);
  g_task_run_in_thread (task, assemble_in_thread);
}

static gboolean
on_idle_after_change (gpointer user_data)
{
  SwWorkspace *self = user_data;

  self->idle_id = 0;
  schedule (self);

  return G_SOURCE_REMOVE;
}

/* Waiting for the main loop means that a caller without one starts no thread. */
static void
invalidate (SwWorkspace *self)
{
  if (self->idle_id == 0)
    self->idle_id = g_idle_add_full (G_PRIORITY_HIGH_IDLE, on_idle_after_change, self, NULL);
}

const SwContent *
sw_workspace_refresh (SwWorkspace *self)
{
  g_return_val_if_fail (SW_IS_WORKSPACE (self), NULL);

  if (!is_current (self))
    {
      g_autoptr (Job) job = create_job (self);

      take_content (self, run_job (job));
    }

  return self->content;
}

void
sw_workspace_add_findings (SwWorkspace *self, const GPtrArray *findings)
{
  SwContent *content = sw_content_dup_with_findings (self->content, findings);

  if (content != NULL)
    take_content (self, content);
}

/* Mods and packs */

/* Takes @assets. */
static void
take_assets (SwWorkspace *self, SwAssets *assets)
{
  g_clear_pointer (&self->assets, sw_assets_unref);
  g_clear_pointer (&self->language, sw_language_unref);
  self->assets = assets;
  self->language = sw_language_new (assets->language);

  for (guint i = 0; i < self->language_files->len; i++)
    sw_translations_read (self->language, sw_document_lookup (self->language_files->pdata[i], ""));
}

static void
detect_rules (SwWorkspace *self)
{
  g_free (self->detection_reason);
  self->detected_rules = sw_detect_rules (sw_server_get_saved_snapshot (self->server),
                                          self->assets->mod_version, &self->detection_reason);
  if (!self->has_chosen_rules)
    self->rules = self->detected_rules;
}

static void
read_assets_in_thread (GTask *task, gpointer source, gpointer layout, GCancellable *cancellable)
{
  g_task_return_pointer (task, sw_assets_load (layout, SW_ASSETS_ALL, cancellable),
                         (GDestroyNotify) sw_assets_unref);
}

/* The task holds no reference, so that closing a server stops the reading. */
static void
on_assets_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  SwAssets *assets = g_task_propagate_pointer (G_TASK (result), NULL);
  SwWorkspace *self = user_data;

  if (assets == NULL)
    return;

  g_clear_object (&self->reading);
  take_assets (self, assets);
  detect_rules (self);
  invalidate (self);
}

void
sw_workspace_read_assets (SwWorkspace *self)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (SW_IS_WORKSPACE (self));

  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  self->reading = g_cancellable_new ();

  task = g_task_new (NULL, self->reading, on_assets_read, self);
  g_task_set_task_data (task, sw_layout_ref (sw_server_get_layout (self->server)),
                        (GDestroyNotify) sw_layout_unref);
  g_task_run_in_thread (task, read_assets_in_thread);
}

/* Opening */

static gboolean
load_language_file (SwWorkspace *self, const char *filename, GError **error)
{
  g_autoptr (SwDocument) document = sw_document_load ("language.json", filename);
  g_autoptr (GPtrArray) problems = sw_problem_list_new ();
  const SwJsonNode *root =
      sw_document_require_object (document, _ ("It cannot be used as a language file."), problems);

  if (root == NULL)
    {
      const SwProblem *problem = g_ptr_array_index (problems, 0);

      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "%s:%u:%u: %s", filename,
                   MAX (problem->line, 1), MAX (problem->column, 1), problem->message);
      return FALSE;
    }

  g_ptr_array_add (self->language_files, g_steal_pointer (&document));

  return TRUE;
}

static SwWorkspace *
open_workspace (const char *path,
                const SwOpenOptions *options,
                SwAssetsScope scope,
                GCancellable *cancellable,
                GError **error)
{
  g_autoptr (SwWorkspace) self = g_object_new (SW_TYPE_WORKSPACE, NULL);
  g_autoptr (SwLayout) layout = sw_layout_open (
      path, options != NULL ? options->access : SW_ACCESS_WRITE, cancellable, error);
  g_autoptr (SwServer) server = layout != NULL ? sw_server_load (layout, cancellable, error) : NULL;
  const SwOpenOptions defaults = { 0 };

  if (server == NULL)
    return NULL;
  if (options == NULL)
    options = &defaults;

  for (guint i = 0; options->language_files != NULL && options->language_files[i] != NULL; i++)
    if (!load_language_file (self, options->language_files[i], error))
      return NULL;

  self->server = g_steal_pointer (&server);
  sw_server_set_companion (self->server, sw_staging_follow);
  self->rules = options->rules;
  self->has_chosen_rules = options->rules != NULL;
  take_assets (self, sw_assets_load (layout, scope, cancellable));
  detect_rules (self);
  g_signal_connect_object (self->server, "changed", G_CALLBACK (invalidate), self,
                           G_CONNECT_SWAPPED);
  sw_workspace_refresh (self);

  return g_steal_pointer (&self);
}

SwWorkspace *
sw_workspace_open (const char *path,
                   const SwOpenOptions *options,
                   GCancellable *cancellable,
                   GError **error)
{
  return open_workspace (path, options, SW_ASSETS_ALL, cancellable, error);
}

typedef struct
{
  char *path;
  const SwRules *rules;
  GStrv language_files;
} Opening;

static void
free_opening (gpointer data)
{
  Opening *opening = data;

  g_free (opening->path);
  g_strfreev (opening->language_files);
  g_free (opening);
}

static void
open_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Opening *opening = data;
  const SwOpenOptions options = { opening->rules, (const char *const *) opening->language_files };
  GError *error = NULL;
  SwWorkspace *self =
      open_workspace (opening->path, &options, SW_ASSETS_QUICK, cancellable, &error);

  if (self != NULL)
    g_task_return_pointer (task, self, g_object_unref);
  else
    g_task_return_error (task, error);
}

void
sw_workspace_open_async (const char *path,
                         const SwOpenOptions *options,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Opening *opening = g_new0 (Opening, 1);

  opening->path = g_strdup (path);
  if (options != NULL)
    {
      opening->rules = options->rules;
      opening->language_files = g_strdupv ((GStrv) options->language_files);
    }

  g_task_set_task_data (task, opening, free_opening);
  g_task_run_in_thread (task, open_in_thread);
}

SwWorkspace *
sw_workspace_open_finish (GAsyncResult *result, GError **error)
{
  SwWorkspace *self = g_task_propagate_pointer (G_TASK (result), error);

  if (self != NULL && self->assets->is_partial)
    sw_workspace_read_assets (self);

  return self;
}

/* The object */

static void
sw_workspace_finalize (GObject *object)
{
  SwWorkspace *self = SW_WORKSPACE (object);

  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  g_clear_handle_id (&self->idle_id, g_source_remove);
  g_clear_pointer (&self->assets, sw_assets_unref);
  g_ptr_array_unref (self->language_files);
  g_clear_pointer (&self->content, sw_content_unref);
  g_clear_pointer (&self->language, sw_language_unref);
  g_clear_pointer (&self->detection_reason, g_free);
  g_clear_object (&self->server);

  G_OBJECT_CLASS (sw_workspace_parent_class)->finalize (object);
}

static void
sw_workspace_class_init (SwWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_workspace_finalize;

  content_changed_signal = g_signal_new ("content-changed", SW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sw_workspace_init (SwWorkspace *self)
{
  self->language_files = g_ptr_array_new_with_free_func ((GDestroyNotify) sw_document_unref);
}

SwServer *
sw_workspace_get_server (SwWorkspace *self)
{
  return self->server;
}

const SwContent *
sw_workspace_get_content (SwWorkspace *self)
{
  return self->content;
}

SwLanguage *
sw_workspace_get_language (SwWorkspace *self)
{
  return self->language;
}

gboolean
sw_workspace_is_busy (SwWorkspace *self)
{
  return self->assembling || self->reading != NULL || !is_current (self) ||
         sw_server_is_saving (self->server);
}

const SwRules *
sw_workspace_get_rules (SwWorkspace *self)
{
  return self->rules;
}

const SwRules *
sw_workspace_get_detected_rules (SwWorkspace *self)
{
  return self->detected_rules;
}

const char *
sw_workspace_get_detection_reason (SwWorkspace *self)
{
  return self->detection_reason;
}

void
sw_workspace_set_rules (SwWorkspace *self, const SwRules *rules)
{
  g_return_if_fail (SW_IS_WORKSPACE (self));

  self->has_chosen_rules = rules != NULL;
  self->rules = rules != NULL ? rules : self->detected_rules;
  invalidate (self);
}
