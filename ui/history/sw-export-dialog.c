#include "config.h"

#include "history/sw-export-dialog.h"

#include "files/sw-export.h"
#include "history/sw-change-list.h"
#include "players/sw-impact-list.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-guard.h"

#include <glib/gi18n.h>

struct _SwExportDialog
{
  AdwWindow parent_instance;

  GtkLabel *instructions;
  GtkLabel *remarks;
  GtkBox *harms;
  GtkWidget *sent_row;
  GtkLabel *sent_label;
  GtkWidget *players_section;
  SwChangeList *players;
  SwChangeList *files;

  SwWorkspace *workspace;
  gint64 since;
  SwJob *asking;
  SwExport *export; /* NULL if the files cannot be read */
};

G_DEFINE_FINAL_TYPE (SwExportDialog, sw_export_dialog, ADW_TYPE_WINDOW)

static guint exported_signal;

static SwServer *
get_server (SwExportDialog *self)
{
  return sw_workspace_get_server (self->workspace);
}

static void
on_guard_answered (gpointer owner, gpointer result, const GError *error)
{
  g_autoptr (SwImpact) impact = result;
  SwExportDialog *self = owner;
  g_autofree char *heading = NULL;
  guint n_players = sw_impact_count_players (impact->harms);

  heading = g_strdup_printf (ngettext ("At Your Host This Would Affect %u Player",
                                       "At Your Host This Would Affect %u Players", n_players),
                             n_players);
  sw_ui_remove_children (GTK_WIDGET (self->harms));
  if (n_players > 0)
    {
      gtk_box_append (self->harms, sw_ui_label_new (heading, "heading"));
      gtk_box_append (self->harms, sw_impact_list_new (impact->harms));
    }
  for (guint i = 0; i < impact->doubts->len; i++)
    gtk_box_append (self->harms, sw_ui_label_new (impact->doubts->pdata[i], "problem is-warning"));
  gtk_widget_set_visible (GTK_WIDGET (self->harms), n_players + impact->doubts->len > 0);
}

static void
ask_guard (SwExportDialog *self)
{
  const SwSnapshot *saved = sw_server_get_saved_snapshot (get_server (self));
  g_autoptr (SwSnapshot) before = sw_export_dup_host (self->export, saved, SW_HOST_BEFORE);
  g_autoptr (SwSnapshot) after = sw_export_dup_host (self->export, saved, SW_HOST_AFTER);

  sw_guard_start_asking (&self->asking, self->workspace, before, after, on_guard_answered, self);
}

static void
show_choice (SwExportDialog *self)
{
  g_autoptr (GPtrArray) chosen = self->export ? sw_export_dup_changes (self->export) : NULL;
  gboolean has_files = chosen != NULL && chosen->len > 0;
  g_autofree char *instructions = has_files ? sw_export_dup_instructions (self->export) : NULL;

  sw_ui_set_optional_text (self->instructions, instructions);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.choose-file", has_files);
  if (self->export != NULL)
    ask_guard (self);
}

static void
on_ticked (GtkCheckButton *tick, SwExportFile *file)
{
  file->is_chosen = gtk_check_button_get_active (tick);
  show_choice (SW_EXPORT_DIALOG (gtk_widget_get_root (GTK_WIDGET (tick))));
}

static void
add_tick (SwExportDialog *self, GtkBox *header, const SwFileChange *change)
{
  SwExportFile *file = sw_export_find (self->export, change->path);
  g_autofree char *shown = g_filename_display_basename (change->path);
  g_autofree char *name = g_strdup_printf (_ ("Export %s"), shown);
  GtkWidget *tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", file->is_chosen, "valign",
                                  GTK_ALIGN_CENTER, NULL);

  sw_ui_set_name (tick, name);
  gtk_widget_set_tooltip_text (tick, name);
  g_signal_connect (tick, "toggled", G_CALLBACK (on_ticked), file);
  gtk_box_prepend (header, tick);
  if (file->is_sent)
    gtk_box_append (header, g_object_new (GTK_TYPE_LABEL, "label", _ ("Exported before"), "valign",
                                          GTK_ALIGN_CENTER, "css-classes",
                                          (const char *[]){ "badge", NULL }, NULL));
}

/* What is new comes before what an earlier zip had.
 * Returns: how many files @list has. */
static guint
list_files (SwExportDialog *self, SwChangeList *list, gboolean of_players)
{
  g_autoptr (GPtrArray) changes = sw_file_changes_new ();

  for (int is_sent = FALSE; self->export != NULL && is_sent <= TRUE; is_sent++)
    for (guint i = 0; i < self->export->files->len; i++)
      {
        const SwExportFile *file = self->export->files->pdata[i];

        if (file->is_player == of_players && file->is_sent == is_sent)
          sw_file_changes_add (changes, file->change.path, file->change.before, file->change.after);
      }

  sw_change_list_show (list, sw_workspace_get_content (self->workspace), changes,
                       SW_SIDES_OLD_AND_NEW, NULL);
  if (of_players)
    sw_change_list_set_heading (list, _ ("Repaired Players"));

  return changes->len;
}

static void
show_sent (SwExportDialog *self)
{
  guint n_sent = 0;
  g_autofree char *text = NULL;

  for (guint i = 0; self->export != NULL && i < self->export->files->len; i++)
    n_sent += ((const SwExportFile *) self->export->files->pdata[i])->is_sent;

  text = g_strdup_printf (
      ngettext ("%u file was in an earlier zip. It goes again, in case that was not uploaded.",
                "%u files were in earlier zips. They go again, in case those were not uploaded.",
                n_sent),
      n_sent);
  gtk_label_set_text (self->sent_label, text);
  gtk_widget_set_visible (self->sent_row, n_sent > 0);
}

static void
collect (SwExportDialog *self)
{
  SwServer *server = get_server (self);
  g_autoptr (SwExport) old = self->export;
  g_autoptr (GError) error = NULL;
  const char *remark = NULL;

  self->export = sw_export_new (sw_server_get_layout (server), sw_server_get_history (server),
                                self->since, &error);
  if (error != NULL)
    remark = error->message;
  else if (sw_server_get_unsaved (server)->len > 0)
    remark = _ ("Changes that are not saved yet are left out.");
  else if (self->export->files->len == 0)
    remark = _ ("Your host has everything that was saved here.");

  sw_ui_set_optional_text (self->remarks, remark);
  gtk_widget_set_visible (self->players_section, list_files (self, self->players, TRUE) > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->files), list_files (self, self->files, FALSE) > 0);
  show_sent (self);
  show_choice (self);
}

static void
confirm (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwExportDialog *self = SW_EXPORT_DIALOG (widget);
  SwServer *server = get_server (self);
  g_autoptr (GError) error = NULL;

  if (sw_export_confirm (sw_server_get_layout (server), sw_server_get_history (server), &error))
    collect (self);
  else
    sw_ui_alert (widget, _ ("Could Not Export"), error->message);
}

static void
write_zip (GtkWidget *widget, const char *filename)
{
  SwExportDialog *self = SW_EXPORT_DIALOG (widget);
  g_autoptr (GError) error = NULL;

  if (self->export == NULL)
    return;

  if (!sw_export_write (self->export, sw_server_get_history (get_server (self)),
                        SW_OUTPUT_CHOSEN (SW_OUTPUT_CHANGES, filename), &error))
    {
      sw_ui_alert (widget, _ ("Could Not Export"), error->message);
      return;
    }

  g_signal_emit (self, exported_signal, 0, filename, self->export);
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

  sw_job_cancel (&self->asking);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->export, sw_export_free);

  G_OBJECT_CLASS (sw_export_dialog_parent_class)->dispose (object);
}

static void
sw_export_dialog_class_init (SwExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_export_dialog_dispose;

  exported_signal = g_signal_new ("exported", SW_TYPE_EXPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "export.choose-file", NULL, choose_file);
  gtk_widget_class_install_action (widget_class, "export.confirm", NULL, confirm);

  g_type_ensure (SW_TYPE_CHANGE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("history/sw-export-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwExportDialog, instructions);
  gtk_widget_class_bind_template_child (widget_class, SwExportDialog, remarks);
  gtk_widget_class_bind_template_child (widget_class, SwExportDialog, harms);
  gtk_widget_class_bind_template_child (widget_class, SwExportDialog, sent_row);
  gtk_widget_class_bind_template_child (widget_class, SwExportDialog, sent_label);
  gtk_widget_class_bind_template_child (widget_class, SwExportDialog, players_section);
  gtk_widget_class_bind_template_child (widget_class, SwExportDialog, players);
  gtk_widget_class_bind_template_child (widget_class, SwExportDialog, files);
  gtk_widget_class_bind_template_callback (widget_class, add_tick);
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

  self->workspace = g_object_ref (workspace);
  self->since = since;
  collect (self);
  gtk_window_set_focus (GTK_WINDOW (self), gtk_window_get_default_widget (GTK_WINDOW (self)));

  return GTK_WINDOW (self);
}
