/* Saving, and the questions asked before work could be lost. */

#include "sw-window-private.h"

#include "players/sw-impact-list.h"
#include "server/sw-world-lock.h"
#include "tycoon/sw-zoo-saving.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-census.h"

#include <glib/gi18n.h>

/* What the owner was about to do when a question came up. */
typedef struct
{
  SwWindow *window;
  SwWindowStep step; /* NULL for nothing */
  char *path;
} Intent;

static void check_pages (const Intent *intent);
static void check_impact (const Intent *intent);
static void check_lock (const Intent *intent);
static void save_and_go_on (const Intent *intent, SwSaveMode mode);

static void
free_intent (gpointer data, GClosure *closure)
{
  Intent *intent = data;

  g_free (intent->path);
  g_free (intent);
}

static void
go_on (const Intent *intent)
{
  if (intent->step != NULL)
    intent->step (intent->window, intent->path);
}

/* Nothing is saved yet, so that the owner sees what the safe form comes to. */
static void
make_safe (SwWindow *self)
{
  g_autoptr (SwChange) safe_form = NULL;

  g_array_unref (sw_census_assess_unsaved (sw_census_get (self->workspace), &safe_form));
  if (safe_form != NULL)
    sw_ui_commit (GTK_WIDGET (self), self->workspace, safe_form, NULL,
                  _ ("Old entries put back in their places; not saved yet"));
}

static void
on_response (AdwMessageDialog *dialog, const char *response, const Intent *intent)
{
  if (g_str_equal (response, "save"))
    check_pages (intent);
  else if (g_str_equal (response, "pages"))
    check_impact (intent);
  else if (g_str_equal (response, "make-safe"))
    make_safe (intent->window);
  else if (g_str_equal (response, "hurt"))
    check_lock (intent);
  else if (g_str_equal (response, "stopped"))
    save_and_go_on (intent, SW_SAVE_CAREFULLY);
  else if (g_str_equal (response, "overwrite"))
    save_and_go_on (intent, SW_SAVE_OVERWRITE);
  else if (g_str_equal (response, "discard") && intent->step == NULL)
    sw_window_load (intent->window, intent->window->path);
  else if (g_str_equal (response, "discard"))
    go_on (intent);
}

static AdwMessageDialog *
new_question (const Intent *intent, const char *heading, const char *body)
{
  g_autofree char *valid = g_utf8_make_valid (body, -1);
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (intent->window), heading, valid));
  Intent *copy = g_memdup2 (intent, sizeof *intent);

  copy->path = g_strdup (intent->path);
  g_signal_connect_data (dialog, "response", G_CALLBACK (on_response), copy, free_intent,
                         G_CONNECT_DEFAULT);
  adw_message_dialog_add_response (dialog, "cancel", _ ("_Cancel"));
  adw_message_dialog_set_close_response (dialog, "cancel");

  return dialog;
}

static void
ask_about_conflict (const Intent *intent, const GError *error)
{
  g_autofree char *body = g_strdup_printf (
      "%s\n\n%s", error->message,
      _ ("Nothing has been saved. Overwriting loses what the other program wrote; discarding "
         "loses all your unsaved changes and reads the files again."));
  AdwMessageDialog *dialog = new_question (intent, _ ("Changed by Another Program"), body);

  adw_message_dialog_add_responses (dialog, "discard", _ ("_Discard Mine"), "overwrite",
                                    _ ("_Overwrite"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "overwrite", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  gtk_window_present (GTK_WINDOW (dialog));
}

static guint
count_unsaved (SwWindow *self)
{
  if (self->workspace == NULL)
    return 0;

  return sw_server_get_unsaved (sw_workspace_get_server (self->workspace))->len;
}

static void
save_and_go_on (const Intent *intent, SwSaveMode mode)
{
  GtkWidget *window = GTK_WIDGET (intent->window);
  guint n_files = count_unsaved (intent->window);
  g_autoptr (GError) error = NULL;
  g_autofree char *body = NULL;

  if (sw_server_save (sw_workspace_get_server (intent->window->workspace), mode, &error))
    {
      sw_ui_toast (window, ngettext ("Saved %u file", "Saved %u files", n_files), n_files);
      go_on (intent);
    }
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    {
      ask_about_conflict (intent, error);
    }
  else
    {
      body = g_strdup_printf ("%s\n\n%s", error->message, _ ("Your changes are still here."));
      sw_ui_alert (window, _ ("Could Not Save"), body);
    }
}

/* A lock that is seen to be held fails the save itself. */
static void
check_lock (const Intent *intent)
{
  SwServer *server = sw_workspace_get_server (intent->window->workspace);
  const SwLayout *layout = sw_server_get_layout (server);
  AdwMessageDialog *dialog;

  if (!sw_world_lock_guards_any (layout, sw_server_get_unsaved (server)) ||
      sw_world_lock_probe (layout) != SW_LOCK_UNKNOWN)
    {
      save_and_go_on (intent, SW_SAVE_CAREFULLY);
      return;
    }

  dialog = new_question (intent, _ ("Is the Server Stopped?"),
                         _ ("This folder does not tell whether the game is running. If it is, it "
                            "will write over the repair of any player who is online."));
  adw_message_dialog_add_response (dialog, "stopped", _ ("_Save Players"));
  adw_message_dialog_set_default_response (dialog, "cancel");
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
check_impact (const Intent *intent)
{
  g_autoptr (SwChange) safe_form = NULL;
  g_autoptr (GArray) harms =
      sw_census_assess_unsaved (sw_census_get (intent->window->workspace), &safe_form);
  guint n_players = sw_impact_count_players (harms);
  g_autofree char *heading = g_strdup_printf (
      ngettext ("Saving Would Affect %u Player", "Saving Would Affect %u Players", n_players),
      n_players);
  AdwMessageDialog *dialog;

  if (n_players == 0)
    {
      check_lock (intent);
      return;
    }

  dialog = new_question (
      intent, heading,
      safe_form != NULL
          ? _ ("The game remembers objectives and rewards by their position. It is safe to leave "
               "the old ones in their order, and to add new ones at the end.")
          : _ ("The game remembers a quest by its key, and its objectives and rewards by their "
               "position."));
  adw_message_dialog_set_extra_child (dialog, sw_impact_list_new (harms));
  adw_message_dialog_add_response (dialog, "hurt", _ ("Save _Anyway"));
  adw_message_dialog_set_response_appearance (dialog, "hurt", ADW_RESPONSE_DESTRUCTIVE);
  if (safe_form != NULL)
    {
      adw_message_dialog_add_response (dialog, "make-safe", _ ("_Make It Safe"));
      adw_message_dialog_set_response_appearance (dialog, "make-safe", ADW_RESPONSE_SUGGESTED);
    }
  adw_message_dialog_set_default_response (dialog, "cancel");
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
check_pages (const Intent *intent)
{
  SwWorkspace *workspace = intent->window->workspace;
  g_autofree char *warning =
      sw_zoo_dup_save_warning (sw_workspace_refresh (workspace)->zoo,
                               sw_server_get_saved_snapshot (sw_workspace_get_server (workspace)));
  AdwMessageDialog *dialog;

  if (warning == NULL)
    {
      check_impact (intent);
      return;
    }

  dialog = new_question (intent, _ ("Typewriter May Not Keep This"), warning);
  adw_message_dialog_add_response (dialog, "pages", _ ("Save _Anyway"));
  adw_message_dialog_set_default_response (dialog, "pages");
  gtk_window_present (GTK_WINDOW (dialog));
}

void
sw_window_save (SwWindow *self)
{
  check_pages (&(Intent){ self });
}

gboolean
sw_window_has_unsaved_work (SwWindow *self)
{
  return count_unsaved (self) > 0;
}

void
sw_window_leave (SwWindow *self, SwWindowStep step, const char *path)
{
  g_autofree char *own_path = g_strdup (path);
  const Intent intent = { self, step, own_path };
  guint n_files = count_unsaved (self);
  g_autofree char *body = NULL;
  AdwMessageDialog *dialog;

  if (n_files == 0)
    {
      go_on (&intent);
      return;
    }

  body = g_strdup_printf (ngettext ("%u file has changes that will be lost unless you save them.",
                                    "%u files have changes that will be lost unless you save them.",
                                    n_files),
                          n_files);
  dialog = new_question (&intent, _ ("Save Changes?"), body);
  adw_message_dialog_add_responses (dialog, "discard", _ ("_Discard"), "save", _ ("_Save"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  gtk_window_present (GTK_WINDOW (dialog));
}
