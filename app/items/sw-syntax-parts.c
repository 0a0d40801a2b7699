/* Enchantments, effects and attribute modifiers in each release's spelling. */

#include "config.h"

#include "items/sw-syntax-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_ENCHANTMENT_LEVEL 255
#define MODIFIER_DISPLAYS SW_MINECRAFT (1, 21, 6)

/* Enchantments */

static void
put_enchantment (SwSyntax *self, GString *out, const char *written, gint64 level)
{
  g_autofree char *id = sw_syntax_dup_id (self, SW_RENAMED_ENCHANTMENT, written);
  g_autofree char *quoted = id != NULL ? sw_snbt_quote (id) : NULL;
  int highest = self->to >= SW_COMPONENTS ? MAX_ENCHANTMENT_LEVEL : G_MAXINT16;

  if (id == NULL)
    return;

  if (level < 1 || level > highest || *id == '\0')
    sw_syntax_lose (self, written);
  else if (self->to >= SW_COMPONENTS)
    sw_syntax_put (out, id, g_strdup_printf ("%d", (int) level));
  else
    sw_syntax_put (out, NULL, g_strdup_printf ("{id:%s,lvl:%ds}", quoted, (int) level));
}

/* Members that nothing here knows stay, as long as the layout does. */
static char *
rename_member (SwSyntax *self,
               SwNbtTag compound,
               const char *key,
               char *(*dup_id) (SwSyntax *self, const char *id))
{
  g_autofree char *written = sw_nbt_tag_dup_string (sw_nbt_tag_get_member (compound, key));
  g_autofree char *id = dup_id (self, written);
  GString *out;
  SwNbtIter iter;
  SwNbtTag member;

  if (id == NULL || g_str_equal (id, written))
    return id != NULL ? sw_syntax_copy (self, compound) : NULL;

  out = g_string_new (NULL);
  for (sw_nbt_iter_init (&iter, compound); sw_nbt_iter_next (&iter, &member);)
    {
      g_autofree char *name = sw_nbt_tag_dup_name (member);

      sw_syntax_put (out, name,
                     g_str_equal (name, key) ? sw_snbt_quote (id) : sw_syntax_copy (self, member));
    }

  return sw_syntax_close (out, "{}");
}

static char *
dup_enchantment_id (SwSyntax *self, const char *id)
{
  return sw_syntax_dup_id (self, SW_RENAMED_ENCHANTMENT, id);
}

static char *
convert_old_enchantment (SwSyntax *self, SwNbtTag tag)
{
  return rename_member (self, tag, "id", dup_enchantment_id);
}

char *
sw_syntax_convert_enchantments (SwSyntax *self, SwNbtTag tag)
{
  SwNbtTag levels = sw_nbt_tag_get_member (tag, "levels");
  g_autofree char *map = NULL;
  GString *out;
  SwNbtIter iter;
  SwNbtTag each;

  if (tag.type != SW_NBT_COMPOUND && self->to < SW_COMPONENTS)
    return sw_syntax_convert_each (self, tag, convert_old_enchantment);
  if (levels.type == SW_NBT_COMPOUND)
    sw_syntax_note (self, SW_TEXT_TAGS, FALSE);

  out = g_string_new (NULL);
  sw_nbt_iter_init (&iter, levels.type == SW_NBT_COMPOUND ? levels : tag);
  while (sw_nbt_iter_next (&iter, &each))
    {
      gboolean is_old = tag.type != SW_NBT_COMPOUND;
      g_autofree char *id = is_old ? sw_nbt_tag_dup_string (sw_nbt_tag_get_member (each, "id"))
                                   : sw_nbt_tag_dup_name (each);

      put_enchantment (self, out, id,
                       sw_nbt_tag_get_int (is_old ? sw_nbt_tag_get_member (each, "lvl") : each));
    }
  map = sw_syntax_close (out, self->to >= SW_COMPONENTS ? "{}" : "[]");

  return self->to >= SW_COMPONENTS && self->to < SW_TEXT_TAGS ? g_strdup_printf ("{levels:%s}", map)
                                                              : g_steal_pointer (&map);
}

/* Effects */

/* 1.20.1 saves an effect as its place in this list, from 1. Forge adds the id of any other. */
static const char *const effect_names[] = {
  "speed",           "slowness",       "haste",          "mining_fatigue",
  "strength",        "instant_health", "instant_damage", "jump_boost",
  "nausea",          "regeneration",   "resistance",     "fire_resistance",
  "water_breathing", "invisibility",   "blindness",      "night_vision",
  "hunger",          "weakness",       "poison",         "wither",
  "health_boost",    "absorption",     "saturation",     "glowing",
  "levitation",      "luck",           "unluck",         "slow_falling",
  "conduit_power",   "dolphins_grace", "bad_omen",       "hero_of_the_village",
  "darkness",
};

const char *
sw_effect_get_name (gint64 number)
{
  return number >= 1 && number <= (gint64) G_N_ELEMENTS (effect_names) ? effect_names[number - 1]
                                                                       : NULL;
}

static char *
dup_effect_id (SwSyntax *self, SwNbtTag effect)
{
  SwNbtTag named = sw_syntax_get (self, effect, "forge:id", "id", SW_EFFECT_IDS);
  const char *name = sw_effect_get_name (sw_nbt_tag_get_int (sw_nbt_tag_get_member (effect, "Id")));

  return named.type == SW_NBT_STRING || name == NULL ? sw_nbt_tag_dup_string (named)
                                                     : g_strconcat (SW_VANILLA, name, NULL);
}

static void
put_effect_id (const SwSyntax *self, GString *out, const char *id)
{
  guint number = G_N_ELEMENTS (effect_names);

  while (number > 0 && !g_str_equal (effect_names[number - 1], sw_syntax_strip (id)))
    number--;

  if (self->to < SW_EFFECT_IDS)
    sw_syntax_put (out, "Id", g_strdup_printf ("%u", MAX (number, 1)));
  if (self->to >= SW_EFFECT_IDS || number == 0)
    sw_syntax_put_text (out, self->to >= SW_EFFECT_IDS ? "id" : "forge:id", id);
}

static char *
convert_effect (SwSyntax *self, SwNbtTag effect)
{
  static const char *const keys[][2] = {
    { "Amplifier", "amplifier" },          { "Duration", "duration" },  { "Ambient", "ambient" },
    { "ShowParticles", "show_particles" }, { "ShowIcon", "show_icon" },
  };
  g_autofree char *written = dup_effect_id (self, effect);
  g_autofree char *id = sw_syntax_dup_id (self, SW_RENAMED_EFFECT, written);
  gboolean is_new = self->to >= SW_EFFECT_IDS;
  GString *out;

  if (id != NULL && !is_new && sw_nbt_tag_get_member (effect, "id").type == SW_NBT_END)
    return sw_syntax_copy (self, effect);
  if (id != NULL && *id == '\0')
    sw_syntax_lose (self, _ ("an effect without an id"));
  if (id == NULL || *id == '\0')
    return NULL;

  out = g_string_new (NULL);
  put_effect_id (self, out, id);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    sw_syntax_put (
        out, keys[i][is_new],
        sw_syntax_copy (self, sw_syntax_get (self, effect, keys[i][0], keys[i][1], SW_EFFECT_IDS)));
  if (sw_syntax_get (self, effect, "HiddenEffect", "hidden_effect", SW_EFFECT_IDS).type)
    sw_syntax_lose (self, "hidden_effect");

  return sw_syntax_close (out, "{}");
}

char *
sw_syntax_convert_effects (SwSyntax *self, SwNbtTag list)
{
  return sw_syntax_convert_each (self, list, convert_effect);
}

/* Modifiers */

static SwUuid
hash_id (const char *id)
{
  /* The game shows these two as the item's own damage and speed. */
  static const char *const known[][2] = {
    { "base_attack_damage", "cb3f55d3-645c-4f38-a497-9c13a33db5cf" },
    { "base_attack_speed", "fa233e1c-4180-4865-b01b-bcce9785aca3" },
  };
  g_autofree char *digits =
      g_compute_checksum_for_string (G_CHECKSUM_MD5, sw_syntax_strip (id), -1);
  SwUuid uuid = { .low = g_ascii_strtoull (digits + 16, NULL, 16) };

  digits[16] = '\0';
  uuid.high = g_ascii_strtoull (digits, NULL, 16);
  for (guint i = 0; i < G_N_ELEMENTS (known); i++)
    if (g_str_equal (sw_syntax_strip (id), known[i][0]))
      sw_uuid_parse (known[i][1], &uuid);

  return uuid;
}

char *
sw_modifier_id_split (const char *id, SwUuid *uuid)
{
  g_autofree char *printed =
      sw_uuid_parse (sw_syntax_strip (id), uuid) ? sw_uuid_to_string (*uuid) : NULL;

  if (g_strcmp0 (printed, sw_syntax_strip (id)) == 0)
    return g_strdup (SW_USUAL_MODIFIER_NAME);

  *uuid = hash_id (id);

  return g_strdup (id);
}

char *
sw_syntax_dup_modifier_id (SwSyntax *self, SwUuid uuid, const char *name)
{
  static const char *const bases[] = { SW_VANILLA "base_attack_damage",
                                       SW_VANILLA "base_attack_speed" };
  g_autofree char *printed = sw_uuid_to_string (uuid);
  g_autofree char *loss = g_strdup_printf (_ ("the modifier’s name “%s”"), name);

  if (sw_uuid_equal (uuid, hash_id (name)))
    return g_strdup (name);
  if (*name != '\0' && !g_str_equal (name, SW_USUAL_MODIFIER_NAME))
    sw_syntax_lose (self, loss);
  for (guint i = 0; i < G_N_ELEMENTS (bases); i++)
    if (sw_uuid_equal (uuid, hash_id (bases[i])))
      return g_strdup (bases[i]);

  return g_strconcat (SW_VANILLA, printed, NULL);
}

/* Returns: (transfer full) (nullable): its name; NULL if the game would not load it. */
static char *
read_modifier (SwSyntax *self, SwNbtTag tag, SwModifier *modifier)
{
  SwNbtTag operation = sw_nbt_tag_get_member (tag, "operation");
  g_autofree char *id = sw_nbt_tag_dup_string (sw_nbt_tag_get_member (tag, "id"));

  if (operation.type == SW_NBT_END)
    return sw_modifier_read (modifier, tag)
               ? sw_nbt_tag_dup_string (sw_nbt_tag_get_member (tag, "Name"))
               : NULL;

  *modifier =
      (SwModifier){ .amount = sw_nbt_tag_get_double (sw_nbt_tag_get_member (tag, "amount")) };
  while (!sw_nbt_tag_is_string (operation, sw_modern_operation_names[modifier->operation]))
    if (++modifier->operation == SW_N_OPERATIONS)
      return NULL;

  sw_syntax_note (self, SW_MODIFIER_IDS, *id != '\0');
  if (*id != '\0')
    return sw_modifier_id_split (id, &modifier->uuid);

  return sw_uuid_read (sw_nbt_tag_get_member (tag, "uuid"), &modifier->uuid)
             ? sw_nbt_tag_dup_string (sw_nbt_tag_get_member (tag, "name"))
             : NULL;
}

/* @is_new: whether its keys are in lower case */
static gboolean
put_modifier (SwSyntax *self, GString *out, SwNbtTag tag, gboolean is_new)
{
  SwModifier modifier;
  g_autofree char *name = read_modifier (self, tag, &modifier);
  g_autofree char *id = NULL;

  if (name == NULL)
    {
      sw_syntax_lose (self, _ ("a modifier without a proper id or operation"));
      return FALSE;
    }

  if (self->to >= SW_MODIFIER_IDS)
    sw_syntax_put_text (out, "id", id = sw_syntax_dup_modifier_id (self, modifier.uuid, name));
  else
    sw_syntax_put_text (out, is_new ? "name" : "Name", name);
  sw_syntax_put (out, is_new ? "amount" : "Amount", sw_snbt_print_double (modifier.amount));
  if (is_new)
    sw_syntax_put_text (out, "operation", sw_modern_operation_names[modifier.operation]);
  else
    sw_syntax_put (out, "Operation", g_strdup_printf ("%u", modifier.operation));
  if (self->to < SW_MODIFIER_IDS)
    sw_syntax_put (out, is_new ? "uuid" : "UUID", sw_uuid_dup_snbt (modifier.uuid));

  return TRUE;
}

static gboolean
keeps_slot (SwSyntax *self, const char *slot)
{
  static const SwLifetime slots[] = {
    { "hand", SW_COMPONENTS },
    { "armor", SW_COMPONENTS },
    { "body", SW_COMPONENTS },
    { "saddle", SW_TEXT_TAGS },
    { NULL },
  };

  return sw_syntax_keeps_unknown (self, slots, slot);
}

static char *
convert_item_modifier (SwSyntax *self, SwNbtTag tag)
{
  gboolean is_new = self->to >= SW_COMPONENTS;
  g_autofree char *written =
      sw_nbt_tag_dup_string (sw_syntax_get (self, tag, "AttributeName", "type", SW_COMPONENTS));
  g_autofree char *slot =
      sw_nbt_tag_dup_string (sw_syntax_get (self, tag, "Slot", "slot", SW_COMPONENTS));
  g_autofree char *attribute = sw_syntax_dup_attribute (self, written);
  SwNbtTag display = sw_nbt_tag_get_member (tag, "display");
  g_autoptr (GString) out = g_string_new (NULL);

  if (attribute == NULL || !keeps_slot (self, slot))
    return NULL;
  if (!is_new && display.type == SW_NBT_END &&
      sw_nbt_tag_get_member (tag, "type").type == SW_NBT_END)
    return rename_member (self, tag, "AttributeName", sw_syntax_dup_attribute);

  sw_syntax_put_text (out, is_new ? "type" : "AttributeName", attribute);
  if (!put_modifier (self, out, tag, is_new))
    return NULL;
  if (*slot != '\0' && !g_str_equal (slot, "any"))
    sw_syntax_put_text (out, is_new ? "slot" : "Slot", slot);
  if (display.type != SW_NBT_END && sw_syntax_keeps (self, MODIFIER_DISPLAYS, "display"))
    sw_syntax_put (out, "display", sw_syntax_copy (self, display));

  return sw_syntax_close (g_steal_pointer (&out), "{}");
}

char *
sw_syntax_convert_item_modifiers (SwSyntax *self, SwNbtTag tag)
{
  SwNbtTag inner = sw_nbt_tag_get_member (tag, "modifiers");
  g_autofree char *list =
      sw_syntax_convert_each (self, inner.type != SW_NBT_END ? inner : tag, convert_item_modifier);

  if (inner.type != SW_NBT_END)
    sw_syntax_note (self, SW_TEXT_TAGS, FALSE);

  return self->to >= SW_COMPONENTS && self->to < SW_TEXT_TAGS
             ? g_strdup_printf ("{modifiers:%s}", list)
             : g_steal_pointer (&list);
}

static char *
convert_mob_modifier (SwSyntax *self, SwNbtTag tag)
{
  g_autoptr (GString) out = g_string_new (NULL);

  return put_modifier (self, out, tag, self->to >= SW_MODIFIER_IDS)
             ? sw_syntax_close (g_steal_pointer (&out), "{}")
             : NULL;
}

static char *
convert_attribute (SwSyntax *self, SwNbtTag tag)
{
  gboolean is_new = self->to >= SW_MODIFIER_IDS;
  g_autofree char *written =
      sw_nbt_tag_dup_string (sw_syntax_get (self, tag, "Name", "id", SW_MODIFIER_IDS));
  g_autofree char *id = sw_syntax_dup_attribute (self, written);
  SwNbtTag base = sw_syntax_get (self, tag, "Base", "base", SW_MODIFIER_IDS);
  SwNbtTag modifiers = sw_syntax_get (self, tag, "Modifiers", "modifiers", SW_MODIFIER_IDS);
  GString *out;

  if (id == NULL)
    return NULL;
  if (!is_new && sw_nbt_tag_get_member (tag, "id").type == SW_NBT_END)
    return rename_member (self, tag, "Name", sw_syntax_dup_attribute);

  out = g_string_new (NULL);
  sw_syntax_put_text (out, is_new ? "id" : "Name", id);
  sw_syntax_put (out, is_new ? "base" : "Base", sw_syntax_copy (self, base));
  sw_syntax_put (out, is_new ? "modifiers" : "Modifiers",
                 sw_syntax_convert_each (self, modifiers, convert_mob_modifier));

  return sw_syntax_close (out, "{}");
}

char *
sw_syntax_convert_attributes (SwSyntax *self, SwNbtTag list)
{
  return sw_syntax_convert_each (self, list, convert_attribute);
}
