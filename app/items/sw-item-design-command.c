/* Designs as /give, /summon and /attribute commands, and back. */

#include "config.h"

#include "items/sw-item-design.h"

#include "core/sw-text.h"
#include "format/sw-snbt.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define AT_PLAYER "execute at %player% run "
#define CONFIGURED_MARK "ForgeData/dmz_stats_configured"

/* Enough for every digit of any double. */
#define MAX_DECIMALS 340

static gboolean
fail (GError **error, const char *message)
{
  g_set_error_literal (error, SW_NBT_ERROR, SW_NBT_ERROR_DAMAGED, message);

  return FALSE;
}

static char
peek (const char **next)
{
  while (g_ascii_isspace (**next))
    (*next)++;

  return **next;
}

/* As far as a blank or a "{". A selector may hold both within its brackets. */
static char *
read_word (const char **next)
{
  const char *start;
  char quote = '\0';
  int depth = 0;

  peek (next);
  for (start = *next; **next != '\0'; (*next)++)
    {
      char c = **next;

      if (quote != '\0' && c == '\\' && (*next)[1] != '\0')
        (*next)++;
      else if (c == quote)
        quote = '\0';
      else if (quote == '\0' && (c == '"' || c == '\''))
        quote = c;
      else if (quote == '\0' && depth <= 0 && (g_ascii_isspace (c) || c == '{'))
        break;
      else if (quote == '\0')
        depth += (c == '[') - (c == ']');
    }

  return g_strndup (start, *next - start);
}

static gboolean
skip_word (const char **next, const char *wanted)
{
  const char *after = *next;
  g_autofree char *word = read_word (&after);

  if (!g_str_equal (word, wanted))
    return FALSE;
  *next = after;

  return TRUE;
}

static gboolean
skip_command (const char **next, const char *name)
{
  g_autofree char *qualified = g_strconcat ("minecraft:", name, NULL);

  if (peek (next) == '/')
    (*next)++;
  if (g_str_has_prefix (*next, AT_PLAYER))
    *next += strlen (AT_PLAYER);

  return skip_word (next, name) || skip_word (next, qualified);
}

static gboolean
read_id (SwItemDesign *self, const char **next, GError **error)
{
  g_autofree char *id = read_word (next);

  if (strchr (id, '[') != NULL)
    return fail (error, _ ("Square brackets after an item belong to Minecraft 1.20.5 and later. "
                           "DragonMineZ runs on 1.20.1, which has tags in { and }."));
  if (*id == '\0')
    return fail (error, _ ("The command names no item or mob."));

  sw_item_design_set_id (self, id);

  return TRUE;
}

static gboolean
read_tags (SwItemDesign *self, const char **next, GError **error)
{
  g_autoptr (SwNbtWriter) scratch = sw_nbt_writer_new ("");
  const char *start;
  SwNbt *tags;

  if (peek (next) != '{')
    return TRUE;

  start = *next;
  if (!sw_snbt_read (scratch, "tags", start, next, error))
    return FALSE;
  tags = sw_snbt_parse (start, *next - start, error);
  if (tags == NULL)
    return FALSE;

  sw_nbt_free (self->tags);
  self->tags = tags;

  return TRUE;
}

static gboolean
read_give (SwItemDesign *self, const char **next, GError **error)
{
  g_autofree char *word = NULL;
  gint64 count = 1;

  g_free (self->target);
  self->target = read_word (next);
  if (!read_id (self, next, error) || !read_tags (self, next, error))
    return FALSE;

  word = read_word (next);
  if (*word != '\0' && !g_ascii_string_to_signed (word, 10, 1, G_MAXINT, &count, NULL))
    return fail (error, _ ("The count has to be a whole number from 1 up."));
  self->count = (int) count;

  return TRUE;
}

static gboolean
sets_fighting_stats (const SwItemDesign *self)
{
  g_autoptr (GArray) bases = sw_item_design_list (self, SW_PART_BASE);

  for (guint i = 0; i < bases->len; i++)
    if (g_regex_match_simple ("(max_health|damage)$",
                              g_array_index (bases, SwItemDesignEntry, i).id, 0, 0))
      return TRUE;

  return sw_item_design_get (self, "Health").type != SW_NBT_END;
}

/* Printing adds the mark for as long as it is needed. */
static gboolean
read_mob_tags (SwItemDesign *self, const char **next, GError **error)
{
  if (!read_tags (self, next, error))
    return FALSE;
  if (sets_fighting_stats (self) && sw_item_design_get (self, CONFIGURED_MARK).type != SW_NBT_END)
    sw_item_design_set (self, CONFIGURED_MARK, NULL, NULL);

  return TRUE;
}

static gboolean
read_summon (SwItemDesign *self, const char **next, GError **error)
{
  g_auto (GStrv) words = g_new0 (char *, 4);

  if (!read_id (self, next, error))
    return FALSE;
  if (peek (next) == '\0' || peek (next) == '{')
    return read_mob_tags (self, next, error);

  for (guint i = 0; i < 3; i++)
    words[i] = read_word (next);
  if (*words[2] == '\0')
    return fail (error, _ ("A position has three parts, such as ~ ~ ~."));

  g_free (self->position);
  self->position = g_strjoinv (" ", words);

  return read_mob_tags (self, next, error);
}

static gboolean
read_number_into (SwItemDesign *self,
                  const char **next,
                  const char *entry,
                  const char *key,
                  GError **error)
{
  g_autofree char *path = g_strjoin ("/", entry, key, NULL);
  g_autofree char *word = read_word (next);
  char *end;
  double number = g_ascii_strtod (word, &end);

  if (end == word || *end != '\0' || !isfinite (number))
    return fail (error, _ ("The command lacks a number where its value goes."));

  sw_item_design_set_number (self, path, SW_NBT_DOUBLE, number);

  return TRUE;
}

static gboolean
read_modifier (SwItemDesign *self, const char **next, const char *entry, GError **error)
{
  g_autofree char *uuid_path = g_strconcat (entry, "/UUID", NULL);
  g_autofree char *name_path = g_strconcat (entry, "/Name", NULL);
  g_autofree char *operation_path = g_strconcat (entry, "/Operation", NULL);
  g_autofree char *word = read_word (next);
  g_autofree char *name = read_word (next);
  g_autofree char *numbers = NULL;
  SwUuid uuid;

  if (!sw_uuid_parse (word, &uuid))
    return fail (error, _ ("After “modifier add” comes a UUID."));

  numbers = sw_uuid_dup_snbt (uuid);
  if (*name != '"' && *name != '\'')
    sw_item_design_set_string (self, name_path, name);
  else if (!sw_item_design_set (self, name_path, name, error))
    return FALSE;
  if (!sw_item_design_set (self, uuid_path, numbers, error) ||
      !read_number_into (self, next, entry, "Amount", error))
    return FALSE;

  for (guint i = 0; i < SW_N_OPERATIONS; i++)
    if (skip_word (next, sw_operation_names[i]))
      {
        sw_item_design_set_number (self, operation_path, SW_NBT_INT, i);
        return TRUE;
      }

  return fail (error, _ ("A modifier ends with add, multiply_base or multiply."));
}

static gboolean
read_attributes (SwItemDesign *self, const char **next, GError **error)
{
  g_clear_pointer (&self->target, g_free);

  do
    {
      g_autofree char *target = read_word (next);
      g_autofree char *id = read_word (next);
      g_autofree char *entry = NULL;
      gboolean is_base = skip_word (next, "base") && skip_word (next, "set");

      if (self->target != NULL && !g_str_equal (self->target, target))
        return fail (error, _ ("These commands are for different targets."));
      if (!is_base && !(skip_word (next, "modifier") && skip_word (next, "add")))
        return fail (error, _ ("Only “base set” and “modifier add” can go on the workbench."));
      if (self->target == NULL)
        self->target = g_steal_pointer (&target);

      entry = sw_item_design_add (self, is_base ? SW_PART_BASE : SW_PART_MODIFIER, id);
      if (!(is_base ? read_number_into (self, next, entry, "Base", error)
                    : read_modifier (self, next, entry, error)))
        return FALSE;
    }
  while (skip_command (next, "attribute"));

  return TRUE;
}

SwItemDesign *
sw_item_design_parse (const char *text, GError **error)
{
  static const struct
  {
    const char *name;
    gboolean (*read) (SwItemDesign *self, const char **next, GError **error);
  } commands[] = {
    [SW_ITEM_DESIGN_ITEM] = { "give", read_give },
    [SW_ITEM_DESIGN_MOB] = { "summon", read_summon },
    [SW_ITEM_DESIGN_ATTRIBUTES] = { "attribute", read_attributes },
  };

  for (guint kind = 0; kind < G_N_ELEMENTS (commands); kind++)
    {
      g_autoptr (SwItemDesign) self = NULL;

      if (!skip_command (&text, commands[kind].name))
        continue;

      self = sw_item_design_new (kind, NULL);
      if (!commands[kind].read (self, &text, error) ||
          (peek (&text) != '\0' && !fail (error, _ ("There is more text after the command."))))
        return NULL;

      return g_steal_pointer (&self);
    }
  fail (error, _ ("That is not a /give, /summon or /attribute command."));

  return NULL;
}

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

static void
add_attribute_commands (const SwItemDesign *self, const char *target, GPtrArray *lines)
{
  g_autoptr (GArray) bases = sw_item_design_list (self, SW_PART_BASE);
  g_autoptr (GArray) modifiers = sw_item_design_list (self, SW_PART_MODIFIER);

  for (guint i = 0; i < bases->len; i++)
    {
      const SwItemDesignEntry *entry = &g_array_index (bases, SwItemDesignEntry, i);
      g_autofree char *base =
          dup_plain_number (sw_nbt_tag_get_double (sw_nbt_tag_get_member (entry->tag, "Base")));

      g_ptr_array_add (lines,
                       g_strdup_printf ("attribute %s %s base set %s", target, entry->id, base));
    }

  for (guint i = 0; i < modifiers->len; i++)
    {
      const SwItemDesignEntry *entry = &g_array_index (modifiers, SwItemDesignEntry, i);
      g_autofree char *name = sw_nbt_tag_dup_string (sw_nbt_tag_get_member (entry->tag, "Name"));
      g_autofree char *quoted = sw_snbt_quote (name);
      g_autofree char *amount = NULL;
      g_autofree char *uuid = NULL;
      SwModifier modifier;

      sw_modifier_read (&modifier, entry->tag);
      amount = dup_plain_number (modifier.amount);
      uuid = sw_uuid_to_string (modifier.uuid);
      g_ptr_array_add (lines, g_strdup_printf ("attribute %s %s modifier add %s %s %s %s", target,
                                               entry->id, uuid, quoted, amount,
                                               sw_operation_names[modifier.operation]));
    }
}

/* DragonMineZ gives a mob that entities.json lists the health and damage from there, unless it
 * counts as configured. */
static char *
dup_tags (const SwItemDesign *self)
{
  g_autoptr (SwItemDesign) copy = sw_item_design_new (self->kind, self->id);
  SwNbtTag root;

  sw_nbt_free (copy->tags);
  copy->tags = sw_nbt_new (sw_nbt_get_bytes (self->tags), SW_COMPRESSION_NONE, NULL);
  if (self->kind == SW_ITEM_DESIGN_MOB && sets_fighting_stats (self))
    sw_item_design_set (copy, CONFIGURED_MARK, "1b", NULL);
  root = sw_nbt_get_root (copy->tags);

  return sw_nbt_tag_get_length (root) > 0 ? sw_snbt_print (root, SW_SNBT_COMPACT) : g_strdup ("");
}

GStrv
sw_item_design_dup_commands (const SwItemDesign *self, const char *target)
{
  g_autofree char *tags = dup_tags (self);
  g_autofree char *place =
      target != NULL ? g_strdup_printf ("execute at %s run ", target) : g_strdup ("");
  GPtrArray *lines = g_ptr_array_new ();

  if (target == NULL)
    target = self->target;

  if (self->kind == SW_ITEM_DESIGN_ITEM)
    g_ptr_array_add (lines,
                     g_strdup_printf ("give %s %s%s %d", target, self->id, tags, self->count));
  else if (self->kind == SW_ITEM_DESIGN_MOB)
    g_ptr_array_add (lines, g_strchomp (g_strdup_printf ("%ssummon %s %s %s", place, self->id,
                                                         self->position, tags)));
  else
    add_attribute_commands (self, target, lines);
  g_ptr_array_add (lines, NULL);

  return (GStrv) g_ptr_array_free (lines, FALSE);
}
