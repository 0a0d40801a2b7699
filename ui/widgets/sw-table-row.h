/* One row of an SwTable, with the cells that have been asked for so far.
 *
 * Signals:
 *   changed (): its cells are out of date */

#pragma once

#include "widgets/sw-table.h"

G_BEGIN_DECLS

#define SW_TYPE_TABLE_ROW (sw_table_row_get_type ())
G_DECLARE_FINAL_TYPE (SwTableRow, sw_table_row, SW, TABLE_ROW, GObject)

typedef struct
{
  char *text; /* NULL until it has been asked for */
  char *collation_key;
  double number;
} SwTableCell;

SwTableRow *
sw_table_row_new (guint index, const char *key, SwTableCellFunc func, gpointer user_data);
guint sw_table_row_get_index (SwTableRow *self);
const char *sw_table_row_get_key (SwTableRow *self);
const SwTableCell *sw_table_row_get_cell (SwTableRow *self, guint column);
int sw_table_row_compare (SwTableRow *a, SwTableRow *b, guint column);

/* From now on its cells are those of @index, and are asked for again. */
void sw_table_row_invalidate (SwTableRow *self, guint index);

G_END_DECLS
