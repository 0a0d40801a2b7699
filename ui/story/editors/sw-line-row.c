#include "story/editors/sw-story-editors.h"

#include "widgets/sw-drop-down.h"

#include <glib/gi18n.h>

struct _SwLineRow
{
  SwFieldRow parent_instance;

  SwDropDown *drop_down;
  GStrv names;
};

G_DEFINE_FINAL_TYPE (SwLineRow, sw_line_row, SW_TYPE_FIELD_ROW)

static GStrv
list_names (SwEditor *editor)
{
  const SwDocument *document = sw_form_view_get_document (sw_editor_get_form (editor));
  const SwJsonNode *lines = sw_document_lookup (document, "/nodes");
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  if (sw_json_node_is (lines, SW_JSON_OBJECT))
    for (const SwJsonNode *line = lines->first; line != NULL; line = line->next)
      g_strv_builder_add (names, line->key);

  return g_strv_builder_end (names);
}

static void
on_chosen (SwEditor *self, const char *name)
{
  if (name != NULL)
    sw_editor_set_string (self, name);
  else
    sw_editor_set (self, NULL, SW_EDIT_STEP);
}

static void
sw_line_row_build (SwEditor *editor)
{
  SwLineRow *self = SW_LINE_ROW (editor);

  self->drop_down = g_object_new (SW_TYPE_DROP_DOWN, NULL);
  g_signal_connect_swapped (self->drop_down, "chosen", G_CALLBACK (on_chosen), self);
  sw_field_row_add_control (SW_FIELD_ROW (self), GTK_WIDGET (self->drop_down), SW_CONTROL_BESIDE);
}

static void
sw_line_row_update (SwEditor *editor, const SwJsonNode *node)
{
  SwLineRow *self = SW_LINE_ROW (editor);
  const char *usual = sw_editor_get_field (editor)->text;
  const char *name = sw_json_node_to_string (node) != NULL ? sw_json_node_to_string (node) : usual;
  g_auto (GStrv) names = list_names (editor);

  SW_EDITOR_CLASS (sw_line_row_parent_class)->update (editor, node);

  if (self->names == NULL || !g_strv_equal ((const char **) names, (const char **) self->names))
    {
      g_strfreev (self->names);
      self->names = g_steal_pointer (&names);
      sw_drop_down_clear (self->drop_down);
      for (guint i = 0; self->names[i] != NULL; i++)
        sw_drop_down_add (self->drop_down, self->names[i], self->names[i]);
      if (usual == NULL)
        sw_drop_down_add (self->drop_down, _ ("The talk ends"), NULL);
    }

  /* The drop-down knows its items by address. */
  for (guint i = 0; self->names[i] != NULL; i++)
    if (g_strcmp0 (self->names[i], name) == 0)
      name = self->names[i];
  sw_drop_down_show (self->drop_down, name, name);
}

static void
sw_line_row_finalize (GObject *object)
{
  g_strfreev (SW_LINE_ROW (object)->names);

  G_OBJECT_CLASS (sw_line_row_parent_class)->finalize (object);
}

static void
sw_line_row_class_init (SwLineRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_line_row_finalize;
  SW_EDITOR_CLASS (klass)->build = sw_line_row_build;
  SW_EDITOR_CLASS (klass)->update = sw_line_row_update;
}

static void
sw_line_row_init (SwLineRow *self)
{
}
