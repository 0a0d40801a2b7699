#include "config.h"

#include "host/sw-contact.h"

#include "host/sw-trust.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

/* It is counted, since a worker may still have it after it was cancelled. */
struct _SwContact
{
  SwContact **slot;
  GtkWidget *widget;
  SwLogin *login;
  const SwContactType *type;
  gpointer data;

  SwJob *job;
  GtkWindow *question; /* weak */
  gboolean forgets_key;
};

typedef struct
{
  SwContact *contact;
  SwLogin *login; /* the worker's own */
  gboolean forgets_key;
} Attempt;

static void attempt (SwContact *self);

static void
clear_contact (gpointer data)
{
  SwContact *self = data;

  self->type->free_data (self->data);
}

static void
free_attempt (gpointer data)
{
  Attempt *self = data;

  g_rc_box_release_full (self->contact, clear_contact);
  g_clear_pointer (&self->login, sw_login_free);
  g_free (self);
  g_application_release (g_application_get_default ());
}

static gpointer
run (gpointer input, GCancellable *cancellable, GError **error)
{
  Attempt *self = input;
  g_autoptr (SwHost) host = NULL;

  if (self->forgets_key && !sw_trust_forget_key (self->login, error))
    return self;

  if (self->login == NULL || (host = sw_host_connect (self->login, cancellable, error)) != NULL)
    self->contact->type->run (host, self->contact->data, error);

  return self;
}

static void
finish (SwContact *self, const GError *error)
{
  *self->slot = NULL;
  self->type->done (self->widget, self->data, error);
  g_rc_box_release_full (self, clear_contact);
}

/* Questions */

static GtkWindow *
drop_question (SwContact *self)
{
  GtkWindow *question = self->question;

  if (question != NULL)
    g_signal_handlers_disconnect_by_data (question, self);
  g_clear_weak_pointer (&self->question);

  return question;
}

static void
on_answered (SwContact *self, const char *response, AdwMessageDialog *dialog)
{
  GtkWidget *extra = adw_message_dialog_get_extra_child (dialog);
  g_autoptr (GError) declined = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CANCELLED, "");

  drop_question (self);
  self->forgets_key = g_str_equal (response, "forget");
  if (g_str_equal (response, "trust"))
    sw_login_set (&self->login->trusted_key, self->login->host_key);
  else if (g_str_equal (response, "log-in"))
    {
      GtkWidget *remember = gtk_widget_get_last_child (extra);
      GtkWidget *entry = gtk_widget_get_prev_sibling (remember);

      sw_login_set (&self->login->password, gtk_editable_get_text (GTK_EDITABLE (entry)));
      self->login->remembers = gtk_check_button_get_active (GTK_CHECK_BUTTON (remember));
    }

  if (!g_str_equal (response, "cancel"))
    {
      attempt (self);
      return;
    }

  /* The parent may close now, and libadwaita 1.2 would use it afterwards. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  finish (self, declined);
}

/* GTK 4.8's password entry is used after it is freed, if Enter closes its dialog. */
static void
add_password_entry (AdwMessageDialog *dialog, gboolean remembers)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "visibility", FALSE, "input-purpose",
                                   GTK_INPUT_PURPOSE_PASSWORD, "activates-default", TRUE, NULL);

  sw_ui_set_name (entry, _ ("Password"));
  gtk_box_append (box, sw_ui_label_new (_ ("Password"), "heading"));
  gtk_box_append (box, entry);
  gtk_box_append (box, g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Remember in the Keyring"),
                                     "active", remembers, "visible", HAVE_LIBSECRET, NULL));
  adw_message_dialog_set_extra_child (dialog, GTK_WIDGET (box));
  gtk_window_set_focus (GTK_WINDOW (dialog), entry);
}

static void
add_key (AdwMessageDialog *dialog, const SwLogin *login)
{
  GtkWidget *label = gtk_label_new (login->host_key);

  gtk_widget_add_css_class (label, "monospace");
  adw_message_dialog_set_extra_child (dialog, label);
}

static void
ask (SwContact *self, const GError *error)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (self->widget)), NULL, error->message));

  adw_message_dialog_add_response (dialog, "cancel", _ ("_Cancel"));
  adw_message_dialog_set_close_response (dialog, "cancel");
  adw_message_dialog_set_default_response (dialog, "cancel");
  if (error->code == SW_LOGIN_ERROR_UNKNOWN_KEY)
    {
      adw_message_dialog_set_heading (dialog, _ ("Trust This Host?"));
      adw_message_dialog_format_body (
          dialog,
          _ ("Sagawright does not know the key of “%s” yet. It is below; if your host publishes "
             "one, compare the two. Sagawright remembers it, and stops if it ever changes."),
          self->login->host);
      add_key (dialog, self->login);
      adw_message_dialog_add_response (dialog, "trust", _ ("_Trust"));
    }
  else if (error->code == SW_LOGIN_ERROR_CHANGED_KEY)
    {
      adw_message_dialog_set_heading (dialog, _ ("The Host’s Key Has Changed"));
      adw_message_dialog_format_body (
          dialog,
          _ ("Someone may be posing as “%s”, so nothing was sent. Ask your host whether they have "
             "changed their key to this one."),
          self->login->host);
      add_key (dialog, self->login);
      adw_message_dialog_add_response (dialog, "forget", _ ("_Forget the Old Key"));
      adw_message_dialog_set_response_appearance (dialog, "forget", ADW_RESPONSE_DESTRUCTIVE);
    }
  else
    {
      adw_message_dialog_format_heading (dialog, _ ("Log In to “%s”"), self->login->host);
      adw_message_dialog_add_response (dialog, "log-in", _ ("C_onnect"));
      adw_message_dialog_set_response_appearance (dialog, "log-in", ADW_RESPONSE_SUGGESTED);
      adw_message_dialog_set_default_response (dialog, "log-in");
      add_password_entry (dialog, self->login->remembers);
    }

  g_set_weak_pointer (&self->question, GTK_WINDOW (dialog));
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_answered), self);
  gtk_window_present (self->question);
}

/* Attempts */

static void
on_attempted (gpointer owner, gpointer result, const GError *error)
{
  SwContact *self = owner;
  const Attempt *made = result;

  if (self->login != NULL)
    {
      sw_login_set (&self->login->host_key, made->login->host_key);
      sw_login_set (&self->login->trusted_key, NULL);
      self->login->remembers = made->login->remembers;
    }

  /* Hosts lock out those who keep trying. */
  if (g_error_matches (error, SW_LOGIN_ERROR, SW_LOGIN_ERROR_PASSWORD))
    sw_login_set (&self->login->password, NULL);

  if (error != NULL && error->domain == SW_LOGIN_ERROR && error->code != SW_LOGIN_ERROR_CONSENT &&
      self->login != NULL && !self->type->is_quiet)
    ask (self, error);
  else
    finish (self, error);
}

/* A deploy has to end, even if its window does not wait for it. */
static void
attempt (SwContact *self)
{
  static const SwJobType type = { run, free_attempt };
  const Attempt next = { g_rc_box_acquire (self), self->login ? sw_login_copy (self->login) : NULL,
                         self->forgets_key };

  g_application_hold (g_application_get_default ());
  sw_job_start (&self->job, &type, g_memdup2 (&next, sizeof next), on_attempted, self);
}

void
sw_contact_start (SwContact **slot,
                  GtkWidget *widget,
                  SwLogin *login,
                  const SwContactType *type,
                  gpointer data)
{
  SwContact self = { slot, widget, login, type, data };

  sw_contact_cancel (slot);
  *slot = g_rc_box_dup (sizeof self, &self);
  attempt (*slot);
}

void
sw_contact_cancel (SwContact **slot)
{
  SwContact *self = g_steal_pointer (slot);
  GtkWindow *question = self != NULL ? drop_question (self) : NULL;

  if (self == NULL)
    return;

  if (question != NULL)
    gtk_window_destroy (question);
  sw_job_cancel (&self->job);
  g_rc_box_release_full (self, clear_contact);
}
