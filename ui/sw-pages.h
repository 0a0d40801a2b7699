/* The list of the window's pages. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

typedef enum
{
  SW_PAGES_FIRST,
  SW_PAGES_DRAGONMINEZ,
  SW_PAGES_TYCOON,
  SW_PAGES_TOOLS,
} SwPageGroup;

typedef struct
{
  const char *name;  /* as win.show-page takes it */
  const char *title; /* untranslated */
  const char *icon_name;
  const char *help;         /* its page of the manual */
  GType (*get_type) (void); /* of an SwPage */
  SwPageGroup group;
  SwParts needs; /* without it, the page only offers to open the whole server */
} SwPageInfo;

/* Whether the sidebar has it: pages of a game that the server lacks are left out. */
gboolean sw_page_info_is_listed (const SwPageInfo *self, const SwContent *content);

/* Returns: (nullable): its heading in the sidebar. */
const char *sw_page_group_get_label (SwPageGroup group);

/* Returns: (array length=n_pages): in the sidebar's order. */
const SwPageInfo *sw_pages_get (guint *n_pages);

/* Returns: (nullable) */
const SwPageInfo *sw_pages_find (const char *name);

G_END_DECLS
