#include "form/sw-field-row.h"

#include "form/sw-editors-private.h"
#include "widgets/sw-text-column.h"
#include "widgets/sw-tooltip.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkLabel *title;
  GtkLabel *help;
  GtkWidget *provisional;
  GtkBox *beside;
  GtkBox *below;
  GtkWidget *unset;
  GtkBox *problems;

  GtkWidget *control;
  GtkWidget *mover; /* made once the row has had neighbours in a list */
  gboolean has_own_title;
  gboolean has_own_help;
} SwFieldRowPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SwFieldRow, sw_field_row, SW_TYPE_EDITOR)

static void
unset (SwEditor *editor)
{
  const SwFormStyle *style = sw_form_view_get_style (sw_editor_get_form (editor));
  g_autofree char *value =
      style->dup_default != NULL ? style->dup_default (GTK_WIDGET (editor)) : NULL;

  sw_editor_set (editor, value, SW_EDIT_STEP);
}

/* An element or an unknown key is removed; a field goes back to its default. */
static void
update_unset_button (SwFieldRow *self, const SwJsonNode *node)
{
  SwFieldRowPrivate *priv = sw_field_row_get_instance_private (self);
  SwEditor *editor = SW_EDITOR (self);
  const SwField *field = sw_editor_get_field (editor);
  const SwField *above = sw_editor_get_field (sw_editor_get_parent (editor));
  gboolean is_extra = field == NULL || (above != NULL && above->element == field) ||
                      !sw_rules_has (sw_editor_get_rules (editor), field->versions);
  gboolean may_unset =
      node != NULL && sw_editor_get_step (editor) != NULL &&
      (is_extra || !(field->flags & (SW_FIELD_REQUIRED | SW_FIELD_QUIET | SW_FIELD_GENERATED)));
  gboolean is_only_way = is_extra || sw_field_is_variable (field, node);

  gtk_widget_set_child_visible (priv->unset, may_unset);
  gtk_widget_set_can_focus (priv->unset, is_only_way);
  sw_ui_set_css_class (priv->unset, "on-hover", !is_only_way);
  if (gtk_widget_get_tooltip_text (priv->unset) != NULL)
    return;

  gtk_button_set_icon_name (GTK_BUTTON (priv->unset),
                            is_extra ? "user-trash-symbolic" : "edit-clear-symbolic");
  gtk_widget_set_tooltip_text (priv->unset, is_extra ? _ ("Remove") : _ ("Use the Default"));
}

static void
update_mover (SwFieldRow *self, const SwJsonNode *node)
{
  SwFieldRowPrivate *priv = sw_field_row_get_instance_private (self);
  SwEditor *parent = sw_editor_get_parent (SW_EDITOR (self));
  const SwJsonNode *list = SW_IS_COLLECTION (parent) ? sw_editor_get_node (parent) : NULL;
  gboolean may_move = sw_json_node_is (list, SW_JSON_ARRAY) && list != node && list->n_children > 1;

  if (may_move && priv->mover == NULL)
    {
      priv->mover = sw_field_row_make_mover (self);
      gtk_widget_insert_before (priv->mover, gtk_widget_get_parent (priv->unset), priv->unset);
    }
  if (priv->mover != NULL)
    gtk_widget_set_visible (priv->mover, may_move);
}

/* Only the running server knows a variable's value, and typing would replace the variable. */
static void
show_variable (SwFieldRow *self, const SwField *field, const SwJsonNode *node)
{
  SwFieldRowPrivate *priv = sw_field_row_get_instance_private (self);
  gboolean is_variable = sw_field_is_variable (field, node);
  g_autofree char *name = NULL;
  g_autofree char *help = NULL;

  gtk_widget_set_visible (GTK_WIDGET (priv->beside), !is_variable);
  gtk_widget_set_visible (GTK_WIDGET (priv->below),
                          !is_variable &&
                              gtk_widget_get_first_child (GTK_WIDGET (priv->below)) != NULL);
  if (!is_variable)
    return;

  name = sw_content_describe_id (sw_editor_get_content (SW_EDITOR (self)), SW_ID_ENTRY,
                                 sw_json_node_to_string (sw_json_node_get_member (node, "ref")));
  help = g_strdup_printf (_ ("Comes from the variable “%s”. Clear it to set a fixed value."), name);
  sw_ui_set_optional_text (priv->help, help);
}

static void
sw_field_row_update (SwEditor *editor, const SwJsonNode *node)
{
  SwFieldRow *self = SW_FIELD_ROW (editor);
  SwFieldRowPrivate *priv = sw_field_row_get_instance_private (self);
  const SwField *field = sw_editor_get_field (editor);
  g_autofree char *title = priv->has_own_title ? NULL : sw_editor_dup_title (editor);

  if (title != NULL)
    sw_ui_set_optional_text (priv->title, title);
  if (!priv->has_own_help)
    sw_field_row_set_help (self, NULL);
  sw_ui_set_css_class (GTK_WIDGET (self), "unset", node == NULL || node->kind == SW_JSON_NULL);
  update_unset_button (self, node);
  update_mover (self, node);

  gtk_widget_set_visible (priv->provisional, field != NULL && field->flags & SW_FIELD_PROVISIONAL);
  if (gtk_widget_get_visible (priv->provisional))
    sw_update_tooltip (priv->provisional,
                       _ ("Tycoon may call this field something else, and then ignores it."));
  if (field != NULL && field->flags & SW_FIELD_VARIABLE)
    show_variable (self, field, node);
}

static gboolean
sw_field_row_grab_focus (GtkWidget *widget)
{
  SwFieldRowPrivate *priv = sw_field_row_get_instance_private (SW_FIELD_ROW (widget));

  return priv->control != NULL && gtk_widget_child_focus (priv->control, GTK_DIR_TAB_FORWARD);
}

static void
sw_field_row_class_init (SwFieldRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = sw_field_row_grab_focus;
  SW_EDITOR_CLASS (klass)->update = sw_field_row_update;
  sw_field_row_install_actions (widget_class);

  g_type_ensure (SW_TYPE_TEXT_COLUMN);
  gtk_widget_class_set_template_from_resource (widget_class, SW_RESOURCE ("form/sw-field-row.ui"));
  gtk_widget_class_bind_template_child_private (widget_class, SwFieldRow, title);
  gtk_widget_class_bind_template_child_private (widget_class, SwFieldRow, help);
  gtk_widget_class_bind_template_child_private (widget_class, SwFieldRow, provisional);
  gtk_widget_class_bind_template_child_private (widget_class, SwFieldRow, beside);
  gtk_widget_class_bind_template_child_private (widget_class, SwFieldRow, below);
  gtk_widget_class_bind_template_child_private (widget_class, SwFieldRow, unset);
  gtk_widget_class_bind_template_child_private (widget_class, SwFieldRow, problems);
  gtk_widget_class_bind_template_callback (widget_class, unset);
}

static void
sw_field_row_init (SwFieldRow *self)
{
  SwFieldRowPrivate *priv = sw_field_row_get_instance_private (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  sw_editor_set_problem_box (SW_EDITOR (self), priv->problems);
}

void
sw_field_row_add_control (SwFieldRow *self, GtkWidget *control, SwControlPlace place)
{
  SwFieldRowPrivate *priv = sw_field_row_get_instance_private (self);
  GtkBox *box = place == SW_CONTROL_BESIDE ? priv->beside : priv->below;

  gtk_box_append (box, control);
  gtk_widget_set_visible (GTK_WIDGET (box), TRUE);
  if (GTK_IS_LABEL (control) || SW_IS_EDITOR (control))
    return;

  priv->control = control;
  gtk_accessible_update_relation (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  priv->title, NULL, GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  priv->help, NULL, -1);
}

void
sw_field_row_set_title (SwFieldRow *self, const char *title)
{
  SwFieldRowPrivate *priv = sw_field_row_get_instance_private (self);

  priv->has_own_title = TRUE;
  sw_ui_set_optional_text (priv->title, title);
}

void
sw_field_row_set_help (SwFieldRow *self, const char *help)
{
  SwFieldRowPrivate *priv = sw_field_row_get_instance_private (self);
  const SwField *field = sw_editor_get_field (SW_EDITOR (self));

  /* An element's help would repeat down the whole list. */
  priv->has_own_help = help != NULL;
  if (help == NULL && field != NULL && field->key != NULL && field->help != NULL &&
      sw_editor_get_step (SW_EDITOR (self)) != NULL)
    help = _ (field->help);
  sw_ui_set_optional_text (priv->help, help);
}

void
sw_field_row_add_suffix (SwFieldRow *self, GtkWidget *widget)
{
  SwFieldRowPrivate *priv = sw_field_row_get_instance_private (self);

  gtk_box_append (priv->beside, widget);
}
