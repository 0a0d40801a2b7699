/* Problems that the owner has silenced, by file and code. The list is the document checks.json in
 * the server's sagawright/ folder, so it is undone, saved and copied like any other:
 *
 *   { "version": 1, "silenced": { "world/dragonminez/sagas/a.json": ["empty-saga"] } } */

#pragma once

#include "files/sw-change.h"

G_BEGIN_DECLS

/* Silences every problem with @problem's code in its file, or brings them back. */
gboolean
sw_silence_set (SwChange *change, const SwProblem *problem, gboolean silenced, GError **error);

/* Moves the silenced ones among @problems to @silenced, keeping their order. */
void sw_silence_filter (const SwSnapshot *snapshot, GPtrArray *problems, GPtrArray *silenced);

G_END_DECLS
