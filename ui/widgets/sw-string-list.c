#include "widgets/sw-string-list.h"

#include "core/sw-job.h"
#include "widgets/sw-shared-ends.h"

#define ROWS_PER_STEP 24
#define ROWS_WITH_WIDGETS 200

#define BACKLOG "sw-backlog"

typedef struct
{
  GtkStringList *list;
  GPtrArray *strings; /* all that it is to hold */
  SwJob *adding;
} Backlog;

static guint
count_rows (GtkStringList *list)
{
  return g_list_model_get_n_items (G_LIST_MODEL (list));
}

static gboolean
has_row (gpointer list, guint position, gconstpointer strings, guint index)
{
  return g_str_equal (gtk_string_list_get_string (list, position),
                      ((const char *const *) strings)[index]);
}

static void
replace (GtkStringList *list, const GPtrArray *strings, guint n_new)
{
  guint n_old = count_rows (list);
  g_autofree const char **middle = NULL;
  SwSharedEnds same = sw_shared_ends_find (list, n_old, strings->pdata, n_new, has_row);

  middle = g_new0 (const char *, n_new - same.head - same.tail + 1);
  for (guint i = same.head; i < n_new - same.tail; i++)
    middle[i - same.head] = strings->pdata[i];

  if (same.head + same.tail < MAX (n_old, n_new))
    gtk_string_list_splice (list, same.head, n_old - same.head - same.tail, middle);
}

static void
free_backlog (gpointer data)
{
  Backlog *backlog = data;

  sw_job_cancel (&backlog->adding);
  g_ptr_array_unref (backlog->strings);
  g_free (backlog);
}

static void
add_next_rows (gpointer data)
{
  Backlog *backlog = data;
  GtkStringList *list = backlog->list;
  g_autoptr (GPtrArray) strings = g_ptr_array_ref (backlog->strings);
  guint n_rows = count_rows (list) + ROWS_PER_STEP;
  gboolean is_last = n_rows >= MIN (strings->len, ROWS_WITH_WIDGETS + ROWS_PER_STEP);

  if (is_last)
    g_object_set_data (G_OBJECT (list), BACKLOG, NULL);
  else
    sw_job_put_off_batch (&backlog->adding, add_next_rows, backlog);
  replace (list, strings, is_last ? strings->len : n_rows);
}

static void
put_off (GtkStringList *list, const GPtrArray *strings)
{
  Backlog *backlog = g_new0 (Backlog, 1);

  backlog->list = list;
  backlog->strings = g_ptr_array_new_full (strings->len, g_free);
  for (guint i = 0; i < strings->len; i++)
    g_ptr_array_add (backlog->strings, g_strdup (strings->pdata[i]));
  sw_job_put_off_batch (&backlog->adding, add_next_rows, backlog);
  g_object_set_data_full (G_OBJECT (list), BACKLOG, backlog, free_backlog);
}

guint
sw_string_list_update (GtkStringList *list, const GPtrArray *strings, const char *needed)
{
  gboolean is_filling = count_rows (list) == 0 || g_object_get_data (G_OBJECT (list), BACKLOG);
  guint n_now = MAX (count_rows (list), ROWS_PER_STEP);
  guint position = GTK_INVALID_LIST_POSITION;

  if (needed != NULL &&
      g_ptr_array_find_with_equal_func ((GPtrArray *) strings, needed, g_str_equal, &position))
    is_filling &= position < n_now;

  g_object_set_data (G_OBJECT (list), BACKLOG, NULL);
  if (is_filling && n_now < strings->len)
    put_off (list, strings);
  else
    n_now = strings->len;
  replace (list, strings, n_now);

  return position;
}
