/* Adds an extension's JAR to the server of a widget's window. With Tycoon's, one undo step gives
 * all entries their true names. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void sw_jar_import (GtkWidget *widget, const char *filename);
void sw_jar_import_choose (GtkWidget *widget);

G_END_DECLS
