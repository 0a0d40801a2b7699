/* What the commands about players share. */

#pragma once

#include "cli/sw-cli.h"
#include "dmz/saves/sw-roster.h"

G_BEGIN_DECLS

/* --database and --database-address */
extern const GOptionEntry sw_player_options[];

/* Returns: (transfer full) (nullable): the database, if the options ask for it and the game uses
 * it. */
SwDatabase *sw_cli_fetch_database (const SwContent *content);

/* Connects if the options ask for it, and warns on standard error when players may be stale.
 * Returns: (transfer full) */
SwSaves *sw_cli_open_saves (const SwContent *content);

/* Adds the members that `players` and `player` have in common. */
void sw_cli_add_player (JsonBuilder *builder,
                        const SwContent *content,
                        const SwSaves *saves,
                        const SwRosterRow *row);

G_END_DECLS
