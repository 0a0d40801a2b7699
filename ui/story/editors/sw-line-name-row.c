#include "story/editors/sw-story-editors.h"

#include "dmz/story/sw-dialogue-edit.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwLineNameRow
{
  SwFieldRow parent_instance;

  GtkLabel *name;
};

G_DEFINE_FINAL_TYPE (SwLineNameRow, sw_line_name_row, SW_TYPE_FIELD_ROW)

static void
rename_line (SwLineNameRow *self, const char *response, AdwMessageDialog *dialog)
{
  GtkEditable *entry = GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog));
  SwEditor *editor = SW_EDITOR (self);
  SwFormView *form = sw_editor_get_form (editor);
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  g_autofree char *pointer = sw_json_pointer_join ("/nodes", name);
  g_autoptr (SwChange) change = sw_editor_begin (editor, _ ("Rename Line"));
  g_autoptr (GError) error = NULL;

  if (change == NULL)
    return;

  sw_dialogue_rename_line (change, sw_form_view_get_path (form), sw_editor_get_node (editor)->key,
                           name, &error);
  if (sw_editor_commit (editor, change, error, NULL))
    sw_form_view_reveal (form, pointer);
}

static void
ask_name (SwLineNameRow *self)
{
  sw_ui_ask (GTK_WIDGET (self), _ ("Rename Line"), _ ("Answers that lead to it will follow."),
             _ ("_Rename"),
             g_object_new (GTK_TYPE_ENTRY, "text", gtk_label_get_text (self->name),
                           "placeholder-text", _ ("Name"), "activates-default", TRUE, NULL),
             G_CALLBACK (rename_line));
}

static void
sw_line_name_row_build (SwEditor *editor)
{
  SwLineNameRow *self = SW_LINE_NAME_ROW (editor);
  GtkWidget *button = sw_ui_icon_button_new ("document-edit-symbolic", _ ("Rename Line"));

  self->name = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (ask_name), self);
  sw_field_row_set_title (SW_FIELD_ROW (self), _ ("Name"));
  sw_field_row_add_suffix (SW_FIELD_ROW (self), GTK_WIDGET (self->name));
  sw_field_row_add_suffix (SW_FIELD_ROW (self), button);
}

static void
sw_line_name_row_update (SwEditor *editor, const SwJsonNode *node)
{
  SW_EDITOR_CLASS (sw_line_name_row_parent_class)->update (editor, node);
  sw_ui_set_optional_text (SW_LINE_NAME_ROW (editor)->name, node != NULL ? node->key : NULL);
}

static void
sw_line_name_row_class_init (SwLineNameRowClass *klass)
{
  SW_EDITOR_CLASS (klass)->build = sw_line_name_row_build;
  SW_EDITOR_CLASS (klass)->update = sw_line_name_row_update;
}

static void
sw_line_name_row_init (SwLineNameRow *self)
{
}
