#include "economy/sw-assumptions-dialog.h"

#include "economy/sw-calibration-view.h"
#include "widgets/sw-drop-down.h"
#include "widgets/sw-rows.h"
#include "widgets/sw-spin.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define N_FIELDS_OF_A_HABIT 3

struct _SwAssumptionsDialog
{
  AdwWindow parent_instance;

  GtkWidget *reset;
  GtkLabel *banner;
  GtkStack *tabs;
  GtkBox *topics;
  GtkBox *habits;
  SwCalibrationView *calibration;

  SwWorkspace *workspace;
  GHashTable *fields; /* by their controls */
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (SwAssumptionsDialog, sw_assumptions_dialog, ADW_TYPE_WINDOW)

static const SwSnapshot *
get_snapshot (SwAssumptionsDialog *self)
{
  return sw_server_get_snapshot (sw_workspace_get_server (self->workspace));
}

/* From the documents and not the content, which lags behind a key that is held down. */
static SwAssumptions
load (SwAssumptionsDialog *self)
{
  g_autoptr (GPtrArray) problems = sw_problem_list_new ();

  return sw_assumptions_load (get_snapshot (self), problems);
}

static void
show_control (GtkWidget *control, const SwField *field, double value)
{
  if (GTK_IS_SWITCH (control))
    gtk_switch_set_active (GTK_SWITCH (control), value > 0);
  else if (SW_IS_DROP_DOWN (control))
    sw_drop_down_show (SW_DROP_DOWN (control), &field->choices[(int) value], "");
  else
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (control), value);
}

static void
refresh (SwAssumptionsDialog *self)
{
  const SwZooRules *rules = sw_workspace_get_content (self->workspace)->zoo_rules;
  g_autofree char *path = sw_assumptions_dup_path (get_snapshot (self));
  g_autoptr (GString) problems = g_string_new (NULL);
  SwAssumptions assumptions = load (self);
  gpointer control, field;
  GHashTableIter iter;

  self->is_showing = TRUE;
  g_hash_table_iter_init (&iter, self->fields);
  while (g_hash_table_iter_next (&iter, &control, &field))
    show_control (control, field, sw_assumptions_get (&assumptions, field));
  self->is_showing = FALSE;

  for (guint i = 0; i < MIN (rules->problems->len, 3); i++)
    g_string_append_printf (problems, "%s: %s\n", path,
                            ((const SwProblem *) rules->problems->pdata[i])->message);
  sw_ui_set_optional_text (self->banner, g_strchomp (problems->str));
  gtk_widget_set_sensitive (self->reset, sw_snapshot_lookup (get_snapshot (self), path) != NULL);
  sw_calibration_view_show (self->calibration, rules);
}

/* @merge_key: (nullable) */
static void
commit (SwAssumptionsDialog *self, const SwAssumptions *after, const char *merge_key)
{
  SwServer *server = sw_workspace_get_server (self->workspace);
  g_autoptr (SwChange) change = sw_server_begin (server, _ ("Change Assumptions"));
  g_autoptr (GError) error = NULL;
  SwAssumptions before = load (self);

  if (merge_key != NULL)
    sw_change_set_merge_key (change, merge_key);

  if (sw_assumptions_write (change, &before, after, &error))
    sw_server_commit (server, change);
  else
    {
      refresh (self);
      sw_ui_set_optional_text (self->banner, error->message);
    }
}

static void
set_value (SwAssumptionsDialog *self, gpointer control, double value)
{
  const SwField *field = g_hash_table_lookup (self->fields, control);
  SwAssumptions after;

  if (self->is_showing)
    return;

  after = load (self);
  sw_assumptions_set (&after, field, value);
  commit (self, &after, GTK_IS_SPIN_BUTTON (control) ? field->key : NULL);
}

static void
on_switched (GtkSwitch *control, GParamSpec *pspec, SwAssumptionsDialog *self)
{
  set_value (self, control, gtk_switch_get_active (control));
}

static double
round_as_shown (GtkSpinButton *control, double value)
{
  g_autofree char *text =
      g_strdup_printf ("%.*f", (int) gtk_spin_button_get_digits (control), value);

  return g_strtod (text, NULL);
}

/* The digits shown, and not what the steps have added up to. A stored value with more digits stays
 * when the focus only passes through. */
static void
on_spun (GtkSpinButton *control, SwAssumptionsDialog *self)
{
  double shown = round_as_shown (control, gtk_spin_button_get_value (control));
  SwAssumptions stored;

  if (self->is_showing)
    return;

  stored = load (self);
  if (shown != round_as_shown (control, sw_assumptions_get (
                                            &stored, g_hash_table_lookup (self->fields, control))))
    set_value (self, control, shown);
}

static void
on_chosen (SwDropDown *control, const SwChoice *choice, SwAssumptionsDialog *self)
{
  const SwField *field = g_hash_table_lookup (self->fields, control);

  set_value (self, control, (double) (choice - field->choices));
}

static void
adopt (SwAssumptionsDialog *self, const SwAssumptions *assumptions)
{
  commit (self, assumptions, NULL);
}

static void
reset (SwAssumptionsDialog *self)
{
  SwServer *server = sw_workspace_get_server (self->workspace);
  g_autoptr (SwChange) change = sw_server_begin (server, _ ("Reset Assumptions"));
  g_autofree char *path = sw_assumptions_dup_path (get_snapshot (self));

  sw_change_delete_file (change, path);
  sw_server_commit (server, change);
}

static GtkWidget *
make_control (SwAssumptionsDialog *self, const SwField *field)
{
  gboolean has_fractions = field->type == SW_FIELD_DOUBLE && field->max <= 1000;
  GtkWidget *control;

  if (field->type == SW_FIELD_BOOL)
    {
      control = gtk_switch_new ();
      g_signal_connect_object (control, "notify::active", G_CALLBACK (on_switched), self, 0);
    }
  else if (field->type == SW_FIELD_CHOICE)
    {
      control = g_object_new (SW_TYPE_DROP_DOWN, "tooltip-text", _ (field->label), NULL);
      for (const SwChoice *choice = field->choices; choice->value != NULL; choice++)
        sw_drop_down_add (SW_DROP_DOWN (control), _ (choice->label), choice);
      g_signal_connect_object (control, "chosen", G_CALLBACK (on_chosen), self, 0);
    }
  else
    {
      control = sw_spin_new (field->min, field->max, has_fractions ? 0.25 : 1);
      g_object_set (control, "digits", has_fractions || field->min != (int) field->min ? 2 : 0,
                    "width-chars", 6, "max-width-chars", 6, NULL);
      g_signal_connect_object (control, "value-changed", G_CALLBACK (on_spun), self, 0);
    }

  return control;
}

static void
add_field (SwAssumptionsDialog *self, GtkListBox *list, const SwField *field)
{
  GtkWidget *control = make_control (self, field);

  g_hash_table_insert (self->fields, control, (gpointer) field);
  sw_rows_add (list, _ (field->label), NULL, control);
}

static void
add_statement (GtkListBox *list, const char *text, const char *source, const char *color)
{
  GtkWidget *tag = g_object_new (GTK_TYPE_LABEL, "label", source, "css-classes",
                                 (const char *[]){ "caption-heading", color, NULL }, NULL);

  sw_rows_add (list, _ (text), NULL, tag);
}

static void
add_rows (SwAssumptionsDialog *self)
{
  GtkListBox *list = NULL;

  for (const SwAssumptionTopic *topic = sw_assumption_topics; topic->title != NULL; topic++)
    {
      list = sw_rows_add_list (self->topics, _ (topic->title));
      add_statement (list, topic->documented, _ ("Documented"), "success");
      add_statement (list, topic->assumed, _ ("Assumed"), "warning");
      for (guint i = 0; topic->fields != NULL && topic->fields[i] != NULL; i++)
        add_field (self, list, topic->fields[i]);
    }

  for (guint i = 0; sw_habit_fields[i] != NULL; i++)
    {
      SwHabitKind habit = i / N_FIELDS_OF_A_HABIT;

      if (i % N_FIELDS_OF_A_HABIT == 0)
        list = sw_rows_add_list (self->habits,
                                 habit < SW_N_HABITS ? sw_habit_get_label (habit) : _ ("Everyone"));
      add_field (self, list, sw_habit_fields[i]);
    }
}

void
sw_assumptions_dialog_present (GtkWidget *parent, SwWorkspace *workspace, const char *tab)
{
  SwAssumptionsDialog *self = g_object_new (SW_TYPE_ASSUMPTIONS_DIALOG, "transient-for",
                                            gtk_widget_get_root (parent), NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "content-changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  refresh (self);
  gtk_stack_set_visible_child_name (self->tabs, tab);
  gtk_window_present (GTK_WINDOW (self));
}

/* A spin button takes what was typed only on Enter, or when the focus moves on. */
static gboolean
sw_assumptions_dialog_close_request (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *spin = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  if (spin != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (spin));

  return GTK_WINDOW_CLASS (sw_assumptions_dialog_parent_class)->close_request (window);
}

static void
sw_assumptions_dialog_dispose (GObject *object)
{
  SwAssumptionsDialog *self = SW_ASSUMPTIONS_DIALOG (object);

  self->is_showing = TRUE;
  if (self->workspace != NULL)
    g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (sw_assumptions_dialog_parent_class)->dispose (object);
  g_clear_pointer (&self->fields, g_hash_table_unref);
}

static void
sw_assumptions_dialog_class_init (SwAssumptionsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_assumptions_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = sw_assumptions_dialog_close_request;

  g_type_ensure (SW_TYPE_CALIBRATION_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("economy/sw-assumptions-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwAssumptionsDialog, reset);
  gtk_widget_class_bind_template_child (widget_class, SwAssumptionsDialog, banner);
  gtk_widget_class_bind_template_child (widget_class, SwAssumptionsDialog, tabs);
  gtk_widget_class_bind_template_child (widget_class, SwAssumptionsDialog, topics);
  gtk_widget_class_bind_template_child (widget_class, SwAssumptionsDialog, habits);
  gtk_widget_class_bind_template_child (widget_class, SwAssumptionsDialog, calibration);
  gtk_widget_class_bind_template_callback (widget_class, adopt);
  gtk_widget_class_bind_template_callback (widget_class, reset);
}

static void
sw_assumptions_dialog_init (SwAssumptionsDialog *self)
{
  self->fields = g_hash_table_new (NULL, NULL);
  sw_ui_hold_still_for_popovers (GTK_WINDOW (self));
  gtk_widget_init_template (GTK_WIDGET (self));
  add_rows (self);
}
