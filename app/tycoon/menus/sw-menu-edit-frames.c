/* Adding and removing frames and views. */

#include "config.h"

#include "format/sw-minimessage.h"
#include "tycoon/menus/sw-menu-edit-private.h"

#include <glib/gi18n.h>
#include <string.h>

/* Returns: its id. */
static const char *
add_frame (SwEdit *self, const SwCellRange *range, gboolean is_per_view)
{
  SwPlace root = sw_edit_ensure_frames (self);
  const char *id = sw_edit_make_id (self, is_per_view ? "body" : "frame");

  if (!is_per_view)
    sw_edit_add_layout (self, "simple", id, "items: []");
  sw_edit_insert (self, root, "frames", G_MAXUINT,
                  sw_edit_describe_frame (self, id, range, is_per_view ? SW_VIEW_LAYOUT : id));

  return id;
}

gboolean
sw_menu_add_frame (SwChange *change,
                   const SwMenuScreen *screen,
                   const SwCellRange *range,
                   gboolean is_per_view,
                   GError **error)
{
  SwEdit edit = sw_edit_begin (change, screen);

  add_frame (&edit, range, is_per_view);

  return sw_edit_finish (&edit, error);
}

gboolean
sw_menu_place_frame (SwChange *change,
                     const SwMenuScreen *screen,
                     const SwMenuArea *frame,
                     const SwCellRange *range,
                     GError **error)
{
  SwEdit edit = sw_edit_begin (change, screen);
  SwCellRange old = sw_menu_frame_get_range (frame->frame);
  SwPlace place = sw_edit_locate (&edit, frame->frame);

  sw_edit_set_int (&edit, place, "x", old.x + range->x - frame->range.x);
  sw_edit_set_int (&edit, place, "y", old.y + range->y - frame->range.y);
  sw_edit_set_int (&edit, place, "width", range->width);
  sw_edit_set_int (&edit, place, "height", range->height);

  return sw_edit_finish (&edit, error);
}

gboolean
sw_menu_remove_frame (SwChange *change,
                      const SwMenuScreen *screen,
                      const SwJsonNode *frame,
                      GError **error)
{
  SwEdit edit = sw_edit_begin (change, screen);

  sw_edit_take_out (&edit, sw_edit_locate (&edit, frame));

  return sw_edit_finish (&edit, error);
}

static gboolean
is_tab (const SwSlot *slot)
{
  return slot != NULL && slot->tag != NULL && g_str_has_prefix (slot->tag, SW_TAB_PREFIX);
}

static gboolean
is_filler (const SwSlot *slot)
{
  g_autofree char *name = slot->name != NULL ? sw_minimessage_dup_plain (slot->name) : NULL;

  return name != NULL && sw_text_is_blank (name);
}

/* @covers_fillers: whether a painted filler leaves its cell free, as it does for a button
 * Returns: a free cell, after the last tab if possible; -1 if there is none. */
static int
choose_tab_cell (const SwMenuScreen *screen, gboolean is_per_view, gboolean covers_fillers)
{
  int n_cells = screen->menu->n_cells;
  int start = 0;

  for (int cell = 0; cell < n_cells; cell++)
    if (is_tab (sw_menu_screen_get_authored (screen, cell)))
      start = cell + 1;

  for (int i = 0; i < n_cells; i++)
    {
      int cell = (start + i) % n_cells;
      const SwMenuArea *surface = sw_menu_screen_find_surface (screen, cell);
      const SwSlot *slot = sw_menu_screen_get_authored (screen, cell);

      if (surface != NULL && surface->is_per_view == is_per_view && !surface->is_scrolled &&
          (surface->layout == NULL || sw_menu_layout_is (surface->layout, "simple")) &&
          (slot == NULL ||
           (!slot->is_bearing && (!sw_edit_is_single (slot) || slot->layout != surface->layout ||
                                  (covers_fillers && is_filler (slot))))))
        return cell;
    }

  return -1;
}

int
sw_edit_choose_free_cell (const SwMenuScreen *screen, gboolean is_per_view)
{
  int cell = choose_tab_cell (screen, is_per_view, FALSE);

  return cell >= 0 ? cell : choose_tab_cell (screen, !is_per_view, FALSE);
}

char *
sw_menu_add_view (SwChange *change, const SwMenuScreen *screen, const char *name, GError **error)
{
  SwEdit edit = sw_edit_begin (change, screen);
  const SwCellRange body = { 0, 1, SW_MENU_COLUMNS, screen->menu->n_rows - 1 };
  g_autofree char *slug = sw_text_to_slug (name);
  g_autofree char *id = g_strdup (sw_edit_make_id (&edit, *slug != '\0' ? slug : "view"));
  const char *label = sw_text_is_blank (name) ? id : name;
  int cell = choose_tab_cell (screen, FALSE, TRUE);
  const char *frame = sw_menu_find_main_frame (screen->menu, NULL);

  if (cell < 0)
    cell = choose_tab_cell (screen, TRUE, TRUE);
  if (cell < 0)
    sw_edit_refuse (&edit, _ ("There is no free slot for its tab. Erase one first."));
  else
    sw_edit_add_item (&edit, sw_menu_screen_find_surface (screen, cell), cell, NULL,
                      sw_edit_describe_tab (&edit, id, label));

  if (frame == NULL && body.height > 0)
    frame = add_frame (&edit, &body, TRUE);
  if (frame != NULL &&
      sw_menu_find_layout (screen->menu, FORMAT (&edit, "%s_%s", id, frame)) == NULL)
    sw_edit_add_layout (&edit, "simple", FORMAT (&edit, "%s_%s", id, frame), "items: []");
  sw_edit_insert (&edit, sw_edit_locate (&edit, screen->menu->entry->node), "views", G_MAXUINT,
                  FORMAT (&edit, "{id: %s, name: %s}", sw_edit_quote (&edit, id),
                          sw_edit_quote (&edit, label)));

  return sw_edit_finish (&edit, error) ? g_steal_pointer (&id) : NULL;
}

gboolean
sw_menu_remove_view (SwChange *change, const SwMenuScreen *screen, GError **error)
{
  SwEdit edit = sw_edit_begin (change, screen);
  g_autoptr (GPtrArray) tabs = g_ptr_array_new ();
  const char *id = sw_menu_get_text (screen->view, "id");
  const SwJsonNode *entry = sw_menu_find_owner (screen->menu, screen->view)->node;

  for (guint i = 0; i < screen->slots->len; i++)
    if (is_tab (screen->slots->pdata[i]) &&
        g_str_equal (((const SwSlot *) screen->slots->pdata[i])->tag + strlen (SW_TAB_PREFIX), id))
      g_ptr_array_add (tabs, screen->slots->pdata[i]);
  sw_edit_remove_slots (&edit, tabs);

  if (screen->view == NULL)
    sw_edit_refuse (&edit, _ ("No view is open."));
  else
    sw_edit_take_out (&edit, sw_edit_locate (&edit, screen->view));
  if (g_str_equal (sw_menu_get_text (entry, "defaultViewId"), id))
    sw_edit_set (&edit, sw_edit_locate (&edit, entry), "defaultViewId", "''");

  return sw_edit_finish (&edit, error);
}
