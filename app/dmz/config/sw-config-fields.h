/* Shorthand for the many plain keys of the config files. After the help come any other members of
 * SwField. The mod holds a number within its range whenever it uses it. */

#pragma once

#include "dmz/config/sw-settings-schema.h"
#include "dmz/config/sw-settings.h"

#include <glib/gi18n.h>

#define CONFIG_FIELD(kind, name, title, ...)                                                       \
  (&(const SwField){ .key = (name),                                                                \
                     .type = (kind),                                                               \
                     .flags = SW_FIELD_NULLABLE | SW_FIELD_CLAMPED,                                \
                     .label = (title),                                                             \
                     .help = __VA_ARGS__ })

#define SWITCH(name, usual, ...) CONFIG_FIELD (SW_FIELD_BOOL, name, __VA_ARGS__, .number = (usual))
#define WHOLE(name, usual, ...) CONFIG_FIELD (SW_FIELD_INT, name, __VA_ARGS__, .number = (usual))
#define REAL(name, usual, ...) CONFIG_FIELD (SW_FIELD_DOUBLE, name, __VA_ARGS__, .number = (usual))
#define WORD(name, usual, ...) CONFIG_FIELD (SW_FIELD_STRING, name, __VA_ARGS__, .text = (usual))
#define BLOCK(name, of, ...) CONFIG_FIELD (SW_FIELD_OBJECT, name, __VA_ARGS__, .schema = (of))
#define LIST(name, of, ...) CONFIG_FIELD (SW_FIELD_LIST, name, __VA_ARGS__, .element = (of))
#define MAP(name, of, ...) CONFIG_FIELD (SW_FIELD_MAP, name, __VA_ARGS__, .element = (of))

/* A key that is described only for the ids in it. The game compares those in any case. */
#define IDS(kind, name, title, more, ...)                                                          \
  (&(const SwField){ .key = (name),                                                                \
                     .type = (kind),                                                               \
                     .label = (title),                                                             \
                     .flags = SW_FIELD_CUSTOM | SW_FIELD_HIDDEN | SW_FIELD_NULLABLE |              \
                              SW_FIELD_ANY_CASE | (more),                                          \
                     __VA_ARGS__ })

#define RANGE(least, most) .min = (least), .max = (most)
#define FROM(least) RANGE (least, G_MAXDOUBLE)
#define SHARE RANGE (0, 1), .unit = SW_UNIT_FRACTION
#define SECONDS .unit = SW_UNIT_SECONDS
#define TICKS .unit = SW_UNIT_TICKS
#define BLOCKS .unit = SW_UNIT_BLOCKS
#define ONLY_2_1 .versions = SW_VERSIONS_2_1
#define ONLY_2_2 .versions = SW_VERSIONS_2_2
#define ONLY_2_2_0 .versions = SW_VERSIONS_2_2_0
#define ONLY_2_2_1 .versions = SW_VERSIONS_2_2_1
#define UNTIL_2_2_0 .versions = SW_VERSIONS_UNTIL_2_2_0

extern const SwField sw_config_version_field;

/* Elements of lists and values of maps */
extern const SwField sw_config_word_field;
extern const SwField sw_config_factor_field;
