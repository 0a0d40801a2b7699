/* What is remembered about servers from one run to the next. */

#pragma once

#include "core/sw-rules.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* Returns: (transfer full): absolute paths, newest first. */
GStrv sw_recent_list (GSettings *settings);

/* Puts @path first. @rules: (nullable): the rule set that the owner chose for it */
void sw_recent_add (GSettings *settings, const char *path, const SwRules *rules);
void sw_recent_remove (GSettings *settings, const char *path);

/* Returns: (nullable) */
const SwRules *sw_recent_get_rules (GSettings *settings, const char *path);

G_END_DECLS
