#include "story/editors/sw-story-editors.h"

#include "dmz/story/sw-read.h"
#include "dmz/story/sw-reward-items.h"
#include "items/sw-item-design-tooltip.h"
#include "widgets/sw-id-icon.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwItemPreview
{
  SwEditor parent_instance;

  SwIdIcon *icon;
  SwGameTooltip *tooltip;
  GtkWidget *plain_note;
};

G_DEFINE_FINAL_TYPE (SwItemPreview, sw_item_preview, SW_TYPE_EDITOR)

static void
sw_item_preview_update (SwEditor *editor, const SwJsonNode *node)
{
  SwItemPreview *self = SW_ITEM_PREVIEW (editor);
  const SwContent *content = sw_editor_get_content (editor);
  g_autoptr (GPtrArray) ignored = sw_problem_list_new ();
  g_autoptr (SwArena) arena = sw_arena_new (1024);
  SwReader reader = sw_story_editor_make_reader (editor, arena, ignored);
  SwRewardItem item = { node };
  gboolean is_kept = sw_read_item (&reader, node, &item) == SW_FATE_KEPT && item.id != NULL;
  g_autoptr (SwItemDesign) design = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), is_kept);
  if (!is_kept)
    return;

  design = sw_reward_dup_design (&(SwReward){ .type = SW_REWARD_GENERIC_ITEM,
                                              .target = item.id,
                                              .amount = item.count,
                                              .item = reader.rules->item_extras ? &item : NULL });
  sw_id_icon_set_id (self->icon, content, SW_ID_ITEM, item.id);
  sw_game_tooltip_show_design (self->tooltip, content->story, design);
  gtk_widget_set_visible (self->plain_note,
                          !reader.rules->item_extras && item.type != SW_ITEM_GENERIC);
}

static void
sw_item_preview_build (SwEditor *editor)
{
  SwItemPreview *self = SW_ITEM_PREVIEW (editor);
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));

  self->icon = SW_ID_ICON (sw_id_icon_new (32));
  self->tooltip = g_object_new (SW_TYPE_GAME_TOOLTIP, NULL);
  self->plain_note = sw_ui_label_new (_ ("This version of the game hands over the plain item."),
                                      "caption dim-label");
  gtk_widget_set_valign (GTK_WIDGET (self->icon), GTK_ALIGN_START);
  gtk_box_append (line, GTK_WIDGET (self->icon));
  gtk_box_append (line, GTK_WIDGET (self->tooltip));

  gtk_widget_add_css_class (GTK_WIDGET (self), "preview");
  gtk_box_append (GTK_BOX (self),
                  sw_ui_label_new (_ ("What Players Get"), "caption-heading dim-label"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (line));
  gtk_box_append (GTK_BOX (self), self->plain_note);
}

static void
sw_item_preview_class_init (SwItemPreviewClass *klass)
{
  SW_EDITOR_CLASS (klass)->build = sw_item_preview_build;
  SW_EDITOR_CLASS (klass)->update = sw_item_preview_update;
}

static void
sw_item_preview_init (SwItemPreview *self)
{
}
