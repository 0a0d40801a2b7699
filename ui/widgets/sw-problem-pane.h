/* A bar that counts a page's problems and opens into their list. */

#pragma once

#include "workspace/sw-workspace.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SW_TYPE_PROBLEM_PANE (sw_problem_pane_get_type ())
G_DECLARE_FINAL_TYPE (SwProblemPane, sw_problem_pane, SW, PROBLEM_PANE, GtkBox)

/* @page: static: the name of the page whose files' problems belong here */
GtkWidget *sw_problem_pane_new (SwWorkspace *workspace, const char *page);

typedef gboolean (*SwFileFilter) (const SwContent *content, const char *path);

/* Takes only some of those files. */
void sw_problem_pane_narrow (SwProblemPane *self, SwFileFilter takes_file);

/* Call it whenever the content or the page's current file changes. @path: (nullable) */
void sw_problem_pane_update (SwProblemPane *self, const char *path);

void sw_problem_pane_toggle (SwProblemPane *self);

G_END_DECLS
