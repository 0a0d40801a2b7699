/* The bars that tell how the owner's work stands: drafts, outside changes, and what to do after a
 * save or an export. */

#include "sw-window-private.h"

#include "files/sw-export.h"
#include "files/sw-next-step.h"
#include "history/sw-export-dialog.h"
#include "history/sw-past-save.h"
#include "host/sw-deploy-dialog.h"
#include "widgets/sw-banners.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-link.h"

#include <glib/gi18n.h>

static SwServer *
get_server (SwWindow *self)
{
  return sw_workspace_get_server (self->workspace);
}

static GtkWidget *
show (SwWindow *self, const char *topic, SwBannerKind kind, const char *text)
{
  return sw_banners_show (sw_workbench_get_banners (self->workbench), topic, kind, text);
}

static void
show_notices (SwWindow *self)
{
  GPtrArray *notices = sw_history_get_notices (sw_server_get_history (get_server (self)));
  g_autofree char *text = NULL;

  if (notices->len == 0)
    return;

  g_ptr_array_add (notices, NULL);
  text = g_strjoinv ("\n", (GStrv) notices->pdata);
  g_ptr_array_set_size (notices, 0);
  show (self, "notices", SW_BANNER_WARNING, text);
}

static void
show_troubles (SwWindow *self)
{
  show (self, "folder", SW_BANNER_STATE, sw_watcher_get_trouble (self->watcher));
  show (self, "drafts", SW_BANNER_STATE,
        self->drafts != NULL ? sw_drafts_get_trouble (self->drafts) : NULL);
}

static void
show_conflicts (SwWindow *self)
{
  guint n_files = sw_server_count_conflicts (get_server (self));
  g_autofree char *text = g_strdup_printf (
      ngettext ("Another program has changed the same things as you, in %u file.",
                "Another program has changed the same things as you, in %u files.", n_files),
      n_files);
  GtkWidget *bar = show (self, "conflicts", SW_BANNER_STATE, n_files > 0 ? text : NULL);

  if (bar != NULL)
    sw_banner_add_button (bar, _ ("Compare…"), "win.compare", NULL);
}

/* A bar that was dismissed stays away until there is more to tell. */
static void
show_vanished (SwWindow *self)
{
  guint n_files = sw_server_count_vanished (get_server (self));
  g_autofree char *text = NULL;
  GtkWidget *bar;

  if (n_files == self->n_vanished)
    return;

  self->n_vanished = n_files;
  text = g_strdup_printf (ngettext ("Another program has deleted %u file.",
                                    "Another program has deleted %u files.", n_files),
                          n_files);
  bar = show (self, "vanished", SW_BANNER_WARNING, n_files > 0 ? text : NULL);
  if (bar != NULL)
    sw_banner_add_button (bar, _ ("Bring Back"), "win.revive", NULL);
}

static void
on_absorbed (SwWindow *self, guint n_files)
{
  sw_ui_toast (GTK_WIDGET (self),
               self->host.is_followed
                   ? ngettext ("Took in changes to %u file", "Took in changes to %u files", n_files)
                   : ngettext ("Took in another program’s changes to %u file",
                               "Took in another program’s changes to %u files", n_files),
               n_files);
}

static void
show_resumed_draft (SwWindow *self)
{
  g_autofree char *time = sw_past_save_dup_time (sw_drafts_get_resumed_time (self->drafts));
  g_autofree char *text = g_strdup_printf (_ ("Your unsaved changes are back (%s)."), time);
  GtkWidget *bar = show (self, "work", SW_BANNER_NEWS, text);

  sw_banner_add_button (bar, _ ("Review…"), "win.save", NULL);
  sw_banner_add_button (bar, _ ("Undo Them"), "win.undo", NULL);
}

static void
offer_carry_over (SwWindow *self)
{
  g_autofree char *text = NULL;
  GtkWidget *bar;

  self->is_carried_over = FALSE;
  if (self->carry_over == NULL)
    return;

  text = sw_carry_over_describe (self->carry_over);
  bar = show (self, "carry-over", SW_BANNER_WARNING, text);
  sw_banner_add_button (bar, _ ("Carry Them Over"), "win.carry-over", g_variant_new_boolean (TRUE));
  sw_banner_add_button (bar, _ ("Leave Them"), "win.carry-over", g_variant_new_boolean (FALSE));
}

static gpointer
settle (gpointer carry_over, GCancellable *cancellable, GError **error)
{
  sw_carry_over_settle (carry_over);

  return NULL;
}

static void
on_settled (gpointer application, gpointer result, const GError *error)
{
  g_application_release (application);
}

static void
settle_carry_over (SwWindow *self)
{
  static const SwJobType type = { settle, (GDestroyNotify) sw_carry_over_free };

  sw_job_cancel (&self->carrying_over);
  g_application_hold (g_application_get_default ());
  sw_job_start (NULL, &type, g_steal_pointer (&self->carry_over), on_settled,
                g_application_get_default ());
}

typedef struct
{
  SwSnapshot *base;
  GPtrArray *edits;
  GHashTable *on_disk;
} Carrying;

static void
free_carrying (gpointer data)
{
  Carrying *carrying = data;

  sw_snapshot_unref (carrying->base);
  g_ptr_array_unref (carrying->edits);
  g_hash_table_unref (carrying->on_disk);
  g_free (carrying);
}

static gpointer
read_carried_files (gpointer input, GCancellable *cancellable, GError **error)
{
  Carrying *carrying = input;

  carrying->on_disk =
      sw_file_changes_read (carrying->edits, sw_snapshot_get_layout (carrying->base));

  return carrying;
}

static void
on_carried_files_read (gpointer owner, gpointer result, const GError *error)
{
  SwWindow *self = owner;
  const Carrying *carrying = result;

  if (carrying->base != sw_server_get_snapshot (get_server (self)))
    {
      sw_window_carry_over (self, TRUE);
      return;
    }

  show (self, "carry-over", SW_BANNER_WARNING, NULL);
  self->is_carried_over = TRUE;
  sw_server_resume (get_server (self), carrying->edits, carrying->on_disk,
                    _ ("Carry Over Changes"));
  sw_window_save (self, NULL);
}

static void
take_carry_over (SwWindow *self, const char *path)
{
  static const SwJobType type = { read_carried_files, free_carrying };
  Carrying *carrying;

  if (self->carry_over == NULL || self->is_carried_over)
    return;

  carrying = g_new0 (Carrying, 1);
  carrying->base = sw_snapshot_ref (sw_server_get_snapshot (get_server (self)));
  carrying->edits = g_ptr_array_ref (self->carry_over->edits);
  sw_job_start (&self->carrying_over, &type, carrying, on_carried_files_read, self);
}

void
sw_window_carry_over (SwWindow *self, gboolean is_wanted)
{
  if (self->carry_over == NULL || self->is_carried_over)
    return;

  /* They take the place of whole files, so other edits of those are saved first. */
  if (is_wanted)
    sw_window_save (self, take_carry_over);
  else
    {
      show (self, "carry-over", SW_BANNER_WARNING, NULL);
      settle_carry_over (self);
    }
}

/* What the bar says of the work is true only until the next edit. */
static void
on_server_changed (SwWindow *self)
{
  show (self, "work", SW_BANNER_NEWS, NULL);
  show_vanished (self);
}

/* A dialog works from the files as they were when it opened. That of a deploy reads them itself,
 * and the game's report can only be put on the files that it has merged. */
static gboolean
has_no_dialog (gpointer window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *l = windows; l != NULL; l = l->next)
    if (gtk_window_get_transient_for (l->data) == window && gtk_widget_get_visible (l->data) &&
        !SW_IS_DEPLOY_DIALOG (l->data))
      return FALSE;

  return TRUE;
}

void
sw_window_guard_work (SwWindow *self)
{
  SwServer *server = get_server (self);

  self->n_vanished = 0;
  self->watcher = sw_watcher_new (server, has_no_dialog, self);
  g_signal_connect_swapped (self->watcher, "absorbed", G_CALLBACK (on_absorbed), self);
  g_signal_connect_swapped (self->watcher, "trouble-changed", G_CALLBACK (show_troubles), self);

  if (self->drafts != NULL)
    {
      sw_drafts_follow (self->drafts);
      g_signal_connect_swapped (self->drafts, "trouble-changed", G_CALLBACK (show_troubles), self);
      if (sw_drafts_get_resumed_time (self->drafts) != 0)
        show_resumed_draft (self);
    }

  g_signal_connect_swapped (server, "changed", G_CALLBACK (on_server_changed), self);
  g_signal_connect_swapped (server, "notify::n-conflicts", G_CALLBACK (show_conflicts), self);
  show_conflicts (self);
  show_notices (self);
  offer_carry_over (self);
}

/* @done and the two that may be NULL are sentences. */
static GtkWidget *
show_next_step (SwWindow *self, const char *done, const char *remark, SwNextStep step)
{
  g_autoptr (GString) text = g_string_new (done);
  GtkWidget *bar;

  if (remark != NULL)
    g_string_append_printf (text, " %s", remark);
  if (step.advice != NULL)
    g_string_append_printf (text, " %s", step.advice);

  bar = show (self, "work", SW_BANNER_NEWS, text->str);
  if (step.command != NULL)
    sw_banner_add_button (bar, _ ("Copy Command"), "win.copy",
                          g_variant_new_string (sw_command_for_console (step.command)));

  return bar;
}

static void
show_saved (SwWindow *self, const GPtrArray *changes)
{
  const SwLayout *layout = sw_server_get_layout (get_server (self));
  gboolean is_copy = layout->archive != NULL;
  g_autofree char *done =
      g_strdup_printf (ngettext ("Saved %u file.", "Saved %u files.", changes->len), changes->len);
  const SwStanding *standing = sw_link_get_standing (sw_link_get (self->workspace));
  SwNextStep step = is_copy ? (SwNextStep){ 0 } : sw_next_step (layout, changes, SW_FILES_IN_PLACE);
  GtkWidget *bar;

  if (self->host.is_followed)
    {
      bar = show_next_step (self, done, _ ("Deploy the changes to the host."), (SwNextStep){ 0 });
      sw_banner_add_button (bar, _ ("Deploy…"), "win.deploy", NULL);
      return;
    }

  bar = show_next_step (
      self, done, is_copy ? _ ("Export the changes, and upload them to the server.") : NULL, step);
  g_clear_pointer (&self->host.saved, g_ptr_array_unref);
  self->host.saved = g_ptr_array_ref ((GPtrArray *) changes);
  if (step.commands != NULL && (standing->has_console || standing->has_log))
    sw_banner_add_button (bar, standing->has_console ? _ ("Reload Now") : _ ("Ask the Game…"),
                          "win.reload-game", NULL);
  sw_banner_add_button (bar, _ ("Export Changes…"), "win.export", NULL);
}

void
sw_window_tell_of_saving (SwWindow *self)
{
  show (self, "work", SW_BANNER_NEWS, _ ("Saving…"));
}

void
sw_window_tell_of_save (SwWindow *self, const GPtrArray *changes)
{
  if (changes != NULL && self->carry_over != NULL && self->is_carried_over &&
      sw_carry_over_is_among (self->carry_over, changes))
    settle_carry_over (self);

  if (changes != NULL)
    show_saved (self, changes);
  else
    show (self, "work", SW_BANNER_NEWS, NULL);
  show_notices (self);
}

static void
on_exported (SwWindow *self, const char *filename, const SwExport *export)
{
  g_autofree char *name = g_filename_display_basename (filename);
  g_autofree char *done = g_strdup_printf (_ ("Exported “%s”."), name);
  g_autofree char *instructions = sw_export_dup_instructions (export);
  g_autoptr (GPtrArray) changes = sw_export_dup_changes (export);

  show_next_step (self, done, instructions,
                  sw_next_step (export->layout, changes, SW_FILES_UNPACKED));
}

void
sw_window_export (SwWindow *self, gint64 since)
{
  GtkWindow *dialog = sw_export_dialog_new (GTK_WINDOW (self), self->workspace, since);

  g_signal_connect_object (dialog, "exported", G_CALLBACK (on_exported), self, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}
