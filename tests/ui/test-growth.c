/* The Growth and Settings pages, and practice in Playtest. */

#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"

#include "form/sw-field-row.h"
#include "widgets/sw-chart.h"
#include "widgets/sw-ui.h"

#define GENERAL "config/dragonminez/general-server.json"
#define SPEED "/dynamicGrowth/practiceXpMultiplier"

/* Returns: (transfer full): what the chart reads at its right end. */
static char *
read_chart (SwWindow *window)
{
  g_autoptr (GPtrArray) charts = sw_ui_test_list (window, SW_TYPE_CHART);

  gtk_widget_activate_action (charts->pdata[0], "chart.move", "(ib)", -1, TRUE);

  return sw_chart_dup_readout (charts->pdata[0]);
}

static int
get_reading (const char *readout, const char *label)
{
  const char *line = strstr (readout, label);

  g_assert_nonnull (line);

  return (int) g_ascii_strtoll (strpbrk (line, "0123456789"), NULL, 10);
}

static void
test_one_key (void)
{
  g_autofree char *sample = sw_test_dup_corpus_path ("dmz-config");
  g_autofree char *original = sample != NULL ? sw_test_read (sample, GENERAL) : NULL;
  g_autoptr (GString) expected = g_string_new (original);
  g_autofree char *folder = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  g_autofree char *saved = NULL;
  SwWindow *window;

  if (sample == NULL)
    return;

  folder = sw_test_make_server ("/" GENERAL, original, NULL);
  window = sw_ui_test_open_page (folder, "Growth");
  sw_ui_test_click (window, "Training");
  sw_assert_shows (window, "One target that never dies pays *");
  before = read_chart (window);

  sw_ui_test_type (window, "Practice speed", "6.5");
  sw_assert_shows (window, "/dmzconfig general-server dynamicGrowth practiceXpMultiplier 6.5");
  after = read_chart (window);
  g_assert_cmpint (get_reading (after, "Saved"), ==, get_reading (before, "Level"));
  g_assert_cmpint (get_reading (after, "Edited"), >, get_reading (after, "Saved"));

  sw_ui_test_save (window);
  saved = sw_test_read (folder, GENERAL);
  g_assert_cmpuint (g_string_replace (expected, "\"practiceXpMultiplier\": 2.0",
                                      "\"practiceXpMultiplier\": 6.5", 0),
                    ==, 1);
  g_assert_cmpstr (saved, ==, expected->str);
  sw_ui_test_close (window);
}

static void
test_questions (void)
{
  SwWindow *window = sw_ui_test_open (NULL);

  sw_ui_test_click (window, "Try the Example");
  sw_ui_test_wait_for (window, "Growth");
  sw_ui_test_click (window, "Growth");
  sw_ui_test_choose (window, "Training Routine", "Following the story");
  gtk_range_set_value (sw_ui_test_get (window, "Practice speed", GTK_TYPE_SCALE), 6);
  sw_assert_value (window, GENERAL, SPEED, "6.0");

  sw_ui_test_click (window, "Training");
  sw_ui_test_click (window, "One Hit, Factor by Factor");
  sw_assert_shows (window, "Strength XP, *");
  sw_ui_test_click (window, "Routine");
  sw_ui_test_choose (window, "Kind", "Villager");
  sw_assert_shows (window, "Own routine");
  sw_assert_shows (window, "× 0.1");
  sw_ui_test_close (window);
}

static void
test_journey (void)
{
  g_autofree char *folder = sw_test_copy_folder (SW_TEST_SOURCE "/data/example-server");
  SwWindow *window = sw_ui_test_open_page (folder, "Growth");

  sw_assert_shows (window, "The story takes *");
  sw_assert_shows (window, "These hours go by *");
  sw_ui_test_screenshot (window, "journey");
  sw_ui_test_click (window, "Ignore Players");
  sw_assert_shows (window, "These are hours of training without a pause.");

  sw_ui_test_choose (window, "Goal", "Reach level");
  gtk_spin_button_set_value (sw_ui_test_get (window, "hours", GTK_TYPE_SPIN_BUTTON), 250);
  sw_ui_test_settle ();
  sw_ui_test_click (window, "Use It");
  sw_assert_shows (window, "Time to level 100: 2?? h, was *");
  sw_assert_shows (window, "The settings do that now, *");
  sw_ui_test_click (window, "Each Race and Class");
  sw_assert_shows (window, "*Warrior: *, was *");

  sw_ui_test_click (window, "Save");
  sw_assert_shows (window, "Hours of Play to the End of Each Saga");
  sw_assert_shows (window, "*: * h, was *");
  sw_ui_test_click (window, "Cancel");
  sw_ui_test_close (window);
}

/* Returns: (transfer full): the heading that a save has to leave. */
static char *
dup_promise (SwWindow *window)
{
  const char *heading =
      gtk_label_get_text (GTK_LABEL (sw_ui_test_wait_for (window, "The story takes *, was *")));

  return g_strndup (heading, strcspn (heading, ","));
}

static void
test_slower_stays_slower (void)
{
  g_autofree char *folder = sw_test_copy_folder (SW_TEST_SOURCE "/data/example-server");
  SwWindow *window = sw_ui_test_open_page (folder, "Growth");
  SwServer *server = sw_workspace_get_server (sw_window_get_workspace (window));
  g_autofree char *promise = NULL;
  g_autofree char *backup = NULL;

  sw_assert_shows (window, "These hours go by *");
  sw_ui_test_click (window, "Use It");
  g_assert_cmpuint (sw_server_get_unsaved (server)->len, ==, 0);

  /* The press comes before the number has been entered or solved for. */
  gtk_editable_set_text (sw_ui_test_get (window, "hours", GTK_TYPE_SPIN_BUTTON), "40");
  sw_ui_test_press (sw_ui_test_get (window, "Use It", GTK_TYPE_BUTTON));
  promise = dup_promise (window);
  g_assert_cmpfloat_with_epsilon (g_ascii_strtod (strpbrk (promise, "0123456789"), NULL), 40, 4);

  sw_ui_test_save (window);
  sw_assert_shows (window, promise);
  sw_assert_shows (window, "The settings do that now, *");
  sw_ui_test_close (window);

  /* A newer backup has no history. */
  backup = sw_test_copy_folder (folder);
  window = sw_ui_test_open_page (backup, "Growth");
  sw_assert_shows (window, promise);
  sw_ui_test_close (window);
}

/* A slider leaves no note, so here it is the history that knows the old speed. */
static void
test_save_keeps_the_pace (void)
{
  g_autofree char *folder = sw_test_copy_folder (SW_TEST_SOURCE "/data/example-server");
  SwWindow *window = sw_ui_test_open_page (folder, "Growth");
  g_autofree char *promise = NULL;

  sw_ui_test_type (window, "Practice speed", "0.2");
  promise = dup_promise (window);
  sw_ui_test_save (window);
  sw_assert_shows (window, promise);
  sw_ui_test_close (window);
}

static void
test_settings (void)
{
  g_autofree char *folder = sw_test_make_server ("/mods/x", "", NULL);
  g_autofree char *filename = g_build_filename (folder, GENERAL, NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Settings");

  sw_assert_shows (window, "sideQuestsEnabled · default on");
  sw_ui_test_type (window, "Find a setting", "dragon ball range");
  sw_ui_test_wait_for (window, "Dragon Ball range");
  sw_ui_test_click (window, "Dragon Ball range");
  sw_ui_test_type (window, "The radius that they are scattered in.", "9000");
  sw_assert_shows (window, "*cannot be above 6000*");
  sw_assert_value (window, GENERAL, "",
                   "{`configVersion`: `2.2.0`, `worldGen`: {`dbSpawnRange`: 9000}}");
  g_assert_false (g_file_test (filename, G_FILE_TEST_EXISTS));
  sw_ui_test_save (window);
  g_assert_true (g_file_test (filename, G_FILE_TEST_EXISTS));
  sw_ui_test_close (window);
}

static void
test_one_home (void)
{
  g_autofree char *folder = sw_test_make_server ("/mods/x", "", NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Settings");

  sw_assert_hides (window, "Dynamic Growth");
  sw_ui_test_type (window, "Find a setting", "practice speed");
  sw_ui_test_wait_for (window, "Practice speed");
  sw_ui_test_click (window, "Practice speed");
  sw_assert_shows (window, "Growth Settings");
  sw_ui_test_type_into (gtk_window_get_focus (GTK_WINDOW (window)), "3");
  sw_assert_value (window, GENERAL, SPEED, "3.0");
  sw_ui_test_close (window);
}

#define SKILLS "config/dragonminez/skills.json"

/* A file with one skill would leave all others without levels. */
static void
test_absent_skills (void)
{
  g_autofree char *folder = sw_test_make_server ("/" GENERAL, "{`configVersion`: `2.1.3`}", NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Settings");

  sw_ui_show_file (GTK_WIDGET (window), SKILLS, "/skills/big_bang");
  sw_assert_shows (window, "Prices: 600, 1200, 1800, *");
  sw_ui_test_type (window, "Price of level 1", "5");
  sw_assert_value (window, SKILLS, "/configVersion", "`2.1.3`");
  sw_assert_value (window, SKILLS, "/skills/big_bang/costs", "[5]");
  sw_assert_value (window, SKILLS, "/skills/makkanko/costs", "[3500]");
  sw_assert_value (window, SKILLS, "/skillOfferings", NULL);
  sw_ui_test_close (window);
}

static void
test_password (void)
{
  g_autofree char *folder = sw_test_make_server (
      "/" GENERAL, "{`storage`: {`password`: `hunter2`, `pw`: `hunter3`}}", NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Settings");
  g_autoptr (GPtrArray) views = NULL;

  sw_ui_test_click (window, "Storage");
  g_assert_nonnull (sw_ui_test_get (window, "Password", GTK_TYPE_PASSWORD_ENTRY));
  views = sw_ui_test_list (window, GTK_TYPE_TEXT_VIEW);
  g_assert_cmpuint (views->len, ==, 0);
  sw_ui_test_click (window, "Show Value");
  g_assert_true (GTK_IS_TEXT_VIEW (gtk_window_get_focus (GTK_WINDOW (window))));
  sw_ui_test_click (window, "Source");
  sw_assert_shows (window, "This File Holds a Password");
  sw_ui_test_click (window, "Show the Text");
  sw_assert_hides (window, "This File Holds a Password");
  sw_ui_test_close (window);
}

static void
test_practice (void)
{
  SwWindow *window = sw_ui_test_open_page (SW_TEST_SOURCE "/data/example-server", "Playtest");

  sw_ui_test_click (window, "Player");
  sw_ui_test_click (window, "Hit");
  sw_assert_shows (window, "8 of 112 XP");
  sw_assert_shows (window, "4 of 70 XP");
  sw_ui_test_click (window, "Practice for Strength");
  sw_ui_test_click (window, "Hit");
  sw_assert_shows (window, "8 of 70 XP");
  sw_ui_test_scroll_to (sw_ui_test_find (window, "Practice"));
  sw_ui_test_screenshot (window, "practice");
  sw_assert_shows (window, "8 of 112 XP");
  sw_ui_test_close (window);
}

static GtkSpinButton *
get_hits (SwWindow *window)
{
  sw_ui_test_click (window, "Routine");

  return sw_ui_test_get (window, "Hits a minute", GTK_TYPE_SPIN_BUTTON);
}

static void
test_routine_remembered (void)
{
  g_autofree char *folder = sw_test_make_server ("/" GENERAL, "{}", NULL);
  g_autofree char *other = sw_test_make_server ("/" GENERAL, "{}", NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Growth");

  gtk_spin_button_set_value (get_hits (window), 7);
  sw_ui_test_choose (window, "Race", "Namekian");
  sw_ui_test_close (window);

  window = sw_ui_test_open_page (other, "Growth");
  g_assert_cmpfloat (gtk_spin_button_get_value (get_hits (window)), !=, 7);
  sw_ui_test_close (window);

  window = sw_ui_test_open_page (folder, "Growth");
  g_assert_cmpfloat (gtk_spin_button_get_value (get_hits (window)), ==, 7);
  sw_assert_shows (window, "Namekian");
  sw_assert_shows (window, "Own routine");
  sw_ui_test_close (window);
}

static void
test_many_sagas (void)
{
  g_autofree char *folder = sw_test_make_server ("/" GENERAL, "{}", NULL);
  SwWindow *window;

  for (guint i = 0; i < 41; i++)
    {
      g_autofree char *path = g_strdup_printf ("world/dragonminez/sagas/s%02u.json", i);
      g_autofree char *text =
          g_strdup_printf ("{`id`: `s%02u`, `name`: `Tale %u`, `questFolder`: `s%02u`}", i, i, i);

      sw_test_write (folder, path, text);
    }

  window = sw_ui_test_open_page (folder, "Growth");
  sw_assert_shows (window, "Tale 39");
  sw_assert_hides (window, "Tale 40");
  sw_ui_test_click (window, "Show More");
  sw_assert_shows (window, "Tale 40");
  sw_assert_hides (window, "Show More");
  sw_ui_test_close (window);
}

void
sw_add_growth_tests (void)
{
  g_test_add_func ("/growth/many-sagas", test_many_sagas);
  g_test_add_func ("/growth/routine-remembered", test_routine_remembered);
  g_test_add_func ("/growth/one-key", test_one_key);
  g_test_add_func ("/growth/questions", test_questions);
  g_test_add_func ("/growth/journey", test_journey);
  g_test_add_func ("/growth/slower-stays-slower", test_slower_stays_slower);
  g_test_add_func ("/growth/save-keeps-the-pace", test_save_keeps_the_pace);
  g_test_add_func ("/growth/settings", test_settings);
  g_test_add_func ("/growth/one-home", test_one_home);
  g_test_add_func ("/growth/absent-skills", test_absent_skills);
  g_test_add_func ("/growth/password", test_password);
  g_test_add_func ("/growth/practice", test_practice);
}
