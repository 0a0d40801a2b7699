/* Takes from a server's backup the files that Sagawright reads, and nothing else. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Why a member that was wanted is not there. The values are stored. */
typedef enum
{
  SW_OMISSION_TOO_LARGE,
  SW_OMISSION_DAMAGED,
  SW_OMISSION_LINK,
  SW_OMISSION_BAD_NAME,
} SwOmission;

typedef enum
{
  SW_NEED_NOTHING,
  SW_NEED_NAME, /* the checks ask only whether it is there */
  SW_NEED_BYTES,
} SwNeed;

/* What Sagawright needs of the file at @path, wherever the server's root is. */
SwNeed sw_unpack_judge (const char *path);

/* Writes only below @folder, which is new, and makes no links.
 * @omissions: maps the path of each member that was left out to its SwOmission
 * Returns: (transfer full) (nullable): a digest of the names and bytes that were taken. */
char *sw_unpack (const char *archive,
                 const char *folder,
                 GHashTable *omissions,
                 GCancellable *cancellable,
                 GError **error);

/* Returns: a sentence about the member. */
const char *sw_omission_describe (SwOmission omission);

G_END_DECLS
