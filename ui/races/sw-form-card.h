/* A form at a glance: its colours, power, upkeep and gates, and its price to edit. */

#pragma once

#include "dmz/config/sw-race-part.h"
#include "workspace/sw-workspace.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SW_TYPE_FORM_CARD (sw_form_card_get_type ())
G_DECLARE_FINAL_TYPE (SwFormCard, sw_form_card, SW, FORM_CARD, GtkBox)

GtkWidget *sw_form_card_new (SwWorkspace *workspace);

/* @form: (nullable): a part of @content; NULL hides the card */
void sw_form_card_show (SwFormCard *self, const SwContent *content, const SwRacePart *form);

/* Returns: the colour by which @form is known, as its file has it; empty if it sets none. */
const char *sw_form_get_color (const SwForm *form);

/* A dot of @color, or an empty ring. */
GtkWidget *sw_form_swatch_new (const char *color);

G_END_DECLS
