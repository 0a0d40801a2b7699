/* A Typewriter item by its material, which is all that most items have. */

#include "form/sw-editors-private.h"

#include "tycoon/pages/sw-tycoon-values.h"
#include "widgets/sw-id-picker.h"

#include <glib/gi18n.h>

struct _SwItemRow
{
  SwDetailRow parent_instance;

  SwIdPicker *picker;
};

G_DEFINE_FINAL_TYPE (SwItemRow, sw_item_row, SW_TYPE_DETAIL_ROW)

static void
on_picked (SwEditor *editor, const char *material)
{
  const SwJsonNode *item = sw_editor_get_node (editor);
  g_autofree char *whole = sw_tycoon_item_dup_json (material);
  g_autoptr (SwChange) change = NULL;
  g_autoptr (GError) error = NULL;

  if (!sw_tycoon_item_has_components (item))
    {
      sw_editor_set (editor, whole, SW_EDIT_STEP);
      return;
    }

  change = sw_editor_begin (editor, _ ("Change Item"));
  if (change == NULL)
    return;

  sw_tycoon_item_set_material (change, sw_form_view_get_path (sw_editor_get_form (editor)), item,
                               material, &error);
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
  const SwJsonNode *material = sw_tycoon_item_find_material (node);
  gboolean is_captured = sw_tycoon_item_is_captured (node);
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
