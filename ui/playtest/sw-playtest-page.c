#include "playtest/sw-playtest-page.h"

#include "playtest/sw-console.h"
#include "playtest/sw-pacing-view.h"
#include "playtest/sw-player-sheet.h"
#include "playtest/sw-proof-list.h"
#include "playtest/sw-quest-card.h"
#include "playtest/sw-quest-log.h"
#include "playtest/sw-scenario-dialog.h"
#include "playtest/sw-talk-panel.h"
#include "playtest/sw-timeline.h"
#include "playtest/sw-zoo-view.h"

#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"

#include <glib/gi18n.h>

struct _SwPlaytestPage
{
  SwPage parent_instance;

  GtkStack *states;
  GtkWidget *empty;
  GtkWidget *no_zoo;
  GtkWidget *filled;
  GtkStack *tabs;
  GtkStack *side;
  GtkWidget *controls;
  GtkLabel *status;
  AdwClamp *proof_holder;
  SwQuestLog *log;
  SwPlayerSheet *sheet;
  SwQuestCard *card;
  SwTalkPanel *talk;
  GtkWidget *talk_button;
  GMenu *talk_menu;
  SwTimeline *timeline;
  SwConsole *console;
  SwPacingView *pacing;
  SwZooView *zoo;
  GtkMenuButton *wait;
  GMenuModel *wait_menu;
  GMenuModel *zoo_wait_menu;

  SwPlaytestState state;
  char *key;
  gboolean prefers_card; /* a quest has been picked since the last step */
  char *scenario;        /* the name of the one that the run came from; may be NULL */
  char *previous_script; /* the run that the present one replaced; may be NULL */
};

G_DEFINE_FINAL_TYPE (SwPlaytestPage, sw_playtest_page, SW_TYPE_PAGE)

static gboolean
is_on_tab (SwPlaytestPage *self, const char *name)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->tabs), name) == 0;
}

static void
show_status (SwPlaytestPage *self)
{
  const SwPlay *play = self->state.play;
  g_autoptr (GDateTime) utc = g_date_time_new_from_unix_utc (play->real_time / SW_MS_PER_SECOND);
  g_autoptr (GDateTime) local = g_date_time_to_timezone (utc, play->time_zone);
  /* Translators: a date and a time, as for strftime. xgettext:no-c-format */
  g_autofree char *time = g_date_time_format (local, _ ("%b %-d, %H:%M:%S"));
  g_autofree char *level = sw_text_from_amount (sw_character_get_level (&play->character));
  g_autofree char *tp = sw_text_from_amount (play->character.tp);
  g_autofree char *text =
      g_strdup_printf (_ ("Level %s · %s TP · %s · %s"), level, tp,
                       sw_difficulty_get_label (play->character.difficulty), time);

  gtk_label_set_text (self->status, is_on_tab (self, "zoo") ? time : text);
}

/* Without a choice, the quest that a player would turn to. */
static const SwQuest *
find_selected (SwPlaytestPage *self)
{
  const SwPlay *play = self->state.play;
  const GPtrArray *quests = sw_story_get_quests (play->story);
  const SwQuest *best = self->key != NULL ? sw_story_find_quest (play->story, self->key) : NULL;
  guint best_standing = best != NULL ? 0 : SW_N_STANDINGS;

  for (guint i = 0; i < quests->len && best_standing > 0; i++)
    {
      const SwQuest *quest =
          sw_story_find_quest (play->story, ((const SwQuest *) quests->pdata[i])->key);
      SwStanding standing = sw_play_get_standing (play, quest);

      if (standing < best_standing)
        {
          best = quest;
          best_standing = standing;
        }
    }

  return best;
}

static void
set_key (SwPlaytestPage *self, const char *key)
{
  g_autofree char *old = self->key;

  self->key = g_strdup (key);
}

/* The story's tabs need a quest, and the zoo's a zoo. */
static void
offer_tabs (SwPlaytestPage *self)
{
  const SwPlaytestState *state = &self->state;

  for (GtkWidget *tab = gtk_widget_get_first_child (GTK_WIDGET (self->tabs)); tab != NULL;
       tab = gtk_widget_get_next_sibling (tab))
    gtk_stack_page_set_visible (gtk_stack_get_page (self->tabs, tab), SW_IS_ZOO_VIEW (tab)
                                                                          ? state->play->zoo != NULL
                                                                          : state->quest != NULL);
  if (!gtk_stack_page_get_visible (
          gtk_stack_get_page (self->tabs, gtk_stack_get_visible_child (self->tabs))))
    gtk_stack_set_visible_child_name (self->tabs, state->play->zoo != NULL ? "zoo" : "play");

  gtk_stack_set_visible_child (
      self->states, state->quest != NULL || state->play->zoo != NULL ? self->filled
                    : sw_content_has_dragonminez (sw_workspace_get_content (state->workspace))
                        ? self->empty
                        : self->no_zoo);
}

static void
show_open_tab (SwPlaytestPage *self)
{
  const SwPlaytestState *state = &self->state;
  gboolean is_in_zoo = is_on_tab (self, "zoo") && state->play->zoo != NULL;
  GMenuModel *waits = is_in_zoo ? self->zoo_wait_menu : self->wait_menu;

  gtk_widget_set_visible (self->controls, is_in_zoo || is_on_tab (self, "play"));
  if (gtk_menu_button_get_menu_model (self->wait) != waits)
    gtk_menu_button_set_menu_model (self->wait, waits);
  gtk_widget_set_visible (self->talk_button,
                          !is_in_zoo && sw_story_get_dialogues (state->play->story)->len > 0);
  show_status (self);

  if (is_in_zoo)
    {
      sw_zoo_view_show (self->zoo, state);
      return;
    }

  sw_quest_log_show (self->log, state);
  sw_player_sheet_show (self->sheet, state);
  sw_quest_card_show (self->card, state);
  sw_talk_panel_show (self->talk, state->play);
  if (self->prefers_card)
    gtk_widget_set_visible (GTK_WIDGET (self->talk), FALSE);
  sw_timeline_show (self->timeline, state);
}

static void
refresh (SwPlaytestPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  SwPlaytestState *state = &self->state;
  gboolean has_steps = sw_run_get_n_steps (state->run) > 0;

  state->play = sw_run_get_play (state->run);
  state->quest = find_selected (self);
  if (state->quest != NULL && self->key == NULL)
    set_key (self, state->quest->key);

  offer_tabs (self);
  gtk_widget_action_set_enabled (widget, "playtest.start-over", has_steps);
  gtk_widget_action_set_enabled (widget, "playtest.copy", has_steps);
  gtk_widget_action_set_enabled (widget, "playtest.keep", sw_run_get_position (state->run) > 0);
  gtk_widget_action_set_enabled (widget, "playtest.go-back", self->previous_script != NULL);
  show_open_tab (self);
}

/* The card turns to the quest that the steps from @first on were last about. */
static void
follow_steps (SwPlaytestPage *self, guint first)
{
  self->prefers_card = FALSE;
  for (guint s = first; s < sw_run_get_position (self->state.run); s++)
    {
      const GArray *events = sw_run_get_step (self->state.run, s)->events;

      for (guint i = 0; i < events->len; i++)
        if (g_array_index (events, SwEvent, i).kind == SW_EVENT_STARTED)
          set_key (self, g_array_index (events, SwEvent, i).quest->key);
    }
}

/* @key: (nullable): the quest to select; NULL follows the script */
static void
replace_run (SwPlaytestPage *self, const char *script, const char *key)
{
  const SwContent *content = sw_workspace_refresh (self->state.workspace);
  g_autoptr (SwRun) run = sw_run_new (content->story);
  g_autoptr (SwRun) old = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *older_script = NULL;

  sw_run_set_content (run, content->story, content->zoo_rules);
  if (!sw_run_append (run, script, &error))
    {
      sw_ui_toast (GTK_WIDGET (self), "%s", error->message);
      return;
    }

  old = self->state.run;
  if (sw_run_get_n_steps (old) > 0)
    {
      older_script = self->previous_script;
      self->previous_script = sw_run_dup_script (old, G_MAXUINT);
    }

  self->state.run = g_steal_pointer (&run);
  g_clear_pointer (&self->scenario, g_free);
  set_key (self, key);
  if (key == NULL)
    follow_steps (self, 0);

  refresh (self);
  if (key == NULL && sw_run_ends_in_zoo (self->state.run))
    gtk_stack_set_visible_child_name (self->tabs, "zoo");
  else if (self->state.quest != NULL &&
           (key != NULL || *script != '\0' || !is_on_tab (self, "zoo")))
    gtk_stack_set_visible_child_name (self->tabs, "play");
}

/* Actions */

static void
play_lines (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwPlaytestPage *self = SW_PLAYTEST_PAGE (widget);
  const char *lines = g_variant_get_string (parameter, NULL);
  guint first = sw_run_get_position (self->state.run);
  g_autoptr (GError) error = NULL;

  if (g_str_equal (action, "playtest.adjust") ? sw_run_adjust (self->state.run, lines, &error)
                                              : sw_run_append (self->state.run, lines, &error))
    follow_steps (self, first);
  else
    sw_ui_toast (widget, "%s", error->message);

  refresh (self);
}

static void
recast (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwPlaytestPage *self = SW_PLAYTEST_PAGE (widget);
  const char *race;
  const char *class;

  g_variant_get (parameter, "(&s&s)", &race, &class);
  sw_run_recast (self->state.run, race, class);
  refresh (self);
}

static void
select_quest (GtkWidget *widget, const char *action, GVariant *parameter)
{
  set_key (SW_PLAYTEST_PAGE (widget), g_variant_get_string (parameter, NULL));
  SW_PLAYTEST_PAGE (widget)->prefers_card = TRUE;
  refresh (SW_PLAYTEST_PAGE (widget));
}

static void
seek (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwPlaytestPage *self = SW_PLAYTEST_PAGE (widget);

  sw_run_seek (self->state.run, g_variant_get_uint32 (parameter));
  follow_steps (self, 0);
  refresh (self);
}

static void
accept_changes (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sw_run_accept_differences (SW_PLAYTEST_PAGE (widget)->state.run);
  refresh (SW_PLAYTEST_PAGE (widget));
}

static void
start_over (GtkWidget *widget, const char *action, GVariant *parameter)
{
  replace_run (SW_PLAYTEST_PAGE (widget), "", NULL);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  replace_run (SW_PLAYTEST_PAGE (widget), SW_PLAYTEST_PAGE (widget)->previous_script, NULL);
}

static void
copy_script (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const SwRun *run = SW_PLAYTEST_PAGE (widget)->state.run;
  g_autofree char *script = sw_run_dup_script (run, sw_run_get_position (run));

  sw_ui_copy_text (widget, script);
  sw_ui_toast (widget, _ ("Script copied"));
}

static void
on_scenario_confirmed (SwPlaytestPage *self, const char *name, const char *expectations)
{
  SwRun *run = self->state.run;
  SwServer *server = sw_workspace_get_server (self->state.workspace);
  g_autoptr (SwChange) change = sw_server_begin (server, _ ("Keep Scenario"));
  g_autofree char *path = sw_scenario_dup_path (sw_server_get_snapshot (server), name);
  g_autofree char *done = g_strdup_printf (sw_server_get_document (server, path) != NULL
                                               ? _ ("Replaced the scenario “%s”")
                                               : _ ("Added the scenario “%s”"),
                                           name);
  g_autoptr (GError) error = NULL;
  g_autofree char *script = NULL;

  if (sw_run_append (run, expectations, &error))
    {
      script = sw_run_dup_script (run, sw_run_get_position (run));
      sw_scenario_write (change, name, script, &error);
    }

  g_free (self->scenario);
  self->scenario = g_strdup (name);
  refresh (self);
  sw_ui_commit (GTK_WIDGET (self), self->state.workspace, change, error, done);
}

static void
keep (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwPlaytestPage *self = SW_PLAYTEST_PAGE (widget);
  g_autofree char *title = is_on_tab (self, "zoo")
                               ? g_strdup (_ ("A Day at the Zoo"))
                               : sw_describe_quest (self->state.play->story, self->state.quest);
  g_autofree char *name =
      sw_scenario_dup_free_name (sw_workspace_get_content (self->state.workspace)->snapshot, title);
  SwScenarioDialog *dialog =
      sw_scenario_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), self->state.run,
                              self->scenario != NULL ? self->scenario : name);

  g_signal_connect_object (dialog, "confirmed", G_CALLBACK (on_scenario_confirmed), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* The page */

static void
on_tab_changed (SwPlaytestPage *self)
{
  const SwPlaytestState *state = &self->state;

  if (state->play == NULL)
    return;

  show_open_tab (self);
  if (is_on_tab (self, "pacing") && state->quest != NULL)
    sw_pacing_view_show (self->pacing, state->play->story, state->quest->saga);
}

static void
on_verified (SwPlaytestPage *self)
{
  if (self->state.quest != NULL && !is_on_tab (self, "zoo") &&
      !sw_verifier_is_busy (sw_verifier_get (self->state.workspace)))
    sw_quest_card_show_proof (self->card, &self->state);
}

static void
sw_playtest_page_update (SwPage *page, const SwContent *content)
{
  SwPlaytestPage *self = SW_PLAYTEST_PAGE (page);

  sw_run_set_content (self->state.run, content->story, content->zoo_rules);
  sw_talk_menu_update (self->talk_menu, content->story);
  refresh (self);
  if (is_on_tab (self, "pacing"))
    sw_pacing_view_show (self->pacing, content->story, NULL);
}

static void
sw_playtest_page_show_subject (SwPage *page, const char *subject)
{
  SwPlaytestPage *self = SW_PLAYTEST_PAGE (page);
  g_auto (GStrv) parts = g_strsplit (subject, "\n", 2);
  const SwStory *story = self->state.play->story;
  const SwQuest *quest = parts[0] != NULL ? sw_story_find_quest (story, parts[0]) : NULL;
  g_autofree char *arrival = NULL;

  if (quest == NULL && subject[0] != '\n')
    {
      sw_ui_toast (GTK_WIDGET (self),
                   _ ("The game would not load this quest, so it cannot be played"));
      return;
    }

  if (parts[1] == NULL)
    arrival = sw_plan_dup_arrival (story, quest);
  replace_run (self, parts[1] != NULL ? parts[1] : arrival, quest != NULL ? quest->key : NULL);
  if (quest != NULL && is_on_tab (self, "play"))
    sw_quest_card_focus_move (self->card);
}

static void
sw_playtest_page_show_file (SwPage *page, const char *path, const char *pointer)
{
  SwPlaytestPage *self = SW_PLAYTEST_PAGE (page);
  const SwDocument *document =
      sw_server_get_document (sw_workspace_get_server (self->state.workspace), path);
  g_autoptr (GError) error = NULL;
  g_autofree char *script = document != NULL ? sw_scenario_dup_script (document, &error) : NULL;

  if (error != NULL)
    sw_ui_toast (GTK_WIDGET (self), "%s", error->message);
  if (script == NULL)
    return;

  replace_run (self, script, NULL);
  self->scenario = sw_scenario_dup_name (document);

  /* A scenario that fails opens at the step that does. */
  for (guint i = 0; i < sw_run_get_n_steps (self->state.run); i++)
    if (sw_run_get_step (self->state.run, i)->stops_script)
      {
        gtk_widget_activate_action (GTK_WIDGET (self), "playtest.seek", "u", i + 1);
        break;
      }
}

static void
sw_playtest_page_find (SwPage *page)
{
  SwPlaytestPage *self = SW_PLAYTEST_PAGE (page);

  if (self->state.quest == NULL)
    return;

  gtk_stack_set_visible_child_name (self->tabs, "play");
  gtk_stack_set_visible_child_name (self->side, "log");
  sw_quest_log_find (self->log);
}

static void
sw_playtest_page_constructed (GObject *object)
{
  SwPlaytestPage *self = SW_PLAYTEST_PAGE (object);
  SwWorkspace *workspace = sw_page_get_workspace (SW_PAGE (self));

  G_OBJECT_CLASS (sw_playtest_page_parent_class)->constructed (object);

  self->state.workspace = workspace;
  self->state.run = sw_run_new (sw_workspace_get_content (workspace)->story);
  sw_console_set_workspace (self->console, workspace);
  adw_clamp_set_child (self->proof_holder, sw_proof_list_new (workspace));
  g_signal_connect_object (sw_verifier_get (workspace), "changed", G_CALLBACK (on_verified), self,
                           G_CONNECT_SWAPPED);
}

static void
sw_playtest_page_dispose (GObject *object)
{
  SW_PLAYTEST_PAGE (object)->state.quest = NULL;
  SW_PLAYTEST_PAGE (object)->state.play = NULL;

  G_OBJECT_CLASS (sw_playtest_page_parent_class)->dispose (object);
}

static void
sw_playtest_page_finalize (GObject *object)
{
  SwPlaytestPage *self = SW_PLAYTEST_PAGE (object);

  sw_run_free (self->state.run);
  g_free (self->key);
  g_free (self->scenario);
  g_free (self->previous_script);

  G_OBJECT_CLASS (sw_playtest_page_parent_class)->finalize (object);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "playtest.run", "s", play_lines);
  gtk_widget_class_install_action (widget_class, "playtest.adjust", "s", play_lines);
  gtk_widget_class_install_action (widget_class, "playtest.recast", "(ss)", recast);
  gtk_widget_class_install_action (widget_class, "playtest.select", "s", select_quest);
  gtk_widget_class_install_action (widget_class, "playtest.seek", "u", seek);
  gtk_widget_class_install_action (widget_class, "playtest.accept-changes", NULL, accept_changes);
  gtk_widget_class_install_action (widget_class, "playtest.start-over", NULL, start_over);
  gtk_widget_class_install_action (widget_class, "playtest.go-back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "playtest.copy", NULL, copy_script);
  gtk_widget_class_install_action (widget_class, "playtest.keep", NULL, keep);
}

static void
sw_playtest_page_class_init (SwPlaytestPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SwPageClass *page_class = SW_PAGE_CLASS (klass);

  object_class->constructed = sw_playtest_page_constructed;
  object_class->dispose = sw_playtest_page_dispose;
  object_class->finalize = sw_playtest_page_finalize;
  page_class->update = sw_playtest_page_update;
  page_class->show_subject = sw_playtest_page_show_subject;
  page_class->show_file = sw_playtest_page_show_file;
  page_class->find = sw_playtest_page_find;
  install_actions (widget_class);

  g_type_ensure (SW_TYPE_CONSOLE);
  g_type_ensure (SW_TYPE_PACING_VIEW);
  g_type_ensure (SW_TYPE_PLAYER_SHEET);
  g_type_ensure (SW_TYPE_QUEST_CARD);
  g_type_ensure (SW_TYPE_QUEST_LOG);
  g_type_ensure (SW_TYPE_TALK_PANEL);
  g_type_ensure (SW_TYPE_TIMELINE);
  g_type_ensure (SW_TYPE_ZOO_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("playtest/sw-playtest-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwPlaytestPage, states);
  gtk_widget_class_bind_template_child (widget_class, SwPlaytestPage, empty);
  gtk_widget_class_bind_template_child (widget_class, SwPlaytestPage, no_zoo);
  gtk_widget_class_bind_template_child (widget_class, SwPlaytestPage, filled);
  gtk_widget_class_bind_template_child (widget_class, SwPlaytestPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, SwPlaytestPage, side);
  gtk_widget_class_bind_template_child (widget_class, SwPlaytestPage, controls);
  gtk_widget_class_bind_template_child (widget_class, SwPlaytestPage, status);
  gtk_widget_class_bind_template_child (widget_class, SwPlaytestPage, proof_holder);
  gtk_widget_class_bind_template_child (widget_class, SwPlaytestPage, log);
  gtk_widget_class_bind_template_child (widget_class, SwPlaytestPage, sheet);
  gtk_widget_class_bind_template_child (widget_class, SwPlaytestPage, card);
  gtk_widget_class_bind_template_child (widget_class, SwPlaytestPage, talk);
  gtk_widget_class_bind_template_child (widget_class, SwPlaytestPage, talk_button);
  gtk_widget_class_bind_template_child (widget_class, SwPlaytestPage, talk_menu);
  gtk_widget_class_bind_template_child (widget_class, SwPlaytestPage, timeline);
  gtk_widget_class_bind_template_child (widget_class, SwPlaytestPage, console);
  gtk_widget_class_bind_template_child (widget_class, SwPlaytestPage, pacing);
  gtk_widget_class_bind_template_child (widget_class, SwPlaytestPage, zoo);
  gtk_widget_class_bind_template_child (widget_class, SwPlaytestPage, wait);
  gtk_widget_class_bind_template_child (widget_class, SwPlaytestPage, wait_menu);
  gtk_widget_class_bind_template_child (widget_class, SwPlaytestPage, zoo_wait_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_tab_changed);
}

static void
sw_playtest_page_init (SwPlaytestPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
