/* One row of the story's tree. */

#pragma once

#include "story/sw-story-outline.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SW_TYPE_STORY_ROW (sw_story_row_get_type ())
G_DECLARE_FINAL_TYPE (SwStoryRow, sw_story_row, SW, STORY_ROW, GtkBox)

typedef enum
{
  SW_STORY_ROW_EXPANDED = 1 << 0,
  SW_STORY_ROW_UNSAVED = 1 << 1,
} SwStoryRowState;

void sw_story_row_show (SwStoryRow *self,
                        const SwStoryOutline *outline,
                        const SwOutlineRow *row,
                        SwStoryRowState state);

/* Returns: (nullable) */
const char *sw_story_row_get_key (SwStoryRow *self);

/* Whether @x, in the row's coordinates, is on the arrow that opens it. */
gboolean sw_story_row_is_on_arrow (SwStoryRow *self, double x);

G_END_DECLS
