/* Releases of Minecraft's Java edition, from 1.20.1 on. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A later release is a larger number; 0 is none. */
typedef guint SwMinecraft;

#define SW_MINECRAFT(major, minor, patch) (10000 * (major) + 100 * (minor) + (patch))
#define SW_MINECRAFT_OLDEST SW_MINECRAFT (1, 20, 1) /* the only one that DragonMineZ runs on */
#define SW_MINECRAFT_NEWEST SW_MINECRAFT (26, 3, 0)

/* Oldest first, then 0. */
extern const SwMinecraft sw_minecraft_releases[];

/* Takes "1.21.4" or "26.1", and also a release that is newer than any known here.
 * Returns: 0 for anything else. */
SwMinecraft sw_minecraft_parse (const char *text, GError **error);
char *sw_minecraft_to_string (SwMinecraft self);

G_END_DECLS
