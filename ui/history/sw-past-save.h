/* What the window calls a past save. All of these return new text. */

#pragma once

#include "workspace/sw-summary.h"

G_BEGIN_DECLS

/* What was done, or else to which file. */
char *sw_past_save_dup_title (const SwPastSave *save, const SwContent *content);

/* "Today, 14:05". @time is in seconds since 1970. */
char *sw_past_save_dup_time (gint64 time);

G_END_DECLS
