#include "workspace/sw-link.h"

#include "files/sw-reconcile.h"
#include "files/sw-world-lock.h"
#include "host/sw-console.h"
#include "host/sw-load-report.h"
#include "host/sw-trust.h"
#include "workspace/sw-deploy.h"

struct _SwLink
{
  GObject parent_instance;

  SwLayout *layout;
  SwLogin *login;
  SwStanding standing;
  GHashTable *online;
  SwJob *refreshing;
};

G_DEFINE_FINAL_TYPE (SwLink, sw_link, G_TYPE_OBJECT)

static guint changed_signal;
static GParamSpec *console_property;

typedef struct
{
  SwLayout *layout;
  SwLogin *login;
  SwStanding standing;
} Reading;

static void
free_reading (gpointer data)
{
  Reading *reading = data;

  sw_layout_unref (reading->layout);
  g_clear_pointer (&reading->login, sw_login_free);
  g_clear_pointer (&reading->standing.unsent_saves, g_array_unref);
  g_free (reading);
}

/* So it is with an edit that came from the host, even if its file has others that are unsent. */
static gboolean
is_contained (const SwFileChange *change, GBytes *there)
{
  gboolean overlaps;
  g_autoptr (GBytes) redone = sw_reconcile_bytes (change->path, change->before, change->after,
                                                  there, SW_SIDE_MINE, &overlaps);

  return sw_bytes_equal (redone, there);
}

/* Going back from the newest save, a file is unsent until the save that began from the host's
 * version. After a merge no save did, and the last deploy is as far as it can be.
 * @open: maps the paths that are not accounted for to their SwFileChange */
static gboolean
is_unsent (SwHistory *history, const SwPastSave *save, GHashTable *open, gint64 last_deploy)
{
  g_autoptr (GPtrArray) changes = NULL;
  gboolean is_concerned = FALSE;
  gboolean is_lacking = FALSE;

  for (guint i = 0; i < save->paths->len; i++)
    is_concerned |= g_hash_table_contains (open, save->paths->pdata[i]);

  changes = is_concerned ? sw_history_load (history, save->id, SW_SPAN_ONE, NULL) : NULL;
  for (guint i = 0; changes != NULL && i < changes->len; i++)
    {
      const SwFileChange *change = changes->pdata[i];
      const SwFileChange *unsent = g_hash_table_lookup (open, change->path);

      if (unsent == NULL)
        continue;

      is_lacking = is_lacking || !is_contained (change, unsent->before);
      if (sw_bytes_equal (unsent->before, change->before) || save->time < last_deploy)
        g_hash_table_remove (open, change->path);
    }

  return changes != NULL ? is_lacking : is_concerned;
}

static void
compare_with_host (SwStanding *standing, const SwLayout *layout)
{
  g_autoptr (SwHistory) history = sw_history_new (layout);
  g_autoptr (GPtrArray) unsent = sw_deploy_list_unsent (layout, NULL);
  g_autoptr (GPtrArray) saves = sw_history_list (history, NULL);
  g_autoptr (GHashTable) open = g_hash_table_new (g_str_hash, g_str_equal);
  SwSwapDirection direction;

  g_ptr_array_unref (sw_swap_load_last (layout->root, &direction, &standing->deployed));
  if (direction != SW_SWAP_FORWARD)
    standing->deployed = 0;

  for (guint i = 0; unsent != NULL && i < unsent->len; i++)
    g_hash_table_insert (open, ((SwFileChange *) unsent->pdata[i])->path, unsent->pdata[i]);
  standing->n_unsent = g_hash_table_size (open);

  standing->unsent_saves = g_array_new (FALSE, FALSE, sizeof (gint64));
  for (guint i = 0; saves != NULL && i < saves->len; i++)
    if (is_unsent (history, saves->pdata[i], open, standing->deployed))
      g_array_append_val (standing->unsent_saves, ((SwPastSave *) saves->pdata[i])->id);
}

static gpointer
read_standing (gpointer input, GCancellable *cancellable, GError **error)
{
  Reading *reading = input;
  const SwLayout *layout = reading->layout;
  SwStanding *standing = &reading->standing;
  SwLogMark mark;

  if (layout->archive != NULL)
    return reading;

  reading->login = sw_login_load (layout->root, NULL);
  standing->has_console = sw_console_find_port (layout) != 0;
  if (reading->login != NULL)
    {
      standing->is_known = sw_trust_knows_key (reading->login);
      standing->is_halfway = sw_swap_is_halfway (layout->root);
      compare_with_host (standing, layout);
    }
  else
    {
      sw_log_mark_set (&mark, layout, NULL, NULL);
      standing->has_log = mark.sizes[0] > 0 || mark.sizes[1] > 0;
      standing->is_running = sw_world_lock_probe (layout) == SW_LOCK_HELD;
    }

  return reading;
}

static void
on_read (gpointer owner, gpointer result, const GError *error)
{
  SwLink *self = owner;
  Reading *reading = result;
  const SwStanding old = self->standing;

  self->standing = reading->standing;
  reading->standing = old;
  if (self->login == NULL)
    self->login = g_steal_pointer (&reading->login);

  if (old.has_console != self->standing.has_console)
    g_object_notify_by_pspec (G_OBJECT (self), console_property);
  g_signal_emit (self, changed_signal, 0);
}

void
sw_link_refresh (SwLink *self)
{
  static const SwJobType type = { read_standing, free_reading };
  const Reading reading = { sw_layout_ref (self->layout) };

  sw_job_start (&self->refreshing, &type, g_memdup2 (&reading, sizeof reading), on_read, self);
}

static void
sw_link_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, SW_LINK (object)->standing.has_console);
}

static void
sw_link_finalize (GObject *object)
{
  SwLink *self = SW_LINK (object);

  sw_job_cancel (&self->refreshing);
  sw_layout_unref (self->layout);
  g_clear_pointer (&self->login, sw_login_free);
  g_clear_pointer (&self->standing.unsent_saves, g_array_unref);
  g_clear_pointer (&self->online, g_hash_table_unref);

  G_OBJECT_CLASS (sw_link_parent_class)->finalize (object);
}

static void
sw_link_class_init (SwLinkClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sw_link_get_property;
  object_class->finalize = sw_link_finalize;

  console_property = g_param_spec_boolean ("has-console", NULL, NULL, FALSE,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, console_property);
  changed_signal = g_signal_new ("changed", SW_TYPE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
sw_link_init (SwLink *self)
{
}

SwLink *
sw_link_get (SwWorkspace *workspace)
{
  SwLink *self = g_object_get_data (G_OBJECT (workspace), "sw-link");

  if (self == NULL)
    {
      self = g_object_new (SW_TYPE_LINK, NULL);
      self->layout = sw_layout_ref (sw_server_get_layout (sw_workspace_get_server (workspace)));
      g_object_set_data_full (G_OBJECT (workspace), "sw-link", self, g_object_unref);
    }

  return self;
}

SwLogin *
sw_link_get_login (SwLink *self)
{
  return self->login;
}

const SwStanding *
sw_link_get_standing (SwLink *self)
{
  return &self->standing;
}

gboolean
sw_link_lacks_save (SwLink *self, gint64 id)
{
  const GArray *ids = self->standing.unsent_saves;

  for (guint i = 0; ids != NULL && i < ids->len; i++)
    if (g_array_index (ids, gint64, i) == id)
      return TRUE;

  return FALSE;
}

void
sw_link_set_online (SwLink *self, GHashTable *uuids)
{
  g_autoptr (GHashTable) old = self->online;

  self->online = uuids != NULL ? g_hash_table_ref (uuids) : NULL;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
sw_link_is_online (SwLink *self, const char *uuid)
{
  return self->online != NULL && g_hash_table_contains (self->online, uuid);
}
