/* Asks for a new animal's name, category and model, and adds it. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_ANIMAL_DIALOG (sw_animal_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SwAnimalDialog, sw_animal_dialog, SW, ANIMAL_DIALOG, AdwMessageDialog)

/* @category_id: (nullable): the one to suggest */
GtkWindow *sw_animal_dialog_new (SwPage *page, const char *category_id);

G_END_DECLS
