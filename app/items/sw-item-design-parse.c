/* Reading the /give, /summon and /attribute commands of any release of Minecraft. */

#include "config.h"

#include "items/sw-item-design-private.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define AT_PLAYER "execute at %player% run "

/* Eight times what a command block holds */
#define MAX_LENGTH ((gsize) 256 * 1024)
#define MAX_COMMANDS 200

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

static SwSyntax
begin_reading (const SwItemDesign *self)
{
  return (SwSyntax){ self->source, SW_MINECRAFT_OLDEST, TRUE, self->unread };
}

static gboolean
read_id (SwItemDesign *self, const char **next, GError **error)
{
  SwSyntax syntax = begin_reading (self);
  gsize length = peek (next) != '\0' ? strcspn (*next, "[{ \t\r\n") : 0;
  g_autofree char *written = g_strndup (*next, length);
  g_autofree char *id = sw_syntax_dup_id (&syntax, SW_RENAMED_ITEM, written);

  if (length == 0)
    return fail (error, _ ("The command names no item or mob."));

  *next += length;
  sw_item_design_set_id (self, id);

  return TRUE;
}

/* @tags: (transfer full) (nullable) */
static gboolean
take_tags (SwItemDesign *self, SwNbt *tags, SwConverter convert, GError **error)
{
  g_autoptr (SwNbt) written = tags;
  SwSyntax syntax = begin_reading (self);
  g_autofree char *text = tags != NULL ? convert (&syntax, sw_nbt_get_root (written)) : NULL;
  SwNbt *converted = text != NULL ? sw_snbt_parse_modern (text, NULL, error) : NULL;

  if (converted == NULL)
    return FALSE;

  sw_nbt_free (self->tags);
  self->tags = converted;
  self->source = syntax.from;

  return TRUE;
}

static gboolean
read_component (SwNbtWriter *writer, const char **next, GError **error)
{
  gsize length = strcspn (*next, "=,] \t\r\n");
  g_autofree char *key = g_strndup (*next, length);
  gboolean is_removed = *key == '!';

  *next += length;
  if (length == 0 || (peek (next) == '=') == is_removed)
    return fail (error, _ ("In square brackets, each component is a name, “=” and a value."));
  if (is_removed)
    return sw_snbt_read (writer, key, "{}", NULL, error);
  if (sw_snbt_read_modern (writer, key, *next + 1, next, error))
    return TRUE;

  g_prefix_error (error, "%s: ", key);

  return FALSE;
}

/* [name=value,!name] */
static SwNbt *
read_components (const char **next, GError **error)
{
  g_autoptr (SwNbtWriter) writer = sw_nbt_writer_new ("");

  for ((*next)++; peek (next) != ']'; *next += peek (next) == ',')
    if (!read_component (writer, next, error) ||
        (peek (next) != ',' && peek (next) != ']' &&
         !fail (error, _ ("A “,” or “]” is missing after a component."))))
      return NULL;
  (*next)++;

  return sw_nbt_writer_finish (writer, SW_COMPRESSION_NONE, error);
}

static gboolean
read_item_tags (SwItemDesign *self, const char **next, GError **error)
{
  if (**next == '[')
    return take_tags (self, read_components (next, error), sw_syntax_convert_components, error);

  return peek (next) != '{' || take_tags (self, sw_snbt_parse_modern (*next, next, error),
                                          sw_syntax_convert_item_tags, error);
}

static gboolean
read_give (SwItemDesign *self, const char **next, GError **error)
{
  g_autofree char *word = NULL;
  gint64 count = 1;

  g_free (self->target);
  self->target = read_word (next);
  if (!read_id (self, next, error) || !read_item_tags (self, next, error))
    return FALSE;

  word = read_word (next);
  if (*word != '\0' && !g_ascii_string_to_signed (word, 10, 1, G_MAXINT, &count, NULL))
    return fail (error, _ ("The count has to be a whole number from 1 up."));
  self->count = (int) count;

  return TRUE;
}

/* Printing adds the mark for as long as it is needed. */
static gboolean
read_mob_tags (SwItemDesign *self, const char **next, GError **error)
{
  if (peek (next) == '{' &&
      !take_tags (self, sw_snbt_parse_modern (*next, next, error), sw_syntax_convert_mob, error))
    return FALSE;
  if (sw_item_design_has_mod (self) && sw_item_design_sets_fighting_stats (self))
    sw_item_design_set (self, SW_CONFIGURED_MARK, NULL, NULL);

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

/* Returns: SW_N_OPERATIONS if there is none at @next. */
static guint
read_operation (const char **next)
{
  guint operation = 0;

  while (operation < SW_N_OPERATIONS && !skip_word (next, sw_operation_names[operation]) &&
         !skip_word (next, sw_modern_operation_names[operation]))
    operation++;

  return operation;
}

/* One id from 1.21 on, and before that a UUID and a name. */
static gboolean
read_identity (SwItemDesign *self, const char **next, const char *entry, GError **error)
{
  g_autofree char *uuid_path = g_strconcat (entry, "/UUID", NULL);
  g_autofree char *name_path = g_strconcat (entry, "/Name", NULL);
  g_autofree char *word = read_word (next);
  const char *after = *next;
  g_autofree char *name = read_word (&after);
  const char *ahead = after;
  g_autofree char *numbers = NULL;
  SwUuid uuid;

  if (read_operation (&ahead) < SW_N_OPERATIONS)
    {
      g_free (name);
      name = sw_modifier_id_split (word, &uuid);
    }
  else if (sw_uuid_parse (word, &uuid))
    *next = after;
  else
    return fail (error, _ ("After “modifier add” comes an id, or a UUID and a name."));

  numbers = sw_uuid_dup_snbt (uuid);
  if (*name != '"' && *name != '\'')
    sw_item_design_set_string (self, name_path, name);
  else if (!sw_item_design_set (self, name_path, name, error))
    return FALSE;

  return sw_item_design_set (self, uuid_path, numbers, error);
}

static gboolean
read_modifier (SwItemDesign *self, const char **next, const char *entry, GError **error)
{
  g_autofree char *path = g_strconcat (entry, "/Operation", NULL);
  guint operation;

  if (!read_identity (self, next, entry, error) ||
      !read_number_into (self, next, entry, "Amount", error))
    return FALSE;

  operation = read_operation (next);
  if (operation == SW_N_OPERATIONS)
    return fail (error, _ ("A modifier ends with its operation, such as add or add_value."));

  sw_item_design_set_number (self, path, SW_NBT_INT, operation);

  return TRUE;
}

static gboolean
read_attributes (SwItemDesign *self, const char **next, GError **error)
{
  SwSyntax syntax = begin_reading (self);
  guint n_commands = 0;

  g_clear_pointer (&self->target, g_free);
  do
    {
      g_autofree char *target = read_word (next);
      g_autofree char *written = read_word (next);
      g_autofree char *id = sw_syntax_dup_attribute (&syntax, written);
      g_autofree char *entry = NULL;
      gboolean is_base = skip_word (next, "base") && skip_word (next, "set");

      if (++n_commands > MAX_COMMANDS)
        return fail (error, _ ("The workbench takes at most 200 commands at once."));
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
sw_item_design_parse (const char *text, SwItemGame game, GError **error)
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

  if (strlen (text) > MAX_LENGTH || !g_utf8_validate (text, -1, NULL))
    {
      fail (error, _ ("A command has to be UTF-8 text of at most 256 KiB."));
      return NULL;
    }

  for (guint kind = 0; kind < G_N_ELEMENTS (commands); kind++)
    {
      g_autoptr (SwItemDesign) self = NULL;

      if (!skip_command (&text, commands[kind].name))
        continue;

      self = sw_item_design_new (kind, NULL);
      self->game = game;
      self->source = game.minecraft;
      if (!commands[kind].read (self, &text, error) ||
          (peek (&text) != '\0' && !fail (error, _ ("There is more text after the command."))))
        return NULL;

      return g_steal_pointer (&self);
    }
  fail (error, _ ("That is not a /give, /summon or /attribute command."));

  return NULL;
}
