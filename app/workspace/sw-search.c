#include "config.h"

#include "workspace/sw-search.h"

#include "dmz/config/sw-config.h"
#include "dmz/config/sw-race-part.h"
#include "dmz/config/sw-secrets.h"
#include "dmz/config/sw-skill.h"
#include "dmz/saves/sw-saves.h"
#include "dmz/story/sw-describe.h"
#include "dmz/story/sw-story-schema.h"
#include "format/sw-encoding.h"
#include "workspace/sw-tasks.h"
#include "workspace/sw-world-parts.h"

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

static gboolean
has_any_word (const char *text, const char *query)
{
  g_autofree char *folded = sw_text_fold (text);
  g_auto (GStrv) words = g_strsplit (query, " ", -1);

  for (guint i = 0; words[i] != NULL; i++)
    if (*words[i] != '\0' && strstr (folded, words[i]) != NULL)
      return TRUE;

  return FALSE;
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
      const char *kind = file->schema == &sw_dialogue_schema ? _ (file->schema->label) : "";
      g_autofree char *names = g_strjoin (" ", kind, name, file->subject, NULL);

      if (accept (self, SW_HIT_TITLE, title, names))
        add_hit (self->hits, SW_HIT_TITLE, g_steal_pointer (&title),
                 g_strjoin (" · ", _ (file->schema->label),
                            file->subject != NULL ? file->subject : name, NULL),
                 file->document, NULL);
    }
}

/* The best go first, so that the limit does not cut them off. */
static void
search_entries (Search *self)
{
  const GPtrArray *entries = sw_tycoon_get_entries (self->content->zoo);
  g_autofree char *query = g_strstrip (g_strdup (self->query));
  g_autofree SwEntryMatch *matches = g_new (SwEntryMatch, entries->len + 1);

  for (guint i = 0; i < entries->len; i++)
    matches[i] = sw_tycoon_entry_match (entries->pdata[i], query);

  for (SwEntryMatch match = SW_ENTRY_MATCH_NAME; match > SW_ENTRY_MATCH_NONE; match--)
    for (guint i = 0; i < entries->len && self->counts[SW_HIT_TITLE] < self->limit; i++)
      if (matches[i] == match)
        {
          const SwTycoonEntry *entry = g_ptr_array_index (entries, i);
          g_autofree char *type = sw_tycoon_entry_dup_type_label (entry);

          add_hit (self->hits, SW_HIT_TITLE, sw_tycoon_entry_dup_title (entry),
                   g_strjoin (" · ", type, entry->id, NULL), entry->page->document, entry->node)
              ->is_exact = match > SW_ENTRY_MATCH_WORDS;
          self->counts[SW_HIT_TITLE]++;
        }
}

static void
search_world (Search *self)
{
  g_autoptr (GPtrArray) parts = sw_world_list_parts (self->content);

  for (guint i = 0; i < parts->len; i++)
    {
      const SwWorldPart *part = parts->pdata[i];
      g_autofree char *detail = g_strjoin (" · ", part->heading, part->detail, NULL);
      g_autofree char *own = g_strjoin (" ", part->title, detail, NULL);

      if (part->schema != NULL && has_any_word (own, self->query) &&
          /* Translators: words that an owner may search for along with “wish” or “NPC”. */
          accept (self, SW_HIT_TITLE, own, _ ("add create change place put an new")))
        add_hit (self->hits, SW_HIT_TITLE, g_strdup (part->title), g_steal_pointer (&detail), NULL,
                 NULL)
            ->path = g_strdup (part->path);
    }
}

static void
search_tasks (Search *self, gboolean has_mod)
{
  const gboolean applies[] = { [SW_TASK_FOR_ANY] = TRUE,
                               [SW_TASK_FOR_DRAGONMINEZ] = has_mod,
                               [SW_TASK_FOR_ZOO] = sw_tycoon_has_tycoon (self->content->zoo) };

  for (const SwOwnerTask *task = sw_owner_tasks; task->title != NULL; task++)
    if (applies[task->audience] && accept (self, SW_HIT_TASK, _ (task->title), _ (task->words)))
      {
        SwHit *hit = add_hit (self->hits, SW_HIT_TASK, g_strdup (_ (task->title)),
                              g_strdup (_ (task->words)), NULL, NULL);

        hit->page = task->page;
        hit->id = g_strdup (task->subject);
      }
}

static void
search_players (Search *self)
{
  g_autoptr (SwSaves) saves = sw_saves_new (self->content->story, NULL);
  g_autoptr (GList) uuids = sw_saves_list_named (saves);

  for (const GList *uuid = uuids; uuid != NULL; uuid = uuid->next)
    {
      const char *name = sw_saves_get_name (saves, uuid->data);
      SwHit *hit;

      if (!accept (self, SW_HIT_TASK, name, NULL))
        continue;

      hit = add_hit (self->hits, SW_HIT_TASK, g_strdup (name),
                     g_strdup (_ ("A player: their sheet, and why they are stuck")), NULL, NULL);
      hit->page = "players";
      hit->id = g_strdup (uuid->data);
    }
}

/* A group, its first form and its skill often share a name. Returns: (nullable) */
static const char *
get_kind_label (SwIdKind kind)
{
  static const char *const labels[SW_N_ID_KINDS] = {
    [SW_ID_NPC] = N_ ("NPC"),     [SW_ID_RACE] = N_ ("Race"),
    [SW_ID_CLASS] = N_ ("Class"), [SW_ID_SKILL] = N_ ("Skill"),
    [SW_ID_FORM] = N_ ("Form"),   [SW_ID_FORM_GROUP] = N_ ("Form Group"),
  };

  return labels[kind] != NULL ? _ (labels[kind]) : NULL;
}

/* "Super Saiyan" is a better answer to its own name than "Super Saiyan 4", and a form than its
 * group. */
static int
compare_race_hits (gconstpointer a, gconstpointer b)
{
  const SwHit *one = *(SwHit *const *) a;
  const SwHit *other = *(SwHit *const *) b;
  int order = (int) strlen (one->title) - (int) strlen (other->title);

  return order != 0 ? order : (*other->pointer != '\0') - (*one->pointer != '\0');
}

/* Two groups of a race may each have a form of one name. */
static char *
describe_race_part (const SwContent *content, const SwRacePart *part, const char *race)
{
  const char *kind = get_kind_label (sw_race_part_get_id_kind (part));
  g_autofree char *group = NULL;

  if (part->form != NULL)
    group = sw_race_part_dup_name (&(SwRacePart){ SW_RACE_PART_GROUP, part->settings, part->race,
                                                  part->group->name, part->group },
                                   content->catalog, content->language);

  return g_strjoin (" · ", kind, part->kind != SW_RACE_PART_RACE ? race : NULL, group, NULL);
}

/* Also those that no file has yet. A form is found along with a word for one of its numbers. */
static void
search_races (Search *self)
{
  const SwContent *content = self->content;
  g_autoptr (GArray) parts = sw_race_parts_list_all (content->settings);
  GPtrArray *hits = g_ptr_array_new ();

  for (guint i = 0; i < parts->len; i++)
    {
      const SwRacePart *part = &g_array_index (parts, SwRacePart, i);
      const char *kind = get_kind_label (sw_race_part_get_id_kind (part));
      g_autofree char *name = sw_race_part_dup_name (part, content->catalog, content->language);
      g_autofree char *race =
          sw_race_part_dup_owner_name (part, content->catalog, content->language);
      g_autofree char *own = g_strjoin (" ", name, part->id, NULL);
      g_autofree char *words =
          g_strjoin (" ", race, kind,
                     part->form != NULL ? _ ("price cost strength power upkeep") : NULL, NULL);
      SwHit *hit;

      if (!has_any_word (own, self->query) || !accept (self, SW_HIT_RACE, own, words))
        continue;

      hit = add_hit (hits, SW_HIT_RACE, g_steal_pointer (&name),
                     describe_race_part (content, part, race), NULL, NULL);
      g_free (hit->pointer);
      hit->path = sw_race_part_dup_path (part);
      hit->pointer = sw_race_part_dup_pointer (part);
    }

  g_ptr_array_sort (hits, compare_race_hits);
  g_ptr_array_extend_and_steal (self->hits, hits);
}

static void
search_skills (Search *self)
{
  const SwContent *content = self->content;
  const SwJsonNode *skills = sw_document_lookup (
      sw_snapshot_lookup_kind (content->snapshot, SW_KIND (SKILLS), NULL), "/skills");

  if (!sw_json_node_is (skills, SW_JSON_OBJECT))
    skills = sw_skills_get_shipped (content->rules, "skills");

  for (const SwJsonNode *skill = skills != NULL ? skills->first : NULL; skill != NULL;
       skill = skill->next)
    {
      g_autofree char *name = sw_describe_id (content->story, SW_ID_SKILL, skill->key);
      g_autofree char *own = g_strjoin (" ", name, skill->key, NULL);
      const char *detail = _ ("The price or cost of this skill, and who may learn it");

      if (has_any_word (own, self->query) && accept (self, SW_HIT_SETTING, own, detail))
        add_hit (self->hits, SW_HIT_SETTING, g_steal_pointer (&name), g_strdup (detail), NULL,
                 skill)
            ->path =
            sw_kind_dup_path (SW_KIND (SKILLS), sw_snapshot_get_layout (content->snapshot), NULL);
    }
}

/* By the words on their forms, so also while no file has them. */
static void
search_settings (Search *self)
{
  g_autoptr (GPtrArray) parts = sw_config_list_parts (self->content->settings);

  for (guint i = 0; i < parts->len; i++)
    {
      const SwConfigPart *part = parts->pdata[i];
      g_autoptr (GArray) keys = sw_config_part_search (part, self->content->rules, self->query);

      for (guint j = 0; j < keys->len && self->counts[SW_HIT_SETTING] < self->limit; j++)
        {
          const SwConfigKey *key = &g_array_index (keys, SwConfigKey, j);
          SwHit *hit =
              add_hit (self->hits, SW_HIT_SETTING, sw_config_key_dup_title (keys, j),
                       g_strjoin (" · ", part->title, _ (key->field->help), NULL), NULL, NULL);

          g_free (hit->pointer);
          hit->pointer = g_strdup (key->pointer);
          hit->path = g_strdup (part->path);
          self->counts[SW_HIT_SETTING]++;
        }
    }
}

static void
search_ids (Search *self)
{
  const GPtrArray *all = sw_id_index_get_all (sw_content_get_index (self->content));

  for (guint i = 0; i < all->len; i++)
    {
      const SwIndexedId *indexed = all->pdata[i];
      const char *label = get_kind_label (indexed->kind);
      g_autofree char *name = NULL;
      g_autofree char *question = NULL;
      SwHit *hit;

      /* These are found by their titles. */
      if (indexed->kind >= SW_ID_SAGA)
        continue;

      name = sw_describe_id (self->content->story, indexed->kind, indexed->id);
      if (!accept (self, SW_HIT_ID, name, indexed->id))
        continue;

      question = g_strdup_printf (_ ("What uses %s?"), indexed->id);
      hit = add_hit (self->hits, SW_HIT_ID, g_steal_pointer (&name),
                     label != NULL ? g_strjoin (" · ", label, question, NULL)
                                   : g_steal_pointer (&question),
                     NULL, NULL);
      hit->id_kind = indexed->kind;
      hit->id = g_strdup (indexed->id);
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

/* Returns: 2 for a title that is the query, 1 for one that has all its words, else 0. */
static int
rate_title (const SwHit *hit, const char *query)
{
  g_autofree char *title = sw_text_fold (hit->title);

  if (hit->is_exact)
    return 2;

  /* An id only leads to a list of its uses. */
  return (hit->kind != SW_HIT_ID && g_str_equal (title, query)) + sw_text_matches (title, query);
}

static int
compare_titles (gconstpointer a, gconstpointer b, gpointer query)
{
  return rate_title (*(SwHit *const *) b, query) - rate_title (*(SwHit *const *) a, query);
}

GPtrArray *
sw_search (const SwContent *content, const char *query, guint limit, GCancellable *cancellable)
{
  g_autofree char *folded = sw_text_fold (query);
  g_autoptr (GPtrArray) documents = sw_snapshot_list (content->snapshot, "", "");
  Search search = { content, folded, limit, g_ptr_array_new_with_free_func (free_hit) };
  gboolean has_mod = sw_content_has_dragonminez (content);

  if (sw_text_is_blank (folded))
    return search.hits;

  if (has_mod)
    search_world (&search);
  search_titles (&search);
  search_entries (&search);
  search_tasks (&search, has_mod);
  if (has_mod)
    {
      search_races (&search);
      search_skills (&search);
      search_players (&search);
    }
  search_ids (&search);
  if (has_mod)
    search_settings (&search);
  g_ptr_array_sort_with_data (search.hits, compare_titles, folded);

  for (guint i = 0; i < documents->len && search.counts[SW_HIT_VALUE] < limit &&
                    !g_cancellable_is_cancelled (cancellable);
       i++)
    {
      const SwDocument *document = g_ptr_array_index (documents, i);

      if (document->json != NULL && sw_content_get_page (content, document->path) != NULL &&
          !(sw_snapshot_find_kind (content->snapshot, document->path)->flags &
            (SW_KIND_COPY | SW_KIND_DRAFT)))
        search_values (&search, document, sw_json_get_root (document->json));
    }

  return search.hits;
}

static char *
describe_script_use (const SwMention *use)
{
  g_autoptr (GBytes) text = g_string_free_to_bytes (sw_encoding_follow_mark (use->document->bytes));
  guint line = 0;
  guint column = 0;

  sw_json_locate (text, use->reference.offset, &line, &column);

  return g_strdup_printf (_ ("Scenario, line %u"), line);
}

static char *
describe_story_use (const SwStory *story, const SwStoryFile *file, const SwJsonNode *top)
{
  const SwJsonNode *entry = NULL;
  g_autofree char *sentence = NULL;
  const SwField *field;

  for (; top->parent->parent != NULL; top = top->parent)
    entry = top;

  field = top->key != NULL
              ? sw_schema_find_field (file->schema, sw_story_get_sources (story)->rules, top->key)
              : NULL;
  if (field == NULL || field->type != SW_FIELD_LIST || entry == NULL)
    return g_strdup (field != NULL ? _ (field->label) : top->key);

  sentence = sw_describe_node (story, field->element->schema, entry);

  return g_strdup_printf (C_ ("kind: value", "%s: %s"), _ (field->element->label), sentence);
}

/* Its field, after the key of the form, skill or other block that has it. */
static char *
describe_config_use (const SwReference *use)
{
  const SwJsonNode *member = use->is_key ? use->node->parent : use->node;
  const char *label;

  while (member->key == NULL && member->parent != NULL)
    member = member->parent;
  label = use->field != NULL && use->field->label != NULL ? _ (use->field->label) : member->key;

  return member->parent != NULL && member->parent->key != NULL
             ? g_strjoin (" · ", member->parent->key, label, NULL)
             : g_strdup (label);
}

static char *
describe_mention (const SwContent *content, const SwMention *mention)
{
  const char *path = mention->document->path;
  const SwStoryFile *file = sw_story_find_file (content->story, path);
  g_autofree char *pointer = sw_json_node_dup_pointer (mention->reference.node);
  const SwTycoonEntry *entry = sw_tycoon_find_entry_at (content->zoo, path, pointer);

  if (mention->defines)
    return g_strdup (_ ("Defined here"));
  if (mention->site == SW_SITE_SCRIPT)
    return describe_script_use (mention);
  if (entry != NULL)
    return sw_tycoon_entry_dup_type_label (entry);

  return file != NULL ? describe_story_use (content->story, file, mention->reference.node)
                      : describe_config_use (&mention->reference);
}

static GPtrArray *
list_mentions (const SwContent *content, SwIdKind kind, const char *id, gboolean definitions)
{
  const SwIndexedId *indexed = sw_id_index_lookup (sw_content_get_index (content), kind, id);
  GPtrArray *hits = g_ptr_array_new_with_free_func (free_hit);

  for (guint i = 0; indexed != NULL && i < indexed->mentions->len; i++)
    {
      const SwMention *mention = &g_array_index (indexed->mentions, SwMention, i);
      const SwJsonNode *node = mention->reference.node;

      if (mention->defines == definitions)
        add_hit (hits, SW_HIT_VALUE, dup_place_name (content, mention->document, node),
                 describe_mention (content, mention), mention->document, node);
    }

  return hits;
}

GPtrArray *
sw_search_uses (const SwContent *content, SwIdKind kind, const char *id)
{
  return list_mentions (content, kind, id, FALSE);
}

GPtrArray *
sw_search_definitions (const SwContent *content, SwIdKind kind, const char *id)
{
  return list_mentions (content, kind, id, TRUE);
}
