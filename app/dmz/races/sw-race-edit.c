#include "config.h"

#include "dmz/races/sw-race-edit.h"

#include "core/sw-text.h"
#include "dmz/config/sw-config.h"
#include "dmz/config/sw-settings-schema.h"
#include "dmz/config/sw-shipped.h"
#include "dmz/story/sw-translations.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>

gboolean
sw_race_edit_refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
      error, g_error_new_valist (G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, format, arguments));
  va_end (arguments);

  return FALSE;
}

char *
sw_race_edit_dup_id (const char *name, GError **error)
{
  g_autofree char *id = sw_text_to_slug (name);

  if (*id == '\0')
    {
      sw_race_edit_refuse (error, _ ("A name needs a letter or a digit."));
      return NULL;
    }

  /* The game takes a file called old_… for a backup. */
  return g_str_has_prefix (id, "old_") ? g_strconcat ("the_", id, NULL) : g_steal_pointer (&id);
}

gboolean
sw_race_edit_open_file (SwChange *change,
                        const SwSettings *settings,
                        const char *path,
                        GError **error)
{
  const SwDocument *document = sw_change_get_document (change, path);
  g_autoptr (SwDocument) stand_in = NULL;
  g_autofree char *text = NULL;

  if (document != NULL)
    return sw_json_node_is (sw_document_lookup (document, ""), SW_JSON_OBJECT) ||
           sw_race_edit_refuse (error, _ ("“%s” cannot be read. Mend it first."), path);

  stand_in = sw_settings_dup_stand_in (settings, path);
  text = stand_in != NULL ? sw_json_node_dup_strict (sw_document_lookup (stand_in, ""))
                          : sw_config_dup_blank_file (settings);

  return sw_change_create_file (change, path, text, error);
}

const SwJsonNode *
sw_race_edit_open (SwChange *change, const SwRacePart *part, GError **error)
{
  g_autofree char *path = sw_race_part_dup_path (part);
  g_autofree char *pointer = sw_race_part_dup_pointer (part);
  gboolean is_displaced = part->group != NULL && part->group->is_default &&
                          sw_snapshot_lookup (part->settings->snapshot, path) != NULL;
  const SwJsonNode *node;

  if (!sw_race_edit_open_file (change, part->settings, path, error))
    return NULL;

  node = sw_document_lookup (sw_change_get_document (change, path), pointer);
  if (!is_displaced && sw_json_node_is (node, SW_JSON_OBJECT))
    return node;

  sw_race_edit_refuse (error, _ ("The game does not take “%s” from “%s”. Mend that file first."),
                       part->id, path);

  return NULL;
}

char *
sw_race_edit_open_skills (SwChange *change,
                          const SwSettings *settings,
                          const char *key,
                          GError **error)
{
  g_autofree char *path =
      sw_kind_dup_path (SW_KIND (SKILLS), sw_snapshot_get_layout (settings->snapshot), NULL);
  const SwField *field = sw_schema_find_field (&sw_skills_schema, settings->rules, key);
  g_autofree char *pointer = sw_json_pointer_join ("", key);
  g_autofree char *shipped = sw_json_node_dup_strict (sw_config_get_shipped (field));

  if (!sw_race_edit_open_file (change, settings, path, error) ||
      (sw_field_is_absent (field,
                           sw_document_lookup (sw_change_get_document (change, path), pointer)) &&
       !sw_change_set (change, path, pointer, shipped, error)))
    return NULL;

  return g_steal_pointer (&path);
}

gboolean
sw_race_edit_copy_file (SwChange *change,
                        const SwDocument *document,
                        const char *path,
                        GError **error)
{
  g_autofree char *text = sw_json_node_dup_strict (sw_document_lookup (document, ""));

  return sw_change_create_file (change, path, text, error) &&
         (sw_snapshot_lookup (sw_change_get_base (change), document->path) != document ||
          sw_change_write_file (change, path, document->bytes, error));
}

gboolean
sw_race_edit_set_name (SwChange *change,
                       const SwStory *story,
                       char *key,
                       const char *text,
                       GError **error)
{
  g_autofree char *own_key = key;
  g_autofree char *pointer = sw_json_pointer_join ("", own_key);
  g_autofree char *path =
      sw_translations_dup_fallback_path (sw_story_get_sources (story)->snapshot);

  return sw_change_set_string (change, path, pointer, text, error);
}
