/* The record of what the origin has: the host, or wherever else this copy came from. It begins with
 * the first save or pull and lies in the copy itself, so it outlasts the history and moves with the
 * folder.
 *
 * Writing a zip does not put it on the host. So a file that was sent keeps differing, whatever
 * becomes of it, until the owner says that it has arrived. */

#pragma once

#include "files/sw-history.h"

G_BEGIN_DECLS

/* Below the layout's own folder. */
#define SW_ORIGIN_FOLDER "origin/"

/* Its files are written in turn, under one hidden name. */
#define SW_ORIGIN_WRITING_TAG "origin"

typedef struct _SwOrigin SwOrigin;

/* A file that the origin may have otherwise than the copy. */
typedef struct
{
  SwFileChange change; /* from what the origin is known to have, to what the copy has */
  gboolean was_sent;   /* in some version, which is @sent */
  GBytes *sent;
  gboolean is_player;
} SwDifference;

/* Writes nothing. Without a record, the history tells what the origin had.
 * Returns: (transfer full) (nullable) */
SwOrigin *sw_origin_load (const SwLayout *layout, SwHistory *history, GError **error);
void sw_origin_free (SwOrigin *self);

/* Writes the record, if anything was noted. The caller holds the lock on the server's root. */
gboolean sw_origin_store (SwOrigin *self, GError **error);

/* Puts the record back as it was loaded, as far as the disk allows. */
void sw_origin_take_back (SwOrigin *self);

/* Removes what a kill has left of writing it. */
gboolean sw_origin_clean_up (const SwLayout *layout);

/* Comes before the save, and holds whether or not that lands.
 * @changes: (element-type SwFileChange) */
void sw_origin_note_save (SwOrigin *self, const GPtrArray *changes);

void sw_origin_note_sent (SwOrigin *self, const SwFileChange *change);

/* The origin has taken all that was sent.
 * Returns: whether anything was. */
gboolean sw_origin_note_arrival (SwOrigin *self);

/* The owner says that the origin may still be as it was before @change. */
void sw_origin_doubt (SwOrigin *self, const SwFileChange *change);

/* The origin has been seen to have each file as after its change, and nothing else that the record
 * lacks. This takes the lock, and stores the record.
 * @changes: (element-type SwFileChange) */
gboolean sw_origin_record (const SwLayout *layout,
                           SwHistory *history,
                           const GPtrArray *changes,
                           GError **error);

/* Returns: (nullable): the version of @path from which both the copy's and @there have come. */
GBytes *sw_origin_find_base (const SwOrigin *self, const char *path, GBytes *there);

/* Returns: (transfer full) (element-type filename): the files in the record. */
GPtrArray *sw_origin_list_paths (const SwOrigin *self);

/* Reads the copy's file. @bytes: (out) (transfer full): NULL for no file */
gboolean
sw_origin_read_file (const SwLayout *layout, const char *path, GBytes **bytes, GError **error);

/* A version of a file to and from the "m@ay" of a GVariant. The second consumes @maybe. */
GVariant *sw_origin_wrap_bytes (GBytes *bytes);
GBytes *sw_origin_take_bytes (GVariant *maybe);

/* Returns: (transfer full) (nullable) (element-type SwDifference): sorted by path. */
GPtrArray *sw_origin_compare (const SwOrigin *self, GError **error);

/* Whether the copy still has just what was last sent. */
gboolean sw_difference_is_sent (const SwDifference *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwOrigin, sw_origin_free)

G_END_DECLS
