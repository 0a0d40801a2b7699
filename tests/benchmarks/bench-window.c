/* The window, drawn by cairo on Xvfb: starting, going to a quest, typing, and its longest stalls.
 */

#include "benchmarks/sw-bench.h"
#include "support/sw-test-large.h"
#include "sw-pages.h"
#include "ui/sw-ui-test.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-roster-keeper.h"
#include "workspace/sw-verifier.h"

#include <time.h>

#define N_RUNS 21

typedef struct
{
  double wall; /* in milliseconds */
  double processor;
} Span;

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);

  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static Span
measure_since (Span start, clockid_t processor_clock)
{
  return (Span){ read_clock (CLOCK_MONOTONIC) - start.wall,
                 read_clock (processor_clock) - start.processor };
}

static void
report (const char *label, Span span)
{
  g_test_message ("%-44s %8.1f ms %8.1f ms of processor", label, span.wall, span.processor);
}

static void
bench_start (void)
{
  g_autofree char *world = sw_test_dup_corpus_path ("dmz-2.1.3-world");
  SwBenchCommand commands[] = {
    { "Start to a quest’s form, default world", { SW_BENCH_FOLDER "/start-story", world } },
    { "The same, by way of the Overview", { SW_BENCH_FOLDER "/start-story", "--first", world } },
    { "Baseline: an empty libadwaita window", { SW_BENCH_FOLDER "/start-empty" } },
  };

  if (world == NULL)
    return;

  sw_bench_command_run (&commands[0], 0);
  sw_bench_measure (commands, G_N_ELEMENTS (commands), SW_BENCH_MAX_RUNS);
  sw_bench_compare (&commands[0], &commands[2], "time × 1.5");
  sw_bench_compare (&commands[1], &commands[2], "time × 1.5");
}

/* Stalls. The main loop is deaf from the end of one poll to the start of the next. */

static Span woken;
static Span longest;

static int
poll_and_watch (GPollFD *descriptors, guint n_descriptors, int timeout)
{
  Span stall = measure_since (woken, CLOCK_THREAD_CPUTIME_ID);
  int result = g_poll (descriptors, n_descriptors, timeout);

  longest = (Span){ MAX (longest.wall, stall.wall), MAX (longest.processor, stall.processor) };
  woken = measure_since ((Span){ 0 }, CLOCK_THREAD_CPUTIME_ID);

  return result;
}

static void
begin_watching (void)
{
  longest = (Span){ 0 };
  woken = measure_since ((Span){ 0 }, CLOCK_THREAD_CPUTIME_ID);
  g_main_context_set_poll_func (NULL, poll_and_watch);
}

static void
end_watching (const char *label)
{
  /* Settling skips all delays, and so would pile up batches of rows that an owner gets in turn. */
  while (sw_jobs_are_pending ())
    g_main_context_iteration (NULL, TRUE);
  sw_ui_test_settle ();
  g_main_context_set_poll_func (NULL, g_poll);
  report (label, longest);
}

static void run_until (gpointer instance, const char *signal);

/* A page is built on its first visit. @afterwards: (nullable): a label for the work that it starts
 */
static void
visit (SwWindow *window, const SwPageInfo *page, const char *afterwards)
{
  g_autofree char *label = g_strconcat ("Longest stall: first visit to ", page->title, NULL);

  begin_watching ();
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-page", "s", page->name);
  if (afterwards != NULL)
    {
      run_until (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint");
      g_main_context_iteration (NULL, FALSE);
      report (label, longest);
      begin_watching ();
    }
  end_watching (afterwards != NULL ? afterwards : label);
}

static void
watch_stalls (SwWindow *window, const char *folder)
{
  const SwPageInfo *pages;
  guint n_pages;

  begin_watching ();
  sw_window_open (window, folder);
  end_watching ("Longest stall: loading");

  visit (window, sw_pages_find ("players"), "Longest stall: indexing");
  visit (window, sw_pages_find ("playtest"), "Longest stall: proving");

  pages = sw_pages_get (&n_pages);
  for (guint i = 1; i < n_pages; i++)
    if (!g_str_equal (pages[i].name, "players") && !g_str_equal (pages[i].name, "playtest"))
      visit (window, &pages[i], NULL);
}

/* Editing */

static void
raise_flag (gboolean *flag)
{
  *flag = TRUE;
}

static void
run_until (gpointer instance, const char *signal)
{
  gboolean has_come = FALSE;
  gulong handler = g_signal_connect_data (instance, signal, G_CALLBACK (raise_flag), &has_come,
                                          NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  while (!has_come)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (instance, handler);
}

static void
go_to_quest (SwWindow *window, guint run)
{
  g_autofree char *path = sw_test_dup_large_path (run * 37 + 1);

  sw_ui_show_file (GTK_WIDGET (window), path, "");
  run_until (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint");
}

/* Pages take up new problems in their handlers of this signal. */
static void
press_key (SwWindow *window, guint run)
{
  g_signal_emit_by_name (gtk_window_get_focus (GTK_WINDOW (window)), "insert-at-cursor", "a");
  run_until (sw_window_get_workspace (window), "content-changed");
}

static void
press_key_and_draw (SwWindow *window, guint run)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));

  press_key (window, run);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  run_until (clock, "after-paint");
}

static void
repeat (SwWindow *window, const char *label, void (*act) (SwWindow *, guint))
{
  double wall[N_RUNS];
  double processor[N_RUNS];

  for (guint i = 0; i < N_RUNS; i++)
    {
      Span span = measure_since ((Span){ 0 }, CLOCK_PROCESS_CPUTIME_ID);

      act (window, i);
      span = measure_since (span, CLOCK_PROCESS_CPUTIME_ID);
      wall[i] = span.wall;
      processor[i] = span.processor;

      /* An owner does not act within the frame that is being shown. */
      sw_ui_test_settle ();
      g_usleep (20 * G_TIME_SPAN_MILLISECOND);
    }

  report (label,
          (Span){ sw_bench_get_median (wall, N_RUNS), sw_bench_get_median (processor, N_RUNS) });
}

static void
redraw (SwWindow *window, guint run)
{
  gtk_widget_queue_draw (GTK_WIDGET (window));
  run_until (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint");
}

/* Every quest is changed at once, in the table. Finding a widget by its words is slow, and is not
 * watched. */

static void
watch_press (SwWindow *window, const char *text, const char *label)
{
  GtkWidget *button = sw_ui_test_get (window, text, GTK_TYPE_BUTTON);

  begin_watching ();
  g_signal_emit_by_name (button, "clicked");
  end_watching (label);
}

static void
watch_saving (SwWindow *window)
{
  watch_press (window, "Table", "Longest stall: every quest in the table");
  watch_press (window, "Change All *", "Longest stall: opening Change All");
  sw_ui_test_choose (window, "What to Change", "Enemy Health");
  sw_ui_test_type (window, "Number", "+30%");
  watch_press (window, "Apply", "Longest stall: changing every quest");
  watch_press (window, "Save", "Longest stall: reviewing them");
  watch_press (window, "Save", "Longest stall: saving them");

  begin_watching ();
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-page", "s", "history");
  end_watching ("Longest stall: that save in History");
}

static void
bench_server (gconstpointer size)
{
  g_autofree char *folder = sw_test_make_large_server (GPOINTER_TO_UINT (size));
  SwWindow *window = sw_ui_test_open (NULL);

  watch_stalls (window, folder);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-page", "s", "story");
  sw_ui_test_settle ();
  repeat (window, "Baseline: a frame in which nothing changes", redraw);
  repeat (window, "Going to another quest, drawn", go_to_quest);
  gtk_widget_grab_focus (sw_ui_test_get (window, "Title", GTK_TYPE_TEXT));
  repeat (window, "A keystroke to updated problems", press_key);
  repeat (window, "The same, drawn", press_key_and_draw);
  watch_saving (window);
  sw_ui_test_close (window);
}

int
main (int argc, char **argv)
{
  sw_ui_test_init (&argc, &argv);

  g_test_add_func ("/window/start", bench_start);
  g_test_add_data_func ("/window/1000-quests", GUINT_TO_POINTER (1000), bench_server);
  g_test_add_data_func ("/window/10000-quests", GUINT_TO_POINTER (10000), bench_server);

  return g_test_run ();
}
