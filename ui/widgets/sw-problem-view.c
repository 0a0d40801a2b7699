#include "widgets/sw-problem-view.h"

#include "widgets/sw-problem-row.h"
#include "widgets/sw-shared-ends.h"
#include "widgets/sw-ui.h"

#define PROBLEM_KEY "sw-problem"

struct _SwProblemView
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkLabel *placeholder;
  GListStore *items; /* plain objects that each carry a problem */

  SwWorkspace *workspace;
  GPtrArray *problems; /* the same, for comparing */
};

G_DEFINE_FINAL_TYPE (SwProblemView, sw_problem_view, ADW_TYPE_BIN)

static void
set_up_row (SwProblemView *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, sw_problem_row_new (self->workspace, SW_PROBLEM_ROW_LISTED));
}

static void
bind_row (SwProblemView *self, GtkListItem *item)
{
  sw_problem_row_set_problem (SW_PROBLEM_ROW (gtk_list_item_get_child (item)),
                              g_object_get_data (gtk_list_item_get_item (item), PROBLEM_KEY));
}

static void
on_activated (SwProblemView *self, guint position)
{
  g_autoptr (SwProblem) problem = sw_problem_ref (self->problems->pdata[position]);

  if (problem->file != NULL)
    sw_ui_show_file (GTK_WIDGET (self), problem->file, problem->pointer);
}

static void
sw_problem_view_finalize (GObject *object)
{
  SwProblemView *self = SW_PROBLEM_VIEW (object);

  g_object_unref (self->workspace);
  g_ptr_array_unref (self->problems);

  G_OBJECT_CLASS (sw_problem_view_parent_class)->finalize (object);
}

static void
sw_problem_view_class_init (SwProblemViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_problem_view_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("widgets/sw-problem-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwProblemView, stack);
  gtk_widget_class_bind_template_child (widget_class, SwProblemView, placeholder);
  gtk_widget_class_bind_template_child (widget_class, SwProblemView, items);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
sw_problem_view_init (SwProblemView *self)
{
  self->problems = sw_problem_list_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sw_problem_view_new (SwWorkspace *workspace)
{
  SwProblemView *self = g_object_new (SW_TYPE_PROBLEM_VIEW, NULL);

  self->workspace = g_object_ref (workspace);

  return GTK_WIDGET (self);
}

static gboolean
is_same_row (gpointer old, guint position, gconstpointer problems, guint index)
{
  const SwProblem *a = ((SwProblem **) old)[position];
  const SwProblem *b = ((SwProblem *const *) problems)[index];

  return a->line == b->line && sw_problems_look_alike (a, b);
}

/* Only the stretch that differs is replaced, so the list keeps its place while problems go. */
static void
replace_rows (SwProblemView *self, const GPtrArray *old, const GPtrArray *new)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);
  SwSharedEnds same = sw_shared_ends_find (old->pdata, old->len, new->pdata, new->len, is_same_row);

  for (guint i = same.head; i < new->len - same.tail; i++)
    {
      GObject *item = g_object_new (G_TYPE_OBJECT, NULL);

      g_object_set_data_full (item, PROBLEM_KEY, sw_problem_ref (new->pdata[i]),
                              (GDestroyNotify) sw_problem_unref);
      g_ptr_array_add (added, item);
    }

  if (added->len > 0 || old->len > same.head + same.tail)
    g_list_store_splice (self->items, same.head, old->len - same.head - same.tail, added->pdata,
                         added->len);
}

void
sw_problem_view_set_problems (SwProblemView *self,
                              const GPtrArray *problems,
                              const char *placeholder)
{
  g_autoptr (GPtrArray) old = g_steal_pointer (&self->problems);

  self->problems = sw_problem_list_new ();
  for (guint severity = SW_N_SEVERITIES; severity-- > 0;)
    for (guint i = 0; i < problems->len; i++)
      if (((SwProblem *) problems->pdata[i])->severity == severity)
        g_ptr_array_add (self->problems, sw_problem_ref (problems->pdata[i]));

  replace_rows (self, old, self->problems);
  gtk_label_set_text (self->placeholder, placeholder);
  gtk_stack_set_visible_child_name (self->stack, problems->len > 0 ? "list" : "empty");
}
