#include "sw-window-private.h"

#include "help/sw-help-window.h"
#include "history/sw-conflict-dialog.h"
#include "host/sw-run.h"
#include "search/sw-rename-dialog.h"
#include "search/sw-search-dialog.h"
#include "sw-game-files.h"
#include "sw-pages.h"
#include "sw-recent.h"
#include "upgrade/sw-upgrade-dialog.h"
#include "widgets/sw-focus.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

static void
on_folder_chosen (GtkWidget *window, const char *filename)
{
  sw_window_open (SW_WINDOW (window), filename);
}

static void
choose_server (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_ui_choose_file (self, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _ ("Open a Server or World"),
                     NULL, on_folder_chosen);
}

static void
choose_archive (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_ui_choose_file (self, GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Open a Zip or Tar Backup"), NULL,
                     on_folder_chosen);
}

static void
leave_out_story (GtkBuilder *builder)
{
  g_object_set (gtk_builder_get_object (builder, "editing"), "title", _ ("Zoo"), NULL);
  g_object_set (gtk_builder_get_object (builder, "new"), "title", _ ("New Animal"), NULL);
  g_object_set (gtk_builder_get_object (builder, "playtest"), "visible", FALSE, NULL);
  g_object_set (gtk_builder_get_object (builder, "rename"), "visible", FALSE, NULL);
}

/* GTK would build this window for every start, and it is seldom wanted. */
static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SwWorkbench *workbench = SW_WINDOW (self)->workbench;
  const SwPageInfo *page =
      workbench != NULL ? sw_pages_find (sw_workbench_get_page_name (workbench)) : NULL;

  gtk_window_present (sw_help_window_new (self, page != NULL ? page->help : NULL));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (SW_RESOURCE ("sw-shortcuts.ui"));
  GtkWindow *shortcuts = GTK_WINDOW (gtk_builder_get_object (builder, "help_overlay"));
  SwWorkspace *workspace = SW_WINDOW (self)->workspace;

  if (workspace != NULL && !sw_content_has_dragonminez (sw_workspace_get_content (workspace)))
    leave_out_story (builder);
  gtk_window_set_transient_for (shortcuts, self);
  gtk_window_set_destroy_with_parent (shortcuts, TRUE);
  gtk_window_present (shortcuts);
}

static void
open_path (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_window_open (self, g_variant_get_bytestring (parameter));
}

static void
open_example (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_window_open_example (self);
}

static void
forget_path (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SwWindow *self = user_data;

  sw_recent_remove (self->settings, g_variant_get_bytestring (parameter));
  sw_welcome_show_start (self->welcome, self->settings);
}

static void
return_to_welcome (SwWindow *self, const char *path)
{
  g_settings_reset (self->settings, "last-server");
  sw_window_close_server (self);
}

static void
close_server_or_window (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SwWindow *self = user_data;

  if (self->workspace == NULL && sw_welcome_is_at_start (self->welcome))
    gtk_window_close (GTK_WINDOW (self));
  else
    sw_window_leave (self, return_to_welcome, NULL);
}

static void
reload (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SwWindow *self = user_data;

  sw_window_open (self, self->path);
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_window_save (self, NULL);
}

static void
confirm_step (GSimpleAction *action, GVariant *label, gpointer self)
{
  sw_window_confirm_step (self, g_variant_get_string (label, NULL));
}

/* The step may lie in a file that is out of sight, so both say what they did. */
static void
undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SwServer *server = sw_workspace_get_server (sw_window_get_workspace (self));
  g_autofree char *label = g_strdup (sw_server_get_undo_label (server));

  sw_server_undo (server);
  sw_ui_toast (self, _ ("Undone: %s"), label);
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SwServer *server = sw_workspace_get_server (sw_window_get_workspace (self));
  g_autofree char *label = g_strdup (sw_server_get_redo_label (server));

  sw_server_redo (server);
  sw_ui_toast (self, _ ("Redone: %s"), label);
}

static void
toast (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *text;
  gboolean offers_undo;

  g_variant_get (parameter, "(&sb)", &text, &offers_undo);
  sw_window_show_toast (self, text, offers_undo);
}

static void
choose_rules (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_window_choose_rules (self, sw_rules_find (g_variant_get_string (parameter, NULL)));
}

/* After a jump, the focus is on the page and in sight. Else Enter would press what cannot be seen.
 */
static void
rescue_focus (SwWindow *self)
{
  GtkWidget *page = GTK_WIDGET (sw_workbench_get_page (self->workbench));

  if (!sw_focus_is_within (page) ||
      !gtk_widget_get_mapped (gtk_window_get_focus (GTK_WINDOW (self))))
    sw_focus_enter (page);
}

static void
show_page (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_workbench_enter_page (SW_WINDOW (self)->workbench, g_variant_get_string (parameter, NULL));
}

static void
turn_page (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_workbench_turn_page (SW_WINDOW (self)->workbench, g_variant_get_int32 (parameter));
}

static void
show_file (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SwWindow *self = user_data;
  const SwContent *content = sw_workspace_refresh (self->workspace);
  g_autofree char *unescaped = NULL;
  const char *page;
  const char *path;
  const char *pointer;

  g_variant_get (parameter, "(&s&s)", &path, &pointer);
  if (sw_snapshot_lookup (content->snapshot, path) == NULL)
    path = unescaped = g_strcompress (path);

  page = sw_content_get_field_page (content, path, pointer);
  if (page != NULL)
    sw_page_show_file (sw_workbench_show_page (self->workbench, page), path, pointer);
  else
    sw_ui_toast (GTK_WIDGET (self), _ ("No page shows “%s”"), path);
  rescue_focus (self);
}

static void
show_subject_on_page (SwWindow *self, const char *name, const char *subject)
{
  SwPage *page = sw_workbench_show_page (self->workbench, name);

  if (page != NULL)
    sw_page_show_subject (page, subject);
  rescue_focus (self);
}

static void
show_subject (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *name;
  const char *subject;

  g_variant_get (parameter, "(&s&s)", &name, &subject);
  show_subject_on_page (self, name, subject);
}

static void
playtest (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_subject_on_page (self, "playtest", g_variant_get_string (parameter, NULL));
}

static void
find (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_page_find (sw_workbench_get_page (SW_WINDOW (self)->workbench));
}

static void
search (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (GTK_WINDOW (sw_search_dialog_new (self, SW_WINDOW (self)->workspace)));
}

/* Returns: (nullable): the id of the saga or quest whose path is @parameter. */
static const char *
get_subject (SwWindow *self, GVariant *parameter, SwIdKind *kind)
{
  const SwStoryFile *file = sw_story_find_file (sw_workspace_refresh (self->workspace)->story,
                                                g_variant_get_string (parameter, NULL));

  *kind = file != NULL && file->role == SW_ROLE_MANIFEST ? SW_ID_SAGA : SW_ID_QUEST;

  return file != NULL ? file->subject : NULL;
}

static void
find_uses (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SwIdKind kind = SW_ID_NONE;
  const char *id = get_subject (self, parameter, &kind);
  SwSearchDialog *dialog = sw_search_dialog_new (self, SW_WINDOW (self)->workspace);

  if (id != NULL)
    sw_search_dialog_show_uses (dialog, kind, id);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
rename_subject (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SwIdKind kind = SW_ID_NONE;
  const char *id = get_subject (self, parameter, &kind);

  if (id != NULL)
    gtk_window_present (sw_rename_dialog_new (self, SW_WINDOW (self)->workspace, kind, id));
}

static void
toggle_sidebar (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_workbench_toggle_sidebar (SW_WINDOW (self)->workbench);
}

static void
upgrade (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (sw_upgrade_dialog_new (self, SW_WINDOW (self)->workspace));
}

static void
add_game_files (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_game_files_ask (self);
}

static void
compare (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (sw_conflict_dialog_new (self, SW_WINDOW (self)->workspace));
}

static void
revive (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_server_revive (sw_workspace_get_server (SW_WINDOW (self)->workspace));
}

static void
carry_over (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_window_carry_over (self, g_variant_get_boolean (parameter));
}

static void
export_new_saves (SwWindow *self, const char *path)
{
  sw_window_export (self, 0);
}

static void
save_and_export (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_window_save (self, export_new_saves);
}

static void
export_since (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_window_export (self, g_variant_get_int64 (parameter));
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_ui_copy_text (self, g_variant_get_string (parameter, NULL));
  sw_ui_toast (self, _ ("Copied"));
}

static void
connect_to_host (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_window_connect (self);
}

static void
pull (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_window_pull (self);
}

static void
stop_pulling (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_window_stop_pulling (self);
}

static void
catch_up (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_window_catch_up (self);
}

static void
deploy_saved (SwWindow *self, const char *path)
{
  sw_window_deploy (self, SW_SWAP_FORWARD);
}

static void
save_and_deploy (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_window_save (self, deploy_saved);
}

static void
take_back_deploy (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_window_deploy (self, SW_SWAP_BACK);
}

static void
reload_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_window_reload_game (self);
}

static void
run_command (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_run_ask (self, SW_WINDOW (self)->workspace, g_variant_get_string (parameter, NULL));
}

static const GActionEntry window_actions[] = {
  { "open", choose_server },
  { "open-archive", choose_archive },
  { "connect", connect_to_host },
  { "help", show_help },
  { "show-help-overlay", show_shortcuts },
  { "open-path", open_path, "ay" },
  { "open-example", open_example },
  { "forget-path", forget_path, "ay" },
  { "close", close_server_or_window },
  { "toast", toast, "(sb)" },
  { "copy", copy, "s" },
  { "save", save },
  { "undo", undo },
  { "redo", redo },
};

/* These need an open server. */
static const GActionEntry server_actions[] = {
  { "reload", reload },
  { "confirm-step", confirm_step, "s" },
  { "compare", compare },
  { "pull", pull },
  { "stop-pulling", stop_pulling },
  { "catch-up", catch_up },
  { "deploy", save_and_deploy },
  { "take-back-deploy", take_back_deploy },
  { "reload-game", reload_game },
  { "run-command", run_command, "s" },
  { "revive", revive },
  { "carry-over", carry_over, "b" },
  { "export", save_and_export },
  { "export-since", export_since, "x" },
  { "upgrade", upgrade },
  { "add-game-files", add_game_files },
  { "rules", choose_rules, "s", "''" },
  { "show-page", show_page, "s" },
  { "turn-page", turn_page, "i" },
  { "show-file", show_file, "(ss)" },
  { "show-subject", show_subject, "(ss)" },
  { "playtest", playtest, "s" },
  { "find", find },
  { "search", search },
  { "find-uses", find_uses, "s" },
  { "rename", rename_subject, "s" },
  { "toggle-sidebar", toggle_sidebar },
};

/* Text that is no part of the server, such as a search, keeps its own undo. */
static gboolean
has_own_undo (GtkWidget *focus)
{
  if (GTK_IS_TEXT_VIEW (focus))
    return gtk_text_buffer_get_enable_undo (gtk_text_view_get_buffer (GTK_TEXT_VIEW (focus)));

  return GTK_IS_EDITABLE (focus) && gtk_editable_get_enable_undo (GTK_EDITABLE (focus)) &&
         *gtk_editable_get_text (GTK_EDITABLE (focus)) != '\0';
}

static gboolean
on_history_key (GtkWidget *window, GVariant *args, gpointer action_name)
{
  if (has_own_undo (gtk_window_get_focus (GTK_WINDOW (window))))
    return GDK_EVENT_PROPAGATE;

  g_action_group_activate_action (G_ACTION_GROUP (window), action_name, NULL);

  return GDK_EVENT_STOP;
}

static void
add_history_key (GtkShortcutController *keys, const char *trigger, const char *action_name)
{
  gtk_shortcut_controller_add_shortcut (
      keys,
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger),
                        gtk_callback_action_new (on_history_key, g_strdup (action_name), g_free)));
}

void
sw_window_add_actions (SwWindow *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), window_actions,
                                   G_N_ELEMENTS (window_actions), self);
  g_action_map_add_action_entries (G_ACTION_MAP (self), server_actions,
                                   G_N_ELEMENTS (server_actions), self);

  add_history_key (GTK_SHORTCUT_CONTROLLER (keys), "<Control>z", "undo");
  add_history_key (GTK_SHORTCUT_CONTROLLER (keys), "<Control><Shift>z|<Control>y", "redo");
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

static void
set_enabled (SwWindow *self, const char *name, gboolean enabled)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), name);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

void
sw_window_update_actions (SwWindow *self)
{
  SwServer *server = self->workspace != NULL ? sw_workspace_get_server (self->workspace) : NULL;

  for (guint i = 0; i < G_N_ELEMENTS (server_actions); i++)
    set_enabled (self, server_actions[i].name, server != NULL);

  set_enabled (self, "pull", self->host.is_followed);
  set_enabled (self, "deploy", self->host.is_followed);
  set_enabled (self, "take-back-deploy", self->host.is_followed);
  set_enabled (self, "save", sw_window_has_unsaved_work (self) && !sw_server_is_saving (server));
  set_enabled (self, "upgrade",
               server != NULL &&
                   sw_content_has_dragonminez (sw_workspace_get_content (self->workspace)));
  set_enabled (self, "undo", server != NULL && sw_server_get_undo_label (server) != NULL);
  set_enabled (self, "redo", server != NULL && sw_server_get_redo_label (server) != NULL);
}
