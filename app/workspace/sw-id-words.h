/* The ids that stand as words in game commands, play scripts and placeholders. */

#pragma once

#include "files/sw-mention.h"

G_BEGIN_DECLS

/* Adds to @mentions those in @text, in order.
 * @where: gives the document, the node and the site, which is a command or a script */
void sw_id_words_find (const SwMention *where, const char *text, SwArena *arena, GArray *mentions);

/* The same for the entries in <tycoon_NAME:ID> and %typewriter_ID%. */
void sw_id_words_find_placeholders (const SwMention *where,
                                    const char *text,
                                    SwArena *arena,
                                    GArray *mentions);

G_END_DECLS
