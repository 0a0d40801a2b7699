/* Values as JSON text. */

#pragma once

#include "format/sw-json.h"

G_BEGIN_DECLS

/* A string in double quotes. */
char *sw_json_quote (const char *text);

/* A finite double as the game writes one: "450.0", "1.45". */
char *sw_json_from_double (double value);

/* Strict JSON on one line, without comments or shadowed keys. Numbers stay as written. */
char *sw_json_node_dup_strict (const SwJsonNode *node);

/* Strict JSON over several lines. Every line but the first starts with @margin. */
char *sw_json_node_dup_indented (const SwJsonNode *node,
                                 const char *margin,
                                 const char *indent,
                                 const char *newline);

/* @node as it stands in the file, comments included, moved to the left margin with LF line ends. */
char *sw_json_dup_source (const SwJson *json, const SwJsonNode *node);

G_END_DECLS
