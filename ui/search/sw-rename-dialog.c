#include "config.h"

#include "search/sw-rename-dialog.h"

#include "widgets/sw-ui.h"
#include "workspace/sw-rename.h"

#include <glib/gi18n.h>

struct _SwRenameDialog
{
  AdwMessageDialog parent_instance;

  GtkEditable *entry;
  GtkLabel *outcome;

  GtkWindow *window;
  SwWorkspace *workspace;
  SwIdKind kind;
  char *id;
};

G_DEFINE_FINAL_TYPE (SwRenameDialog, sw_rename_dialog, ADW_TYPE_MESSAGE_DIALOG)

static SwChange *
prepare (SwRenameDialog *self, guint *n_references, GError **error)
{
  const SwIdIndex *index = sw_content_get_index (sw_workspace_refresh (self->workspace));
  SwChange *change = sw_server_begin (sw_workspace_get_server (self->workspace), _ ("Rename"));

  sw_rename (change, index, self->kind, self->id, gtk_editable_get_text (self->entry), n_references,
             error);

  return change;
}

static void
update (SwRenameDialog *self)
{
  gboolean is_new = !g_str_equal (gtk_editable_get_text (self->entry), self->id);
  g_autoptr (GError) error = NULL;
  guint n_references = 0;
  g_autoptr (SwChange) change = is_new ? prepare (self, &n_references, &error) : NULL;
  g_autofree char *summary = g_strdup_printf (
      ngettext ("%u reference will be updated.", "%u references will be updated.", n_references),
      n_references);

  gtk_label_set_text (self->outcome, error != NULL    ? error->message
                                     : change != NULL ? summary
                                                      : "");
  sw_ui_set_css_class (GTK_WIDGET (self->outcome), "error", error != NULL);
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "rename",
                                           change != NULL && error == NULL);
}

/* The zoo's page keeps its place by id. */
static void
follow_entry (SwRenameDialog *self)
{
  const SwTycoon *zoo = sw_workspace_refresh (self->workspace)->zoo;
  const SwTycoonEntry *entry = sw_tycoon_find_entry (zoo, gtk_editable_get_text (self->entry));
  g_autofree char *pointer = entry != NULL ? sw_json_node_dup_pointer (entry->node) : NULL;

  if (entry != NULL)
    sw_ui_show_file (GTK_WIDGET (self->window), entry->page->document->path, pointer);
}

static void
rename_id (SwRenameDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwChange) change = prepare (self, NULL, &error);
  g_autofree char *done =
      g_strdup_printf (_ ("Renamed to “%s”"), gtk_editable_get_text (self->entry));

  sw_ui_commit (GTK_WIDGET (self->window), self->workspace, change, error, done);
  if (self->kind == SW_ID_ENTRY)
    follow_entry (self);
}

static void
sw_rename_dialog_finalize (GObject *object)
{
  SwRenameDialog *self = SW_RENAME_DIALOG (object);

  g_clear_object (&self->workspace);
  g_free (self->id);

  G_OBJECT_CLASS (sw_rename_dialog_parent_class)->finalize (object);
}

static void
sw_rename_dialog_class_init (SwRenameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_rename_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("search/sw-rename-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwRenameDialog, entry);
  gtk_widget_class_bind_template_child (widget_class, SwRenameDialog, outcome);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, rename_id);
}

static void
sw_rename_dialog_init (SwRenameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
sw_rename_dialog_new (GtkWindow *parent, SwWorkspace *workspace, SwIdKind kind, const char *id)
{
  SwRenameDialog *self = g_object_new (SW_TYPE_RENAME_DIALOG, "transient-for", parent, NULL);
  const SwContent *content = sw_workspace_refresh (workspace);
  g_autofree char *name = sw_content_describe_id (content, kind, id);
  g_autoptr (GError) error = NULL;

  self->window = parent;
  self->workspace = g_object_ref (workspace);
  self->kind = kind;
  self->id = g_strdup (id);

  adw_message_dialog_format_heading (ADW_MESSAGE_DIALOG (self), _ ("Change the Id of “%s”?"), name);
  gtk_editable_set_text (self->entry, id);

  if (!sw_rename_check (sw_content_get_index (content), kind, id, &error))
    {
      adw_message_dialog_set_body (ADW_MESSAGE_DIALOG (self), error->message);
      gtk_widget_set_sensitive (GTK_WIDGET (self->entry), FALSE);
    }
  else if (kind != SW_ID_QUEST && kind != SW_ID_SAGA)
    {
      g_autofree char *body =
          g_strjoin ("\n\n",
                     _ ("Files and scenarios that name it are updated. Players’ saves are not: "
                        "they lose what they have under the old id."),
                     sw_rename_get_advice (kind), NULL);

      adw_message_dialog_set_body (ADW_MESSAGE_DIALOG (self), body);
    }

  return GTK_WINDOW (self);
}
