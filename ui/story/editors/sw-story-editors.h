/* The special editors and previews in the story's forms. */

#pragma once

#include "form/sw-field-row.h"
#include "schema/sw-reader.h"

G_BEGIN_DECLS

extern const SwFormStyle sw_story_form_style;

/* A block of conditions: all or any of them, read back as a sentence. */
#define SW_TYPE_CONDITION_EDITOR (sw_condition_editor_get_type ())
G_DECLARE_FINAL_TYPE (SwConditionEditor, sw_condition_editor, SW, CONDITION_EDITOR, SwEditor)

/* A condition's saga and quest number, picked as one quest. */
#define SW_TYPE_SAGA_QUEST_ROW (sw_saga_quest_row_get_type ())
G_DECLARE_FINAL_TYPE (SwSagaQuestRow, sw_saga_quest_row, SW, SAGA_QUEST_ROW, SwFieldRow)

/* A wait's clock. Changing it carries the length of the wait over. */
#define SW_TYPE_CLOCK_ROW (sw_clock_row_get_type ())
G_DECLARE_FINAL_TYPE (SwClockRow, sw_clock_row, SW, CLOCK_ROW, SwFieldRow)

/* One of a dialogue's lines, by name. */
#define SW_TYPE_LINE_ROW (sw_line_row_get_type ())
G_DECLARE_FINAL_TYPE (SwLineRow, sw_line_row, SW, LINE_ROW, SwFieldRow)

/* The name of a dialogue's line, and a way to change it. */
#define SW_TYPE_LINE_NAME_ROW (sw_line_name_row_get_type ())
G_DECLARE_FINAL_TYPE (SwLineNameRow, sw_line_name_row, SW, LINE_NAME_ROW, SwFieldRow)

/* A dialogue's lines as a graph. */
#define SW_TYPE_DIALOGUE_MAP (sw_dialogue_map_get_type ())
G_DECLARE_FINAL_TYPE (SwDialogueMap, sw_dialogue_map, SW, DIALOGUE_MAP, SwEditor)

/* What an enemy comes to, by difficulty, party size and form. */
#define SW_TYPE_ENEMY_TABLE (sw_enemy_table_get_type ())
G_DECLARE_FINAL_TYPE (SwEnemyTable, sw_enemy_table, SW, ENEMY_TABLE, SwEditor)

/* How a player fares against it, and numbers that would suit a level. */
#define SW_TYPE_FIGHT_PREVIEW (sw_fight_preview_get_type ())
G_DECLARE_FINAL_TYPE (SwFightPreview, sw_fight_preview, SW, FIGHT_PREVIEW, SwEditor)

/* Checkpoints seen from above. */
#define SW_TYPE_COURSE_MAP (sw_course_map_get_type ())
G_DECLARE_FINAL_TYPE (SwCourseMap, sw_course_map, SW, COURSE_MAP, SwEditor)

/* A special item as its tooltip shows it in the game. */
#define SW_TYPE_ITEM_PREVIEW (sw_item_preview_get_type ())
G_DECLARE_FINAL_TYPE (SwItemPreview, sw_item_preview, SW, ITEM_PREVIEW, SwEditor)

/* What a ki technique's code holds. */
#define SW_TYPE_TECHNIQUE_PREVIEW (sw_technique_preview_get_type ())
G_DECLARE_FINAL_TYPE (SwTechniquePreview, sw_technique_preview, SW, TECHNIQUE_PREVIEW, SwEditor)

/* The command that puts the NPC in the row above it into the world. */
#define SW_TYPE_GIVER_HINT (sw_giver_hint_get_type ())
G_DECLARE_FINAL_TYPE (SwGiverHint, sw_giver_hint, SW, GIVER_HINT, SwEditor)

/* A reader for values as they stand in the form, whose problems go to @ignored. */
SwReader sw_story_editor_make_reader (SwEditor *editor, SwArena *arena, GPtrArray *ignored);

/* Whether the content has caught up with the form. Until then a preview keeps its old numbers. */
gboolean sw_story_editor_is_loaded (SwEditor *editor);

/* Returns: (nullable): the quest as last loaded, if it spawns enemies for @editor's objective. */
const SwQuest *sw_story_editor_find_enemy (SwEditor *editor, guint *index);

G_END_DECLS
