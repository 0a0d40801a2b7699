#include "sw-rules-button.h"

#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwRulesButton
{
  AdwBin parent_instance;

  GtkLabel *name;
  GtkCheckButton *detected;
  GtkLabel *reason;
  GtkExpander *advanced;
};

G_DEFINE_FINAL_TYPE (SwRulesButton, sw_rules_button, ADW_TYPE_BIN)

static void
update (SwRulesButton *self, SwWorkspace *workspace)
{
  const SwRules *rules = sw_workspace_get_rules (workspace);
  g_autofree char *name = g_strdup_printf ("DragonMineZ %s", rules->name);
  g_autofree char *detected =
      g_strdup_printf (_ ("As detected: %s"), sw_workspace_get_detected_rules (workspace)->name);

  sw_ui_set_optional_text (self->name, name);
  sw_ui_set_optional_text (self->reason, sw_workspace_get_detection_reason (workspace));
  gtk_check_button_set_label (self->detected, detected);
  if (rules->game == SW_GAME_2_2_DEV)
    gtk_expander_set_expanded (self->advanced, TRUE);
}

static void
sw_rules_button_class_init (SwRulesButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, SW_RESOURCE ("sw-rules-button.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwRulesButton, name);
  gtk_widget_class_bind_template_child (widget_class, SwRulesButton, detected);
  gtk_widget_class_bind_template_child (widget_class, SwRulesButton, reason);
  gtk_widget_class_bind_template_child (widget_class, SwRulesButton, advanced);
}

static void
sw_rules_button_init (SwRulesButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sw_rules_button_set_workspace (SwRulesButton *self, SwWorkspace *workspace)
{
  g_return_if_fail (SW_IS_RULES_BUTTON (self));

  g_signal_connect_object (workspace, "content-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self, workspace);
}
