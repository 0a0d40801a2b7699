/* Text that an entry could not take. The file keeps its old value, so the owner has to hear of it
 * before saving, and when the entry goes out of sight. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* @reason: (nullable): a sentence; NULL once @entry holds something sound */
void sw_rejection_set (GtkWidget *entry, const char *text, const char *reason);
gboolean sw_rejection_is_set (GtkWidget *entry);

/* Returns: (nullable): an entry on screen in @widget whose rejection is still to be told. */
GtkWidget *sw_rejection_find (GtkWidget *widget);

/* Returns: what to tell of an entry that sw_rejection_find() gave. */
const char *sw_rejection_describe (GtkWidget *entry);

/* The owner knows, and goes on. The entry stays marked. */
void sw_rejection_accept (GtkWidget *entry);

/* Tells the owner now, if there is anything to tell, as before @entry's text is replaced. */
void sw_rejection_report (GtkWidget *entry);

/* The same for an entry that does not keep what it rejects. */
void sw_rejection_tell (GtkWidget *entry, const char *text, const char *reason);

G_END_DECLS
