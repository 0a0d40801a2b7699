/* What the widgets that draw themselves share: the style's colours, text and simple shapes. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

typedef enum
{
  SW_COLOR_BLUE,
  SW_COLOR_ORANGE,
  SW_COLOR_GREEN,
  SW_COLOR_PURPLE,
  SW_COLOR_RED,
  SW_COLOR_YELLOW,
  SW_COLOR_BROWN,
  SW_COLOR_GREY,
  SW_N_COLORS
} SwColor;

/* One frame's drawing. */
typedef struct
{
  GtkWidget *widget;
  cairo_t *cr;
  PangoLayout *layout;
  GdkRGBA foreground;
  GdkRGBA background;
  GdkRGBA accent;
  gboolean is_dark;
  double contrast; /* multiplies the opacity of faint things */
} SwPaint;

/* Covers all of @widget. Text is @text_scale times the widget's size. */
void sw_paint_init (SwPaint *self, GtkWidget *widget, GtkSnapshot *snapshot, double text_scale);
void sw_paint_clear (SwPaint *self);

/* Each sets the source. A @color past the last one wraps around. */
void sw_paint_use_rgba (SwPaint *self, const GdkRGBA *rgba, double alpha);
void sw_paint_use_color (SwPaint *self, SwColor color, double alpha);
void sw_paint_use_ink (SwPaint *self, double alpha);

/* Lays out plain @text on one line, cut short at @max_width unless that is 0.
 * Returns: its size. */
graphene_size_t sw_paint_set_text (SwPaint *self, const char *text, double max_width);

/* Draws that text with the point (@xalign, @yalign) of its box at (@x, @y). */
void sw_paint_show_text (SwPaint *self, double x, double y, double xalign, double yalign);

/* Adds to the path. */
void sw_paint_rounded_box (SwPaint *self,
                           double x,
                           double y,
                           double width,
                           double height,
                           double radius);

/* Redraws @widget when the style turns dark or light, or changes its contrast. */
void sw_paint_follow_style (GtkWidget *widget);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwPaint, sw_paint_clear)

G_END_DECLS
