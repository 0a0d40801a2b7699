#include "config.h"

#include "widgets/sw-bulk-dialog.h"

#include "core/sw-job.h"
#include "core/sw-number.h"
#include "core/sw-text.h"
#include "widgets/sw-table.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>
#include <math.h>

typedef enum
{
  COLUMN_LABEL,
  COLUMN_OLD,
  COLUMN_NEW,
} Column;

/* A sum for one column, which waits while the owner sets another. */
typedef struct
{
  SwBulkSum sum;
  char *text; /* NULL if that column stays as it is */
} KeptSum;

struct _SwBulkDialog
{
  AdwWindow parent_instance;

  GtkWidget *apply;
  GtkDropDown *quantity;
  GtkStringList *labels;
  GtkDropDown *operation; /* in the order of SwBulkOperation */
  GtkEditable *operand;
  GtkDropDown *rounding; /* in the order of steps[] */
  SwTable *preview;
  GtkLabel *summary;
  GtkWidget *keep;
  GtkLabel *kept_list;

  SwWorkspace *workspace;
  GPtrArray *offers;
  GArray *kept;        /* of KeptSum, one for each offer */
  const GArray *cells; /* of the chosen offer */
  SwBulkSum sum;       /* its operand is NAN until one is typed */
  SwJob *applying;
};

static const double steps[] = { 0, 0.01, 1, 10, 100 };

G_DEFINE_FINAL_TYPE (SwBulkDialog, sw_bulk_dialog, ADW_TYPE_WINDOW)

static double
compute (SwBulkDialog *self, guint row)
{
  return sw_bulk_compute (&g_array_index (self->cells, SwBulkCell, row), &self->sum);
}

static char *
dup_cell (guint row, guint column, double *number, gpointer user_data)
{
  SwBulkDialog *self = user_data;
  const SwBulkCell *cell = &g_array_index (self->cells, SwBulkCell, row);

  if (column == COLUMN_LABEL)
    return g_strdup (cell->label);

  *number = column == COLUMN_OLD ? cell->value : compute (self, row);

  return *number == round (*number * 100) / 100 ? sw_text_from_amount (*number)
                                                : sw_number_format (*number);
}

static gboolean
read_sum (SwBulkDialog *self, GError **error)
{
  const char *text = gtk_editable_get_text (self->operand);
  gboolean is_whole = g_array_index (self->cells, SwBulkCell, 0).is_whole;

  self->sum = (SwBulkSum){ gtk_drop_down_get_selected (self->operation), NAN,
                           steps[gtk_drop_down_get_selected (self->rounding)] };

  return *text != '\0' &&
         sw_bulk_sum_parse (&self->sum, text, is_whole ? SW_NUMBER_WHOLE : SW_NUMBER_REAL, error);
}

static void
update (SwBulkDialog *self)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *summary = NULL;
  g_autoptr (GError) error = NULL;
  guint n_changed = 0;
  gboolean has_sum;

  if (self->offers == NULL || gtk_drop_down_get_selected (self->quantity) >= self->offers->len)
    return;

  self->cells = g_ptr_array_index (self->offers, gtk_drop_down_get_selected (self->quantity));
  has_sum = read_sum (self, &error);
  for (guint i = 0; i < self->cells->len; i++)
    {
      g_array_append_val (rows, i);
      n_changed += compute (self, i) != g_array_index (self->cells, SwBulkCell, i).value;
    }

  summary = g_strdup_printf (
      ngettext ("%u number will change", "%u numbers will change", n_changed), n_changed);
  gtk_label_set_text (self->summary, error != NULL ? error->message
                                     : has_sum     ? summary
                                               : _ ("Type a number, or a percentage such as +30%"));
  sw_ui_set_css_class (GTK_WIDGET (self->operand), "error", error != NULL);
  sw_ui_set_css_class (GTK_WIDGET (self->summary), "error", error != NULL);
  sw_ui_set_css_class (GTK_WIDGET (self->summary), "dim-label", error == NULL);
  gtk_widget_set_sensitive (self->keep, n_changed > 0);
  gtk_widget_set_sensitive (
      self->apply,
      error == NULL && (n_changed > 0 || gtk_widget_get_visible (GTK_WIDGET (self->kept_list))));
  sw_table_set_rows (self->preview, rows);
}

static void
clear_kept (gpointer data)
{
  g_free (((KeptSum *) data)->text);
}

static void
keep_sum (SwBulkDialog *self)
{
  guint offer = gtk_drop_down_get_selected (self->quantity);
  KeptSum *kept = &g_array_index (self->kept, KeptSum, offer);

  g_free (kept->text);
  kept->sum = self->sum;
  kept->text = g_strdup_printf (
      "%s: %s %s", gtk_string_list_get_string (self->labels, offer),
      gtk_string_object_get_string (gtk_drop_down_get_selected_item (self->operation)),
      gtk_editable_get_text (self->operand));
}

static void
go_on (SwBulkDialog *self)
{
  g_autoptr (GString) list = g_string_new (_ ("Apply also makes these changes:"));

  keep_sum (self);
  for (guint i = 0; i < self->kept->len; i++)
    if (g_array_index (self->kept, KeptSum, i).text != NULL)
      g_string_append_printf (list, "\n%s", g_array_index (self->kept, KeptSum, i).text);

  sw_ui_set_optional_text (self->kept_list, list->str);
  gtk_editable_set_text (self->operand, "");
  gtk_drop_down_set_selected (self->quantity, (gtk_drop_down_get_selected (self->quantity) + 1) %
                                                  self->offers->len);
  gtk_widget_grab_focus (GTK_WIDGET (self->quantity));
}

/* Rewriting thousands of files takes a moment, so it is a job. */
typedef struct
{
  SwChange *change;
  GPtrArray *offers;
  GArray *sums; /* of SwBulkSum, one for each of @offers */
} Work;

static void
free_work (gpointer data)
{
  Work *work = data;

  sw_change_free (work->change);
  g_ptr_array_unref (work->offers);
  g_array_unref (work->sums);
  g_free (work);
}

static gpointer
do_work (gpointer input, GCancellable *cancellable, GError **error)
{
  Work *work = input;

  for (guint i = 0; i < work->offers->len; i++)
    if (!sw_bulk_apply (work->change, work->offers->pdata[i],
                        &g_array_index (work->sums, SwBulkSum, i), error))
      return NULL;

  return work->change;
}

static void start_work (SwBulkDialog *self);

static void
on_worked (gpointer owner, gpointer change, const GError *error)
{
  SwBulkDialog *self = owner;
  SwServer *server = sw_workspace_get_server (self->workspace);

  gtk_widget_set_sensitive (adw_window_get_content (ADW_WINDOW (self)), TRUE);
  if (change != NULL && sw_change_get_base (change) != sw_server_get_snapshot (server))
    start_work (self);
  else if (sw_ui_commit (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))),
                         self->workspace, change, error, _ ("Numbers changed")))
    gtk_window_close (GTK_WINDOW (self));
}

static void
start_work (SwBulkDialog *self)
{
  static const SwJobType type = { do_work, free_work };
  const char *quantity =
      gtk_string_list_get_string (self->labels, gtk_drop_down_get_selected (self->quantity));
  g_autofree char *label = gtk_widget_get_visible (GTK_WIDGET (self->kept_list))
                               ? g_strdup (_ ("Change Numbers"))
                               : g_strdup_printf (_ ("Change %s"), quantity);
  Work *work = g_new0 (Work, 1);

  work->change = sw_server_begin (sw_workspace_get_server (self->workspace), label);
  work->offers = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  work->sums = g_array_new (FALSE, FALSE, sizeof (SwBulkSum));
  for (guint i = 0; i < self->kept->len; i++)
    if (g_array_index (self->kept, KeptSum, i).text != NULL)
      {
        g_ptr_array_add (work->offers, g_array_ref (self->offers->pdata[i]));
        g_array_append_val (work->sums, g_array_index (self->kept, KeptSum, i).sum);
      }

  gtk_widget_set_sensitive (adw_window_get_content (ADW_WINDOW (self)), FALSE);
  sw_job_start (&self->applying, &type, work, on_worked, self);
}

static void
apply (SwBulkDialog *self)
{
  if (gtk_widget_get_sensitive (self->keep))
    keep_sum (self);
  start_work (self);
}

static void
sw_bulk_dialog_dispose (GObject *object)
{
  SwBulkDialog *self = SW_BULK_DIALOG (object);

  sw_job_cancel (&self->applying);
  gtk_widget_dispose_template (GTK_WIDGET (self), SW_TYPE_BULK_DIALOG);
  g_clear_pointer (&self->offers, g_ptr_array_unref);
  g_clear_pointer (&self->kept, g_array_unref);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (sw_bulk_dialog_parent_class)->dispose (object);
}

static void
sw_bulk_dialog_class_init (SwBulkDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_bulk_dialog_dispose;

  g_type_ensure (SW_TYPE_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("widgets/sw-bulk-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwBulkDialog, apply);
  gtk_widget_class_bind_template_child (widget_class, SwBulkDialog, quantity);
  gtk_widget_class_bind_template_child (widget_class, SwBulkDialog, labels);
  gtk_widget_class_bind_template_child (widget_class, SwBulkDialog, operation);
  gtk_widget_class_bind_template_child (widget_class, SwBulkDialog, operand);
  gtk_widget_class_bind_template_child (widget_class, SwBulkDialog, rounding);
  gtk_widget_class_bind_template_child (widget_class, SwBulkDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, SwBulkDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, SwBulkDialog, keep);
  gtk_widget_class_bind_template_child (widget_class, SwBulkDialog, kept_list);
  gtk_widget_class_bind_template_callback (widget_class, go_on);
  gtk_widget_class_bind_template_callback (widget_class, apply);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
sw_bulk_dialog_init (SwBulkDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->operand));

  self->offers = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->kept = g_array_new (FALSE, TRUE, sizeof (KeptSum));
  g_array_set_clear_func (self->kept, clear_kept);
  gtk_label_set_text (self->summary, _ ("The selection has no numbers to change"));
  sw_table_set_source (self->preview, dup_cell, self);
  sw_table_add_column (self->preview, _ ("Name"), SW_COLUMN_WIDE_TEXT);
  sw_table_add_column (self->preview, _ ("Now"), SW_COLUMN_NUMBER);
  sw_table_add_column (self->preview, _ ("Afterwards"), SW_COLUMN_NUMBER);
}

SwBulkDialog *
sw_bulk_dialog_new (GtkWidget *parent, SwWorkspace *workspace)
{
  SwBulkDialog *self =
      g_object_new (SW_TYPE_BULK_DIALOG, "transient-for", gtk_widget_get_root (parent), NULL);

  self->workspace = g_object_ref (workspace);

  return self;
}

void
sw_bulk_dialog_offer (SwBulkDialog *self, const char *label, GArray *cells)
{
  if (cells->len == 0)
    return;

  g_ptr_array_add (self->offers, g_array_ref (cells));
  g_array_set_size (self->kept, self->offers->len);
  gtk_string_list_append (self->labels, label);
  gtk_widget_set_visible (self->keep, self->offers->len > 1);
  if (self->offers->len == 1)
    update (self);
}
