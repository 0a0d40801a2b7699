/* One line of a script, which is also what a button in the window does. A command belongs to no
 * story, so the same one replays on any version of it.
 *
 *   g_autoptr (SwCommand) command = sw_command_parse ("start saiyan_saga:1", error);
 *   SwRefusal why;
 *
 *   if (command != NULL && !sw_command_run (command, play, NULL, &why))
 *     message = sw_refusal_describe (&why, play);
 */

#pragma once

#include "play/sw-words.h"

G_BEGIN_DECLS

typedef struct _SwCommand SwCommand;

/* The operators of `expect`. */
extern const char *const sw_comparison_names[];

/* Returns: (transfer full) (nullable) */
SwCommand *sw_command_parse (const char *line, GError **error);
void sw_command_free (SwCommand *self);

const char *sw_command_get_text (const SwCommand *self);
gboolean sw_command_is_expectation (const SwCommand *self);

/* Returns: (transfer full): what it asks for, in words and with the names of @story. */
char *sw_command_describe (const SwCommand *self, const SwStory *story);

/* @events: (nullable) (element-type SwEvent): receives what happens
 * @why: (out) (optional): the refusal, even one that `try` lets pass; else SW_REFUSAL_NONE
 * Returns: whether a script goes on. */
gboolean sw_command_run (const SwCommand *self, SwPlay *play, GArray *events, SwRefusal *why);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwCommand, sw_command_free)

G_END_DECLS
