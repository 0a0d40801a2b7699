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
  SW_PROBLEM_ROW_LISTED, /* among others, so it leads with what it is about */
} SwProblemRowStyle;

GtkWidget *sw_problem_row_new (SwWorkspace *workspace, SwProblemRowStyle style);
void sw_problem_row_set_problem (SwProblemRow *self, SwProblem *problem);

/* The same, without the @ending of its message, which stands above the row. */
void sw_problem_row_set_problem_among (SwProblemRow *self, SwProblem *problem, const char *ending);

/* Mends all problems of @model's code and severity, as one step. */
void sw_problems_fix (GtkWidget *widget, SwWorkspace *workspace, const SwProblem *model);

/* Returns: (transfer full): its key for sw_list_put(). */
char *sw_problem_row_dup_key (const SwProblem *problem);

/* Whether rows for the one would show and do the same as rows for the other. */
gboolean sw_problems_look_alike (const SwProblem *a, const SwProblem *b);
gboolean sw_problem_lists_look_alike (const GPtrArray *a, const GPtrArray *b);

G_END_DECLS
