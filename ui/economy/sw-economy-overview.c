#include "economy/sw-economy-overview.h"

#include "core/sw-job.h"
#include "playtest/sw-playtest-parts.h"
#include "widgets/sw-chart.h"
#include "widgets/sw-drop-down.h"
#include "widgets/sw-rows.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_FINDINGS 100
#define FINDINGS_PER_BATCH 12

struct _SwEconomyOverview
{
  GtkBox parent_instance;

  SwDropDown *gauges;
  GtkCheckButton *logarithmic;
  GtkLabel *summary;
  SwChart *chart;
  GtkListBox *findings;

  const SwEconomy *economy;
  const SwEconomy *saved;
  SwGauge gauge;
  guint n_listed;
  SwJob *listing;
};

G_DEFINE_FINAL_TYPE (SwEconomyOverview, sw_economy_overview, GTK_TYPE_BOX)

/* Money is too uncertain for its fractions to mean anything. */
static double
round_large (double value)
{
  return value >= 100 ? round (value) : value;
}

static void
add_band (SwEconomyOverview *self, const SwEconomy *economy, SwChartSeries series)
{
  gsize n_days = economy->options.n_days;
  g_autofree double *values = g_new (double, 4 * n_days);
  double *x = values, *y = x + n_days, *low = y + n_days, *high = low + n_days;

  for (guint day = 0; day < n_days; day++)
    {
      const SwBand *band = &economy->days[day].bands[self->gauge];

      x[day] = day + 1;
      y[day] = round_large (band->p50);
      low[day] = round_large (band->p10);
      high[day] = round_large (band->p90);
    }

  sw_chart_add_series (self->chart,
                       &(SwChartSeries){ series.label, SW_SERIES_BAND, series.color, series.dashed,
                                         (guint) n_days, x, y, low, high });
}

static char *
summarize (SwEconomyOverview *self)
{
  guint last = self->economy->options.n_days - 1;
  const SwBand *band = &self->economy->days[last].bands[self->gauge];
  g_autofree char *median = sw_text_from_amount (round_large (band->p50));
  g_autofree char *low = sw_text_from_amount (round_large (band->p10));
  g_autofree char *high = sw_text_from_amount (round_large (band->p90));
  g_autofree char *before = NULL;

  if (self->saved == NULL)
    return g_strdup_printf (
        _ ("On day %u the median is %s, and eight in ten players are between %s and %s."), last + 1,
        median, low, high);

  before = sw_text_from_amount (round_large (self->saved->days[last].bands[self->gauge].p50));

  return g_strdup_printf (_ ("On day %u the median is %s with your edits, and %s as saved."),
                          last + 1, median, before);
}

static void
draw (SwEconomyOverview *self)
{
  g_autofree char *summary = self->economy != NULL ? summarize (self) : NULL;

  sw_ui_set_optional_text (self->summary, summary);
  sw_chart_clear (self->chart);
  if (self->economy == NULL)
    return;

  sw_chart_set_axis (self->chart, SW_AXIS_X, &(SwChartAxis){ _ ("Day"), .whole_numbers = TRUE });
  sw_chart_set_axis (self->chart, SW_AXIS_Y,
                     &(SwChartAxis){ .logarithmic = gtk_check_button_get_active (self->logarithmic),
                                     .whole_numbers = self->gauge >= SW_GAUGE_SPECIES });
  if (self->saved != NULL)
    add_band (self, self->saved,
              (SwChartSeries){ _ ("As saved"), .color = SW_COLOR_GREY, .dashed = TRUE });
  add_band (self, self->economy,
            (SwChartSeries){ self->saved != NULL ? _ ("With your edits")
                                                 : sw_gauge_get_label (self->gauge),
                             .color = SW_COLOR_BLUE });
}

static void
add_finding (SwEconomyOverview *self, guint index)
{
  const SwFinding *finding = &g_array_index (self->economy->findings, SwFinding, index);
  SwRow row = {
    finding->message,
    .mark = finding->kind <= SW_FINDING_NEVER_PAYS ? &sw_mark_warning : &sw_mark_note,
    .buttons = { { _ ("See the Cause and a Remedy"), "go-next-symbolic", "economy.advise",
                   g_variant_new_int32 ((int) index) } },
  };

  sw_rows_put_compact (self->findings, &row);
}

static void
on_finding_activated (SwEconomyOverview *self, GtkListBoxRow *row)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "economy.advise", "i",
                              gtk_list_box_row_get_index (row));
}

static void
list_findings (gpointer data)
{
  SwEconomyOverview *self = data;
  guint n_findings = self->economy != NULL ? MIN (self->economy->findings->len, MAX_FINDINGS) : 0;

  self->n_listed = MIN (self->n_listed + FINDINGS_PER_BATCH, n_findings);
  if (self->n_listed < n_findings)
    sw_job_put_off_batch (&self->listing, list_findings, self);

  sw_list_begin (self->findings, self);
  for (guint i = 0; i < self->n_listed; i++)
    add_finding (self, i);
  for (int i = (int) sw_list_end (self->findings) - 1; i >= 0; i--)
    gtk_list_box_row_set_activatable (gtk_list_box_get_row_at_index (self->findings, i), TRUE);
}

void
sw_economy_overview_show (SwEconomyOverview *self, const SwEconomy *economy, const SwEconomy *saved)
{
  self->economy = economy;
  self->saved = saved;
  draw (self);

  sw_job_cancel (&self->listing);
  list_findings (self);
  gtk_widget_set_visible (GTK_WIDGET (self->findings), economy != NULL);
}

static void
on_gauge_chosen (SwEconomyOverview *self, gconstpointer gauge)
{
  self->gauge = GPOINTER_TO_UINT (gauge);
  draw (self);
}

static void
sw_economy_overview_dispose (GObject *object)
{
  sw_job_cancel (&SW_ECONOMY_OVERVIEW (object)->listing);

  G_OBJECT_CLASS (sw_economy_overview_parent_class)->dispose (object);
}

static void
sw_economy_overview_class_init (SwEconomyOverviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_economy_overview_dispose;

  g_type_ensure (SW_TYPE_CHART);
  g_type_ensure (SW_TYPE_DROP_DOWN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("economy/sw-economy-overview.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwEconomyOverview, gauges);
  gtk_widget_class_bind_template_child (widget_class, SwEconomyOverview, logarithmic);
  gtk_widget_class_bind_template_child (widget_class, SwEconomyOverview, summary);
  gtk_widget_class_bind_template_child (widget_class, SwEconomyOverview, chart);
  gtk_widget_class_bind_template_child (widget_class, SwEconomyOverview, findings);
  gtk_widget_class_bind_template_callback (widget_class, draw);
  gtk_widget_class_bind_template_callback (widget_class, on_finding_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_gauge_chosen);
}

static void
sw_economy_overview_init (SwEconomyOverview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->gauge = SW_GAUGE_INCOME;
  for (SwGauge gauge = 0; gauge < SW_N_GAUGES; gauge++)
    sw_drop_down_add (self->gauges, sw_gauge_get_label (gauge), GUINT_TO_POINTER (gauge));
  sw_drop_down_show (self->gauges, GUINT_TO_POINTER (self->gauge), "");
  sw_economy_overview_show (self, NULL, NULL);
}
