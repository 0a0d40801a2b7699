/* The views of the whole story that the Story page offers beside a file's form and source. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

/* An SwPage, built on its first visit. Its show_file() is told which file is selected, and
 * sw_ui_show_file() takes the owner from it to a file's form. */
typedef struct
{
  const char *name;  /* NULL ends the list */
  const char *title; /* untranslated */
  GType (*get_type) (void);
} SwStoryView;

extern const SwStoryView sw_story_views[];

G_END_DECLS
