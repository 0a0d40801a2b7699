#include "config.h"

#include "dmz/story/sw-uses.h"

#include "dmz/story/sw-describe.h"
#include "format/sw-encoding.h"

#include <glib/gi18n.h>
#include <string.h>

#define BLANKS " \t\r"

typedef struct
{
  SwIdKind kind;
  const char *id;
  GArray *uses;
} Search;

/* Returns: (nullable): what follows the sought id in @key, if it is that or one of its quests. */
static const char *
match_key (const Search *self, const char *key)
{
  const char *rest = g_str_has_prefix (key, self->id) ? key + strlen (self->id) : NULL;

  if (self->kind == SW_ID_SAGA)
    return rest != NULL && rest == strrchr (key, ':') ? rest : NULL;

  return rest != NULL && *rest == '\0' ? "" : NULL;
}

static void
search_references (Search *self, const SwStoryFile *file)
{
  for (const SwReference *reference = file->references;
       reference < file->references + file->n_references; reference++)
    {
      const SwJsonNode *node = reference->node;
      SwUse use = { SW_USE_VALUE, file->document, node };

      if (reference->kind == SW_ID_QUEST && (self->kind == SW_ID_QUEST || self->kind == SW_ID_SAGA))
        use.rest = match_key (self, reference->id);
      else if (reference->kind == self->kind && g_str_equal (reference->id, self->id) &&
               g_strcmp0 (node->key, "sagaId") != 0)
        use.rest = "";

      if (reference->kind == SW_ID_QUEST && g_strcmp0 (node->key, "questId") == 0)
        use.kind = SW_USE_CONDITION;
      if (use.rest != NULL)
        g_array_append_val (self->uses, use);
    }
}

/* Whether the word at @word is the sought id as @separator spells it, or begins a key of it. */
static gboolean
match_word (const Search *self, const char *word, gsize length, char separator, gboolean names_saga)
{
  gsize n_id = strlen (self->id);

  for (gsize i = 0; i < n_id; i++)
    if (i >= length || word[i] != (self->id[i] == ':' ? separator : self->id[i]))
      return FALSE;

  if (self->kind == SW_ID_QUEST || names_saga)
    return length == n_id && names_saga == (self->kind == SW_ID_SAGA);

  return length > n_id + 1 && word[n_id] == separator &&
         n_id + 1 + strspn (word + n_id + 1, "-" G_CSET_DIGITS) == length;
}

static const char *
skip_word (const char *p)
{
  p += strcspn (p, BLANKS "\n");

  return p + strspn (p, BLANKS);
}

/* /dmzquest VERB QUEST, with "." in place of ":". */
static void
search_commands (Search *self, const SwDocument *document, const SwJsonNode *node)
{
  const char *command = node->kind == SW_JSON_STRING ? strstr (node->text, "dmzquest ") : NULL;

  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    search_commands (self, document, child);

  if (command != NULL &&
      (g_strcmp0 (node->key, "command") == 0 || g_strcmp0 (node->key, "value") == 0))
    {
      const char *verb = skip_word (command);
      const char *word = skip_word (verb);
      const SwUse use = {
        SW_USE_COMMAND, document, node, word - node->text, strlen (self->id), ""
      };

      if (match_word (self, word, strcspn (word, BLANKS), '.',
                      g_strstr_len (verb, word - verb, "saga") != NULL))
        g_array_append_val (self->uses, use);
    }
}

static gboolean
is_followed_by_key (const char *word)
{
  static const char *const leaders[] = { "start",   "turn-in",  "claim",       "resummon", "finish",
                                         "status",  "progress", "required",    "enemy",    "quest",
                                         "skip-to", "reset",    "lose-escort", NULL };
  g_autofree char *leader = g_strndup (word, strcspn (word, BLANKS "\n"));

  return g_strv_contains (leaders, leader);
}

static void
search_scenario (Search *self, const SwDocument *document)
{
  g_autofree char *text = g_string_free (sw_encoding_follow_mark (document->bytes), FALSE);

  for (const char *line = text; line != NULL && *line != '\0';
       line += strcspn (line, "\n"), line += *line == '\n')
    {
      const char *word = line + (g_str_has_prefix (line, "\xEF\xBB\xBF") ? 3 : 0);

      word += strspn (word, BLANKS);
      if (*word == '#')
        continue;

      for (; *word != '\0' && *word != '\n'; word = skip_word (word))
        {
          const char *key = skip_word (word);
          const char *end = *key == '"' ? "\"\n" : *key == '\'' ? "'\n" : BLANKS "\n";
          gboolean names_saga = g_str_has_prefix (word, "finish-saga");
          SwUse use = { SW_USE_SCENARIO, document, NULL, 0, strlen (self->id), "" };

          key += *key == '"' || *key == '\'';
          use.offset = key - text;
          if ((names_saga || is_followed_by_key (word)) &&
              match_word (self, key, strcspn (key, end), ':', names_saga))
            g_array_append_val (self->uses, use);
        }
    }
}

GArray *
sw_uses_list_form_requisites (const SwStory *story)
{
  const SwSnapshot *snapshot = sw_story_get_sources (story)->snapshot;
  g_autoptr (GPtrArray) documents =
      sw_snapshot_list (snapshot, sw_snapshot_get_layout (snapshot)->config, "");
  GArray *uses = g_array_new (FALSE, FALSE, sizeof (SwUse));

  for (guint i = 0; i < documents->len; i++)
    {
      const SwDocument *document = g_ptr_array_index (documents, i);
      const SwJsonNode *forms =
          sw_json_node_get_member (sw_document_lookup (document, ""), "forms");

      for (const SwJsonNode *form = sw_json_node_get_child (forms, 0); form != NULL;
           form = form->next)
        {
          const SwUse use = { SW_USE_VALUE, document,
                              sw_json_node_get_member (form, "sagaRequisite"), .rest = "" };

          if (sw_json_node_is (use.node, SW_JSON_STRING) && !sw_text_is_blank (use.node->text))
            g_array_append_val (uses, use);
        }
    }

  return uses;
}

static void
search_outside_story (Search *self, const SwStory *story)
{
  const SwSnapshot *snapshot = sw_story_get_sources (story)->snapshot;
  g_autoptr (GPtrArray) documents =
      sw_snapshot_list (snapshot, sw_snapshot_get_layout (snapshot)->own, "");
  g_autoptr (GArray) requisites = sw_uses_list_form_requisites (story);

  for (guint i = 0; i < requisites->len; i++)
    {
      SwUse use = g_array_index (requisites, SwUse, i);

      use.rest = match_key (self, use.node->text);
      if (use.rest != NULL)
        g_array_append_val (self->uses, use);
    }

  for (guint i = 0; i < documents->len; i++)
    {
      const SwDocument *document = g_ptr_array_index (documents, i);

      if (document->bytes != NULL && g_str_has_suffix (document->name, ".play"))
        search_scenario (self, document);
    }
}

GArray *
sw_uses_find (const SwStory *story, SwIdKind kind, const char *id)
{
  const GPtrArray *files = sw_story_get_files (story);
  Search search = { kind, id, g_array_new (FALSE, FALSE, sizeof (SwUse)) };
  gboolean is_key = kind == SW_ID_QUEST || kind == SW_ID_SAGA;

  for (guint i = 0; i < files->len; i++)
    {
      const SwStoryFile *file = g_ptr_array_index (files, i);

      if (sw_story_find_file (story, file->document->path) != file)
        continue;

      search_references (&search, file);
      if (is_key && file->document->json != NULL)
        search_commands (&search, file->document, sw_json_get_root (file->document->json));
    }

  if (is_key)
    search_outside_story (&search, story);

  return search.uses;
}

char *
sw_use_describe (const SwStory *story, const SwUse *use)
{
  const SwStoryFile *file = sw_story_find_file (story, use->document->path);
  const SwJsonNode *top = use->node;
  const SwJsonNode *entry = NULL;
  g_autofree char *sentence = NULL;
  const SwField *field;
  guint line = 0;
  guint column = 0;

  if (use->kind == SW_USE_SCENARIO)
    {
      g_autoptr (GBytes) text =
          g_string_free_to_bytes (sw_encoding_follow_mark (use->document->bytes));

      sw_json_locate (text, use->offset, &line, &column);
      return g_strdup_printf (_ ("Scenario, line %u"), line);
    }

  if (file == NULL)
    return g_strdup_printf (_ ("Needed for the form %s"),
                            use->node->parent->key != NULL ? use->node->parent->key : "");

  for (; top->parent->parent != NULL; top = top->parent)
    entry = top;

  field = sw_schema_find_field (file->schema, sw_story_get_sources (story)->rules, top->key);
  if (field == NULL || field->type != SW_FIELD_LIST || entry == NULL)
    return g_strdup (field != NULL ? _ (field->label) : top->key);

  sentence = sw_describe_node (story, field->element->schema, entry);

  return g_strdup_printf (C_ ("kind: value", "%s: %s"), _ (field->element->label), sentence);
}
