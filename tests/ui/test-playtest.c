/* The Playtest page: playing, editing while playing, scenarios, the proof and the pacing. */

#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"
#include "widgets/sw-graph-view.h"
#include "widgets/sw-ui.h"

#include "playtest/sw-quest-card.h"
#include "playtest/sw-timeline.h"
#include "support/sw-test-play.h"

#define FIGHT OBJECTIVES (KILL ("minecraft:zombie", ", `health`: 50.0"))
#define ONLY_FOR(race)                                                                             \
  "`requirements`: {`operator`: `AND`, `conditions`: [{`type`: `RACE`, `race`: `" race "`}]}"

static gpointer
get_part (SwWindow *window, GType type)
{
  g_autoptr (GPtrArray) parts = sw_ui_test_list (window, type);

  g_assert_cmpuint (parts->len, ==, 1);

  return parts->pdata[0];
}

static void
press_on_card (SwWindow *window, const char *text)
{
  g_autoptr (GPtrArray) buttons =
      sw_ui_test_list (get_part (window, SW_TYPE_QUEST_CARD), GTK_TYPE_BUTTON);

  for (guint i = 0; i < buttons->len; i++)
    if (sw_ui_test_find (buttons->pdata[i], text) != NULL)
      {
        sw_ui_test_press (buttons->pdata[i]);
        return;
      }

  g_error ("The card has no button “%s”", text);
}

static void
enter (SwWindow *window, const char *line)
{
  g_autoptr (GPtrArray) entries = sw_ui_test_list (window, GTK_TYPE_ENTRY);
  gpointer console = entries->pdata[entries->len - 1];

  sw_ui_test_type_into (console, line);
  g_signal_emit_by_name (console, "activate");
  sw_ui_test_settle ();
}

static void
set_number (SwWindow *window, const char *label, const char *text)
{
  GtkSpinButton *button = sw_ui_test_get (window, label, GTK_TYPE_SPIN_BUTTON);

  sw_ui_test_type_into (button, text);
  gtk_spin_button_update (button);
  sw_ui_test_settle ();
}

static void
test_edit_play_and_save (void)
{
  static const char path[] = "dragonminez/quests/saga_saiyan/01_defeat_raditz.json";
  g_autofree char *corpus = sw_test_dup_corpus_path ("dmz-2.1.3-world");
  g_autofree char *folder = corpus != NULL ? sw_test_copy_folder (corpus) : NULL;
  g_autofree char *saved = NULL;
  g_autoptr (GString) expected = NULL;
  SwWindow *window;

  if (corpus == NULL)
    return;

  saved = sw_test_read (folder, path);
  expected = g_string_new (saved);
  g_assert_cmpuint (g_string_replace (expected, "450.0", "777.0", 0), ==, 1);

  window = sw_ui_test_open_page (folder, "Story");
  sw_ui_test_click (window, "Defeat Raditz (450 HP)");
  sw_ui_test_type (window, "Health", "777");
  sw_ui_test_click (window, "Play This");

  press_on_card (window, "Start Quest");
  sw_assert_shows (get_part (window, SW_TYPE_TIMELINE), "*Raditz appeared: 777 HP*");
  press_on_card (window, "Defeat Raditz");
  press_on_card (window, "Claim Rewards");
  sw_assert_shows (window, "Level 1 · 2,400 TP · *");
  sw_ui_test_save (window);

  g_free (saved);
  saved = sw_test_read (folder, path);
  g_assert_cmpstr (saved, ==, expected->str);
  sw_ui_test_close (window);
}

static void
test_run_follows_edits (void)
{
  g_autofree char *folder = sw_play_case_make_server (
      &(SwPlayCase){ .quest = FIGHT ", " REWARDS (ITEM ("minecraft:cake", 1)) });
  SwWindow *window = sw_ui_test_open_page (folder, "Playtest");

  press_on_card (window, "Start Quest");
  press_on_card (window, "Defeat Zombie");
  press_on_card (window, "Claim Rewards");
  sw_assert_hides (window, "The run now differs*");

  press_on_card (window, "Edit This Quest");
  sw_ui_test_click (window, "*(50 HP)");
  sw_ui_test_type (window, "How Many", "2");
  sw_ui_test_click (window, "Playtest");

  sw_assert_shows (window, "The run now differs from step 1 on.");
  sw_assert_shows (window, "Before: *1 × Zombie appeared*");
  sw_assert_shows (window, "The quest is not completed.");
  sw_assert_shows (window, "1/2");
  sw_ui_test_screenshot (window, "playtest-changed");

  sw_ui_test_click (window, "Undo*");
  sw_assert_hides (window, "The run now differs*");
  sw_assert_shows (window, "Claimed");
  sw_ui_test_close (window);
}

static void
test_rewind_and_branch (void)
{
  g_autofree char *folder = sw_play_case_make_server (&(SwPlayCase){ .quest = FIGHT });
  SwWindow *window = sw_ui_test_open_page (folder, "Playtest");
  gpointer timeline = get_part (window, SW_TYPE_TIMELINE);

  enter (window, "strat q");
  sw_assert_shows (window, "*Did you mean “start”?");
  enter (window, "skip-to q");
  sw_assert_shows (timeline, "Skip ahead to a quest: Quest q");
  enter (window, "start q");
  sw_assert_shows (timeline, "Started “Quest q”");
  enter (window, "kill zombie");
  sw_assert_shows (timeline, "*Completed “Quest q”");

  sw_ui_test_click (timeline, "start q");
  press_on_card (window, "Die");
  sw_assert_hides (timeline, "kill zombie");
  sw_assert_shows (timeline, "Failed “Quest q” by dying");

  sw_ui_test_click (window, "Start Over");
  sw_assert_hides (timeline, "die");
  sw_ui_test_click (window, "More for This Run");
  sw_ui_test_click (window, "Go Back to the Previous Run");
  sw_assert_shows (timeline, "die");
  sw_ui_test_close (window);
}

static void
test_locked_quest (void)
{
  g_autofree char *folder = sw_play_case_make_server (&(SwPlayCase){
      .quest = "`title`: `<b>Q & A`, `description`: `Hello, %race%.`, " PREREQUISITES (
          AFTER ("a") ", {`type`: `RACE`, `race`: `majin`}, {`type`: `LEVEL`, `minLevel`: 8}"),
      .more = { "a", "`quest_giver`: `bulma`" } });
  SwWindow *window = sw_ui_test_open_page (folder, "Playtest");

  sw_ui_test_choose (window, "The whole quest log", "What *Popo lists");
  sw_assert_hides (window, "Available · 1");
  sw_ui_test_click (window, "<b>Q & A");
  sw_assert_shows (window, "the player is level 1");

  sw_ui_test_click (window, "Player");
  set_number (window, "Level", "7");
  sw_ui_test_choose (window, "Race", "Human");
  sw_assert_shows (window, "the player is level 7");
  sw_assert_shows (window, "the player is Human");
  sw_assert_shows (window, "Hello, Human.");

  press_on_card (window, "Playtest from Here");
  sw_assert_shows (window, "new majin warrior");
  press_on_card (window, "Start Quest");
  sw_assert_shows (window, "Started “<b>Q & A”");
  sw_ui_test_close (window);
}

static void
test_scenario (void)
{
  g_autofree char *folder = sw_play_case_make_server (&(SwPlayCase){ .quest = FIGHT });
  SwWindow *window = sw_ui_test_open_page (folder, "Playtest");
  g_autofree char *script = NULL;

  press_on_card (window, "Start Quest");
  sw_ui_test_click (window, "Keep…");
  sw_ui_test_type (window, "Name", "A fair fight");
  sw_ui_test_click (window, "“Quest q” is under way");
  sw_ui_test_click (window, "Keep");
  sw_ui_test_save (window);

  script = sw_test_read (folder, "sagawright/scenarios/a_fair_fight.play");
  g_assert_cmpstr (script, ==,
                   "# Sagawright scenario, format 1\n# Name: A fair fight\nstart q\nexpect enemy q "
                   "0 health == 50\n");

  sw_ui_test_click (window, "Proof");
  sw_assert_shows (window, "Passes");

  sw_ui_test_click (window, "Story");
  sw_ui_test_click (window, "*(50 HP)");
  sw_ui_test_type (window, "Health", "60");
  sw_ui_test_click (window, "Playtest");
  sw_assert_shows (window, "Fails at “expect enemy q 0 health == 50”. It is 60.");
  sw_ui_test_click (window, "Play This Scenario");
  sw_assert_shows (get_part (window, SW_TYPE_TIMELINE), "It is 60.");
  sw_ui_test_close (window);
}

static void
test_broken_scenario_is_told (void)
{
  g_autofree char *folder = sw_play_case_make_server (&(SwPlayCase){ .quest = FIGHT });
  SwWindow *window;

  sw_test_write (folder, "sagawright/scenarios/fair.play",
                 "# Name: Fair\nstart q\nexpect enemy q 0 health == 50\n");
  window = sw_ui_test_open_page (folder, "Story");
  sw_ui_test_click (window, "*(50 HP)");
  sw_ui_test_type (window, "Health", "60");
  sw_ui_test_click (window, "Overview");
  sw_assert_shows (window, "1 scenario fails");

  sw_ui_test_click (window, "Save");
  sw_assert_shows (window, "Fails at “expect enemy q 0 health == 50”. It is 60.");
  sw_assert_shows (window, "1 scenario fails");
  sw_assert_hides (window, "Adds no problem*");
  sw_ui_test_click (window, "Save");

  /* The next save is not what breaks it. */
  sw_ui_test_click (window, "Story");
  sw_ui_test_type (window, "Health", "70");
  sw_ui_test_click (window, "Save");
  sw_assert_shows (window, "Adds no problem*");
  sw_ui_test_click (window, "Cancel");
  sw_ui_test_close (window);
}

/* Each file is sound by itself. */
static void
test_impossible_quest_is_told (void)
{
  g_autofree char *folder = sw_play_case_make_server (
      &(SwPlayCase){ .more = { "tale:1", FIGHT ", " ONLY_FOR ("human"), "tale:2",
                               FIGHT ", " ONLY_FOR ("saiyan") } });
  SwWindow *window = sw_ui_test_open_page (folder, "Overview");

  sw_assert_shows (window, "1 error that players will run into");
  sw_ui_test_click (window, "Playing the quest shows that nobody can finish it");
  sw_ui_test_click (window, "*No player can finish this quest.*");
  sw_assert_shows (window, "Play This");
  sw_assert_shows (window, "*No player can finish this quest. It comes after*");
  sw_ui_test_close (window);
}

static void
test_proof_and_pacing (void)
{
  g_autofree char *folder = sw_play_case_make_server (&(SwPlayCase){
      .more = { "tale:1", FIGHT, "tale:2",
                OBJECTIVES (KILL ("minecraft:spider", ", `health`: 400") ", " IN_BIOME ("plains")),
                "tale:3", "" } });
  SwWindow *window = sw_ui_test_open_page (folder, "Playtest");

  sw_ui_test_click (window, "Play the Proof");
  sw_assert_shows (window, "As expected");

  sw_ui_test_click (window, "Pacing");
  sw_assert_shows (window, "Its enemy has 8 times the health of any before it.");

  sw_ui_test_click (window, "Proof");
  sw_assert_shows (window, "1 of 3 quests can be finished");
  sw_assert_shows (window, "*It blocks 1 more quest: Part 3");
  sw_ui_test_click (window, "Play as Far as It Goes");
  sw_assert_shows (get_part (window, SW_TYPE_QUEST_CARD),
                   "“plains” is not written as namespace:name*");
  sw_ui_test_close (window);
}

/* The typed level takes effect as the focus leaves, and rebuilds the row that the focus is going
 * to. */
static void
test_leaving_a_number (void)
{
  g_autofree char *folder = sw_test_copy_folder (SW_TEST_SOURCE "/data/example-server");
  SwWindow *window = sw_ui_test_open_page (folder, "Playtest");

  sw_ui_test_click (window, "Player");
  sw_ui_test_type_into (sw_ui_test_get (window, "Level", GTK_TYPE_SPIN_BUTTON), "7");
  gtk_widget_grab_focus (sw_ui_test_get (window, "Talk to Granny Yam", GTK_TYPE_LIST_BOX_ROW));
  sw_assert_shows (window, "Level 7 · *");
  sw_ui_test_close (window);
}

static GtkWidget *
get_focus (SwWindow *window)
{
  return gtk_window_get_focus (GTK_WINDOW (window));
}

static void
test_enter_plays (void)
{
  g_autofree char *folder = sw_play_case_make_server (&(SwPlayCase){ .quest = FIGHT });
  SwWindow *window = sw_ui_test_open_page (folder, "Story");

  sw_ui_test_click (window, "Play This");
  g_assert_nonnull (sw_ui_test_find (get_focus (window), "Start Quest"));
  sw_ui_test_press (get_focus (window));
  sw_ui_test_press (get_focus (window));
  sw_assert_shows (get_part (window, SW_TYPE_QUEST_CARD), "Completed");

  /* One Enter too many must not leave the page. */
  g_assert_false (GTK_IS_BUTTON (get_focus (window)));
  sw_ui_test_close (window);
}

/* The page remembers the button of its empty state, which is gone on return. */
static void
test_focus_after_empty (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Playtest");

  sw_ui_test_click (window, "Go to the Story");
  sw_test_write_quest (folder, "q", FIGHT);
  sw_assert_shows (window, "Play This");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-page", "s", "playtest");
  sw_ui_test_settle ();
  g_assert_true (gtk_widget_get_mapped (get_focus (window)));
  sw_ui_test_close (window);
}

static void
test_abilities (void)
{
  g_autofree char *folder = sw_play_case_make_server (&(SwPlayCase){
      .quest = FIGHT,
      .more = { "/config/dragonminez/races/saiyan/forms/ember.json",
                "{groupName: ember, forms: {spark: {name: spark, unlockOnSkillLevel: 1},"
                " nova: {name: nova, unlockOnSkillLevel: 99}}}",
                "/world/dragonminez/wishes/shenron.json", "[{type: tps, amount: 13500}]" } });
  SwWindow *window = sw_ui_test_open_page (folder, "Playtest");

  sw_ui_test_click (window, "Player");
  sw_assert_shows (window, "It costs 13,000 TP, and the player has less.");
  sw_ui_test_click (window, "Summon");
  sw_ui_test_click (window, "Make This Wish");
  sw_assert_hides (window, "Make This Wish");

  sw_assert_shows (window, "It takes level 1 of Super Forms.");
  sw_ui_test_click (window, "Buy for 13,000 TP");
  sw_assert_shows (window, "Level 1 · 500 TP · *");
  sw_ui_test_click (window, "Transform");
  sw_assert_shows (window, "Now in: Spark");
  sw_ui_test_click (window, "Back to Base Form");
  sw_assert_hides (window, "Now in: *");

  sw_ui_test_click (window, "Proof");
  sw_assert_shows (window, "No player can have Nova (Saiyan)");
  sw_ui_test_click (window, "Edit This Form");
  sw_assert_hides (window, "Pacing");
  sw_assert_shows (window, "*level 99 of Super Forms*");
  sw_ui_test_close (window);
}

static void
test_no_quests (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Playtest");

  sw_assert_shows (window, "Nothing to Play Yet");
  sw_ui_test_close (window);
}

static void
test_enter_chooses_a_match (void)
{
  SwWindow *window = sw_ui_test_open (NULL);
  GtkWidget *search;

  sw_ui_test_click (window, "Try the Example");
  sw_ui_test_click (window, "Playtest");
  search = sw_ui_test_get (window, "Search quests", GTK_TYPE_SEARCH_ENTRY);
  sw_ui_test_type_into (search, "gourmet");
  sw_assert_hides (get_part (window, SW_TYPE_QUEST_CARD), "The Gourmet from Space");

  g_signal_emit_by_name (search, "activate");
  sw_assert_shows (get_part (window, SW_TYPE_QUEST_CARD), "The Gourmet from Space");
  sw_ui_test_close (window);
}

static void
test_dialogue (void)
{
  SwWindow *window = sw_ui_test_open (SW_TEST_SOURCE "/data/example-server");
  g_autoptr (GPtrArray) graphs = NULL;

  sw_ui_show_file (GTK_WIDGET (window), "world/dragonminez/dialogues/roshi.json", NULL);
  sw_assert_shows (window, "Click a line to edit it*");
  graphs = sw_ui_test_list (window, SW_TYPE_GRAPH_VIEW);
  g_assert_nonnull (sw_graph_find (sw_graph_view_get_graph (graphs->pdata[0]), "/nodes/radishes"));
  sw_ui_test_screenshot (window, "dialogue-form");

  sw_ui_test_click (window, "Try This");
  sw_assert_shows (window, "Ah, Player. You haven’t seen*");
  sw_assert_shows (window, "Hidden until: *");
  sw_ui_test_screenshot (window, "dialogue-talk");
  sw_ui_test_click (window, "What do you know about radishes?");
  sw_assert_shows (window, "Only that the big ones*");
  sw_ui_test_click (window, "Goodbye, Master.");
  sw_assert_hides (window, "Leave the Talk");
  sw_ui_test_close (window);
}

#define RADITZ                                                                                     \
  OBJECTIVES (KILL ("dragonminez:saga_raditz", ", `health`: 450.0, `meleeDamage`: 22.0"))

static void
test_fight_it_out (void)
{
  g_autofree char *folder = sw_play_case_make_server (&(SwPlayCase){ .quest = RADITZ });
  SwWindow *window = sw_ui_test_open_page (folder, "Playtest");

  press_on_card (window, "Start Quest");
  sw_assert_shows (window, "29 / 29");
  press_on_card (window, "Fight for a Second");
  sw_assert_shows (window, "435 / 450");
  press_on_card (window, "Fight It Out");
  sw_assert_shows (window, "*The player fell; Raditz had 429 HP left*");

  press_on_card (window, "Start Again");
  press_on_card (window, "Train to Level *");
  press_on_card (window, "Fight It Out");
  sw_assert_shows (window, "*The player won*");
  sw_ui_test_close (window);
}

static void
test_fight_too_hard (void)
{
  const char *warning = "Players meet Raditz at level 1. The fight is about 100 times *";
  g_autofree char *folder = sw_play_case_make_server (&(SwPlayCase){ .quest = RADITZ });
  SwWindow *window = sw_ui_test_open_page (folder, "Story");

  sw_ui_test_click (window, "Defeat Raditz (450 HP)");
  sw_assert_shows (window, "* A level 1 Warrior needs 57 hits and falls after 2.*");
  sw_ui_test_click (window, "Assumptions About Fights");
  sw_ui_test_type (window, "Damage avoided, in percent", "90");
  gtk_window_close (sw_ui_test_get (window, "Damage avoided, in percent", GTK_TYPE_WINDOW));
  sw_ui_test_settle ();
  sw_assert_value (window, "sagawright/fights.json", "/avoidedPercent", "90.0");

  sw_ui_test_type (window, "Health", "45000");
  sw_assert_shows (window, "Far Beyond");
  sw_assert_shows (window, "The fight is about * It would suit level *");
  sw_assert_shows (window, warning);
  sw_ui_test_click (window, "Overview");
  sw_assert_shows (window, "A fight is far beyond those of the mod’s own story");
  sw_ui_test_click (window, "Save");
  sw_assert_shows (window, warning);
  sw_ui_test_click (window, "Cancel");

  sw_ui_test_click (window, "Story");
  sw_ui_test_click (window, "Suggest Numbers");
  sw_ui_test_click (window, "Use These Numbers");
  sw_assert_shows (window, "Defeat Raditz (450 HP)");
  sw_assert_hides (window, warning);

  sw_ui_test_click (window, "Add Objective");
  sw_ui_test_click (window, "Defeat Enemies");
  sw_assert_shows (window, "* Bandit (450 HP)");
  sw_ui_test_close (window);
}

void
sw_add_playtest_tests (void)
{
  g_test_add_func ("/playtest/dialogue", test_dialogue);
  g_test_add_func ("/playtest/leaving-a-number", test_leaving_a_number);
  g_test_add_func ("/playtest/enter-plays", test_enter_plays);
  g_test_add_func ("/playtest/focus-after-empty", test_focus_after_empty);
  g_test_add_func ("/playtest/edit-play-and-save", test_edit_play_and_save);
  g_test_add_func ("/playtest/run-follows-edits", test_run_follows_edits);
  g_test_add_func ("/playtest/rewind-and-branch", test_rewind_and_branch);
  g_test_add_func ("/playtest/locked-quest", test_locked_quest);
  g_test_add_func ("/playtest/fight-it-out", test_fight_it_out);
  g_test_add_func ("/playtest/fight-too-hard", test_fight_too_hard);
  g_test_add_func ("/playtest/scenario", test_scenario);
  g_test_add_func ("/playtest/broken-scenario-is-told", test_broken_scenario_is_told);
  g_test_add_func ("/playtest/impossible-quest-is-told", test_impossible_quest_is_told);
  g_test_add_func ("/playtest/proof-and-pacing", test_proof_and_pacing);
  g_test_add_func ("/playtest/enter-chooses-a-match", test_enter_chooses_a_match);
  g_test_add_func ("/playtest/abilities", test_abilities);
  g_test_add_func ("/playtest/no-quests", test_no_quests);
}
