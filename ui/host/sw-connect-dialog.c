#include "config.h"

#include "host/sw-connect-dialog.h"

#include "core/sw-job.h"
#include "host/sw-contact.h"
#include "host/sw-pull.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define PROGRESS_INTERVAL_MS 100

struct _SwConnectDialog
{
  AdwWindow parent_instance;

  GtkWidget *connect;
  GtkWidget *form;
  GtkLabel *trouble;
  GtkProgressBar *bar;
  GtkEditable *address;
  GtkEditable *port;
  GtkEditable *user;
  GtkEditable *password;
  GtkEditable *folder;
  GtkWidget *remember_row;
  GtkSwitch *remember;
  AdwActionRow *key;
  GtkWidget *drop_key;

  char *identity;
  SwLogin *login;
  SwContact *contact;
  const SwPullProgress *progress; /* the contact's */
  SwJob *ticking;
};

G_DEFINE_FINAL_TYPE (SwConnectDialog, sw_connect_dialog, ADW_TYPE_WINDOW)

static guint connected_signal;

typedef struct
{
  SwPullProgress progress;
  SwLogin *login; /* with the server's own folder */
  char *folder;
} Copying;

static void
free_copying (gpointer data)
{
  Copying *copying = data;

  g_clear_pointer (&copying->login, sw_login_free);
  g_free (copying->folder);
  g_free (copying);
}

static void
copy_story (SwHost *host, gpointer data, GError **error)
{
  Copying *copying = data;
  const SwPullOptions options = { SW_USE_SERVER_FILE, .progress = &copying->progress };
  g_autoptr (SwPull) pull = NULL;

  if (!sw_host_find_server (host, error))
    return;

  copying->login = sw_login_copy (host->login);
  copying->folder = sw_login_dup_usual_folder (host->login);
  if (sw_pull_claim_folder (host->login, copying->folder, error))
    pull = sw_pull (host, copying->folder, &options, error);
}

static void
update (SwConnectDialog *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->bar), self->contact != NULL);
  gtk_widget_set_sensitive (self->form, self->contact == NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "connect.start",
                                 self->contact == NULL &&
                                     *gtk_editable_get_text (self->address) != '\0');
}

static void
tick (gpointer data)
{
  SwConnectDialog *self = data;
  double fraction = sw_pull_progress_get_fraction (self->progress);

  gtk_progress_bar_set_text (self->bar,
                             fraction > 0 ? _ ("Fetching the story…") : _ ("Connecting…"));
  if (fraction > 0)
    gtk_progress_bar_set_fraction (self->bar, fraction);
  else
    gtk_progress_bar_pulse (self->bar);
  sw_job_poll (&self->ticking, PROGRESS_INTERVAL_MS, tick, self);
}

static void
on_copied (GtkWidget *widget, gpointer data, const GError *error)
{
  g_autoptr (SwConnectDialog) self = g_object_ref (SW_CONNECT_DIALOG (widget));
  const Copying *copying = data;

  sw_job_cancel (&self->ticking);
  update (self);
  if (error != NULL)
    {
      sw_ui_set_optional_text (self->trouble, error->message);
      gtk_widget_grab_focus (GTK_WIDGET (self->address));
      return;
    }

  gtk_widget_set_visible (widget, FALSE);
  g_signal_emit (self, connected_signal, 0, copying->folder, copying->login);
  gtk_window_destroy (GTK_WINDOW (self));
}

static char *
dup_entry (GtkEditable *entry)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (entry)));
}

/* A part that is filled in counts before the address's. */
static SwLogin *
read_form (SwConnectDialog *self, GError **error)
{
  g_autoptr (SwLogin) login = sw_login_parse (gtk_editable_get_text (self->address), error);
  g_autofree char *port = dup_entry (self->port);
  g_autofree char *user = dup_entry (self->user);
  g_autofree char *folder = dup_entry (self->folder);
  guint64 number = 0;

  if (login == NULL)
    return NULL;
  if (*port != '\0' && !g_ascii_string_to_unsigned (port, 10, 1, G_MAXUINT16, &number, NULL))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                           _ ("The port is a number, such as 22 or 2022."));
      return NULL;
    }

  login->port = number != 0 ? number : login->port;
  if (*user != '\0')
    sw_login_set (&login->user, user);
  if (*folder != '\0')
    sw_login_set (&login->path, folder);
  sw_login_set (&login->identity, self->identity);
  sw_login_set (&login->password, gtk_editable_get_text (self->password));
  login->remembers = gtk_switch_get_active (self->remember);

  return g_steal_pointer (&login);
}

static void
start (GtkWidget *widget, const char *name, GVariant *parameter)
{
  static const SwContactType type = { copy_story, on_copied, free_copying };
  SwConnectDialog *self = SW_CONNECT_DIALOG (widget);
  g_autoptr (GError) error = NULL;
  Copying *copying;

  g_clear_pointer (&self->login, sw_login_free);
  self->login = read_form (self, &error);
  sw_ui_set_optional_text (self->trouble, error != NULL ? error->message : NULL);
  if (self->login == NULL)
    return;

  copying = g_new0 (Copying, 1);
  self->progress = &copying->progress;
  sw_contact_start (&self->contact, widget, self->login, &type, copying);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  update (self);
  tick (self);
}

static void
set_key (GtkWidget *widget, const char *filename)
{
  SwConnectDialog *self = SW_CONNECT_DIALOG (widget);
  g_autofree char *name = filename != NULL ? g_filename_display_basename (filename) : NULL;
  g_autofree char *markup = g_markup_escape_text (
      name != NULL ? name : _ ("Without a password or a key, your SSH agent is asked"), -1);

  sw_login_set (&self->identity, filename);
  adw_action_row_set_subtitle (self->key, markup);
  gtk_widget_set_visible (self->drop_key, filename != NULL);
}

static void
choose_key (GtkWidget *widget, const char *name, GVariant *parameter)
{
  if (g_str_equal (name, "connect.drop-key"))
    set_key (widget, NULL);
  else
    sw_ui_choose_file (widget, GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Private Key"), NULL, set_key);
}

static void
sw_connect_dialog_dispose (GObject *object)
{
  SwConnectDialog *self = SW_CONNECT_DIALOG (object);

  sw_job_cancel (&self->ticking);
  sw_contact_cancel (&self->contact);
  g_clear_pointer (&self->login, sw_login_free);
  g_clear_pointer (&self->identity, g_free);

  G_OBJECT_CLASS (sw_connect_dialog_parent_class)->dispose (object);
}

static void
sw_connect_dialog_class_init (SwConnectDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_connect_dialog_dispose;

  connected_signal = g_signal_new ("connected", SW_TYPE_CONNECT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "connect.start", NULL, start);
  gtk_widget_class_install_action (widget_class, "connect.choose-key", NULL, choose_key);
  gtk_widget_class_install_action (widget_class, "connect.drop-key", NULL, choose_key);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("host/sw-connect-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwConnectDialog, connect);
  gtk_widget_class_bind_template_child (widget_class, SwConnectDialog, form);
  gtk_widget_class_bind_template_child (widget_class, SwConnectDialog, trouble);
  gtk_widget_class_bind_template_child (widget_class, SwConnectDialog, bar);
  gtk_widget_class_bind_template_child (widget_class, SwConnectDialog, address);
  gtk_widget_class_bind_template_child (widget_class, SwConnectDialog, port);
  gtk_widget_class_bind_template_child (widget_class, SwConnectDialog, user);
  gtk_widget_class_bind_template_child (widget_class, SwConnectDialog, password);
  gtk_widget_class_bind_template_child (widget_class, SwConnectDialog, folder);
  gtk_widget_class_bind_template_child (widget_class, SwConnectDialog, remember_row);
  gtk_widget_class_bind_template_child (widget_class, SwConnectDialog, remember);
  gtk_widget_class_bind_template_child (widget_class, SwConnectDialog, key);
  gtk_widget_class_bind_template_child (widget_class, SwConnectDialog, drop_key);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
sw_connect_dialog_init (SwConnectDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_visible (self->remember_row, HAVE_LIBSECRET);
  set_key (GTK_WIDGET (self), NULL);
  update (self);
}

GtkWindow *
sw_connect_dialog_new (GtkWindow *parent)
{
  SwConnectDialog *self = g_object_new (SW_TYPE_CONNECT_DIALOG, "transient-for", parent, NULL);

  gtk_widget_grab_focus (GTK_WIDGET (self->address));

  return GTK_WINDOW (self);
}
