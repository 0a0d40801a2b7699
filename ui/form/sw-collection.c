#include "form/sw-editors-private.h"

#include "format/sw-json-write.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

/* A long collection shows this many more at a time. */
#define PAGE_LENGTH 30

typedef struct
{
  SwEditor *editor;
  char *identity; /* what tells it from its neighbours when they move */
} Item;

struct _SwCollection
{
  SwFieldGroup parent_instance;

  GtkBox *item_box;
  GArray *items;
  SwEditor *as_written; /* in place of the items when the value is of the wrong kind */
  GtkButton *show_more;
  GtkWidget *footer;
  guint limit;
  gboolean has_spares; /* the items are left over from another file */
};

G_DEFINE_FINAL_TYPE (SwCollection, sw_collection, SW_TYPE_FIELD_GROUP)

static gboolean
is_map (SwCollection *self)
{
  return sw_editor_get_field (SW_EDITOR (self))->type == SW_FIELD_MAP;
}

static const SwField *
get_element (SwCollection *self)
{
  return sw_editor_get_field (SW_EDITOR (self))->element;
}

static void
clear_item (gpointer data)
{
  g_free (((Item *) data)->identity);
}

static GArray *
new_items (void)
{
  GArray *items = g_array_new (FALSE, TRUE, sizeof (Item));

  g_array_set_clear_func (items, clear_item);

  return items;
}

static GArray *
list_wanted (SwCollection *self, const SwJsonNode *node)
{
  GArray *items = new_items ();

  for (const SwJsonNode *child = node != NULL ? node->first : NULL;
       child != NULL && items->len < self->limit; child = child->next)
    {
      Item item = { NULL };

      if (is_map (self) && sw_json_node_get_member (node, child->key) != child)
        continue;

      if (is_map (self))
        item.identity = g_strdup (child->key);
      else if (get_element (self)->type == SW_FIELD_OBJECT)
        item.identity = sw_json_node_dup_strict (child);
      g_array_append_val (items, item);
    }

  return items;
}

static void
hand_over (Item *from, Item *to, gboolean must_match)
{
  if (to->editor == NULL && (!must_match || g_strcmp0 (from->identity, to->identity) == 0))
    to->editor = g_steal_pointer (&from->editor);
}

/* Each editor follows its value, so what is open stays open and keeps the focus. */
static void
reuse_editors (SwCollection *self, GArray *wanted)
{
  Item *old = (Item *) self->items->data;
  Item *new = (Item *) wanted->data;
  gboolean is_same_length = wanted->len == self->items->len;

  for (guint i = 0; is_same_length && i < wanted->len; i++)
    hand_over (&old[i], &new[i], TRUE);

  /* One that has been edited in place is known by what is left over. */
  for (guint pass = 0; pass < (self->has_spares || (is_same_length && !is_map (self)) ? 2 : 1);
       pass++)
    for (guint i = 0; i < wanted->len; i++)
      for (guint j = 0; j < self->items->len && new[i].editor == NULL; j++)
        hand_over (&old[j], &new[i], pass == 0);
}

static void
drop_editors (SwCollection *self)
{
  for (guint i = 0; i < self->items->len; i++)
    if (g_array_index (self->items, Item, i).editor != NULL)
      sw_editor_drop (g_array_index (self->items, Item, i).editor);
  g_array_set_size (self->items, 0);
}

static void
update_items (SwCollection *self, const SwJsonNode *node)
{
  const SwField *element = get_element (self);
  GType stock = sw_editor_choose_type (element);
  GType type = stock == SW_TYPE_OBJECT_GROUP ? SW_TYPE_ENTRY : stock;
  GArray *wanted = list_wanted (self, node);
  GtkWidget *previous = NULL;

  reuse_editors (self, wanted);
  self->has_spares = FALSE;
  drop_editors (self);
  g_array_unref (self->items);
  self->items = wanted;

  for (guint i = 0; i < wanted->len; i++)
    {
      Item *item = &g_array_index (wanted, Item, i);
      g_autofree char *step = is_map (self) ? g_strdup (item->identity) : g_strdup_printf ("%u", i);

      if (item->editor == NULL)
        item->editor = sw_editor_add (SW_EDITOR (self), type, element, step);
      sw_editor_set_step (item->editor, step);
      gtk_widget_insert_after (GTK_WIDGET (item->editor), GTK_WIDGET (self->item_box), previous);
      previous = GTK_WIDGET (item->editor);
    }
}

static void
sw_collection_update (SwEditor *editor, const SwJsonNode *node)
{
  SwCollection *self = SW_COLLECTION (editor);
  gboolean fits = sw_json_node_is (node, is_map (self) ? SW_JSON_OBJECT : SW_JSON_ARRAY);
  gboolean is_wrong = !fits && node != NULL && node->kind != SW_JSON_NULL;
  guint n_hidden = fits && node->n_children > self->limit ? node->n_children - self->limit : 0;
  g_autofree char *more =
      g_strdup_printf (ngettext ("Show %u More", "Show More of the Other %u", n_hidden), n_hidden);

  SW_EDITOR_CLASS (sw_collection_parent_class)->update (editor, node);

  if (!is_wrong)
    g_clear_pointer (&self->as_written, sw_editor_drop);
  update_items (self, fits ? node : NULL);
  if (is_wrong && self->as_written == NULL)
    {
      self->as_written = sw_editor_add (editor, SW_TYPE_TEXT_ROW, NULL, NULL);
      gtk_box_append (self->item_box, GTK_WIDGET (self->as_written));
    }

  if (n_hidden > 0)
    gtk_button_set_label (self->show_more, more);
  gtk_widget_set_visible (GTK_WIDGET (self->show_more), n_hidden > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->item_box), is_wrong || self->items->len > 0);
  gtk_widget_set_visible (self->footer, !is_wrong);
}

static void
show_more (SwCollection *self)
{
  self->limit += PAGE_LENGTH;
  sw_form_view_refresh (sw_editor_get_form (SW_EDITOR (self)));
}

static void
paste_at_end (SwCollection *self)
{
  sw_collection_paste (self, -1);
}

static gboolean
is_nested (SwEditor *editor)
{
  SwEditor *parent = sw_editor_get_parent (editor);

  return parent != NULL && (SW_IS_COLLECTION (parent) || is_nested (parent));
}

static void
sw_collection_build (SwEditor *editor)
{
  SwCollection *self = SW_COLLECTION (editor);
  GtkBox *rows = sw_field_group_get_rows (SW_FIELD_GROUP (self));

  self->item_box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  gtk_widget_add_css_class (GTK_WIDGET (self->item_box), "rows");
  gtk_box_append (rows, GTK_WIDGET (self->item_box));

  self->show_more = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, NULL);
  g_signal_connect_swapped (self->show_more, "clicked", G_CALLBACK (show_more), self);
  gtk_box_append (rows, GTK_WIDGET (self->show_more));

  self->footer = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class (self->footer, "footer");
  gtk_box_append (GTK_BOX (self->footer), sw_collection_make_add_button (self));
  gtk_box_append (rows, self->footer);

  if (!is_map (self) && get_element (self)->type == SW_FIELD_OBJECT)
    {
      GtkWidget *paste = sw_ui_icon_button_new ("edit-paste-symbolic", _ ("Paste"));

      gtk_widget_set_valign (paste, GTK_ALIGN_FILL);
      g_signal_connect_swapped (paste, "clicked", G_CALLBACK (paste_at_end), self);
      gtk_box_append (GTK_BOX (self->footer), paste);

      /* F6 leads past the open entries, to Add Objective and then to Add Reward. */
      sw_ui_set_css_class (self->footer, "region", !is_nested (editor));
    }
}

static void
sw_collection_open (SwEditor *editor, const char *step)
{
  SwCollection *self = SW_COLLECTION (editor);
  const SwJsonNode *node = sw_editor_get_node (editor);
  guint count = 1;

  if (step == NULL || node == NULL)
    return;

  if (node->kind == SW_JSON_ARRAY)
    count += (guint) g_ascii_strtoull (step, NULL, 10);
  for (const SwJsonNode *child = node->first;
       child && child->key && !g_str_equal (child->key, step); child = child->next)
    count++;

  self->limit = MAX (self->limit, count);
}

static void
sw_collection_reset (SwEditor *editor)
{
  SwCollection *self = SW_COLLECTION (editor);

  self->limit = PAGE_LENGTH;
  self->has_spares =
      self->items->len > 0 && SW_IS_ENTRY (g_array_index (self->items, Item, 0).editor);
  if (!self->has_spares)
    drop_editors (self);
}

static void
sw_collection_finalize (GObject *object)
{
  g_array_unref (SW_COLLECTION (object)->items);

  G_OBJECT_CLASS (sw_collection_parent_class)->finalize (object);
}

static void
sw_collection_class_init (SwCollectionClass *klass)
{
  SwEditorClass *editor_class = SW_EDITOR_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_collection_finalize;
  editor_class->build = sw_collection_build;
  editor_class->update = sw_collection_update;
  editor_class->open = sw_collection_open;
  editor_class->reset = sw_collection_reset;
}

static void
sw_collection_init (SwCollection *self)
{
  self->items = new_items ();
  self->limit = PAGE_LENGTH;
}
