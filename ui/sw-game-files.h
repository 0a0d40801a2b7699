/* Lets the owner lend names and icons from a JAR or a pack that is not in the server's folder. */

#pragma once

#include "sw-window.h"

G_BEGIN_DECLS

/* Says what such a file is for, then asks for one. */
void sw_game_files_ask (SwWindow *window);

/* Keeps a copy for every server, and reads it in the background. */
void sw_game_files_add (GtkWidget *window, const char *filename);

G_END_DECLS
