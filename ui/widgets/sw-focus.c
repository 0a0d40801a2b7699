#include "widgets/sw-focus.h"

#include "widgets/sw-keyboard.h"
#include "widgets/sw-row-keys.h"

#define FOREACH_CHILD(child, widget)                                                               \
  for (GtkWidget * (child) = gtk_widget_get_first_child (widget); (child) != NULL;                 \
       (child) = gtk_widget_get_next_sibling (child))

static gboolean
is_usable (GtkWidget *widget)
{
  return gtk_widget_get_mapped (widget) && gtk_widget_is_sensitive (widget) &&
         gtk_widget_get_can_focus (widget) && !GTK_IS_POPOVER (widget);
}

static gboolean
focus_first_control (GtkWidget *widget)
{
  /* A label would select all its text. */
  if (!is_usable (widget) || GTK_IS_LABEL (widget))
    return FALSE;
  if (sw_row_keys_is_list (widget))
    return sw_row_keys_enter (widget);
  if (GTK_IS_STACK_SWITCHER (gtk_widget_get_parent (widget)) &&
      !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (widget)))
    return FALSE;

  FOREACH_CHILD (child, widget)
  {
    if (!GTK_IS_EXPANDER (widget) && focus_first_control (child))
      return TRUE;
  }

  return gtk_widget_get_focusable (widget) && !GTK_IS_PANED (widget) &&
         gtk_widget_grab_focus (widget);
}

static gboolean
focus_marked (GtkWidget *widget, const char *css_class, gboolean (*enter) (GtkWidget *region))
{
  if (!is_usable (widget))
    return FALSE;
  if (gtk_widget_has_css_class (widget, css_class) && enter (widget))
    return TRUE;

  FOREACH_CHILD (child, widget)
  {
    if (focus_marked (child, css_class, enter))
      return TRUE;
  }

  return FALSE;
}

gboolean
sw_focus_enter (GtkWidget *widget)
{
  return focus_marked (widget, "first-region", focus_first_control) || focus_first_control (widget);
}

void
sw_focus_enter_main (GtkWidget *list)
{
  GtkWidget *around = sw_keyboard_is_in_use (list) ? list : NULL;

  while (around != NULL && !focus_marked (around, "main-region", sw_focus_enter))
    around = gtk_widget_get_parent (around);
}

gboolean
sw_focus_is_within (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget));
}

static gboolean
is_region (GtkWidget *widget)
{
  return GTK_IS_STACK_SWITCHER (widget) || gtk_widget_has_css_class (widget, "region") ||
         gtk_widget_has_css_class (widget, "first-region") ||
         gtk_widget_has_css_class (widget, "main-region");
}

/* @current: (out): the last region to begin before the focus */
static void
collect_regions (GtkWidget *widget, GPtrArray *regions, int *current)
{
  gboolean is_list = sw_row_keys_is_list (widget);

  if (!is_usable (widget))
    return;

  if (is_list || is_region (widget))
    g_ptr_array_add (regions, widget);
  if (sw_focus_is_within (widget))
    *current = (int) regions->len - 1;
  if (is_list)
    return;

  FOREACH_CHILD (child, widget) { collect_regions (child, regions, current); }
}

void
sw_focus_cycle (GtkWindow *window, int step)
{
  g_autoptr (GPtrArray) regions = g_ptr_array_new ();
  GtkWidget *before = gtk_window_get_focus (window);
  int current = -1;
  int n_regions;

  collect_regions (GTK_WIDGET (window), regions, &current);
  n_regions = (int) regions->len;
  if (current < 0 && step < 0)
    current = 0;

  sw_keyboard_note_use (window);
  for (int i = 1; i <= n_regions; i++)
    {
      GtkWidget *region = regions->pdata[(current + i * step + n_regions) % n_regions];

      if ((gtk_widget_has_css_class (region, "main-region") ? sw_focus_enter (region)
                                                            : focus_first_control (region)) &&
          gtk_window_get_focus (window) != before)
        return;
    }
}
