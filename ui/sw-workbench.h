/* An open server: the sidebar of pages, the bar with undo and save, and the current page. */

#pragma once

#include "host/sw-login.h"
#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_WORKBENCH (sw_workbench_get_type ())
G_DECLARE_FINAL_TYPE (SwWorkbench, sw_workbench, SW, WORKBENCH, GtkBox)

/* @page: the name of the page to show; the first is shown if none has it */
SwWorkbench *sw_workbench_new (SwWorkspace *workspace, gboolean is_scratch, const char *page);

/* Returns: (transfer none) (nullable): the page; NULL when there is none called @name. */
SwPage *sw_workbench_show_page (SwWorkbench *self, const char *name);

/* The same, and moves the keyboard focus there. */
void sw_workbench_enter_page (SwWorkbench *self, const char *name);

/* @step: 1 for the next page, -1 for the one before */
void sw_workbench_turn_page (SwWorkbench *self, int step);

/* Returns: (transfer none): the current page. */
SwPage *sw_workbench_get_page (SwWorkbench *self);
const char *sw_workbench_get_page_name (SwWorkbench *self);

/* Returns: (transfer none): for sw_banners_show(). */
GtkBox *sw_workbench_get_banners (SwWorkbench *self);

void sw_workbench_toggle_sidebar (SwWorkbench *self);

/* It is a copy of that host's server. */
void sw_workbench_show_host (SwWorkbench *self, const SwLogin *login);

G_END_DECLS
