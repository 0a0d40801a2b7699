/* Wrapping labels, one above the other, for the middle of a row.
 *
 * A horizontal GtkBox asks each child how wide it must be for a given height, and a label finds out
 * by setting its text some twenty times. This column gives the same width for any height. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SW_TYPE_TEXT_COLUMN (sw_text_column_get_type ())
G_DECLARE_FINAL_TYPE (SwTextColumn, sw_text_column, SW, TEXT_COLUMN, GtkWidget)

/* @detail: (nullable): goes under @title, small and dimmed */
GtkWidget *sw_text_column_new (const char *title, const char *detail);

G_END_DECLS
