/* Editing one quest: the form, the source and the problems. */

#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"

#include "form/sw-editor.h"
#include "widgets/sw-source-view.h"

#define QUEST "world/dragonminez/sidequests/well.json"
#define HEAD "{`id`: `well`, `title`: `The Well`, `type`: `SIDEQUEST`, `quest_giver`: `bulma`, "
#define FIGHT "{`type`: `KILL`, `entity`: `minecraft:zombie`, `count`: 1, `health`: 50.0}"

static SwWindow *
open_quest (const char *text)
{
  g_autofree char *folder = sw_test_make_server ("sidequests/well.json", text, NULL);

  return sw_ui_test_open_page (folder, "Story");
}

static gpointer
get_editor (SwWindow *window, const char *text)
{
  return sw_ui_test_get (window, text, SW_TYPE_EDITOR);
}

static void
undo (SwWindow *window)
{
  sw_ui_test_click (window, "Undo: *");
}

static GtkTextView *
get_source (SwWindow *window)
{
  g_autoptr (GPtrArray) sources = sw_ui_test_list (window, SW_TYPE_SOURCE_VIEW);
  g_autoptr (GPtrArray) views = NULL;

  g_assert_cmpuint (sources->len, ==, 1);
  views = sw_ui_test_list (sources->pdata[0], GTK_TYPE_TEXT_VIEW);

  return views->pdata[0];
}

static void
assert_source_has (SwWindow *window, const char *words)
{
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (get_source (window)), "text", &text, NULL);
  g_assert_nonnull (strstr (text, words));
}

static void
test_raditz (void)
{
  const char *path = "dragonminez/quests/saga_saiyan/01_defeat_raditz.json";
  g_autofree char *corpus = sw_test_dup_corpus_path ("dmz-2.1.3-world");
  g_autofree char *folder = corpus != NULL ? sw_test_copy_folder (corpus) : NULL;
  g_autoptr (GString) expected = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  SwWindow *window;

  if (corpus == NULL)
    return;

  before = sw_test_read (folder, path);
  window = sw_ui_test_open_page (folder, "Story");
  sw_assert_shows (get_editor (window, "Broken Scouter"), "*drops this reward*");
  sw_ui_test_click (window, "Defeat Raditz (450 HP)");
  sw_ui_test_type (window, "Health", "500");
  sw_assert_shows (window, "Defeat Raditz (500 HP)");
  sw_ui_test_save (window);

  expected = g_string_new (before);
  g_assert_cmpuint (g_string_replace (expected, "450.0", "500.0", 0), ==, 1);
  after = sw_test_read (folder, path);
  g_assert_cmpstr (after, ==, expected->str);

  sw_ui_test_click (window, "File Menu");
  sw_ui_test_click (window, "Delete");
  sw_assert_shows (window, "*writes it again*createDefaultSagas*");
  sw_ui_test_click (window, "Cancel");
  sw_assert_hides (window, "1 file changed");

  sw_ui_test_type (window, "Search the story", "oozaru veg");
  sw_assert_hides (window, "Face Vegeta");
  sw_ui_test_click (window, "Defeat Oozaru Vegeta");
  sw_assert_shows (window, "saiyan_saga:6 · *");
  sw_ui_test_close (window);
}

static void
test_typing (void)
{
  SwWindow *window = open_quest (HEAD "`objectives`: [" FIGHT "]}");
  GtkWidget *health;

  sw_ui_test_click (window, "*(50 HP)");
  health = sw_ui_test_get (window, "Health", GTK_TYPE_TEXT);

  /* What is half typed stays as it is, under the same cursor, while the file follows it. */
  sw_ui_test_type_into (health, "72.");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (health)), ==, "72.");
  g_assert_cmpint (gtk_editable_get_position (GTK_EDITABLE (health)), ==, 3);
  g_assert_true (gtk_window_get_focus (GTK_WINDOW (window)) == health);
  sw_assert_value (window, QUEST, "/objectives/0/health", "72.0");

  sw_ui_test_type_into (health, "4,5");
  sw_assert_value (window, QUEST, "/objectives/0/health", "4.5");
  sw_ui_test_type_into (health, "12 hearts");
  sw_assert_shows (window, "Type a number*");
  sw_assert_value (window, QUEST, "/objectives/0/health", "50.0");
  sw_ui_test_type (window, "How Many", "2,400");
  sw_assert_value (window, QUEST, "/objectives/0/count", "2400");
  sw_ui_test_type (window, "Time Limit", "1 h 30 min");
  sw_assert_value (window, QUEST, "/time_limit_seconds", "5400");

  /* One field's keystrokes are one step. */
  undo (window);
  sw_assert_value (window, QUEST, "/time_limit_seconds", NULL);
  undo (window);
  g_assert_cmpstr (gtk_editable_get_text (sw_ui_test_get (window, "How Many", GTK_TYPE_TEXT)), ==,
                   "1");
  sw_assert_hides (window, "1 file changed");

  sw_ui_test_type_into (health, "");
  g_signal_emit_by_name (health, "activate");
  sw_assert_value (window, QUEST, "/objectives/0/health", NULL);
  g_assert_cmpstr (gtk_text_get_placeholder_text (GTK_TEXT (health)), ==, "20");
  sw_ui_test_close (window);
}

static void
use_entry_menu (SwWindow *window, const char *entry, const char *item)
{
  sw_ui_test_click (get_editor (window, entry), "Entry Menu");
  sw_ui_test_click (window, item);
}

static void
test_entries (void)
{
  SwWindow *window = open_quest (HEAD "`rewards`: [{`type`: `TPS`, `amount`: 5}, "
                                      "{`type`: `TPS`, `amount`: 7}]}");

  sw_ui_test_click (window, "7 TP");
  use_entry_menu (window, "7 TP", "Move Up");
  sw_assert_value (window, QUEST, "/rewards/0/amount", "7");
  sw_assert_shows (get_editor (window, "7 TP"), "Amount");
  sw_assert_hides (get_editor (window, "5 TP"), "Amount");

  sw_ui_test_click (window, "Easy");
  sw_assert_value (window, QUEST, "/rewards/0/difficulty", "[`NORMAL`, `HARD`]");
  sw_ui_test_click (window, "Easy");
  sw_assert_value (window, QUEST, "/rewards/0/difficulty", NULL);

  use_entry_menu (window, "7 TP", "Change Type");
  sw_ui_test_click (window, "Alignment");
  sw_assert_value (window, QUEST, "/rewards/0", "{`type`: `ALIGNMENT`, `amount`: 7}");

  use_entry_menu (window, "5 TP", "Cut");
  sw_assert_value (window, QUEST, "/rewards/1", NULL);
  sw_ui_test_click (get_editor (window, "Objectives"), "Paste");
  sw_assert_shows (window, "Nothing that belongs*");
  sw_ui_test_click (get_editor (window, "Rewards"), "Paste");
  sw_assert_shows (window, "5 TP");
  sw_assert_value (window, QUEST, "/rewards/1/amount", "5");
  sw_ui_test_close (window);
}

static void
assert_focus_is_on (SwWindow *window, const char *text)
{
  sw_ui_test_settle ();
  g_assert_nonnull (sw_ui_test_find (gtk_window_get_focus (GTK_WINDOW (window)), text));
}

static void
test_focus_after_popovers (void)
{
  SwWindow *window = open_quest (HEAD "`rewards`: []}");

  sw_ui_test_click (window, "Add Objective");
  sw_ui_test_click (window, "Defeat Enemies");
  assert_focus_is_on (window, "Bandit");
  sw_ui_test_pick (window, "Enemy", "zombie");
  assert_focus_is_on (window, "Zombie");
  sw_ui_test_close (window);
}

static void
test_foreign_content (void)
{
  SwWindow *window = open_quest (HEAD "`colour`: [1, 2], `repeatable`: true, `rewards`: "
                                      "[{`type`: `economy:coins`, /* rich */ `coins`: 9}]}");

  sw_ui_test_type_into (sw_ui_test_get (window, "colour", GTK_TYPE_TEXT_VIEW), "{\"red\": 1}");
  sw_assert_value (window, QUEST, "/colour", "{`red`: 1}");

  sw_ui_test_click (window, "Unknown type “economy:coins”");
  sw_ui_test_type_into (sw_ui_test_get (window, "As Written", GTK_TYPE_TEXT_VIEW),
                        "{\"type\": \"economy:coins\", \"coins\": 12}");
  sw_assert_value (window, QUEST, "/rewards/0/coins", "12");

  sw_assert_shows (window, "Time Limit");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.rules", "s", "2.1");
  sw_assert_shows (window, "*needs 2.2; this server is 2.1*");
  sw_assert_hides (window, "Time Limit");
  sw_ui_test_click (get_editor (window, "Repeatable"), "Remove");
  sw_assert_hides (window, "Repeatable");

  sw_ui_test_click (window, "Add Objective");
  sw_assert_shows (window, "Collect Items");
  sw_assert_hides (window, "Survive Waves");
  sw_ui_test_close (window);
}

static void
test_source_keeps_habits (void)
{
  SwWindow *window =
      open_quest ("\xef\xbb\xbf{\r\n\t// é\r\n\t`id`: `well`, `type`: `SIDEQUEST`,\r\n"
                  "\t`title`: `The Well`\r\n}");
  g_autofree char *text = NULL;

  sw_ui_test_type (window, "Title", "Poço");
  sw_ui_test_click (window, "Source");
  assert_source_has (window, "\"Poço\"");

  /* The cursor has come along from the form, to the title's value. */
  g_signal_emit_by_name (get_source (window), "insert-at-cursor", "\"Rio\",\n\t\"_was\": ");
  sw_ui_test_settle ();
  text = sw_ui_test_dup_text (window, QUEST);
  g_assert_cmpstr (text, ==,
                   "\xef\xbb\xbf{\r\n\t// é\r\n\t\"id\": \"well\", \"type\": \"SIDEQUEST\",\r\n"
                   "\t\"title\": \"Rio\",\r\n\t\"_was\": \"Poço\"\r\n}");

  undo (window);
  assert_source_has (window, "\"title\": \"Poço\"\r\n}");
  sw_ui_test_click (window, "Redo: *");
  sw_ui_test_click (window, "Form");
  g_assert_cmpstr (gtk_editable_get_text (sw_ui_test_get (window, "Title", GTK_TYPE_TEXT)), ==,
                   "Rio");
  sw_ui_test_close (window);
}

static void
test_broken_files (void)
{
  g_autofree char *folder = sw_test_make_server (
      "sidequests/a_comma.json", HEAD "}", "sidequests/b_latin.json",
      "{`id`: `b`, `title`: `Po\xe7o`, `type`: `SIDEQUEST`, `quest_giver`: `bulma`}",
      "sidequests/c_empty.json", "", "sidequests/d_\xff.json", "[1]", NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Story");

  assert_source_has (window, "The Well");
  g_assert_true (gtk_text_view_get_editable (get_source (window)));
  sw_ui_test_click (window, "Form");
  sw_assert_shows (window, "*needs mending*");

  sw_ui_test_click (window, "C Empty");
  sw_ui_test_click (window, "D �");
  sw_ui_test_click (window, "B Latin");
  assert_source_has (window, "Po�o");
  g_assert_false (gtk_text_view_get_editable (get_source (window)));
  sw_assert_hides (window, "* changed");
  sw_ui_test_screenshot (window, "broken");

  sw_ui_test_click (window, "Fix All (1)");
  sw_ui_test_click (window, "Choose Encoding…");
  g_assert_false (gtk_widget_is_sensitive (sw_ui_test_get (window, "Convert", GTK_TYPE_BUTTON)));
  sw_ui_test_click (window, "WINDOWS-1251");
  sw_assert_shows (window, "*Poзo*");
  sw_ui_test_click (window, "WINDOWS-1252");
  sw_assert_shows (window, "*Poço*");
  sw_ui_test_click (window, "Convert");
  sw_assert_shows (window, "2 files changed");
  sw_ui_test_click (window, "Form");
  g_assert_cmpstr (gtk_editable_get_text (sw_ui_test_get (window, "Title", GTK_TYPE_TEXT)), ==,
                   "Poço");
  sw_ui_test_close (window);
}

static void
test_problems (void)
{
  SwWindow *window =
      open_quest (HEAD "`objectives`: [{`type`: `KILL`, `entity`: `minecraft:zombie`, "
                       "`count`: 1, `health`: 50.0, `AITier`: 9}], `rewards`: [{`type`: "
                       "`ITEM`, `item`: `minecraft:enderpearl`}]}");
  gpointer list;

  sw_ui_test_click (window, "Show or Hide the Problems");
  list = sw_ui_test_get (window, "“AITier”*", GTK_TYPE_LIST_VIEW);
  sw_ui_test_get (list, "The Well", GTK_TYPE_LABEL);
  sw_ui_test_click (list, "“AITier”*");
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (window)),
                                         get_editor (window, "*follows the player’s difficulty*")));

  sw_ui_test_click (list, "Change to*ender_pearl*");
  sw_assert_value (window, QUEST, "/rewards/0/item", "`minecraft:ender_pearl`");

  sw_ui_test_click (list, "Silence in This File");
  sw_assert_shows (window, "No problems");
  sw_ui_test_click (window, "1 Silenced");
  sw_ui_test_click (window, "Report Again");
  sw_assert_hides (window, "No problems");
  sw_ui_test_close (window);
}

static void
test_previews (void)
{
  SwWindow *window = open_quest (
      HEAD
      "`party_scaling`: true, `objectives`: [{`type`: `KILL`, `entity`: "
      "`dragonminez:saga_raditz`, `count`: 1, `health`: 450.0}, {`type`: `CHECKPOINT_RACE`, "
      "`checkpoints`: [{`x`: 0, `y`: 0, `z`: 0}, {`x`: 30, `y`: 0, `z`: 40}]}], `requirements`: "
      "{`operator`: `AND`, `conditions`: [{`type`: `TIME`, `ticks`: 1200}]}}");

  sw_ui_test_click (window, "Defeat Raditz*");
  sw_ui_test_type (window, "Party Size", "2");
  gtk_spin_button_update (sw_ui_test_get (window, "Party Size", GTK_TYPE_SPIN_BUTTON));
  sw_assert_shows (window, "1,125");

  sw_ui_test_click (window, "Run a Course");
  sw_assert_shows (window, "Length in blocks*: 50");

  sw_ui_test_click (window, "Waiting Time");
  sw_assert_hides (window, "Real Time to Wait");
  sw_ui_test_choose (window, "Clock", "Real time");
  sw_assert_value (window, QUEST, "/requirements/conditions/0",
                   "{`type`: `TIME`, `mode`: `REAL_TIME`, `milliseconds`: 60000}");
  sw_assert_hides (window, "Game Time to Wait");

  sw_assert_hides (window, "/dmzquest*");
  sw_ui_test_pick (window, "Offered By", "old_digger");
  sw_assert_shows (window, "/dmzquest questnpc spawn old_digger");
  sw_ui_test_close (window);
}

void
sw_add_story_tests (void)
{
  g_test_add_func ("/story/raditz", test_raditz);
  g_test_add_func ("/story/typing", test_typing);
  g_test_add_func ("/story/entries", test_entries);
  g_test_add_func ("/story/focus-after-popovers", test_focus_after_popovers);
  g_test_add_func ("/story/foreign-content", test_foreign_content);
  g_test_add_func ("/story/source-keeps-habits", test_source_keeps_habits);
  g_test_add_func ("/story/broken-files", test_broken_files);
  g_test_add_func ("/story/problems", test_problems);
  g_test_add_func ("/story/previews", test_previews);
}
