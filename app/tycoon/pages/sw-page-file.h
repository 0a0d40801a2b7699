/* What one Typewriter page yields on its own. Zoos share it while its document stays the same. */

#pragma once

#include "tycoon/pages/sw-tycoon.h"

G_BEGIN_DECLS

typedef struct
{
  SwPageFile page;
  SwTycoonEntry *entries;
  guint n_entries;

  SwArena *arena;
  GPtrArray *problems;
} SwPageReading;

SwPageReading *sw_page_reading_new (const SwDocument *document,
                                    const SwBlueprints *blueprints,
                                    const SwCatalog *catalog);
SwPageReading *sw_page_reading_ref (SwPageReading *self);
void sw_page_reading_unref (SwPageReading *self);

/* Returns: (transfer container) (element-type SwDocument): the pages or staged pages that
 * Typewriter reads. */
GPtrArray *sw_tycoon_list_pages (const SwSnapshot *snapshot, const SwKind *kind);

/* Returns: (nullable): the first of @page's entries, and the one with the id @id. */
const SwJsonNode *sw_page_file_get_first (const SwDocument *page);
const SwJsonNode *sw_page_file_find (const SwDocument *page, const char *id);

/* Returns: (nullable) */
const char *sw_tycoon_node_get_text (const SwJsonNode *object, const char *key);
const char *sw_tycoon_node_get_type (const SwJsonNode *entry);

G_END_DECLS
