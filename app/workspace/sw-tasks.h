/* What an owner comes to do, in everyday words, and where it is done. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  SW_TASK_FOR_ANY,
  SW_TASK_FOR_DRAGONMINEZ,
  SW_TASK_FOR_ZOO,
} SwTaskAudience;

typedef struct
{
  const char *title; /* untranslated, as is @words; NULL ends the table */
  const char *words; /* shown, and searched too */
  SwTaskAudience audience;
  const char *page;    /* NULL for an action of the window */
  const char *subject; /* of that page, which may be NULL; or the action */
} SwOwnerTask;

extern const SwOwnerTask sw_owner_tasks[];

G_END_DECLS
