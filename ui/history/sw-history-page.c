#include "config.h"

#include "history/sw-history-page.h"

#include "files/sw-store.h"
#include "history/sw-change-list.h"
#include "history/sw-past-save.h"
#include "history/sw-review-dialog.h"
#include "host/sw-host-bar.h"
#include "widgets/sw-focus.h"
#include "widgets/sw-string-list.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-restore.h"

#include <glib/gi18n.h>

#define MAX_NAMED_FILES 5

struct _SwHistoryPage
{
  SwPage parent_instance;

  GtkBox *host_bar;
  GtkStack *stack;
  AdwStatusPage *status;
  GtkWidget *panes;
  GtkWidget *list;
  GtkSingleSelection *selection;
  GtkStringList *rows; /* the ids of @saves, each with its name and whether the host has it */
  GtkLabel *limits;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *trouble;
  SwChangeList *changes;

  GPtrArray *saves;
  SwJob *listing;
  SwJob *loading;
  SwJob *renaming;
  gint64 renamed_id;

  /* What is being taken back */
  gint64 id;
  SwSpan span;
  char *only;
  gboolean is_forced;
  SwJob *restoring;
};

G_DEFINE_FINAL_TYPE (SwHistoryPage, sw_history_page, SW_TYPE_PAGE)

static SwServer *
get_server (SwHistoryPage *self)
{
  return sw_workspace_get_server (sw_page_get_workspace (SW_PAGE (self)));
}

static const SwContent *
get_content (SwHistoryPage *self)
{
  return sw_workspace_get_content (sw_page_get_workspace (SW_PAGE (self)));
}

static SwLink *
get_link (SwHistoryPage *self)
{
  return sw_link_get (sw_page_get_workspace (SW_PAGE (self)));
}

/* Returns: NULL unless there is a host. */
static const char *
describe_whereabouts (SwHistoryPage *self, const SwPastSave *save)
{
  if (sw_link_get_login (get_link (self)) == NULL)
    return NULL;

  return sw_link_lacks_save (get_link (self), save->id) ? _ ("Not on the host") : _ ("On the host");
}

/* @row: (nullable) */
static const SwPastSave *
get_save (SwHistoryPage *self, GtkStringObject *row)
{
  gint64 id = row != NULL ? g_ascii_strtoll (gtk_string_object_get_string (row), NULL, 10) : -1;

  for (guint i = 0; self->saves != NULL && i < self->saves->len; i++)
    if (((const SwPastSave *) self->saves->pdata[i])->id == id)
      return self->saves->pdata[i];

  return NULL;
}

static const SwPastSave *
get_selected (SwHistoryPage *self)
{
  return get_save (self, gtk_single_selection_get_selected_item (self->selection));
}

/* The list */

static void
set_up_row (SwHistoryPage *self, GtkListItem *item)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin-top",
                              6, "margin-bottom", 6, NULL);

  for (guint i = 0; i < 2; i++)
    gtk_box_append (
        row, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_widget_set_css_classes (gtk_widget_get_last_child (GTK_WIDGET (row)),
                              (const char *[]){ "caption", "dim-label", NULL });
  gtk_list_item_set_child (item, GTK_WIDGET (row));
}

static char *
dup_file_titles (SwHistoryPage *self, const GPtrArray *paths)
{
  GString *text;

  if (paths->len > MAX_NAMED_FILES)
    return g_strdup_printf (ngettext ("%u file", "%u files", paths->len), paths->len);

  text = g_string_new (NULL);
  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *title = sw_title_of_file (get_content (self), paths->pdata[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", title);
    }

  return g_string_free (text, FALSE);
}

static void
bind_row (SwHistoryPage *self, GtkListItem *item)
{
  const SwPastSave *save = get_save (self, gtk_list_item_get_item (item));
  GtkWidget *row = gtk_list_item_get_child (item);
  g_autofree char *title = sw_past_save_dup_title (save, get_content (self));
  g_autofree char *time = sw_past_save_dup_time (save->time);
  g_autofree char *files = dup_file_titles (self, save->paths);
  const char *where = describe_whereabouts (self, save);
  g_autofree char *detail = where != NULL ? g_strjoin (" · ", where, time, files, NULL)
                                          : g_strjoin (" · ", time, files, NULL);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (row)), title);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (row)), detail);
}

typedef struct
{
  SwHistory *history;
  gint64 id; /* of the save to load */
  GPtrArray *found;
  char *limits;
  char *name; /* to give that save */
} Query;

static void
free_query (gpointer data)
{
  Query *query = data;

  sw_history_free (query->history);
  g_clear_pointer (&query->found, g_ptr_array_unref);
  g_free (query->limits);
  g_free (query->name);
  g_free (query);
}

static Query *
create_query (SwHistoryPage *self, gint64 id)
{
  const Query query = { sw_history_fork (sw_server_get_history (get_server (self))), id };

  return g_memdup2 (&query, sizeof query);
}

static gpointer
load_save (gpointer input, GCancellable *cancellable, GError **error)
{
  Query *query = input;

  return query->found = sw_history_load (query->history, query->id, SW_SPAN_ONE, error);
}

static void
on_save_loaded (gpointer owner, gpointer result, const GError *error)
{
  static const SwCardButton buttons[] = { { N_ ("Take Back This File…"), "history.restore-file" },
                                          { NULL } };
  SwHistoryPage *self = owner;
  GPtrArray *changes = result;

  sw_ui_set_optional_text (self->trouble, error != NULL ? error->message : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->changes), changes != NULL);
  if (changes != NULL)
    sw_change_list_show (self->changes, get_content (self), changes, SW_SIDES_OLD_AND_NEW,
                         changes->len > 1 ? buttons : NULL);
}

static void
show_selected (SwHistoryPage *self)
{
  static const SwJobType type = { load_save, free_query };
  const SwPastSave *save = get_selected (self);
  g_autofree char *title = NULL;
  g_autofree char *time = NULL;

  if (save == NULL)
    return;

  title = sw_past_save_dup_title (save, get_content (self));
  time = sw_past_save_dup_time (save->time);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->subtitle, time);

  gtk_widget_set_visible (GTK_WIDGET (self->changes), FALSE);
  sw_job_start (&self->loading, &type, create_query (self, save->id), on_save_loaded, self);
}

static char *
dup_limits (void)
{
  g_auto (GStrv) damaged = sw_store_list_damaged ();
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   _ ("Saves are kept on this computer: the last %u of each server, up to %u "
                      "MiB in all."),
                   SW_HISTORY_MAX_SAVES, SW_HISTORY_MAX_MIB);
  for (guint i = 0; damaged[i] != NULL; i++)
    {
      g_autofree char *shown = g_filename_display_name (damaged[i]);

      g_string_append_printf (g_string_append_c (text, '\n'),
                              _ ("A damaged history is kept as “%s”."), shown);
    }

  return g_string_free (text, FALSE);
}

static void
show_status (SwHistoryPage *self, const GError *error, const char *limits)
{
  g_autofree char *description = g_markup_printf_escaped (
      "%s\n\n%s",
      error != NULL ? error->message
                    : _ ("Every save appears here with what it changed, and can be taken back."),
      error != NULL ? _ ("Saving still works.") : limits);

  adw_status_page_set_title (self->status,
                             error != NULL ? _ ("Could Not Read the History") : _ ("No Saves Yet"));
  adw_status_page_set_description (self->status, description);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->status));
}

/* The selection stays on an older save, but moves on from the newest to one that is newer still. */
static void
update_rows (SwHistoryPage *self)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new_with_free_func (g_free);
  guint position = gtk_single_selection_get_selected (self->selection);
  const char *old = position > 0 ? gtk_string_list_get_string (self->rows, position) : NULL;
  gint64 selected_id = old != NULL ? g_ascii_strtoll (old, NULL, 10) : -1;
  const char *selected = NULL;

  for (guint i = 0; self->saves != NULL && i < self->saves->len; i++)
    {
      const SwPastSave *save = self->saves->pdata[i];
      const char *where = describe_whereabouts (self, save);

      g_ptr_array_add (ids, g_strdup_printf ("%" G_GINT64_FORMAT " %s %s", save->id, save->label,
                                             where != NULL ? where : ""));
      if (save->id == selected_id)
        selected = ids->pdata[i];
    }

  position = sw_string_list_update (self->rows, ids, selected);
  if (position != GTK_INVALID_LIST_POSITION)
    {
      gtk_single_selection_set_selected (self->selection, position);
    }
  else if (gtk_single_selection_get_selected (self->selection) != 0 && ids->len > 0)
    {
      gtk_single_selection_set_selected (self->selection, 0);
      gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", 0);
    }
}

static gpointer
list_saves (gpointer input, GCancellable *cancellable, GError **error)
{
  Query *query = input;

  query->found = sw_history_list (query->history, error);
  query->limits = dup_limits ();

  return query;
}

static void
on_listed (gpointer owner, gpointer result, const GError *error)
{
  SwHistoryPage *self = owner;
  Query *query = result;
  g_autoptr (GPtrArray) old = self->saves;
  const char *limits = query->limits;

  self->saves = g_steal_pointer (&query->found);
  update_rows (self);
  if (self->saves == NULL || self->saves->len == 0)
    {
      show_status (self, error, limits);
      return;
    }

  gtk_label_set_text (self->limits, limits);
  gtk_stack_set_visible_child (self->stack, self->panes);
}

static void
reload (SwHistoryPage *self)
{
  static const SwJobType type = { list_saves, free_query };

  sw_job_start (&self->listing, &type, create_query (self, 0), on_listed, self);
  if (sw_link_get_login (get_link (self)) != NULL)
    sw_link_refresh (get_link (self));
}

static void
show_host (SwHistoryPage *self)
{
  sw_host_bar_show (self->host_bar, get_link (self));
  update_rows (self);
}

static void
reload_if_shown (SwHistoryPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    reload (self);
}

/* Actions */

static void take_back (SwHistoryPage *self, gboolean is_forced);

static void
take_back_anyway (SwHistoryPage *self)
{
  take_back (self, TRUE);
}

static void
ask_about_overlaps (SwHistoryPage *self, const GPtrArray *overlaps)
{
  g_autofree char *files = dup_file_titles (self, overlaps);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), _ ("Undo Later Changes Too?"), NULL));

  adw_message_dialog_format_body (
      dialog,
      _ ("What this save changed has changed again since, in: %s. It cannot be taken back without "
         "losing those later changes."),
      files);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "force",
                                    _ ("_Take Back Anyway"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "force", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response::force", G_CALLBACK (take_back_anyway), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_restored (gpointer owner, gpointer result, const GError *error)
{
  SwHistoryPage *self = owner;
  GtkWidget *widget = GTK_WIDGET (self);
  SwServer *server = get_server (self);
  const SwRestoration *restoration = result;

  if (restoration == NULL)
    {
      sw_ui_alert (widget, _ ("Could Not Restore"), error->message);
      return;
    }
  if (restoration->overlaps->len > 0 && !self->is_forced)
    {
      ask_about_overlaps (self, restoration->overlaps);
      return;
    }

  sw_server_commit (server, restoration->change);
  if (sw_server_get_snapshot (server) != sw_change_get_base (restoration->change))
    gtk_widget_activate_action (widget, "win.confirm-step", "s",
                                sw_change_get_label (restoration->change));
  else
    sw_ui_toast (widget, _ ("The files are as they were then already."));
}

static void
take_back (SwHistoryPage *self, gboolean is_forced)
{
  self->is_forced = is_forced;
  sw_restore_start (&self->restoring, get_server (self), self->id, self->span, self->only,
                    on_restored, self);
}

static void
restore (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwHistoryPage *self = SW_HISTORY_PAGE (widget);

  if (get_selected (self) == NULL)
    return;

  g_free (self->only);
  self->only = parameter != NULL ? g_variant_dup_bytestring (parameter, NULL) : NULL;
  self->span = g_str_equal (name, "history.restore-since") ? SW_SPAN_SINCE : SW_SPAN_ONE;
  self->id = get_selected (self)->id;
  take_back (self, FALSE);
}

static gpointer
write_name (gpointer input, GCancellable *cancellable, GError **error)
{
  const Query *query = input;

  sw_history_rename (query->history, query->id, query->name, error);

  return NULL;
}

static void
on_renamed (gpointer owner, gpointer result, const GError *error)
{
  if (error != NULL)
    sw_ui_alert (owner, _ ("Could Not Rename"), error->message);
  reload (owner);
}

static void
accept_name (SwHistoryPage *self, const char *response, AdwMessageDialog *dialog)
{
  static const SwJobType type = { write_name, free_query };
  Query *query = create_query (self, self->renamed_id);

  query->name = g_strstrip (g_strdup (
      gtk_editable_get_text (GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog)))));
  sw_job_start (&self->renaming, &type, query, on_renamed, self);
}

static void
ask_name (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwHistoryPage *self = SW_HISTORY_PAGE (widget);

  if (get_selected (self) == NULL)
    return;

  self->renamed_id = get_selected (self)->id;
  sw_ui_ask (widget, _ ("Name This Save"), NULL, _ ("_Rename"),
             g_object_new (GTK_TYPE_ENTRY, "text", gtk_label_get_text (self->title),
                           "activates-default", TRUE, NULL),
             G_CALLBACK (accept_name));
}

static void
export_since (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "win.export-since", "x",
                              get_selected (SW_HISTORY_PAGE (widget))->id);
}

/* The list lacks a save that is under way, so each of these would pass it over. */
static void
update_actions (SwHistoryPage *self)
{
  static const char *const actions[] = { "history.restore", "history.restore-since",
                                         "history.restore-file", "history.export" };

  if (sw_server_is_saving (get_server (self)))
    sw_job_cancel (&self->restoring);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), actions[i],
                                   !sw_server_is_saving (get_server (self)));
}

/* A save from the command line or another window arrives as changed files. */
static void
sw_history_page_update (SwPage *page, const SwContent *content)
{
  reload (SW_HISTORY_PAGE (page));
}

static void
sw_history_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (sw_history_page_parent_class)->constructed (object);

  g_signal_connect_object (get_server (SW_HISTORY_PAGE (object)), "saved",
                           G_CALLBACK (reload_if_shown), object, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_server (SW_HISTORY_PAGE (object)), "notify::saving",
                           G_CALLBACK (update_actions), object, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_link (SW_HISTORY_PAGE (object)), "changed", G_CALLBACK (show_host),
                           object, G_CONNECT_SWAPPED);
  g_signal_connect (object, "map", G_CALLBACK (reload), NULL);
  update_actions (SW_HISTORY_PAGE (object));
}

static void
sw_history_page_finalize (GObject *object)
{
  SwHistoryPage *self = SW_HISTORY_PAGE (object);

  sw_job_cancel (&self->listing);
  sw_job_cancel (&self->loading);
  sw_job_cancel (&self->renaming);
  sw_job_cancel (&self->restoring);
  g_clear_pointer (&self->saves, g_ptr_array_unref);
  g_free (self->only);

  G_OBJECT_CLASS (sw_history_page_parent_class)->finalize (object);
}

static void
sw_history_page_class_init (SwHistoryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = sw_history_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = sw_history_page_finalize;
  SW_PAGE_CLASS (klass)->update = sw_history_page_update;

  gtk_widget_class_install_action (widget_class, "history.restore", NULL, restore);
  gtk_widget_class_install_action (widget_class, "history.restore-since", NULL, restore);
  gtk_widget_class_install_action (widget_class, "history.restore-file", "ay", restore);
  gtk_widget_class_install_action (widget_class, "history.rename", NULL, ask_name);
  gtk_widget_class_install_action (widget_class, "history.export", NULL, export_since);

  g_type_ensure (SW_TYPE_CHANGE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("history/sw-history-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwHistoryPage, stack);
  gtk_widget_class_bind_template_child (widget_class, SwHistoryPage, host_bar);
  gtk_widget_class_bind_template_child (widget_class, SwHistoryPage, status);
  gtk_widget_class_bind_template_child (widget_class, SwHistoryPage, panes);
  gtk_widget_class_bind_template_child (widget_class, SwHistoryPage, list);
  gtk_widget_class_bind_template_child (widget_class, SwHistoryPage, selection);
  gtk_widget_class_bind_template_child (widget_class, SwHistoryPage, rows);
  gtk_widget_class_bind_template_child (widget_class, SwHistoryPage, limits);
  gtk_widget_class_bind_template_child (widget_class, SwHistoryPage, title);
  gtk_widget_class_bind_template_child (widget_class, SwHistoryPage, subtitle);
  gtk_widget_class_bind_template_child (widget_class, SwHistoryPage, trouble);
  gtk_widget_class_bind_template_child (widget_class, SwHistoryPage, changes);
  gtk_widget_class_bind_template_callback (widget_class, sw_focus_enter_main);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, show_selected);
}

static void
sw_history_page_init (SwHistoryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
