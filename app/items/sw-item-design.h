/* An item, a mob or a set of attributes on the workbench. Whichever release of Minecraft its
 * commands are for, it has the layout of 1.20.1.
 *
 * Its tags are the document: every edit sets one of them by its path, so tags that nothing here
 * knows stay as they were pasted.
 *
 *   sw_item_design_set (design, "Enchantments/0/lvl", "5s", error);
 */

#pragma once

#include "items/sw-attribute.h"

G_BEGIN_DECLS

typedef enum
{
  SW_ITEM_DESIGN_ITEM,       /* for /give */
  SW_ITEM_DESIGN_MOB,        /* for /summon */
  SW_ITEM_DESIGN_ATTRIBUTES, /* for /attribute; its tags are laid out as a mob's */
} SwItemDesignKind;

/* The server that a design is for. */
typedef struct
{
  SwMinecraft minecraft;
  gboolean has_mod; /* DragonMineZ, which counts only in the release that it runs on */
} SwItemGame;

#define SW_ITEM_GAME_DRAGONMINEZ ((SwItemGame){ SW_MINECRAFT_OLDEST, TRUE })

typedef struct
{
  SwItemDesignKind kind;
  char *id; /* of the item or the mob */
  int count;
  char *target;   /* a player or a selector */
  char *position; /* of a mob */
  SwNbt *tags;

  SwItemGame game;    /* DragonMineZ's until it is set */
  SwMinecraft source; /* what the pasted command was probably for */
  GPtrArray *unread;  /* the names of what it had that a design cannot hold */
} SwItemDesign;

typedef enum
{
  SW_PART_ENCHANTMENT,
  SW_PART_EFFECT,
  SW_PART_BASE, /* of an attribute */
  SW_PART_MODIFIER,
} SwItemDesignPart;

#define SW_N_DESIGN_PARTS (SW_PART_MODIFIER + 1)

/* Valid until the next edit. */
typedef struct
{
  char *path;
  char *id; /* of the enchantment, effect or attribute */
  SwNbtTag tag;
} SwItemDesignEntry;

/* "mainhand" to "feet", then NULL. */
extern const char *const sw_slot_names[];

/* @id: (nullable): NULL picks a usual one */
SwItemDesign *sw_item_design_new (SwItemDesignKind kind, const char *id);
void sw_item_design_free (SwItemDesign *self);

gboolean sw_item_design_has_mod (const SwItemDesign *self);

/* Whether its game has @attribute. */
gboolean sw_item_design_offers (const SwItemDesign *self, const SwAttribute *attribute);

/* Enchantments move to where a book, or anything else, keeps them. */
void sw_item_design_set_id (SwItemDesign *self, const char *id);

SwNbtTag sw_item_design_get (const SwItemDesign *self, const char *path);

/* @path: keys and indexes with "/" between; "-" appends to a list, and absent parents are made
 * @value: (nullable): SNBT; NULL takes the tag out, and each parent that is left empty */
gboolean
sw_item_design_set (SwItemDesign *self, const char *path, const char *value, GError **error);

/* An empty @text takes the tag out. */
void sw_item_design_set_string (SwItemDesign *self, const char *path, const char *text);

/* @value is held within what @type can store. */
void sw_item_design_set_number (SwItemDesign *self, const char *path, SwNbtType type, double value);

/* The plain words of its name. Setting them keeps a simple name's colour and style. */
char *sw_item_design_dup_name (const SwItemDesign *self);
void sw_item_design_set_name (SwItemDesign *self, const char *name);

gboolean sw_item_design_has_part (const SwItemDesign *self, SwItemDesignPart part);

/* Returns: (transfer full) (element-type SwItemDesignEntry) */
GArray *sw_item_design_list (const SwItemDesign *self, SwItemDesignPart part);

/* Adds one with usual values; a modifier gets a fresh UUID.
 * Returns: (transfer full): its path. */
char *sw_item_design_add (SwItemDesign *self, SwItemDesignPart part, const char *id);
void sw_item_design_remove (SwItemDesign *self, SwItemDesignPart part, const char *path);

/* sw-item-design-parse.c */

/* Reads a /give, a /summon, or any number of /attribute commands for one target, of any release.
 * Returns: (transfer full) (nullable) */
SwItemDesign *sw_item_design_parse (const char *text, SwItemGame game, GError **error);

/* sw-item-design-print.c */

/* @target: (nullable): in place of its own; a mob then appears at that player
 * @lost: (out) (optional): the names of what its game cannot have
 * Returns: (transfer full): commands without their slash. */
GStrv sw_item_design_dup_commands (const SwItemDesign *self, const char *target, GStrv *lost);

/* sw-item-design-sums.c */

/* One attribute worked out, for an item in one slot. */
typedef struct
{
  char *title;                  /* translated */
  char *steps;                  /* translated, a line each */
  const SwAttribute *attribute; /* NULL for an unknown one */
  double value;
} SwItemDesignSum;

/* For a player who has nothing else, or for the mob.
 * Returns: (transfer full) (element-type SwItemDesignSum) */
GArray *sw_item_design_work_out (const SwItemDesign *self);

/* Returns: (transfer full): translated, such as "+20" or "+50% of the base". */
char *sw_modifier_describe (const SwModifier *self);

/* Returns: (transfer full): the label of the attribute @name, known or not. */
char *sw_attribute_dup_label (const char *name);

/* @slot: (nullable): NULL is every slot */
const char *sw_slot_get_label (const char *slot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwItemDesign, sw_item_design_free)

G_END_DECLS
