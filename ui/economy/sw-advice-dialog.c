#include "economy/sw-advice-dialog.h"

#include "core/sw-number.h"
#include "widgets/sw-drop-down.h"
#include "widgets/sw-rows.h"
#include "widgets/sw-spin.h"
#include "widgets/sw-table.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_ACCOUNTS 5
#define TYPING_PAUSE_MS 400

struct _SwAdviceDialog
{
  AdwWindow parent_instance;

  GtkWidget *apply;
  GtkBox *causes;
  GtkLabel *message;
  GtkLabel *cause;
  GtkWidget *edit;
  GtkWidget *goal;
  SwDropDown *kinds;
  SwDropDown *habits;
  SwDropDown *levers;
  GtkEditable *amount;
  GtkLabel *unit;
  GtkSpinButton *day;
  GtkSpinner *spinner;
  GtkLabel *summary;
  SwTable *preview;

  SwWorkspace *workspace;
  SwZooRules *rules;
  const SwThing *thing; /* the finding's; may be NULL */
  SwAim aim;
  gboolean has_aim;
  SwZooPlan *plan; /* NULL while there is none to show */
  SwJob *solving;
};

static guint reached_signal;

G_DEFINE_FINAL_TYPE (SwAdviceDialog, sw_advice_dialog, ADW_TYPE_WINDOW)

/* The cause */

static void
add_account (GtkListBox *list, const char *title, double amount, double total)
{
  g_autofree char *money = sw_text_from_amount (round (amount));
  g_autofree char *share = g_strdup_printf (_ ("%.0f%%"), 100 * amount / total);
  g_autofree char *value = g_strdup_printf ("%s · %s", money, share);

  sw_rows_put_compact (list, &(const SwRow){ title, .value = value });
}

static void
add_accounts (SwAdviceDialog *self, const SwEconomy *economy, gboolean is_income)
{
  SwZooAccount sum = sw_economy_sum_accounts (economy);
  double total = is_income ? sum.income : sum.spending;
  double rest = total;
  GtkListBox *list;

  if (total <= 0)
    return;

  list = sw_rows_add_list (self->causes, is_income ? _ ("Where a Typical Player’s Money Comes From")
                                                   : _ ("Where It Goes"));
  sw_list_begin (list, self);
  for (guint i = 0; i < economy->accounts->len && sw_list_count (list) < MAX_ACCOUNTS; i++)
    {
      const SwZooAccount *account = &g_array_index (economy->accounts, SwZooAccount, i);
      double amount = is_income ? account->income : account->spending;

      if (amount > 0)
        add_account (list, account->thing->title, amount, total);
      rest -= amount;
    }
  if (rest >= 1 && rest > total / 1e6)
    add_account (list, _ ("Everything else"), rest, total);
  sw_list_end (list);
}

/* The plan */

static char *
dup_cell (guint row, guint column, double *number, gpointer user_data)
{
  const SwZooPlan *plan = SW_ADVICE_DIALOG (user_data)->plan;

  if (plan == NULL || row >= plan->edits->len)
    return NULL;

  const SwZooEdit *edit = &g_array_index (plan->edits, SwZooEdit, row);
  const char *cells[] = { edit->title, edit->label, edit->before, edit->after };

  return g_strdup (cells[column]);
}

/* Takes @plan, which may be NULL. */
static void
show_plan (SwAdviceDialog *self, SwZooPlan *plan, const char *summary)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint));

  g_clear_pointer (&self->plan, sw_zoo_plan_free);
  self->plan = plan;
  for (guint i = 0; plan != NULL && i < plan->edits->len; i++)
    g_array_append_val (rows, i);

  sw_table_set_rows (self->preview, rows);
  gtk_label_set_text (self->summary, summary);
  sw_ui_set_css_class (GTK_WIDGET (self->summary), "warning", plan != NULL && !plan->is_met);
  gtk_widget_set_sensitive (self->apply, rows->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), self->solving != NULL);
}

typedef struct
{
  SwZooRules *rules;
  SwAim aim;
} Request;

static void
free_request (gpointer data)
{
  sw_zoo_rules_unref (((Request *) data)->rules);
  g_free (data);
}

static gpointer
solve (gpointer input, GCancellable *cancellable, GError **error)
{
  const Request *request = input;

  return sw_zoo_plan_solve (request->rules, &request->aim, cancellable, error);
}

static void
on_solved (gpointer owner, gpointer result, const GError *error)
{
  SwZooPlan *plan = result;

  show_plan (owner, plan, plan != NULL ? plan->summary : error->message);
}

static void
start_solving (gpointer owner)
{
  static const SwJobType type = { solve, free_request, (GDestroyNotify) sw_zoo_plan_free };
  SwAdviceDialog *self = owner;
  Request request = { sw_zoo_rules_ref (self->rules), self->aim };

  sw_job_start (&self->solving, &type, g_memdup2 (&request, sizeof request), on_solved, self);
}

/* The goal */

static void
on_goal_changed (SwAdviceDialog *self)
{
  double day = sw_spin_read (self->day, NULL);
  g_autoptr (GError) error = NULL;

  if (!self->has_aim)
    return;

  sw_job_cancel (&self->solving);
  if (!isnan (day))
    self->aim.players.n_days = (guint) day;
  if (self->aim.subject == NULL)
    self->aim.amount =
        sw_number_parse (gtk_editable_get_text (self->amount), SW_NUMBER_WHOLE, &error);

  if (self->aim.kind != SW_AIM_LAST_SPECIES && (error != NULL || self->aim.amount <= 0))
    {
      show_plan (self, NULL, _ ("Type a whole number above zero."));
      return;
    }

  sw_job_put_off (&self->solving, TYPING_PAUSE_MS, start_solving, self);
  show_plan (self, NULL, _ ("Trying other numbers on the simulated players…"));
}

static void
show_aim (SwAdviceDialog *self)
{
  const SwAim *aim = &self->aim;
  g_autofree char *amount = sw_text_from_amount (aim->amount);

  self->has_aim = FALSE;
  sw_drop_down_show (self->kinds, GUINT_TO_POINTER (aim->kind), "");
  sw_drop_down_show (self->levers, GUINT_TO_POINTER (aim->lever), "");
  sw_drop_down_show (
      self->habits,
      GUINT_TO_POINTER (aim->players.has_one_habit ? aim->players.habit : SW_N_HABITS), "");
  gtk_editable_set_text (self->amount, amount);
  gtk_spin_button_set_value (self->day, aim->players.n_days);
  gtk_widget_set_visible (GTK_WIDGET (self->amount), aim->kind != SW_AIM_LAST_SPECIES);
  gtk_widget_set_visible (GTK_WIDGET (self->unit), aim->kind == SW_AIM_SPENDING);
  gtk_widget_set_visible (self->goal, aim->subject == NULL);
  self->has_aim = TRUE;

  on_goal_changed (self);
}

static void
on_kind_chosen (SwAdviceDialog *self, gconstpointer kind)
{
  self->aim = sw_aim_make_usual (GPOINTER_TO_UINT (kind), &self->aim.players);
  show_aim (self);
}

static void
on_habit_chosen (SwAdviceDialog *self, gconstpointer data)
{
  SwHabitKind habit = GPOINTER_TO_UINT (data);

  self->aim.players.has_one_habit = habit < SW_N_HABITS;
  self->aim.players.habit = habit;
  on_goal_changed (self);
}

static void
on_lever_chosen (SwAdviceDialog *self, gconstpointer lever)
{
  self->aim.lever = GPOINTER_TO_UINT (lever);
  on_goal_changed (self);
}

static GtkWidget *
get_parent (SwAdviceDialog *self)
{
  return GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));
}

static void
apply (SwAdviceDialog *self)
{
  g_autoptr (SwChange) change =
      sw_server_begin (sw_workspace_get_server (self->workspace), _ ("Balance the Zoo"));
  g_autoptr (GError) error = NULL;

  sw_zoo_plan_apply (self->plan, change, &error);
  if (sw_ui_commit (get_parent (self), self->workspace, change, error, _ ("Numbers changed")) &&
      self->has_aim)
    g_signal_emit (self, reached_signal, 0, &self->aim);
  gtk_window_close (GTK_WINDOW (self));
}

/* Enter in a field. A spin button can do this by itself only from GTK 4.14 on. */
static void
apply_if_ready (SwAdviceDialog *self)
{
  if (gtk_widget_get_sensitive (self->apply))
    apply (self);
}

static void
open_thing (SwAdviceDialog *self)
{
  gtk_widget_activate_action (get_parent (self), "win.show-subject", "(ss)", "tycoon",
                              self->thing->entry->id);
  gtk_window_close (GTK_WINDOW (self));
}

static void
sw_advice_dialog_dispose (GObject *object)
{
  SwAdviceDialog *self = SW_ADVICE_DIALOG (object);

  self->has_aim = FALSE;
  sw_job_cancel (&self->solving);
  gtk_widget_dispose_template (GTK_WIDGET (self), SW_TYPE_ADVICE_DIALOG);
  g_clear_pointer (&self->plan, sw_zoo_plan_free);
  g_clear_pointer (&self->rules, sw_zoo_rules_unref);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (sw_advice_dialog_parent_class)->dispose (object);
}

static void
sw_advice_dialog_class_init (SwAdviceDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_advice_dialog_dispose;
  reached_signal = g_signal_new ("reached", SW_TYPE_ADVICE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (SW_TYPE_DROP_DOWN);
  g_type_ensure (SW_TYPE_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("economy/sw-advice-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwAdviceDialog, apply);
  gtk_widget_class_bind_template_child (widget_class, SwAdviceDialog, causes);
  gtk_widget_class_bind_template_child (widget_class, SwAdviceDialog, message);
  gtk_widget_class_bind_template_child (widget_class, SwAdviceDialog, cause);
  gtk_widget_class_bind_template_child (widget_class, SwAdviceDialog, edit);
  gtk_widget_class_bind_template_child (widget_class, SwAdviceDialog, goal);
  gtk_widget_class_bind_template_child (widget_class, SwAdviceDialog, kinds);
  gtk_widget_class_bind_template_child (widget_class, SwAdviceDialog, habits);
  gtk_widget_class_bind_template_child (widget_class, SwAdviceDialog, levers);
  gtk_widget_class_bind_template_child (widget_class, SwAdviceDialog, amount);
  gtk_widget_class_bind_template_child (widget_class, SwAdviceDialog, unit);
  gtk_widget_class_bind_template_child (widget_class, SwAdviceDialog, day);
  gtk_widget_class_bind_template_child (widget_class, SwAdviceDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, SwAdviceDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, SwAdviceDialog, preview);
  gtk_widget_class_bind_template_callback (widget_class, apply);
  gtk_widget_class_bind_template_callback (widget_class, open_thing);
  gtk_widget_class_bind_template_callback (widget_class, on_goal_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_habit_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_lever_chosen);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
sw_advice_dialog_init (SwAdviceDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_spin_set_up (self->day);
  g_signal_connect_data (gtk_editable_get_delegate (GTK_EDITABLE (self->day)), "activate",
                         G_CALLBACK (apply_if_ready), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  for (SwAimKind kind = 0; kind < SW_N_GENERAL_AIMS; kind++)
    sw_drop_down_add (self->kinds, sw_aim_kind_get_label (kind), GUINT_TO_POINTER (kind));
  for (SwLever lever = 0; lever < SW_N_LEVERS; lever++)
    sw_drop_down_add (self->levers, sw_lever_get_label (lever), GUINT_TO_POINTER (lever));
  sw_drop_down_add (self->habits, _ ("Players of all kinds"), GUINT_TO_POINTER (SW_N_HABITS));
  for (SwHabitKind habit = 0; habit < SW_N_HABITS; habit++)
    sw_drop_down_add (self->habits, sw_habit_get_label (habit), GUINT_TO_POINTER (habit));

  sw_table_set_source (self->preview, dup_cell, self);
  sw_table_add_column (self->preview, _ ("Name"), SW_COLUMN_WIDE_TEXT);
  sw_table_add_column (self->preview, _ ("Field"), SW_COLUMN_WIDE_TEXT);
  sw_table_add_column (self->preview, _ ("Now"), SW_COLUMN_NUMBER);
  sw_table_add_column (self->preview, _ ("Afterwards"), SW_COLUMN_NUMBER);
}

SwAdviceDialog *
sw_advice_dialog_new (GtkWidget *parent,
                      SwWorkspace *workspace,
                      const SwEconomy *economy,
                      const SwFinding *finding)
{
  SwAdviceDialog *self =
      g_object_new (SW_TYPE_ADVICE_DIALOG, "transient-for", gtk_widget_get_root (parent), "title",
                    finding != NULL ? _ ("Cause and Remedy") : _ ("Reach a Goal"), NULL);
  g_autofree char *cause = finding != NULL ? sw_finding_dup_cause (finding, economy) : NULL;
  SwZooPlan *remedy =
      finding != NULL ? sw_finding_find_remedy (finding, economy, &self->aim) : NULL;

  self->workspace = g_object_ref (workspace);
  self->rules = sw_zoo_rules_ref (economy->rules);
  self->thing = finding != NULL ? finding->thing : NULL;

  sw_ui_set_optional_text (self->message, finding != NULL ? finding->message : NULL);
  sw_ui_set_optional_text (self->cause, cause);
  gtk_widget_set_visible (self->edit, self->thing != NULL);
  add_accounts (self, economy, TRUE);
  add_accounts (self, economy, FALSE);

  if (finding == NULL)
    self->aim = sw_aim_make_usual (SW_AIM_INCOME, &economy->options);
  if (remedy != NULL)
    show_plan (self, remedy, remedy->summary);
  else
    show_aim (self);
  if (finding == NULL)
    gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->amount));

  return self;
}
