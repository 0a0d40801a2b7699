/* Which files the game reads, in what order, and which of two with one id it keeps. */

#include "config.h"

#include "core/sw-parallel.h"
#include "dmz/story/sw-file-order.h"
#include "dmz/story/sw-story-private.h"
#include "dmz/story/sw-story-schema.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  SwStory *story;
  const SwStory *previous;
  const SwRules *rules;
  const SwLayout *layout;
  GPtrArray *problems;
  GHashTable *read_ahead; /* of SwReading, by document */
} Assembly;

/* Fewer files than this are not worth another thread. */
#define FILES_PER_THREAD 128

/* A file with what it yields. The game gets nothing from one whose @kept is cleared. */
typedef struct
{
  SwStoryFile file;
  const SwReading *reading;
  gboolean kept;
} Entry;

static GPtrArray *
list_documents (const Assembly *self, const char *folder)
{
  return sw_snapshot_list (self->story->sources.snapshot, self->layout->story, folder);
}

static SwReading *
find_previous_reading (const Assembly *self, const SwDocument *document)
{
  return self->previous != NULL
             ? g_hash_table_lookup (self->previous->readings_by_document, document)
             : NULL;
}

static const SwReading *
read_document (Assembly *self, const SwStoryFile *file)
{
  const SwDocument *document = file->document;
  const char *saga_id = file->saga != NULL ? file->saga->id : NULL;
  SwReading *reading = find_previous_reading (self, document);

  if (reading == NULL)
    reading = g_hash_table_lookup (self->read_ahead, document);

  if (reading != NULL && reading->schema == file->schema &&
      g_strcmp0 (reading->saga_id, saga_id) == 0)
    sw_reading_ref (reading);
  else
    reading = sw_reading_new (&self->story->sources, document, file->schema, saga_id);

  /* Two manifests may name one folder; its mistakes are told once. */
  if (g_hash_table_insert (self->story->readings_by_document, (gpointer) document, reading) &&
      file->role != SW_ROLE_STRAY)
    sw_problem_list_extend (self->problems, reading->problems);
  g_ptr_array_add (self->story->readings, reading);

  return reading;
}

static Entry *
create_entry (Assembly *self,
              const SwDocument *document,
              SwStoryRole role,
              const SwSchema *schema,
              const SwSaga *saga)
{
  Entry *entry = sw_arena_alloc_n (self->story->arena, Entry, 1);
  SwStoryFile *file = &entry->file;

  *file = (SwStoryFile){ .document = document, .role = role, .schema = schema, .saga = saga };
  entry->reading = read_document (self, file);
  entry->kept = entry->reading->kept;

  file->subject = role != SW_ROLE_STRAY ? entry->reading->subject : NULL;
  file->references = (gconstpointer) entry->reading->references->data;
  file->n_references = entry->reading->references->len;

  return entry;
}

static void
add_file (Assembly *self, Entry *entry)
{
  char *path = entry->file.document->path;

  g_ptr_array_add (self->story->files, &entry->file);
  if (!g_hash_table_contains (self->story->files_by_path, path))
    sw_index_add_last (self->story->files_by_path, path, self->story->files);
}

static SwProblem *
report (Assembly *self, const Entry *entry, SwCode code, const char *pointer, const char *message)
{
  const SwDocument *document = entry->file.document;
  const SwReport target = { self->problems, document->path, document->json, entry->file.subject };
  const SwJsonNode *node = sw_document_lookup (document, pointer);

  return sw_report_add (&target, code, node != NULL ? node : sw_document_lookup (document, ""),
                        "%s", message);
}

/* Clears @kept on those of @entries that lose to another with the same subject. */
static void
settle_duplicates (Assembly *self,
                   const GPtrArray *entries,
                   SwDuplicateRule rule,
                   const char *outcome)
{
  g_autoptr (GHashTable) holders = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < entries->len; i++)
    {
      Entry *entry = g_ptr_array_index (entries, i);
      Entry *holder = entry->kept ? g_hash_table_lookup (holders, entry->file.subject) : NULL;

      if (holder != NULL)
        {
          g_autofree char *message =
              g_strdup_printf (_ ("“%s” is the id of %s too. %s"), entry->file.subject,
                               holder->file.document->name, outcome);

          report (self, entry, SW_CODE_DUPLICATE_ID, "/id", message);
          holder->kept = rule != SW_DUPLICATE_LATER_WINS;
          entry->kept = rule != SW_DUPLICATE_FIRST_WINS;
        }

      if (entry->kept)
        g_hash_table_insert (holders, (gpointer) entry->file.subject, entry);
    }
}

/* For manifests and side quests, which 2.1 reads in whatever order the disk gives. */
static GPtrArray *
read_tree (Assembly *self, const char *folder, SwStoryRole role, const SwSchema *schema)
{
  g_autoptr (GPtrArray) documents = list_documents (self, folder);
  GPtrArray *entries = g_ptr_array_new ();

  for (guint i = 0; i < documents->len; i++)
    {
      const SwDocument *document = g_ptr_array_index (documents, i);

      if (g_str_has_suffix (document->name, ".json"))
        g_ptr_array_add (entries, create_entry (self, document, role, schema, NULL));
    }

  if (self->rules->strict_identity)
    settle_duplicates (self, entries, SW_DUPLICATE_FIRST_WINS,
                       _ ("The game keeps that file and drops this one."));
  else
    settle_duplicates (self, entries, SW_DUPLICATE_LATER_WINS,
                       _ ("The game keeps one of the two by chance, without a word."));

  return entries;
}

/* Returns: (nullable): the quest, unless the game drops it or @enabled is not set. */
static SwQuest *
add_quest (Assembly *self, Entry *entry, gboolean enabled)
{
  SwQuest *quest;

  add_file (self, entry);
  if (!entry->kept && entry->file.subject != NULL)
    sw_index_add_last (self->story->refused_keys, entry->file.subject, self->story->files);
  if (!entry->kept || !enabled)
    return NULL;

  entry->file.quest = quest = sw_arena_alloc_n (self->story->arena, SwQuest, 1);
  *quest = entry->reading->quest;
  quest->index = self->story->quests->len;
  quest->saga = entry->file.saga;
  g_ptr_array_add (self->story->quests, quest);
  sw_index_add_last (self->story->quests_by_key, quest->key, self->story->quests);

  return quest;
}

/* Sagas */

static int
compare_play_order (gconstpointer a, gconstpointer b, gpointer rules)
{
  return sw_file_order_compare (rules, (*(const Entry *const *) a)->file.document->name,
                                (*(const Entry *const *) b)->file.document->name);
}

static void
report_unsettled_order (Assembly *self, const GPtrArray *entries)
{
  const SwRules *other =
      sw_rules_get (self->rules->numeric_file_order ? SW_GAME_2_2 : SW_GAME_2_2_DEV);

  for (guint i = 1; self->rules->unsettled && i < entries->len; i++)
    if (compare_play_order (&entries->pdata[i - 1], &entries->pdata[i], (gpointer) other) > 0)
      {
        const char *before = ((const Entry *) entries->pdata[i - 1])->file.document->name;
        const char *after = ((const Entry *) entries->pdata[i])->file.document->name;
        g_autofree char *message = g_strdup_printf (
            _ ("By the mod’s manual %s is played before %s, but in its development code after it. "
               "Numbers of equal length, such as 02 and 10, settle it."),
            other->numeric_file_order ? before : after, other->numeric_file_order ? after : before);

        report (self, entries->pdata[i], SW_CODE_UNSETTLED_ORDER, "", message);
      }
}

static GPtrArray *
read_saga_folder (Assembly *self, const SwSaga *saga)
{
  static const char *const outcomes[] = {
    [SW_DUPLICATE_BOTH_STAY] = N_ ("The game keeps both without a word, and players’ progress on "
                                   "one counts for the other, which can lock the saga."),
    [SW_DUPLICATE_LATER_WINS] = N_ ("By the mod’s manual the game keeps this file and drops that "
                                    "one; its development code does the opposite."),
    [SW_DUPLICATE_FIRST_WINS] = N_ ("The development code keeps that file and drops this one; by "
                                    "the mod’s manual the game does the opposite."),
  };
  g_autoptr (GPtrArray) documents =
      sw_snapshot_list (self->story->sources.snapshot, saga->folder, "");
  GPtrArray *entries = g_ptr_array_new ();
  gsize length = strlen (saga->folder);

  for (guint i = 0; i < documents->len; i++)
    {
      const SwDocument *document = g_ptr_array_index (documents, i);

      if (document->name == document->path + length && g_str_has_suffix (document->name, ".json"))
        g_ptr_array_add (entries,
                         create_entry (self, document, SW_ROLE_SAGA_QUEST, &sw_quest_schema, saga));
    }

  g_ptr_array_sort_with_data (entries, compare_play_order, (gpointer) self->rules);
  report_unsettled_order (self, entries);
  settle_duplicates (self, entries, self->rules->duplicate_quests,
                     _ (outcomes[self->rules->duplicate_quests]));

  return entries;
}

/* Returns: (nullable): the document path of a questFolder, unless it leads out of quests/. */
static const char *
resolve_folder (Assembly *self, const char *written)
{
  g_autofree char *folder = g_canonicalize_filename (written, "/dragonminez/quests");
  g_autofree char *path = g_strconcat (folder, "/", NULL);

  if (g_path_is_absolute (written) || !g_str_has_prefix (path, "/dragonminez/quests/"))
    return NULL;

  return sw_arena_printf (self->story->arena, "%s%s", self->layout->story,
                          path + strlen ("/dragonminez/"));
}

static void
add_saga (Assembly *self, Entry *manifest)
{
  gboolean enabled = self->story->sources.settings->gameplay.story_mode_enabled;
  SwSaga *saga = sw_arena_alloc_n (self->story->arena, SwSaga, 1);
  g_autoptr (GPtrArray) entries = NULL;
  const SwQuest **quests;

  *saga = manifest->reading->saga;
  saga->folder = saga->folder != NULL ? resolve_folder (self, saga->folder) : NULL;
  manifest->file.saga = saga;
  add_file (self, manifest);

  if (enabled)
    {
      g_ptr_array_add (self->story->sagas, saga);
      sw_index_add_last (self->story->sagas_by_id, saga->id, self->story->sagas);
    }

  if (saga->folder == NULL)
    {
      report (
          self, manifest, SW_CODE_EMPTY_SAGA, "/questFolder",
          _ ("The saga needs a “questFolder” inside quests/. The game loads it without any quest."))
          ->severity = SW_SEVERITY_ERROR;
      return;
    }

  entries = read_saga_folder (self, saga);
  if (entries->len == 0)
    report (self, manifest, SW_CODE_EMPTY_SAGA, "/questFolder",
            _ ("There is no quest in this saga’s folder, so the game shows an empty saga."));

  saga->quests = quests = sw_arena_alloc_n (self->story->arena, const SwQuest *, entries->len);
  for (guint i = 0; i < entries->len; i++)
    {
      SwQuest *quest = add_quest (self, g_ptr_array_index (entries, i), enabled);

      if (quest != NULL)
        {
          quest->previous = saga->n_quests > 0 ? quests[saga->n_quests - 1] : NULL;
          quests[saga->n_quests++] = quest;
        }
    }
}

/* Reading a file takes far longer than giving it its place, and needs no other file. */
typedef struct
{
  const SwStorySources *sources;
  const SwDocument *document;
  const char *saga_id; /* NULL for a side quest */
  SwReading *reading;
} Errand;

static void
run_errand (guint index, gpointer errands)
{
  Errand *errand = &g_array_index ((GArray *) errands, Errand, index);

  errand->reading = sw_reading_new (
      errand->sources, errand->document,
      errand->saga_id != NULL ? &sw_quest_schema : &sw_side_quest_schema, errand->saga_id);
}

static void
add_errands (Assembly *self, GArray *errands, const char *folder, const char *saga_id)
{
  g_autoptr (GPtrArray) documents = sw_snapshot_list (self->story->sources.snapshot, folder, "");

  for (guint i = 0; i < documents->len; i++)
    g_array_append_vals (errands, &(Errand){ &self->story->sources, documents->pdata[i], saga_id },
                         1);
}

static void
read_quests_ahead (Assembly *self, const GPtrArray *manifests)
{
  g_autoptr (GArray) errands = g_array_new (FALSE, FALSE, sizeof (Errand));
  g_autofree char *side_quests = g_strconcat (self->layout->story, "sidequests/", NULL);

  add_errands (self, errands, side_quests, NULL);
  for (guint i = 0; i < manifests->len; i++)
    {
      const Entry *manifest = g_ptr_array_index (manifests, i);
      const SwSaga *saga = &manifest->reading->saga;
      const char *folder =
          manifest->kept && saga->folder != NULL ? resolve_folder (self, saga->folder) : NULL;

      /* Sagas that all name quests/ itself would each bring every file. */
      if (folder != NULL && !g_str_has_suffix (folder, "quests/"))
        add_errands (self, errands, folder, saga->id);
    }

  sw_parallel_for (errands->len, errands->len / FILES_PER_THREAD, run_errand, errands);
  for (guint i = 0; i < errands->len; i++)
    {
      const Errand *errand = &g_array_index (errands, Errand, i);

      g_hash_table_insert (self->read_ahead, (gpointer) errand->document, errand->reading);
    }
}

/* Adds @first and then, depth first, the sagas that follow it. */
static void
add_saga_line (Assembly *self, Entry *first, GHashTable *followers)
{
  GQueue waiting = G_QUEUE_INIT;

  for (Entry *entry = first; entry != NULL; entry = g_queue_pop_head (&waiting))
    {
      const GPtrArray *next = g_hash_table_lookup (followers, entry->reading->saga.id);

      if (entry->file.saga != NULL)
        continue;

      add_saga (self, entry);
      for (guint i = next != NULL ? next->len : 0; i-- > 0;)
        g_queue_push_head (&waiting, g_ptr_array_index (next, i));
    }
}

typedef enum
{
  STARTS_A_SERIES,
  STANDS_ALONE,
  FOLLOWS,
  N_STANDINGS
} Standing;

static void
add_sagas (Assembly *self)
{
  g_autoptr (GPtrArray) entries = read_tree (self, "sagas/", SW_ROLE_MANIFEST, &sw_saga_schema);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) followers =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);

  if (self->previous == NULL)
    read_quests_ahead (self, entries);

  for (guint i = 0; i < entries->len; i++)
    {
      Entry *entry = g_ptr_array_index (entries, i);
      const SwSaga *saga = &entry->reading->saga;

      if (entry->kept)
        g_hash_table_add (ids, (gpointer) saga->id);
      if (!entry->kept || saga->previous_id == NULL)
        continue;

      if (!g_hash_table_contains (followers, saga->previous_id))
        g_hash_table_insert (followers, (gpointer) saga->previous_id, g_ptr_array_new ());
      g_ptr_array_add (g_hash_table_lookup (followers, saga->previous_id), entry);
    }

  /* Those that still follow another in the last round are in a cycle. */
  for (Standing round = 0; round < N_STANDINGS; round++)
    for (guint i = 0; i < entries->len; i++)
      {
        Entry *entry = g_ptr_array_index (entries, i);
        const SwSaga *saga = &entry->reading->saga;

        if (!entry->kept)
          continue;
        if (saga->previous_id != NULL && g_hash_table_contains (ids, saga->previous_id)
                ? round == FOLLOWS
                : round == (g_hash_table_contains (followers, saga->id) ? STARTS_A_SERIES
                                                                        : STANDS_ALONE))
          add_saga_line (self, entry, followers);
      }

  for (guint i = 0; i < entries->len; i++)
    if (!((const Entry *) entries->pdata[i])->kept)
      add_file (self, entries->pdata[i]);
}

/* The rest */

static void
add_side_quests (Assembly *self)
{
  g_autoptr (GPtrArray) entries =
      read_tree (self, "sidequests/", SW_ROLE_SIDE_QUEST, &sw_side_quest_schema);

  for (guint i = 0; i < entries->len; i++)
    add_quest (self, g_ptr_array_index (entries, i),
               self->story->sources.settings->gameplay.side_quests_enabled);
}

static void
note_dialogue_offers (Assembly *self, const SwDialogueLine *line)
{
  for (guint i = 0; line->is_reachable && i < line->n_answers; i++)
    for (guint a = 0; a < line->answers[i].n_actions; a++)
      if (line->answers[i].actions[a].type == SW_ACTION_START_QUEST)
        g_hash_table_add (self->story->dialogue_offers,
                          (gpointer) line->answers[i].actions[a].text);
}

/* Other NPCs never open their dialogue. */
static gboolean
is_master (const Assembly *self, const char *npc)
{
  const SwCatalogEntry *entry = sw_catalog_lookup (self->story->sources.catalog, SW_ID_NPC, npc);

  return entry != NULL && (entry->traits & SW_TRAIT_MASTER);
}

static void
add_dialogues (Assembly *self)
{
  g_autoptr (GPtrArray) documents = list_documents (self, "dialogues/");
  g_autoptr (GHashTable) by_master = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();
  gsize length = strlen (self->layout->story) + strlen ("dialogues/");

  for (guint i = 0; self->rules->dialogues && i < documents->len; i++)
    {
      const SwDocument *document = g_ptr_array_index (documents, i);
      Entry *earlier;
      Entry *entry;

      if (document->name != document->path + length ||
          !sw_text_equal_nocase (strrchr (document->name, '.'), ".json"))
        continue;

      entry = create_entry (self, document, SW_ROLE_DIALOGUE, &sw_dialogue_schema, NULL);
      entry->file.dialogue = &entry->reading->dialogue;
      add_file (self, entry);
      if (!entry->kept)
        continue;

      earlier = g_hash_table_lookup (by_master, entry->file.dialogue->master);
      if (earlier != NULL)
        {
          g_autofree char *message =
              g_strdup_printf (_ ("%s is a dialogue for the same master. The game uses that one "
                                  "and drops this one."),
                               document->name);

          report (self, earlier, SW_CODE_DUPLICATE_ID, "/npc", message);
        }
      g_hash_table_insert (by_master, (gpointer) entry->file.dialogue->master, entry);
      g_ptr_array_add (kept, entry);
    }

  for (guint i = 0; i < kept->len; i++)
    {
      Entry *entry = kept->pdata[i];
      const SwDialogue *dialogue = entry->file.dialogue;

      if (g_hash_table_lookup (by_master, dialogue->master) != entry)
        continue;

      entry->file.master = dialogue->master;
      if (!is_master (self, dialogue->master))
        continue;

      g_ptr_array_add (self->story->dialogues, (gpointer) dialogue);
      for (guint l = 0; l < dialogue->n_lines; l++)
        note_dialogue_offers (self, &dialogue->lines[l]);
    }
}

static void
add_strays (Assembly *self)
{
  g_autoptr (GHashTable) explained = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const SwKind *kind = sw_kinds; kind < sw_kinds + SW_N_KINDS; kind++)
    {
      g_autofree char *folder = sw_kind_dup_folder (kind, self->layout);
      g_autoptr (GPtrArray) documents =
          kind->feeds & SW_FEEDS_STORY
              ? sw_snapshot_list (self->story->sources.snapshot, folder, "")
              : g_ptr_array_new ();

      for (guint j = 0; j < documents->len; j++)
        {
          const SwDocument *document = g_ptr_array_index (documents, j);

          if (g_hash_table_contains (self->story->readings_by_document, document))
            continue;

          sw_story_report_stray (self->story, document, explained, self->problems);
          if (*document->name != '\0')
            add_file (self, create_entry (self, document, SW_ROLE_STRAY, kind->schema, NULL));
        }
    }
}

void
sw_story_assemble (SwStory *self, const SwStory *previous, GPtrArray *problems)
{
  g_autoptr (GHashTable) read_ahead =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) sw_reading_unref);
  Assembly assembly = {
    self,     previous,  self->sources.rules, sw_snapshot_get_layout (self->sources.snapshot),
    problems, read_ahead
  };

  add_sagas (&assembly);
  add_side_quests (&assembly);
  add_dialogues (&assembly);
  add_strays (&assembly);
}
