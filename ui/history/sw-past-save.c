#include "config.h"

#include "history/sw-past-save.h"

#include <glib/gi18n.h>

char *
sw_past_save_dup_title (const SwPastSave *save, const SwContent *content)
{
  return *save->label != '\0' ? g_strdup (save->label)
                              : sw_title_of_file (content, save->paths->pdata[0]);
}

static gboolean
is_same_day (GDateTime *a, GDateTime *b)
{
  return g_date_time_get_year (a) == g_date_time_get_year (b) &&
         g_date_time_get_day_of_year (a) == g_date_time_get_day_of_year (b);
}

char *
sw_past_save_dup_time (gint64 time)
{
  g_autoptr (GDateTime) then = g_date_time_new_from_unix_local (time);
  g_autoptr (GDateTime) today = g_date_time_new_now_local ();
  g_autoptr (GDateTime) yesterday = g_date_time_add_days (today, -1);
  g_autofree char *hour = then != NULL ? g_date_time_format (then, "%R") : NULL;

  if (then == NULL)
    return g_strdup ("");
  if (is_same_day (then, today))
    return g_strdup_printf (_ ("Today, %s"), hour);
  if (is_same_day (then, yesterday))
    return g_strdup_printf (_ ("Yesterday, %s"), hour);

  return g_date_time_format (then, "%F, %R");
}
