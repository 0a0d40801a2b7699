#include "widgets/sw-spin.h"

#include "core/sw-number.h"
#include "core/sw-text.h"
#include "widgets/sw-rejection.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>
#include <math.h>

static GtkSpinButton *repeating;

static double
parse (GtkSpinButton *button, GError **error)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (button));

  return sw_number_parse (
      sw_text_is_blank (text) ? "0" : text,
      gtk_spin_button_get_digits (button) > 0 ? SW_NUMBER_REAL : SW_NUMBER_WHOLE, error);
}

double
sw_spin_read (GtkSpinButton *button, GError **error)
{
  double typed = parse (button, error);
  double least, most;

  gtk_spin_button_get_range (button, &least, &most);

  return CLAMP (typed, least, most);
}

static int
on_input (GtkSpinButton *button, double *value)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (button));
  g_autoptr (GError) error = NULL;
  g_autofree char *kept = NULL;
  g_autofree char *reason = NULL;

  *value = sw_spin_read (button, &error);
  if (error != NULL)
    *value = gtk_spin_button_get_value (button);
  else if (*value == parse (button, NULL) || sw_text_is_blank (text))
    return TRUE;

  kept = sw_text_from_amount (*value);
  reason = error != NULL ? g_strdup (error->message)
                         : g_strdup_printf (_ ("The limit here is %s."), kept);
  sw_rejection_tell (GTK_WIDGET (button), text, reason);

  return TRUE;
}

void
sw_spin_set_up (gpointer widget)
{
  if (GTK_IS_SPIN_BUTTON (widget))
    {
      /* A template inside another is met twice. */
      g_signal_handlers_disconnect_by_func (widget, on_input, NULL);
      gtk_spin_button_set_numeric (widget, FALSE);
      g_signal_connect (widget, "input", G_CALLBACK (on_input), NULL);
      return;
    }

  /* While it is closed, its content is not among its children. */
  if (GTK_IS_EXPANDER (widget) && gtk_expander_get_child (widget) != NULL)
    sw_spin_set_up (gtk_expander_get_child (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    sw_spin_set_up (child);
}

GtkWidget *
sw_spin_new (double least, double most, double step)
{
  GtkWidget *button = gtk_spin_button_new_with_range (least, most, step);

  sw_spin_set_up (button);

  return button;
}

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
