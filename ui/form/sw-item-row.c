/* A Typewriter item by its material, which is all that most items have. */

#include "form/sw-editors-private.h"

#include "format/sw-json-write.h"
#include "widgets/sw-id-picker.h"

#include <glib/gi18n.h>

struct _SwItemRow
{
  SwDetailRow parent_instance;

  SwIdPicker *picker;
};

G_DEFINE_FINAL_TYPE (SwItemRow, sw_item_row, SW_TYPE_DETAIL_ROW)

static gboolean
is_case (const SwJsonNode *node, const char *name)
{
  return g_strcmp0 (sw_json_node_to_string (sw_json_node_get_member (node, "case")), name) == 0;
}

static const SwJsonNode *
get_inner (const SwJsonNode *node, const char *key)
{
  return sw_json_node_get_member (sw_json_node_get_member (node, "value"), key);
}

static const SwJsonNode *
find_material (const SwJsonNode *item)
{
  const SwJsonNode *component = sw_json_node_get_child (get_inner (item, "components"), 0);

  while (component != NULL && !is_case (component, "material"))
    component = component->next;

  return get_inner (component != NULL ? component : item, "material");
}

static void
on_picked (SwEditor *editor, const char *material)
{
  const SwJsonNode *item = sw_editor_get_node (editor);
  g_autofree char *place = sw_json_node_dup_pointer (find_material (item));
  g_autofree char *own = sw_editor_dup_pointer (editor);
  g_autofree char *end = g_strconcat (own, "/value/components/-", NULL);
  g_autofree char *value = sw_json_quote (material);
  g_autofree char *component = g_strdup_printf ("{case: material, value: {material: %s}}", value);
  g_autofree char *whole =
      g_strdup_printf ("{case: custom_item, value: {components: [%s]}}", component);
  g_autoptr (SwChange) change = NULL;
  g_autoptr (GError) error = NULL;

  if (!is_case (item, "custom_item"))
    {
      sw_editor_set (editor, whole, SW_EDIT_STEP);
      return;
    }

  change = sw_editor_begin (editor, _ ("Change Item"));
  if (change == NULL)
    return;

  sw_change_set (change, sw_form_view_get_path (sw_editor_get_form (editor)),
                 place != NULL ? place : end, place != NULL ? value : component, &error);
  sw_editor_commit (editor, change, error, NULL);
}

static void
sw_item_row_build (SwEditor *editor)
{
  SwItemRow *self = SW_ITEM_ROW (editor);

  self->picker = SW_ID_PICKER (
      sw_id_picker_new (sw_editor_get_workspace (editor), SW_ID_MATERIAL, SW_PICK_IDS));
  g_signal_connect_swapped (self->picker, "picked", G_CALLBACK (on_picked), self);
  sw_field_row_add_control (SW_FIELD_ROW (self), GTK_WIDGET (self->picker), SW_CONTROL_BESIDE);

  SW_EDITOR_CLASS (sw_item_row_parent_class)->build (editor);
}

static void
sw_item_row_update (SwEditor *editor, const SwJsonNode *node)
{
  SwItemRow *self = SW_ITEM_ROW (editor);
  const SwJsonNode *material = find_material (node);
  gboolean is_captured = is_case (node, "serialized_item");
  gboolean is_variable = sw_json_node_is (material, SW_JSON_OBJECT);

  /* Picking a material would throw either away. */
  sw_field_row_set_help (SW_FIELD_ROW (self), is_captured ? _ ("Captured in the game.")
                                              : is_variable
                                                  ? _ ("Its material comes from a variable.")
                                                  : NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->picker), !is_captured && !is_variable);
  sw_id_picker_set_id (self->picker, sw_json_node_to_string (material));

  SW_EDITOR_CLASS (sw_item_row_parent_class)->update (editor, node);
}

static void
sw_item_row_class_init (SwItemRowClass *klass)
{
  SW_EDITOR_CLASS (klass)->build = sw_item_row_build;
  SW_EDITOR_CLASS (klass)->update = sw_item_row_update;
}

static void
sw_item_row_init (SwItemRow *self)
{
}
