/* A scratch copy of the example server, which is deleted when it is freed. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct _SwExample SwExample;

/* Returns: (transfer full) (nullable) */
SwExample *sw_example_new (GError **error);
void sw_example_free (SwExample *self);

const char *sw_example_get_path (const SwExample *self);

/* Copies it to @folder, which must not exist yet. */
gboolean sw_example_keep (const SwExample *self, const char *folder, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwExample, sw_example_free)

G_END_DECLS
