/* The main window: the welcome pages until a server is open, then its workbench. */

#pragma once

#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_WINDOW (sw_window_get_type ())
G_DECLARE_FINAL_TYPE (SwWindow, sw_window, SW, WINDOW, AdwApplicationWindow)

SwWindow *sw_window_new (GtkApplication *application);

/* These ask about unsaved work first. */
void sw_window_open (SwWindow *self, const char *path);
void sw_window_open_file (SwWindow *self, GFile *file);
/* Opens the server that was open when the application last ended, if it is still there. */
void sw_window_open_last (SwWindow *self);

void sw_window_open_example (SwWindow *self);

/* Presents a new window once its server has opened, so that no progress page flashes by. One that
 * takes longer than a moment is presented without it. */
void sw_window_present_when_open (SwWindow *self);

gboolean sw_window_is_opening (SwWindow *self);

/* Returns: (transfer none) (nullable) */
SwWorkspace *sw_window_get_workspace (SwWindow *self);

G_END_DECLS
