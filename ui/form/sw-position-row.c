/* A position as three numbers in one box, into which the game's F3+C text can be pasted. */

#include "form/sw-editors-private.h"

#include "tycoon/pages/sw-tycoon-values.h"
#include "widgets/sw-rejection.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwPositionRow
{
  SwDetailRow parent_instance;

  GtkEditable *entry;
  char *shown;
};

G_DEFINE_FINAL_TYPE (SwPositionRow, sw_position_row, SW_TYPE_DETAIL_ROW)

static void
finish_typing (SwPositionRow *self)
{
  SwEditor *editor = SW_EDITOR (self);
  const char *text = gtk_editable_get_text (self->entry);
  g_auto (GStrv) numbers = sw_tycoon_position_parse (text);
  gboolean is_new = g_strcmp0 (text, self->shown) != 0;
  gboolean fits = numbers != NULL;
  const char *mistake = is_new && !fits ? _ ("Type X, Y and Z, such as 10.5, 64, -3.") : NULL;
  g_autoptr (SwChange) change =
      is_new && fits ? sw_editor_begin (editor, _ ("Change Position")) : NULL;
  g_autoptr (GError) error = NULL;

  if (sw_editor_get_form (editor) == NULL)
    return;

  sw_rejection_set (GTK_WIDGET (self->entry), text, mistake);
  sw_field_row_set_help (SW_FIELD_ROW (self), mistake);
  if (change == NULL)
    return;

  for (guint i = 0; numbers[i] != NULL && error == NULL; i++)
    if (sw_schema_find_field (sw_editor_get_field (editor)->schema, sw_editor_get_rules (editor),
                              sw_tycoon_position_keys[i]) != NULL)
      sw_editor_write_member (editor, change, sw_tycoon_position_keys[i], numbers[i], &error);

  g_clear_pointer (&self->shown, g_free);
  sw_editor_commit (editor, change, error, NULL);
}

static void
sw_position_row_build (SwEditor *editor)
{
  SwPositionRow *self = SW_POSITION_ROW (editor);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->entry =
      g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("X, Y, Z"), "tooltip-text",
                    _ ("Press F3 and C in the game to copy where you stand, and paste it here."),
                    "width-chars", 18, "enable-undo", FALSE, NULL);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (finish_typing), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (finish_typing), self);
  gtk_widget_add_controller (GTK_WIDGET (self->entry), focus);
  sw_field_row_add_control (SW_FIELD_ROW (self), GTK_WIDGET (self->entry), SW_CONTROL_BESIDE);

  SW_EDITOR_CLASS (sw_position_row_parent_class)->build (editor);
}

static void
sw_position_row_update (SwEditor *editor, const SwJsonNode *node)
{
  SwPositionRow *self = SW_POSITION_ROW (editor);
  gboolean is_object = sw_json_node_is (node, SW_JSON_OBJECT);
  const char *as_text = sw_json_node_to_string (node);
  g_autoptr (GString) text = g_string_new (as_text);

  SW_EDITOR_CLASS (sw_position_row_parent_class)->update (editor, node);

  for (guint i = 0; is_object && i < SW_N_POSITION_AXES; i++)
    {
      const char *number =
          sw_json_node_to_string (sw_json_node_get_member (node, sw_tycoon_position_keys[i]));

      g_string_append_printf (text, i > 0 ? ", %s" : "%s", number != NULL ? number : "0");
    }

  /* The plugin also reads one text with commas, which the details show as it is written. */
  gtk_editable_set_editable (self->entry, as_text == NULL);
  if (g_strcmp0 (text->str, self->shown) == 0)
    return;

  g_free (self->shown);
  self->shown = g_strdup (text->str);
  gtk_editable_set_text (self->entry, self->shown);
  sw_rejection_set (GTK_WIDGET (self->entry), NULL, NULL);
  sw_field_row_set_help (SW_FIELD_ROW (self), NULL);
}

static void
sw_position_row_reset (SwEditor *editor)
{
  sw_rejection_report (GTK_WIDGET (SW_POSITION_ROW (editor)->entry));
  g_clear_pointer (&SW_POSITION_ROW (editor)->shown, g_free);
}

static void
sw_position_row_finalize (GObject *object)
{
  g_free (SW_POSITION_ROW (object)->shown);

  G_OBJECT_CLASS (sw_position_row_parent_class)->finalize (object);
}

static void
sw_position_row_class_init (SwPositionRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_position_row_finalize;
  SW_EDITOR_CLASS (klass)->build = sw_position_row_build;
  SW_EDITOR_CLASS (klass)->update = sw_position_row_update;
  SW_EDITOR_CLASS (klass)->reset = sw_position_row_reset;
}

static void
sw_position_row_init (SwPositionRow *self)
{
}
