/* Saving, and the questions asked before work is left behind. */

#include "sw-window-private.h"

#include "history/sw-conflict-dialog.h"
#include "history/sw-review-dialog.h"
#include "sw-recent.h"
#include "widgets/sw-rejection.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define AFTER_KEEPING "sw-after-keeping"

/* What the owner was about to do when a question came up. */
typedef struct _SwIntent
{
  SwWindow *window;
  SwWindowStep step; /* NULL for nothing */
  char *path;
  gboolean leaves;   /* so the work may be given up, or kept as a draft */
  char *unconfirmed; /* the label of an undo step that stands or falls with the review */

  /* Once the owner has agreed to save: what they have seen */
  SwSnapshot *reviewed_base;
  SwSnapshot *reviewed;
} Intent;

static void review (const Intent *intent);

static Intent *
copy_intent (const Intent *intent)
{
  Intent *copy = g_memdup2 (intent, sizeof *intent);

  copy->path = g_strdup (intent->path);
  copy->unconfirmed = NULL;
  copy->reviewed_base = copy->reviewed = NULL;

  return copy;
}

static void
free_intent (gpointer data, GClosure *closure)
{
  Intent *intent = data;

  g_free (intent->path);
  g_free (intent->unconfirmed);
  g_clear_pointer (&intent->reviewed_base, sw_snapshot_unref);
  g_clear_pointer (&intent->reviewed, sw_snapshot_unref);
  g_free (intent);
}

static void
ask (const Intent *intent, GtkWindow *dialog, const char *signal, GCallback answered)
{
  g_signal_connect_data (dialog, signal, answered, copy_intent (intent), free_intent,
                         G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

/* Returns: whether a save is under way. @intent then follows it, in place of any earlier one. */
static gboolean
wait_for_save (const Intent *intent)
{
  Intent *waiting = intent->window->after_save;

  if (waiting == NULL)
    return FALSE;

  g_free (waiting->path);
  waiting->path = g_strdup (intent->path);
  waiting->step = intent->step;
  waiting->leaves = intent->leaves;

  return TRUE;
}

static SwServer *
get_server (const Intent *intent)
{
  return sw_workspace_get_server (intent->window->workspace);
}

static void
keep_example (GtkWidget *widget, const char *folder)
{
  SwWindow *self = SW_WINDOW (widget);
  const Intent *intent = g_object_get_data (G_OBJECT (self), AFTER_KEEPING);
  g_autofree char *path = g_strdup (intent->path);
  g_autoptr (GError) error = NULL;

  if (self->example == NULL)
    return;

  if (!sw_example_keep (self->example, folder, &error))
    {
      sw_ui_alert (widget, _ ("Could Not Keep the Example"), error->message);
      return;
    }

  sw_recent_add (self->settings, folder, NULL);
  intent->step (self, path);
}

static void
drop_intent (gpointer intent)
{
  free_intent (intent, NULL);
}

static void
on_example_answered (const Intent *intent, const char *response)
{
  if (g_str_equal (response, "discard"))
    intent->step (intent->window, intent->path);
  else if (g_str_equal (response, "keep"))
    {
      g_object_set_data_full (G_OBJECT (intent->window), AFTER_KEEPING, copy_intent (intent),
                              drop_intent);
      sw_ui_choose_file (GTK_WIDGET (intent->window), GTK_FILE_CHOOSER_ACTION_SAVE,
                         _ ("Keep the Example as a Folder"), _ ("Example Server"), keep_example);
    }
}

static void
ask_about_example (const Intent *intent)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (intent->window), _ ("Keep Your Work on the Example?"),
      _ ("The example is a scratch copy. Closing it deletes what you have saved in it, unless you "
         "keep it as a folder of your own.")));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "discard", _ ("_Discard"),
                                    "keep", _ ("_Keep as a Folder…"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "keep", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "keep");
  adw_message_dialog_set_close_response (dialog, "cancel");
  ask (intent, GTK_WINDOW (dialog), "response", G_CALLBACK (on_example_answered));
}

static gboolean
loses_saved_work (const Intent *intent)
{
  const SwWindow *self = intent->window;
  const SwSnapshot *saved;
  g_autoptr (GPtrArray) changed = NULL;

  if (!intent->leaves || self->example == NULL || self->workspace == NULL)
    return FALSE;

  saved = sw_server_get_saved_snapshot (get_server (intent));
  changed = sw_snapshot_diff (sw_snapshot_get_origin (saved), saved);

  return changed->len > 0;
}

static void
go_on (const Intent *intent)
{
  if (intent->step == NULL || wait_for_save (intent))
    return;

  if (loses_saved_work (intent))
    ask_about_example (intent);
  else
    intent->step (intent->window, intent->path);
}

static void
fail (const Intent *intent, const char *heading, const GError *error)
{
  g_autofree char *body =
      g_strdup_printf ("%s\n\n%s", error->message, _ ("Your changes are still here."));

  sw_ui_alert (GTK_WIDGET (intent->window), heading, body);
}

static void
settle_conflicts (const Intent *intent)
{
  ask (intent, sw_conflict_dialog_new (GTK_WINDOW (intent->window), intent->window->workspace),
       "settled", G_CALLBACK (review));
}

static void
on_saved (gpointer owner, gpointer changes, const GError *error)
{
  g_autoptr (SwWindow) self = owner;
  Intent *intent = g_steal_pointer (&self->after_save);

  sw_window_tell_of_save (self, changes);
  sw_window_update_actions (self);

  /* There may be edits since, which a step must not leave behind. */
  if (changes == NULL)
    fail (intent, _ ("Could Not Save"), error);
  else if (intent->step != NULL)
    review (intent);
  free_intent (intent, NULL);
}

/* No review opens if only unsaved edits were replaced, or while files are in conflict. */
static void
confirm_step (SwWindow *self, const char *label)
{
  SwReviewDialog *dialog = sw_review_dialog_find (GTK_WINDOW (self));

  if (g_strcmp0 (label, sw_server_get_undo_label (sw_workspace_get_server (self->workspace))) != 0)
    return;

  if (dialog != NULL)
    sw_review_dialog_confirm_last_step (dialog);
  else
    sw_window_show_toast (self, label, TRUE);
}

static void
on_checked (gpointer window)
{
  g_autoptr (SwWindow) self = g_object_ref (window);
  Intent *intent = g_steal_pointer (&self->after_save);
  SwServer *server = get_server (intent);

  if (intent->reviewed != NULL)
    sw_window_tell_of_save (self, NULL);

  /* What has changed since the review, on disk or here, has to be seen first. */
  if (sw_server_count_conflicts (server) > 0)
    settle_conflicts (intent);
  else if (intent->reviewed_base != sw_server_get_saved_snapshot (server) ||
           intent->reviewed != sw_server_get_snapshot (server))
    review (intent);
  else
    {
      self->after_save = copy_intent (intent);
      sw_server_start_saving (server, on_saved, g_object_ref (self));
      sw_window_tell_of_saving (self);
    }

  if (intent->unconfirmed != NULL && self->workspace != NULL)
    confirm_step (self, intent->unconfirmed);
  free_intent (intent, NULL);
}

/* Looks for outside changes to the unsaved files, then reviews or saves.
 * Returns: (transfer none) (nullable): the copy of @intent that waits for this check. */
static Intent *
check (const Intent *intent)
{
  SwWindow *self = intent->window;

  if (wait_for_save (intent))
    return NULL;

  self->after_save = copy_intent (intent);
  sw_watcher_check_unsaved (self->watcher, on_checked, self);

  return self->after_save;
}

void
sw_window_abandon_check (SwWindow *self)
{
  if (!sw_server_is_saving (sw_workspace_get_server (self->workspace)))
    g_clear_pointer (&self->after_save, drop_intent);
}

static void
save (const Intent *intent)
{
  Intent *waiting = check (intent);

  if (waiting == NULL)
    return;

  sw_window_tell_of_saving (intent->window);
  waiting->reviewed_base = sw_snapshot_ref (sw_server_get_saved_snapshot (get_server (intent)));
  waiting->reviewed = sw_snapshot_ref (sw_server_get_snapshot (get_server (intent)));
}

static void
on_answered (const Intent *intent, SwAnswer answer)
{
  SwDrafts *drafts = intent->window->drafts;
  g_autoptr (GError) error = NULL;

  if (answer == SW_ANSWER_DISCARD && drafts != NULL)
    sw_drafts_discard (drafts);

  if (answer == SW_ANSWER_SAVE)
    save (intent);
  else if (answer == SW_ANSWER_KEEP && !sw_drafts_flush (drafts, &error))
    fail (intent, _ ("Could Not Keep the Changes"), error);
  else
    go_on (intent);
}

static void
on_rejection_answered (const Intent *intent, const char *response)
{
  GtkWidget *entry = sw_rejection_find (GTK_WIDGET (intent->window));

  if (g_str_equal (response, "skip"))
    {
      if (entry != NULL)
        sw_rejection_accept (entry);
      review (intent);
    }
  else if (entry != NULL)
    {
      gtk_widget_grab_focus (entry);
    }
}

/* The review lists changes, and a rejected entry has made none. */
static void
ask_about_rejection (const Intent *intent, GtkWidget *entry)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (intent->window), _ ("An Entry Was Not Taken"), sw_rejection_describe (entry)));

  adw_message_dialog_add_responses (dialog, "skip", _ ("_Leave It Out"), "mend", _ ("_Correct It"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "mend", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "mend");
  adw_message_dialog_set_close_response (dialog, "mend");
  ask (intent, GTK_WINDOW (dialog), "response", G_CALLBACK (on_rejection_answered));
}

static void
review (const Intent *intent)
{
  SwWindow *self = intent->window;
  GtkWidget *rejected = sw_rejection_find (GTK_WIDGET (self));
  SwAnswer offered = SW_ANSWER_SAVE;

  if (wait_for_save (intent))
    return;

  if (rejected != NULL)
    {
      ask_about_rejection (intent, rejected);
      return;
    }

  if (intent->leaves)
    offered |= SW_ANSWER_DISCARD | (self->drafts != NULL ? SW_ANSWER_KEEP : 0);

  if (sw_window_has_unsaved_work (self))
    ask (intent, sw_review_dialog_new (GTK_WINDOW (self), self->workspace, offered), "answered",
         G_CALLBACK (on_answered));
  else
    go_on (intent);
}

void
sw_window_save (SwWindow *self, SwWindowStep then)
{
  check (&(Intent){ self, then });
}

void
sw_window_confirm_step (SwWindow *self, const char *label)
{
  Intent *waiting = check (&(Intent){ self });

  if (waiting != NULL)
    waiting->unconfirmed = g_strdup (label);
  else
    confirm_step (self, label);
}

gboolean
sw_window_has_unsaved_work (SwWindow *self)
{
  return self->workspace != NULL &&
         sw_server_get_unsaved (sw_workspace_get_server (self->workspace))->len > 0;
}

void
sw_window_leave (SwWindow *self, SwWindowStep step, const char *path)
{
  g_autofree char *own_path = g_strdup (path);

  review (&(Intent){ self, step, own_path, .leaves = TRUE });
}
