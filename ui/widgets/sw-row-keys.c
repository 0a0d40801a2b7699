#include "widgets/sw-row-keys.h"

/* GTK_LIST_TAB_ITEM, which GTK 4.8 lacks. */
#define LIST_TAB_ITEM 1

gboolean
sw_row_keys_is_list (GtkWidget *widget)
{
  if (GTK_IS_LIST_BOX (widget))
    return gtk_list_box_get_selection_mode (GTK_LIST_BOX (widget)) != GTK_SELECTION_NONE;

  return GTK_IS_LIST_VIEW (widget) || GTK_IS_COLUMN_VIEW (widget);
}

GtkWidget *
sw_row_keys_find_list (GtkWidget *widget)
{
  GtkWidget *outermost = NULL;

  for (; widget != NULL && !GTK_IS_NATIVE (widget); widget = gtk_widget_get_parent (widget))
    if (sw_row_keys_is_list (widget))
      outermost = widget;

  return outermost;
}

/* A column view keeps its rows in a list view of its own. */
static GtkWidget *
get_parent_of_rows (GtkWidget *list)
{
  for (GtkWidget *child = gtk_widget_get_first_child (list);
       GTK_IS_COLUMN_VIEW (list) && child != NULL; child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_LIST_VIEW (child))
      return child;

  return list;
}

GtkWidget *
sw_row_keys_get_focus_row (GtkWidget *list)
{
  return gtk_widget_get_focus_child (get_parent_of_rows (list));
}

static gboolean
is_selected (GtkWidget *row)
{
  return (gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_SELECTED) != 0;
}

static gboolean
is_in_sight (GtkWidget *row)
{
  graphene_rect_t bounds;

  return gtk_widget_get_mapped (row) &&
         gtk_widget_compute_bounds (row, gtk_widget_get_parent (row), &bounds) &&
         bounds.origin.y >= 0;
}

static gboolean
focus_first (GtkWidget *rows, gboolean (*is_wanted) (GtkWidget *row))
{
  for (GtkWidget *row = gtk_widget_get_first_child (rows); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (gtk_widget_get_visible (row) && is_wanted (row) && gtk_widget_grab_focus (row))
      return TRUE;

  return FALSE;
}

/* A row that is far out of sight has no widget. */
static void
scroll_to_selection (GtkListView *view)
{
  GtkSelectionModel *model = gtk_list_view_get_model (view);
  g_autoptr (GtkBitset) selection = model ? gtk_selection_model_get_selection (model) : NULL;

  if (selection != NULL && !gtk_bitset_is_empty (selection))
    gtk_widget_activate_action (GTK_WIDGET (view), "list.scroll-to-item", "u",
                                gtk_bitset_get_minimum (selection));
}

gboolean
sw_row_keys_enter (GtkWidget *list)
{
  GtkWidget *rows = get_parent_of_rows (list);

  if (GTK_IS_LIST_VIEW (rows))
    scroll_to_selection (GTK_LIST_VIEW (rows));

  return focus_first (rows, is_selected) || focus_first (rows, is_in_sight) ||
         focus_first (rows, gtk_widget_get_focusable);
}

void
sw_row_keys_prepare (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (!sw_row_keys_is_list (widget))
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      sw_row_keys_prepare (child);
  else if (g_object_class_find_property (G_OBJECT_GET_CLASS (widget), "tab-behavior") != NULL)
    g_object_set (widget, "tab-behavior", LIST_TAB_ITEM, NULL);
}

static gboolean
act_on_selection (GtkWidget *list, GVariant *arguments, gpointer action)
{
  GtkWidget *row = sw_row_keys_get_focus_row (list);

  if (row != NULL && is_selected (row))
    gtk_widget_activate_action (list, action, NULL);

  return GDK_EVENT_STOP;
}

void
sw_row_keys_add_shortcut (GtkWidget *list, const char *trigger, const char *action)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger),
                        gtk_callback_action_new (act_on_selection, g_strdup (action), g_free)));
  gtk_widget_add_controller (list, keys);
}
