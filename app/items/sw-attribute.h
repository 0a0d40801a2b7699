/* Attributes: a base value, changed by modifiers and held within a range. */

#pragma once

#include "core/sw-minecraft.h"
#include "format/sw-nbt.h"

G_BEGIN_DECLS

/* The values are those in files, and the order in which they apply. */
typedef enum
{
  SW_OPERATION_ADD,
  SW_OPERATION_MULTIPLY_BASE,
  SW_OPERATION_MULTIPLY,
} SwOperation;

#define SW_N_OPERATIONS (SW_OPERATION_MULTIPLY + 1)

typedef struct
{
  guint64 high;
  guint64 low;
} SwUuid;

typedef struct
{
  SwUuid uuid;
  SwOperation operation;
  double amount;
} SwModifier;

typedef enum
{
  SW_ATTRIBUTE_UNCAPPED = 1 << 0,  /* DragonMineZ lifts its maximum */
  SW_ATTRIBUTE_BASE_ONLY = 1 << 1, /* one of the six stats, which modifiers do not reach */
  SW_ATTRIBUTE_NOT_ON_PLAYERS = 1 << 2,
  SW_ATTRIBUTE_WAS_PLAYERS = 1 << 3, /* it came as "player.NAME", where others were "generic." */
} SwAttributeFlags;

typedef struct
{
  const char *id;    /* with its namespace; NULL ends the table */
  const char *label; /* untranslated */
  double fallback;   /* the base of an entity that sets none */
  double min;
  double max;
  double player_base;
  SwAttributeFlags flags;
  SwMinecraft since; /* 0 if 1.20.1 has it */
} SwAttribute;

typedef enum
{
  SW_RANGES_VANILLA,
  SW_RANGES_DRAGONMINEZ,
} SwRanges;

/* The value after each operation, and what is left of the last within the range. */
typedef struct
{
  double after[SW_N_OPERATIONS];
  double value;
} SwAttributeSteps;

/* A modifier that the game itself applies. */
typedef struct
{
  const char *uuid;
  const char *label;     /* untranslated */
  const char *attribute; /* may be NULL */
  SwOperation operation;
  double amount;      /* for each level of an effect; 0 when it varies */
  const char *effect; /* the status effect that brings it; may be NULL */
} SwKnownModifier;

extern const SwAttribute sw_attributes[];
extern const SwKnownModifier sw_known_modifiers[];

/* "add", "multiply_base" and "multiply", then NULL. */
extern const char *const sw_operation_names[];

/* Takes the spelling of any version: "generic.maxHealth", "minecraft:max_health".
 * Returns: (nullable): NULL for an unknown name, which usually belongs to another mod. */
const SwAttribute *sw_attribute_find (const char *name);

/* Of modifiers that share a UUID only the last counts.
 * @self: (nullable): an unknown attribute has no range */
SwAttributeSteps sw_attribute_compute (const SwAttribute *self,
                                       SwRanges ranges,
                                       double base,
                                       const SwModifier *modifiers,
                                       guint n_modifiers);

/* Whether a later one of @modifiers takes the place of the one at @index. */
gboolean sw_modifier_is_replaced (const SwModifier *modifiers, guint n_modifiers, guint index);

/* Reads the Amount, Operation and UUID of a modifier in a save or on an item.
 * Returns: FALSE if the game would not load it. */
gboolean sw_modifier_read (SwModifier *self, SwNbtTag compound);

/* Returns: (nullable) */
const SwKnownModifier *sw_known_modifier_find (SwUuid uuid);
const SwKnownModifier *sw_known_modifier_find_effect (const char *effect);

SwUuid sw_uuid_new_random (void);
gboolean sw_uuid_equal (SwUuid a, SwUuid b);

/* Five groups of hex digits; as in the game, they may be short: "0-1-438d-0-28d34". */
gboolean sw_uuid_parse (const char *text, SwUuid *uuid);
char *sw_uuid_to_string (SwUuid uuid);

/* As an array of four ints. */
gboolean sw_uuid_read (SwNbtTag tag, SwUuid *uuid);
char *sw_uuid_dup_snbt (SwUuid uuid);

G_END_DECLS
