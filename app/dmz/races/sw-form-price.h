/* What the level of a form's skill costs. A race keeps that in its character.json, and the stack
 * forms in skills.json. */

#pragma once

#include "dmz/config/sw-race-part.h"
#include "dmz/config/sw-skill.h"
#include "files/sw-change.h"

G_BEGIN_DECLS

/* One skill's list of prices. */
typedef struct
{
  char *skill;
  char *path;
  char *pointer;
  SwDocument *document;   /* the file or its stand-in; may be NULL */
  const SwJsonNode *list; /* NULL where the skill has none */
} SwPrices;

/* @snapshot: may be newer than the settings of @part
 * @part: a group or a form */
void sw_prices_init (SwPrices *self, const SwSnapshot *snapshot, const SwRacePart *part);
void sw_prices_clear (SwPrices *self);

/* Returns: the TP for @level alone; SW_NOT_FOR_SALE, or NAN where the list does not reach it. */
double sw_prices_get (const SwPrices *self, int level);

/* Returns: the TP for all levels up to @level, or NAN if one of them cannot be bought. */
double sw_prices_get_total (const SwPrices *self, int level);

/* Sets the price of the level that unlocks @form. Levels that the list lacks below it get it too.
 */
gboolean sw_form_set_price (SwChange *change, const SwRacePart *form, int price, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwPrices, sw_prices_clear)

G_END_DECLS
