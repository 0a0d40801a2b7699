/* A player's save in an owner's words: the character sheet, section by section. */

#pragma once

#include "dmz/saves/sw-admin.h"
#include "dmz/saves/sw-saves.h"
#include "dmz/story/sw-story.h"

G_BEGIN_DECLS

typedef enum
{
  SW_SECTION_FLAGS, /* what does not add up */
  SW_SECTION_CHARACTER,
  SW_SECTION_STATS,
  SW_SECTION_POWER,
  SW_SECTION_SKILLS,
  SW_SECTION_FORMS,
  SW_SECTION_TECHNIQUES,
  SW_SECTION_EFFECTS,
  SW_SECTION_WORLD,
  SW_SECTION_PARTY,
  SW_SECTION_ATTRIBUTES,
  SW_SECTION_QUESTS,
} SwSection;

#define SW_N_SECTIONS (SW_SECTION_QUESTS + 1)

/* All text is plain and translated. */
typedef struct
{
  const char *label;
  const char *value;  /* may be NULL, as may @detail */
  const char *detail; /* of one line or more */
  double fraction;    /* for a bar; NAN for none */
  SwPlayerEdit edit;  /* the edit that would leave it as it is; SW_EDIT_NONE if it has none */
} SwSheetLine;

typedef struct
{
  GArray *sections[SW_N_SECTIONS]; /* of SwSheetLine */

  /*< private >*/
  SwArena *arena;
} SwSheet;

SwSheet *sw_sheet_new (const SwStory *story, const SwSaves *saves, const SwPlayer *player);
void sw_sheet_free (SwSheet *self);

const char *sw_section_get_label (SwSection section);

/* Returns: (transfer full): "Level 19 Saiyan Warrior". */
char *sw_describe_player (const SwStory *story, const SwPlayer *player);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSheet, sw_sheet_free)

G_END_DECLS
