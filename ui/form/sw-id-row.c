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

/* Returns: (transfer full) (nullable): the form group that the same object names. */
static char *
dup_form_group (SwEditor *editor)
{
  SwEditor *parent = sw_editor_get_parent (editor);
  const SwField *owner = parent != NULL ? sw_editor_get_field (parent) : NULL;
  const SwJsonNode *object = owner != NULL ? sw_editor_get_node (parent) : NULL;
  const SwRules *rules = sw_editor_get_rules (editor);
  const SwSchema *schema;

  if (!sw_json_node_is (object, SW_JSON_OBJECT) || owner->schema == NULL)
    return NULL;

  schema = sw_schema_resolve (owner->schema, rules, object);
  for (const SwJsonNode *member = object->first; schema && member; member = member->next)
    {
      const SwField *field = sw_schema_find_field (schema, rules, member->key);

      if (field != NULL && field->id_kind == SW_ID_FORM_GROUP)
        return sw_field_dup_text (field, member);
    }

  return NULL;
}

static void
sw_id_row_update (SwEditor *editor, const SwJsonNode *node)
{
  const SwField *field = sw_editor_get_field (editor);
  g_autofree char *id = sw_field_dup_text (field, node);

  SW_EDITOR_CLASS (sw_id_row_parent_class)->update (editor, node);

  if (field->id_kind == SW_ID_FORM)
    {
      g_autofree char *group = dup_form_group (editor);

      sw_id_picker_set_tags (SW_ID_ROW (editor)->picker, group);
    }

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
