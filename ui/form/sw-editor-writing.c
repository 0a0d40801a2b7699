/* How an editor's edits become changes to the server. */

#include "form/sw-editor.h"

#include "dmz/config/sw-shipped.h"
#include "form/sw-values.h"
#include "format/sw-json-write.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-titles.h"

#include <glib/gi18n.h>

static const char *
get_path (SwEditor *self)
{
  return sw_form_view_get_path (sw_editor_get_form (self));
}

static const SwJsonNode *
look_up (SwEditor *self, const SwChange *change, const char *pointer)
{
  return sw_document_lookup (sw_change_get_document (change, get_path (self)), pointer);
}

/* A new key goes where the schema has it, so that files keep the order that the game gives them.
 * Returns: (nullable): the key of the member that it should come before. */
static const char *
find_sibling (SwEditor *self, const SwJsonNode *object, const char *key)
{
  const SwField *field = sw_editor_get_field (self);
  const SwSchema *schema = NULL;
  gboolean is_past = FALSE;

  if (field != NULL && field->type == SW_FIELD_OBJECT)
    schema = sw_schema_resolve (field->schema, sw_editor_get_rules (self), object);

  for (guint i = 0; schema != NULL && schema->fields != NULL && schema->fields[i] != NULL; i++)
    {
      const SwJsonNode *member = is_past ? sw_field_lookup (schema->fields[i], object) : NULL;

      if (member != NULL)
        return member->key;
      is_past |= g_str_equal (schema->fields[i]->key, key);
    }

  return NULL;
}

gboolean
sw_editor_write_member (SwEditor *self,
                        SwChange *change,
                        const char *key,
                        const char *value,
                        GError **error)
{
  g_autofree char *own = sw_editor_dup_pointer (self);
  g_autofree char *pointer = sw_json_pointer_join (own, key);
  const SwJsonNode *object = look_up (self, change, own);
  gboolean is_there = look_up (self, change, pointer) != NULL;
  g_autofree char *sibling = NULL;

  if (value == NULL)
    return !is_there || sw_change_remove (change, get_path (self), pointer, error);
  if (is_there || !sw_json_node_is (object, SW_JSON_OBJECT))
    return sw_change_set (change, get_path (self), pointer, value, error);

  sibling = g_strdup (find_sibling (self, object, key));

  return sw_change_add_member (change, get_path (self), own, key, value, sibling, error);
}

static gboolean make_if_absent (SwEditor *self, SwChange *change, GError **error);

static gboolean
write_value (SwEditor *self, SwChange *change, const char *value, GError **error)
{
  SwEditor *parent = sw_editor_get_parent (self);
  g_autofree char *pointer = NULL;

  if (parent != NULL && sw_editor_get_step (self) == NULL)
    return write_value (parent, change, value, error);
  if (parent != NULL)
    return (value == NULL || make_if_absent (parent, change, error)) &&
           sw_editor_write_member (parent, change, sw_editor_get_step (self), value, error);

  pointer = sw_editor_dup_pointer (self);

  return value == NULL || sw_change_set (change, get_path (self), pointer, value, error);
}

static gboolean
make_if_absent (SwEditor *self, SwChange *change, GError **error)
{
  g_autofree char *pointer = sw_editor_dup_pointer (self);
  const SwJsonNode *node = look_up (self, change, pointer);
  const SwField *field = sw_editor_get_field (self);
  g_autofree char *value = NULL;

  /* The change itself makes a missing file, with nothing in it that the owner did not set. */
  if (field == NULL || sw_editor_get_parent (self) == NULL ||
      (node != NULL && node->kind != SW_JSON_NULL))
    return TRUE;

  if (field->type == SW_FIELD_LIST || field->type == SW_FIELD_MAP)
    value = g_strdup (field->type == SW_FIELD_LIST ? "[]" : "{}");
  else
    value = sw_field_dup_new_value (field, sw_editor_get_rules (self));

  return write_value (self, change, value, error);
}

/* The file is about to replace the game's own entries, which the form has been showing. */
static void
write_shipped (SwEditor *self, SwChange *change)
{
  for (SwEditor *editor = self; editor != NULL; editor = sw_editor_get_parent (editor))
    {
      const SwJsonNode *node = sw_editor_get_node (editor);
      const SwField *field = sw_editor_get_field (editor);

      if (node != NULL && field != NULL && node == sw_config_get_shipped (field))
        {
          g_autofree char *value = sw_json_node_dup_strict (node);

          write_value (editor, change, value, NULL);
        }
    }
}

/* Returns: (transfer full) (nullable): JSON text that the absent file starts from. */
static char *
dup_new_file (SwEditor *self)
{
  SwFormView *form = sw_editor_get_form (self);
  const SwJsonNode *stand_in = sw_document_lookup (sw_form_view_get_document (form), "");
  const SwFormStyle *style = sw_form_view_get_style (form);

  if (stand_in != NULL)
    return sw_json_node_dup_strict (stand_in);

  return style->dup_new_file != NULL ? style->dup_new_file (sw_editor_get_content (self)->settings)
                                     : NULL;
}

/* The step may become the name of a save, so it says where it was taken. */
static char *
dup_label (SwEditor *self, const char *act)
{
  g_autofree char *pointer = sw_editor_dup_pointer (self);
  g_autofree char *subject =
      sw_title_of_place (sw_editor_get_content (self), get_path (self), pointer);

  /* Translators: an undo step, such as Change “Health”, and a quest, a form or the like. */
  return g_strdup_printf (_ ("%s in “%s”"), act, subject);
}

static SwChange *
begin (SwEditor *self, const char *act)
{
  SwFormView *form = sw_editor_get_form (self);
  g_autofree char *label = NULL;
  g_autofree char *start = NULL;
  SwChange *change;

  if (form == NULL || sw_form_view_is_refreshing (form))
    return NULL;

  label = dup_label (self, act);
  change = sw_server_begin (sw_workspace_get_server (sw_form_view_get_workspace (form)), label);

  /* If either fails, the edit that follows fails too and says why. */
  start = sw_change_get_document (change, get_path (self)) == NULL ? dup_new_file (self) : NULL;
  if (start != NULL)
    sw_change_create_file (change, get_path (self), start, NULL);
  write_shipped (self, change);

  return change;
}

SwChange *
sw_editor_begin (SwEditor *self, const char *label)
{
  g_autoptr (SwChange) change = begin (self, label);
  g_autoptr (GError) error = NULL;

  if (change != NULL && !make_if_absent (self, change, &error))
    {
      sw_editor_commit (self, change, error, NULL);
      return NULL;
    }

  return g_steal_pointer (&change);
}

gboolean
sw_editor_commit (SwEditor *self, SwChange *change, const GError *error, const char *done)
{
  SwFormView *form = sw_editor_get_form (self);
  const SwFormStyle *style = sw_form_view_get_style (form);
  g_autoptr (GError) failure = NULL;

  if (error == NULL && style->complete != NULL && !style->complete (form, change, &failure))
    error = failure;

  return sw_ui_commit (GTK_WIDGET (form), sw_form_view_get_workspace (form), change, error, done);
}

void
sw_editor_set (SwEditor *self, const char *value, SwEditKind kind)
{
  g_autofree char *title = NULL;
  g_autofree char *label = NULL;
  g_autoptr (SwChange) change = NULL;
  g_autoptr (GError) error = NULL;

  if (sw_editor_get_form (self) == NULL)
    return;

  title = sw_editor_dup_title (self);
  /* Translators: this names an undo step; %s is a field, such as “Health”. */
  label = g_strdup_printf (_ ("Change “%s”"), title);
  change = begin (self, label);
  if (change == NULL)
    return;

  if (kind == SW_EDIT_KEYSTROKE)
    {
      g_autofree char *pointer = sw_editor_dup_pointer (self);
      g_autofree char *key = g_strconcat (get_path (self), "#", pointer, NULL);

      sw_change_set_merge_key (change, key);
    }

  write_value (self, change, value, &error);
  sw_editor_commit (self, change, error, NULL);
}

void
sw_editor_set_string (SwEditor *self, const char *text)
{
  g_autofree char *value = sw_json_quote (text);

  sw_editor_set (self, value, SW_EDIT_STEP);
}
