/* What a copy remembers of its host, beside the record of the origin: small files that are written
 * whole, for the owner's eyes only, and never leave this computer. */

#pragma once

#include "platform/sw-disk.h"

G_BEGIN_DECLS

typedef enum
{
  SW_NOTE_ADDRESS,
  SW_NOTE_STAMPS,   /* the host's listing at the last pull */
  SW_NOTE_JOURNAL,  /* a deploy that is not settled */
  SW_NOTE_DEPLOYED, /* the last one that is */
  SW_NOTE_LOG_MARK, /* how long the game's logs were after it */
} SwNote;

/* @root: the copy's
 * Returns: (transfer full) (nullable): NULL with no @error set if there is no such note. */
GVariant *sw_note_load (const char *root, SwNote note, const char *type, GError **error);

/* @value: (transfer floating) */
gboolean sw_note_store (const char *root, SwNote note, GVariant *value, GError **error);
void sw_note_remove (const char *root, SwNote note);

/* Keeps other windows and commands from pulling into this copy, or deploying from it.
 * Returns: (transfer full) (nullable) */
SwDiskLock *sw_notes_lock (const char *root, GError **error);

/* Returns: FALSE, with an error that says that the copy's @filename cannot be written. */
gboolean sw_fail_writing (const char *filename, const GError *cause, GError **error);

G_END_DECLS
