/* What every test program shares: set-up, the corpus, scratch servers and the command line. */

#pragma once

#include "workspace/sw-workspace.h"

G_BEGIN_DECLS

/* g_test_init() with the user's folders replaced by scratch ones, in the C.UTF-8 locale. */
void sw_test_init (int *argc, char ***argv);

/* GLib never frees the names of each test's scratch folders, and LeakSanitizer cannot tell that
 * from our own leaks without unwinding too slowly. So every test begins by holding on to them. */
void sw_test_add_plain (const char *path,
                        gconstpointer data,
                        GTestDataFunc with_data,
                        GTestFunc without);

#define g_test_add_func(path, func) sw_test_add_plain ((path), NULL, NULL, (func))
#define g_test_add_data_func(path, data, func) sw_test_add_plain ((path), (data), (func), NULL)

/* Adds a test for each element of the array @cases, under @prefix and the element's name. */
#define SW_TEST_ADD_CASES(prefix, cases, func)                                                     \
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)                                                 \
  sw_test_add_case ((prefix), (cases)[i].name, &(cases)[i], (func))

void
sw_test_add_case (const char *prefix, const char *name, gconstpointer data, GTestDataFunc func);

/* Returns: (transfer full) (nullable): the file name of @path in the corpus. Without a corpus the
 *   test is skipped (failed, in CI) and the caller should return. */
char *sw_test_dup_corpus_path (const char *path);

/* Returns: (transfer full): a new empty folder that goes away with the test. */
char *sw_test_make_folder (void);

/* Returns: (transfer full): a copy of @source in such a folder. */
char *sw_test_copy_folder (const char *source);

/* Writes @folder/@path, making folders on the way. A ` in @text stands for ". */
void sw_test_write (const char *folder, const char *path, const char *text);

/* Returns: (transfer full) */
char *sw_test_read (const char *folder, const char *path);

/* Makes a server with a world called "world" from pairs of a path and a text, as for
 * sw_test_write(). Paths are relative to world/dragonminez/, or to the root if they begin with /.
 * Returns: (transfer full): its folder. */
char *sw_test_make_server (const char *first_path, ...) G_GNUC_NULL_TERMINATED;

/* @game: (nullable): the name of a rule set; NULL detects it
 * Returns: (transfer full) */
SwWorkspace *sw_test_open (const char *folder, const char *game);

/* Runs sagawright-cli with the arguments that follow.
 * @input: (nullable): its standard input
 * @output: (out) (optional): its standard output, and likewise @messages for standard error
 * Returns: its exit status. */
int sw_test_run_cli (const char *input, char **output, char **messages, ...) G_GNUC_NULL_TERMINATED;

/* Locks @folder's world/session.lock as Java does, in a new process, until @release is closed. */
pid_t sw_test_hold_world_lock (const char *folder, int *release);

G_END_DECLS
