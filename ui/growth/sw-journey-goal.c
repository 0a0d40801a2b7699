#include "growth/sw-journey-goal.h"

#include "widgets/sw-drop-down.h"
#include "widgets/sw-rows.h"
#include "widgets/sw-spin.h"

#include <glib/gi18n.h>
#include <math.h>

#define TYPING_PAUSE_MS 250

struct _SwJourneyGoalCard
{
  GtkBox parent_instance;

  SwDropDown *aims;
  GtkSpinButton *level;
  GtkSpinButton *hours;
  GtkLabel *time;
  GtkLabel *solution;

  SwWorkspace *workspace; /* unowned */
  SwGrowthTrial *trial;   /* NULL while a newer one is on its way */
  SwJob *solving;
  gboolean has_goal; /* until then the field has the hours that it takes now */
  gboolean is_showing;
  gboolean is_wanted; /* the button was pressed before the answer was there */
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

static gboolean
is_met (SwJourneyGoalCard *self)
{
  const SwSettings *settings = self->trial->content->settings;

  return self->tuning.verdict == SW_TUNING_SOLVED &&
         self->tuning.practice == settings->growth.multiplier &&
         self->tuning.price == settings->gameplay.tp_cost_multiplier;
}

static void
write_tuning (SwJourneyGoalCard *self)
{
  g_autoptr (SwChange) change =
      sw_server_begin (sw_workspace_get_server (self->workspace), _ ("Change the Speed of Growth"));
  g_autoptr (GError) error = NULL;

  sw_growth_trial_write_tuning (self->trial, &self->tuning, change, &error);
  sw_ui_commit (GTK_WIDGET (self), self->workspace, change, error,
                _ ("Changed the practice speed and the price of stats"));
}

/* The button is never greyed out: it would lose a press that comes early, and then the focus. */
static void
apply (SwJourneyGoalCard *self)
{
  self->is_wanted = self->has_goal && (self->trial == NULL || self->solving != NULL);
  if (self->is_wanted)
    return;

  if (self->has_goal && self->tuning.verdict == SW_TUNING_SOLVED && !is_met (self))
    write_tuning (self);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->hours));
}

static void
on_solved (gpointer owner, gpointer result, const GError *error)
{
  SwJourneyGoalCard *self = owner;
  g_autofree char *sentence = sw_tuning_describe (result);

  self->tuning = *(const SwTuning *) result;
  gtk_label_set_text (self->solution, is_met (self)
                                          ? _ ("The settings do that now, as nearly as they can.")
                                          : sentence);
  gtk_widget_set_sensitive (GTK_WIDGET (self->solution), TRUE);
  if (self->is_wanted)
    apply (self);
}

static void
dim (SwJourneyGoalCard *self)
{
  sw_job_cancel (&self->solving);
  gtk_widget_set_sensitive (GTK_WIDGET (self->solution), FALSE);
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
invite (SwJourneyGoalCard *self, int level)
{
  const SwJourney *journey = self->trial->journey;
  double hours = level > 0 ? sw_journey_find_level (journey, level) : journey->hours;

  self->is_showing = TRUE;
  if (isfinite (hours))
    gtk_spin_button_set_value (self->hours, round (hours));
  self->is_showing = FALSE;

  gtk_label_set_text (self->solution, _ ("Type how many hours it should take."));
  gtk_widget_set_sensitive (GTK_WIDGET (self->solution), TRUE);
}

static void
ask (gpointer data)
{
  static const SwJobType type = { solve, free_inquiry };
  SwJourneyGoalCard *self = data;
  Inquiry inquiry = { .goal.hours = sw_spin_read (self->hours, NULL) };

  if (self->trial == NULL)
    return;

  if (gtk_widget_get_visible (GTK_WIDGET (self->level)))
    inquiry.goal.level = gtk_spin_button_get_value_as_int (self->level);
  show_time (self, inquiry.goal.level);
  dim (self);
  if (!self->has_goal)
    {
      invite (self, inquiry.goal.level);
      return;
    }

  inquiry.trial = sw_growth_trial_ref (self->trial);
  sw_job_start (&self->solving, &type, g_memdup2 (&inquiry, sizeof inquiry), on_solved, self);
}

static void
on_hours_typed (SwJourneyGoalCard *self)
{
  g_autoptr (GError) error = NULL;

  sw_spin_read (self->hours, &error);
  if (self->is_showing || error != NULL)
    return;

  self->has_goal = TRUE;
  self->is_wanted = FALSE;
  dim (self);
  sw_job_put_off (&self->solving, TYPING_PAUSE_MS, ask, self);
}

static void
aim (SwJourneyGoalCard *self, gconstpointer at_level)
{
  self->is_wanted = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self->level), at_level != NULL);
  ask (self);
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
  gtk_widget_class_bind_template_callback (widget_class, aim);
  gtk_widget_class_bind_template_callback (widget_class, ask);
  gtk_widget_class_bind_template_callback (widget_class, apply);
}

static void
sw_journey_goal_card_init (SwJourneyGoalCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_spin_set_up (self);
  g_signal_connect_swapped (self->hours, "changed", G_CALLBACK (on_hours_typed), self);

  sw_drop_down_add (self->aims, _ ("Finish the story"), GINT_TO_POINTER (FALSE));
  sw_drop_down_add (self->aims, _ ("Reach level"), GINT_TO_POINTER (TRUE));
  sw_rows_ignore_wheel (GTK_WIDGET (self->level));
  sw_rows_ignore_wheel (GTK_WIDGET (self->hours));
}
