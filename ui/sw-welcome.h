/* What the window shows while no server is open. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_WELCOME (sw_welcome_get_type ())
G_DECLARE_FINAL_TYPE (SwWelcome, sw_welcome, SW, WELCOME, GtkBox)

void sw_welcome_show_start (SwWelcome *self, GSettings *settings);
void sw_welcome_show_progress (SwWelcome *self, const char *path);
void sw_welcome_show_worlds (SwWelcome *self, const char *instance);
void sw_welcome_show_failure (SwWelcome *self, const char *path, const GError *error);

gboolean sw_welcome_is_at_start (SwWelcome *self);

G_END_DECLS
