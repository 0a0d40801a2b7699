#include "sw-window-private.h"

#include "dmz/saves/sw-saves.h"
#include "story/sw-story-page.h"
#include "sw-install.h"
#include "sw-recent.h"
#include "tycoon/sw-jar-import.h"
#include "widgets/sw-errand.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-saga-pack.h"

#include <glib/gi18n.h>

#define PATIENCE_MILLISECONDS 250

G_DEFINE_FINAL_TYPE (SwWindow, sw_window, ADW_TYPE_APPLICATION_WINDOW)

static void
dismiss_toast (SwWindow *self)
{
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_clear_weak_pointer (&self->toast);
}

void
sw_window_show_toast (SwWindow *self, const char *text, gboolean offers_undo)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  dismiss_toast (self);
  g_set_weak_pointer (&self->toast, toast);
  if (offers_undo)
    {
      adw_toast_set_button_label (toast, _ ("_Undo"));
      adw_toast_set_action_name (toast, "win.undo");
    }
  adw_toast_overlay_add_toast (self->toasts, toast);
}

/* After a further change, the toast's Undo would take back the wrong thing. After a save, what it
 * says of unsaved work is no longer true. */
static void
on_server_changed (SwWindow *self)
{
  if (self->toast != NULL && adw_toast_get_action_name (self->toast) != NULL)
    dismiss_toast (self);
}

static SwWelcome *
ensure_welcome (SwWindow *self)
{
  if (self->welcome == NULL)
    {
      self->welcome = g_object_new (SW_TYPE_WELCOME, NULL);
      gtk_stack_add_child (self->stack, GTK_WIDGET (self->welcome));
    }
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->welcome));

  return self->welcome;
}

static void
show_welcome (SwWindow *self)
{
  if (self->opening != NULL)
    sw_welcome_show_progress (ensure_welcome (self), self->path);
  else
    sw_welcome_show_start (ensure_welcome (self), self->settings);
}

static void
update_without_server (SwWindow *self)
{
  if (self->welcome != NULL || gtk_widget_get_visible (GTK_WIDGET (self)))
    show_welcome (self);
  sw_window_update_actions (self);
}

static void
stop_waiting (gpointer data)
{
  SwWindow *self = data;

  sw_job_cancel (&self->presenting);
  gtk_window_present (GTK_WINDOW (self));
}

static void
drop_workspace (SwWindow *self)
{
  sw_job_cancel (&self->opening);
  if (self->workspace == NULL)
    return;

  if (self->example == NULL)
    sw_recent_set_page (self->settings, self->path, sw_workbench_get_page_name (self->workbench));
  dismiss_toast (self);
  sw_window_abandon_check (self);
  sw_window_leave_host (self);
  sw_job_cancel (&self->carrying_over);
  g_clear_object (&self->watcher);
  g_clear_object (&self->drafts);
  g_clear_pointer (&self->carry_over, sw_carry_over_free);
  g_signal_handlers_disconnect_by_data (sw_workspace_get_server (self->workspace), self);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_stack_remove (self->stack, GTK_WIDGET (g_steal_pointer (&self->workbench)));
  g_clear_object (&self->workspace);
  gtk_window_set_title (GTK_WINDOW (self), g_get_application_name ());
}

static void
show_workspace (SwWindow *self, SwWorkspace *workspace)
{
  SwServer *server = sw_workspace_get_server (workspace);
  g_autofree char *page = sw_recent_take_page (self->settings, self->path);

  self->workspace = g_object_ref (workspace);
  self->workbench = sw_workbench_new (workspace, self->example != NULL, page);
  g_signal_connect_swapped (server, "notify", G_CALLBACK (sw_window_update_actions), self);
  g_signal_connect_swapped (server, "changed", G_CALLBACK (on_server_changed), self);
  g_signal_connect_swapped (server, "saved", G_CALLBACK (on_server_changed), self);

  gtk_stack_add_child (self->stack, GTK_WIDGET (self->workbench));
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->workbench));
  gtk_window_set_title (GTK_WINDOW (self), sw_server_get_layout (server)->name);
  sw_window_choose_rules (self, sw_recent_get_rules (self->settings, self->path));
  sw_window_guard_work (self);
  sw_window_follow_host (self);
  g_settings_set (self->settings, "last-server", "^ay", self->example == NULL ? self->path : "");
}

static void
finish_opening (SwWindow *self)
{
  sw_window_update_actions (self);
  if (self->presenting != NULL)
    stop_waiting (self);
}

/* What earlier runs have left for a server that has just been opened. */
typedef struct
{
  SwWorkspace *workspace;
  gboolean keeps_drafts;
  SwDrafts *drafts;
  SwCarryOver *carry_over;
} Leftovers;

static void
free_leftovers (gpointer data)
{
  Leftovers *leftovers = data;

  g_clear_object (&leftovers->drafts);
  g_clear_pointer (&leftovers->carry_over, sw_carry_over_free);
  g_object_unref (leftovers->workspace);
  g_free (leftovers);
}

static gpointer
find_leftovers (gpointer input, GCancellable *cancellable, GError **error)
{
  Leftovers *leftovers = input;
  SwServer *server = sw_workspace_get_server (leftovers->workspace);

  leftovers->drafts = leftovers->keeps_drafts ? sw_drafts_load (server) : NULL;
  leftovers->carry_over = sw_carry_over_find (sw_server_get_layout (server));

  return leftovers;
}

static void
on_leftovers_found (gpointer owner, gpointer result, const GError *error)
{
  SwWindow *self = owner;
  Leftovers *leftovers = result;

  self->drafts = g_steal_pointer (&leftovers->drafts);
  self->carry_over = g_steal_pointer (&leftovers->carry_over);
  show_workspace (self, leftovers->workspace);
  finish_opening (self);
}

static void
on_opened (gpointer owner, gpointer workspace, const GError *error)
{
  static const SwJobType type = { find_leftovers, free_leftovers };
  SwWindow *self = owner;
  const Leftovers leftovers = { workspace, self->example == NULL };

  if (workspace != NULL)
    {
      sw_job_start (&self->opening, &type, g_memdup2 (&leftovers, sizeof leftovers),
                    on_leftovers_found, self);
      return;
    }

  if (g_error_matches (error, SW_LAYOUT_ERROR, SW_LAYOUT_ERROR_MANY_WORLDS))
    sw_welcome_show_worlds (ensure_welcome (self), self->path);
  else
    sw_welcome_show_failure (ensure_welcome (self), self->path, error);
  finish_opening (self);
}

void
sw_window_load (SwWindow *self, const char *path)
{
  char *absolute = g_canonicalize_filename (path, NULL);

  drop_workspace (self);
  g_free (self->path);
  self->path = absolute;
  if (self->example != NULL && !g_str_equal (absolute, sw_example_get_path (self->example)))
    g_clear_pointer (&self->example, sw_example_free);

  sw_workspace_start_opening (&self->opening, absolute,
                              sw_recent_get_rules (self->settings, absolute), on_opened, self);
  update_without_server (self);
}

void
sw_window_close_server (SwWindow *self)
{
  drop_workspace (self);
  g_clear_pointer (&self->example, sw_example_free);
  update_without_server (self);
}

void
sw_window_choose_rules (SwWindow *self, const SwRules *rules)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), "rules");

  g_simple_action_set_state (G_SIMPLE_ACTION (action),
                             g_variant_new_string (rules != NULL ? rules->name : ""));
  sw_workspace_set_rules (self->workspace, rules);
  if (self->example == NULL)
    sw_recent_add (self->settings, self->path, rules);
}

static void
load_example (SwWindow *self, const char *path)
{
  g_autoptr (GError) error = NULL;

  sw_window_close_server (self);
  self->example = sw_example_new (&error);
  if (self->example != NULL)
    sw_window_load (self, sw_example_get_path (self->example));
  else
    sw_ui_alert (GTK_WIDGET (self), _ ("Could Not Copy the Example"), error->message);
}

static gboolean
on_drop (SwWindow *self, const GValue *value)
{
  sw_window_open_file (self, g_value_get_object (value));

  return TRUE;
}

static void
destroy (SwWindow *self, const char *path)
{
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));

  sw_job_cancel (&self->presenting);
  sw_window_close_server (self);
  gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
sw_window_close_request (GtkWindow *window)
{
  sw_window_leave (SW_WINDOW (window), destroy, NULL);

  return GDK_EVENT_STOP;
}

static void
sw_window_show (GtkWidget *widget)
{
  SwWindow *self = SW_WINDOW (widget);

  if (self->workspace == NULL && self->welcome == NULL)
    show_welcome (self);

  GTK_WIDGET_CLASS (sw_window_parent_class)->show (widget);
}

static void
sw_window_dispose (GObject *object)
{
  SwWindow *self = SW_WINDOW (object);

  drop_workspace (self);
  sw_job_cancel (&self->presenting);
  g_clear_weak_pointer (&self->toast);
  g_clear_pointer (&self->example, sw_example_free);
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->entered_login, sw_login_free);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (sw_window_parent_class)->dispose (object);
}

static void
sw_window_class_init (SwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_window_dispose;
  widget_class->show = sw_window_show;
  GTK_WINDOW_CLASS (klass)->close_request = sw_window_close_request;

  gtk_widget_class_set_template_from_resource (widget_class, SW_RESOURCE ("sw-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, SwWindow, stack);
}

static void
sw_window_init (SwWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);
  int width;
  int height;

  sw_ui_hold_still_for_popovers (GTK_WINDOW (self));
  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = sw_install_open_settings ();

  g_settings_get (self->settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (self->settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self->toasts), GTK_EVENT_CONTROLLER (drop));

  sw_window_add_actions (self);
  sw_window_update_actions (self);
}

SwWindow *
sw_window_new (GtkApplication *application)
{
  return g_object_new (SW_TYPE_WINDOW, "application", application, NULL);
}

void
sw_window_open (SwWindow *self, const char *path)
{
  g_return_if_fail (SW_IS_WINDOW (self));

  sw_window_leave (self, sw_window_load, path);
}

static void
offer_pack (SwPage *page, const char *path)
{
  if (SW_IS_STORY_PAGE (page))
    sw_story_page_offer_pack (SW_STORY_PAGE (page), path);
}

/* Returns: (nullable): the page that takes such a file; NULL for what may be a server. */
static gpointer
find_page_for_file (gpointer path, GCancellable *cancellable, GError **error)
{
  if (sw_saves_is_player_file (path))
    return (gpointer) "players";

  return sw_saga_pack_is_file (path) ? (gpointer) "story" : NULL;
}

static void
open_in_page (GtkWidget *workbench, gpointer page, const GError *error, gpointer path)
{
  if (page == NULL)
    sw_window_open (SW_WINDOW (gtk_widget_get_root (workbench)), path);
  else if (g_str_equal (page, "players"))
    sw_page_show_subject (sw_workbench_show_page (SW_WORKBENCH (workbench), page), path);
  else
    offer_pack (sw_workbench_show_page (SW_WORKBENCH (workbench), page), path);
}

void
sw_window_open_file (SwWindow *self, GFile *file)
{
  static const SwJobType type = { find_page_for_file, g_free };
  const char *path = g_file_peek_path (file);

  g_return_if_fail (SW_IS_WINDOW (self));

  if (path == NULL)
    sw_window_show_toast (self, _ ("Download the server to this computer first"), FALSE);
  else if (self->workbench == NULL)
    sw_window_open (self, path);
  else if (sw_text_equal_nocase (strrchr (path, '.'), ".jar"))
    sw_jar_import (GTK_WIDGET (self->workbench), path);
  else
    {
      SwErrand *errand =
          sw_errand_new (GTK_WIDGET (self->workbench), open_in_page, g_strdup (path), g_free);

      sw_job_start (&errand->job, &type, g_strdup (path), sw_errand_finish, errand);
    }
}

static gpointer
keep_if_there (gpointer path, GCancellable *cancellable, GError **error)
{
  return g_file_test (path, G_FILE_TEST_EXISTS) ? path : NULL;
}

static void
on_last_found (gpointer self, gpointer path, const GError *error)
{
  if (path != NULL)
    sw_window_load (self, path);
  else
    {
      update_without_server (self);
      finish_opening (self);
    }
}

void
sw_window_open_last (SwWindow *self)
{
  static const SwJobType type = { keep_if_there, g_free };

  g_return_if_fail (SW_IS_WINDOW (self) && self->workspace == NULL);

  /* It is set again once it has opened, so one that cannot be is not tried at every start. */
  g_free (self->path);
  g_settings_get (self->settings, "last-server", "^ay", &self->path);
  g_settings_reset (self->settings, "last-server");
  if (*self->path != '\0')
    sw_job_start (&self->opening, &type, g_strdup (self->path), on_last_found, self);
}

void
sw_window_open_example (SwWindow *self)
{
  g_return_if_fail (SW_IS_WINDOW (self));

  sw_window_leave (self, load_example, NULL);
}

void
sw_window_present_when_open (SwWindow *self)
{
  g_return_if_fail (SW_IS_WINDOW (self));
  g_return_if_fail (self->presenting == NULL);

  if (self->opening == NULL)
    {
      gtk_window_present (GTK_WINDOW (self));
      return;
    }

  sw_job_put_off (&self->presenting, PATIENCE_MILLISECONDS, stop_waiting, self);
  /* This much can be done while the files are being read. */
  gtk_widget_realize (GTK_WIDGET (self));
}

gboolean
sw_window_is_opening (SwWindow *self)
{
  g_return_val_if_fail (SW_IS_WINDOW (self), FALSE);

  return self->opening != NULL;
}

SwWorkspace *
sw_window_get_workspace (SwWindow *self)
{
  g_return_val_if_fail (SW_IS_WINDOW (self), NULL);

  return self->workspace;
}
