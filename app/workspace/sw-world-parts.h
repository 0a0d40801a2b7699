/* The files of a world as an owner goes through them, including those that the game has yet to
 * write. */

#pragma once

#include "workspace/sw-content.h"

G_BEGIN_DECLS

typedef struct
{
  const char *heading; /* all texts are translated */
  char *title;
  char *detail; /* may be NULL */
  char *path;
  const SwSchema *schema; /* NULL for a zip, which is only listed */
} SwWorldPart;

/* Returns: (transfer full) (element-type SwWorldPart): those of a heading in a row. */
GPtrArray *sw_world_list_parts (const SwContent *content);

G_END_DECLS
