/* The order in which the game reads a saga's files, which is the order of play. */

#pragma once

#include "core/sw-rules.h"

G_BEGIN_DECLS

int sw_file_order_compare (const SwRules *rules, const char *a, const char *b);

G_END_DECLS
