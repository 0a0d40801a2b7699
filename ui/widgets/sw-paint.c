#include "widgets/sw-paint.h"

/* Shades of the GNOME palette that stand out on a light and on a dark background. */
static const char *const palette[SW_N_COLORS][2] = {
  [SW_COLOR_BLUE] = { "blue_3", "blue_2" },    [SW_COLOR_ORANGE] = { "orange_4", "orange_2" },
  [SW_COLOR_GREEN] = { "green_5", "green_2" }, [SW_COLOR_PURPLE] = { "purple_3", "purple_1" },
  [SW_COLOR_RED] = { "red_3", "red_1" },       [SW_COLOR_YELLOW] = { "yellow_5", "yellow_2" },
  [SW_COLOR_BROWN] = { "brown_3", "brown_1" }, [SW_COLOR_GREY] = { "dark_1", "light_5" },
};

static GdkRGBA
lookup_color (GtkWidget *widget, const char *name)
{
  GdkRGBA rgba = { 0.5f, 0.5f, 0.5f, 1 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, &rgba);

  return rgba;
}

void
sw_paint_init (SwPaint *self, GtkWidget *widget, GtkSnapshot *snapshot, double text_scale)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  *self = (SwPaint){
    .widget = widget,
    .cr = gtk_snapshot_append_cairo (snapshot, &bounds),
    .layout = gtk_widget_create_pango_layout (widget, NULL),
    .foreground = lookup_color (widget, "view_fg_color"),
    .background = lookup_color (widget, "popover_bg_color"),
    .accent = lookup_color (widget, "accent_color"),
    .is_dark = adw_style_manager_get_dark (style),
    .contrast = adw_style_manager_get_high_contrast (style) ? 2.5 : 1,
  };

  pango_attr_list_insert (attributes, pango_attr_scale_new (text_scale));
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_layout_set_attributes (self->layout, attributes);
  pango_layout_set_ellipsize (self->layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode (self->layout, TRUE);
}

void
sw_paint_clear (SwPaint *self)
{
  g_clear_pointer (&self->cr, cairo_destroy);
  g_clear_object (&self->layout);
}

void
sw_paint_use_rgba (SwPaint *self, const GdkRGBA *rgba, double alpha)
{
  cairo_set_source_rgba (self->cr, rgba->red, rgba->green, rgba->blue, rgba->alpha * alpha);
}

void
sw_paint_use_color (SwPaint *self, SwColor color, double alpha)
{
  GdkRGBA rgba = lookup_color (self->widget, palette[color % SW_N_COLORS][self->is_dark]);

  sw_paint_use_rgba (self, &rgba, alpha);
}

void
sw_paint_use_ink (SwPaint *self, double alpha)
{
  sw_paint_use_rgba (self, &self->foreground, MIN (alpha * self->contrast, 1));
}

static graphene_size_t
get_text_size (SwPaint *self)
{
  int width;
  int height;

  pango_layout_get_pixel_size (self->layout, &width, &height);

  return GRAPHENE_SIZE_INIT (width, height);
}

graphene_size_t
sw_paint_set_text (SwPaint *self, const char *text, double max_width)
{
  pango_layout_set_width (self->layout, max_width > 0 ? pango_units_from_double (max_width) : -1);
  pango_layout_set_text (self->layout, text != NULL ? text : "", -1);

  return get_text_size (self);
}

void
sw_paint_show_text (SwPaint *self, double x, double y, double xalign, double yalign)
{
  graphene_size_t size = get_text_size (self);

  cairo_move_to (self->cr, round (x - size.width * xalign), round (y - size.height * yalign));
  pango_cairo_show_layout (self->cr, self->layout);
  cairo_new_path (self->cr);
}

void
sw_paint_rounded_box (SwPaint *self, double x, double y, double width, double height, double radius)
{
  radius = MIN (radius, MIN (width, height) / 2);

  cairo_new_sub_path (self->cr);
  cairo_arc (self->cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (self->cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (self->cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (self->cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (self->cr);
}

void
sw_paint_follow_style (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}
