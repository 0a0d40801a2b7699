#include "config.h"

#include "dmz/saves/sw-stack.h"

#include "core/sw-text.h"

#include <glib/gi18n.h>

static void
visit (SwNbtTag tag, int slot, SwStackFunc func, gpointer user_data)
{
  static const char *const keys[] = { "id",  "Count",      "count", "Slot",
                                      "tag", "components", "item",  NULL };
  enum
  {
    ID,
    OLD_COUNT,
    COUNT,
    SLOT,
    TAG,
    COMPONENTS,
    WRAPPED,
    N_TAGS
  };
  SwNbtTag tags[N_TAGS];
  SwNbtTag count;

  sw_nbt_tag_get_members (tag, keys, tags);
  count = tags[tags[COUNT].type != SW_NBT_END ? COUNT : OLD_COUNT];
  if (tags[WRAPPED].type == SW_NBT_COMPOUND)
    visit (tags[WRAPPED], slot, func, user_data);
  else if (tags[ID].type != SW_NBT_END)
    func (
        &(SwStack){
            .id = tags[ID],
            .extras = tags[tags[TAG].type != SW_NBT_END ? TAG : COMPONENTS],
            .count = count.type != SW_NBT_END ? sw_truncate (sw_nbt_tag_get_double (count)) : 1,
            .slot = tags[SLOT].type != SW_NBT_END ? sw_truncate (sw_nbt_tag_get_double (tags[SLOT]))
                                                  : slot,
        },
        user_data);
}

static void
visit_list (SwNbtTag list, SwStackFunc func, gpointer user_data)
{
  SwNbtTag entry;
  SwNbtIter iter;

  sw_nbt_iter_init (&iter, list);
  for (int slot = 0; sw_nbt_iter_next (&iter, &entry); slot++)
    visit (entry, slot, func, user_data);
}

void
sw_player_foreach_carried (const SwPlayer *self, SwStackFunc func, gpointer user_data)
{
  static const char *const armour[] = { "feet", "legs", "chest", "head" };

  visit_list (self->inventory, func, user_data);
  for (guint i = 0; i < G_N_ELEMENTS (armour); i++)
    visit (sw_nbt_tag_get_member (self->equipment, armour[i]), SW_SLOT_FEET + (int) i, func,
           user_data);
  visit (sw_nbt_tag_get_member (self->equipment, "offhand"), SW_SLOT_OFF_HAND, func, user_data);
}

void
sw_player_foreach_stored (const SwPlayer *self, SwStackFunc func, gpointer user_data)
{
  visit_list (self->ender_chest, func, user_data);
}

void
sw_stack_foreach_inside (const SwStack *self, SwStackFunc func, gpointer user_data)
{
  static const char *const keys[] = { "BlockEntityTag", "Items", "minecraft:container",
                                      "minecraft:bundle_contents", NULL };
  SwNbtTag lists[G_N_ELEMENTS (keys) - 1];

  if (self->extras.type != SW_NBT_COMPOUND)
    return;

  sw_nbt_tag_get_members (self->extras, keys, lists);
  lists[0] = sw_nbt_tag_get_member (lists[0], "Items");
  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    visit_list (lists[i], func, user_data);
}

static SwNbtTag
either (SwNbtTag first, SwNbtTag second)
{
  return first.type != SW_NBT_END ? first : second;
}

static SwNbtTag
get_extra (const SwStack *self, const char *old_key, const char *component)
{
  return either (sw_nbt_tag_get_member (self->extras, old_key),
                 sw_nbt_tag_get_member (self->extras, component));
}

static SwNbtTag
get_enchantments (const SwStack *self, gboolean in_book)
{
  SwNbtTag found = in_book ? get_extra (self, "StoredEnchantments", "minecraft:stored_enchantments")
                           : get_extra (self, "Enchantments", "minecraft:enchantments");

  return either (sw_nbt_tag_get_member (found, "levels"), found);
}

gboolean
sw_stack_is_enchanted (const SwStack *self)
{
  return sw_nbt_tag_get_length (get_enchantments (self, FALSE)) > 0;
}

char *
sw_stack_dup_id (const SwStack *self)
{
  return self->id.type == SW_NBT_STRING
             ? sw_nbt_tag_dup_string (self->id)
             : g_strdup_printf ("%" G_GINT64_FORMAT, sw_nbt_tag_get_int (self->id));
}

static void
append_json_text (GString *text, const SwJsonNode *node)
{
  if (sw_json_node_is (node, SW_JSON_OBJECT))
    {
      const SwJsonNode *own = sw_json_node_get_member (node, "text");

      append_json_text (text, own != NULL ? own : sw_json_node_get_member (node, "translate"));
      append_json_text (text, sw_json_node_get_member (node, "extra"));
    }
  else if (sw_json_node_is (node, SW_JSON_ARRAY))
    for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
      append_json_text (text, child);
  else if (node != NULL && node->text != NULL)
    g_string_append (text, node->text);
}

/* A text is JSON in a string, or since 1.21.5 a string or a compound itself. */
static char *
dup_text (SwNbtTag tag)
{
  g_autofree char *written =
      sw_nbt_tag_dup_string (either (sw_nbt_tag_get_member (tag, "text"), tag));
  g_autoptr (SwJson) json = sw_json_parse_text (written, NULL);
  g_autoptr (GString) text = g_string_new (json == NULL ? written : "");

  append_json_text (text, json != NULL ? sw_json_get_root (json) : NULL);

  return sw_text_strip_styles (text->str);
}

static void
add_enchantments (GPtrArray *lines, SwNbtTag enchantments, const SwCatalog *catalog)
{
  SwNbtTag entry;
  SwNbtIter iter;

  sw_nbt_iter_init (&iter, enchantments);
  while (sw_nbt_iter_next (&iter, &entry))
    {
      g_autofree char *id = entry.name != NULL
                                ? sw_nbt_tag_dup_name (entry)
                                : sw_nbt_tag_dup_string (sw_nbt_tag_get_member (entry, "id"));
      g_autofree char *name = sw_catalog_dup_name (catalog, SW_ID_ENCHANTMENT, id);

      g_ptr_array_add (lines, g_strdup_printf ("%s %" G_GINT64_FORMAT, name,
                                               sw_nbt_tag_get_int (either (
                                                   sw_nbt_tag_get_member (entry, "lvl"), entry))));
    }
}

static void
add_modifiers (GPtrArray *lines, SwNbtTag modifiers)
{
  SwNbtTag entry;
  SwNbtIter iter;

  sw_nbt_iter_init (&iter, modifiers);
  while (sw_nbt_iter_next (&iter, &entry))
    {
      g_autofree char *id = sw_nbt_tag_dup_string (sw_nbt_tag_get_member (entry, "AttributeName"));
      g_autofree char *name = sw_text_from_id (id);
      double amount = sw_nbt_tag_get_double (sw_nbt_tag_get_member (entry, "Amount"));
      gboolean is_share = sw_nbt_tag_get_int (sw_nbt_tag_get_member (entry, "Operation")) != 0;

      g_ptr_array_add (lines, g_strdup_printf ("%+g%s %s", is_share ? amount * 100 : amount,
                                               is_share ? "%" : "", name));
    }
}

typedef struct
{
  GPtrArray *lines;
  const SwCatalog *catalog;
} Tooltip;

static void
add_content (const SwStack *stack, gpointer data)
{
  const Tooltip *tooltip = data;
  g_autofree char *id = sw_stack_dup_id (stack);
  g_autofree char *name = sw_catalog_dup_name (tooltip->catalog, SW_ID_ITEM, id);

  g_ptr_array_add (tooltip->lines, g_strdup_printf ("%s × %d", name, stack->count));
}

GStrv
sw_stack_describe (const SwStack *self, const SwCatalog *catalog)
{
  GPtrArray *lines = g_ptr_array_new ();
  SwNbtTag display = sw_nbt_tag_get_member (self->extras, "display");
  SwNbtTag name = either (sw_nbt_tag_get_member (display, "Name"),
                          sw_nbt_tag_get_member (self->extras, "minecraft:custom_name"));
  int damage = sw_truncate (sw_nbt_tag_get_double (get_extra (self, "Damage", "minecraft:damage")));
  char *id = sw_stack_dup_id (self);
  SwNbtTag line;
  SwNbtIter iter;

  g_ptr_array_add (lines, name.type != SW_NBT_END ? dup_text (name)
                                                  : sw_catalog_dup_name (catalog, SW_ID_ITEM, id));
  add_enchantments (lines, get_enchantments (self, FALSE), catalog);
  add_enchantments (lines, get_enchantments (self, TRUE), catalog);
  sw_nbt_iter_init (&iter, either (sw_nbt_tag_get_member (display, "Lore"),
                                   sw_nbt_tag_get_member (self->extras, "minecraft:lore")));
  while (sw_nbt_iter_next (&iter, &line))
    g_ptr_array_add (lines, dup_text (line));
  add_modifiers (lines, sw_nbt_tag_get_member (self->extras, "AttributeModifiers"));
  sw_stack_foreach_inside (self, add_content, &(Tooltip){ lines, catalog });
  if (damage > 0)
    g_ptr_array_add (lines, g_strdup_printf (_ ("Worn by %d"), damage));
  g_ptr_array_add (lines, id);
  g_ptr_array_add (lines, NULL);

  return (GStrv) g_ptr_array_free (lines, FALSE);
}
