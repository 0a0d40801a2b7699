#pragma once

#include "menus/sw-chest.h"

G_BEGIN_DECLS

/* In the game's pixels */
#define SW_CHEST_WIDTH 176
#define SW_CELL_SIZE 18

typedef enum
{
  SW_CHEST_DRAG_NONE,
  SW_CHEST_DRAG_SELECT,
  SW_CHEST_DRAG_MOVE,
  SW_CHEST_DRAG_FRAME,
} SwChestDrag;

struct _SwChest
{
  GtkWidget parent_instance;

  const SwMenuScreen *screen;
  gboolean is_editing;
  gboolean has_overlay;

  int anchor;
  int cursor;
  int hovered;           /* -1 for none */
  gboolean follows_keys; /* the tooltip is the cursor's, until the pointer moves */
  graphene_point_t pointer;

  SwChestDrag drag;
  int dragged_frame;

  SwCatalog *catalog;
  GHashTable *sprites; /* by material */
};

/* Where the chest is in the widget. */
typedef struct
{
  int scale;
  int x;
  int y;
  int height; /* in the game's pixels */
  gboolean has_inventory;
} SwChestGeometry;

SwChestGeometry sw_chest_get_geometry (SwChest *self);

/* Returns: the wells of @range, in the game's pixels. */
GdkRectangle sw_chest_locate (const SwCellRange *range);

SwCellRange sw_chest_get_cell_range (int cell);

/* Returns: the part of @frame that is in the chest; it may be empty. */
SwCellRange sw_chest_crop_frame (SwChest *self, const SwMenuArea *frame);

/* Ends @layout in an ellipsis if even narrow letters take more than @room pixels.
 * Returns: the factor by which to narrow it. */
double sw_chest_fit_caption (PangoLayout *layout, int room);

void sw_chest_draw (GtkWidget *widget, GtkSnapshot *snapshot);

G_END_DECLS
