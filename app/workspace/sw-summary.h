/* What happens to one file, told in words and as a diff. Secrets are masked in both. */

#pragma once

#include "format/sw-text-diff.h"
#include "workspace/sw-titles.h"

G_BEGIN_DECLS

typedef enum
{
  SW_FILE_CHANGED,
  SW_FILE_CREATED,
  SW_FILE_DELETED,
} SwFileFate;

/* "Objectives › 1 › Health", from "450" to "500". */
typedef struct
{
  char *place;
  char *before;        /* NULL if it is added */
  char *after;         /* NULL if it is removed */
  gboolean is_element; /* a whole objective, reward, form or entry */
  char *detail;        /* the telling values of a new form or the like; may be NULL */
} SwValueChange;

typedef struct
{
  char *title; /* "Defeat Raditz" */
  char *file;  /* as seen from the opened folder */
  SwFileFate fate;
  gboolean has_defaults; /* a new file, whose values are compared with the game's own */

  GArray *values; /* of SwValueChange; the first few hundred */
  guint n_values;
  guint n_entries;    /* of Typewriter's that come or go; several share one value */
  const char *remark; /* why there are no values to tell of; may be NULL */

  GArray
      *lines; /* of SwDiffLine. A player's save is compared as SNBT, and one-line JSON laid out. */
} SwSummary;

/* @content: lends its names and schemas; the change may be of any age */
SwSummary *sw_summary_new (const SwContent *content, const SwFileChange *change);
void sw_summary_free (SwSummary *self);

/* Whether @path only keeps what a repair or an upgrade has replaced. Its contents are not told. */
gboolean sw_summary_is_copy (const SwContent *content, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSummary, sw_summary_free)

G_END_DECLS
