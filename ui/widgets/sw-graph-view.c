#include "config.h"

#include "widgets/sw-graph-view.h"

#include "widgets/sw-graph-draw.h"

#include <glib/gi18n.h>

#define MAX_ZOOM 2.0
#define ZOOM_STEP 1.25
#define REVEAL_MARGIN 32.0

struct _SwGraphView
{
  GtkWidget parent_instance;

  SwGraph *graph;
  char *selected;
  const SwGraphNode *hovered;
  gboolean must_reveal; /* the selection, once the widget has a size */

  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  double zoom;
  double zoom_at_pinch;
  SwPoint pointer;
  SwPoint scroll_at_press;
  gboolean is_panning;
};

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
  PROP_ZOOM,
};

G_DEFINE_FINAL_TYPE_WITH_CODE (SwGraphView,
                               sw_graph_view,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static guint activated_signal;

static SwPoint
get_size (SwGraphView *self)
{
  return (SwPoint){ gtk_widget_get_width (GTK_WIDGET (self)),
                    gtk_widget_get_height (GTK_WIDGET (self)) };
}

static SwPoint
get_scroll (SwGraphView *self)
{
  return (
      SwPoint){ round (gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_HORIZONTAL])),
                round (gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_VERTICAL])) };
}

/* A graph that is smaller than the widget lies in its middle. */
static void
configure (GtkAdjustment *adjustment, double value, double extent, double page)
{
  double lower = MIN (round ((extent - page) / 2), 0);
  double upper = MAX (extent, lower + page);

  gtk_adjustment_configure (adjustment, CLAMP (value, lower, upper - page), lower, upper,
                            page * 0.1, page * 0.9, page);
}

static void
scroll_to (SwGraphView *self, SwPoint scroll)
{
  SwPoint size = get_size (self);

  configure (self->adjustments[GTK_ORIENTATION_HORIZONTAL], scroll.x,
             self->graph->width * self->zoom, size.x);
  configure (self->adjustments[GTK_ORIENTATION_VERTICAL], scroll.y,
             self->graph->height * self->zoom, size.y);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static SwPoint
to_graph (SwGraphView *self, SwPoint point)
{
  SwPoint scroll = get_scroll (self);

  return (SwPoint){ (point.x + scroll.x) / self->zoom, (point.y + scroll.y) / self->zoom };
}

static double
get_fitting_zoom (SwGraphView *self)
{
  SwPoint size = get_size (self);
  double zoom = MIN (size.x / MAX (self->graph->width, 1), size.y / MAX (self->graph->height, 1));

  return CLAMP (zoom, 0.001, 1);
}

/* What is under @anchor stays there. */
static void
zoom_around (SwGraphView *self, double zoom, SwPoint anchor)
{
  SwPoint held = to_graph (self, anchor);

  self->zoom = CLAMP (zoom, MIN (get_fitting_zoom (self), 0.5), MAX_ZOOM);
  scroll_to (self, (SwPoint){ held.x * self->zoom - anchor.x, held.y * self->zoom - anchor.y });
  g_object_notify (G_OBJECT (self), "zoom");
}

/* Returns: the scroll position along one axis that shows a span; the middle if it is far off. */
static double
reveal_span (double scroll, double page, double start, double length)
{
  double nearest = MIN (MAX (scroll, start + length + REVEAL_MARGIN - page), start - REVEAL_MARGIN);

  return fabs (nearest - scroll) > page / 2 ? start + (length - page) / 2 : nearest;
}

static void
reveal_selection (SwGraphView *self)
{
  const SwGraphNode *node = sw_graph_find (self->graph, self->selected);
  SwPoint scroll = get_scroll (self);
  SwPoint size = get_size (self);

  self->must_reveal = size.x == 0 || node == NULL;
  if (!self->must_reveal)
    scroll_to (self, (SwPoint){ reveal_span (scroll.x, size.x, node->box.x * self->zoom,
                                             node->box.width * self->zoom),
                                reveal_span (scroll.y, size.y, node->box.y * self->zoom,
                                             node->box.height * self->zoom) });
}

static char *
describe_node (const SwGraphNode *node)
{
  GString *text = g_string_new (node->title);

  if (node->detail != NULL)
    g_string_append_printf (text, "\n%s", node->detail);
  if (node->n_problems > 0)
    g_string_append_printf (g_string_append_c (text, '\n'),
                            ngettext ("%u problem", "%u problems", node->n_problems),
                            node->n_problems);

  return g_string_free (text, FALSE);
}

static void
activate_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwGraphView *self = SW_GRAPH_VIEW (widget);
  g_autofree char *id = g_strdup (self->selected);

  if (sw_graph_find (self->graph, id) != NULL)
    g_signal_emit (self, activated_signal, 0, id);
}

static void
move_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwGraphView *self = SW_GRAPH_VIEW (widget);
  const SwGraphNode *node = sw_graph_find (self->graph, self->selected);
  SwPoint direction;

  g_variant_get (parameter, "(dd)", &direction.x, &direction.y);
  if (node != NULL)
    node = sw_graph_find_neighbor (self->graph, node, direction);
  else if (self->graph->nodes->len > 0)
    node = self->graph->nodes->pdata[0];

  self->hovered = NULL;
  if (node != NULL)
    sw_graph_view_select (self, node->id);
}

static void
zoom_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwGraphView *self = SW_GRAPH_VIEW (widget);
  const SwGraphNode *node = sw_graph_find (self->graph, self->selected);
  SwPoint scroll = get_scroll (self);
  SwPoint size = get_size (self);
  SwPoint anchor = { size.x / 2, size.y / 2 };
  double zoom = self->zoom * (g_str_equal (name, "graph.zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP);

  if (node != NULL &&
      sw_box_overlaps (&node->box, &(SwBox){ scroll.x / self->zoom, scroll.y / self->zoom,
                                             size.x / self->zoom, size.y / self->zoom }))
    anchor = (SwPoint){ (node->box.x + node->box.width / 2) * self->zoom - scroll.x,
                        node->box.y * self->zoom - scroll.y };

  /* Fitting a graph that fits already goes back to its actual size. */
  if (g_str_equal (name, "graph.fit"))
    zoom = self->zoom == get_fitting_zoom (self) ? 1 : get_fitting_zoom (self);

  zoom_around (self, zoom, anchor);
}

static void
on_motion (SwGraphView *self, double x, double y)
{
  const SwGraphNode *node = sw_graph_find_at (self->graph, to_graph (self, (SwPoint){ x, y }));

  /* GTK repeats the last motion after each layout, which must not undo what the keys did. */
  if (x == self->pointer.x && y == self->pointer.y)
    return;

  self->pointer = (SwPoint){ x, y };
  if (node == self->hovered || self->is_panning)
    return;

  self->hovered = node;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), node != NULL ? "pointer" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_leave (SwGraphView *self)
{
  self->hovered = NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
on_scroll (SwGraphView *self, double dx, double dy, GtkEventController *controller)
{
  if (!(gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  zoom_around (self, self->zoom * pow (ZOOM_STEP, -CLAMP (dy, -1, 1)), self->pointer);

  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (SwGraphView *self)
{
  self->zoom_at_pinch = self->zoom;
  self->is_panning = TRUE;
}

static void
on_pinch (SwGraphView *self, double scale, GtkGesture *gesture)
{
  SwPoint center = self->pointer;

  gtk_gesture_get_bounding_box_center (gesture, &center.x, &center.y);
  zoom_around (self, self->zoom_at_pinch * scale, center);
}

static void
on_pinch_end (SwGraphView *self)
{
  self->is_panning = FALSE;
}

static void
on_drag_begin (SwGraphView *self)
{
  self->scroll_at_press = get_scroll (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_drag_update (SwGraphView *self, double dx, double dy)
{
  self->is_panning |= gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy);
  if (!self->is_panning)
    return;

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
  scroll_to (self, (SwPoint){ self->scroll_at_press.x - dx, self->scroll_at_press.y - dy });
}

static void
on_drag_end (SwGraphView *self, double dx, double dy, GtkGestureDrag *drag)
{
  gboolean was_click = !self->is_panning;
  const SwGraphNode *node;
  SwPoint point;

  self->is_panning = FALSE;
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  if (!was_click || !gtk_gesture_drag_get_start_point (drag, &point.x, &point.y))
    return;

  /* Nobody can tell nodes apart without their texts, so a click from afar goes closer. */
  node = sw_graph_find_at (self->graph, to_graph (self, point));
  if (self->zoom < SW_GRAPH_LEGIBLE_ZOOM)
    zoom_around (self, 1 / ZOOM_STEP, point);
  else if (node != NULL)
    {
      sw_graph_view_select (self, node->id);
      activate_action (GTK_WIDGET (self), NULL, NULL);
    }
}

static gboolean
sw_graph_view_query_tooltip (GtkWidget *widget,
                             int x,
                             int y,
                             gboolean keyboard,
                             GtkTooltip *tooltip)
{
  SwGraphView *self = SW_GRAPH_VIEW (widget);
  const SwGraphNode *node = keyboard ? sw_graph_find (self->graph, self->selected) : self->hovered;
  g_autofree char *text = node != NULL ? describe_node (node) : NULL;

  gtk_tooltip_set_text (tooltip, text);

  return text != NULL;
}

static void
sw_graph_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SwGraphView *self = SW_GRAPH_VIEW (widget);

  scroll_to (self, get_scroll (self));
  if (self->must_reveal)
    reveal_selection (self);
}

static void
sw_graph_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SwGraphView *self = SW_GRAPH_VIEW (widget);
  SwPoint corner = to_graph (self, (SwPoint){ 0, 0 });
  SwPoint size = get_size (self);
  g_auto (SwPaint) paint = { 0 };
  SwGraphScene scene = {
    .graph = self->graph,
    .visible = { corner.x, corner.y, size.x / self->zoom, size.y / self->zoom },
    .zoom = self->zoom,
    .selected = sw_graph_find (self->graph, self->selected),
    .hovered = self->hovered,
  };

  sw_paint_init (&paint, widget, snapshot, 0.9);
  sw_graph_draw (&scene, &paint);
}

static void
set_adjustment (SwGraphView *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  if (adjustment == NULL)
    adjustment = gtk_adjustment_new (0, 0, 0, 0, 0, 0);

  g_object_ref_sink (adjustment);
  if (self->adjustments[orientation] != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->adjustments[orientation], self);
      g_object_unref (self->adjustments[orientation]);
    }

  self->adjustments[orientation] = adjustment;
  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
sw_graph_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SwGraphView *self = SW_GRAPH_VIEW (object);

  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, self->adjustments[id == PROP_VADJUSTMENT]);
  else if (id == PROP_ZOOM)
    g_value_set_double (value, self->zoom);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
sw_graph_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    set_adjustment (SW_GRAPH_VIEW (object), id == PROP_VADJUSTMENT, g_value_get_object (value));
}

static void
sw_graph_view_finalize (GObject *object)
{
  SwGraphView *self = SW_GRAPH_VIEW (object);

  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);
  sw_graph_free (self->graph);
  g_free (self->selected);

  G_OBJECT_CLASS (sw_graph_view_parent_class)->finalize (object);
}

static void
install_keys (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key;
    const char *action;
  } keys[] = {
    { GDK_KEY_Return, "graph.activate" },      { GDK_KEY_KP_Enter, "graph.activate" },
    { GDK_KEY_plus, "graph.zoom-in" },         { GDK_KEY_equal, "graph.zoom-in" },
    { GDK_KEY_KP_Add, "graph.zoom-in" },       { GDK_KEY_minus, "graph.zoom-out" },
    { GDK_KEY_KP_Subtract, "graph.zoom-out" }, { GDK_KEY_0, "graph.fit" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      gtk_widget_class_add_binding_action (widget_class, keys[i].key, 0, keys[i].action, NULL);
      gtk_widget_class_add_binding_action (widget_class, keys[i].key, GDK_CONTROL_MASK,
                                           keys[i].action, NULL);
    }

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, 0, "graph.move", "(dd)", -1.0,
                                       0.0);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, 0, "graph.move", "(dd)", 1.0,
                                       0.0);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, 0, "graph.move", "(dd)", 0.0,
                                       -1.0);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, 0, "graph.move", "(dd)", 0.0,
                                       1.0);
}

static void
sw_graph_view_class_init (SwGraphViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = sw_graph_view_get_property;
  object_class->set_property = sw_graph_view_set_property;
  object_class->finalize = sw_graph_view_finalize;
  widget_class->query_tooltip = sw_graph_view_query_tooltip;
  widget_class->size_allocate = sw_graph_view_size_allocate;
  widget_class->snapshot = sw_graph_view_snapshot;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  g_object_class_install_property (object_class, PROP_ZOOM,
                                   g_param_spec_double ("zoom", NULL, NULL, 0, MAX_ZOOM, 1,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  activated_signal = g_signal_new ("activated", SW_TYPE_GRAPH_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_css_name (widget_class, "graph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_install_action (widget_class, "graph.activate", NULL, activate_action);
  gtk_widget_class_install_action (widget_class, "graph.move", "(dd)", move_action);
  gtk_widget_class_install_action (widget_class, "graph.zoom-in", NULL, zoom_action);
  gtk_widget_class_install_action (widget_class, "graph.zoom-out", NULL, zoom_action);
  gtk_widget_class_install_action (widget_class, "graph.fit", NULL, zoom_action);
  install_keys (widget_class);
}

static void
sw_graph_view_init (SwGraphView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->graph = sw_graph_new ();
  self->zoom = 1;

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  g_signal_connect_swapped (pinch, "end", G_CALLBACK (on_pinch_end), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_has_tooltip (widget, TRUE);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
  sw_paint_follow_style (widget);
}

void
sw_graph_view_set_graph (SwGraphView *self, SwGraph *graph)
{
  g_return_if_fail (SW_IS_GRAPH_VIEW (self) && graph != NULL);

  sw_graph_free (self->graph);
  self->graph = graph;
  self->hovered = NULL;

  /* A mere allocation would leave out the scrollbars, which have to follow. */
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

SwGraph *
sw_graph_view_get_graph (SwGraphView *self)
{
  g_return_val_if_fail (SW_IS_GRAPH_VIEW (self), NULL);

  return self->graph;
}

void
sw_graph_view_select (SwGraphView *self, const char *id)
{
  const SwGraphNode *node;
  g_autofree char *description = NULL;

  g_return_if_fail (SW_IS_GRAPH_VIEW (self));

  if (g_strcmp0 (id, self->selected) == 0)
    return;

  g_free (self->selected);
  self->selected = g_strdup (id);
  node = sw_graph_find (self->graph, id);
  description = node != NULL ? describe_node (node) : g_strdup ("");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  reveal_selection (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const char *
sw_graph_view_get_selected (SwGraphView *self)
{
  g_return_val_if_fail (SW_IS_GRAPH_VIEW (self), NULL);

  return self->selected;
}

double
sw_graph_view_get_zoom (SwGraphView *self)
{
  g_return_val_if_fail (SW_IS_GRAPH_VIEW (self), 1);

  return self->zoom;
}
