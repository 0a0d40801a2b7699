/* What the origin lacks, as a zip to unpack over it. */

#pragma once

#include "files/sw-history.h"
#include "files/sw-output.h"
#include "files/sw-snapshot.h"

G_BEGIN_DECLS

/* Each is in the zip only if it has something to say. */
#define SW_EXPORT_DELETE_LIST "sagawright-files-to-delete.txt"
#define SW_EXPORT_READ_ME "sagawright-read-me.txt"

/* Why a file stays out unless the owner asks for it. */
typedef enum
{
  SW_WITHHELD_NOT,
  SW_WITHHELD_PLAYER, /* it would undo what they have done since */
  SW_WITHHELD_UNSEEN, /* begun from the game's defaults, while the host has its own */
  SW_N_WITHHELD
} SwWithheld;

typedef struct
{
  SwFileChange change; /* from what the origin probably has */
  gboolean is_sent;    /* an earlier zip had just this, and may not have been uploaded */
  SwWithheld withheld;
  gboolean is_chosen;

  /* Of a deleted file: one of the copy's whose path differs only in letter case. To a Windows host
   * they are the same file, so this one is never listed for deletion. */
  char *respelling;
} SwExportFile;

typedef struct
{
  SwLayout *layout;
  GPtrArray *files; /* of SwExportFile, sorted by path */
} SwExport;

/* Reads the files as they are on disk. All are chosen but the withheld.
 * @since: if not 0, only the files of that save and later ones are chosen
 * Returns: (transfer full) (nullable) */
SwExport *sw_export_new (SwLayout *layout, SwHistory *history, gint64 since, GError **error);
void sw_export_free (SwExport *self);

/* Returns: (nullable) */
SwExportFile *sw_export_find (const SwExport *self, const char *path);

/* Returns: (transfer full) (element-type SwFileChange): the chosen files. */
GPtrArray *sw_export_dup_changes (const SwExport *self);

typedef enum
{
  SW_HOST_BEFORE,
  SW_HOST_AFTER, /* it has taken the chosen files */
} SwHostMoment;

/* Returns: (transfer full): the files at the host, made from those @saved here. */
SwSnapshot *sw_export_dup_host (const SwExport *self, const SwSnapshot *saved, SwHostMoment moment);

/* Returns: (transfer full): sentences on what the owner has to do with the zip. */
char *sw_export_dup_instructions (const SwExport *self);

/* Writes the chosen files, and notes in the record that they were sent. */
gboolean
sw_export_write (const SwExport *self, SwHistory *history, const SwOutput *output, GError **error);

/* The owner says that the zips so far are unpacked at the host, so later ones leave their files
 * out.
 */
gboolean sw_export_confirm (const SwLayout *layout, SwHistory *history, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwExport, sw_export_free)

G_END_DECLS
