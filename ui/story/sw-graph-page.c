#include "config.h"

#include "story/sw-graph-page.h"

#include "widgets/sw-graph-view.h"
#include "widgets/sw-ui.h"
#include "widgets/sw-zoom-tools.h"
#include "workspace/sw-story-graph.h"
#include "workspace/sw-verifier.h"

#include <glib/gi18n.h>

struct _SwGraphPage
{
  SwPage parent_instance;

  SwGraphView *view;
  GtkWidget *empty;
  SwZoomTools *zoom;
  GtkToggleButton *verdicts;

  SwVerifier *verifier; /* the workspace's; NULL until verdicts are first asked for */
};

G_DEFINE_FINAL_TYPE (SwGraphPage, sw_graph_page, SW_TYPE_PAGE)

static void on_verified (SwGraphPage *self);

static void
rebuild (SwGraphPage *self)
{
  SwWorkspace *workspace = sw_page_get_workspace (SW_PAGE (self));
  const SwContent *content = sw_workspace_get_content (workspace);
  gboolean shows_verdicts = gtk_toggle_button_get_active (self->verdicts);
  SwGraph *graph;

  if (shows_verdicts && self->verifier == NULL)
    {
      self->verifier = sw_verifier_get (workspace);
      g_signal_connect_object (self->verifier, "changed", G_CALLBACK (on_verified), self,
                               G_CONNECT_SWAPPED);
    }

  graph =
      sw_story_graph_new (content, shows_verdicts ? sw_verifier_get_proof (self->verifier) : NULL);
  gtk_widget_set_visible (self->empty, graph->nodes->len == 0);
  sw_graph_view_set_graph (self->view, graph);
}

static void
on_verified (SwGraphPage *self)
{
  if (gtk_toggle_button_get_active (self->verdicts) && !sw_verifier_is_busy (self->verifier))
    rebuild (self);
}

static void
on_activated (SwGraphPage *self, const char *path)
{
  sw_ui_show_file (GTK_WIDGET (self), path, NULL);
}

static void
sw_graph_page_update (SwPage *page, const SwContent *content)
{
  rebuild (SW_GRAPH_PAGE (page));
}

static void
sw_graph_page_show_file (SwPage *page, const char *path, const char *pointer)
{
  sw_graph_view_select (SW_GRAPH_PAGE (page)->view, path);
}

static void
sw_graph_page_class_init (SwGraphPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SW_PAGE_CLASS (klass)->update = sw_graph_page_update;
  SW_PAGE_CLASS (klass)->show_file = sw_graph_page_show_file;

  g_type_ensure (SW_TYPE_GRAPH_VIEW);
  g_type_ensure (SW_TYPE_ZOOM_TOOLS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("story/sw-graph-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwGraphPage, view);
  gtk_widget_class_bind_template_child (widget_class, SwGraphPage, empty);
  gtk_widget_class_bind_template_child (widget_class, SwGraphPage, zoom);
  gtk_widget_class_bind_template_child (widget_class, SwGraphPage, verdicts);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, rebuild);
}

static void
sw_graph_page_init (SwGraphPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_zoom_tools_set_view (self->zoom, self->view);
}
