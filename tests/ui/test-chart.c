#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"
#include "widgets/sw-chart-scale.h"
#include "widgets/sw-chart.h"

static SwChart *
show_chart (void)
{
  GtkWidget *chart = sw_chart_new ();

  gtk_window_present (g_object_new (GTK_TYPE_WINDOW, "child", chart, NULL));

  return SW_CHART (chart);
}

static void
close_chart (SwChart *chart)
{
  g_object_add_weak_pointer (G_OBJECT (chart), (gpointer *) &chart);
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (chart))));
  sw_ui_test_settle ();
  g_assert_null (chart);
}

static void
assert_next_readout (SwChart *chart, const char *expected)
{
  g_autofree char *readout = NULL;

  gtk_widget_activate_action (GTK_WIDGET (chart), "chart.move", "(ib)", 1, FALSE);
  sw_ui_test_settle ();
  readout = sw_chart_dup_readout (chart);
  g_assert_cmpstr (readout, ==, expected);
}

static void
test_readout (void)
{
  static const double values[] = { 10, NAN, 30 };
  static const double low[] = { 5, NAN, 20 };
  static const double high[] = { 15, NAN, 4000 };
  SwChart *chart = show_chart ();

  sw_chart_set_axis (chart, SW_AXIS_X, &(SwChartAxis){ .title = "Day" });
  sw_chart_add_series (chart, &(SwChartSeries){ "Median", SW_SERIES_BAND, .length = 3, .y = values,
                                                .low = low, .high = high });
  sw_chart_add_series (chart, &(SwChartSeries){ "Level", SW_SERIES_STEPS, .length = 1, .y = low });

  assert_next_readout (chart, "Day: 0\nMedian: 10 (5 to 15)\nLevel: 5");
  assert_next_readout (chart, "Day: 1\nLevel: 5");
  assert_next_readout (chart, "Day: 2\nMedian: 30 (20 to 4,000)\nLevel: 5");
  assert_next_readout (chart, "Day: 2\nMedian: 30 (20 to 4,000)\nLevel: 5");
  close_chart (chart);
}

/* Cairo reports a failed drawing as a warning, which is fatal here. */
static void
test_awkward_values (void)
{
  static const double values[] = { 0, -5, INFINITY, 1e300, NAN, 1e-300, 7 };
  SwChart *chart = show_chart ();

  for (guint length = 0; length <= G_N_ELEMENTS (values); length++)
    {
      g_autofree char *readout = NULL;

      sw_chart_clear (chart);
      sw_chart_set_axis (chart, SW_AXIS_Y, &(SwChartAxis){ .logarithmic = length % 2 == 1 });
      for (SwSeriesKind kind = SW_SERIES_LINE; kind <= SW_SERIES_DOTS; kind++)
        sw_chart_add_series (chart, &(SwChartSeries){ "Odd", kind, .length = length, .y = values });

      gtk_widget_activate_action (GTK_WIDGET (chart), "chart.move", "(ib)", -1, TRUE);
      sw_ui_test_settle ();
      readout = sw_chart_dup_readout (chart);
      g_assert_true ((readout != NULL) == (length > 0));
    }
  close_chart (chart);
}

static void
test_ticks (void)
{
  static const struct
  {
    gboolean logarithmic;
    double min, max;
    double first, second, last;
  } cases[] = {
    { FALSE, 0, 2400, 0, 500, 2500 },
    { FALSE, -3, 7, -4, -2, 8 },
    { FALSE, 0, 0, 0, 0.2, 1 },
    { TRUE, 16, 27110, 10, 100, 100000 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      SwChartScale scale;

      sw_chart_scale_init (&scale, cases[i].logarithmic, FALSE);
      sw_chart_scale_include (&scale, cases[i].min);
      sw_chart_scale_include (&scale, cases[i].max);
      sw_chart_scale_choose_ticks (&scale, 5, TRUE);
      g_assert_cmpfloat_with_epsilon (scale.ticks[0], cases[i].first, 1e-9);
      g_assert_cmpfloat_with_epsilon (scale.ticks[1], cases[i].second, 1e-9);
      g_assert_cmpfloat_with_epsilon (scale.ticks[scale.n_ticks - 1], cases[i].last, 1e-9);
    }
}

void
sw_add_chart_tests (void)
{
  g_test_add_func ("/chart/readout", test_readout);
  g_test_add_func ("/chart/awkward-values", test_awkward_values);
  g_test_add_func ("/chart/ticks", test_ticks);
}
