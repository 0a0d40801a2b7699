/* An editor for a value with parts: a heading with help, over a card of rows. */

#pragma once

#include "form/sw-editor.h"

G_BEGIN_DECLS

#define SW_TYPE_FIELD_GROUP (sw_field_group_get_type ())
G_DECLARE_DERIVABLE_TYPE (SwFieldGroup, sw_field_group, SW, FIELD_GROUP, SwEditor)

/* A subclass with an update() of its own chains up. */
struct _SwFieldGroupClass
{
  SwEditorClass parent_class;
};

GtkBox *sw_field_group_get_rows (SwFieldGroup *self);

/* In place of the field's own, from now on. Either may be NULL. */
void sw_field_group_set_heading (SwFieldGroup *self, const char *title, const char *help);

/* Puts @widget at the end of the heading. */
void sw_field_group_add_suffix (SwFieldGroup *self, GtkWidget *widget);

G_END_DECLS
