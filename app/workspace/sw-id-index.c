#include "workspace/sw-id-index.h"

#include "format/sw-encoding.h"
#include "workspace/sw-id-words.h"

#include <string.h>

struct _SwIdIndex
{
  const SwStory *story;
  SwArena *arena;
  GPtrArray *all;
  GHashTable *by_id[SW_N_ID_KINDS];
};

static void
file_under_id (SwIdIndex *self, const SwMention *mention)
{
  const SwReference *reference = &mention->reference;
  SwIndexedId *indexed = g_hash_table_lookup (self->by_id[reference->kind], reference->id);

  if (indexed == NULL)
    {
      indexed = sw_arena_alloc_n (self->arena, SwIndexedId, 1);
      *indexed = (SwIndexedId){ reference->kind, reference->id,
                                g_array_new (FALSE, FALSE, sizeof (SwMention)) };
      g_hash_table_insert (self->by_id[reference->kind], (gpointer) reference->id, indexed);
      g_ptr_array_add (self->all, indexed);
    }

  indexed->is_defined |= mention->defines;
  g_array_append_vals (indexed->mentions, mention, 1);
}

/* A SAGA_QUEST condition has the two halves of a key in fields of their own. */
static gboolean
spells_whole_key (const SwMention *mention)
{
  const SwReference *reference = &mention->reference;

  return reference->length > 0 || reference->is_key ||
         g_strcmp0 (sw_json_node_to_string (reference->node), reference->id) == 0;
}

static void
add (SwIdIndex *self, SwMention mention)
{
  SwReference *reference = &mention.reference;
  const char *colon = reference->kind == SW_ID_QUEST ? strrchr (reference->id, ':') : NULL;

  file_under_id (self, &mention);
  if (colon == NULL || colon == reference->id || mention.defines || !spells_whole_key (&mention))
    return;

  reference->kind = SW_ID_SAGA;
  reference->length = colon - reference->id;
  reference->id = sw_arena_strndup (self->arena, reference->id, reference->length);
  file_under_id (self, &mention);
}

static void
add_all (SwIdIndex *self, const GArray *mentions)
{
  for (guint i = 0; i < mentions->len; i++)
    add (self, g_array_index (mentions, SwMention, i));
}

static void
add_definition (SwIdIndex *self,
                SwIdKind kind,
                const char *id,
                const SwDocument *document,
                const SwJsonNode *object)
{
  const SwJsonNode *node = sw_json_node_get_member (object, "id");

  if (id != NULL && node != NULL)
    add (self, (SwMention){ { kind, id, node }, document, .defines = TRUE });
}

static void
add_story_file (SwIdIndex *self, const SwStoryFile *file)
{
  const SwJsonNode *root = sw_document_lookup (file->document, "");

  if (file->quest != NULL && sw_story_find_quest (self->story, file->quest->key) == file->quest)
    add_definition (self, SW_ID_QUEST, file->quest->key, file->document, root);
  else if (file->role == SW_ROLE_MANIFEST && file->saga != NULL)
    add_definition (self, SW_ID_SAGA, file->saga->id, file->document, root);

  for (guint i = 0; i < file->n_references; i++)
    add (self, (SwMention){ file->references[i], file->document });
}

static void
add_entry (SwIdIndex *self, const SwTycoonEntry *entry)
{
  add_definition (self, SW_ID_ENTRY, entry->id, entry->page->document, entry->node);
  for (guint i = 0; i < entry->n_references; i++)
    add (self, (SwMention){ entry->references[i], entry->page->document });
}

static gboolean
holds_command (const SwJsonNode *node)
{
  static const char *const keys[] = { "command", "commands", "value", NULL };
  const char *key = node->key != NULL || node->parent == NULL ? node->key : node->parent->key;

  return node->kind == SW_JSON_STRING && key != NULL && g_strv_contains (keys, key);
}

static void
find_commands (SwIdIndex *self, const SwDocument *document, const SwJsonNode *node, GArray *found)
{
  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    find_commands (self, document, child, found);

  if (holds_command (node))
    sw_id_words_find (&(SwMention){ { .node = node }, document, SW_SITE_COMMAND }, node->text,
                      self->arena, found);
}

static void
find_placeholders (SwIdIndex *self,
                   const SwDocument *document,
                   const SwJsonNode *node,
                   GArray *found)
{
  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    find_placeholders (self, document, child, found);

  if (node->kind == SW_JSON_STRING)
    sw_id_words_find_placeholders (&(SwMention){ { .node = node }, document }, node->text,
                                   self->arena, found);
}

static void
add_words (SwIdIndex *self, const SwSnapshot *snapshot)
{
  g_autoptr (GPtrArray) documents = sw_snapshot_list (snapshot, "", "");
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (SwMention));

  for (guint i = 0; i < documents->len; i++)
    {
      const SwDocument *document = documents->pdata[i];
      const SwKind *kind = sw_snapshot_find_kind (snapshot, document->path);
      g_autoptr (GString) script = kind == SW_KIND (SCENARIO) && document->bytes != NULL
                                       ? sw_encoding_follow_mark (document->bytes)
                                       : NULL;

      if (script != NULL)
        sw_id_words_find (&(SwMention){ .document = document, .site = SW_SITE_SCRIPT }, script->str,
                          self->arena, found);
      else if (document->json != NULL && (kind->feeds & (SW_FEEDS_STORY | SW_FEEDS_SETTINGS)))
        find_commands (self, document, sw_json_get_root (document->json), found);
      else if (document->json != NULL && kind == SW_KIND (PAGE))
        find_placeholders (self, document, sw_json_get_root (document->json), found);
    }

  add_all (self, found);
}

static void
clear_indexed_id (gpointer data)
{
  g_array_unref (((SwIndexedId *) data)->mentions);
}

SwIdIndex *
sw_id_index_new (const SwStory *story, const SwTycoon *zoo)
{
  const SwStorySources *sources = sw_story_get_sources (story);
  const GPtrArray *files = sw_story_get_files (story);
  SwIdIndex *self = g_new0 (SwIdIndex, 1);

  self->story = story;
  self->arena = sw_arena_new ((gsize) 64 * 1024);
  self->all = g_ptr_array_new_with_free_func (clear_indexed_id);
  for (guint kind = 0; kind < SW_N_ID_KINDS; kind++)
    self->by_id[kind] = g_hash_table_new (g_str_hash, g_str_equal);

  /* A folder that two sagas share lists each of its files twice. */
  for (guint i = 0; i < files->len; i++)
    if (sw_story_find_file (story, ((const SwStoryFile *) files->pdata[i])->document->path) ==
        files->pdata[i])
      add_story_file (self, files->pdata[i]);

  for (guint i = 0; zoo != NULL && i < sw_tycoon_get_entries (zoo)->len; i++)
    add_entry (self, sw_tycoon_get_entries (zoo)->pdata[i]);

  add_all (self, sources->settings->mentions);
  add_words (self, sources->snapshot);

  return self;
}

void
sw_id_index_free (SwIdIndex *self)
{
  for (guint kind = 0; kind < SW_N_ID_KINDS; kind++)
    g_hash_table_unref (self->by_id[kind]);
  g_ptr_array_unref (self->all);
  sw_arena_free (self->arena);
  g_free (self);
}

const SwStory *
sw_id_index_get_story (const SwIdIndex *self)
{
  return self->story;
}

const GPtrArray *
sw_id_index_get_all (const SwIdIndex *self)
{
  return self->all;
}

const SwIndexedId *
sw_id_index_lookup (const SwIdIndex *self, SwIdKind kind, const char *id)
{
  return g_hash_table_lookup (self->by_id[kind], id);
}

gboolean
sw_id_index_defines (const SwIdIndex *self, SwIdKind kind, const char *id)
{
  const SwIndexedId *indexed = sw_id_index_lookup (self, kind, id);

  return indexed != NULL && indexed->is_defined;
}
