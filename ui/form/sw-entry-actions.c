/* What can be done to a collection's element as a whole: by its menu, by keyboard and by dragging.
 */

#include "form/sw-editors-private.h"

#include "widgets/sw-drag.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

static SwCollection *
get_collection (GtkWidget *entry)
{
  return SW_COLLECTION (sw_editor_get_parent (SW_EDITOR (entry)));
}

/* Returns: -1 in a map. */
static int
get_index (GtkWidget *entry)
{
  SwEditor *editor = SW_EDITOR (entry);

  if (sw_editor_get_field (sw_editor_get_parent (editor))->type == SW_FIELD_MAP)
    return -1;

  return (int) g_ascii_strtoll (sw_editor_get_step (editor), NULL, 10);
}

static gboolean
can_move_to (GtkWidget *entry, int index)
{
  const SwJsonNode *list = sw_editor_get_node (SW_EDITOR (get_collection (entry)));

  return get_index (entry) >= 0 && index >= 0 && (guint) index < list->n_children;
}

static void
move_to (GtkWidget *entry, int index)
{
  SwEditor *editor = SW_EDITOR (entry);
  g_autofree char *pointer = sw_editor_dup_pointer (editor);
  g_autoptr (SwChange) change = sw_editor_begin (sw_editor_get_parent (editor), _ ("Move Entry"));
  g_autoptr (GError) error = NULL;

  if (change == NULL || !can_move_to (entry, index))
    return;

  sw_change_move (change, sw_form_view_get_path (sw_editor_get_form (editor)), pointer, index,
                  &error);
  sw_editor_commit (editor, change, error, NULL);
}

static void
move (GtkWidget *entry, const char *name, GVariant *parameter)
{
  move_to (entry, get_index (entry) + (g_str_equal (name, "entry.move-up") ? -1 : 1));
}

static void
duplicate (GtkWidget *entry, const char *name, GVariant *parameter)
{
  SwEditor *editor = SW_EDITOR (entry);
  const SwJsonNode *map = sw_editor_get_node (sw_editor_get_parent (editor));
  g_autofree char *value = sw_editor_dup_source (editor);
  g_autofree char *key = NULL;

  if (get_index (entry) >= 0)
    {
      sw_collection_insert (get_collection (entry), get_index (entry) + 1, value);
      return;
    }

  for (guint i = 2; key == NULL || sw_json_node_get_member (map, key) != NULL; i++)
    {
      g_free (key);
      key = g_strdup_printf ("%s_%u", sw_editor_get_step (editor), i);
    }
  sw_collection_add_member (get_collection (entry), key, value);
}

static void
copy (GtkWidget *entry, const char *name, GVariant *parameter)
{
  g_autofree char *value = sw_editor_dup_source (SW_EDITOR (entry));

  sw_ui_copy_text (entry, value);
  sw_ui_toast (entry, _ ("Copied. Paste it into a list of the same kind."));
}

static void
remove_entry (GtkWidget *entry, const char *name, GVariant *parameter)
{
  SwEditor *editor = SW_EDITOR (entry);
  SwEditor *collection = sw_editor_get_parent (editor);
  g_autoptr (SwChange) change = sw_editor_begin (collection, _ ("Remove Entry"));
  g_autoptr (GError) error = NULL;
  GtkWidget *neighbour = gtk_widget_get_next_sibling (entry);

  if (change == NULL)
    return;

  if (neighbour == NULL)
    neighbour = gtk_widget_get_prev_sibling (entry);
  gtk_widget_grab_focus (neighbour != NULL ? neighbour : GTK_WIDGET (collection));
  sw_editor_write_member (collection, change, sw_editor_get_step (editor), NULL, &error);
  sw_editor_commit (editor, change, error, _ ("Entry removed"));
}

static void
cut (GtkWidget *entry, const char *name, GVariant *parameter)
{
  copy (entry, name, parameter);
  remove_entry (entry, name, parameter);
}

static void
paste (GtkWidget *entry, const char *name, GVariant *parameter)
{
  if (get_index (entry) >= 0)
    sw_collection_paste (get_collection (entry), get_index (entry) + 1);
}

static void
change_type (GtkWidget *entry, const char *name, GVariant *parameter)
{
  const SwSchema *family = sw_editor_get_field (SW_EDITOR (entry))->schema;

  sw_editor_change_variant (SW_EDITOR (entry), family->variants[g_variant_get_uint32 (parameter)]);
}

static void
append_types (GMenu *menu, SwEditor *entry)
{
  const SwSchema *family = sw_editor_get_field (entry)->schema;
  const SwSchema *own =
      sw_schema_resolve (family, sw_editor_get_rules (entry), sw_editor_get_node (entry));
  g_autoptr (GMenu) types = g_menu_new ();

  if (family->variants == NULL || (own != NULL && own->marker != NULL))
    return;

  for (guint i = 0; family->variants[i] != NULL; i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (_ (family->variants[i]->label), NULL);

      g_menu_item_set_action_and_target (item, "entry.change-type", "u", i);
      if (family->variants[i] != own && sw_editor_can_become (entry, family->variants[i]))
        g_menu_append_item (types, item);
    }

  g_menu_append_submenu (menu, _ ("Change T_ype"), G_MENU_MODEL (types));
}

/* In the menu's order. */
static const struct
{
  const char *name;
  const char *label;
  const char *trigger;
  GtkWidgetActionActivateFunc activate;
  gboolean needs_list;
  gboolean ends_section;
} actions[] = {
  { "entry.move-up", N_ ("Move _Up"), "<Alt>Up", move, TRUE },
  { "entry.move-down", N_ ("Move Do_wn"), "<Alt>Down", move, TRUE, TRUE },
  { "entry.duplicate", N_ ("_Duplicate"), "<Control>d", duplicate },
  { "entry.cut", N_ ("Cu_t"), "<Control>x", cut, TRUE },
  { "entry.copy", N_ ("_Copy"), "<Control>c", copy, TRUE },
  { "entry.paste", N_ ("_Paste Below"), "<Control>v", paste, TRUE, TRUE },
  { "entry.remove", N_ ("_Remove"), "Delete", remove_entry, FALSE, TRUE },
};

void
sw_entry_install_actions (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, actions[i].activate);
  gtk_widget_class_install_action (widget_class, "entry.change-type", "u", change_type);
}

GMenuModel *
sw_entry_make_menu (SwEntry *self)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) section = g_menu_new ();

  append_types (section, SW_EDITOR (self));
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (_ (actions[i].label), actions[i].name);

      g_menu_item_set_attribute (item, "accel", "s", actions[i].trigger);
      if (!actions[i].needs_list || get_index (GTK_WIDGET (self)) >= 0)
        g_menu_append_item (section, item);
      if (actions[i].ends_section)
        {
          g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
          g_object_unref (section);
          section = g_menu_new ();
        }
    }

  return G_MENU_MODEL (menu);
}

static GtkWidget *
get_entry (GtkWidget *header)
{
  return gtk_widget_get_parent (header);
}

static gboolean
can_drop (GtkWidget *dragged, GtkWidget *target)
{
  return SW_IS_ENTRY (get_entry (dragged)) && get_index (get_entry (target)) >= 0 &&
         get_collection (get_entry (dragged)) == get_collection (get_entry (target));
}

static void
drop (GtkWidget *dragged, GtkWidget *target, SwDropSide side)
{
  int gap = get_index (get_entry (target)) + (side == SW_DROP_AFTER ? 1 : 0);

  move_to (get_entry (dragged), gap > get_index (get_entry (dragged)) ? gap - 1 : gap);
}

static void
add_shortcut (GtkEventController *keys, const char *trigger, const char *action)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger),
                                                        gtk_named_action_new (action)));
}

void
sw_entry_add_controllers (SwEntry *self, GtkWidget *header)
{
  static const SwDragFuncs drag = { can_drop, drop };
  GtkEventController *keys = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    add_shortcut (keys, actions[i].trigger, actions[i].name);
  gtk_widget_add_controller (header, keys);
  sw_drag_make_reorderable (header, &drag);
}

/* A plain value in a list has a row of its own, and can only be moved. */

/* Rows of plain values stay where they are and swap their values, so the focus has to follow. */
static void
move_value_to (GtkWidget *row, int index)
{
  g_autoptr (SwEditor) editor = g_object_ref (SW_EDITOR (row));
  SwFormView *form = sw_editor_get_form (editor);
  g_autofree char *list = sw_editor_dup_pointer (sw_editor_get_parent (editor));
  g_autofree char *pointer = g_strdup_printf ("%s/%d", list, index);

  if (!can_move_to (row, index))
    return;

  move_to (row, index);
  if (sw_editor_get_form (editor) == NULL || get_index (row) != index)
    sw_form_view_reveal (form, pointer);
}

static void
move_value (GtkWidget *row, const char *name, GVariant *parameter)
{
  if (SW_IS_COLLECTION (sw_editor_get_parent (SW_EDITOR (row))) &&
      sw_editor_get_step (SW_EDITOR (row)) != NULL)
    move_value_to (row, get_index (row) + (g_str_equal (name, "value.move-up") ? -1 : 1));
}

static const struct
{
  const char *name;
  const char *label;
  const char *trigger;
} value_actions[] = {
  { "value.move-up", N_ ("Move _Up"), "<Alt>Up" },
  { "value.move-down", N_ ("Move Do_wn"), "<Alt>Down" },
};

void
sw_field_row_install_actions (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (value_actions); i++)
    gtk_widget_class_install_action (widget_class, value_actions[i].name, NULL, move_value);
}

static void
fill_value_menu (GtkMenuButton *button, gpointer user_data)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < G_N_ELEMENTS (value_actions); i++)
    {
      g_autoptr (GMenuItem) item =
          g_menu_item_new (_ (value_actions[i].label), value_actions[i].name);

      g_menu_item_set_attribute (item, "accel", "s", value_actions[i].trigger);
      g_menu_append_item (menu, item);
    }

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

GtkWidget *
sw_field_row_make_mover (SwFieldRow *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "has-frame", FALSE,
                    "valign", GTK_ALIGN_CENTER, "tooltip-text", _ ("Move Entry"), NULL);

  for (guint i = 0; i < G_N_ELEMENTS (value_actions); i++)
    add_shortcut (keys, value_actions[i].trigger, value_actions[i].name);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  sw_ui_set_name (button, _ ("Move Entry"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), fill_value_menu, NULL, NULL);

  return button;
}
