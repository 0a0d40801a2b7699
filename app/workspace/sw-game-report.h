/* The game's own word on files that it has reloaded, set beside what the checks had said. */

#pragma once

#include "files/sw-history.h"
#include "host/sw-console.h"
#include "host/sw-load-report.h"
#include "workspace/sw-content.h"

G_BEGIN_DECLS

typedef enum
{
  SW_GAME_REPORT_NONE_YET, /* the log does not show that the files were loaded */
  SW_GAME_REPORT_CLEAN,
  SW_GAME_REPORT_PROBLEMS,
} SwGameReportKind;

typedef struct
{
  SwGameReportKind kind;
  char *summary;       /* a few sentences */
  GPtrArray *problems; /* of SwProblem: all that the game has reported */
  GPtrArray *missed;   /* those of them that no check had found */
} SwGameReport;

/* @content: the server's. @changes: (element-type SwFileChange): what the owner wants to hear of */
SwGameReport *
sw_game_report_new (const SwLoadReport *report, const SwContent *content, const GPtrArray *changes);
void sw_game_report_free (SwGameReport *self);

/* In the next three, a NULL @host stands for a server on this computer. */

/* Marks the log, so that only what follows counts. A host's copy keeps the mark. */
gboolean
sw_game_report_mark (SwLogMark *mark, const SwLayout *layout, SwHost *host, GError **error);
gboolean sw_game_report_recall_mark (SwLogMark *mark, const SwLayout *layout);

/* Runs the reload that @changes need, if that is all they need. Fails as sw_console_open() does. */
gboolean sw_game_report_reload (const SwLayout *layout,
                                SwHost *host,
                                const GPtrArray *changes,
                                GError **error);

/* Returns: (transfer full) (nullable) */
SwGameReport *sw_game_report_read (const SwLogMark *mark,
                                   const SwContent *content,
                                   SwHost *host,
                                   const GPtrArray *changes,
                                   GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwGameReport, sw_game_report_free)

G_END_DECLS
