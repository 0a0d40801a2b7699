/* The picture of an id: its own icon where the server has one, else a tile with its initials. */

#pragma once

#include "workspace/sw-content.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SW_TYPE_ID_ICON (sw_id_icon_get_type ())
G_DECLARE_FINAL_TYPE (SwIdIcon, sw_id_icon, SW, ID_ICON, GtkWidget)

GtkWidget *sw_id_icon_new (int size);

void sw_id_icon_set_id (SwIdIcon *self, const SwContent *content, SwIdKind kind, const char *id);

/* The tile alone, for what is no id. @seed decides its colour. */
void sw_id_icon_set_tile (SwIdIcon *self, const char *seed, const char *name);

G_END_DECLS
