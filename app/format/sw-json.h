/* JSON as the game reads it (Gson, lenient), parsed into a tree of spans over the file's bytes.
 *
 * A tree never changes, so threads may share it. Functions that take a node accept NULL. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define SW_JSON_MAX_SIZE ((gsize) 32 * 1024 * 1024)
#define SW_JSON_MAX_DEPTH 256

#define SW_JSON_ERROR (sw_json_error_quark ())

typedef enum
{
  SW_JSON_ERROR_SYNTAX,
  SW_JSON_ERROR_ENCODING,
  SW_JSON_ERROR_EMPTY, /* nothing but blanks and comments */
  SW_JSON_ERROR_LIMIT,
  SW_JSON_ERROR_POINTER, /* a pointer is malformed or leads nowhere */
} SwJsonError;

typedef enum
{
  SW_JSON_NULL,
  SW_JSON_BOOL,
  SW_JSON_NUMBER,
  SW_JSON_STRING,
  SW_JSON_ARRAY,
  SW_JSON_OBJECT,
} SwJsonKind;

typedef struct _SwJson SwJson;
typedef struct _SwJsonNode SwJsonNode;

struct _SwJsonNode
{
  SwJsonKind kind;
  guint n_children;

  /* Byte offsets. The null that a stray comma adds to an array is empty. */
  guint key_start; /* both equal @start outside an object */
  guint key_end;
  guint start;
  guint end;

  const char *key;  /* NULL outside an object */
  const char *text; /* a string's value; a number as written; "true" or "false"; else NULL */

  const SwJsonNode *parent;
  const SwJsonNode *first; /* children in file order, repeated keys included */
  const SwJsonNode *next;
};

GQuark sw_json_error_quark (void);

/* @error_offset: (out) (optional): the byte at which reading failed
 * Returns: (transfer full) (nullable) */
SwJson *sw_json_parse (GBytes *bytes, gsize *error_offset, GError **error);
SwJson *sw_json_parse_text (const char *text, GError **error);
void sw_json_free (SwJson *self);

GBytes *sw_json_get_bytes (const SwJson *self);
const SwJsonNode *sw_json_get_root (const SwJson *self);

/* Whether the text is standard JSON, needing none of the game's leniency. */
gboolean sw_json_is_strict (const SwJson *self);

/* Returns: (nullable): the node that an RFC 6901 pointer names. */
const SwJsonNode *sw_json_lookup (const SwJson *self, const char *pointer);

/* Turns a byte offset into a line and a column, in characters from 1. */
void sw_json_locate (GBytes *bytes, gsize offset, guint *line, guint *column);

/* The same for where @node's key begins. After the first call it no longer scans the file. */
void sw_json_locate_node (const SwJson *self, const SwJsonNode *node, guint *line, guint *column);

/* Returns: (nullable): the last member called @key, which is the one the game keeps. */
const SwJsonNode *sw_json_node_get_member (const SwJsonNode *self, const char *key);
const SwJsonNode *sw_json_node_get_child (const SwJsonNode *self, guint index);
char *sw_json_node_dup_pointer (const SwJsonNode *self);

static inline gboolean
sw_json_node_is (const SwJsonNode *self, SwJsonKind kind)
{
  return self != NULL && self->kind == kind;
}

/* Members in any order, and numbers by value. */
gboolean sw_json_node_equal (const SwJsonNode *a, const SwJsonNode *b);

/* The game's coercions: "3" is an int, 1.5 is the int 1, "yes" is false, [x] is x.
 * They return FALSE or NULL where the game would throw. */
gboolean sw_json_node_to_int (const SwJsonNode *self, int *value);
gboolean sw_json_node_to_int64 (const SwJsonNode *self, gint64 *value);
gboolean sw_json_node_to_double (const SwJsonNode *self, double *value);
gboolean sw_json_node_to_bool (const SwJsonNode *self, gboolean *value);
const char *sw_json_node_to_string (const SwJsonNode *self);

/* Returns: (transfer full): @parent with one more step, escaped. */
char *sw_json_pointer_join (const char *parent, const char *key);

/* Whether @pointer names @outer or something inside it. */
gboolean sw_json_pointer_is_within (const char *pointer, const char *outer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwJson, sw_json_free)

G_END_DECLS
