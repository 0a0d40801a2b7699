/* Designs as the commands of one release of Minecraft. */

#include "config.h"

#include "items/sw-item-design-private.h"

#include <string.h>

/* Enough for every digit of any double. */
#define MAX_DECIMALS 340

/* Outside tags, commands take no exponents. */
static char *
dup_plain_number (double value)
{
  char buffer[2 * MAX_DECIMALS];
  int n_decimals = 0;

  do
    {
      g_autofree char *format = g_strdup_printf ("%%.%df", n_decimals);

      g_ascii_formatd (buffer, sizeof buffer, format, value);
    }
  while (g_ascii_strtod (buffer, NULL) != value && ++n_decimals < MAX_DECIMALS);

  return g_strdup (buffer);
}

static char *
dup_base (SwSyntax *syntax, SwNbtTag tag)
{
  g_autofree char *base =
      dup_plain_number (sw_nbt_tag_get_double (sw_nbt_tag_get_member (tag, "Base")));

  return g_strconcat ("base set ", base, NULL);
}

static char *
dup_modifier (SwSyntax *syntax, SwNbtTag tag)
{
  const char *const *operations =
      syntax->to >= SW_COMPONENTS ? sw_modern_operation_names : sw_operation_names;
  g_autofree char *name = sw_nbt_tag_dup_string (sw_nbt_tag_get_member (tag, "Name"));
  g_autofree char *quoted = sw_snbt_quote (name);
  g_autofree char *amount = NULL;
  g_autofree char *uuid = NULL;
  g_autofree char *id = NULL;
  SwModifier modifier;

  sw_modifier_read (&modifier, tag);
  amount = dup_plain_number (modifier.amount);
  uuid = sw_uuid_to_string (modifier.uuid);
  id = syntax->to >= SW_MODIFIER_IDS ? sw_syntax_dup_modifier_id (syntax, modifier.uuid, name)
                                     : g_strjoin (" ", uuid, quoted, NULL);

  return g_strjoin (" ", "modifier add", id, amount, operations[modifier.operation], NULL);
}

static void
add_attribute_commands (const SwItemDesign *self,
                        SwSyntax *syntax,
                        const char *target,
                        GPtrArray *lines)
{
  for (SwItemDesignPart part = SW_PART_BASE; part <= SW_PART_MODIFIER; part++)
    {
      g_autoptr (GArray) entries = sw_item_design_list (self, part);

      for (guint i = 0; i < entries->len; i++)
        {
          const SwItemDesignEntry *entry = &g_array_index (entries, SwItemDesignEntry, i);
          g_autofree char *id = sw_syntax_dup_attribute (syntax, entry->id);
          g_autofree char *rest =
              id != NULL ? (part == SW_PART_BASE ? dup_base : dup_modifier) (syntax, entry->tag)
                         : NULL;

          if (id != NULL)
            g_ptr_array_add (lines, g_strjoin (" ", "attribute", target, id, rest, NULL));
        }
    }
}

/* Mixed lists, and so the tags that hold one, came with the texts. */
static gboolean
can_be_read (const SwSyntax *syntax, const char *value)
{
  g_autoptr (SwNbtWriter) scratch = sw_nbt_writer_new ("");

  return syntax->to >= SW_TEXT_TAGS || sw_snbt_read (scratch, "value", value, NULL, NULL);
}

/* @snbt: (transfer full): a compound
 * Returns: (transfer full): it as the command has it, or "" for an empty one. */
static char *
dup_argument (SwSyntax *syntax, char *snbt, gboolean as_components)
{
  g_autofree char *text = snbt;
  g_autoptr (SwNbt) tags = sw_snbt_parse_modern (text, NULL, NULL);
  g_autoptr (GString) out = g_string_new (NULL);
  SwNbtIter iter;
  SwNbtTag tag;

  if (tags == NULL)
    {
      sw_syntax_lose (syntax, text);
      return g_strdup ("");
    }

  for (sw_nbt_iter_init (&iter, sw_nbt_get_root (tags)); sw_nbt_iter_next (&iter, &tag);)
    {
      g_autofree char *key = sw_nbt_tag_dup_name (tag);
      g_autofree char *value = sw_snbt_print (tag, SW_SNBT_COMPACT);

      if (!can_be_read (syntax, value))
        sw_syntax_lose (syntax, key);
      else if (as_components)
        sw_syntax_put (out, NULL, *key == '!' ? g_strdup (key) : g_strjoin ("=", key, value, NULL));
      else
        sw_syntax_put (out, key, g_steal_pointer (&value));
    }
  if (syntax->to >= SW_TEXT_TAGS)
    g_string_replace (out, "\n", "\\n", 0);

  return out->len > 0 ? sw_syntax_close (g_steal_pointer (&out), as_components ? "[]" : "{}")
                      : g_strdup ("");
}

static char *
dup_give (const SwItemDesign *self, SwSyntax *syntax, const char *target)
{
  g_autofree char *id = sw_syntax_dup_id (syntax, SW_RENAMED_ITEM, self->id);
  g_autofree char *tags =
      dup_argument (syntax, sw_syntax_convert_item_tags (syntax, sw_nbt_get_root (self->tags)),
                    syntax->to >= SW_COMPONENTS);

  return g_strdup_printf ("give %s %s%s %d", target, id, tags, self->count);
}

/* DragonMineZ gives a mob that entities.json lists the health and damage from there, unless it
 * counts as configured. */
static char *
dup_summon (const SwItemDesign *self, SwSyntax *syntax, const char *target)
{
  g_autoptr (SwItemDesign) copy = sw_item_design_new (self->kind, self->id);
  g_autofree char *place =
      target != NULL ? g_strdup_printf ("execute at %s run ", target) : g_strdup ("");
  g_autofree char *tags = NULL;

  sw_nbt_free (copy->tags);
  copy->tags = sw_nbt_new (sw_nbt_get_bytes (self->tags), SW_COMPRESSION_NONE, NULL);
  if (sw_item_design_has_mod (self) && sw_item_design_sets_fighting_stats (self))
    sw_item_design_set (copy, SW_CONFIGURED_MARK, "1b", NULL);
  tags = dup_argument (syntax, sw_syntax_convert_mob (syntax, sw_nbt_get_root (copy->tags)), FALSE);

  return g_strchomp (g_strdup_printf ("%ssummon %s %s %s", place, self->id, self->position, tags));
}

GStrv
sw_item_design_dup_commands (const SwItemDesign *self, const char *target, GStrv *lost)
{
  g_autoptr (GPtrArray) losses = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  SwSyntax syntax = { self->source, self->game.minecraft, .lost = losses };
  GPtrArray *lines = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < self->unread->len; i++)
    sw_syntax_lose (&syntax, self->unread->pdata[i]);

  if (self->kind == SW_ITEM_DESIGN_ITEM)
    g_ptr_array_add (lines, dup_give (self, &syntax, target != NULL ? target : self->target));
  else if (self->kind == SW_ITEM_DESIGN_MOB)
    g_ptr_array_add (lines, dup_summon (self, &syntax, target));
  else
    add_attribute_commands (self, &syntax, target != NULL ? target : self->target, lines);

  if (lost != NULL)
    *lost = (GStrv) g_ptr_array_free (g_steal_pointer (&losses), FALSE);

  return (GStrv) g_ptr_array_free (lines, FALSE);
}
