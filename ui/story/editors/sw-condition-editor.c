#include "story/editors/sw-story-editors.h"

#include "dmz/story/sw-describe.h"
#include "dmz/story/sw-story-schema.h"
#include "form/sw-field-group.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwConditionEditor
{
  SwEditor parent_instance;

  SwFieldGroup *list;
  GtkWidget *operators;
  GtkToggleButton *all;
  GtkToggleButton *any;
};

G_DEFINE_FINAL_TYPE (SwConditionEditor, sw_condition_editor, SW_TYPE_EDITOR)

static const SwField *
get_field (SwEditor *editor, const char *key)
{
  return sw_schema_find_field (&sw_condition_group_schema, sw_editor_get_rules (editor), key);
}

static void
on_operator_toggled (SwConditionEditor *self)
{
  SwEditor *editor = SW_EDITOR (self);
  g_autoptr (SwChange) change = sw_editor_begin (editor, _ ("Switch Between All and Any"));
  g_autoptr (GError) error = NULL;

  if (change == NULL)
    return;

  sw_editor_write_member (editor, change, "operator",
                          gtk_toggle_button_get_active (self->any) ? "\"OR\"" : "\"AND\"", &error);
  sw_editor_commit (editor, change, error, NULL);
}

static GtkToggleButton *
add_operator (SwConditionEditor *self, const char *label, const char *tooltip)
{
  GtkToggleButton *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "tooltip-text",
                                          tooltip, "group", self->all, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (button), "small");
  gtk_box_append (GTK_BOX (self->operators), GTK_WIDGET (button));

  return button;
}

static void
sw_condition_editor_build (SwEditor *editor)
{
  SwConditionEditor *self = SW_CONDITION_EDITOR (editor);
  const SwField *conditions = get_field (editor, "conditions");

  self->operators = g_object_new (GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (self->operators, "linked");
  self->all = add_operator (self, _ ("All"), _ ("Every Condition Must Hold"));
  self->any = add_operator (self, _ ("Any"), _ ("One Condition Is Enough"));
  g_signal_connect_swapped (self->any, "toggled", G_CALLBACK (on_operator_toggled), self);

  self->list = SW_FIELD_GROUP (
      sw_editor_add_member (editor, sw_editor_choose_type (conditions), conditions));
  sw_field_group_add_suffix (self->list, self->operators);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->list));
}

static void
sw_condition_editor_update (SwEditor *editor, const SwJsonNode *node)
{
  SwConditionEditor *self = SW_CONDITION_EDITOR (editor);
  const SwField *field = sw_editor_get_field (editor);
  const SwField *operator_field = get_field (editor, "operator");
  const SwJsonNode *conditions = sw_json_node_get_member (node, "conditions");
  const char *written = sw_json_node_to_string (sw_field_lookup (operator_field, node));
  gboolean is_any = sw_field_find_choice (operator_field, written) == SW_OPERATOR_OR;
  gboolean has_several = conditions != NULL && conditions->n_children > 1;
  gboolean is_nested = field->key == NULL;
  g_autofree char *sentence = NULL;

  gtk_toggle_button_set_active (is_any ? self->any : self->all, TRUE);
  gtk_widget_set_visible (self->operators, has_several || is_nested);

  /* A nested group's sentence is on the entry that holds it. */
  if (is_nested)
    {
      sw_field_group_set_heading (
          self->list, _ (operator_field->choices[is_any ? SW_OPERATOR_OR : SW_OPERATOR_AND].label),
          NULL);
      return;
    }

  sentence = has_several ? sw_describe_node (sw_editor_get_content (editor)->story,
                                             &sw_condition_group_schema, node)
                         : g_strdup (field->help != NULL ? _ (field->help) : NULL);
  sw_field_group_set_heading (self->list, _ (field->label), sentence);
}

static void
sw_condition_editor_class_init (SwConditionEditorClass *klass)
{
  SW_EDITOR_CLASS (klass)->build = sw_condition_editor_build;
  SW_EDITOR_CLASS (klass)->update = sw_condition_editor_update;
}

static void
sw_condition_editor_init (SwConditionEditor *self)
{
}
