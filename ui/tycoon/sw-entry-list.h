/* The entries in groups that open and close, with a search.
 *
 * Signals:
 *   chosen (const char *path, const char *id): @id is NULL for a page that cannot be read */

#pragma once

#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_ENTRY_LIST (sw_entry_list_get_type ())
G_DECLARE_FINAL_TYPE (SwEntryList, sw_entry_list, SW, ENTRY_LIST, GtkBox)

void sw_entry_list_update (SwEntryList *self, const SwContent *content);

/* Opens its group if need be, and emits nothing. @id: (nullable) */
void sw_entry_list_select (SwEntryList *self, const char *path, const char *id);

void sw_entry_list_set_new_menu (SwEntryList *self, GMenuModel *menu);
void sw_entry_list_focus_search (SwEntryList *self);

G_END_DECLS
