/* One page of the window. It is built on its first visit, for one workspace, and is listed in
 * sw-pages.c. The workspace is there from GObjectClass.constructed() on. */

#pragma once

#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_PAGE (sw_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (SwPage, sw_page, SW, PAGE, AdwBin)

/* Each may be left NULL. */
struct _SwPageClass
{
  AdwBinClass parent_class;

  /* Called before the page is first shown and after each change, but not while it is hidden. */
  void (*update) (SwPage *self, const SwContent *content);

  /* Goes to a place in one of the page's files. @pointer is empty for the file as a whole. */
  void (*show_file) (SwPage *self, const char *path, const char *pointer);

  /* Goes to what the page is about: a quest key, a player, an entry id. */
  void (*show_subject) (SwPage *self, const char *subject);

  /* Ctrl+F */
  void (*find) (SwPage *self);
};

SwWorkspace *sw_page_get_workspace (SwPage *self);

void sw_page_show_file (SwPage *self, const char *path, const char *pointer);
void sw_page_show_subject (SwPage *self, const char *subject);
void sw_page_find (SwPage *self);

G_END_DECLS
