#include "growth/sw-journey-changes.h"

#include "growth/sw-routine-editor.h"
#include "growth/sw-routine-memory.h"
#include "widgets/sw-list.h"
#include "workspace/sw-roster-keeper.h"

#include <glib/gi18n.h>

#define MAX_LINES 8

struct _SwJourneyChanges
{
  GtkBox parent_instance;

  SwWorkspace *workspace;
  SwJob *playing;
};

G_DEFINE_FINAL_TYPE (SwJourneyChanges, sw_journey_changes, GTK_TYPE_BOX)

static void
on_played (gpointer self, gpointer result, const GError *error)
{
  const SwGrowthTrial *trial = result;
  g_auto (GStrv) lines = NULL;

  if (trial->saved_journey == NULL ||
      sw_routine_make_character (&trial->routine, trial->content->settings).class->is_add_on)
    return;

  lines = sw_journey_describe_changes (trial->journey, trial->saved_journey, trial->content->story);
  sw_list_begin (self, self);
  sw_list_put_label (self, _ ("Hours of Play to the End of Each Saga"), "heading");
  for (guint i = 0; lines[i] != NULL && i < MAX_LINES; i++)
    sw_list_put_label (self, lines[i], NULL);
  sw_list_put_label (self, _ ("An estimate. The Growth page has the whole journey."),
                     "caption dim-label");
  sw_list_end (self);
  gtk_widget_set_visible (self, lines[0] != NULL);
}

static void
play (SwJourneyChanges *self)
{
  SwRosterKeeper *census = sw_roster_keeper_get (self->workspace);
  SwServer *server = sw_workspace_get_server (self->workspace);
  g_autoptr (GVariantDict) state = sw_routine_memory_load (sw_server_get_layout (server));
  SwRoutine routine = sw_routine_from_state (state);

  if (!sw_roster_keeper_is_busy (census))
    sw_growth_trial_start (
        &self->playing, self->workspace, &routine,
        sw_routine_memory_fits_pace (state) ? sw_roster_keeper_get_roster (census) : NULL,
        on_played, self);
}

void
sw_journey_changes_follow (SwJourneyChanges *self, SwWorkspace *workspace)
{
  SwRosterKeeper *census = sw_roster_keeper_get (workspace);
  SwServer *server = sw_workspace_get_server (workspace);

  sw_job_cancel (&self->playing);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  if (!(sw_snapshot_diff_feeds (sw_server_get_saved_snapshot (server),
                                sw_server_get_snapshot (server)) &
        (SW_FEEDS_SETTINGS | SW_FEEDS_STORY)))
    return;

  if (g_set_object (&self->workspace, workspace))
    g_signal_connect_object (census, "changed", G_CALLBACK (play), self, G_CONNECT_SWAPPED);
  if (sw_roster_keeper_get_roster (census) == NULL)
    sw_roster_keeper_refresh (census);
  else
    play (self);
}

static void
sw_journey_changes_dispose (GObject *object)
{
  SwJourneyChanges *self = SW_JOURNEY_CHANGES (object);

  sw_job_cancel (&self->playing);
  if (self->workspace != NULL)
    g_signal_handlers_disconnect_by_data (sw_roster_keeper_get (self->workspace), self);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (sw_journey_changes_parent_class)->dispose (object);
}

static void
sw_journey_changes_class_init (SwJourneyChangesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_journey_changes_dispose;
}

static void
sw_journey_changes_init (SwJourneyChanges *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "visible", FALSE,
                NULL);
}
