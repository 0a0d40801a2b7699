#include "workspace/sw-roster-keeper.h"

typedef struct
{
  SwStory *story;
  SwDatabase *database;
  gboolean connects;
  char *address;
  SwTls tls;
  SwRosterProgress progress;
  SwRoster *roster;
} Job;

struct _SwRosterKeeper
{
  GObject parent_instance;

  SwWorkspace *workspace; /* which owns us; NULL once it has gone */
  SwDatabase *database;
  SwRoster *roster;
  SwJob *reading;
};

G_DEFINE_FINAL_TYPE (SwRosterKeeper, sw_roster_keeper, G_TYPE_OBJECT)

static guint changed_signal;

static void
free_job (gpointer data)
{
  Job *job = data;

  sw_story_unref (job->story);
  g_clear_pointer (&job->database, sw_database_unref);
  g_clear_pointer (&job->roster, sw_roster_unref);
  g_free (job->address);
  g_free (job);
}

static gpointer
run_job (gpointer input, GCancellable *cancellable, GError **error)
{
  Job *job = input;
  g_autoptr (SwSaves) saves = NULL;

  if (job->connects)
    job->database = sw_database_fetch (&sw_story_get_sources (job->story)->settings->storage,
                                       job->address, job->tls);

  saves = sw_saves_new (job->story, job->database);
  job->roster = sw_roster_new (saves, &job->progress, cancellable);

  return job;
}

static void
on_job_done (gpointer owner, gpointer result, const GError *error)
{
  SwRosterKeeper *self = owner;
  g_autoptr (SwRoster) old = self->roster;
  Job *job = result;

  self->roster = g_steal_pointer (&job->roster);
  g_clear_pointer (&self->database, sw_database_unref);
  self->database = g_steal_pointer (&job->database);
  g_signal_emit (self, changed_signal, 0);
}

static void
start (SwRosterKeeper *self, gboolean connects, const char *address, SwTls tls)
{
  static const SwJobType type = { run_job, free_job };
  Job *job = g_new0 (Job, 1);

  job->story = sw_story_ref (sw_workspace_get_content (self->workspace)->story);
  job->database = self->database != NULL && !connects ? sw_database_ref (self->database) : NULL;
  job->connects = connects;
  job->address = g_strdup (address);
  job->tls = tls;

  sw_job_start (&self->reading, &type, job, on_job_done, self);
  g_signal_emit (self, changed_signal, 0);
}

void
sw_roster_keeper_refresh (SwRosterKeeper *self)
{
  /* A connection that is under way reads the files afterwards anyway. */
  if (self->reading == NULL || !((const Job *) sw_job_get_input (self->reading))->connects)
    start (self, FALSE, NULL, SW_TLS_VERIFIED);
}

void
sw_roster_keeper_connect (SwRosterKeeper *self, const char *address, SwTls tls)
{
  start (self, TRUE, address, tls);
}

gboolean
sw_roster_keeper_is_busy (SwRosterKeeper *self)
{
  return self->reading != NULL;
}

double
sw_roster_keeper_get_progress (SwRosterKeeper *self)
{
  Job *job = self->reading != NULL ? sw_job_get_input (self->reading) : NULL;

  return job != NULL ? (double) g_atomic_int_get (&job->progress.done) /
                           MAX (1, g_atomic_int_get (&job->progress.total))
                     : 1;
}

const SwRoster *
sw_roster_keeper_get_roster (SwRosterKeeper *self)
{
  return self->roster;
}

SwDatabase *
sw_roster_keeper_get_database (SwRosterKeeper *self)
{
  return self->database;
}

typedef struct
{
  SwStory *story;
  SwDatabase *database;
  char *who;
  SwFoundPlayer found;
} Search;

static void
free_search (gpointer data)
{
  Search *search = data;

  g_clear_pointer (&search->found.older, sw_player_unref);
  g_clear_pointer (&search->found.player, sw_player_unref);
  sw_saves_unref (search->found.saves);
  sw_story_unref (search->story);
  g_clear_pointer (&search->database, sw_database_unref);
  g_free (search->who);
  g_free (search);
}

static gpointer
find_player (gpointer input, GCancellable *cancellable, GError **error)
{
  Search *search = input;
  SwSaves *saves = search->found.saves = sw_saves_new (search->story, search->database);
  g_autoptr (SwPlayer) namesake = NULL;

  /* Finding refuses a damaged save, which has a view too. */
  SwPlayer *player =
      g_uuid_string_is_valid (search->who) ? sw_saves_load (saves, search->who) : NULL;

  if (player == NULL)
    player = sw_saves_find (saves, search->who, error);
  if (player == NULL)
    return NULL;

  if (player->name != NULL && !player->is_stray)
    namesake = sw_saves_find (saves, player->name, NULL);
  if (player->damage != NULL)
    search->found.older = sw_saves_load_older (saves, player->uuid, NULL);
  search->found.player = player;
  search->found.who =
      namesake != NULL && g_str_equal (namesake->uuid, player->uuid) ? player->name : search->who;

  return &search->found;
}

void
sw_roster_keeper_start_finding (SwRosterKeeper *self,
                                SwJob **slot,
                                const char *who,
                                SwJobDone done,
                                gpointer owner)
{
  static const SwJobType type = { find_player, free_search };
  Search *search = g_new0 (Search, 1);

  search->story = sw_story_ref (sw_workspace_get_content (self->workspace)->story);
  search->database = self->database != NULL ? sw_database_ref (self->database) : NULL;
  search->who = g_strdup (who);
  sw_job_start (slot, &type, search, done, owner);
}

static void
sw_roster_keeper_finalize (GObject *object)
{
  SwRosterKeeper *self = SW_ROSTER_KEEPER (object);

  g_clear_pointer (&self->database, sw_database_unref);
  g_clear_pointer (&self->roster, sw_roster_unref);

  G_OBJECT_CLASS (sw_roster_keeper_parent_class)->finalize (object);
}

static void
sw_roster_keeper_class_init (SwRosterKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_roster_keeper_finalize;

  changed_signal = g_signal_new ("changed", SW_TYPE_ROSTER_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sw_roster_keeper_init (SwRosterKeeper *self)
{
}

static void
leave_workspace (gpointer data)
{
  SwRosterKeeper *self = data;

  self->workspace = NULL;
  sw_job_cancel (&self->reading);
  g_object_unref (self);
}

SwRosterKeeper *
sw_roster_keeper_get (SwWorkspace *workspace)
{
  SwRosterKeeper *self = g_object_get_data (G_OBJECT (workspace), "sw-roster-keeper");

  if (self == NULL)
    {
      self = g_object_new (SW_TYPE_ROSTER_KEEPER, NULL);
      self->workspace = workspace;
      g_object_set_data_full (G_OBJECT (workspace), "sw-roster-keeper", self, leave_workspace);
    }

  return self;
}
