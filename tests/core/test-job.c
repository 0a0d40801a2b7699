#include "support/sw-test.h"

#include "core/sw-job.h"
#include "files/sw-history.h"
#include "platform/sw-disk.h"

static guint n_dropped;

static gpointer
shout (gpointer text, GCancellable *cancellable, GError **error)
{
  return g_ascii_strup (text, -1);
}

static void
drop (gpointer result)
{
  n_dropped++;
  g_free (result);
}

static const SwJobType shouting = { shout, g_free, drop };

static void
hear (gpointer heard, gpointer result, const GError *error)
{
  g_string_append (heard, result);
  g_free (result);
}

static void
note (gpointer heard)
{
  g_string_append_c (heard, '.');
}

/* Even a job whose worker has ended is not heard of once it is replaced. */
static void
test_latest_wins (void)
{
  g_autoptr (GString) heard = g_string_new (NULL);
  SwJob *slot = NULL;

  n_dropped = 0;
  sw_job_start (&slot, &shouting, g_strdup ("a"), hear, heard);
  sw_jobs_join ();
  sw_job_put_off (&slot, 0, note, heard);
  sw_job_start (&slot, &shouting, g_strdup ("b"), hear, heard);
  g_assert_true (sw_jobs_wait ());

  g_assert_cmpstr (heard->str, ==, "B");
  g_assert_cmpuint (n_dropped, ==, 1);
  g_assert_null (slot);
}

static void
test_polls_are_not_awaited (void)
{
  g_autoptr (GString) heard = g_string_new (NULL);
  SwJob *poll = NULL;
  SwJob *later = NULL;

  sw_job_poll (&poll, G_MAXINT, note, heard);
  sw_job_put_off (&later, G_MAXINT, note, heard);
  g_assert_true (sw_jobs_wait ());
  g_assert_false (sw_jobs_wait ());
  g_assert_cmpstr (heard->str, ==, ".");

  sw_jobs_hurry ();
  g_assert_cmpstr (heard->str, ==, "..");
  g_assert_null (poll);
}

static gpointer
list_history (gpointer history, GCancellable *cancellable, GError **error)
{
  g_ptr_array_unref (sw_history_list (history, error));

  return g_strdup ("listed");
}

/* The window's tests rest on this. */
static void
test_disk_is_for_workers (void)
{
  static const SwJobType listing = { list_history, (GDestroyNotify) sw_history_free, g_free };
  g_autofree char *folder = sw_test_make_server ("sagas/a.json", "{}", NULL);
  g_autoptr (SwLayout) layout = sw_layout_discover (folder, NULL);
  g_autoptr (GString) heard = g_string_new (NULL);
  SwHistory *history = sw_history_new (layout);

  sw_disk_set_forbidden (TRUE);
  g_test_expect_message (G_LOG_DOMAIN, G_LOG_LEVEL_CRITICAL, "The main thread waits for the disk*");
  sw_disk_get_stamp (folder);
  g_test_assert_expected_messages ();

  sw_job_start (NULL, &listing, history, hear, heard);
  sw_jobs_wait ();
  sw_disk_set_forbidden (FALSE);
  g_assert_cmpstr (heard->str, ==, "listed");
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/job/latest-wins", test_latest_wins);
  g_test_add_func ("/job/polls-are-not-awaited", test_polls_are_not_awaited);
  g_test_add_func ("/job/disk-is-for-workers", test_disk_is_for_workers);

  return g_test_run ();
}
