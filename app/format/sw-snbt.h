/* NBT as text, the way commands of Minecraft 1.20.1 write it: {Health:20.0f,Tags:["a"]} */

#pragma once

#include "format/sw-nbt-write.h"

G_BEGIN_DECLS

typedef enum
{
  SW_SNBT_COMPACT, /* one line, for a command */
  SW_SNBT_INDENTED,
} SwSnbtStyle;

/* Reads a whole text, which has to be one compound. Errors are in SW_NBT_ERROR and name the place.
 * @length: -1 if @text ends with a NUL
 * Returns: (transfer full) (nullable) */
SwNbt *sw_snbt_parse (const char *text, gssize length, GError **error);

/* Reads the one value of any type that @text begins with, and adds it to @writer as @name.
 * @rest: (out) (optional): what follows it; without this, nothing may follow */
gboolean sw_snbt_read (SwNbtWriter *writer,
                       const char *name,
                       const char *text,
                       const char **rest,
                       GError **error);

/* The same two with what 1.21.5 added: more escapes, and lists of mixed types. As in the game, such
 * a list holds compounds, and whatever else it has is the one member "" of its own compound.
 * Returns: (transfer full) (nullable): the compound that @text begins with. */
SwNbt *sw_snbt_parse_modern (const char *text, const char **rest, GError **error);
gboolean sw_snbt_read_modern (SwNbtWriter *writer,
                              const char *name,
                              const char *text,
                              const char **rest,
                              GError **error);

/* Returns: the value that @element of a mixed list stands for, or else @element. */
SwNbtTag sw_snbt_unwrap (SwNbtTag element);

/* Members keep their order. All but NaN reads back exactly.
 * Returns: (transfer full): empty for an absent tag. */
char *sw_snbt_print (SwNbtTag tag, SwSnbtStyle style);
char *sw_snbt_print_float (float value);
char *sw_snbt_print_double (double value);

/* In quotes only if it needs them. */
void sw_snbt_append_key (GString *out, const char *key);

/* Returns: (transfer full): @text in the quotes that the game would choose. */
char *sw_snbt_quote (const char *text);

/* Whether @c may stand in a key or a word without quotes. */
gboolean sw_snbt_is_bare (char c);

G_END_DECLS
