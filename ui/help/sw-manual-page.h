/* One page of docs/, read from its Markdown into what widgets can show. Any thread may load it. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  SW_BLOCK_TEXT,
  SW_BLOCK_HEADING,
  SW_BLOCK_CODE,
  SW_BLOCK_PICTURE,
  SW_BLOCK_TABLE,
} SwBlockKind;

typedef struct
{
  SwBlockKind kind;
  char *markup; /* Pango's; a picture's description */
  guint level;  /* of a heading; how deep in lists anything else is; the columns of a table */
  char *mark;   /* a heading's anchor, or the bullet or number of an item; may be NULL */
  GdkTexture *picture;
  GPtrArray *cells; /* of markup, row by row */
} SwManualBlock;

typedef struct
{
  char *filename;
  char *title;
  gboolean lacks_translation; /* into the language of the window */
  GArray *blocks;             /* of SwManualBlock */
  GPtrArray *links;           /* their targets, as written */
} SwManualPage;

/* Prefers the translation NAME.LANGUAGE.md beside @filename.
 * Returns: (transfer full) (nullable) */
SwManualPage *sw_manual_page_load (const char *filename, GError **error);
void sw_manual_page_free (SwManualPage *self);

/* @anchor: (out) (transfer full): what follows "#"; NULL without one
 * Returns: (transfer full): the file that @link leads to from @self. */
char *sw_manual_page_resolve (const SwManualPage *self, const char *link, char **anchor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwManualPage, sw_manual_page_free)

G_END_DECLS
