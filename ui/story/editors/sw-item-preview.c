#include "story/editors/sw-story-editors.h"

#include "story/sw-describe.h"
#include "story/sw-read.h"
#include "widgets/sw-game-tooltip.h"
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
add_id_line (SwItemPreview *self,
             const char *indent,
             SwIdKind kind,
             const char *id,
             const char *level)
{
  g_autofree char *name =
      sw_describe_id (sw_editor_get_content (SW_EDITOR (self))->story, kind, id);
  g_autofree char *line = g_strconcat (indent, name, level != NULL ? " " : NULL, level, NULL);

  sw_game_tooltip_add_line (self->tooltip, line,
                            kind == SW_ID_POTION ? SW_GAME_BLUE : SW_GAME_GRAY);
}

static void
add_enchantment (SwItemPreview *self, const SwEnchantment *enchantment)
{
  static const char *const numerals[] = { "I",  "II",  "III",  "IV", "V",
                                          "VI", "VII", "VIII", "IX", "X" };
  g_autofree char *digits = g_strdup_printf ("%d", enchantment->level);
  gboolean has_numeral =
      enchantment->level >= 1 && enchantment->level <= (int) G_N_ELEMENTS (numerals);

  add_id_line (self, "", SW_ID_ENCHANTMENT, enchantment->id,
               has_numeral ? numerals[enchantment->level - 1] : digits);
}

static void
add_extras (SwItemPreview *self, const SwStory *story, const SwRewardItem *item)
{
  if (item->potion != NULL)
    add_id_line (self, "", SW_ID_POTION, item->potion, NULL);
  for (guint i = 0; i < item->n_effects; i++)
    {
      g_autofree char *effect = sw_describe_effect (story, &item->effects[i]);

      sw_game_tooltip_add_line (self->tooltip, effect, SW_GAME_BLUE);
    }

  if (item->trim_material != NULL && item->trim_pattern != NULL)
    {
      sw_game_tooltip_add_line (self->tooltip, _ ("Trim:"), SW_GAME_GRAY);
      add_id_line (self, "  ", SW_ID_TRIM_PATTERN, item->trim_pattern, NULL);
      add_id_line (self, "  ", SW_ID_TRIM_MATERIAL, item->trim_material, NULL);
    }

  for (guint i = 0; i < item->n_enchantments; i++)
    add_enchantment (self, &item->enchantments[i]);
}

static const char *
choose_name_colour (const SwRewardItem *item, gboolean has_extras)
{
  if (item->type == SW_ITEM_ENCHANTED_BOOK)
    return SW_GAME_YELLOW;

  return has_extras && item->n_enchantments > 0 ? SW_GAME_AQUA : SW_GAME_WHITE;
}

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
  g_autofree char *name = NULL;
  g_autofree char *stack = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), is_kept);
  if (!is_kept)
    return;

  name = sw_describe_id (content->story, SW_ID_ITEM, item.id);
  stack = g_strdup_printf ("%s × %d", name, item.count);
  sw_id_icon_set_id (self->icon, content, SW_ID_ITEM, item.id);
  sw_game_tooltip_clear (self->tooltip);
  sw_game_tooltip_add_line (self->tooltip, item.count != 1 ? stack : name,
                            choose_name_colour (&item, reader.rules->item_extras));
  if (reader.rules->item_extras)
    add_extras (self, content->story, &item);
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
