#include "economy/sw-economy-page.h"

#include "economy/sw-advice-dialog.h"
#include "economy/sw-assumptions-dialog.h"
#include "economy/sw-economy-overview.h"
#include "economy/sw-economy-tables.h"
#include "widgets/sw-drop-down.h"

#include "widgets/sw-errand.h"
#include "widgets/sw-spin.h"
#include "workspace/sw-economy-trial.h"

#include <glib/gi18n.h>
#include <string.h>

#define PROGRESS_INTERVAL_MS 100

struct _SwEconomyPage
{
  SwPage parent_instance;

  GtkStack *states;
  GtkStack *tabs;
  GtkProgressBar *progress;
  GtkButton *stop;
  GtkWidget *export;
  GtkSpinButton *n_players;
  GtkSpinButton *n_days;
  GtkSpinButton *seed;
  SwDropDown *kinds;
  GtkLabel *banner;
  SwEconomyOverview *overview;
  SwTable *species;
  SwTable *purchases;
  SwTable *money;
  SwTable *players;

  SwHabitKind habit;     /* SW_N_HABITS for all */
  SwEconomyTrial *asked; /* the last one begun; may be NULL, as may all below */
  SwEconomyTrial *shown; /* the last one finished */
  SwEconomy *economy;    /* that of @shown */
  SwJob *running;
  guint progress_id;
};

G_DEFINE_FINAL_TYPE (SwEconomyPage, sw_economy_page, SW_TYPE_PAGE)

static SwWorkspace *
get_workspace (SwEconomyPage *self)
{
  return sw_page_get_workspace (SW_PAGE (self));
}

/* @trouble: (nullable): why what is shown is not what was asked for */
static void
show_state (SwEconomyPage *self, const char *trouble)
{
  const GPtrArray *problems = sw_workspace_get_content (get_workspace (self))->zoo_rules->problems;
  gboolean is_running = self->running != NULL;

  if (trouble == NULL && problems->len > 0)
    trouble = ((const SwProblem *) problems->pdata[0])->message;

  sw_ui_set_optional_text (self->banner, trouble);
  gtk_progress_bar_set_fraction (self->progress, 0);
  gtk_widget_set_opacity (GTK_WIDGET (self->progress), is_running);
  gtk_widget_set_opacity (GTK_WIDGET (self->tabs), self->shown == self->asked ? 1 : 0.5);
  gtk_button_set_label (self->stop, is_running ? _ ("Stop") : _ ("Run"));
  gtk_widget_set_visible (GTK_WIDGET (self->stop), self->shown != self->asked);
  gtk_widget_set_sensitive (self->export, self->economy != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "economy.advise",
                                 self->economy != NULL && self->shown == self->asked);
}

static void
stop (SwEconomyPage *self)
{
  sw_job_cancel (&self->running);
  g_clear_handle_id (&self->progress_id, g_source_remove);
}

static void
on_finished (gpointer owner, gpointer result, const GError *error)
{
  g_autoptr (SwEconomyTrial) old = NULL;
  SwEconomyPage *self = owner;

  stop (self);
  if (error == NULL)
    {
      old = self->shown;
      self->shown = sw_economy_trial_ref (self->asked);
      self->economy = self->shown->economy;
      sw_economy_overview_show (self->overview, self->economy, self->shown->saved);
      sw_economy_table_update (self->species, SW_ECONOMY_SPECIES, self->economy);
      sw_economy_table_update (self->purchases, SW_ECONOMY_PURCHASES, self->economy);
      gtk_widget_set_visible (GTK_WIDGET (self->purchases), self->economy->purchases->len > 0);
      sw_economy_table_update (self->money, SW_ECONOMY_MONEY, self->economy);
      sw_economy_table_update (self->players, SW_ECONOMY_PLAYERS, self->economy);
    }
  show_state (self, error != NULL ? error->message : NULL);
}

static gboolean
show_progress (gpointer user_data)
{
  SwEconomyPage *self = user_data;

  gtk_progress_bar_set_fraction (self->progress, sw_economy_trial_get_progress (self->asked));

  return G_SOURCE_CONTINUE;
}

static void
run (SwEconomyPage *self)
{
  const SwEconomyOptions options = {
    .n_players = (guint) gtk_spin_button_get_value_as_int (self->n_players),
    .n_days = (guint) gtk_spin_button_get_value_as_int (self->n_days),
    .seed = (guint64) gtk_spin_button_get_value_as_int (self->seed),
    .has_one_habit = self->habit < SW_N_HABITS,
    .habit = self->habit,
  };

  stop (self);
  g_clear_pointer (&self->asked, sw_economy_trial_unref);
  self->asked =
      sw_economy_trial_start (&self->running, get_workspace (self), &options, on_finished, self);
  self->progress_id = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, self);
  show_state (self, NULL);
}

static void
sw_economy_page_update (SwPage *page, const SwContent *content)
{
  SwEconomyPage *self = SW_ECONOMY_PAGE (page);

  gtk_stack_set_visible_child_name (self->states,
                                    sw_economy_page_applies (content) ? "filled" : "empty");
  if (!sw_economy_page_applies (content))
    {
      stop (self);
      g_clear_pointer (&self->asked, sw_economy_trial_unref);
    }
  else if (self->asked == NULL || !sw_economy_trial_is_current (self->asked, get_workspace (self)))
    run (self);
}

/* After a save there is nothing left to compare with, though the content is the same. */
static void
catch_up (SwEconomyPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    sw_economy_page_update (SW_PAGE (self), sw_workspace_get_content (get_workspace (self)));
}

static void
on_options_changed (SwEconomyPage *self)
{
  if (self->asked != NULL)
    run (self);
}

static void
on_kind_chosen (SwEconomyPage *self, gconstpointer habit)
{
  self->habit = GPOINTER_TO_UINT (habit);
  on_options_changed (self);
}

static void
on_stop_clicked (SwEconomyPage *self)
{
  if (self->running == NULL)
    {
      run (self);
      return;
    }

  stop (self);
  show_state (self, _ ("The simulation was stopped, so this is not up to date."));
}

static SwEconomyTable
get_open_table (SwEconomyPage *self)
{
  SwEconomyTable table = SW_ECONOMY_PLAYERS;

  while (table > SW_ECONOMY_DAYS && !g_str_equal (gtk_stack_get_visible_child_name (self->tabs),
                                                  sw_economy_table_get_name (table)))
    table--;

  return table;
}

static void
on_export_chosen (GtkWidget *widget, const char *filename)
{
  SwEconomyPage *self = SW_ECONOMY_PAGE (widget);
  const SwLayout *layout =
      sw_server_get_layout (sw_workspace_get_server (sw_page_get_workspace (SW_PAGE (self))));
  g_autofree char *csv = sw_economy_dup_csv (self->economy, get_open_table (self));
  g_autoptr (GBytes) bytes = g_bytes_new (csv, strlen (csv));

  sw_errand_write (widget, SW_OUTPUT_CHOSEN (SW_OUTPUT_TABLE, filename), layout, bytes,
                   _ ("Exported the table"), _ ("Could Not Export"));
}

static void
export_csv (SwEconomyPage *self)
{
  g_autofree char *name =
      g_strdup_printf ("economy-%s.csv", sw_economy_table_get_name (get_open_table (self)));

  sw_ui_choose_file (GTK_WIDGET (self), GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Export Table"), name,
                     on_export_chosen);
}

static void
open_thing (SwEconomyPage *self, const SwThing *thing)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.show-subject", "(ss)", "tycoon", thing->id);
}

static void
open_species (SwEconomyPage *self, guint row)
{
  open_thing (self, &g_array_index (self->economy->species, SwSpeciesOutcome, row).species->thing);
}

static void
open_purchase (SwEconomyPage *self, guint row)
{
  open_thing (self, g_array_index (self->economy->purchases, SwPurchaseOutcome, row).thing);
}

static void
open_account (SwEconomyPage *self, guint row)
{
  const SwThing *thing = g_array_index (self->economy->accounts, SwZooAccount, row).thing;

  if (thing->entry != NULL)
    open_thing (self, thing);
}

/* So that the page shows the very income that was asked for. */
static void
on_aim_reached (SwEconomyPage *self, const SwAim *aim)
{
  if (aim->kind != SW_AIM_INCOME)
    return;

  self->habit = aim->players.has_one_habit ? aim->players.habit : SW_N_HABITS;
  sw_drop_down_show (self->kinds, GUINT_TO_POINTER (self->habit), "");
  gtk_spin_button_set_value (self->n_days, aim->players.n_days);
}

/* @parameter: the index of a finding, or -1 for a goal */
static void
advise (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwEconomyPage *self = SW_ECONOMY_PAGE (widget);
  const GArray *findings = self->economy->findings;
  guint index = (guint) g_variant_get_int32 (parameter);
  SwAdviceDialog *dialog = sw_advice_dialog_new (
      widget, get_workspace (self), self->economy,
      index < findings->len ? &g_array_index (findings, SwFinding, index) : NULL);

  g_signal_connect_object (dialog, "reached", G_CALLBACK (on_aim_reached), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
open_player (SwEconomyPage *self, guint row)
{
  g_autofree char *script = sw_economy_dup_script (self->economy, row);
  g_autofree char *subject = g_strconcat ("\n", script, NULL);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.playtest", "s", subject);
}

static void
show_assumptions (SwEconomyPage *self)
{
  sw_assumptions_dialog_present (GTK_WIDGET (self), get_workspace (self), "rules");
}

static void
show_habits (SwEconomyPage *self)
{
  sw_assumptions_dialog_present (GTK_WIDGET (self), get_workspace (self), "habits");
}

static void
sw_economy_page_show_file (SwPage *page, const char *path, const char *pointer)
{
  show_assumptions (SW_ECONOMY_PAGE (page));
}

gboolean
sw_economy_page_applies (const SwContent *content)
{
  return sw_zoo_rules_count (content->zoo_rules, SW_THING_SPECIES) > 0;
}

static void
sw_economy_page_constructed (GObject *object)
{
  SwEconomyPage *self = SW_ECONOMY_PAGE (object);

  G_OBJECT_CLASS (sw_economy_page_parent_class)->constructed (object);

  g_signal_connect_object (sw_workspace_get_server (get_workspace (self)), "saved",
                           G_CALLBACK (catch_up), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (catch_up), NULL);
}

static void
sw_economy_page_dispose (GObject *object)
{
  SwEconomyPage *self = SW_ECONOMY_PAGE (object);

  stop (self);
  g_clear_pointer (&self->asked, sw_economy_trial_unref);

  G_OBJECT_CLASS (sw_economy_page_parent_class)->dispose (object);
  self->economy = NULL;
  g_clear_pointer (&self->shown, sw_economy_trial_unref);
}

static void
sw_economy_page_class_init (SwEconomyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = sw_economy_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = sw_economy_page_dispose;
  SW_PAGE_CLASS (klass)->update = sw_economy_page_update;
  SW_PAGE_CLASS (klass)->show_file = sw_economy_page_show_file;

  g_type_ensure (SW_TYPE_DROP_DOWN);
  g_type_ensure (SW_TYPE_ECONOMY_OVERVIEW);
  g_type_ensure (SW_TYPE_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("economy/sw-economy-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwEconomyPage, states);
  gtk_widget_class_bind_template_child (widget_class, SwEconomyPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, SwEconomyPage, progress);
  gtk_widget_class_bind_template_child (widget_class, SwEconomyPage, stop);
  gtk_widget_class_bind_template_child (widget_class, SwEconomyPage, export);
  gtk_widget_class_bind_template_child (widget_class, SwEconomyPage, n_players);
  gtk_widget_class_bind_template_child (widget_class, SwEconomyPage, n_days);
  gtk_widget_class_bind_template_child (widget_class, SwEconomyPage, seed);
  gtk_widget_class_bind_template_child (widget_class, SwEconomyPage, kinds);
  gtk_widget_class_bind_template_child (widget_class, SwEconomyPage, banner);
  gtk_widget_class_bind_template_child (widget_class, SwEconomyPage, overview);
  gtk_widget_class_bind_template_child (widget_class, SwEconomyPage, species);
  gtk_widget_class_bind_template_child (widget_class, SwEconomyPage, purchases);
  gtk_widget_class_bind_template_child (widget_class, SwEconomyPage, money);
  gtk_widget_class_bind_template_child (widget_class, SwEconomyPage, players);
  gtk_widget_class_install_action (widget_class, "economy.advise", "i", advise);
  gtk_widget_class_bind_template_callback (widget_class, open_account);
  gtk_widget_class_bind_template_callback (widget_class, on_options_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_clicked);
  gtk_widget_class_bind_template_callback (widget_class, export_csv);
  gtk_widget_class_bind_template_callback (widget_class, open_species);
  gtk_widget_class_bind_template_callback (widget_class, open_purchase);
  gtk_widget_class_bind_template_callback (widget_class, open_player);
  gtk_widget_class_bind_template_callback (widget_class, show_assumptions);
  gtk_widget_class_bind_template_callback (widget_class, show_habits);
}

static void
sw_economy_page_init (SwEconomyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_spin_set_up (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "economy.advise", FALSE);

  self->habit = SW_N_HABITS;
  sw_drop_down_add (self->kinds, _ ("Players of all kinds"), GUINT_TO_POINTER (SW_N_HABITS));
  for (SwHabitKind habit = 0; habit < SW_N_HABITS; habit++)
    sw_drop_down_add (self->kinds, sw_habit_get_label (habit), GUINT_TO_POINTER (habit));
  sw_drop_down_show (self->kinds, GUINT_TO_POINTER (self->habit), "");

  sw_economy_table_set_up (self->species, SW_ECONOMY_SPECIES, &self->economy);
  sw_economy_table_set_up (self->purchases, SW_ECONOMY_PURCHASES, &self->economy);
  sw_economy_table_set_up (self->money, SW_ECONOMY_MONEY, &self->economy);
  sw_economy_table_set_up (self->players, SW_ECONOMY_PLAYERS, &self->economy);
}
