/* Drives the real window as an owner would: by the words on its widgets.
 *
 *   SwWindow *window = sw_ui_test_open (folder);
 *
 *   sw_ui_test_click (window, "Defeat Raditz (450 HP)");
 *   sw_ui_test_type (window, "Health", "500");
 *   sw_ui_test_click (window, "Save");
 *   sw_ui_test_close (window);
 *
 * A @scope is any widget. A @text is the whole of a label, tooltip or placeholder, and may hold
 * the wildcard *. Only what is on screen counts, the first match wins, and a dialog hides its
 * window. Each act waits for its consequences, and fails the test if its target is not there. */

#pragma once

#include "support/sw-test.h"
#include "sw-window.h"

G_BEGIN_DECLS

/* Starts the application on an Xvfb of its own, or on the display named by $SW_TEST_DISPLAY. */
void sw_ui_test_init (int *argc, char ***argv);

/* @path: (nullable): NULL stays on the welcome page */
SwWindow *sw_ui_test_open (const char *path);

/* The same, and then clicks @title in the sidebar. */
SwWindow *sw_ui_test_open_page (const char *path, const char *title);

/* Leaves unsaved work as a draft, and checks that the window and its workspace are freed. */
void sw_ui_test_close (SwWindow *window);

/* Waits until the workspace has caught up and everything is laid out. */
void sw_ui_test_settle (void);

/* FALSE lets a test act while a job runs, until it closes its window. */
void sw_ui_test_wait_for_jobs (gboolean waits);

/* Waits up to 20 seconds for @text to appear, as after work on another thread. */
GtkWidget *sw_ui_test_wait_for (gpointer scope, const char *text);

/* Returns: (nullable): the widget that shows @text. */
GtkWidget *sw_ui_test_find (gpointer scope, const char *text);

/* Returns: (transfer container): the widgets of @type that are on screen, in order. */
GPtrArray *sw_ui_test_list (gpointer scope, GType type);

/* Returns: the widget of @type that is nearest to @text: around it, or else beside it. */
gpointer sw_ui_test_get (gpointer scope, const char *text, GType type);

/* Brings @widget to the top of whatever scrolls it. */
void sw_ui_test_scroll_to (gpointer widget);

/* Presses the button, menu item, row or expander that shows @text, or the switch beside it. */
void sw_ui_test_click (gpointer scope, const char *text);
void sw_ui_test_press (gpointer widget);

/* Presses Save, and again in the review once that is complete. */
void sw_ui_test_save (SwWindow *window);

/* Gives @filename to the chooser that asks where to save or what to open. */
void sw_ui_test_answer_chooser (const char *filename);

/* Replaces the text in the entry beside @label, one keystroke at a time. */
void sw_ui_test_type (gpointer scope, const char *label, const char *text);
void sw_ui_test_type_into (gpointer editable, const char *text);

/* Presses @keys, such as "Down <Shift>F6 Return", in @window or its dialog. They type no text. */
void sw_ui_test_keys (gpointer window, const char *keys);
GtkWidget *sw_ui_test_get_focus (gpointer window);

/* Chooses @item in the drop-down beside @label. */
void sw_ui_test_choose (gpointer scope, const char *label, const char *item);

/* Searches for @query in the id picker beside @label, and presses Enter. */
void sw_ui_test_pick (gpointer scope, const char *label, const char *query);

/* Returns: (transfer full): a file of the open server as it is now, saved or not. */
char *sw_ui_test_dup_text (SwWindow *window, const char *path);

/* Returns: (transfer full) (nullable): one value of it, as strict JSON with ` for ". */
char *sw_ui_test_dup_value (SwWindow *window, const char *path, const char *pointer);

#define sw_assert_value(window, path, pointer, expected)                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *value_now = sw_ui_test_dup_value ((window), (path), (pointer));               \
    g_assert_cmpstr (value_now, ==, (expected));                                                   \
  }                                                                                                \
  G_STMT_END

/* Returns: (transfer full): enough to find @widget in the source. */
char *sw_ui_test_describe (gpointer widget);

/* Fails the test for each control on screen that a screen reader could not name. */
void sw_ui_test_check_names (gpointer scope);

/* Saves NAME.png in the folder named by $SW_TEST_SCREENSHOTS, if that is set. */
void sw_ui_test_screenshot (gpointer widget, const char *name);

/* Does both for the dialog that shows @text. */
void sw_ui_test_shoot_dialog (SwWindow *window, const char *text, const char *name);

#define sw_assert_shows(scope, text) g_assert_nonnull (sw_ui_test_wait_for ((scope), (text)))
#define sw_assert_hides(scope, text) g_assert_null (sw_ui_test_find ((scope), (text)))

G_END_DECLS
