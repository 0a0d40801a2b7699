/* What a server needs besides its pages before players can play the zoo. */

#pragma once

#include "tycoon/pages/sw-tycoon.h"

G_BEGIN_DECLS

typedef enum
{
  SW_SETUP_DONE,
  SW_SETUP_UNKNOWN, /* the files that would tell are not here */
  SW_SETUP_MISSING,
} SwSetupState;

typedef enum
{
  SW_SETUP_TYCOON,
  SW_SETUP_PLUGIN, /* or another extension */
  SW_SETUP_COMMAND,
} SwSetupKind;

typedef struct
{
  SwSetupKind kind;
  SwSetupState state;
  const char *title;
  const char *purpose;
  const SwTycoonEntry *needed_by; /* may be NULL */
} SwSetupStep;

/* Returns: (transfer full) (element-type SwSetupStep): only those that this zoo needs. */
GArray *sw_tycoon_list_setup (const SwTycoon *zoo);

guint sw_tycoon_count_guessed (const SwTycoon *zoo);

/* Whether anything opens @menu, or inherits from it. */
gboolean sw_tycoon_is_opened (const SwTycoon *zoo, const SwTycoonEntry *menu);

G_END_DECLS
