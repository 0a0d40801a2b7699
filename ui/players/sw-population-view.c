#include "config.h"

#include "players/sw-population-view.h"

#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"
#include "widgets/sw-drop-down.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_BANDS 12

struct _SwPopulationView
{
  AdwBin parent_instance;

  SwChart *levels;
  SwChart *races;
  GtkWidget *hours_card;
  SwChart *hours;
  GtkWidget *funnel_card;
  SwDropDown *sagas;
  SwChart *funnel;

  SwStory *story;
  SwRoster *roster;
  GArray *rows;
  const char *saga_id; /* interned */
};

G_DEFINE_FINAL_TYPE (SwPopulationView, sw_population_view, ADW_TYPE_BIN)

static const SwRosterRow *
get_row (const SwRoster *roster, const GArray *rows, guint index)
{
  return &roster->rows[rows != NULL ? g_array_index (rows, guint, index) : index];
}

/* Takes @names. */
static void
begin_counting (SwChart *chart, GPtrArray *names)
{
  sw_chart_clear (chart);
  sw_chart_set_axis (chart, SW_AXIS_Y, &(SwChartAxis){ _ ("Players"), .whole_numbers = TRUE });
  g_ptr_array_add (names, NULL);
  sw_chart_set_categories (chart, (const char *const *) names->pdata);
  g_ptr_array_unref (names);
}

/* 1, 2, 5, 10, 20… */
static gint64
choose_band_width (int top_level)
{
  static const int steps[] = { 1, 2, 5 };
  gint64 scale = 1;

  for (guint i = 0;; i++)
    {
      if (steps[i % 3] * scale * MAX_BANDS >= top_level)
        return steps[i % 3] * scale;
      scale *= i % 3 == 2 ? 10 : 1;
    }
}

static void
show_levels (SwPopulationView *self)
{
  const SwSettings *settings = sw_story_get_sources (self->story)->settings;
  g_autofree int *levels = g_new (int, self->rows->len + 1);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  double counts[MAX_BANDS] = { 0 };
  int top = 1;
  gint64 width;
  guint n_bands;

  for (guint i = 0; i < self->rows->len; i++)
    {
      levels[i] = sw_roster_row_get_level (get_row (self->roster, self->rows, i), settings);
      top = MAX (top, levels[i]);
    }

  width = choose_band_width (top);
  n_bands = (top - 1) / width + 1;
  for (guint i = 0; i < self->rows->len; i++)
    if (levels[i] > 0)
      counts[(levels[i] - 1) / width]++;
  for (guint i = 0; i < n_bands; i++)
    g_ptr_array_add (names,
                     g_strdup_printf (width > 1 ? "≤%.0f" : "%.0f", (double) (width * (i + 1))));

  begin_counting (self->levels, names);
  sw_chart_add_series (self->levels, &(SwChartSeries){ _ ("Players"), SW_SERIES_BARS, SW_COLOR_BLUE,
                                                       .length = n_bands, .y = counts });
}

static void
show_races (SwPopulationView *self)
{
  const SwSettings *settings = sw_story_get_sources (self->story)->settings;
  g_autofree double *counts = g_new0 (double, settings->races->len);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < settings->races->len; i++)
    {
      const char *id = ((const SwRace *) settings->races->pdata[i])->id;

      g_ptr_array_add (names, sw_describe_id (self->story, SW_ID_RACE, id));
      for (guint j = 0; j < self->rows->len; j++)
        counts[i] += sw_text_equal_nocase (get_row (self->roster, self->rows, j)->race, id);
    }

  begin_counting (self->races, names);
  sw_chart_add_series (self->races,
                       &(SwChartSeries){ _ ("Players"), SW_SERIES_BARS, SW_COLOR_PURPLE,
                                         .length = settings->races->len, .y = counts });
}

static int
compare_hours (gconstpointer a, gconstpointer b)
{
  gint64 one = (*(const SwRosterRow *const *) a)->ticks_played;
  gint64 other = (*(const SwRosterRow *const *) b)->ticks_played;

  return (one > other) - (one < other);
}

guint
sw_population_plot_levels (SwChart *chart,
                           const SwSettings *settings,
                           const SwRoster *roster,
                           const GArray *rows,
                           double max_hours)
{
  guint n_rows = rows != NULL ? rows->len : roster->n_rows;
  g_autoptr (GPtrArray) known = g_ptr_array_new ();
  g_autofree double *hours = g_new (double, n_rows + 1);
  g_autofree double *levels = g_new (double, n_rows + 1);

  for (guint i = 0; i < n_rows; i++)
    if (sw_roster_row_get_level (get_row (roster, rows, i), settings) > 0 &&
        sw_roster_row_get_hours (get_row (roster, rows, i)) <= max_hours)
      g_ptr_array_add (known, (gpointer) get_row (roster, rows, i));
  g_ptr_array_sort (known, compare_hours);

  for (guint i = 0; i < known->len; i++)
    {
      hours[i] = sw_roster_row_get_hours (known->pdata[i]);
      levels[i] = sw_roster_row_get_level (known->pdata[i], settings);
    }

  if (known->len > 0)
    sw_chart_add_series (chart,
                         &(SwChartSeries){ _ ("Real players"), SW_SERIES_DOTS, SW_COLOR_GREEN,
                                           .length = known->len, .x = hours, .y = levels });

  return known->len;
}

static void
show_hours (SwPopulationView *self)
{
  sw_chart_clear (self->hours);
  sw_chart_set_axis (self->hours, SW_AXIS_X, &(SwChartAxis){ _ ("Hours played") });
  sw_chart_set_axis (self->hours, SW_AXIS_Y, &(SwChartAxis){ _ ("Level"), .whole_numbers = TRUE });
  gtk_widget_set_visible (self->hours_card,
                          sw_population_plot_levels (self->hours,
                                                     sw_story_get_sources (self->story)->settings,
                                                     self->roster, self->rows, INFINITY) > 0);
}

static void
show_funnel (SwPopulationView *self, const char *saga_id)
{
  static const struct
  {
    const char *label;
    SwColor color;
    gsize offset;
  } series[] = {
    { N_ ("Completed"), SW_COLOR_GREEN, G_STRUCT_OFFSET (SwFunnelStep, completed) },
    { N_ ("On it now"), SW_COLOR_BLUE, G_STRUCT_OFFSET (SwFunnelStep, active) },
    { N_ ("Stopped before it"), SW_COLOR_GREY, G_STRUCT_OFFSET (SwFunnelStep, stopped) },
    { N_ ("Gave up after failing"), SW_COLOR_RED, G_STRUCT_OFFSET (SwFunnelStep, failed) },
    { N_ ("Failed at least once"), SW_COLOR_ORANGE, G_STRUCT_OFFSET (SwFunnelStep, ever_failed) },
  };
  const SwSaga *saga = sw_story_find_saga (self->story, saga_id);
  g_autofree SwFunnelStep *steps = sw_roster_dup_funnel (self->roster, self->rows, saga);
  g_autofree double *counts = g_new (double, saga->n_quests + 1);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  self->saga_id = saga_id;
  for (guint i = 0; i < saga->n_quests; i++)
    g_ptr_array_add (names, sw_describe_quest (self->story, saga->quests[i]));
  begin_counting (self->funnel, names);

  for (guint i = 0; i < G_N_ELEMENTS (series); i++)
    {
      for (guint j = 0; j < saga->n_quests; j++)
        counts[j] = G_STRUCT_MEMBER (guint, &steps[j], series[i].offset);
      sw_chart_add_series (self->funnel,
                           &(SwChartSeries){ _ (series[i].label), SW_SERIES_BARS, series[i].color,
                                             .length = saga->n_quests, .y = counts });
    }
}

static void
list_sagas (SwPopulationView *self)
{
  const GPtrArray *sagas = sw_story_get_sagas (self->story);

  gtk_widget_set_visible (self->funnel_card, sagas->len > 0);
  if (sagas->len == 0)
    return;

  sw_drop_down_clear (self->sagas);
  for (guint i = 0; i < sagas->len; i++)
    {
      const SwSaga *saga = sagas->pdata[i];
      g_autofree char *name = sw_describe_saga (self->story, saga);

      sw_drop_down_add (self->sagas, name, g_intern_string (saga->id));
    }

  if (self->saga_id == NULL || sw_story_find_saga (self->story, self->saga_id) == NULL)
    self->saga_id = g_intern_string (((const SwSaga *) sagas->pdata[0])->id);
  sw_drop_down_show (self->sagas, self->saga_id, NULL);
  show_funnel (self, self->saga_id);
}

static void
forget (SwPopulationView *self)
{
  g_clear_pointer (&self->story, sw_story_unref);
  g_clear_pointer (&self->roster, sw_roster_unref);
  g_clear_pointer (&self->rows, g_array_unref);
}

void
sw_population_view_show (SwPopulationView *self,
                         const SwStory *story,
                         const SwRoster *roster,
                         GArray *rows)
{
  forget (self);
  self->story = sw_story_ref (story);
  self->roster = sw_roster_ref (roster);
  self->rows = g_array_ref (rows);

  show_levels (self);
  show_races (self);
  show_hours (self);
  list_sagas (self);
}

static void
sw_population_view_dispose (GObject *object)
{
  SwPopulationView *self = SW_POPULATION_VIEW (object);

  gtk_widget_dispose_template (GTK_WIDGET (object), SW_TYPE_POPULATION_VIEW);
  G_OBJECT_CLASS (sw_population_view_parent_class)->dispose (object);
  forget (self);
}

static void
sw_population_view_class_init (SwPopulationViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_population_view_dispose;

  g_type_ensure (SW_TYPE_CHART);
  g_type_ensure (SW_TYPE_DROP_DOWN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("players/sw-population-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwPopulationView, levels);
  gtk_widget_class_bind_template_child (widget_class, SwPopulationView, races);
  gtk_widget_class_bind_template_child (widget_class, SwPopulationView, hours_card);
  gtk_widget_class_bind_template_child (widget_class, SwPopulationView, hours);
  gtk_widget_class_bind_template_child (widget_class, SwPopulationView, funnel_card);
  gtk_widget_class_bind_template_child (widget_class, SwPopulationView, sagas);
  gtk_widget_class_bind_template_child (widget_class, SwPopulationView, funnel);
  gtk_widget_class_bind_template_callback (widget_class, show_funnel);
}

static void
sw_population_view_init (SwPopulationView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
