#pragma once

#include "core/sw-arena.h"
#include "format/sw-json.h"

G_BEGIN_DECLS

/* An object or array with more children than this has an index. */
#define SW_JSON_WIDE 64

struct _SwJson
{
  SwJsonNode root; /* first, so that any node can find its tree */
  GBytes *bytes;
  SwArena *arena;
  const char *data;
  gsize size;
  gboolean lenient;
  gboolean has_comments;
  gpointer landmarks;  /* made once, for sw_json_locate_node() */
  GHashTable *indexes; /* maps each wide object to its members by key; may be NULL */
  GHashTable *rows;    /* likewise each wide array to a C array of its elements */
};

void sw_json_index_members (SwJson *self, const SwJsonNode *object);
void sw_json_index_elements (SwJson *self, const SwJsonNode *array);

/* Returns: the place of @self in its array. */
guint sw_json_node_get_index (const SwJsonNode *self);

const SwJson *sw_json_node_get_tree (const SwJsonNode *self);

/* Returns: the length of the comment at @offset, without its line end; 0 if there is none, or
 *   it is never closed. */
gsize sw_json_measure_comment (const SwJson *self, gsize offset);

/* Returns: (transfer full): the blanks that begin the line on which @offset lies. */
char *sw_json_dup_margin (const SwJson *self, gsize offset);

/* Copies the text from @start to the end of @node, with @old_margin and the line ends replaced
 * on every line that does not begin inside a string. */
char *sw_json_dup_shifted (const SwJsonNode *node,
                           gsize start,
                           const char *old_margin,
                           const char *new_margin,
                           const char *newline);

/* Returns: (transfer full) (nullable): the unescaped steps of @pointer. */
GStrv sw_json_pointer_split (const char *pointer);

/* Returns: the array index that @step spells, or -1. */
gint64 sw_json_pointer_parse_index (const char *step);

const SwJsonNode *sw_json_node_step (const SwJsonNode *self, const char *step);

G_END_DECLS
