#include "files/sw-bulk.h"

#include "core/sw-text.h"
#include "format/sw-json-write.h"

#include <math.h>
#include <string.h>

#define MAX_REAL 1e15

static void
clear_cell (gpointer data)
{
  SwBulkCell *cell = data;

  g_free (cell->label);
  g_free (cell->path);
  g_free (cell->pointer);
  g_free (cell->start);
}

GArray *
sw_bulk_new (void)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (SwBulkCell));

  g_array_set_clear_func (cells, clear_cell);

  return cells;
}

gboolean
sw_bulk_sum_parse (SwBulkSum *self, const char *text, SwNumberKind kind, GError **error)
{
  g_autofree char *number = g_strstrip (g_strdup (text));
  gboolean is_percentage = g_str_has_suffix (number, "%");
  gboolean is_change;

  if (is_percentage)
    number[strlen (number) - 1] = '\0';

  self->operand = sw_number_parse (
      number, is_percentage || self->operation == SW_BULK_SCALE ? SW_NUMBER_REAL : kind, error);
  if (is_percentage)
    {
      is_change = self->operation == SW_BULK_ADD || *number == '+' || signbit (self->operand);
      self->operand = (self->operand + (is_change ? 100 : 0)) / 100;
      self->operation = SW_BULK_SCALE;
    }

  return !isnan (self->operand);
}

/* 0.1 + 0.2 is 0.3 to an owner. The last digits of a double are noise. */
static double
drop_noise (double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  return g_ascii_strtod (g_ascii_formatd (digits, sizeof digits, "%.14g", number), NULL);
}

double
sw_bulk_compute (const SwBulkCell *cell, const SwBulkSum *sum)
{
  double step = MAX (sum->step, cell->is_whole ? 1 : 0);
  double result = sum->operand;

  if (sum->operation != SW_BULK_SET)
    result = sum->operation == SW_BULK_ADD ? cell->value + result : cell->value * result;
  if (isnan (result) || (result == cell->value && sum->step == 0))
    return cell->value;
  if (step > 0)
    result = round (drop_noise (result / step)) * step;

  return fmax (cell->min, fmin (drop_noise (result), cell->is_whole ? G_MAXINT : MAX_REAL));
}

gboolean
sw_bulk_apply (SwChange *change, const GArray *cells, const SwBulkSum *sum, GError **error)
{
  for (guint i = 0; i < cells->len; i++)
    {
      const SwBulkCell *cell = &g_array_index (cells, SwBulkCell, i);
      double result = sw_bulk_compute (cell, sum);
      g_autofree char *text =
          cell->is_whole ? sw_text_from_double (result) : sw_json_from_double (result);

      if (!isfinite (result) || result == cell->value)
        continue;

      if (cell->start != NULL && sw_change_get_document (change, cell->path) == NULL &&
          !sw_change_create_file (change, cell->path, cell->start, error))
        return FALSE;
      if (!sw_change_set (change, cell->path, cell->pointer, text, error))
        return FALSE;
    }

  return TRUE;
}
