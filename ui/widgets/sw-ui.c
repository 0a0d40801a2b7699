#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

void
sw_ui_toast (GtkWidget *widget, const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autofree char *valid = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);

  valid = g_utf8_make_valid (text, -1);
  gtk_widget_activate_action (widget, "win.toast", "(sb)", valid, FALSE);
}

void
sw_ui_show_file (GtkWidget *widget, const char *path, const char *pointer)
{
  /* A file name may be in any encoding, and a GVariant string may not. */
  g_autofree char *escaped = g_utf8_validate (path, -1, NULL) ? NULL : g_strescape (path, NULL);

  gtk_widget_activate_action (widget, "win.show-file", "(ss)", escaped != NULL ? escaped : path,
                              pointer != NULL ? pointer : "");
}

gboolean
sw_ui_commit (GtkWidget *widget,
              SwWorkspace *workspace,
              const SwChange *change,
              const GError *error,
              const char *done)
{
  /* The change may well take @widget away, and @done with it. */
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  g_autofree char *text = done != NULL ? g_utf8_make_valid (done, -1) : NULL;

  if (error != NULL)
    {
      sw_ui_toast (widget, "%s", error->message);
      return FALSE;
    }

  sw_server_commit (sw_workspace_get_server (workspace), change);
  if (text != NULL && window != NULL)
    gtk_widget_activate_action (window, "win.toast", "(sb)", text, TRUE);

  return TRUE;
}

void
sw_ui_alert (GtkWidget *widget, const char *heading, const char *body)
{
  g_autofree char *valid = g_utf8_make_valid (body, -1);
  GtkWidget *dialog =
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, valid);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));
}

void
sw_ui_ask (GtkWidget *widget,
           const char *heading,
           const char *body,
           const char *answer,
           GtkWidget *extra,
           GCallback accepted)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, body));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "accept", answer, NULL);
  adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "accept");
  adw_message_dialog_set_extra_child (dialog, extra);
  if (GTK_IS_ENTRY (extra))
    sw_ui_set_name (extra, heading);
  g_signal_connect_object (dialog, "response::accept", accepted, widget, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
  if (extra != NULL)
    gtk_widget_grab_focus (extra);
}

void
sw_ui_add_page_shortcut (GtkWidget *page, const char *trigger, const char *action)
{
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (keys, GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut (
      keys, gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger),
                              gtk_named_action_new (action)));
  gtk_widget_add_controller (page, GTK_EVENT_CONTROLLER (keys));
}

void
sw_ui_copy_text (GtkWidget *widget, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
}

typedef struct
{
  GWeakRef widget;
  SwFileChosenFunc chosen;
} FileRequest;

static void
on_chooser_response (GtkFileChooser *chooser, int response, FileRequest *request)
{
  g_autoptr (GtkWidget) widget = g_weak_ref_get (&request->widget);
  g_autoptr (GFile) file = gtk_file_chooser_get_file (chooser);

  if (widget != NULL && response == GTK_RESPONSE_ACCEPT && file != NULL)
    {
      if (g_file_peek_path (file) != NULL)
        request->chosen (widget, g_file_peek_path (file));
      else
        sw_ui_toast (widget, _ ("Choose a place on this computer"));
    }

  g_weak_ref_clear (&request->widget);
  g_free (request);
  g_object_unref (chooser);
}

void
sw_ui_choose_file (GtkWidget *widget,
                   GtkFileChooserAction action,
                   const char *title,
                   const char *name,
                   SwFileChosenFunc chosen)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (widget)), action, NULL, NULL);
  FileRequest *request = g_new0 (FileRequest, 1);

  g_weak_ref_init (&request->widget, widget);
  request->chosen = chosen;

  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  g_signal_connect (chooser, "response", G_CALLBACK (on_chooser_response), request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
sw_ui_close_popover (GtkPopover *popover)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (popover));

  gtk_root_set_focus (gtk_widget_get_root (parent), NULL);
  gtk_popover_popdown (popover);
  gtk_widget_grab_focus (parent);
}

/* This reconnects a viewport's own handler, which therefore misses the emission under way. */
static void
hide_focus_from_viewports (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  for (GtkWidget *widget = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;
       widget != NULL; widget = gtk_widget_get_parent (widget))
    if (GTK_IS_VIEWPORT (widget) && gtk_viewport_get_scroll_to_focus (GTK_VIEWPORT (widget)))
      {
        gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (widget), FALSE);
        gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (widget), TRUE);
      }
}

void
sw_ui_hold_still_for_popovers (GtkWindow *window)
{
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (hide_focus_from_viewports), NULL);
}

/* A hook cannot stop an emission, but it runs in time to block the popover's own handler. */
static gboolean
drop_stale_motion (GSignalInvocationHint *hint, guint n_params, const GValue *params, gpointer data)
{
  GdkSurface *surface = g_value_get_object (&params[0]);
  GdkEvent *event = g_value_peek_pointer (&params[1]);
  GtkNative *popover = gtk_native_get_for_surface (surface);
  gulong handler = GPOINTER_TO_SIZE (g_object_steal_data (G_OBJECT (surface), "sw-blocked"));

  if (handler != 0 && g_signal_handler_is_connected (surface, handler))
    g_signal_handler_unblock (surface, handler);
  if (!GTK_IS_POPOVER (popover) || gdk_surface_get_mapped (surface) ||
      gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY)
    return TRUE;

  handler = g_signal_handler_find (surface, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA,
                                   hint->signal_id, 0, NULL, NULL, popover);
  if (handler != 0)
    g_signal_handler_block (surface, handler);
  g_object_set_data (G_OBJECT (surface), "sw-blocked", GSIZE_TO_POINTER (handler));

  return TRUE;
}

void
sw_ui_mute_closed_popovers (void)
{
  g_type_class_ref (GDK_TYPE_SURFACE);
  g_signal_add_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), 0, drop_stale_motion,
                              NULL, NULL);
}

GtkWidget *
sw_ui_label_new (const char *text, const char *css_classes)
{
  g_auto (GStrv) classes = g_strsplit (css_classes != NULL ? css_classes : "", " ", -1);

  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "css-classes", classes, NULL);
}

void
sw_ui_set_optional_text (GtkLabel *label, const char *text)
{
  if (g_strcmp0 (gtk_label_get_text (label), text) != 0)
    gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

GtkWidget *
sw_ui_icon_button_new (const char *icon_name, const char *name)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon_name);

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_widget_set_tooltip_text (button, name);
  sw_ui_set_name (button, name);

  return button;
}

static void
build_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

void
sw_ui_set_menu (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, build_menu, g_object_ref (menu), g_object_unref);
}

void
sw_ui_set_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
sw_ui_set_css_class (GtkWidget *widget, const char *css_class, gboolean is_set)
{
  if (is_set)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
sw_ui_remove_children (GtkWidget *widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)) != NULL)
    gtk_widget_unparent (child);
}

void
sw_ui_show_severity (GtkImage *image, SwSeverity severity)
{
  static const struct
  {
    const char *icon_name;
    const char *css_class;
    const char *name;
  } looks[SW_N_SEVERITIES] = {
    [SW_SEVERITY_NOTE] = { "sw-note-symbolic", "accent", N_ ("Note") },
    [SW_SEVERITY_WARNING] = { "sw-warning-symbolic", "warning", N_ ("Warning") },
    [SW_SEVERITY_ERROR] = { "sw-error-symbolic", "error", N_ ("Error") },
  };

  for (SwSeverity each = 0; each < SW_N_SEVERITIES; each++)
    sw_ui_set_css_class (GTK_WIDGET (image), looks[each].css_class, each == severity);
  gtk_image_set_from_icon_name (image, looks[severity].icon_name);
  sw_ui_set_name (GTK_WIDGET (image), _ (looks[severity].name));
}
