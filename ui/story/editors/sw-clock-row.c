#include "story/editors/sw-story-editors.h"

#include "format/sw-json-write.h"
#include "widgets/sw-drop-down.h"

#include <glib/gi18n.h>

#define MILLISECONDS_PER_TICK 50

struct _SwClockRow
{
  SwFieldRow parent_instance;

  SwDropDown *drop_down;
};

G_DEFINE_FINAL_TYPE (SwClockRow, sw_clock_row, SW_TYPE_FIELD_ROW)

static void
on_chosen (SwEditor *self, const SwChoice *choice)
{
  SwEditor *wait = sw_editor_get_parent (self);
  gboolean is_real = choice == &sw_editor_get_field (self)->choices[SW_CLOCK_REAL];
  const char *from = is_real ? "ticks" : "milliseconds";
  const char *to = is_real ? "milliseconds" : "ticks";
  const SwJsonNode *object = sw_editor_get_node (wait);
  g_autoptr (SwChange) change = sw_editor_begin (wait, _ ("Change Clock"));
  g_autofree char *mode = sw_json_quote (choice->value);
  g_autoptr (GError) error = NULL;
  gint64 length;

  if (change == NULL)
    return;

  if (sw_editor_write_member (wait, change, "mode", mode, &error) &&
      sw_json_node_get_member (object, to) == NULL &&
      sw_json_node_to_int64 (sw_json_node_get_member (object, from), &length))
    {
      gint64 held = CLAMP (length, 0, G_MAXINT64 / MILLISECONDS_PER_TICK);
      g_autofree char *converted =
          g_strdup_printf ("%" G_GINT64_FORMAT,
                           is_real ? held * MILLISECONDS_PER_TICK : held / MILLISECONDS_PER_TICK);

      if (sw_editor_write_member (wait, change, to, converted, &error))
        sw_editor_write_member (wait, change, from, NULL, &error);
    }

  sw_editor_commit (self, change, error, NULL);
}

static void
sw_clock_row_build (SwEditor *editor)
{
  SwClockRow *self = SW_CLOCK_ROW (editor);

  self->drop_down = g_object_new (SW_TYPE_DROP_DOWN, NULL);
  for (const SwChoice *choice = sw_editor_get_field (editor)->choices; choice->value; choice++)
    sw_drop_down_add (self->drop_down, _ (choice->label), choice);
  g_signal_connect_swapped (self->drop_down, "chosen", G_CALLBACK (on_chosen), self);
  sw_field_row_add_control (SW_FIELD_ROW (self), GTK_WIDGET (self->drop_down), SW_CONTROL_BESIDE);
}

static void
sw_clock_row_update (SwEditor *editor, const SwJsonNode *node)
{
  const SwField *field = sw_editor_get_field (editor);
  int index = sw_field_find_choice (field, sw_json_node_to_string (node));

  SW_EDITOR_CLASS (sw_clock_row_parent_class)->update (editor, node);

  sw_drop_down_show (SW_CLOCK_ROW (editor)->drop_down,
                     &field->choices[index >= 0 ? index : (int) field->number], "");
}

static void
sw_clock_row_class_init (SwClockRowClass *klass)
{
  SW_EDITOR_CLASS (klass)->build = sw_clock_row_build;
  SW_EDITOR_CLASS (klass)->update = sw_clock_row_update;
}

static void
sw_clock_row_init (SwClockRow *self)
{
}
