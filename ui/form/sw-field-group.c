#include "form/sw-field-group.h"

#include "widgets/sw-text-column.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkBox *heading;
  GtkLabel *title;
  GtkLabel *help;
  GtkBox *problems;
  GtkBox *rows;

  gboolean has_own_heading;
} SwFieldGroupPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SwFieldGroup, sw_field_group, SW_TYPE_EDITOR)

static void
show_heading (SwFieldGroup *self, const char *title, const char *help)
{
  SwFieldGroupPrivate *priv = sw_field_group_get_instance_private (self);

  sw_ui_set_optional_text (priv->title, title);
  sw_ui_set_optional_text (priv->help, help);
}

static void
sw_field_group_update (SwEditor *editor, const SwJsonNode *node)
{
  SwFieldGroup *self = SW_FIELD_GROUP (editor);
  SwFieldGroupPrivate *priv = sw_field_group_get_instance_private (self);
  const SwField *field = sw_editor_get_field (editor);
  g_autofree char *title = sw_editor_dup_title (editor);
  g_autofree char *marked =
      field->flags & SW_FIELD_PROVISIONAL ? g_strdup_printf (_ ("%s (Provisional)"), title) : NULL;

  if (!priv->has_own_heading)
    show_heading (self, marked != NULL ? marked : title,
                  field->help != NULL ? _ (field->help) : NULL);
}

static void
sw_field_group_class_init (SwFieldGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SW_EDITOR_CLASS (klass)->update = sw_field_group_update;

  g_type_ensure (SW_TYPE_TEXT_COLUMN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("form/sw-field-group.ui"));
  gtk_widget_class_bind_template_child_private (widget_class, SwFieldGroup, heading);
  gtk_widget_class_bind_template_child_private (widget_class, SwFieldGroup, title);
  gtk_widget_class_bind_template_child_private (widget_class, SwFieldGroup, help);
  gtk_widget_class_bind_template_child_private (widget_class, SwFieldGroup, problems);
  gtk_widget_class_bind_template_child_private (widget_class, SwFieldGroup, rows);
}

static void
sw_field_group_init (SwFieldGroup *self)
{
  SwFieldGroupPrivate *priv = sw_field_group_get_instance_private (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  sw_editor_set_problem_box (SW_EDITOR (self), priv->problems);
}

GtkBox *
sw_field_group_get_rows (SwFieldGroup *self)
{
  SwFieldGroupPrivate *priv = sw_field_group_get_instance_private (self);

  return priv->rows;
}

void
sw_field_group_set_heading (SwFieldGroup *self, const char *title, const char *help)
{
  SwFieldGroupPrivate *priv = sw_field_group_get_instance_private (self);

  priv->has_own_heading = TRUE;
  show_heading (self, title, help);
}

void
sw_field_group_add_suffix (SwFieldGroup *self, GtkWidget *widget)
{
  SwFieldGroupPrivate *priv = sw_field_group_get_instance_private (self);

  gtk_box_append (priv->heading, widget);
}
