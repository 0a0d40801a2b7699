/* A slider under the row of a number. */

#pragma once

#include "form/sw-editor.h"

G_BEGIN_DECLS

#define SW_TYPE_SLIDER (sw_slider_get_type ())
G_DECLARE_FINAL_TYPE (SwSlider, sw_slider, SW, SLIDER, SwEditor)

/* Gives every number of a config file one. */
extern const SwFormStyle sw_slider_form_style;

G_END_DECLS
