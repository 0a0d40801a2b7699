/* Bars above the pages, for news that lasts. Each has a topic, and replaces that topic's last. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  SW_BANNER_NEWS,    /* can be closed */
  SW_BANNER_WARNING, /* can be closed */
  SW_BANNER_STATE,   /* stays while it is true */
} SwBannerKind;

/* @text: (nullable): plain; NULL only takes the topic's bar away
 * Returns: (transfer none) (nullable): the bar. */
GtkWidget *
sw_banners_show (GtkBox *banners, const char *topic, SwBannerKind kind, const char *text);

/* @target: (nullable) (transfer floating) */
void sw_banner_add_button (GtkWidget *bar, const char *label, const char *action, GVariant *target);

G_END_DECLS
