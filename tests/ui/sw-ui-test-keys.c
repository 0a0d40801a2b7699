/* Pressing keys. GDK lets nobody make up an event, so this offers the key to each controller on the
 * way to the focus and back, as GTK would. */

#include "ui/sw-ui-test.h"

#include "widgets/sw-keyboard.h"

static gboolean
is_triggered (GtkShortcutTrigger *trigger, GtkShortcutTrigger *pressed)
{
  if (!GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    return gtk_shortcut_trigger_equal (trigger, pressed);

  return is_triggered (gtk_alternative_trigger_get_first (GTK_ALTERNATIVE_TRIGGER (trigger)),
                       pressed) ||
         is_triggered (gtk_alternative_trigger_get_second (GTK_ALTERNATIVE_TRIGGER (trigger)),
                       pressed);
}

static gboolean
offer_to_controller (GtkEventController *controller, GtkShortcutTrigger *pressed)
{
  GtkKeyvalTrigger *key = GTK_KEYVAL_TRIGGER (pressed);
  GtkWidget *widget = gtk_event_controller_get_widget (controller);
  gboolean is_handled = FALSE;

  if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
    g_signal_emit_by_name (controller, "key-pressed", gtk_keyval_trigger_get_keyval (key), 0,
                           gtk_keyval_trigger_get_modifiers (key), &is_handled);
  if (!GTK_IS_SHORTCUT_CONTROLLER (controller))
    return is_handled;

  for (guint i = 0; !is_handled && i < g_list_model_get_n_items (G_LIST_MODEL (controller)); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (G_LIST_MODEL (controller), i);

      is_handled = is_triggered (gtk_shortcut_get_trigger (shortcut), pressed) &&
                   gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut),
                                                 GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                                 gtk_shortcut_get_arguments (shortcut));
    }

  return is_handled;
}

static gboolean
offer (GtkWidget *widget, GtkPropagationPhase phase, GtkShortcutTrigger *pressed)
{
  g_autoptr (GListModel) controllers = NULL;

  if (widget == NULL)
    return FALSE;
  if (phase == GTK_PHASE_CAPTURE && offer (gtk_widget_get_parent (widget), phase, pressed))
    return TRUE;

  controllers = gtk_widget_observe_controllers (widget);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);
      gboolean needs_event =
          GTK_IS_EVENT_CONTROLLER_KEY (controller) &&
          (GTK_IS_NATIVE (widget) || GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget));

      if (!needs_event && gtk_event_controller_get_propagation_phase (controller) == phase &&
          offer_to_controller (controller, pressed))
        return TRUE;
    }

  return phase == GTK_PHASE_BUBBLE && offer (gtk_widget_get_parent (widget), phase, pressed);
}

GtkWidget *
sw_ui_test_get_focus (gpointer window)
{
  g_autoptr (GPtrArray) windows = sw_ui_test_list (window, GTK_TYPE_WINDOW);

  g_assert_nonnull (gtk_window_get_focus (windows->pdata[0]));

  return gtk_window_get_focus (windows->pdata[0]);
}

void
sw_ui_test_keys (gpointer window, const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autoptr (GtkShortcutTrigger) pressed = gtk_shortcut_trigger_parse_string (names[i]);
      g_autoptr (GtkWidget) focus = g_object_ref (sw_ui_test_get_focus (window));

      sw_keyboard_note_use (GTK_WINDOW (gtk_widget_get_root (focus)));
      if (!offer (focus, GTK_PHASE_CAPTURE, pressed))
        offer (focus, GTK_PHASE_BUBBLE, pressed);
      sw_ui_test_settle ();
    }
}
