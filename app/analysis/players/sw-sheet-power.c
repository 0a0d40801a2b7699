/* The sheet's figures: stats, what they come to, and attributes. */

#include "config.h"

#include "analysis/players/sw-sheet-private.h"

#include "core/sw-text.h"
#include "dmz/character/sw-power.h"
#include "dmz/character/sw-practice.h"
#include "items/sw-attribute.h"
#include "play/sw-forms.h"
#include "play/sw-load.h"

#include <glib/gi18n.h>
#include <math.h>

static void
flag_stat (const SwSheetMaker *self, SwStat stat)
{
  const SwPlayer *player = self->player;
  const SwGameplay *gameplay = &self->character.settings->gameplay;
  SwNbtTag attribute =
      sw_player_find_entry (player->attributes, "Name", sw_stat_get_attribute (stat));
  double base = sw_round (sw_sheet_number (attribute, "Base"));
  double copy =
      sw_sheet_number (sw_nbt_tag_get_member (player->file_data, "Stats"), sw_stat_get_name (stat));

  if (attribute.type != SW_NBT_END && player->file_data.type != SW_NBT_END && base != copy)
    sw_sheet_add (
        self, SW_SECTION_FLAGS,
        sw_sheet_printf (
            self,
            _ ("%s is %s among the file’s attributes, but %s among its stats. The attribute wins."),
            sw_stat_get_label (stat), sw_sheet_amount (self, base), sw_sheet_amount (self, copy)),
        NULL);
  if (!gameplay->caps_total_only && player->stats[stat] > gameplay->max_value)
    sw_sheet_add (self, SW_SECTION_FLAGS,
                  sw_sheet_printf (self, _ ("%s is over the server’s cap of %s."),
                                   sw_stat_get_label (stat),
                                   sw_sheet_amount (self, gameplay->max_value)),
                  NULL);
}

void
sw_sheet_add_stats (const SwSheetMaker *self)
{
  const SwSettings *settings = self->character.settings;
  SwNbtTag growth = sw_nbt_tag_get_member (self->player->data, "DynamicGrowth");
  double cap = (double) settings->gameplay.max_value * SW_N_STATS;

  for (SwStat stat = 0; stat < SW_N_STATS; stat++)
    {
      int value = self->player->stats[stat];
      double xp =
          sw_sheet_number (sw_nbt_tag_get_member (growth, "PracticeXp"), sw_stat_get_name (stat));
      double required = sw_practice_get_required (&settings->growth, MAX (0, value));
      SwSheetLine *line = sw_sheet_add (self, SW_SECTION_STATS, sw_stat_get_label (stat),
                                        sw_sheet_amount (self, value));

      line->edit = (SwPlayerEdit){ SW_EDIT_STAT, sw_stat_get_name (stat), value };
      line->fraction = xp / required;
      line->detail = sw_player_is_practice_off (self->player, stat)
                         ? _ ("The player has switched practice off")
                         : sw_sheet_printf (self, _ ("%s of %s XP to the next point"),
                                            sw_sheet_amount (self, xp),
                                            sw_sheet_amount (self, ceil (required)));
      flag_stat (self, stat);
    }

  if (settings->gameplay.caps_total_only &&
      (double) sw_character_get_total (&self->character) > cap)
    sw_sheet_add (self, SW_SECTION_FLAGS,
                  sw_sheet_printf (self,
                                   _ ("Their stats add up to more than the server’s cap of %s."),
                                   sw_sheet_amount (self, cap)),
                  NULL);
}

static const char *const channel_keys[SW_N_CHANNELS] = { "STR", "SKP", "STM", "DEF",
                                                         "VIT", "PWR", "ENE" };

/* What Ultimate gives depends on all that the player has unlocked. */
static void
add_forms (const SwSheetMaker *self, SwStance *stance)
{
  g_autoptr (SwPlay) play = sw_play_new (self->story, 0);

  sw_play_load (play, self->player);
  sw_play_add_forms (play, stance);
}

static void
add_buffs (const SwSheetMaker *self, SwStance *stance)
{
  SwNbtTag buffs = sw_nbt_tag_find (self->player->data, "SecondaryStatEffects", "Modifiers", NULL);

  for (SwChannel channel = 0; channel < SW_N_CHANNELS; channel++)
    sw_stance_add_buff (
        stance, self->character.settings, channel,
        sw_sheet_number (sw_player_find_entry (buffs, "Stat", channel_keys[channel]), "Factor"));
}

static void
add_bonuses (const SwSheetMaker *self, SwStance *stance)
{
  SwNbtTag entry;
  SwNbtIter iter;

  for (SwChannel channel = 0; channel < SW_N_CHANNELS; channel++)
    {
      sw_nbt_iter_init (
          &iter, sw_nbt_tag_find (self->player->data, "BonusStats", channel_keys[channel], NULL));
      while (sw_nbt_iter_next (&iter, &entry))
        {
          SwBonus *bonus = sw_sheet_number (entry, "ApplyMultipliers") != 0
                               ? &stance->multiplied_bonuses[channel]
                               : &stance->flat_bonuses[channel];
          const char *operation = sw_sheet_string (self, entry, "Operation");
          double value = sw_sheet_number (entry, "Value");

          if (g_str_equal (operation, "*"))
            bonus->factor *= value;
          else
            bonus->sum += g_str_equal (operation, "-") ? -value : value;

          sw_sheet_add (self, SW_SECTION_EFFECTS, sw_sheet_string (self, entry, "Name"),
                        sw_sheet_printf (self, "%s %s %s", channel_keys[channel],
                                         *operation == '*' ? "×" : operation,
                                         sw_sheet_amount (self, value)))
              ->detail = _ ("Bonus");
        }
    }
}

static double
sum_effects (SwNbtTag data, gboolean multiplies)
{
  double power = 1;
  SwNbtTag entry;
  SwNbtIter iter;

  sw_nbt_iter_init (&iter, sw_nbt_tag_find (data, "Effects", "EffectsList", NULL));
  while (sw_nbt_iter_next (&iter, &entry))
    power = multiplies ? power * sw_sheet_number (entry, "Power")
                       : power + sw_sheet_number (entry, "Power") - 1;

  return power;
}

void
sw_sheet_add_power (const SwSheetMaker *self)
{
  int release = sw_truncate (
      sw_sheet_number (sw_nbt_tag_get_member (self->player->data, "Resources"), "Release"));
  SwStance stance;
  SwPower power;

  sw_stance_init (&stance, release);
  add_forms (self, &stance);
  add_buffs (self, &stance);
  sw_stance_add_effects (
      &stance, self->character.settings,
      sum_effects (self->player->data, self->character.settings->gameplay.multipliers_multiply));
  add_bonuses (self, &stance);
  power = sw_power_compute (&self->character, &stance);

  sw_sheet_add (self, SW_SECTION_POWER, _ ("Battle power"),
                sw_sheet_figure (self, power.battle_power))
      ->detail = sw_sheet_printf (self, _ ("At %d%% release, without equipment"), release);
  sw_sheet_add (self, SW_SECTION_POWER, _ ("Maximum health"),
                sw_sheet_figure (self, power.pools[SW_POOL_HEALTH]));
  sw_sheet_add (self, SW_SECTION_POWER, _ ("Maximum ki"),
                sw_sheet_figure (self, power.pools[SW_POOL_KI]));
  sw_sheet_add (self, SW_SECTION_POWER, _ ("Maximum stamina"),
                sw_sheet_figure (self, power.pools[SW_POOL_STAMINA]));
  sw_sheet_add (self, SW_SECTION_POWER, _ ("Melee damage"), sw_sheet_figure (self, power.melee));
  sw_sheet_add (self, SW_SECTION_POWER, _ ("Strike damage"), sw_sheet_figure (self, power.strike));
  sw_sheet_add (self, SW_SECTION_POWER, _ ("Ki damage"), sw_sheet_figure (self, power.ki_damage));
  sw_sheet_add (self, SW_SECTION_POWER, _ ("Defense"), sw_sheet_figure (self, power.defense));
}

/* Since 1.21 a modifier has an id in place of its name and UUID, and its operation is a word. */
static gboolean
read_modifier (const SwSheetMaker *self, SwNbtTag entry, SwModifier *modifier, const char **name)
{
  static const char *const operations[SW_N_OPERATIONS] = { "add_value", "add_multiplied_base",
                                                           "add_multiplied_total" };
  const SwKnownModifier *known;

  for (SwOperation operation = 0; operation < SW_N_OPERATIONS; operation++)
    if (sw_nbt_tag_is_string (sw_nbt_tag_get_member (entry, "operation"), operations[operation]))
      {
        *name = sw_sheet_string (self, entry, "id");
        *modifier =
            (SwModifier){ { 0, g_str_hash (*name) }, operation, sw_sheet_number (entry, "amount") };
        return TRUE;
      }

  if (!sw_modifier_read (modifier, entry))
    return FALSE;

  known = sw_known_modifier_find (modifier->uuid);
  *name = known != NULL ? _ (known->label) : sw_sheet_string (self, entry, "Name");

  return TRUE;
}

static const char *
describe_modifier (const SwSheetMaker *self, const SwModifier *modifier, const char *name)
{
  if (modifier->operation == SW_OPERATION_ADD)
    return sw_sheet_printf (self, "%s: %+g", name, modifier->amount);
  if (modifier->operation == SW_OPERATION_MULTIPLY_BASE)
    return sw_sheet_printf (self, _ ("%s: %+g%% of the base"), name, modifier->amount * 100);

  return sw_sheet_printf (self, "%s: × %g", name, 1 + modifier->amount);
}

static void
add_attribute (const SwSheetMaker *self, SwNbtTag entry)
{
  gboolean is_new = sw_nbt_tag_get_member (entry, "id").type == SW_NBT_STRING;
  const char *id = sw_sheet_string (self, entry, is_new ? "id" : "Name");
  const SwAttribute *attribute = sw_attribute_find (id);
  double base = sw_sheet_number (entry, is_new ? "base" : "Base");
  g_autoptr (GArray) modifiers = g_array_new (FALSE, FALSE, sizeof (SwModifier));
  const char *detail = sw_sheet_printf (self, _ ("Base: %g"), base);
  SwAttributeSteps steps;
  SwNbtTag tag;
  SwNbtIter iter;

  sw_nbt_iter_init (&iter, sw_nbt_tag_get_member (entry, is_new ? "modifiers" : "Modifiers"));
  while (sw_nbt_iter_next (&iter, &tag))
    {
      SwModifier modifier;
      const char *name;

      if (!read_modifier (self, tag, &modifier, &name))
        continue;

      g_array_append_val (modifiers, modifier);
      detail = sw_sheet_join (self, detail, describe_modifier (self, &modifier, name));
    }

  steps = sw_attribute_compute (
      attribute, self->player->data.type != SW_NBT_END ? SW_RANGES_DRAGONMINEZ : SW_RANGES_VANILLA,
      base, (const SwModifier *) modifiers->data, modifiers->len);
  sw_sheet_add (self, SW_SECTION_ATTRIBUTES, attribute != NULL ? _ (attribute->label) : id,
                sw_sheet_amount (self, steps.value))
      ->detail = modifiers->len > 0 ? detail : NULL;
}

void
sw_sheet_add_attributes (const SwSheetMaker *self)
{
  SwNbtTag entry;
  SwNbtIter iter;

  sw_nbt_iter_init (&iter, self->player->attributes);
  while (sw_nbt_iter_next (&iter, &entry))
    add_attribute (self, entry);
}
