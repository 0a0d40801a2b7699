#include "widgets/sw-drag.h"

#include "widgets/sw-ui.h"

#define FUNCS_KEY "sw-drag-funcs"

static GtkWidget *
get_row (gpointer controller)
{
  return gtk_event_controller_get_widget (controller);
}

static const SwDragFuncs *
get_funcs (GtkWidget *row)
{
  return g_object_get_data (G_OBJECT (row), FUNCS_KEY);
}

static GdkContentProvider *
on_prepare (GtkDragSource *source, double x, double y)
{
  return gdk_content_provider_new_typed (GTK_TYPE_WIDGET, get_row (source));
}

/* The picture hangs below the pointer, so as not to cover the line that shows where it will land.
 */
static void
on_drag_begin (GtkDragSource *source, GdkDrag *drag)
{
  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (get_row (source));
  g_autoptr (GdkPaintable) image = gdk_paintable_get_current_image (live);

  gtk_drag_icon_set_child (GTK_DRAG_ICON (gtk_drag_icon_get_for_drag (drag)),
                           g_object_new (GTK_TYPE_PICTURE, "paintable", image, "can-shrink", FALSE,
                                         "css-classes", (const char *[]){ "dragged", NULL }, NULL));
  gdk_drag_set_hotspot (drag, -12, -18);
}

static gboolean
accepts (GtkWidget *row, const GValue *value)
{
  GtkWidget *dragged = value != NULL ? g_value_get_object (value) : NULL;

  return dragged != NULL && dragged != row && get_funcs (dragged) == get_funcs (row) &&
         gtk_widget_get_root (dragged) == gtk_widget_get_root (row) &&
         get_funcs (row)->can_drop (dragged, row);
}

static SwDropSide
get_side (GtkWidget *row, double y)
{
  return y * 2 < gtk_widget_get_height (row) ? SW_DROP_BEFORE : SW_DROP_AFTER;
}

static void
on_leave (GtkDropTarget *target)
{
  gtk_widget_remove_css_class (get_row (target), "drop-before");
  gtk_widget_remove_css_class (get_row (target), "drop-after");
}

static GdkDragAction
on_motion (GtkDropTarget *target, double x, double y)
{
  GtkWidget *row = get_row (target);

  if (!accepts (row, gtk_drop_target_get_value (target)))
    return 0;

  sw_ui_set_css_class (row, "drop-before", get_side (row, y) == SW_DROP_BEFORE);
  sw_ui_set_css_class (row, "drop-after", get_side (row, y) == SW_DROP_AFTER);

  return GDK_ACTION_MOVE;
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y)
{
  g_autoptr (GtkWidget) row = g_object_ref (get_row (target));

  on_leave (target);
  if (!accepts (row, value))
    return FALSE;

  get_funcs (row)->drop (g_value_get_object (value), row, get_side (row, y));

  return TRUE;
}

void
sw_drag_make_reorderable (GtkWidget *row, const SwDragFuncs *funcs)
{
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = gtk_drop_target_new (GTK_TYPE_WIDGET, GDK_ACTION_MOVE);

  g_object_set_data (G_OBJECT (row), FUNCS_KEY, (gpointer) funcs);
  gtk_widget_add_css_class (row, "reorderable");

  /* A button within the row would otherwise claim the press first. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (source), GTK_PHASE_CAPTURE);
  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  g_signal_connect (source, "prepare", G_CALLBACK (on_prepare), NULL);
  g_signal_connect (source, "drag-begin", G_CALLBACK (on_drag_begin), NULL);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (source));

  gtk_drop_target_set_preload (target, TRUE);
  g_signal_connect (target, "motion", G_CALLBACK (on_motion), NULL);
  g_signal_connect (target, "leave", G_CALLBACK (on_leave), NULL);
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), NULL);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (target));
}
