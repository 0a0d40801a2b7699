#include "growth/sw-growth-answers.h"

#include "core/sw-text.h"
#include "dmz/config/sw-config.h"
#include "sw-page.h"
#include "widgets/sw-rows.h"
#include "widgets/sw-spin.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-link.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SwGrowthAnswers
{
  GtkBox parent_instance;

  GtkLabel *farming;
  GtkLabel *cap;
  GtkWidget *command_group;
  GtkListBox *commands;
  GtkExpander *hit;
  GtkSpinButton *hit_hour;
  GtkSpinButton *hit_number;
  GtkListBox *steps;

  SwGrowthTrial *trial;
  SwJob *asking;
};

/* What takes more runs of the routine. */
typedef struct
{
  SwGrowthTrial *trial;
  SwFarming farming;
} Inquiry;

G_DEFINE_FINAL_TYPE (SwGrowthAnswers, sw_growth_answers, GTK_TYPE_BOX)

static void
show_commands (SwGrowthAnswers *self)
{
  const SwContent *content = self->trial->content;
  SwPage *page = SW_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (self), SW_TYPE_PAGE));
  gboolean has_console =
      sw_link_get_standing (sw_link_get (sw_page_get_workspace (page)))->has_console;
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
      SwRowButton copy = { _ ("Copy the Command"), "edit-copy-symbolic", "win.copy",
                           g_variant_new_string (lines[i]) };
      SwRowButton run = { has_console ? _ ("Run…") : NULL, "media-playback-start-symbolic",
                          "win.run-command", has_console ? g_variant_new_string (lines[i]) : NULL };

      sw_rows_put (self->commands,
                   &(SwRow){ lines[i], .css_class = "command-text", .buttons = { run, copy } });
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

  inquiry->farming = sw_forecast_farming (&inquiry->trial->routine, content->story,
                                          content->settings, cancellable);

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
                             "does: %s practiced points against %s."),
                          100.0 * (double) farming->farmed / (double) farming->honest, farmed,
                          honest);
}

static void
on_answered (gpointer owner, gpointer result, const GError *error)
{
  const Inquiry *inquiry = result;
  SwGrowthAnswers *self = owner;
  g_autofree char *farming = describe_farming (&inquiry->farming);

  gtk_label_set_text (self->farming, farming);
  gtk_widget_set_sensitive (GTK_WIDGET (self->farming), TRUE);
}

void
sw_growth_answers_wait (SwGrowthAnswers *self)
{
  sw_job_cancel (&self->asking);
  gtk_widget_set_sensitive (GTK_WIDGET (self->farming), FALSE);
}

static void
ask (SwGrowthAnswers *self)
{
  static const SwJobType type = { inquire, free_inquiry };
  Inquiry inquiry = { sw_growth_trial_ref (self->trial) };

  sw_growth_answers_wait (self);
  sw_job_start (&self->asking, &type, g_memdup2 (&inquiry, sizeof inquiry), on_answered, self);
}

void
sw_growth_answers_show (SwGrowthAnswers *self, const SwGrowthTrial *trial)
{
  g_autofree char *cap = sw_forecast_describe_cap (trial->curve, trial->content->rules);

  g_clear_pointer (&self->trial, sw_growth_trial_unref);
  self->trial = sw_growth_trial_ref (trial);

  gtk_label_set_text (self->cap, cap);
  show_commands (self);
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

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("growth/sw-growth-answers.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, command_group);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, commands);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, farming);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, cap);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, hit);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, hit_hour);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, hit_number);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthAnswers, steps);
  gtk_widget_class_bind_template_callback (widget_class, on_spun);
  gtk_widget_class_bind_template_callback (widget_class, show_hit);
}

static void
sw_growth_answers_init (SwGrowthAnswers *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_spin_set_up (self);

  sw_rows_ignore_wheel (GTK_WIDGET (self->hit_hour));
  sw_rows_ignore_wheel (GTK_WIDGET (self->hit_number));
}
