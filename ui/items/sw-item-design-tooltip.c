#include "items/sw-item-design-tooltip.h"

#include "dmz/story/sw-describe.h"

#include <glib/gi18n.h>

#define GAME_RED "#ff5555"

static int
get_int (const SwItemDesignEntry *entry, const char *key)
{
  return (int) sw_nbt_tag_get_int (sw_nbt_tag_get_member (entry->tag, key));
}

static void
add_name (SwGameTooltip *self,
          const SwStory *story,
          const SwItemDesign *design,
          gboolean is_enchanted)
{
  g_autofree char *own = sw_item_design_dup_name (design);
  g_autofree char *usual = sw_describe_id (
      story, design->kind == SW_ITEM_DESIGN_ITEM ? SW_ID_ITEM : SW_ID_ENTITY, design->id);
  const char *name = *own != '\0' ? own : usual;
  g_autofree char *stack = g_strdup_printf ("%s × %d", name, design->count);

  sw_game_tooltip_add_line (self, design->count != 1 ? stack : name,
                            g_str_equal (design->id, "minecraft:enchanted_book") ? SW_GAME_YELLOW
                            : is_enchanted                                       ? SW_GAME_AQUA
                                                                                 : SW_GAME_WHITE);
}

static void
add_id (SwGameTooltip *self, const SwStory *story, SwIdKind kind, SwNbtTag tag)
{
  g_autofree char *id = sw_nbt_tag_dup_string (tag);
  g_autofree char *name = *id != '\0' ? sw_describe_id (story, kind, id) : NULL;
  g_autofree char *line = g_strconcat (kind == SW_ID_POTION ? "" : "  ", name, NULL);

  if (name != NULL)
    sw_game_tooltip_add_line (self, line, kind == SW_ID_POTION ? SW_GAME_BLUE : SW_GAME_GRAY);
}

static void
add_enchantment (SwGameTooltip *self, const SwStory *story, const SwItemDesignEntry *entry)
{
  static const char *const numerals[] = { "I",  "II",  "III",  "IV", "V",
                                          "VI", "VII", "VIII", "IX", "X" };
  int level = get_int (entry, "lvl");
  g_autofree char *name = sw_describe_id (story, SW_ID_ENCHANTMENT, entry->id);
  g_autofree char *line = level >= 1 && level <= (int) G_N_ELEMENTS (numerals)
                              ? g_strdup_printf ("%s %s", name, numerals[level - 1])
                              : g_strdup_printf ("%s %d", name, level);

  sw_game_tooltip_add_line (self, line, SW_GAME_GRAY);
}

static void
add_modifiers (SwGameTooltip *self, const SwItemDesign *design)
{
  g_autoptr (GArray) entries = sw_item_design_list (design, SW_PART_MODIFIER);
  const char *heading = NULL;

  for (guint i = 0; i < entries->len; i++)
    {
      const SwItemDesignEntry *entry = &g_array_index (entries, SwItemDesignEntry, i);
      g_autofree char *slot = sw_nbt_tag_dup_string (sw_nbt_tag_get_member (entry->tag, "Slot"));
      g_autofree char *label = sw_attribute_dup_label (entry->id);
      g_autofree char *line = NULL;
      SwModifier modifier;

      if (!sw_modifier_read (&modifier, entry->tag))
        continue;

      if (heading != sw_slot_get_label (slot))
        sw_game_tooltip_add_line (self, heading = sw_slot_get_label (slot), SW_GAME_GRAY);
      line = modifier.operation == SW_OPERATION_ADD
                 ? g_strdup_printf ("%+g %s", modifier.amount, label)
                 : g_strdup_printf ("%+g%% %s", modifier.amount * 100, label);
      sw_game_tooltip_add_line (self, line, modifier.amount < 0 ? GAME_RED : SW_GAME_BLUE);
    }
}

void
sw_game_tooltip_show_design (SwGameTooltip *self, const SwStory *story, const SwItemDesign *design)
{
  g_autoptr (GArray) enchantments = sw_item_design_list (design, SW_PART_ENCHANTMENT);
  g_autoptr (GArray) effects = sw_item_design_list (design, SW_PART_EFFECT);

  sw_game_tooltip_clear (self);
  add_name (self, story, design, enchantments->len > 0);
  add_id (self, story, SW_ID_POTION, sw_item_design_get (design, "Potion"));

  for (guint i = 0; i < effects->len; i++)
    {
      const SwItemDesignEntry *entry = &g_array_index (effects, SwItemDesignEntry, i);
      g_autofree char *line = sw_describe_effect (
          story, &(SwPotionEffect){ NULL, entry->id, get_int (entry, "Duration"),
                                    get_int (entry, "Amplifier") });

      sw_game_tooltip_add_line (self, line, SW_GAME_BLUE);
    }

  if (sw_nbt_tag_get_length (sw_item_design_get (design, "Trim")) >= 2)
    {
      sw_game_tooltip_add_line (self, _ ("Trim:"), SW_GAME_GRAY);
      add_id (self, story, SW_ID_TRIM_PATTERN, sw_item_design_get (design, "Trim/pattern"));
      add_id (self, story, SW_ID_TRIM_MATERIAL, sw_item_design_get (design, "Trim/material"));
    }

  for (guint i = 0; i < enchantments->len; i++)
    add_enchantment (self, story, &g_array_index (enchantments, SwItemDesignEntry, i));
  if (design->kind == SW_ITEM_DESIGN_ITEM)
    add_modifiers (self, design);
}
