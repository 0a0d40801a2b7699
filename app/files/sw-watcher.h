/* Notices what other programs do to a server's files, and has the server absorb it.
 *
 * It polls, on another thread, because the network mounts that many owners use send no events.
 *
 * Signals:
 *   absorbed (guint n_files): the server has taken in outside changes
 *   trouble-changed () */

#pragma once

#include "files/sw-server.h"

G_BEGIN_DECLS

#define SW_TYPE_WATCHER (sw_watcher_get_type ())
G_DECLARE_FINAL_TYPE (SwWatcher, sw_watcher, SW, WATCHER, GObject)

/* Whether the server may change just now. If not, a later scan finds the same again. */
typedef gboolean (*SwWatcherGate) (gpointer user_data);

/* It needs a main loop. @gate: (nullable) */
SwWatcher *sw_watcher_new (SwServer *server, SwWatcherGate gate, gpointer user_data);

/* Looks at the unsaved files at once, as is due before a save, and then calls @checked. No save may
 * be under way, or begin before that. */
void sw_watcher_check_unsaved (SwWatcher *self, GSourceOnceFunc checked, gpointer user_data);

/* Returns: (nullable): why the files cannot be followed, such as a folder that has gone. */
const char *sw_watcher_get_trouble (SwWatcher *self);

G_END_DECLS
