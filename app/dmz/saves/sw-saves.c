#include "config.h"

#include "dmz/saves/sw-saves-private.h"

#include "core/sw-text.h"
#include "files/sw-world-lock.h"

#include <glib/gi18n.h>
#include <string.h>

#define NS_PER_SECOND G_GINT64_CONSTANT (1000000000)

struct _SwSaves
{
  SwSnapshot *snapshot;
  const SwLayout *layout;
  SwStore store;
  SwDatabase *database; /* NULL unless it is the store, and was asked */
  char *warning;
  char *folder; /* of the players' files */
  char *statistics_folder;
  char *host; /* the UUID of a single player; else NULL */
  SwNames names;
};

static GBytes *
read_file (const SwSaves *self, const char *path, GError **error)
{
  const SwDocument *document = sw_snapshot_lookup (self->snapshot, path);
  g_autofree char *filename = g_strconcat (self->layout->root, "/", path, NULL);

  if (document != NULL && document->bytes != NULL)
    return g_bytes_ref (document->bytes);

  return sw_disk_read (filename, SW_NBT_MAX_SIZE, error);
}

static SwNbt *
read_nbt (const SwSaves *self, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = read_file (self, path, error);

  return bytes != NULL ? sw_nbt_parse (bytes, error) : NULL;
}

static gboolean
exists (const SwSaves *self, const char *folder, const char *rest)
{
  g_autofree char *filename = g_build_filename (self->layout->root, folder, rest, NULL);

  return g_file_test (filename, G_FILE_TEST_EXISTS);
}

static SwStore
read_store (const SwStorageSettings *storage)
{
  if (storage->type != SW_STORAGE_DATABASE)
    return storage->type == SW_STORAGE_JSON ? SW_STORE_JSON : SW_STORE_NBT;

  return sw_text_is_blank (storage->host) || sw_text_is_blank (storage->database) ||
                 sw_text_is_blank (storage->username) || sw_text_is_blank (storage->password)
             ? SW_STORE_NBT
             : SW_STORE_DATABASE;
}

/* A dedicated server ignores the player in level.dat. */
static char *
find_host (const SwSaves *self)
{
  g_autofree char *path = g_strconcat (self->layout->world, "level.dat", NULL);
  g_autoptr (SwNbt) level =
      exists (self, "", "server.properties") ? NULL : read_nbt (self, path, NULL);

  return level != NULL ? sw_uuid_from_tag (sw_nbt_tag_find (sw_nbt_get_root (level), "Data",
                                                            "Player", "UUID", NULL))
                       : NULL;
}

SwSaves *
sw_saves_new (const SwStory *story, SwDatabase *database)
{
  const SwSnapshot *snapshot = sw_story_get_sources (story)->snapshot;
  SwSaves *self = g_atomic_rc_box_new0 (SwSaves);
  const char *stale = _ ("What is shown comes from the players’ files, and may be out of date.");
  gboolean is_new_layout;

  self->snapshot = sw_snapshot_ref (snapshot);
  self->layout = sw_snapshot_get_layout (snapshot);
  self->store = read_store (&sw_story_get_sources (story)->settings->storage);
  sw_names_load (&self->names, self->layout);
  self->host = find_host (self);

  is_new_layout = exists (self, self->layout->world, "players/data");
  self->folder =
      g_strconcat (self->layout->world, is_new_layout ? "players/data/" : "playerdata/", NULL);
  self->statistics_folder =
      g_strconcat (self->layout->world, is_new_layout ? "players/stats/" : "stats/", NULL);

  if (self->store != SW_STORE_DATABASE)
    return self;

  if (database != NULL && database->error == NULL)
    self->database = sw_database_ref (database);
  else
    self->warning = g_strjoin (
        " ",
        database != NULL
            ? database->error->message
            : _ ("This server keeps its players in a database, which has not been read."),
        stale, NULL);

  return self;
}

static void
clear_saves (gpointer data)
{
  SwSaves *self = data;

  sw_snapshot_unref (self->snapshot);
  g_clear_pointer (&self->database, sw_database_unref);
  sw_names_clear (&self->names);
  g_free (self->warning);
  g_free (self->folder);
  g_free (self->statistics_folder);
  g_free (self->host);
}

SwSaves *
sw_saves_ref (const SwSaves *self)
{
  return g_atomic_rc_box_acquire ((SwSaves *) self);
}

void
sw_saves_unref (SwSaves *self)
{
  g_atomic_rc_box_release_full (self, clear_saves);
}

SwStore
sw_saves_get_store (const SwSaves *self)
{
  return self->store;
}

const char *
sw_saves_get_warning (const SwSaves *self)
{
  return self->warning;
}

const char *
sw_saves_get_names_warning (const SwSaves *self)
{
  return self->names.warning;
}

const SwLayout *
sw_saves_get_layout (const SwSaves *self)
{
  return self->layout;
}

static const SwDatabaseRow *
find_row (const SwSaves *self, const char *uuid)
{
  return self->database != NULL ? g_hash_table_lookup (self->database->rows, uuid) : NULL;
}

GList *
sw_saves_list_named (const SwSaves *self)
{
  return g_list_sort (g_hash_table_get_keys (self->names.by_uuid), (GCompareFunc) g_strcmp0);
}

const char *
sw_saves_get_name (const SwSaves *self, const char *uuid)
{
  const char *name = g_hash_table_lookup (self->names.by_uuid, uuid);
  const SwDatabaseRow *row = name == NULL ? find_row (self, uuid) : NULL;

  return row != NULL ? row->name : name;
}

char *
sw_saves_dup_path (const SwSaves *self, const char *uuid, SwStore store)
{
  if (store == SW_STORE_NBT)
    return g_strconcat (self->folder, uuid, ".dat", NULL);
  if (store == SW_STORE_LEVEL && g_strcmp0 (uuid, self->host) == 0)
    return g_strconcat (self->layout->world, "level.dat", NULL);
  if (store == SW_STORE_JSON && self->store == SW_STORE_JSON)
    return g_strconcat (self->layout->story, "playerdata_json/", uuid, ".json", NULL);

  return NULL;
}

/* Finding everyone */

typedef struct
{
  GHashTable *sightings;
  const char *suffix;
  gboolean is_statistics;
} Scan;

static SwSighting *
sight (GHashTable *sightings, const char *name, guint64 first, guint64 second)
{
  SwSighting wanted = { 0 };
  SwSighting *sighting;

  g_strlcpy (wanted.uuid, name, sizeof wanted.uuid);
  sighting = g_hash_table_lookup (sightings, wanted.uuid);
  if (sighting == NULL)
    {
      sighting = g_memdup2 (&wanted, sizeof wanted);
      g_hash_table_insert (sightings, sighting->uuid, sighting);
    }

  /* FNV's prime, over whole words */
  sighting->stamp = (((sighting->stamp ^ first) * 0x100000001b3) ^ second) * 0x100000001b3;

  return sighting;
}

static gboolean
begins_with_uuid (const char *name)
{
  for (guint i = 0; i < SW_UUID_LENGTH; i++)
    if (i == 8 || i == 13 || i == 18 || i == 23 ? name[i] != '-' : !g_ascii_isxdigit (name[i]))
      return FALSE;

  return TRUE;
}

static void
mark_saved (SwSighting *sighting, gint64 time)
{
  sighting->is_saved = TRUE;
  sighting->last_played = MAX (sighting->last_played, time);
}

static void
sight_file (const char *name, gint64 modified, gint64 size, gpointer data)
{
  const Scan *scan = data;
  SwSighting *sighting;

  if (!begins_with_uuid (name) || !g_str_equal (name + SW_UUID_LENGTH, scan->suffix))
    return;

  sighting = sight (scan->sightings, name, modified, size);
  if (scan->is_statistics)
    sighting->has_statistics = TRUE;
  else
    mark_saved (sighting, modified / NS_PER_SECOND);
}

static void
scan_folder (const SwSaves *self, const char *folder, Scan *scan)
{
  g_autofree char *filename = sw_layout_dup_filename (self->layout, folder);
  g_autoptr (GPtrArray) repaired = sw_snapshot_list (self->snapshot, folder, "");

  sw_disk_list (filename, scan->suffix, sight_file, scan);
  for (guint i = 0; i < repaired->len; i++)
    {
      const SwDocument *document = repaired->pdata[i];

      if (document->bytes != NULL)
        sight_file (document->name, 0, g_bytes_hash (document->bytes), scan);
    }
}

static gboolean
is_unsaved (gpointer uuid, gpointer sighting, gpointer user_data)
{
  return !((const SwSighting *) sighting)->is_saved;
}

GHashTable *
sw_saves_scan (const SwSaves *self)
{
  GHashTable *sightings = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autofree char *json_folder = g_strconcat (self->layout->story, "playerdata_json/", NULL);
  g_autofree char *level_path = g_strconcat (self->layout->world, "level.dat", NULL);
  g_autoptr (GBytes) level = self->host != NULL ? read_file (self, level_path, NULL) : NULL;

  scan_folder (self, self->folder, &(Scan){ sightings, ".dat" });
  scan_folder (self, self->statistics_folder, &(Scan){ sightings, ".json", TRUE });
  if (self->store == SW_STORE_JSON)
    scan_folder (self, json_folder, &(Scan){ sightings, ".json" });
  if (level != NULL)
    mark_saved (sight (sightings, self->host, SW_STORE_LEVEL, g_bytes_hash (level)), 0);

  if (self->database != NULL)
    {
      const SwDatabaseRow *row;
      const char *uuid;
      GHashTableIter iter;

      g_hash_table_iter_init (&iter, self->database->rows);
      while (g_hash_table_iter_next (&iter, (gpointer *) &uuid, (gpointer *) &row))
        mark_saved (sight (sightings, uuid, row->updated, g_bytes_hash (row->data)), row->updated);
    }

  g_hash_table_foreach_remove (sightings, is_unsaved, NULL);

  return sightings;
}

GPtrArray *
sw_saves_list (const SwSaves *self)
{
  g_autoptr (GHashTable) sightings = sw_saves_scan (self);
  g_autoptr (GList) sorted = g_list_sort (g_hash_table_get_keys (sightings), (GCompareFunc) strcmp);
  GPtrArray *uuids = g_ptr_array_new_with_free_func (g_free);

  for (const GList *l = sorted; l != NULL; l = l->next)
    g_ptr_array_add (uuids, g_strdup (l->data));

  return uuids;
}

/* Loading one */

static SwNbt *
read_record (const SwSaves *self, const char *uuid, GError **error)
{
  g_autofree char *path = sw_saves_dup_path (self, uuid, SW_STORE_JSON);
  g_autoptr (GBytes) bytes = path != NULL ? read_file (self, path, error) : NULL;
  const SwDatabaseRow *row = find_row (self, uuid);

  if (row != NULL)
    return sw_nbt_parse (row->data, error);

  return bytes != NULL ? sw_json_store_parse (bytes, error) : NULL;
}

/* The file lists every block that was ever mined; searching it is far quicker than parsing it. */
static gint64
read_ticks_played (const SwSaves *self, const char *uuid)
{
  static const char *const keys[] = { "\"minecraft:play_time\"", "\"minecraft:play_one_minute\"" };
  g_autofree char *path = g_strconcat (self->statistics_folder, uuid, ".json", NULL);
  g_autoptr (GBytes) bytes = read_file (self, path, NULL);
  const char *text = bytes != NULL ? g_bytes_get_data (bytes, NULL) : NULL;

  for (guint i = 0; text != NULL && i < G_N_ELEMENTS (keys); i++)
    {
      const char *key = strstr (text, keys[i]);
      const char *colon = key != NULL ? strchr (key + strlen (keys[i]), ':') : NULL;

      if (colon != NULL)
        return CLAMP (g_ascii_strtoll (colon + 1, NULL, 10), 0, G_MAXINT);
    }

  return -1;
}

static char *
describe_failure (const char *path, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (path);

  return g_strdup_printf (g_str_has_suffix (error->message, ".") ? _ ("“%s” cannot be read: %s")
                                                                 : _ ("“%s” cannot be read: %s."),
                          name, error->message);
}

static gboolean
is_failure (const GError *error)
{
  return error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

static void
name_player (const SwSaves *self, SwPlayer *player)
{
  const char *name = sw_saves_get_name (self, player->uuid);

  if (name != NULL)
    player->name = sw_player_keep (player, name);
}

static void
name_party (const SwSaves *self, SwPlayer *player)
{
  SwNbtTag member;
  SwNbtIter iter;

  sw_nbt_iter_init (&iter, sw_nbt_tag_find (player->quest_data, "partyState", "members", NULL));
  while (sw_nbt_iter_next (&iter, &member))
    {
      g_autofree char *uuid = sw_nbt_tag_dup_string (member);
      const char *name = sw_saves_get_name (self, uuid);

      if (!g_str_equal (uuid, player->uuid))
        player->party =
            sw_arena_printf (player->arena, "%s%s%s", player->party != NULL ? player->party : "",
                             player->party != NULL ? ", " : "", name != NULL ? name : uuid);
    }
}

static gboolean
has_save (const SwSaves *self, const char *uuid)
{
  g_autofree char *name = g_strconcat (uuid, ".dat", NULL);

  return exists (self, self->folder, name) || find_row (self, uuid) != NULL;
}

/* A change of online-mode gives every player a new UUID, and leaves the old save behind. */
static void
find_namesake (const SwSaves *self, SwPlayer *player)
{
  g_auto (GStrv) uuids =
      player->name != NULL ? sw_names_dup_uuids (&self->names, player->name) : NULL;
  gboolean comes_first = FALSE;

  for (guint i = 0; uuids != NULL && uuids[i] != NULL && player->namesake == NULL; i++)
    if (g_str_equal (uuids[i], player->uuid))
      comes_first = TRUE;
    else if (has_save (self, uuids[i]))
      {
        player->is_superseded = !comes_first;
        player->namesake = sw_arena_printf (
            player->arena,
            comes_first
                ? _ ("Another save, %s, has this name too, as after a change of online-mode. "
                     "The server knows the player by the one shown here.")
                : _ ("Another save, %s, has this name too, as after a change of online-mode. "
                     "The server knows the player by that one, and so do commands."),
            uuids[i]);
      }
}

static char *
describe_damage (const SwSaves *self, const char *uuid, const char *path, const GError *error)
{
  g_autofree char *failure = describe_failure (path, error);
  g_autoptr (SwPlayer) older = sw_saves_load_older (self, uuid, NULL);

  if (older == NULL)
    return g_steal_pointer (&failure);

  /* Translators: the first %s is a sentence on what is damaged. */
  return g_strdup_printf (
      _ ("%s The save before it, “%s.dat_old”, is sound, and the Players page can restore it."),
      failure, uuid);
}

static SwPlayer *
load (const SwSaves *self, const char *uuid, gboolean has_statistics)
{
  SwStore own_store = g_strcmp0 (uuid, self->host) == 0 ? SW_STORE_LEVEL : SW_STORE_NBT;
  g_autofree char *path = sw_saves_dup_path (self, uuid, own_store);
  g_autoptr (GError) file_error = NULL;
  g_autoptr (GError) record_error = NULL;
  SwNbt *file = read_nbt (self, path, &file_error);
  SwNbt *record = read_record (self, uuid, &record_error);
  g_autofree char *damage =
      is_failure (file_error) ? describe_damage (self, uuid, path, file_error) : NULL;
  SwPlayer *player;

  if (file == NULL && record == NULL && damage == NULL && !is_failure (record_error))
    return NULL;

  player = sw_player_new (uuid, file, record, record != NULL ? self->store : own_store);
  name_player (self, player);
  player->damage = sw_player_keep (player, damage);
  player->warning = sw_player_keep (player, self->warning);
  player->ticks_played = has_statistics ? read_ticks_played (self, uuid) : -1;
  if (is_failure (record_error))
    player->warning = sw_arena_printf (
        player->arena,
        _ ("The player’s record (%s) cannot be read, so the game falls back on their file: %s"),
        sw_store_get_label (self->store), record_error->message);
  if (file == NULL && record == NULL && damage == NULL)
    player->damage = g_steal_pointer (&player->warning);

  return player;
}

SwPlayer *
sw_saves_load (const SwSaves *self, const char *uuid)
{
  SwPlayer *player = load (self, uuid, TRUE);

  if (player != NULL)
    {
      name_party (self, player);
      find_namesake (self, player);
    }

  return player;
}

SwPlayer *
sw_saves_load_sighted (const SwSaves *self, const SwSighting *sighting)
{
  return load (self, sighting->uuid, sighting->has_statistics);
}

static SwPlayer *
load_file (const SwSaves *self, const char *filename, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = sw_disk_read (filename, SW_NBT_MAX_SIZE, &cause);
  g_autoptr (SwNbt) file = bytes != NULL ? sw_nbt_parse (bytes, &cause) : NULL;
  g_autofree char *name = g_filename_display_basename (filename);
  g_autofree char *uuid = NULL;
  SwPlayer *player;

  if (file != NULL && sw_nbt_tag_get_member (sw_player_find_root (file), "Pos").type != SW_NBT_LIST)
    g_set_error_literal (&cause, SW_NBT_ERROR, SW_NBT_ERROR_DAMAGED, _ ("It holds no player"));
  if (cause != NULL)
    {
      g_autofree char *message = describe_failure (filename, cause);

      g_set_error_literal (error, cause->domain, cause->code, message);
      return NULL;
    }

  uuid = sw_uuid_from_tag (sw_nbt_tag_get_member (sw_player_find_root (file), "UUID"));
  player = sw_player_new (uuid != NULL ? uuid : name, g_steal_pointer (&file), NULL, SW_STORE_NBT);
  player->is_stray = TRUE;
  name_player (self, player);

  return player;
}

SwPlayer *
sw_saves_load_older (const SwSaves *self, const char *uuid, GError **error)
{
  g_autofree char *filename =
      g_strconcat (self->layout->root, "/", self->folder, uuid, ".dat_old", NULL);

  return load_file (self, filename, error);
}

gboolean
sw_saves_is_player_file (const char *filename)
{
  return (g_str_has_suffix (filename, ".dat") || g_str_has_suffix (filename, ".dat_old")) &&
         g_file_test (filename, G_FILE_TEST_IS_REGULAR);
}

static SwPlayer *
find_in_caches (const SwSaves *self, const char *name)
{
  g_auto (GStrv) uuids = sw_names_dup_uuids (&self->names, name);
  SwPlayer *player = NULL;

  for (guint i = 0; player == NULL && uuids[i] != NULL; i++)
    player = sw_saves_load (self, uuids[i]);
  if (player != NULL && player->name == NULL)
    player->name = sw_player_keep (player, name);

  return player;
}

/* Paper and the database keep names where only loading the player finds them. */
static SwPlayer *
find_in_saves (const SwSaves *self, const char *name)
{
  g_autoptr (GPtrArray) uuids = sw_saves_list (self);

  for (guint i = 0; i < uuids->len; i++)
    {
      g_autoptr (SwPlayer) player = g_hash_table_contains (self->names.by_uuid, uuids->pdata[i])
                                        ? NULL
                                        : sw_saves_load (self, uuids->pdata[i]);

      if (player != NULL && sw_text_equal_nocase (player->name, name))
        return g_steal_pointer (&player);
    }

  return NULL;
}

SwPlayer *
sw_saves_find (const SwSaves *self, const char *who, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (who, -1);
  g_autoptr (SwPlayer) player = NULL;

  if (sw_saves_is_player_file (who))
    return load_file (self, who, error);

  if (g_uuid_string_is_valid (lower))
    player = sw_saves_load (self, lower);
  else if ((player = find_in_caches (self, who)) == NULL)
    player = find_in_saves (self, who);

  if (player == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("This server has no save of a player “%s”."), who);
  else if (player->damage != NULL && player->data.type == SW_NBT_END)
    g_set_error_literal (error, SW_NBT_ERROR, SW_NBT_ERROR_DAMAGED, player->damage);
  else
    return g_steal_pointer (&player);

  return NULL;
}
