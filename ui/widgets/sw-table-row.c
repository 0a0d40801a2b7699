#include "widgets/sw-table-row.h"

#include <math.h>
#include <string.h>

struct _SwTableRow
{
  GObject parent_instance;

  guint index;
  char *key;
  SwTableCellFunc func;
  gpointer user_data;
  GArray *cells; /* NULL until one is asked for */
};

G_DEFINE_FINAL_TYPE (SwTableRow, sw_table_row, G_TYPE_OBJECT)

static guint changed_signal;

static void
clear_cell (gpointer data)
{
  SwTableCell *cell = data;

  g_free (cell->text);
  g_free (cell->collation_key);
}

static void
sw_table_row_finalize (GObject *object)
{
  g_clear_pointer (&SW_TABLE_ROW (object)->cells, g_array_unref);
  g_free (SW_TABLE_ROW (object)->key);

  G_OBJECT_CLASS (sw_table_row_parent_class)->finalize (object);
}

static void
sw_table_row_class_init (SwTableRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_table_row_finalize;

  changed_signal = g_signal_new ("changed", SW_TYPE_TABLE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sw_table_row_init (SwTableRow *self)
{
}

SwTableRow *
sw_table_row_new (guint index, const char *key, SwTableCellFunc func, gpointer user_data)
{
  SwTableRow *self = g_object_new (SW_TYPE_TABLE_ROW, NULL);

  self->index = index;
  self->key = g_strdup (key);
  self->func = func;
  self->user_data = user_data;

  return self;
}

guint
sw_table_row_get_index (SwTableRow *self)
{
  return self->index;
}

const char *
sw_table_row_get_key (SwTableRow *self)
{
  return self->key;
}

static SwTableCell *
ensure_cell (SwTableRow *self, guint column)
{
  SwTableCell *cell;

  if (self->cells == NULL)
    {
      self->cells = g_array_new (FALSE, TRUE, sizeof (SwTableCell));
      g_array_set_clear_func (self->cells, clear_cell);
    }
  if (column >= self->cells->len)
    g_array_set_size (self->cells, column + 1);

  cell = &g_array_index (self->cells, SwTableCell, column);
  if (cell->text == NULL)
    {
      cell->number = NAN;
      cell->text = self->func (self->index, column, &cell->number, self->user_data);
    }
  if (cell->text == NULL)
    cell->text = g_strdup ("");

  return cell;
}

const SwTableCell *
sw_table_row_get_cell (SwTableRow *self, guint column)
{
  return ensure_cell (self, column);
}

static const char *
get_collation_key (SwTableCell *cell)
{
  if (cell->collation_key == NULL)
    cell->collation_key = g_utf8_collate_key_for_filename (cell->text, -1);

  return cell->collation_key;
}

int
sw_table_row_compare (SwTableRow *a, SwTableRow *b, guint column)
{
  SwTableCell *one = ensure_cell (a, column);
  SwTableCell *other = ensure_cell (b, column);

  if (isnan (one->number) && isnan (other->number))
    return strcmp (get_collation_key (one), get_collation_key (other));
  if (isnan (one->number) || isnan (other->number))
    return isnan (one->number) ? -1 : 1;

  return (one->number > other->number) - (one->number < other->number);
}

void
sw_table_row_invalidate (SwTableRow *self, guint index)
{
  self->index = index;
  if (self->cells == NULL)
    return;

  g_clear_pointer (&self->cells, g_array_unref);
  g_signal_emit (self, changed_signal, 0);
}
