#include "config.h"

#include "tycoon/pages/sw-tycoon-saving.h"

#include "files/sw-world-lock.h"
#include "tycoon/pages/sw-page-file.h"

#include <glib/gi18n.h>

static gboolean
pages_differ (const SwSnapshot *now, const SwSnapshot *saved, const SwKind *kind)
{
  g_autoptr (GPtrArray) pages = sw_tycoon_list_pages (now, kind);
  g_autoptr (GPtrArray) old_pages = sw_tycoon_list_pages (saved, kind);
  gboolean differs = pages->len != old_pages->len;

  for (guint i = 0; !differs && i < pages->len; i++)
    differs = !sw_document_equal (pages->pdata[i], old_pages->pdata[i]);

  return differs;
}

guint
sw_tycoon_count_provisional_changes (const SwTycoon *zoo, const SwSnapshot *saved)
{
  const GPtrArray *entries = sw_tycoon_get_entries (zoo);
  guint count = 0;

  for (guint i = 0; i < entries->len; i++)
    {
      const SwTycoonEntry *entry = g_ptr_array_index (entries, i);
      const SwDocument *old = sw_snapshot_lookup (saved, entry->page->document->path);

      if (entry->blueprint != NULL && entry->blueprint->is_provisional &&
          old != entry->page->document &&
          !sw_json_node_equal (sw_page_file_find (old, entry->id), entry->node))
        count++;
    }

  return count;
}

/* @server: tells where the world is */
static char *
dup_warning (const SwTycoon *zoo,
             const SwSnapshot *saved,
             const SwLayout *server,
             gboolean knows_of_jar)
{
  const SwSnapshot *now = sw_tycoon_get_snapshot (zoo);
  guint n_provisional = knows_of_jar ? 0 : sw_tycoon_count_provisional_changes (zoo, saved);
  g_autoptr (GString) text = g_string_new (NULL);

  if ((pages_differ (now, saved, SW_KIND (PAGE)) ||
       pages_differ (now, saved, SW_KIND (STAGED_PAGE))) &&
      sw_world_lock_probe (server) == SW_LOCK_HELD)
    g_string_append (text,
                     _ ("The server is running. Typewriter’s web panel keeps the old pages in "
                        "memory, and its next publish undoes your edits. Stop the server first."));

  if (n_provisional > 0)
    {
      g_string_append (text, text->len > 0 ? "\n\n" : "");
      g_string_append_printf (
          text,
          ngettext (
              "%u entry has a provisional type, and a server skips a type that it does not know. "
              "Press “Choose the JAR…” on the Overview, or put Tycoon’s JAR in "
              "plugins/Typewriter/extensions.",
              "%u entries have a provisional type, and a server skips a type that it does not "
              "know. Press “Choose the JAR…” on the Overview, or put Tycoon’s JAR in "
              "plugins/Typewriter/extensions.",
              n_provisional),
          n_provisional);
    }

  return text->len > 0 ? g_strdup (text->str) : NULL;
}

char *
sw_tycoon_dup_save_warning (const SwTycoon *zoo, const SwSnapshot *saved, gboolean knows_of_jar)
{
  return dup_warning (zoo, saved, sw_snapshot_get_layout (saved), knows_of_jar);
}

char *
sw_tycoon_dup_snapshot_warning (const SwSnapshot *now, const SwSnapshot *saved)
{
  g_autoptr (GPtrArray) problems = sw_problem_list_new ();
  g_autoptr (SwBlueprints) blueprints = NULL;
  g_autoptr (SwCatalog) catalog = NULL;
  g_autoptr (SwLayout) whole = NULL;
  g_autoptr (SwTycoon) zoo = NULL;

  if (!pages_differ (now, saved, SW_KIND (PAGE)) &&
      !pages_differ (now, saved, SW_KIND (STAGED_PAGE)))
    return NULL;

  blueprints = sw_blueprints_load (sw_snapshot_get_layout (now));
  catalog = sw_catalog_new (sw_rules_get (SW_GAME_2_2));
  zoo = sw_tycoon_load (now, blueprints, catalog, NULL, problems);

  /* The layout of a single file has not looked for the world. */
  whole = sw_layout_discover (sw_snapshot_get_layout (now)->root, NULL);

  return dup_warning (zoo, saved, whole != NULL ? whole : sw_snapshot_get_layout (now), FALSE);
}
