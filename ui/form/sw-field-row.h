/* An editor for a single value: its label and help, a control, and a button that unsets it. */

#pragma once

#include "form/sw-editor.h"

G_BEGIN_DECLS

#define SW_TYPE_FIELD_ROW (sw_field_row_get_type ())
G_DECLARE_DERIVABLE_TYPE (SwFieldRow, sw_field_row, SW, FIELD_ROW, SwEditor)

/* A subclass with an update() of its own chains up. */
struct _SwFieldRowClass
{
  SwEditorClass parent_class;
};

typedef enum
{
  SW_CONTROL_BESIDE,
  SW_CONTROL_BELOW,
} SwControlPlace;

/* The row's label names the last one added that is not itself a label. */
void sw_field_row_add_control (SwFieldRow *self, GtkWidget *control, SwControlPlace place);

/* Puts @widget after the controls, without making it one. */
void sw_field_row_add_suffix (SwFieldRow *self, GtkWidget *widget);

/* In place of the field's own, from now on. */
void sw_field_row_set_title (SwFieldRow *self, const char *title);

/* @help: (nullable): NULL goes back to the field's own */
void sw_field_row_set_help (SwFieldRow *self, const char *help);

G_END_DECLS
