/* Finding widgets and acting on them. */

#include "ui/sw-ui-test.h"

#include "history/sw-review-dialog.h"
#include "platform/sw-disk.h"
#include "widgets/sw-id-picker.h"

static void
collect (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (g_type_is_a (G_OBJECT_TYPE (widget), type))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, type, found);
}

static GtkWidget *
find_front (GtkWidget *scope)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if ((GtkWidget *) gtk_window_get_transient_for (window) == scope &&
          gtk_window_get_modal (window) && gtk_widget_get_mapped (GTK_WIDGET (window)))
        return find_front (GTK_WIDGET (window));
    }

  return scope;
}

GPtrArray *
sw_ui_test_list (gpointer scope, GType type)
{
  GPtrArray *found = g_ptr_array_new ();

  collect (find_front (scope), type, found);

  return found;
}

static gboolean
is_match (const char *pattern, const char *text)
{
  return text != NULL && g_pattern_match_simple (pattern, text);
}

static GtkWidget *
find_within (GtkWidget *scope, const char *text)
{
  g_autoptr (GPtrArray) widgets = sw_ui_test_list (scope, GTK_TYPE_WIDGET);

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];

      if (is_match (text, gtk_widget_get_tooltip_text (widget)) ||
          (GTK_IS_LABEL (widget) && is_match (text, gtk_label_get_text (GTK_LABEL (widget)))) ||
          (GTK_IS_TEXT (widget) &&
           is_match (text, gtk_text_get_placeholder_text (GTK_TEXT (widget)))))
        return widget;
    }

  return NULL;
}

GtkWidget *
sw_ui_test_find (gpointer scope, const char *text)
{
  g_autoptr (GPtrArray) popovers = sw_ui_test_list (scope, GTK_TYPE_POPOVER);
  GtkWidget *in_front = popovers->len > 0 ? find_within (popovers->pdata[0], text) : NULL;

  return in_front != NULL ? in_front : find_within (scope, text);
}

G_NORETURN static void
give_up (GtkWidget *scope, const char *text)
{
  g_autoptr (GPtrArray) labels = sw_ui_test_list (scope, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    g_printerr ("[%s] ", gtk_label_get_text (labels->pdata[i]));
  sw_ui_test_screenshot (gtk_widget_get_root (scope), "failure");
  g_error ("Nothing suitable on screen says “%s”", text);
}

GtkWidget *
sw_ui_test_wait_for (gpointer scope, const char *text)
{
  gint64 deadline = g_get_monotonic_time () + 20 * G_TIME_SPAN_SECOND;
  GtkWidget *found;

  while ((found = sw_ui_test_find (scope, text)) == NULL)
    {
      if (g_get_monotonic_time () > deadline)
        give_up (scope, text);
      sw_ui_test_settle ();
    }

  return found;
}

gpointer
sw_ui_test_get (gpointer scope, const char *text, GType type)
{
  GtkWidget *start = sw_ui_test_wait_for (scope, text);

  if (gtk_widget_get_ancestor (start, type) != NULL)
    return gtk_widget_get_ancestor (start, type);

  for (GtkWidget *around = start; around != NULL; around = gtk_widget_get_parent (around))
    {
      g_autoptr (GPtrArray) found = sw_ui_test_list (around, type);

      if (found->len > 0)
        return found->pdata[0];
    }

  give_up (scope, text);
}

static gboolean
is_list_item (GtkWidget *widget)
{
  return GTK_IS_LIST_BASE (gtk_widget_get_parent (widget));
}

static gboolean
is_pressable (GtkWidget *widget)
{
  return GTK_IS_ACTIONABLE (widget) || GTK_IS_MENU_BUTTON (widget) || GTK_IS_EXPANDER (widget) ||
         is_list_item (widget);
}

static void
press_list_item (GtkWidget *item)
{
  gboolean activates;

  g_object_get (gtk_widget_get_parent (item), "single-click-activate", &activates, NULL);
  if (activates)
    gtk_widget_activate (item);
  else
    gtk_widget_activate_action (item, "listitem.select", "(bb)", FALSE, FALSE);
}

void
sw_ui_test_scroll_to (gpointer widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  sw_ui_test_settle ();
  if (viewport != NULL && gtk_widget_compute_bounds (widget, viewport, &bounds))
    {
      GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));

      gtk_adjustment_set_value (adjustment,
                                gtk_adjustment_get_value (adjustment) + bounds.origin.y - 16);
      sw_ui_test_settle ();
    }
}

void
sw_ui_test_press (gpointer widget)
{
  g_autoptr (GtkWidget) held = g_object_ref (widget);
  gboolean was_forbidden = sw_disk_set_forbidden (TRUE);

  g_assert_true (gtk_widget_is_sensitive (widget));
  if (gtk_widget_get_focus_on_click (widget))
    gtk_widget_grab_focus (widget);

  /* A popover cannot open off the screen. */
  if (gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER) == NULL &&
      (gtk_widget_get_ancestor (widget, GTK_TYPE_MENU_BUTTON) != NULL ||
       gtk_widget_get_ancestor (widget, GTK_TYPE_DROP_DOWN) != NULL))
    sw_ui_test_scroll_to (widget);

  if (GTK_IS_MENU_BUTTON (widget))
    gtk_menu_button_popup (widget);
  else if (GTK_IS_SWITCH (widget))
    gtk_switch_set_active (widget, !gtk_switch_get_active (widget));
  else if (is_list_item (widget))
    press_list_item (widget);
  else if (g_signal_lookup ("clicked", G_OBJECT_TYPE (widget)) != 0)
    g_signal_emit_by_name (widget, "clicked");
  else
    gtk_widget_activate (widget);

  sw_disk_set_forbidden (was_forbidden);
  sw_ui_test_settle ();
}

void
sw_ui_test_click (gpointer scope, const char *text)
{
  GtkWidget *target = sw_ui_test_wait_for (scope, text);

  while (target != NULL && !is_pressable (target))
    target = gtk_widget_get_parent (target);

  sw_ui_test_press (target != NULL ? target : sw_ui_test_get (scope, text, GTK_TYPE_SWITCH));
}

void
sw_ui_test_save (SwWindow *window)
{
  sw_ui_test_settle ();
  if (sw_review_dialog_find (GTK_WINDOW (window)) == NULL)
    sw_ui_test_click (window, "Save");

  g_assert_nonnull (sw_review_dialog_find (GTK_WINDOW (window)));
  sw_ui_test_click (window, "Save");
}

/* The chooser selects a file only once it has listed the folder. */
static void
open_in_chooser (GtkFileChooser *chooser, const char *filename)
{
  g_autoptr (GFile) file = g_file_new_for_path (filename);

  g_assert_true (gtk_file_chooser_set_file (chooser, file, NULL));
  for (gboolean is_selected = FALSE; !is_selected; sw_ui_test_settle ())
    {
      g_autoptr (GFile) selected = gtk_file_chooser_get_file (chooser);

      is_selected = selected != NULL && g_file_equal (selected, file);
    }
  sw_ui_test_click (chooser, "Open");
}

void
sw_ui_test_answer_chooser (const char *filename)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  const GList *link = windows;

  while (link != NULL && !(GTK_IS_FILE_CHOOSER (link->data) && gtk_widget_get_visible (link->data)))
    link = link->next;
  g_assert_nonnull (link);

  if (gtk_file_chooser_get_action (link->data) == GTK_FILE_CHOOSER_ACTION_OPEN)
    {
      open_in_chooser (link->data, filename);
      return;
    }

  /* All at once: newer choosers complete a path while it is typed. */
  gtk_editable_set_text (sw_ui_test_get (link->data, "Name*", GTK_TYPE_ENTRY), filename);
  sw_ui_test_settle ();
  sw_ui_test_click (link->data, "Save");
}

void
sw_ui_test_type_into (gpointer editable, const char *text)
{
  while (GTK_IS_EDITABLE (editable) && gtk_editable_get_delegate (editable) != NULL)
    editable = gtk_editable_get_delegate (editable);

  gtk_widget_grab_focus (editable);
  if (GTK_IS_TEXT_VIEW (editable))
    g_signal_emit_by_name (editable, "select-all", TRUE);
  else
    gtk_editable_select_region (editable, 0, -1);
  g_signal_emit_by_name (editable, "backspace");

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      g_autofree char *key = g_utf8_substring (p, 0, 1);

      g_signal_emit_by_name (editable, "insert-at-cursor", key);
      g_main_context_iteration (NULL, FALSE);
    }

  sw_ui_test_settle ();
}

void
sw_ui_test_type (gpointer scope, const char *label, const char *text)
{
  sw_ui_test_type_into (sw_ui_test_get (scope, label, GTK_TYPE_TEXT), text);
}

void
sw_ui_test_choose (gpointer scope, const char *label, const char *item)
{
  GtkWidget *drop_down =
      gtk_widget_get_ancestor (sw_ui_test_wait_for (scope, label), ADW_TYPE_COMBO_ROW);
  g_autoptr (GListModel) items = NULL;

  if (drop_down == NULL)
    drop_down = sw_ui_test_get (scope, label, GTK_TYPE_DROP_DOWN);
  g_object_get (drop_down, "model", &items, NULL);

  for (guint i = 0; i < g_list_model_get_n_items (items); i++)
    if (is_match (item, gtk_string_list_get_string (GTK_STRING_LIST (items), i)))
      {
        g_object_set (drop_down, "selected", i, NULL);
        sw_ui_test_settle ();
        return;
      }

  give_up (scope, item);
}

void
sw_ui_test_pick (gpointer scope, const char *label, const char *query)
{
  g_autoptr (GPtrArray) entries = NULL;
  GtkWidget *picker = sw_ui_test_get (scope, label, SW_TYPE_ID_PICKER);
  GtkWidget *search;

  sw_ui_test_press (gtk_widget_get_first_child (picker));
  entries = sw_ui_test_list (picker, GTK_TYPE_SEARCH_ENTRY);
  g_assert_cmpuint (entries->len, ==, 1);
  search = entries->pdata[0];
  gtk_editable_set_text (GTK_EDITABLE (search), query);
  g_signal_emit_by_name (search, "activate");
  sw_ui_test_settle ();
}
