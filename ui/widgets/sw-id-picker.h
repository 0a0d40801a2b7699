/* A button that shows an id by its name and picture, and opens an SwIdPopover to change it.
 *
 * Signals:
 *   picked (const char *id): only when the owner picks, never from the setter */

#pragma once

#include "widgets/sw-id-popover.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_ID_PICKER (sw_id_picker_get_type ())
G_DECLARE_FINAL_TYPE (SwIdPicker, sw_id_picker, SW, ID_PICKER, AdwBin)

GtkWidget *sw_id_picker_new (SwWorkspace *workspace, SwIdKind kind, SwPickScope scope);

/* The same for one from a template. */
void
sw_id_picker_set_up (SwIdPicker *self, SwWorkspace *workspace, SwIdKind kind, SwPickScope scope);

/* As sw_id_popover_set_tags() */
void sw_id_picker_set_tags (SwIdPicker *self, const char *tags);

/* NULL is "none chosen". */
const char *sw_id_picker_get_id (SwIdPicker *self);
void sw_id_picker_set_id (SwIdPicker *self, const char *id);

G_END_DECLS
