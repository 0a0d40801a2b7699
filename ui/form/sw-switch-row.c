#include "form/sw-editors-private.h"

struct _SwSwitchRow
{
  SwFieldRow parent_instance;

  GtkSwitch *toggle;
};

G_DEFINE_FINAL_TYPE (SwSwitchRow, sw_switch_row, SW_TYPE_FIELD_ROW)

static void
on_toggled (SwSwitchRow *self)
{
  sw_editor_set (SW_EDITOR (self), gtk_switch_get_active (self->toggle) ? "true" : "false",
                 SW_EDIT_STEP);
}

static void
sw_switch_row_build (SwEditor *editor)
{
  SwSwitchRow *self = SW_SWITCH_ROW (editor);

  self->toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_swapped (self->toggle, "notify::active", G_CALLBACK (on_toggled), self);
  sw_field_row_add_control (SW_FIELD_ROW (self), GTK_WIDGET (self->toggle), SW_CONTROL_BESIDE);
}

static void
sw_switch_row_update (SwEditor *editor, const SwJsonNode *node)
{
  SwSwitchRow *self = SW_SWITCH_ROW (editor);
  gboolean is_on;

  SW_EDITOR_CLASS (sw_switch_row_parent_class)->update (editor, node);

  if (!sw_json_node_to_bool (node, &is_on))
    is_on = sw_editor_get_field (editor)->number != 0;
  if (is_on != gtk_switch_get_active (self->toggle))
    gtk_switch_set_active (self->toggle, is_on);
}

static void
sw_switch_row_class_init (SwSwitchRowClass *klass)
{
  SW_EDITOR_CLASS (klass)->build = sw_switch_row_build;
  SW_EDITOR_CLASS (klass)->update = sw_switch_row_update;
}

static void
sw_switch_row_init (SwSwitchRow *self)
{
}
