#include "config.h"

#include "tycoon/sw-menu-edit.h"

#include "format/sw-json-write.h"
#include "tycoon/sw-menu-private.h"
#include "tycoon/sw-zoo-author-private.h"

#include <glib/gi18n.h>
#include <string.h>

/* After a failure the other steps do nothing. */
typedef struct
{
  SwChange *change;
  const SwMenuScreen *screen;
  const SwMenu *menu;
  SwArena *arena;
  GError *error;
} Edit;

/* A value that need not exist yet. */
typedef struct
{
  const char *path;
  const char *pointer;
} Place;

#define FORMAT(self, ...) sw_arena_printf ((self)->arena, __VA_ARGS__)

static Edit
begin (SwChange *change, const SwMenuScreen *screen)
{
  return (Edit){ change, screen, screen->menu, sw_arena_new ((gsize) 16 * 1024) };
}

static gboolean
finish (Edit *self, GError **error)
{
  sw_arena_free (self->arena);
  if (self->error != NULL)
    g_propagate_error (error, self->error);

  return self->error == NULL;
}

static void
refuse (Edit *self, const char *reason)
{
  if (self->error == NULL)
    g_set_error_literal (&self->error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, reason);
}

static const char *
keep (Edit *self, char *text)
{
  const char *kept = FORMAT (self, "%s", text);

  g_free (text);

  return kept;
}

static const char *
quote (Edit *self, const char *text)
{
  return keep (self, sw_json_quote (text));
}

static Place
locate (Edit *self, const SwJsonNode *node)
{
  return (Place){ sw_menu_find_owner (self->menu, node)->page->document->path,
                  keep (self, sw_json_node_dup_pointer (node)) };
}

static Place
below (Edit *self, Place place, const char *key)
{
  return (Place){ place.path, FORMAT (self, "%s/%s", place.pointer, key) };
}

/* Returns: (nullable): valid until the next step. */
static const SwJsonNode *
look (Edit *self, Place place)
{
  return sw_document_lookup (sw_change_get_document (self->change, place.path), place.pointer);
}

static void
set (Edit *self, Place object, const char *key, const char *value)
{
  if (self->error == NULL)
    sw_change_set (self->change, object.path, below (self, object, key).pointer, value,
                   &self->error);
}

static void
set_int (Edit *self, Place object, const char *key, int value)
{
  if (sw_menu_get_int (look (self, object), key, G_MININT) != value)
    set (self, object, key, FORMAT (self, "%d", value));
}

static void
take_out (Edit *self, Place place)
{
  if (self->error == NULL)
    sw_change_remove (self->change, place.path, place.pointer, &self->error);
}

/* An @index past the end appends. */
static Place
insert (Edit *self, Place object, const char *key, guint index, const char *value)
{
  Place list = below (self, object, key);
  guint length =
      sw_json_node_is (look (self, list), SW_JSON_ARRAY) ? look (self, list)->n_children : 0;
  Place element = below (self, list, FORMAT (self, "%u", MIN (index, length)));

  if (length == 0)
    set (self, object, key, FORMAT (self, "[%s]", value));
  else if (index >= length)
    set (self, list, "-", value);
  else if (self->error == NULL)
    sw_change_insert (self->change, element.path, element.pointer, value, &self->error);

  return element;
}

static guint
get_index (const SwJsonNode *element)
{
  guint index = 0;

  for (const SwJsonNode *other = element->parent->first; other != element; other = other->next)
    index++;

  return index;
}

/* Layouts */

/* Returns: a place without a path if there is none. It finds those of this change too. */
static Place
find_layout (Edit *self, const char *id)
{
  Place entry = locate (self, self->menu->entry->node);

  if (sw_menu_find_layout (self->menu, id) != NULL)
    return locate (self, sw_menu_find_layout (self->menu, id));

  SW_MENU_FOREACH (element, look (self, entry), "layoutPool")
    if (g_str_equal (sw_menu_get_text (sw_json_node_get_member (element, "value"), "id"), id))
      return below (self, entry, FORMAT (self, "layoutPool/%u/value", get_index (element)));

  return (Place){ NULL };
}

static Place
add_layout (Edit *self, const char *kind, const char *id, const char *fields)
{
  return below (
      self,
      insert (self, locate (self, self->menu->entry->node), "layoutPool", G_MAXUINT,
              FORMAT (self, "{case: %s, value: {id: %s, %s}}", kind, quote (self, id), fields)),
      "value");
}

static gboolean
is_id_taken (Edit *self, const char *id)
{
  for (guint i = 0; i < self->screen->frames->len; i++)
    if (g_str_equal (
            sw_menu_get_text (g_array_index (self->screen->frames, SwMenuArea, i).frame, "id"), id))
      return TRUE;

  return find_layout (self, id).path != NULL || sw_menu_find_view (self->menu, id) != NULL;
}

static const char *
make_id (Edit *self, const char *stem)
{
  const char *id = stem;

  for (guint attempt = 2; is_id_taken (self, id); attempt++)
    id = FORMAT (self, "%s_%u", stem, attempt);

  return id;
}

static const char *
get_root_id (Edit *self)
{
  const char *id =
      sw_menu_get_text (look (self, locate (self, self->menu->entry->node)), "mainLayoutId");

  return FORMAT (self, "%s", sw_text_is_blank (id) ? self->menu->root_id : id);
}

/* @surface: (nullable) */
static Place
ensure_layout (Edit *self, const SwMenuArea *surface)
{
  Place entry = locate (self, self->menu->entry->node);
  gboolean is_root = surface != NULL && surface->frame == NULL && !surface->is_scrolled;
  const char *id = surface != NULL ? surface->layout_id : "";

  if (is_root && sw_text_is_blank (id))
    {
      if (*get_root_id (self) == '\0')
        set (self, entry, "mainLayoutId", quote (self, make_id (self, "main")));
      id = get_root_id (self);
    }

  if (sw_text_is_blank (id))
    {
      refuse (self, _ ("No frame with a layout covers this slot. Add a frame there first."));
      return entry;
    }

  return find_layout (self, id).path != NULL ? find_layout (self, id)
                                             : add_layout (self, "simple", id, "items: []");
}

static const char *
describe_frame (Edit *self, const char *id, const SwCellRange *range, const char *layout_id)
{
  return FORMAT (self, "{id: %s, x: %d, y: %d, width: %d, height: %d, layoutId: %s}",
                 quote (self, id), range->x, range->y, range->width, range->height,
                 quote (self, layout_id));
}

/* Another kind of root becomes the first frame of a new one. */
static Place
ensure_frames (Edit *self)
{
  const SwCellRange all = { 0, 0, SW_MENU_COLUMNS, self->menu->n_rows };
  const char *old_id = get_root_id (self);
  Place old = find_layout (self, old_id);
  const char *id;

  if (old.path != NULL && sw_menu_layout_is (look (self, old), "frame"))
    return old;

  /* The suffix is what makes a menu cover the player's inventory. */
  id = FORMAT (self, "%s%s", make_id (self, "frames"),
               g_str_has_suffix (old_id, "_extended") ? "_extended" : "");
  set (self, locate (self, self->menu->entry->node), "mainLayoutId", quote (self, id));

  return add_layout (self, "frame", id,
                     FORMAT (self, "frames: [%s]",
                             old.path != NULL ? describe_frame (self, old_id, &all, old_id) : ""));
}

/* Items */

char *
sw_menu_dup_stack (const char *material)
{
  g_autofree char *quoted = sw_json_quote (material);

  return g_strdup_printf (
      "{case: custom_item, value: {components: [{case: material, value: {material: %s}}]}}",
      quoted);
}

/* Lists fill in the order of declaration, so a marker goes before those that are read after it. */
static Place
add_item (Edit *self, const SwMenuArea *surface, int cell, const char *tag, const char *item)
{
  Place layout = ensure_layout (self, surface);
  const SwButton *button = sw_button_from_tag (tag, NULL);
  guint index = G_MAXUINT;
  Place added;
  int x;
  int y;

  if (self->error != NULL)
    return layout;

  x = cell % SW_MENU_COLUMNS - surface->origin_x;
  y = cell / SW_MENU_COLUMNS - surface->origin_y;
  SW_MENU_FOREACH (other, button != NULL ? look (self, layout) : NULL, "items")
    {
      g_autofree char *other_tag = sw_menu_item_dup_tag (other);
      int row = sw_menu_get_int (other, "y", 0);

      if (sw_button_from_tag (other_tag, NULL) == button &&
          (row > y || (row == y && sw_menu_get_int (other, "x", 0) > x)))
        index = MIN (index, get_index (other));
    }

  /* An item that has no place yet gets it in front, without two more edits. */
  added = insert (self, layout, "items", index,
                  *item == '{' ? item : FORMAT (self, "{x: %d, y: %d, %s}", x, y, item));
  set_int (self, added, "x", x);
  set_int (self, added, "y", y);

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
carve (Edit *self, const SwSlot *slot, const GPtrArray *gone)
{
  SwRepetition cells = sw_menu_item_get_repetition (slot->item, slot->layout);
  const char *copy = keep (self, sw_json_node_dup_strict (slot->item));
  guint index = get_index (slot->item);

  if (cells.count * cells.n_lines > 10 * SW_MENU_MAX_CELLS)
    refuse (self, _ ("This item repeats too often to take single slots out of it. Change its "
                     "repetition in its form."));
  take_out (self, locate (self, slot->item));

  for (int first = 0, end; self->error == NULL && first < cells.count * cells.n_lines;
       first = MAX (end, first + 1))
    {
      Place run;
      int x;
      int y;

      for (end = first; end < (first / cells.count + 1) * cells.count &&
                        !has_repetition (gone, slot->item, end);)
        end++;
      if (end == first)
        continue;

      sw_repetition_locate (&cells, first, &x, &y);
      run = insert (self, locate (self, slot->layout), "items", index++, copy);
      set_int (self, run, "x", x);
      set_int (self, run, "y", y);
      set_int (self, run, "count", end - first);
      set_int (self, run, "repeatY", 1);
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
static void
remove_slots (Edit *self, GPtrArray *slots)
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
        take_out (self, locate (self, g_strcmp0 (slot->item->key, "item") == 0 ? slot->item->parent
                                                                               : slot->item));
    }
}

static gboolean
is_single (const SwSlot *slot)
{
  SwRepetition cells = sw_menu_item_get_repetition (slot->item, slot->layout);

  return cells.count * cells.n_lines == 1;
}

static void
clear (Edit *self, const SwCellRange *range, gboolean keeps_background)
{
  g_autoptr (GPtrArray) slots = g_ptr_array_new ();

  for (int cell = 0; cell < self->menu->n_cells; cell++)
    {
      const SwSlot *slot = sw_menu_screen_get_authored (self->screen, cell);
      const SwMenuArea *surface = sw_menu_screen_find_surface (self->screen, cell);

      if (slot == NULL || slot->item == NULL || !sw_cell_range_contains (range, slot->x, slot->y))
        continue;
      if (!keeps_background || slot->is_bearing ||
          (is_single (slot) && surface != NULL && surface->layout == slot->layout))
        g_ptr_array_add (slots, (gpointer) slot);
    }

  remove_slots (self, slots);
}

gboolean
sw_menu_erase (SwChange *change,
               const SwMenuScreen *screen,
               const SwCellRange *range,
               GError **error)
{
  Edit edit = begin (change, screen);

  clear (&edit, range, FALSE);

  return finish (&edit, error);
}

static const char *
describe_button (Edit *self,
                 const char *material,
                 const char *name,
                 const char *prefix,
                 const char *type)
{
  return FORMAT (self, "item: %s, displayName: %s, buttonPrefix: '%s', buttonType: %s",
                 keep (self, sw_menu_dup_stack (material)), quote (self, name), prefix,
                 quote (self, type));
}

static const char *
describe_tab (Edit *self, const char *id, const char *label)
{
  return describe_button (self, "BOOK", FORMAT (self, "<green>%s", label), SW_TAB_PREFIX, id);
}

/* A pager turns the list that has most slots in the view. */
static const char *
choose_list_id (Edit *self)
{
  const SwSlot *last = NULL;

  for (guint i = 0; i < self->screen->slots->len; i++)
    {
      const SwSlot *slot = g_ptr_array_index (self->screen->slots, i);

      if (slot->button != NULL && slot->button->template_key != NULL &&
          (last == NULL || slot->marker > last->marker))
        last = slot;
    }

  return last != NULL ? keep (self, sw_button_dup_list_id (last->button)) : "list";
}

static const char *
describe_brush (Edit *self, const SwBrush *brush)
{
  const SwButton *button = brush->button;

  if (brush->view_id != NULL)
    return describe_tab (self, brush->view_id,
                         sw_menu_view_get_label (sw_menu_find_view (self->menu, brush->view_id)));
  if (button == NULL)
    return FORMAT (self, "item: %s, displayName: '<gray>'",
                   keep (self, sw_menu_dup_stack (brush->material)));
  if (button->template_key != NULL)
    return FORMAT (self, "buttonPrefix: '%s', buttonType: %s", SW_BUTTON_PREFIX, button->name);

  return describe_button (
      self, button->material, FORMAT (self, "<yellow>%s", _ (button->caption)), SW_BUTTON_PREFIX,
      button->kind == SW_BUTTON_PAGER ? FORMAT (self, "%s:%s", button->name, choose_list_id (self))
                                      : button->name);
}

gboolean
sw_menu_paint (SwChange *change,
               const SwMenuScreen *screen,
               const SwCellRange *range,
               const SwBrush *brush,
               GError **error)
{
  Edit edit = begin (change, screen);
  const char *item = describe_brush (&edit, brush);
  const char *tag =
      brush->button != NULL ? FORMAT (&edit, SW_BUTTON_PREFIX "%s", brush->button->name) : NULL;

  clear (&edit, range, TRUE);
  for (int cell = 0; cell < screen->menu->n_cells; cell++)
    if (sw_cell_range_contains (range, cell % SW_MENU_COLUMNS, cell / SW_MENU_COLUMNS))
      add_item (&edit, sw_menu_screen_find_surface (screen, cell), cell, tag, item);

  if (edit.error == NULL && brush->button != NULL && brush->button->template_key != NULL)
    sw_menu_ensure_template (change, screen->menu->zoo, brush->button, &edit.error);

  return finish (&edit, error);
}

static void
shift (Edit *self, const SwSlot *slot, int to)
{
  set_int (self, locate (self, slot->item), "x",
           sw_menu_get_int (slot->item, "x", 0) + to % SW_MENU_COLUMNS - slot->x);
  set_int (self, locate (self, slot->item), "y",
           sw_menu_get_int (slot->item, "y", 0) + to / SW_MENU_COLUMNS - slot->y);
}

/* Whether @slot must be written elsewhere in the file to be at @to. */
static gboolean
needs_new_place (Edit *self, const SwSlot *slot, int to)
{
  const SwMenuArea *surface = sw_menu_screen_find_surface (self->screen, to);

  return is_in_items (slot) && is_single (slot) &&
         (surface == NULL || surface->layout != slot->layout ||
          (slot->button != NULL && slot->button->template_key != NULL));
}

static void
exchange (Edit *self, const SwSlot *const slots[2], const int targets[2])
{
  g_autoptr (GPtrArray) leaving = g_ptr_array_new ();

  for (guint i = 0; i < 2; i++)
    if (slots[i] != NULL && needs_new_place (self, slots[i], targets[i]))
      g_ptr_array_add (leaving, (gpointer) slots[i]);
    else if (slots[i] != NULL)
      shift (self, slots[i], targets[i]);

  remove_slots (self, leaving);

  for (guint i = 0; i < 2; i++)
    if (slots[i] != NULL && g_ptr_array_find (leaving, slots[i], NULL))
      add_item (self, sw_menu_screen_find_surface (self->screen, targets[i]), targets[i],
                slots[i]->tag, keep (self, sw_json_node_dup_strict (slots[i]->item)));
}

gboolean
sw_menu_move (SwChange *change, const SwMenuScreen *screen, int from, int to, GError **error)
{
  Edit edit = begin (change, screen);
  const SwSlot *slot = sw_menu_screen_get_authored (screen, from);
  const SwSlot *other = sw_menu_screen_get_authored (screen, to);

  if (slot == NULL || slot->item == NULL)
    refuse (&edit, _ ("There is no item here to move."));
  else if (slot->is_arranged && other != NULL && other->is_arranged &&
           other->layout == slot->layout)
    sw_change_move (change, locate (&edit, slot->item).path, locate (&edit, slot->item).pointer,
                    get_index (other->item), &edit.error);
  else if (slot->is_arranged)
    refuse (&edit, _ ("This layout arranges its items by itself. Move one onto another to change "
                      "their order."));
  else if (from != to)
    {
      gboolean swaps = other != NULL && other->item != NULL && !other->is_arranged &&
                       is_single (other) && is_single (slot) &&
                       (other->is_bearing || other->layout == slot->layout);

      exchange (&edit, (const SwSlot *[]){ slot, swaps ? other : NULL }, (const int[]){ to, from });
    }

  return finish (&edit, error);
}

/* Frames and views */

static void
add_frame (Edit *self, const SwCellRange *range, gboolean is_per_view)
{
  Place root = ensure_frames (self);
  const char *id = make_id (self, is_per_view ? "body" : "frame");

  if (!is_per_view)
    add_layout (self, "simple", id, "items: []");
  insert (self, root, "frames", G_MAXUINT,
          describe_frame (self, id, range, is_per_view ? SW_VIEW_LAYOUT : id));
}

gboolean
sw_menu_add_frame (SwChange *change,
                   const SwMenuScreen *screen,
                   const SwCellRange *range,
                   gboolean is_per_view,
                   GError **error)
{
  Edit edit = begin (change, screen);

  add_frame (&edit, range, is_per_view);

  return finish (&edit, error);
}

gboolean
sw_menu_place_frame (SwChange *change,
                     const SwMenuScreen *screen,
                     const SwMenuArea *frame,
                     const SwCellRange *range,
                     GError **error)
{
  Edit edit = begin (change, screen);
  SwCellRange old = sw_menu_frame_get_range (frame->frame);
  Place place = locate (&edit, frame->frame);

  set_int (&edit, place, "x", old.x + range->x - frame->range.x);
  set_int (&edit, place, "y", old.y + range->y - frame->range.y);
  set_int (&edit, place, "width", range->width);
  set_int (&edit, place, "height", range->height);

  return finish (&edit, error);
}

gboolean
sw_menu_remove_frame (SwChange *change,
                      const SwMenuScreen *screen,
                      const SwJsonNode *frame,
                      GError **error)
{
  Edit edit = begin (change, screen);

  take_out (&edit, locate (&edit, frame));

  return finish (&edit, error);
}

static gboolean
is_tab (const SwSlot *slot)
{
  return slot != NULL && slot->tag != NULL && g_str_has_prefix (slot->tag, SW_TAB_PREFIX);
}

/* Returns: a free shared cell, after the last tab if possible; -1 if there is none. */
static int
choose_tab_cell (const SwMenuScreen *screen)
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

      if (surface != NULL && !surface->is_per_view && !surface->is_scrolled &&
          (surface->layout == NULL || sw_menu_layout_is (surface->layout, "simple")) &&
          (slot == NULL ||
           (!slot->is_bearing && (!is_single (slot) || slot->layout != surface->layout))))
        return cell;
    }

  return -1;
}

static gboolean
has_view_frame (const SwMenuScreen *screen)
{
  for (guint i = 0; i < screen->frames->len; i++)
    if (g_array_index (screen->frames, SwMenuArea, i).is_per_view)
      return TRUE;

  return FALSE;
}

char *
sw_menu_add_view (SwChange *change, const SwMenuScreen *screen, const char *name, GError **error)
{
  Edit edit = begin (change, screen);
  const SwCellRange body = { 0, 1, SW_MENU_COLUMNS, screen->menu->n_rows - 1 };
  g_autofree char *slug = sw_text_to_slug (name);
  g_autofree char *id = g_strdup (make_id (&edit, *slug != '\0' ? slug : "view"));
  const char *label = sw_text_is_blank (name) ? id : name;
  int cell = choose_tab_cell (screen);

  if (cell < 0)
    refuse (&edit, _ ("There is no free slot for a tab outside the views’ own frames."));
  else
    add_item (&edit, sw_menu_screen_find_surface (screen, cell), cell, NULL,
              describe_tab (&edit, id, label));

  if (!has_view_frame (screen) && body.height > 0)
    add_frame (&edit, &body, TRUE);
  insert (&edit, locate (&edit, screen->menu->entry->node), "views", G_MAXUINT,
          FORMAT (&edit, "{id: %s, name: %s}", quote (&edit, id), quote (&edit, label)));

  return finish (&edit, error) ? g_steal_pointer (&id) : NULL;
}

gboolean
sw_menu_remove_view (SwChange *change, const SwMenuScreen *screen, GError **error)
{
  Edit edit = begin (change, screen);
  g_autoptr (GPtrArray) tabs = g_ptr_array_new ();
  const char *id = sw_menu_get_text (screen->view, "id");
  const SwJsonNode *entry = sw_menu_find_owner (screen->menu, screen->view)->node;

  for (guint i = 0; i < screen->slots->len; i++)
    if (is_tab (screen->slots->pdata[i]) &&
        g_str_equal (((const SwSlot *) screen->slots->pdata[i])->tag + strlen (SW_TAB_PREFIX), id))
      g_ptr_array_add (tabs, screen->slots->pdata[i]);
  remove_slots (&edit, tabs);

  if (screen->view == NULL)
    refuse (&edit, _ ("No view is open."));
  else
    take_out (&edit, locate (&edit, screen->view));
  if (g_str_equal (sw_menu_get_text (entry, "defaultViewId"), id))
    set (&edit, locate (&edit, entry), "defaultViewId", "''");

  return finish (&edit, error);
}

gboolean
sw_menu_ensure_template (SwChange *change, const SwZoo *zoo, const SwButton *button, GError **error)
{
  const SwJsonNode *template = sw_button_find_template (button, zoo);
  const SwZooEntry *config = sw_zoo_get_first (zoo, SW_ZOO_MENU_CONFIG);
  const SwBlueprint *blueprint;
  g_autofree char *id = config != NULL ? g_strdup (config->id) : NULL;
  g_autofree char *value = NULL;

  /* The owner's texts are not ours to replace. */
  if (!g_str_equal (sw_menu_stack_get_material (sw_json_node_get_member (template, "item")),
                    SW_MATERIAL_AIR) ||
      !sw_text_is_blank (sw_menu_get_text (template, "name")) ||
      sw_menu_get_first (template, "lore") != NULL)
    return TRUE;

  if (id == NULL && (blueprint = sw_zoo_require_kind (zoo, SW_ZOO_MENU_CONFIG, error)) != NULL)
    id = sw_zoo_add_entry (change, zoo, blueprint, "menu_settings", error);
  value = sw_menu_dup_template (button);

  return id != NULL && sw_zoo_set_field (change, zoo, id, button->template_key, value, error);
}

char *
sw_menu_dup_template (const SwButton *button)
{
  g_autofree char *stack = sw_menu_dup_stack (button->material);
  g_autofree char *line = g_strconcat ("<gray>", _ (button->caption), NULL);
  g_autofree char *quoted = sw_json_quote (line);

  return g_strdup_printf ("{item: %s, name: '<yellow>%s', lore: [%s]}", stack,
                          sw_button_get_name_tag (button), quoted);
}
