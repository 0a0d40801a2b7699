/* Renaming a quest key or a saga id, with every reference to it. */

#pragma once

#include "dmz/story/sw-story.h"
#include "files/sw-change.h"

G_BEGIN_DECLS

/* @kind is SW_ID_QUEST or SW_ID_SAGA, and @change's base is @story's snapshot. A saga quest keeps
 * its saga, so only its number can change. File names stay, since they are the order of play.
 *
 * Players' saved progress goes by key and is not touched: tell the owner.
 *
 * @n_references: (out) (optional) */
gboolean sw_rename (SwChange *change,
                    const SwStory *story,
                    SwIdKind kind,
                    const char *old_id,
                    const char *new_id,
                    guint *n_references,
                    GError **error);

G_END_DECLS
