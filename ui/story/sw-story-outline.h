/* The story's files as the rows of a tree, in the order in which they are shown. */

#pragma once

#include "workspace/sw-content.h"

G_BEGIN_DECLS

typedef struct _SwOutlineRow SwOutlineRow;

struct _SwOutlineRow
{
  char *key;               /* a file's path, or a folder's with its final slash */
  const SwStoryFile *file; /* NULL for a folder */
  char *folder_title;
  const char *icon_name; /* NULL for a saga's quest, which has a @number */
  guint number;

  SwOutlineRow *parent;
  GPtrArray *children; /* NULL for a leaf */
  guint depth;

  /* These count what lies beneath the row too. */
  guint n_files;
  guint n_problems; /* errors and warnings */
  SwSeverity worst;
};

typedef struct _SwStoryOutline SwStoryOutline;

SwStoryOutline *sw_story_outline_new (const SwContent *content);

/* Moves on to newer @content, if that has the same rows. */
gboolean sw_story_outline_follow (SwStoryOutline *self, const SwContent *content);
void sw_story_outline_free (SwStoryOutline *self);

const SwContent *sw_story_outline_get_content (const SwStoryOutline *self);

/* Returns: (nullable) */
const SwOutlineRow *sw_story_outline_find (const SwStoryOutline *self, const char *key);

/* @expanded: the keys of the rows that are open
 * @query: when not empty, lists what matches it instead
 * Returns: (transfer container): the keys of the rows in sight. */
GPtrArray *
sw_story_outline_list (const SwStoryOutline *self, GHashTable *expanded, const char *query);

char *sw_story_outline_dup_title (const SwStoryOutline *self, const SwOutlineRow *row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwStoryOutline, sw_story_outline_free)

G_END_DECLS
