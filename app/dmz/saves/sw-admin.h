/* Edits to a player, and the admin commands that make them in a running game. */

#pragma once

#include "dmz/saves/sw-tags.h"
#include "dmz/story/sw-story.h"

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

/* What to type in the game, and what the owner has to know before they do. */
typedef struct
{
  GPtrArray *commands; /* in order */
  GPtrArray *remarks;  /* translated sentences */
} SwAdvice;

SwAdvice *sw_advice_new (void);
void sw_advice_free (SwAdvice *self);

/* Adds the commands that make @edit, given what the save holds now. A name or id that could be
 * taken for anything else, such as the selector @a, is quoted.
 * Returns: whether they make all of it. */
gboolean sw_advice_add (SwAdvice *self,
                        const SwStory *story,
                        const SwPlayer *player,
                        const SwPlayerEdit *edit);

/* Returns: the SwIdTraits of @skill, which is in any case. */
SwIdTraits sw_admin_get_skill_traits (const SwStory *story, const char *skill);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwAdvice, sw_advice_free)

G_END_DECLS
