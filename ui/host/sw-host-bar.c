#include "config.h"

#include "host/sw-host-bar.h"

#include "history/sw-past-save.h"
#include "widgets/sw-banners.h"

#include <glib/gi18n.h>

void
sw_host_bar_show (GtkBox *holder, SwLink *link)
{
  const SwStanding *standing = sw_link_get_standing (link);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *time = sw_past_save_dup_time (standing->deployed);
  GtkWidget *bar;

  if (sw_link_get_login (link) == NULL)
    return;

  if (standing->n_unsent > 0)
    g_string_printf (text,
                     ngettext ("%u file is not on the host yet.",
                               "%u files are not on the host yet.", standing->n_unsent),
                     standing->n_unsent);
  else
    g_string_append (text, _ ("The host has all your changes."));
  if (standing->deployed != 0)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Last deploy: %s."), time);

  bar = sw_banners_show (holder, "host", SW_BANNER_STATE, text->str);
  gtk_widget_add_css_class (bar, "news");
  if (standing->deployed != 0)
    sw_banner_add_button (bar, _ ("Take Back the Deploy…"), "win.take-back-deploy", NULL);
}
