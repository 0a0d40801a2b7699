#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* For tooltips that are set at every edit: GTK asks the display where the pointer is each time,
 * even when the text stays the same. */
static inline void
sw_update_tooltip (GtkWidget *widget, const char *text)
{
  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) != 0)
    gtk_widget_set_tooltip_text (widget, text);
}

G_END_DECLS
