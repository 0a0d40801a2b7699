/* The front door: an open server, its rule set, and content that follows every edit.
 *
 * Content is assembled on a worker thread, so for a moment after an edit it is behind the
 * server's documents.
 *
 * Signals:
 *   content-changed (): new content has arrived, after an edit or a change of rule set */

#pragma once

#include "files/sw-server.h"
#include "workspace/sw-content.h"

G_BEGIN_DECLS

#define SW_TYPE_WORKSPACE (sw_workspace_get_type ())
G_DECLARE_FINAL_TYPE (SwWorkspace, sw_workspace, SW, WORKSPACE, GObject)

typedef struct
{
  const SwRules *rules;              /* NULL to detect them */
  const char *const *language_files; /* may be NULL */
  SwAccess access;                   /* matters for an archive */
} SwOpenOptions;

/* Writes nothing into @path. Fails in SW_LAYOUT_ERROR when @path is not one server.
 * @options: (nullable) */
SwWorkspace *sw_workspace_open (const char *path,
                                const SwOpenOptions *options,
                                GCancellable *cancellable,
                                GError **error);

/* The same as a job, whose result is the workspace. @rules: (nullable) */
void sw_workspace_start_opening (SwJob **slot,
                                 const char *path,
                                 const SwRules *rules,
                                 SwJobDone done,
                                 gpointer owner);

SwServer *sw_workspace_get_server (SwWorkspace *self);

/* Returns: (transfer none): the newest content; take a reference to keep it past an edit. */
const SwContent *sw_workspace_get_content (SwWorkspace *self);

/* Returns: (transfer none): content that is up to date, assembled on this thread if need be. */
const SwContent *sw_workspace_refresh (SwWorkspace *self);

/* Reads the mods and packs again, in the background. sw_workspace_start_opening() does this by
 * itself for those that are not cached yet. */
void sw_workspace_read_assets (SwWorkspace *self);

/* See sw_content_dup_with_findings(). @findings must be about the content's own story. */
void sw_workspace_add_findings (SwWorkspace *self, const GPtrArray *findings);

/* Shows what the game has reported of @loaded, on the files that are still the same here. */
void
sw_workspace_add_report (SwWorkspace *self, const SwSnapshot *loaded, const GPtrArray *problems);

const SwRules *sw_workspace_get_rules (SwWorkspace *self);
const SwRules *sw_workspace_get_detected_rules (SwWorkspace *self);

/* Returns: a sentence that says why those rules were detected. */
const char *sw_workspace_get_detection_reason (SwWorkspace *self);

/* @rules: (nullable): the owner's choice; NULL goes back to the detected ones */
void sw_workspace_set_rules (SwWorkspace *self, const SwRules *rules);

/* The workspace at one moment, from which any thread can assemble the content of any snapshot:
 * above all the saved one, to set beside the edited one. */
typedef struct
{
  SwSnapshot *edited;
  SwSnapshot *saved;
  SwContent *newest; /* may be behind @edited */

  /*< private >*/
  const SwRules *rules;
  SwAssets *assets;
  SwLanguage *language;
  SwContent *as_saved;
} SwAssembler;

SwAssembler *sw_assembler_new (SwWorkspace *workspace);
void sw_assembler_free (SwAssembler *self);

/* Returns: (transfer full) */
SwContent *sw_assembler_run (const SwAssembler *self, const SwSnapshot *snapshot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwAssembler, sw_assembler_free)

G_END_DECLS
