/* A place where an id is defined or used. */

#pragma once

#include "files/sw-snapshot.h"
#include "schema/sw-reader.h"

G_BEGIN_DECLS

typedef enum
{
  SW_SITE_JSON,    /* a key or a value, or a part of a value */
  SW_SITE_COMMAND, /* a word of the game command that is its node's value */
  SW_SITE_SCRIPT,  /* a word of a play script, as UTF-8; it has no node */
  SW_SITE_PATH,    /* a part of the document's path; it has no node */
} SwSite;

/* It points into its document, and lives no longer. */
typedef struct
{
  SwReference reference;
  const SwDocument *document;
  SwSite site;
  gboolean defines;
} SwMention;

/* Finds the ids in the files that feed @feeds, by what the table of kinds and the schemas say.
 * @arena: keeps the ids
 * Returns: (transfer full) (element-type SwMention): file by file, a key before what it holds. */
GArray *
sw_mentions_find (const SwSnapshot *snapshot, const SwRules *rules, SwFeeds feeds, SwArena *arena);

G_END_DECLS
