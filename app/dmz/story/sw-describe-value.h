/* Any value of any file in an owner's words, as far as a schema describes it. All of these return
 * new plain text. */

#pragma once

#include "dmz/story/sw-story.h"

G_BEGIN_DECLS

typedef struct
{
  const SwStory *story;
  const SwSchema *schema; /* may be NULL, and then keys stand for themselves */
  guint depth;            /* of the object that @schema describes; 0 for the root */
} SwWording;

/* Returns: (nullable): the field that @node is the value of. */
const SwField *sw_wording_find_field (const SwWording *self, const SwJsonNode *node);

/* "Health", or "1" in a list */
char *sw_wording_name (const SwWording *self, const SwJsonNode *node);

/* "Objectives › 1 › Health" */
char *sw_wording_place (const SwWording *self, const SwJsonNode *node);

/* The same, from just inside @outer on */
char *
sw_wording_place_within (const SwWording *self, const SwJsonNode *outer, const SwJsonNode *node);

/* Returns: (nullable): what the game would take if @node were not there, if that is a value. */
char *sw_wording_default (const SwWording *self, const SwJsonNode *node);

/* "450", "Yes", "Ender Pearl", "Defeat Raditz (450 HP)" */
char *sw_wording_value (const SwWording *self, const SwJsonNode *node);

G_END_DECLS
