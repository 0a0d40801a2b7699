/* The window in each of its languages. With $SW_TEST_SCREENSHOTS, every view is saved. */

#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"

#include "core/sw-locale.h"
#include "sw-install.h"
#include "sw-pages.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define SMALLEST_WIDTH 1024
#define SMALLEST_HEIGHT 600

typedef struct
{
  const char *name;
  const char *players; /* a word in the sidebar */
} Language;

static const Language languages[] = {
  { "en", "Players" },
  { "es", "Jugadores" },
  { "pt_BR", "Jogadores" },
};

/* Forms that are wider than a page's first one. */
static const char *const places[][2] = {
  { "world/dragonminez/quests/saga_radish/06_the_gourmet_from_space.json", "/objectives/0" },
  { "world/dragonminez/quests/saga_radish/06_the_gourmet_from_space.json",
    "/requirements/conditions/1" },
  { "world/dragonminez/quests/saga_lantern/04_borrowing_the_night.json", "/rewards/0" },
  { "world/dragonminez/dialogues/roshi.json", "" },
  { "plugins/Typewriter/pages/zoo_animals.json", "/entries/0" },
};

/* Views that are no tab of a stack: a page, and the untranslated words to click on it. */
static const char *const buttons[][2] = {
  { "story", "Graph" },  { "story", "Table" },      { "tycoon", "Graph" },
  { "tycoon", "Table" }, { "tycoon", "Web Panel" }, { "menus", "_Edit" },
};

static void
check_fit (SwWindow *window, const char *view)
{
  GtkWidget *content = adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));
  int width;
  int height;

  sw_ui_test_settle ();
  sw_ui_test_screenshot (window, view);
  sw_ui_test_check_names (window);
  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL, MAX (width, SMALLEST_WIDTH), &height, NULL,
                      NULL, NULL);

  if (width > SMALLEST_WIDTH || height > SMALLEST_HEIGHT)
    {
      g_test_message ("%s needs %d × %d", view, width, height);
      g_test_fail ();
    }
}

/* Shows each tab of the switchers that are on screen and not in @seen, and the tabs within. */
static void
check_tabs (SwWindow *window, const char *view, GHashTable *seen)
{
  g_autoptr (GPtrArray) switchers = sw_ui_test_list (window, GTK_TYPE_STACK_SWITCHER);

  for (guint i = switchers->len; i-- > 0;)
    if (!g_hash_table_add (seen, switchers->pdata[i]))
      g_ptr_array_remove_index (switchers, i);

  for (guint i = 0; i < switchers->len; i++)
    {
      GtkStack *stack = gtk_stack_switcher_get_stack (switchers->pdata[i]);
      g_autoptr (GListModel) tabs = G_LIST_MODEL (gtk_stack_get_pages (stack));
      GtkWidget *first = gtk_stack_get_visible_child (stack);

      for (guint j = 0; j < g_list_model_get_n_items (tabs); j++)
        {
          g_autoptr (GObject) item = g_list_model_get_item (tabs, j);
          GtkStackPage *tab = GTK_STACK_PAGE (item);
          g_autofree char *name = g_strdup_printf ("%s-%u%u", view, i, j);

          if (gtk_stack_page_get_child (tab) == first || !gtk_stack_page_get_visible (tab))
            continue;

          gtk_stack_set_visible_child (stack, gtk_stack_page_get_child (tab));
          check_fit (window, name);
          check_tabs (window, name, seen);
        }
      gtk_stack_set_visible_child (stack, first);
    }
}

static void
check_view (SwWindow *window, const Language *language, const char *name)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autofree char *view = g_strjoin ("-", language->name, name, NULL);

  check_fit (window, view);
  check_tabs (window, view, seen);
}

static void
open_player (SwWindow *window, const char *name)
{
  GtkWidget *search;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-page", "s", "players");
  sw_assert_shows (window, "Baby_Corn");
  search = sw_ui_test_get (window, "*UUID", GTK_TYPE_SEARCH_ENTRY);
  sw_ui_test_type_into (search, name);
  g_signal_emit_by_name (search, "activate");
  sw_ui_test_settle ();
}

static void
check_buttons (SwWindow *window, const Language *language)
{
  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      g_autofree char *name = g_strdup_printf ("%s-view-%u", buttons[i][0], i);
      g_autoptr (GString) words = g_string_new (gettext (buttons[i][1]));

      g_string_replace (words, "_", "", 1);
      gtk_widget_activate_action (GTK_WIDGET (window), "win.show-page", "s", buttons[i][0]);
      sw_ui_test_settle ();
      sw_ui_test_click (window, words->str);
      check_view (window, language, name);
    }
}

static void
test_fit (gconstpointer data)
{
  const Language *language = data;
  g_autoptr (GSettings) settings = sw_install_open_settings ();
  guint n_pages;
  const SwPageInfo *pages = sw_pages_get (&n_pages);
  SwWindow *window;

  sw_locale_init (language->name);
  g_settings_set (settings, "window-size", "(ii)", SMALLEST_WIDTH, SMALLEST_HEIGHT);
  window = sw_ui_test_open (NULL);
  check_view (window, language, "welcome");
  sw_window_open_example (window);
  sw_assert_shows (window, language->players);

  for (guint i = 0; i < n_pages; i++)
    {
      gtk_widget_activate_action (GTK_WIDGET (window), "win.show-page", "s", pages[i].name);
      check_view (window, language, pages[i].name);
    }

  open_player (window, "Kohlrabi");
  check_view (window, language, "player");

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *view = g_strdup_printf ("%s-form-%u", language->name, i);

      sw_ui_show_file (GTK_WIDGET (window), places[i][0], places[i][1]);
      check_fit (window, view);
    }

  check_buttons (window, language);
  sw_ui_test_close (window);
  g_settings_reset (settings, "window-size");
  sw_locale_init ("en");
}

static void
test_wrapped_text (void)
{
  SwWindow *window = sw_ui_test_open_page (SW_TEST_SOURCE "/data/example-server", "Story");
  GtkAdjustment *height =
      gtk_scrollable_get_vadjustment (sw_ui_test_get (window, "Description", GTK_TYPE_TEXT_VIEW));

  sw_ui_test_settle ();
  sw_ui_test_settle ();
  g_assert_cmpfloat (gtk_adjustment_get_upper (height), <=, gtk_adjustment_get_page_size (height));
  sw_ui_test_close (window);
}

static void
test_choice (void)
{
  g_autoptr (GSettings) settings = sw_install_open_settings ();
  SwWindow *window = sw_ui_test_open (NULL);
  g_autofree char *chosen = NULL;

  sw_ui_test_click (window, "Main Menu");
  sw_ui_test_click (window, "Language");
  sw_ui_test_click (window, "Español");
  sw_assert_shows (window, "*en español la próxima vez*");
  chosen = g_settings_get_string (settings, "language");
  g_assert_cmpstr (chosen, ==, "es");

  sw_ui_test_close (window);
  g_settings_reset (settings, "language");
}

void
sw_add_languages_tests (void)
{
  g_test_add_func ("/languages/choice", test_choice);
  g_test_add_func ("/languages/fit/wrapped-text", test_wrapped_text);
  SW_TEST_ADD_CASES ("/languages/fit/", languages, test_fit);
}
