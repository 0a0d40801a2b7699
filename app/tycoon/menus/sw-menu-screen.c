/* From slots to the grid. */

#include "config.h"

#include "tycoon/menus/sw-menu-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define BUDGET 20000

gboolean
sw_menu_build_may_see (const SwMenuBuild *self, const SwJsonNode *object)
{
  return self->visit->sees_all || sw_menu_source_may_see (self->source, object);
}

const SwMenuOffset *
sw_menu_build_add_offset (SwMenuBuild *self, const char *axis, const char *id, int last)
{
  SwMenuOffset *offset = sw_arena_alloc_n (self->screen->arena, SwMenuOffset, 1);

  offset->key = sw_arena_printf (self->screen->arena, "%s %s", axis, id);
  offset->last = MAX (last, 0);
  offset->position =
      MIN (GPOINTER_TO_INT (g_hash_table_lookup (self->visit->offsets, offset->key)), offset->last);
  g_ptr_array_add (self->screen->offsets, offset);

  return offset;
}

static const SwJsonNode *
choose_view (const SwMenuBuild *self)
{
  const SwMenu *menu = self->screen->menu;
  const SwJsonNode *candidates[] = {
    sw_menu_find_view (menu, self->visit->view_id),
    sw_menu_find_view (menu, menu->default_view_id),
    menu->views->len > 0 ? menu->views->pdata[0] : NULL,
  };

  for (guint i = 0; i < G_N_ELEMENTS (candidates); i++)
    if (candidates[i] != NULL && sw_menu_build_may_see (self, candidates[i]))
      return candidates[i];

  return NULL;
}

static void
wire_tab (SwMenuBuild *self, SwSlot *slot)
{
  const char *id = slot->tag + strlen (SW_TAB_PREFIX);
  const SwJsonNode *view = sw_menu_find_view (self->screen->menu, id);

  if (view == NULL)
    slot->note = _ ("It is the tab of a view that does not exist, so it does nothing.");
  else if (sw_menu_build_may_see (self, view))
    slot->command = sw_arena_printf (self->screen->arena, "gui:view %s", id);
  else
    {
      slot->fate = SW_SLOT_HIDDEN;
      slot->note = _ ("Its view is hidden from this player.");
    }
}

static int
get_cell (const SwMenuScreen *self, const SwSlot *slot)
{
  const SwCellRange grid = { 0, 0, SW_MENU_COLUMNS, self->menu->n_rows };
  int cell =
      sw_cell_range_contains (&grid, slot->x, slot->y) ? slot->y * SW_MENU_COLUMNS + slot->x : -1;

  return cell < self->menu->n_cells ? cell : -1;
}

static void
settle (SwMenuBuild *self)
{
  SwMenuScreen *screen = self->screen;

  for (guint i = 0; i < screen->slots->len; i++)
    {
      SwSlot *slot = g_ptr_array_index (screen->slots, i);
      int cell = get_cell (screen, slot);

      if (slot->fate == SW_SLOT_PRESENT && slot->tag != NULL &&
          g_str_has_prefix (slot->tag, SW_TAB_PREFIX))
        wire_tab (self, slot);

      if (cell < 0 && (slot->fate != SW_SLOT_CROPPED || !slot->is_arranged))
        slot->fate = SW_SLOT_OUTSIDE;
      else if (slot->fate == SW_SLOT_PRESENT && !slot->is_fallback &&
               (screen->cells[cell] == NULL || slot->is_bearing >= screen->cells[cell]->is_bearing))
        screen->cells[cell] = slot;
    }

  for (int cell = 0; cell < screen->menu->n_cells; cell++)
    if (screen->cells[cell] != NULL)
      sw_menu_build_dress (self, screen->cells[cell]);

  for (guint i = 0; i < screen->slots->len; i++)
    {
      SwSlot *slot = g_ptr_array_index (screen->slots, i);

      if (slot->is_fallback && slot->fate == SW_SLOT_PRESENT &&
          sw_menu_screen_get_shown (screen, get_cell (screen, slot)) == NULL)
        screen->cells[get_cell (screen, slot)] = slot;
    }
}

static const char *
explain_nothing (const SwMenuScreen *self)
{
  const SwJsonNode *root = sw_menu_find_layout (self->menu, self->menu->root_id);

  if (self->menu->n_cells == 0 || sw_menu_layout_is (root, "book"))
    return _ ("This menu opens a book, which has no slots.");
  if (sw_menu_layout_is (root, "merchant"))
    return _ ("This menu opens a trade screen, which has no slots.");
  if (root == NULL)
    return _ ("This menu has no root layout, so it opens empty.");

  return self->view == NULL && self->menu->views->len > 0
             ? _ ("Its first view is hidden from this player, so none is open.")
             : NULL;
}

SwMenuScreen *
sw_menu_screen_new (const SwTycoon *zoo, const SwMenuSource *source, const SwMenuVisit *visit)
{
  const SwTycoonEntry *entry = sw_tycoon_find_entry (zoo, visit->menu_id);
  g_autoptr (GPtrArray) open_layouts = g_ptr_array_new ();
  SwMenuBuild build = { NULL, source, visit, .open_layouts = open_layouts, .budget = BUDGET };
  SwMenuScreen *self;

  if (!sw_zoo_entry_is_menu (entry))
    return NULL;

  self = build.screen = g_new0 (SwMenuScreen, 1);
  self->zoo = sw_tycoon_ref (zoo);
  self->arena = sw_arena_new ((gsize) 32 * 1024);
  self->menu = sw_menu_new (zoo, entry);
  self->slots = g_ptr_array_new ();
  self->frames = g_array_new (FALSE, FALSE, sizeof (SwMenuArea));
  self->surfaces = g_array_new (FALSE, FALSE, sizeof (SwMenuArea));
  self->offsets = g_ptr_array_new ();
  self->lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  self->view = choose_view (&build);
  self->title = sw_menu_build_make_title (&build);
  self->note = explain_nothing (self);
  sw_menu_build_arrange (&build);
  sw_menu_build_fill_lists (&build);
  settle (&build);

  return self;
}

void
sw_menu_screen_free (SwMenuScreen *self)
{
  g_ptr_array_unref (self->lists);
  g_ptr_array_unref (self->offsets);
  g_array_unref (self->surfaces);
  g_array_unref (self->frames);
  g_ptr_array_unref (self->slots);
  sw_menu_free (self->menu);
  sw_arena_free (self->arena);
  sw_tycoon_unref (self->zoo);
  g_free (self);
}

const SwSlot *
sw_menu_screen_get_shown (const SwMenuScreen *self, int cell)
{
  const SwSlot *slot = cell >= 0 && cell < self->menu->n_cells ? self->cells[cell] : NULL;

  return slot != NULL && !g_str_equal (slot->material, SW_MATERIAL_AIR) ? slot : NULL;
}

/* Returns: (nullable): the last slot at @cell that is absent for a reason worth telling. */
static const SwSlot *
find_absent (const SwMenuScreen *self, int cell)
{
  const SwSlot *winner = self->cells[cell];

  for (guint i = self->slots->len; i > 0; i--)
    {
      const SwSlot *slot = g_ptr_array_index (self->slots, i - 1);

      if (slot != winner && slot->item != NULL && get_cell (self, slot) == cell &&
          (slot->fate != SW_SLOT_PRESENT || slot->is_bearing))
        return slot;
    }

  return NULL;
}

const SwSlot *
sw_menu_screen_get_authored (const SwMenuScreen *self, int cell)
{
  const SwSlot *winner;
  const SwSlot *absent;

  if (cell < 0 || cell >= self->menu->n_cells)
    return NULL;

  winner = self->cells[cell];
  absent = find_absent (self, cell);

  return winner == NULL || (absent != NULL && !winner->is_bearing) ? absent : winner;
}

const SwMenuArea *
sw_menu_screen_find_surface (const SwMenuScreen *self, int cell)
{
  const SwMenuArea *best = NULL;

  for (guint i = 0; i < self->surfaces->len; i++)
    {
      const SwMenuArea *surface = &g_array_index (self->surfaces, SwMenuArea, i);

      /* The smallest, since a background covers everything. */
      if (sw_cell_range_contains (&surface->range, cell % SW_MENU_COLUMNS,
                                  cell / SW_MENU_COLUMNS) &&
          (best == NULL ||
           surface->range.width * surface->range.height <= best->range.width * best->range.height))
        best = surface;
    }

  return best;
}

char *
sw_menu_screen_dup_explanation (const SwMenuScreen *self, int cell)
{
  const SwSlot *slot = sw_menu_screen_get_authored (self, cell);
  const SwMenuArea *surface = sw_menu_screen_find_surface (self, cell);
  const SwSlot *absent;

  if (slot != NULL && slot->note != NULL)
    return g_strdup (slot->note);

  absent = slot != NULL ? find_absent (self, cell) : NULL;
  if (absent != NULL && absent->fate == SW_SLOT_PRESENT)
    return g_strdup_printf (
        _ ("It covers a button of the layout “%s”, which players cannot reach."),
        sw_menu_get_text (absent->layout, "id"));
  if (slot != NULL)
    return NULL;

  if (self->note != NULL || surface == NULL)
    return g_strdup (self->note != NULL ? self->note : _ ("No frame with items covers this slot."));
  if (surface->layout != NULL)
    return g_strdup_printf (_ ("The layout “%s” has no item here."), surface->layout_id);

  return g_strdup_printf (surface->is_per_view ? _ ("This view has nothing for the frame “%s” yet.")
                                               : _ ("The frame “%s” has no layout."),
                          sw_menu_get_text (surface->frame, "id"));
}
