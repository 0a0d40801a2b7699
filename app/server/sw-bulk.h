/* One sum applied to many numbers, in any number of files. */

#pragma once

#include "server/sw-change.h"

G_BEGIN_DECLS

typedef enum
{
  SW_BULK_SET,
  SW_BULK_ADD,
  SW_BULK_SCALE,
} SwBulkOperation;

/* A number that is in a file, or could be. */
typedef struct
{
  char *label; /* whose it is, for a preview */
  char *path;
  char *pointer;
  double value;
  double min;
  gboolean is_whole;
} SwBulkCell;

/* Returns: (transfer full) (element-type SwBulkCell): an empty list that frees its cells' texts. */
GArray *sw_bulk_new (void);

/* Whole numbers are rounded and others kept to two decimals, within what the game can read. */
double sw_bulk_compute (const SwBulkCell *cell, SwBulkOperation operation, double operand);

/* Writes only the numbers that change. */
gboolean sw_bulk_apply (SwChange *change,
                        const GArray *cells,
                        SwBulkOperation operation,
                        double operand,
                        GError **error);

G_END_DECLS
