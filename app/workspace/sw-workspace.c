#include "config.h"

#include "workspace/sw-workspace.h"

#include "dmz/story/sw-translations.h"
#include "tycoon/pages/sw-staging.h"
#include "workspace/sw-detect.h"
#include "workspace/sw-save-name.h"
#include "workspace/sw-server-catalog.h"

#include <glib/gi18n.h>

struct _SwWorkspace
{
  GObject parent_instance;

  SwServer *server;
  SwAssets *assets;
  GPtrArray *language_files; /* of SwDocument: those named in the options */
  SwLanguage *language;      /* the texts of those two */
  SwJob *reading;            /* while archives are read in the background */

  const SwRules *rules;
  const SwRules *detected_rules;
  char *detection_reason;
  gboolean has_chosen_rules;

  SwContent *content;
  SwContent *assembled; /* the same, without findings */
  SwContent *as_saved;  /* kept so that comparing with it costs nothing */
  SwJob *assembling;
};

G_DEFINE_FINAL_TYPE (SwWorkspace, sw_workspace, G_TYPE_OBJECT)

static guint content_changed_signal;

/* Assembling content */

static SwContent *
ref_if_any (SwContent *content)
{
  return content != NULL ? sw_content_ref (content) : NULL;
}

SwAssembler *
sw_assembler_new (SwWorkspace *workspace)
{
  SwAssembler *self = g_new0 (SwAssembler, 1);

  self->edited = sw_snapshot_ref (sw_server_get_snapshot (workspace->server));
  self->saved = sw_snapshot_ref (sw_server_get_saved_snapshot (workspace->server));
  self->rules = workspace->rules;
  self->assets = sw_assets_ref (workspace->assets);
  self->language = sw_language_ref (workspace->language);
  self->newest = ref_if_any (workspace->content);

  if (workspace->assembled != NULL && workspace->assembled->snapshot == self->saved)
    {
      g_clear_pointer (&workspace->as_saved, sw_content_unref);
      workspace->as_saved = sw_content_ref (workspace->assembled);
    }
  self->as_saved = ref_if_any (workspace->as_saved);

  return self;
}

void
sw_assembler_free (SwAssembler *self)
{
  sw_snapshot_unref (self->edited);
  sw_snapshot_unref (self->saved);
  sw_assets_unref (self->assets);
  sw_language_unref (self->language);
  g_clear_pointer (&self->newest, sw_content_unref);
  g_clear_pointer (&self->as_saved, sw_content_unref);
  g_free (self);
}

static gboolean
can_build_on (const SwAssembler *self, const SwContent *known)
{
  return known != NULL && known->rules == self->rules && known->assets == self->assets;
}

SwContent *
sw_assembler_run (const SwAssembler *self, const SwSnapshot *snapshot)
{
  const SwContent *known = self->newest;
  g_autoptr (SwCatalog) catalog = NULL;

  if (can_build_on (self, known) && known->snapshot == snapshot)
    return sw_content_ref (known);
  if (snapshot != self->edited && can_build_on (self, self->as_saved) &&
      self->as_saved->snapshot == snapshot)
    return sw_content_ref (self->as_saved);

  /* A new catalogue makes every file be read again, so the old one is kept while it is true. */
  catalog = can_build_on (self, known) &&
                    !(sw_snapshot_diff_feeds (known->snapshot, snapshot) & SW_FEEDS_CATALOG)
                ? sw_catalog_ref (known->catalog)
                : sw_server_catalog_new (self->rules, self->assets, snapshot);

  return sw_content_new (snapshot, self->rules, self->assets, catalog, self->language, known);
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

static gpointer
assemble (gpointer input, GCancellable *cancellable, GError **error)
{
  return sw_assembler_run (input, ((SwAssembler *) input)->edited);
}

static const SwJobType assembly = { assemble, (GDestroyNotify) sw_assembler_free,
                                    (GDestroyNotify) sw_content_unref };

static void invalidate (SwWorkspace *self);

static void
take_assembled (SwWorkspace *self, SwContent *content)
{
  g_clear_pointer (&self->assembled, sw_content_unref);
  self->assembled = sw_content_ref (content);
  take_content (self, content);
}

static void
on_assembled (gpointer self, gpointer content, const GError *error)
{
  invalidate (self);
  take_assembled (self, content);
}

static void
start_assembling (gpointer owner)
{
  SwWorkspace *self = owner;

  if (!is_current (self))
    sw_job_start (&self->assembling, &assembly, sw_assembler_new (self), on_assembled, self);
}

/* A job is left to finish, and the next takes in all edits made meanwhile. Waiting for the main
 * loop means that a caller without one starts no thread. */
static void
invalidate (SwWorkspace *self)
{
  if (self->assembling == NULL)
    sw_job_put_off (&self->assembling, 0, start_assembling, self);
}

const SwContent *
sw_workspace_refresh (SwWorkspace *self)
{
  g_return_val_if_fail (SW_IS_WORKSPACE (self), NULL);

  if (!is_current (self))
    {
      g_autoptr (SwAssembler) assembler = sw_assembler_new (self);

      sw_job_cancel (&self->assembling);
      take_assembled (self, sw_assembler_run (assembler, assembler->edited));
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

void
sw_workspace_add_report (SwWorkspace *self, const SwSnapshot *loaded, const GPtrArray *problems)
{
  const SwContent *content = sw_workspace_refresh (self);
  g_autoptr (GPtrArray) current = sw_problem_list_new ();

  for (guint i = 0; i < problems->len; i++)
    {
      SwProblem *problem = problems->pdata[i];

      if (problem->file != NULL &&
          sw_document_equal (sw_snapshot_lookup (loaded, problem->file),
                             sw_snapshot_lookup (content->snapshot, problem->file)))
        g_ptr_array_add (current, sw_problem_ref (problem));
    }

  take_content (self, sw_content_dup_with_report (content, current));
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

static char *
name_save (SwWorkspace *self, const GPtrArray *changes, const char *act)
{
  return sw_save_dup_name (self->content, changes, act);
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

static gpointer
read_assets (gpointer layout, GCancellable *cancellable, GError **error)
{
  return sw_assets_load (layout, SW_ASSETS_ALL, cancellable);
}

static void
on_assets_read (gpointer self, gpointer assets, const GError *error)
{
  take_assets (self, assets);
  detect_rules (self);
  invalidate (self);
}

void
sw_workspace_read_assets (SwWorkspace *self)
{
  static const SwJobType type = { read_assets, (GDestroyNotify) sw_layout_unref,
                                  (GDestroyNotify) sw_assets_unref };

  g_return_if_fail (SW_IS_WORKSPACE (self));

  sw_job_start (&self->reading, &type, sw_layout_ref (sw_server_get_layout (self->server)),
                on_assets_read, self);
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
  g_signal_connect_object (self->server, "name-save", G_CALLBACK (name_save), self,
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
  SwJobDone done;
  gpointer owner;
} Opening;

static void
free_opening (gpointer opening)
{
  g_free (((Opening *) opening)->path);
  g_free (opening);
}

static gpointer
open_quickly (gpointer input, GCancellable *cancellable, GError **error)
{
  const Opening *opening = input;

  return open_workspace (opening->path, &(SwOpenOptions){ opening->rules }, SW_ASSETS_QUICK,
                         cancellable, error);
}

static void
on_opened (gpointer owner, gpointer result, const GError *error)
{
  const Opening *opening = owner;
  SwWorkspace *self = result;

  if (self != NULL && self->assets->is_partial)
    sw_workspace_read_assets (self);
  opening->done (opening->owner, self, error);
}

void
sw_workspace_start_opening (SwJob **slot,
                            const char *path,
                            const SwRules *rules,
                            SwJobDone done,
                            gpointer owner)
{
  static const SwJobType type = { open_quickly, free_opening, g_object_unref };
  Opening *opening = g_new (Opening, 1);

  *opening = (Opening){ g_strdup (path), rules, done, owner };
  sw_job_start (slot, &type, opening, on_opened, opening);
}

/* The object */

static void
sw_workspace_finalize (GObject *object)
{
  SwWorkspace *self = SW_WORKSPACE (object);

  sw_job_cancel (&self->reading);
  sw_job_cancel (&self->assembling);
  g_clear_pointer (&self->assembled, sw_content_unref);
  g_clear_pointer (&self->as_saved, sw_content_unref);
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
