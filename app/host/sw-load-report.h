/* What DragonMineZ logs as it loads its files. A reload's reply says "success" even if files were
 * skipped, and a clean load has no report at all, so the log is read from a mark made before. */

#pragma once

#include "files/sw-kind.h"
#include "host/sw-host.h"

G_BEGIN_DECLS

typedef struct
{
  gboolean is_error; /* else the game has updated the file */
  char *file;        /* from the story's or the config's folder, or just its name */
  char *message;
} SwLoadEntry;

typedef struct
{
  SwReload loaded; /* the parts whose loading the log shows */
  GArray *entries; /* of SwLoadEntry: the report that follows the last of them */
} SwLoadReport;

/* The lengths of the mod's own log and of the server's. */
typedef struct
{
  guint64 sizes[2];
} SwLogMark;

SwLoadReport *sw_load_report_parse (GBytes *log);
void sw_load_report_free (SwLoadReport *self);

/* @host: (nullable): NULL for a server on this computer */
gboolean sw_log_mark_set (SwLogMark *self, const SwLayout *layout, SwHost *host, GError **error);

/* Returns: (transfer full) (nullable): NULL with G_IO_ERROR_NOT_FOUND if there is no log. */
SwLoadReport *
sw_load_report_read (const SwLogMark *mark, const SwLayout *layout, SwHost *host, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwLoadReport, sw_load_report_free)

G_END_DECLS
