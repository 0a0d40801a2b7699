#include "config.h"

#include "dmz/story/sw-dialogue-edit.h"

#include "core/sw-text.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>

#define USUAL_START "start"

/* Returns: (transfer full): the pointers of the values that name the line @name, or would have to.
 */
static GPtrArray *
list_links (const SwDocument *document, const char *name)
{
  const char *start = sw_json_node_to_string (sw_document_lookup (document, "/start"));
  GPtrArray *links = g_ptr_array_new_with_free_func (g_free);

  if (g_str_equal (start != NULL ? start : USUAL_START, name))
    g_ptr_array_add (links, g_strdup ("/start"));

  for (const SwJsonNode *line = sw_document_lookup (document, "/nodes")->first; line != NULL;
       line = line->next)
    {
      const SwJsonNode *answers = sw_json_node_get_member (line, "choices");

      for (const SwJsonNode *answer = answers != NULL ? answers->first : NULL; answer != NULL;
           answer = answer->next)
        {
          const SwJsonNode *link = sw_json_node_get_member (answer, "goto");

          if (g_strcmp0 (sw_json_node_to_string (link), name) == 0)
            g_ptr_array_add (links, sw_json_node_dup_pointer (link));
        }
    }

  return links;
}

static gboolean
check_names (const SwJsonNode *lines, const char *from, const char *to, GError **error)
{
  if (sw_json_node_get_member (lines, from) == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("There is no line called “%s”. %s"),
                 from, "");
  else if (sw_text_is_blank (to))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                         _ ("A line needs a name."));
  else if (sw_json_node_get_member (lines, to) != NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("Another line is called “%s”."), to);
  else
    return TRUE;

  return FALSE;
}

gboolean
sw_dialogue_rename_line (SwChange *change,
                         const char *path,
                         const char *from,
                         const char *to,
                         GError **error)
{
  const SwDocument *document = sw_change_get_document (change, path);
  g_autofree char *pointer = sw_json_pointer_join ("/nodes", from);
  g_autofree char *value = sw_json_quote (to);
  g_autoptr (GPtrArray) links = NULL;

  if (g_str_equal (from, to))
    return TRUE;
  if (!check_names (sw_document_lookup (document, "/nodes"), from, to, error))
    return FALSE;

  links = list_links (document, from);
  for (guint i = 0; i < links->len; i++)
    if (!sw_change_set (change, path, links->pdata[i], value, error))
      return FALSE;

  return sw_change_rename_key (change, path, pointer, to, error);
}
