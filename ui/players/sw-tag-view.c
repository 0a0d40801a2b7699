#include "config.h"

#include "players/sw-tag-view.h"

#include "core/sw-text.h"
#include "widgets/sw-shared-ends.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define MAX_MATCHES 2000

struct _SwTagView
{
  AdwBin parent_instance;

  GtkEditable *search;
  GtkWidget *no_matches;
  GtkListView *list;

  SwShownPlayer *shown;
  GListStore *roots;
  GtkTreeListModel *model;
  gboolean is_searching;
};

G_DEFINE_FINAL_TYPE (SwTagView, sw_tag_view, ADW_TYPE_BIN)

static const SwTagNode *
get_node (GtkTreeListRow *row)
{
  g_autoptr (GObject) item = gtk_tree_list_row_get_item (row);

  return g_object_get_data (item, "node");
}

/* An item is a GtkStringObject with this key, that carries its node and the items of its children.
 */
static char *
dup_key (const SwTagNode *node)
{
  g_autofree char *path = sw_tag_node_dup_path (node);

  return g_strdup_printf ("%s%s", path,
                          node->children != NULL && node->children->len > 0 ? "\n" : "");
}

static gboolean
is_item_of (gpointer store, guint position, gconstpointer nodes, guint index)
{
  g_autoptr (GtkStringObject) item = g_list_model_get_item (G_LIST_MODEL (store), position);
  g_autofree char *key = dup_key (((const SwTagNode *const *) nodes)[index]);

  return g_str_equal (gtk_string_object_get_string (item), key);
}

/* Items that stay move on to the new nodes, so the tree keeps its place across a repair. */
static void
update_items (GListStore *store, const GPtrArray *nodes)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);
  guint n_old = g_list_model_get_n_items (G_LIST_MODEL (store));
  SwSharedEnds same = sw_shared_ends_find (store, n_old, nodes->pdata, nodes->len, is_item_of);

  for (guint i = same.head; i < nodes->len - same.tail; i++)
    {
      g_autofree char *key = dup_key (nodes->pdata[i]);

      g_ptr_array_add (added, gtk_string_object_new (key));
      g_object_set_data (added->pdata[i - same.head], "node", nodes->pdata[i]);
    }
  g_list_store_splice (store, same.head, n_old - same.head - same.tail, added->pdata, added->len);

  for (guint i = 0; i < nodes->len; i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (store), i);
      GListStore *children = g_object_get_data (item, "children");

      g_object_set_data (item, "node", nodes->pdata[i]);
      g_object_notify (item, "string");
      if (children != NULL)
        update_items (children, ((const SwTagNode *) nodes->pdata[i])->children);
    }
}

static GListModel *
list_children (gpointer item, gpointer user_data)
{
  const SwTagNode *node = g_object_get_data (item, "node");
  GListStore *store = g_object_get_data (item, "children");

  if (node->children == NULL || node->children->len == 0)
    return NULL;

  if (store == NULL)
    {
      store = g_list_store_new (GTK_TYPE_STRING_OBJECT);
      update_items (store, node->children);
      g_object_set_data_full (item, "children", store, g_object_unref);
    }

  return G_LIST_MODEL (g_object_ref (store));
}

static void
setup_row (SwTagView *self, GtkListItem *item)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, NULL);

  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_START, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                     "single-line-mode", TRUE, NULL));
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_TREE_EXPANDER, "child", box, NULL));
}

static void
fill_row (GtkTreeExpander *expander)
{
  SwTagView *self = g_object_get_data (G_OBJECT (expander), "view");
  GtkWidget *name = gtk_widget_get_first_child (gtk_tree_expander_get_child (expander));
  GtkWidget *value = gtk_widget_get_next_sibling (name);
  const SwTagNode *node = get_node (gtk_tree_expander_get_list_row (expander));
  g_autofree char *path = self->is_searching ? sw_tag_node_dup_path (node) : NULL;
  g_autofree char *summary = sw_tag_node_dup_summary (node);

  gtk_label_set_text (GTK_LABEL (name), path != NULL ? path : node->label);
  gtk_label_set_text (GTK_LABEL (value), summary);
  gtk_widget_set_css_classes (value, node->children != NULL
                                         ? (const char *[]){ "dim-label", NULL }
                                         : (const char *[]){ "monospace", "accent", NULL });
}

static void
bind_row (SwTagView *self, GtkListItem *row)
{
  GtkTreeExpander *expander = GTK_TREE_EXPANDER (gtk_list_item_get_child (row));
  GObject *item = gtk_tree_list_row_get_item (gtk_list_item_get_item (row));

  g_object_set_data (G_OBJECT (expander), "view", self);
  g_object_set_data_full (G_OBJECT (expander), "item", item, g_object_unref);
  gtk_tree_expander_set_list_row (expander, gtk_list_item_get_item (row));
  g_signal_connect_object (item, "notify", G_CALLBACK (fill_row), expander, G_CONNECT_SWAPPED);
  fill_row (expander);
}

static void
unbind_row (SwTagView *self, GtkListItem *row)
{
  GObject *expander = G_OBJECT (gtk_list_item_get_child (row));

  g_signal_handlers_disconnect_by_func (g_object_get_data (expander, "item"), fill_row, expander);
}

static void
activate_row (SwTagView *self, guint position)
{
  g_autoptr (GtkTreeListRow) row = gtk_tree_list_model_get_row (self->model, position);
  const SwTagNode *node = get_node (row);
  g_autofree char *path = sw_tag_node_dup_path (node);

  if (gtk_tree_list_row_is_expandable (row))
    gtk_tree_list_row_set_expanded (row, !gtk_tree_list_row_get_expanded (row));
  else
    sw_repair_dialog_present (GTK_WIDGET (self), self->shown, path,
                              &(SwPlayerEdit){ SW_EDIT_TAG, .node = node });
}

static gboolean
leads_to_data (const SwTagNode *node)
{
  for (guint i = 0; !node->is_data && node->children != NULL && i < node->children->len; i++)
    if (((const SwTagNode *) node->children->pdata[i])->is_data)
      return TRUE;

  return node->is_data;
}

static void
refill (SwTagView *self)
{
  const char *text = gtk_editable_get_text (self->search);
  g_autoptr (GPtrArray) nodes = NULL;

  if (self->shown == NULL)
    return;

  self->is_searching = !sw_text_is_blank (text);
  nodes = self->is_searching ? sw_tags_search (self->shown->tags, text, MAX_MATCHES)
                             : g_ptr_array_ref (self->shown->tags->children);
  update_items (self->roots, nodes);
  for (guint i = 0;
       !self->is_searching && i < g_list_model_get_n_items (G_LIST_MODEL (self->model)); i++)
    {
      g_autoptr (GtkTreeListRow) row = gtk_tree_list_model_get_row (self->model, i);

      if (leads_to_data (get_node (row)))
        gtk_tree_list_row_set_expanded (row, TRUE);
    }

  gtk_widget_set_visible (self->no_matches, nodes->len == 0);
}

void
sw_tag_view_show (SwTagView *self, const SwShownPlayer *shown)
{
  SwShownPlayer *old = self->shown;

  self->shown = sw_shown_player_ref (shown);
  refill (self);
  g_clear_pointer (&old, sw_shown_player_unref);
}

void
sw_tag_view_find (SwTagView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
sw_tag_view_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), SW_TYPE_TAG_VIEW);
  G_OBJECT_CLASS (sw_tag_view_parent_class)->dispose (object);
  g_clear_pointer (&SW_TAG_VIEW (object)->shown, sw_shown_player_unref);
}

static void
sw_tag_view_class_init (SwTagViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_tag_view_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("players/sw-tag-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwTagView, search);
  gtk_widget_class_bind_template_child (widget_class, SwTagView, no_matches);
  gtk_widget_class_bind_template_child (widget_class, SwTagView, list);
  gtk_widget_class_bind_template_callback (widget_class, refill);
  gtk_widget_class_bind_template_callback (widget_class, setup_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
  gtk_widget_class_bind_template_callback (widget_class, activate_row);
}

static void
sw_tag_view_init (SwTagView *self)
{
  g_autoptr (GtkSingleSelection) selection = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));

  /* Each of these is owned by the next. */
  self->roots = g_list_store_new (GTK_TYPE_STRING_OBJECT);
  self->model =
      gtk_tree_list_model_new (G_LIST_MODEL (self->roots), FALSE, FALSE, list_children, NULL, NULL);
  selection = gtk_single_selection_new (G_LIST_MODEL (self->model));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (selection));
}
