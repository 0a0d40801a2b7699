#include "items/sw-item-design-editor.h"

#include "core/sw-number.h"
#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"
#include "form/sw-values.h"
#include "widgets/sw-drop-down.h"
#include "widgets/sw-id-picker.h"
#include "widgets/sw-rejection.h"
#include "widgets/sw-rows.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SwItemDesignEditor
{
  GtkBox parent_instance;

  SwWorkspace *workspace; /* unowned */
  SwItemDesign *design;   /* likewise */
  GtkListBox *lists[SW_N_DESIGN_PARTS];
  guint n_fills;
};

/* What a control edits. */
typedef struct
{
  char *path;
  SwNbtType type;
  double scale; /* from what is shown to what is stored */
  double shift;
  SwItemDesignPart part;
} Binding;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SwItemDesignEditor, sw_item_design_editor, GTK_TYPE_BOX)

static void fill_parts (SwItemDesignEditor *self);

static void
free_binding (gpointer data)
{
  g_free (((Binding *) data)->path);
  g_free (data);
}

/* @handler gets the editor first and the control last. */
static GtkWidget *
attach (SwItemDesignEditor *self,
        gpointer control,
        const char *signal,
        GCallback handler,
        Binding binding)
{
  g_object_set_data_full (control, "binding", g_memdup2 (&binding, sizeof binding), free_binding);
  g_signal_connect_swapped (control, signal, handler, self);

  return control;
}

static const Binding *
get_binding (gpointer control)
{
  return g_object_get_data (control, "binding");
}

static void
notify (SwItemDesignEditor *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
on_number_typed (SwItemDesignEditor *self, GtkEditable *entry)
{
  const Binding *binding = get_binding (entry);
  gboolean is_whole = binding->type != SW_NBT_DOUBLE && binding->scale == 1;
  const char *text = gtk_editable_get_text (entry);
  g_autoptr (GError) error = NULL;
  double number =
      sw_number_parse (text, is_whole ? SW_NUMBER_WHOLE : SW_NUMBER_REAL, &error) * binding->scale +
      binding->shift;

  sw_rejection_set (GTK_WIDGET (entry), text, error != NULL ? error->message : NULL);
  if (error != NULL)
    return;

  if (binding->path != NULL)
    sw_item_design_set_number (self->design, binding->path, binding->type, number);
  else
    self->design->count = (int) CLAMP (number, 1, G_MAXINT);
  notify (self);
}

/* @binding: without a path it is the count */
static GtkWidget *
make_number (SwItemDesignEditor *self, const char *name, Binding binding)
{
  double stored = binding.path != NULL
                      ? sw_nbt_tag_get_double (sw_item_design_get (self->design, binding.path))
                      : self->design->count;
  g_autofree char *text = sw_number_format ((stored - binding.shift) / binding.scale);
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "text", text, "width-chars", 5, "max-width-chars", 5, "xalign",
                    1.0, "valign", GTK_ALIGN_CENTER, NULL);

  sw_ui_set_name (entry, name);
  gtk_widget_set_tooltip_text (entry, name);

  return attach (self, entry, "changed", G_CALLBACK (on_number_typed), binding);
}

static void
on_name_typed (SwItemDesignEditor *self, GtkEditable *entry)
{
  sw_item_design_set_name (self->design, gtk_editable_get_text (entry));
  notify (self);
}

static void
on_address_typed (SwItemDesignEditor *self, GtkEditable *entry)
{
  gboolean is_mob = self->design->kind == SW_ITEM_DESIGN_MOB;
  char **text = is_mob ? &self->design->position : &self->design->target;
  const char *typed = gtk_editable_get_text (entry);

  g_free (*text);
  *text = g_strstrip (g_strdup (!sw_text_is_blank (typed) ? typed : is_mob ? "~ ~ ~" : "@p"));
  notify (self);
}

static void
add_text_row (SwItemDesignEditor *self,
              GtkListBox *list,
              const char *title,
              const char *text,
              GCallback typed)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "max-width-chars", 20, NULL);

  g_signal_connect_swapped (entry, "changed", typed, self);
  sw_rows_add (list, title, NULL, entry);
}

/* Also takes the choice of a drop-down. */
static void
on_picked (SwItemDesignEditor *self, const char *id, GtkWidget *control)
{
  const Binding *binding = get_binding (control);

  if (binding->path != NULL)
    {
      sw_item_design_set_string (self->design, binding->path, id);
    }
  else if (!sw_text_is_blank (id))
    {
      g_autofree char *lower = g_ascii_strdown (id, -1);

      sw_item_design_set_id (self->design, lower);
      fill_parts (self);
    }
  notify (self);
}

static void
clear_picker (SwIdPicker *picker)
{
  sw_id_picker_set_id (picker, NULL);
  g_signal_emit_by_name (picker, "picked", "");
}

/* Paper's lists have no namespace, and its materials are in capitals. */
static char *
dup_listed_id (const SwItemDesign *design, SwIdKind kind)
{
  const char *name = strchr (design->id, ':') + 1;

  return kind == SW_ID_MATERIAL ? g_ascii_strup (name, -1)
                                : g_strdup (kind == SW_ID_MOB ? name : design->id);
}

/* @path: (nullable): NULL is the design's own id */
static void
add_id_row (SwItemDesignEditor *self,
            GtkListBox *list,
            const char *title,
            SwIdKind kind,
            const char *path)
{
  GtkWidget *picker = sw_id_picker_new (self->workspace, kind, SW_PICK_IDS);
  g_autofree char *id = path != NULL
                            ? sw_nbt_tag_dup_string (sw_item_design_get (self->design, path))
                            : dup_listed_id (self->design, kind);
  GtkBox *row = sw_rows_add (list, title, NULL, picker);
  GtkWidget *clear;

  sw_id_picker_set_id (SW_ID_PICKER (picker), *id != '\0' ? id : NULL);
  attach (self, picker, "picked", G_CALLBACK (on_picked), (Binding){ g_strdup (path) });
  if (path == NULL)
    return;

  clear = sw_ui_icon_button_new ("edit-clear-symbolic", _ ("Clear"));
  g_signal_connect_swapped (clear, "clicked", G_CALLBACK (clear_picker), picker);
  gtk_box_append (row, clear);
}

static void
on_operation_chosen (SwItemDesignEditor *self, gconstpointer operation, GtkWidget *control)
{
  sw_item_design_set_number (self->design, get_binding (control)->path, SW_NBT_INT,
                             GPOINTER_TO_UINT (operation));
  notify (self);
}

static void
on_removed (SwItemDesignEditor *self, GtkWidget *button)
{
  sw_item_design_remove (self->design, get_binding (button)->part, get_binding (button)->path);
  fill_parts (self);
  notify (self);
}

static char *
dup_path (const SwItemDesignEntry *entry, const char *key)
{
  return g_strjoin ("/", entry->path, key, NULL);
}

static GtkWidget *
make_operation (SwItemDesignEditor *self, const SwItemDesignEntry *entry)
{
  const char *labels[SW_N_OPERATIONS] = { _ ("Add"), _ ("Share of base"), _ ("Share of total") };
  SwDropDown *drop_down = g_object_new (SW_TYPE_DROP_DOWN, "tooltip-text", _ ("Operation"), NULL);
  gint64 operation = sw_nbt_tag_get_int (sw_nbt_tag_get_member (entry->tag, "Operation"));

  for (guint i = 0; i < SW_N_OPERATIONS; i++)
    sw_drop_down_add (drop_down, labels[i], GUINT_TO_POINTER (i));
  sw_drop_down_show (drop_down, GUINT_TO_POINTER (operation), _ ("Unknown"));

  return attach (self, drop_down, "chosen", G_CALLBACK (on_operation_chosen),
                 (Binding){ dup_path (entry, "Operation") });
}

static GtkWidget *
make_slot (SwItemDesignEditor *self, const SwItemDesignEntry *entry)
{
  SwDropDown *drop_down = g_object_new (SW_TYPE_DROP_DOWN, "tooltip-text", _ ("Slot"), NULL);
  g_autofree char *slot = sw_nbt_tag_dup_string (sw_nbt_tag_get_member (entry->tag, "Slot"));

  sw_drop_down_add (drop_down, sw_slot_get_label (NULL), g_intern_string (""));
  for (guint i = 0; sw_slot_names[i] != NULL; i++)
    sw_drop_down_add (drop_down, sw_slot_get_label (sw_slot_names[i]),
                      g_intern_string (sw_slot_names[i]));
  sw_drop_down_show (drop_down, g_intern_string (slot), slot);

  return attach (self, drop_down, "chosen", G_CALLBACK (on_picked),
                 (Binding){ dup_path (entry, "Slot") });
}

/* A modifier's choices go under its title. */
static void
add_modifier_controls (SwItemDesignEditor *self, GtkBox *row, const SwItemDesignEntry *entry)
{
  GtkBox *choices = g_object_new (GTK_TYPE_BOX, "spacing", 6, "margin-top", 4, NULL);

  gtk_box_append (choices, make_number (self, _ ("Amount; as a share, 0.5 is 50%"),
                                        (Binding){ dup_path (entry, "Amount"), SW_NBT_DOUBLE, 1 }));
  gtk_box_append (choices, make_operation (self, entry));
  sw_rows_add_below (row, GTK_WIDGET (choices));
  if (self->design->kind == SW_ITEM_DESIGN_ITEM)
    gtk_box_append (choices, make_slot (self, entry));
}

typedef struct
{
  SwItemDesignPart part;
  const SwItemDesignEntry *entry;
} EntryRow;

static GtkWidget *
make_entry_row (gpointer self, gconstpointer data)
{
  SwItemDesignPart part = ((const EntryRow *) data)->part;
  const SwItemDesignEntry *entry = ((const EntryRow *) data)->entry;
  const SwStory *story = sw_workspace_get_content (SW_ITEM_DESIGN_EDITOR (self)->workspace)->story;
  g_autofree char *title =
      part >= SW_PART_BASE
          ? sw_attribute_dup_label (entry->id)
          : sw_describe_id (story, part == SW_PART_EFFECT ? SW_ID_EFFECT : SW_ID_ENCHANTMENT,
                            entry->id);
  GtkListBoxRow *holder =
      sw_rows_new (title, part == SW_PART_EFFECT ? _ ("Level and seconds") : NULL, NULL);
  GtkBox *row = GTK_BOX (gtk_list_box_row_get_child (holder));

  switch (part)
    {
    case SW_PART_ENCHANTMENT:
      gtk_box_append (row, make_number (self, _ ("Level"),
                                        (Binding){ dup_path (entry, "lvl"), SW_NBT_SHORT, 1 }));
      break;
    case SW_PART_EFFECT:
      gtk_box_append (row,
                      make_number (self, _ ("Level"),
                                   (Binding){ dup_path (entry, "Amplifier"), SW_NBT_BYTE, 1, -1 }));
      gtk_box_append (row, make_number (self, _ ("Seconds"),
                                        (Binding){ dup_path (entry, "Duration"), SW_NBT_INT, 20 }));
      break;
    case SW_PART_BASE:
      gtk_box_append (row, make_number (self, _ ("Base"),
                                        (Binding){ dup_path (entry, "Base"), SW_NBT_DOUBLE, 1 }));
      break;
    default:
      add_modifier_controls (self, row, entry);
      break;
    }

  gtk_box_append (row, attach (self, sw_ui_icon_button_new ("user-trash-symbolic", _ ("Remove")),
                               "clicked", G_CALLBACK (on_removed),
                               (Binding){ g_strdup (entry->path), .part = part }));

  return GTK_WIDGET (holder);
}

/* Controls are tied to an entry's path, which may be another's by now, so none of them is kept. */
static void
fill_parts (SwItemDesignEditor *self)
{
  g_autofree char *look = g_strdup_printf ("%u", ++self->n_fills);

  for (guint part = 0; part < SW_N_DESIGN_PARTS; part++)
    {
      g_autoptr (GArray) entries = sw_item_design_list (self->design, part);

      if (self->lists[part] == NULL)
        continue;

      sw_list_begin (self->lists[part], self);
      for (guint i = 0; i < entries->len; i++)
        {
          const SwItemDesignEntry *entry = &g_array_index (entries, SwItemDesignEntry, i);

          sw_list_put (self->lists[part], entry->id, look, make_entry_row,
                       &(EntryRow){ part, entry });
        }
      gtk_widget_set_visible (GTK_WIDGET (self->lists[part]), sw_list_end (self->lists[part]) > 0);
    }
}

static void
add_entry (SwItemDesignEditor *self, SwItemDesignPart part, const char *id)
{
  if (sw_text_is_blank (id))
    return;

  g_free (sw_item_design_add (self->design, part, id));
  fill_parts (self);
  notify (self);
}

static void
on_added (SwItemDesignEditor *self, const char *id, GtkWidget *popover)
{
  add_entry (self, get_binding (popover)->part, id);
}

static void
add_attribute (GtkWidget *widget, const char *action, GVariant *target)
{
  const char *id;
  guint32 part;

  g_variant_get (target, "(u&s)", &part, &id);
  add_entry (SW_ITEM_DESIGN_EDITOR (widget), part, id);
}

static GMenuModel *
make_attribute_menu (const SwItemDesign *design, SwItemDesignPart part)
{
  static const char *const sources[][2] = {
    { "minecraft:", "Minecraft" },
    { "dragonminez:", "DragonMineZ" },
    { "forge:", "Forge" },
  };
  GMenu *menu = g_menu_new ();

  for (guint i = 0; i < G_N_ELEMENTS (sources); i++)
    {
      g_autoptr (GMenu) section = g_menu_new ();

      for (const SwAttribute *attribute = sw_attributes; attribute->id != NULL; attribute++)
        {
          g_autoptr (GMenuItem) item = g_menu_item_new (_ (attribute->label), NULL);

          g_menu_item_set_action_and_target (item, "design.add-attribute", "(us)", part,
                                             attribute->id);
          if (g_str_has_prefix (attribute->id, sources[i][0]) &&
              sw_item_design_offers (design, attribute))
            g_menu_append_item (section, item);
        }
      if (g_menu_model_get_n_items (G_MENU_MODEL (section)) > 0)
        g_menu_append_section (menu, sources[i][1], G_MENU_MODEL (section));
    }

  return G_MENU_MODEL (menu);
}

static void
add_part (SwItemDesignEditor *self, SwItemDesignPart part)
{
  const char *words[SW_N_DESIGN_PARTS][2] = {
    { _ ("Enchantments"), _ ("Add an Enchantment") },
    { _ ("Potion Effects"), _ ("Add an Effect") },
    { _ ("Base Values"), _ ("Add a Base Value") },
    { _ ("Attribute Modifiers"), _ ("Add a Modifier") },
  };
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *title = sw_ui_label_new (words[part][0], "heading");
  GtkMenuButton *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "list-add-symbolic",
                                        "has-frame", FALSE, NULL);
  g_autoptr (GMenuModel) menu =
      part >= SW_PART_BASE ? make_attribute_menu (self->design, part) : NULL;

  if (menu != NULL)
    gtk_menu_button_set_menu_model (button, menu);
  else
    gtk_menu_button_set_popover (
        button, attach (self,
                        sw_id_popover_new (
                            self->workspace,
                            part == SW_PART_EFFECT ? SW_ID_EFFECT : SW_ID_ENCHANTMENT, SW_PICK_IDS),
                        "picked", G_CALLBACK (on_added), (Binding){ .part = part }));

  sw_ui_set_name (GTK_WIDGET (button), words[part][1]);
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), words[part][1]);
  gtk_widget_set_hexpand (title, TRUE);
  gtk_widget_set_margin_top (heading, 8);
  gtk_box_append (GTK_BOX (heading), title);
  gtk_box_append (GTK_BOX (heading), GTK_WIDGET (button));
  gtk_box_append (GTK_BOX (self), heading);
  self->lists[part] = sw_rows_add_list (GTK_BOX (self), NULL);
}

static void
add_basics (SwItemDesignEditor *self)
{
  const SwItemDesign *design = self->design;
  GtkListBox *list = sw_rows_add_list (GTK_BOX (self), NULL);
  g_autofree char *name = sw_item_design_dup_name (design);
  gboolean has_mod = sw_item_design_has_mod (design);

  if (design->kind == SW_ITEM_DESIGN_ITEM)
    {
      add_id_row (self, list, _ ("Item"), has_mod ? SW_ID_ITEM : SW_ID_MATERIAL, NULL);
      sw_rows_add (list, _ ("How many"), NULL,
                   make_number (self, _ ("How many"), (Binding){ .scale = 1 }));
    }
  if (design->kind == SW_ITEM_DESIGN_MOB)
    add_id_row (self, list, _ ("Mob"), has_mod ? SW_ID_ENTITY : SW_ID_MOB, NULL);
  if (design->kind != SW_ITEM_DESIGN_ATTRIBUTES)
    add_text_row (self, list, _ ("Name"), name, G_CALLBACK (on_name_typed));

  add_text_row (self, list, design->kind == SW_ITEM_DESIGN_MOB ? _ ("Position") : _ ("For whom"),
                design->kind == SW_ITEM_DESIGN_MOB ? design->position : design->target,
                G_CALLBACK (on_address_typed));
}

void
sw_item_design_editor_show (SwItemDesignEditor *self, SwWorkspace *workspace, SwItemDesign *design)
{
  GtkListBox *list;

  self->workspace = workspace;
  self->design = design;
  memset (self->lists, 0, sizeof self->lists);
  sw_ui_remove_children (GTK_WIDGET (self));

  add_basics (self);
  for (guint part = 0; part < SW_N_DESIGN_PARTS; part++)
    if (sw_item_design_has_part (design, part))
      add_part (self, part);
  fill_parts (self);
  if (design->kind != SW_ITEM_DESIGN_ITEM)
    return;

  list = sw_rows_add_list (GTK_BOX (self), _ ("For Potions and Armor"));
  add_id_row (self, list, _ ("Base potion"), SW_ID_POTION, "Potion");
  add_id_row (self, list, _ ("Trim pattern"), SW_ID_TRIM_PATTERN, "Trim/pattern");
  add_id_row (self, list, _ ("Trim material"), SW_ID_TRIM_MATERIAL, "Trim/material");
}

static void
sw_item_design_editor_class_init (SwItemDesignEditorClass *klass)
{
  changed_signal = g_signal_new ("changed", SW_TYPE_ITEM_DESIGN_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "design.add-attribute", "(us)",
                                   add_attribute);
}

static void
sw_item_design_editor_init (SwItemDesignEditor *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}
