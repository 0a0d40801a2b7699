#include "dmz/saves/sw-roster.h"

#include "core/sw-parallel.h"
#include "dmz/saves/sw-roster-cache.h"
#include "dmz/saves/sw-saves-private.h"
#include "dmz/saves/sw-stack.h"

#include <stdlib.h>
#include <string.h>

/* Fewer saves than this are not worth another thread. */
#define SAVES_PER_THREAD 64
#define ARENA_SIZE ((gsize) 64 * 1024)

typedef struct
{
  SwRoster *roster;
  GHashTable *unread; /* of SwSighting, by UUID */
  gpointer *uuids;    /* its keys, once the cache has had its turn */
  guint n_uuids;
  GMutex keeping; /* guards the arena */
  SwRosterProgress *progress;
  GCancellable *cancellable;
} Job;

static const char *
keep (SwArena *arena, const char *text)
{
  return text != NULL ? sw_arena_strndup (arena, text, strlen (text)) : NULL;
}

static void
keep_row (SwRosterRow *row, const SwRosterRow *source, const SwSighting *sighting, SwArena *arena)
{
  *row = *source;
  row->uuid = keep (arena, sighting->uuid);
  row->stamp = sighting->stamp;
  row->last_played = sighting->last_played;
  row->name = keep (arena, source->name);
  row->damage = keep (arena, source->damage);
  row->race = keep (arena, source->race);
  row->class = keep (arena, source->class);
  row->quests = keep (arena, source->quests);
  row->items = keep (arena, source->items);
}

static gboolean
take_cached_row (const SwRosterRow *row, gpointer data)
{
  Job *job = data;
  const SwSighting *sighting = g_hash_table_lookup (job->unread, row->uuid);

  if (sighting == NULL || sighting->stamp != row->stamp)
    return FALSE;

  keep_row (&job->roster->rows[job->roster->n_rows++], row, sighting, job->roster->arena);
  g_hash_table_remove (job->unread, row->uuid);

  return TRUE;
}

/* Ids are ASCII, or the game would not have loaded the item. */
static void
list_item (const SwStack *stack, gpointer data)
{
  GString *items = data;
  gsize start = items->len - 1;
  gsize length;
  const char *id = sw_nbt_tag_peek_ascii (stack->id, &length);

  if (id != NULL)
    {
      g_string_append_c (g_string_append_len (items, id, (gssize) length), '\n');
      if (strstr (items->str, items->str + start) < items->str + start)
        g_string_truncate (items, start + 1);
    }

  sw_stack_foreach_inside (stack, list_item, items);
}

static void
summarize (Job *job, const SwPlayer *player, const SwSighting *sighting, SwRosterRow *row)
{
  g_autoptr (GString) quests = g_string_sized_new (2048);
  g_autoptr (GString) items = g_string_append_c (g_string_sized_new (2048), '\n');
  SwRosterRow summary = {
    .name = player->name,
    .damage = player->damage,
    .race = player->race,
    .class = player->class,
    .store = player->store,
    .tp = player->tp,
    .ticks_played = player->ticks_played,
    .is_fresh = TRUE,
  };

  for (guint i = 0; i < player->quests->len; i++)
    {
      const SwSavedQuest *quest = &g_array_index (player->quests, SwSavedQuest, i);
      const char mark[] = { '\t', (char) ('0' + quest->status), quest->failures > 0 ? '1' : '0' };

      g_string_append_len (g_string_append (g_string_append_c (quests, '\n'), quest->key), mark,
                           sizeof mark);
    }

  sw_player_foreach_carried (player, list_item, items);
  sw_player_foreach_stored (player, list_item, items);
  memcpy (summary.stats, player->stats, sizeof summary.stats);
  summary.quests = quests->str;
  summary.items = items->str;
  g_mutex_lock (&job->keeping);
  keep_row (row, &summary, sighting, job->roster->arena);
  g_mutex_unlock (&job->keeping);
}

static void
read_save (guint index, gpointer data)
{
  Job *job = data;
  const SwSighting *sighting = g_hash_table_lookup (job->unread, job->uuids[index]);
  g_autoptr (SwPlayer) player = g_cancellable_is_cancelled (job->cancellable)
                                    ? NULL
                                    : sw_saves_load_sighted (job->roster->saves, sighting);

  if (player != NULL)
    summarize (job, player, sighting, &job->roster->rows[job->roster->n_rows + index]);
  g_atomic_int_inc (&job->progress->done);
}

static void
read_unread (Job *job)
{
  SwRoster *self = job->roster;
  g_autofree gpointer *uuids = job->uuids =
      g_hash_table_get_keys_as_array (job->unread, &job->n_uuids);

  g_atomic_int_set (&job->progress->total, job->n_uuids);
  sw_parallel_for (job->n_uuids, job->n_uuids / SAVES_PER_THREAD, read_save, job);

  /* A file can go between being listed and being read. */
  for (guint i = 0; i < job->n_uuids; i++)
    if (self->rows[self->n_rows + i].uuid != NULL)
      self->rows[self->n_rows + self->n_read++] = self->rows[self->n_rows + i];
  self->n_rows += self->n_read;
}

static int
compare_rows (const void *a, const void *b)
{
  const SwRosterRow *one = a;
  const SwRosterRow *other = b;
  int order = (one->name == NULL) - (other->name == NULL);

  if (order == 0 && one->name != NULL)
    order = g_ascii_strcasecmp (one->name, other->name);

  return order != 0 ? order : strcmp (one->uuid, other->uuid);
}

SwRoster *
sw_roster_new (const SwSaves *saves, SwRosterProgress *progress, GCancellable *cancellable)
{
  g_autoptr (SwRoster) self = g_atomic_rc_box_new0 (SwRoster);
  g_autoptr (GHashTable) sightings = sw_saves_scan (saves);
  g_autoptr (SwRosterCache) cache = NULL;
  SwRosterProgress unwatched = { 0 };
  Job job = { self, sightings, .progress = progress != NULL ? progress : &unwatched,
              .cancellable = cancellable };

  self->saves = sw_saves_ref (saves);
  self->rows = g_new0 (SwRosterRow, g_hash_table_size (sightings) + 1);
  self->arena = sw_arena_new (ARENA_SIZE);
  if (g_hash_table_size (sightings) == 0)
    return g_steal_pointer (&self);

  cache = sw_roster_cache_open (sw_saves_get_layout (saves), take_cached_row, &job);
  read_unread (&job);
  sw_roster_cache_update (cache, self->rows, self->n_rows);
  if (g_cancellable_is_cancelled (cancellable))
    return NULL;

  /* A player can be renamed without their save changing. */
  for (guint i = 0; i < self->n_rows; i++)
    {
      const char *name = sw_saves_get_name (saves, self->rows[i].uuid);

      if (name != NULL)
        self->rows[i].name = name;
    }
  qsort (self->rows, self->n_rows, sizeof *self->rows, compare_rows);

  return g_steal_pointer (&self);
}

static void
clear_roster (gpointer data)
{
  SwRoster *self = data;

  sw_saves_unref (self->saves);
  sw_arena_free (self->arena);
  g_free (self->rows);
}

SwRoster *
sw_roster_ref (const SwRoster *self)
{
  return g_atomic_rc_box_acquire ((SwRoster *) self);
}

void
sw_roster_unref (SwRoster *self)
{
  g_atomic_rc_box_release_full (self, clear_roster);
}
