#include "config.h"

#include "history/sw-export-dialog.h"

#include "history/sw-change-list.h"
#include "history/sw-past-save.h"
#include "server/sw-export.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwExportDialog
{
  AdwWindow parent_instance;

  GtkWidget *start_row;
  GtkDropDown *start;
  GtkLabel *remarks;
  SwChangeList *list;

  SwWorkspace *workspace;
  GPtrArray *saves;
  GPtrArray *changes; /* NULL while there is nothing to export */
};

G_DEFINE_FINAL_TYPE (SwExportDialog, sw_export_dialog, ADW_TYPE_WINDOW)

static guint exported_signal;

static SwServer *
get_server (SwExportDialog *self)
{
  return sw_workspace_get_server (self->workspace);
}

static void
show_remarks (SwExportDialog *self, const char *trouble)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *deletions = self->changes ? sw_export_dup_deletions_note (self->changes) : NULL;
  g_auto (GStrv) remarks = NULL;
  g_autofree char *text = NULL;

  if (trouble != NULL || deletions != NULL)
    g_strv_builder_add (builder, trouble != NULL ? trouble : deletions);
  if (sw_server_get_unsaved (get_server (self))->len > 0)
    g_strv_builder_add (builder, _ ("Changes that are not saved yet are left out."));

  remarks = g_strv_builder_end (builder);
  text = g_strjoinv ("\n", remarks);
  sw_ui_set_optional_text (self->remarks, text);
  gtk_widget_set_visible (GTK_WIDGET (self->list), self->changes != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.choose-file", self->changes != NULL);
}

static void
collect (SwExportDialog *self)
{
  guint index = gtk_drop_down_get_selected (self->start);
  g_autoptr (GError) error = NULL;

  if (self->workspace == NULL || index >= self->saves->len)
    return;

  g_clear_pointer (&self->changes, g_ptr_array_unref);
  self->changes = sw_export_collect (sw_server_get_layout (get_server (self)),
                                     sw_server_get_history (get_server (self)),
                                     ((const SwPastSave *) self->saves->pdata[index])->id, &error);
  if (self->changes != NULL && self->changes->len == 0)
    g_clear_pointer (&self->changes, g_ptr_array_unref);

  if (self->changes != NULL)
    sw_change_list_show (self->list, sw_workspace_get_content (self->workspace), self->changes,
                         SW_SIDES_OLD_AND_NEW, NULL);
  show_remarks (self, self->changes != NULL ? NULL
                      : error != NULL       ? error->message
                                            : _ ("Every file is as it was before that save."));
}

static void
list_saves (SwExportDialog *self, gint64 since)
{
  gint64 exported = sw_history_get_exported (sw_server_get_history (get_server (self)));
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint chosen = 0;

  for (guint i = 0; i < self->saves->len; i++)
    {
      const SwPastSave *save = self->saves->pdata[i];
      g_autofree char *time = sw_past_save_dup_time (save->time);
      g_autofree char *number = sw_past_save_dup_number (save);

      gtk_string_list_take (names,
                            g_strjoin (" · ", number, time,
                                       save->id <= exported ? _ ("exported before") : NULL, NULL));
      if (since != 0 ? save->id == since : save->id > exported)
        chosen = i;
    }

  gtk_drop_down_set_model (self->start, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->start, chosen);
}

static void
write_zip (GtkWidget *widget, const char *filename)
{
  SwExportDialog *self = SW_EXPORT_DIALOG (widget);
  g_autoptr (GError) error = NULL;

  if (self->workspace == NULL)
    return;

  if (!sw_export_write (sw_server_get_layout (get_server (self)),
                        sw_server_get_history (get_server (self)), self->changes, filename, &error))
    {
      sw_ui_alert (widget, _ ("Could Not Export"), error->message);
      return;
    }

  g_signal_emit (self, exported_signal, 0, filename, self->changes);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
choose_file (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const SwLayout *layout = sw_server_get_layout (get_server (SW_EXPORT_DIALOG (widget)));
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  /* Translators: a file name, from a server's name and a date. */
  g_autofree char *name = g_strdup_printf (_ ("%s-changes-%s.zip"), layout->name, date);

  sw_ui_choose_file (widget, GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Export Changes"), name, write_zip);
}

static void
sw_export_dialog_dispose (GObject *object)
{
  SwExportDialog *self = SW_EXPORT_DIALOG (object);

  g_clear_object (&self->workspace);
  g_clear_pointer (&self->saves, g_ptr_array_unref);
  g_clear_pointer (&self->changes, g_ptr_array_unref);

  G_OBJECT_CLASS (sw_export_dialog_parent_class)->dispose (object);
}

static void
sw_export_dialog_class_init (SwExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_export_dialog_dispose;

  exported_signal = g_signal_new ("exported", SW_TYPE_EXPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_PTR_ARRAY);

  gtk_widget_class_install_action (widget_class, "export.choose-file", NULL, choose_file);

  g_type_ensure (SW_TYPE_CHANGE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("history/sw-export-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwExportDialog, start_row);
  gtk_widget_class_bind_template_child (widget_class, SwExportDialog, start);
  gtk_widget_class_bind_template_child (widget_class, SwExportDialog, remarks);
  gtk_widget_class_bind_template_child (widget_class, SwExportDialog, list);
  gtk_widget_class_bind_template_callback (widget_class, collect);
}

static void
sw_export_dialog_init (SwExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
sw_export_dialog_new (GtkWindow *parent, SwWorkspace *workspace, gint64 since)
{
  SwExportDialog *self = g_object_new (SW_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  g_autoptr (GError) error = NULL;

  self->workspace = g_object_ref (workspace);
  self->saves = sw_history_list (sw_server_get_history (get_server (self)), &error);
  if (self->saves != NULL && self->saves->len > 0)
    {
      list_saves (self, since);
      gtk_window_set_focus (GTK_WINDOW (self), gtk_window_get_default_widget (GTK_WINDOW (self)));
    }
  else
    {
      gtk_widget_set_visible (self->start_row, FALSE);
      show_remarks (self, error != NULL ? error->message
                                        : _ ("Nothing has been saved to this server yet."));
    }

  return GTK_WINDOW (self);
}
