#include "config.h"

#include "tycoon/sw-research-page.h"

#include "widgets/sw-ui.h"
#include "widgets/sw-zoom-tools.h"
#include "workspace/sw-zoo-graph.h"

struct _SwResearchPage
{
  SwPage parent_instance;

  SwGraphView *view;
  SwZoomTools *zoom;
  GtkWidget *empty;
};

G_DEFINE_FINAL_TYPE (SwResearchPage, sw_research_page, SW_TYPE_PAGE)

static void
open_entry (GtkWidget *self, const char *id)
{
  gtk_widget_activate_action (self, "win.show-subject", "(ss)", "tycoon", id);
}

static void
sw_research_page_update (SwPage *page, const SwContent *content)
{
  SwResearchPage *self = SW_RESEARCH_PAGE (page);
  SwGraph *graph = sw_zoo_graph_new (content);

  gtk_widget_set_visible (self->empty, graph->nodes->len == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->zoom), graph->nodes->len > 0);
  sw_graph_view_set_graph (self->view, graph);
}

static void
sw_research_page_show_subject (SwPage *page, const char *subject)
{
  sw_graph_view_select (SW_RESEARCH_PAGE (page)->view, subject);
}

static void
sw_research_page_class_init (SwResearchPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SW_PAGE_CLASS (klass)->update = sw_research_page_update;
  SW_PAGE_CLASS (klass)->show_subject = sw_research_page_show_subject;

  g_type_ensure (SW_TYPE_GRAPH_VIEW);
  g_type_ensure (SW_TYPE_ZOOM_TOOLS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("tycoon/sw-research-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwResearchPage, view);
  gtk_widget_class_bind_template_child (widget_class, SwResearchPage, zoom);
  gtk_widget_class_bind_template_child (widget_class, SwResearchPage, empty);
  gtk_widget_class_bind_template_callback (widget_class, open_entry);
}

static void
sw_research_page_init (SwResearchPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_zoom_tools_set_view (self->zoom, self->view);
}
