#include "playtest/sw-scenario-dialog.h"

#include "core/sw-text.h"

#define MAX_OUTCOMES 100

struct _SwScenarioDialog
{
  AdwWindow parent_instance;

  GtkEditable *name;
  GtkWidget *confirm;
  AdwPreferencesGroup *outcomes;

  GArray *expectations;
  GPtrArray *checks; /* one for each */
};

G_DEFINE_FINAL_TYPE (SwScenarioDialog, sw_scenario_dialog, ADW_TYPE_WINDOW)

static guint confirmed_signal;

static void
on_name_changed (SwScenarioDialog *self)
{
  gtk_widget_set_sensitive (self->confirm, !sw_text_is_blank (gtk_editable_get_text (self->name)));
}

static void
on_confirmed (SwScenarioDialog *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
  g_autoptr (GString) lines = g_string_new (NULL);

  if (name[0] == '\0')
    return;

  for (guint i = 0; i < self->checks->len; i++)
    if (gtk_check_button_get_active (self->checks->pdata[i]))
      g_string_append_printf (lines, "%s\n",
                              g_array_index (self->expectations, SwExpectation, i).line);

  g_signal_emit (self, confirmed_signal, 0, name, lines->str);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
add_outcome (SwScenarioDialog *self, const SwExpectation *expectation)
{
  g_autofree char *title = g_markup_escape_text (expectation->label, -1);
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "active", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "tooltip-text", expectation->line, NULL);

  adw_action_row_add_prefix (row, check);
  adw_action_row_set_activatable_widget (row, check);
  adw_preferences_group_add (self->outcomes, GTK_WIDGET (row));
  g_ptr_array_add (self->checks, check);
}

SwScenarioDialog *
sw_scenario_dialog_new (GtkWindow *parent, const SwRun *run, const char *name)
{
  SwScenarioDialog *self = g_object_new (SW_TYPE_SCENARIO_DIALOG, "transient-for", parent, NULL);

  self->expectations = sw_run_list_expectations (run);
  for (guint i = 0; i < MIN (self->expectations->len, MAX_OUTCOMES); i++)
    add_outcome (self, &g_array_index (self->expectations, SwExpectation, i));

  gtk_widget_set_visible (GTK_WIDGET (self->outcomes), self->checks->len > 0);
  gtk_editable_set_text (self->name, name != NULL ? name : "");
  on_name_changed (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));

  return self;
}

static void
sw_scenario_dialog_finalize (GObject *object)
{
  SwScenarioDialog *self = SW_SCENARIO_DIALOG (object);

  g_clear_pointer (&self->expectations, g_array_unref);
  g_ptr_array_unref (self->checks);

  G_OBJECT_CLASS (sw_scenario_dialog_parent_class)->finalize (object);
}

static void
sw_scenario_dialog_class_init (SwScenarioDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_scenario_dialog_finalize;

  confirmed_signal = g_signal_new ("confirmed", SW_TYPE_SCENARIO_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("playtest/sw-scenario-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwScenarioDialog, name);
  gtk_widget_class_bind_template_child (widget_class, SwScenarioDialog, confirm);
  gtk_widget_class_bind_template_child (widget_class, SwScenarioDialog, outcomes);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_confirmed);
}

static void
sw_scenario_dialog_init (SwScenarioDialog *self)
{
  self->checks = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
