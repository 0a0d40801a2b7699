#pragma once

#include "format/sw-json-diff.h"
#include "workspace/sw-summary.h"

G_BEGIN_DECLS

#define SW_SUMMARY_MAX_VALUES 300

/* Tells of one difference in the file @path, in as many rows as suit it. */
void sw_summary_add_values (SwSummary *self,
                            const SwContent *content,
                            const char *path,
                            SwJsonPair pair);

G_END_DECLS
