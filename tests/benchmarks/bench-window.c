/* What the Story page costs the main thread, drawing included, on a small and on a huge story. */

#include "ui/sw-ui-test.h"

#include "widgets/sw-ui.h"

#include <time.h>

#define QUESTS_PER_SAGA 50
#define N_RUNS 21

static char *
dup_quest_path (guint index)
{
  return g_strdup_printf ("world/dragonminez/quests/s%u/%02u_q.json", index / QUESTS_PER_SAGA,
                          index % QUESTS_PER_SAGA + 1);
}

static char *
make_server (guint n_quests)
{
  char *folder = sw_test_make_server ("/eula.txt", "", NULL);

  for (guint i = 0; i < n_quests; i++)
    {
      guint saga = i / QUESTS_PER_SAGA;
      g_autofree char *manifest_path = g_strdup_printf ("world/dragonminez/sagas/s%u.json", saga);
      g_autofree char *manifest =
          g_strdup_printf ("{`id`: `s%u`, `name`: `Saga`, `questFolder`: `s%u`}", saga, saga);
      g_autofree char *path = dup_quest_path (i);
      g_autofree char *quest = g_strdup_printf ("{`id`: %u, `title`: `Quest %u`, `type`: `SAGA`, "
                                                "`objectives`: [{`type`: `KILL`, `entity`: "
                                                "`minecraft:zombie`, `count`: 1, `health`: 50.0}], "
                                                "`rewards`: [{`type`: `TPS`, `amount`: 9}]}",
                                                i % QUESTS_PER_SAGA + 1, i);

      if (i % QUESTS_PER_SAGA == 0)
        sw_test_write (folder, manifest_path, manifest);
      sw_test_write (folder, path, quest);
    }

  return folder;
}

/* The checks run on another thread, and typing does not wait for them. */
static double
get_thread_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);

  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
bench_story_page (gconstpointer data)
{
  guint n_quests = GPOINTER_TO_UINT (data);
  g_autofree char *folder = make_server (n_quests);
  SwWindow *window = sw_ui_test_open_page (folder, "Story");
  double start = get_thread_ms ();
  GtkWidget *title;

  for (guint i = 1; i <= N_RUNS; i++)
    {
      g_autofree char *path = dup_quest_path (i);

      sw_ui_show_file (GTK_WIDGET (window), path, "");
      sw_ui_test_settle ();
    }
  g_print ("# %u quests, going to another: %.1f ms\n", n_quests,
           (get_thread_ms () - start) / N_RUNS);

  title = sw_ui_test_get (window, "Title", GTK_TYPE_TEXT);
  start = get_thread_ms ();
  for (guint i = 0; i < N_RUNS; i++)
    {
      g_signal_emit_by_name (title, "insert-at-cursor", "a");
      sw_ui_test_settle ();
    }
  g_print ("# %u quests, a keystroke: %.1f ms\n", n_quests, (get_thread_ms () - start) / N_RUNS);

  sw_ui_test_close (window);
}

int
main (int argc, char **argv)
{
  sw_ui_test_init (&argc, &argv);

  g_test_add_data_func ("/window/100-quests", GUINT_TO_POINTER (100), bench_story_page);
  g_test_add_data_func ("/window/10000-quests", GUINT_TO_POINTER (10000), bench_story_page);

  return g_test_run ();
}
