/* Where an id is used: in the story, in forms' requisites, in commands and in scenarios. */

#pragma once

#include "dmz/story/sw-story.h"

G_BEGIN_DECLS

typedef enum
{
  SW_USE_VALUE,     /* @node's whole value */
  SW_USE_CONDITION, /* a quest key, named by the condition that holds @node */
  SW_USE_COMMAND,   /* a word within the /dmzquest command at @node */
  SW_USE_SCENARIO,  /* a word of a play script */
} SwUseKind;

/* It points into the story, and lives no longer. */
typedef struct
{
  SwUseKind kind;
  const SwDocument *document;
  const SwJsonNode *node; /* NULL in a scenario */
  gsize offset;           /* of a word, in the command's text or the scenario's text as UTF-8 */
  gsize length;
  const char *rest; /* in a search for a saga: the ":3" of a key that is used here; else "" */
} SwUse;

/* A saga is used wherever it or one of its quests is.
 * Returns: (transfer full) (element-type SwUse): file by file, in order. */
GArray *sw_uses_find (const SwStory *story, SwIdKind kind, const char *id);

/* Returns: (transfer full): what the place is, in an owner's words: "Unlocks When". */
char *sw_use_describe (const SwStory *story, const SwUse *use);

/* Returns: (transfer full) (element-type SwUse): each form's "sagaRequisite" in the config. */
GArray *sw_uses_list_form_requisites (const SwStory *story);

G_END_DECLS
