#include "economy/sw-calibration-view.h"

#include "widgets/sw-drop-down.h"
#include "widgets/sw-rows.h"

#include "tycoon/game/sw-calibration.h"
#include "widgets/sw-spin.h"

#include <glib/gi18n.h>
#include <math.h>

/* Beyond those that fit, the nearest few show how far off the others are. */
#define N_SHOWN 4

struct _SwCalibrationView
{
  GtkBox parent_instance;

  SwDropDown *species;
  GtkSpinButton *level;
  GtkSpinButton *prestige;
  GtkSpinButton *happiness;
  GtkSpinButton *seconds;
  GtkSpinButton *earned;
  GtkLabel *verdict;
  GtkListBox *fits;

  SwZooRules *rules;
  const SwSpecies *chosen; /* NULL in a zoo without animals */
  SwObservation seen;      /* what the rows are about */
  guint catch_up_id;
};

G_DEFINE_FINAL_TYPE (SwCalibrationView, sw_calibration_view, GTK_TYPE_BOX)

static guint chosen_signal;

static void
use_fit (GtkWidget *widget, const char *action, GVariant *index)
{
  SwCalibrationView *self = SW_CALIBRATION_VIEW (widget);
  g_autoptr (GArray) fits = sw_calibration_list_fits (self->rules, &self->seen);

  g_signal_emit (self, chosen_signal, 0,
                 &g_array_index (fits, SwFit, g_variant_get_uint32 (index)).assumptions);
}

static void
add_fit (SwCalibrationView *self, const SwFit *fit, guint index)
{
  g_autofree char *earned = sw_text_from_amount (fit->earned);
  g_autofree char *detail =
      g_strdup_printf (fit->fits ? _ ("Predicts %s, which fits") : _ ("Predicts %s"), earned);
  SwRow row = { fit->description, detail };

  if (fit->is_current)
    row.value = _ ("In use");
  else
    row.buttons[0] =
        (SwRowButton){ _ ("Use"), NULL, "calibration.use", g_variant_new_uint32 (index),
                       .css_class = fit->fits ? "suggested-action" : NULL };
  sw_rows_put (self->fits, &row);
}

static const char *
judge (const GArray *fits)
{
  for (guint i = 0; i < fits->len; i++)
    if (g_array_index (fits, SwFit, i).fits && g_array_index (fits, SwFit, i).is_current)
      return _ ("The present assumptions fit your server");

  return g_array_index (fits, SwFit, 0).fits
             ? _ ("Other assumptions fit your server")
             : _ ("No choice fits, so Tycoon’s formula has something more");
}

/* Its value follows its text only on Enter, or when the focus moves on. */
static double
read_typed (GtkSpinButton *button)
{
  double typed = sw_spin_read (button, NULL);

  return isnan (typed) ? gtk_spin_button_get_value (button) : typed;
}

static SwObservation
observe (SwCalibrationView *self)
{
  return (SwObservation){ self->chosen,
                          (int) read_typed (self->level),
                          (int) read_typed (self->prestige),
                          read_typed (self->happiness),
                          read_typed (self->seconds),
                          read_typed (self->earned) };
}

static void
compare (SwCalibrationView *self)
{
  g_autoptr (GArray) fits = NULL;

  self->seen = observe (self);
  if (self->seen.species != NULL && self->seen.earned > 0)
    fits = sw_calibration_list_fits (self->rules, &self->seen);

  sw_list_begin (self->fits, self);
  for (guint i = 0; fits != NULL && i < fits->len; i++)
    if (i < N_SHOWN || g_array_index (fits, SwFit, i).fits ||
        g_array_index (fits, SwFit, i).is_current)
      add_fit (self, &g_array_index (fits, SwFit, i), i);
  sw_list_end (self->fits);

  gtk_widget_set_visible (GTK_WIDGET (self->fits), fits != NULL);
  gtk_label_set_text (self->verdict, fits != NULL
                                         ? judge (fits)
                                         : _ ("Enter the money to see which assumptions fit"));
}

static gboolean
has_same_figures (SwObservation a, SwObservation b)
{
  return a.level == b.level && a.prestige == b.prestige && a.happiness == b.happiness &&
         a.seconds == b.seconds && a.earned == b.earned;
}

static void
catch_up (gpointer data)
{
  SwCalibrationView *self = data;

  self->catch_up_id = 0;
  if (!has_same_figures (self->seen, observe (self)))
    compare (self);
}

/* A text is emptied and written again as the focus leaves it, which must not replace the button
 * that is being pressed. */
static void
on_typed (SwCalibrationView *self)
{
  if (self->rules != NULL && self->catch_up_id == 0)
    self->catch_up_id = g_idle_add_once (catch_up, self);
}

static void
on_species_chosen (SwCalibrationView *self, const SwSpecies *species)
{
  self->chosen = species;
  compare (self);
}

void
sw_calibration_view_show (SwCalibrationView *self, const SwZooRules *rules)
{
  g_autoptr (SwZooRules) old = self->rules;

  self->rules = sw_zoo_rules_ref (rules);
  self->chosen = sw_zoo_rules_get (rules, SW_THING_SPECIES,
                                   self->chosen != NULL ? self->chosen->thing.index : 0);

  sw_drop_down_clear (self->species);
  SW_FOREACH_THING (SwThing, species, rules, SW_THING_SPECIES)
    sw_drop_down_add (self->species, species->title, species);
  sw_drop_down_show (self->species, self->chosen, _ ("None"));

  if (old == NULL)
    gtk_spin_button_set_value (self->happiness, rules->base_happiness);
  compare (self);
}

static void
sw_calibration_view_dispose (GObject *object)
{
  SwCalibrationView *self = SW_CALIBRATION_VIEW (object);

  g_clear_handle_id (&self->catch_up_id, g_source_remove);
  g_clear_pointer (&self->rules, sw_zoo_rules_unref);

  G_OBJECT_CLASS (sw_calibration_view_parent_class)->dispose (object);
}

static void
sw_calibration_view_class_init (SwCalibrationViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_calibration_view_dispose;

  chosen_signal = g_signal_new ("chosen", SW_TYPE_CALIBRATION_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (SW_TYPE_DROP_DOWN);
  gtk_widget_class_install_action (widget_class, "calibration.use", "u", use_fit);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("economy/sw-calibration-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwCalibrationView, species);
  gtk_widget_class_bind_template_child (widget_class, SwCalibrationView, level);
  gtk_widget_class_bind_template_child (widget_class, SwCalibrationView, prestige);
  gtk_widget_class_bind_template_child (widget_class, SwCalibrationView, happiness);
  gtk_widget_class_bind_template_child (widget_class, SwCalibrationView, seconds);
  gtk_widget_class_bind_template_child (widget_class, SwCalibrationView, earned);
  gtk_widget_class_bind_template_child (widget_class, SwCalibrationView, verdict);
  gtk_widget_class_bind_template_child (widget_class, SwCalibrationView, fits);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_species_chosen);
}

static void
sw_calibration_view_init (SwCalibrationView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_spin_set_up (self);
}
