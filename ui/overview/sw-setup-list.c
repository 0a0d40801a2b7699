#include "config.h"

#include "overview/sw-setup-list.h"

#include "tycoon/pages/sw-tycoon-author.h"
#include "tycoon/pages/sw-tycoon-setup.h"
#include "tycoon/sw-jar-import.h"
#include "widgets/sw-rows.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwSetupList
{
  AdwPreferencesGroup parent_instance;

  GtkListBox *list;
  SwWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (SwSetupList, sw_setup_list, ADW_TYPE_PREFERENCES_GROUP)

static const SwMark marks[] = {
  [SW_SETUP_DONE] = { "sw-ok-symbolic", "success", N_ ("Ready") },
  [SW_SETUP_UNKNOWN] = { "dialog-question-symbolic", "dim-label", N_ ("Check on your host") },
  [SW_SETUP_MISSING] = { "dialog-warning-symbolic", "warning", N_ ("Still needed") },
};

static const SwMark error_mark = { "sw-error-symbolic", "error", N_ ("Still needed") };

static void
choose_jar (GtkWidget *self, const char *action, GVariant *parameter)
{
  sw_jar_import_choose (self);
}

static void
add_command (GtkWidget *widget, const char *action, GVariant *panel)
{
  SwWorkspace *workspace = SW_SETUP_LIST (widget)->workspace;
  const SwTycoon *zoo = sw_workspace_refresh (workspace)->zoo;
  g_autoptr (SwChange) change =
      sw_server_begin (sw_workspace_get_server (workspace), _ ("Add /zoo"));
  g_autoptr (GError) error = NULL;

  g_free (sw_tycoon_add_panel_command (change, zoo, g_variant_get_string (panel, NULL), &error));
  sw_ui_commit (widget, workspace, change, error, _ ("/zoo now opens the control panel"));
}

static SwRowButton
get_remedy (const SwSetupStep *step)
{
  if (step->state == SW_SETUP_DONE || step->kind == SW_SETUP_PLUGIN)
    return (SwRowButton){ NULL };
  if (step->kind == SW_SETUP_TYCOON)
    return (SwRowButton){ _ ("Choose the JAR…"), .action = "setup.choose-jar" };
  if (step->needed_by != NULL)
    return (SwRowButton){ _ ("Add /zoo"), .action = "setup.add-command",
                          .target = g_variant_new_string (step->needed_by->id) };

  return (SwRowButton){ NULL };
}

void
sw_setup_list_update (SwSetupList *self, const SwContent *content)
{
  gboolean has_zoo = sw_tycoon_has_tycoon (content->zoo);
  g_autoptr (GArray) steps = sw_tycoon_list_setup (content->zoo);

  gtk_widget_set_visible (GTK_WIDGET (self), has_zoo || !sw_content_has_dragonminez (content));
  sw_list_begin (self->list, self);
  if (!has_zoo)
    sw_rows_put (self->list,
                 &(SwRow){ _ ("A zoo"), _ ("Animals, an enclosure and a control panel."),
                           &marks[SW_SETUP_MISSING],
                           .buttons = { { _ ("Start a Zoo"), .action = "win.show-page",
                                          .target = g_variant_new_string ("tycoon"),
                                          .css_class = "suggested-action" } } });

  for (guint i = 0; i < steps->len; i++)
    {
      const SwSetupStep *step = &g_array_index (steps, SwSetupStep, i);
      gboolean is_error = step->kind == SW_SETUP_TYCOON && step->state == SW_SETUP_MISSING &&
                          sw_problem_list_has (content->problems, SW_CODE_GUESSED_TYPE);

      sw_rows_put (
          self->list,
          &(SwRow){ step->title, step->state != SW_SETUP_DONE ? step->purpose : NULL,
                    is_error ? &error_mark : &marks[step->state],
                    .value = step->state == SW_SETUP_UNKNOWN ? _ (marks[step->state].name) : NULL,
                    .value_classes = "dim-label caption", .buttons = { get_remedy (step) } });
    }
  sw_list_end (self->list);
}

static void
sw_setup_list_finalize (GObject *object)
{
  g_object_unref (SW_SETUP_LIST (object)->workspace);

  G_OBJECT_CLASS (sw_setup_list_parent_class)->finalize (object);
}

static void
sw_setup_list_class_init (SwSetupListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_setup_list_finalize;
  gtk_widget_class_install_action (widget_class, "setup.choose-jar", NULL, choose_jar);
  gtk_widget_class_install_action (widget_class, "setup.add-command", "s", add_command);
}

static void
sw_setup_list_init (SwSetupList *self)
{
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self), _ ("What the Zoo Needs"));
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (self->list));
}

SwSetupList *
sw_setup_list_new (SwWorkspace *workspace)
{
  SwSetupList *self = g_object_new (SW_TYPE_SETUP_LIST, NULL);

  self->workspace = g_object_ref (workspace);

  return self;
}
