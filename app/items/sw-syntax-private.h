/* Respelling tags for a release of Minecraft.
 *
 * A design has the layout of 1.20.1, so reading a command is respelling it for that release while
 * keeping what 1.20.1 lacks. Each converter takes a value in the spelling of any release, and gives
 * SNBT for the one wanted, or NULL if that has no such thing. */

#pragma once

#include "format/sw-snbt.h"
#include "items/sw-attribute.h"

G_BEGIN_DECLS

/* The releases that changed a spelling */
#define SW_EFFECT_IDS SW_MINECRAFT (1, 20, 2)
#define SW_COMPONENTS SW_MINECRAFT (1, 20, 5)
#define SW_MODIFIER_IDS SW_MINECRAFT (1, 21, 0)
#define SW_BARE_ATTRIBUTES SW_MINECRAFT (1, 21, 2)
#define SW_MODEL_LISTS SW_MINECRAFT (1, 21, 4)
#define SW_TEXT_TAGS SW_MINECRAFT (1, 21, 5)

#define SW_VANILLA "minecraft:"

/* A new modifier's name, which is no loss where modifiers have none. */
#define SW_USUAL_MODIFIER_NAME "bonus"

typedef struct
{
  SwMinecraft from; /* of what no converter knows; a spelling that is met corrects it */
  SwMinecraft to;
  gboolean keeps_all;
  GPtrArray *lost; /* of names, each once */
} SwSyntax;

typedef char *(*SwConverter) (SwSyntax *self, SwNbtTag tag);

/* Something that is passed on as it is, where it means the same. 0 is no such release. */
typedef struct
{
  const char *name; /* NULL ends a table */
  SwMinecraft since;
  SwMinecraft until;
  SwMinecraft reshaped;
  gboolean holds_items; /* and so changes with each spelling */
} SwLifetime;

typedef enum
{
  SW_RENAMED_ITEM,
  SW_RENAMED_ENCHANTMENT,
  SW_RENAMED_EFFECT,
} SwRenamed;

/* "add_value" and the others, which replaced sw_operation_names with the components. */
extern const char *const sw_modern_operation_names[];

/* sw-syntax.c */

/* Whether what came with @release can be kept. If not, @name is lost. */
gboolean sw_syntax_keeps (SwSyntax *self, SwMinecraft release, const char *name);
gboolean sw_syntax_keeps_unknown (SwSyntax *self, const SwLifetime *table, const char *name);
void sw_syntax_lose (SwSyntax *self, const char *name);

/* The source spells something as it is since @release, or else as it was before. */
void sw_syntax_note (SwSyntax *self, SwMinecraft release, gboolean is_since);

/* Returns: (transfer none): @id without "minecraft:". */
const char *sw_syntax_strip (const char *id);

/* Both return (transfer full) (nullable) the id, without quotes. */
char *sw_syntax_dup_id (SwSyntax *self, SwRenamed kind, const char *id);
char *sw_syntax_dup_attribute (SwSyntax *self, const char *id);

/* Returns: the member @old_key, else @new_key, which came with @release. */
SwNbtTag sw_syntax_get (SwSyntax *self,
                        SwNbtTag compound,
                        const char *old_key,
                        const char *new_key,
                        SwMinecraft release);

char *sw_syntax_copy (SwSyntax *self, SwNbtTag tag);
char *sw_syntax_convert_each (SwSyntax *self, SwNbtTag list, SwConverter convert);

/* A compound or a list is written into an empty GString.
 * @key: (nullable): NULL in a list
 * @value: (transfer full) (nullable): NULL adds nothing */
void sw_syntax_put (GString *out, const char *key, char *value);
void sw_syntax_put_text (GString *out, const char *key, const char *text);

/* Frees @out. @brackets: "{}" or "[]" */
char *sw_syntax_close (GString *out, const char *brackets);

/* sw-syntax-text.c */

char *sw_syntax_convert_text (SwSyntax *self, SwNbtTag tag);

/* sw-syntax-parts.c */

/* Returns: (nullable): the effect that 1.20.1 saves as @number, without its namespace. */
const char *sw_effect_get_name (gint64 number);

char *sw_syntax_convert_enchantments (SwSyntax *self, SwNbtTag tag);
char *sw_syntax_convert_effects (SwSyntax *self, SwNbtTag list);
char *sw_syntax_convert_item_modifiers (SwSyntax *self, SwNbtTag tag);
char *sw_syntax_convert_attributes (SwSyntax *self, SwNbtTag list);

/* From 1.21 a modifier has one id in place of a UUID and a name. Each gives the other back.
 * Returns: (transfer full): the id; the name. */
char *sw_syntax_dup_modifier_id (SwSyntax *self, SwUuid uuid, const char *name);
char *sw_modifier_id_split (const char *id, SwUuid *uuid);

/* sw-syntax-item.c: both give tags or components, whichever the release has */

char *sw_syntax_convert_item_tags (SwSyntax *self, SwNbtTag tags);
char *sw_syntax_convert_components (SwSyntax *self, SwNbtTag components);

/* sw-syntax-mob.c */

char *sw_syntax_convert_mob (SwSyntax *self, SwNbtTag tags);

G_END_DECLS
