#include "form/sw-editors-private.h"

#include "form/sw-values.h"
#include "widgets/sw-id-picker.h"

struct _SwIdRow
{
  SwFieldRow parent_instance;

  SwIdPicker *picker;
};

G_DEFINE_FINAL_TYPE (SwIdRow, sw_id_row, SW_TYPE_FIELD_ROW)

static void
sw_id_row_build (SwEditor *editor)
{
  SwIdRow *self = SW_ID_ROW (editor);
  const SwField *field = sw_editor_get_field (editor);

  self->picker = SW_ID_PICKER (
      sw_id_picker_new (sw_editor_get_workspace (editor), field->id_kind,
                        field->flags & SW_FIELD_TAGS ? SW_PICK_IDS_AND_TAGS : SW_PICK_IDS));
  sw_id_picker_set_tags (self->picker, field->tags);
  g_signal_connect_swapped (self->picker, "picked", G_CALLBACK (sw_editor_set_string), self);
  sw_field_row_add_control (SW_FIELD_ROW (self), GTK_WIDGET (self->picker), SW_CONTROL_BESIDE);
}

static void
sw_id_row_update (SwEditor *editor, const SwJsonNode *node)
{
  const SwField *field = sw_editor_get_field (editor);
  g_autofree char *id = sw_field_dup_text (field, node);

  SW_EDITOR_CLASS (sw_id_row_parent_class)->update (editor, node);

  sw_id_picker_set_id (SW_ID_ROW (editor)->picker, sw_field_is_variable (field, node) ? NULL
                                                   : node != NULL                     ? id
                                                                  : field->text);
}

static void
sw_id_row_class_init (SwIdRowClass *klass)
{
  SW_EDITOR_CLASS (klass)->build = sw_id_row_build;
  SW_EDITOR_CLASS (klass)->update = sw_id_row_update;
}

static void
sw_id_row_init (SwIdRow *self)
{
}
