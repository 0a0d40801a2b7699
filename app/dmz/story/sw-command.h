/* A game command as the server's console would take it, which is how the mod runs those of rewards,
 * wishes and dialogues. */

#pragma once

#include "core/sw-catalog.h"

G_BEGIN_DECLS

#define SW_PLAYER_PLACEHOLDER "%player%"

typedef enum
{
  SW_SPOT_ID,          /* no mistake: an id, to be looked up */
  SW_SPOT_PLACEHOLDER, /* another program's word for the player */
  SW_SPOT_SELF,        /* @s, which is nobody */
  SW_SPOT_NEAREST,     /* @p, which is whoever is nearest to the world's spawn */
  SW_SPOT_PLACE,       /* ~, ^ or a summon without coordinates, which count from there too */
  SW_SPOT_NO_TARGET,   /* the end of a command of the mod's that names no player */
} SwSpotKind;

typedef struct
{
  SwSpotKind kind;
  guint offset;
  guint length;
  SwIdKind id_kind;
} SwSpot;

/* Returns: (transfer full) (element-type SwSpot) */
GArray *sw_command_inspect (const char *command);

/* Returns: (transfer full) (nullable): @command with @spot mended; NULL for an id. */
char *sw_command_mend (const char *command, const SwSpot *spot);

G_END_DECLS
