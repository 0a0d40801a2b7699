/* Where each id of a server is defined and used: in the story, the config, the zoo, commands and
 * scenarios. It gathers what loading has noted, and never changes, so threads may share it. */

#pragma once

#include "dmz/story/sw-story.h"
#include "tycoon/pages/sw-tycoon.h"

G_BEGIN_DECLS

typedef struct _SwIdIndex SwIdIndex;

/* A saga is used wherever it or one of its quests is. */
typedef struct
{
  SwIdKind kind;
  const char *id;
  GArray *mentions;    /* of SwMention: file by file, in order */
  gboolean is_defined; /* by one of them */
} SwIndexedId;

/* It points into @story and @zoo, and lives no longer. @zoo: (nullable) */
SwIdIndex *sw_id_index_new (const SwStory *story, const SwTycoon *zoo);
void sw_id_index_free (SwIdIndex *self);

const SwStory *sw_id_index_get_story (const SwIdIndex *self);

/* Returns: (transfer none) (element-type SwIndexedId) */
const GPtrArray *sw_id_index_get_all (const SwIdIndex *self);

/* Returns: (nullable): NULL if no file mentions it. */
const SwIndexedId *sw_id_index_lookup (const SwIdIndex *self, SwIdKind kind, const char *id);

gboolean sw_id_index_defines (const SwIdIndex *self, SwIdKind kind, const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwIdIndex, sw_id_index_free)

G_END_DECLS
