/* A document's text, highlighted and editable, with its problems underlined.
 *
 * Typing is committed to the server at once, and the text follows the server. A file that a text
 * view cannot hold byte for byte is shown as well as can be, read-only. */

#pragma once

#include "workspace/sw-workspace.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SW_TYPE_SOURCE_VIEW (sw_source_view_get_type ())
G_DECLARE_FINAL_TYPE (SwSourceView, sw_source_view, SW, SOURCE_VIEW, GtkBox)

GtkWidget *sw_source_view_new (SwWorkspace *workspace);

void sw_source_view_show (SwSourceView *self, const char *path);

/* Puts the cursor at @pointer, or in a file that does not parse at the fault. */
void sw_source_view_reveal (SwSourceView *self, const char *pointer);

/* Returns: (transfer full): the innermost value around the cursor. */
char *sw_source_view_dup_pointer (SwSourceView *self);

G_END_DECLS
