/* What the pages that estimate fights share. */

#pragma once

#include "dmz/character/sw-combat.h"
#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* Opens the form of what the estimate assumes. */
void sw_fight_assumptions_present (GtkWidget *parent, SwWorkspace *workspace);

/* Makes @label the badge of @rating. */
void sw_fight_rating_show (SwFightRating rating, GtkLabel *label);

G_END_DECLS
