/* The ways in which a collection gets a new element: by button, by type, by key, by pasting. */

#include "form/sw-editors-private.h"

#include "form/sw-values.h"
#include "widgets/sw-id-popover.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define TYPE_COLUMNS 2

#define VARIANT_KEY "sw-variant"

static const SwField *
get_element (SwCollection *self)
{
  return sw_editor_get_field (SW_EDITOR (self))->element;
}

static char *
dup_add_label (SwCollection *self)
{
  const SwField *field = sw_editor_get_field (SW_EDITOR (self));
  const SwField *element = get_element (self);
  const char *noun =
      element->label == NULL && element->schema != NULL ? element->schema->label : element->label;
  g_autofree char *inside = NULL;

  /* Translators: %s is a list, such as “Enchantments”. */
  if (field->type == SW_FIELD_MAP && element->type != SW_FIELD_OBJECT && field->label != NULL)
    return g_strdup_printf (_ ("Add to %s"), _ (field->label));

  if (noun == NULL)
    return g_strdup (_ ("Add"));

  inside = sw_text_within_title (_ (noun));

  /* Translators: %s is a kind of entry, such as “Objective”. */
  return g_strdup_printf (_ ("Add %s"), inside);
}

static void
commit_and_reveal (SwEditor *self, SwChange *change, const GError *error, const char *pointer)
{
  SwFormView *form = sw_editor_get_form (self);

  if (sw_editor_commit (self, change, error, NULL))
    sw_form_view_enter (form, pointer);
}

void
sw_collection_insert (SwCollection *self, int index, const char *value)
{
  SwEditor *editor = SW_EDITOR (self);
  g_autofree char *label = dup_add_label (self);
  g_autoptr (SwChange) change = sw_editor_begin (editor, label);
  g_autoptr (GError) error = NULL;
  g_autofree char *list = NULL;
  g_autofree char *pointer = NULL;
  const SwJsonNode *node = sw_editor_get_node (editor);
  const char *path;

  if (change == NULL)
    return;

  path = sw_form_view_get_path (sw_editor_get_form (editor));
  list = sw_editor_dup_pointer (editor);
  pointer = g_strdup_printf ("%s/%u", list,
                             index >= 0 ? (guint) index
                             : node     ? node->n_children
                                        : 0);
  sw_change_insert (change, path, pointer, value, &error);
  commit_and_reveal (editor, change, error, pointer);
}

void
sw_collection_add_member (SwCollection *self, const char *key, const char *value)
{
  SwEditor *editor = SW_EDITOR (self);
  g_autofree char *label = dup_add_label (self);
  g_autoptr (SwChange) change = sw_editor_begin (editor, label);
  g_autoptr (GError) error = NULL;
  g_autofree char *map = NULL;
  g_autofree char *pointer = NULL;

  if (change == NULL)
    return;

  map = sw_editor_dup_pointer (editor);
  pointer = sw_json_pointer_join (map, key);
  if (sw_json_node_get_member (sw_editor_get_node (editor), key) == NULL)
    sw_editor_write_member (editor, change, key, value, &error);
  commit_and_reveal (editor, change, error, pointer);
}

typedef struct
{
  SwCollection *collection;
  int index;
} Paste;

static gboolean
is_element (SwCollection *self, const char *text)
{
  g_autoptr (SwJson) json = text != NULL ? sw_json_parse_text (text, NULL) : NULL;
  const SwJsonNode *root = json != NULL ? sw_json_get_root (json) : NULL;
  const SwRules *rules = sw_editor_get_rules (SW_EDITOR (self));
  const SwSchema *schema = get_element (self)->schema;

  if (!sw_json_node_is (root, SW_JSON_OBJECT))
    return FALSE;
  if (schema->variants != NULL)
    return sw_schema_resolve (schema, rules, root) != NULL;

  return root->first != NULL && sw_schema_find_field (schema, rules, root->first->key) != NULL;
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autofree Paste *paste = user_data;
  g_autoptr (SwCollection) self = paste->collection;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (sw_editor_get_form (SW_EDITOR (self)) == NULL)
    return;

  if (is_element (self, text))
    sw_collection_insert (self, paste->index, g_strstrip (text));
  else
    sw_ui_toast (GTK_WIDGET (self), _ ("Nothing that belongs in this list has been copied"));
}

void
sw_collection_paste (SwCollection *self, int index)
{
  Paste paste = { g_object_ref (self), index };

  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL,
                                 on_clipboard_read, g_memdup2 (&paste, sizeof paste));
}

static void
on_type_clicked (SwCollection *self, GtkWidget *button)
{
  g_autofree char *value =
      sw_editor_dup_template (SW_EDITOR (self), get_element (self)->schema,
                              g_object_get_data (G_OBJECT (button), VARIANT_KEY));

  sw_ui_close_popover (GTK_POPOVER (gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER)));
  sw_collection_insert (self, -1, value);
}

static GtkWidget *
make_type_button (SwCollection *self, const SwSchema *variant)
{
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", lines, "has-frame", FALSE, NULL);
  GtkWidget *help = sw_ui_label_new (variant->help ? _ (variant->help) : "", "caption dim-label");

  g_object_set (help, "width-chars", 28, "max-width-chars", 28, "lines", 2, "ellipsize",
                PANGO_ELLIPSIZE_END, NULL);
  gtk_box_append (GTK_BOX (lines), sw_ui_label_new (_ (variant->label), "heading"));
  gtk_box_append (GTK_BOX (lines), help);
  g_object_set_data (G_OBJECT (button), VARIANT_KEY, (gpointer) variant);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_type_clicked), self);

  return button;
}

static GtkWidget *
make_type_popover (SwCollection *self)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  GtkWidget *scroller = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height",
      TRUE, "max-content-height", 440, "child",
      g_object_new (GTK_TYPE_VIEWPORT, "child", grid, "scroll-to-focus", TRUE, NULL), NULL);
  int count = 0;

  for (const SwSchema *const *each = get_element (self)->schema->variants; *each != NULL; each++)
    if (sw_rules_has (sw_editor_get_rules (SW_EDITOR (self)), (*each)->versions))
      {
        gtk_grid_attach (GTK_GRID (grid), make_type_button (self, *each), count % TYPE_COLUMNS,
                         count / TYPE_COLUMNS, 1, 1);
        count++;
      }

  gtk_widget_add_css_class (grid, "types");

  return g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL);
}

static void
add_plain (SwCollection *self, const char *key)
{
  g_autofree char *value =
      sw_field_dup_new_value (get_element (self), sw_editor_get_rules (SW_EDITOR (self)));

  if (key != NULL)
    sw_collection_add_member (self, key, value);
  else
    sw_collection_insert (self, -1, value);
}

static void
on_add_clicked (SwCollection *self)
{
  add_plain (self, NULL);
}

/* GTK would rather cut a popover short than turn it, unless all of it fits on the other side. */
static void
open_towards_room (GtkMenuButton *button)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (button)));
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (GTK_WIDGET (button), window, &bounds))
    gtk_popover_set_position (gtk_menu_button_get_popover (button),
                              2 * bounds.origin.y + bounds.size.height >
                                      (float) gtk_widget_get_height (window)
                                  ? GTK_POS_TOP
                                  : GTK_POS_BOTTOM);
}

static void
make_popover (GtkMenuButton *button, gpointer user_data)
{
  SwCollection *self = user_data;
  const SwField *field = sw_editor_get_field (SW_EDITOR (self));
  GtkWidget *popover;

  if (gtk_menu_button_get_popover (button) != NULL)
    {
      open_towards_room (button);
      return;
    }

  if (field->type == SW_FIELD_MAP)
    {
      popover = sw_id_popover_new (sw_editor_get_workspace (SW_EDITOR (self)), field->id_kind,
                                   SW_PICK_IDS);
      g_signal_connect_swapped (popover, "picked", G_CALLBACK (add_plain), self);
    }
  else
    {
      popover = make_type_popover (self);
    }

  gtk_menu_button_set_popover (button, popover);
  open_towards_room (button);
}

GtkWidget *
sw_collection_make_add_button (SwCollection *self)
{
  const SwField *element = get_element (self);
  g_autofree char *label = dup_add_label (self);
  gboolean asks = sw_editor_get_field (SW_EDITOR (self))->type == SW_FIELD_MAP ||
                  (element->schema != NULL && element->schema->variants != NULL);
  GtkWidget *line = g_object_new (GTK_TYPE_BOX, "spacing", 10, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (asks ? GTK_TYPE_MENU_BUTTON : GTK_TYPE_BUTTON, "child", line,
                                    "has-frame", FALSE, "hexpand", TRUE, NULL);

  gtk_box_append (GTK_BOX (line), gtk_image_new_from_icon_name ("list-add-symbolic"));
  gtk_box_append (GTK_BOX (line), gtk_label_new (label));
  if (asks)
    gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), make_popover, self, NULL);
  else
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_add_clicked), self);

  return button;
}
