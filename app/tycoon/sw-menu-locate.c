/* From a place in a page to the slot that shows it. */

#include "config.h"

#include "tycoon/sw-menu-screen.h"

static gboolean
holds (const SwJsonNode *outer, const SwJsonNode *node)
{
  while (node != NULL && node != outer)
    node = node->parent;

  return node != NULL;
}

static int
find_cell (const SwZoo *zoo,
           const SwMenuSource *source,
           const SwMenuVisit *visit,
           const SwJsonNode *node)
{
  g_autoptr (SwMenuScreen) screen = sw_menu_screen_new (zoo, source, visit);

  for (int cell = 0; cell < screen->menu->n_cells; cell++)
    {
      const SwSlot *slot = sw_menu_screen_get_authored (screen, cell);

      if (slot != NULL && holds (slot->item, node))
        return cell;
    }

  return -1;
}

SwMenuVisit *
sw_menu_visit_new_at (const SwZoo *zoo, const char *path, const char *pointer, int *cell)
{
  const SwZooEntry *entry = sw_zoo_find_entry_at (zoo, path, pointer);
  g_autoptr (SwMenuSource) source = NULL;
  g_autoptr (SwMenuVisit) visit = NULL;
  g_autoptr (SwMenu) menu = NULL;
  const SwJsonNode *node;

  if (!sw_zoo_entry_is_menu (entry) || sw_zoo_find_entry (zoo, entry->id) != entry)
    return NULL;

  node = sw_document_lookup (entry->page->document, pointer);
  menu = sw_menu_new (zoo, entry);
  source = sw_menu_sample_new (zoo, SW_SAMPLE_TYPICAL);
  visit = sw_menu_visit_new (entry->id, NULL);
  visit->sees_all = TRUE;

  /* The view that it opens on is tried first. */
  for (guint i = 0; (*cell = find_cell (zoo, source, visit, node)) < 0; i++)
    {
      if (i == menu->views->len)
        return NULL;
      sw_menu_visit_open (visit, sw_menu_get_text (menu->views->pdata[i], "id"));
    }

  return g_steal_pointer (&visit);
}
