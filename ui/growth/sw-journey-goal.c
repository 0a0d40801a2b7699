#include "growth/sw-journey-goal.h"

#include "widgets/sw-drop-down.h"
#include "widgets/sw-rows.h"
#include "widgets/sw-spin.h"

#include <glib/gi18n.h>

struct _SwJourneyGoalCard
{
  GtkBox parent_instance;

  SwDropDown *aims;
  GtkSpinButton *level;
  GtkSpinButton *hours;
  GtkLabel *time;
  GtkLabel *solution;
  GtkWidget *apply;

  SwWorkspace *workspace; /* unowned */
  SwGrowthTrial *trial;   /* NULL while a newer one is on its way */
  SwJob *solving;
  SwTuning tuning;
};

typedef struct
{
  SwGrowthTrial *trial;
  SwJourneyGoal goal;
  SwTuning tuning;
} Inquiry;

G_DEFINE_FINAL_TYPE (SwJourneyGoalCard, sw_journey_goal_card, GTK_TYPE_BOX)

static void
free_inquiry (gpointer data)
{
  sw_growth_trial_unref (((Inquiry *) data)->trial);
  g_free (data);
}

static gpointer
solve (gpointer input, GCancellable *cancellable, GError **error)
{
  Inquiry *inquiry = input;
  const SwContent *content = inquiry->trial->content;

  inquiry->tuning = sw_journey_solve (&inquiry->trial->routine, content->story, content->settings,
                                      &inquiry->goal, cancellable);

  return &inquiry->tuning;
}

static void
on_solved (gpointer owner, gpointer result, const GError *error)
{
  SwJourneyGoalCard *self = owner;
  const SwSettings *settings = self->trial->content->settings;
  const SwTuning *tuning = result;
  gboolean is_solved = tuning->verdict == SW_TUNING_SOLVED;
  gboolean is_met = is_solved && tuning->practice == settings->growth.multiplier &&
                    tuning->price == settings->gameplay.tp_cost_multiplier;
  g_autofree char *sentence = sw_tuning_describe (tuning);

  self->tuning = *tuning;
  gtk_label_set_text (self->solution, is_met ? _ ("The settings do that now.") : sentence);
  gtk_widget_set_sensitive (GTK_WIDGET (self->solution), TRUE);
  gtk_widget_set_sensitive (self->apply, is_solved && !is_met);
}

static void
dim (SwJourneyGoalCard *self)
{
  sw_job_cancel (&self->solving);
  gtk_widget_set_sensitive (GTK_WIDGET (self->solution), FALSE);
  gtk_widget_set_sensitive (self->apply, FALSE);
}

static void
show_time (SwJourneyGoalCard *self, int level)
{
  const SwGrowthTrial *trial = self->trial;
  const SwJourney *saved = trial->saved_journey != NULL ? trial->saved_journey : trial->journey;
  g_autofree char *hours = sw_hours_describe_change (sw_journey_find_level (trial->journey, level),
                                                     sw_journey_find_level (saved, level));
  g_autofree char *sentence = g_strdup_printf (_ ("Time to level %d: %s."), level, hours);

  sw_ui_set_optional_text (self->time, level > 0 ? sentence : NULL);
}

static void
ask (SwJourneyGoalCard *self)
{
  static const SwJobType type = { solve, free_inquiry };
  Inquiry inquiry = { .goal.hours = gtk_spin_button_get_value (self->hours) };

  if (self->trial == NULL)
    return;

  inquiry.trial = sw_growth_trial_ref (self->trial);
  if (gtk_widget_get_visible (GTK_WIDGET (self->level)))
    inquiry.goal.level = gtk_spin_button_get_value_as_int (self->level);

  show_time (self, inquiry.goal.level);
  dim (self);
  sw_job_start (&self->solving, &type, g_memdup2 (&inquiry, sizeof inquiry), on_solved, self);
}

static void
aim (SwJourneyGoalCard *self, gconstpointer at_level)
{
  gtk_widget_set_visible (GTK_WIDGET (self->level), at_level != NULL);
  ask (self);
}

static void
apply (SwJourneyGoalCard *self)
{
  g_autoptr (SwChange) change =
      sw_server_begin (sw_workspace_get_server (self->workspace), _ ("Change the Speed of Growth"));
  g_autoptr (GError) error = NULL;

  sw_tuning_write (&self->tuning, change, sw_workspace_refresh (self->workspace), &error);
  sw_ui_commit (GTK_WIDGET (self), self->workspace, change, error,
                _ ("Changed the practice speed and the price of stats"));
}

void
sw_journey_goal_card_wait (SwJourneyGoalCard *self)
{
  dim (self);
  g_clear_pointer (&self->trial, sw_growth_trial_unref);
}

void
sw_journey_goal_card_show (SwJourneyGoalCard *self,
                           SwWorkspace *workspace,
                           const SwGrowthTrial *trial)
{
  sw_journey_goal_card_wait (self);
  self->trial = sw_growth_trial_ref (trial);
  self->workspace = workspace;

  /* Without a story, only a level can be aimed at. */
  gtk_widget_set_sensitive (GTK_WIDGET (self->aims), trial->journey->hours != 0);
  if (trial->journey->hours == 0)
    {
      sw_drop_down_show (self->aims, GINT_TO_POINTER (TRUE), NULL);
      gtk_widget_set_visible (GTK_WIDGET (self->level), TRUE);
    }
  ask (self);
}

static void
sw_journey_goal_card_dispose (GObject *object)
{
  SwJourneyGoalCard *self = SW_JOURNEY_GOAL_CARD (object);

  sw_job_cancel (&self->solving);
  g_clear_pointer (&self->trial, sw_growth_trial_unref);

  G_OBJECT_CLASS (sw_journey_goal_card_parent_class)->dispose (object);
}

static void
sw_journey_goal_card_class_init (SwJourneyGoalCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_journey_goal_card_dispose;

  g_type_ensure (SW_TYPE_DROP_DOWN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("growth/sw-journey-goal.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwJourneyGoalCard, aims);
  gtk_widget_class_bind_template_child (widget_class, SwJourneyGoalCard, level);
  gtk_widget_class_bind_template_child (widget_class, SwJourneyGoalCard, hours);
  gtk_widget_class_bind_template_child (widget_class, SwJourneyGoalCard, time);
  gtk_widget_class_bind_template_child (widget_class, SwJourneyGoalCard, solution);
  gtk_widget_class_bind_template_child (widget_class, SwJourneyGoalCard, apply);
  gtk_widget_class_bind_template_callback (widget_class, aim);
  gtk_widget_class_bind_template_callback (widget_class, ask);
  gtk_widget_class_bind_template_callback (widget_class, apply);
}

static void
sw_journey_goal_card_init (SwJourneyGoalCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_spin_set_up (self);

  sw_drop_down_add (self->aims, _ ("Finish the story"), GINT_TO_POINTER (FALSE));
  sw_drop_down_add (self->aims, _ ("Reach level"), GINT_TO_POINTER (TRUE));
  sw_rows_ignore_wheel (GTK_WIDGET (self->level));
  sw_rows_ignore_wheel (GTK_WIDGET (self->hours));
}
