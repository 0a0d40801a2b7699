/* A virtual, sortable table of text. Rows are numbers, and a cell is asked for when first needed.
 *
 * Signals:
 *   activated (guint row)
 *   selection-changed () */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_TABLE (sw_table_get_type ())
G_DECLARE_FINAL_TYPE (SwTable, sw_table, SW, TABLE, AdwBin)

typedef enum
{
  SW_COLUMN_TEXT,
  SW_COLUMN_WIDE_TEXT, /* takes the room that is left */
  SW_COLUMN_NUMBER,    /* aligned to the end, and sorted by its number */
} SwColumnKind;

/* @number: (out): what the cell sorts by; starts as NAN, which sorts by text and before numbers
 * Returns: (transfer full) (nullable): its plain text. */
typedef char *(*SwTableCellFunc) (guint row, guint column, double *number, gpointer user_data);

/* Returns: what @row stands for, which stays when rows above it come and go. */
typedef const char *(*SwTableKeyFunc) (guint row, gpointer user_data);

/* Call these first. @user_data has to outlive the rows. */
void sw_table_set_source (SwTable *self, SwTableCellFunc func, gpointer user_data);
void sw_table_set_key_func (SwTable *self, SwTableKeyFunc func);
GtkColumnViewColumn *sw_table_add_column (SwTable *self, const char *title, SwColumnKind kind);

/* Shows @column only while the table is at least @width wide. */
void sw_table_set_spare_column (SwTable *self, GtkColumnViewColumn *column, int width);

/* Shows @rows, an array of guint, and asks for all cells again. The selection and the scroll
 * position stay if they are the same rows as before or, given keys, if only a few are new. */
void sw_table_set_rows (SwTable *self, const GArray *rows);

/* Returns: (transfer full) (element-type guint): the selected rows in the order shown, or all. */
GArray *sw_table_dup_selection (SwTable *self);
GArray *sw_table_dup_rows (SwTable *self);

void sw_table_select_all (SwTable *self);

/* For a table whose rows are opened, and never selected. */
void sw_table_activate_on_click (SwTable *self);

G_END_DECLS
