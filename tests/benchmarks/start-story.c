/* The application, which goes to the Story page of PATH and ends once it has drawn a quest. */

#include "form/sw-form-view.h"
#include "sw-application.h"
#include "sw-language-menu.h"
#include "sw-window.h"

#include <unistd.h>

#define PATIENCE_SECONDS 20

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
}

static void
on_mapped (GtkWidget *window)
{
  g_signal_connect_swapped (gtk_widget_get_frame_clock (window), "after-paint",
                            G_CALLBACK (on_painted), window);
}

static gboolean
show_story (gpointer window)
{
  gtk_widget_activate_action (window, "win.show-page", "s", "story");

  return G_SOURCE_REMOVE;
}

/* The window takes its server's name when that has opened. */
static void
on_retitled (SwWindow *window)
{
  if (sw_window_get_workspace (window) != NULL)
    g_idle_add_full (G_PRIORITY_HIGH, show_story, window, NULL);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect (window, "map", G_CALLBACK (on_mapped), NULL);
  g_signal_connect (window, "notify::title", G_CALLBACK (on_retitled), NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (SwApplication) application = NULL;

  alarm (PATIENCE_SECONDS);
  sw_language_menu_apply_choice ();
  application = sw_application_new (G_APPLICATION_NON_UNIQUE);
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);

  return g_application_run (G_APPLICATION (application), argc, argv);
}
