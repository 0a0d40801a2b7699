/* How a workspace stands with its host and its game. It reads only the copy; what it knows of the
 * game, it is told.
 *
 * Signals:
 *   changed ()
 * Properties, read-only:
 *   has-console */

#pragma once

#include "host/sw-login.h"
#include "workspace/sw-workspace.h"

G_BEGIN_DECLS

#define SW_TYPE_LINK (sw_link_get_type ())
G_DECLARE_FINAL_TYPE (SwLink, sw_link, SW, LINK, GObject)

typedef struct
{
  gboolean has_console;
  gboolean has_log;     /* on this computer, as is the next */
  gboolean is_running;  /* for certain */
  gboolean is_known;    /* the owner has trusted the host's key */
  gboolean is_halfway;  /* a deploy was cut off among its renames */
  guint n_unsent;       /* files */
  GArray *unsent_saves; /* of gint64: their ids in the history */
  gint64 deployed;      /* when the deploy that can be taken back was; else 0 */
} SwStanding;

/* Returns: (transfer none): the one that belongs to @workspace. It needs a main loop. */
SwLink *sw_link_get (SwWorkspace *workspace);

void sw_link_refresh (SwLink *self);

/* Returns: (transfer none) (nullable): NULL unless it is a host's copy. It keeps a password that is
 *   put into it, for as long as the workspace lasts. */
SwLogin *sw_link_get_login (SwLink *self);

/* Returns: all zeros until the first refresh has ended; valid until the next. */
const SwStanding *sw_link_get_standing (SwLink *self);
gboolean sw_link_lacks_save (SwLink *self, gint64 id);

/* @uuids: (nullable): a set; NULL if the console has not told */
void sw_link_set_online (SwLink *self, GHashTable *uuids);
gboolean sw_link_is_online (SwLink *self, const char *uuid);

G_END_DECLS
