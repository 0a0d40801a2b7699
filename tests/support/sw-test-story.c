#include "support/sw-test-story.h"

#include "format/sw-json-write.h"

char *
sw_test_dup_codes (const SwContent *content)
{
  GString *codes = g_string_new (NULL);

  for (guint i = 0; i < content->problems->len; i++)
    {
      const SwProblem *problem = g_ptr_array_index (content->problems, i);

      g_test_message ("%s:%u:%u: %s", problem->file != NULL ? problem->file : "", problem->line,
                      problem->column, problem->message);
      g_string_append_printf (codes, "%s%s:%s", i > 0 ? " " : "",
                              sw_severity_get_name (problem->severity),
                              sw_code_get_name (problem->code));
    }

  return g_string_free (codes, FALSE);
}

const SwProblem *
sw_test_find_problem (const SwContent *content, const char *name)
{
  for (guint i = 0; i < content->problems->len; i++)
    {
      const SwProblem *problem = g_ptr_array_index (content->problems, i);

      if (g_str_equal (sw_code_get_name (problem->code), name))
        return problem;
    }

  return NULL;
}

char *
sw_test_dup_keys (const SwContent *content)
{
  const GPtrArray *quests = sw_story_get_quests (content->story);
  GString *keys = g_string_new (NULL);

  for (guint i = 0; i < quests->len; i++)
    g_string_append_printf (keys, "%s%s", i > 0 ? " " : "",
                            ((const SwQuest *) quests->pdata[i])->key);

  return g_string_free (keys, FALSE);
}

char *
sw_test_dup_value (SwWorkspace *workspace, const char *path, const char *pointer)
{
  const SwSnapshot *snapshot = sw_server_get_snapshot (sw_workspace_get_server (workspace));
  const SwDocument *document =
      sw_snapshot_lookup_in (snapshot, *path == '/' ? "" : sw_snapshot_get_layout (snapshot)->story,
                             path + (*path == '/'));
  char *value = sw_json_node_dup_strict (sw_document_lookup (document, pointer));

  return value != NULL ? g_strdelimit (value, "\"", '`') : NULL;
}
