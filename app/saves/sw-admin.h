/* Edits to a player, and the admin commands that make them in a running game. */

#pragma once

#include "saves/sw-tags.h"

G_BEGIN_DECLS

/* With the members of SwPlayerEdit that each one uses. */
typedef enum
{
  SW_EDIT_NONE,
  SW_EDIT_STAT,      /* id: its name; number */
  SW_EDIT_TP,        /* number */
  SW_EDIT_ALIGNMENT, /* number */
  SW_EDIT_SKILL,     /* id; number: the level */
  SW_EDIT_QUEST,     /* id: its key; number: an SwQuestStatus */
  SW_EDIT_TAG,       /* node; text: SNBT, or NULL to remove it */
} SwPlayerEditKind;

typedef struct
{
  SwPlayerEditKind kind;
  const char *id;
  double number;
  const SwTagNode *node;
  const char *text;
} SwPlayerEdit;

/* A name or id that could be taken for anything else, such as the selector @a, is quoted.
 * Returns: (transfer full) (nullable): NULL for an edit that no command makes. */
char *sw_admin_dup_command (const SwPlayer *player, const SwPlayerEdit *edit);

G_END_DECLS
