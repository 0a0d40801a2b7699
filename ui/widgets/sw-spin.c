#include "widgets/sw-spin.h"

static GtkSpinButton *repeating;

static void
repeat (gpointer data)
{
  g_autoptr (GtkSpinButton) button = data;

  repeating = button;
  if (gtk_widget_get_root (GTK_WIDGET (button)) != NULL)
    g_signal_emit_by_name (button, "value-changed");
  repeating = NULL;
}

/* While the focus moves, the window has none. */
gboolean
sw_spin_put_off (GtkSpinButton *button)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (button));

  if (button == repeating || root == NULL || gtk_root_get_focus (root) != NULL)
    return FALSE;

  g_idle_add_once (repeat, g_object_ref (button));

  return TRUE;
}
