#include "widgets/sw-item-sprite.h"

#include <string.h>

/* Each word of a shape is a polygon: a letter for its tone, and then its corners as pairs of
 * hexadecimal digits. The first one is the silhouette, which gets an outline. */
#define BLOCK "m81e4ec8f2c24 l81e48724 d87e4ec8f"
#define BOOK "m32d2dd3d d32525d3d w5bdbdd5d y75b5b777"
#define INGOT "m45c5fb1b l45c5d737 d2aeafb1b"
#define EGG "m7292c6dabe5e3a46 l64847858 d9a9cbcba"
#define BOTTLE "w61a1a6dace4e3a66 m49c9cabd5d4a b61a1a363"
#define DIAL "m51b1f5fbbf5f1b15 w63a3d6daad6d3a36 k74949979 k77b7b979"
#define LUMP "m42c2e4ecce4e2c24 l43c3c444 d4cdcce4e"

#define GLASS_OPACITY 0.65
#define OUTLINE 0x202020

/* The first whose word is in the material's name counts. */
static const struct
{
  const char *word;
  const char *shape;
  guint color;
} looks[] = {
  { "GLASS", "m11f1ff1f l22e2e3333e2e l84944948 lc8d88d8c", 0xc8e4ec },
  { "GRASS_BLOCK", "b81e4ec8f2c24 m81e4e6892624", 0x6aae45 },
  { "BOOKSHELF", BLOCK, 0xa9824c },
  { "HAY", BLOCK, 0xcfae2a },
  { "BLOCK", BLOCK },
  { "ENCHANTED_BOOK", BOOK, 0x8a3fb5 },
  { "BOOK", BOOK, 0x8a4f27 },
  { "PAPER", "w31b1e4ee3e m55b5b656 m58c8c959 m5b9b9c5c", 0x9a9aa6 },
  { "MAP", "w12f2fe1e m3484a76a39 m9ad8dc9c da5c5c7a7", 0x74a860 },
  { "NAME_TAG", "m1855f5fb5b k47676949 d87d7d888 d89c9ca8a", 0xe0c592 },
  { "INGOT", INGOT },
  { "BRICK", INGOT, 0xb0583c },
  { "DIAMOND", "m52b2e68e26 l52b2a626 da6e68e", 0x55dcd4 },
  { "EMERALD", "m81d5db8f3b35 l81858b3b35 d8bdb8f", 0x2fc868 },
  { "TURTLE_EGG", EGG, 0xa9dbb8 },
  { "EGG", EGG, 0xe6d3a8 },
  { "ARROW", "m268682e88e8a2a", 0xf0f0f0 },
  { "BOTTLE", BOTTLE, 0xa5dd42 },
  { "POTION", BOTTLE, 0xdd4f8c },
  { "BREWING", BOTTLE, 0xb05fe0 },
  { "COMPASS", "m51b1f5fbbf5f1b15 k63a3d6daad6d3a36 rb59977 w5b7799", 0xb8b8c0 },
  { "CLOCK", DIAL, 0xf2c938 },
  { "TARGET", DIAL, 0xd64545 },
  { "STAR", "m81a6f8aa8f6a1866 y86a88a68", 0xf4f4dc },
  { "BARRIER", "m4286c2e4a8ecce8a4e2c6824", 0xdd2c2c },
  { "HEAD", "m33d3dd3d b33d3d636 k48686a4a ka8c8caaa", 0xd6a17c },
  { "HELMET", "m52b2d5dcaca8686c3c35 l5393943545" },
  { "CHEST", "m23e3ee2e d27e7e828 w76969a7a", 0xb07c32 },
  { "BUNDLE", "m52b2a5d9dcbe5e3c3965 y65a5a767", 0xb5713f },
  { "FENCE", "m326264a4a2d2deaeac6c6e3e k66a6aa6a", 0xb8935a },
  { "LEAD", "m52a2d5d9ac7c4f2d4a3835 k64a4b6b89a6a5856", 0xc49a62 },
  { "SADDLE", "m246797d3e4e9aaae6e6a29 w6cacae6e", 0xa85a2c },
  { "WHEAT", "m326581a5d2ba9baf6f7b5a b6aaaac6c", 0xd9b94a },
  { "POT", "m35d5d8c8be5e4838 d38d8c949", 0xa8583a },
  { "POPPY", "m61a1c4a8989f7f786844 g78989f7f y73939575", 0xdd3333 },
  { "BELL", "m7292b4cbec2c4b54 d7c9c9e7e", 0xf2c938 },
  { "HOPPER", "m22e2e6aa9e7e6a26 k43c3c545", 0x66666e },
};

/* These say more about the colour than the shape does. */
static const struct
{
  const char *word;
  guint color;
} tints[] = {
  { "LIGHT_BLUE_", 0x6fb3e0 }, { "LIGHT_GRAY_", 0xa3a3a3 }, { "WHITE_", 0xf0f0f0 },
  { "ORANGE_", 0xe08a38 },     { "MAGENTA_", 0xbb55cc },    { "YELLOW_", 0xe6d843 },
  { "LIME_", 0x84cc33 },       { "PINK_", 0xee8fb0 },       { "GRAY_", 0x484848 },
  { "CYAN_", 0x3f93a6 },       { "PURPLE_", 0x8648b8 },     { "BLUE_", 0x4058bb },
  { "BROWN_", 0x73523a },      { "GREEN_", 0x5e8236 },      { "RED_", 0xb03c3c },
  { "BLACK_", 0x101014 },      { "GOLD", 0xf5cf3a },        { "IRON", 0xd8d8d8 },
  { "COPPER", 0xcc7350 },      { "DIAMOND", 0x55dcd4 },     { "EMERALD", 0x2fc868 },
  { "REDSTONE", 0xc02418 },    { "LAPIS", 0x2d55b0 },       { "NETHERITE", 0x4d4448 },
  { "COAL", 0x38383c },        { "STONE", 0x9a9a9a },       { "SAND", 0xded3a0 },
  { "OAK_", 0xb8935a },
};

void
sw_cairo_use_rgb (cairo_t *cr, guint color, double alpha)
{
  cairo_set_source_rgba (cr, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                         (color & 0xff) / 255.0, alpha);
}

static guint
get_tone (char letter, guint color)
{
  static const char letters[] = "wkybgr";
  static const guint fixed[] = { 0xf4f1e6, 0x4a4a4a, 0xf5cf3a, 0x7a5535, 0x4f9a3a, 0xee4040 };
  const char *found = strchr (letters, letter);

  if (found != NULL)
    return fixed[found - letters];
  if (letter == 'l')
    return color + (~color >> 2 & 0x3f3f3f);

  return letter == 'd' ? color - (color >> 2 & 0x3f3f3f) : color;
}

static void
draw_shape (cairo_t *cr, const char *shape, guint color)
{
  g_auto (GStrv) polygons = g_strsplit (shape, " ", -1);

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);

  for (guint i = 0; polygons[i] != NULL; i++)
    {
      for (const char *corner = polygons[i] + 1; corner[0] != '\0' && corner[1] != '\0';
           corner += 2)
        cairo_line_to (cr, g_ascii_xdigit_value (corner[0]), g_ascii_xdigit_value (corner[1]));
      cairo_close_path (cr);

      if (i == 0)
        {
          sw_cairo_use_rgb (cr, OUTLINE + (color >> 2 & 0x3f3f3f), 1);
          cairo_stroke_preserve (cr);
        }
      sw_cairo_use_rgb (cr, get_tone (polygons[i][0], color), 1);
      cairo_fill (cr);
    }
}

static void
draw_stand_in (cairo_t *cr, const char *material)
{
  const char *shape = LUMP;
  guint color = 0x707070 + (g_str_hash (material) * 2654435761u >> 8 & 0x7f7f7f);

  for (guint i = G_N_ELEMENTS (looks); i > 0; i--)
    if (strstr (material, looks[i - 1].word) != NULL)
      {
        shape = looks[i - 1].shape;
        color = looks[i - 1].color != 0 ? looks[i - 1].color : color;
      }
  for (guint i = G_N_ELEMENTS (tints); i > 0; i--)
    if (g_str_has_prefix (material, tints[i - 1].word))
      color = tints[i - 1].color;

  cairo_push_group (cr);
  draw_shape (cr, shape, color);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, strstr (material, "GLASS") != NULL ? GLASS_OPACITY : 1);
}

/* An animation is a column of frames, and a square takes the first. */
static void
draw_texture (cairo_t *cr, GdkTexture *texture)
{
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, gdk_texture_get_width (texture), gdk_texture_get_height (texture));

  if (cairo_surface_status (image) == CAIRO_STATUS_SUCCESS)
    {
      gdk_texture_download (texture, cairo_image_surface_get_data (image),
                            cairo_image_surface_get_stride (image));
      cairo_surface_mark_dirty (image);
      cairo_set_source_surface (cr, image, 0, 0);
      cairo_paint (cr);
    }

  cairo_surface_destroy (image);
}

cairo_surface_t *
sw_item_sprite_new (const SwCatalog *catalog, const char *material)
{
  GBytes *png = sw_catalog_get_icon (catalog, material);
  g_autoptr (GdkTexture) texture = png != NULL ? gdk_texture_new_from_bytes (png, NULL) : NULL;
  int side = texture != NULL ? gdk_texture_get_width (texture) : SW_SPRITE_SIZE;
  cairo_surface_t *sprite = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cairo_t *cr = cairo_create (sprite);

  if (texture != NULL)
    draw_texture (cr, texture);
  else
    draw_stand_in (cr, material);
  cairo_destroy (cr);

  return sprite;
}
