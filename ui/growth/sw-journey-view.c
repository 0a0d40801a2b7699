#include "growth/sw-journey-view.h"

#include "dmz/story/sw-describe.h"
#include "growth/sw-journey-goal.h"
#include "players/sw-population-view.h"
#include "widgets/sw-chart.h"
#include "widgets/sw-rows.h"

#include <glib/gi18n.h>
#include <math.h>

#define STAGES_AT_A_TIME 40
#define N_WALLS_SHOWN 5
#define HOURS_WITHOUT_A_STORY 100

struct _SwJourneyView
{
  AdwBin parent_instance;

  GtkLabel *headline;
  GtkWidget *pace_box;
  GtkLabel *pace;
  GtkButton *fit;
  SwChart *chart;
  SwJourneyGoalCard *goal;
  GtkWidget *timeline;
  GtkListBox *stages;
  GtkWidget *more;
  GtkExpander *everyone;
  GtkListBox *profiles;

  SwWorkspace *workspace; /* unowned */
  SwGrowthTrial *trial;
  guint n_further_stages;
  SwJob *comparing;
};

typedef struct
{
  SwGrowthTrial *trial;
  GArray *times;
  GArray *saved_times; /* may be NULL */
} Comparison;

G_DEFINE_FINAL_TYPE (SwJourneyView, sw_journey_view, ADW_TYPE_BIN)

static const SwMark marks[] = {
  [SW_STAGE_SAGA] = { "sw-ok-symbolic", "success", N_ ("Saga") },
  [SW_STAGE_FORM] = { "starred-symbolic", "accent", N_ ("Form") },
  [SW_STAGE_WALL] = { "sw-warning-symbolic", "warning", N_ ("Warning") },
};
static const SwMark never_mark = { "sw-error-symbolic", "error", N_ ("Cannot be finished") };

static void
plot_levels (SwJourneyView *self, const SwJourney *journey, double end, SwChartSeries series)
{
  double hours[SW_N_SAMPLES];
  double levels[SW_N_SAMPLES];

  for (guint i = 0; i < SW_N_SAMPLES; i++)
    {
      hours[i] = end * i / (SW_N_SAMPLES - 1);
      levels[i] = sw_journey_get_level (journey, hours[i]);
    }

  series.length = SW_N_SAMPLES;
  series.x = hours;
  series.y = levels;
  sw_chart_add_series (self->chart, &series);
}

static void
plot_stages (SwJourneyView *self, SwStageKind kind, const char *label, SwColor color, double end)
{
  const GArray *stages = self->trial->journey->stages;
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree double *hours = g_new (double, stages->len + 1);
  g_autofree double *levels = g_new (double, stages->len + 1);

  for (guint i = 0; i < stages->len; i++)
    {
      const SwStage *stage = &g_array_index (stages, SwStage, i);

      if (stage->kind != kind || !(stage->hours <= end))
        continue;

      hours[names->len] = stage->hours;
      levels[names->len] = stage->level;
      g_ptr_array_add (names, sw_stage_dup_title (stage, self->trial->content->story));
    }

  if (names->len > 0)
    sw_chart_add_series (self->chart,
                         &(SwChartSeries){ label, SW_SERIES_DOTS, color, .length = names->len,
                                           .x = hours, .y = levels,
                                           .names = (const char *const *) names->pdata });
}

static void
draw (SwJourneyView *self, const SwRoster *roster)
{
  const SwJourney *saved = self->trial->saved_journey;
  double end = MAX (self->trial->journey->last_hours, saved != NULL ? saved->last_hours : 0);

  end = end > 0 ? ceil (end * 1.05) : HOURS_WITHOUT_A_STORY;
  sw_chart_clear (self->chart);
  sw_chart_set_axis (self->chart, SW_AXIS_X, &(SwChartAxis){ .title = _ ("Hours of play") });
  sw_chart_set_axis (self->chart, SW_AXIS_Y, &(SwChartAxis){ .whole_numbers = TRUE });

  plot_levels (self, self->trial->journey, end,
               (SwChartSeries){ saved != NULL ? _ ("Edited") : _ ("Level") });
  if (saved != NULL)
    plot_levels (self, saved, end,
                 (SwChartSeries){ _ ("Saved"), .color = SW_COLOR_GREY, .dashed = TRUE });
  plot_stages (self, SW_STAGE_SAGA, _ ("Sagas"), SW_COLOR_ORANGE, end);
  plot_stages (self, SW_STAGE_FORM, _ ("Forms"), SW_COLOR_PURPLE, end);
  if (roster != NULL)
    sw_population_plot_levels (self->chart, self->trial->content->settings, roster, NULL, end);
}

static gboolean
is_among_longest (const SwJourney *journey, const SwStage *wall)
{
  guint n_longer = 0;

  for (guint i = 0; i < journey->stages->len && n_longer < N_WALLS_SHOWN; i++)
    n_longer += g_array_index (journey->stages, SwStage, i).stall > wall->stall;

  return n_longer < N_WALLS_SHOWN;
}

static void
put_stage (SwJourneyView *self, const SwStage *stage)
{
  const SwJourney *saved = self->trial->saved_journey;
  const SwStage *old = saved != NULL ? sw_journey_find_stage (saved, stage) : NULL;
  g_autofree char *title = sw_stage_dup_title (stage, self->trial->content->story);
  g_autofree char *detail = sw_stage_describe (stage);
  g_autofree char *hours =
      sw_hours_describe_change (stage->hours, (old != NULL ? old : stage)->hours);
  SwRow row = { title, detail, isnan (stage->hours) ? &never_mark : &marks[stage->kind],
                .value = hours };

  if (stage->quest != NULL)
    row.buttons[0] =
        (SwRowButton){ _ ("Edit This Quest"), "document-edit-symbolic", "win.show-file",
                       g_variant_new ("(ss)", stage->quest->document->path, "") };
  sw_rows_put_compact (self->stages, &row);
}

static void
show_stages (SwJourneyView *self)
{
  const SwJourney *journey = self->trial->journey;
  guint i = 0;

  sw_list_begin (self->stages, self);
  for (; i < journey->stages->len &&
         sw_list_count (self->stages) < STAGES_AT_A_TIME + self->n_further_stages;
       i++)
    {
      const SwStage *stage = &g_array_index (journey->stages, SwStage, i);

      if (stage->kind != SW_STAGE_WALL || is_among_longest (journey, stage))
        put_stage (self, stage);
    }
  gtk_widget_set_visible (self->timeline, sw_list_end (self->stages) > 0);
  gtk_widget_set_visible (self->more, i < journey->stages->len);
}

static void
show_more (SwJourneyView *self)
{
  self->n_further_stages += STAGES_AT_A_TIME;
  show_stages (self);
}

static void
free_comparison (gpointer data)
{
  Comparison *comparison = data;

  g_clear_pointer (&comparison->times, g_array_unref);
  g_clear_pointer (&comparison->saved_times, g_array_unref);
  sw_growth_trial_unref (comparison->trial);
  g_free (comparison);
}

static gpointer
compare (gpointer input, GCancellable *cancellable, GError **error)
{
  Comparison *comparison = input;
  const SwGrowthTrial *trial = comparison->trial;

  comparison->times =
      sw_journey_time_profiles (&trial->routine, trial->content->story, cancellable);
  if (trial->saved_content != NULL)
    comparison->saved_times =
        sw_journey_time_profiles (&trial->routine, trial->saved_content->story, cancellable);

  return comparison;
}

static void
append_profile (GString *lines, const Comparison *comparison, const SwProfileTime *time)
{
  g_autofree char *name =
      sw_describe_id (comparison->trial->content->story, SW_ID_CLASS, time->class->id);
  g_autofree char *hours = NULL;
  double before = time->hours;

  for (guint i = 0; comparison->saved_times != NULL && i < comparison->saved_times->len; i++)
    {
      const SwProfileTime *old = &g_array_index (comparison->saved_times, SwProfileTime, i);

      if (g_str_equal (old->race->id, time->race->id) &&
          g_str_equal (old->class->id, time->class->id))
        before = old->hours;
    }

  hours = sw_hours_describe_change (time->hours, before);
  g_string_append_printf (lines, "%s%s: %s", lines->len > 0 ? "\n" : "", name, hours);
}

static void
on_compared (gpointer owner, gpointer result, const GError *error)
{
  SwJourneyView *self = owner;
  const Comparison *comparison = result;
  const SwProfileTime *times = (const SwProfileTime *) comparison->times->data;

  sw_list_begin (self->profiles, self);
  for (guint i = 0; i < comparison->times->len;)
    {
      const SwRace *race = times[i].race;
      g_autofree char *name =
          sw_describe_id (comparison->trial->content->story, SW_ID_RACE, race->id);
      g_autoptr (GString) lines = g_string_new (NULL);

      for (; i < comparison->times->len && times[i].race == race; i++)
        append_profile (lines, comparison, &times[i]);
      sw_rows_put_compact (self->profiles, &(SwRow){ name, lines->str });
    }
  sw_list_end (self->profiles);
  gtk_widget_set_sensitive (GTK_WIDGET (self->profiles), TRUE);
}

static void
start_comparing (SwJourneyView *self)
{
  static const SwJobType type = { compare, free_comparison };
  Comparison *comparison;

  if (self->trial == NULL || !gtk_expander_get_expanded (self->everyone))
    return;

  comparison = g_new0 (Comparison, 1);
  comparison->trial = sw_growth_trial_ref (self->trial);
  sw_job_start (&self->comparing, &type, comparison, on_compared, self);
}

static void
show_pace (SwJourneyView *self, const SwRoster *roster)
{
  const SwGrowthTrial *trial = self->trial;
  gboolean is_declined = trial->roster == NULL && roster != NULL && roster->n_rows > 0;
  g_autofree char *fit = sw_pace_fit_describe (&trial->fit);

  gtk_widget_set_visible (self->pace_box, fit != NULL || is_declined);
  gtk_widget_set_visible (GTK_WIDGET (self->fit), is_declined || trial->fit.pace > 0);
  gtk_label_set_text (self->pace,
                      fit != NULL ? fit : _ ("These are hours of training without a pause."));
  gtk_button_set_label (self->fit, is_declined ? _ ("Go by Players") : _ ("Ignore Players"));
}

void
sw_journey_view_show (SwJourneyView *self,
                      SwWorkspace *workspace,
                      const SwGrowthTrial *trial,
                      const SwRoster *roster)
{
  g_autofree char *headline = sw_journey_describe (trial->journey, trial->saved_journey);

  g_clear_pointer (&self->trial, sw_growth_trial_unref);
  self->trial = sw_growth_trial_ref (trial);
  self->workspace = workspace;

  gtk_label_set_text (self->headline, headline);
  gtk_widget_set_visible (GTK_WIDGET (self->everyone), trial->journey->hours != 0);
  show_pace (self, roster);
  draw (self, roster);
  show_stages (self);
}

void
sw_journey_view_answer (SwJourneyView *self)
{
  sw_journey_goal_card_show (self->goal, self->workspace, self->trial);
  start_comparing (self);
}

void
sw_journey_view_wait (SwJourneyView *self)
{
  sw_job_cancel (&self->comparing);
  sw_journey_goal_card_wait (self->goal);
  gtk_widget_set_sensitive (GTK_WIDGET (self->profiles), FALSE);
}

static void
sw_journey_view_dispose (GObject *object)
{
  SwJourneyView *self = SW_JOURNEY_VIEW (object);

  sw_job_cancel (&self->comparing);
  g_clear_pointer (&self->trial, sw_growth_trial_unref);

  G_OBJECT_CLASS (sw_journey_view_parent_class)->dispose (object);
}

static void
sw_journey_view_class_init (SwJourneyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_journey_view_dispose;

  g_type_ensure (SW_TYPE_CHART);
  g_type_ensure (SW_TYPE_JOURNEY_GOAL_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("growth/sw-journey-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwJourneyView, headline);
  gtk_widget_class_bind_template_child (widget_class, SwJourneyView, pace_box);
  gtk_widget_class_bind_template_child (widget_class, SwJourneyView, pace);
  gtk_widget_class_bind_template_child (widget_class, SwJourneyView, fit);
  gtk_widget_class_bind_template_child (widget_class, SwJourneyView, chart);
  gtk_widget_class_bind_template_child (widget_class, SwJourneyView, goal);
  gtk_widget_class_bind_template_child (widget_class, SwJourneyView, timeline);
  gtk_widget_class_bind_template_child (widget_class, SwJourneyView, stages);
  gtk_widget_class_bind_template_child (widget_class, SwJourneyView, more);
  gtk_widget_class_bind_template_child (widget_class, SwJourneyView, everyone);
  gtk_widget_class_bind_template_child (widget_class, SwJourneyView, profiles);
  gtk_widget_class_bind_template_callback (widget_class, show_more);
  gtk_widget_class_bind_template_callback (widget_class, start_comparing);
}

static void
sw_journey_view_init (SwJourneyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_list_begin (self->profiles, self);
  sw_rows_put_compact (self->profiles, &(SwRow){ _ ("Comparing…") });
  sw_list_end (self->profiles);
}
