#include "config.h"

#include "widgets/sw-banners.h"

#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

static void
remove_bar (GtkWidget *bar)
{
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (bar)), bar);
}

static GtkWidget *
find_bar (GtkBox *banners, const char *topic)
{
  GtkWidget *bar = gtk_widget_get_first_child (GTK_WIDGET (banners));

  while (bar != NULL && !g_str_equal (gtk_widget_get_name (bar), topic))
    bar = gtk_widget_get_next_sibling (bar);

  return bar;
}

GtkWidget *
sw_banners_show (GtkBox *banners, const char *topic, SwBannerKind kind, const char *text)
{
  GtkWidget *bar = find_bar (banners, topic);
  g_autofree char *valid = text != NULL ? g_utf8_make_valid (text, -1) : NULL;
  GtkWidget *label;
  GtkWidget *close;

  g_clear_pointer (&bar, remove_bar);
  if (text == NULL)
    return NULL;

  bar = g_object_new (GTK_TYPE_BOX, "name", topic, "spacing", 6, "accessible-role",
                      GTK_ACCESSIBLE_ROLE_STATUS, NULL);
  gtk_widget_add_css_class (bar, "page-banner");
  sw_ui_set_css_class (bar, "news", kind == SW_BANNER_NEWS);

  label = sw_ui_label_new (valid, NULL);
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (bar), label);
  gtk_box_append (GTK_BOX (bar), g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL));

  if (kind != SW_BANNER_STATE)
    {
      close = sw_ui_icon_button_new ("window-close-symbolic", _ ("Dismiss"));
      gtk_widget_add_css_class (close, "small");
      g_signal_connect_swapped (close, "clicked", G_CALLBACK (remove_bar), bar);
      gtk_box_append (GTK_BOX (bar), close);
    }

  gtk_box_append (banners, bar);

  return bar;
}

void
sw_banner_add_button (GtkWidget *bar, const char *label, const char *action, GVariant *target)
{
  GtkWidget *buttons = gtk_widget_get_next_sibling (gtk_widget_get_first_child (bar));
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (button, "small");
  gtk_box_append (GTK_BOX (buttons), button);
}
