/* The chest's size, pointer and keys. */

#include "config.h"

#include "format/sw-minimessage.h"
#include "menus/sw-chest-private.h"

#include <glib/gi18n.h>

#define MAX_SCALE 5
#define MARGIN 8
#define CHEST_ROWS 6
#define GRIP 4 /* how near to a frame's corner a drag resizes it */

enum
{
  SELECTION_CHANGED,
  CLICKED,
  MOVED,
  ERASED,
  FRAME_RESIZED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SwChest, sw_chest, GTK_TYPE_WIDGET)

static int
count_cells (SwChest *self)
{
  return self->screen != NULL ? self->screen->menu->n_cells : 0;
}

/* The player's inventory is drawn when it fits, or is part of the menu. */
SwChestGeometry
sw_chest_get_geometry (SwChest *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  int n_rows = self->screen->menu->n_rows;
  int full = 114 + SW_CELL_SIZE * MIN (n_rows, CHEST_ROWS);
  int least = n_rows > CHEST_ROWS ? full : 24 + SW_CELL_SIZE * n_rows;
  int scale =
      CLAMP (MIN ((width - MARGIN) / SW_CHEST_WIDTH, (height - MARGIN) / least), 1, MAX_SCALE);
  int drawn = full * scale <= height - MARGIN ? full : least;

  return (SwChestGeometry){ scale, (width - SW_CHEST_WIDTH * scale) / 2,
                            (height - drawn * scale) / 2, drawn, drawn == full };
}

static int
get_row_top (int row)
{
  return 17 + SW_CELL_SIZE * row + (row >= CHEST_ROWS ? 13 : 0) +
         (row == SW_MENU_MAX_ROWS - 1 ? 4 : 0);
}

GdkRectangle
sw_chest_locate (const SwCellRange *range)
{
  return (GdkRectangle){ 7 + SW_CELL_SIZE * range->x, get_row_top (range->y),
                         SW_CELL_SIZE * range->width,
                         get_row_top (range->y + range->height - 1) + SW_CELL_SIZE -
                             get_row_top (range->y) };
}

SwCellRange
sw_chest_get_cell_range (int cell)
{
  return (SwCellRange){ cell % SW_MENU_COLUMNS, cell / SW_MENU_COLUMNS, 1, 1 };
}

SwCellRange
sw_chest_crop_frame (SwChest *self, const SwMenuArea *frame)
{
  const SwCellRange *range = &frame->range;
  int x = MAX (range->x, 0);
  int y = MAX (range->y, 0);

  return (SwCellRange){ x, y, MIN (range->x + range->width, SW_MENU_COLUMNS) - x,
                        MIN (range->y + range->height, self->screen->menu->n_rows) - y };
}

static GdkRectangle
locate_on_widget (SwChest *self, SwCellRange range)
{
  SwChestGeometry chest = sw_chest_get_geometry (self);
  GdkRectangle box = sw_chest_locate (&range);

  return (GdkRectangle){ chest.x + box.x * chest.scale, chest.y + box.y * chest.scale,
                         box.width * chest.scale, box.height * chest.scale };
}

static int
find_cell (SwChest *self, double x, double y)
{
  for (int cell = 0; cell < count_cells (self); cell++)
    {
      GdkRectangle box = locate_on_widget (self, sw_chest_get_cell_range (cell));

      if (gdk_rectangle_contains_point (&box, (int) x, (int) y))
        return cell;
    }

  return -1;
}

/* Of frames that share a corner, the last is on top. */
static int
find_grip (SwChest *self, double x, double y)
{
  for (guint i = self->is_editing && self->has_overlay && self->screen != NULL
                     ? self->screen->frames->len
                     : 0;
       i > 0; i--)
    {
      SwCellRange range =
          sw_chest_crop_frame (self, &g_array_index (self->screen->frames, SwMenuArea, i - 1));
      GdkRectangle box = locate_on_widget (self, range);
      int reach = GRIP * sw_chest_get_geometry (self).scale;

      if (range.width > 0 && range.height > 0 && ABS (box.x + box.width - x) <= reach &&
          ABS (box.y + box.height - y) <= reach)
        return (int) i - 1;
    }

  return -1;
}

static void
tell_screen_reader (SwChest *self)
{
  const SwSlot *slot =
      self->screen != NULL ? sw_menu_screen_get_shown (self->screen, self->cursor) : NULL;
  g_autofree char *name = slot != NULL ? sw_slot_dup_name (slot) : g_strdup (_ ("Empty"));
  g_autofree char *plain = sw_minimessage_dup_plain (name);
  g_autofree char *label = g_strdup_printf (_ ("Menu slot %d: %s"), self->cursor, plain);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static SwClick
choose_click (gboolean is_secondary, GdkModifierType state)
{
  if (state & GDK_SHIFT_MASK)
    return is_secondary ? SW_CLICK_SHIFT_RIGHT : SW_CLICK_SHIFT_LEFT;

  return is_secondary ? SW_CLICK_RIGHT : SW_CLICK_LEFT;
}

static void
on_motion (SwChest *self, double x, double y)
{
  graphene_point_t pointer = GRAPHENE_POINT_INIT ((float) x, (float) y);

  /* GTK repeats the last motion after each layout. */
  if (graphene_point_equal (&pointer, &self->pointer))
    return;

  self->pointer = pointer;
  self->hovered = find_cell (self, x, y);
  self->follows_keys = FALSE;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   find_grip (self, x, y) >= 0 ? "se-resize" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_leave (SwChest *self)
{
  self->hovered = -1;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_pressed (SwChest *self, int n_presses, double x, double y, GtkGestureSingle *gesture)
{
  guint button = gtk_gesture_single_get_current_button (gesture);
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  int cell = find_cell (self, x, y);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (cell < 0 || (self->is_editing && n_presses < 2))
    return;

  sw_chest_select (self, cell, cell);
  g_signal_emit (self, signals[CLICKED], 0, cell,
                 button == GDK_BUTTON_MIDDLE
                     ? SW_CLICK_MIDDLE
                     : choose_click (button == GDK_BUTTON_SECONDARY, state));
}

/* A drag from a button moves it. From anything else it selects, unless that was selected alone. */
static gboolean
starts_move (SwChest *self, int cell)
{
  const SwSlot *slot = sw_menu_screen_get_authored (self->screen, cell);
  gboolean is_list = slot != NULL && slot->button != NULL && slot->button->template_key != NULL;

  return slot != NULL && slot->item != NULL &&
         ((self->anchor == cell && self->cursor == cell) ||
          (!is_list && (slot->is_bearing || *sw_menu_get_text (slot->item, "direction") == '\0')));
}

static void
on_drag_begin (SwChest *self, double x, double y, GtkEventController *gesture)
{
  gboolean extends = (gtk_event_controller_get_current_event_state (gesture) & GDK_SHIFT_MASK) != 0;
  int cell = find_cell (self, x, y);

  self->dragged_frame = find_grip (self, x, y);

  if (self->dragged_frame >= 0)
    {
      SwCellRange range = sw_chest_crop_frame (
          self, &g_array_index (self->screen->frames, SwMenuArea, self->dragged_frame));
      int first = range.y * SW_MENU_COLUMNS + range.x;

      self->drag = SW_CHEST_DRAG_FRAME;
      sw_chest_select (self, first, first + (range.height - 1) * SW_MENU_COLUMNS + range.width - 1);
    }
  else if (self->is_editing && cell >= 0)
    {
      self->drag = !extends && starts_move (self, cell) ? SW_CHEST_DRAG_MOVE : SW_CHEST_DRAG_SELECT;
      sw_chest_select (self, extends ? self->anchor : cell, cell);
    }
}

static int
find_drag_cell (SwChest *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x = 0;
  double y = 0;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);

  return gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy)
             ? find_cell (self, x + dx, y + dy)
             : -1;
}

static void
on_drag_update (SwChest *self, double dx, double dy, GtkGestureDrag *gesture)
{
  int cell = find_drag_cell (self, dx, dy, gesture);

  if (cell >= 0 && (self->drag == SW_CHEST_DRAG_SELECT || self->drag == SW_CHEST_DRAG_FRAME))
    sw_chest_select (self, self->anchor, cell);
}

static void
on_drag_end (SwChest *self, double dx, double dy, GtkGestureDrag *gesture)
{
  int cell = find_drag_cell (self, dx, dy, gesture);
  SwChestDrag drag = self->drag;

  self->drag = SW_CHEST_DRAG_NONE;
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (cell >= 0 && drag == SW_CHEST_DRAG_MOVE && cell != self->cursor)
    g_signal_emit (self, signals[MOVED], 0, self->cursor, cell);
  else if (cell >= 0 && drag == SW_CHEST_DRAG_FRAME)
    g_signal_emit (self, signals[FRAME_RESIZED], 0, self->dragged_frame);
}

static void
step (SwChest *self, int dx, int dy, GdkModifierType state)
{
  int column = CLAMP (self->cursor % SW_MENU_COLUMNS + dx, 0, SW_MENU_COLUMNS - 1);
  int cell = (self->cursor / SW_MENU_COLUMNS + dy) * SW_MENU_COLUMNS + column;

  self->follows_keys = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (cell < 0 || cell >= count_cells (self) || cell == self->cursor)
    gtk_widget_error_bell (GTK_WIDGET (self));
  else if (self->is_editing && (state & GDK_CONTROL_MASK))
    g_signal_emit (self, signals[MOVED], 0, self->cursor, cell);
  else
    sw_chest_select (self, self->is_editing && (state & GDK_SHIFT_MASK) ? self->anchor : cell,
                     cell);
}

static gboolean
on_key (SwChest *self, guint key, guint code, GdkModifierType state)
{
  int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (count_cells (self) == 0 || (state & GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (dx != 0 || dy != 0)
    step (self, dx, dy, state);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    g_signal_emit (self, signals[CLICKED], 0, self->cursor,
                   choose_click ((state & GDK_CONTROL_MASK) != 0, state));
  else if (self->is_editing && (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace))
    g_signal_emit (self, signals[ERASED], 0);
  else if (key == GDK_KEY_Escape)
    {
      self->drag = SW_CHEST_DRAG_NONE;
      self->follows_keys = FALSE;
      sw_chest_select (self, self->cursor, self->cursor);
    }
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

static void
sw_chest_finalize (GObject *object)
{
  g_hash_table_unref (SW_CHEST (object)->sprites);
  g_clear_pointer (&SW_CHEST (object)->catalog, sw_catalog_unref);

  G_OBJECT_CLASS (sw_chest_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, guint n_numbers)
{
  return g_signal_new (name, SW_TYPE_CHEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       n_numbers, G_TYPE_INT, G_TYPE_INT);
}

static void
sw_chest_class_init (SwChestClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_chest_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = sw_chest_draw;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GRID);

  signals[SELECTION_CHANGED] = add_signal ("selection-changed", 0);
  signals[CLICKED] = add_signal ("clicked", 2);
  signals[MOVED] = add_signal ("moved", 2);
  signals[ERASED] = add_signal ("erased", 0);
  signals[FRAME_RESIZED] = add_signal ("frame-resized", 1);
}

static void
sw_chest_init (SwChest *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->hovered = -1;
  self->sprites = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                         (GDestroyNotify) cairo_surface_destroy);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);

  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_size_request (GTK_WIDGET (self), 2 * SW_CHEST_WIDTH + MARGIN, 240);
}

void
sw_chest_set_screen (SwChest *self, const SwMenuScreen *screen)
{
  SwCatalog *catalog =
      screen != NULL ? (SwCatalog *) sw_tycoon_get_catalog (screen->menu->zoo) : NULL;

  g_return_if_fail (SW_IS_CHEST (self));

  if (catalog != NULL && catalog != self->catalog)
    {
      g_hash_table_remove_all (self->sprites);
      g_clear_pointer (&self->catalog, sw_catalog_unref);
      self->catalog = sw_catalog_ref (catalog);
    }

  self->screen = screen;
  if (MAX (self->anchor, self->cursor) >= count_cells (self))
    self->anchor = self->cursor = 0;
  if (self->hovered >= count_cells (self))
    self->hovered = -1;

  tell_screen_reader (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sw_chest_set_editing (SwChest *self, gboolean is_editing)
{
  self->is_editing = is_editing;
  sw_chest_select (self, self->cursor, self->cursor);
}

void
sw_chest_set_overlay (SwChest *self, gboolean has_overlay)
{
  self->has_overlay = has_overlay;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

int
sw_chest_get_cursor (SwChest *self)
{
  return self->cursor;
}

SwCellRange
sw_chest_get_selection (SwChest *self)
{
  SwCellRange a = sw_chest_get_cell_range (self->anchor);
  SwCellRange b = sw_chest_get_cell_range (self->cursor);

  return (SwCellRange){ MIN (a.x, b.x), MIN (a.y, b.y), ABS (a.x - b.x) + 1, ABS (a.y - b.y) + 1 };
}

void
sw_chest_select (SwChest *self, int anchor, int cursor)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if ((anchor == self->anchor && cursor == self->cursor) || MIN (anchor, cursor) < 0 ||
      MAX (anchor, cursor) >= count_cells (self))
    return;

  self->anchor = anchor;
  self->cursor = cursor;
  tell_screen_reader (self);
  g_signal_emit (self, signals[SELECTION_CHANGED], 0);
}
