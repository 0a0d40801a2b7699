/* The Story page's commands, as the action group "story". */

#include "story/sw-story-page-private.h"

#include "dmz/story/sw-author.h"
#include "dmz/story/sw-describe.h"
#include "play/sw-words.h"
#include "story/sw-new-dialog.h"
#include "sw-pages.h"
#include "widgets/sw-errand.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-used-keys.h"

#include <glib/gi18n.h>

/* A deletion or a move, while the owner is asked about it. */
typedef struct
{
  SwStoryPage *page;
  gboolean deletes;
  char *path;
  char *before; /* NULL moves it to the end */
} Removal;

static SwWorkspace *
get_workspace (SwStoryPage *self)
{
  return sw_page_get_workspace (SW_PAGE (self));
}

static const SwStory *
get_fresh_story (SwStoryPage *self)
{
  return sw_workspace_refresh (get_workspace (self))->story;
}

static const SwStoryFile *
get_fresh_file (SwStoryPage *self)
{
  sw_workspace_refresh (get_workspace (self));

  return sw_story_page_get_file (self);
}

static SwChange *
begin (SwStoryPage *self, const char *label)
{
  return sw_server_begin (sw_workspace_get_server (get_workspace (self)), label);
}

/* Returns: (nullable): the saga quest @step places from @file. */
static const SwStoryFile *
find_neighbour (const SwStory *story, const SwStoryFile *file, int step)
{
  GPtrArray *files = (GPtrArray *) sw_story_get_files (story);
  const SwStoryFile *other;
  guint index;

  if (file == NULL || !g_ptr_array_find (files, file, &index) || index + step >= files->len)
    return NULL;

  other = files->pdata[index + step];

  return other->role == SW_ROLE_SAGA_QUEST && other->saga == file->saga ? other : NULL;
}

static void
carry_out (const Removal *removal)
{
  SwStoryPage *self = removal->page;
  const SwStory *story = get_fresh_story (self);
  const SwStoryFile *file = sw_story_find_file (story, removal->path);
  g_autoptr (SwChange) change = begin (self, removal->deletes ? _ ("Delete") : _ ("Move Quest"));
  g_autoptr (GError) error = NULL;
  g_autofree char *title = NULL;
  g_autofree char *done = NULL;
  g_autofree char *moved = NULL;

  if (file == NULL)
    return;

  title = sw_describe_file (story, file);
  done = g_strdup_printf (removal->deletes ? _ ("Deleted “%s”") : _ ("Moved “%s”"), title);
  if (removal->deletes)
    sw_author_delete (change, story, file, &error);
  else
    moved = sw_author_move (change, story, file,
                            removal->before ? sw_story_find_file (story, removal->before) : NULL,
                            &error);

  if (g_strcmp0 (moved, removal->path) != 0 &&
      sw_ui_commit (GTK_WIDGET (self), get_workspace (self), change, error, done))
    sw_workspace_refresh (get_workspace (self));
}

static void
free_removal (gpointer data, GClosure *closure)
{
  Removal *removal = data;

  g_free (removal->path);
  g_free (removal->before);
  g_free (removal);
}

static char *
dup_default_warning (const SwStoryFile *file, gboolean deletes)
{
  return g_strdup_printf (
      deletes ? _ ("This file comes with the game, which writes it again at the next start or "
                   "reload. To be rid of it, also turn off “%s” in the server’s settings.")
              : _ ("Moving a quest renames its file. This one comes with the game, which writes "
                   "the old file again at the next start or reload, so two quests will share one "
                   "id unless you turn off “%s” in the server’s settings."),
      file->role == SW_ROLE_SIDE_QUEST ? "createDefaultSideQuests" : "createDefaultSagas");
}

static void
remove_with_care (SwStoryPage *self,
                  const SwStoryFile *file,
                  const SwStoryFile *before,
                  gboolean deletes)
{
  const SwStory *story = get_fresh_story (self);
  g_autofree char *warning = dup_default_warning (file, deletes);
  g_autofree char *title = sw_describe_file (story, file);
  g_autofree char *heading = g_strdup_printf (_ ("The Game Will Bring “%s” Back"), title);
  Removal *removal = g_new (Removal, 1);
  AdwMessageDialog *dialog;

  *removal = (Removal){ self, deletes, g_strdup (file->document->path),
                        before != NULL ? g_strdup (before->document->path) : NULL };
  if (!sw_author_would_come_back (story, file))
    {
      carry_out (removal);
      free_removal (removal, NULL);
      return;
    }

  dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), heading, warning));
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "go",
                                    deletes ? _ ("_Delete Anyway") : _ ("_Move Anyway"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "go", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  g_signal_connect_data (dialog, "response::go", G_CALLBACK (carry_out), removal, free_removal,
                         G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
sw_story_page_move_quest (SwStoryPage *self,
                          const char *path,
                          const char *target,
                          gboolean is_after)
{
  const SwStory *story = get_fresh_story (self);
  const SwStoryFile *file = sw_story_find_file (story, path);
  const SwStoryFile *other = sw_story_find_file (story, target);
  const SwStoryFile *before = is_after ? find_neighbour (story, other, 1) : other;

  if (file != NULL && other != NULL && before != file && before != find_neighbour (story, file, 1))
    remove_with_care (self, file, before, FALSE);
}

static void
move (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gboolean is_down = g_str_equal (g_action_get_name (G_ACTION (action)), "move-down");
  const SwStoryFile *file = get_fresh_file (self);
  const SwStoryFile *other = find_neighbour (get_fresh_story (self), file, is_down ? 1 : -1);

  if (other != NULL)
    sw_story_page_move_quest (self, file->document->path, other->document->path, is_down);
}

static void
delete_file (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const SwStoryFile *file = get_fresh_file (self);

  if (file != NULL)
    remove_with_care (self, file, NULL, TRUE);
}

static void
add_duplicate (GtkWidget *page, gpointer result, const GError *unused, gpointer original)
{
  g_autoptr (SwKeySet) used = result;
  SwStoryPage *self = SW_STORY_PAGE (page);
  const SwStory *story = get_fresh_story (self);
  const SwStoryFile *file = sw_story_find_file (story, original);
  g_autoptr (SwChange) change = begin (self, _ ("Duplicate"));
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;

  if (file == NULL)
    return;

  path = sw_author_duplicate (change, story, used, file, &error);
  if (sw_ui_commit (page, get_workspace (self), change, error, NULL))
    sw_ui_show_file (page, path, "/title");
}

static void
duplicate (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const SwStoryFile *file = get_fresh_file (self);
  SwErrand *errand;

  if (file == NULL)
    return;

  errand = sw_errand_new (self, add_duplicate, g_strdup (file->document->path), g_free);
  sw_used_keys_start (&errand->job, get_workspace (self), sw_errand_finish, errand);
}

static void
create (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  static const char *const names[] = {
    [SW_NEW_SAGA] = "new-saga",         [SW_NEW_SIDE_QUEST] = "new-side-quest",
    [SW_NEW_DAILY] = "new-daily",       [SW_NEW_EVENT] = "new-event",
    [SW_NEW_DIALOGUE] = "new-dialogue", [SW_NEW_SAGA_QUEST] = "new-quest",
  };
  const char *name = g_action_get_name (G_ACTION (action));
  const SwStoryFile *file = get_fresh_file (self);
  const SwStoryFile *before = NULL;
  SwNewKind kind = SW_NEW_SAGA_QUEST;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_str_equal (names[i], name))
      kind = i;

  if (g_str_equal (name, "insert-before"))
    before = file;
  else if (g_str_equal (name, "insert-after"))
    before = find_neighbour (get_fresh_story (self), file, 1);

  sw_new_dialog_present (self, get_workspace (self), kind, file != NULL ? file->saga : NULL,
                         before);
}

static void
export_saga (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_story_page_export_saga (self);
}

static void
import_saga (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_story_page_import_saga (self);
}

/* These are the window's to do. */
static void
pass_on (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *name = g_action_get_name (G_ACTION (action));
  g_autofree char *window_action = g_strconcat ("win.", name, NULL);
  const SwStoryFile *file = get_fresh_file (self);

  if (file != NULL && file->subject != NULL)
    gtk_widget_activate_action (self, window_action, "s", file->document->path);
}

static void
playtest (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const SwStoryFile *file = get_fresh_file (self);
  g_autoptr (GString) subject = g_string_new (file != NULL ? file->subject : NULL);

  if (file != NULL && file->master != NULL)
    sw_words_append (g_string_assign (subject, "\ntalk "), file->master);
  if (subject->len > 0)
    gtk_widget_activate_action (self, "win.playtest", "s", subject->str);
}

static void
show_view (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_story_page_show_view (self, g_variant_get_string (parameter, NULL));
}

static void
toggle_source (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SwStoryPage *self = user_data;

  sw_story_page_show_view (self,
                           gtk_widget_get_mapped (GTK_WIDGET (self->form)) ? "source" : "form");
}

static void
toggle_problems (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_problem_pane_toggle (SW_STORY_PAGE (self)->problems);
}

void
sw_story_page_add_actions (SwStoryPage *self)
{
  static const GActionEntry actions[] = {
    { "new-saga", create },
    { "new-quest", create },
    { "new-side-quest", create },
    { "new-daily", create },
    { "new-event", create },
    { "new-dialogue", create },
    { "insert-before", create },
    { "insert-after", create },
    { "duplicate", duplicate },
    { "export-saga", export_saga },
    { "import-saga", import_saga },
    { "delete", delete_file },
    { "move-up", move },
    { "move-down", move },
    { "playtest", playtest },
    { "rename", pass_on },
    { "find-uses", pass_on },
    { "view", show_view, "s", "'form'" },
    { "toggle-source", toggle_source },
    { "toggle-problems", toggle_problems },
  };
  static const char *const shortcuts[][2] = {
    { "<Control>n", "story.new-quest" },
    { "<Control>u", "story.toggle-source" },
    { "F2", "story.rename" },
    { "F5", "story.playtest" },
    { "<Control>m", "story.toggle-problems" },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "story", G_ACTION_GROUP (self->actions));

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    sw_ui_add_page_shortcut (GTK_WIDGET (self), shortcuts[i][0], shortcuts[i][1]);
}

static void
set_enabled (SwStoryPage *self, const char *name, gboolean enabled)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self->actions), name);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

void
sw_story_page_update_actions (SwStoryPage *self)
{
  const SwContent *content = sw_workspace_get_content (get_workspace (self));
  const SwStoryFile *file = sw_story_page_get_file (self);
  gboolean is_in_saga = file != NULL && file->role == SW_ROLE_SAGA_QUEST;
  gboolean has_key = file != NULL && file->subject != NULL && file->role != SW_ROLE_DIALOGUE;

  set_enabled (self, "new-quest", sw_story_get_sagas (content->story)->len > 0);
  set_enabled (self, "new-dialogue", content->rules->dialogues);
  set_enabled (self, "insert-before", is_in_saga);
  set_enabled (self, "insert-after", is_in_saga);
  set_enabled (self, "move-up", is_in_saga && find_neighbour (content->story, file, -1) != NULL);
  set_enabled (self, "move-down", is_in_saga && find_neighbour (content->story, file, 1) != NULL);
  set_enabled (self, "duplicate", has_key);
  set_enabled (self, "export-saga", file != NULL && file->saga != NULL);
  set_enabled (self, "rename", has_key);
  set_enabled (self, "find-uses", has_key);
  set_enabled (self, "delete", file != NULL);
  set_enabled (self, "playtest",
               file != NULL && (file->quest != NULL || file->master != NULL) &&
                   sw_pages_find ("playtest") != NULL);
  set_enabled (self, "toggle-source", file != NULL);
}
