#include "dmz/story/sw-story-revise.h"

#include "dmz/story/sw-check-private.h"
#include "dmz/story/sw-story-private.h"

#include <string.h>

/* With more edited files than this, loading afresh is as quick. */
#define MAX_EDITED 64

/* What other files see of a file */

static gboolean
is_link (const SwCondition *condition)
{
  return condition->type == SW_CONDITION_QUEST || condition->type == SW_CONDITION_SAGA_QUEST;
}

static gboolean
has_same_links (const SwCondition *a, const SwCondition *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  if (a->type != b->type || a->op != b->op || a->n_children != b->n_children)
    return FALSE;

  for (guint i = 0; i < a->n_children; i++)
    if (!has_same_links (&a->children[i], &b->children[i]))
      return FALSE;

  return !is_link (a) || g_str_equal (a->target, b->target);
}

static gboolean
waits_for_the_same (const SwQuest *a, const SwQuest *b)
{
  return a->type == b->type && has_same_links (a->prerequisites, b->prerequisites) &&
         has_same_links (a->requirements, b->requirements);
}

static gboolean
is_same_saga (const SwStoryFile *file, const SwReading *reading)
{
  const SwJsonNode *folder = sw_document_lookup (file->document, "/questFolder");

  return g_str_equal (file->saga->id, reading->saga.id) &&
         g_strcmp0 (file->saga->previous_id, reading->saga.previous_id) == 0 &&
         sw_json_node_equal (folder, sw_document_lookup (reading->document, "/questFolder"));
}

static SwReading *
read_as (const SwStory *self, const SwStoryFile *file, const SwDocument *document)
{
  return sw_reading_new (&self->sources, document, file->schema,
                         file->role == SW_ROLE_SAGA_QUEST ? file->saga->id : NULL);
}

/* Returns: (transfer full) (nullable): the new @document of @file, if it keeps its place. */
static SwReading *
read_again (const SwStory *self, const SwStoryFile *file, const SwDocument *document)
{
  gboolean is_manifest = file != NULL && file->role == SW_ROLE_MANIFEST;
  SwReading *reading;

  if (file == NULL || document == NULL || (is_manifest ? file->saga == NULL : file->quest == NULL))
    return NULL;

  reading = read_as (self, file, document);
  if (reading->kept && (is_manifest ? is_same_saga (file, reading)
                                    : g_str_equal (file->quest->key, reading->quest.key)))
    return reading;

  sw_reading_unref (reading);

  return NULL;
}

/* These come from looking at several files, yet point into one. */
static gboolean
has_shared_problem (const GPtrArray *known, GHashTable *edited)
{
  for (guint i = 0; i < known->len; i++)
    {
      const SwProblem *problem = known->pdata[i];

      if ((problem->code == SW_CODE_DUPLICATE_ID || problem->code == SW_CODE_UNSETTLED_ORDER ||
           problem->code == SW_CODE_EMPTY_SAGA) &&
          problem->file != NULL && g_hash_table_contains (edited, problem->file))
        return TRUE;
    }

  return FALSE;
}

/* Copying. Quests point at each other and at their saga, so each story needs its own. */

static const SwSaga *
copy_saga (SwStory *self, const SwSaga *old, const SwReading *reading, const SwQuest *quests)
{
  SwSaga *saga = sw_arena_alloc_n (self->arena, SwSaga, 1);
  const SwQuest **members = sw_arena_alloc_n (self->arena, const SwQuest *, old->n_quests);

  *saga = reading != NULL ? reading->saga : *old;
  saga->folder = old->folder;
  saga->quests = members;
  saga->n_quests = old->n_quests;
  for (guint i = 0; i < old->n_quests; i++)
    members[i] = &quests[old->quests[i]->index];

  if (self->sources.settings->gameplay.story_mode_enabled)
    g_ptr_array_add (self->sagas, saga);

  return saga;
}

static const SwQuest *
copy_quest (SwStory *self, const SwStoryFile *file, const SwReading *reading, SwQuest *quests)
{
  const SwQuest *old = file->quest;
  SwQuest *quest = &quests[old->index];

  *quest = reading != NULL ? reading->quest : *old;
  quest->index = old->index;
  quest->saga = file->saga;
  quest->previous = old->previous != NULL ? &quests[old->previous->index] : NULL;
  g_ptr_array_add (self->quests, quest);

  return quest;
}

static void
take_reading (SwStoryFile *file, const SwReading *reading)
{
  file->document = reading->document;
  file->subject = reading->subject;
  file->references = (gconstpointer) reading->references->data;
  file->n_references = reading->references->len;
}

/* @readings: those of the edited files, by their place among the files; else NULL */
static void
copy_files (SwStory *self, const SwStory *previous, SwReading *const *readings)
{
  SwStoryFile *files = sw_arena_alloc_n (self->arena, SwStoryFile, previous->files->len);
  SwQuest *quests = sw_arena_alloc_n (self->arena, SwQuest, previous->quests->len);
  const SwSaga *saga = NULL;

  for (guint i = 0; i < previous->files->len; i++)
    {
      SwStoryFile *file = &files[i];

      *file = *(const SwStoryFile *) previous->files->pdata[i];
      if (file->role == SW_ROLE_MANIFEST && file->saga != NULL)
        saga = copy_saga (self, file->saga, readings[i], quests);
      if (file->saga != NULL)
        file->saga = saga;
      if (file->quest != NULL)
        file->quest = copy_quest (self, file, readings[i], quests);
      if (readings[i] != NULL)
        take_reading (file, readings[i]);
      g_ptr_array_add (self->files, file);
    }
}

/* @edited: maps paths to their new readings */
static SwStory *
create_revision (const SwStory *previous, SwSnapshot *snapshot, GHashTable *edited)
{
  g_autofree SwReading **readings = g_new0 (SwReading *, previous->files->len + 1);
  SwStory *self = sw_story_new_revision (previous, snapshot);
  GHashTableIter iter;
  gpointer path;
  gpointer reading;

  for (guint i = 0; previous->original != NULL && i < previous->readings->len; i++)
    {
      SwReading *earlier = previous->readings->pdata[i];

      if (!g_hash_table_contains (edited, earlier->document->path))
        g_ptr_array_add (self->readings, sw_reading_ref (earlier));
    }

  g_hash_table_iter_init (&iter, edited);
  while (g_hash_table_iter_next (&iter, &path, &reading))
    {
      readings[sw_index_lookup (previous->files_by_path, path)] = reading;
      g_ptr_array_add (self->readings, sw_reading_ref (reading));
    }
  copy_files (self, previous, readings);

  return self;
}

/* What depends on an edit */

typedef struct
{
  const SwStory *previous;
  SwStory *story;
  GHashTable *stale; /* the readings of the files to check again, by path */
  gboolean has_new_links;
} Revision;

static void
add_stale (Revision *self, const SwStoryFile *file)
{
  if (!g_hash_table_contains (self->stale, file->document->path))
    g_hash_table_insert (self->stale, file->document->path,
                         read_as (self->story, file, file->document));
}

/* A master's dialogue has to lead to the quests that they give and take. */
static void
follow_npc (Revision *self, const char *before, const char *after)
{
  const GPtrArray *files = self->story->files;

  for (guint i = 0; g_strcmp0 (before, after) != 0 && i < files->len; i++)
    {
      const SwStoryFile *file = files->pdata[i];

      if (file->master != NULL &&
          (g_strcmp0 (file->master, before) == 0 || g_strcmp0 (file->master, after) == 0))
        add_stale (self, file);
    }
}

static void
find_dependents (Revision *self, const GPtrArray *paths)
{
  for (guint i = 0; i < paths->len; i++)
    {
      const SwQuest *before = sw_story_find_file (self->previous, paths->pdata[i])->quest;
      const SwQuest *after = sw_story_find_file (self->story, paths->pdata[i])->quest;

      if (before == NULL)
        continue;

      follow_npc (self, before->giver, after->giver);
      follow_npc (self, before->turn_in, after->turn_in);
      self->has_new_links |= !waits_for_the_same (before, after);
    }

  if (!self->has_new_links)
    return;

  /* Side quests hang on each other in the menu. */
  sw_story_find_menu_quests (self->story);
  for (guint i = 0; i < self->story->quests->len; i++)
    if (self->story->in_menu[i] != self->previous->in_menu[i])
      {
        const SwQuest *quest = self->story->quests->pdata[i];

        add_stale (self, sw_story_find_file (self->story, quest->document->path));
      }
}

static gboolean
has_cycle (const GPtrArray *known)
{
  for (guint i = 0; i < known->len; i++)
    if (((const SwProblem *) known->pdata[i])->code == SW_CODE_PREREQUISITE_CYCLE)
      return TRUE;

  return FALSE;
}

/* Returns: whether the problems of the story as a whole still hold. */
static gboolean
check_again (const SwStory *self,
             const SwStory *previous,
             const SwReading *reading,
             GPtrArray *found)
{
  const SwStoryFile *file = sw_story_find_file (self, reading->document->path);
  const SwStoryFile *old = sw_story_find_file (previous, reading->document->path);
  g_autoptr (GPtrArray) outdated = sw_problem_list_new ();

  sw_problem_list_extend (found, reading->problems);
  sw_check_one_file (self, file, found);

  return sw_check_file_translations (self, file, found) ==
         sw_check_file_translations (previous, old, outdated);
}

SwStory *
sw_story_revise (const SwStory *previous,
                 const GPtrArray *known,
                 SwSnapshot *snapshot,
                 const GPtrArray *paths,
                 GPtrArray *problems)
{
  g_autoptr (GHashTable) edited =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) sw_reading_unref);
  g_autoptr (GPtrArray) found = sw_problem_list_new ();
  g_autoptr (SwStory) self = NULL;
  Revision revision = { .previous = previous, .stale = edited };
  GHashTableIter iter;
  gpointer stale;

  /* A folder that two sagas share lists each of its files twice. */
  if (paths->len > MAX_EDITED ||
      previous->files->len != g_hash_table_size (previous->files_by_path))
    return NULL;

  for (guint i = 0; i < paths->len; i++)
    {
      SwReading *reading = read_again (previous, sw_story_find_file (previous, paths->pdata[i]),
                                       sw_snapshot_lookup (snapshot, paths->pdata[i]));

      if (reading == NULL)
        return NULL;
      g_hash_table_insert (edited, paths->pdata[i], reading);
    }

  revision.story = self = create_revision (previous, snapshot, edited);
  find_dependents (&revision, paths);
  if (has_shared_problem (known, edited))
    return NULL;

  g_hash_table_iter_init (&iter, edited);
  while (g_hash_table_iter_next (&iter, NULL, &stale))
    if (!check_again (self, previous, stale, found))
      return NULL;
  if (revision.has_new_links || has_cycle (known))
    sw_check_cycles (self, found);

  for (guint i = 0; i < known->len; i++)
    {
      SwProblem *problem = known->pdata[i];

      if (problem->code != SW_CODE_PREREQUISITE_CYCLE &&
          (problem->file == NULL || !g_hash_table_contains (edited, problem->file)))
        g_ptr_array_add (problems, sw_problem_ref (problem));
    }
  sw_problem_list_extend (problems, found);

  return g_steal_pointer (&self);
}

gboolean
sw_story_shares_outline (const SwStory *self, const SwStory *other)
{
  return self->files_by_path == other->files_by_path;
}
