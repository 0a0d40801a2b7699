/* One version of one file. It never changes: an edit makes another. */

#pragma once

#include "core/sw-problem.h"
#include "format/sw-json.h"

G_BEGIN_DECLS

typedef struct
{
  char *path;
  const char *name; /* the last part of @path */
  GBytes *bytes;    /* NULL when the file could not be read */
  SwJson *json;     /* NULL when it is not JSON by name, or did not parse */
  GError *error;    /* why it could not be read or parsed; else NULL */
  gsize error_offset;
} SwDocument;

SwDocument *sw_document_new (const char *path, GBytes *bytes);

/* A file that cannot be read gives a document too, with its @error set. */
SwDocument *sw_document_load (const char *path, const char *filename);

/* Returns: (transfer full) (nullable): the same, but NULL where there is no such file. */
SwDocument *sw_document_load_if_there (const char *path, const char *filename);

/* NULL stands for no file, and these three accept it. */
SwDocument *sw_document_ref (const SwDocument *self);
void sw_document_unref (SwDocument *self);
GBytes *sw_document_get_bytes (const SwDocument *self);

/* Returns: (transfer full): a table from paths to documents or NULL, which owns both. */
GHashTable *sw_document_table_new (void);

/* Whether both hold the same bytes. Either may be NULL. */
gboolean sw_document_equal (const SwDocument *a, const SwDocument *b);

/* Also true of names that only an owner would take for JSON: "a.JSON", "a.json.txt". */
gboolean sw_document_is_json_name (const char *name);

/* Whether it is the hidden "._NAME" in which macOS keeps a copied file's attributes. */
gboolean sw_document_is_mac_companion (const SwDocument *self);

/* Returns: (nullable): the node at @pointer; NULL too when @self is NULL or did not parse. */
const SwJsonNode *sw_document_lookup (const SwDocument *self, const char *pointer);

/* For a pass over thousands of documents. Each tree has left the processor's cache since it was
 * parsed, and following its pointers would wait for each node in turn. */
void sw_document_prefetch (const SwDocument *self);

/* Returns: (nullable): the root object. Without one, adds to @problems the reason, followed by
 *   the sentence @outcome, which says what the game does about it. */
const SwJsonNode *
sw_document_require_object (const SwDocument *self, const char *outcome, GPtrArray *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwDocument, sw_document_unref)

G_END_DECLS
