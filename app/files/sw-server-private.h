#pragma once

#include "files/sw-server.h"

G_BEGIN_DECLS

/* A step keeps only the documents that it replaces. Applying it turns it into its own inverse. */
typedef struct
{
  char *label;
  GHashTable *documents;
  gboolean is_saved;
} SwStep;

/* The properties, as last notified. */
typedef struct
{
  gboolean can_undo;
  gboolean can_redo;
  guint n_unsaved;
  guint n_conflicts;
  gboolean is_saving;
} SwServerStatus;

struct _SwServer
{
  GObject parent_instance;

  SwSnapshot *saved; /* a file in conflict stays here as it was when the edit began */
  SwSnapshot *current;
  GHashTable *conflicts; /* those files as they are on disk */
  GHashTable *vanished;  /* what other programs have deleted, as it was last seen */
  GPtrArray *unsaved;
  SwServerStatus status;
  SwCompanionFunc companion;
  SwHistory *history;
  GPtrArray *saving; /* the paths that a thread is writing; NULL while none is */

  GQueue undo_steps;
  GQueue redo_steps;
  char *merge_key; /* of the newest undo step, while more may join it */
};

SwStep *sw_step_new (const char *label);
void sw_step_free (gpointer data);

/* Makes @snapshot the current one, and emits what follows from that. */
void sw_server_move_to (SwServer *self, const SwSnapshot *snapshot);

/* @paths: (nullable): what a thread is about to write, or NULL once it has ended */
void sw_server_set_saving (SwServer *self, GPtrArray *paths);

/* Takes @snapshot for what is on disk, and emits what follows from that. */
void sw_server_mark_saved (SwServer *self, const SwSnapshot *snapshot);

G_END_DECLS
