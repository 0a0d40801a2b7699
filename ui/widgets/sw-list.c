#include "widgets/sw-list.h"

#include "widgets/sw-ui.h"

#define SW_TYPE_LIST_ITEM (sw_list_item_get_type ())
G_DECLARE_FINAL_TYPE (SwListItem, sw_list_item, SW, LIST_ITEM, GObject)

struct _SwListItem
{
  GObject parent_instance;

  char *key;
  char *look;
  SwListMakeFunc make;
  gconstpointer data; /* lent only while the item is being inserted */
  GtkWidget *widget;  /* owned by the view */
};

G_DEFINE_FINAL_TYPE (SwListItem, sw_list_item, G_TYPE_OBJECT)

typedef struct
{
  GtkWidget *view;
  GListStore *items;

  /* During an update */
  gpointer owner;
  guint n_put;
  guint n_passed; /* of the rows that it had before */
  SwListItem *lost_selection;
  SwListItem *lost_focus;
  guint focus_row;
  guint focus_stop; /* among the focusable widgets of that row */
} List;

static void
sw_list_item_finalize (GObject *object)
{
  g_free (SW_LIST_ITEM (object)->key);
  g_free (SW_LIST_ITEM (object)->look);

  G_OBJECT_CLASS (sw_list_item_parent_class)->finalize (object);
}

static void
sw_list_item_class_init (SwListItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_list_item_finalize;
}

static void
sw_list_item_init (SwListItem *self)
{
}

static List *
get_list (gpointer view)
{
  return g_object_get_data (view, "sw-list");
}

static guint
count_items (const List *list)
{
  return g_list_model_get_n_items (G_LIST_MODEL (list->items));
}

static SwListItem *
get_item (const List *list, guint position)
{
  g_autoptr (SwListItem) item = g_list_model_get_item (G_LIST_MODEL (list->items), position);

  return item;
}

/* Returns: the first position from @start on that has @key, or the number of items. */
static guint
find_key (const List *list, const char *key, guint start)
{
  while (start < count_items (list) && !g_str_equal (get_item (list, start)->key, key))
    start++;

  return start;
}

/* A list box or flow box wraps a widget that is not one of its own rows. */
static GtkWidget *
get_row (const List *list, guint position)
{
  GtkWidget *widget = get_item (list, position)->widget;
  GtkWidget *parent = gtk_widget_get_parent (widget);

  return parent == list->view ? widget : parent;
}

/* The views */

static GtkWidget *
make_widget (gpointer object, gpointer list)
{
  SwListItem *item = object;

  item->widget = item->make (((List *) list)->owner, g_steal_pointer (&item->data));

  return item->widget;
}

/* GtkBox has no bind_model() of its own. */
static void
update_box (GtkBox *box, guint position, guint n_removed, guint n_added)
{
  List *list = get_list (box);
  GtkWidget *before = position > 0 ? get_row (list, position - 1) : NULL;

  for (guint i = 0; i < n_removed; i++)
    gtk_box_remove (box, before != NULL ? gtk_widget_get_next_sibling (before)
                                        : gtk_widget_get_first_child (list->view));
  for (guint i = n_added; i-- > 0;)
    gtk_box_insert_child_after (box, make_widget (get_item (list, position + i), list), before);
}

static void
free_list (gpointer list)
{
  g_object_unref (((List *) list)->items);
  g_free (list);
}

static List *
bind_view (gpointer view)
{
  List *list = g_new0 (List, 1);

  list->view = view;
  list->items = g_list_store_new (SW_TYPE_LIST_ITEM);
  g_object_set_data_full (view, "sw-list", list, free_list);

  if (GTK_IS_LIST_BOX (view))
    gtk_list_box_bind_model (view, G_LIST_MODEL (list->items), make_widget, list, NULL);
  else if (GTK_IS_FLOW_BOX (view))
    gtk_flow_box_bind_model (view, G_LIST_MODEL (list->items), make_widget, list, NULL);
  else
    g_signal_connect_swapped (list->items, "items-changed", G_CALLBACK (update_box), view);

  return list;
}

/* Focus and selection */

static void
collect_stops (GtkWidget *widget, GPtrArray *stops)
{
  if (!gtk_widget_get_visible (widget) || !gtk_widget_get_sensitive (widget))
    return;

  if (gtk_widget_get_focusable (widget))
    g_ptr_array_add (stops, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect_stops (child, stops);
}

/* Notes what the row at @position has that another will have to take over. */
static void
release_row (List *list, guint position)
{
  GtkWidget *row = get_row (list, position);
  GtkRoot *root = gtk_widget_get_root (row);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  g_autoptr (GPtrArray) stops = NULL;

  if (GTK_IS_LIST_BOX_ROW (row) && gtk_list_box_row_is_selected (GTK_LIST_BOX_ROW (row)))
    g_set_object (&list->lost_selection, get_item (list, position));
  if (focus == NULL || (focus != row && !gtk_widget_is_ancestor (focus, row)))
    return;

  stops = g_ptr_array_new ();
  collect_stops (row, stops);
  if (!g_ptr_array_find (stops, focus, &list->focus_stop))
    list->focus_stop = 0;
  list->focus_row = list->n_passed;
  g_set_object (&list->lost_focus, get_item (list, position));

  /* GTK would move the focus by itself, a frame later. */
  gtk_root_set_focus (root, NULL);
}

/* Removes the rows between those that have been put and @end. */
static void
remove_until (List *list, guint end)
{
  for (guint i = list->n_put; i < end; i++, list->n_passed++)
    release_row (list, i);
  if (end > list->n_put)
    g_list_store_splice (list->items, list->n_put, end - list->n_put, NULL, 0);
}

static gboolean
focus_row (const List *list, guint position)
{
  g_autoptr (GPtrArray) stops = g_ptr_array_new ();

  collect_stops (get_row (list, position), stops);

  return stops->len > 0 &&
         gtk_widget_grab_focus (stops->pdata[MIN (list->focus_stop, stops->len - 1)]);
}

/* If its row has gone, the focus goes to the one in its place, or the nearest above. */
static gboolean
focus_heir (const List *list)
{
  guint position = find_key (list, list->lost_focus->key, 0);

  if (position == list->n_put)
    position = list->focus_row;
  for (guint i = MIN (position + 1, list->n_put); i-- > 0;)
    if (focus_row (list, i))
      return TRUE;

  return FALSE;
}

/* A new row has no place yet, so following the focus would scroll to the top. */
static void
restore_focus (const List *list)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (list->view, GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *adjustment;
  double value;

  if (scroller == NULL)
    {
      focus_heir (list);
      return;
    }

  adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  value = gtk_adjustment_get_value (adjustment);
  if (!focus_heir (list))
    gtk_widget_grab_focus (scroller);
  gtk_adjustment_set_value (adjustment, value);
}

static void
restore_selection (const List *list)
{
  guint position = find_key (list, list->lost_selection->key, 0);

  if (position < list->n_put)
    gtk_list_box_select_row (GTK_LIST_BOX (list->view),
                             GTK_LIST_BOX_ROW (get_row (list, position)));
}

/* Updating */

void
sw_list_begin (gpointer view, gpointer owner)
{
  List *list;

  g_return_if_fail (GTK_IS_LIST_BOX (view) || GTK_IS_FLOW_BOX (view) || GTK_IS_BOX (view));

  list = get_list (view) != NULL ? get_list (view) : bind_view (view);
  list->owner = owner;
  list->n_put = list->n_passed = 0;
}

gpointer
sw_list_put (gpointer view,
             const char *key,
             const char *look,
             SwListMakeFunc make,
             gconstpointer data)
{
  List *list = get_list (view);
  guint position = find_key (list, key, list->n_put);
  SwListItem *old = get_item (list, position);
  gboolean is_kept = old != NULL && old->make == make && g_strcmp0 (old->look, look) == 0;

  if (old != NULL)
    remove_until (list, is_kept ? position : position + 1);
  list->n_passed += is_kept;

  if (!is_kept)
    {
      g_autoptr (SwListItem) item = g_object_new (SW_TYPE_LIST_ITEM, NULL);

      item->key = g_strdup (key);
      item->look = g_strdup (look);
      item->make = make;
      item->data = data;
      g_list_store_insert (list->items, list->n_put, item);
    }

  return get_item (list, list->n_put++)->widget;
}

static GtkWidget *
make_label (gpointer owner, gconstpointer css_classes)
{
  return sw_ui_label_new (NULL, css_classes);
}

GtkLabel *
sw_list_put_label (gpointer view, const char *text, const char *css_classes)
{
  GtkLabel *label = sw_list_put (view, text, css_classes, make_label, css_classes);

  gtk_label_set_label (label, text);

  return label;
}

guint
sw_list_count (gpointer view)
{
  return get_list (view)->n_put;
}

guint
sw_list_end (gpointer view)
{
  List *list = get_list (view);

  remove_until (list, count_items (list));
  if (list->lost_focus != NULL)
    restore_focus (list);
  if (list->lost_selection != NULL)
    restore_selection (list);
  g_clear_object (&list->lost_focus);
  g_clear_object (&list->lost_selection);

  return list->n_put;
}
