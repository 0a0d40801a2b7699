#include "widgets/sw-drop-down.h"

#define MAX_FOREIGN_CHARS 24

struct _SwDropDown
{
  AdwBin parent_instance;

  GtkDropDown *drop_down;
  GtkStringList *labels; /* one more than @data while a foreign value is shown */
  GPtrArray *data;
  gboolean is_setting;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (SwDropDown, sw_drop_down, ADW_TYPE_BIN)

static void
on_selected (SwDropDown *self)
{
  guint index = gtk_drop_down_get_selected (self->drop_down);

  if (!self->is_setting && index < self->data->len)
    g_signal_emit (self, chosen_signal, 0, self->data->pdata[index]);
}

/* @label: (nullable): what to list after the real items */
static void
set_last_label (SwDropDown *self, const char *label)
{
  guint n_foreign = g_list_model_get_n_items (G_LIST_MODEL (self->labels)) - self->data->len;

  self->is_setting = TRUE;
  if (g_strcmp0 (label, gtk_string_list_get_string (self->labels, self->data->len)) != 0)
    gtk_string_list_splice (self->labels, self->data->len, n_foreign,
                            (const char *[]){ label, NULL });
  self->is_setting = FALSE;
}

static void
name_after_tooltip (GtkWidget *widget)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_widget_get_tooltip_text (widget), -1);
}

static void
sw_drop_down_finalize (GObject *object)
{
  g_ptr_array_unref (SW_DROP_DOWN (object)->data);

  G_OBJECT_CLASS (sw_drop_down_parent_class)->finalize (object);
}

static void
sw_drop_down_class_init (SwDropDownClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_drop_down_finalize;

  chosen_signal = g_signal_new ("chosen", SW_TYPE_DROP_DOWN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
sw_drop_down_init (SwDropDown *self)
{
  self->data = g_ptr_array_new ();
  self->labels = gtk_string_list_new (NULL);
  self->drop_down = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (self->labels), NULL));
  g_signal_connect_object (self->drop_down, "notify::selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::tooltip-text", G_CALLBACK (name_after_tooltip), NULL);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self->drop_down),
                                  GTK_ACCESSIBLE_RELATION_LABELLED_BY, self, NULL, -1);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->drop_down));
}

void
sw_drop_down_add (SwDropDown *self, const char *label, gconstpointer data)
{
  g_return_if_fail (SW_IS_DROP_DOWN (self));

  set_last_label (self, label);
  g_ptr_array_add (self->data, (gpointer) data);
}

void
sw_drop_down_clear (SwDropDown *self)
{
  g_return_if_fail (SW_IS_DROP_DOWN (self));

  g_ptr_array_set_size (self->data, 0);
  set_last_label (self, NULL);
}

void
sw_drop_down_show (SwDropDown *self, gconstpointer data, const char *otherwise)
{
  g_autofree char *brief = NULL;
  guint index;

  g_return_if_fail (SW_IS_DROP_DOWN (self));

  if (!g_ptr_array_find (self->data, data, &index))
    {
      index = self->data->len;
      brief =
          g_utf8_substring (otherwise, 0, MIN (g_utf8_strlen (otherwise, -1), MAX_FOREIGN_CHARS));
    }

  set_last_label (self, brief);
  self->is_setting = TRUE;
  gtk_drop_down_set_selected (self->drop_down, index);
  self->is_setting = FALSE;
}
