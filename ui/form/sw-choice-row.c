#include "form/sw-editors-private.h"

#include "form/sw-values.h"
#include "widgets/sw-drop-down.h"

#include <glib/gi18n.h>

struct _SwChoiceRow
{
  SwFieldRow parent_instance;

  SwDropDown *drop_down;
};

G_DEFINE_FINAL_TYPE (SwChoiceRow, sw_choice_row, SW_TYPE_FIELD_ROW)

static void
on_chosen (SwEditor *editor, const SwChoice *choice)
{
  if (sw_field_is_number (sw_editor_get_field (editor)))
    sw_editor_set (editor, choice->value, SW_EDIT_STEP);
  else
    sw_editor_set_string (editor, choice->value);
}

static void
sw_choice_row_build (SwEditor *editor)
{
  SwChoiceRow *self = SW_CHOICE_ROW (editor);

  self->drop_down = g_object_new (SW_TYPE_DROP_DOWN, NULL);
  for (const SwChoice *choice = sw_editor_get_field (editor)->choices; choice->value; choice++)
    if (sw_rules_has (sw_editor_get_rules (editor), choice->versions))
      sw_drop_down_add (self->drop_down, choice->label ? _ (choice->label) : choice->value, choice);

  g_signal_connect_swapped (self->drop_down, "chosen", G_CALLBACK (on_chosen), self);
  sw_field_row_add_control (SW_FIELD_ROW (self), GTK_WIDGET (self->drop_down), SW_CONTROL_BESIDE);
}

static const SwChoice *
find_choice (const SwField *field, const char *text)
{
  int index = sw_field_find_choice (field, text);

  return index >= 0 ? &field->choices[index] : NULL;
}

static void
sw_choice_row_update (SwEditor *editor, const SwJsonNode *node)
{
  const SwField *field = sw_editor_get_field (editor);
  gboolean is_set = node != NULL && node->kind != SW_JSON_NULL;
  g_autofree char *text =
      is_set ? sw_field_dup_text (field, node) : sw_field_dup_default_text (field);
  const SwChoice *choice = find_choice (field, text);

  SW_EDITOR_CLASS (sw_choice_row_parent_class)->update (editor, node);

  if (!is_set && field->type == SW_FIELD_CHOICE &&
      !(field->flags & (SW_FIELD_REQUIRED | SW_FIELD_QUIET | SW_FIELD_NO_DEFAULT)))
    choice = &field->choices[(int) field->number];
  sw_drop_down_show (SW_CHOICE_ROW (editor)->drop_down, choice, text);
}

static void
sw_choice_row_class_init (SwChoiceRowClass *klass)
{
  SW_EDITOR_CLASS (klass)->build = sw_choice_row_build;
  SW_EDITOR_CLASS (klass)->update = sw_choice_row_update;
}

static void
sw_choice_row_init (SwChoiceRow *self)
{
}
