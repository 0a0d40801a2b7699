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
  SwAccess access;                   /* matters for an archive; the async call ignores it */
} SwOpenOptions;

/* Writes nothing into @path. Fails in SW_LAYOUT_ERROR when @path is not one server.
 * @options: (nullable) */
SwWorkspace *sw_workspace_open (const char *path,
                                const SwOpenOptions *options,
                                GCancellable *cancellable,
                                GError **error);
void sw_workspace_open_async (const char *path,
                              const SwOpenOptions *options,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
SwWorkspace *sw_workspace_open_finish (GAsyncResult *result, GError **error);

SwServer *sw_workspace_get_server (SwWorkspace *self);

/* Returns: (transfer none): the newest content; take a reference to keep it past an edit. */
const SwContent *sw_workspace_get_content (SwWorkspace *self);

/* Returns: (transfer none): content that is up to date, assembled on this thread if need be. */
const SwContent *sw_workspace_refresh (SwWorkspace *self);

/* Reads the mods and packs again, in the background. sw_workspace_open_async() does this by itself
 * for those that are not cached yet. */
void sw_workspace_read_assets (SwWorkspace *self);

/* See sw_content_dup_with_findings(). @findings must be about the content's own story. */
void sw_workspace_add_findings (SwWorkspace *self, const GPtrArray *findings);

/* Returns: (transfer none): the texts from outside the snapshot, as sw_content_new() takes them. */
SwLanguage *sw_workspace_get_language (SwWorkspace *self);

/* Whether newer content is on its way, or a save under way. */
gboolean sw_workspace_is_busy (SwWorkspace *self);

const SwRules *sw_workspace_get_rules (SwWorkspace *self);
const SwRules *sw_workspace_get_detected_rules (SwWorkspace *self);

/* Returns: a sentence that says why those rules were detected. */
const char *sw_workspace_get_detection_reason (SwWorkspace *self);

/* @rules: (nullable): the owner's choice; NULL goes back to the detected ones */
void sw_workspace_set_rules (SwWorkspace *self, const SwRules *rules);

G_END_DECLS
