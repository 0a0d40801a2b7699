#pragma once

#include "tycoon/pages/sw-tycoon-author.h"

G_BEGIN_DECLS

/* Adds an entry of any type, described or not. @fields is a JSON object on one line. */
char *sw_tycoon_add_bare_entry (SwChange *change,
                                const char *type_key,
                                const char *type,
                                const char *page_type,
                                const char *name,
                                const char *fields,
                                GError **error);

/* An animal without an icon also gets the spawn egg of that model's mob. */
gboolean sw_tycoon_set_model (SwChange *change,
                              const SwTycoon *zoo,
                              const char *animal_id,
                              const char *model_id,
                              GError **error);

/* Returns: (nullable): NULL with @error set when Tycoon's JAR lacks @kind. */
const SwBlueprint *sw_tycoon_require_kind (const SwTycoon *zoo, SwTycoonKind kind, GError **error);

G_END_DECLS
