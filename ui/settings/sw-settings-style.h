/* How the config files look in a form. */

#pragma once

#include "form/sw-form-view.h"

G_BEGIN_DECLS

/* Each row names its key, its default and its range. */
extern const SwFormStyle sw_settings_form_style;

G_END_DECLS
