/* One sum applied to many numbers, in any number of files. */

#pragma once

#include "core/sw-number.h"
#include "files/sw-change.h"

G_BEGIN_DECLS

typedef enum
{
  SW_BULK_SET,
  SW_BULK_ADD,
  SW_BULK_SCALE,
} SwBulkOperation;

typedef struct
{
  SwBulkOperation operation;
  double operand;
  double step; /* results are rounded to a multiple of this; 0 keeps their digits */
} SwBulkSum;

/* A number that is in a file, or could be. */
typedef struct
{
  char *label; /* whose it is, for a preview */
  char *path;
  char *pointer;
  double value;
  double min;
  gboolean is_whole;
  char *start; /* JSON text that its file starts from if it is absent; may be NULL */
} SwBulkCell;

/* Returns: (transfer full) (element-type SwBulkCell): an empty list that frees its cells' texts. */
GArray *sw_bulk_new (void);

/* Takes the operand of @self from @text. A percentage is one of each number as it stands, so it
 * makes the sum a scaling: "30%" leaves that much, unless it is added or has a sign, as "+30%".
 * @kind: of the numbers that it is for */
gboolean sw_bulk_sum_parse (SwBulkSum *self, const char *text, SwNumberKind kind, GError **error);

/* A number that has to be whole is rounded, and each stays within what the game can read. */
double sw_bulk_compute (const SwBulkCell *cell, const SwBulkSum *sum);

/* Writes only the numbers that change. */
gboolean
sw_bulk_apply (SwChange *change, const GArray *cells, const SwBulkSum *sum, GError **error);

G_END_DECLS
