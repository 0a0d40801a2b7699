/* Edits of a dialogue that touch more than one place in it. */

#pragma once

#include "files/sw-change.h"

G_BEGIN_DECLS

/* Renames the line @from of the dialogue at @path. Whatever led to it still does. */
gboolean sw_dialogue_rename_line (SwChange *change,
                                  const char *path,
                                  const char *from,
                                  const char *to,
                                  GError **error);

G_END_DECLS
