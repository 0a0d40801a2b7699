/* Drawing the chest. Lengths are in the game's pixels. */

#include "config.h"

#include "menus/sw-chest-private.h"
#include "widgets/sw-item-sprite.h"
#include "widgets/sw-styled-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define TEXT_SIZE 9.0
#define SMALL_TEXT_SIZE 5.5
#define CAPTION_PIXELS 9.0 /* on the screen, where less cannot be read */
#define CAPTION_SIZE 3.0
#define CAPTION_SQUEEZE 0.65 /* narrower letters run together */
#define LINE_HEIGHT 10
#define REMARK_WIDTH 130
#define SELECTION_COLOR 0x1c71d8

typedef struct
{
  SwChest *chest;
  const SwMenuScreen *screen;
  SwChestGeometry geometry;
  cairo_t *cr;
  PangoLayout *layout;
} Canvas;

static void
fill (Canvas *self, double x, double y, double width, double height, guint color, double alpha)
{
  sw_cairo_use_rgb (self->cr, color, alpha);
  cairo_rectangle (self->cr, x, y, width, height);
  cairo_fill (self->cr);
}

/* A box with its corner pixels cut. */
static void
fill_rounded (Canvas *self, GdkRectangle box, guint color, double alpha)
{
  fill (self, box.x + 1, box.y, box.width - 2, 1, color, alpha);
  fill (self, box.x, box.y + 1, box.width, box.height - 2, color, alpha);
  fill (self, box.x + 1, box.y + box.height - 1, box.width - 2, 1, color, alpha);
}

static void
outline (Canvas *self, GdkRectangle box, int inset, guint color)
{
  sw_cairo_use_rgb (self->cr, color, 1);
  cairo_rectangle (self->cr, box.x + inset + 0.5, box.y + inset + 0.5, box.width - 2 * inset - 1,
                   box.height - 2 * inset - 1);
  cairo_stroke (self->cr);
}

static GdkRectangle
locate_cell (int cell)
{
  SwCellRange range = sw_chest_get_cell_range (cell);

  return sw_chest_locate (&range);
}

/* Text is laid out in the screen's pixels, so that it stays sharp. */

static void
set_font (Canvas *self, double size, int wrap_width)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  pango_font_description_set_absolute_size (font, size * self->geometry.scale * PANGO_SCALE);
  pango_font_description_set_weight (font, PANGO_WEIGHT_MEDIUM);
  pango_layout_set_font_description (self->layout, font);
  pango_layout_set_width (self->layout,
                          wrap_width > 0 ? wrap_width * self->geometry.scale * PANGO_SCALE : -1);
}

static GdkRectangle
set_markup (Canvas *self, const char *markup)
{
  int scale = self->geometry.scale;
  int width;
  int height;

  pango_layout_set_markup (self->layout, markup, -1);
  pango_layout_get_pixel_size (self->layout, &width, &height);

  return (GdkRectangle){ 0, 0, (width + scale - 1) / scale, (height + scale - 1) / scale };
}

static GdkRectangle
set_text (Canvas *self, const char *text, int color)
{
  g_autofree char *markup = sw_minimessage_dup_markup (text, color);

  return set_markup (self, markup);
}

static GdkRectangle
set_plain_text (Canvas *self, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *markup = g_markup_escape_text (valid, -1);

  return set_markup (self, markup);
}

static void
show_layout (Canvas *self, double x, double baseline)
{
  cairo_save (self->cr);
  cairo_translate (self->cr, x, baseline);
  cairo_scale (self->cr, 1.0 / self->geometry.scale, 1.0 / self->geometry.scale);
  cairo_move_to (self->cr, 0, -PANGO_PIXELS (pango_layout_get_baseline (self->layout)));
  pango_cairo_show_layout (self->cr, self->layout);
  cairo_restore (self->cr);
  cairo_new_path (self->cr);
}

static void
show_shadowed (Canvas *self, const char *text, int color, int x, int y)
{
  g_autofree char *shadow = sw_minimessage_dup_shadow_markup (text, color);
  double offset = ceil (self->geometry.scale / 2.0) / self->geometry.scale;

  set_markup (self, shadow);
  show_layout (self, x + offset, y + 7 + offset);
  set_text (self, text, color);
  show_layout (self, x, y + 7);
}

/* The chest */

static void
draw_well (Canvas *self, int x, int y)
{
  fill (self, x, y, SW_CELL_SIZE, SW_CELL_SIZE, 0x8b8b8b, 1);
  fill (self, x, y, 17, 17, 0x373737, 1);
  fill (self, x + 1, y + 1, 17, 17, 0xffffff, 1);
  fill (self, x + 1, y + 1, 16, 16, 0x8b8b8b, 1);
}

static void
draw_panel (Canvas *self)
{
  const SwMenu *menu = self->screen->menu;
  int height = self->geometry.height;

  fill_rounded (self, (GdkRectangle){ 1, 0, SW_CHEST_WIDTH - 2, height }, 0x000000, 1);
  fill (self, 0, 2, SW_CHEST_WIDTH, height - 4, 0x000000, 1);
  fill_rounded (self, (GdkRectangle){ 1, 1, SW_CHEST_WIDTH - 2, height - 2 }, 0xc6c6c6, 1);
  fill_rounded (self, (GdkRectangle){ 1, 1, SW_CHEST_WIDTH - 3, height - 3 }, 0xffffff, 1);
  fill_rounded (self, (GdkRectangle){ 2, 2, SW_CHEST_WIDTH - 3, height - 3 }, 0x555555, 1);
  fill (self, 2, 2, SW_CHEST_WIDTH - 5, height - 5, 0xffffff, 1);
  fill_rounded (self, (GdkRectangle){ 3, 3, SW_CHEST_WIDTH - 6, height - 6 }, 0xc6c6c6, 1);

  for (int cell = 0; cell < menu->n_cells; cell++)
    draw_well (self, locate_cell (cell).x, locate_cell (cell).y);

  set_text (self, self->screen->title, SW_TITLE_COLOR);
  show_layout (self, 8, 13);
  if (!self->geometry.has_inventory)
    return;

  set_text (self, _ ("Inventory"), SW_TITLE_COLOR);
  show_layout (self, 8, height - 87);
  for (int cell = 0; cell < 4 * SW_MENU_COLUMNS; cell++)
    draw_well (self, locate_cell (cell).x,
               height - 84 + cell / SW_MENU_COLUMNS * SW_CELL_SIZE +
                   (cell >= 3 * SW_MENU_COLUMNS ? 4 : 0));
}

static cairo_surface_t *
get_sprite (SwChest *chest, const char *material)
{
  if (!g_hash_table_contains (chest->sprites, material))
    g_hash_table_insert (chest->sprites, g_strdup (material),
                         sw_item_sprite_new (chest->catalog, material));

  return g_hash_table_lookup (chest->sprites, material);
}

static void
draw_sprite (Canvas *self, const SwSlot *slot, double x, double y)
{
  cairo_surface_t *sprite = get_sprite (self->chest, slot->material);
  double zoom = (double) SW_SPRITE_SIZE / MAX (cairo_image_surface_get_width (sprite), 1);
  cairo_pattern_t *pattern = cairo_pattern_create_for_surface (sprite);

  cairo_pattern_set_filter (pattern, zoom * self->geometry.scale < 1 ? CAIRO_FILTER_GOOD
                                                                     : CAIRO_FILTER_NEAREST);
  cairo_save (self->cr);
  cairo_translate (self->cr, x, y);
  cairo_scale (self->cr, zoom, zoom);
  cairo_set_source (self->cr, pattern);
  cairo_paint (self->cr);
  if (slot->has_glint)
    {
      cairo_set_operator (self->cr, CAIRO_OPERATOR_ADD);
      sw_cairo_use_rgb (self->cr, 0x8040cc, 0.25);
      cairo_mask (self->cr, pattern);
    }
  cairo_restore (self->cr);
  cairo_pattern_destroy (pattern);

  /* The game's glint moves; a still picture needs sparks to show it. */
  for (int i = 0; slot->has_glint && i < 2; i++)
    {
      fill (self, x + 1 + 10 * i, y + 12 - 10 * i, 3, 1, 0xffffff, 1);
      fill (self, x + 2 + 10 * i, y + 11 - 10 * i, 1, 3, 0xffffff, 1);
    }
}

double
sw_chest_fit_caption (PangoLayout *layout, int room)
{
  int width;

  pango_layout_set_width (layout, (int) (room / CAPTION_SQUEEZE) * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_get_pixel_size (layout, &width, NULL);

  return width > room ? (double) room / width : 1;
}

/* Draws @text on a band across the well, from @top down. */
static void
draw_caption_line (Canvas *self, const char *text, GdkRectangle well, double top, double height)
{
  int scale = self->geometry.scale;
  double squeeze;
  int width;

  set_plain_text (self, text);
  squeeze = sw_chest_fit_caption (self->layout, 16 * scale - 1);
  pango_layout_get_pixel_size (self->layout, &width, NULL);

  fill (self, well.x + 1, top, 16, height, 0x100010, 0.7);
  cairo_save (self->cr);
  cairo_translate (self->cr, well.x + 9 - floor (width * squeeze / 2) / scale, 0);
  cairo_scale (self->cr, squeeze, 1);
  sw_cairo_use_rgb (self->cr, 0xffffff, 1);
  show_layout (self, 0, top + height - 1);
  cairo_restore (self->cr);
  pango_layout_set_ellipsize (self->layout, PANGO_ELLIPSIZE_NONE);
}

/* A list's elements all wear one item, so their names tell them apart, on up to two lines. */
static void
draw_caption (Canvas *self, const SwSlot *slot, GdkRectangle well)
{
  const char *animal =
      slot->element != NULL ? g_hash_table_lookup (slot->element->tags, "animal_name") : NULL;
  g_autofree char *name = sw_minimessage_dup_plain (animal != NULL ? animal : slot->name);
  g_auto (GStrv) lines = g_strsplit (g_strstrip (name), " ", 2);
  guint n_lines = g_strv_length (lines);
  double size = MAX (CAPTION_SIZE, CAPTION_PIXELS / MAX (self->geometry.scale, 2));
  double height = ceil (size * 1.1);

  set_font (self, size, 0);
  for (guint i = 0; i < n_lines; i++)
    draw_caption_line (self, lines[i], well, well.y + 17 - (n_lines - i) * height, height);
  set_font (self, TEXT_SIZE, 0);
}

/* Players see nothing in a list's spare slot, but whoever edits has to. */
static void
draw_spare_slot (Canvas *self, int cell)
{
  static const double dashes[] = { 2, 1 };
  const SwSlot *slot = sw_menu_screen_get_authored (self->screen, cell);
  GdkRectangle well = locate_cell (cell);

  if (slot == NULL || slot->button == NULL || slot->button->template_key == NULL)
    return;

  cairo_save (self->cr);
  cairo_rectangle (self->cr, well.x, well.y, well.width, well.height);
  cairo_clip (self->cr);
  cairo_push_group (self->cr);
  draw_sprite (self, &(const SwSlot){ .material = slot->button->material }, well.x + 1, well.y + 1);
  cairo_set_dash (self->cr, dashes, G_N_ELEMENTS (dashes), 0.5);
  outline (self, well, 1, 0xffffff);
  cairo_pop_group_to_source (self->cr);
  cairo_paint_with_alpha (self->cr, 0.35);
  cairo_restore (self->cr);
}

static void
draw_item (Canvas *self, int cell)
{
  const SwSlot *slot = sw_menu_screen_get_shown (self->screen, cell);
  GdkRectangle well = locate_cell (cell);
  g_autofree char *count = NULL;

  if (slot == NULL && self->chest->is_editing)
    draw_spare_slot (self, cell);
  if (slot == NULL)
    return;

  if (slot->has_glint)
    fill (self, well.x + 1, well.y + 1, 16, 16, 0xd9a8ff, 0.7);
  draw_sprite (self, slot, well.x + 1, well.y + 1);

  if (slot->button != NULL && slot->button->template_key != NULL && slot->name != NULL &&
      !self->chest->has_overlay)
    draw_caption (self, slot, well);
  if (g_str_equal (slot->material, SW_MATERIAL_UNKNOWN))
    show_shadowed (self, "<b>?", SW_NAME_COLOR, well.x + 7, well.y + 5);
  if (slot->amount > 1)
    {
      count = g_strdup_printf ("%d", slot->amount);
      show_shadowed (self, count, SW_NAME_COLOR,
                     well.x + SW_CELL_SIZE - set_text (self, count, SW_NAME_COLOR).width,
                     well.y + 10);
    }
}

/* The overlay */

static int
draw_badge (Canvas *self, const char *text, int x, int y, guint color)
{
  int width = set_plain_text (self, text).width + 2;

  fill (self, x, y, width, 6, color, 0.92);
  sw_cairo_use_rgb (self->cr, 0xffffff, 1);
  show_layout (self, x + 1, y + 5);

  return width;
}

/* A list's slots have their number, and a slot with something to explain a mark. */
static void
draw_mark (Canvas *self, int cell)
{
  const SwSlot *slot = sw_menu_screen_get_authored (self->screen, cell);
  GdkRectangle well = locate_cell (cell);
  g_autofree char *reason =
      slot != NULL ? sw_menu_screen_dup_explanation (self->screen, cell) : NULL;
  g_autofree char *number = NULL;

  if (slot != NULL && slot->fate == SW_SLOT_PRESENT && slot->button != NULL &&
      slot->button->template_key != NULL)
    {
      number = g_strdup_printf ("%d", slot->marker + 1);
      draw_badge (self, number, well.x + 1, well.y + 11, 0x303030);
    }
  else if (reason != NULL)
    draw_badge (self, " ? ", well.x + 1, well.y + 11, 0xa85400);
}

static void
draw_overlay (Canvas *self)
{
  static const guint colors[] = { 0xc64600, 0x1a7f4b, 0x9141ac, 0xc01c68, 0x00798a };
  const GArray *frames = self->screen->frames;
  int label_ends[SW_MENU_MAX_CELLS] = { 0 };

  set_font (self, SMALL_TEXT_SIZE, 0);
  for (int cell = 0; cell < self->screen->menu->n_cells; cell++)
    draw_mark (self, cell);

  /* All the outlines first, so that none crosses a name. */
  for (guint step = 0; step < 2 * frames->len; step++)
    {
      guint i = step % frames->len;
      const SwMenuArea *frame = &g_array_index (frames, SwMenuArea, i);
      SwCellRange range = sw_chest_crop_frame (self->chest, frame);
      GdkRectangle box = sw_chest_locate (&range);
      guint color = colors[i % G_N_ELEMENTS (colors)];
      int *label_end;

      if (range.width <= 0 || range.height <= 0)
        continue;

      if (step < frames->len)
        {
          outline (self, box, 0, color);
          continue;
        }

      label_end = &label_ends[range.y * SW_MENU_COLUMNS + range.x];
      *label_end += draw_badge (self, sw_menu_get_text (frame->frame, "id"), box.x + *label_end,
                                box.y - 2, color);
      if (self->chest->is_editing)
        {
          fill (self, box.x + box.width - 3, box.y + box.height - 3, 5, 5, color, 1);
          fill (self, box.x + box.width - 2, box.y + box.height - 2, 3, 3, 0xffffff, 1);
        }
    }
}

static void
draw_selection (Canvas *self)
{
  SwCellRange range = sw_chest_get_selection (self->chest);
  GdkRectangle box = sw_chest_locate (&range);

  if (range.width * range.height > 1)
    fill (self, box.x, box.y, box.width, box.height, SELECTION_COLOR, 0.12);
  outline (self, box, -1, SELECTION_COLOR);
  outline (self, box, 0,
           gtk_widget_has_focus (GTK_WIDGET (self->chest)) ? 0xffffff : SELECTION_COLOR);
}

/* The tooltip */

static GPtrArray *
list_lines (const SwSlot *slot)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  if (slot != NULL)
    g_ptr_array_add (lines, sw_slot_dup_name (slot));
  for (guint i = 0; slot != NULL && slot->lore[i] != NULL; i++)
    g_ptr_array_add (lines, g_strdup (slot->lore[i]));

  return lines;
}

/* Beside @point, and within the widget if it can be. */
static void
place_tooltip (Canvas *self, GdkRectangle *box, graphene_point_t point)
{
  const SwChestGeometry *chest = &self->geometry;
  int left = 4 - chest->x / chest->scale;
  int top = 4 - chest->y / chest->scale;
  int right = (gtk_widget_get_width (GTK_WIDGET (self->chest)) - chest->x) / chest->scale - 4;
  int bottom = (gtk_widget_get_height (GTK_WIDGET (self->chest)) - chest->y) / chest->scale - 4;

  box->x = (int) point.x + 12;
  box->y = (int) point.y - 12;
  if (box->x + box->width > right)
    box->x = (int) point.x - 16 - box->width;
  if (box->x < left)
    {
      box->x = MAX (left, MIN ((int) point.x, right - box->width));
      box->y = (int) point.y + 16 + box->height <= bottom ? (int) point.y + 16
                                                          : (int) point.y - 16 - box->height;
    }
  box->y = MAX (top, MIN (box->y, bottom - box->height));
}

static void
draw_tooltip_box (Canvas *self, GdkRectangle box)
{
  cairo_pattern_t *border = cairo_pattern_create_linear (0, box.y, 0, box.y + box.height);

  fill_rounded (self, (GdkRectangle){ box.x - 4, box.y - 4, box.width + 8, box.height + 8 },
                0x100010, 0.94);
  cairo_pattern_add_color_stop_rgba (border, 0, 0.31, 0, 1, 0.31);
  cairo_pattern_add_color_stop_rgba (border, 1, 0.16, 0, 0.5, 0.31);
  cairo_set_source (self->cr, border);
  cairo_rectangle (self->cr, box.x - 2.5, box.y - 2.5, box.width + 5, box.height + 5);
  cairo_stroke (self->cr);
  cairo_pattern_destroy (border);
}

static void
draw_tooltip (Canvas *self, int cell, graphene_point_t point)
{
  const SwSlot *slot = sw_menu_screen_get_authored (self->screen, cell);
  g_autoptr (GPtrArray) lines = list_lines (sw_menu_screen_get_shown (self->screen, cell));
  g_autofree char *remark =
      self->chest->has_overlay || (self->chest->is_editing && slot != NULL && slot->is_list_empty)
          ? sw_menu_screen_dup_explanation (self->screen, cell)
          : NULL;
  GdkRectangle box = { 0 };
  int text_height = lines->len == 1 ? 8 : LINE_HEIGHT * (int) lines->len;

  set_font (self, TEXT_SIZE, 0);
  for (guint i = 0; i < lines->len; i++)
    {
      int width = set_text (self, lines->pdata[i], SW_NAME_COLOR).width;

      box.width = MAX (box.width, width);
    }

  /* A filler's tooltip would be an empty box. */
  if (box.width == 0)
    text_height = 0;
  box.height = text_height;

  if (remark != NULL)
    {
      GdkRectangle size;

      set_font (self, 7, REMARK_WIDTH);
      size = set_plain_text (self, remark);
      box.width = MAX (box.width, size.width);
      box.height += size.height + (text_height > 0 ? 3 : 0);
    }
  if (box.width == 0)
    return;

  place_tooltip (self, &box, point);
  draw_tooltip_box (self, box);
  if (remark != NULL)
    {
      sw_cairo_use_rgb (self->cr, 0xffc878, 1);
      show_layout (self, box.x, box.y + text_height + (text_height > 0 ? 10 : 7));
    }

  set_font (self, TEXT_SIZE, 0);
  for (int i = 0; i < (int) lines->len; i++)
    show_shadowed (self, lines->pdata[i], i == 0 ? SW_NAME_COLOR : SW_LORE_COLOR, box.x,
                   box.y + LINE_HEIGHT * i + (i > 0 ? 2 : 0));
}

static void
draw_pointer (Canvas *self)
{
  SwChest *chest = self->chest;
  gboolean uses_keys = chest->follows_keys && gtk_widget_has_focus (GTK_WIDGET (chest));
  int cell = uses_keys ? chest->cursor : chest->hovered;
  const SwSlot *carried = sw_menu_screen_get_shown (self->screen, chest->cursor);
  GdkRectangle well = locate_cell (MAX (cell, 0));
  graphene_point_t point = {
    (chest->pointer.x - (float) self->geometry.x) / (float) self->geometry.scale,
    (chest->pointer.y - (float) self->geometry.y) / (float) self->geometry.scale
  };

  if (cell < 0)
    return;

  if (uses_keys)
    point = GRAPHENE_POINT_INIT ((float) well.x + 12, (float) well.y + 12);
  else
    fill (self, well.x + 1, well.y + 1, 16, 16, 0xffffff, 0.5);

  if (chest->drag == SW_CHEST_DRAG_MOVE && carried != NULL && cell != chest->cursor)
    draw_sprite (self, carried, (int) point.x - 8, (int) point.y - 8);
  else if (chest->drag == SW_CHEST_DRAG_NONE && (!uses_keys || chest->anchor == chest->cursor))
    draw_tooltip (self, cell, point);
}

void
sw_chest_draw (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SwChest *chest = SW_CHEST (widget);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  Canvas canvas = { chest, chest->screen, .layout = layout };

  if (chest->screen == NULL)
    return;

  canvas.geometry = sw_chest_get_geometry (chest);
  canvas.cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));
  cairo_translate (canvas.cr, canvas.geometry.x, canvas.geometry.y);
  cairo_scale (canvas.cr, canvas.geometry.scale, canvas.geometry.scale);
  cairo_set_line_width (canvas.cr, 1);
  pango_layout_set_single_paragraph_mode (layout, TRUE);

  set_font (&canvas, TEXT_SIZE, 0);
  draw_panel (&canvas);
  for (int cell = 0; cell < chest->screen->menu->n_cells; cell++)
    draw_item (&canvas, cell);

  if (chest->screen->menu->n_cells > 0 &&
      (chest->is_editing || gtk_widget_has_visible_focus (widget)))
    draw_selection (&canvas);
  if (chest->has_overlay)
    draw_overlay (&canvas);
  draw_pointer (&canvas);

  cairo_destroy (canvas.cr);
}
