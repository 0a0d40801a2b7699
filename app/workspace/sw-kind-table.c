#include "files/sw-kind.h"

#define KIND(name, home, pattern, schema, ...) extern const SwSchema schema;
#include "files/sw-kinds.def"

const SwKind sw_kinds[SW_N_KINDS] = {
#define KIND(name, home, pattern, schema, ...)                                                     \
  { SW_KIND_##name, SW_HOME_##home, (pattern), &(schema), __VA_ARGS__ },
#include "files/sw-kinds.def"
};
