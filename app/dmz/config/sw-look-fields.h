/* What the looks of a race and of a form share. */

#pragma once

#include "dmz/config/sw-config-fields.h"

/* As those of sw-config-fields.h, with @more flags. */
#define FLAGGED(more, kind, name, title, ...)                                                      \
  (&(const SwField){ .key = (name),                                                                \
                     .type = (kind),                                                               \
                     .flags = SW_FIELD_NULLABLE | SW_FIELD_CLAMPED | (more),                       \
                     .label = (title),                                                             \
                     .help = __VA_ARGS__ })

#define RARE(...) FLAGGED (SW_FIELD_RARE, __VA_ARGS__)
#define COLOR .shape = SW_SHAPE_COLOR

extern const SwChoice sw_aura_choices[];
extern const SwChoice sw_aura_3d_choices[];
extern const SwSchema sw_aura_style_schema;
extern const SwField sw_model_scale_field;
