/* The positions of an enclosure as one shape. Placed animals go by a position's number, so nothing
 * here changes their order or takes one away. */

#pragma once

#include "files/sw-change.h"
#include "tycoon/pages/sw-tycoon.h"

G_BEGIN_DECLS

#define SW_MAX_ARRANGED_SPOTS 500

typedef struct
{
  double x;
  double y;
  double z;
  double yaw;
  double pitch;
} SwSpot;

typedef struct
{
  SwSpot first;      /* where the first position goes; only x, y and z count */
  const char *world; /* blank leaves each position in its own */
  double turn;       /* in degrees about the first position, clockwise as seen from above */

  /* Rows run to the east and follow each other to the south, before they are turned. */
  guint per_row; /* 0 keeps the shape */
  double spacing;
  guint count; /* of positions in rows, if that is more than there are */
} SwArrangement;

/* Returns: (transfer full) (element-type SwSpot) */
GArray *sw_enclosure_list_spots (const SwTycoonEntry *enclosure);
GArray *sw_enclosure_plan (const SwTycoonEntry *enclosure, const SwArrangement *arrangement);

/* Returns: (transfer full): that of the first position, or the usual one. */
char *sw_enclosure_dup_world (const SwTycoonEntry *enclosure);

/* @change began at the snapshot of @enclosure's zoo. */
gboolean sw_enclosure_arrange (SwChange *change,
                               const SwTycoonEntry *enclosure,
                               const SwArrangement *arrangement,
                               GError **error);

/* Whether every position of @before has gone the same way, and so none has changed its number. */
gboolean sw_enclosure_has_slid (const SwTycoonEntry *before, const SwTycoonEntry *after);

G_END_DECLS
