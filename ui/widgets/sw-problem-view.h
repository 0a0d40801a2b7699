/* A scrolling list of problems, worst first. Activating one goes to its place. */

#pragma once

#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_PROBLEM_VIEW (sw_problem_view_get_type ())
G_DECLARE_FINAL_TYPE (SwProblemView, sw_problem_view, SW, PROBLEM_VIEW, AdwBin)

GtkWidget *sw_problem_view_new (SwWorkspace *workspace);

/* @problems: (element-type SwProblem)
 * @placeholder: what to say when there are none */
void sw_problem_view_set_problems (SwProblemView *self,
                                   const GPtrArray *problems,
                                   const char *placeholder);

G_END_DECLS
