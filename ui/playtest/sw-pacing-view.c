#include "playtest/sw-pacing-view.h"

#include "playtest/sw-playtest-parts.h"

#include "analysis/prover/sw-pacing.h"
#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"
#include "play/sw-fight-words.h"
#include "widgets/sw-chart.h"
#include "widgets/sw-drop-down.h"
#include "widgets/sw-rows.h"
#include "widgets/sw-spin.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SwPacingView
{
  AdwBin parent_instance;

  GtkStack *states;
  GtkWidget *empty;
  GtkWidget *filled;
  SwDropDown *saga;
  SwDropDown *difficulty;
  GtkSpinButton *party;
  SwChart *level;
  SwChart *health;
  SwChart *damage;
  SwChart *toughness;
  SwChart *tp;
  GtkListBox *spikes;

  SwStory *story;
  const SwSaga *shown; /* may be NULL */
  SwDifficulty chosen_difficulty;
};

G_DEFINE_FINAL_TYPE (SwPacingView, sw_pacing_view, ADW_TYPE_BIN)

/* A quest without enemies leaves a gap rather than a fall to nothing. */
static double *
dup_values (const GArray *points, SwPace pace, gboolean spikes_only)
{
  double *values = g_new (double, points->len);

  for (guint i = 0; i < points->len; i++)
    {
      const SwPacingPoint *point = &g_array_index (points, SwPacingPoint, i);
      gboolean is_gap =
          spikes_only ? point->spikes[pace] == 0 : point->values[pace] == 0 && pace != SW_PACE_TP;

      values[i] = is_gap ? NAN : point->values[pace];
    }

  return values;
}

static gboolean
has_spike (const GArray *points, SwPace pace)
{
  for (guint i = 0; i < points->len; i++)
    if (g_array_index (points, SwPacingPoint, i).spikes[pace] > 0)
      return TRUE;

  return FALSE;
}

/* @usual: (nullable): the same saga alone on Normal, where that is not what is shown */
static void
draw (SwChart *chart, SwPace pace, GStrv titles, const GArray *points, const GArray *usual)
{
  static const SwChartSeries looks[SW_N_PACES] = {
    [SW_PACE_LEVEL] = { N_ ("Level"), SW_SERIES_BARS, SW_COLOR_BLUE },
    [SW_PACE_HEALTH] = { N_ ("Health"), SW_SERIES_BARS, SW_COLOR_PURPLE },
    [SW_PACE_DAMAGE] = { N_ ("Damage"), SW_SERIES_BARS, SW_COLOR_ORANGE },
    [SW_PACE_TOUGHNESS] = { N_ ("Toughness"), SW_SERIES_BARS, SW_COLOR_BLUE },
    [SW_PACE_TP] = { N_ ("TP"), SW_SERIES_LINE, SW_COLOR_GREEN },
  };
  g_autofree double *values = dup_values (points, pace, FALSE);
  g_autofree double *spikes = dup_values (points, pace, TRUE);
  g_autofree double *before =
      usual != NULL && pace != SW_PACE_LEVEL ? dup_values (usual, pace, FALSE) : NULL;

  sw_chart_clear (chart);
  sw_chart_set_categories (chart, (const char *const *) titles);
  sw_chart_add_series (chart,
                       &(SwChartSeries){ _ (looks[pace].label), looks[pace].kind, looks[pace].color,
                                         .length = points->len, .y = values });
  if (before != NULL)
    sw_chart_add_series (chart, &(SwChartSeries){ _ ("Alone on Normal"), SW_SERIES_LINE,
                                                  SW_COLOR_GREY, TRUE, points->len, .y = before });
  if (has_spike (points, pace))
    sw_chart_add_series (chart, &(SwChartSeries){ _ ("Spike"), SW_SERIES_DOTS, SW_COLOR_RED,
                                                  .length = points->len, .y = spikes });
}

static char *
describe_spike (SwPace pace, double ratio)
{
  g_autofree char *times = sw_text_from_amount (round (ratio * 10) / 10);

  switch (pace)
    {
    case SW_PACE_LEVEL:
      return g_strdup_printf (_ ("Needs %s times the level of any quest before it."), times);
    case SW_PACE_HEALTH:
      return g_strdup_printf (_ ("Its enemy has %s times the health of any before it."), times);
    case SW_PACE_DAMAGE:
      return g_strdup_printf (_ ("Its enemy hits %s times as hard as any before it."), times);
    case SW_PACE_TOUGHNESS:
      return sw_fight_describe_toughness (ratio);
    default:
      return g_strdup_printf (_ ("Pays %s times the TP of any quest before it."), times);
    }
}

static void
list_spikes (SwPacingView *self, GStrv titles, const GArray *points)
{
  sw_list_begin (self->spikes, self);
  for (guint i = 0; i < points->len; i++)
    {
      const SwPacingPoint *point = &g_array_index (points, SwPacingPoint, i);
      g_autoptr (GString) detail = g_string_new (NULL);

      for (guint pace = 0; pace < SW_N_PACES; pace++)
        {
          g_autofree char *sentence =
              point->spikes[pace] > 0 ? describe_spike (pace, point->spikes[pace]) : NULL;

          if (sentence != NULL)
            g_string_append_printf (detail, "%s%s", detail->len > 0 ? " " : "", sentence);
        }
      if (detail->len > 0)
        sw_rows_put_compact (self->spikes, &(SwRow){ titles[i], detail->str, &sw_mark_warning });
    }

  if (sw_list_count (self->spikes) == 0)
    sw_rows_put_compact (self->spikes,
                         &(SwRow){ _ ("No quest asks or pays far more than those before it"),
                                   .mark = &sw_mark_met });
  sw_list_end (self->spikes);
}

static void
refill (SwPacingView *self)
{
  SwChart *charts[SW_N_PACES] = { self->level, self->health, self->damage, self->toughness,
                                  self->tp };
  g_autoptr (GArray) points = NULL;
  g_autoptr (GArray) usual = NULL;
  g_auto (GStrv) titles = NULL;
  int party;

  if (self->shown == NULL)
    return;

  party = gtk_spin_button_get_value_as_int (self->party);
  points = sw_pacing_measure (self->story, self->shown, self->chosen_difficulty, party);
  if (self->chosen_difficulty != SW_DIFFICULTY_NORMAL || party > 1)
    usual = sw_pacing_measure (self->story, self->shown, SW_DIFFICULTY_NORMAL, 1);

  titles = g_new0 (char *, points->len + 1);
  for (guint i = 0; i < points->len; i++)
    titles[i] = sw_describe_quest (self->story, self->shown->quests[i]);

  for (guint pace = 0; pace < SW_N_PACES; pace++)
    draw (charts[pace], pace, titles, points, usual);
  list_spikes (self, titles, points);
}

static void
on_spun (SwPacingView *self, GtkSpinButton *button)
{
  if (!sw_spin_put_off (button))
    refill (self);
}

static void
on_saga_chosen (SwPacingView *self, const SwSaga *saga)
{
  self->shown = saga;
  refill (self);
}

static void
on_difficulty_chosen (SwPacingView *self, const char *name)
{
  sw_difficulty_parse (name, &self->chosen_difficulty);
  refill (self);
}

static void
on_chart_activated (SwPacingView *self, double x)
{
  if (self->shown != NULL && x >= 0 && x < self->shown->n_quests)
    sw_ui_show_file (GTK_WIDGET (self), self->shown->quests[(guint) x]->document->path, NULL);
}

void
sw_pacing_view_show (SwPacingView *self, const SwStory *story, const SwSaga *saga)
{
  const GPtrArray *sagas = sw_story_get_sagas (story);
  g_autoptr (SwStory) earlier = self->story;
  const SwSaga *wanted = saga != NULL ? saga : self->shown;

  self->story = sw_story_ref (story);
  self->shown = NULL;
  sw_drop_down_clear (self->saga);

  for (guint i = 0; i < sagas->len; i++)
    {
      const SwSaga *each = g_ptr_array_index (sagas, i);
      g_autofree char *name = sw_describe_saga (story, each);

      if (each->n_quests == 0)
        continue;

      sw_drop_down_add (self->saga, name, each);
      if (self->shown == NULL || (wanted != NULL && g_str_equal (each->id, wanted->id)))
        self->shown = each;
    }

  gtk_stack_set_visible_child (self->states, self->shown != NULL ? self->filled : self->empty);
  sw_drop_down_show (self->saga, self->shown, "");
  refill (self);
}

static void
sw_pacing_view_finalize (GObject *object)
{
  g_clear_pointer (&SW_PACING_VIEW (object)->story, sw_story_unref);

  G_OBJECT_CLASS (sw_pacing_view_parent_class)->finalize (object);
}

static void
sw_pacing_view_class_init (SwPacingViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_pacing_view_finalize;

  g_type_ensure (SW_TYPE_CHART);
  g_type_ensure (SW_TYPE_DROP_DOWN);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("playtest/sw-pacing-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwPacingView, states);
  gtk_widget_class_bind_template_child (widget_class, SwPacingView, empty);
  gtk_widget_class_bind_template_child (widget_class, SwPacingView, filled);
  gtk_widget_class_bind_template_child (widget_class, SwPacingView, saga);
  gtk_widget_class_bind_template_child (widget_class, SwPacingView, difficulty);
  gtk_widget_class_bind_template_child (widget_class, SwPacingView, party);
  gtk_widget_class_bind_template_child (widget_class, SwPacingView, level);
  gtk_widget_class_bind_template_child (widget_class, SwPacingView, health);
  gtk_widget_class_bind_template_child (widget_class, SwPacingView, damage);
  gtk_widget_class_bind_template_child (widget_class, SwPacingView, toughness);
  gtk_widget_class_bind_template_child (widget_class, SwPacingView, tp);
  gtk_widget_class_bind_template_child (widget_class, SwPacingView, spikes);
  gtk_widget_class_bind_template_callback (widget_class, on_spun);
  gtk_widget_class_bind_template_callback (widget_class, on_saga_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_difficulty_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_chart_activated);
}

static void
sw_pacing_view_init (SwPacingView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_spin_set_up (self);
  sw_rows_ignore_wheel (GTK_WIDGET (self->party));

  self->chosen_difficulty = SW_DIFFICULTY_NORMAL;
  for (guint i = 0; i < SW_N_DIFFICULTIES; i++)
    sw_drop_down_add (self->difficulty, sw_difficulty_get_label (i), sw_difficulty_get_name (i));
  sw_drop_down_show (self->difficulty, sw_difficulty_get_name (self->chosen_difficulty), NULL);
}
