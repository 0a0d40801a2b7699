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

void sw_recent_set_page (GSettings *settings, const char *path, const char *page);

/* Returns: (transfer full): the page that @path was left on, or "" unless it was closed last. It is
 * then forgotten, so that a page which fails does not do so at every start. */
char *sw_recent_take_page (GSettings *settings, const char *path);

G_END_DECLS
