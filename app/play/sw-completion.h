/* What could come next in a half-written line of script. */

#pragma once

#include "play/sw-play.h"

G_BEGIN_DECLS

typedef struct
{
  char *word;   /* replaces the word being written */
  char *detail; /* a name, or a sentence of help; may be NULL */
  char *line;   /* the whole line with it */
} SwCompletion;

/* Words that begin with what is written come first, then those whose id or name contains it.
 * @zoo: (nullable)
 * @usage: (out) (optional) (nullable): the usage of the line's verb, if it has one yet
 * Returns: (transfer full) (element-type SwCompletion): at most @limit. */
GArray *sw_completion_list (const SwStory *story,
                            const SwZooRules *zoo,
                            const char *line,
                            guint limit,
                            char **usage);

G_END_DECLS
