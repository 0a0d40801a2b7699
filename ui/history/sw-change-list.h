/* Changed files, a card each, with a switch between words and diffs. It does not scroll itself.
 *
 * Signals:
 *   card-added (GtkBox *header, const SwFileChange *change) */

#pragma once

#include "history/sw-change-card.h"

G_BEGIN_DECLS

#define SW_TYPE_CHANGE_LIST (sw_change_list_get_type ())
G_DECLARE_FINAL_TYPE (SwChangeList, sw_change_list, SW, CHANGE_LIST, GtkBox)

typedef struct
{
  const char *label;  /* untranslated; NULL ends a list */
  const char *action; /* takes the file's path, as a byte string */
} SwCardButton;

/* @changes: (element-type SwFileChange): backup copies are moved to its end
 * @buttons: (nullable): static; for each card */
void sw_change_list_show (SwChangeList *self,
                          const SwContent *content,
                          GPtrArray *changes,
                          SwSides sides,
                          const SwCardButton *buttons);

/* In place of the number of files, until the next call of the above. */
void sw_change_list_set_heading (SwChangeList *self, const char *heading);

G_END_DECLS
