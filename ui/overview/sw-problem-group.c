#include "config.h"

#include "overview/sw-problem-group.h"

#include "widgets/sw-problem-row.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define ROWS_AT_A_TIME 25

struct _SwProblemGroup
{
  AdwExpanderRow parent_instance;

  SwWorkspace *workspace;
  GPtrArray *problems;

  guint n_listed;
  GtkWidget *more_row;
};

G_DEFINE_FINAL_TYPE (SwProblemGroup, sw_problem_group, ADW_TYPE_EXPANDER_ROW)

static void list_more (SwProblemGroup *self);

static void
on_activated (SwProblemGroup *self, GtkListBoxRow *row)
{
  const SwProblem *problem = g_ptr_array_index (self->problems, gtk_list_box_row_get_index (row));

  if (GTK_WIDGET (row) == self->more_row)
    list_more (self);
  else if (problem->file != NULL)
    sw_ui_show_file (GTK_WIDGET (self), problem->file, problem->pointer);
}

static GtkWidget *
add_row (SwProblemGroup *self, GtkWidget *child)
{
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", child, NULL);

  gtk_widget_add_css_class (row, "padded");
  adw_expander_row_add_row (ADW_EXPANDER_ROW (self), row);

  return row;
}

static void
list_more (SwProblemGroup *self)
{
  guint end = MIN (self->n_listed + ROWS_AT_A_TIME, self->problems->len);

  if (self->more_row != NULL)
    adw_expander_row_remove (ADW_EXPANDER_ROW (self), g_steal_pointer (&self->more_row));

  for (; self->n_listed < end; self->n_listed++)
    {
      GtkWidget *problem = sw_problem_row_new (self->workspace, SW_PROBLEM_ROW_LISTED);
      GtkWidget *row = add_row (self, problem);

      sw_problem_row_set_problem (SW_PROBLEM_ROW (problem),
                                  g_ptr_array_index (self->problems, self->n_listed));
      if (self->n_listed == 0)
        g_signal_connect_swapped (gtk_widget_get_parent (row), "row-activated",
                                  G_CALLBACK (on_activated), self);
    }

  if (end < self->problems->len)
    self->more_row = add_row (self, gtk_label_new (_ ("Show More")));
}

static void
on_expanded (SwProblemGroup *self)
{
  if (self->n_listed == 0 && adw_expander_row_get_expanded (ADW_EXPANDER_ROW (self)))
    list_more (self);
}

static void
sw_problem_group_finalize (GObject *object)
{
  SwProblemGroup *self = SW_PROBLEM_GROUP (object);

  g_clear_pointer (&self->problems, g_ptr_array_unref);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (sw_problem_group_parent_class)->finalize (object);
}

static void
sw_problem_group_class_init (SwProblemGroupClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_problem_group_finalize;
}

static void
sw_problem_group_init (SwProblemGroup *self)
{
  g_signal_connect (self, "notify::expanded", G_CALLBACK (on_expanded), NULL);
}

AdwExpanderRow *
sw_problem_group_new (SwWorkspace *workspace, GPtrArray *problems, gboolean are_silenced)
{
  const SwProblem *first = g_ptr_array_index (problems, 0);
  g_autofree char *title =
      g_markup_escape_text (are_silenced ? _ ("Silenced") : sw_code_get_summary (first->code), -1);
  g_autofree char *count = sw_text_from_amount (problems->len);
  SwProblemGroup *self = g_object_new (SW_TYPE_PROBLEM_GROUP, "title", title, NULL);
  GtkWidget *icon = gtk_image_new_from_icon_name ("view-conceal-symbolic");
  GtkWidget *badge =
      g_object_new (GTK_TYPE_LABEL, "label", count, "valign", GTK_ALIGN_CENTER, NULL);

  self->workspace = g_object_ref (workspace);
  self->problems = g_ptr_array_ref (problems);

  if (!are_silenced)
    sw_ui_show_severity (GTK_IMAGE (icon), first->severity);
  gtk_widget_add_css_class (badge, "badge");
  adw_expander_row_add_prefix (ADW_EXPANDER_ROW (self), icon);
  adw_expander_row_add_action (ADW_EXPANDER_ROW (self), badge);

  return ADW_EXPANDER_ROW (self);
}
