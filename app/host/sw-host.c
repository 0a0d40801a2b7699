#include "config.h"

#include "host/sw-host.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_SEARCH_DEPTH 3
#define MAX_SEARCHED_FOLDERS 200 /* at one depth */

SwHost *
sw_host_new (SwLogin *login, SwWire *wire, GError **error)
{
  const SwHost self = { login, NULL, sw_sftp_new (wire, error) };

  if (self.sftp == NULL)
    return NULL;

  sw_sftp_set_root (self.sftp, *login->path != '\0' ? login->path : ".");

  return g_memdup2 (&self, sizeof self);
}

SwHost *
sw_host_connect (SwLogin *login, GCancellable *cancellable, GError **error)
{
  g_autoptr (SwSsh) ssh = sw_ssh_connect (login, cancellable, error);
  SwWire *wire = ssh != NULL ? sw_ssh_open_sftp (ssh, error) : NULL;
  SwHost *self = wire != NULL ? sw_host_new (login, wire, error) : NULL;

  if (self != NULL)
    self->ssh = g_steal_pointer (&ssh);

  return self;
}

void
sw_host_free (SwHost *self)
{
  if (self->ssh != NULL && sw_sftp_is_broken (self->sftp))
    sw_ssh_drop_unsent (self->ssh);
  sw_sftp_free (self->sftp);
  g_clear_pointer (&self->ssh, sw_ssh_free);
  g_free (self);
}

gboolean
sw_host_reconnect (SwHost *self)
{
  g_autoptr (SwHost) other = self->ssh != NULL ? sw_host_connect (self->login, NULL, NULL) : NULL;
  const SwHost old = *self;

  if (other == NULL)
    return FALSE;

  *self = *other;
  *other = old;

  return TRUE;
}

const SwEntry *
sw_host_find_entry (const GArray *listing, const char *name)
{
  for (guint i = 0; i < listing->len; i++)
    if (g_str_equal (g_array_index (listing, SwEntry, i).name, name))
      return &g_array_index (listing, SwEntry, i);

  return NULL;
}

gboolean
sw_host_is_server (const GArray *listing)
{
  return sw_host_find_entry (listing, "server.properties") != NULL ||
         (sw_host_find_entry (listing, "world") != NULL &&
          (sw_host_find_entry (listing, "config") != NULL ||
           sw_host_find_entry (listing, "plugins") != NULL));
}

gboolean
sw_host_fail_reading (const SwTask *task, GError **error)
{
  g_autofree char *shown = sw_wire_dup_shown (*task->path != '\0' ? task->path : ".");

  g_set_error (error, task->error->domain, task->error->code,
               _ ("“%s” cannot be read at the host: %s."), shown, task->error->message);

  return FALSE;
}

/* Finding the server */

static void
add_subfolders (GPtrArray *tasks, const SwTask *parent)
{
  for (guint i = 0; i < parent->entries->len && tasks->len < MAX_SEARCHED_FOLDERS; i++)
    {
      const SwEntry *entry = &g_array_index (parent->entries, SwEntry, i);
      g_autofree char *path = g_build_path ("/", parent->path, entry->name, NULL);

      if (entry->kind == SW_ENTRY_FOLDER && *entry->name != '.' && *entry->name != '\0' &&
          strchr (entry->name, '/') == NULL)
        sw_tasks_add (tasks, SW_TASK_LIST, path);
    }
}

/* Adds the paths of the topmost servers among the folders @listed or below them. */
static gboolean
search (SwHost *self, const GPtrArray *listed, guint depth, GPtrArray *found, GError **error)
{
  g_autoptr (GPtrArray) below = sw_tasks_new ();

  for (guint i = 0; i < listed->len; i++)
    {
      const SwTask *task = listed->pdata[i];

      if (task->kind != SW_TASK_LIST || task->error != NULL)
        continue;

      if (sw_host_is_server (task->entries))
        g_ptr_array_add (found, g_strdup (task->path));
      else if (depth < MAX_SEARCH_DEPTH)
        add_subfolders (below, task);
    }

  return found->len > 0 || below->len == 0 ||
         (sw_sftp_run (self->sftp, below, error) && search (self, below, depth + 1, found, error));
}

static gboolean
fail_finding (const char *start, const SwTask *listing, const GPtrArray *found, GError **error)
{
  g_autofree char *shown = sw_wire_dup_shown (start);
  g_autofree char *first = found->len > 0 ? g_build_path ("/", start, found->pdata[0], NULL) : NULL;
  g_autofree char *example = first != NULL ? sw_wire_dup_shown (first) : NULL;

  if (listing->error != NULL)
    g_set_error (error, G_IO_ERROR, listing->error->code,
                 _ ("The folder “%s” cannot be opened at the host: %s. Leave the folder out, and "
                    "Sagawright looks for the server."),
                 shown, listing->error->message);
  else if (example != NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                 _ ("The host has several servers. Put the folder of one at the end of the "
                    "address, such as “%s”."),
                 example);
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("There is no server in “%s” at the host. Put the folder that has "
                    "server.properties at the end of the address."),
                 shown);

  return FALSE;
}

gboolean
sw_host_find_server (SwHost *self, GError **error)
{
  g_autoptr (GPtrArray) tasks = sw_tasks_new ();
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);
  const SwTask *resolving = sw_tasks_add (tasks, SW_TASK_RESOLVE, "");
  const SwTask *listing = sw_tasks_add (tasks, SW_TASK_LIST, "");
  g_autofree char *start = NULL;

  if (!sw_sftp_run (self->sftp, tasks, error) || !search (self, tasks, 0, found, error))
    return FALSE;

  start = g_strdup (resolving->error == NULL ? resolving->to : self->login->path);
  if (found->len != 1)
    return fail_finding (start, listing, found, error);

  g_free (self->login->path);
  self->login->path = g_build_path ("/", start, found->pdata[0], NULL);

  /* In an address, a lone "/" stands for the user's own folder. */
  if (g_str_equal (self->login->path, "/"))
    *self->login->path = '\0';
  sw_sftp_set_root (self->sftp, *self->login->path != '\0' ? self->login->path : ".");

  return TRUE;
}

/* Missing files */

static gboolean
is_missing (SwHost *self, const char *path)
{
  g_autoptr (GPtrArray) tasks = sw_tasks_new ();
  const char *slash = strrchr (path, '/');
  g_autofree char *parent = g_strndup (path, slash != NULL ? slash - path : 0);
  const SwTask *listing = sw_tasks_add (tasks, SW_TASK_LIST, parent);

  if (!sw_sftp_run (self->sftp, tasks, NULL))
    return FALSE;

  return listing->error == NULL
             ? sw_host_find_entry (listing->entries, slash != NULL ? slash + 1 : path) == NULL
             : slash != NULL && is_missing (self, parent);
}

gboolean
sw_host_look (SwHost *self, const GPtrArray *tasks, GError **error)
{
  if (!sw_sftp_run (self->sftp, tasks, error))
    return FALSE;

  for (guint i = 0; i < tasks->len; i++)
    {
      const SwTask *task = tasks->pdata[i];

      if (task->error == NULL || task->error->code == G_IO_ERROR_NOT_FOUND)
        continue;
      if (!is_missing (self, task->path))
        return sw_host_fail_reading (task, error);

      task->error->code = G_IO_ERROR_NOT_FOUND;
    }

  return TRUE;
}
