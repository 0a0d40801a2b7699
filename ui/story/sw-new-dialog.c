#include "story/sw-new-dialog.h"

#include "core/sw-text.h"
#include "dmz/story/sw-author.h"
#include "dmz/story/sw-describe.h"
#include "widgets/sw-errand.h"
#include "widgets/sw-id-picker.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-used-keys.h"

#include <glib/gi18n.h>

struct _SwNewDialog
{
  AdwMessageDialog parent_instance;

  GtkEntry *name;
  GtkWidget *picker_row;
  GtkLabel *picker_label;
  SwIdPicker *picker;

  SwWorkspace *workspace;
  SwNewKind kind;
  char *before;
};

static const struct
{
  const char *heading;
  const char *body;
  const char *name;   /* NULL when it needs none */
  const char *picked; /* what the picker is for */
  SwIdKind id_kind;
  gboolean needs_id;
  SwQuestType type;
} kinds[] = {
  [SW_NEW_SAGA] = { N_ ("New Saga"), N_ ("A series of quests that are played in order."),
                    N_ ("Name"), N_ ("Opens After"), SW_ID_SAGA },
  [SW_NEW_SAGA_QUEST] = { N_ ("New Saga Quest"), N_ ("It goes at the end of the saga."),
                          N_ ("Title"), N_ ("Saga"), SW_ID_SAGA, TRUE },
  [SW_NEW_SIDE_QUEST] = { N_ ("New Side Quest"), N_ ("Type a new name for an NPC of your own."),
                          N_ ("Title"), N_ ("Offered By"), SW_ID_NPC, FALSE, SW_QUEST_SIDEQUEST },
  [SW_NEW_DAILY] = { N_ ("New Daily Quest"), N_ ("Type a new name for an NPC of your own."),
                     N_ ("Title"), N_ ("Offered By"), SW_ID_NPC, FALSE, SW_QUEST_DAILY },
  [SW_NEW_EVENT] = { N_ ("New Event"), N_ ("Type a new name for an NPC of your own."), N_ ("Title"),
                     N_ ("Offered By"), SW_ID_NPC, FALSE, SW_QUEST_EVENT },
  [SW_NEW_DIALOGUE] = { N_ ("New Dialogue"), N_ ("It replaces the master’s usual menu."), NULL,
                        N_ ("Master"), SW_ID_NPC, TRUE },
};

G_DEFINE_FINAL_TYPE (SwNewDialog, sw_new_dialog, ADW_TYPE_MESSAGE_DIALOG)

static const SwSaga *
find_saga (SwNewDialog *self, const SwStory *story)
{
  const char *id = sw_id_picker_get_id (self->picker);

  return id != NULL ? sw_story_find_saga (story, id) : NULL;
}

static gboolean
is_complete (SwNewDialog *self, const SwStory *story)
{
  gboolean has_name = !sw_text_is_blank (gtk_editable_get_text (GTK_EDITABLE (self->name)));
  gboolean has_id = self->kind == SW_NEW_SAGA_QUEST ? find_saga (self, story) != NULL
                                                    : sw_id_picker_get_id (self->picker) != NULL;

  return (has_name || kinds[self->kind].name == NULL) && (has_id || !kinds[self->kind].needs_id);
}

static void
validate (SwNewDialog *self)
{
  adw_message_dialog_set_response_enabled (
      ADW_MESSAGE_DIALOG (self), "create",
      is_complete (self, sw_workspace_get_content (self->workspace)->story));
}

/* The answers, which outlast the dialog. */
typedef struct
{
  SwWorkspace *workspace; /* which outlives the widgets */
  SwNewKind kind;
  char *name;
  char *id;
  char *before;
} Wish;

static void
free_wish (gpointer data)
{
  Wish *wish = data;

  g_free (wish->name);
  g_free (wish->id);
  g_free (wish->before);
  g_free (wish);
}

static char *
add_file (const Wish *wish,
          SwChange *change,
          const SwStory *story,
          const SwKeySet *used,
          GError **error)
{
  switch (wish->kind)
    {
    case SW_NEW_SAGA:
      return sw_author_add_saga (change, story, used, wish->name, wish->id, error);
    case SW_NEW_SAGA_QUEST:
      return sw_author_add_saga_quest (
          change, story, used, sw_story_find_saga (story, wish->id),
          wish->before ? sw_story_find_file (story, wish->before) : NULL, wish->name, error);
    case SW_NEW_DIALOGUE:
      return sw_author_add_dialogue (change, story, wish->id, error);
    default:
      return sw_author_add_side_quest (change, story, used, kinds[wish->kind].type, wish->name,
                                       wish->id, error);
    }
}

static void
grant (GtkWidget *origin, gpointer result, const GError *unused, gpointer data)
{
  g_autoptr (SwKeySet) used = result;
  const Wish *wish = data;
  const SwStory *story = sw_workspace_refresh (wish->workspace)->story;
  g_autoptr (SwChange) change =
      sw_server_begin (sw_workspace_get_server (wish->workspace), _ (kinds[wish->kind].heading));
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;

  /* The saga may have gone while the keys were gathered. */
  if (wish->kind == SW_NEW_SAGA_QUEST && sw_story_find_saga (story, wish->id) == NULL)
    return;

  path = add_file (wish, change, story, used, &error);
  if (sw_ui_commit (origin, wish->workspace, change, error, NULL))
    sw_ui_show_file (origin, path, "/description");
}

static void
create (SwNewDialog *self, const char *response, GtkWidget *origin)
{
  Wish *wish;
  SwErrand *errand;

  /* A button that is pressed by key answers a moment later, whatever has changed by then. */
  if (!is_complete (self, sw_workspace_refresh (self->workspace)->story))
    return;

  wish = g_new (Wish, 1);
  *wish = (Wish){ self->workspace, self->kind,
                  g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->name)))),
                  g_strdup (sw_id_picker_get_id (self->picker)), g_strdup (self->before) };
  errand = sw_errand_new (origin, grant, wish, free_wish);
  sw_used_keys_start (&errand->job, self->workspace, sw_errand_finish, errand);
}

static void
sw_new_dialog_finalize (GObject *object)
{
  SwNewDialog *self = SW_NEW_DIALOG (object);

  g_object_unref (self->workspace);
  g_free (self->before);

  G_OBJECT_CLASS (sw_new_dialog_parent_class)->finalize (object);
}

static void
sw_new_dialog_class_init (SwNewDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_new_dialog_finalize;

  g_type_ensure (SW_TYPE_ID_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("story/sw-new-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwNewDialog, name);
  gtk_widget_class_bind_template_child (widget_class, SwNewDialog, picker_row);
  gtk_widget_class_bind_template_child (widget_class, SwNewDialog, picker_label);
  gtk_widget_class_bind_template_child (widget_class, SwNewDialog, picker);
  gtk_widget_class_bind_template_callback (widget_class, validate);
}

static void
sw_new_dialog_init (SwNewDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
set_place (SwNewDialog *self, const SwSaga *saga, const SwStoryFile *before)
{
  const SwStory *story = sw_workspace_get_content (self->workspace)->story;
  const GPtrArray *sagas = sw_story_get_sagas (story);
  g_autofree char *title = before != NULL ? sw_describe_file (story, before) : NULL;

  if (saga == NULL && sagas->len > 0)
    saga = sagas->pdata[sagas->len - 1];
  sw_id_picker_set_id (self->picker, saga != NULL ? saga->id : NULL);
  if (before == NULL)
    return;

  self->before = g_strdup (before->document->path);
  gtk_widget_set_visible (self->picker_row, FALSE);
  adw_message_dialog_format_body (ADW_MESSAGE_DIALOG (self),
                                  _ ("It goes before “%s”. No quest is renumbered."), title);
}

void
sw_new_dialog_present (GtkWidget *origin,
                       SwWorkspace *workspace,
                       SwNewKind kind,
                       const SwSaga *saga,
                       const SwStoryFile *before)
{
  SwNewDialog *self =
      g_object_new (SW_TYPE_NEW_DIALOG, "transient-for", gtk_widget_get_root (origin), "heading",
                    _ (kinds[kind].heading), "body", _ (kinds[kind].body), NULL);

  self->workspace = g_object_ref (workspace);
  self->kind = kind;

  gtk_widget_set_visible (GTK_WIDGET (self->name), kinds[kind].name != NULL);
  if (kinds[kind].name != NULL)
    {
      gtk_entry_set_placeholder_text (self->name, _ (kinds[kind].name));
      sw_ui_set_name (GTK_WIDGET (self->name), _ (kinds[kind].name));
    }
  gtk_label_set_text (self->picker_label, _ (kinds[kind].picked));
  sw_id_picker_set_up (self->picker, workspace, kinds[kind].id_kind, SW_PICK_IDS);
  if (kind == SW_NEW_SAGA_QUEST)
    set_place (self, saga, before);

  validate (self);
  g_signal_connect_object (self, "response::create", G_CALLBACK (create), origin,
                           G_CONNECT_DEFAULT);
  gtk_window_present (GTK_WINDOW (self));
  if (kinds[kind].name != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->name));
}
