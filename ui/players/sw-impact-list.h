#pragma once

#include "analysis/players/sw-impact.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* Who is hurt and how, with those who are hurt alike on one line.
 * @harms: (element-type SwHarm) */
void sw_impact_list_put (GtkBox *box, const GArray *harms);

G_END_DECLS
