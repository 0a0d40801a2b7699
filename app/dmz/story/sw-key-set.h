/* Quest keys and saga ids that have been in use. Players' saves never forget a key, so a new quest
 * that took one would be Completed for them from the start. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct _SwKeySet SwKeySet;

SwKeySet *sw_key_set_new (void);
void sw_key_set_free (SwKeySet *self);

/* The key of a saga quest brings its saga's id along.
 * @path: (nullable): the file that had the key */
void sw_key_set_add_quest (SwKeySet *self, const char *key, const char *path);
void sw_key_set_add_saga (SwKeySet *self, const char *id);

/* These take NULL for an empty set. */
gboolean sw_key_set_has_quest (const SwKeySet *self, const char *key);
gboolean sw_key_set_has_saga (const SwKeySet *self, const char *id);

/* Whether the file @path has had @key. */
gboolean sw_key_set_has_quest_at (const SwKeySet *self, const char *key, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwKeySet, sw_key_set_free)

G_END_DECLS
