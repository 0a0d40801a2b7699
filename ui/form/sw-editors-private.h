/* The stock editors, and what only the form needs of SwEditor. */

#pragma once

#include "form/sw-field-group.h"
#include "form/sw-field-row.h"

G_BEGIN_DECLS

#define SW_TYPE_CHOICE_ROW (sw_choice_row_get_type ())
G_DECLARE_FINAL_TYPE (SwChoiceRow, sw_choice_row, SW, CHOICE_ROW, SwFieldRow)

#define SW_TYPE_FLAGS_ROW (sw_flags_row_get_type ())
G_DECLARE_FINAL_TYPE (SwFlagsRow, sw_flags_row, SW, FLAGS_ROW, SwFieldRow)

#define SW_TYPE_ID_ROW (sw_id_row_get_type ())
G_DECLARE_FINAL_TYPE (SwIdRow, sw_id_row, SW, ID_ROW, SwFieldRow)

#define SW_TYPE_SWITCH_ROW (sw_switch_row_get_type ())
G_DECLARE_FINAL_TYPE (SwSwitchRow, sw_switch_row, SW, SWITCH_ROW, SwFieldRow)

#define SW_TYPE_COLOR_ROW (sw_color_row_get_type ())
G_DECLARE_FINAL_TYPE (SwColorRow, sw_color_row, SW, COLOR_ROW, SwFieldRow)

/* An object by its main value, with a button that shows all its members. */
#define SW_TYPE_DETAIL_ROW (sw_detail_row_get_type ())
G_DECLARE_DERIVABLE_TYPE (SwDetailRow, sw_detail_row, SW, DETAIL_ROW, SwFieldRow)

/* A subclass adds its control in build(), and then chains up. */
struct _SwDetailRowClass
{
  SwFieldRowClass parent_class;
};

#define SW_TYPE_ITEM_ROW (sw_item_row_get_type ())
G_DECLARE_FINAL_TYPE (SwItemRow, sw_item_row, SW, ITEM_ROW, SwDetailRow)

#define SW_TYPE_POSITION_ROW (sw_position_row_get_type ())
G_DECLARE_FINAL_TYPE (SwPositionRow, sw_position_row, SW, POSITION_ROW, SwDetailRow)

/* Text, numbers, and without a field raw JSON. */
#define SW_TYPE_TEXT_ROW (sw_text_row_get_type ())
G_DECLARE_FINAL_TYPE (SwTextRow, sw_text_row, SW, TEXT_ROW, SwFieldRow)

/* Which variant of its family an object is. */
#define SW_TYPE_VARIANT_ROW (sw_variant_row_get_type ())
G_DECLARE_FINAL_TYPE (SwVariantRow, sw_variant_row, SW, VARIANT_ROW, SwFieldRow)

/* The members of an object. */
#define SW_TYPE_OBJECT_EDITOR (sw_object_editor_get_type ())
G_DECLARE_FINAL_TYPE (SwObjectEditor, sw_object_editor, SW, OBJECT_EDITOR, SwEditor)

/* An object under a heading. */
#define SW_TYPE_OBJECT_GROUP (sw_object_group_get_type ())
G_DECLARE_FINAL_TYPE (SwObjectGroup, sw_object_group, SW, OBJECT_GROUP, SwFieldGroup)

/* A list or a map under a heading. */
#define SW_TYPE_COLLECTION (sw_collection_get_type ())
G_DECLARE_FINAL_TYPE (SwCollection, sw_collection, SW, COLLECTION, SwFieldGroup)

/* An object in a collection: a sentence that expands into its fields. */
#define SW_TYPE_ENTRY (sw_entry_get_type ())
G_DECLARE_FINAL_TYPE (SwEntry, sw_entry, SW, ENTRY, SwEditor)

/* Adds the JSON text @value to a list at @index, or at its end if that is negative. */
void sw_collection_insert (SwCollection *self, int index, const char *value);
void sw_collection_paste (SwCollection *self, int index);

/* Adds to a map, unless @key is taken. */
void sw_collection_add_member (SwCollection *self, const char *key, const char *value);

/* The button that adds to @collection. */
GtkWidget *sw_collection_make_add_button (SwCollection *self);

/* For an editor of an object of a family. */
gboolean sw_editor_can_become (SwEditor *self, const SwSchema *variant);
void sw_editor_change_variant (SwEditor *self, const SwSchema *variant);

void sw_entry_install_actions (GtkWidgetClass *widget_class);
void sw_entry_add_controllers (SwEntry *self, GtkWidget *header);
GMenuModel *sw_entry_make_menu (SwEntry *self);

void sw_field_row_install_actions (GtkWidgetClass *widget_class);

/* Gives a row in a list the keys that move it. Returns: a button that does the same. */
GtkWidget *sw_field_row_make_mover (SwFieldRow *self);

SwEditor *sw_editor_new_root (GType type, SwFormView *form, const SwField *field);
void sw_editor_detach (SwEditor *self);
void sw_editor_update (SwEditor *self, const SwJsonNode *node);
void sw_editor_reset (SwEditor *self);
void sw_editor_open (SwEditor *self, const char *step);

/* Returns: the editor nearest to @pointer, which is relative to @self. */
SwEditor *sw_editor_find (SwEditor *self, const char *pointer, gboolean may_open);

/* Problems are first added, and then shown in the whole tree in place of the earlier ones. */
void sw_editor_add_problem (SwEditor *self, SwProblem *problem);
void sw_editor_show_problems (SwEditor *self);

/* Returns: (transfer full): JSON text that a new @variant of @family starts from in this form. */
char *sw_editor_dup_template (SwEditor *self, const SwSchema *family, const SwSchema *variant);

G_END_DECLS
