#include "widgets/sw-rejection.h"

#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define UNTOLD "sw-untold-rejection"
#define MAX_QUOTED_LENGTH 24

static char *
dup_description (const char *text, const char *reason)
{
  /* Longer text is raw JSON, which the owner can see, and which may hold a secret. */
  if (g_utf8_strlen (text, -1) > MAX_QUOTED_LENGTH || strpbrk (text, "\"{[") != NULL)
    return g_strdup_printf (_ ("What you typed was not taken. %s"), reason);

  /* Translators: the second %s is a sentence, such as “Type a whole number.” */
  return g_strdup_printf (_ ("“%s” was not taken. %s"), text, reason);
}

/* A dialog has no toasts of its own. */
static void
toast (GtkWidget *entry, const char *description)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (entry));

  while (window != NULL && gtk_window_get_transient_for (window) != NULL)
    window = gtk_window_get_transient_for (window);
  if (window != NULL && gtk_widget_get_mapped (GTK_WIDGET (window)))
    sw_ui_toast (GTK_WIDGET (window), "%s", description);
}

void
sw_rejection_set (GtkWidget *entry, const char *text, const char *reason)
{
  g_signal_handlers_disconnect_by_func (entry, sw_rejection_report, NULL);
  if (reason != NULL)
    g_signal_connect (entry, "unmap", G_CALLBACK (sw_rejection_report), NULL);

  g_object_set_data_full (G_OBJECT (entry), UNTOLD,
                          reason != NULL ? dup_description (text, reason) : NULL, g_free);
  sw_ui_set_css_class (entry, "error", reason != NULL);
}

gboolean
sw_rejection_is_set (GtkWidget *entry)
{
  return gtk_widget_has_css_class (entry, "error");
}

const char *
sw_rejection_describe (GtkWidget *entry)
{
  return g_object_get_data (G_OBJECT (entry), UNTOLD);
}

GtkWidget *
sw_rejection_find (GtkWidget *widget)
{
  GtkWidget *found = sw_rejection_describe (widget) != NULL ? widget : NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); found == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found = sw_rejection_find (child);

  return found;
}

void
sw_rejection_accept (GtkWidget *entry)
{
  g_object_set_data (G_OBJECT (entry), UNTOLD, NULL);
}

void
sw_rejection_report (GtkWidget *entry)
{
  g_autofree char *description = g_object_steal_data (G_OBJECT (entry), UNTOLD);

  if (description != NULL)
    toast (entry, description);
}

void
sw_rejection_tell (GtkWidget *entry, const char *text, const char *reason)
{
  g_autofree char *description = dup_description (text, reason);

  toast (entry, description);
}
