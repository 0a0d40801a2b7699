#include "growth/sw-growth-answers.h"

#include "core/sw-text.h"
#include "dmz/config/sw-config.h"
#include "dmz/story/sw-describe.h"
#include "format/sw-json-write.h"
#include "widgets/sw-rows.h"
#include "widgets/sw-spin.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>
#include <math.h>

#define SAGAS_AT_A_TIME 12

struct _SwGrowthAnswers
{
  GtkBox parent_instance;

  GtkSpinButton *level;
  GtkSpinButton *deadline;
  GtkLabel *time;
  GtkLabel *solution;
  GtkWidget *apply;
  GtkWidget *show_tp;
  GtkLabel *farming;
  GtkLabel *cap;
  GtkWidget *command_group;
  GtkListBox *commands;
  GtkWidget *saga_group;
  GtkListBox *sagas;
  GtkWidget *more_sagas;
  GtkExpander *hit;
  GtkSpinButton *hit_hour;
  GtkSpinButton *hit_number;
  GtkListBox *steps;

  SwWorkspace *workspace; /* unowned */
  guint n_further_sagas;
  SwGrowthTrial *trial;
  SwJob *asking;
  double multiplier;
};

/* What takes more runs of the routine. */
typedef struct
{
  SwGrowthTrial *trial;
  int level;
  double hours;
  SwFarming farming;
  SwGoalAnswer goal;
} Inquiry;

G_DEFINE_FINAL_TYPE (SwGrowthAnswers, sw_growth_answers, GTK_TYPE_BOX)

static char *
dup_time_to (const SwGrowthCurve *curve, int level)
{
  double hours = sw_growth_curve_find_level (curve, level);

  if (isnan (hours))
    return g_strdup_printf (_ ("more than %.0f h"), curve->hours[SW_N_SAMPLES - 1]);

  return hours == 0 ? g_strdup (_ ("no time"))
                    : sw_text_from_duration ((gint64) ceil (hours * 60) * 60000);
}

static char *
dup_times_to (const SwGrowthTrial *trial, int level)
{
  g_autofree char *edited = dup_time_to (trial->curve, level);
  g_autofree char *saved = trial->saved != NULL ? dup_time_to (trial->saved, level) : NULL;

  if (saved == NULL || g_str_equal (saved, edited))
    return g_strdup_printf (_ ("Level %d takes %s."), level, edited);

  return g_strdup_printf (_ ("Level %d takes %s; as saved, %s."), level, edited, saved);
}

static void
show_sagas (SwGrowthAnswers *self)
{
  const SwStory *story = self->trial->content->story;
  const GPtrArray *sagas = sw_story_get_sagas (story);
  guint n_shown = MIN (sagas->len, SAGAS_AT_A_TIME + self->n_further_sagas);

  gtk_widget_set_visible (self->more_sagas, n_shown < sagas->len);
  gtk_widget_set_visible (self->saga_group, sagas->len > 0);
  sw_list_begin (self->sagas, self);
  for (guint i = 0; i < n_shown; i++)
    {
      g_autofree char *name = sw_describe_saga (story, sagas->pdata[i]);
      g_autofree char *start = NULL;
      g_autofree char *end = NULL;
      g_autofree char *detail = NULL;
      int first;
      int last;

      sw_forecast_get_saga_levels (sagas->pdata[i], &first, &last);
      start = first > 1 ? dup_times_to (self->trial, first) : g_strdup (_ ("Any level will do."));
      end = dup_times_to (self->trial, last);
      detail = last > first ? g_strdup_printf (_ ("To begin: %s\nTo finish: %s"), start, end)
                            : g_strdup (start);
      sw_rows_put (self->sagas, &(SwRow){ name, detail });
    }
  sw_list_end (self->sagas);
}

static void
show_more_sagas (SwGrowthAnswers *self)
{
  self->n_further_sagas += SAGAS_AT_A_TIME;
  show_sagas (self);
}

static void
copy_command (GtkWidget *widget, const char *action, GVariant *line)
{
  sw_ui_copy_text (widget, g_variant_get_string (line, NULL));
}

static void
show_commands (SwGrowthAnswers *self)
{
  const SwContent *content = self->trial->content;
  guint n_left_out;
  g_auto (GStrv) lines = sw_config_dup_commands (self->trial->files->saved, content->snapshot,
                                                 content->rules, &n_left_out);

  gtk_widget_set_visible (self->command_group, lines[0] != NULL || n_left_out > 0);
  sw_list_begin (self->commands, self);
  if (n_left_out > 0)
    sw_rows_put (
        self->commands,
        &(SwRow){
            _ ("Save, and upload general-server.json"),
            _ ("Commands cannot make all of these changes: /dmzconfig sets only keys that the "
               "server’s file already has.") });
  for (guint i = 0; lines[i] != NULL; i++)
    {
      SwRowButton copy = { _ ("Copy the Command"), "edit-copy-symbolic", "answers.copy",
                           g_variant_new_string (lines[i]) };

      sw_rows_put (self->commands,
                   &(SwRow){ lines[i], .css_class = "command-text", .buttons = { copy } });
    }
  sw_list_end (self->commands);
}

static void
show_hit (SwGrowthAnswers *self)
{
  const SwGrowthTrial *trial = self->trial;
  g_autoptr (GArray) steps = NULL;
  double along;

  if (trial == NULL || !gtk_expander_get_expanded (self->hit))
    return;

  along = MIN (1, gtk_spin_button_get_value (self->hit_hour) / trial->routine.hours);
  steps = sw_forecast_explain_hit (&trial->routine, trial->content->settings, trial->curve,
                                   (guint) round (along * (SW_N_SAMPLES - 1)),
                                   gtk_spin_button_get_value_as_int (self->hit_number));
  sw_list_begin (self->steps, self);
  for (guint i = 0; i < steps->len; i++)
    sw_rows_put (self->steps, &(SwRow){ g_array_index (steps, SwHitStep, i).label,
                                        .value = g_array_index (steps, SwHitStep, i).value });
  sw_list_end (self->steps);
}

static void
on_spun (SwGrowthAnswers *self, GtkSpinButton *button)
{
  if (!sw_spin_put_off (button))
    show_hit (self);
}

void
sw_growth_answers_open_hit (SwGrowthAnswers *self, double hours)
{
  gtk_spin_button_set_value (self->hit_hour, hours);
  gtk_expander_set_expanded (self->hit, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->hit_number));
}

static void
free_inquiry (gpointer data)
{
  sw_growth_trial_unref (((Inquiry *) data)->trial);
  g_free (data);
}

static gpointer
inquire (gpointer input, GCancellable *cancellable, GError **error)
{
  Inquiry *inquiry = input;
  const SwContent *content = inquiry->trial->content;
  SwRoutine routine = inquiry->trial->routine;

  inquiry->farming = sw_forecast_farming (&routine, content->story, content->settings, cancellable);
  routine.hours = inquiry->hours;
  inquiry->goal =
      sw_forecast_goal (&routine, content->story, content->settings, inquiry->level, cancellable);

  return inquiry;
}

static char *
describe_farming (const SwFarming *farming)
{
  g_autofree char *farmed = sw_text_from_amount ((double) farming->farmed);
  g_autofree char *honest = sw_text_from_amount ((double) farming->honest);

  if (farming->honest == 0)
    return g_strdup_printf (
        _ ("Stat points from one target that never dies: %s. From defeating new ones: none."),
        farmed);

  return g_strdup_printf (_ ("One target that never dies pays %.0f%% of what defeating new ones "
                             "does: %s practised points against %s."),
                          100.0 * (double) farming->farmed / (double) farming->honest, farmed,
                          honest);
}

static char *
describe_goal (const Inquiry *inquiry)
{
  if (inquiry->goal.verdict == SW_GOAL_SOLVED)
    return g_strdup_printf (_ ("That needs a practice speed of %g."), inquiry->goal.multiplier);
  if (inquiry->goal.verdict == SW_GOAL_NEEDS_NO_PRACTICE)
    return g_strdup (_ ("This routine gets there on TP alone, whatever the practice speed. To slow "
                        "it down, see the settings under Training Points."));

  return g_strdup_printf (
      _ ("No practice speed can do that. At the highest, this routine reaches level %d."),
      inquiry->goal.best_level);
}

static void
on_answered (gpointer owner, gpointer result, const GError *error)
{
  const Inquiry *inquiry = result;
  SwGrowthAnswers *self = owner;
  g_autofree char *farming = describe_farming (&inquiry->farming);
  g_autofree char *goal = describe_goal (inquiry);

  self->multiplier = inquiry->goal.multiplier;
  gtk_label_set_text (self->farming, farming);
  gtk_label_set_text (self->solution, goal);
  gtk_widget_set_sensitive (GTK_WIDGET (self->farming), TRUE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->solution), TRUE);
  gtk_widget_set_sensitive (self->apply, inquiry->goal.verdict == SW_GOAL_SOLVED);
  gtk_widget_set_visible (self->apply, inquiry->goal.verdict != SW_GOAL_NEEDS_NO_PRACTICE);
  gtk_widget_set_visible (self->show_tp, inquiry->goal.verdict == SW_GOAL_NEEDS_NO_PRACTICE);
}

void
sw_growth_answers_wait (SwGrowthAnswers *self)
{
  sw_job_cancel (&self->asking);
  gtk_widget_set_sensitive (GTK_WIDGET (self->farming), FALSE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->solution), FALSE);
  gtk_widget_set_sensitive (self->apply, FALSE);
}

static void
ask (SwGrowthAnswers *self)
{
  static const SwJobType type = { inquire, free_inquiry };
  g_autofree char *time = NULL;
  Inquiry inquiry;

  if (self->trial == NULL)
    return;

  inquiry =
      (Inquiry){ sw_growth_trial_ref (self->trial), gtk_spin_button_get_value_as_int (self->level),
                 gtk_spin_button_get_value (self->deadline) };
  time = dup_times_to (self->trial, inquiry.level);
  gtk_label_set_text (self->time, time);

  sw_growth_answers_wait (self);
  sw_job_start (&self->asking, &type, g_memdup2 (&inquiry, sizeof inquiry), on_answered, self);
}

static void
apply_solution (SwGrowthAnswers *self)
{
  SwServer *server = sw_workspace_get_server (self->workspace);
  g_autoptr (SwChange) change = sw_server_begin (server, _ ("Change Practice Speed"));
  g_autofree char *path = sw_kind_dup_path (SW_KIND (GENERAL), sw_server_get_layout (server), NULL);
  g_autofree char *blank =
      sw_config_dup_blank_file (sw_workspace_get_content (self->workspace)->settings);
  g_autofree char *value = sw_json_from_double (self->multiplier);
  g_autoptr (GError) error = NULL;

  if (sw_server_get_document (server, path) != NULL ||
      sw_change_create_file (change, path, blank, &error))
    sw_change_set (change, path, "/dynamicGrowth/practiceXpMultiplier", value, &error);
  sw_ui_commit (GTK_WIDGET (self), self->workspace, change, error, NULL);
}

void
sw_growth_answers_show (SwGrowthAnswers *self, SwWorkspace *workspace, const SwGrowthTrial *trial)
{
  g_autofree char *cap = sw_forecast_describe_cap (trial->curve, trial->content->rules);

  g_clear_pointer (&self->trial, sw_growth_trial_unref);
  self->trial = sw_growth_trial_ref (trial);
  self->workspace = workspace;

  gtk_label_set_text (self->cap, cap);
  show_commands (self);
  show_sagas (self);
  show_hit (self);
  ask (self);
}

static void
sw_growth_answers_dispose (GObject *object)
{
  SwGrowthAnswers *self = SW_GROWTH_ANSWERS (object);

  sw_job_cancel (&self->asking);
  g_clear_pointer (&self->trial, sw_growth_trial_unref);

  G_OBJECT_CLASS (sw_growth_answers_parent_class)->dispose (object);
}

static void
sw_growth_answers_class_init (SwGrowthAnswersClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_growth_answers_dispose;

  gtk_widget_class_install_action (widget_class, "answers.copy", "s", copy_command);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("growth/sw-growth-answers.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, level);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, deadline);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, time);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, solution);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, apply);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, show_tp);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, command_group);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, commands);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, farming);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, cap);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, saga_group);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, sagas);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, more_sagas);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, hit);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, hit_hour);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, hit_number);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, steps);
  gtk_widget_class_bind_template_callback (widget_class, show_more_sagas);
  gtk_widget_class_bind_template_callback (widget_class, ask);
  gtk_widget_class_bind_template_callback (widget_class, apply_solution);
  gtk_widget_class_bind_template_callback (widget_class, on_spun);
  gtk_widget_class_bind_template_callback (widget_class, show_hit);
}

static void
sw_growth_answers_init (SwGrowthAnswers *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_spin_set_up (self);

  sw_rows_ignore_wheel (GTK_WIDGET (self->level));
  sw_rows_ignore_wheel (GTK_WIDGET (self->deadline));
  sw_rows_ignore_wheel (GTK_WIDGET (self->hit_hour));
  sw_rows_ignore_wheel (GTK_WIDGET (self->hit_number));
}
