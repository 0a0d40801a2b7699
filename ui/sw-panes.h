/* Remembers where the owner has dragged the dividers of a page. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Puts the dividers of @page, a new one called @name, where they were last. */
void sw_panes_remember (GtkWidget *page, const char *name);

G_END_DECLS
