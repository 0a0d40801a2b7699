/* The question that every write asks first: whom does this hurt, and how sure are we?
 *
 *   g_autoptr (SwGuard) guard = sw_guard_new (workspace, NULL);
 *   g_autoptr (SwImpact) impact = sw_guard_ask (guard, before, after);
 *
 *   if (sw_guard_objects (impact))
 *     … show impact->harms and impact->doubts, and write only if the owner insists …
 *
 * It is made on the workspace's thread and never changes, so any thread may ask it. */

#pragma once

#include "analysis/players/sw-impact.h"
#include "workspace/sw-workspace.h"

G_BEGIN_DECLS

typedef struct
{
  SwAssembler *assembler;
  SwDatabase *database; /* may be NULL */
} SwGuard;

/* @database: (nullable): the players in it; NULL for what the window has read, if anything */
SwGuard *sw_guard_new (SwWorkspace *workspace, SwDatabase *database);
void sw_guard_free (SwGuard *self);

/* @before and @after are any two snapshots of the workspace's layout: the files that players have
 * played under, and those that they would get. The saves are read as they are on disk now.
 * Returns: (transfer full) */
SwImpact *sw_guard_ask (const SwGuard *self, const SwSnapshot *before, const SwSnapshot *after);

/* The same as a job, whose result is the SwImpact. */
void sw_guard_start_asking (SwJob **slot,
                            SwWorkspace *workspace,
                            const SwSnapshot *before,
                            const SwSnapshot *after,
                            SwJobDone done,
                            gpointer owner);

/* The same for a caller that has the content. */
SwImpact *sw_guard_compare (const SwGuard *self,
                            const SwContent *before,
                            const SwContent *after,
                            SwImpactScope scope);

/* Returns: (transfer full): what @copy, another folder, would make of the workspace if it were
 *   uploaded: its story, and its settings and zoo if it has any. */
SwContent *sw_guard_assemble_copy (const SwGuard *self, const SwSnapshot *copy);

/* Whether the write has to wait for the owner's word: it hurts a player, or could hurt one whose
 * save is there and was not read. */
gboolean sw_guard_objects (const SwImpact *impact);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwGuard, sw_guard_free)

G_END_DECLS
