/* The character and the routine that the Growth page plays.
 *
 * Signals:
 *   changed (): only when the owner changes something */

#pragma once

#include "analysis/growth/sw-routine.h"
#include "widgets/sw-ui.h"

G_BEGIN_DECLS

#define SW_TYPE_ROUTINE_EDITOR (sw_routine_editor_get_type ())
G_DECLARE_FINAL_TYPE (SwRoutineEditor, sw_routine_editor, SW, ROUTINE_EDITOR, GtkBox)

/* Its hours are not set. */
const SwRoutine *sw_routine_editor_get_routine (SwRoutineEditor *self);

/* Keeps the character. */
void sw_routine_editor_use_preset (SwRoutineEditor *self, const SwRoutinePreset *preset);

void sw_routine_editor_store (SwRoutineEditor *self, GVariantDict *state);

/* What @state lacks stays as it is. */
void sw_routine_editor_restore (SwRoutineEditor *self, GVariantDict *state);

void sw_routine_editor_offer_characters (SwRoutineEditor *self, const SwContent *content);

/* The routine that was stored in @state; for an empty one, the first preset. */
SwRoutine sw_routine_from_state (GVariantDict *state);

G_END_DECLS
