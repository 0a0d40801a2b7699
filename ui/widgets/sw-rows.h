/* Rows of a boxed list that hold a title and a few controls. All text is plain. */

#pragma once

#include "widgets/sw-list.h"

#include <adwaita.h>

G_BEGIN_DECLS

typedef struct
{
  const char *icon_name; /* NULL leaves the icon out */
  const char *css_class; /* its colour; may be NULL */
  const char *name;      /* untranslated, for those who do not see it */
} SwMark;

typedef struct
{
  const char *label;     /* NULL leaves the button out */
  const char *icon_name; /* if set, it is shown in place of the label */
  const char *action;
  GVariant *target; /* floating, and consumed */
  const char *tooltip;
  const char *css_class;
} SwRowButton;

/* Only the title is needed. */
typedef struct
{
  const char *title;
  const char *detail;
  const SwMark *mark;
  const char *key; /* what the row stands for, where its title may change */
  const char *value;
  const char *value_classes;
  const char *css_class;
  int indent;
  SwRowButton buttons[2];
} SwRow;

void sw_mark_show (const SwMark *self, GtkImage *image);

/* These are sw_list_put() for a list that changes. A compact row is also a stop for the focus. */
void sw_rows_put (GtkListBox *list, const SwRow *row);
void sw_rows_put_compact (GtkListBox *list, const SwRow *row);
GtkWidget *sw_rows_put_button (gpointer view, SwRowButton button);

/* Adds a heading, unless @title is NULL, and an empty boxed list under it. */
GtkListBox *sw_rows_add_list (GtkBox *box, const char *title);

/* @detail: (nullable)
 * @control: (nullable): takes its name from @title */
GtkListBoxRow *sw_rows_new (const char *title, const char *detail, GtkWidget *control);

/* Adds such a row to a list that never changes.
 * Returns: (transfer none): the row's box, for more children. */
GtkBox *sw_rows_add (GtkListBox *list, const char *title, const char *detail, GtkWidget *control);

/* Puts @widget under the title and detail of @row. */
void sw_rows_add_below (GtkBox *row, GtkWidget *widget);

/* Lets the wheel scroll the list past @control, which would otherwise take it as a new value. */
void sw_rows_ignore_wheel (GtkWidget *control);

G_END_DECLS
