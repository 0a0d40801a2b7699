#include "server/sw-bulk.h"

#include "core/sw-text.h"
#include "format/sw-json-write.h"

#include <math.h>

#define MAX_REAL 1e15

static void
clear_cell (gpointer data)
{
  SwBulkCell *cell = data;

  g_free (cell->label);
  g_free (cell->path);
  g_free (cell->pointer);
}

GArray *
sw_bulk_new (void)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (SwBulkCell));

  g_array_set_clear_func (cells, clear_cell);

  return cells;
}

double
sw_bulk_compute (const SwBulkCell *cell, SwBulkOperation operation, double operand)
{
  double steps = cell->is_whole ? 1 : 100;
  double result = operand;

  if (operation != SW_BULK_SET)
    result = operation == SW_BULK_ADD ? cell->value + operand : cell->value * operand;
  if (isnan (result) || result == cell->value)
    return cell->value;

  return fmax (cell->min,
               fmin (round (result * steps) / steps, cell->is_whole ? G_MAXINT : MAX_REAL));
}

gboolean
sw_bulk_apply (SwChange *change,
               const GArray *cells,
               SwBulkOperation operation,
               double operand,
               GError **error)
{
  for (guint i = 0; i < cells->len; i++)
    {
      const SwBulkCell *cell = &g_array_index (cells, SwBulkCell, i);
      double result = sw_bulk_compute (cell, operation, operand);
      g_autofree char *text =
          cell->is_whole ? sw_text_from_double (result) : sw_json_from_double (result);

      if (isfinite (result) && result != cell->value &&
          !sw_change_set (change, cell->path, cell->pointer, text, error))
        return FALSE;
    }

  return TRUE;
}
