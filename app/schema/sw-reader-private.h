#pragma once

#include "schema/sw-reader.h"

G_BEGIN_DECLS

/* Notes the reference to @text, the value or the key of @node. */
void
sw_reader_note_id (SwReader *self, const SwField *field, const SwJsonNode *node, const char *text);

/* Checks the id @text, which stands at @node, and notes the reference.
 * @id: (out): with the namespace that the game would add */
SwFaults sw_reader_read_id (SwReader *self,
                            const SwField *field,
                            const SwJsonNode *node,
                            const char *text,
                            const SwOutcomes *outcomes,
                            const char **id);

/* Reports the keys of @object that are unknown, repeated or for another version. */
void sw_reader_check_keys (SwReader *self,
                           const SwSchema *family,
                           const SwSchema *schema,
                           const SwJsonNode *object);

/* Returns: (transfer full): "This needs 2.2; this server is 2.1." */
char *sw_reader_dup_version_gap (const SwReader *self, const char *feature, SwVersions versions);

G_END_DECLS
