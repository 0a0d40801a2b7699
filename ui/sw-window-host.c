/* What the window does with a host or a running game: keeping the copy fresh, and the dialogs. */

#include "config.h"

#include "sw-window-private.h"

#include "host/sw-connect-dialog.h"
#include "host/sw-console.h"
#include "host/sw-deploy-dialog.h"
#include "host/sw-reload-view.h"
#include "widgets/sw-banners.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-link.h"
#include "workspace/sw-roster-keeper.h"

#include <glib/gi18n.h>

#define PROGRESS_INTERVAL_MS 250
#define FRESH_TIME (30 * G_TIME_SPAN_SECOND)

typedef struct
{
  SwPullProgress progress;
  SwLayout *layout;
  gboolean is_asked_for;
  SwPull *pull;
  GHashTable *online;
} Refreshing;

static GtkWidget *
show (SwWindow *self, SwBannerKind kind, const char *text)
{
  g_clear_weak_pointer (&self->host.progress_bar);

  return sw_banners_show (sw_workbench_get_banners (self->workbench), "host", kind, text);
}

/* Refreshing */

static void
free_refreshing (gpointer data)
{
  Refreshing *refreshing = data;

  sw_layout_unref (refreshing->layout);
  g_clear_pointer (&refreshing->pull, sw_pull_free);
  g_clear_pointer (&refreshing->online, g_hash_table_unref);
  g_free (refreshing);
}

static void
refresh (SwHost *host, gpointer data, GError **error)
{
  Refreshing *self = data;
  const SwPullOptions options = { SW_USE_ASSET, .progress = &self->progress };
  g_autoptr (SwRcon) console = NULL;

  if (host != NULL && (self->pull = sw_pull (host, self->layout->root, &options, error)) == NULL)
    return;

  console = sw_console_open (self->layout, host, NULL, NULL);
  self->online = console != NULL ? sw_console_list_online (console) : NULL;
}

/* A bar that came and went within a moment would only push the page about. */
static void
show_progress (gpointer data)
{
  SwWindow *self = data;
  double fraction = sw_pull_progress_get_fraction (self->host.progress);
  g_autofree char *text = g_strdup_printf (_ ("Fetching from the host… %.0f%%"), fraction * 100);

  if (self->host.progress_bar != NULL)
    gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (self->host.progress_bar)), text);
  else
    {
      GtkWidget *bar = show (self, SW_BANNER_STATE, text);

      gtk_widget_add_css_class (bar, "news");
      sw_banner_add_button (bar, _ ("Cancel"), "win.stop-pulling", NULL);
      g_set_weak_pointer (&self->host.progress_bar, bar);
    }
  sw_job_poll (&self->host.ticking, PROGRESS_INTERVAL_MS, show_progress, self);
}

static void
tell_of_pull (SwWindow *self, const SwPull *pull)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_conflicts = pull->conflicts->len;
  GtkWidget *bar;

  if (n_conflicts > 0)
    g_string_printf (text,
                     ngettext ("The host has changed the same things as you, in %u file.",
                               "The host has changed the same things as you, in %u files.",
                               n_conflicts),
                     n_conflicts);
  for (guint i = 0; i < MIN (pull->notices->len, 3); i++)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "",
                            (const char *) pull->notices->pdata[i]);

  bar = show (self, SW_BANNER_WARNING, text->len > 0 ? text->str : NULL);
  if (n_conflicts > 0)
    sw_banner_add_button (bar, _ ("Compare…"), "win.deploy", NULL);
}

static void
tell_of_failure (SwWindow *self, const GError *error)
{
  const char *state =
      sw_link_get_standing (sw_link_get (self->workspace))->is_halfway
          ? _ ("A deploy was interrupted, so a file may be missing at the host. Connect before you "
               "restart the server.")
          : _ ("This copy may be behind the host.");
  g_autofree char *text = g_strjoin (" ", state, error != NULL ? error->message : NULL, NULL);

  sw_banner_add_button (show (self, SW_BANNER_WARNING, text), _ ("Connect"), "win.pull", NULL);
}

static void
on_refreshed (GtkWidget *widget, gpointer data, const GError *error)
{
  SwWindow *self = SW_WINDOW (widget);
  const Refreshing *refreshing = data;
  const SwPull *pull = refreshing->pull;
  SwLink *link = sw_link_get (self->workspace);

  sw_job_cancel (&self->host.ticking);
  self->host.has_failed = error != NULL;
  sw_link_set_online (link, refreshing->online);
  if (error != NULL)
    tell_of_failure (self, error);
  if (pull == NULL)
    return;

  /* The watcher takes in the content. */
  tell_of_pull (self, pull);
  sw_link_refresh (link);
  if (pull->has_new_assets)
    sw_workspace_read_assets (self->workspace);
  if (pull->files->len > 0)
    sw_roster_keeper_refresh (sw_roster_keeper_get (self->workspace));
  else if (refreshing->is_asked_for)
    sw_ui_toast (widget, _ ("Nothing has changed at the host."));

  if (!g_str_equal (pull->layout->world, refreshing->layout->world))
    sw_banner_add_button (show (self, SW_BANNER_STATE,
                                _ ("The host now runs another world than the one that is open. "
                                   "Open the server again.")),
                          _ ("Open Again"), "win.reload", NULL);
}

static void
start_refreshing (SwWindow *self, gboolean is_asked_for)
{
  static const SwContactType types[] = { { refresh, on_refreshed, free_refreshing, TRUE },
                                         { refresh, on_refreshed, free_refreshing, FALSE } };
  SwLogin *login = sw_link_get_login (sw_link_get (self->workspace));
  Refreshing *refreshing = g_new0 (Refreshing, 1);

  refreshing->layout =
      sw_layout_ref (sw_server_get_layout (sw_workspace_get_server (self->workspace)));
  refreshing->is_asked_for = is_asked_for;
  self->host.progress = &refreshing->progress;
  self->host.refreshed = g_get_monotonic_time ();
  sw_contact_start (&self->host.contact, GTK_WIDGET (self), login, &types[is_asked_for],
                    refreshing);
  if (login != NULL)
    sw_job_poll (&self->host.ticking, is_asked_for ? 0 : 3000, show_progress, self);
}

void
sw_window_pull (SwWindow *self)
{
  start_refreshing (self, TRUE);
}

/* A folder may come from anyone, so only a host that the owner knows is visited unasked. */
void
sw_window_catch_up (SwWindow *self)
{
  const SwStanding *standing = sw_link_get_standing (sw_link_get (self->workspace));

  if ((standing->is_known || (standing->is_running && standing->has_console)) &&
      self->host.contact == NULL && !self->host.has_failed &&
      (self->host.refreshed == 0 || g_get_monotonic_time () - self->host.refreshed > FRESH_TIME))
    start_refreshing (self, FALSE);
}

void
sw_window_stop_pulling (SwWindow *self)
{
  sw_job_cancel (&self->host.ticking);
  sw_contact_cancel (&self->host.contact);
  show (self, SW_BANNER_STATE, NULL);
}

/* Following */

static gboolean
have_same_address (const SwLogin *one, const SwLogin *other)
{
  g_autofree char *address = sw_login_dup_address (one);
  g_autofree char *other_address = sw_login_dup_address (other);

  return g_str_equal (address, other_address);
}

static void
on_link_changed (SwWindow *self, SwLink *link)
{
  SwLogin *login = sw_link_get_login (link);
  g_autoptr (SwLogin) entered = g_steal_pointer (&self->entered_login);

  if (login == NULL || self->host.is_followed)
    return;

  self->host.is_followed = TRUE;
  if (entered != NULL && have_same_address (entered, login))
    sw_login_set (&login->password, entered->password);
  sw_workbench_show_host (self->workbench, login);
  sw_window_update_actions (self);

  if (sw_link_get_standing (link)->is_known)
    sw_window_catch_up (self);
  else
    tell_of_failure (self, NULL);
}

void
sw_window_follow_host (SwWindow *self)
{
  SwLink *link = sw_link_get (self->workspace);

  g_signal_connect_swapped (link, "changed", G_CALLBACK (on_link_changed), self);
  sw_link_refresh (link);
}

void
sw_window_leave_host (SwWindow *self)
{
  g_signal_handlers_disconnect_by_data (sw_link_get (self->workspace), self);
  sw_window_stop_pulling (self);
  g_clear_pointer (&self->host.saved, g_ptr_array_unref);
  self->host = (SwWindowHost){ 0 };
}

/* Dialogs */

static void
on_connected (SwWindow *self, const char *folder, const SwLogin *login)
{
  g_clear_pointer (&self->entered_login, sw_login_free);
  self->entered_login = sw_login_copy (login);
  sw_window_open (self, folder);
}

void
sw_window_connect (SwWindow *self)
{
  GtkWindow *dialog = sw_connect_dialog_new (GTK_WINDOW (self));

  g_signal_connect_object (dialog, "connected", G_CALLBACK (on_connected), self, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

/* A reload may rewrite files, and a pull may have been cut short for the deploy. A host that had
 * failed may be back; if not, the bar has to say so again. */
static void
on_deploy_closed (SwWindow *self)
{
  self->host.refreshed = 0;
  self->host.has_failed = FALSE;
  if (self->workspace != NULL)
    sw_window_catch_up (self);
}

void
sw_window_deploy (SwWindow *self, SwSwapDirection direction)
{
  GtkWindow *dialog;

  sw_window_stop_pulling (self);
  sw_banners_show (sw_workbench_get_banners (self->workbench), "work", SW_BANNER_NEWS, NULL);
  dialog = sw_deploy_dialog_new (GTK_WINDOW (self), self->workspace, direction);
  g_signal_connect_object (dialog, "finished", G_CALLBACK (on_deploy_closed), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

void
sw_window_reload_game (SwWindow *self)
{
  if (self->host.saved != NULL)
    gtk_window_present (
        sw_reload_dialog_new (GTK_WINDOW (self), self->workspace, self->host.saved));
}
