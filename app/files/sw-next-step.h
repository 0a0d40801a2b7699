/* What makes the game take up files that have been saved. */

#pragma once

#include "files/sw-history.h"

G_BEGIN_DECLS

typedef struct
{
  const char *advice;          /* translated; NULL if the game reads none of the files */
  const char *command;         /* the one that the advice names; may be NULL */
  const char *const *commands; /* all that a console has to run; NULL if that would not do */
} SwNextStep;

typedef enum
{
  SW_FILES_IN_PLACE,
  SW_FILES_UNPACKED, /* by the owner, who has stopped the server if the step has no commands */
  SW_FILES_DEPLOYED,
} SwWhereabouts;

/* The keys of general-server.json's "gameplay" that count only when the story is loaded. */
extern const char *const sw_story_switches[];

/* @changes: (element-type SwFileChange) */
SwNextStep sw_next_step (const SwLayout *layout, const GPtrArray *changes, SwWhereabouts files);

/* Returns: @command without its slash. Forge's console takes it either way, and Paper's only so. */
const char *sw_command_for_console (const char *command);

G_END_DECLS
