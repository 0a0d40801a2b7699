/* Search across a whole server, and the answer to "what uses this?". */

#pragma once

#include "workspace/sw-content.h"

G_BEGIN_DECLS

/* Hits are listed in this order, but those whose title answers the query come first. */
typedef enum
{
  SW_HIT_TITLE,   /* a quest, saga, dialogue or entry by its name or key */
  SW_HIT_TASK,    /* something that a page does, or a player; it has no place */
  SW_HIT_RACE,    /* a race, class, form group or form */
  SW_HIT_ID,      /* an item, enemy, NPC or other id that a file mentions; it has no place */
  SW_HIT_SETTING, /* a row of the config's forms */
  SW_HIT_VALUE,   /* any other key or value in any file */
} SwHitKind;

typedef struct
{
  SwHitKind kind;
  char *title;
  char *detail;
  gboolean is_exact; /* the query is another name of it than its title */

  char *path;
  char *pointer;

  SwIdKind id_kind; /* of SW_HIT_ID */
  const char *page; /* of SW_HIT_TASK, whose @id is the subject of its SwOwnerTask */
  char *id;
} SwHit;

/* Every word of @query has to be found, in any case and with or without accents. Secrets are
 * never searched. Reads players' names from the disk, so it is for a worker thread.
 * Returns: (transfer full) (element-type SwHit): at most @limit of each kind. */
GPtrArray *
sw_search (const SwContent *content, const char *query, guint limit, GCancellable *cancellable);

/* Returns: (transfer full) (element-type SwHit) */
GPtrArray *sw_search_uses (const SwContent *content, SwIdKind kind, const char *id);
GPtrArray *sw_search_definitions (const SwContent *content, SwIdKind kind, const char *id);

G_END_DECLS
