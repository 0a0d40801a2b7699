/* The files that the game writes itself, and writes again when they are missing.
 *
 * A file is a default by its path alone. Paths here are relative to the story folder, such as
 * "sagas/buu_saga.json". */

#pragma once

#include "core/sw-rules.h"

G_BEGIN_DECLS

typedef enum
{
  SW_DEFAULT_NO,
  SW_DEFAULT_YES,
  SW_DEFAULT_MAYBE,   /* in a default saga's folder, to which a later 2.2 may have added it */
  SW_DEFAULT_RETIRED, /* a default of an older version, which the game moves to oldBackup/ */
} SwDefaultStatus;

SwDefaultStatus sw_defaults_check (const SwRules *rules, const char *path);

G_END_DECLS
