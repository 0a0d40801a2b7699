#include "config.h"

#include "core/sw-text.h"
#include "widgets/sw-chart-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (SwChart, sw_chart, GTK_TYPE_WIDGET)

static guint activated_signal;

static void
plot_free (gpointer data)
{
  SwChartPlot *plot = data;

  g_free (plot->label);
  g_free (plot->points);
  g_strfreev (plot->names);
  g_free (plot);
}

char *
sw_chart_format (SwChart *self, SwAxis axis, double value)
{
  if (axis == SW_AXIS_X && value >= 0 && value < self->n_categories)
    return g_strdup (self->categories[(guint) value]);
  if (self->axes[axis].format != NULL)
    return self->axes[axis].format (value);

  return sw_text_from_amount (value);
}

char *
sw_chart_format_cursor (SwChart *self)
{
  g_autofree char *value = sw_chart_format (self, SW_AXIS_X, self->cursor);
  const char *title = self->axes[SW_AXIS_X].title;

  if (title == NULL || self->n_categories > 0)
    return g_steal_pointer (&value);

  /* Translators: a quantity and its value, such as “Level: 12”. */
  return g_strdup_printf (C_ ("chart", "%s: %s"), title, value);
}

/* Several may stand above one another. */
static char *
format_named_dots (SwChart *self, const SwChartPlot *plot, double x)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < plot->length; i++)
    if (plot->points[i].x == x)
      {
        g_autofree char *value = sw_chart_format (self, SW_AXIS_Y, plot->points[i].y);

        g_string_append_printf (text, "%s%s %s", text->len > 0 ? ", " : "", plot->names[i], value);
      }

  return g_string_free (text, FALSE);
}

char *
sw_chart_format_point (SwChart *self, const SwChartPlot *plot, const SwChartPoint *point)
{
  g_autofree char *value = sw_chart_format (self, SW_AXIS_Y, point->y);
  g_autofree char *low = NULL;
  g_autofree char *high = NULL;

  if (plot->names != NULL)
    return format_named_dots (self, plot, point->x);
  if (plot->kind != SW_SERIES_BAND)
    return g_steal_pointer (&value);

  low = sw_chart_format (self, SW_AXIS_Y, point->low);
  high = sw_chart_format (self, SW_AXIS_Y, point->high);

  /* Translators: a typical value and the range around it. */
  return g_strdup_printf (_ ("%s (%s to %s)"), value, low, high);
}

const SwChartPoint *
sw_chart_find_point (SwChart *self, const SwChartPlot *plot)
{
  const SwChartPoint *found = NULL;

  for (guint i = 0; i < plot->length && plot->points[i].x <= self->cursor; i++)
    if (plot->kind == SW_SERIES_STEPS || plot->points[i].x == self->cursor)
      found = &plot->points[i];

  return found != NULL && plot->label != NULL && !isnan (found->y) ? found : NULL;
}

char *
sw_chart_dup_readout (SwChart *self)
{
  g_autofree char *heading = NULL;
  GString *text;

  if (isnan (self->cursor))
    return NULL;

  heading = sw_chart_format_cursor (self);
  text = g_string_new (heading);
  for (guint i = 0; i < self->plots->len; i++)
    {
      const SwChartPlot *plot = self->plots->pdata[i];
      const SwChartPoint *point = sw_chart_find_point (self, plot);
      g_autofree char *value = point != NULL ? sw_chart_format_point (self, plot, point) : NULL;

      if (value != NULL)
        g_string_append_printf (g_string_append_c (text, '\n'), C_ ("chart", "%s: %s"), plot->label,
                                value);
    }

  return g_string_free (text, FALSE);
}

static void
set_cursor (SwChart *self, double x)
{
  g_autofree char *readout = NULL;

  if (x == self->cursor || (isnan (x) && isnan (self->cursor)))
    return;

  self->cursor = x;
  readout = sw_chart_dup_readout (self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  readout != NULL ? readout : "", -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Returns: the x nearest to @x, on its one side only unless @direction is 0; NAN for none. */
static double
find_nearest (SwChart *self, double x, int direction)
{
  double nearest = NAN;

  for (guint i = 0; i < self->plots->len; i++)
    {
      const SwChartPlot *plot = self->plots->pdata[i];

      for (guint j = 0; j < plot->length; j++)
        {
          double other = plot->points[j].x;

          if (direction == 0 ? !(fabs (nearest - x) <= fabs (other - x))
                             : (other - x) * direction > 0 && !((other - nearest) * direction >= 0))
            nearest = other;
        }
    }

  return nearest;
}

static void
on_motion (SwChart *self, double x, double y)
{
  set_cursor (self, find_nearest (self, sw_chart_scale_to_value (&self->scales[SW_AXIS_X], x), 0));
}

static void
on_leave (SwChart *self)
{
  set_cursor (self, NAN);
}

static void
activate_cursor (SwChart *self)
{
  if (!isnan (self->cursor))
    g_signal_emit (self, activated_signal, 0, self->cursor);
}

static void
on_released (SwChart *self, int n_presses, double x, double y)
{
  on_motion (self, x, y);
  activate_cursor (self);
}

static void
move_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwChart *self = SW_CHART (widget);
  int direction;
  gboolean from_edge;
  double x;

  g_variant_get (parameter, "(ib)", &direction, &from_edge);
  x = from_edge || isnan (self->cursor) ? -direction * (double) INFINITY : self->cursor;
  x = find_nearest (self, x, direction);
  if (!isnan (x))
    set_cursor (self, x);
}

static void
activate_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  activate_cursor (SW_CHART (widget));
}

static void
sw_chart_measure (GtkWidget *widget,
                  GtkOrientation orientation,
                  int for_size,
                  int *minimum,
                  int *natural,
                  int *minimum_baseline,
                  int *natural_baseline)
{
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? 240 : 160;
  *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? 560 : 280;
}

static void
sw_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  g_auto (SwPaint) paint = { 0 };

  sw_paint_init (&paint, widget, snapshot, PANGO_SCALE_SMALL);
  sw_chart_draw (SW_CHART (widget), &paint);
}

static void
sw_chart_finalize (GObject *object)
{
  SwChart *self = SW_CHART (object);

  g_ptr_array_unref (self->plots);
  g_strfreev (self->categories);
  g_free ((char *) self->axes[SW_AXIS_X].title);
  g_free ((char *) self->axes[SW_AXIS_Y].title);

  G_OBJECT_CLASS (sw_chart_parent_class)->finalize (object);
}

static void
sw_chart_class_init (SwChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_chart_finalize;
  widget_class->measure = sw_chart_measure;
  widget_class->snapshot = sw_chart_snapshot;

  activated_signal = g_signal_new ("activated", SW_TYPE_CHART, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_DOUBLE);

  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_install_action (widget_class, "chart.move", "(ib)", move_action);
  gtk_widget_class_install_action (widget_class, "chart.activate", NULL, activate_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, 0, "chart.move", "(ib)", -1,
                                       FALSE);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, 0, "chart.move", "(ib)", 1,
                                       FALSE);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Home, 0, "chart.move", "(ib)", 1,
                                       TRUE);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_End, 0, "chart.move", "(ib)", -1,
                                       TRUE);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, 0, "chart.activate", NULL);
}

static void
sw_chart_init (SwChart *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->plots = g_ptr_array_new_with_free_func (plot_free);
  self->cursor = NAN;

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, focus);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_focusable (widget, TRUE);
  sw_paint_follow_style (widget);
}

GtkWidget *
sw_chart_new (void)
{
  return g_object_new (SW_TYPE_CHART, NULL);
}

void
sw_chart_clear (SwChart *self)
{
  g_return_if_fail (SW_IS_CHART (self));

  g_ptr_array_set_size (self->plots, 0);
  set_cursor (self, NAN);
  sw_chart_set_categories (self, NULL);
}

void
sw_chart_set_axis (SwChart *self, SwAxis axis, const SwChartAxis *settings)
{
  g_return_if_fail (SW_IS_CHART (self));

  g_free ((char *) self->axes[axis].title);
  self->axes[axis] = *settings;
  self->axes[axis].title = g_strdup (settings->title);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sw_chart_set_categories (SwChart *self, const char *const *names)
{
  g_return_if_fail (SW_IS_CHART (self));

  g_strfreev (self->categories);
  self->categories = g_strdupv ((char **) names);
  self->n_categories = names != NULL ? g_strv_length (self->categories) : 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static double
get_stack_top (SwChart *self, guint index)
{
  for (guint i = self->plots->len; i-- > 0;)
    {
      const SwChartPlot *plot = self->plots->pdata[i];

      if (plot->kind == SW_SERIES_STACKED_AREA && index < plot->length &&
          !isnan (plot->points[index].high))
        return plot->points[index].high;
    }

  return 0;
}

void
sw_chart_add_series (SwChart *self, const SwChartSeries *series)
{
  SwChartPlot *plot;

  g_return_if_fail (SW_IS_CHART (self));

  plot = g_new (SwChartPlot, 1);
  *plot = (SwChartPlot){ g_strdup (series->label),
                         series->kind,
                         series->color,
                         series->dashed,
                         g_new (SwChartPoint, series->length),
                         series->length,
                         g_strdupv ((char **) series->names) };

  for (guint i = 0; i < series->length; i++)
    {
      double y = series->y[i];
      double base = series->kind == SW_SERIES_STACKED_AREA ? get_stack_top (self, i) : 0;

      plot->points[i] = (SwChartPoint){
        .x = series->x != NULL ? series->x[i] : i,
        .y = y,
        .low = series->low != NULL ? series->low[i] : base,
        .high = series->high != NULL ? series->high[i] : base + y,
      };
    }

  g_ptr_array_add (self->plots, plot);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
