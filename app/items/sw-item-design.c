#include "config.h"

#include "items/sw-item-design-private.h"

#include "core/sw-text.h"
#include "format/sw-json-edit.h"
#include "format/sw-json-write.h"
#include "format/sw-snbt.h"

#include <math.h>
#include <string.h>

#define BOOK SW_VANILLA "enchanted_book"

const char *const sw_slot_names[] = {
  "mainhand", "offhand", "head", "chest", "legs", "feet", NULL
};

SwItemDesign *
sw_item_design_new (SwItemDesignKind kind, const char *id)
{
  SwItemDesign *self = g_new (SwItemDesign, 1);

  if (id == NULL)
    id = kind == SW_ITEM_DESIGN_ITEM ? SW_VANILLA "diamond_sword" : SW_VANILLA "zombie";
  *self = (SwItemDesign){ kind,
                          g_strdup (id),
                          1,
                          g_strdup ("@p"),
                          g_strdup ("~ ~ ~"),
                          sw_snbt_parse ("{}", -1, NULL),
                          SW_ITEM_GAME_DRAGONMINEZ,
                          SW_MINECRAFT_OLDEST,
                          g_ptr_array_new_with_free_func (g_free) };

  return self;
}

void
sw_item_design_free (SwItemDesign *self)
{
  g_free (self->id);
  g_free (self->target);
  g_free (self->position);
  sw_nbt_free (self->tags);
  g_ptr_array_unref (self->unread);
  g_free (self);
}

gboolean
sw_item_design_has_mod (const SwItemDesign *self)
{
  return self->game.has_mod && self->game.minecraft == SW_MINECRAFT_OLDEST;
}

gboolean
sw_item_design_offers (const SwItemDesign *self, const SwAttribute *attribute)
{
  return g_str_has_prefix (attribute->id, SW_VANILLA) ? self->game.minecraft >= attribute->since
                                                      : sw_item_design_has_mod (self);
}

static gboolean
is_index (const char *step)
{
  return g_ascii_isdigit (*step) || g_str_equal (step, "-");
}

static SwNbtTag
get_child (SwNbtTag parent, const char *step)
{
  if (!is_index (step))
    return sw_nbt_tag_get_member (parent, step);

  return *step != '-' && parent.type == SW_NBT_LIST
             ? sw_nbt_tag_get_element (parent, (guint) g_ascii_strtoull (step, NULL, 10))
             : (SwNbtTag){ 0 };
}

SwNbtTag
sw_item_design_get (const SwItemDesign *self, const char *path)
{
  g_auto (GStrv) steps = g_strsplit (path, "/", -1);
  SwNbtTag tag = sw_nbt_get_root (self->tags);

  for (guint i = 0; steps[i] != NULL; i++)
    tag = get_child (tag, steps[i]);

  return tag;
}

static gboolean
holds_only (SwNbtTag tag, char **steps)
{
  return *steps == NULL ||
         (sw_nbt_tag_get_length (tag) == 1 && holds_only (get_child (tag, *steps), steps + 1));
}

/* Copies the children of @parent, with @value at the end of @steps. */
static void
rewrite (SwNbtWriter *writer, SwNbtTag parent, char **steps, SwNbtTag value)
{
  SwNbtTag old = get_child (parent, *steps);
  const char *name = is_index (*steps) ? NULL : *steps;
  gboolean has_more = parent.type == (name != NULL ? SW_NBT_COMPOUND : SW_NBT_LIST);
  gboolean is_written = FALSE;
  SwNbtIter iter;
  SwNbtTag child;

  for (sw_nbt_iter_init (&iter, parent); has_more || !is_written;)
    {
      has_more = has_more && sw_nbt_iter_next (&iter, &child);
      if (has_more &&
          !(name != NULL ? sw_nbt_tag_has_name (child, name) : child.payload == old.payload))
        {
          g_autofree char *key = name != NULL ? sw_nbt_tag_dup_name (child) : NULL;

          sw_nbt_writer_add_copy (writer, key, child);
          continue;
        }

      if (!is_written && steps[1] == NULL)
        {
          sw_nbt_writer_add_copy (writer, name, value);
        }
      else if (!is_written && (value.type != SW_NBT_END || !holds_only (old, steps + 1)))
        {
          sw_nbt_writer_begin (writer, name, is_index (steps[1]) ? SW_NBT_LIST : SW_NBT_COMPOUND);
          rewrite (writer, old, steps + 1, value);
          sw_nbt_writer_end (writer);
        }
      is_written = TRUE;
    }
}

static gboolean
put (SwItemDesign *self, const char *path, SwNbtTag value, GError **error)
{
  g_autoptr (SwNbtWriter) writer = sw_nbt_writer_new ("");
  g_auto (GStrv) steps = g_strsplit (path, "/", -1);
  SwNbt *tags;

  if (value.type == SW_NBT_END && sw_item_design_get (self, path).type == SW_NBT_END)
    return TRUE;

  rewrite (writer, sw_nbt_get_root (self->tags), steps, value);
  tags = sw_nbt_writer_finish (writer, SW_COMPRESSION_NONE, error);
  if (tags == NULL)
    return FALSE;

  sw_nbt_free (self->tags);
  self->tags = tags;

  return TRUE;
}

/* Returns: 0 unless it is a mob that sets it. */
static double
get_max_health (const SwItemDesign *self)
{
  g_autoptr (GArray) sums =
      self->kind == SW_ITEM_DESIGN_MOB ? sw_item_design_work_out (self) : NULL;

  for (guint i = 0; sums != NULL && i < sums->len; i++)
    if (g_array_index (sums, SwItemDesignSum, i).attribute == sw_attribute_find ("max_health"))
      return g_array_index (sums, SwItemDesignSum, i).value;

  return 0;
}

gboolean
sw_item_design_set (SwItemDesign *self, const char *path, const char *value, GError **error)
{
  g_autoptr (SwNbtWriter) writer = sw_nbt_writer_new ("");
  double old_health = get_max_health (self);
  g_autoptr (SwNbt) holder = NULL;

  if (value != NULL && !sw_snbt_read (writer, "value", value, NULL, error))
    return FALSE;

  holder = sw_nbt_writer_finish (writer, SW_COMPRESSION_NONE, error);
  if (holder == NULL ||
      !put (self, path, sw_nbt_tag_get_member (sw_nbt_get_root (holder), "value"), error))
    return FALSE;

  /* A mob appears with its usual health, however high its maximum. */
  if (get_max_health (self) == old_health)
    return TRUE;
  if (get_max_health (self) > 0)
    sw_item_design_set_number (self, "Health", SW_NBT_FLOAT, get_max_health (self));

  return get_max_health (self) > 0 || sw_item_design_set (self, "Health", NULL, error);
}

void
sw_item_design_set_string (SwItemDesign *self, const char *path, const char *text)
{
  g_autofree char *quoted = text != NULL && *text != '\0' ? sw_snbt_quote (text) : NULL;

  sw_item_design_set (self, path, quoted, NULL);
}

void
sw_item_design_set_number (SwItemDesign *self, const char *path, SwNbtType type, double value)
{
  static const char *const suffixes[] = { NULL, "b", "s", "", "L", "f", "d" };
  double most = type == SW_NBT_BYTE ? G_MAXINT8 : type == SW_NBT_SHORT ? G_MAXINT16 : G_MAXINT32;
  g_autofree char *number = NULL;
  g_autofree char *text = NULL;

  g_return_if_fail (type >= SW_NBT_BYTE && type <= SW_NBT_DOUBLE && isfinite (value));

  number =
      sw_text_from_double (type >= SW_NBT_FLOAT ? value : trunc (CLAMP (value, -most - 1, most)));
  text = g_strconcat (number, suffixes[type], NULL);
  sw_item_design_set (self, path, text, NULL);
}

static const char *
get_list_path (const SwItemDesign *self, SwItemDesignPart part)
{
  gboolean is_item = self->kind == SW_ITEM_DESIGN_ITEM;

  if (part == SW_PART_ENCHANTMENT)
    return g_str_equal (self->id, BOOK) ? "StoredEnchantments" : "Enchantments";
  if (part == SW_PART_EFFECT)
    return is_item ? "CustomPotionEffects" : "ActiveEffects";

  return is_item ? "AttributeModifiers" : "Attributes";
}

void
sw_item_design_set_id (SwItemDesign *self, const char *id)
{
  const char *from = get_list_path (self, SW_PART_ENCHANTMENT);
  g_autofree char *old = g_steal_pointer (&self->id);
  const char *to;

  self->id = g_strconcat (strchr (id, ':') == NULL ? SW_VANILLA : "", id, NULL);
  to = get_list_path (self, SW_PART_ENCHANTMENT);
  if (sw_item_design_get (self, to).type == SW_NBT_END &&
      put (self, to, sw_item_design_get (self, from), NULL))
    sw_item_design_set (self, from, NULL, NULL);
}

static const char *
get_name_path (const SwItemDesign *self)
{
  return self->kind == SW_ITEM_DESIGN_ITEM ? "display/Name" : "CustomName";
}

static SwJson *
parse_name (const SwItemDesign *self)
{
  g_autofree char *text = sw_nbt_tag_dup_string (sw_item_design_get (self, get_name_path (self)));

  return sw_json_parse_text (text, NULL);
}

static void
append_words (GString *out, const SwJsonNode *component)
{
  if (sw_json_node_is (component, SW_JSON_OBJECT))
    {
      append_words (out, sw_json_node_get_member (component, "text"));
      append_words (out, sw_json_node_get_member (component, "translate"));
      append_words (out, sw_json_node_get_member (component, "extra"));
    }
  else if (component != NULL)
    {
      g_string_append (out, component->text != NULL ? component->text : "");
      for (const SwJsonNode *child = component->first; child != NULL; child = child->next)
        append_words (out, child);
    }
}

char *
sw_item_design_dup_name (const SwItemDesign *self)
{
  g_autoptr (SwJson) json = parse_name (self);
  GString *name = g_string_new (NULL);

  append_words (name, json != NULL ? sw_json_get_root (json) : NULL);

  return g_string_free (name, FALSE);
}

void
sw_item_design_set_name (SwItemDesign *self, const char *name)
{
  g_autoptr (SwJson) json = parse_name (self);
  g_autofree char *quoted = sw_json_quote (name);
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *text = NULL;

  if (json == NULL || sw_json_lookup (json, "/text") == NULL ||
      sw_json_lookup (json, "/extra") != NULL)
    {
      g_clear_pointer (&json, sw_json_free);
      json = sw_json_parse_text ("{\"text\":\"\",\"italic\":false}", NULL);
    }

  bytes = sw_json_set (json, "/text", quoted, NULL);
  if (bytes != NULL && *name != '\0')
    text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  sw_item_design_set_string (self, get_name_path (self), text);
}

gboolean
sw_item_design_has_part (const SwItemDesign *self, SwItemDesignPart part)
{
  if (part == SW_PART_ENCHANTMENT || part == SW_PART_BASE)
    return (self->kind == SW_ITEM_DESIGN_ITEM) == (part == SW_PART_ENCHANTMENT);

  return part == SW_PART_MODIFIER || self->kind != SW_ITEM_DESIGN_ATTRIBUTES;
}

static void
clear_entry (gpointer data)
{
  g_free (((SwItemDesignEntry *) data)->path);
  g_free (((SwItemDesignEntry *) data)->id);
}

static char *
dup_entry_id (const SwItemDesign *self, SwItemDesignPart part, SwNbtTag tag)
{
  gint64 number = sw_nbt_tag_get_int (sw_nbt_tag_get_member (tag, "Id"));
  const char *key = part == SW_PART_ENCHANTMENT         ? "id"
                    : part == SW_PART_EFFECT            ? "forge:id"
                    : self->kind == SW_ITEM_DESIGN_ITEM ? "AttributeName"
                                                        : "Name";
  g_autofree char *id = sw_nbt_tag_dup_string (sw_nbt_tag_get_member (tag, key));

  if (part == SW_PART_EFFECT && *id == '\0')
    return sw_effect_get_name (number) != NULL
               ? g_strconcat (SW_VANILLA, sw_effect_get_name (number), NULL)
               : g_strdup_printf ("%" G_GINT64_FORMAT, number);

  return g_strconcat (strchr (id, ':') == NULL ? SW_VANILLA : "", id, NULL);
}

GArray *
sw_item_design_list (const SwItemDesign *self, SwItemDesignPart part)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (SwItemDesignEntry));
  gboolean is_nested = part == SW_PART_MODIFIER && self->kind != SW_ITEM_DESIGN_ITEM;
  const char *path = get_list_path (self, part);
  SwNbtTag list = sw_item_design_get (self, path);
  SwNbtIter iter;
  SwNbtTag tag;

  g_array_set_clear_func (entries, clear_entry);
  if (list.type != SW_NBT_LIST || !sw_item_design_has_part (self, part))
    return entries;

  sw_nbt_iter_init (&iter, list);
  for (guint i = 0; sw_nbt_iter_next (&iter, &tag) && tag.type == SW_NBT_COMPOUND; i++)
    {
      SwNbtTag modifiers = sw_nbt_tag_get_member (tag, "Modifiers");

      if (!is_nested &&
          (part != SW_PART_BASE || sw_nbt_tag_get_member (tag, "Base").type != SW_NBT_END))
        g_array_append_vals (entries,
                             &(SwItemDesignEntry){ g_strdup_printf ("%s/%u", path, i),
                                                   dup_entry_id (self, part, tag), tag },
                             1);

      for (guint m = 0; is_nested && m < sw_nbt_tag_get_length (modifiers); m++)
        g_array_append_vals (
            entries,
            &(SwItemDesignEntry){ g_strdup_printf ("%s/%u/Modifiers/%u", path, i, m),
                                  dup_entry_id (self, part, tag),
                                  sw_nbt_tag_get_element (modifiers, m) },
            1);
    }

  return entries;
}

/* Returns: (transfer full): the path of the new element. */
static char *
append (SwItemDesign *self, const char *list, const char *value)
{
  g_autofree char *end = g_strconcat (list, "/-", NULL);
  SwNbtTag old = sw_item_design_get (self, list);
  char *path =
      g_strdup_printf ("%s/%u", list, old.type == SW_NBT_LIST ? sw_nbt_tag_get_length (old) : 0);

  sw_item_design_set (self, end, value, NULL);

  return path;
}

/* Finds or makes an attribute of a mob. Without a base the game would take 0. */
static char *
add_attribute (SwItemDesign *self, const char *id, gboolean needs_base)
{
  const SwAttribute *attribute = sw_attribute_find (id);
  SwNbtTag list = sw_item_design_get (self, "Attributes");
  g_autofree char *quoted = sw_snbt_quote (id);
  g_autofree char *value = g_strdup_printf ("{Name:%s}", quoted);
  g_autofree char *base = NULL;
  char *path = NULL;

  for (guint i = 0; path == NULL && i < sw_nbt_tag_get_length (list); i++)
    {
      g_autofree char *other = dup_entry_id (self, SW_PART_BASE, sw_nbt_tag_get_element (list, i));

      if (g_str_equal (other, id))
        path = g_strdup_printf ("Attributes/%u", i);
    }
  if (path == NULL)
    path = append (self, "Attributes", value);

  base = g_strconcat (path, "/Base", NULL);
  if (needs_base && sw_item_design_get (self, base).type == SW_NBT_END)
    sw_item_design_set_number (self, base, SW_NBT_DOUBLE,
                               attribute == NULL                  ? 0
                               : self->kind == SW_ITEM_DESIGN_MOB ? attribute->fallback
                                                                  : attribute->player_base);

  return path;
}

static char *
add_modifier (SwItemDesign *self, const char *id)
{
  g_autofree char *numbers = sw_uuid_dup_snbt (sw_uuid_new_random ());
  g_autofree char *common = g_strdup_printf (
      "Name:\"" SW_USUAL_MODIFIER_NAME "\",Amount:1.0d,Operation:0,UUID:%s", numbers);
  g_autofree char *quoted = sw_snbt_quote (id);
  g_autofree char *attribute = NULL;
  g_autofree char *value = NULL;
  g_autofree char *list = NULL;

  if (self->kind == SW_ITEM_DESIGN_ITEM)
    {
      value = g_strdup_printf ("{AttributeName:%s,%s,Slot:\"mainhand\"}", quoted, common);
      return append (self, get_list_path (self, SW_PART_MODIFIER), value);
    }

  attribute = add_attribute (self, id, self->kind == SW_ITEM_DESIGN_MOB);
  list = g_strconcat (attribute, "/Modifiers", NULL);
  value = g_strdup_printf ("{%s}", common);

  return append (self, list, value);
}

char *
sw_item_design_add (SwItemDesign *self, SwItemDesignPart part, const char *id)
{
  g_autofree char *full = g_strconcat (strchr (id, ':') == NULL ? SW_VANILLA : "", id, NULL);
  g_autofree char *quoted = sw_snbt_quote (full);
  g_autofree char *value = NULL;

  if (part == SW_PART_BASE)
    return add_attribute (self, full, TRUE);
  if (part == SW_PART_MODIFIER)
    return add_modifier (self, full);

  for (int i = 1; part == SW_PART_EFFECT && sw_effect_get_name (i) != NULL; i++)
    if (g_str_equal (sw_syntax_strip (full), sw_effect_get_name (i)))
      value = g_strdup_printf ("{Id:%d,Amplifier:0b,Duration:1200}", i);
  if (value == NULL)
    value = g_strdup_printf (part == SW_PART_EFFECT
                                 ? "{Id:1,\"forge:id\":%s,Amplifier:0b,Duration:1200}"
                                 : "{id:%s,lvl:1s}",
                             quoted);

  return append (self, get_list_path (self, part), value);
}

void
sw_item_design_remove (SwItemDesign *self, SwItemDesignPart part, const char *path)
{
  gboolean keeps_modifiers = part == SW_PART_BASE && self->kind == SW_ITEM_DESIGN_ATTRIBUTES;
  g_autofree char *base = g_strconcat (path, "/Base", NULL);

  sw_item_design_set (self, keeps_modifiers ? base : path, NULL, NULL);
}

gboolean
sw_item_design_sets_fighting_stats (const SwItemDesign *self)
{
  g_autoptr (GArray) bases = sw_item_design_list (self, SW_PART_BASE);

  for (guint i = 0; i < bases->len; i++)
    if (g_regex_match_simple ("(max_health|damage)$",
                              g_array_index (bases, SwItemDesignEntry, i).id, 0, 0))
      return TRUE;

  return sw_item_design_get (self, "Health").type != SW_NBT_END;
}
