/* Writes CSV that is the same in every locale, and that no spreadsheet takes for formulas. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Each appends a cell and its comma. NULL and numbers that are not finite leave it empty. */
void sw_csv_append_text (GString *csv, const char *text);
void sw_csv_append_number (GString *csv, double number);

/* Turns the last cell's comma into a line end. */
void sw_csv_end_row (GString *csv);

G_END_DECLS
