/* Working by keyboard alone. */

#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"
#include "widgets/sw-focus.h"
#include "widgets/sw-id-picker.h"
#include "widgets/sw-keyboard.h"

#define EXAMPLE SW_TEST_SOURCE "/data/example-server"

#define assert_focus_on(window, text)                                                              \
  g_assert_nonnull (sw_ui_test_find (sw_ui_test_get_focus (window), (text)))
#define assert_focus_beside(window, text, type)                                                    \
  g_assert_true (sw_focus_is_within (sw_ui_test_get ((window), (text), (type))))

static void
go_to_page (SwWindow *window, const char *name)
{
  sw_keyboard_note_use (GTK_WINDOW (window));
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-page", "s", name);
  sw_ui_test_settle ();
}

static SwWindow *
open_page (const char *name)
{
  SwWindow *window = sw_ui_test_open (EXAMPLE);

  go_to_page (window, name);

  return window;
}

static void
test_story (void)
{
  SwWindow *window = open_page ("story");

  sw_ui_test_keys (window, "Down");
  assert_focus_on (window, "Weeds That Bite");
  sw_ui_test_keys (window, "Tab");
  assert_focus_on (window, "Play This");
  sw_ui_test_keys (window, "<Shift>Tab");
  assert_focus_on (window, "Weeds That Bite");

  /* With the ring on another row than the open one, Delete does nothing. */
  sw_ui_test_keys (window, "<Control>Down Delete");
  sw_assert_hides (window, "* changed");
  sw_ui_test_keys (window, "Return");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (sw_ui_test_get_focus (window))), ==,
                   "Lessons from a Scarecrow");

  sw_ui_test_keys (window, "<Shift>F6 <Shift>F6 Delete");
  sw_assert_shows (window, "Deleted “Lessons from a Scarecrow”");
  assert_focus_on (window, "Follow That Cart!");
  sw_ui_test_close (window);
}

static void
test_zoo (void)
{
  SwWindow *window = open_page ("tycoon");

  sw_ui_test_keys (window, "Up");
  assert_focus_on (window, "Animals");
  sw_ui_test_keys (window, "Delete");
  sw_assert_hides (window, "* changed");

  sw_ui_test_keys (window, "Return Down");
  assert_focus_on (window, "Models");
  sw_ui_test_keys (window, "Up Return Down Down Return");
  assert_focus_beside (window, "Entry Name", GTK_TYPE_TEXT);

  sw_ui_test_keys (window, "Tab Tab c");
  assert_focus_beside (window, "Icon", SW_TYPE_ID_PICKER);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (sw_ui_test_get_focus (window))), ==, "c");
  sw_ui_test_keys (window, "Escape");
  sw_ui_test_close (window);
}

static void
test_new_zoo (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  SwWindow *window = sw_ui_test_open (folder);

  go_to_page (window, "tycoon");
  assert_focus_on (window, "New Zoo");
  sw_ui_test_press (sw_ui_test_get_focus (window));
  assert_focus_on (window, "Move…");
  sw_ui_test_close (window);
}

static void
test_races (void)
{
  SwWindow *window = open_page ("races");
  GtkWidget *first = sw_ui_test_get_focus (window);
  g_autoptr (GPtrArray) labels = NULL;
  GtkWidget *header;

  sw_ui_test_keys (window, "Down");
  g_assert_true (sw_ui_test_get_focus (window) == gtk_widget_get_next_sibling (first));
  labels = sw_ui_test_list (sw_ui_test_get_focus (window), GTK_TYPE_LABEL);
  header = gtk_widget_get_parent (sw_ui_test_get (window, "Source", GTK_TYPE_BUTTON));
  sw_assert_shows (header, gtk_label_get_text (labels->pdata[0]));

  sw_ui_test_keys (window, "<Shift>F6");
  assert_focus_on (window, "Edit");

  gtk_widget_activate_action (first, "races.new-form", NULL);
  sw_ui_test_type (window, "Name", "Ultra");
  sw_ui_test_click (window, "Create");
  assert_focus_beside (window, "Price", GTK_TYPE_TEXT);
  sw_ui_test_close (window);
}

/* F6 comes round to where the page opened, by way of the sidebar, and so does Shift+F6. */
static void
test_regions (void)
{
  static const char *const pages[] = { "overview", "story", "world",    "races",   "growth",
                                       "players",  "menus", "settings", "economy", "playtest" };
  SwWindow *window = sw_ui_test_open (EXAMPLE);
  GtkWidget *sidebar = sw_ui_test_get (window, "Overview", GTK_TYPE_LIST_BOX);

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      GtkWidget *start;

      go_to_page (window, pages[i]);
      start = sw_ui_test_get_focus (window);
      g_assert_false (sw_focus_is_within (sidebar));

      for (int step = -1; step <= 1; step += 2)
        {
          guint n_presses = 0;
          guint n_in_sidebar = 0;

          do
            {
              sw_focus_cycle (GTK_WINDOW (window), step);
              n_in_sidebar += sw_focus_is_within (sidebar);
              g_assert_cmpuint (++n_presses, <=, 12);
            }
          while (sw_ui_test_get_focus (window) != start);
          g_assert_cmpuint (n_in_sidebar, ==, 1);
        }
    }
  sw_ui_test_close (window);
}

static void
test_players (void)
{
  SwWindow *window = open_page ("players");

  sw_ui_test_type_into (sw_ui_test_get_focus (window), "Leek");
  sw_ui_test_keys (window, "Return");
  assert_focus_on (window, "Sheet");
  sw_ui_test_keys (window, "Escape");
  assert_focus_on (window, "Name or UUID");
  sw_ui_test_close (window);
}

static void
test_lost_focus (void)
{
  SwWindow *window = open_page ("story");
  GtkWidget *button;

  sw_ui_test_keys (window, "F6");
  button = sw_ui_test_get_focus (window);
  gtk_widget_set_sensitive (button, FALSE);
  sw_ui_test_settle ();
  g_assert_true (sw_ui_test_get_focus (window) != button);
  g_assert_true (sw_focus_is_within (gtk_widget_get_parent (button)));
  sw_ui_test_close (window);
}

static void
test_reading (void)
{
  SwWindow *window = sw_ui_test_open (NULL);
  GtkWindow *dialog = g_object_new (ADW_TYPE_WINDOW, "transient-for", window, "modal", TRUE,
                                    "default-height", 200, NULL);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *bar = adw_header_bar_new ();
  GtkWidget *button = gtk_button_new_with_label ("Save");
  GtkScrolledWindow *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "vexpand", TRUE, "child",
                    g_object_new (GTK_TYPE_LABEL, "height-request", 2000, NULL), NULL);
  GtkAdjustment *range = gtk_scrolled_window_get_vadjustment (scroller);
  double line;

  adw_header_bar_pack_end (ADW_HEADER_BAR (bar), button);
  gtk_box_append (GTK_BOX (column), bar);
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (scroller));
  adw_window_set_content (ADW_WINDOW (dialog), column);
  gtk_window_set_focus (dialog, button);
  gtk_window_present (dialog);
  sw_ui_test_settle ();

  sw_ui_test_keys (window, "Down");
  line = gtk_adjustment_get_value (range);
  g_assert_cmpfloat (line, >, 0);
  sw_ui_test_keys (window, "Page_Down");
  g_assert_cmpfloat (gtk_adjustment_get_value (range), >, 2 * line);
  assert_focus_on (window, "Save");
  gtk_window_destroy (dialog);
  sw_ui_test_close (window);
}

static void
test_search (void)
{
  static const char *const cases[][2] = {
    { "too hard", "Too Hard or Too Easy" },
    { "jar", "Add Names and Icons" },
    { "backup", "Open a Backup" },
    { "deploy", "Connect to a Host" },
  };
  SwWindow *window = sw_ui_test_open (EXAMPLE);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.search", NULL);
  sw_ui_test_settle ();
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      gtk_editable_set_text (GTK_EDITABLE (sw_ui_test_get_focus (window)), cases[i][0]);
      sw_assert_shows (window, cases[i][1]);
    }

  /* The example has no host. */
  sw_assert_hides (window, "Deploy");
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (sw_ui_test_get_focus (window))));
  sw_ui_test_close (window);
}

void
sw_add_keyboard_tests (void)
{
  g_test_add_func ("/keyboard/story", test_story);
  g_test_add_func ("/keyboard/zoo", test_zoo);
  g_test_add_func ("/keyboard/new-zoo", test_new_zoo);
  g_test_add_func ("/keyboard/races", test_races);
  g_test_add_func ("/keyboard/regions", test_regions);
  g_test_add_func ("/keyboard/players", test_players);
  g_test_add_func ("/keyboard/lost-focus", test_lost_focus);
  g_test_add_func ("/keyboard/reading", test_reading);
  g_test_add_func ("/keyboard/search", test_search);
}
