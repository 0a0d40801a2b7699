/* The folder that stands in for an archive, which is itself never changed.
 *
 * A copy goes by the contents that were unpacked, so it is found again when the archive has been
 * moved or downloaded anew. Once anything in it has changed, it is never replaced or deleted. */

#pragma once

#include "files/sw-unpack.h"

G_BEGIN_DECLS

typedef enum
{
  SW_ACCESS_WRITE, /* a new copy goes in the user's data folder */
  SW_ACCESS_READ,  /* it goes in the cache */
} SwAccess;

typedef struct
{
  char *folder;
  GHashTable *omissions; /* as sw_unpack() gives them */
  gboolean is_edited;
} SwWorkingCopy;

/* Also deletes unchanged copies that have not been opened for long.
 * Returns: (transfer full) (nullable): NULL with an error that does not name @archive. */
SwWorkingCopy *sw_working_copy_open (const char *archive,
                                     SwAccess access,
                                     GCancellable *cancellable,
                                     GError **error);
void sw_working_copy_free (SwWorkingCopy *self);

/* Returns: (transfer full): the folders of the copies that may be written to and are not settled,
 * the one that was opened last first. */
GStrv sw_working_copy_list_unsettled (void);
gboolean sw_working_copy_is_edited (const char *folder);

/* Holds until the copy in @folder is opened again. */
void sw_working_copy_settle (const char *folder);

/* Returns: (transfer full): what the backup of the copy in @folder was last called, for people. */
char *sw_working_copy_dup_archive_name (const char *folder);

/* Deletes @folder with all that it holds, without following links. */
void sw_delete_folder (GFile *folder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwWorkingCopy, sw_working_copy_free)

G_END_DECLS
