/* How the commands that write ask the guard, and tell of its answer. */

#pragma once

#include "cli/sw-cli.h"
#include "files/sw-output.h"
#include "workspace/sw-guard.h"

G_BEGIN_DECLS

/* --force, and the options of the database. */
void sw_cli_add_guard_options (GOptionContext *context);
gboolean sw_cli_is_forced (void);

/* --force, for a command that makes a zip or a pack. */
void sw_cli_add_output_options (GOptionContext *context);
SwOutput sw_cli_get_output (SwOutputKind kind, const char *filename);

/* Connects to the database if the options ask for it.
 * Returns: (transfer full) */
SwGuard *sw_cli_guard_new (SwWorkspace *workspace);

/* Returns: whether to write. It says on standard error what stands against that. */
gboolean sw_cli_impact_allows (const SwImpact *impact);

/* Asks about @workspace's unsaved edits, and says on standard error whom they hurt.
 * Returns: whether to write them. If not, it has printed the command's result too. */
gboolean sw_cli_guard_allows (const SwInvocation *invocation, SwWorkspace *workspace);

/* Saves those edits if they are allowed. Sets @error only with SW_EXIT_FAILED. */
SwExit sw_cli_save_guarded (const SwInvocation *invocation, SwWorkspace *workspace, GError **error);

/* Says on standard error whom it hurts, and what was not read. */
void sw_cli_tell_of_impact (const SwImpact *impact);

/* Adds "affected", "complete" and "unread" to the open object. */
void sw_cli_add_impact (JsonBuilder *builder, const SwImpact *impact);

/* Returns: (transfer full): one line. */
char *sw_cli_describe_harm (const SwHarm *harm);

G_END_DECLS
