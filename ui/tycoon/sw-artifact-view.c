#include "config.h"

#include "tycoon/sw-artifact-view.h"

#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define MAX_MATCHES 2000

struct _SwArtifactView
{
  GtkBox parent_instance;

  GtkEditable *search;
  GtkLabel *remark;
  GtkNoSelection *model;

  SwDocument *document;
  SwJob *loading;
};

G_DEFINE_FINAL_TYPE (SwArtifactView, sw_artifact_view, GTK_TYPE_BOX)

/* An item is its label, and carries its node. */
#define NODE_KEY "sw-artifact-node"

static void
add_item (GListStore *store, const SwJsonNode *node, const char *name)
{
  g_autofree char *label = node->text != NULL
                               ? g_strdup_printf (C_ ("kind: value", "%s: %s"), name, node->text)
                               : g_strdup_printf ("%s (%u)", name, node->n_children);
  g_autofree char *valid = g_utf8_make_valid (label, -1);
  g_autoptr (GtkStringObject) item = gtk_string_object_new (valid);

  g_object_set_data (G_OBJECT (item), NODE_KEY, (gpointer) node);
  g_list_store_append (store, item);
}

static void
add_children (GListStore *store, const SwJsonNode *node)
{
  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    {
      g_autofree char *number =
          g_strdup_printf ("%u", g_list_model_get_n_items (G_LIST_MODEL (store)) + 1);

      add_item (store, child, child->key != NULL ? child->key : number);
    }
}

static GListModel *
list_children (gpointer item, gpointer user_data)
{
  const SwJsonNode *node = g_object_get_data (item, NODE_KEY);
  GListStore *store = node->first != NULL ? g_list_store_new (GTK_TYPE_STRING_OBJECT) : NULL;

  if (store != NULL)
    add_children (store, node);

  return G_LIST_MODEL (store);
}

static void
add_matches (GListStore *store, const SwJsonNode *parent, const char *query)
{
  for (const SwJsonNode *node = parent->first;
       node != NULL && g_list_model_get_n_items (G_LIST_MODEL (store)) < MAX_MATCHES;
       node = node->next)
    {
      g_autofree char *both =
          g_strconcat (node->key != NULL ? node->key : "", " ", node->text, NULL);
      g_autofree char *folded = sw_text_fold (both);
      g_autofree char *place =
          sw_text_matches (folded, query) ? sw_json_node_dup_pointer (node) : NULL;

      if (place != NULL)
        add_item (store, node, place + 1);
      else
        add_matches (store, node, query);
    }
}

static void
refresh (SwArtifactView *self)
{
  const SwJsonNode *root = sw_document_lookup (self->document, "");
  g_autofree char *query = sw_text_fold (gtk_editable_get_text (self->search));
  GListStore *store = g_list_store_new (GTK_TYPE_STRING_OBJECT);
  g_autoptr (GtkTreeListModel) tree = NULL;

  if (root != NULL && sw_text_is_blank (query))
    add_children (store, root);
  else if (root != NULL)
    add_matches (store, root, query);

  tree = gtk_tree_list_model_new (G_LIST_MODEL (store), FALSE, FALSE, list_children, NULL, NULL);
  gtk_no_selection_set_model (self->model, G_LIST_MODEL (tree));
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkTreeListRow *row = gtk_list_item_get_item (item);
  g_autoptr (GtkStringObject) text = gtk_tree_list_row_get_item (row);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", gtk_string_object_get_string (text), "xalign", 0.0,
                    "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "single-line-mode", TRUE, NULL);

  gtk_list_item_set_child (
      item, g_object_new (GTK_TYPE_TREE_EXPANDER, "list-row", row, "child", label, NULL));
}

static void
toggle (SwArtifactView *self, guint position)
{
  g_autoptr (GtkTreeListRow) row = g_list_model_get_item (G_LIST_MODEL (self->model), position);

  gtk_tree_list_row_set_expanded (row, !gtk_tree_list_row_get_expanded (row));
}

static void
sw_artifact_view_finalize (GObject *object)
{
  sw_job_cancel (&SW_ARTIFACT_VIEW (object)->loading);
  g_clear_pointer (&SW_ARTIFACT_VIEW (object)->document, sw_document_unref);

  G_OBJECT_CLASS (sw_artifact_view_parent_class)->finalize (object);
}

static void
sw_artifact_view_class_init (SwArtifactViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_artifact_view_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("tycoon/sw-artifact-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwArtifactView, search);
  gtk_widget_class_bind_template_child (widget_class, SwArtifactView, remark);
  gtk_widget_class_bind_template_child (widget_class, SwArtifactView, model);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, toggle);
}

static void
sw_artifact_view_init (SwArtifactView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

typedef struct
{
  SwTycoon *zoo;
  const SwTycoonEntry *entry;
} Request;

static void
free_request (gpointer request)
{
  sw_tycoon_unref (((Request *) request)->zoo);
  g_free (request);
}

static gpointer
load (gpointer input, GCancellable *cancellable, GError **error)
{
  const Request *request = input;

  return sw_tycoon_load_artifact (request->zoo, request->entry);
}

static void
on_loaded (gpointer owner, gpointer document, const GError *error)
{
  SwArtifactView *self = owner;
  g_autoptr (SwDocument) old = self->document;
  g_autofree char *failure = NULL;

  self->document = document;
  if (self->document != NULL && self->document->error != NULL)
    failure = g_strdup_printf (_ ("%s cannot be shown: %s"), self->document->name,
                               self->document->error->message);

  gtk_label_set_text (self->remark, failure != NULL ? failure
                                    : self->document == NULL
                                        ? _ ("The plugin has saved nothing for this entry yet.")
                                        : _ ("Only the plugin writes this data."));
  gtk_widget_set_visible (GTK_WIDGET (self->search), self->document != NULL && failure == NULL);
  refresh (self);
}

void
sw_artifact_view_show (SwArtifactView *self, const SwTycoon *zoo, const SwTycoonEntry *entry)
{
  static const SwJobType type = { load, free_request, (GDestroyNotify) sw_document_unref };
  const Request request = { sw_tycoon_ref (zoo), entry };

  sw_job_start (&self->loading, &type, g_memdup2 (&request, sizeof request), on_loaded, self);
}
