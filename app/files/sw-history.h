/* A server's past saves, each with every file as it was before and after. A save is written here
 * before it touches the server, so the history is the journal too. */

#pragma once

#include "files/sw-layout.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* Past either limit the oldest saves go; the newest never does. */
#define SW_HISTORY_MAX_SAVES 1000 /* of one server */
#define SW_HISTORY_MAX_MIB 512    /* of all servers together */

typedef struct
{
  char *path;     /* a document's */
  GBytes *before; /* either is NULL for no file */
  GBytes *after;
} SwFileChange;

typedef struct
{
  gint64 id;
  gint64 time;      /* in seconds since 1970 */
  char *label;      /* what was done; may be empty */
  GPtrArray *paths; /* sorted */
} SwPastSave;

typedef struct _SwHistory SwHistory;

/* Returns: (transfer full) (element-type SwFileChange): an empty list that frees its elements. */
GPtrArray *sw_file_changes_new (void);
void sw_file_changes_add (GPtrArray *changes, const char *path, GBytes *before, GBytes *after);
gboolean sw_file_changes_have (const GPtrArray *changes, const char *path);

/* Either may be NULL. */
gboolean sw_bytes_equal (GBytes *a, GBytes *b);

/* Touches nothing yet. */
SwHistory *sw_history_new (const SwLayout *layout);

/* One for a worker. Its notices go to @self when it is freed, which is done on @self's thread. */
SwHistory *sw_history_fork (SwHistory *self);
void sw_history_free (SwHistory *self);

/* Returns: (transfer none) (element-type utf8): what the owner has yet to hear about the history,
 *   such as a save that was taken back. Whoever tells them empties it. */
GPtrArray *sw_history_get_notices (SwHistory *self);

/* Returns: (transfer full) (nullable) (element-type SwPastSave): newest first. */
GPtrArray *sw_history_list (SwHistory *self, GError **error);

typedef enum
{
  SW_SPAN_ONE,   /* that save */
  SW_SPAN_SINCE, /* that save and all later ones, as if they were one */
} SwSpan;

/* Fails with G_IO_ERROR_NOT_FOUND if this server has no save @id.
 * Returns: (transfer full) (nullable) (element-type SwFileChange): sorted by path. */
GPtrArray *sw_history_load (SwHistory *self, gint64 id, SwSpan span, GError **error);

gboolean sw_history_rename (SwHistory *self, gint64 id, const char *label, GError **error);

/* The newest save that release 0.1 has exported; 0 if it has exported none. */
gint64 sw_history_get_exported (SwHistory *self);

/* Takes over the saves and drafts of the server that was at @old_root. */
gboolean sw_history_move_from (SwHistory *self, const char *old_root, GError **error);

/* The journal. A save is begun, then ended or dropped. */

/* Returns: the save's id, or 0 with @error set. */
gint64
sw_history_begin (SwHistory *self, const char *label, const GPtrArray *changes, GError **error);
gboolean sw_history_end (SwHistory *self, gint64 id, GError **error);
gboolean sw_history_drop (SwHistory *self, gint64 id, GError **error);

/* @id: (out): the newest save that was begun and not ended; 0 if there is none */
gboolean sw_history_find_unfinished (SwHistory *self, gint64 *id, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwHistory, sw_history_free)

G_END_DECLS
