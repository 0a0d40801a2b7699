/* The data that is compiled into the app. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* @path: relative to resources/; it must be listed in app.gresource.xml
 * Returns: (transfer none): its text, which lasts as long as the program. */
const char *sw_resource_get_text (const char *path);

G_END_DECLS
