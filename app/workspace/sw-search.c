#include "config.h"

#include "workspace/sw-search.h"

#include "dmz/config/sw-secrets.h"
#include "dmz/story/sw-describe.h"
#include "dmz/story/sw-uses.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_SHOWN_LENGTH 120

typedef struct
{
  const SwContent *content;
  char *query;
  guint limit;
  GPtrArray *hits;
  guint counts[SW_HIT_VALUE + 1];
} Search;

static void
free_hit (gpointer data)
{
  SwHit *hit = data;

  g_free (hit->title);
  g_free (hit->detail);
  g_free (hit->path);
  g_free (hit->pointer);
  g_free (hit->id);
  g_free (hit);
}

/* Takes @title and @detail. */
static SwHit *
add_hit (GPtrArray *hits,
         SwHitKind kind,
         char *title,
         char *detail,
         const SwDocument *document,
         const SwJsonNode *node)
{
  SwHit *hit = g_new0 (SwHit, 1);

  hit->kind = kind;
  hit->title = title;
  hit->detail = detail;
  hit->path = document != NULL ? g_strdup (document->path) : NULL;
  hit->pointer = sw_json_node_dup_pointer (node);
  g_ptr_array_add (hits, hit);

  return hit;
}

/* What holds @node: a story file, an entry, or else just a file. */
static char *
dup_place_name (const SwContent *content, const SwDocument *document, const SwJsonNode *node)
{
  const SwStoryFile *file = sw_story_find_file (content->story, document->path);
  g_autofree char *pointer = sw_json_node_dup_pointer (node);
  const SwTycoonEntry *entry = sw_tycoon_find_entry_at (content->zoo, document->path, pointer);

  if (entry != NULL)
    return sw_tycoon_entry_dup_title (entry);

  return file != NULL ? sw_describe_file (content->story, file)
                      : sw_layout_dup_display_path (sw_snapshot_get_layout (content->snapshot),
                                                    document->path);
}

/* Counts a hit if there is room for one and the two texts hold the query between them. */
static gboolean
accept (Search *self, SwHitKind kind, const char *first, const char *second)
{
  g_autofree char *both = NULL;
  g_autofree char *folded = NULL;

  if (self->counts[kind] == self->limit)
    return FALSE;

  both = g_strconcat (first != NULL ? first : "", " ", second, NULL);
  folded = sw_text_fold (both);
  if (!sw_text_matches (folded, self->query))
    return FALSE;

  self->counts[kind]++;

  return TRUE;
}

static void
search_titles (Search *self)
{
  const SwStory *story = self->content->story;
  const GPtrArray *files = sw_story_get_files (story);

  for (guint i = 0; i < files->len; i++)
    {
      const SwStoryFile *file = g_ptr_array_index (files, i);
      g_autofree char *title = sw_describe_file (story, file);
      g_autofree char *name = g_utf8_make_valid (file->document->name, -1);
      g_autofree char *names = g_strjoin (" ", name, file->subject, NULL);

      if (accept (self, SW_HIT_TITLE, title, names))
        add_hit (self->hits, SW_HIT_TITLE, g_steal_pointer (&title),
                 g_strjoin (" · ", _ (file->schema->label),
                            file->subject != NULL ? file->subject : name, NULL),
                 file->document, NULL);
    }
}

static void
search_entries (Search *self)
{
  const GPtrArray *entries = sw_tycoon_get_entries (self->content->zoo);

  for (guint i = 0; i < entries->len; i++)
    {
      const SwTycoonEntry *entry = g_ptr_array_index (entries, i);
      g_autofree char *title = sw_tycoon_entry_dup_title (entry);
      g_autofree char *type = sw_tycoon_entry_dup_type_label (entry);

      if (accept (self, SW_HIT_TITLE, title, entry->id))
        add_hit (self->hits, SW_HIT_TITLE, g_steal_pointer (&title),
                 g_strjoin (" · ", type, entry->id, NULL), entry->page->document, entry->node);
    }
}

static guint
hash_reference (gconstpointer reference)
{
  return g_str_hash (((const SwReference *) reference)->id);
}

static gboolean
references_equal (gconstpointer a, gconstpointer b)
{
  const SwReference *one = a;
  const SwReference *other = b;

  return one->kind == other->kind && g_str_equal (one->id, other->id);
}

static void
search_references (Search *self, GHashTable *seen, const SwReference *uses, guint n_uses)
{
  for (const SwReference *use = uses; use < uses + n_uses; use++)
    {
      g_autofree char *name = NULL;
      SwHit *hit;

      if (use->kind == SW_ID_QUEST || use->kind == SW_ID_SAGA || use->kind == SW_ID_ENTRY ||
          !g_hash_table_add (seen, (gpointer) use))
        continue;

      name = sw_describe_id (self->content->story, use->kind, use->id);
      if (!accept (self, SW_HIT_ID, name, use->id))
        continue;

      hit = add_hit (self->hits, SW_HIT_ID, g_steal_pointer (&name),
                     g_strdup_printf (_ ("What uses %s?"), use->id), NULL, NULL);
      hit->id_kind = use->kind;
      hit->id = g_strdup (use->id);
    }
}

static void
search_ids (Search *self)
{
  const GPtrArray *files = sw_story_get_files (self->content->story);
  const GPtrArray *entries = sw_tycoon_get_entries (self->content->zoo);
  g_autoptr (GHashTable) seen = g_hash_table_new (hash_reference, references_equal);

  for (guint i = 0; i < files->len; i++)
    {
      const SwStoryFile *file = g_ptr_array_index (files, i);

      search_references (self, seen, file->references, file->n_references);
    }

  for (guint i = 0; i < entries->len; i++)
    {
      const SwTycoonEntry *entry = g_ptr_array_index (entries, i);

      search_references (self, seen, entry->references, entry->n_references);
    }
}

static void
search_values (Search *self, const SwDocument *document, const SwJsonNode *node)
{
  const char *text = node->kind == SW_JSON_STRING
                         ? sw_language_translate (self->content->language, node->text)
                         : NULL;
  g_autofree char *shown = NULL;

  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    search_values (self, document, child);

  text = text != NULL ? text : node->text;
  if (text == NULL || !accept (self, SW_HIT_VALUE, node->key, text))
    return;

  /* Asked only of a match, which is then no hit at all. */
  if (sw_secrets_cover (document->path, node))
    {
      self->counts[SW_HIT_VALUE]--;
      return;
    }

  shown = g_strdelimit (
      g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_SHOWN_LENGTH)), "\r\n", ' ');
  add_hit (self->hits, SW_HIT_VALUE, dup_place_name (self->content, document, node),
           node->key != NULL ? g_strdup_printf (C_ ("kind: value", "%s: %s"), node->key, shown)
                             : g_steal_pointer (&shown),
           document, node);
}

GPtrArray *
sw_search (const SwContent *content, const char *query, guint limit, GCancellable *cancellable)
{
  g_autofree char *folded = sw_text_fold (query);
  g_autoptr (GPtrArray) documents = sw_snapshot_list (content->snapshot, "", "");
  Search search = { content, folded, limit, g_ptr_array_new_with_free_func (free_hit) };

  if (sw_text_is_blank (folded))
    return search.hits;

  search_titles (&search);
  search_entries (&search);
  search_ids (&search);

  for (guint i = 0; i < documents->len && search.counts[SW_HIT_VALUE] < limit &&
                    !g_cancellable_is_cancelled (cancellable);
       i++)
    {
      const SwDocument *document = g_ptr_array_index (documents, i);

      if (document->json != NULL &&
          !(sw_snapshot_find_kind (content->snapshot, document->path)->flags &
            (SW_KIND_COPY | SW_KIND_DRAFT)))
        search_values (&search, document, sw_json_get_root (document->json));
    }

  return search.hits;
}

static void
add_entry_uses (GPtrArray *hits, const SwTycoonEntry *entry, SwIdKind kind, const char *id)
{
  for (const SwReference *use = entry->references; use < entry->references + entry->n_references;
       use++)
    if (use->kind == kind && g_str_equal (use->id, id))
      add_hit (hits, SW_HIT_VALUE, sw_tycoon_entry_dup_title (entry),
               sw_tycoon_entry_dup_type_label (entry), entry->page->document, use->node);
}

GPtrArray *
sw_search_uses (const SwContent *content, SwIdKind kind, const char *id)
{
  g_autoptr (GArray) uses = sw_uses_find (content->story, kind, id);
  const GPtrArray *entries = sw_tycoon_get_entries (content->zoo);
  GPtrArray *hits = g_ptr_array_new_with_free_func (free_hit);

  for (guint i = 0; i < uses->len; i++)
    {
      const SwUse *use = &g_array_index (uses, SwUse, i);

      add_hit (hits, SW_HIT_VALUE, dup_place_name (content, use->document, use->node),
               sw_use_describe (content->story, use), use->document, use->node);
    }

  for (guint i = 0; i < entries->len; i++)
    add_entry_uses (hits, entries->pdata[i], kind, id);

  return hits;
}
