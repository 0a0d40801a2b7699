/* A drop-down whose items carry data, and that can show a value which is not among them.
 *
 * Signals:
 *   chosen (gconstpointer data): only when the owner chooses */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_DROP_DOWN (sw_drop_down_get_type ())
G_DECLARE_FINAL_TYPE (SwDropDown, sw_drop_down, SW, DROP_DOWN, AdwBin)

void sw_drop_down_add (SwDropDown *self, const char *label, gconstpointer data);
void sw_drop_down_clear (SwDropDown *self);

/* Shows the item that has @data, or failing that @otherwise. */
void sw_drop_down_show (SwDropDown *self, gconstpointer data, const char *otherwise);

G_END_DECLS
