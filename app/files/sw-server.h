/* A server's files while they are being edited: as saved, as they are now, and the way back.
 *
 * Signals:
 *   changed (GStrv paths): after a commit, an undo, a redo or an outside change
 *   saved ()
 * Properties, all read-only:
 *   can-undo, can-redo, n-unsaved, n-conflicts, saving */

#pragma once

#include "core/sw-job.h"
#include "files/sw-change.h"
#include "files/sw-history.h"
#include "files/sw-reconcile.h"

G_BEGIN_DECLS

#define SW_TYPE_SERVER (sw_server_get_type ())
G_DECLARE_FINAL_TYPE (SwServer, sw_server, SW, SERVER, GObject)

SwServer *sw_server_new (SwSnapshot *saved);

/* Settles a save that was interrupted, and reads the files.
 * Returns: (transfer full) (nullable): NULL only when cancelled. */
SwServer *sw_server_load (SwLayout *layout, GCancellable *cancellable, GError **error);

/* Adds to @change, which begins where a commit ends, what has to go with that commit.
 * @paths: (element-type filename): the files in which the commit differs from @before */
typedef void (*SwCompanionFunc) (SwChange *change,
                                 const SwSnapshot *before,
                                 const SwSnapshot *saved,
                                 const GPtrArray *paths);

void sw_server_set_companion (SwServer *self, SwCompanionFunc companion);

SwLayout *sw_server_get_layout (SwServer *self);
SwHistory *sw_server_get_history (SwServer *self);
const SwSnapshot *sw_server_get_snapshot (SwServer *self);
const SwSnapshot *sw_server_get_saved_snapshot (SwServer *self);

/* Returns: (nullable): the document as it is now; valid until the next change. */
const SwDocument *sw_server_get_document (SwServer *self, const char *path);

/* @label names the undo step. Commit before anything else changes the server. */
SwChange *sw_server_begin (SwServer *self, const char *label);

/* A change that changes nothing is no undo step and emits nothing. */
void sw_server_commit (SwServer *self, const SwChange *change);

/* Makes the next commit an undo step of its own, whatever its merge key. */
void sw_server_end_merging (SwServer *self);

/* Returns: (nullable): NULL when there is no such step. */
const char *sw_server_get_undo_label (SwServer *self);
const char *sw_server_get_redo_label (SwServer *self);
void sw_server_undo (SwServer *self);
void sw_server_redo (SwServer *self);

/* Returns: (transfer none) (element-type filename): the paths that differ from the saved ones. */
const GPtrArray *sw_server_get_unsaved (SwServer *self);

/* Returns: (transfer full) (element-type SwFileChange): the same, with their bytes. */
GPtrArray *sw_server_dup_changes (SwServer *self);

/* Writes all changed files or none; see sw_save(). After a failure the edits are still here. */
gboolean sw_server_save (SwServer *self, GError **error);

/* The same as a job that nothing cancels. Editing may go on, and stays unsaved; another save and
 * sw_server_absorb() have to wait. @done is lent the SwFileChanges that were saved, or NULL. */
void sw_server_start_saving (SwServer *self, SwJobDone done, gpointer owner);
gboolean sw_server_is_saving (SwServer *self);

/* Outside changes */

/* Takes in files as they now are on disk. An edited one is merged, and so are the undo steps. Where
 * the two changes overlap, the file stays as it is and is in conflict, which keeps it from saving.
 * @found: from sw_document_table_new()
 * Returns: how many files had changed and were taken in. */
guint sw_server_absorb (SwServer *self, GHashTable *found);

/* Reads @path from disk and absorbs it. This also brings in a file that snapshots leave out, such
 * as a player's save, so that it can be changed. One that is being saved is left as it is. */
void sw_server_adopt (SwServer *self, const char *path);

/* Brings back unsaved work as one undo step, merged with what has changed on disk since.
 * @edits: (element-type SwFileChange)
 * @on_disk: their files, from sw_file_changes_read() */
void
sw_server_resume (SwServer *self, const GPtrArray *edits, GHashTable *on_disk, const char *label);

/* Returns: (transfer full): the files of @changes as they are on disk, for sw_server_absorb(). */
GHashTable *sw_file_changes_read (const GPtrArray *changes, const SwLayout *layout);

/* Files that other programs have deleted since the server was opened, and that are still gone. */
guint sw_server_count_vanished (SwServer *self);

/* Makes those again as they were last seen, as one undo step. It is left to be saved. */
void sw_server_revive (SwServer *self);

guint sw_server_count_conflicts (SwServer *self);

/* Returns: (transfer full) (element-type SwFileChange): each file in conflict, merged twice: with
 *   the other program winning as @before, and with the owner winning as @after. */
GPtrArray *sw_server_dup_conflicts (SwServer *self);

/* Ends a conflict, as an undo step that leads to the other choice. */
void sw_server_resolve (SwServer *self, const char *path, SwSide winner);

G_END_DECLS
