/* The list of the window's pages. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

typedef struct
{
  const char *name;  /* as win.show-page takes it */
  const char *title; /* untranslated */
  const char *icon_name;
  GType (*get_type) (void); /* of an SwPage */

  /* Whether the server has what the page is about; if not, its row is dimmed. NULL means yes. */
  gboolean (*applies) (const SwContent *content);

  SwParts needs; /* without it, the page only offers to open the whole server */
} SwPageInfo;

/* Returns: (array length=n_pages): in the sidebar's order. */
const SwPageInfo *sw_pages_get (guint *n_pages);

/* Returns: (nullable) */
const SwPageInfo *sw_pages_find (const char *name);
const SwPageInfo *sw_pages_find_owner (const SwContent *content, const char *path);

G_END_DECLS
