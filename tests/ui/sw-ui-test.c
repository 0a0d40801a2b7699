/* The display, the application and its windows. */

#include "ui/sw-ui-test.h"

#include "format/sw-json-write.h"
#include "platform/sw-disk.h"
#include "sw-application.h"
#include "sw-install.h"

#include <gtksourceview/gtksource.h>

static GtkApplication *application;
static gboolean waits_for_jobs = TRUE;

/* It picks a free display, and ends by itself when this program does. */
static char *
start_display (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GDataInputStream) output = NULL;
  g_autofree char *number = NULL;
  g_autoptr (GSubprocess) server = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, &error, "Xvfb",
      "-displayfd", "1", "-terminate", "-nolisten", "tcp", "-screen", "0", "1400x1000x24", NULL);

  g_assert_no_error (error);
  output = g_data_input_stream_new (g_subprocess_get_stdout_pipe (server));
  number = g_data_input_stream_read_line (output, NULL, NULL, &error);
  g_assert_nonnull (number);

  return g_strconcat (":", number, NULL);
}

static void
set_environment (void)
{
  g_autofree char *display = g_strdup (g_getenv ("SW_TEST_DISPLAY"));
  const char *data_dirs = g_getenv ("XDG_DATA_DIRS");

  /* A test's subprocess would inherit the isolation, and GTK could not start. */
  g_setenv ("SW_TEST_DATA_DIRS", data_dirs != NULL ? data_dirs : "/usr/share", FALSE);
  g_setenv ("XDG_DATA_DIRS", g_getenv ("SW_TEST_DATA_DIRS"), TRUE);

  g_setenv ("XDG_DATA_HOME", SW_TEST_BUILD, TRUE);
  g_setenv ("GDK_BACKEND", "x11", TRUE);
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  g_setenv ("GTK_A11Y", "test", TRUE);
  g_setenv ("GTK_IM_MODULE", "none", TRUE);
  g_setenv ("LC_ALL", "C.UTF-8", TRUE);
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  if (gtk_check_version (4, 16, 0) == NULL)
    g_setenv ("GDK_DISABLE", "gl,vulkan", TRUE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", TRUE);

  if (display == NULL)
    display = start_display ();
  g_setenv ("DISPLAY", display, TRUE);
}

void
sw_ui_test_init (int *argc, char ***argv)
{
  set_environment ();
  application = GTK_APPLICATION (sw_application_new (G_APPLICATION_NON_UNIQUE));
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, "gtk-font-name", "Cantarell 11", NULL);

  /* The list of recent files is written a moment after a file chooser closes, even when it is off.
   * Made now, it is in the build folder, and not in a test's, which may be gone by then. */
  g_object_set (gtk_settings_get_default (), "gtk-recent-files-enabled", FALSE, NULL);
  gtk_recent_manager_get_default ();

  /* These look for the system's data, which sw_test_init() is about to hide. */
  g_content_type_set_mime_dirs (NULL);
  gtk_source_language_manager_get_language_ids (gtk_source_language_manager_get_default ());
  gtk_source_style_scheme_manager_get_scheme_ids (gtk_source_style_scheme_manager_get_default ());

  sw_test_init (argc, argv);
}

static void
raise_flag (gboolean *flag)
{
  *flag = TRUE;
}

static void
wait_for_frame (GtkWidget *window)
{
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (window));
  gboolean is_done = FALSE;
  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (raise_flag), &is_done);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!is_done && gtk_widget_get_mapped (window))
    g_main_context_iteration (NULL, TRUE);
  if (g_signal_handler_is_connected (clock, handler))
    g_signal_handler_disconnect (clock, handler);
}

void
sw_ui_test_wait_for_jobs (gboolean waits)
{
  waits_for_jobs = waits;
}

void
sw_ui_test_settle (void)
{
  GListModel *windows = gtk_window_get_toplevels ();
  gboolean was_forbidden = sw_disk_set_forbidden (TRUE);

  do
    {
      if (waits_for_jobs)
        sw_jobs_wait ();

      for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
        {
          g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

          if (gtk_widget_get_mapped (window))
            wait_for_frame (window);
        }

      for (guint i = 0; i < 100 && g_main_context_iteration (NULL, FALSE); i++)
        continue;
    }
  while (waits_for_jobs && sw_jobs_wait ());

  sw_disk_set_forbidden (was_forbidden);
}

SwWindow *
sw_ui_test_open (const char *path)
{
  gboolean was_forbidden = sw_disk_set_forbidden (TRUE);
  SwWindow *window = sw_window_new (application);

  gtk_window_present (GTK_WINDOW (window));
  if (path != NULL)
    sw_window_open (window, path);
  sw_disk_set_forbidden (was_forbidden);
  sw_ui_test_settle ();

  return window;
}

SwWindow *
sw_ui_test_open_page (const char *path, const char *title)
{
  SwWindow *window = sw_ui_test_open (path);

  sw_ui_test_click (window, title);

  return window;
}

void
sw_ui_test_close (SwWindow *window)
{
  g_autoptr (GSettings) settings = sw_install_open_settings ();
  gpointer watched_window = NULL;
  gpointer watched_workspace = NULL;

  sw_ui_test_settle ();
  g_set_weak_pointer (&watched_window, window);
  g_set_weak_pointer (&watched_workspace, sw_window_get_workspace (window));
  gtk_window_destroy (GTK_WINDOW (window));
  waits_for_jobs = TRUE;
  sw_ui_test_settle ();

  g_assert_null (watched_window);
  g_assert_null (watched_workspace);
  g_settings_reset (settings, "recent-servers");
  g_settings_reset (settings, "pane-positions");
}

static const SwDocument *
get_document (SwWindow *window, const char *path)
{
  return sw_server_get_document (sw_workspace_get_server (sw_window_get_workspace (window)), path);
}

char *
sw_ui_test_dup_text (SwWindow *window, const char *path)
{
  GBytes *bytes = get_document (window, path)->bytes;

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

char *
sw_ui_test_dup_value (SwWindow *window, const char *path, const char *pointer)
{
  const SwJsonNode *node = sw_document_lookup (get_document (window, path), pointer);

  return node != NULL ? g_strdelimit (sw_json_node_dup_strict (node), "\"", '`') : NULL;
}

void
sw_ui_test_screenshot (gpointer widget, const char *name)
{
  const char *folder = g_getenv ("SW_TEST_SCREENSHOTS");
  g_autoptr (GdkPaintable) paintable = NULL;
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  g_autofree char *filename = NULL;
  GtkSnapshot *snapshot;

  if (folder == NULL)
    return;

  /* Without a compositor a window gets a frame that no desktop shows. */
  gtk_widget_remove_css_class (widget, "solid-csd");
  paintable = gtk_widget_paintable_new (widget);
  gtk_widget_queue_draw (widget);
  sw_ui_test_settle ();
  sw_ui_test_settle ();

  snapshot = gtk_snapshot_new ();
  gdk_paintable_snapshot (paintable, snapshot, gdk_paintable_get_intrinsic_width (paintable),
                          gdk_paintable_get_intrinsic_height (paintable));
  node = gtk_snapshot_free_to_node (snapshot);
  texture = gsk_renderer_render_texture (gtk_native_get_renderer (gtk_widget_get_native (widget)),
                                         node, NULL);
  filename = g_strdup_printf ("%s/%s.png", folder, name);
  g_assert_true (gdk_texture_save_to_png (texture, filename));
}
