/* The owner's own installation of Minecraft, which lends its icons and its names. */

#pragma once

#include "core/sw-minecraft.h"

G_BEGIN_DECLS

/* Looks in the game instance @root, and where the usual launchers keep the game.
 * Returns: (transfer full) (nullable): the JAR of @wanted, else of the next release after it, else
 *   of the newest. */
char *sw_game_install_find_jar (const char *root, SwMinecraft wanted);

/* A JAR has only English. The other languages are among the assets of the launcher around it.
 * @code: Minecraft's, such as "pt_br"
 * Returns: (transfer full) (nullable): that language's JSON file. */
GBytes *sw_game_install_read_language (const char *jar, const char *code);

G_END_DECLS
