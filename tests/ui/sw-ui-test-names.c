/* What a screen reader would call each control. */

#include "ui/sw-ui-test.h"

#include "widgets/sw-drop-down.h"

static gboolean
shows_words (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    return *gtk_label_get_text (GTK_LABEL (widget)) != '\0';

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!GTK_IS_POPOVER (child) && gtk_widget_get_visible (child) && shows_words (child))
      return TRUE;

  return FALSE;
}

static gboolean
has_name (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  gboolean is_button = GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget);

  /* A tooltip names a plain button, but on GTK 4.8 no menu button. */
  return gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL) ||
         gtk_test_accessible_has_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY) ||
         ((is_button || GTK_IS_MENU_BUTTON (widget)) && shows_words (widget)) ||
         (is_button && gtk_widget_get_tooltip_text (widget) != NULL);
}

/* GTK and libadwaita answer for the parts of these. */
static gboolean
is_one_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget) ||
         GTK_IS_DROP_DOWN (widget) || SW_IS_DROP_DOWN (widget) || GTK_IS_SWITCH (widget) ||
         GTK_IS_SCALE (widget) || GTK_IS_TEXT_VIEW (widget) ||
         (GTK_IS_EDITABLE (widget) && !ADW_IS_ENTRY_ROW (widget));
}

static gboolean
is_named_by_toolkit (GtkWidget *widget)
{
  return GTK_IS_WINDOW_CONTROLS (widget) || ADW_IS_SPLIT_BUTTON (widget) ||
         ADW_IS_ENTRY_ROW (widget) || GTK_IS_COLOR_BUTTON (widget) ||
         g_str_equal (G_OBJECT_TYPE_NAME (widget), "AdwToastWidget");
}

/* Our own widgets that draw themselves and take the focus. */
static gboolean
is_canvas (GtkWidget *widget)
{
  return g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Sw") &&
         gtk_widget_get_focusable (widget) && !GTK_IS_WINDOW (widget) && !shows_words (widget);
}

char *
sw_ui_test_describe (gpointer widget)
{
  const char *id = gtk_buildable_get_buildable_id (widget);
  GtkWidget *owner = gtk_widget_get_parent (widget);

  while (owner != NULL && !g_str_has_prefix (G_OBJECT_TYPE_NAME (owner), "Sw"))
    owner = gtk_widget_get_parent (owner);

  return g_strdup_printf ("%s “%s” in %s", G_OBJECT_TYPE_NAME (widget), id != NULL ? id : "",
                          owner != NULL ? G_OBJECT_TYPE_NAME (owner) : "a dialog");
}

static void
report (GtkWidget *control)
{
  static GHashTable *reported;
  g_autofree char *place = sw_ui_test_describe (control);

  if (reported == NULL)
    reported = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  if (g_hash_table_add (reported, g_strdup (place)))
    g_test_message ("No accessible name: %s", place);
  g_test_fail ();
}

void
sw_ui_test_check_names (gpointer scope)
{
  GtkWidget *widget = scope;

  if (!gtk_widget_get_mapped (widget) || is_named_by_toolkit (widget))
    return;

  if ((is_one_control (widget) || is_canvas (widget)) && !has_name (widget))
    report (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!is_one_control (widget) || (GTK_IS_MENU_BUTTON (widget) && GTK_IS_POPOVER (child)))
      sw_ui_test_check_names (child);
}

void
sw_ui_test_shoot_dialog (SwWindow *window, const char *text, const char *name)
{
  GtkRoot *dialog = gtk_widget_get_root (sw_ui_test_wait_for (window, text));

  sw_ui_test_check_names (dialog);
  sw_ui_test_screenshot (dialog, name);
}
