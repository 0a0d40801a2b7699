/* The first pass of a load: the ids that the server's files define. */

#include "core/sw-version.h"
#include "dmz/config/sw-world-private.h"

/* A file that the game has yet to upgrade lacks what the new version brings. */
static gboolean
is_current (const SwDocument *document, const SwRules *rules)
{
  return sw_version_belongs_to (
      sw_json_node_to_string (sw_document_lookup (document, "/configVersion")), rules);
}

static void
mark_complete (SwCatalog *catalog, const SwSnapshot *snapshot, const SwRules *rules)
{
  static const SwIdKind race_kinds[] = { SW_ID_RACE, SW_ID_CLASS, SW_ID_FORM_GROUP, SW_ID_FORM };

  if (is_current (sw_snapshot_lookup_kind (snapshot, SW_KIND (SKILLS), NULL), rules))
    sw_catalog_mark_complete (catalog, SW_ID_SKILL, "");

  /* With a default race at hand, the folder is the game's own and not a hand-picked part. */
  if (is_current (sw_snapshot_lookup_kind (snapshot, SW_KIND (RACE_STATS), "saiyan"), rules))
    for (guint i = 0; i < G_N_ELEMENTS (race_kinds); i++)
      sw_catalog_mark_complete (catalog, race_kinds[i], "");
}

static void
define (SwCatalog *catalog, const SwReference *reference)
{
  gboolean is_new = sw_catalog_lookup (catalog, reference->kind, reference->id) == NULL;
  SwCatalogEntry *entry = sw_catalog_add (catalog, reference->kind, reference->id, NULL);

  entry->is_own |= is_new;
  if (reference->field != NULL)
    entry->traits |= reference->field->traits;
}

void
sw_settings_declare (SwCatalog *catalog, const SwSnapshot *snapshot, const SwRules *rules)
{
  g_autoptr (SwArena) arena = sw_arena_new (4096);
  g_autoptr (GArray) mentions = sw_mentions_find (snapshot, rules, SW_FEEDS_CATALOG, arena);

  for (guint i = 0; i < mentions->len; i++)
    {
      const SwMention *mention = &g_array_index (mentions, SwMention, i);

      if (mention->defines)
        define (catalog, &mention->reference);
    }
  sw_placements_declare (catalog, snapshot, rules);
  sw_dragon_packs_declare (catalog, snapshot);

  mark_complete (catalog, snapshot, rules);
}
