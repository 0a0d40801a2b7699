#include "widgets/sw-rows.h"

#include "widgets/sw-text-column.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

void
sw_mark_show (const SwMark *self, GtkImage *image)
{
  gtk_image_set_from_icon_name (image, self->icon_name);
  gtk_widget_set_css_classes (GTK_WIDGET (image), (const char *[]){ self->css_class, NULL });
  sw_ui_set_name (GTK_WIDGET (image), _ (self->name));
}

#define SW_TYPE_PLAIN_ROW (sw_plain_row_get_type ())
G_DECLARE_FINAL_TYPE (SwPlainRow, sw_plain_row, SW, PLAIN_ROW, GtkListBoxRow)

struct _SwPlainRow
{
  GtkListBoxRow parent_instance;
};

G_DEFINE_FINAL_TYPE (SwPlainRow, sw_plain_row, GTK_TYPE_LIST_BOX_ROW)

/* A list box that Tab enters asks only its first or last row, which may have no button. */
static gboolean
sw_plain_row_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean is_entering = gtk_widget_get_focus_child (gtk_widget_get_parent (widget)) == NULL;
  GtkWidget *next = direction == GTK_DIR_TAB_FORWARD    ? gtk_widget_get_next_sibling (widget)
                    : direction == GTK_DIR_TAB_BACKWARD ? gtk_widget_get_prev_sibling (widget)
                                                        : NULL;

  return GTK_WIDGET_CLASS (sw_plain_row_parent_class)->focus (widget, direction) ||
         (is_entering && next != NULL && gtk_widget_child_focus (next, direction));
}

static void
sw_plain_row_class_init (SwPlainRowClass *klass)
{
  GTK_WIDGET_CLASS (klass)->focus = sw_plain_row_focus;
}

static void
sw_plain_row_init (SwPlainRow *self)
{
}

static GtkWidget *
make_button (gpointer owner, gconstpointer data)
{
  const SwRowButton *model = data;
  GtkWidget *button = model->icon_name != NULL
                          ? sw_ui_icon_button_new (model->icon_name, model->label)
                          : g_object_new (GTK_TYPE_BUTTON, "label", model->label, "tooltip-text",
                                          model->tooltip, NULL);

  if (model->css_class != NULL)
    gtk_widget_add_css_class (button, model->css_class);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), model->target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), model->action);

  return button;
}

static void
append_centred (GtkBox *line, GtkWidget *widget)
{
  gtk_widget_set_valign (widget, GTK_ALIGN_CENTER);
  gtk_box_append (line, widget);
}

static GtkWidget *
make_row (const SwRow *row, gboolean is_compact)
{
  GtkBox *line = g_object_new (GTK_TYPE_BOX, "spacing", 10, "margin-start", row->indent, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (line), is_compact ? "playtest-row" : "plain-row");
  if (row->css_class != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (line), row->css_class);
  if (row->mark != NULL)
    {
      GtkWidget *image = gtk_image_new ();

      sw_mark_show (row->mark, GTK_IMAGE (image));
      gtk_box_append (line, image);
    }

  gtk_box_append (line, sw_text_column_new (row->title, row->detail));
  if (row->value != NULL)
    {
      GtkWidget *value = sw_ui_label_new (row->value, row->value_classes);

      gtk_label_set_wrap (GTK_LABEL (value), FALSE);
      append_centred (line, value);
    }
  for (guint i = 0; i < G_N_ELEMENTS (row->buttons); i++)
    if (row->buttons[i].label != NULL)
      append_centred (line, make_button (NULL, &row->buttons[i]));

  return g_object_new (SW_TYPE_PLAIN_ROW, "child", line, "activatable", FALSE, "focusable",
                       is_compact, NULL);
}

static GtkWidget *
make_plain_row (gpointer owner, gconstpointer row)
{
  return make_row (row, FALSE);
}

static GtkWidget *
make_compact_row (gpointer owner, gconstpointer row)
{
  return make_row (row, TRUE);
}

static void
append_look (GString *look, const char *const *texts, guint n_texts)
{
  for (guint i = 0; i < n_texts; i++)
    g_string_append_printf (look, "%s\x1f", texts[i] != NULL ? texts[i] : "");
}

/* Returns: (transfer full) (nullable): its target, for the caller to release after the update. */
static GVariant *
append_button_look (GString *look, const SwRowButton *button)
{
  const char *texts[] = { button->label, button->icon_name, button->action, button->tooltip,
                          button->css_class };

  append_look (look, texts, G_N_ELEMENTS (texts));
  if (button->target == NULL)
    return NULL;

  g_variant_print_string (button->target, look, FALSE);

  return g_variant_ref_sink (button->target);
}

static void
put_row (GtkListBox *list, const SwRow *row, SwListMakeFunc make)
{
  const char *texts[] = { row->title, row->detail, row->value, row->value_classes, row->css_class };
  g_autoptr (GString) look = g_string_new (NULL);
  g_autoptr (GVariant) first = append_button_look (look, &row->buttons[0]);
  g_autoptr (GVariant) second = append_button_look (look, &row->buttons[1]);

  append_look (look, texts, G_N_ELEMENTS (texts));
  g_string_append_printf (look, "%p %d", (gconstpointer) row->mark, row->indent);
  sw_list_put (list, row->key != NULL ? row->key : row->title, look->str, make, row);
}

void
sw_rows_put (GtkListBox *list, const SwRow *row)
{
  put_row (list, row, make_plain_row);
}

void
sw_rows_put_compact (GtkListBox *list, const SwRow *row)
{
  put_row (list, row, make_compact_row);
}

GtkWidget *
sw_rows_put_button (gpointer view, SwRowButton button)
{
  g_autoptr (GString) look = g_string_new (NULL);
  g_autoptr (GVariant) target = append_button_look (look, &button);

  return sw_list_put (view, button.label, look->str, make_button, &button);
}

GtkListBox *
sw_rows_add_list (GtkBox *box, const char *title)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  if (title != NULL)
    gtk_box_append (box, sw_ui_label_new (title, "heading rows-heading"));
  gtk_widget_add_css_class (list, "boxed-list");
  gtk_box_append (box, list);

  return GTK_LIST_BOX (list);
}

GtkListBoxRow *
sw_rows_new (const char *title, const char *detail, GtkWidget *control)
{
  GtkListBoxRow *row = GTK_LIST_BOX_ROW (make_row (&(SwRow){ title, detail }, FALSE));

  if (control == NULL)
    return row;

  if (GTK_IS_SPIN_BUTTON (control))
    sw_rows_ignore_wheel (control);
  if (!GTK_IS_LABEL (control) && !GTK_IS_BUTTON (control))
    sw_ui_set_name (control, title);
  append_centred (GTK_BOX (gtk_list_box_row_get_child (row)), control);

  return row;
}

GtkBox *
sw_rows_add (GtkListBox *list, const char *title, const char *detail, GtkWidget *control)
{
  GtkListBoxRow *row = sw_rows_new (title, detail, control);

  gtk_list_box_append (list, GTK_WIDGET (row));

  return GTK_BOX (gtk_list_box_row_get_child (row));
}

void
sw_rows_add_below (GtkBox *row, GtkWidget *widget)
{
  gtk_widget_set_parent (widget, gtk_widget_get_first_child (GTK_WIDGET (row)));
}

void
sw_rows_ignore_wheel (GtkWidget *control)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (control);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}
