#include "config.h"

#include "host/sw-survey.h"

#include "files/sw-kind.h"
#include "files/sw-path.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_DEPTH 24
#define MAX_FOLDERS 20000
#define MAX_NAME_LENGTH 255

/* What is wanted */

typedef struct
{
  const char *home;
  const char *rest;
  gboolean is_deep;
} Place;

typedef enum
{
  REACH_NONE,
  REACH_INSIDE, /* a place that is taken with all its folders */
  REACH_FIXED,  /* a place, or on the way to one */
} Reach;

static Reach
find_reach (const SwLayout *layout, const char *folder)
{
  const Place places[] = {
    { layout->story, "", TRUE },
    { layout->config, "", TRUE },
    { layout->own, "", TRUE },
    { layout->typewriter, "pages/", TRUE },
    { layout->typewriter, "staging/", TRUE },
    { layout->typewriter, "assets/artifacts/" },
    { layout->typewriter, "extensions/" },
    { layout->world, "playerdata/" },
    { layout->world, "stats/" },
    { layout->world, "players/data/" },
    { layout->world, "players/stats/" },
    { layout->world, "datapacks/", TRUE },
    { "", "dragonballs/", TRUE },
    { "", "resourcepacks/", TRUE },
    { "", "mods/" },
  };
  Reach reach = REACH_NONE;

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *place = g_strconcat (places[i].home, places[i].rest, NULL);

      if (g_str_has_prefix (place, folder))
        return REACH_FIXED;
      if (places[i].is_deep && g_str_has_prefix (folder, place))
        reach = REACH_INSIDE;
    }

  return sw_kind_find (layout, folder)->flags & SW_KIND_STAYS_HERE ? REACH_NONE : reach;
}

SwFileUse
sw_survey_judge (const SwLayout *layout, const char *path)
{
  const SwKind *kind = sw_kind_find (layout, path);
  SwNeed need = sw_unpack_judge (path);

  if ((kind->flags & SW_KIND_STAYS_HERE) || strstr (path, "/.sagawright-") != NULL)
    return SW_USE_NONE;
  if (!(kind->flags & SW_KIND_APART))
    return SW_USE_CONTENT;
  if (need != SW_NEED_BYTES)
    return need == SW_NEED_NAME ? SW_USE_NAME : SW_USE_NONE;
  if (strchr (path, '/') == NULL || kind == SW_KIND (LEVEL))
    return SW_USE_SERVER_FILE;

  return kind->reload == SW_RELOAD_PLAYER || sw_path_is_in (path, layout->world, "stats/") ||
                 sw_path_is_in (path, layout->world, "players/") ||
                 sw_path_is_in (path, layout->typewriter, "assets/")
             ? SW_USE_PLAYERS_FILE
             : SW_USE_ASSET;
}

/* Walking */

static gboolean
list (SwSurvey *self, SwHost *host, GPtrArray *tasks, GError **error)
{
  if (!sw_sftp_run (host->sftp, tasks, error))
    return FALSE;

  while (tasks->len > 0)
    {
      SwTask *task = g_ptr_array_steal_index (tasks, tasks->len - 1);

      g_hash_table_replace (task->kind == SW_TASK_LIST ? self->listings : self->reads, task->path,
                            task);
    }

  return TRUE;
}

static void
omit (SwSurvey *self, const char *path, const char *cause)
{
  g_hash_table_insert (self->omitted, g_strdup (path), g_strdup (cause));
}

/* Owners do move a world to another disk, so the few fixed places may be links. */
static void
take_entry (SwSurvey *self,
            const SwLayout *layout,
            const char *parent,
            const SwEntry *entry,
            GPtrArray *below)
{
  g_autofree char *path = g_strconcat (parent, entry->name, NULL);
  g_autofree char *folder = g_strconcat (path, "/", NULL);
  Reach reach = find_reach (layout, folder);

  if (*entry->name == '\0' || strchr (entry->name, '/') != NULL ||
      strlen (entry->name) > MAX_NAME_LENGTH)
    omit (self, path, _ ("no file can have that name"));
  else if (entry->kind == SW_ENTRY_FOLDER ? reach != REACH_NONE
                                          : entry->kind == SW_ENTRY_OTHER && reach == REACH_FIXED)
    g_ptr_array_add (below, g_steal_pointer (&folder));
  else if (entry->kind == SW_ENTRY_FILE && sw_survey_judge (layout, path) != SW_USE_NONE)
    g_hash_table_insert (self->files, g_steal_pointer (&path), (gpointer) entry);
  else if (entry->kind == SW_ENTRY_OTHER &&
           (reach != REACH_NONE || sw_survey_judge (layout, path) < SW_USE_NAME))
    omit (self, path, _ ("it is only a link"));
}

static gboolean
fail_too_many (GError **error)
{
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
               _ ("The host lists more than any server has: over %u files or %u folders, or "
                  "folders more than %u deep."),
               SW_SFTP_MAX_ENTRIES, MAX_FOLDERS, MAX_DEPTH);

  return FALSE;
}

static gboolean
list_unknown (SwSurvey *self, SwHost *host, const GPtrArray *folders, GError **error)
{
  g_autoptr (GPtrArray) tasks = sw_tasks_new ();

  for (guint i = 0; i < folders->len; i++)
    if (!g_hash_table_contains (self->listings, folders->pdata[i]))
      sw_tasks_add (tasks, SW_TASK_LIST, folders->pdata[i]);

  return list (self, host, tasks, error);
}

gboolean
sw_survey_finish (SwSurvey *self, SwHost *host, const SwLayout *layout, GError **error)
{
  g_autoptr (GPtrArray) below = g_ptr_array_new_with_free_func (g_free);
  guint n_entries = 0;

  g_ptr_array_add (below, g_strdup (""));
  for (guint depth = 0; below->len > 0; depth++)
    {
      g_autoptr (GPtrArray) folders = g_steal_pointer (&below);

      below = g_ptr_array_new_with_free_func (g_free);
      if (depth > MAX_DEPTH || self->folders->len + folders->len > MAX_FOLDERS)
        return fail_too_many (error);
      if (!list_unknown (self, host, folders, error))
        return FALSE;

      for (guint i = 0; i < folders->len; i++)
        {
          const SwTask *task = g_hash_table_lookup (self->listings, folders->pdata[i]);

          n_entries += task->entries != NULL ? task->entries->len : 0;
          if (n_entries > SW_SFTP_MAX_ENTRIES ||
              g_error_matches (task->error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE))
            return fail_too_many (error);

          g_ptr_array_add (self->folders, task->path);
          if (task->error != NULL)
            omit (self, task->path, task->error->message);
          for (guint j = 0; task->entries != NULL && task->error == NULL && j < task->entries->len;
               j++)
            take_entry (self, layout, task->path, &g_array_index (task->entries, SwEntry, j),
                        below);
        }
    }

  return TRUE;
}

/* An emptied or suspended server must not look as if its owner had deleted every file. */
static gboolean
check_root (const SwTask *root, const SwTask *properties, GError **error)
{
  if (root->error != NULL)
    return sw_host_fail_reading (root, error);
  if (!sw_host_is_server (root->entries))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                           _ ("The server is no longer in its folder at the host. The copy here "
                              "stays as it is."));
      return FALSE;
    }

  return properties->error == NULL ||
         sw_host_find_entry (root->entries, properties->path) == NULL ||
         sw_host_fail_reading (properties, error);
}

SwSurvey *
sw_survey_begin (SwHost *host, GPtrArray *likely, GError **error)
{
  g_autoptr (SwSurvey) self = g_new0 (SwSurvey, 1);
  const SwTask *properties;

  self->listings =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) sw_task_free);
  self->reads =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) sw_task_free);
  self->folders = g_ptr_array_new ();
  self->files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->omitted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  sw_tasks_add (likely, SW_TASK_LIST, "");
  if (!list (self, host, likely, error))
    return NULL;

  properties = g_hash_table_lookup (self->reads, SW_SURVEY_PROPERTIES);
  self->properties = properties->bytes;

  return check_root (g_hash_table_lookup (self->listings, ""), properties, error)
             ? g_steal_pointer (&self)
             : NULL;
}

void
sw_survey_free (SwSurvey *self)
{
  g_hash_table_unref (self->listings);
  g_ptr_array_unref (self->folders);
  g_hash_table_unref (self->files);
  g_hash_table_unref (self->omitted);
  g_hash_table_unref (self->reads);
  g_free (self);
}

gboolean
sw_survey_lacks (const SwSurvey *self, const char *path)
{
  for (const char *p = strchr (path, '/'); p != NULL; p = strchr (p + 1, '/'))
    {
      g_autofree char *link = g_strndup (path, p - path);
      g_autofree char *folder = g_strndup (path, p - path + 1);

      if (g_hash_table_contains (self->omitted, link) ||
          g_hash_table_contains (self->omitted, folder))
        return FALSE;
    }

  return !g_hash_table_contains (self->files, path) && !g_hash_table_contains (self->omitted, path);
}
