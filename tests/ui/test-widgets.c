#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"

#include "sw-pages.h"
#include "widgets/sw-string-list.h"
#include "widgets/sw-text-column.h"
#include "widgets/sw-ui.h"

#define TITLE "Whoever took the radish planted something in its place"
#define DETAIL "It has come up green, cross and in threes."

static int
measure (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);

  return minimum;
}

static void
test_column_is_as_high_as_a_box (void)
{
  g_autoptr (GtkWidget) column = g_object_ref_sink (sw_text_column_new (TITLE, DETAIL));
  g_autoptr (GtkWidget) box = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  int narrowest = measure (column, GTK_ORIENTATION_HORIZONTAL, -1);

  gtk_box_append (GTK_BOX (box), sw_ui_label_new (TITLE, NULL));
  gtk_box_append (GTK_BOX (box), sw_ui_label_new (DETAIL, "caption dim-label"));

  g_assert_cmpint (narrowest, ==, measure (box, GTK_ORIENTATION_HORIZONTAL, -1));
  for (int width = narrowest; width < 600; width += 37)
    g_assert_cmpint (measure (column, GTK_ORIENTATION_VERTICAL, width), ==,
                     measure (box, GTK_ORIENTATION_VERTICAL, width));

  gtk_widget_set_visible (gtk_widget_get_last_child (column), FALSE);
  gtk_widget_set_visible (gtk_widget_get_last_child (box), FALSE);
  g_assert_cmpint (measure (column, GTK_ORIENTATION_VERTICAL, 200), ==,
                   measure (box, GTK_ORIENTATION_VERTICAL, 200));
}

static guint
count_rows (GtkStringList *list)
{
  return g_list_model_get_n_items (G_LIST_MODEL (list));
}

/* Numbers in order, of which about one in @gaps is left out. */
static GPtrArray *
make_strings (guint count, int gaps)
{
  GPtrArray *strings = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < count; i++)
    if (gaps == 0 || g_test_rand_int_range (0, gaps) != 0)
      g_ptr_array_add (strings, g_strdup_printf ("%u", i));

  return strings;
}

static void
test_list_keeps_its_rows (void)
{
  g_autoptr (GtkStringList) list = gtk_string_list_new (NULL);
  g_autoptr (GPtrArray) strings = make_strings (1000, 0);
  g_autoptr (GObject) first = NULL;
  g_autoptr (GObject) last = NULL;
  g_autoptr (GObject) first_now = NULL;
  g_autoptr (GObject) last_now = NULL;

  sw_string_list_update (list, strings, NULL);
  g_assert_cmpuint (count_rows (list), <, 200);
  sw_jobs_wait ();
  g_assert_cmpuint (count_rows (list), ==, 1000);

  first = g_list_model_get_item (G_LIST_MODEL (list), 0);
  last = g_list_model_get_item (G_LIST_MODEL (list), 999);
  g_ptr_array_remove_index (strings, 500);
  sw_string_list_update (list, strings, NULL);
  first_now = g_list_model_get_item (G_LIST_MODEL (list), 0);
  last_now = g_list_model_get_item (G_LIST_MODEL (list), 998);
  g_assert_true (first == first_now && last == last_now);
}

/* Updates arrive while earlier ones are still being filled in. */
static void
test_list_ends_up_whole (void)
{
  g_autoptr (GtkStringList) list = gtk_string_list_new (NULL);

  for (guint round = 0; round < 500; round++)
    {
      guint count = g_test_rand_int_range (0, 3) == 0 ? 0 : (guint) g_test_rand_int_range (1, 400);
      g_autoptr (GPtrArray) strings = make_strings (count, 50);
      g_autofree char *needed = g_strdup_printf ("%d", g_test_rand_int_range (0, 50));
      guint position = sw_string_list_update (list, strings, needed);
      gboolean waits = g_test_rand_bit ();

      if (g_ptr_array_find_with_equal_func (strings, needed, g_str_equal, NULL))
        g_assert_cmpstr (gtk_string_list_get_string (list, position), ==, needed);
      else
        g_assert_cmpuint (position, ==, GTK_INVALID_LIST_POSITION);

      if (waits)
        sw_jobs_wait ();
      else
        sw_jobs_hurry ();
      g_assert_cmpuint (count_rows (list), <=, strings->len);
      for (guint i = 0; i < (waits ? strings->len : count_rows (list)); i++)
        g_assert_cmpstr (gtk_string_list_get_string (list, i), ==, strings->pdata[i]);
    }
}

static gboolean
takes_wheel (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller) &&
          gtk_event_controller_get_propagation_phase (controller) != GTK_PHASE_NONE)
        return TRUE;
    }

  return FALSE;
}

/* Goes through hidden tabs too. A popover does not scroll with what it points at.
 * Returns: how many numbers it looked at. */
static guint
check_numbers (GtkWidget *widget, gboolean scrolls)
{
  guint count = scrolls && (GTK_IS_SPIN_BUTTON (widget) || GTK_IS_SCALE (widget));

  if (count > 0 && takes_wheel (widget))
    {
      g_autofree char *place = sw_ui_test_describe (widget);

      g_test_message ("The wheel changes %s", place);
      g_test_fail ();
    }

  /* Otherwise it reads "1,000" as far as the comma. */
  if (GTK_IS_SPIN_BUTTON (widget))
    g_assert_true (g_signal_has_handler_pending (
        widget, g_signal_lookup ("input", GTK_TYPE_SPIN_BUTTON), 0, FALSE));

  scrolls = GTK_IS_SCROLLED_WINDOW (widget) || (scrolls && !GTK_IS_POPOVER (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += check_numbers (child, scrolls);

  return count;
}

static void
test_numbers_resist_slips (void)
{
  SwWindow *window = sw_ui_test_open (SW_TEST_SOURCE "/data/example-server");
  guint n_pages;
  const SwPageInfo *pages = sw_pages_get (&n_pages);

  for (guint i = 0; i < n_pages; i++)
    sw_ui_test_click (window, pages[i].title);
  sw_ui_test_click (window, "Growth");
  sw_ui_test_click (window, "Routine");
  sw_ui_test_click (window, "Training");
  sw_ui_test_click (window, "One Hit, Factor by Factor");
  sw_ui_show_file (GTK_WIDGET (window),
                   "world/dragonminez/quests/saga_radish/06_the_gourmet_from_space.json",
                   "/objectives/0");
  sw_assert_shows (window, "What Players Meet");

  g_assert_cmpuint (check_numbers (GTK_WIDGET (window), FALSE), >, 30);
  sw_ui_test_close (window);
}

void
sw_add_widgets_tests (void)
{
  g_test_add_func ("/widgets/column-is-as-high-as-a-box", test_column_is_as_high_as_a_box);
  g_test_add_func ("/widgets/list-keeps-its-rows", test_list_keeps_its_rows);
  g_test_add_func ("/widgets/list-ends-up-whole", test_list_ends_up_whole);
  g_test_add_func ("/widgets/numbers-resist-slips", test_numbers_resist_slips);
}
