#include "growth/sw-growth-page.h"

#include "dmz/config/sw-config.h"
#include "dmz/config/sw-settings-schema.h"
#include "growth/sw-growth-answers.h"
#include "growth/sw-growth-charts.h"
#include "growth/sw-journey-view.h"
#include "growth/sw-routine-editor.h"
#include "growth/sw-routine-memory.h"
#include "growth/sw-slider.h"
#include "players/sw-population-view.h"
#include "sw-closed-page.h"
#include "widgets/sw-drop-down.h"
#include "widgets/sw-errand.h"
#include "widgets/sw-spin.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-roster-keeper.h"

#include <glib/gi18n.h>

struct _SwGrowthPage
{
  SwPage parent_instance;

  GtkStack *inputs;
  AdwBin *form_holder;
  SwRoutineEditor *routine;
  SwDropDown *presets;
  SwDropDown *views;
  GtkSpinButton *hours;
  AdwStatusPage *unknown;
  SwChart *chart;
  SwGrowthAnswers *answers;
  GtkStack *outputs;
  SwJourneyView *journey;

  const SwRoutinePreset *preset; /* NULL for the owner's own routine */
  gboolean fits_pace;
  SwGrowthView view;
  SwGrowthTrial *trial;
  SwJob *playing;
  gboolean is_stale;
};

G_DEFINE_FINAL_TYPE (SwGrowthPage, sw_growth_page, SW_TYPE_PAGE)

static void play (SwGrowthPage *self);

static gboolean
shows_journey (SwGrowthPage *self)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->outputs), "journey") == 0;
}

static const SwRoster *
get_roster (SwGrowthPage *self)
{
  return sw_roster_keeper_get_roster (
      sw_roster_keeper_get (sw_page_get_workspace (SW_PAGE (self))));
}

static void
draw (SwGrowthPage *self)
{
  SwWorkspace *workspace = sw_page_get_workspace (SW_PAGE (self));
  const SwRoster *roster = get_roster (self);

  if (self->trial == NULL)
    return;

  adw_status_page_set_description (self->unknown, sw_class_describe_add_on ());
  gtk_widget_set_visible (
      GTK_WIDGET (self->unknown),
      sw_routine_make_character (&self->trial->routine, self->trial->content->settings)
          .class->is_add_on);
  sw_growth_view_draw (self->view, self->chart, self->trial->curve, self->trial->saved);
  if (self->view == SW_GROWTH_VIEW_LEVEL && roster != NULL)
    sw_population_plot_levels (self->chart, sw_workspace_get_content (workspace)->settings, roster,
                               NULL, self->trial->curve->hours[SW_N_SAMPLES - 1]);
}

/* These take more runs, so only those in sight are worked out. */
static void
answer (SwGrowthPage *self)
{
  if (self->trial == NULL || self->playing != NULL)
    return;

  if (shows_journey (self))
    sw_journey_view_answer (self->journey);
  else
    sw_growth_answers_show (self->answers, self->trial);
}

static void
on_played (gpointer owner, gpointer trial, const GError *error)
{
  SwGrowthPage *self = owner;

  g_clear_pointer (&self->trial, sw_growth_trial_unref);
  self->trial = sw_growth_trial_ref (trial);
  draw (self);
  sw_journey_view_show (self->journey, sw_page_get_workspace (SW_PAGE (self)), trial,
                        get_roster (self));

  if (self->is_stale)
    play (self);
  else
    answer (self);
}

/* A run is left to finish, or the chart would stand still for as long as a slider moves. */
static void
play (SwGrowthPage *self)
{
  SwRoutine routine = *sw_routine_editor_get_routine (self->routine);

  self->is_stale = self->playing != NULL;
  if (self->is_stale)
    return;

  routine.hours = gtk_spin_button_get_value (self->hours);
  sw_growth_answers_wait (self->answers);
  sw_journey_view_wait (self->journey);
  sw_growth_trial_start (&self->playing, sw_page_get_workspace (SW_PAGE (self)), &routine,
                         self->fits_pace ? get_roster (self) : NULL, on_played, self);
}

static void
sw_growth_page_update (SwPage *page, const SwContent *content)
{
  sw_routine_editor_offer_characters (SW_GROWTH_PAGE (page)->routine, content);
  play (SW_GROWTH_PAGE (page));
}

static void
sw_growth_page_show_file (SwPage *page, const char *path, const char *pointer)
{
  SwGrowthPage *self = SW_GROWTH_PAGE (page);
  GtkWidget *form = adw_bin_get_child (self->form_holder);

  gtk_stack_set_visible_child_name (self->inputs, "settings");
  if (SW_IS_FORM_VIEW (form))
    sw_form_view_enter (SW_FORM_VIEW (form), pointer);
}

static const SwLayout *
get_layout (SwGrowthPage *self)
{
  return sw_server_get_layout (sw_workspace_get_server (sw_page_get_workspace (SW_PAGE (self))));
}

static void
remember_routine (SwGrowthPage *self, const SwRoutinePreset *preset)
{
  g_autoptr (GVariantDict) state = g_variant_dict_new (NULL);

  self->preset = preset;
  sw_routine_memory_set_fits_pace (state, self->fits_pace);
  g_variant_dict_insert (state, "preset", "s", preset != NULL ? preset->label : "");
  sw_routine_editor_store (self->routine, state);
  sw_routine_memory_store (get_layout (self), state);
}

static void
recall_routine (SwGrowthPage *self)
{
  g_autoptr (GVariantDict) state = sw_routine_memory_load (get_layout (self));
  const SwRoutinePreset *preset = sw_routine_presets;
  g_autofree char *label = NULL;

  self->preset = preset;
  self->fits_pace = sw_routine_memory_fits_pace (state);
  if (!g_variant_dict_lookup (state, "preset", "s", &label))
    return;

  while (preset->label != NULL && !g_str_equal (preset->label, label))
    preset++;
  self->preset = preset->label != NULL ? preset : NULL;
  sw_routine_editor_restore (self->routine, state);
  sw_drop_down_show (self->presets, preset, _ ("Own routine"));
}

static void
on_routine_changed (SwGrowthPage *self)
{
  remember_routine (self, NULL);
  sw_drop_down_show (self->presets, NULL, _ ("Own routine"));
  sw_growth_page_update (SW_PAGE (self),
                         sw_workspace_get_content (sw_page_get_workspace (SW_PAGE (self))));
}

static void
choose_preset (SwGrowthPage *self, const SwRoutinePreset *preset)
{
  sw_routine_editor_use_preset (self->routine, preset);
  remember_routine (self, preset);
  play (self);
}

static void
choose_view (SwGrowthPage *self, gconstpointer view)
{
  self->view = GPOINTER_TO_UINT (view);
  draw (self);
}

static void
open_hit (SwGrowthPage *self, double hours)
{
  sw_growth_answers_open_hit (self->answers, hours);
}

static void
toggle_fit (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwGrowthPage *self = SW_GROWTH_PAGE (widget);

  self->fits_pace = !self->fits_pace;
  remember_routine (self, self->preset);
  play (self);
}

static void
on_census (SwGrowthPage *self, SwRosterKeeper *census)
{
  if (!sw_roster_keeper_is_busy (census) && get_roster (self) != NULL &&
      get_roster (self)->n_rows > 0)
    play (self);
}

static void
write_csv (GtkWidget *widget, const char *filename)
{
  const SwGrowthTrial *trial = SW_GROWTH_PAGE (widget)->trial;
  g_autofree char *csv = shows_journey (SW_GROWTH_PAGE (widget))
                             ? sw_journey_dup_csv (trial->journey)
                             : sw_forecast_dup_csv (trial->curve, trial->saved);
  g_autoptr (GBytes) bytes = g_bytes_new (csv, strlen (csv));
  g_autofree char *name = g_filename_display_basename (filename);
  g_autofree char *done = g_strdup_printf (_ ("Exported %s"), name);

  sw_errand_write (widget, SW_OUTPUT_CHOSEN (SW_OUTPUT_TABLE, filename),
                   get_layout (SW_GROWTH_PAGE (widget)), bytes, done, _ ("Could Not Export"));
}

static void
export_csv (SwGrowthPage *self)
{
  if (self->trial != NULL)
    sw_ui_choose_file (GTK_WIDGET (self), GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Export as CSV"),
                       shows_journey (self) ? "journey.csv" : "growth.csv", write_csv);
}

static void
sw_growth_page_constructed (GObject *object)
{
  SwRosterKeeper *census = sw_roster_keeper_get (sw_page_get_workspace (SW_PAGE (object)));
  SwGrowthPage *self = SW_GROWTH_PAGE (object);
  g_autofree char *path = NULL;
  SwWorkspace *workspace;
  SwServer *server;
  GtkWidget *form;

  G_OBJECT_CLASS (sw_growth_page_parent_class)->constructed (object);

  workspace = sw_page_get_workspace (SW_PAGE (self));
  server = sw_workspace_get_server (workspace);
  path = sw_kind_dup_path (SW_KIND (GENERAL), sw_server_get_layout (server), NULL);
  form = sw_layout_check_open (sw_server_get_layout (server), path,
                               sw_server_get_document (server, path) == NULL, NULL)
             ? sw_form_view_new (workspace, &sw_slider_form_style)
             : sw_closed_page_new (workspace, SW_PART_CONFIG, NULL);
  if (SW_IS_FORM_VIEW (form))
    sw_form_view_show (SW_FORM_VIEW (form), path, SW_GROWTH_POINTER, &sw_growth_schema);
  adw_bin_set_child (self->form_holder, form);
  recall_routine (self);
  g_signal_connect_object (server, "saved", G_CALLBACK (play), self, G_CONNECT_SWAPPED);

  g_signal_connect_object (census, "changed", G_CALLBACK (on_census), object, G_CONNECT_SWAPPED);
  sw_roster_keeper_refresh (census);
}

static void
sw_growth_page_dispose (GObject *object)
{
  SwGrowthPage *self = SW_GROWTH_PAGE (object);

  sw_job_cancel (&self->playing);
  g_clear_pointer (&self->trial, sw_growth_trial_unref);

  G_OBJECT_CLASS (sw_growth_page_parent_class)->dispose (object);
}

static void
sw_growth_page_class_init (SwGrowthPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = sw_growth_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = sw_growth_page_dispose;
  SW_PAGE_CLASS (klass)->update = sw_growth_page_update;
  SW_PAGE_CLASS (klass)->show_file = sw_growth_page_show_file;

  gtk_widget_class_install_action (widget_class, "growth.toggle-fit", NULL, toggle_fit);

  g_type_ensure (SW_TYPE_CHART);
  g_type_ensure (SW_TYPE_DROP_DOWN);
  g_type_ensure (SW_TYPE_GROWTH_ANSWERS);
  g_type_ensure (SW_TYPE_JOURNEY_VIEW);
  g_type_ensure (SW_TYPE_ROUTINE_EDITOR);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("growth/sw-growth-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwGrowthPage, inputs);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthPage, form_holder);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthPage, routine);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthPage, presets);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthPage, hours);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthPage, views);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthPage, chart);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthPage, unknown);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthPage, answers);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthPage, outputs);
  gtk_widget_class_bind_template_child (widget_class, SwGrowthPage, journey);
  gtk_widget_class_bind_template_callback (widget_class, answer);
  gtk_widget_class_bind_template_callback (widget_class, on_routine_changed);
  gtk_widget_class_bind_template_callback (widget_class, choose_preset);
  gtk_widget_class_bind_template_callback (widget_class, play);
  gtk_widget_class_bind_template_callback (widget_class, export_csv);
  gtk_widget_class_bind_template_callback (widget_class, choose_view);
  gtk_widget_class_bind_template_callback (widget_class, open_hit);
}

static void
sw_growth_page_init (SwGrowthPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_spin_set_up (self);

  for (const SwRoutinePreset *preset = sw_routine_presets; preset->label != NULL; preset++)
    sw_drop_down_add (self->presets, _ (preset->label), preset);
  for (guint i = 0; i < SW_N_GROWTH_VIEWS; i++)
    sw_drop_down_add (self->views, sw_growth_view_get_label (i), GUINT_TO_POINTER (i));
}
