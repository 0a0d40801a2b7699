#include "config.h"

#include "players/sw-players-page.h"

#include "analysis/players/sw-stuck.h"
#include "core/sw-text.h"
#include "dmz/saves/sw-repair.h"
#include "dmz/story/sw-describe.h"
#include "platform/sw-disk.h"
#include "players/sw-player-filters.h"
#include "players/sw-player-view.h"
#include "players/sw-population-view.h"
#include "widgets/sw-errand.h"
#include "widgets/sw-focus.h"
#include "widgets/sw-table.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-link.h"
#include "workspace/sw-roster-keeper.h"
#include "workspace/sw-verifier.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define PROGRESS_INTERVAL_MS 100
#define WIDTH_FOR_ALL_COLUMNS 960

typedef enum
{
  COLUMN_NAME,
  COLUMN_RACE,
  COLUMN_CLASS,
  COLUMN_LEVEL,
  COLUMN_TP,
  COLUMN_QUESTS,
  COLUMN_HOURS,
  COLUMN_LAST_PLAYED,
  COLUMN_STUCK,
} Column;

struct _SwPlayersPage
{
  SwPage parent_instance;

  GtkStack *states;
  GtkProgressBar *progress;
  GtkWidget *database_bar;
  GtkLabel *database;
  GtkLabel *names_warning;
  GtkWidget *connect;
  GtkEditable *search;
  SwPlayerFilters *filters;
  GtkStack *views;
  GtkWidget *no_matches;
  SwTable *table;
  SwPopulationView *population;
  GtkLabel *count;
  SwPlayerView *player;

  char *address; /* of the database, while the first try is under way */
  SwRosterKeeper *census;
  SwRoster *roster;
  char *who;    /* the player on show; NULL for the list */
  char *wanted; /* the one who is being read */
  SwJob *finding;
  SwJob *diagnosing;
  GHashTable *stuck; /* from sw_stuck_find(); NULL until then */
  guint progress_source;
};

G_DEFINE_FINAL_TYPE (SwPlayersPage, sw_players_page, SW_TYPE_PAGE)

static SwWorkspace *
get_workspace (SwPlayersPage *self)
{
  return sw_page_get_workspace (SW_PAGE (self));
}

static const SwContent *
get_content (SwPlayersPage *self)
{
  return sw_workspace_get_content (get_workspace (self));
}

static double
get_figure (const SwRosterRow *row, Column column, const SwSettings *settings)
{
  if (column == COLUMN_HOURS)
    return round (sw_roster_row_get_hours (row) * 10) / 10;
  if (row->race == NULL)
    return NAN;
  if (column == COLUMN_QUESTS)
    return sw_roster_row_count_quests (row, SW_STATUS_SUCCESS);

  if (column == COLUMN_TP)
    return floor (row->tp);

  return sw_roster_row_get_level (row, settings) > 0
             ? (double) sw_roster_row_get_level (row, settings)
             : NAN;
}

static char *
dup_cell (guint index, guint column, double *number, gpointer user_data)
{
  SwPlayersPage *self = user_data;
  const SwRosterRow *row = &self->roster->rows[index];
  g_autoptr (GDateTime) time = NULL;

  switch ((Column) column)
    {
    case COLUMN_NAME:
      return row->damage != NULL
                 ? g_strdup_printf ("⚠ %s: %s", sw_roster_row_get_label (row), row->damage)
                 : g_strdup (sw_roster_row_get_label (row));

    case COLUMN_RACE:
      return row->race != NULL ? sw_describe_id (get_content (self)->story, SW_ID_RACE, row->race)
                               : g_strdup (row->damage != NULL ? _ ("Damaged") : "—");

    case COLUMN_CLASS:
      return row->race != NULL ? sw_describe_id (get_content (self)->story, SW_ID_CLASS, row->class)
                               : NULL;

    case COLUMN_STUCK:
      return self->stuck != NULL && g_hash_table_contains (self->stuck, row->uuid)
                 ? g_strconcat ("⚠ ", g_hash_table_lookup (self->stuck, row->uuid), NULL)
                 : NULL;

    case COLUMN_LAST_PLAYED:
      *number = G_MAXDOUBLE;
      if (sw_link_is_online (sw_link_get (get_workspace (self)), row->uuid))
        return g_strdup (_ ("● Online"));

      *number = (double) row->last_played;
      time = row->last_played > 0 ? g_date_time_new_from_unix_local (row->last_played) : NULL;
      return time != NULL ? g_date_time_format (time, "%x") : NULL;

    default:
      *number = get_figure (row, column, get_content (self)->settings);
      return isnan (*number) ? NULL : sw_text_from_amount (*number);
    }
}

static void
refilter (SwPlayersPage *self)
{
  SwRosterFilter filter;
  g_autoptr (GArray) rows = NULL;
  g_autofree char *count = NULL;

  if (self->roster == NULL)
    return;

  filter = sw_player_filters_get (self->filters);
  filter.text = gtk_editable_get_text (self->search);
  rows = sw_roster_filter (self->roster, get_content (self)->settings, &filter);
  sw_table_set_rows (self->table, rows);
  gtk_widget_set_visible (GTK_WIDGET (self->table), rows->len > 0);
  gtk_widget_set_visible (self->no_matches, rows->len == 0);
  if (g_strcmp0 (gtk_stack_get_visible_child_name (self->views), "charts") == 0)
    sw_population_view_show (self->population, get_content (self)->story, self->roster, rows);

  count = g_strdup_printf (ngettext ("%u of %u player · Read from: %s",
                                     "%u of %u players · Read from: %s", self->roster->n_rows),
                           rows->len, self->roster->n_rows,
                           sw_store_get_label (sw_saves_get_store (self->roster->saves)));
  gtk_label_set_text (self->count, count);
}

static void
show_state (SwPlayersPage *self)
{
  gboolean uses_database =
      self->roster != NULL && sw_saves_get_store (self->roster->saves) == SW_STORE_DATABASE;
  const char *warning = uses_database ? sw_saves_get_warning (self->roster->saves) : NULL;
  GtkWidget *before = gtk_stack_get_visible_child (self->states);
  gboolean had_focus = sw_focus_is_within (GTK_WIDGET (self));

  gtk_stack_set_visible_child_name (self->states, self->who != NULL           ? "player"
                                                  : self->roster == NULL      ? "loading"
                                                  : self->roster->n_rows == 0 ? "empty"
                                                                              : "everyone");
  if (had_focus && gtk_stack_get_visible_child (self->states) != before)
    sw_focus_enter (GTK_WIDGET (self->states));
  gtk_widget_set_visible (self->database_bar, uses_database && self->who == NULL);
  gtk_label_set_text (self->database,
                      warning != NULL
                          ? warning
                          : _ ("The players are as they were in the database when it was read."));
  sw_ui_set_optional_text (self->names_warning,
                           self->roster != NULL && self->who == NULL
                               ? sw_saves_get_names_warning (self->roster->saves)
                               : NULL);
  gtk_widget_set_sensitive (self->connect, !sw_roster_keeper_is_busy (self->census));
}

static gboolean
show_progress (gpointer data)
{
  SwPlayersPage *self = data;

  gtk_progress_bar_set_fraction (self->progress, sw_roster_keeper_get_progress (self->census));

  return G_SOURCE_CONTINUE;
}

static void
connect_without_tls (SwPlayersPage *self, const char *response, GObject *dialog)
{
  sw_roster_keeper_connect (self->census, g_object_get_data (dialog, "address"), SW_TLS_OPTIONAL);
}

static void
offer_to_skip_tls (SwPlayersPage *self)
{
  g_autofree char *address = g_steal_pointer (&self->address);
  const SwDatabase *database = sw_roster_keeper_get_database (self->census);
  g_autofree char *body = NULL;
  AdwMessageDialog *dialog;

  if (database == NULL || !sw_database_lacks_tls (database))
    return;

  body = g_strdup_printf ("%s\n\n%s", database->error->message,
                          _ ("If you go on, others on the network could read the players’ data, or "
                             "pose as the database to get its password."));
  dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                              _ ("Connect Without Protection?"), body));
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "connect",
                                    _ ("Connect _Anyway"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "connect", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  g_object_set_data_full (G_OBJECT (dialog), "address", g_steal_pointer (&address), g_free);
  g_signal_connect_object (dialog, "response::connect", G_CALLBACK (connect_without_tls), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

typedef struct
{
  SwStory *story;
  SwProof *proof;
  SwRoster *roster;
} Diagnosing;

static void
free_diagnosing (gpointer data)
{
  Diagnosing *input = data;

  sw_story_unref (input->story);
  sw_proof_unref (input->proof);
  sw_roster_unref (input->roster);
  g_free (input);
}

static gpointer
find_stuck (gpointer data, GCancellable *cancellable, GError **error)
{
  const Diagnosing *input = data;

  return sw_stuck_find (input->story, input->proof, input->roster, cancellable);
}

static void
on_diagnosed (gpointer owner, gpointer stuck, const GError *error)
{
  SwPlayersPage *self = owner;

  g_clear_pointer (&self->stuck, g_hash_table_unref);
  self->stuck = stuck;
  refilter (self);
}

static void
diagnose (SwPlayersPage *self)
{
  static const SwJobType type = { find_stuck, free_diagnosing,
                                  (GDestroyNotify) g_hash_table_unref };
  SwVerifier *verifier = sw_verifier_get (get_workspace (self));
  const SwProof *proof = sw_verifier_get_proof (verifier);
  Diagnosing input;

  if (self->roster == NULL || proof == NULL || sw_verifier_is_busy (verifier) ||
      !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  input = (Diagnosing){ sw_story_ref (get_content (self)->story), sw_proof_ref (proof),
                        sw_roster_ref (self->roster) };
  sw_job_start (&self->diagnosing, &type, g_memdup2 (&input, sizeof input), on_diagnosed, self);
}

static void
on_census_changed (SwPlayersPage *self)
{
  const SwRoster *roster = sw_roster_keeper_get_roster (self->census);
  g_autoptr (GArray) no_rows = g_array_new (FALSE, FALSE, sizeof (guint));

  g_clear_handle_id (&self->progress_source, g_source_remove);
  if (roster == NULL)
    self->progress_source = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, self);

  if (roster != NULL && roster != self->roster)
    {
      if (self->roster != NULL && self->roster->n_rows != roster->n_rows)
        sw_table_set_rows (self->table, no_rows);
      g_clear_pointer (&self->roster, sw_roster_unref);
      self->roster = sw_roster_ref (roster);
      refilter (self);
    }

  if (!sw_roster_keeper_is_busy (self->census))
    diagnose (self);
  show_state (self);
  if (self->address != NULL && !sw_roster_keeper_is_busy (self->census))
    offer_to_skip_tls (self);
}

static void
on_player_found (gpointer owner, gpointer result, const GError *error)
{
  SwPlayersPage *self = owner;
  g_autofree char *wanted = g_steal_pointer (&self->wanted);

  if (result != NULL)
    sw_player_view_show (self->player, get_workspace (self), result);
  else if (error != NULL)
    sw_ui_alert (GTK_WIDGET (self), _ ("Could Not Open the Player"), error->message);

  g_free (self->who);
  self->who = result != NULL ? g_steal_pointer (&wanted) : NULL;
  show_state (self);
}

/* @who: (nullable): NULL goes back to the list */
static void
show_player (SwPlayersPage *self, const char *who)
{
  g_autofree char *replaced = self->wanted;

  self->wanted = g_strdup (who);
  sw_job_cancel (&self->finding);
  if (who != NULL)
    sw_roster_keeper_start_finding (self->census, &self->finding, who, on_player_found, self);
  else
    on_player_found (self, NULL, NULL);
}

static void
open_row (SwPlayersPage *self, guint row)
{
  show_player (self, self->roster->rows[row].uuid);
}

static void
open_first_row (SwPlayersPage *self)
{
  g_autoptr (GArray) rows = NULL;

  refilter (self);
  rows = sw_table_dup_rows (self->table);
  if (rows->len > 0)
    open_row (self, g_array_index (rows, guint, 0));
}

static void
sw_players_page_update (SwPage *page, const SwContent *content)
{
  SwPlayersPage *self = SW_PLAYERS_PAGE (page);

  sw_roster_keeper_refresh (self->census);
  if (self->wanted != NULL || self->who != NULL)
    show_player (self, self->wanted != NULL ? self->wanted : self->who);
}

static void
reload (SwPlayersPage *self)
{
  gboolean was_forbidden = sw_disk_set_forbidden (FALSE);

  sw_repair_refresh (sw_workspace_get_server (get_workspace (self)));
  sw_disk_set_forbidden (was_forbidden);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.catch-up", NULL);
  sw_players_page_update (SW_PAGE (self), get_content (self));
}

static void
sw_players_page_show_subject (SwPage *page, const char *subject)
{
  show_player (SW_PLAYERS_PAGE (page), subject);
}

static void
sw_players_page_find (SwPage *page)
{
  SwPlayersPage *self = SW_PLAYERS_PAGE (page);

  if (self->who != NULL)
    sw_player_view_find (self->player);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  show_player (SW_PLAYERS_PAGE (widget), NULL);
  sw_players_page_find (SW_PAGE (widget));
}

static void
on_file_chosen (GtkWidget *widget, const char *filename)
{
  show_player (SW_PLAYERS_PAGE (widget), filename);
}

static void
choose_file (SwPlayersPage *self)
{
  sw_ui_choose_file (GTK_WIDGET (self), GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Open a Player’s File"),
                     NULL, on_file_chosen);
}

static void
on_export_chosen (GtkWidget *widget, const char *filename)
{
  SwPlayersPage *self = SW_PLAYERS_PAGE (widget);
  g_autoptr (GArray) rows = sw_table_dup_rows (self->table);
  g_autofree char *csv = sw_roster_dup_csv (self->roster, get_content (self)->settings, rows);
  g_autoptr (GBytes) bytes = g_bytes_new (csv, strlen (csv));
  g_autofree char *done = g_strdup_printf (
      ngettext ("Exported %u player", "Exported %u players", rows->len), rows->len);

  sw_errand_write (widget, SW_OUTPUT_CHOSEN (SW_OUTPUT_TABLE, filename),
                   sw_snapshot_get_layout (get_content (self)->snapshot), bytes, done,
                   _ ("Could Not Export"));
}

static void
export_csv (SwPlayersPage *self)
{
  sw_ui_choose_file (GTK_WIDGET (self), GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Export Players"),
                     "players.csv", on_export_chosen);
}

static void
on_connect_accepted (SwPlayersPage *self, const char *response, AdwMessageDialog *dialog)
{
  g_free (self->address);
  self->address =
      g_strdup (gtk_editable_get_text (GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog))));
  sw_roster_keeper_connect (self->census, self->address, SW_TLS_VERIFIED);
}

static void
ask_to_connect (SwPlayersPage *self)
{
  g_autofree char *address = sw_database_dup_address (&get_content (self)->settings->storage);
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "text", address, "activates-default", TRUE, NULL);

  sw_ui_ask (GTK_WIDGET (self), _ ("Read the Database?"),
             _ ("Sagawright logs in at this address with the user name and password in "
                "general-server.json. It changes nothing there."),
             _ ("C_onnect"), entry, G_CALLBACK (on_connect_accepted));
}

static void
sw_players_page_constructed (GObject *object)
{
  SwPlayersPage *self = SW_PLAYERS_PAGE (object);

  G_OBJECT_CLASS (sw_players_page_parent_class)->constructed (object);

  self->census = sw_roster_keeper_get (get_workspace (self));
  sw_player_filters_set_up (self->filters, get_workspace (self));
  g_signal_connect_object (self->census, "changed", G_CALLBACK (on_census_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sw_link_get (get_workspace (self)), "changed", G_CALLBACK (refilter),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sw_verifier_get (get_workspace (self)), "changed", G_CALLBACK (diagnose),
                           self, G_CONNECT_SWAPPED);

  /* The game may have saved players while another page was on show. */
  g_signal_connect (self, "map", G_CALLBACK (reload), NULL);
}

static void
sw_players_page_dispose (GObject *object)
{
  SwPlayersPage *self = SW_PLAYERS_PAGE (object);
  g_autoptr (SwRoster) roster = NULL;

  if (self->census != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->census), self);
  g_clear_handle_id (&self->progress_source, g_source_remove);
  sw_job_cancel (&self->finding);
  sw_job_cancel (&self->diagnosing);
  g_clear_pointer (&self->stuck, g_hash_table_unref);
  g_clear_pointer (&self->wanted, g_free);
  g_clear_pointer (&self->address, g_free);
  roster = g_steal_pointer (&self->roster);
  gtk_widget_dispose_template (GTK_WIDGET (object), SW_TYPE_PLAYERS_PAGE);
  G_OBJECT_CLASS (sw_players_page_parent_class)->dispose (object);
  g_clear_pointer (&self->who, g_free);
}

static void
sw_players_page_class_init (SwPlayersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_players_page_dispose;
  G_OBJECT_CLASS (klass)->constructed = sw_players_page_constructed;
  SW_PAGE_CLASS (klass)->update = sw_players_page_update;
  SW_PAGE_CLASS (klass)->show_subject = sw_players_page_show_subject;
  SW_PAGE_CLASS (klass)->find = sw_players_page_find;

  gtk_widget_class_install_action (widget_class, "players.back", NULL, go_back);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "players.back",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "players.back", NULL);

  g_type_ensure (SW_TYPE_PLAYER_FILTERS);
  g_type_ensure (SW_TYPE_PLAYER_VIEW);
  g_type_ensure (SW_TYPE_POPULATION_VIEW);
  g_type_ensure (SW_TYPE_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("players/sw-players-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwPlayersPage, states);
  gtk_widget_class_bind_template_child (widget_class, SwPlayersPage, progress);
  gtk_widget_class_bind_template_child (widget_class, SwPlayersPage, database_bar);
  gtk_widget_class_bind_template_child (widget_class, SwPlayersPage, database);
  gtk_widget_class_bind_template_child (widget_class, SwPlayersPage, names_warning);
  gtk_widget_class_bind_template_child (widget_class, SwPlayersPage, connect);
  gtk_widget_class_bind_template_child (widget_class, SwPlayersPage, search);
  gtk_widget_class_bind_template_child (widget_class, SwPlayersPage, filters);
  gtk_widget_class_bind_template_child (widget_class, SwPlayersPage, views);
  gtk_widget_class_bind_template_child (widget_class, SwPlayersPage, no_matches);
  gtk_widget_class_bind_template_child (widget_class, SwPlayersPage, table);
  gtk_widget_class_bind_template_child (widget_class, SwPlayersPage, population);
  gtk_widget_class_bind_template_child (widget_class, SwPlayersPage, count);
  gtk_widget_class_bind_template_child (widget_class, SwPlayersPage, player);
  gtk_widget_class_bind_template_callback (widget_class, ask_to_connect);
  gtk_widget_class_bind_template_callback (widget_class, choose_file);
  gtk_widget_class_bind_template_callback (widget_class, export_csv);
  gtk_widget_class_bind_template_callback (widget_class, refilter);
  gtk_widget_class_bind_template_callback (widget_class, reload);
  gtk_widget_class_bind_template_callback (widget_class, open_row);
  gtk_widget_class_bind_template_callback (widget_class, open_first_row);
}

static void
sw_players_page_init (SwPlayersPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_table_activate_on_click (self->table);

  sw_table_set_source (self->table, dup_cell, self);
  sw_table_add_column (self->table, _ ("Name"), SW_COLUMN_TEXT);
  sw_table_add_column (self->table, _ ("Race"), SW_COLUMN_TEXT);
  sw_table_set_spare_column (self->table,
                             sw_table_add_column (self->table, _ ("Class"), SW_COLUMN_TEXT),
                             WIDTH_FOR_ALL_COLUMNS);
  sw_table_add_column (self->table, _ ("Level"), SW_COLUMN_NUMBER);
  sw_table_add_column (self->table, _ ("TP"), SW_COLUMN_NUMBER);
  sw_table_add_column (self->table, _ ("Quests"), SW_COLUMN_NUMBER);
  sw_table_add_column (self->table, _ ("Hours"), SW_COLUMN_NUMBER);
  sw_table_add_column (self->table, _ ("Last Played"), SW_COLUMN_NUMBER);
  gtk_column_view_column_set_expand (
      sw_table_add_column (self->table, _ ("Stuck On"), SW_COLUMN_TEXT), TRUE);
}
