/* One part of a form, which shows one value of the document. Editors make a tree like the values.
 *
 * A subclass makes its widgets in build() and sets them in update(). It writes through
 * sw_editor_set() and its like, which do nothing while the form is setting widgets itself. */

#pragma once

#include "form/sw-form-view.h"

G_BEGIN_DECLS

#define SW_TYPE_EDITOR (sw_editor_get_type ())
G_DECLARE_DERIVABLE_TYPE (SwEditor, sw_editor, SW, EDITOR, GtkBox)

/* Each may be left NULL. */
struct _SwEditorClass
{
  GtkBoxClass parent_class;

  /* Called once, when the editor has its form and its field but no value yet. */
  void (*build) (SwEditor *self);

  /* Called after any change of the document or the content, and before the children's.
   * @node: (nullable): valid until the next call */
  void (*update) (SwEditor *self, const SwJsonNode *node);

  /* The next value will be from another file. */
  void (*reset) (SwEditor *self);

  /* Builds whatever is needed to show the member @step, or if that is NULL the value itself. */
  void (*open) (SwEditor *self, const char *step);
};

/* The tree. The caller puts a new editor somewhere among @self's widgets. */

/* @field: (nullable)
 * @step: (nullable): a key or an index; NULL shows the same value as @self */
SwEditor *sw_editor_add (SwEditor *self, GType type, const SwField *field, const char *step);

/* For the member that @field describes, whichever of its aliases the file uses. */
SwEditor *sw_editor_add_member (SwEditor *self, GType type, const SwField *field);

/* Returns: the stock editor for @field. */
GType sw_editor_choose_type (const SwField *field);

/* Takes @self out of the tree and out of its parent widget. */
void sw_editor_drop (SwEditor *self);

/* Returns: (nullable): NULL once @self has been dropped. */
SwFormView *sw_editor_get_form (SwEditor *self);
SwEditor *sw_editor_get_parent (SwEditor *self);

/* Reading */

SwWorkspace *sw_editor_get_workspace (SwEditor *self);
const SwContent *sw_editor_get_content (SwEditor *self);
const SwRules *sw_editor_get_rules (SwEditor *self);
const SwField *sw_editor_get_field (SwEditor *self);
const SwJsonNode *sw_editor_get_node (SwEditor *self);
const char *sw_editor_get_step (SwEditor *self);
void sw_editor_set_step (SwEditor *self, const char *step);
char *sw_editor_dup_pointer (SwEditor *self);

/* Returns: (transfer full): what to call the value: its field's label, or its key or number. */
char *sw_editor_dup_title (SwEditor *self);

/* Returns: (transfer full) (nullable): the value as the file has it. */
char *sw_editor_dup_source (SwEditor *self);

/* Where the editor's problems go; by default they follow everything else. */
void sw_editor_set_problem_box (SwEditor *self, GtkBox *box);

/* Writing */

typedef enum
{
  SW_EDIT_STEP,
  SW_EDIT_KEYSTROKE, /* shares an undo step with the ones before it in the same editor */
} SwEditKind;

/* @value: (nullable): JSON text; NULL takes the value out */
void sw_editor_set (SwEditor *self, const char *value, SwEditKind kind);
void sw_editor_set_string (SwEditor *self, const char *text);

/* For edits of several values. The editor's own value is made first if it is absent.
 * Returns: (transfer full) (nullable): NULL when the editor may not write now. */
SwChange *sw_editor_begin (SwEditor *self, const char *label);

/* Adds to @change: sets, or if @value is NULL takes out, the member @key of the editor's object. */
gboolean sw_editor_write_member (SwEditor *self,
                                 SwChange *change,
                                 const char *key,
                                 const char *value,
                                 GError **error);

/* As sw_ui_commit(). It may well drop @self. */
gboolean sw_editor_commit (SwEditor *self, SwChange *change, const GError *error, const char *done);

G_END_DECLS
