/* MiniMessage, the markup of Typewriter's names and lore: "<gold><b>Lion</b> cub".
 *
 * Nothing is an error. A tag that Typewriter does not know stays in the text, as it does in game.
 */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The colour of text that sets none, which depends on where it is shown. */
#define SW_NO_COLOR (-1)

typedef enum
{
  SW_STYLE_BOLD = 1 << 0,
  SW_STYLE_ITALIC = 1 << 1,
  SW_STYLE_UNDERLINED = 1 << 2,
  SW_STYLE_STRIKETHROUGH = 1 << 3,
  SW_STYLE_OBFUSCATED = 1 << 4,
} SwStyleFlags;

typedef struct
{
  guint start; /* byte offsets into the plain text */
  guint end;
  int color;   /* 0xRRGGBB or SW_NO_COLOR */
  guint flags; /* SwStyleFlags */
} SwStyledRun;

typedef struct
{
  char *plain;  /* valid UTF-8 */
  GArray *runs; /* of SwStyledRun; they cover @plain in order */
} SwStyledText;

typedef struct
{
  const char *name; /* "dark_aqua" */
  int color;
} SwNamedColor;

#define SW_N_NAMED_COLORS 16

/* In the order of their legacy codes, 0 to f. */
extern const SwNamedColor sw_named_colors[SW_N_NAMED_COLORS];

/* @text: (nullable) */
SwStyledText *sw_minimessage_parse (const char *text);
void sw_styled_text_free (SwStyledText *self);

/* Returns: (transfer full): what a player reads. */
char *sw_minimessage_dup_plain (const char *text);

/* Whether @text has codes such as "&a" or "§l", which Typewriter does not convert. An ampersand
 * between capitals, as in "R&D", is none. */
gboolean sw_minimessage_has_legacy (const char *text);

/* Returns: (transfer full): @text with tags in place of those codes. */
char *sw_minimessage_from_legacy (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwStyledText, sw_styled_text_free)

G_END_DECLS
