/* Keeps a server's unsaved edits on disk, so that they outlast a crash, a kill or a log-out.
 *
 * Each window has a draft of its own, and holds a lock to show that the draft is in use.
 *
 * Signals:
 *   trouble-changed () */

#pragma once

#include "files/sw-server.h"

G_BEGIN_DECLS

#define SW_TYPE_DRAFTS (sw_drafts_get_type ())
G_DECLARE_FINAL_TYPE (SwDrafts, sw_drafts, SW, DRAFTS, GObject)

/* Claims and reads the newest draft of @server that nobody holds. A worker may do this, as long as
 * @server is left alone meanwhile. */
SwDrafts *sw_drafts_load (SwServer *server);

/* Resumes that draft, then follows the server's edits from the main loop. What is still unsaved
 * when the last reference goes stays as a draft. */
void sw_drafts_follow (SwDrafts *self);

/* Returns: when the resumed draft was written, in seconds since 1970; 0 if there was none. */
gint64 sw_drafts_get_resumed_time (SwDrafts *self);

/* Returns: (nullable): why the last edits are not on disk. */
const char *sw_drafts_get_trouble (SwDrafts *self);

/* Writes the draft now, on this thread, since the program may be about to end. */
gboolean sw_drafts_flush (SwDrafts *self, GError **error);

/* Gives up the unsaved edits for good, and stops following. */
void sw_drafts_discard (SwDrafts *self);

/* Returns: (transfer full) (element-type SwFileChange): the newest draft of a server that is not
 *   open here. */
GPtrArray *sw_drafts_dup_newest (const SwLayout *layout);

/* Whether a server in @folder has a draft. */
gboolean sw_drafts_are_below (const char *folder);

G_END_DECLS
