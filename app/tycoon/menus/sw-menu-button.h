/* The tags that hand a slot to an extension: tabs, and Tycoon's buttons. */

#pragma once

#include "tycoon/pages/sw-tycoon.h"

G_BEGIN_DECLS

#define SW_TAB_PREFIX "view:"
#define SW_BUTTON_PREFIX "tycoon_button:"

typedef enum
{
  SW_BUTTON_ZOO_INFO,
  SW_BUTTON_PLACED,
  SW_BUTTON_BESTIARY,
  SW_BUTTON_BESTIARY_SPECIES,
  SW_BUTTON_BESTIARY_PANEL,
  SW_BUTTON_SPECIES_INFO,
  SW_BUTTON_SPECIES_LEVEL,
  SW_BUTTON_PLACEMENT_SLOT,
  SW_BUTTON_RESEARCH_CATEGORY,
  SW_BUTTON_RESEARCH_ANIMAL,
  SW_BUTTON_CATEGORY_INFO,
  SW_BUTTON_EXPEDITION,
  SW_BUTTON_EXPEDITION_START,
  SW_BUTTON_MOUNT,
  SW_BUTTON_ADVENTURE_CHUNK,
  SW_BUTTON_ADVENTURE_INFO,
  SW_BUTTON_SHOP,
  SW_BUTTON_PRESTIGE,
  SW_BUTTON_MARKET,
  SW_BUTTON_MARKET_MINE,
  SW_BUTTON_MARKET_SELL,
  SW_BUTTON_ANIMAL_CONTRACT,
  SW_BUTTON_STAFF,
  SW_BUTTON_STAFF_INFO,
  SW_BUTTON_RANKING_SORT,
  SW_BUTTON_RANKING,
  SW_BUTTON_CHALLENGE,
  SW_BUTTON_BREEDING_PARENT,
  SW_BUTTON_BREEDING_EGG,
  SW_BUTTON_BREEDING_INFO,
  SW_BUTTON_DECORATION,
  SW_BUTTON_DECORATION_PLACED,
  SW_BUTTON_PAGER,
} SwButtonKind;

#define SW_N_BUTTONS (SW_BUTTON_PAGER + 1)

/* Texts are untranslated. */
typedef struct
{
  SwButtonKind kind;
  const char *name; /* "BESTIARY_ENTRY" */
  const char *label;
  const char *template_key; /* the Menu Config's field, for a list; else NULL */
  const char *material;     /* for a new slot or template, as is @caption */
  const char *caption;
  const char *effect;   /* what a click does to the zoo; may be NULL */
  const char *view_key; /* the Menu Config's field for the view that a click opens; may be NULL */
} SwButton;

extern const SwButton sw_buttons[SW_N_BUTTONS];

/* Returns: (transfer full) (nullable): the prefix and the type of a tagged item, joined. */
char *sw_menu_item_dup_tag (const SwJsonNode *item);

/* @tag: (nullable)
 * @argument: (out) (optional): what follows the type and its colon in @tag; may be empty
 * Returns: (nullable) */
const SwButton *sw_button_from_tag (const char *tag, const char **argument);

/* Returns: (transfer full): how a pager names this list: "bestiary". */
char *sw_button_dup_list_id (const SwButton *self);

/* Returns: the tag that names an element of this list: "{animal_name}" or "{name}". */
const char *sw_button_get_name_tag (const SwButton *self);

/* Returns: a sentence on what an empty list waits for. */
const char *sw_button_get_filling (const SwButton *self);

/* Returns: (nullable): how the elements of this list look. */
const SwJsonNode *sw_button_find_template (const SwButton *self, const SwTycoon *zoo);

G_END_DECLS
