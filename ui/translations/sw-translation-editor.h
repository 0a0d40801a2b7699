/* One text in one language, being written.
 *
 * Signals:
 *   edited (): only when the owner types
 *   done (): Enter was pressed */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_TRANSLATION_EDITOR (sw_translation_editor_get_type ())
G_DECLARE_FINAL_TYPE (SwTranslationEditor, sw_translation_editor, SW, TRANSLATION_EDITOR, GtkBox)

GtkWidget *sw_translation_editor_new (const char *language_name);

/* @text: (nullable) */
void sw_translation_editor_set_text (SwTranslationEditor *self, const char *text);
char *sw_translation_editor_dup_text (SwTranslationEditor *self);

G_END_DECLS
