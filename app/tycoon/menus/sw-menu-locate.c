/* From a place in a page to the part of a menu that shows it. */

#include "config.h"

#include "tycoon/menus/sw-menu-private.h"

static gboolean
holds (const SwJsonNode *outer, const SwJsonNode *node)
{
  while (node != NULL && node != outer)
    node = node->parent;

  return node != NULL;
}

static gboolean
found (SwMenuPlace *place, SwMenuPart part, guint index)
{
  *place = (SwMenuPlace){ part, (int) index };

  return TRUE;
}

/* A template without an item is reported at the slot that it leaves empty. */
static gboolean
is_about_template (const SwSlot *slot, const SwTycoon *zoo, const SwJsonNode *node)
{
  const SwJsonNode *template;

  if (slot->button == NULL || slot->button->template_key == NULL)
    return FALSE;

  template = sw_button_find_template (slot->button, zoo);

  return holds (template, node) ||
         (node == slot->item &&
          g_str_equal (sw_menu_stack_get_material (sw_json_node_get_member (template, "item")),
                       SW_MATERIAL_AIR));
}

static gboolean
find_slot (const SwMenuScreen *screen, const SwJsonNode *node, SwMenuPlace *place)
{
  for (int cell = 0; cell < screen->menu->n_cells; cell++)
    {
      const SwSlot *slot = sw_menu_screen_get_authored (screen, cell);

      if (slot != NULL && is_about_template (slot, screen->menu->zoo, node))
        return found (place, SW_MENU_PART_TEMPLATE, cell);
      if (slot != NULL && holds (slot->item, node))
        return found (place, SW_MENU_PART_ITEM, cell);
    }

  return FALSE;
}

/* A view or a frame, or an item that is covered or out of bounds. */
static gboolean
find_other (const SwMenuScreen *screen, const SwJsonNode *node, SwMenuPlace *place)
{
  if (holds (screen->view, node))
    return found (place, SW_MENU_PART_VIEW, 0);

  for (guint i = 0; i < screen->frames->len; i++)
    if (holds (g_array_index (screen->frames, SwMenuArea, i).frame, node))
      return found (place, SW_MENU_PART_FRAME, i);

  for (guint i = 0; i < screen->slots->len; i++)
    if (holds (((const SwSlot *) screen->slots->pdata[i])->item, node))
      return found (place, SW_MENU_PART_UNSEEN, 0);

  return FALSE;
}

/* The view that the menu opens on is tried first. */
static SwMenuVisit *
search_views (const SwMenu *menu,
              const SwJsonNode *node,
              gboolean (*find) (const SwMenuScreen *, const SwJsonNode *, SwMenuPlace *),
              SwMenuPlace *place)
{
  g_autoptr (SwMenuSource) source = sw_menu_sample_new (menu->zoo, SW_SAMPLE_TYPICAL);
  g_autoptr (SwMenuVisit) visit = sw_menu_visit_new (menu->entry->id, NULL);

  visit->sees_all = TRUE;
  for (guint i = 0;; i++)
    {
      g_autoptr (SwMenuScreen) screen = sw_menu_screen_new (menu->zoo, source, visit);

      if (find (screen, node, place))
        return g_steal_pointer (&visit);
      if (i == menu->views->len)
        return NULL;
      sw_menu_visit_open (visit, sw_menu_get_text (menu->views->pdata[i], "id"));
    }
}

SwMenuVisit *
sw_menu_visit_new_at (const SwTycoon *zoo,
                      const char *path,
                      const char *pointer,
                      SwMenuPlace *place)
{
  const SwTycoonEntry *owner = sw_tycoon_find_entry_at (zoo, path, pointer);
  const SwTycoonEntry *entry = owner != NULL && owner->kind == SW_TYCOON_MENU_CONFIG
                                   ? sw_tycoon_get_first (zoo, SW_TYCOON_MENU)
                                   : owner;
  g_autoptr (SwMenu) menu = NULL;
  const SwJsonNode *node;
  SwMenuVisit *visit;

  if (owner == NULL || !sw_zoo_entry_is_menu (entry) ||
      sw_tycoon_find_entry (zoo, entry->id) != entry)
    return NULL;

  node = sw_document_lookup (owner->page->document, pointer);
  menu = sw_menu_new (zoo, entry);
  visit = search_views (menu, node, find_slot, place);

  return visit != NULL ? visit : search_views (menu, node, find_other, place);
}
