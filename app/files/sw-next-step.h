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
  SW_FILES_TO_UPLOAD,
  SW_FILES_DEPLOYED,
} SwWhereabouts;

/* The keys of general-server.json's "gameplay" that count only when the story is loaded. */
extern const char *const sw_story_switches[];

/* @changes: (element-type SwFileChange) */
SwNextStep sw_next_step (const SwLayout *layout, const GPtrArray *changes, SwWhereabouts files);

G_END_DECLS
