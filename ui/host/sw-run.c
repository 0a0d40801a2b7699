#include "config.h"

#include "host/sw-run.h"

#include "host/sw-console.h"
#include "host/sw-contact.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-link.h"

#include <glib/gi18n.h>

#define RUN "sw-run"

/* It belongs to its dialog. */
typedef struct
{
  SwWorkspace *workspace;
  char *command;
  GtkWidget *button;
  GtkLabel *reply;
  SwContact *contact;
} Run;

typedef struct
{
  SwLayout *layout;
  char *command;
  gboolean is_agreed;
  char *reply;
} Sending;

static void start (GtkWidget *dialog, gboolean is_agreed);

static void
free_run (gpointer data)
{
  Run *self = data;

  sw_contact_cancel (&self->contact);
  g_object_unref (self->workspace);
  g_free (self->command);
  g_free (self);
}

static void
free_sending (gpointer data)
{
  Sending *sending = data;

  sw_layout_unref (sending->layout);
  g_free (sending->command);
  g_free (sending->reply);
  g_free (sending);
}

static void
send_command (SwHost *host, gpointer data, GError **error)
{
  Sending *sending = data;
  g_autoptr (SwRcon) console = NULL;

  if (!sending->is_agreed || sw_console_agree (sending->layout, host, error))
    console = sw_console_open (sending->layout, host, NULL, error);
  sending->reply = console != NULL ? sw_rcon_run (console, sending->command, error) : NULL;
}

static void
start_agreed (GtkWidget *dialog)
{
  start (dialog, TRUE);
}

static void
on_sent (GtkWidget *dialog, gpointer data, const GError *error)
{
  Run *self = g_object_get_data (G_OBJECT (dialog), RUN);
  const Sending *sending = data;
  g_autofree char *shown = error == NULL ? sw_wire_dup_shown (sending->reply) : NULL;
  g_autofree char *reply = shown != NULL && *shown != '\0'
                               ? g_strdup_printf (_ ("The game answers: %s"), shown)
                               : g_strdup (error != NULL ? error->message : _ ("Sent."));

  /* A second press would give the points twice. */
  gtk_widget_set_sensitive (self->button, error != NULL);
  sw_ui_set_css_class (GTK_WIDGET (self->reply), "error", error != NULL);
  sw_ui_set_optional_text (self->reply, reply);
  if (error != NULL && g_error_matches (error, SW_LOGIN_ERROR, SW_LOGIN_ERROR_CONSENT))
    sw_run_ask_consent (dialog, error->message, G_CALLBACK (start_agreed));
}

static void
start (GtkWidget *dialog, gboolean is_agreed)
{
  static const SwContactType type = { send_command, on_sent, free_sending };
  Run *self = g_object_get_data (G_OBJECT (dialog), RUN);
  const Sending sending = {
    sw_layout_ref (sw_server_get_layout (sw_workspace_get_server (self->workspace))),
    g_strdup (self->command),
    is_agreed,
  };

  gtk_widget_set_sensitive (self->button, FALSE);
  gtk_widget_remove_css_class (GTK_WIDGET (self->reply), "error");
  sw_ui_set_optional_text (self->reply, _ ("Connecting…"));
  sw_contact_start (&self->contact, dialog, sw_link_get_login (sw_link_get (self->workspace)),
                    &type, g_memdup2 (&sending, sizeof sending));
}

static void
on_run_clicked (GtkWidget *dialog)
{
  start (dialog, FALSE);
}

static void
on_dialog_destroyed (GObject *dialog)
{
  g_object_set_data (dialog, RUN, NULL);
}

void
sw_run_ask (GtkWidget *parent, SwWorkspace *workspace, const char *command)
{
  const SwLogin *login = sw_link_get_login (sw_link_get (workspace));
  g_autofree char *body = g_strdup_printf (_ ("This goes to the running game at “%s”."),
                                           login != NULL ? login->host : "localhost");
  GtkWidget *dialog = adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)),
                                              _ ("Run This Command?"), body);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12,
                              "width-request", 400, NULL);
  const Run self = {
    g_object_ref (workspace),
    g_strdup (command),
    g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Run It"), "use-underline", TRUE, "halign",
                  GTK_ALIGN_CENTER, NULL),
    GTK_LABEL (sw_ui_label_new ("", NULL)),
  };

  gtk_widget_add_css_class (self.button, "suggested-action");
  gtk_widget_set_visible (GTK_WIDGET (self.reply), FALSE);
  gtk_box_append (box, sw_ui_label_new (command, "monospace admin-command whole-command"));
  gtk_box_append (box, self.button);
  gtk_box_append (box, GTK_WIDGET (self.reply));
  adw_message_dialog_set_extra_child (ADW_MESSAGE_DIALOG (dialog), GTK_WIDGET (box));
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));

  g_object_set_data_full (G_OBJECT (dialog), RUN, g_memdup2 (&self, sizeof self), free_run);
  g_signal_connect (dialog, "unrealize", G_CALLBACK (on_dialog_destroyed), NULL);
  g_signal_connect_swapped (self.button, "clicked", G_CALLBACK (on_run_clicked), dialog);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_clicked (GtkWidget *button, SwWorkspace *workspace)
{
  sw_run_ask (button, workspace, g_object_get_data (G_OBJECT (button), RUN));
}

GtkWidget *
sw_run_button_new (SwWorkspace *workspace, const char *command)
{
  GtkWidget *button = sw_ui_icon_button_new ("media-playback-start-symbolic", _ ("Run…"));

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  g_object_set_data_full (G_OBJECT (button), RUN, g_strdup (command), g_free);
  g_object_bind_property (sw_link_get (workspace), "has-console", button, "visible",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_clicked), workspace, 0);

  return button;
}

void
sw_run_ask_consent (GtkWidget *widget, const char *why, GCallback agreed)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (widget)), _ ("Use the Console Unencrypted?"), why));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "agree",
                                    _ ("_Allow for This Host"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "agree", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response::agree", agreed, widget, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}
