#include "items/sw-items-page.h"

#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"
#include "dmz/story/sw-story-schema.h"
#include "items/sw-item-design-view.h"
#include "story/editors/sw-story-editors.h"
#include "widgets/sw-table.h"

#include <glib/gi18n.h>

typedef enum
{
  COLUMN_ITEM,
  COLUMN_QUEST,
} Column;

struct _SwItemsPage
{
  SwPage parent_instance;

  GtkWidget *switcher;
  GtkStack *views;
  GtkEditable *search;
  GtkStack *list_states;
  SwTable *table;
  GtkStack *details;
  GtkLabel *quest;
  AdwBin *form_holder;
  SwItemDesignView *workbench;

  SwFormView *form;
  SwStory *story; /* that @uses borrow from */
  GArray *uses;   /* of SwRewardUse */
};

G_DEFINE_FINAL_TYPE (SwItemsPage, sw_items_page, SW_TYPE_PAGE)

static char *
describe_item (const SwStory *story, const SwReward *reward)
{
  g_autoptr (SwItemDesign) design =
      reward->type == SW_REWARD_COMMAND ? sw_reward_dup_design (reward) : NULL;
  g_autofree char *name = NULL;
  g_autofree char *item = NULL;

  if (design == NULL)
    return sw_describe_reward (story, reward);

  name = sw_item_design_dup_name (design);
  item = sw_describe_item (story, &(SwRewardItem){ .id = design->id, .count = design->count });

  return g_strdup_printf (_ ("%s (by command)"), *name != '\0' ? name : item);
}

static char *
get_cell (guint row, guint column, double *number, gpointer user_data)
{
  SwItemsPage *self = user_data;
  const SwRewardUse *use =
      row < self->uses->len ? &g_array_index (self->uses, SwRewardUse, row) : NULL;

  if (use == NULL)
    return NULL;

  return column == COLUMN_ITEM ? describe_item (self->story, use->reward)
                               : sw_describe_quest (self->story, use->quest);
}

/* Returns: (nullable) */
static const SwRewardUse *
get_selected (SwItemsPage *self)
{
  g_autoptr (GArray) rows = sw_table_dup_selection (self->table);

  return rows->len == 1 && g_array_index (rows, guint, 0) < self->uses->len
             ? &g_array_index (self->uses, SwRewardUse, g_array_index (rows, guint, 0))
             : NULL;
}

static void
show_selected (SwItemsPage *self)
{
  const SwRewardUse *use = get_selected (self);
  g_autofree char *pointer = NULL;
  g_autofree char *title = NULL;

  gtk_stack_set_visible_child_name (self->details, use != NULL ? "form" : "none");
  if (use == NULL)
    return;

  pointer = sw_json_node_dup_pointer (use->reward->node);
  title = sw_describe_quest (self->story, use->quest);
  gtk_label_set_text (self->quest, title);
  sw_form_view_show (self->form, use->quest->document->path, pointer, &sw_reward_schema);
}

static gboolean
matches (SwItemsPage *self, guint row, const char *query)
{
  g_autofree char *item = get_cell (row, COLUMN_ITEM, NULL, self);
  g_autofree char *quest = get_cell (row, COLUMN_QUEST, NULL, self);
  g_autofree char *words = g_strjoin (
      " ", item, quest, g_array_index (self->uses, SwRewardUse, row).reward->target, NULL);
  g_autofree char *folded = sw_text_fold (words);

  return sw_text_matches (folded, query);
}

static void
refilter (SwItemsPage *self)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *query = sw_text_fold (gtk_editable_get_text (self->search));

  for (guint i = 0; i < self->uses->len; i++)
    if (*query == '\0' || matches (self, i, query))
      g_array_append_val (rows, i);

  sw_table_set_rows (self->table, rows);
  gtk_stack_set_visible_child_name (self->list_states, rows->len > 0         ? "table"
                                                       : self->uses->len > 0 ? "no-matches"
                                                                             : "empty");
  gtk_widget_set_visible (GTK_WIDGET (self->details), self->uses->len > 0);
  show_selected (self);
}

static void
open_quest (SwItemsPage *self)
{
  sw_ui_show_file (GTK_WIDGET (self), sw_form_view_get_path (self->form),
                   sw_form_view_get_pointer (self->form));
}

static void
show_workbench (SwItemsPage *self)
{
  gtk_stack_set_visible_child_name (self->views, "workbench");
}

static void
open_in_workbench (SwItemsPage *self)
{
  const SwRewardUse *use = get_selected (self);

  if (use == NULL)
    return;

  sw_item_design_view_open (self->workbench, use);
  show_workbench (self);
}

static void
sw_items_page_update (SwPage *page, const SwContent *content)
{
  SwItemsPage *self = SW_ITEMS_PAGE (page);

  g_array_unref (self->uses);
  g_clear_pointer (&self->story, sw_story_unref);
  self->story = sw_story_ref (content->story);
  self->uses = sw_story_list_item_rewards (self->story);
  refilter (self);
  gtk_widget_set_visible (self->switcher, sw_content_has_dragonminez (content));
  if (!sw_content_has_dragonminez (content))
    show_workbench (self);
  sw_item_design_view_update (self->workbench);
}

static void
sw_items_page_find (SwPage *page)
{
  if (!gtk_widget_get_visible (SW_ITEMS_PAGE (page)->switcher))
    return;

  gtk_stack_set_visible_child_name (SW_ITEMS_PAGE (page)->views, "rewards");
  gtk_widget_grab_focus (GTK_WIDGET (SW_ITEMS_PAGE (page)->search));
}

static void
sw_items_page_constructed (GObject *object)
{
  SwItemsPage *self = SW_ITEMS_PAGE (object);
  SwWorkspace *workspace;

  G_OBJECT_CLASS (sw_items_page_parent_class)->constructed (object);

  workspace = sw_page_get_workspace (SW_PAGE (self));
  self->form = SW_FORM_VIEW (sw_form_view_new (workspace, &sw_story_form_style));
  adw_bin_set_child (self->form_holder, GTK_WIDGET (self->form));
  sw_item_design_view_set_up (self->workbench, workspace);
}

static void
sw_items_page_finalize (GObject *object)
{
  SwItemsPage *self = SW_ITEMS_PAGE (object);

  g_array_unref (self->uses);
  g_clear_pointer (&self->story, sw_story_unref);

  G_OBJECT_CLASS (sw_items_page_parent_class)->finalize (object);
}

static void
sw_items_page_class_init (SwItemsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = sw_items_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = sw_items_page_finalize;
  SW_PAGE_CLASS (klass)->update = sw_items_page_update;
  SW_PAGE_CLASS (klass)->find = sw_items_page_find;

  g_type_ensure (SW_TYPE_ITEM_DESIGN_VIEW);
  g_type_ensure (SW_TYPE_TABLE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("items/sw-items-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwItemsPage, switcher);
  gtk_widget_class_bind_template_child (widget_class, SwItemsPage, views);
  gtk_widget_class_bind_template_child (widget_class, SwItemsPage, search);
  gtk_widget_class_bind_template_child (widget_class, SwItemsPage, list_states);
  gtk_widget_class_bind_template_child (widget_class, SwItemsPage, table);
  gtk_widget_class_bind_template_child (widget_class, SwItemsPage, details);
  gtk_widget_class_bind_template_child (widget_class, SwItemsPage, quest);
  gtk_widget_class_bind_template_child (widget_class, SwItemsPage, form_holder);
  gtk_widget_class_bind_template_child (widget_class, SwItemsPage, workbench);
  gtk_widget_class_bind_template_callback (widget_class, refilter);
  gtk_widget_class_bind_template_callback (widget_class, show_selected);
  gtk_widget_class_bind_template_callback (widget_class, open_in_workbench);
  gtk_widget_class_bind_template_callback (widget_class, show_workbench);
  gtk_widget_class_bind_template_callback (widget_class, open_quest);
}

static void
sw_items_page_init (SwItemsPage *self)
{
  self->uses = g_array_new (FALSE, FALSE, sizeof (SwRewardUse));
  gtk_widget_init_template (GTK_WIDGET (self));

  sw_table_set_source (self->table, get_cell, self);
  sw_table_add_column (self->table, _ ("Item"), SW_COLUMN_WIDE_TEXT);
  sw_table_add_column (self->table, _ ("Quest"), SW_COLUMN_WIDE_TEXT);
}
