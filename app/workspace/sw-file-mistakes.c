#include "config.h"

#include "workspace/sw-file-mistakes.h"

#include "dmz/story/sw-translations.h"
#include "schema/sw-report.h"

#include <glib/gi18n.h>

typedef struct
{
  const SwSnapshot *snapshot;
  GPtrArray *problems;
  GHashTable *explained; /* the paths whose slip has its problem already */
} Search;

static gboolean
is_slip (SwCode code)
{
  return code == SW_CODE_UNREADABLE_FILE || code == SW_CODE_BAD_ENCODING ||
         code == SW_CODE_SYNTAX_ERROR || code == SW_CODE_EMPTY_FILE ||
         code == SW_CODE_CURLY_QUOTES || code == SW_CODE_FILE_NOT_LOADED;
}

static gboolean
is_bare (const SwJson *json, guint offset)
{
  const char *data = g_bytes_get_data (sw_json_get_bytes (json), NULL);

  return data[offset] != '"' && data[offset] != '\'';
}

/* The game takes “name” for a bare word, so such a file may well parse. */
static gboolean
find_curly_quotes (const SwReport *report, const SwJsonNode *node)
{
  if (node->key != NULL && is_bare (report->json, node->key_start) &&
      sw_report_curly_quotes (report, node, node->key))
    return TRUE;
  if (node->kind == SW_JSON_STRING && is_bare (report->json, node->start) &&
      sw_report_curly_quotes (report, node, node->text))
    return TRUE;

  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    if (find_curly_quotes (report, child))
      return TRUE;

  return FALSE;
}

static void
check_name (Search *self, const SwDocument *document)
{
  g_autoptr (SwProblem) problem = sw_problem_new (
      SW_CODE_FILE_NOT_LOADED, document->path,
      g_strdup (
          _ ("This file is not read, since its name does not end in “.json”, in lower case.")));

  if (sw_snapshot_offer_json_name (self->snapshot, document, problem))
    g_ptr_array_add (self->problems, g_steal_pointer (&problem));
}

static void
check_kind (Search *self, const SwKind *kind)
{
  g_autoptr (GPtrArray) documents = sw_snapshot_list_kind (self->snapshot, kind);
  const SwLayout *layout = sw_snapshot_get_layout (self->snapshot);

  for (guint i = 0; i < documents->len; i++)
    {
      const SwDocument *document = documents->pdata[i];
      const SwReport report = { self->problems, document->path, document->json };

      if (g_hash_table_contains (self->explained, document->path) ||
          !sw_document_is_json_name (document->name) || sw_document_is_mac_companion (document))
        continue;

      if (!g_str_has_suffix (document->name, ".json") &&
          !sw_translations_owns_file (layout, document->path))
        check_name (self, document);
      else if (document->json == NULL)
        sw_document_require_object (document, _ ("Nothing in it counts here."), self->problems);
      else if (!sw_json_is_strict (document->json))
        find_curly_quotes (&report, sw_json_get_root (document->json));
    }
}

void
sw_file_mistakes_check (const SwSnapshot *snapshot, GPtrArray *problems)
{
  g_autoptr (GHashTable) explained = g_hash_table_new (g_str_hash, g_str_equal);
  Search self = { snapshot, problems, explained };

  for (guint i = 0; i < problems->len; i++)
    {
      const SwProblem *problem = problems->pdata[i];

      if (problem->file != NULL && is_slip (problem->code))
        g_hash_table_add (explained, problem->file);
    }

  /* The story's own loader explains each of its files, and the rest is not read at all. */
  for (const SwKind *kind = sw_kinds; kind < sw_kinds + SW_N_KINDS; kind++)
    if (!(kind->feeds & SW_FEEDS_STORY) &&
        !(kind->flags & (SW_KIND_FREE_FORM | SW_KIND_DRAFT | SW_KIND_COPY | SW_KIND_APART)))
      check_kind (&self, kind);
}
