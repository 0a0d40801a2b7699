/* From layouts to slots. */

#include "config.h"

#include "tycoon/menus/sw-menu-private.h"

#include <glib/gi18n.h>

#define MAX_NESTING 64

/* Where a layout is built. Slots get their final cells at once. */
typedef struct
{
  SwMenuArea area; /* its range is the window onto the layout */
  int width;
} Context;

static void build (SwMenuBuild *self, Context context);

static SwSlot *
get_slot (SwMenuBuild *self, guint index)
{
  return g_ptr_array_index (self->screen->slots, index);
}

static void
place (SwSlot *slot, const Context *context, int x, int y)
{
  slot->x = context->area.origin_x + x;
  slot->y = context->area.origin_y + y;
}

static void
lose (SwSlot *slot, SwSlotFate fate, const char *note)
{
  slot->fate = fate;
  slot->note = note;
}

/* @item: (nullable) */
static SwSlot *
add_slot (SwMenuBuild *self, const Context *context, const SwJsonNode *item, int x, int y)
{
  static const char *const no_lore[] = { NULL };
  SwSlot *slot = sw_arena_alloc_n (self->screen->arena, SwSlot, 1);
  g_autofree char *tag = sw_menu_item_dup_tag (item);

  place (slot, context, x, y);
  slot->item = item;
  slot->layout = context->area.layout;
  slot->is_scrolled = context->area.is_scrolled;
  slot->is_bearing = sw_menu_item_is_bearing (item);
  slot->tag = tag != NULL ? sw_arena_printf (self->screen->arena, "%s", tag) : NULL;
  slot->button = sw_button_from_tag (tag, NULL);
  slot->lore = no_lore;
  slot->amount = 1;

  if (!sw_menu_build_may_see (self, item))
    lose (slot, SW_SLOT_HIDDEN, _ ("Its criteria or its permission hide it from this player."));

  g_ptr_array_add (self->screen->slots, slot);
  self->budget--;

  return slot;
}

static void
number_marker (SwMenuBuild *self, SwSlot *slot)
{
  if (slot->fate != SW_SLOT_PRESENT || slot->button == NULL || slot->button->template_key == NULL)
    return;

  slot->marker = self->n_markers[slot->button->kind]++;
  if (self->first_list == NULL)
    self->first_list = slot->button;
}

static void
add_surface (SwMenuBuild *self, const Context *context)
{
  SwMenuArea surface = context->area;

  surface.range.width =
      MIN (surface.range.width, surface.origin_x + context->width - surface.range.x);
  g_array_append_val (self->screen->surfaces, surface);
}

static void
add_items (SwMenuBuild *self, const Context *context, gboolean crops)
{
  add_surface (self, context);

  SW_MENU_FOREACH (item, context->area.layout, "items")
    {
      SwRepetition repetition = sw_menu_item_get_repetition (item, context->area.layout);

      for (int i = 0; item->kind == SW_JSON_OBJECT && i < repetition.count * repetition.n_lines &&
                      self->budget > 0;
           i++)
        {
          SwSlot *slot;
          int x;
          int y;

          sw_repetition_locate (&repetition, i, &x, &y);
          slot = add_slot (self, context, item, x, y);
          slot->repetition = i;
          if (crops && (x < 0 || x >= context->width || y < 0))
            lose (slot, SW_SLOT_CROPPED,
                  _ ("It lies beyond the edge of its frame, which drops it."));
          number_marker (self, slot);
        }
    }
}

/* Returns: (transfer container): the layout's slots, taken out again for it to arrange. */
static GPtrArray *
take_items (SwMenuBuild *self, const Context *context, gboolean crops)
{
  GPtrArray *slots = self->screen->slots;
  GPtrArray *taken = g_ptr_array_new ();
  guint n_kept = slots->len;

  add_items (self, context, crops);

  for (guint i = n_kept; i < slots->len; i++)
    {
      get_slot (self, i)->is_arranged = TRUE;
      if (get_slot (self, i)->fate == SW_SLOT_PRESENT)
        g_ptr_array_add (taken, slots->pdata[i]);
      else if (get_slot (self, i)->fate == SW_SLOT_CROPPED)
        slots->pdata[n_kept++] = slots->pdata[i];
    }
  g_ptr_array_set_size (slots, (int) n_kept);

  return taken;
}

static int
align (const char *alignment, int spare)
{
  return g_str_equal (alignment, "CENTER") ? spare / 2 : g_str_equal (alignment, "END") ? spare : 0;
}

static void
build_flex (SwMenuBuild *self, const Context *context)
{
  const SwJsonNode *layout = context->area.layout;
  g_autoptr (GPtrArray) slots = take_items (self, context, TRUE);
  const char *justify = sw_menu_get_text (layout, "justifyContent");
  int height = sw_menu_get_int (layout, "virtualHeight", 6);
  int n_slots = (int) slots->len;
  int length = MAX (sw_menu_get_flag (layout, "wrap", TRUE) ? context->width : n_slots, 1);
  int top =
      align (sw_menu_get_text (layout, "alignItems"), height - (n_slots + length - 1) / length);
  double column = 0;

  for (int i = 0; i < n_slots; i++)
    {
      int n_in_row = MIN (length, n_slots - i / length * length);
      int spare = context->width - n_in_row;
      int y = top + i / length;

      if (i % length == 0)
        column = align (justify, spare);
      else
        column += g_str_equal (justify, "SPACE_BETWEEN") ? 1 + (double) spare / (n_in_row - 1) : 1;

      place (slots->pdata[i], context, (int) column, y);
      if ((int) column < 0 || (int) column >= context->width || y < 0 || y >= height)
        lose (slots->pdata[i], SW_SLOT_CROPPED, _ ("Its layout has no room for it."));
      g_ptr_array_add (self->screen->slots, slots->pdata[i]);
    }
}

/* @item: (nullable)
 * @command: (nullable) */
static SwSlot *
add_button (SwMenuBuild *self, const Context *context, const SwJsonNode *item, const char *command)
{
  SwSlot *slot = add_slot (self, context, item, sw_menu_get_int (item, "x", 0),
                           sw_menu_get_int (item, "y", 0));

  slot->command = command;
  slot->is_bearing |= command != NULL;

  return slot;
}

static const SwJsonNode *
find_page_button (const SwJsonNode *layout, const char *role, const char *old_key)
{
  SW_MENU_FOREACH (button, layout, "navigationButtons")
    if (g_str_equal (sw_menu_get_text (button, "role"), role))
      return sw_json_node_get_member (button, "item");

  return old_key != NULL
             ? sw_json_node_get_member (sw_json_node_get_member (layout, old_key), "item")
             : NULL;
}

static void
add_page_buttons (SwMenuBuild *self, const Context *context, const SwMenuOffset *pages)
{
  SwArena *arena = self->screen->arena;
  const char *id = context->area.layout_id;
  const struct
  {
    const char *role;
    const char *old_key;
    gboolean is_needed;
    const char *command;
  } roles[] = {
    { "PREVIOUS", "previousPage", pages->position > 0,
      sw_arena_printf (arena, "gui:page -1 %s", id) },
    { "BACK", "backButton", TRUE, "gui:back" },
    { "NEXT", "nextPage", pages->position < pages->last,
      sw_arena_printf (arena, "gui:page 1 %s", id) },
    { "INDICATOR", NULL, pages->last > 0, NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (roles); i++)
    {
      const SwJsonNode *item =
          find_page_button (context->area.layout, roles[i].role, roles[i].old_key);
      SwSlot *slot;

      if (!sw_json_node_is (item, SW_JSON_OBJECT))
        continue;

      slot = add_button (self, context, item, roles[i].command);
      slot->offset = roles[i].command == NULL ? pages : NULL;
      if (!roles[i].is_needed)
        lose (slot, SW_SLOT_HIDDEN, _ ("It shows only when there is such a page to turn to."));
    }
}

static void
build_paginated (SwMenuBuild *self, const Context *context)
{
  const SwJsonNode *layout = context->area.layout;
  g_autoptr (GPtrArray) slots = take_items (self, context, FALSE);
  const SwJsonNode *cell = sw_menu_get_first (layout, "slots");
  gboolean has_cells = cell != NULL;
  int size = MAX (sw_menu_get_int (layout, "itemsPerPage", 45), 1);
  const SwMenuOffset *pages = sw_menu_build_add_offset (self, "page", context->area.layout_id,
                                                        ((int) slots->len - 1) / size);

  for (int i = 0; i < size && pages->position * size + i < (int) slots->len; i++)
    {
      SwSlot *slot = slots->pdata[pages->position * size + i];
      int index = has_cells ? -1 : i;

      if (cell != NULL)
        {
          sw_json_node_to_int (cell, &index);
          cell = cell->next;
        }

      place (slot, context, index % SW_MENU_COLUMNS, index / SW_MENU_COLUMNS);
      if (index < 0 || (!has_cells && index >= self->screen->menu->n_cells))
        lose (slot, SW_SLOT_CROPPED,
              _ ("Its page has no cell for it, and it does not move to the next."));
      g_ptr_array_add (self->screen->slots, slot);
    }

  add_page_buttons (self, context, pages);
}

static const SwJsonNode *
find_scroll_button (const SwJsonNode *layout, const char *direction)
{
  const SwJsonNode *found = NULL;

  SW_MENU_FOREACH (button, layout, "buttons")
    {
      const char *written = sw_menu_get_text (button, "direction");

      if (g_str_equal (*written != '\0' ? written : "UP", direction) &&
          sw_json_node_is (sw_json_node_get_member (button, "item"), SW_JSON_OBJECT))
        found = button;
    }

  return found;
}

static void
add_scroll_buttons (SwMenuBuild *self,
                    const Context *context,
                    const SwMenuOffset *across,
                    const SwMenuOffset *down)
{
  const SwJsonNode *layout = context->area.layout;
  int last_row = self->screen->menu->n_rows - 1;
  const struct
  {
    const char *direction;
    const char *arrow;
    int x, y, step_x, step_y;
    gboolean is_possible;
  } moves[] = {
    { "UP", "<gray>▲", 8, 0, 0, -1, down->position > 0 },
    { "DOWN", "<gray>▼", 8, last_row, 0, 1, down->position < down->last },
    { "LEFT", "<gray>◀", 0, last_row, -1, 0, across->position > 0 },
    { "RIGHT", "<gray>▶", 1, last_row, 1, 0, across->position < across->last },
  };

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      const SwJsonNode *button = find_scroll_button (layout, moves[i].direction);
      int step = button != NULL ? sw_menu_get_int (button, "step", 1)
                                : sw_menu_get_int (layout, "defaultStep", 1);
      SwSlot *slot;

      if (button == NULL &&
          !(moves[i].is_possible && sw_menu_get_flag (layout, "showDefaultButtons", TRUE)))
        continue;

      slot = add_button (self, context, sw_json_node_get_member (button, "item"),
                         sw_arena_printf (self->screen->arena, "gui:scroll %d %d %s",
                                          step * moves[i].step_x, step * moves[i].step_y,
                                          context->area.layout_id));
      if (!moves[i].is_possible)
        lose (slot, SW_SLOT_HIDDEN, _ ("It shows only when there is more to scroll to."));
      if (button != NULL)
        continue;

      place (slot, context, moves[i].x, moves[i].y);
      slot->is_fallback = TRUE;
      slot->material = "ARROW";
      slot->name = moves[i].arrow;
    }
}

static void
build_scrollable (SwMenuBuild *self, const Context *context)
{
  const SwMenuArea *area = &context->area;
  Context inner = { *area, sw_menu_get_int (area->layout, "virtualWidth", SW_MENU_COLUMNS) };
  const SwMenuOffset *across =
      sw_menu_build_add_offset (self, "x", area->layout_id, inner.width - area->range.width);
  const SwMenuOffset *down = sw_menu_build_add_offset (
      self, "y", area->layout_id,
      sw_menu_get_int (area->layout, "virtualHeight", 6) - area->range.height);
  GPtrArray *slots = self->screen->slots;
  guint n_kept = slots->len;

  inner.area.is_scrolled = TRUE;
  inner.area.origin_x -= across->position;
  inner.area.origin_y -= down->position;
  inner.area.layout_id = sw_menu_get_text (area->layout, "innerId");
  build (self, inner);

  for (guint i = n_kept; i < slots->len; i++)
    if (sw_cell_range_contains (&area->range, get_slot (self, i)->x, get_slot (self, i)->y))
      slots->pdata[n_kept++] = slots->pdata[i];
  g_ptr_array_set_size (slots, (int) n_kept);

  add_scroll_buttons (self, context, across, down);
}

static const char *
choose_view_layout (SwMenuBuild *self, const char *frame_id)
{
  const SwJsonNode *view = self->screen->view;
  const SwJsonNode *layout = sw_menu_find_view_layout (self->screen->menu, view, frame_id);

  if (layout != NULL || view == NULL)
    return sw_menu_get_text (layout, "id");

  return sw_arena_printf (self->screen->arena, "%s_%s", sw_menu_get_text (view, "id"), frame_id);
}

static void
build_frames (SwMenuBuild *self, const Context *context)
{
  SW_MENU_FOREACH (frame, context->area.layout, "frames")
    {
      Context inner = *context;
      SwMenuArea *area = &inner.area;

      area->frame = frame;
      area->range = sw_menu_frame_get_range (frame);
      area->origin_x = area->range.x += context->area.origin_x;
      area->origin_y = area->range.y += context->area.origin_y;
      area->layout_id = sw_menu_get_text (frame, "layoutId");
      inner.width = area->range.width;

      if (g_str_equal (area->layout_id, SW_VIEW_LAYOUT))
        {
          area->is_per_view = TRUE;
          area->layout_id = self->open_layouts->len == 1
                                ? choose_view_layout (self, sw_menu_get_text (frame, "id"))
                                : "";
        }

      area->layout = sw_menu_find_layout (self->screen->menu, area->layout_id);
      if (frame->kind == SW_JSON_OBJECT && self->budget > 0)
        {
          g_array_append_val (self->screen->frames, *area);
          build (self, inner);
        }
    }
}

static void
build_composite (SwMenuBuild *self, const Context *context)
{
  SW_MENU_FOREACH (child, context->area.layout, "children")
    {
      Context inner = *context;

      inner.area.layout_id = child->text;
      if (sw_menu_find_layout (self->screen->menu, child->text) != NULL)
        build (self, inner);
    }
}

static void
build_storage (SwMenuBuild *self, const Context *context)
{
  if (sw_text_is_blank (sw_menu_get_text (context->area.layout, "entry")))
    return;

  SW_MENU_FOREACH (cell, context->area.layout, "slots")
    if (cell->kind == SW_JSON_OBJECT && self->budget > 0)
      add_button (self, context, cell, NULL)->is_bearing = TRUE;
}

static void
build_leaderboard (SwMenuBuild *self, const Context *context)
{
  static const char *const buttons[] = { "previousButton", "nextButton" };
  const SwJsonNode *layout = context->area.layout;
  SwCellRange range = sw_menu_frame_get_range (layout);
  int n_ranks = MAX (range.width, 0) * sw_menu_get_int (layout, "height", 5);

  for (int i = 0; i < MIN (n_ranks, SW_MENU_MAX_CELLS); i++)
    {
      SwSlot *slot =
          add_slot (self, context, NULL, range.x + i % range.width, range.y + i / range.width);

      slot->material = "PLAYER_HEAD";
      slot->name = sw_arena_printf (self->screen->arena, "<yellow>#%d", i + 1);
      slot->note = _ ("It stands for a player of the live leaderboard.");
    }

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    if (sw_json_node_is (sw_json_node_get_member (layout, buttons[i]), SW_JSON_OBJECT))
      add_button (self, context, sw_json_node_get_member (layout, buttons[i]), NULL)->is_bearing =
          TRUE;
}

static void
build_simple (SwMenuBuild *self, const Context *context)
{
  add_items (self, context, TRUE);
}

static void
build (SwMenuBuild *self, Context context)
{
  static const struct
  {
    const char *name;
    void (*build) (SwMenuBuild *self, const Context *context);
  } kinds[] = {
    { "simple", build_simple },       { "composite", build_composite },
    { "frame", build_frames },        { "flex", build_flex },
    { "paginated", build_paginated }, { "scrollable", build_scrollable },
    { "storage", build_storage },     { "leaderboard", build_leaderboard },
  };
  const SwJsonNode *layout = sw_menu_find_layout (self->screen->menu, context.area.layout_id);

  context.area.layout = layout;
  if (layout == NULL)
    add_surface (self, &context);
  if (layout == NULL || --self->budget < 0 || self->open_layouts->len > MAX_NESTING ||
      g_ptr_array_find (self->open_layouts, layout, NULL))
    return;

  g_ptr_array_add (self->open_layouts, (gpointer) layout);
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (sw_menu_layout_is (layout, kinds[i].name))
      kinds[i].build (self, &context);
  g_ptr_array_remove_index (self->open_layouts, self->open_layouts->len - 1);
}

void
sw_menu_build_arrange (SwMenuBuild *self)
{
  const SwMenu *menu = self->screen->menu;

  build (self, (Context){ { { 0, 0, SW_MENU_COLUMNS, menu->n_rows }, .layout_id = menu->root_id },
                          SW_MENU_COLUMNS });
}
