#include "config.h"

#include "sw-closed-page.h"

#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwClosedPage
{
  SwPage parent_instance;

  AdwStatusPage *status;
};

G_DEFINE_FINAL_TYPE (SwClosedPage, sw_closed_page, SW_TYPE_PAGE)

static void
sw_closed_page_class_init (SwClosedPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, SW_RESOURCE ("sw-closed-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwClosedPage, status);
}

static void
sw_closed_page_init (SwClosedPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sw_closed_page_new (SwWorkspace *workspace, SwParts part, const char *icon_name)
{
  SwClosedPage *self = g_object_new (SW_TYPE_CLOSED_PAGE, "workspace", workspace, NULL);

  sw_ui_set_css_class (GTK_WIDGET (self->status), "compact", icon_name == NULL);
  adw_status_page_set_icon_name (self->status, icon_name);
  adw_status_page_set_description (self->status, sw_layout_describe_closed (part));

  return GTK_WIDGET (self);
}
