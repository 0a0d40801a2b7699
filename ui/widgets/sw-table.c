#include "widgets/sw-table.h"

#include "core/sw-job.h"
#include "widgets/sw-shared-ends.h"
#include "widgets/sw-table-row.h"

#define WIDE_COLUMN_CHARS 18
#define MAX_COLUMN_CHARS 22

/* GTK makes widgets for its first 200 rows at once, on screen or not, which would freeze the window
 * for a moment. So it is given them a few at a time. */
#define ROWS_PER_STEP 16
#define ROWS_WITH_WIDGETS 208

struct _SwTable
{
  AdwBin parent_instance;

  GtkColumnView *view;
  GtkSelectionModel *selection;
  GListStore *rows;
  GtkSliceListModel *admitted;
  SwJob *admitting;
  GtkColumnViewColumn *spare;
  int spare_width;
  SwJob *fitting;

  SwTableCellFunc func;
  SwTableKeyFunc key_func;
  gpointer user_data;
};

G_DEFINE_FINAL_TYPE (SwTable, sw_table, ADW_TYPE_BIN)

enum
{
  SIGNAL_ACTIVATED,
  SIGNAL_SELECTION_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
fill_label (SwTableRow *row, GtkLabel *label)
{
  guint column = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (label), "column"));

  gtk_label_set_text (label, sw_table_row_get_cell (row, column)->text);
}

static gboolean
show_cut_text (GtkLabel *label, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (label));

  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item, gpointer kind_pointer)
{
  SwColumnKind kind = GPOINTER_TO_UINT (kind_pointer);
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "single-line-mode", TRUE, NULL);

  gtk_label_set_xalign (label, kind == SW_COLUMN_NUMBER ? 1 : 0);
  if (kind == SW_COLUMN_NUMBER)
    {
      gtk_widget_add_css_class (GTK_WIDGET (label), "numeric");
    }
  else
    {
      gtk_label_set_ellipsize (label, PANGO_ELLIPSIZE_END);
      gtk_label_set_width_chars (label, kind == SW_COLUMN_WIDE_TEXT ? WIDE_COLUMN_CHARS : -1);
      gtk_label_set_max_width_chars (label, MAX_COLUMN_CHARS);
      gtk_widget_set_has_tooltip (GTK_WIDGET (label), TRUE);
      g_signal_connect (label, "query-tooltip", G_CALLBACK (show_cut_text), NULL);
    }

  gtk_list_item_set_child (item, GTK_WIDGET (label));
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item, gpointer column)
{
  GtkWidget *label = gtk_list_item_get_child (item);

  g_object_set_data (G_OBJECT (label), "column", column);
  g_signal_connect_object (gtk_list_item_get_item (item), "changed", G_CALLBACK (fill_label), label,
                           0);
  fill_label (gtk_list_item_get_item (item), GTK_LABEL (label));
}

static void
on_unbind (GtkListItemFactory *factory, GtkListItem *item, gpointer user_data)
{
  g_signal_handlers_disconnect_by_data (gtk_list_item_get_item (item),
                                        gtk_list_item_get_child (item));
}

static int
compare_rows (gconstpointer a, gconstpointer b, gpointer column)
{
  return sw_table_row_compare ((SwTableRow *) a, (SwTableRow *) b, GPOINTER_TO_UINT (column));
}

static guint
get_index (gpointer model, guint position)
{
  g_autoptr (SwTableRow) row = g_list_model_get_item (model, position);

  return sw_table_row_get_index (row);
}

static void
on_activate (SwTable *self, guint position)
{
  g_signal_emit (self, signals[SIGNAL_ACTIVATED], 0, get_index (self->selection, position));
}

static void
on_selection_changed (SwTable *self)
{
  g_signal_emit (self, signals[SIGNAL_SELECTION_CHANGED], 0);
}

void
sw_table_activate_on_click (SwTable *self)
{
  gtk_column_view_set_single_click_activate (self->view, TRUE);
}

static void
admit_all (SwTable *self)
{
  sw_job_cancel (&self->admitting);
  gtk_slice_list_model_set_size (self->admitted, G_MAXINT);
}

static void
admit_more (gpointer data)
{
  SwTable *self = data;
  guint size = gtk_slice_list_model_get_size (self->admitted) + ROWS_PER_STEP;

  /* A table on another tab goes on when it is shown. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (size >= MIN (ROWS_WITH_WIDGETS, g_list_model_get_n_items (G_LIST_MODEL (self->rows))))
    {
      admit_all (self);
      return;
    }

  sw_job_put_off_batch (&self->admitting, admit_more, self);
  gtk_slice_list_model_set_size (self->admitted, size);
}

static void
sw_table_dispose (GObject *object)
{
  sw_job_cancel (&SW_TABLE (object)->admitting);
  sw_job_cancel (&SW_TABLE (object)->fitting);

  G_OBJECT_CLASS (sw_table_parent_class)->dispose (object);
}

static void
sw_table_class_init (SwTableClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_table_dispose;

  signals[SIGNAL_ACTIVATED] = g_signal_new ("activated", SW_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL,
                                            NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[SIGNAL_SELECTION_CHANGED] = g_signal_new (
      "selection-changed", SW_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sw_table_init (SwTable *self)
{
  GtkSortListModel *sorted;

  /* Each of these is owned by the next. */
  self->view = GTK_COLUMN_VIEW (gtk_column_view_new (NULL));
  self->rows = g_list_store_new (SW_TYPE_TABLE_ROW);
  sorted = gtk_sort_list_model_new (G_LIST_MODEL (self->rows),
                                    g_object_ref (gtk_column_view_get_sorter (self->view)));
  self->admitted = gtk_slice_list_model_new (G_LIST_MODEL (sorted), 0, G_MAXINT);
  self->selection = GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (self->admitted)));
  gtk_column_view_set_model (self->view, self->selection);
  g_object_unref (self->selection);

  gtk_column_view_set_reorderable (self->view, FALSE);
  gtk_column_view_set_show_row_separators (self->view, TRUE);
  g_signal_connect_after (self, "map", G_CALLBACK (admit_more), NULL);
  g_signal_connect_object (self->view, "activate", G_CALLBACK (on_activate), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->selection, "selection-changed", G_CALLBACK (on_selection_changed),
                           self, G_CONNECT_SWAPPED);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, NULL));
}

void
sw_table_set_source (SwTable *self, SwTableCellFunc func, gpointer user_data)
{
  self->func = func;
  self->user_data = user_data;
}

void
sw_table_set_key_func (SwTable *self, SwTableKeyFunc func)
{
  self->key_func = func;
}

/* GTK has no property for this, so it goes by the view's widgets: header, title, box. */
static void
align_last_heading_to_end (SwTable *self)
{
  GtkWidget *title =
      gtk_widget_get_last_child (gtk_widget_get_first_child (GTK_WIDGET (self->view)));
  GtkWidget *box = title != NULL ? gtk_widget_get_first_child (title) : NULL;

  if (!GTK_IS_BOX (box))
    return;

  /* The sorting arrow takes room even while it is blank, so it goes first. */
  gtk_box_reorder_child_after (GTK_BOX (box), gtk_widget_get_last_child (box), NULL);
  gtk_widget_set_halign (box, GTK_ALIGN_END);
}

GtkColumnViewColumn *
sw_table_add_column (SwTable *self, const char *title, SwColumnKind kind)
{
  gpointer index =
      GUINT_TO_POINTER (g_list_model_get_n_items (gtk_column_view_get_columns (self->view)));
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkColumnViewColumn) column = gtk_column_view_column_new (title, factory);
  g_autoptr (GtkCustomSorter) sorter = gtk_custom_sorter_new (compare_rows, index, NULL);

  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), GUINT_TO_POINTER (kind));
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), index);
  g_signal_connect (factory, "unbind", G_CALLBACK (on_unbind), NULL);
  g_object_set (column, "sorter", sorter, "resizable", TRUE, "expand", kind == SW_COLUMN_WIDE_TEXT,
                NULL);
  gtk_column_view_append_column (self->view, column);
  if (kind == SW_COLUMN_NUMBER)
    align_last_heading_to_end (self);

  return column;
}

static void
fit_spare_column (gpointer data)
{
  SwTable *self = data;

  gtk_column_view_column_set_visible (self->spare,
                                      gtk_widget_get_width (data) >= self->spare_width);
}

/* This comes in the middle of a layout, which a column must not change. */
static void
on_width_changed (SwTable *self)
{
  sw_job_put_off (&self->fitting, 0, fit_spare_column, self);
}

void
sw_table_set_spare_column (SwTable *self, GtkColumnViewColumn *column, int width)
{
  self->spare = column;
  self->spare_width = width;
  gtk_column_view_column_set_visible (column, FALSE);
  g_signal_connect_object (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (self->view)),
                           "notify::page-size", G_CALLBACK (on_width_changed), self,
                           G_CONNECT_SWAPPED);
}

static guint
count_rows (SwTable *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->rows));
}

static gboolean
is_row (gpointer table, guint position, gconstpointer rows, guint nth)
{
  SwTable *self = table;
  guint index = ((const guint *) rows)[nth];
  g_autoptr (SwTableRow) row = g_list_model_get_item (G_LIST_MODEL (self->rows), position);

  return self->key_func != NULL
             ? g_strcmp0 (sw_table_row_get_key (row), self->key_func (index, self->user_data)) == 0
             : sw_table_row_get_index (row) == index;
}

/* Keeps the first @head and the last @tail rows, and makes the others anew. */
static void
replace_middle (SwTable *self, const GArray *rows, guint head, guint tail)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);
  guint n_old = count_rows (self);

  for (guint i = 0; i < rows->len; i++)
    {
      guint index = g_array_index (rows, guint, i);
      g_autoptr (SwTableRow) kept = NULL;

      if (i < head || i >= rows->len - tail)
        kept = g_list_model_get_item (G_LIST_MODEL (self->rows),
                                      i < head ? i : n_old - (rows->len - i));

      if (kept != NULL)
        sw_table_row_invalidate (kept, index);
      else
        g_ptr_array_add (added, sw_table_row_new (index,
                                                  self->key_func != NULL
                                                      ? self->key_func (index, self->user_data)
                                                      : NULL,
                                                  self->func, self->user_data));
    }

  if (added->len > 0 || n_old > head + tail)
    g_list_store_splice (self->rows, head, n_old - head - tail, added->pdata, added->len);
}

static void
start_over (SwTable *self, const GArray *rows)
{
  gtk_slice_list_model_set_size (self->admitted, 0);
  replace_middle (self, rows, 0, 0);
  admit_more (self);
}

void
sw_table_set_rows (SwTable *self, const GArray *rows)
{
  guint n_old = count_rows (self);
  SwSharedEnds same = sw_shared_ends_find (self, n_old, rows->data, rows->len, is_row);
  gboolean is_same = same.head == MAX (n_old, rows->len);

  if (is_same || (self->key_func != NULL && rows->len - same.head - same.tail <= ROWS_PER_STEP))
    {
      replace_middle (self, rows, same.head, same.tail);
      gtk_sorter_changed (gtk_column_view_get_sorter (self->view), GTK_SORTER_CHANGE_DIFFERENT);
    }
  else
    {
      start_over (self, rows);
    }

  if (!is_same)
    on_selection_changed (self);
}

static GArray *
dup_indices (SwTable *self, gboolean only_selected)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (guint));
  GListModel *sorted = gtk_slice_list_model_get_model (self->admitted);
  guint n_rows = g_list_model_get_n_items (sorted);

  for (guint i = 0; i < n_rows; i++)
    if (!only_selected || gtk_selection_model_is_selected (self->selection, i))
      {
        guint index = get_index (sorted, i);

        g_array_append_val (rows, index);
      }

  return rows;
}

GArray *
sw_table_dup_selection (SwTable *self)
{
  return dup_indices (self, TRUE);
}

GArray *
sw_table_dup_rows (SwTable *self)
{
  return dup_indices (self, FALSE);
}

void
sw_table_select_all (SwTable *self)
{
  admit_all (self);
  gtk_selection_model_select_all (self->selection);
}
