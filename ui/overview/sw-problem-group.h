/* A row that stands for several problems of one kind, and lists them when it is expanded. */

#pragma once

#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_PROBLEM_GROUP (sw_problem_group_get_type ())
G_DECLARE_FINAL_TYPE (SwProblemGroup, sw_problem_group, SW, PROBLEM_GROUP, AdwExpanderRow)

AdwExpanderRow *sw_problem_group_new (SwWorkspace *workspace);

/* @problems: (element-type SwProblem): at least one */
void sw_problem_group_show (SwProblemGroup *self, GPtrArray *problems, gboolean are_silenced);

G_END_DECLS
