#include "config.h"

#include "upgrade/sw-upgrade-dialog.h"

#include "upgrade/sw-upgrade-preview.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

typedef struct
{
  AdwActionRow *row;
  SwJob *loading;
  SwSnapshot *files;
} Side;

struct _SwUpgradeDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *heading;
  GtkWidget *cancel;
  GtkWidget *back;
  GtkWidget *next;
  GtkWidget *apply;
  GtkStack *stack;
  GtkWidget *setup;
  GtkWidget *settings_group;
  GtkSwitch *ignore_settings;
  AdwBin *preview;

  SwWorkspace *workspace;
  Side sides[2];

  /* While previewing */
  SwContent *content;
  SwUpgrade *upgrade;
};

G_DEFINE_FINAL_TYPE (SwUpgradeDialog, sw_upgrade_dialog, ADW_TYPE_WINDOW)

static void
update (SwUpgradeDialog *self)
{
  const SwUpgrade *upgrade = self->upgrade;
  g_autofree char *subtitle =
      upgrade != NULL ? g_strdup_printf (_ ("Merged as version %s does"), upgrade->rules->name)
                      : g_strdup ("");

  adw_window_title_set_subtitle (self->heading, subtitle);
  gtk_stack_set_visible_child (self->stack,
                               upgrade != NULL ? GTK_WIDGET (self->preview) : self->setup);
  gtk_widget_set_visible (self->cancel, upgrade == NULL);
  gtk_widget_set_visible (self->next, upgrade == NULL);
  gtk_widget_set_visible (self->back, upgrade != NULL);
  gtk_widget_set_visible (self->apply, upgrade != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "upgrade.preview",
                                 self->sides[SW_DEFAULTS_OLD].files != NULL &&
                                     self->sides[SW_DEFAULTS_NEW].files != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "upgrade.apply",
                                 upgrade != NULL && sw_upgrade_count_changed (upgrade) +
                                                            upgrade->n_files[SW_UPGRADE_CREATE] +
                                                            upgrade->n_files[SW_UPGRADE_STAMP] >
                                                        0);
}

static void
show_status (Side *side, const char *text, gboolean is_error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *markup = g_markup_escape_text (valid, -1);

  adw_action_row_set_subtitle (side->row, markup);
  sw_ui_set_css_class (GTK_WIDGET (side->row), "error", is_error);
}

static gpointer
load (gpointer folder, GCancellable *cancellable, GError **error)
{
  return sw_upgrade_load_defaults (folder, cancellable, error);
}

static void
on_loaded (gpointer owner, gpointer files, const GError *error)
{
  Side *side = owner;

  side->files = files;
  show_status (side, files != NULL ? sw_snapshot_get_layout (files)->opened : error->message,
               files == NULL);
  update (SW_UPGRADE_DIALOG (gtk_widget_get_root (GTK_WIDGET (side->row))));
}

static void
clear_side (Side *side)
{
  sw_job_cancel (&side->loading);
  g_clear_pointer (&side->files, sw_snapshot_unref);
}

void
sw_upgrade_dialog_set_folder (SwUpgradeDialog *self, SwDefaultsSide side, const char *folder)
{
  static const SwJobType type = { load, g_free, (GDestroyNotify) sw_snapshot_unref };

  g_return_if_fail (SW_IS_UPGRADE_DIALOG (self));

  clear_side (&self->sides[side]);
  show_status (&self->sides[side], _ ("Reading…"), FALSE);
  update (self);
  sw_job_start (&self->sides[side].loading, &type, g_strdup (folder), on_loaded,
                &self->sides[side]);
}

static void
on_old_chosen (GtkWidget *widget, const char *folder)
{
  sw_upgrade_dialog_set_folder (SW_UPGRADE_DIALOG (widget), SW_DEFAULTS_OLD, folder);
}

static void
on_new_chosen (GtkWidget *widget, const char *folder)
{
  sw_upgrade_dialog_set_folder (SW_UPGRADE_DIALOG (widget), SW_DEFAULTS_NEW, folder);
}

static void
choose_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gboolean is_old = g_str_equal (name, "upgrade.choose-old");

  sw_ui_choose_file (widget, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                     is_old ? _ ("Choose a World with the Old Defaults")
                            : _ ("Choose a World with the New Defaults"),
                     NULL, is_old ? on_old_chosen : on_new_chosen);
}

static void
clear_plan (SwUpgradeDialog *self)
{
  g_clear_pointer (&self->upgrade, sw_upgrade_free);
  g_clear_pointer (&self->content, sw_content_unref);
}

static void
preview_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwUpgradeDialog *self = SW_UPGRADE_DIALOG (widget);
  const SwSnapshot *fresh = self->sides[SW_DEFAULTS_NEW].files;

  if (self->upgrade != NULL)
    return;

  self->content = sw_content_ref (sw_workspace_refresh (self->workspace));
  self->upgrade = sw_upgrade_new (
      self->content->snapshot, self->sides[SW_DEFAULTS_OLD].files, fresh,
      sw_upgrade_choose_rules (fresh, self->content->rules),
      gtk_switch_get_active (self->ignore_settings) ? NULL : &self->content->settings->gameplay);
  adw_bin_set_child (self->preview, sw_upgrade_preview_new (self->content->story, self->upgrade));
  update (self);
}

static void
back_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwUpgradeDialog *self = SW_UPGRADE_DIALOG (widget);

  adw_bin_set_child (self->preview, NULL);
  clear_plan (self);
  update (self);
}

static void
apply_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwUpgradeDialog *self = SW_UPGRADE_DIALOG (widget);
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));
  g_autoptr (SwChange) change =
      sw_server_begin (sw_workspace_get_server (self->workspace), _ ("Upgrade Default Quests"));
  g_autoptr (GError) error = NULL;

  if (!sw_upgrade_apply (self->upgrade, change, &error))
    {
      sw_ui_alert (widget, _ ("Could Not Upgrade"), error->message);
      return;
    }

  sw_ui_commit (parent, self->workspace, change, NULL, _ ("Upgraded. Save to write the files."));
  gtk_window_close (GTK_WINDOW (self));
}

static void
sw_upgrade_dialog_dispose (GObject *object)
{
  SwUpgradeDialog *self = SW_UPGRADE_DIALOG (object);

  clear_side (&self->sides[SW_DEFAULTS_OLD]);
  clear_side (&self->sides[SW_DEFAULTS_NEW]);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (sw_upgrade_dialog_parent_class)->dispose (object);

  /* The preview points into the plan, so that goes last. */
  clear_plan (self);
}

static void
sw_upgrade_dialog_class_init (SwUpgradeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_upgrade_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("upgrade/sw-upgrade-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwUpgradeDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, SwUpgradeDialog, cancel);
  gtk_widget_class_bind_template_child (widget_class, SwUpgradeDialog, back);
  gtk_widget_class_bind_template_child (widget_class, SwUpgradeDialog, next);
  gtk_widget_class_bind_template_child (widget_class, SwUpgradeDialog, apply);
  gtk_widget_class_bind_template_child (widget_class, SwUpgradeDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, SwUpgradeDialog, setup);
  gtk_widget_class_bind_template_child (widget_class, SwUpgradeDialog, settings_group);
  gtk_widget_class_bind_template_child (widget_class, SwUpgradeDialog, ignore_settings);
  gtk_widget_class_bind_template_child (widget_class, SwUpgradeDialog, preview);
  gtk_widget_class_bind_template_child_full (
      widget_class, "old_row", FALSE,
      G_STRUCT_OFFSET (SwUpgradeDialog, sides[SW_DEFAULTS_OLD].row));
  gtk_widget_class_bind_template_child_full (
      widget_class, "new_row", FALSE,
      G_STRUCT_OFFSET (SwUpgradeDialog, sides[SW_DEFAULTS_NEW].row));

  gtk_widget_class_install_action (widget_class, "upgrade.choose-old", NULL, choose_action);
  gtk_widget_class_install_action (widget_class, "upgrade.choose-new", NULL, choose_action);
  gtk_widget_class_install_action (widget_class, "upgrade.preview", NULL, preview_action);
  gtk_widget_class_install_action (widget_class, "upgrade.back", NULL, back_action);
  gtk_widget_class_install_action (widget_class, "upgrade.apply", NULL, apply_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
sw_upgrade_dialog_init (SwUpgradeDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  update (self);
}

GtkWindow *
sw_upgrade_dialog_new (GtkWindow *parent, SwWorkspace *workspace)
{
  SwUpgradeDialog *self = g_object_new (SW_TYPE_UPGRADE_DIALOG, "transient-for", parent, NULL);
  const SwGameplay *gameplay = &sw_workspace_refresh (workspace)->settings->gameplay;

  self->workspace = g_object_ref (workspace);
  gtk_widget_set_visible (self->settings_group,
                          !(gameplay->story_mode_enabled && gameplay->create_default_sagas &&
                            gameplay->create_default_side_quests && gameplay->auto_update_quests));

  return GTK_WINDOW (self);
}
