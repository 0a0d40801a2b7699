/* Which version of the mod and of Minecraft a server runs, as far as its files tell. */

#pragma once

#include "core/sw-minecraft.h"
#include "core/sw-rules.h"
#include "files/sw-snapshot.h"

G_BEGIN_DECLS

/* @jar_version: (nullable): that of the mod's JAR, if there is one
 * @reason: (out): a sentence that says how it is known */
const SwRules *sw_detect_rules (const SwSnapshot *snapshot, const char *jar_version, char **reason);

/* Reads the disk.
 * Returns: 0 if nothing tells. */
SwMinecraft sw_detect_minecraft (const SwLayout *layout);

G_END_DECLS
