/* Jobs that an act of the owner starts. Unlike those that keep a view up to date, a later one does
 * not cancel an earlier one.
 *
 *   SwErrand *errand = sw_errand_new (page, add_copy, g_strdup (path), g_free);
 *
 *   sw_used_keys_start (&errand->job, workspace, sw_errand_finish, errand); */

#pragma once

#include "core/sw-job.h"
#include "files/sw-output.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* As an SwJobDone, with the errand's @data. */
typedef void (*SwErrandDone) (GtkWidget *widget,
                              gpointer result,
                              const GError *error,
                              gpointer data);

typedef struct
{
  SwJob *job;

  /*< private >*/
  GtkWidget *widget;
  SwErrandDone done;
  gpointer data;
  GDestroyNotify free_data;
} SwErrand;

/* Returns: (transfer none): it ends when it is finished, or is cancelled when @widget goes. */
SwErrand *
sw_errand_new (GtkWidget *widget, SwErrandDone done, gpointer data, GDestroyNotify free_data);
void sw_errand_finish (gpointer errand, gpointer result, const GError *error);

/* Writes what a file chooser has named, even if the window is closed meanwhile.
 * @done: the text of a toast
 * @failed: the heading of an alert */
void sw_errand_write (GtkWidget *widget,
                      const SwOutput *output,
                      const SwLayout *layout,
                      GBytes *bytes,
                      const char *done,
                      const char *failed);

G_END_DECLS
