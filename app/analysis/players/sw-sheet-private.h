#pragma once

#include "analysis/players/sw-sheet.h"

G_BEGIN_DECLS

typedef struct
{
  SwSheet *sheet;
  const SwStory *story;
  const SwSaves *saves;
  const SwPlayer *player;
  SwCharacter character;
} SwSheetMaker;

/* Texts that live as long as the sheet. The first takes @text. */
const char *sw_sheet_take (const SwSheetMaker *self, char *text);
const char *sw_sheet_amount (const SwSheetMaker *self, double amount);
const char *sw_sheet_string (const SwSheetMaker *self, SwNbtTag compound, const char *key);
#define sw_sheet_printf(self, ...) sw_arena_printf ((self)->sheet->arena, __VA_ARGS__)

/* An amount that follows from the class, and so may be unknown. */
const char *sw_sheet_figure (const SwSheetMaker *self, double figure);

/* Returns: (transfer none): the line, until the next is added. */
SwSheetLine *
sw_sheet_add (const SwSheetMaker *self, SwSection section, const char *label, const char *value);

/* @line after the lines of @text, which may be NULL. */
const char *sw_sheet_join (const SwSheetMaker *self, const char *text, const char *line);

static inline double
sw_sheet_number (SwNbtTag compound, const char *key)
{
  return sw_nbt_tag_get_double (sw_nbt_tag_get_member (compound, key));
}

/* sw-sheet-power.c */
void sw_sheet_add_stats (const SwSheetMaker *self);
void sw_sheet_add_power (const SwSheetMaker *self);
void sw_sheet_add_attributes (const SwSheetMaker *self);

/* sw-sheet-quests.c */
void sw_sheet_add_quests (const SwSheetMaker *self);

G_END_DECLS
