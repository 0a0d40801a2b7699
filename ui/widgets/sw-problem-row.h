/* One problem: what the game will do, with buttons to fix it and to silence it. */

#pragma once

#include "workspace/sw-workspace.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SW_TYPE_PROBLEM_ROW (sw_problem_row_get_type ())
G_DECLARE_FINAL_TYPE (SwProblemRow, sw_problem_row, SW, PROBLEM_ROW, GtkBox)

typedef enum
{
  SW_PROBLEM_ROW_INLINE, /* on its field */
  SW_PROBLEM_ROW_LISTED, /* among others, so it says where it is */
} SwProblemRowStyle;

GtkWidget *sw_problem_row_new (SwWorkspace *workspace, SwProblemRowStyle style);
void sw_problem_row_set_problem (SwProblemRow *self, SwProblem *problem);

/* Returns: (transfer full): its key for sw_list_put(). */
char *sw_problem_row_dup_key (const SwProblem *problem);

/* Whether rows for the one would show and do the same as rows for the other. */
gboolean sw_problems_look_alike (const SwProblem *a, const SwProblem *b);
gboolean sw_problem_lists_look_alike (const GPtrArray *a, const GPtrArray *b);

G_END_DECLS
