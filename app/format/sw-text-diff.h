/* Comparing and merging texts line by line. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  SW_LINE_KEPT,
  SW_LINE_REMOVED,
  SW_LINE_ADDED,
  SW_LINE_GAP, /* stands for lines that are left out */
} SwLineKind;

typedef struct
{
  SwLineKind kind;
  guint number; /* from 1: in the old text if it is removed, else in the new */
  char *text;   /* UTF-8, without its line end */
} SwDiffLine;

/* Either may be NULL, for no file.
 * Returns: (transfer full) (element-type SwDiffLine): what differs, and three lines around it. */
GArray *sw_text_diff (GBytes *before, GBytes *after);

/* Returns: (transfer full) (nullable): @base with the changes of both, or NULL where they touch. */
GBytes *sw_text_merge (GBytes *base, GBytes *mine, GBytes *theirs);

G_END_DECLS
