/* The dragons, and what each offers when it is summoned. */

#pragma once

#include "dmz/config/sw-settings.h"

G_BEGIN_DECLS

typedef enum
{
  SW_WISH_ITEM,
  SW_WISH_ITEM_LIST,
  SW_WISH_ITEM_PAIRS,
  SW_WISH_TPS,
  SW_WISH_SKILL,
  SW_WISH_COMMAND,
  SW_WISH_ATTRIBUTES,
  SW_WISH_ATTRIBUTE_POINTS,
  SW_WISH_REVIVE,
  SW_WISH_RESET_RACIAL_SKILL,
  SW_WISH_RECUSTOMIZE,
  SW_WISH_RELOCATE_STATS,
  SW_WISH_CHANGE_DIFFICULTY,
  SW_WISH_RESET_STORY,
} SwWishType;

typedef struct
{
  const SwJsonNode *node;
  const char *id; /* may be NULL */
  int count;
} SwWishItem;

typedef struct
{
  const SwJsonNode *node;
  SwWishType type;
  const char *name; /* these two are text or translation keys, and may be NULL */
  const char *description;
  gboolean repeatable; /* may be picked twice in one summon */

  int amount;        /* TP, points, a skill's level, or players to revive */
  const char *skill; /* only ever raised; may be NULL */
  SwWishItem *items; /* of all three types of item wish */
  guint n_items;
  const SwJsonNode *commands; /* a list of strings; may be NULL */
} SwWish;

typedef struct
{
  const char *id;
  const char *list; /* the name of its file in wishes/, which is usually @id */
  int wishes_per_summon;
  gboolean is_defined; /* else only that file names it, and one wish a summon is assumed */

  SwWish *wishes; /* as after a restart: a file that the game skips gives none */
  guint n_wishes;
} SwDragon;

/* Returns: (nullable): one of the settings' dragons. */
const SwDragon *sw_settings_find_dragon (const SwSettings *self, const char *id);

/* Reads one wish as it stands in a file.
 * Returns: FALSE if it makes the game skip that file. */
gboolean sw_wish_read (SwWish *self, const SwJsonNode *node, SwReader *reader);

G_END_DECLS
