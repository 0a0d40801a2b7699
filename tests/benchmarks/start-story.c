/* The application, which opens PATH and ends once it has drawn a quest. PATH was left on the Story
 * page; after `--first`, it is new, and the Overview comes up before that page is asked for. */

#include "form/sw-form-view.h"
#include "sw-application.h"
#include "sw-install.h"
#include "sw-language-menu.h"
#include "sw-recent.h"
#include "sw-window.h"

#include <unistd.h>

#define PATIENCE_SECONDS 20

static gboolean is_first;

static gboolean
shows_form (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child) &&
        ((SW_IS_FORM_VIEW (child) && gtk_widget_get_height (child) > 0) || shows_form (child)))
      return TRUE;

  return FALSE;
}

static void
on_painted (GtkWidget *window)
{
  if (shows_form (window))
    _exit (0);
  else if (is_first && sw_window_get_workspace (SW_WINDOW (window)) != NULL)
    gtk_widget_activate_action (window, "win.show-page", "s", "story");
}

static void
on_mapped (GtkWidget *window)
{
  g_signal_connect_swapped (gtk_widget_get_frame_clock (window), "after-paint",
                            G_CALLBACK (on_painted), window);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect (window, "map", G_CALLBACK (on_mapped), NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (SwApplication) application = NULL;
  g_autoptr (GSettings) settings = sw_install_open_settings ();
  g_autofree char *path = g_canonicalize_filename (argv[argc - 1], NULL);

  alarm (PATIENCE_SECONDS);
  is_first = argc > 2 && g_str_equal (argv[1], "--first");
  if (!is_first)
    sw_recent_set_page (settings, path, "story");
  sw_language_menu_apply_choice ();
  application = sw_application_new (G_APPLICATION_NON_UNIQUE);
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);

  return g_application_run (G_APPLICATION (application), 2, (char *[]){ argv[0], path, NULL });
}
