/* An item's tags as the components of 1.20.5 and later, and back. */

#include "items/sw-syntax-private.h"

#include <string.h>

/* Where a design keeps the components that no tag stands for. */
#define OTHERS "sagawright:components"

#define HIDE_FLAGS "HideFlags"
#define HIDE_DETAILS 32

#define MC SW_MINECRAFT

/* Any other tag is a mod's or a plugin's, and becomes custom data. */
static const char *const unconverted_tags[] = {
  "BlockEntityTag", "BlockStateTag", "CanDestroy", "CanPlaceOn", "ChargedProjectiles",
  "DebugProperty",  "Decorations",   "Effects",    "effects",    "EntityTag",
  "Explosion",      "Fireworks",     "instrument", "Items",      "LodestoneDimension",
  "LodestonePos",   "pages",         "title",      "author",     "LodestoneTracked",
  "Recipes",        "Charged",       "generation", "resolved",   NULL,
};

/* The first pattern that matches counts. */
static const SwLifetime other_components[] = {
  { "!*", MC (1, 21, 0) },
  { "*/*", MC (1, 21, 5) },
  { "attack_animation", MC (26, 3, 0) },
  { "attack_range", MC (1, 21, 11) },
  { "bees", SW_COMPONENTS, .holds_items = TRUE },
  { "block_entity_data", SW_COMPONENTS, .holds_items = TRUE },
  { "block_transformer", MC (26, 3, 0) },
  { "blocks_attacks", MC (1, 21, 5) },
  { "break_sound", MC (1, 21, 5) },
  { "brewing_fuel", MC (26, 3, 0) },
  { "bundle_contents", SW_COMPONENTS, .holds_items = TRUE },
  { "can_break", SW_COMPONENTS, .reshaped = MC (1, 21, 5) },
  { "can_place_on", SW_COMPONENTS, .reshaped = MC (1, 21, 5) },
  { "charged_projectiles", SW_COMPONENTS, .holds_items = TRUE },
  { "compostable", MC (26, 3, 0) },
  { "consumable", MC (1, 21, 2) },
  { "container", SW_COMPONENTS, .holds_items = TRUE },
  { "cooking_fuel", MC (26, 3, 0) },
  { "custom_model_data", SW_MODEL_LISTS },
  { "damage_resistant", MC (1, 21, 2) },
  { "damage_type", MC (1, 21, 11) },
  { "death_protection", MC (1, 21, 2) },
  { "dye", MC (26, 1, 0) },
  { "dyed_color", MC (1, 21, 5) },
  { "enchantable", MC (1, 21, 2) },
  { "entity_data", SW_COMPONENTS, .holds_items = TRUE },
  { "equippable", MC (1, 21, 2), .reshaped = MC (1, 21, 4) },
  { "fire_resistant", SW_COMPONENTS, MC (1, 21, 2) },
  { "food", SW_COMPONENTS, .reshaped = MC (1, 21, 2) },
  { "glider", MC (1, 21, 2) },
  { "hide_tooltip", SW_COMPONENTS, MC (1, 21, 5) },
  { "interact_animation", MC (26, 3, 0) },
  { "item_model", MC (1, 21, 2) },
  { "jukebox_playable", MC (1, 21, 0), .reshaped = MC (1, 21, 5) },
  { "kinetic_weapon", MC (1, 21, 11) },
  { "lock", SW_COMPONENTS, .reshaped = MC (1, 21, 2) },
  { "map_color", SW_COMPONENTS, MC (26, 3, 0) },
  { "minimum_attack_charge", MC (1, 21, 11) },
  { "mob_visibility", MC (26, 3, 0) },
  { "piercing_weapon", MC (1, 21, 11) },
  { "potion_duration_scale", MC (1, 21, 5) },
  { "provides_pottery_pattern", MC (26, 3, 0) },
  { "provides_*", MC (1, 21, 5) },
  { "repairable", MC (1, 21, 2) },
  { "sign_text_*", MC (26, 3, 0) },
  { "sulfur_cube_content", MC (26, 2, 0) },
  { "swing_animation", MC (1, 21, 11), MC (26, 3, 0) },
  { "tooltip_display", MC (1, 21, 5) },
  { "tooltip_style", MC (1, 21, 2) },
  { "use_cooldown", MC (1, 21, 2) },
  { "use_effects", MC (1, 21, 11) },
  { "use_remainder", MC (1, 21, 2), .holds_items = TRUE },
  { "villager_food", MC (26, 3, 0) },
  { "waxed", MC (26, 3, 0) },
  { "weapon", MC (1, 21, 5) },
  { "written_book_content", SW_COMPONENTS, .reshaped = MC (1, 21, 5) },
  { "*", SW_COMPONENTS },
  { NULL },
};

/* The bits of HideFlags, and the components whose lines they hide. */
static const struct
{
  const char *component;
  int bit;
} hidden[] = {
  { "enchantments", 1 }, { "attribute_modifiers", 2 },  { "unbreakable", 4 },
  { "can_break", 8 },    { "can_place_on", 16 },        { "dyed_color", 64 },
  { "trim", 128 },       { "stored_enchantments", 32 }, { "potion_contents", 32 },
};

static int
find_hiding_bit (const char *component)
{
  for (guint i = 0; i < G_N_ELEMENTS (hidden); i++)
    if (g_str_equal (hidden[i].component, sw_syntax_strip (component)))
      return hidden[i].bit;

  return 0;
}

/* Values */

static char *
convert_lore (SwSyntax *self, SwNbtTag list)
{
  return sw_syntax_convert_each (self, list, sw_syntax_convert_text);
}

static char *
convert_unbreakable (SwSyntax *self, SwNbtTag tag)
{
  if (self->to < SW_COMPONENTS)
    return tag.type == SW_NBT_COMPOUND ? g_strdup ("1b") : sw_syntax_copy (self, tag);

  return sw_nbt_tag_get_int (tag) != 0 ? g_strdup ("{}") : NULL;
}

static char *
convert_model (SwSyntax *self, SwNbtTag tag)
{
  SwNbtTag floats = sw_nbt_tag_get_member (tag, "floats");
  SwNbtTag number = tag.type == SW_NBT_COMPOUND ? sw_nbt_tag_get_element (floats, 0) : tag;
  int model = (int) sw_nbt_tag_get_int (number);

  if (tag.type == SW_NBT_COMPOUND &&
      (sw_nbt_tag_get_length (tag) != 1 || sw_nbt_tag_get_length (floats) != 1 ||
       sw_nbt_tag_get_double (number) != model))
    return NULL;

  return g_strdup_printf (self->to >= SW_MODEL_LISTS ? "{floats:[%df]}" : "%d", model);
}

static char *
convert_color (SwSyntax *self, SwNbtTag tag)
{
  SwNbtTag color = tag.type == SW_NBT_COMPOUND ? sw_nbt_tag_get_member (tag, "rgb") : tag;

  if (color.type == SW_NBT_END || color.type > SW_NBT_LONG)
    return NULL;

  return g_strdup_printf (self->to >= SW_COMPONENTS && self->to < SW_TEXT_TAGS ? "{rgb:%d}" : "%d",
                          (int) sw_nbt_tag_get_int (color));
}

static char *
convert_trim (SwSyntax *self, SwNbtTag tag)
{
  GString *out = g_string_new (NULL);
  SwNbtIter iter;
  SwNbtTag member;

  for (sw_nbt_iter_init (&iter, tag);
       tag.type == SW_NBT_COMPOUND && sw_nbt_iter_next (&iter, &member);)
    {
      g_autofree char *key = sw_nbt_tag_dup_name (member);

      if (!g_str_equal (key, "show_in_tooltip"))
        sw_syntax_put (out, key, sw_syntax_copy (self, member));
    }

  return sw_syntax_close (out, "{}");
}

/* A head is a player's name, or has its skin with it. */
static char *
convert_head (SwSyntax *self, SwNbtTag tag)
{
  gboolean is_new = self->to >= SW_COMPONENTS;
  SwNbtTag list = sw_syntax_get (self, tag, "Properties", "properties", SW_COMPONENTS);
  SwNbtTag first = sw_nbt_tag_get_element (
      list.type == SW_NBT_COMPOUND ? sw_nbt_tag_get_member (list, "textures") : list, 0);
  g_autofree char *skin =
      sw_syntax_copy (self, sw_syntax_get (self, first, "Value", "value", SW_COMPONENTS));
  SwNbtTag name = sw_syntax_get (self, tag, "Name", "name", SW_COMPONENTS);
  SwNbtTag id = sw_syntax_get (self, tag, "Id", "id", SW_COMPONENTS);
  GString *out;

  if (tag.type != SW_NBT_COMPOUND || (!is_new && self->from < SW_COMPONENTS))
    return sw_syntax_copy (self, tag);
  if (sw_nbt_tag_get_length (tag) != (guint) (!!skin + !!name.type + !!id.type))
    return NULL;

  out = g_string_new (NULL);
  sw_syntax_put (out, is_new ? "id" : "Id", sw_syntax_copy (self, id));
  sw_syntax_put (out, is_new ? "name" : "Name", sw_syntax_copy (self, name));
  if (skin != NULL)
    sw_syntax_put (
        out, is_new ? "properties" : "Properties",
        g_strdup_printf (is_new ? "[{name:\"textures\",value:%s}]" : "{textures:[{Value:%s}]}",
                         skin));

  return sw_syntax_close (out, "{}");
}

/* A key, within the compound @group if there is one. */
typedef struct
{
  const char *group;
  const char *key;
} Place;

typedef struct
{
  Place tag;
  Place component;
  SwConverter convert;
} Pair;

static const Pair pairs[] = {
  { { "display", "Name" }, { NULL, "custom_name" }, sw_syntax_convert_text },
  { { "display", "Lore" }, { NULL, "lore" }, convert_lore },
  { { "display", "color" }, { NULL, "dyed_color" }, convert_color },
  { { NULL, "Enchantments" }, { NULL, "enchantments" }, sw_syntax_convert_enchantments },
  { { NULL, "StoredEnchantments" },
    { NULL, "stored_enchantments" },
    sw_syntax_convert_enchantments },
  { { NULL, "AttributeModifiers" },
    { NULL, "attribute_modifiers" },
    sw_syntax_convert_item_modifiers },
  { { NULL, "Potion" }, { "potion_contents", "potion" }, sw_syntax_copy },
  { { NULL, "CustomPotionColor" }, { "potion_contents", "custom_color" }, sw_syntax_copy },
  { { NULL, "CustomPotionEffects" },
    { "potion_contents", "custom_effects" },
    sw_syntax_convert_effects },
  { { NULL, "Trim" }, { NULL, "trim" }, convert_trim },
  { { NULL, "Unbreakable" }, { NULL, "unbreakable" }, convert_unbreakable },
  { { NULL, "CustomModelData" }, { NULL, "custom_model_data" }, convert_model },
  { { NULL, "SkullOwner" }, { NULL, "profile" }, convert_head },
  { { NULL, "Damage" }, { NULL, "damage" }, sw_syntax_copy },
  { { NULL, "RepairCost" }, { NULL, "repair_cost" }, sw_syntax_copy },
  { { NULL, "map" }, { NULL, "map_id" }, sw_syntax_copy },
};

/* Between 1.20.2 and the components */
#define LATER_POTION_EFFECTS "custom_potion_effects"

static const Pair *
find_pair (Place place, gboolean is_component)
{
  if (!is_component && g_str_equal (place.key, LATER_POTION_EFFECTS))
    place.key = "CustomPotionEffects";

  for (const Pair *pair = pairs; pair < pairs + G_N_ELEMENTS (pairs); pair++)
    {
      const Place *each = is_component ? &pair->component : &pair->tag;

      if (g_strcmp0 (each->group, place.group) == 0 && g_str_equal (each->key, place.key))
        return pair;
    }

  return NULL;
}

/* The result, whose groups stand where their first member came up */

typedef struct
{
  SwSyntax *syntax;
  GPtrArray *keys;
  GPtrArray *values;  /* of GString */
  GHashTable *groups; /* a name to one of @values */
  int hide_flags;
  int hidden; /* those of them that the result has taken */
} Item;

static void
put (Item *item, Place place, char *value)
{
  GString *out = place.group != NULL ? g_hash_table_lookup (item->groups, place.group) : NULL;

  if (value != NULL && out == NULL)
    {
      g_ptr_array_add (item->keys, g_strdup (place.group != NULL ? place.group : place.key));
      g_ptr_array_add (item->values, out = g_string_new (NULL));
      if (place.group != NULL)
        g_hash_table_insert (item->groups, (gpointer) place.group, out);
    }
  sw_syntax_put (out, place.group != NULL ? place.key : NULL, value);
}

static Item
begin (SwSyntax *syntax)
{
  return (Item){ syntax, g_ptr_array_new_with_free_func (g_free), g_ptr_array_new (),
                 g_hash_table_new (g_str_hash, g_str_equal) };
}

static char *
finish (Item *item)
{
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < item->keys->len; i++)
    {
      GString *value = item->values->pdata[i];

      sw_syntax_put (out, item->keys->pdata[i],
                     g_hash_table_lookup (item->groups, item->keys->pdata[i]) == value
                         ? sw_syntax_close (value, "{}")
                         : g_string_free (value, FALSE));
    }
  g_ptr_array_unref (item->keys);
  g_ptr_array_unref (item->values);
  g_hash_table_unref (item->groups);

  return sw_syntax_close (out, "{}");
}

/* From tags */

static void
put_other (Item *item, const char *key, SwNbtTag value)
{
  SwSyntax *syntax = item->syntax;
  SwConverter convert = g_str_equal (key, "item_name") ? sw_syntax_convert_text : sw_syntax_copy;

  if (sw_syntax_keeps_unknown (syntax, other_components, key))
    put (item, (Place){ syntax->keeps_all ? OTHERS : NULL, key }, convert (syntax, value));
}

/* Until 1.21.5 each component says for itself that it is hidden. */
static char *
hide (Item *item, const char *component, char *value)
{
  g_autofree char *shown = value;
  int bit = item->hide_flags & find_hiding_bit (component);

  if (bit == 0 || value == NULL || *value != '{' || item->syntax->to >= SW_TEXT_TAGS)
    return g_steal_pointer (&shown);

  item->hidden |= bit;

  return g_strconcat ("{show_in_tooltip:false", value[1] != '}' ? "," : "", value + 1, NULL);
}

static void
put_hide_flags (Item *item)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (hidden); i++)
    if (item->hide_flags & hidden[i].bit)
      sw_syntax_put_text (names, NULL, hidden[i].component);

  if (item->syntax->to >= SW_TEXT_TAGS && names->len > 0)
    put (item, (Place){ NULL, "tooltip_display" },
         g_strdup_printf ("{hidden_components:[%s]}", names->str));
  else if (item->hide_flags & HIDE_DETAILS)
    put (item, (Place){ NULL, "hide_additional_tooltip" }, g_strdup ("{}"));

  if (item->syntax->to < SW_TEXT_TAGS && (item->hide_flags & ~(item->hidden | HIDE_DETAILS)))
    sw_syntax_lose (item->syntax, HIDE_FLAGS);
}

static void
add_tag (Item *item, Place place, SwNbtTag tag)
{
  SwSyntax *syntax = item->syntax;
  const Pair *pair = find_pair (place, FALSE);
  char *value = (pair != NULL ? pair->convert : sw_syntax_copy) (syntax, tag);

  if (pair != NULL && pair->convert == sw_syntax_convert_effects)
    place.key = syntax->to >= SW_EFFECT_IDS ? LATER_POTION_EFFECTS : pair->tag.key;
  if (value == NULL && tag.type > SW_NBT_LONG)
    sw_syntax_lose (syntax, place.key);

  if (syntax->to < SW_COMPONENTS)
    put (item, place, value);
  else if (pair != NULL)
    put (item, pair->component, hide (item, pair->component.key, value));
  else if (place.group == NULL && !g_strv_contains (unconverted_tags, place.key))
    put (item, (Place){ "custom_data", place.key }, value);
  else
    {
      sw_syntax_lose (syntax, place.key);
      g_free (value);
    }
}

static void
add_tags (Item *item, const char *group, SwNbtTag compound)
{
  SwNbtIter iter;
  SwNbtTag tag;

  for (sw_nbt_iter_init (&iter, compound); sw_nbt_iter_next (&iter, &tag);)
    {
      g_autofree char *key = sw_nbt_tag_dup_name (tag);
      gboolean is_group = group == NULL && tag.type == SW_NBT_COMPOUND;

      if (g_strcmp0 (group, OTHERS) == 0)
        put_other (item, key, tag);
      else if (is_group && (g_str_equal (key, "display") || g_str_equal (key, OTHERS)))
        add_tags (item, *key == 'd' ? "display" : OTHERS, tag);
      else if (item->syntax->to < SW_COMPONENTS || !g_str_equal (key, HIDE_FLAGS))
        add_tag (item, (Place){ group, key }, tag);
    }
}

char *
sw_syntax_convert_item_tags (SwSyntax *self, SwNbtTag tags)
{
  Item item = begin (self);

  item.hide_flags = (int) sw_nbt_tag_get_int (sw_nbt_tag_get_member (tags, HIDE_FLAGS));
  if (tags.type == SW_NBT_COMPOUND)
    add_tags (&item, NULL, tags);
  if (self->to >= SW_COMPONENTS)
    put_hide_flags (&item);

  return finish (&item);
}

/* From components, which only a design is made of */

/* Custom data become tags again, unless the game would take one for its own. */
static gboolean
add_custom_data (Item *item, SwNbtTag data)
{
  SwNbtIter iter;
  SwNbtTag tag;

  for (int is_adding = FALSE; data.type == SW_NBT_COMPOUND && is_adding <= TRUE; is_adding++)
    for (sw_nbt_iter_init (&iter, data); sw_nbt_iter_next (&iter, &tag);)
      {
        g_autofree char *key = sw_nbt_tag_dup_name (tag);
        const Place place = { NULL, key };

        if (is_adding)
          put (item, place, sw_syntax_copy (item->syntax, tag));
        else if (find_pair (place, FALSE) != NULL || g_strv_contains (unconverted_tags, key) ||
                 g_strv_contains ((const char *[]){ "display", HIDE_FLAGS, OTHERS, NULL }, key))
          return FALSE;
      }

  return data.type == SW_NBT_COMPOUND;
}

static gboolean
add_tooltip_display (Item *item, SwNbtTag display)
{
  SwNbtTag list = sw_nbt_tag_get_member (display, "hidden_components");
  int flags = 0;
  SwNbtIter iter;
  SwNbtTag tag;

  for (sw_nbt_iter_init (&iter, list); sw_nbt_iter_next (&iter, &tag);)
    {
      g_autofree char *component = sw_nbt_tag_dup_string (tag);

      if (find_hiding_bit (component) == 0 || sw_nbt_tag_get_length (display) > 1)
        return FALSE;
      flags |= find_hiding_bit (component);
    }
  item->hide_flags |= flags;

  return flags != 0;
}

/* Returns: whether tags stand for it. */
static gboolean
add_component (Item *item, Place place, SwNbtTag tag)
{
  const Pair *pair = find_pair (place, TRUE);
  char *value = pair != NULL ? pair->convert (item->syntax, tag) : NULL;
  SwNbtTag is_shown = sw_nbt_tag_get_member (tag, "show_in_tooltip");

  if (value != NULL)
    {
      put (item, pair->tag, value);
      if (is_shown.type != SW_NBT_END && sw_nbt_tag_get_int (is_shown) == 0)
        item->hide_flags |= find_hiding_bit (place.key);
      return TRUE;
    }

  if (g_str_equal (place.key, "custom_data"))
    return add_custom_data (item, tag);
  if (g_str_equal (place.key, "tooltip_display"))
    return add_tooltip_display (item, tag);
  if (!g_str_equal (place.key, "hide_additional_tooltip"))
    return FALSE;

  item->hide_flags |= HIDE_DETAILS;

  return TRUE;
}

static void
add_components (Item *item, const char *group, SwNbtTag compound)
{
  static const char potion[] = "potion_contents";
  SwNbtIter iter;
  SwNbtTag tag;

  for (sw_nbt_iter_init (&iter, compound); sw_nbt_iter_next (&iter, &tag);)
    {
      g_autofree char *name = sw_nbt_tag_dup_name (tag);
      const char *key = sw_syntax_strip (name);
      gboolean is_potion = group == NULL && g_str_equal (key, potion);

      if (is_potion && tag.type == SW_NBT_COMPOUND)
        add_components (item, potion, tag);
      else if (add_component (item, is_potion ? (Place){ potion, "potion" } : (Place){ group, key },
                              tag))
        continue;
      else if (group == NULL)
        put_other (item, key, tag);
      else
        sw_syntax_lose (item->syntax, key);
    }
}

char *
sw_syntax_convert_components (SwSyntax *self, SwNbtTag components)
{
  Item item = begin (self);

  g_assert (self->keeps_all);

  sw_syntax_note (self, SW_COMPONENTS, TRUE);
  if (components.type == SW_NBT_COMPOUND)
    add_components (&item, NULL, components);
  if (item.hide_flags != 0)
    put (&item, (Place){ NULL, HIDE_FLAGS }, g_strdup_printf ("%d", item.hide_flags));

  return finish (&item);
}
