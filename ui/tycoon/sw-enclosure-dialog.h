/* Moves, turns or lays out all the positions of an enclosure. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_ENCLOSURE_DIALOG (sw_enclosure_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SwEnclosureDialog,
                      sw_enclosure_dialog,
                      SW,
                      ENCLOSURE_DIALOG,
                      AdwMessageDialog)

GtkWindow *sw_enclosure_dialog_new (SwPage *page, const SwTycoonEntry *enclosure);

G_END_DECLS
