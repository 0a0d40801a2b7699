/* The manual, in a window beside the one that it explains. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_HELP_WINDOW (sw_help_window_get_type ())
G_DECLARE_FINAL_TYPE (SwHelpWindow, sw_help_window, SW, HELP_WINDOW, AdwWindow)

/* @name: (nullable): a file of docs/; NULL is the list of all pages */
GtkWindow *sw_help_window_new (GtkWindow *parent, const char *name);

G_END_DECLS
