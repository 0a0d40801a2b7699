/* A saga's quest files in play order, while that order is being edited. */

#pragma once

#include "dmz/story/sw-key-set.h"
#include "dmz/story/sw-story.h"
#include "files/sw-change.h"

G_BEGIN_DECLS

typedef struct _SwSagaChain SwSagaChain;

SwSagaChain *sw_saga_chain_new (const SwStory *story, const SwSaga *saga);
void sw_saga_chain_free (SwSagaChain *self);

/* Returns: the position of @file, or the end for NULL. */
guint sw_saga_chain_find (const SwSagaChain *self, const SwStoryFile *file);

/* Returns: a number that no quest of the saga has, nor any of the game's default ones, nor any key
 *   of @used. */
int sw_saga_chain_get_free_number (const SwSagaChain *self, const SwKeySet *used);

/* Returns: (nullable): the key of the quest that one at @position would follow. For the first,
 *   that is the last quest of the previous saga. */
const char *sw_saga_chain_get_predecessor (const SwSagaChain *self, guint position);

/* Returns: (transfer full) (nullable): a path for a file at @position, whose name ends in @slug. */
char *
sw_saga_chain_dup_path (const SwSagaChain *self, guint position, const char *slug, GError **error);

/* @key: (nullable): NULL for a file that the game drops
 * @follows: (nullable): the predecessor that its prerequisites name at present */
void sw_saga_chain_insert (SwSagaChain *self,
                           guint position,
                           const char *path,
                           const char *key,
                           const char *follows);

/* Returns: (nullable): the predecessor that it had. */
const char *sw_saga_chain_remove (SwSagaChain *self, guint position);

/* Rewrites the prerequisites of each quest whose predecessor has changed, here and at the start
 * of the sagas that follow. */
gboolean sw_saga_chain_relink (const SwSagaChain *self, SwChange *change, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSagaChain, sw_saga_chain_free)

G_END_DECLS
