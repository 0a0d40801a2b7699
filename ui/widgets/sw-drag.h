/* Reordering rows by dragging one onto another. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  SW_DROP_BEFORE,
  SW_DROP_AFTER,
} SwDropSide;

/* Both rows have these same functions. */
typedef struct
{
  gboolean (*can_drop) (GtkWidget *dragged, GtkWidget *target);
  void (*drop) (GtkWidget *dragged, GtkWidget *target, SwDropSide side);
} SwDragFuncs;

/* @funcs: must outlive @row */
void sw_drag_make_reorderable (GtkWidget *row, const SwDragFuncs *funcs);

G_END_DECLS
