/* Edits that were saved, or kept as a draft, in the working copy of an earlier backup, and that a
 * newer one lacks. */

#pragma once

#include "files/sw-history.h"

G_BEGIN_DECLS

typedef struct
{
  char *folder;     /* of that working copy */
  char *archive;    /* the name of its backup, for people */
  GPtrArray *edits; /* of SwFileChange, as sw_server_resume() takes them */
  guint n_repairs;  /* players' files that were changed there and never sent; they stay behind */
} SwCarryOver;

/* Returns: (transfer full) (nullable): those of the copy that was opened last. NULL if there are
 *   none, or if @layout is no archive's. */
SwCarryOver *sw_carry_over_find (const SwLayout *layout);
void sw_carry_over_free (SwCarryOver *self);

/* Returns: (transfer full): a sentence that tells of them. */
char *sw_carry_over_describe (const SwCarryOver *self);

/* Whether @changes, of SwFileChange, has any of their files. */
gboolean sw_carry_over_is_among (const SwCarryOver *self, const GPtrArray *changes);

/* They are saved here now, or not wanted, and are not offered until that backup is opened again. */
void sw_carry_over_settle (const SwCarryOver *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwCarryOver, sw_carry_over_free)

G_END_DECLS
