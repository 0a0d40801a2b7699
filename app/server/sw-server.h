/* A server's files while they are being edited: as saved, as they are now, and the way back.
 *
 * Signals:
 *   changed (GStrv paths): after a commit, an undo or a redo
 *   saved ()
 * Properties, all read-only:
 *   can-undo, can-redo, n-unsaved */

#pragma once

#include "server/sw-change.h"

G_BEGIN_DECLS

#define SW_TYPE_SERVER (sw_server_get_type ())
G_DECLARE_FINAL_TYPE (SwServer, sw_server, SW, SERVER, GObject)

typedef enum
{
  SW_SAVE_CAREFULLY, /* fail with G_IO_ERROR_WRONG_ETAG if another program changed a file */
  SW_SAVE_OVERWRITE,
} SwSaveMode;

SwServer *sw_server_new (SwSnapshot *saved);

/* Adds to @change, which begins where a commit ends, what has to go with that commit.
 * @paths: (element-type filename): the files in which the commit differs from @before */
typedef void (*SwCompanionFunc) (SwChange *change,
                                 const SwSnapshot *before,
                                 const SwSnapshot *saved,
                                 const GPtrArray *paths);

void sw_server_set_companion (SwServer *self, SwCompanionFunc companion);

SwLayout *sw_server_get_layout (SwServer *self);
const SwSnapshot *sw_server_get_snapshot (SwServer *self);
const SwSnapshot *sw_server_get_saved_snapshot (SwServer *self);

/* Returns: (nullable): the document as it is now; valid until the next change. */
const SwDocument *sw_server_get_document (SwServer *self, const char *path);

/* Brings in a file that snapshots leave out, such as a player's save, so that it can be changed.
 * One without unsaved changes is read again; if it has changed, undo no longer reaches past it. */
void sw_server_adopt (SwServer *self, const char *path);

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

/* Replaces each changed file atomically. After a failure the edits are still here, and the files
 * already written are put back. */
gboolean sw_server_save (SwServer *self, SwSaveMode mode, GError **error);

G_END_DECLS
