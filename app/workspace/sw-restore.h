/* Taking back what past saves changed, and nothing else: later saves, edits by hand and what a
 * player has gained since all stay. */

#pragma once

#include "files/sw-server.h"

G_BEGIN_DECLS

/* @only: (nullable): the one path to do it in
 * @overlaps: (element-type filename): receives the files in which the same thing has changed again
 *   since. There the result undoes that too, so it needs the owner's word.
 * Returns: (transfer full) (nullable) */
SwChange *sw_restore (SwServer *server,
                      gint64 id,
                      SwSpan span,
                      const char *only,
                      GPtrArray *overlaps,
                      GError **error);

/* The same as a job, whose callback is lent an SwRestoration, or NULL. It has to be
 * cancelled if a save begins. */
typedef struct
{
  SwChange *change;
  GPtrArray *overlaps;
} SwRestoration;

void sw_restore_start (SwJob **slot,
                       SwServer *server,
                       gint64 id,
                       SwSpan span,
                       const char *only,
                       SwJobDone done,
                       gpointer owner);

G_END_DECLS
