/* A server's Typewriter pages as the plugin would load them, Tycoon's entries among them. It never
 * changes, so threads may share it. */

#pragma once

#include "files/sw-snapshot.h"
#include "schema/sw-reader.h"
#include "tycoon/pages/sw-blueprint.h"

G_BEGIN_DECLS

typedef struct _SwTycoon SwTycoon;

typedef struct
{
  const SwDocument *document; /* in pages/ */
  const char *id;             /* its file's name without .json */
  const char *name;
  const char *type; /* NULL when the page is broken */
} SwPageFile;

typedef struct
{
  const SwPageFile *page;
  const SwJsonNode *node;
  const char *id;
  const char *name;
  const char *type;
  const SwBlueprint *blueprint; /* NULL for a type that nothing here describes */
  SwTycoonKind kind;

  /* The entries, materials and mobs that it names. For an unknown type: each text that is an
   * entry's id. */
  const SwReference *references;
  guint n_references;
} SwTycoonEntry;

/* @previous: (nullable): an earlier zoo, whose work on unchanged pages is reused */
SwTycoon *sw_tycoon_load (const SwSnapshot *snapshot,
                          SwBlueprints *blueprints,
                          SwCatalog *catalog,
                          const SwTycoon *previous,
                          GPtrArray *problems);
SwTycoon *sw_tycoon_ref (const SwTycoon *self);
void sw_tycoon_unref (SwTycoon *self);

const SwSnapshot *sw_tycoon_get_snapshot (const SwTycoon *self);
const SwBlueprints *sw_tycoon_get_blueprints (const SwTycoon *self);
const SwCatalog *sw_tycoon_get_catalog (const SwTycoon *self);

/* Returns: (transfer none) (element-type SwPageFile) */
const GPtrArray *sw_tycoon_get_pages (const SwTycoon *self);

/* Returns: (transfer none) (element-type SwTycoonEntry): in page order; all, or those of one kind.
 */
const GPtrArray *sw_tycoon_get_entries (const SwTycoon *self);
const GPtrArray *sw_tycoon_get_kind (const SwTycoon *self, SwTycoonKind kind);

/* Returns: (nullable) */
const SwTycoonEntry *sw_tycoon_find_entry (const SwTycoon *self, const char *id);
const SwTycoonEntry *
sw_tycoon_find_of_kind (const SwTycoon *self, SwTycoonKind kind, const char *id);
const SwTycoonEntry *sw_tycoon_get_first (const SwTycoon *self, SwTycoonKind kind);

/* Returns: (nullable): the entry that holds the place @pointer of the document @path. */
const SwTycoonEntry *
sw_tycoon_find_entry_at (const SwTycoon *self, const char *path, const char *pointer);

/* That of its kind, unless it is an animal's model. */
SwTycoonGroup sw_tycoon_get_group (const SwTycoon *self, const SwTycoonEntry *entry);

/* Whether there is any entry of Tycoon's. */
gboolean sw_tycoon_has_tycoon (const SwTycoon *self);

/* Fields go by their documented names at any depth, so that the rules hold for whatever nesting
 * Tycoon's JAR has. A variable, a disabled optional and null count as absent. @self may be NULL. */

/* Returns: (nullable) */
const SwJsonNode *sw_tycoon_entry_find (const SwTycoonEntry *self, const char *name);

/* These give the documented default for what is absent. A text is never NULL. */
double sw_tycoon_entry_get_number (const SwTycoonEntry *self, const char *name);
const char *sw_tycoon_entry_get_text (const SwTycoonEntry *self, const char *name);

/* The same for the first entry of @kind, or the defaults alone if there is none. */
double sw_tycoon_get_number (const SwTycoon *self, SwTycoonKind kind, const char *name);
const char *sw_tycoon_get_text (const SwTycoon *self, SwTycoonKind kind, const char *name);

/* Returns: (nullable): the first element of the list @name. */
const SwJsonNode *sw_tycoon_entry_get_first (const SwTycoonEntry *self, const char *name);

/* Returns: (transfer full): its display name as plain text, else its name, made readable. */
char *sw_tycoon_entry_dup_title (const SwTycoonEntry *self);

/* Returns: (transfer full): "Research Category", or an unknown type made readable. */
char *sw_tycoon_entry_dup_type_label (const SwTycoonEntry *self);

typedef enum
{
  SW_ENTRY_MATCH_NONE,
  SW_ENTRY_MATCH_WORDS,
  SW_ENTRY_MATCH_TYPE, /* the query is its type's name, here or in Tycoon's documentation */
  SW_ENTRY_MATCH_NAME, /* the query is its title or its id */
} SwEntryMatch;

/* @query: from sw_text_fold() */
SwEntryMatch sw_tycoon_entry_match (const SwTycoonEntry *self, const char *query);

/* Whether a reference field with @tags, which may be NULL, can name @self. */
gboolean sw_tycoon_entry_fits (const SwTycoonEntry *self, const char *tags);

/* Returns: (transfer full) (nullable): what the plugin has stored for an artifact entry, read from
 *   disk now. It is in no snapshot, so no change can write it. NULL when there is no such file. */
SwDocument *sw_tycoon_load_artifact (const SwTycoon *self, const SwTycoonEntry *entry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwTycoon, sw_tycoon_unref)

G_END_DECLS
