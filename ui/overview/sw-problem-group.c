#include "config.h"

#include "overview/sw-problem-group.h"

#include "widgets/sw-list.h"
#include "widgets/sw-problem-row.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-fixes.h"
#include "workspace/sw-problem-words.h"

#include <glib/gi18n.h>

#define ROWS_AT_A_TIME 25

struct _SwProblemGroup
{
  AdwExpanderRow parent_instance;

  GtkImage *icon;
  GtkLabel *badge;
  GtkButton *fix;
  GtkWidget *list;

  SwWorkspace *workspace;
  GPtrArray *problems;
  guint max_rows;
  gboolean can_fix;
};

G_DEFINE_FINAL_TYPE (SwProblemGroup, sw_problem_group, ADW_TYPE_EXPANDER_ROW)

static GtkWidget *
make_row (GtkWidget *child)
{
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", child, NULL);

  gtk_widget_add_css_class (row, "padded");

  return row;
}

static GtkWidget *
make_problem_row (gpointer self, gconstpointer data)
{
  return make_row (sw_problem_row_new (SW_PROBLEM_GROUP (self)->workspace, SW_PROBLEM_ROW_LISTED));
}

static GtkWidget *
make_more_row (gpointer self, gconstpointer data)
{
  return make_row (gtk_label_new (_ ("Show More")));
}

static void
list_problems (SwProblemGroup *self)
{
  gboolean is_open =
      self->problems != NULL && adw_expander_row_get_expanded (ADW_EXPANDER_ROW (self));
  const char *ending = is_open ? sw_problems_get_shared_ending (self->problems) : "";
  g_autofree char *escaped = g_markup_escape_text (ending, -1);

  adw_expander_row_set_subtitle (ADW_EXPANDER_ROW (self), escaped);
  gtk_widget_set_visible (GTK_WIDGET (self->fix), is_open && self->can_fix);
  if (!is_open)
    return;

  sw_list_begin (self->list, self);
  for (guint i = 0; i < MIN (self->problems->len, self->max_rows); i++)
    {
      g_autofree char *key = sw_problem_row_dup_key (self->problems->pdata[i]);
      GtkListBoxRow *row = sw_list_put (self->list, key, NULL, make_problem_row, NULL);

      sw_problem_row_set_problem_among (SW_PROBLEM_ROW (gtk_list_box_row_get_child (row)),
                                        self->problems->pdata[i], ending);
    }
  if (self->problems->len > self->max_rows)
    sw_list_put (self->list, "more", NULL, make_more_row, NULL);
  sw_list_end (self->list);
}

static void
on_activated (SwProblemGroup *self, GtkListBoxRow *row)
{
  guint index = (guint) gtk_list_box_row_get_index (row);
  g_autoptr (SwProblem) problem = sw_problem_ref (self->problems->pdata[index]);

  if (index == self->max_rows)
    {
      self->max_rows += ROWS_AT_A_TIME;
      list_problems (self);
    }
  else if (problem->file != NULL)
    {
      sw_ui_show_file (GTK_WIDGET (self), problem->file, problem->pointer);
    }
}

static void
fix_all (SwProblemGroup *self)
{
  sw_problems_fix (GTK_WIDGET (self), self->workspace, self->problems->pdata[0]);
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

/* AdwExpanderRow cannot be given a model, but its list box can. */
static GtkWidget *
find_list (AdwExpanderRow *expander)
{
  GtkWidget *row = gtk_list_box_row_new ();
  GtkWidget *list;

  adw_expander_row_add_row (expander, row);
  list = gtk_widget_get_parent (row);
  gtk_list_box_remove (GTK_LIST_BOX (list), row);

  return list;
}

static void
sw_problem_group_init (SwProblemGroup *self)
{
  self->max_rows = ROWS_AT_A_TIME;
  self->icon = GTK_IMAGE (gtk_image_new_from_icon_name ("view-conceal-symbolic"));
  self->badge = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL);
  self->fix = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, "visible", FALSE, NULL);
  self->list = find_list (ADW_EXPANDER_ROW (self));

  gtk_widget_add_css_class (GTK_WIDGET (self->badge), "badge");
  adw_expander_row_add_prefix (ADW_EXPANDER_ROW (self), GTK_WIDGET (self->icon));
  adw_expander_row_add_action (ADW_EXPANDER_ROW (self), GTK_WIDGET (self->badge));
  adw_expander_row_add_action (ADW_EXPANDER_ROW (self), GTK_WIDGET (self->fix));
  g_signal_connect_swapped (self->fix, "clicked", G_CALLBACK (fix_all), self);
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_activated), self);
  g_signal_connect (self, "notify::expanded", G_CALLBACK (list_problems), NULL);
}

AdwExpanderRow *
sw_problem_group_new (SwWorkspace *workspace)
{
  SwProblemGroup *self = g_object_new (SW_TYPE_PROBLEM_GROUP, NULL);

  self->workspace = g_object_ref (workspace);

  return ADW_EXPANDER_ROW (self);
}

void
sw_problem_group_show (SwProblemGroup *self, GPtrArray *problems, gboolean are_silenced)
{
  const SwProblem *first = g_ptr_array_index (problems, 0);
  g_autofree char *title =
      g_markup_escape_text (are_silenced ? _ ("Silenced") : sw_code_get_summary (first->code), -1);
  g_autofree char *count = sw_text_from_amount (problems->len);
  g_autoptr (GPtrArray) alike = sw_fixes_list_alike (problems);
  g_autofree char *fix_label = g_strdup_printf (_ ("Fix These %u"), alike->len);
  g_autoptr (GPtrArray) old = self->problems;

  self->can_fix = alike->len > 0 && !are_silenced;
  gtk_button_set_label (self->fix, fix_label);
  self->problems = g_ptr_array_ref (problems);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), title);
  gtk_label_set_label (self->badge, count);
  if (!are_silenced)
    sw_ui_show_severity (self->icon, first->severity);
  list_problems (self);
}
