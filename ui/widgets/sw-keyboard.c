#include "widgets/sw-keyboard.h"

#include "widgets/sw-focus.h"
#include "widgets/sw-row-keys.h"

#include <adwaita.h>

#define STATE "sw-keyboard"

/* Both widgets are weak pointers. */
typedef struct
{
  gboolean is_in_use;
  GtkWidget *focus;
  GtkWidget *heir; /* what is left around a control that has lost the focus */
  guint rescue_id;
} State;

static State *
get_state (gpointer window)
{
  return window != NULL ? g_object_get_data (window, STATE) : NULL;
}

static void
free_state (gpointer data)
{
  State *state = data;

  g_clear_weak_pointer (&state->focus);
  g_clear_weak_pointer (&state->heir);
  g_free (state);
}

/* The ring */

gboolean
sw_keyboard_is_in_use (GtkWidget *widget)
{
  const State *state = get_state (gtk_widget_get_root (widget));

  return state != NULL && state->is_in_use;
}

/* A dialog and its window are used in the same way. */
static void
set_in_use (GtkWindow *window, gboolean is_in_use)
{
  for (; get_state (window) != NULL; window = gtk_window_get_transient_for (window))
    if (get_state (window)->is_in_use != is_in_use)
      {
        get_state (window)->is_in_use = is_in_use;
        gtk_window_set_focus_visible (window, is_in_use);
      }
}

void
sw_keyboard_note_use (GtkWindow *window)
{
  set_in_use (window, TRUE);
}

static void
keep_ring (GtkWindow *window)
{
  if (get_state (window)->is_in_use && !gtk_window_get_focus_visible (window))
    gtk_window_set_focus_visible (window, TRUE);
}

/* A controller would miss the keys that the application's shortcuts take. */
static gboolean
watch_input (GSignalInvocationHint *hint, guint n_params, const GValue *params, gpointer data)
{
  GtkNative *native = gtk_native_get_for_surface (g_value_get_object (&params[0]));
  GdkEventType type = gdk_event_get_event_type (g_value_peek_pointer (&params[1]));
  GtkRoot *root = native != NULL ? gtk_widget_get_root (GTK_WIDGET (native)) : NULL;

  if (GTK_IS_WINDOW (root) && (type == GDK_KEY_PRESS || type == GDK_BUTTON_PRESS ||
                               type == GDK_TOUCH_BEGIN || type == GDK_SCROLL))
    set_in_use (GTK_WINDOW (root), type == GDK_KEY_PRESS);

  return TRUE;
}

/* A lost focus */

static gboolean
rescue (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  State *state = get_state (window);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  GtkWidget *around = state->heir != NULL ? state->heir : window;

  state->rescue_id = 0;
  if (focus != NULL && gtk_widget_get_mapped (focus))
    return G_SOURCE_REMOVE;

  while (around != NULL && !sw_focus_enter (around))
    around = gtk_widget_get_parent (around);

  return G_SOURCE_REMOVE;
}

/* Whoever took the focus away has until the next frame to put it somewhere better. */
static void
plan_rescue (GtkWidget *window)
{
  State *state = get_state (window);
  GtkWidget *heir = NULL;

  if (!state->is_in_use || !gtk_widget_get_mapped (window))
    return;

  /* A branch is unmapped from the top, so this is known before it is taken out. */
  for (GtkWidget *each = state->focus; each != NULL; each = gtk_widget_get_parent (each))
    if (each == state->focus || !gtk_widget_get_mapped (each))
      heir = gtk_widget_get_parent (each);
  if (heir != NULL)
    g_set_weak_pointer (&state->heir, heir);
  if (state->rescue_id == 0)
    state->rescue_id = gtk_widget_add_tick_callback (window, rescue, NULL, NULL);
}

static void
on_focus_changed (GtkWidget *window)
{
  State *state = get_state (window);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

  if (focus == NULL)
    plan_rescue (window);
  if (state->focus != NULL)
    g_signal_handlers_disconnect_by_func (state->focus, plan_rescue, window);
  g_set_weak_pointer (&state->focus, focus);
  if (focus != NULL)
    g_signal_connect_object (focus, "unmap", G_CALLBACK (plan_rescue), window, G_CONNECT_SWAPPED);
}

static void
on_mapped (GtkWindow *window)
{
  const State *parent = get_state (gtk_window_get_transient_for (window));

  if (parent != NULL && parent->is_in_use)
    set_in_use (window, TRUE);
}

/* Scrolling */

static GtkWidget *
find_long_scroller (GtkWidget *widget)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;

  if (GTK_IS_SCROLLED_WINDOW (widget))
    {
      GtkAdjustment *range = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (widget));

      if (gtk_adjustment_get_upper (range) > gtk_adjustment_get_page_size (range))
        return widget;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_long_scroller (child);

  return found;
}

/* Scrolls what has the focus, or else the text of a dialog. */
static gboolean
scroll (GtkWidget *window, GVariant *arguments, gpointer type)
{
  GtkWidget *scroller = gtk_window_get_focus (GTK_WINDOW (window));
  gboolean is_done = FALSE;

  if (!GTK_IS_SCROLLED_WINDOW (scroller))
    scroller = gtk_window_get_transient_for (GTK_WINDOW (window)) != NULL
                   ? find_long_scroller (window)
                   : NULL;
  if (scroller != NULL)
    g_signal_emit_by_name (scroller, "scroll-child", GPOINTER_TO_INT (type), FALSE, &is_done);

  return is_done;
}

/* Up and Down have nothing better to do here. */
static gboolean
is_reading (GtkWidget *focus)
{
  return GTK_IS_SCROLLED_WINDOW (focus) || GTK_IS_LABEL (focus) ||
         (focus != NULL && gtk_widget_get_ancestor (focus, ADW_TYPE_HEADER_BAR) != NULL);
}

/* Tab */

static gboolean
move_on (GtkWidget *window, GtkDirectionType direction)
{
  /* The second try starts again from the other end. */
  if (gtk_widget_child_focus (window, direction))
    return TRUE;

  gtk_window_set_focus (GTK_WINDOW (window), NULL);

  return gtk_widget_child_focus (window, direction);
}

static void
leave_list (GtkWidget *window, GtkWidget *list, GtkDirectionType direction)
{
  gtk_widget_set_can_focus (list, FALSE);
  move_on (window, direction);
  gtk_widget_set_can_focus (list, TRUE);
}

/* Tab still reaches the buttons of the row that it is on. */
static gboolean
move_within_row (GtkWidget *list, GtkDirectionType direction)
{
  GtkWidget *row = sw_row_keys_get_focus_row (list);
  GtkWidget *part = row != NULL ? gtk_widget_get_focus_child (row) : NULL;

  if (direction == GTK_DIR_TAB_BACKWARD)
    return part != NULL &&
           (gtk_widget_child_focus (part, direction) || gtk_widget_grab_focus (row));

  for (part = part == NULL && row != NULL ? gtk_widget_get_first_child (row) : part; part != NULL;
       part = gtk_widget_get_next_sibling (part))
    if (gtk_widget_child_focus (part, direction))
      return TRUE;

  return FALSE;
}

static void
tab (GtkWidget *window, GtkWidget *focus, GtkDirectionType direction)
{
  GtkWidget *list = sw_row_keys_find_list (focus);

  sw_row_keys_prepare (window);
  if (list != NULL && !move_within_row (list, direction))
    leave_list (window, list, direction);
  else if (list == NULL &&
           !(GTK_IS_SCROLLED_WINDOW (focus) && direction == GTK_DIR_TAB_FORWARD &&
             gtk_widget_child_focus (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (focus)),
                                     direction)))
    move_on (window, direction);
}

static void
on_move_focus (GtkWidget *window, GtkDirectionType direction)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  GtkWidget *left = sw_row_keys_find_list (focus);
  GtkWidget *entered;

  if (focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL)
    return;

  g_signal_stop_emission_by_name (window, "move-focus");
  sw_keyboard_note_use (GTK_WINDOW (window));
  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
    tab (window, focus, direction);
  else if (direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT || !is_reading (focus) ||
           !scroll (window, NULL,
                    GINT_TO_POINTER (direction == GTK_DIR_UP ? GTK_SCROLL_STEP_UP
                                                             : GTK_SCROLL_STEP_DOWN)))
    gtk_widget_child_focus (window, direction);

  entered = sw_row_keys_find_list (gtk_window_get_focus (GTK_WINDOW (window)));
  if (entered != NULL && entered != left && !sw_row_keys_enter (entered))
    leave_list (window, entered, direction);
}

/* Setting up */

static gboolean
cycle (GtkWidget *window, GVariant *arguments, gpointer step)
{
  sw_focus_cycle (GTK_WINDOW (window), GPOINTER_TO_INT (step));

  return GDK_EVENT_STOP;
}

static void
add_keys (GtkWidget *window)
{
  /* F6 is captured, because a GtkPaned would take it for its own two halves. */
  static const struct
  {
    const char *trigger;
    GtkPropagationPhase phase;
    GtkShortcutFunc func;
    int argument;
  } keys[] = {
    { "F6", GTK_PHASE_CAPTURE, cycle, 1 },
    { "<Shift>F6", GTK_PHASE_CAPTURE, cycle, -1 },
    { "Page_Down", GTK_PHASE_BUBBLE, scroll, GTK_SCROLL_PAGE_DOWN },
    { "Page_Up", GTK_PHASE_BUBBLE, scroll, GTK_SCROLL_PAGE_UP },
  };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      GtkEventController *controller = gtk_shortcut_controller_new ();

      gtk_event_controller_set_propagation_phase (controller, keys[i].phase);
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (controller),
          gtk_shortcut_new (
              gtk_shortcut_trigger_parse_string (keys[i].trigger),
              gtk_callback_action_new (keys[i].func, GINT_TO_POINTER (keys[i].argument), NULL)));
      gtk_widget_add_controller (window, controller);
    }
}

static void
on_windows_changed (GListModel *windows, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; i < position + n_added; i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

      g_object_set_data_full (G_OBJECT (window), STATE, g_new0 (State, 1), free_state);
      g_signal_connect_after (window, "map", G_CALLBACK (on_mapped), NULL);
      g_signal_connect (window, "notify::focus-visible", G_CALLBACK (keep_ring), NULL);
      g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_changed), NULL);
      g_signal_connect (window, "move-focus", G_CALLBACK (on_move_focus), NULL);
      add_keys (window);
    }
}

void
sw_keyboard_init (void)
{
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_windows_changed),
                    NULL);
  g_type_class_ref (GDK_TYPE_SURFACE);
  g_signal_add_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), 0, watch_input, NULL,
                              NULL);
}
