#include "config.h"

#include "search/sw-rename-dialog.h"

#include "dmz/story/sw-describe.h"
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
  const SwStory *story = sw_workspace_refresh (self->workspace)->story;
  SwChange *change = sw_server_begin (sw_workspace_get_server (self->workspace), _ ("Rename"));

  sw_rename (change, story, self->kind, self->id, gtk_editable_get_text (self->entry), n_references,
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

static void
rename_id (SwRenameDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwChange) change = prepare (self, NULL, &error);
  g_autofree char *done =
      g_strdup_printf (_ ("Renamed to “%s”"), gtk_editable_get_text (self->entry));

  sw_ui_commit (GTK_WIDGET (self->window), self->workspace, change, error, done);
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
  g_autofree char *name = sw_describe_id (sw_workspace_refresh (workspace)->story, kind, id);

  self->window = parent;
  self->workspace = g_object_ref (workspace);
  self->kind = kind;
  self->id = g_strdup (id);

  adw_message_dialog_format_heading (ADW_MESSAGE_DIALOG (self), _ ("Change the Id of “%s”?"), name);
  gtk_editable_set_text (self->entry, id);

  return GTK_WINDOW (self);
}
