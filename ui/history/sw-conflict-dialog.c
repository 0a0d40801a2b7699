#include "config.h"

#include "history/sw-conflict-dialog.h"

#include "history/sw-change-list.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwConflictDialog
{
  AdwWindow parent_instance;

  SwChangeList *changes;
  SwWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (SwConflictDialog, sw_conflict_dialog, ADW_TYPE_WINDOW)

static guint settled_signal;

static void
refresh (SwConflictDialog *self)
{
  static const SwCardButton buttons[] = {
    { N_ ("Take Theirs"), "conflict.take-theirs" },
    { N_ ("Keep Mine"), "conflict.keep-mine" },
    { NULL },
  };
  g_autoptr (GPtrArray) conflicts =
      sw_server_dup_conflicts (sw_workspace_get_server (self->workspace));

  sw_change_list_show (self->changes, sw_workspace_refresh (self->workspace), conflicts,
                       SW_SIDES_THEIRS_AND_MINE, buttons);
}

static void
choose (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (SwConflictDialog) self = g_object_ref (SW_CONFLICT_DIALOG (widget));
  SwServer *server = sw_workspace_get_server (self->workspace);

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  sw_server_resolve (server, g_variant_get_bytestring (parameter),
                     g_str_equal (name, "conflict.keep-mine") ? SW_SIDE_MINE : SW_SIDE_THEIRS);
  if (sw_server_count_conflicts (server) > 0)
    {
      refresh (self);
      return;
    }

  gtk_widget_set_visible (widget, FALSE);
  g_signal_emit (self, settled_signal, 0);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
sw_conflict_dialog_dispose (GObject *object)
{
  g_clear_object (&SW_CONFLICT_DIALOG (object)->workspace);

  G_OBJECT_CLASS (sw_conflict_dialog_parent_class)->dispose (object);
}

static void
sw_conflict_dialog_class_init (SwConflictDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_conflict_dialog_dispose;

  settled_signal = g_signal_new ("settled", SW_TYPE_CONFLICT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "conflict.keep-mine", "ay", choose);
  gtk_widget_class_install_action (widget_class, "conflict.take-theirs", "ay", choose);

  g_type_ensure (SW_TYPE_CHANGE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("history/sw-conflict-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwConflictDialog, changes);
}

static void
sw_conflict_dialog_init (SwConflictDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
sw_conflict_dialog_new (GtkWindow *parent, SwWorkspace *workspace)
{
  SwConflictDialog *self = g_object_new (SW_TYPE_CONFLICT_DIALOG, "transient-for", parent, NULL);

  self->workspace = g_object_ref (workspace);
  refresh (self);

  return GTK_WINDOW (self);
}
