/* Seeded random acts on whatever any page or dialog shows. Every control met must have a name, and
 * afterwards undo restores every byte of the server. */

#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"

#include "files/sw-origin.h"
#include "platform/sw-disk.h"
#include "sw-pages.h"

#define N_ACTS 5000U
#define ACTS_PER_VISIT 25

static void
add_checksum (const char *path, gpointer data)
{
  GPtrArray *lines = data;
  g_autofree char *filename = g_build_filename (lines->pdata[0], path, NULL);
  g_autoptr (GBytes) bytes = sw_disk_read (filename, SW_JSON_MAX_SIZE, NULL);
  g_autofree char *sum = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, bytes);

  /* The first save begins the record of the origin, which no undo removes. */
  if (!g_str_has_prefix (path, "sagawright/" SW_ORIGIN_FOLDER))
    g_ptr_array_add (lines, g_strjoin (" ", path, sum, NULL));
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static GStrv
list_files (const char *folder)
{
  GPtrArray *lines = g_ptr_array_new ();

  g_ptr_array_add (lines, g_strdup (folder));
  sw_disk_walk (folder, "", add_checksum, lines);
  g_ptr_array_sort (lines, compare_lines);
  g_ptr_array_add (lines, NULL);

  return (GStrv) g_ptr_array_free (lines, FALSE);
}

static GtkWidget *
get_front (SwWindow *window)
{
  g_autoptr (GPtrArray) windows = sw_ui_test_list (window, GTK_TYPE_WINDOW);

  return windows->pdata[0];
}

/* The popover that is open, else the dialog, else the page. */
static GtkWidget *
get_stage (SwWindow *window)
{
  g_autoptr (GPtrArray) popovers = sw_ui_test_list (window, GTK_TYPE_POPOVER);
  g_autoptr (GPtrArray) pages = sw_ui_test_list (window, SW_TYPE_PAGE);

  for (guint i = popovers->len; i > 0 && !GTK_IS_FILE_CHOOSER (get_front (window)); i--)
    if (gtk_popover_get_autohide (popovers->pdata[i - 1]))
      return popovers->pdata[i - 1];

  return pages->len > 0 ? pages->pdata[0] : get_front (window);
}

/* A list also keeps rows that are scrolled out of a pointer's reach. */
static gboolean
is_row (GtkWidget *widget)
{
  GtkWidget *list = gtk_widget_get_parent (widget);
  graphene_rect_t bounds;

  return GTK_IS_LIST_BOX_ROW (widget) ||
         (GTK_IS_LIST_BASE (list) && gtk_widget_compute_bounds (widget, list, &bounds) &&
          bounds.origin.y >= 0 && bounds.origin.y < (float) gtk_widget_get_height (list));
}

static gboolean
is_text (GtkWidget *widget)
{
  return (GTK_IS_TEXT (widget) && gtk_editable_get_editable (GTK_EDITABLE (widget))) ||
         (GTK_IS_TEXT_VIEW (widget) && gtk_text_view_get_editable (GTK_TEXT_VIEW (widget)));
}

static gboolean
is_button (GtkWidget *widget)
{
  return (GTK_IS_ACTIONABLE (widget) && !GTK_IS_LIST_BOX_ROW (widget) &&
          !GTK_IS_LINK_BUTTON (widget)) ||
         GTK_IS_EXPANDER (widget);
}

/* Of one kind, so that a long list does not crowd out the buttons. */
static GtkWidget *
choose_control (GRand *random, GtkWidget *stage)
{
  gboolean (*const kinds[]) (GtkWidget *) = { is_button, is_button, is_button, is_text, is_row };
  gboolean (*is_wanted) (GtkWidget *) = kinds[g_rand_int_range (random, 0, G_N_ELEMENTS (kinds))];
  g_autoptr (GPtrArray) widgets = sw_ui_test_list (stage, GTK_TYPE_WIDGET);

  for (guint i = widgets->len; i > 0; i--)
    if (!is_wanted (widgets->pdata[i - 1]) || !gtk_widget_is_sensitive (widgets->pdata[i - 1]))
      g_ptr_array_remove_index_fast (widgets, i - 1);

  return widgets->len > 0 ? widgets->pdata[g_rand_int_range (random, 0, (int) widgets->len)] : NULL;
}

static void
leave (GtkWidget *stage)
{
  if (GTK_IS_POPOVER (stage))
    gtk_popover_popdown (GTK_POPOVER (stage));
  else
    gtk_window_close (GTK_WINDOW (stage));
  sw_ui_test_settle ();
}

static void
return_to_page (SwWindow *window)
{
  while (!SW_IS_PAGE (get_stage (window)))
    leave (get_stage (window));
}

static void
use (GRand *random, GtkWidget *control)
{
  static const char *const texts[] = { "",  "7",  "-1",  "2,5",  "1e99",    "5 min", "<&\"\\",
                                       "é", "{}", "[1,", "../x", "wait 1h", "lion" };
  g_autoptr (GtkWidget) held = g_object_ref (control);
  g_autofree char *name = sw_ui_test_describe (control);

  g_test_message ("%s", name);
  if (!is_text (control))
    {
      sw_ui_test_press (control);
      return;
    }

  sw_ui_test_type_into (control, texts[g_rand_int_range (random, 0, G_N_ELEMENTS (texts))]);
  if (g_rand_boolean (random) && GTK_IS_TEXT (control) && gtk_widget_get_mapped (control))
    g_signal_emit_by_name (control, "activate");
  sw_ui_test_settle ();
}

/* Returns: whether there was something to do. */
static gboolean
act (GRand *random, SwWindow *window)
{
  static const char *const actions[] = { "undo", "undo", "redo", "save", "search", "export" };
  GtkWidget *stage = get_stage (window);
  GtkWidget *control = choose_control (random, stage);
  int roll = g_rand_int_range (random, 0, 100);

  /* A chooser would lead out of the scratch folder. */
  if (GTK_IS_FILE_CHOOSER (stage) || (!SW_IS_PAGE (stage) && roll < 15))
    {
      leave (stage);
    }
  else if (SW_IS_PAGE (stage) && roll < 6)
    {
      g_action_group_activate_action (G_ACTION_GROUP (window), actions[roll], NULL);
      sw_ui_test_settle ();
    }
  else if (control != NULL)
    {
      use (random, control);
    }

  if (!GTK_IS_FILE_CHOOSER (get_front (window)))
    sw_ui_test_check_names (get_front (window));

  return control != NULL;
}

static void
visit_page (SwWindow *window, guint visit)
{
  guint n_pages;
  const SwPageInfo *pages = sw_pages_get (&n_pages);

  return_to_page (window);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-page", "s",
                              pages[visit % n_pages].name);
  sw_ui_test_settle ();
}

static void
save_if_needed (SwWindow *window)
{
  return_to_page (window);
  gtk_window_set_focus (GTK_WINDOW (window), NULL);
  sw_ui_test_settle ();
  if (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "save"))
    sw_ui_test_save (window);
}

static void
test_monkey (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (g_test_rand_int ());
  g_autofree char *folder = sw_test_copy_folder (SW_TEST_SOURCE "/data/example-server");
  g_auto (GStrv) before = list_files (folder);
  g_auto (GStrv) after = NULL;
  SwWindow *window = sw_ui_test_open (folder);
  SwServer *server = sw_workspace_get_server (sw_window_get_workspace (window));
  guint n_steps = 0;

  for (guint n_acts = 0, i = 0; n_acts < N_ACTS; i++)
    {
      if (i % ACTS_PER_VISIT == 0)
        visit_page (window, i / ACTS_PER_VISIT);
      n_acts += act (random, window);
    }
  save_if_needed (window);

  for (; sw_server_get_undo_label (server) != NULL; n_steps++)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.undo", NULL);
  save_if_needed (window);
  sw_ui_test_close (window);

  after = list_files (folder);
  g_test_message ("%u actions left %u steps to undo", N_ACTS, n_steps);
  g_assert_cmpuint (n_steps, >=, N_ACTS / 50);
  g_assert_cmpstrv (after, before);
}

void
sw_add_monkey_tests (void)
{
  g_test_add_func ("/monkey/every-page", test_monkey);
}
