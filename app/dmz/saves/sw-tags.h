/* A player's raw tags as one outline, to browse, search and compare. Where another store wins over
 * the file, its tags stand in the place of the file's copy. */

#pragma once

#include "dmz/saves/sw-player.h"

G_BEGIN_DECLS

typedef struct _SwTagNode SwTagNode;

struct _SwTagNode
{
  SwNbtTag tag;
  char *label;      /* its key; in a list, the id that it holds or else its position */
  guint position;   /* in its parent */
  gboolean is_data; /* it is the compound of the mod's tags */
  const SwTagNode *parent;
  GPtrArray *children; /* NULL for a number, a string or an array */
};

/* Returns: (transfer full): the root, which borrows from @player. */
SwTagNode *sw_tags_new (const SwPlayer *player);
void sw_tags_free (SwTagNode *root);

/* "Stats › STR". Paths among the mod's tags begin there. */
char *sw_tag_node_dup_path (const SwTagNode *self);

/* The value as SNBT, cut short if it is long; for a list or a compound, its size. */
char *sw_tag_node_dup_summary (const SwTagNode *self);

/* Returns: (transfer container) (element-type SwTagNode): at most @limit values whose path or
 *   summary has the words of @text. */
GPtrArray *sw_tags_search (const SwTagNode *root, const char *text, guint limit);

typedef struct
{
  char *path;
  char *ours; /* either is NULL where that side lacks the tag */
  char *theirs;
} SwTagDifference;

void sw_tag_difference_clear (gpointer data);

/* Returns: (transfer full) (element-type SwTagDifference) */
GArray *sw_tags_compare (const SwPlayer *ours, const SwPlayer *theirs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwTagNode, sw_tags_free)

G_END_DECLS
