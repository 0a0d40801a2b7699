#include "story/editors/sw-story-editors.h"

#include "format/sw-json-write.h"
#include "widgets/sw-id-picker.h"

#include <glib/gi18n.h>

struct _SwSagaQuestRow
{
  SwFieldRow parent_instance;

  SwIdPicker *picker;
};

G_DEFINE_FINAL_TYPE (SwSagaQuestRow, sw_saga_quest_row, SW_TYPE_FIELD_ROW)

/* Only a QUEST condition can name a side quest. */
static gboolean
make_general (SwEditor *self, SwChange *change, const char *key, GError **error)
{
  g_autofree char *quoted = sw_json_quote (key);

  return sw_editor_write_member (self, change, "type", "\"QUEST\"", error) &&
         sw_editor_write_member (self, change, "questId", quoted, error) &&
         sw_editor_write_member (self, change, "sagaId", NULL, error);
}

static gboolean
name_saga_quest (SwEditor *self, SwChange *change, const char *key, GError **error)
{
  const char *colon = strrchr (key, ':');
  g_autofree char *saga = g_strndup (key, colon - key);
  g_autofree char *quoted = sw_json_quote (saga);

  return sw_editor_write_member (self, change, "sagaId", quoted, error) &&
         sw_editor_write_member (self, change, "questId", colon + 1, error);
}

static void
on_picked (SwEditor *self, const char *key)
{
  g_autoptr (SwChange) change = sw_editor_begin (self, _ ("Change Quest"));
  g_autoptr (GError) error = NULL;

  if (change == NULL)
    return;

  if (g_regex_match_simple (":(0|[1-9][0-9]{0,8})$", key, 0, 0))
    name_saga_quest (self, change, key, &error);
  else
    make_general (self, change, key, &error);
  sw_editor_commit (self, change, error, NULL);
}

static void
sw_saga_quest_row_build (SwEditor *editor)
{
  SwSagaQuestRow *self = SW_SAGA_QUEST_ROW (editor);

  self->picker =
      SW_ID_PICKER (sw_id_picker_new (sw_editor_get_workspace (editor), SW_ID_QUEST, SW_PICK_IDS));
  g_signal_connect_swapped (self->picker, "picked", G_CALLBACK (on_picked), self);
  sw_field_row_set_title (SW_FIELD_ROW (self), _ ("Quest"));
  sw_field_row_add_control (SW_FIELD_ROW (self), GTK_WIDGET (self->picker), SW_CONTROL_BESIDE);
}

static void
sw_saga_quest_row_update (SwEditor *editor, const SwJsonNode *node)
{
  const char *saga = sw_json_node_to_string (sw_json_node_get_member (node, "sagaId"));
  const char *number = sw_json_node_to_string (sw_json_node_get_member (node, "questId"));
  g_autofree char *key =
      saga != NULL && number != NULL ? g_strconcat (saga, ":", number, NULL) : NULL;

  SW_EDITOR_CLASS (sw_saga_quest_row_parent_class)->update (editor, node);

  sw_id_picker_set_id (SW_SAGA_QUEST_ROW (editor)->picker, key);
  sw_field_row_set_help (SW_FIELD_ROW (editor), key);
}

static void
sw_saga_quest_row_class_init (SwSagaQuestRowClass *klass)
{
  SW_EDITOR_CLASS (klass)->build = sw_saga_quest_row_build;
  SW_EDITOR_CLASS (klass)->update = sw_saga_quest_row_update;
}

static void
sw_saga_quest_row_init (SwSagaQuestRow *self)
{
}
