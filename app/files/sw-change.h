/* A transaction: edits to any number of files that become one undo step, or nothing.
 *
 *   g_autoptr (SwChange) change = sw_server_begin (server, _("Change Health"));
 *
 *   if (sw_change_set (change, path, "/objectives/0/health", "500.0", error))
 *     sw_server_commit (server, change);
 *
 * Each edit sees the ones before it. Pointers and values are those of sw-json-edit.h. */

#pragma once

#include "files/sw-snapshot.h"

G_BEGIN_DECLS

typedef struct _SwChange SwChange;

SwChange *sw_change_new (const SwSnapshot *base, const char *label);
void sw_change_free (SwChange *self);

/* Changes in a row with the same @key share an undo step, as the keystrokes in one field do. */
void sw_change_set_merge_key (SwChange *self, const char *key);

const char *sw_change_get_label (const SwChange *self);
const char *sw_change_get_merge_key (const SwChange *self);
const SwSnapshot *sw_change_get_base (const SwChange *self);

/* Returns: (nullable): the document as edited so far; valid until the next edit of it. */
const SwDocument *sw_change_get_document (const SwChange *self, const char *path);

/* Returns: (transfer full): the files as they would be after this change. */
SwSnapshot *sw_change_dup_result (const SwChange *self);

/* Values. Setting one in a file that is not there makes the file. */
gboolean sw_change_set (SwChange *self,
                        const char *path,
                        const char *pointer,
                        const char *value,
                        GError **error);
gboolean sw_change_set_string (SwChange *self,
                               const char *path,
                               const char *pointer,
                               const char *text,
                               GError **error);
gboolean sw_change_insert (SwChange *self,
                           const char *path,
                           const char *pointer,
                           const char *value,
                           GError **error);
gboolean sw_change_add_member (SwChange *self,
                               const char *path,
                               const char *pointer,
                               const char *key,
                               const char *value,
                               const char *sibling,
                               GError **error);
/* Gives the object at @pointer each member of the JSON object @members. */
gboolean sw_change_set_members (SwChange *self,
                                const char *path,
                                const char *pointer,
                                const char *members,
                                GError **error);
gboolean sw_change_remove (SwChange *self, const char *path, const char *pointer, GError **error);
gboolean
sw_change_move (SwChange *self, const char *path, const char *pointer, guint index, GError **error);
gboolean sw_change_rename_key (SwChange *self,
                               const char *path,
                               const char *pointer,
                               const char *key,
                               GError **error);

/* Files. A path that would leave the server is refused, as is one in a part that is not open. */
gboolean sw_change_write_file (SwChange *self, const char *path, GBytes *bytes, GError **error);

/* Lays the JSON text @value out as the game does. Refuses a path that is taken. */
gboolean
sw_change_create_file (SwChange *self, const char *path, const char *value, GError **error);
gboolean sw_change_rename_file (SwChange *self, const char *path, const char *to, GError **error);
void sw_change_delete_file (SwChange *self, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwChange, sw_change_free)

G_END_DECLS
