#include "widgets/sw-zoom-tools.h"

#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwZoomTools
{
  GtkBox parent_instance;

  GtkLabel *zoom;
  SwGraphView *view;
};

G_DEFINE_FINAL_TYPE (SwZoomTools, sw_zoom_tools, GTK_TYPE_BOX)

static void
on_zoom_clicked (SwZoomTools *self, GtkWidget *button)
{
  gtk_widget_activate_action (GTK_WIDGET (self->view), gtk_widget_get_name (button), NULL);
}

static void
show_zoom (SwZoomTools *self)
{
  /* Translators: a zoom level. */
  g_autofree char *text = g_strdup_printf (_ ("%.0f%%"), sw_graph_view_get_zoom (self->view) * 100);

  gtk_label_set_text (self->zoom, text);
}

static void
sw_zoom_tools_class_init (SwZoomToolsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("widgets/sw-zoom-tools.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwZoomTools, zoom);
  gtk_widget_class_bind_template_callback (widget_class, on_zoom_clicked);
}

static void
sw_zoom_tools_init (SwZoomTools *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sw_zoom_tools_set_view (SwZoomTools *self, SwGraphView *view)
{
  self->view = view;
  g_signal_connect_object (view, "notify::zoom", G_CALLBACK (show_zoom), self, G_CONNECT_SWAPPED);
  show_zoom (self);
}
