/* A mob's tags, with what it holds, wears and carries, in each release's spelling. */

#include "items/sw-syntax-private.h"

#include <string.h>

#define USUAL_DROP_CHANCE "0.085f"

static const SwLifetime other_tags[] = {
  { "ForgeData", .until = SW_EFFECT_IDS },
  { "Leash", .until = SW_COMPONENTS },
  { "leash", SW_COMPONENTS },
  { "data", SW_TEXT_TAGS },
  { "FallDistance", .until = SW_TEXT_TAGS },
  { "fall_distance", SW_TEXT_TAGS },
  { "AngerTime", .until = SW_MINECRAFT (1, 21, 11) },
  { "AngryAt", .until = SW_MINECRAFT (1, 21, 11) },
  { "text", .reshaped = SW_TEXT_TAGS },
  { "ArmorItem", .holds_items = TRUE },
  { "DecorItem", .holds_items = TRUE },
  { "SaddleItem", .holds_items = TRUE },
  { "body_armor_item", .holds_items = TRUE },
  { "Inventory", .holds_items = TRUE },
  { "Items", .holds_items = TRUE },
  { "Offers", .holds_items = TRUE },
  { NULL },
};

static char *
convert_stack (SwSyntax *self, SwNbtTag stack)
{
  gboolean is_new = self->to >= SW_COMPONENTS;
  g_autofree char *written = sw_nbt_tag_dup_string (sw_nbt_tag_get_member (stack, "id"));
  g_autofree char *id = sw_syntax_dup_id (self, SW_RENAMED_ITEM, written);
  SwNbtTag count = sw_syntax_get (self, stack, "Count", "count", SW_COMPONENTS);
  SwNbtTag components = sw_nbt_tag_get_member (stack, "components");
  g_autofree char *tags =
      components.type != SW_NBT_END && self->keeps_all
          ? sw_syntax_convert_components (self, components)
          : sw_syntax_convert_item_tags (self, sw_nbt_tag_get_member (stack, "tag"));
  GString *out = g_string_new (NULL);

  if (*id == '\0')
    return sw_syntax_close (out, "{}");

  sw_syntax_put_text (out, "id", id);
  sw_syntax_put (
      out, is_new ? "count" : "Count",
      g_strdup_printf (is_new ? "%d" : "%db", (int) CLAMP (sw_nbt_tag_get_int (count), 1, 99)));
  if (!g_str_equal (tags, "{}"))
    sw_syntax_put (out, is_new ? "components" : "tag", g_steal_pointer (&tags));

  return sw_syntax_close (out, "{}");
}

static char *
convert_chance (SwSyntax *self, SwNbtTag chance)
{
  return chance.type != SW_NBT_END ? sw_snbt_print_float ((float) sw_nbt_tag_get_double (chance))
                                   : g_strdup (USUAL_DROP_CHANCE);
}

/* From 1.21.5 one compound has what two lists had. */
typedef struct
{
  const char *compound;
  const char *lists[2];
  SwConverter convert;
  const char *usual;
} Gear;

static const Gear gears[] = {
  { "equipment", { "HandItems", "ArmorItems" }, convert_stack, "{}" },
  { "drop_chances", { "HandDropChances", "ArmorDropChances" }, convert_chance, USUAL_DROP_CHANCE },
};

static const char *const slots[2][5] = { { "mainhand", "offhand" },
                                         { "feet", "legs", "chest", "head" } };

/* A design has the lists, and the compound only for the slots that those lack. */
static void
put_gear (SwSyntax *self, GString *out, SwNbtTag mob, const Gear *gear)
{
  static const char *const later_slots[] = { "body", "saddle" };
  SwNbtTag named = sw_nbt_tag_get_member (mob, gear->compound);
  g_autoptr (GString) compound = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (slots); i++)
    {
      SwNbtTag old = sw_syntax_get (self, mob, gear->lists[i], gear->compound, SW_TEXT_TAGS);
      g_autoptr (GString) list = g_string_new (NULL);
      gboolean is_used = FALSE;

      for (guint place = 0; slots[i][place] != NULL; place++)
        {
          SwNbtTag tag = old.type == SW_NBT_LIST ? sw_nbt_tag_get_element (old, place)
                                                 : sw_nbt_tag_get_member (named, slots[i][place]);
          g_autofree char *value = gear->convert (self, tag);

          is_used |= !g_str_equal (value, gear->usual);
          if (self->to < SW_TEXT_TAGS)
            sw_syntax_put (list, NULL, g_steal_pointer (&value));
          else if (!g_str_equal (value, gear->usual))
            sw_syntax_put (compound, slots[i][place], g_steal_pointer (&value));
        }
      if (is_used && self->to < SW_TEXT_TAGS)
        sw_syntax_put (out, gear->lists[i], sw_syntax_close (g_steal_pointer (&list), "[]"));
    }

  for (guint i = 0; i < G_N_ELEMENTS (later_slots); i++)
    {
      SwNbtTag tag = sw_nbt_tag_get_member (named, later_slots[i]);

      if (tag.type != SW_NBT_END && sw_syntax_keeps (self, SW_TEXT_TAGS, later_slots[i]))
        sw_syntax_put (compound, later_slots[i], gear->convert (self, tag));
    }
  if (compound->len > 0)
    sw_syntax_put (out, gear->compound, sw_syntax_close (g_steal_pointer (&compound), "{}"));
}

static char *
convert_passengers (SwSyntax *self, SwNbtTag list)
{
  return sw_syntax_convert_each (self, list, sw_syntax_convert_mob);
}

static void
put_tag (SwSyntax *self, GString *out, const char *key, SwNbtTag tag)
{
  static const struct
  {
    const char *keys[2]; /* before and since the release */
    SwMinecraft release;
    SwConverter convert;
  } known[] = {
    { { "CustomName", "CustomName" }, 0, sw_syntax_convert_text },
    { { "ActiveEffects", "active_effects" }, SW_EFFECT_IDS, sw_syntax_convert_effects },
    { { "Attributes", "attributes" }, SW_MODIFIER_IDS, sw_syntax_convert_attributes },
    { { "Passengers", "Passengers" }, 0, convert_passengers },
    { { "Item", "Item" }, 0, convert_stack },
    { { "item", "item" }, 0, convert_stack },
  };

  for (guint i = 0; i < G_N_ELEMENTS (known); i++)
    if (g_str_equal (key, known[i].keys[0]) || g_str_equal (key, known[i].keys[1]))
      {
        sw_syntax_put (out, known[i].keys[self->to >= known[i].release],
                       known[i].convert (self, tag));
        return;
      }

  if (sw_syntax_keeps_unknown (self, other_tags, key))
    sw_syntax_put (out, key, sw_syntax_copy (self, tag));
}

static gboolean
is_gear (const char *key)
{
  for (const Gear *gear = gears; gear < gears + G_N_ELEMENTS (gears); gear++)
    if (g_strv_contains ((const char *[]){ gear->compound, gear->lists[0], gear->lists[1], NULL },
                         key))
      return TRUE;

  return FALSE;
}

char *
sw_syntax_convert_mob (SwSyntax *self, SwNbtTag tags)
{
  GString *out = g_string_new (NULL);
  SwNbtIter iter;
  SwNbtTag tag;

  sw_nbt_iter_init (&iter, tags);
  while (tags.type == SW_NBT_COMPOUND && sw_nbt_iter_next (&iter, &tag))
    {
      g_autofree char *key = sw_nbt_tag_dup_name (tag);

      if (!is_gear (key))
        put_tag (self, out, key, tag);
    }
  for (guint i = 0; i < G_N_ELEMENTS (gears); i++)
    put_gear (self, out, tags, &gears[i]);

  return sw_syntax_close (out, "{}");
}
