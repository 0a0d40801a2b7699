#include "upgrade/sw-merge-card.h"

#include "widgets/sw-ui.h"

struct _SwMergeCard
{
  GtkBox parent_instance;

  GtkLabel *place;
  GtkLabel *old;
  GtkLabel *own;
  GtkLabel *fresh;
  GtkWidget *old_side;
  GtkWidget *own_side;
  GtkWidget *fresh_side;
  GtkWidget *keep;
  GtkCheckButton *take;

  SwMergeValue *value;
};

G_DEFINE_FINAL_TYPE (SwMergeCard, sw_merge_card, GTK_TYPE_BOX)

static void
on_toggled (SwMergeCard *self)
{
  self->value->take_fresh = gtk_check_button_get_active (self->take);
  sw_ui_set_css_class (self->own_side, "chosen", !self->value->take_fresh);
  sw_ui_set_css_class (self->fresh_side, "chosen", self->value->take_fresh);
}

static void
sw_merge_card_class_init (SwMergeCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("upgrade/sw-merge-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwMergeCard, place);
  gtk_widget_class_bind_template_child (widget_class, SwMergeCard, old);
  gtk_widget_class_bind_template_child (widget_class, SwMergeCard, own);
  gtk_widget_class_bind_template_child (widget_class, SwMergeCard, fresh);
  gtk_widget_class_bind_template_child (widget_class, SwMergeCard, old_side);
  gtk_widget_class_bind_template_child (widget_class, SwMergeCard, own_side);
  gtk_widget_class_bind_template_child (widget_class, SwMergeCard, fresh_side);
  gtk_widget_class_bind_template_child (widget_class, SwMergeCard, keep);
  gtk_widget_class_bind_template_child (widget_class, SwMergeCard, take);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
}

static void
sw_merge_card_init (SwMergeCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sw_merge_card_new (const SwStory *story, const SwUpgradeFile *file, SwMergeValue *value)
{
  SwMergeCard *self = g_object_new (SW_TYPE_MERGE_CARD, NULL);
  gboolean is_conflict = value->kind == SW_MERGE_CONFLICT;
  g_autofree char *place = sw_upgrade_describe_place (story, file, value);
  g_autofree char *old = sw_upgrade_describe_value (story, file, value, value->old);
  g_autofree char *own = sw_upgrade_describe_value (story, file, value, value->own);
  g_autofree char *fresh = sw_upgrade_describe_value (story, file, value, value->fresh);

  self->value = value;
  gtk_label_set_text (self->place, place);
  gtk_label_set_text (self->old, old);
  gtk_label_set_text (self->own, own);
  gtk_label_set_text (self->fresh, fresh);
  gtk_widget_set_visible (self->old_side, is_conflict);
  gtk_widget_set_visible (self->keep, is_conflict);
  gtk_widget_set_visible (GTK_WIDGET (self->take), is_conflict);
  gtk_check_button_set_active (self->take, value->take_fresh);
  on_toggled (self);

  return GTK_WIDGET (self);
}
