#include "config.h"

#include "workspace/sw-silence.h"

#include <glib/gi18n.h>

/* A problem of the server as a whole is listed under the empty path. */
static const char *
get_key (const SwProblem *problem)
{
  return problem->file != NULL ? problem->file : "";
}

static const SwJsonNode *
find_code (const SwJsonNode *codes, const SwProblem *problem)
{
  const SwJsonNode *code = sw_json_node_get_child (codes, 0);

  while (code != NULL && g_strcmp0 (code->text, sw_code_get_name (problem->code)) != 0)
    code = code->next;

  return code;
}

gboolean
sw_silence_set (SwChange *change, const SwProblem *problem, gboolean silenced, GError **error)
{
  g_autofree char *path = sw_kind_dup_path (
      SW_KIND (SILENCED), sw_snapshot_get_layout (sw_change_get_base (change)), NULL);
  g_autofree char *list_pointer = sw_json_pointer_join ("/silenced", get_key (problem));
  const SwDocument *document = sw_change_get_document (change, path);
  const SwJsonNode *codes = sw_document_lookup (document, list_pointer);
  const SwJsonNode *code = find_code (codes, problem);
  g_autofree char *pointer = NULL;

  if (silenced == (code != NULL))
    return TRUE;

  if (code != NULL)
    {
      pointer = sw_json_node_dup_pointer (codes->n_children == 1 ? codes : code);
      return sw_change_remove (change, path, pointer, error);
    }

  pointer = sw_json_pointer_join (list_pointer, "-");

  return (document != NULL || sw_change_create_file (change, path, "{\"version\": 1}", error)) &&
         sw_change_set_string (change, path, pointer, sw_code_get_name (problem->code), error);
}

void
sw_silence_filter (const SwSnapshot *snapshot, GPtrArray *problems, GPtrArray *silenced)
{
  const SwDocument *document = sw_snapshot_lookup_kind (snapshot, SW_KIND (SILENCED), NULL);
  g_autoptr (GHashTable) by_file = NULL;
  g_autofree SwProblem **all = NULL;
  const SwJsonNode *files;
  gsize n_all = 0;

  if (document == NULL)
    return;

  /* sw_file_mistakes_check() has told of one that does not parse. */
  if (document->json != NULL)
    sw_document_require_object (document, _ ("No problem is silenced."), problems);
  files = sw_document_lookup (document, "/silenced");
  by_file = g_hash_table_new (g_str_hash, g_str_equal);
  for (const SwJsonNode *file = sw_json_node_get_child (files, 0);
       file != NULL && file->key != NULL; file = file->next)
    g_hash_table_insert (by_file, (gpointer) file->key, (gpointer) file);

  all = (SwProblem **) g_ptr_array_steal (problems, &n_all);
  for (gsize i = 0; i < n_all; i++)
    g_ptr_array_add (find_code (g_hash_table_lookup (by_file, get_key (all[i])), all[i]) != NULL
                         ? silenced
                         : problems,
                     all[i]);
}
