/* What has become of one quest between two versions of a story. */

#pragma once

#include "dmz/story/sw-story.h"

G_BEGIN_DECLS

#define SW_GONE G_MAXUINT

typedef struct
{
  const SwQuest *before;
  const SwQuest *after;     /* NULL when no quest has the key any more */
  const SwQuest *renamed;   /* then, the same quest under a new key; may be NULL */
  gboolean is_switched_off; /* then, the settings have turned off all quests of its kind */

  /* With @after: the new position of each old one, or SW_GONE. */
  guint *objectives;
  guint *rewards;

  gboolean changes_signature; /* the objectives' types or counts, in order */
  gboolean changes_access;    /* who may start it */
  gboolean changes_claims;    /* the rewards' positions or difficulties */
} SwQuestEdit;

/* Returns: (transfer full) (element-type SwQuestEdit): only those that a player could feel. */
GArray *sw_quest_edits_list (const SwStory *before, const SwStory *after);

G_END_DECLS
