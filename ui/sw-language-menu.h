/* The owner's choice of the app's language: the action app.language (s), kept in the settings. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Sets the locale up. Call it first in main(). */
void sw_language_menu_apply_choice (void);

void sw_language_menu_add_action (GtkApplication *application);

/* Puts the Language submenu at the top of @section. */
void sw_language_menu_prepend (GMenu *section);

G_END_DECLS
