/* The verbs and queries of attributes, and of what they come to with the stats. */

#include "config.h"

#include "play/sw-verb.h"

#include "dmz/character/sw-power.h"
#include "play/sw-forms.h"
#include "play/sw-play-private.h"

#include <glib/gi18n.h>

/* In the order of SwStat. */
static const char *const stat_attributes[SW_N_STATS] = {
  "dragonminez:strength", "dragonminez:strike_power", "dragonminez:resistance",
  "dragonminez:vitality", "dragonminez:ki_power",     "dragonminez:energy",
};

static const char *
get_id (const char *name)
{
  const SwAttribute *attribute = sw_attribute_find (name);

  return attribute != NULL ? attribute->id : name;
}

/* Returns: (nullable): the stat that is the base of the attribute @id. */
static int *
find_stat (SwPlay *play, const char *id)
{
  for (guint i = 0; i < SW_N_STATS; i++)
    if (g_str_equal (stat_attributes[i], id))
      return &play->character.stats[i];

  return NULL;
}

static void
put_entry (SwPlay *play, const SwAttributeEntry *entry)
{
  for (guint i = play->attributes->len; i-- > 0;)
    {
      const SwAttributeEntry *old = &g_array_index (play->attributes, SwAttributeEntry, i);

      if (old->is_base == entry->is_base &&
          sw_uuid_equal (old->modifier.uuid, entry->modifier.uuid) &&
          g_str_equal (old->attribute, entry->attribute))
        g_array_remove_index (play->attributes, i);
    }
  g_array_append_vals (play->attributes, entry, 1);
}

static gboolean
set_base (SwPlay *play, const SwArg *args)
{
  SwAttributeEntry entry = { get_id (args[0].text), TRUE, { .amount = args[1].number } };
  int *stat = find_stat (play, entry.attribute);

  if (stat != NULL)
    *stat = MAX (0, sw_truncate (args[1].number));
  else
    put_entry (play, &entry);

  return TRUE;
}

static gboolean
add_modifier (SwPlay *play, const SwArg *args)
{
  SwAttributeEntry entry = { get_id (args[0].text) };
  SwUuid *uuid = &entry.modifier.uuid;

  entry.modifier.operation = (SwOperation) args[1].number;
  entry.modifier.amount = args[2].number;
  if (!args[3].given)
    *uuid = (SwUuid){ G_MAXUINT64, ++play->n_strangers };
  else if (!sw_uuid_parse (args[3].text, uuid))
    *uuid = (SwUuid){ G_MAXUINT64 - 1, g_quark_from_static_string (args[3].text) };
  put_entry (play, &entry);

  return TRUE;
}

const SwVerb sw_attribute_verbs[] = {
  { "set base",
    N_ ("Set the base value of an attribute"),
    { { "ATTRIBUTE", SW_PARAM_WORD }, { "N", SW_PARAM_NUMBER } },
    set_base },
  { "modifier",
    N_ ("Add a modifier to an attribute"),
    { { "ATTRIBUTE", SW_PARAM_WORD },
      { "OPERATION", SW_PARAM_CHOICE, .choices = sw_operation_names },
      { "AMOUNT", SW_PARAM_NUMBER },
      { "U", SW_PARAM_WORD, "uuid" } },
    add_modifier },
  { NULL },
};

/* @addition: counts as one more modifier that adds */
static double
compute (SwPlay *play, const char *name, double addition)
{
  g_autoptr (GArray) modifiers = g_array_new (FALSE, FALSE, sizeof (SwModifier));
  const SwAttribute *attribute = sw_attribute_find (name);
  const char *id = get_id (name);
  const int *stat = find_stat (play, id);
  double base = stat != NULL ? *stat : attribute != NULL ? attribute->player_base : 0;

  for (guint i = 0; i < play->attributes->len; i++)
    {
      const SwAttributeEntry *entry = &g_array_index (play->attributes, SwAttributeEntry, i);

      if (!g_str_equal (entry->attribute, id))
        continue;
      if (entry->is_base)
        base = entry->modifier.amount;
      else
        g_array_append_val (modifiers, entry->modifier);
    }

  return sw_attribute_compute (attribute, SW_RANGES_DRAGONMINEZ, base + addition,
                               (const SwModifier *) (gpointer) modifiers->data, modifiers->len)
      .value;
}

static gboolean
ask_attribute (SwPlay *play, const SwArg *args, SwValue *value)
{
  value->number = compute (play, args[0].text, 0);

  return TRUE;
}

static gboolean
ask_power (SwPlay *play, const SwArg *args, SwValue *value)
{
  SwStance stance;
  SwPower power;

  if (play->character.class->is_add_on)
    return sw_play_refuse (play, SW_REFUSAL_OTHER, .message = sw_class_describe_add_on ());

  sw_stance_init (&stance, play->release);
  sw_play_add_forms (play, &stance);
  stance.pools[SW_POOL_HEALTH] = 0; /* Vitality is itself a modifier, so it goes in below. */
  stance.pools[SW_POOL_KI] = compute (play, "dragonminez:max_energy", 0);
  stance.pools[SW_POOL_STAMINA] = compute (play, "dragonminez:max_stamina", 0);
  stance.poise = compute (play, "dragonminez:max_poise", 0);
  stance.melee = compute (play, "dragonminez:melee_damage", 0);
  stance.strike = compute (play, "dragonminez:strike_damage", 0);
  stance.defense = compute (play, "dragonminez:defense", 0);
  stance.armor = compute (play, "armor", 0);
  stance.toughness = compute (play, "armor_toughness", 0);
  power = sw_power_compute (&play->character, &stance);

  value->number = (const double[]){
    (float) compute (play, "max_health", power.pools[SW_POOL_HEALTH]),
    power.pools[SW_POOL_KI],
    power.pools[SW_POOL_STAMINA],
    power.melee,
    power.strike,
    power.ki_damage,
    power.defense,
    power.poise,
    power.battle_power,
  }[(int) args[0].number];

  return TRUE;
}

const SwVerb sw_attribute_queries[] = {
  { "attribute",
    N_ ("An attribute with its modifiers"),
    { { "ID", SW_PARAM_WORD } },
    .ask = ask_attribute },
  { "power",
    N_ ("What the stats come to in a fight"),
    { { "WHAT", SW_PARAM_CHOICE,
        .choices = SW_CHOICES ("health",
                               "ki",
                               "stamina",
                               "melee",
                               "strike",
                               "ki-damage",
                               "defense",
                               "poise",
                               "battle") } },
    .ask = ask_power },
  { NULL },
};
