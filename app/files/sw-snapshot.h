/* All of a server's documents at one moment. It never changes, so threads may share it.
 * It holds every file of a kind that is not kept apart. */

#pragma once

#include "files/sw-document.h"
#include "files/sw-kind.h"

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct _SwSnapshot SwSnapshot;

/* Returns: (transfer full) (nullable): NULL only when cancelled. */
SwSnapshot *sw_snapshot_load (SwLayout *layout, GCancellable *cancellable, GError **error);

/* Returns: (transfer full) (element-type filename): what a snapshot would load now, sorted. */
GPtrArray *sw_snapshot_find_paths (const SwLayout *layout);

SwSnapshot *sw_snapshot_new_empty (SwLayout *layout);

/* Returns: (transfer full): a snapshot of just one file. */
SwSnapshot *sw_snapshot_new_for_file (SwLayout *layout, const char *path, GBytes *bytes);

/* @changes: maps paths to their new SwDocument, or to NULL for a file that is gone
 * Returns: (transfer full) */
SwSnapshot *sw_snapshot_derive (const SwSnapshot *self, GHashTable *changes);

SwSnapshot *sw_snapshot_ref (const SwSnapshot *self);
void sw_snapshot_unref (SwSnapshot *self);

SwLayout *sw_snapshot_get_layout (const SwSnapshot *self);

/* Returns: the files as they were read from disk, before any edit. */
const SwSnapshot *sw_snapshot_get_origin (const SwSnapshot *self);

/* Returns: (nullable) */
const SwDocument *sw_snapshot_lookup (const SwSnapshot *self, const char *path);

/* The same for @folder, one of the layout's, joined with @rest. */
const SwDocument *
sw_snapshot_lookup_in (const SwSnapshot *self, const char *folder, const char *rest);

/* Returns: (transfer container) (element-type SwDocument): those whose path begins with @folder
 *   and @rest, at any depth, in byte order. */
GPtrArray *sw_snapshot_list (const SwSnapshot *self, const char *folder, const char *rest);

/* The same by kind. @name is as for sw_kind_dup_path(). */
const SwDocument *
sw_snapshot_lookup_kind (const SwSnapshot *self, const SwKind *kind, const char *name);
GPtrArray *sw_snapshot_list_kind (const SwSnapshot *self, const SwKind *kind);

const SwKind *sw_snapshot_find_kind (const SwSnapshot *self, const char *path);

/* Returns: what the files that differ between the two feed. */
SwFeeds sw_snapshot_diff_feeds (const SwSnapshot *self, const SwSnapshot *other);

/* Returns: (transfer full) (element-type filename): the paths whose bytes differ, sorted. */
GPtrArray *sw_snapshot_diff (const SwSnapshot *self, const SwSnapshot *other);

/* Gives @problem the fix for a name such as "a.JSON" or "a.json.txt", unless "a.json" is there.
 * Returns: FALSE for any other ending, such as ".json.bak", which is there on purpose. */
gboolean sw_snapshot_offer_json_name (const SwSnapshot *self,
                                      const SwDocument *document,
                                      SwProblem *problem);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSnapshot, sw_snapshot_unref)

G_END_DECLS
