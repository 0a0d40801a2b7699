/* Painting, erasing and moving items. */

#include "config.h"

#include "format/sw-json-write.h"
#include "tycoon/menus/sw-menu-edit-private.h"
#include "tycoon/pages/sw-tycoon-author-private.h"
#include "tycoon/pages/sw-tycoon-values.h"

#include <glib/gi18n.h>

/* Lists fill in the order of declaration, so a marker goes before those that are read after it. */
SwPlace
sw_edit_add_item (SwEdit *self,
                  const SwMenuArea *surface,
                  int cell,
                  const char *tag,
                  const char *item)
{
  SwPlace layout = sw_edit_ensure_layout (self, surface);
  const SwButton *button = sw_button_from_tag (tag, NULL);
  guint index = G_MAXUINT;
  SwPlace added;
  int x;
  int y;

  if (self->error != NULL)
    return layout;

  x = cell % SW_MENU_COLUMNS - surface->origin_x;
  y = cell / SW_MENU_COLUMNS - surface->origin_y;
  SW_MENU_FOREACH (other, button != NULL ? sw_edit_look (self, layout) : NULL, "items")
    {
      g_autofree char *other_tag = sw_menu_item_dup_tag (other);
      int row = sw_menu_get_int (other, "y", 0);

      if (sw_button_from_tag (other_tag, NULL) == button &&
          (row > y || (row == y && sw_menu_get_int (other, "x", 0) > x)))
        index = MIN (index, sw_edit_get_index (other));
    }

  /* @item is an object, or the members of a new one, which gets its cell without two more edits. */
  added = sw_edit_insert (self, layout, "items", index,
                          *item == '{' ? item : FORMAT (self, "{x: %d, y: %d, %s}", x, y, item));
  sw_edit_set_int (self, added, "x", x);
  sw_edit_set_int (self, added, "y", y);

  return added;
}

static gboolean
has_repetition (const GPtrArray *slots, const SwJsonNode *item, int repetition)
{
  for (guint i = 0; i < slots->len; i++)
    if (((const SwSlot *) slots->pdata[i])->item == item &&
        ((const SwSlot *) slots->pdata[i])->repetition == repetition)
      return TRUE;

  return FALSE;
}

/* Replaces @slot's item by the runs of its cells that are not among @gone. */
static void
carve (SwEdit *self, const SwSlot *slot, const GPtrArray *gone)
{
  SwRepetition cells = sw_menu_item_get_repetition (slot->item, slot->layout);
  const char *copy = sw_edit_keep (self, sw_json_node_dup_strict (slot->item));
  guint index = sw_edit_get_index (slot->item);

  if (cells.count * cells.n_lines > 10 * SW_MENU_MAX_CELLS)
    sw_edit_refuse (self,
                    _ ("This item repeats too often to take single slots out of it. Change its "
                       "repetition in its form."));
  sw_edit_take_out (self, sw_edit_locate (self, slot->item));

  for (int first = 0, end; self->error == NULL && first < cells.count * cells.n_lines;
       first = MAX (end, first + 1))
    {
      SwPlace run;
      int x;
      int y;

      for (end = first; end < (first / cells.count + 1) * cells.count &&
                        !has_repetition (gone, slot->item, end);)
        end++;
      if (end == first)
        continue;

      sw_repetition_locate (&cells, first, &x, &y);
      run = sw_edit_insert (self, sw_edit_locate (self, slot->layout), "items", index++, copy);
      sw_edit_set_int (self, run, "x", x);
      sw_edit_set_int (self, run, "y", y);
      sw_edit_set_int (self, run, "count", end - first);
      sw_edit_set_int (self, run, "repeatY", 1);
    }
}

static gboolean
is_in_items (const SwSlot *slot)
{
  return slot->item->key == NULL && g_strcmp0 (slot->item->parent->key, "items") == 0;
}

static int
compare_backwards (gconstpointer a, gconstpointer b)
{
  const SwJsonNode *one = (*(const SwSlot *const *) a)->item;
  const SwJsonNode *other = (*(const SwSlot *const *) b)->item;

  return one->start != other->start ? (one->start < other->start ? 1 : -1)
                                    : (one > other) - (one < other);
}

/* From the end of the file, so that the places of the others hold. */
void
sw_edit_remove_slots (SwEdit *self, GPtrArray *slots)
{
  g_ptr_array_sort (slots, compare_backwards);

  for (guint i = 0; i < slots->len; i++)
    {
      const SwSlot *slot = g_ptr_array_index (slots, i);

      if (i > 0 && slot->item == ((const SwSlot *) slots->pdata[i - 1])->item)
        continue;

      /* A button of a page or a scrolling area goes with the object that gives its role. */
      if (is_in_items (slot))
        carve (self, slot, slots);
      else
        sw_edit_take_out (self, sw_edit_locate (self, g_strcmp0 (slot->item->key, "item") == 0
                                                          ? slot->item->parent
                                                          : slot->item));
    }
}

gboolean
sw_edit_is_single (const SwSlot *slot)
{
  SwRepetition cells = sw_menu_item_get_repetition (slot->item, slot->layout);

  return cells.count * cells.n_lines == 1;
}

static void
clear (SwEdit *self, const SwCellRange *range, gboolean keeps_background)
{
  g_autoptr (GPtrArray) slots = g_ptr_array_new ();

  for (int cell = 0; cell < self->menu->n_cells; cell++)
    {
      const SwSlot *slot = sw_menu_screen_get_authored (self->screen, cell);
      const SwMenuArea *surface = sw_menu_screen_find_surface (self->screen, cell);

      if (slot == NULL || slot->item == NULL || !sw_cell_range_contains (range, slot->x, slot->y))
        continue;
      if (!keeps_background || slot->is_bearing ||
          (sw_edit_is_single (slot) && surface != NULL && surface->layout == slot->layout))
        g_ptr_array_add (slots, (gpointer) slot);
    }

  sw_edit_remove_slots (self, slots);
}

gboolean
sw_menu_erase (SwChange *change,
               const SwMenuScreen *screen,
               const SwCellRange *range,
               GError **error)
{
  SwEdit edit = sw_edit_begin (change, screen);

  clear (&edit, range, FALSE);

  return sw_edit_finish (&edit, error);
}

static const char *
describe_button (SwEdit *self,
                 const char *material,
                 const char *name,
                 const char *prefix,
                 const char *type)
{
  return FORMAT (self, "item: %s, displayName: %s, buttonPrefix: '%s', buttonType: %s",
                 sw_edit_keep (self, sw_tycoon_item_dup_json (material)),
                 sw_edit_quote (self, name), prefix, sw_edit_quote (self, type));
}

const char *
sw_edit_describe_tab (SwEdit *self, const char *id, const char *label)
{
  return describe_button (self, "BOOK", FORMAT (self, "<green>%s", label), SW_TAB_PREFIX, id);
}

/* A pager turns the list that has most slots in the view. */
static const char *
choose_list_id (SwEdit *self)
{
  const SwSlot *last = NULL;

  for (guint i = 0; i < self->screen->slots->len; i++)
    {
      const SwSlot *slot = g_ptr_array_index (self->screen->slots, i);

      if (slot->button != NULL && slot->button->template_key != NULL &&
          (last == NULL || slot->marker > last->marker))
        last = slot;
    }

  return last != NULL ? sw_edit_keep (self, sw_button_dup_list_id (last->button)) : "list";
}

static const char *
describe_brush (SwEdit *self, const SwBrush *brush)
{
  const SwButton *button = brush->button;

  if (brush->view_id != NULL)
    return sw_edit_describe_tab (
        self, brush->view_id,
        sw_menu_view_get_label (sw_menu_find_view (self->menu, brush->view_id)));
  if (button == NULL)
    return FORMAT (self, "item: %s, displayName: '<gray>'",
                   sw_edit_keep (self, sw_tycoon_item_dup_json (brush->material)));
  if (button->template_key != NULL)
    return FORMAT (self, "buttonPrefix: '%s', buttonType: %s", SW_BUTTON_PREFIX, button->name);

  return describe_button (
      self, button->material, FORMAT (self, "<yellow>%s", _ (button->caption)), SW_BUTTON_PREFIX,
      button->kind == SW_BUTTON_PAGER ? FORMAT (self, "%s:%s", button->name, choose_list_id (self))
                                      : button->name);
}

gboolean
sw_edit_is_button (const SwSlot *slot)
{
  return slot != NULL && slot->item != NULL &&
         (slot->tag != NULL || !is_in_items (slot) ||
          sw_menu_get_first (slot->item, "interactionList") != NULL ||
          sw_menu_get_first (slot->item, "triggers") != NULL);
}

/* A filler goes around buttons, but under a pager, which shows it while it is not needed. */
static void
fill (SwEdit *self, const SwCellRange *range, const char *item)
{
  g_autoptr (GPtrArray) old = g_ptr_array_new ();
  gboolean is_free[SW_MENU_MAX_CELLS] = { FALSE };
  gboolean has_room = FALSE;

  for (int cell = 0; cell < self->menu->n_cells; cell++)
    if (sw_cell_range_contains (range, cell % SW_MENU_COLUMNS, cell / SW_MENU_COLUMNS))
      {
        const SwSlot *slot = sw_menu_screen_get_authored (self->screen, cell);

        is_free[cell] = !sw_edit_is_button (slot) || slot->button == &sw_buttons[SW_BUTTON_PAGER];
        has_room |= !sw_edit_is_button (slot);
      }

  for (guint i = 0; i < self->screen->slots->len; i++)
    {
      const SwSlot *slot = g_ptr_array_index (self->screen->slots, i);
      int cell = slot->y * SW_MENU_COLUMNS + slot->x;
      const SwMenuArea *surface;

      if (slot->item == NULL || sw_edit_is_button (slot) ||
          !sw_cell_range_contains (range, slot->x, slot->y) || cell < 0 ||
          cell >= self->menu->n_cells || !is_free[cell])
        continue;

      surface = sw_menu_screen_find_surface (self->screen, cell);
      if (slot->is_bearing ||
          (sw_edit_is_single (slot) && surface != NULL && surface->layout == slot->layout))
        g_ptr_array_add (old, (gpointer) slot);
    }

  if (!has_room)
    sw_edit_refuse (self, _ ("A filler goes around lists, tabs and buttons. To replace one, erase "
                             "it first."));
  sw_edit_remove_slots (self, old);
  for (int cell = 0; cell < self->menu->n_cells; cell++)
    if (is_free[cell])
      sw_edit_add_item (self, sw_menu_screen_find_surface (self->screen, cell), cell, NULL, item);
}

gboolean
sw_menu_paint (SwChange *change,
               const SwMenuScreen *screen,
               const SwCellRange *range,
               const SwBrush *brush,
               GError **error)
{
  SwEdit edit = sw_edit_begin (change, screen);
  const char *item = describe_brush (&edit, brush);
  const char *tag =
      brush->button != NULL ? FORMAT (&edit, SW_BUTTON_PREFIX "%s", brush->button->name) : NULL;

  if (brush->material != NULL)
    {
      fill (&edit, range, item);
      return sw_edit_finish (&edit, error);
    }

  clear (&edit, range, TRUE);
  for (int cell = 0; cell < screen->menu->n_cells; cell++)
    if (sw_cell_range_contains (range, cell % SW_MENU_COLUMNS, cell / SW_MENU_COLUMNS))
      sw_edit_add_item (&edit, sw_menu_screen_find_surface (screen, cell), cell, tag, item);

  if (edit.error == NULL && brush->button != NULL && brush->button->template_key != NULL)
    sw_menu_ensure_template (change, screen->menu->zoo, brush->button, &edit.error);

  return sw_edit_finish (&edit, error);
}

static void
shift (SwEdit *self, const SwSlot *slot, int to)
{
  sw_edit_set_int (self, sw_edit_locate (self, slot->item), "x",
                   sw_menu_get_int (slot->item, "x", 0) + to % SW_MENU_COLUMNS - slot->x);
  sw_edit_set_int (self, sw_edit_locate (self, slot->item), "y",
                   sw_menu_get_int (slot->item, "y", 0) + to / SW_MENU_COLUMNS - slot->y);
}

/* Whether @slot must be written elsewhere in the file to be at @to. */
static gboolean
needs_new_place (SwEdit *self, const SwSlot *slot, int to)
{
  const SwMenuArea *surface = sw_menu_screen_find_surface (self->screen, to);

  return is_in_items (slot) && sw_edit_is_single (slot) &&
         (surface == NULL || surface->layout != slot->layout ||
          (slot->button != NULL && slot->button->template_key != NULL));
}

static void
exchange (SwEdit *self, const SwSlot *const slots[2], const int targets[2])
{
  g_autoptr (GPtrArray) leaving = g_ptr_array_new ();

  for (guint i = 0; i < 2; i++)
    if (slots[i] != NULL && needs_new_place (self, slots[i], targets[i]))
      g_ptr_array_add (leaving, (gpointer) slots[i]);
    else if (slots[i] != NULL)
      shift (self, slots[i], targets[i]);

  sw_edit_remove_slots (self, leaving);

  for (guint i = 0; i < 2; i++)
    if (slots[i] != NULL && g_ptr_array_find (leaving, slots[i], NULL))
      sw_edit_add_item (self, sw_menu_screen_find_surface (self->screen, targets[i]), targets[i],
                        slots[i]->tag,
                        sw_edit_keep (self, sw_json_node_dup_strict (slots[i]->item)));
}

gboolean
sw_menu_move (SwChange *change, const SwMenuScreen *screen, int from, int to, GError **error)
{
  SwEdit edit = sw_edit_begin (change, screen);
  const SwSlot *slot = sw_menu_screen_get_authored (screen, from);
  const SwSlot *other = sw_menu_screen_get_authored (screen, to);

  if (slot == NULL || slot->item == NULL)
    sw_edit_refuse (&edit, _ ("There is no item here to move."));
  else if (slot->is_arranged && other != NULL && other->is_arranged &&
           other->layout == slot->layout)
    sw_change_move (change, sw_edit_locate (&edit, slot->item).path,
                    sw_edit_locate (&edit, slot->item).pointer, sw_edit_get_index (other->item),
                    &edit.error);
  else if (slot->is_arranged)
    sw_edit_refuse (&edit,
                    _ ("This layout arranges its items by itself. Move one onto another to change "
                       "their order."));
  else if (from != to)
    {
      gboolean swaps = other != NULL && other->item != NULL && !other->is_arranged &&
                       sw_edit_is_single (other) && sw_edit_is_single (slot) &&
                       (other->is_bearing || other->layout == slot->layout);

      exchange (&edit, (const SwSlot *[]){ slot, swaps ? other : NULL }, (const int[]){ to, from });
    }

  return sw_edit_finish (&edit, error);
}

gboolean
sw_menu_ensure_template (SwChange *change,
                         const SwTycoon *zoo,
                         const SwButton *button,
                         GError **error)
{
  const SwJsonNode *template = sw_button_find_template (button, zoo);
  const SwTycoonEntry *config = sw_tycoon_get_first (zoo, SW_TYCOON_MENU_CONFIG);
  const SwBlueprint *blueprint;
  g_autofree char *id = config != NULL ? g_strdup (config->id) : NULL;
  g_autofree char *value = NULL;

  /* The owner's texts are not ours to replace. */
  if (!g_str_equal (sw_menu_stack_get_material (sw_json_node_get_member (template, "item")),
                    SW_MATERIAL_AIR) ||
      !sw_text_is_blank (sw_menu_get_text (template, "name")) ||
      sw_menu_get_first (template, "lore") != NULL)
    return TRUE;

  if (id == NULL &&
      (blueprint = sw_tycoon_require_kind (zoo, SW_TYCOON_MENU_CONFIG, error)) != NULL)
    id = sw_tycoon_add_entry (change, zoo, blueprint, "menu_settings", error);
  value = sw_menu_dup_template (button);

  return id != NULL && sw_tycoon_set_field (change, zoo, id, button->template_key, value, error);
}

char *
sw_menu_dup_template (const SwButton *button)
{
  g_autofree char *stack = sw_tycoon_item_dup_json (button->material);
  g_autofree char *line = g_strconcat ("<gray>", _ (button->caption), NULL);
  g_autofree char *quoted = sw_json_quote (line);

  return g_strdup_printf ("{item: %s, name: '<yellow>%s', lore: [%s]}", stack,
                          sw_button_get_name_tag (button), quoted);
}
