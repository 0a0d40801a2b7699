#include "config.h"

#include "history/sw-export-dialog.h"

#include "files/sw-export.h"
#include "history/sw-change-list.h"
#include "players/sw-impact-list.h"
#include "widgets/sw-list.h"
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
  SwChangeList *players;
  SwChangeList *unseen;
  SwChangeList *files;

  SwWorkspace *workspace;
  gint64 since;
  SwJob *asking;
  SwJob *working;
  gboolean is_writing;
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
  sw_list_begin (self->harms, self);
  if (n_players > 0)
    {
      sw_list_put_label (self->harms, heading, "heading");
      sw_impact_list_put (self->harms, impact->harms);
    }
  for (guint i = 0; i < impact->doubts->len; i++)
    sw_list_put_label (self->harms, impact->doubts->pdata[i], "problem is-warning");
  gtk_widget_set_visible (GTK_WIDGET (self->harms), sw_list_end (self->harms) > 0);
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
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.confirm", TRUE);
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

/* What is new comes before what an earlier zip had. */
static void
list_files (SwExportDialog *self, SwChangeList *list, SwWithheld withheld, const char *heading)
{
  g_autoptr (GPtrArray) changes = sw_file_changes_new ();

  for (int is_sent = FALSE; self->export != NULL && is_sent <= TRUE; is_sent++)
    for (guint i = 0; i < self->export->files->len; i++)
      {
        const SwExportFile *file = self->export->files->pdata[i];

        if (file->withheld == withheld && file->is_sent == is_sent)
          sw_file_changes_add (changes, file->change.path, file->change.before, file->change.after);
      }

  sw_change_list_show (list, sw_workspace_get_content (self->workspace), changes,
                       SW_SIDES_OLD_AND_NEW, NULL);
  if (heading != NULL)
    sw_change_list_set_heading (list, heading);
  gtk_widget_set_visible (GTK_WIDGET (list), changes->len > 0);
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

typedef struct
{
  SwLayout *layout;
  SwHistory *history;
  gint64 since;
  const SwExport *export; /* for writing, as is @filename */
  char *filename;
} Work;

static void
free_work (gpointer data)
{
  Work *work = data;

  sw_layout_unref (work->layout);
  sw_history_free (work->history);
  g_free (work->filename);
  g_free (work);
}

/* @filename: (nullable) */
static void
start_work (SwExportDialog *self, const SwJobType *type, const char *filename, SwJobDone done)
{
  const Work work = { sw_layout_ref (sw_server_get_layout (get_server (self))),
                      sw_history_fork (sw_server_get_history (get_server (self))), self->since,
                      self->export, g_strdup (filename) };

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.choose-file", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.confirm", FALSE);
  sw_job_start (&self->working, type, g_memdup2 (&work, sizeof work), done, self);
}

static gpointer
read_files (gpointer input, GCancellable *cancellable, GError **error)
{
  const Work *work = input;

  return sw_export_new (work->layout, work->history, work->since, error);
}

static void
on_collected (gpointer owner, gpointer export, const GError *error)
{
  SwExportDialog *self = owner;
  SwServer *server = get_server (self);
  g_autoptr (SwExport) old = self->export;
  const char *remark = NULL;

  self->export = export;
  if (error != NULL)
    remark = error->message;
  else if (sw_server_get_unsaved (server)->len > 0)
    remark = _ ("Changes that are not saved yet are left out.");
  else if (self->export->files->len == 0)
    remark = _ ("Your host has everything that was saved here.");

  sw_ui_set_optional_text (self->remarks, remark);
  list_files (self, self->unseen, SW_WITHHELD_UNSEEN, _ ("Files That Your Host Has Already"));
  list_files (self, self->players, SW_WITHHELD_PLAYER, _ ("Repaired Players"));
  list_files (self, self->files, SW_WITHHELD_NOT, NULL);
  show_sent (self);
  show_choice (self);
  if (old == NULL)
    gtk_window_set_focus (GTK_WINDOW (self), gtk_window_get_default_widget (GTK_WINDOW (self)));
}

static void
collect (SwExportDialog *self)
{
  static const SwJobType type = { read_files, free_work, (GDestroyNotify) sw_export_free };

  start_work (self, &type, NULL, on_collected);
}

/* The dialog stays, and the program with it, until the outcome can be told. */
static void
set_writing (SwExportDialog *self, gboolean is_writing)
{
  self->is_writing = is_writing;
  gtk_widget_set_sensitive (adw_window_get_content (ADW_WINDOW (self)), !is_writing);
  if (is_writing)
    g_application_hold (g_application_get_default ());
  else
    g_application_release (g_application_get_default ());
}

/* Writes the zip, or without a file name the owner's word that the earlier ones have arrived. */
static gpointer
write_files (gpointer input, GCancellable *cancellable, GError **error)
{
  const Work *work = input;

  if (work->filename != NULL)
    sw_export_write (work->export, work->history,
                     SW_OUTPUT_CHOSEN (SW_OUTPUT_CHANGES, work->filename), error);
  else
    sw_export_confirm (work->layout, work->history, error);

  return work->filename;
}

static void
on_written (gpointer owner, gpointer filename, const GError *error)
{
  g_autoptr (SwExportDialog) self = owner;

  set_writing (self, FALSE);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  if (error != NULL)
    {
      show_choice (self);
      sw_ui_alert (GTK_WIDGET (self), _ ("Could Not Export"), error->message);
    }
  else if (filename == NULL)
    collect (self);
  else
    {
      g_signal_emit (self, exported_signal, 0, filename, self->export);
      gtk_window_destroy (GTK_WINDOW (self));
    }
}

static void
start_writing (GtkWidget *widget, const char *filename)
{
  static const SwJobType type = { write_files, free_work };
  SwExportDialog *self = SW_EXPORT_DIALOG (widget);

  if (self->export == NULL || self->working != NULL)
    return;

  set_writing (self, TRUE);
  start_work (g_object_ref (self), &type, filename, on_written);
}

static void
confirm (GtkWidget *widget, const char *action, GVariant *parameter)
{
  start_writing (widget, NULL);
}

static gboolean
sw_export_dialog_close_request (GtkWindow *window)
{
  return SW_EXPORT_DIALOG (window)->is_writing ||
         GTK_WINDOW_CLASS (sw_export_dialog_parent_class)->close_request (window);
}

static void
choose_file (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const SwLayout *layout = sw_server_get_layout (get_server (SW_EXPORT_DIALOG (widget)));
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  g_autofree char *server = sw_layout_dup_plain_name (layout);
  /* Translators: a file name, from a server's name and a date. */
  g_autofree char *name = g_strdup_printf (_ ("%s-changes-%s.zip"), server, date);

  sw_ui_choose_file (widget, GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Export Changes"), name,
                     start_writing);
}

static void
sw_export_dialog_dispose (GObject *object)
{
  SwExportDialog *self = SW_EXPORT_DIALOG (object);

  sw_job_cancel (&self->asking);
  sw_job_cancel (&self->working);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->export, sw_export_free);

  G_OBJECT_CLASS (sw_export_dialog_parent_class)->dispose (object);
}

static void
sw_export_dialog_class_init (SwExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_export_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = sw_export_dialog_close_request;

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
  gtk_widget_class_bind_template_child (widget_class, SwExportDialog, unseen);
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
  show_sent (self);
  collect (self);

  return GTK_WINDOW (self);
}
