#include "widgets/sw-id-icon.h"

#include "core/sw-text.h"
#include "widgets/sw-item-sprite.h"

#include <adwaita.h>

#define DEFAULT_SIZE 28

struct _SwIdIcon
{
  GtkWidget parent_instance;

  cairo_surface_t *sprite;
  char *initials;
  float hue;
};

G_DEFINE_FINAL_TYPE (SwIdIcon, sw_id_icon, GTK_TYPE_WIDGET)

static GdkRGBA
make_colour (float hue, float saturation, float value, float alpha)
{
  GdkRGBA colour = { .alpha = alpha };

  gtk_hsv_to_rgb (hue, saturation, value, &colour.red, &colour.green, &colour.blue);

  return colour;
}

static void
draw_tile (SwIdIcon *self, GtkSnapshot *snapshot, const graphene_rect_t *bounds)
{
  gboolean is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  GdkRGBA ground = make_colour (self->hue, 0.7f, 0.85f, is_dark ? 0.28f : 0.22f);
  GdkRGBA ink = make_colour (self->hue, is_dark ? 0.3f : 0.9f, is_dark ? 1.0f : 0.42f, 1.0f);
  g_autoptr (PangoLayout) layout =
      gtk_widget_create_pango_layout (GTK_WIDGET (self), self->initials);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  GskRoundedRect outline;
  int width;
  int height;

  gsk_rounded_rect_init_from_rect (&outline, bounds, bounds->size.width / 4);
  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  gtk_snapshot_append_color (snapshot, &ground, bounds);
  gtk_snapshot_pop (snapshot);

  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_font_description_set_absolute_size (font, bounds->size.width * 0.42 * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_get_pixel_size (layout, &width, &height);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (roundf ((bounds->size.width - (float) width) / 2),
                                      roundf ((bounds->size.height - (float) height) / 2)));
  gtk_snapshot_append_layout (snapshot, layout, &ink);
}

/* Pixel art must not be smoothed. */
static void
draw_sprite (SwIdIcon *self, GtkSnapshot *snapshot, const graphene_rect_t *bounds)
{
  double scale =
      (double) bounds->size.width / MAX (1, cairo_image_surface_get_width (self->sprite));
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, bounds);

  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, self->sprite, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            scale < 1 ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_destroy (cr);
}

static void
sw_id_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SwIdIcon *self = SW_ID_ICON (widget);
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  if (self->sprite != NULL)
    draw_sprite (self, snapshot, &bounds);
  else if (self->initials != NULL)
    draw_tile (self, snapshot, &bounds);
}

static void
sw_id_icon_finalize (GObject *object)
{
  g_clear_pointer (&SW_ID_ICON (object)->sprite, cairo_surface_destroy);
  g_free (SW_ID_ICON (object)->initials);

  G_OBJECT_CLASS (sw_id_icon_parent_class)->finalize (object);
}

static void
sw_id_icon_class_init (SwIdIconClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_id_icon_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = sw_id_icon_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sw_id_icon_init (SwIdIcon *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), DEFAULT_SIZE, DEFAULT_SIZE);
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
sw_id_icon_new (int size)
{
  return g_object_new (SW_TYPE_ID_ICON, "width-request", size, "height-request", size, NULL);
}

/* "Ender Pearl" gives "EP", and "Raditz" gives "Ra". */
static char *
dup_initials (const char *name)
{
  gunichar letters[2] = { '?', 0 };
  gboolean starts_word = TRUE;
  guint n_words = 0;

  for (const char *p = name; *p != '\0' && n_words < 2; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (g_unichar_isalnum (c) && starts_word && (n_words == 0 || !g_unichar_islower (c)))
        letters[n_words++] = g_unichar_toupper (c);
      else if (g_unichar_isalnum (c) && letters[1] == 0)
        letters[1] = c;
      starts_word = !g_unichar_isalnum (c) && (starts_word || g_unichar_isspace (c));
    }

  return g_ucs4_to_utf8 (letters, 2, NULL, NULL, NULL);
}

void
sw_id_icon_set_tile (SwIdIcon *self, const char *seed, const char *name)
{
  g_return_if_fail (SW_IS_ID_ICON (self));

  g_clear_pointer (&self->sprite, cairo_surface_destroy);
  g_free (self->initials);
  self->initials = dup_initials (name);
  self->hue = (float) (g_str_hash (seed) % 23) / 23;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sw_id_icon_set_id (SwIdIcon *self, const SwContent *content, SwIdKind kind, const char *id)
{
  g_autofree char *name = sw_content_describe_id (content, kind, id);
  const SwTycoonEntry *entry = kind == SW_ID_ENTRY ? sw_tycoon_find_entry (content->zoo, id) : NULL;
  const char *item = entry != NULL ? sw_tycoon_entry_get_text (entry, "icon") : id;

  sw_id_icon_set_tile (self, name, name);

  /* Stand-ins suit Minecraft's materials, but would make all of a mod's items look alike. */
  if (kind == SW_ID_ITEM ? sw_catalog_get_icon (content->catalog, item) != NULL
                         : (kind == SW_ID_MATERIAL || entry != NULL) && !sw_text_is_blank (item))
    self->sprite = sw_item_sprite_new (content->catalog, item);
}
