#include "support/sw-test-story.h"
#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"

#include "sw-pages.h"
#include "widgets/sw-problem-row.h"

#include "support/sw-test-zoo.h"

static SwWindow *
open_default_world (void)
{
  g_autofree char *world = sw_test_dup_corpus_path ("dmz-2.1.3-world");
  g_autofree char *copy = world != NULL ? sw_test_copy_folder (world) : NULL;

  return copy != NULL ? sw_ui_test_open (copy) : NULL;
}

static void
test_fix_and_silence (void)
{
  SwWindow *window = open_default_world ();

  if (window == NULL)
    return;

  sw_ui_test_click (window, "Overview");
  sw_assert_shows (window, "8 errors that players will run into");
  sw_assert_shows (window, "121");

  sw_ui_test_click (window, "Fix All (1)");
  sw_assert_value (window, "dragonminez/sidequests/training/specialized_training.json",
                   "/rewards/1/item", "`minecraft:ender_pearl`");

  sw_ui_test_click (window, "No such item*");
  sw_assert_shows (window, "*broken_scouter*drops this reward without a word*");
  sw_ui_test_screenshot (window, "overview");
  sw_ui_test_click (window, "Silence in This File");
  sw_assert_shows (window, "6 errors that players will run into");

  sw_ui_test_click (window, "Silenced");
  sw_ui_test_click (window, "Report Again");
  sw_ui_test_click (window, "Change to “dragonminez:green_scouter”");
  sw_assert_value (window, "dragonminez/quests/saga_saiyan/01_defeat_raditz.json",
                   "/rewards/1/item", "`dragonminez:green_scouter`");

  sw_ui_test_close (window);
}

static void
test_search (void)
{
  SwWindow *window = open_default_world ();

  if (window == NULL)
    return;

  sw_ui_test_click (window, "Search Everything");
  sw_ui_test_type (window, "Search everything", "RADITZ");
  sw_assert_shows (window, "Quest · saiyan_saga:1");
  sw_ui_test_screenshot (sw_ui_test_get (window, "Quest · saiyan_saga:1", GTK_TYPE_WINDOW),
                         "search");

  sw_ui_test_click (window, "What uses dragonminez:saga_raditz?");
  sw_ui_test_click (window, "Objective: Defeat Raditz (450 HP)");
  sw_assert_shows (window, "Melee Damage");

  sw_ui_test_close (window);
}

static void
test_rename (void)
{
  SwWindow *window = open_default_world ();

  if (window == NULL)
    return;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.rename", "s",
                              "dragonminez/quests/saga_saiyan/08_head_to_namek.json");
  sw_assert_shows (window, "*Players’ saves are not: whoever * loses that progress*");
  sw_ui_test_type (window, "New id", "saiyan_saga:7");
  sw_assert_shows (window, "There is a quest “saiyan_saga:7” already.");
  sw_ui_test_type (window, "New id", "saiyan_saga:80");
  sw_ui_test_screenshot (sw_ui_test_get (window, "* will be updated.", GTK_TYPE_WINDOW), "rename");
  sw_ui_test_click (window, "Rename");

  sw_assert_value (window, "dragonminez/quests/saga_saiyan/08_head_to_namek.json", "/id", "80");
  g_assert_null (sw_test_find_problem (sw_workspace_refresh (sw_window_get_workspace (window)),
                                       "dangling-reference"));
  sw_ui_test_click (window, "Undo");
  g_assert_cmpuint (
      sw_server_get_unsaved (sw_workspace_get_server (sw_window_get_workspace (window)))->len, ==,
      0);

  sw_ui_test_close (window);
}

static void
test_table (void)
{
  SwWindow *window = open_default_world ();

  if (window == NULL)
    return;

  sw_ui_test_click (window, "Story");
  sw_ui_test_click (window, "Table");
  sw_assert_shows (window, "Change All 209 Quests…");
  sw_ui_test_screenshot (window, "table");
  sw_ui_test_choose (window, "Which Quests to Show", "Saiyan Saga");
  sw_assert_shows (window, "Change All 8 Quests…");

  sw_ui_test_click (window, "Change All 8 Quests…");
  sw_ui_test_choose (window, "What to Change", "Enemy Health");
  sw_ui_test_type (window, "Number", "1,5");
  sw_assert_shows (window, "675");
  sw_ui_test_screenshot (sw_ui_test_get (window, "6 numbers will change", GTK_TYPE_WINDOW), "bulk");
  sw_ui_test_click (window, "Apply");

  sw_assert_value (window, "dragonminez/quests/saga_saiyan/01_defeat_raditz.json",
                   "/objectives/0/health", "675.0");
  sw_assert_shows (window, "4,875");
  g_assert_cmpuint (
      sw_server_get_unsaved (sw_workspace_get_server (sw_window_get_workspace (window)))->len, ==,
      6);

  sw_ui_test_close (window);
}

/* The table itself writes "2,400", which must not be read as 2.4. */
static void
test_grouped_operand (void)
{
  g_autofree char *folder = sw_test_copy_folder (SW_TEST_SOURCE "/data/example-server");
  SwWindow *window = sw_ui_test_open_page (folder, "Story");
  GtkWidget *entry;

  sw_ui_test_click (window, "Table");
  sw_ui_test_click (window, "Change All * Quests…");
  entry = sw_ui_test_get (window, "Number", GTK_TYPE_ENTRY);
  g_assert_true (gtk_widget_is_ancestor (gtk_root_get_focus (gtk_widget_get_root (entry)), entry));

  sw_ui_test_choose (window, "How to Change It", "Set to");
  sw_ui_test_choose (window, "What to Change", "Enemy Health");
  sw_ui_test_type_into (entry, "2,400");
  sw_assert_shows (window, "2,400");
  g_assert_false (gtk_widget_has_css_class (entry, "error"));

  sw_ui_test_choose (window, "What to Change", "Training Points");
  sw_ui_test_click (window, "And Another");
  sw_assert_shows (window, "*Training Points: Set to 2,400");
  sw_ui_test_choose (window, "What to Change", "Enemy Health");
  sw_ui_test_type_into (entry, "77");
  sw_ui_test_screenshot (gtk_widget_get_root (entry), "bulk-two");
  sw_ui_test_click (window, "Apply");
  sw_assert_value (window, "world/dragonminez/quests/saga_radish/06_the_gourmet_from_space.json",
                   "/objectives/0/health", "77.0");
  sw_assert_value (window, "world/dragonminez/quests/saga_radish/06_the_gourmet_from_space.json",
                   "/rewards/0/amount", "2400");
  sw_ui_test_close (window);
}

static void
test_zoo_only (void)
{
  g_autofree char *folder = sw_test_make_zoo (sw_test_zoo_entries, NULL, NULL);
  SwWindow *window = sw_ui_test_open (folder);

  sw_assert_shows (window, "No scenarios yet");
  sw_assert_hides (window, "Can Every Quest Be Finished?");
  sw_ui_test_close (window);
}

static void
test_typewriter_only (void)
{
  g_autofree char *folder =
      sw_test_make_server ("/plugins/Typewriter/pages/a.json", "{`entries`: []}", NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Overview");

  sw_assert_shows (window, "page in Typewriter");
  sw_ui_test_close (window);
}

static void
test_every_kind_opens (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwLayout) layout = sw_layout_discover (folder, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  SwWindow *window;

  for (const SwKind *kind = sw_kinds; kind < sw_kinds + SW_N_KINDS; kind++)
    if (!(kind->flags & (SW_KIND_APART | SW_KIND_COPY)))
      {
        g_ptr_array_add (paths, sw_kind_dup_path (kind, layout, "en_us"));
        sw_test_write (folder, paths->pdata[paths->len - 1], "{}");
      }

  window = sw_ui_test_open (folder);
  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (GPtrArray) pages = NULL;
      const char *page = sw_kind_find (layout, paths->pdata[i])->page;

      gtk_widget_activate_action (GTK_WIDGET (window), "win.show-file", "(ss)", paths->pdata[i],
                                  "");
      sw_ui_test_settle ();
      pages = sw_ui_test_list (gtk_window_get_child (GTK_WINDOW (window)), SW_TYPE_PAGE);
      sw_assert_hides (window, "No page shows*");
      g_assert_true (G_OBJECT_TYPE (pages->pdata[0]) == sw_pages_find (page)->get_type ());
    }
  sw_ui_test_close (window);
}

static void
test_group_fix (void)
{
  const char *sentence = "A player who fails this quest cannot restart it*";
  SwWindow *window = open_default_world ();

  if (window == NULL)
    return;

  sw_ui_test_click (window, "Overview");
  sw_assert_shows (window, "Write a saga of your own*");
  sw_ui_test_click (window, "The quest cannot be restarted*");
  sw_assert_shows (window, sentence);
  g_assert_null (gtk_widget_get_ancestor (sw_ui_test_find (window, sentence), SW_TYPE_PROBLEM_ROW));
  sw_assert_shows (window, "Three Year Training");
  sw_ui_test_scroll_to (sw_ui_test_get (window, "Fix These 3", ADW_TYPE_EXPANDER_ROW));
  sw_ui_test_screenshot (window, "problem-group");

  sw_ui_test_click (window, "Fix These 3");
  sw_assert_shows (window, "3 files changed");
  sw_assert_shows (window, "Your changes are not saved yet.");
  sw_assert_hides (window, "The quest cannot be restarted*");
  sw_ui_test_close (window);
}

static void
test_tab_keeps_the_page (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "History");

  for (guint i = 0; i < 60; i++)
    {
      g_signal_emit_by_name (window, "move-focus",
                             i < 30 ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD);
      g_assert_true (
          gtk_list_box_row_is_selected (sw_ui_test_get (window, "History", GTK_TYPE_LIST_BOX_ROW)));
    }
  sw_ui_test_close (window);
}

void
sw_add_overview_tests (void)
{
  g_test_add_func ("/overview/tab-keeps-the-page", test_tab_keeps_the_page);
  g_test_add_func ("/overview/group-fix", test_group_fix);
  g_test_add_func ("/overview/grouped-operand", test_grouped_operand);
  g_test_add_func ("/overview/typewriter-only", test_typewriter_only);
  g_test_add_func ("/overview/zoo-only", test_zoo_only);
  g_test_add_func ("/overview/fix-and-silence", test_fix_and_silence);
  g_test_add_func ("/overview/search", test_search);
  g_test_add_func ("/overview/rename", test_rename);
  g_test_add_func ("/overview/table", test_table);
  g_test_add_func ("/overview/every-kind-opens", test_every_kind_opens);
}
