/* A server's Typewriter pages as the plugin would load them, Tycoon's entries among them. It never
 * changes, so threads may share it. */

#pragma once

#include "schema/sw-reader.h"
#include "server/sw-snapshot.h"
#include "tycoon/sw-blueprint.h"

G_BEGIN_DECLS

typedef struct _SwZoo SwZoo;

typedef struct
{
  const SwDocument *document; /* in pages/ */
  const char *id;             /* its file's name without .json */
  const char *name;
  const char *type; /* NULL when the page is broken */
} SwZooPage;

typedef struct
{
  const SwZooPage *page;
  const SwJsonNode *node;
  const char *id;
  const char *name;
  const char *type;
  const SwBlueprint *blueprint; /* NULL for a type that nothing here describes */
  SwZooKind kind;

  /* The entries, materials and mobs that it names. For an unknown type: each text that is an
   * entry's id. */
  const SwReference *references;
  guint n_references;
} SwZooEntry;

/* @previous: (nullable): an earlier zoo, whose work on unchanged pages is reused */
SwZoo *sw_zoo_load (const SwSnapshot *snapshot,
                    SwBlueprints *blueprints,
                    SwCatalog *catalog,
                    const SwZoo *previous,
                    GPtrArray *problems);
SwZoo *sw_zoo_ref (const SwZoo *self);
void sw_zoo_unref (SwZoo *self);

const SwSnapshot *sw_zoo_get_snapshot (const SwZoo *self);
const SwBlueprints *sw_zoo_get_blueprints (const SwZoo *self);
const SwCatalog *sw_zoo_get_catalog (const SwZoo *self);

/* Returns: (transfer none) (element-type SwZooPage) */
const GPtrArray *sw_zoo_get_pages (const SwZoo *self);

/* Returns: (transfer none) (element-type SwZooEntry): in page order; all, or those of one kind. */
const GPtrArray *sw_zoo_get_entries (const SwZoo *self);
const GPtrArray *sw_zoo_get_kind (const SwZoo *self, SwZooKind kind);

/* Returns: (nullable) */
const SwZooEntry *sw_zoo_find_entry (const SwZoo *self, const char *id);
const SwZooEntry *sw_zoo_find_of_kind (const SwZoo *self, SwZooKind kind, const char *id);
const SwZooEntry *sw_zoo_get_first (const SwZoo *self, SwZooKind kind);

/* Returns: (nullable): the entry that holds the place @pointer of the document @path. */
const SwZooEntry *sw_zoo_find_entry_at (const SwZoo *self, const char *path, const char *pointer);

/* Whether there is any entry of Tycoon's. */
gboolean sw_zoo_has_tycoon (const SwZoo *self);

/* Fields go by their documented names at any depth, so that the rules hold for whatever nesting
 * Tycoon's JAR has. A variable, a disabled optional and null count as absent. @self may be NULL. */

/* Returns: (nullable) */
const SwJsonNode *sw_zoo_entry_find (const SwZooEntry *self, const char *name);

/* These give the documented default for what is absent. A text is never NULL. */
double sw_zoo_entry_get_number (const SwZooEntry *self, const char *name);
const char *sw_zoo_entry_get_text (const SwZooEntry *self, const char *name);

/* The same for the first entry of @kind, or the defaults alone if there is none. */
double sw_zoo_get_number (const SwZoo *self, SwZooKind kind, const char *name);
const char *sw_zoo_get_text (const SwZoo *self, SwZooKind kind, const char *name);

/* Returns: (nullable): the first element of the list @name. */
const SwJsonNode *sw_zoo_entry_get_first (const SwZooEntry *self, const char *name);

/* Returns: (transfer full): its display name as plain text, else its name, made readable. */
char *sw_zoo_entry_dup_title (const SwZooEntry *self);

/* Returns: (transfer full): "Research Category", or an unknown type made readable. */
char *sw_zoo_entry_dup_type_label (const SwZooEntry *self);

/* Whether a reference field with @tags, which may be NULL, can name @self. */
gboolean sw_zoo_entry_fits (const SwZooEntry *self, const char *tags);

/* Returns: (transfer full) (nullable): what the plugin has stored for an artifact entry, read from
 *   disk now. It is in no snapshot, so no change can write it. NULL when there is no such file. */
SwDocument *sw_zoo_load_artifact (const SwZoo *self, const SwZooEntry *entry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwZoo, sw_zoo_unref)

G_END_DECLS
