/* From the words of a script to a move in the zoo, and back. */

#pragma once

#include "play/sw-verb.h"

G_BEGIN_DECLS

/* A verb's things become the move's subject and other, its numbers the amount and second, and a
 * plain word the text. */
gboolean sw_zoo_verb_run (const SwVerb *self, SwPlay *play, const SwArg *args);

/* Appends the line of script that makes @move, with its line end. */
void sw_zoo_move_append_line (const SwZooMove *move, GString *script);

/* Returns: (transfer full): the same line alone, without its line end. */
char *sw_zoo_move_dup_line (const SwZooMove *move);

/* Returns: (transfer full) (nullable): the value of <tycoon_@name:@argument>. */
char *sw_play_dup_placeholder (const SwPlay *play, const char *name, const char *argument);

G_END_DECLS
