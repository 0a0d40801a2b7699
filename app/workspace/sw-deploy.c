#include "config.h"

#include "workspace/sw-deploy.h"

#include "files/sw-origin.h"
#include "files/sw-reconcile.h"
#include "files/sw-world-lock.h"
#include "host/sw-console.h"
#include "tycoon/pages/sw-tycoon-saving.h"

#include <glib/gi18n.h>
#include <string.h>

static void
clear_hold (gpointer data)
{
  SwHold *hold = data;

  g_free (hold->change.path);
  g_bytes_unref (hold->change.before);
  g_bytes_unref (hold->change.after);
}

static gboolean
is_page (const SwLayout *layout, const char *path)
{
  return sw_kind_find (layout, path)->home == SW_HOME_TYPEWRITER;
}

/* What would change */

/* A player's file is never made or deleted at the host. */
static gboolean
can_be_sent (const SwLayout *layout, const SwFileChange *change)
{
  return !sw_bytes_equal (change->before, change->after) &&
         (sw_world_lock_guards (layout, change->path)
              ? change->before != NULL && change->after != NULL
              : sw_survey_judge (layout, change->path) == SW_USE_CONTENT);
}

GPtrArray *
sw_deploy_list_unsent (const SwLayout *layout, GError **error)
{
  g_autoptr (SwHistory) history = sw_history_new (layout);
  g_autoptr (SwOrigin) origin = sw_origin_load (layout, history, error);
  g_autoptr (GPtrArray) differences = origin != NULL ? sw_origin_compare (origin, error) : NULL;
  GPtrArray *changes = differences != NULL ? sw_file_changes_new () : NULL;

  for (guint i = 0; differences != NULL && i < differences->len; i++)
    {
      const SwFileChange *change = &((const SwDifference *) differences->pdata[i])->change;

      if (can_be_sent (layout, change))
        sw_file_changes_add (changes, change->path, change->before, change->after);
    }

  return changes;
}

/* Later edits at the host stay. */
static gboolean
plan_way_back (SwDeploy *self, SwHost *host, GError **error)
{
  const GPtrArray *last = self->last;
  g_autoptr (GPtrArray) tasks = sw_tasks_new ();

  if (self->last_direction != SW_SWAP_FORWARD)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                           _ ("There is no deploy to take back."));
      return FALSE;
    }

  for (guint i = 0; i < last->len; i++)
    sw_tasks_add (tasks, SW_TASK_READ, ((const SwFileChange *) last->pdata[i])->path);
  if (!sw_host_look (host, tasks, error))
    return FALSE;

  for (guint i = 0; i < last->len; i++)
    {
      const SwFileChange *sent = last->pdata[i];
      GBytes *now = ((const SwTask *) tasks->pdata[i])->bytes;
      gboolean overlaps;
      g_autoptr (GBytes) undone = sw_reconcile_bytes (sent->path, sent->after, sent->before, now,
                                                      SW_SIDE_THEIRS, &overlaps);

      if (overlaps)
        g_ptr_array_add (self->conflicts, g_strdup (sent->path));
      else if (can_be_sent (self->pull->layout, &(SwFileChange){ sent->path, now, undone }))
        sw_file_changes_add (self->changes, sent->path, now, undone);
    }

  return TRUE;
}

static void
plan_way_forward (SwDeploy *self, const GPtrArray *unsent)
{
  GPtrArray *conflicts = self->pull->conflicts;

  for (guint i = 0; i < conflicts->len; i++)
    g_ptr_array_add (self->conflicts, g_strdup (((SwFileChange *) conflicts->pdata[i])->path));

  for (guint i = 0; i < unsent->len; i++)
    {
      const SwFileChange *change = unsent->pdata[i];

      if (!sw_file_changes_have (conflicts, change->path))
        sw_file_changes_add (self->changes, change->path, change->before, change->after);
    }
}

/* What has to wait */

static void
hold (SwDeploy *self, guint index, SwHoldReason reason)
{
  g_autofree SwFileChange *change = g_ptr_array_steal_index (self->changes, index);

  g_array_prepend_vals (self->holds, &(SwHold){ *change, reason }, 1);
}

/* Pages refer to each other, so they go together or not at all. */
static guint
hold_pages (SwDeploy *self, SwHoldReason reason)
{
  guint count = self->holds->len;

  for (guint i = self->changes->len; i-- > 0;)
    if (is_page (self->pull->layout, ((const SwFileChange *) self->changes->pdata[i])->path))
      hold (self, i, reason);

  return self->holds->len - count;
}

/* level.dat is the running game's, whoever is online. */
static gboolean
is_online (GHashTable *online, const char *path)
{
  g_autofree char *name = g_path_get_basename (path);

  name[strcspn (name, ".")] = '\0';

  return !g_uuid_string_is_valid (name) || g_hash_table_contains (online, name);
}

static void
hold_players (SwDeploy *self)
{
  for (guint i = self->changes->len; i-- > 0;)
    {
      const char *path = ((const SwFileChange *) self->changes->pdata[i])->path;

      if (!sw_world_lock_guards (self->pull->layout, path))
        continue;

      if (self->online == NULL)
        hold (self, i, SW_HOLD_UNCONFIRMED);
      else if (is_online (self->online, path))
        hold (self, i, SW_HOLD_ONLINE);
    }
}

/* Returns: whether the game is known to be running. */
static gboolean
ask_console (SwHost *host, const SwLayout *layout, GHashTable **online, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (SwRcon) console = sw_console_open (layout, host, NULL, &cause);
  gboolean refuses = g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);

  *online = console != NULL ? sw_console_list_online (console) : NULL;
  if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));

  return console != NULL || refuses;
}

/* The review */

static SwSnapshot *
derive (const SwSnapshot *base, const GPtrArray *changes, gboolean is_after)
{
  g_autoptr (GHashTable) documents = sw_document_table_new ();

  for (guint i = 0; i < changes->len; i++)
    {
      const SwFileChange *change = changes->pdata[i];
      GBytes *bytes = is_after ? change->after : change->before;

      if (!sw_world_lock_guards (sw_snapshot_get_layout (base), change->path))
        g_hash_table_insert (documents, g_strdup (change->path),
                             bytes != NULL ? sw_document_new (change->path, bytes) : NULL);
    }

  return sw_snapshot_derive (base, documents);
}

static void
assemble_after (SwDeploy *self, const SwGuard *guard, const SwSnapshot *before)
{
  g_autoptr (SwSnapshot) after = derive (before, self->changes, TRUE);

  g_clear_pointer (&self->after, sw_content_unref);
  self->after = sw_assembler_run (guard->assembler, after);
}

/* The pull may have changed files that the workspace has not heard of yet. */
static void
review (SwDeploy *self, const SwGuard *guard, const GPtrArray *unsent)
{
  g_autoptr (SwSnapshot) copy =
      sw_snapshot_load (sw_snapshot_get_layout (guard->assembler->saved), NULL, NULL);
  g_autoptr (SwSnapshot) recorded = derive (copy, unsent, FALSE);
  g_autoptr (SwSnapshot) snapshot = derive (recorded, self->changes, FALSE);

  self->before = sw_assembler_run (guard->assembler, snapshot);
  assemble_after (self, guard, snapshot);
  if (self->direction == SW_SWAP_FORWARD &&
      sw_tycoon_count_provisional_changes (self->after->zoo, snapshot) > 0 &&
      hold_pages (self, SW_HOLD_GUESSED) > 0)
    assemble_after (self, guard, snapshot);

  self->review = sw_review_new (guard, self->before, self->after, NULL);
  if (self->pull->lacks_players)
    {
      g_ptr_array_add (self->review->impact->doubts,
                       g_strdup (_ ("Some players’ saves could not be read at the host.")));
      self->review->impact->n_saves++;
    }
}

SwDeploy *
sw_deploy_plan (SwHost *host,
                const SwGuard *guard,
                SwSwapDirection direction,
                GHashTable *winners,
                GError **error)
{
  const SwLayout *opened = sw_snapshot_get_layout (guard->assembler->saved);
  g_autoptr (SwDeploy) self = g_atomic_rc_box_new0 (SwDeploy);
  g_autoptr (GPtrArray) unsent = NULL;

  self->direction = direction;
  self->changes = sw_file_changes_new ();
  self->conflicts = g_ptr_array_new_with_free_func (g_free);
  self->holds = g_array_new (FALSE, FALSE, sizeof (SwHold));
  g_array_set_clear_func (self->holds, clear_hold);
  self->pull =
      sw_pull (host, opened->root, &(SwPullOptions){ SW_USE_PLAYERS_FILE, winners }, error);
  if (self->pull == NULL || (unsent = sw_deploy_list_unsent (self->pull->layout, error)) == NULL)
    return NULL;

  if (!g_str_equal (opened->world, self->pull->layout->world))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                           _ ("The host now runs another world than the one that is open. Open "
                              "the server again."));
      return NULL;
    }

  self->last = sw_swap_load_last (opened->root, &self->last_direction, NULL);
  if (direction == SW_SWAP_FORWARD)
    plan_way_forward (self, unsent);
  else if (!plan_way_back (self, host, error))
    return NULL;

  if (ask_console (host, self->pull->layout, &self->online, &self->console_trouble))
    hold_pages (self, SW_HOLD_RUNNING);
  hold_players (self);
  review (self, guard, unsent);

  return g_steal_pointer (&self);
}

static void
clear_deploy (gpointer data)
{
  SwDeploy *self = data;

  g_clear_pointer (&self->pull, sw_pull_free);
  g_ptr_array_unref (self->changes);
  g_ptr_array_unref (self->conflicts);
  g_array_unref (self->holds);
  g_clear_pointer (&self->last, g_ptr_array_unref);
  g_clear_pointer (&self->before, sw_content_unref);
  g_clear_pointer (&self->after, sw_content_unref);
  g_clear_pointer (&self->review, sw_review_free);
  g_clear_pointer (&self->online, g_hash_table_unref);
  g_clear_error (&self->console_trouble);
}

SwDeploy *
sw_deploy_ref (SwDeploy *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
sw_deploy_unref (SwDeploy *self)
{
  g_atomic_rc_box_release_full (self, clear_deploy);
}

guint
sw_deploy_count_holds (const SwDeploy *self, SwHoldReason reason)
{
  guint count = 0;

  for (guint i = 0; i < self->holds->len; i++)
    count += g_array_index (self->holds, SwHold, i).reason == reason;

  return count;
}

const char *
sw_hold_reason_describe (SwHoldReason reason)
{
  switch (reason)
    {
    case SW_HOLD_RUNNING:
      return _ ("The server is running, and Typewriter would write its old pages over yours. Stop "
                "the server, then deploy again.");
    case SW_HOLD_GUESSED:
      return _ ("Some entries have a type that is only a guess, and the server would skip them. "
                "Put Tycoon’s JAR in plugins/Typewriter/extensions at the host, and pull.");
    case SW_HOLD_ONLINE:
      return _ ("The player is online, and the game would write over the repair. Run its command "
                "from the Players page instead, or deploy once they have left.");
    default:
      return _ ("A repair is sent only while its player is offline, and no console tells who is.");
    }
}

void
sw_deploy_confirm_offline (SwDeploy *self)
{
  for (guint i = self->holds->len; i-- > 0;)
    {
      const SwHold *held = &g_array_index (self->holds, SwHold, i);

      if (held->reason != SW_HOLD_UNCONFIRMED)
        continue;

      sw_file_changes_add (self->changes, held->change.path, held->change.before,
                           held->change.after);
      g_array_remove_index (self->holds, i);
    }
}

/* The review may have been open for long. */
static gboolean
check_game (const SwDeploy *self, SwHost *host, GError **error)
{
  const SwLayout *layout = self->pull->layout;
  g_autoptr (GHashTable) online = NULL;
  gboolean has_asked = FALSE;
  gboolean is_running = FALSE;

  for (guint i = 0; i < self->changes->len; i++)
    {
      const char *path = ((const SwFileChange *) self->changes->pdata[i])->path;
      gboolean is_player = sw_world_lock_guards (layout, path);

      if (!is_player && !is_page (layout, path))
        continue;
      if (!has_asked)
        is_running = ask_console (host, layout, &online, NULL);
      has_asked = TRUE;

      if (!is_player       ? is_running
          : online != NULL ? is_online (online, path)
                           : self->online != NULL)
        {
          g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                               _ ("The server has started or stopped, or a player has joined, "
                                  "since the review. Nothing was sent; deploy again."));
          return FALSE;
        }
    }

  return TRUE;
}

gboolean
sw_deploy_send (const SwDeploy *self, SwHost *host, GError **error)
{
  g_return_val_if_fail (self->conflicts->len == 0 && self->changes->len > 0, FALSE);

  return check_game (self, host, error) &&
         sw_swap (host, self->pull->layout, self->changes, self->direction, error);
}

SwNextStep
sw_deploy_get_next_step (const SwDeploy *self)
{
  return sw_next_step (self->pull->layout, self->changes, SW_FILES_DEPLOYED);
}
