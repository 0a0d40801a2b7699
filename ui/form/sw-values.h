/* Between a field's JSON and the text that an owner reads and types. */

#pragma once

#include "schema/sw-schema.h"

G_BEGIN_DECLS

gboolean sw_field_is_number (const SwField *self);

/* Returns: (transfer full): JSON text for a new value. */
char *sw_field_dup_new_value (const SwField *self, const SwRules *rules);

/* Whether @node says no more than its absence would. */
gboolean sw_field_is_default (const SwField *self, const SwJsonNode *node);

/* Returns: (transfer full): what absence means, to show dimmed. */
char *sw_field_dup_default_text (const SwField *self);

/* Returns: (transfer full): @node as it would be typed; empty when it is NULL. */
char *sw_field_dup_text (const SwField *self, const SwJsonNode *node);

/* A number is read by sw_number_parse(), and may have its field's unit: "5 min", "25%".
 * Returns: (transfer full) (nullable): JSON text; NULL if the field cannot hold @text. */
char *sw_field_parse_text (const SwField *self, const char *text, GError **error);

/* Returns: (transfer full) (nullable): a number in its unit's everyday form, such as "5 min". */
char *sw_field_dup_reading (const SwField *self, const SwJsonNode *node);

G_END_DECLS
