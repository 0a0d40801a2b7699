#include "config.h"

#include "dmz/story/sw-reward-items.h"

#include "dmz/story/sw-story-schema.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>
#include <string.h>

/* An effect's switches, in an item object and in tags. */
static const char *const effect_switches[][2] = {
  { "ambient", "Ambient" },
  { "visible", "ShowParticles" },
  { "showIcon", "ShowIcon" },
};

static void
set_member (SwItemDesign *design, const char *entry, const char *key, SwNbtType type, double value)
{
  g_autofree char *path = g_strjoin ("/", entry, key, NULL);

  sw_item_design_set_number (design, path, type, value);
}

static void
add_effect (SwItemDesign *design, const SwPotionEffect *effect)
{
  g_autofree char *entry = sw_item_design_add (design, SW_PART_EFFECT, effect->id);

  set_member (design, entry, "Amplifier", SW_NBT_BYTE, effect->amplifier);
  set_member (design, entry, "Duration", SW_NBT_INT, effect->duration);
  for (guint i = 0; i < G_N_ELEMENTS (effect_switches); i++)
    {
      gboolean is_on;

      if (sw_json_node_to_bool (sw_json_node_get_member (effect->node, effect_switches[i][0]),
                                &is_on))
        set_member (design, entry, effect_switches[i][1], SW_NBT_BYTE, is_on);
    }
}

SwItemDesign *
sw_reward_dup_design (const SwReward *reward)
{
  const SwRewardItem *item = reward->item;
  g_autoptr (SwItemDesign) design = NULL;

  if (reward->type == SW_REWARD_COMMAND && reward->target != NULL)
    design = sw_item_design_parse (reward->target, SW_ITEM_GAME_DRAGONMINEZ, NULL);
  if (design != NULL && design->kind == SW_ITEM_DESIGN_ITEM)
    return g_steal_pointer (&design);
  if ((reward->type != SW_REWARD_ITEM && reward->type != SW_REWARD_GENERIC_ITEM) ||
      reward->target == NULL)
    return NULL;

  design = sw_item_design_new (SW_ITEM_DESIGN_ITEM, reward->target);
  design->count = MAX (1, reward->amount);
  if (item == NULL)
    return g_steal_pointer (&design);

  for (guint i = 0; i < item->n_enchantments; i++)
    {
      g_autofree char *entry =
          sw_item_design_add (design, SW_PART_ENCHANTMENT, item->enchantments[i].id);

      set_member (design, entry, "lvl", SW_NBT_SHORT, item->enchantments[i].level);
    }
  for (guint i = 0; i < item->n_effects; i++)
    add_effect (design, &item->effects[i]);
  sw_item_design_set_string (design, "Potion", item->potion);
  sw_item_design_set_string (design, "Trim/material", item->trim_material);
  sw_item_design_set_string (design, "Trim/pattern", item->trim_pattern);

  return g_steal_pointer (&design);
}

GArray *
sw_story_list_item_rewards (const SwStory *self)
{
  GArray *uses = g_array_new (FALSE, FALSE, sizeof (SwRewardUse));
  const GPtrArray *quests = sw_story_get_quests (self);

  for (guint q = 0; q < quests->len; q++)
    {
      const SwQuest *quest = g_ptr_array_index (quests, q);

      for (guint i = 0; i < quest->n_rewards; i++)
        {
          const SwReward *reward = &quest->rewards[i];
          g_autoptr (SwItemDesign) given =
              reward->type == SW_REWARD_COMMAND ? sw_reward_dup_design (reward) : NULL;

          if (given != NULL || reward->type == SW_REWARD_ITEM ||
              reward->type == SW_REWARD_GENERIC_ITEM)
            g_array_append_vals (uses, &(SwRewardUse){ quest, reward }, 1);
        }
    }

  return uses;
}

static gboolean
has_only (SwNbtTag compound, const char *const *keys)
{
  guint n_known = 0;

  for (; *keys != NULL; keys++)
    n_known += sw_nbt_tag_get_member (compound, *keys).type != SW_NBT_END;

  return n_known == sw_nbt_tag_get_length (compound);
}

/* @least_key: a number that an item object needs to be 1 or more */
static gboolean
entries_have_only (const SwItemDesign *self,
                   SwItemDesignPart part,
                   const char *least_key,
                   const char *const *keys)
{
  g_autoptr (GArray) entries = sw_item_design_list (self, part);

  for (guint i = 0; i < entries->len; i++)
    {
      SwNbtTag tag = g_array_index (entries, SwItemDesignEntry, i).tag;

      if (!has_only (tag, keys) || sw_nbt_tag_get_int (sw_nbt_tag_get_member (tag, least_key)) < 1)
        return FALSE;
    }

  return TRUE;
}

/* Returns: (nullable): the itemType that can hold all of the tags. */
static const char *
find_item_type (const SwItemDesign *self)
{
  SwNbtTag root = sw_nbt_get_root (self->tags);
  SwNbtTag trim = sw_item_design_get (self, "Trim");
  const char *name = g_str_has_prefix (self->id, "minecraft:") ? strchr (self->id, ':') + 1 : "";

  if (self->kind != SW_ITEM_DESIGN_ITEM ||
      !entries_have_only (self, SW_PART_ENCHANTMENT, "lvl", SW_ALIASES ("id", "lvl")) ||
      !entries_have_only (self, SW_PART_EFFECT, "Duration",
                          SW_ALIASES ("Id", "forge:id", "Amplifier", "Duration", "Ambient",
                                      "ShowParticles", "ShowIcon")))
    return NULL;

  if (g_str_equal (name, "enchanted_book"))
    return has_only (root, SW_ALIASES ("StoredEnchantments")) ? name : NULL;
  if (has_only (root, SW_ALIASES ("Enchantments")))
    return "enchanted_item";
  if (g_strv_contains (SW_ALIASES ("potion", "splash_potion", "lingering_potion", "tipped_arrow"),
                       name))
    return has_only (root, SW_ALIASES ("Potion", "CustomPotionEffects")) ? name : NULL;

  return has_only (root, SW_ALIASES ("Trim", "Enchantments")) &&
                 sw_nbt_tag_get_length (trim) == 2 &&
                 has_only (trim, SW_ALIASES ("material", "pattern"))
             ? "trimmed_armor"
             : NULL;
}

static gboolean
is_plain (const SwItemDesign *self)
{
  return self->kind == SW_ITEM_DESIGN_ITEM &&
         sw_nbt_tag_get_length (sw_nbt_get_root (self->tags)) == 0;
}

static void
append_text (GString *out, const char *key, const char *text)
{
  g_autofree char *quoted = sw_json_quote (text);

  if (*text != '\0')
    g_string_append_printf (out, ", \"%s\": %s", key, quoted);
}

static int
get_int (const SwItemDesignEntry *entry, const char *key)
{
  return (int) sw_nbt_tag_get_int (sw_nbt_tag_get_member (entry->tag, key));
}

static void
append_lists (GString *out, const SwItemDesign *self)
{
  g_autoptr (GArray) enchantments = sw_item_design_list (self, SW_PART_ENCHANTMENT);
  g_autoptr (GArray) effects = sw_item_design_list (self, SW_PART_EFFECT);

  for (guint i = 0; i < enchantments->len; i++)
    {
      const SwItemDesignEntry *entry = &g_array_index (enchantments, SwItemDesignEntry, i);
      g_autofree char *id = sw_json_quote (entry->id);

      g_string_append_printf (out, "%s%s: %d%s", i == 0 ? ", \"enchantments\": {" : ", ", id,
                              get_int (entry, "lvl"), i + 1 == enchantments->len ? "}" : "");
    }

  for (guint i = 0; i < effects->len; i++)
    {
      const SwItemDesignEntry *entry = &g_array_index (effects, SwItemDesignEntry, i);
      g_autofree char *id = sw_json_quote (entry->id);

      g_string_append_printf (out, "%s{\"effect\": %s, \"duration\": %d, \"amplifier\": %d",
                              i == 0 ? ", \"mobEffects\": [" : ", ", id,
                              get_int (entry, "Duration"), (guint8) get_int (entry, "Amplifier"));
      for (guint s = 0; s < G_N_ELEMENTS (effect_switches); s++)
        if (sw_nbt_tag_get_member (entry->tag, effect_switches[s][1]).type != SW_NBT_END)
          g_string_append_printf (out, ", \"%s\": %s", effect_switches[s][0],
                                  get_int (entry, effect_switches[s][1]) != 0 ? "true" : "false");
      g_string_append (out, i + 1 == effects->len ? "}]" : "}");
    }
}

static char *
dup_item_reward (const SwItemDesign *self)
{
  static const char *const texts[][2] = {
    { "potion", "Potion" },
    { "material", "Trim/material" },
    { "pattern", "Trim/pattern" },
  };
  GString *out = g_string_new (NULL);

  if (is_plain (self))
    g_string_append (out, "{\"type\": \"ITEM\"");
  else
    g_string_printf (out, "{\"type\": \"GENERIC_ITEM\", \"itemReward\": {\"itemType\": \"%s\"",
                     find_item_type (self));
  append_text (out, is_plain (self) ? "item" : "itemId", self->id);
  g_string_append_printf (out, ", \"count\": %d", self->count);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *text = sw_nbt_tag_dup_string (sw_item_design_get (self, texts[i][1]));

      append_text (out, texts[i][0], text);
    }
  append_lists (out, self);

  return g_string_free (g_string_append (out, is_plain (self) ? "}" : "}}"), FALSE);
}

GStrv
sw_item_design_dup_rewards (const SwItemDesign *self,
                            const SwRules *rules,
                            const SwCatalog *catalog)
{
  g_auto (GStrv) commands = sw_item_design_dup_commands (self, "%player%", NULL);
  g_autofree char *caption = sw_item_design_dup_name (self);
  GStrv rewards = g_new0 (char *, g_strv_length (commands) + 1);

  if (is_plain (self) || (rules->item_extras && find_item_type (self) != NULL))
    {
      rewards[0] = dup_item_reward (self);
      return rewards;
    }

  /* Without a caption players would read the command itself. */
  if (*caption == '\0' && self->kind != SW_ITEM_DESIGN_ATTRIBUTES)
    {
      g_free (caption);
      caption = sw_catalog_dup_name (
          catalog, self->kind == SW_ITEM_DESIGN_ITEM ? SW_ID_ITEM : SW_ID_ENTITY, self->id);
    }

  for (guint i = 0; commands[i] != NULL; i++)
    {
      GString *out = g_string_new ("{\"type\": \"COMMAND\"");

      append_text (out, "command", commands[i]);
      append_text (out, "translationKey", caption);
      rewards[i] = g_string_free (g_string_append_c (out, '}'), FALSE);
    }

  return rewards;
}

const char *
sw_item_design_explain_rewards (const SwItemDesign *self, const SwRules *rules)
{
  if (is_plain (self))
    return _ ("As a reward this is a plain item.");
  if (find_item_type (self) == NULL)
    return _ ("As a reward this is a command, because no item object can give all of it.");

  return rules->item_extras ? _ ("As a reward this is an item object.")
                            : _ ("As a reward this is a command, because under 2.1 an item object "
                                 "gives only the plain item.");
}

gboolean
sw_item_design_write_rewards (const SwItemDesign *self,
                              const SwStory *story,
                              SwChange *change,
                              const char *path,
                              const char *replaced,
                              GError **error)
{
  const SwStorySources *sources = sw_story_get_sources (story);
  g_auto (GStrv) rewards = sw_item_design_dup_rewards (self, sources->rules, sources->catalog);
  const SwDocument *document = sw_change_get_document (change, path);
  const SwJsonNode *old = replaced != NULL ? sw_document_lookup (document, replaced) : NULL;
  const SwJsonNode *paid_on = sw_field_lookup (&sw_reward_difficulty_field, old);
  g_autofree char *paid_on_pointer = paid_on != NULL ? sw_json_node_dup_pointer (paid_on) : NULL;
  g_autofree char *difficulties = paid_on != NULL ? sw_json_node_dup_strict (paid_on) : NULL;
  gboolean replaces = old != NULL;

  if (sw_document_lookup (document, "/rewards") == NULL &&
      !sw_change_set (change, path, "/rewards", "[]", error))
    return FALSE;

  for (guint i = 0; rewards[i] != NULL; i++)
    if (!sw_change_set (change, path, i == 0 && replaces ? replaced : "/rewards/-", rewards[i],
                        error))
      return FALSE;

  return difficulties == NULL || sw_change_set (change, path, paid_on_pointer, difficulties, error);
}
