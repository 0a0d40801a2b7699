#include "config.h"

#include "players/sw-player-parts.h"

#include "files/sw-next-step.h"
#include "host/sw-run.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define INDENT 16
#define MAX_INDENTS 8
#define COPIED_SECONDS 3

static gboolean
show_copy_icon (gpointer button)
{
  gtk_button_set_icon_name (button, "edit-copy-symbolic");

  return G_SOURCE_REMOVE;
}

/* The button itself answers, because a dialog has no place for a toast. */
static void
copy_command (GtkButton *button, GtkLabel *label)
{
  sw_ui_copy_text (GTK_WIDGET (label), gtk_label_get_text (label));
  gtk_button_set_label (button, _ ("Copied"));
  g_timeout_add_seconds_full (G_PRIORITY_DEFAULT, COPIED_SECONDS, show_copy_icon,
                              g_object_ref (button), g_object_unref);
}

GtkWidget *
sw_command_box_new (SwWorkspace *workspace, const char *command)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *label = sw_ui_label_new (sw_command_for_console (command), "monospace");
  GtkWidget *button = sw_ui_icon_button_new ("edit-copy-symbolic", _ ("Copy Command"));

  gtk_widget_set_hexpand (label, TRUE);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (box, "admin-command");
  g_signal_connect_object (button, "clicked", G_CALLBACK (copy_command), label, G_CONNECT_DEFAULT);
  gtk_box_append (GTK_BOX (box), label);
  if (workspace != NULL)
    gtk_box_append (GTK_BOX (box), sw_run_button_new (workspace, command));
  gtk_box_append (GTK_BOX (box), button);

  return box;
}

GtkWidget *
sw_advice_box_new (SwWorkspace *workspace, const SwAdvice *advice)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));

  for (guint i = 0; i < advice->commands->len; i++)
    gtk_box_append (box, sw_command_box_new (workspace, advice->commands->pdata[i]));
  for (guint i = 0; i < advice->remarks->len; i++)
    gtk_box_append (box, sw_ui_label_new (advice->remarks->pdata[i], "caption"));
  gtk_widget_set_visible (GTK_WIDGET (box), advice->commands->len + advice->remarks->len > 0);

  return GTK_WIDGET (box);
}

static GtkWidget *
new_reason (const SwReason *reason)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 8, "margin-start",
                              (int) MIN (reason->depth, MAX_INDENTS) * INDENT, NULL);
  GtkImage *icon = g_object_new (GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, "margin-top", 1, NULL);
  GtkWidget *label = sw_ui_label_new (reason->message, NULL);
  GtkWidget *button;

  sw_ui_show_severity (icon, reason->blame == SW_BLAME_CONTENT ? SW_SEVERITY_ERROR
                             : reason->blame == SW_BLAME_PLAYER || reason->path != NULL
                                 ? SW_SEVERITY_WARNING
                                 : SW_SEVERITY_NOTE);
  g_object_set (label, "hexpand", TRUE, "valign", GTK_ALIGN_START, NULL);
  gtk_box_append (box, GTK_WIDGET (icon));
  gtk_box_append (box, label);
  if (reason->path == NULL)
    return GTK_WIDGET (box);

  button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Open Quest"), "valign", GTK_ALIGN_START, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(ss)", reason->path,
                                    reason->pointer != NULL ? reason->pointer : "");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.show-file");
  gtk_box_append (box, button);

  return GTK_WIDGET (box);
}

static GtkWidget *
new_card (SwWorkspace *workspace, const SwDiagnosis *diagnosis)
{
  GtkBox *card = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                               "css-classes", (const char *[]){ "card", "diagnosis", NULL }, NULL);
  g_autofree char *standing = g_strjoin (" · ", sw_quest_status_get_label (diagnosis->status),
                                         sw_diagnosis_get_label (diagnosis), NULL);

  gtk_box_append (card, sw_ui_label_new (diagnosis->title, "title-4"));
  gtk_box_append (
      card,
      sw_ui_label_new (standing, diagnosis->blame == SW_BLAME_CONTENT ? "error" : "dim-label"));
  for (guint i = 0; i < diagnosis->reasons->len; i++)
    gtk_box_append (card, new_reason (&g_array_index (diagnosis->reasons, SwReason, i)));

  if (diagnosis->advice->commands->len > 0)
    gtk_box_append (card, sw_ui_label_new (_ ("To get them past it, while they are online:"),
                                           "caption dim-label"));
  gtk_box_append (card, sw_advice_box_new (workspace, diagnosis->advice));

  return GTK_WIDGET (card);
}

GtkWidget *
sw_why_view_new (SwWorkspace *workspace, const GPtrArray *diagnoses)
{
  GtkBox *view =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);

  for (guint i = 0; i < diagnoses->len; i++)
    gtk_box_append (view, new_card (workspace, diagnoses->pdata[i]));
  if (diagnoses->len == 0)
    gtk_box_append (
        view,
        sw_ui_label_new (_ ("They have no active, failed, unclaimed or next quest."), "dim-label"));

  return GTK_WIDGET (view);
}
