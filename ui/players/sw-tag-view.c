#include "config.h"

#include "players/sw-tag-view.h"

#include "core/sw-text.h"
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

static GListModel *
list_nodes (const GPtrArray *nodes)
{
  GListStore *store = g_list_store_new (G_TYPE_OBJECT);

  for (guint i = 0; i < nodes->len; i++)
    {
      g_autoptr (GObject) item = g_object_new (G_TYPE_OBJECT, NULL);

      g_object_set_data (item, "node", nodes->pdata[i]);
      g_list_store_append (store, item);
    }

  return G_LIST_MODEL (store);
}

static GListModel *
list_children (gpointer item, gpointer user_data)
{
  const SwTagNode *node = g_object_get_data (item, "node");

  return node->children != NULL && node->children->len > 0 ? list_nodes (node->children) : NULL;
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
bind_row (SwTagView *self, GtkListItem *item)
{
  GtkTreeExpander *expander = GTK_TREE_EXPANDER (gtk_list_item_get_child (item));
  GtkWidget *name = gtk_widget_get_first_child (gtk_tree_expander_get_child (expander));
  GtkWidget *value = gtk_widget_get_next_sibling (name);
  const SwTagNode *node = get_node (gtk_list_item_get_item (item));
  g_autofree char *path = self->is_searching ? sw_tag_node_dup_path (node) : NULL;
  g_autofree char *summary = sw_tag_node_dup_summary (node);

  gtk_tree_expander_set_list_row (expander, gtk_list_item_get_item (item));
  gtk_label_set_text (GTK_LABEL (name), path != NULL ? path : node->label);
  gtk_label_set_text (GTK_LABEL (value), summary);
  gtk_widget_set_css_classes (value, node->children != NULL
                                         ? (const char *[]){ "dim-label", NULL }
                                         : (const char *[]){ "monospace", "accent", NULL });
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

static char *
dup_row_key (GtkTreeListRow *row)
{
  g_autofree char *path = sw_tag_node_dup_path (get_node (row));

  return g_strdup_printf ("%u %s", gtk_tree_list_row_get_depth (row), path);
}

/* Returns: (transfer full): a set that tells which rows are open now. */
static GHashTable *
dup_expansion (SwTagView *self)
{
  GHashTable *keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0;
       self->model != NULL && i < g_list_model_get_n_items (G_LIST_MODEL (self->model)); i++)
    {
      g_autoptr (GtkTreeListRow) row = gtk_tree_list_model_get_row (self->model, i);

      if (gtk_tree_list_row_get_expanded (row))
        g_hash_table_add (keys, dup_row_key (row));
    }

  return keys;
}

static void
refill (SwTagView *self)
{
  const char *text = gtk_editable_get_text (self->search);
  g_autoptr (GHashTable) expansion = dup_expansion (self);
  g_autoptr (GPtrArray) nodes = NULL;
  g_autoptr (GtkSingleSelection) selection = NULL;

  if (self->shown == NULL)
    return;

  self->is_searching = !sw_text_is_blank (text);
  nodes = self->is_searching ? sw_tags_search (self->shown->tags, text, MAX_MATCHES)
                             : g_ptr_array_ref (self->shown->tags->children);
  self->model =
      gtk_tree_list_model_new (list_nodes (nodes), FALSE, FALSE, list_children, NULL, NULL);
  for (guint i = 0;
       !self->is_searching && i < g_list_model_get_n_items (G_LIST_MODEL (self->model)); i++)
    {
      g_autoptr (GtkTreeListRow) row = gtk_tree_list_model_get_row (self->model, i);
      g_autofree char *key = dup_row_key (row);

      if (leads_to_data (get_node (row)) || g_hash_table_contains (expansion, key))
        gtk_tree_list_row_set_expanded (row, TRUE);
    }

  selection = gtk_single_selection_new (G_LIST_MODEL (self->model));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (selection));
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
  gtk_widget_class_bind_template_callback (widget_class, activate_row);
}

static void
sw_tag_view_init (SwTagView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
