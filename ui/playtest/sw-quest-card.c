#include "playtest/sw-quest-card.h"

#include "playtest/sw-fight-panel.h"
#include "playtest/sw-quest-rows.h"

#include "analysis/prover/sw-moves.h"
#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"
#include "play/sw-objectives.h"
#include "widgets/sw-rows.h"

#include <glib/gi18n.h>

#define MAX_BUTTONS 24

struct _SwQuestCard
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkLabel *title;
  GtkLabel *standing;
  GtkLabel *key;
  GtkLabel *description;
  GtkLabel *reason;
  GtkBox *moves;
  GtkFlowBox *mishaps;
  SwFightPanel *fight;
  GtkListBox *objectives;
  GtkListBox *conditions;
  GtkListBox *rewards;
  GtkListBox *proof;

  const SwPlaytestState *state;
};

G_DEFINE_FINAL_TYPE (SwQuestCard, sw_quest_card, ADW_TYPE_BIN)

static void
on_edit_clicked (SwQuestCard *self)
{
  sw_ui_show_file (GTK_WIDGET (self), self->state->quest->document->path, NULL);
}

/* The action may take the button away, so it is taken from the card. */
static void
on_button_clicked (SwQuestCard *self, GtkButton *button)
{
  g_autofree char *target = g_strdup (g_object_get_data (G_OBJECT (button), "target"));

  gtk_widget_activate_action (GTK_WIDGET (self), g_object_get_data (G_OBJECT (button), "action"),
                              "s", target);
}

static GtkWidget *
make_button (gpointer self, gconstpointer text)
{
  GtkWidget *button = gtk_button_new_with_label (text);
  GtkLabel *label = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button)));

  gtk_label_set_wrap (label, TRUE);
  gtk_label_set_wrap_mode (label, PANGO_WRAP_WORD_CHAR);
  gtk_label_set_justify (label, GTK_JUSTIFY_CENTER);
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_button_clicked), self,
                           G_CONNECT_SWAPPED);

  return button;
}

static GtkWidget *
put_button (gpointer list, const char *text, const char *action, const char *target)
{
  GtkWidget *button = sw_list_put (list, text, action, make_button, text);

  g_object_set_data (G_OBJECT (button), "action", (gpointer) action);
  g_object_set_data_full (G_OBJECT (button), "target", g_strdup (target), g_free);

  return button;
}

static void
suggest_if_first (GtkWidget *button)
{
  sw_ui_set_css_class (button, "suggested-action",
                       gtk_widget_get_prev_sibling (button) == NULL &&
                           gtk_widget_get_sensitive (button));
}

static void
add_move (SwQuestCard *self, const SwMove *move)
{
  gboolean is_mishap = move->kind == SW_MOVE_MISHAP;
  GtkWidget *button = put_button (is_mishap ? (gpointer) self->mishaps : self->moves, move->label,
                                  "playtest.run", move->script);

  gtk_widget_set_sensitive (button, move->obstacle == NULL);

  if (is_mishap)
    {
      gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
      return;
    }

  suggest_if_first (button);
  if (move->obstacle != NULL)
    sw_list_put_label (self->moves, move->obstacle, "error");
}

static void
add_next_quest (SwQuestCard *self, const SwPlay *play, const SwQuest *quest)
{
  for (guint i = 0; quest->saga != NULL && i < quest->saga->n_quests; i++)
    if (quest->saga->quests[i]->previous == quest)
      {
        g_autofree char *title = sw_describe_quest (play->story, quest->saga->quests[i]);
        g_autofree char *label = g_strdup_printf (_ ("Next: %s"), title);

        suggest_if_first (
            put_button (self->moves, label, "playtest.select", quest->saga->quests[i]->key));
      }
}

static void
show_moves (SwQuestCard *self, const SwPlay *play, const SwQuest *quest)
{
  g_autoptr (GArray) moves = sw_moves_list (play, quest);
  SwStanding standing = sw_play_get_standing (play, quest);

  sw_list_begin (self->moves, self);
  sw_list_begin (self->mishaps, self);
  for (guint i = 0; i < MIN (moves->len, MAX_BUTTONS); i++)
    add_move (self, &g_array_index (moves, SwMove, i));

  if (standing == SW_STANDING_LOCKED)
    suggest_if_first (
        put_button (self->moves, _ ("Playtest from Here"), "win.playtest", quest->key));
  else if (standing == SW_STANDING_DONE)
    add_next_quest (self, play, quest);

  sw_list_end (self->moves);
  sw_list_end (self->mishaps);
  gtk_widget_set_visible (GTK_WIDGET (self->mishaps), standing == SW_STANDING_ACTIVE);
}

/* What the lists below do not show by themselves. */
static char *
dup_reason (const SwPlay *play, const SwQuest *quest)
{
  const SwQuestState *state = sw_play_get_quest (play, quest);
  g_autofree char *left = NULL;
  SwRefusal why = { 0 };

  if (sw_play_can_start (play, quest, &why))
    return NULL;

  switch (why.kind)
    {
    case SW_REFUSAL_ALREADY_ACTIVE:
      if (quest->time_limit_seconds <= 0)
        return NULL;
      left = sw_text_from_duration (MAX (0, sw_quest_state_get_deadline (state) - play->game_time));
      return g_strdup_printf (_ ("Time left: %s"), left);
    case SW_REFUSAL_ALREADY_DONE:
    case SW_REFUSAL_PREVIOUS_QUEST:
    case SW_REFUSAL_PREVIOUS_SAGA:
    case SW_REFUSAL_PREREQUISITE:
    case SW_REFUSAL_REQUIREMENT:
      return NULL;
    default:
      return sw_refusal_describe (&why, play);
    }
}

static void
show_heading (SwQuestCard *self, const SwPlay *play, const SwQuest *quest)
{
  const SwMark *mark = &sw_standing_marks[sw_play_get_standing (play, quest)];
  g_autofree char *description = sw_play_dup_description (play, quest);
  g_autofree char *title = sw_describe_quest (play->story, quest);
  g_autofree char *reason = dup_reason (play, quest);

  if (!g_str_equal (gtk_label_get_text (self->key), quest->key))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->key, quest->key);
  gtk_label_set_text (self->standing, _ (mark->name));
  gtk_widget_set_css_classes (GTK_WIDGET (self->standing),
                              (const char *[]){ "badge", mark->css_class, NULL });
  sw_ui_set_optional_text (self->description, description);
  sw_ui_set_optional_text (self->reason, reason);
}

static void
fill (GtkListBox *list,
      const SwPlaytestState *state,
      void (*add_rows) (GtkListBox *, const SwPlaytestState *))
{
  sw_list_begin (list, NULL);
  add_rows (list, state);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (list)), sw_list_end (list) > 0);
}

void
sw_quest_card_show_proof (SwQuestCard *self, const SwPlaytestState *state)
{
  fill (self->proof, state, sw_quest_rows_add_proof);
}

/* Returns: (transfer full) (nullable): the widget on the card that has the focus. */
static GtkWidget *
dup_focus (SwQuestCard *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self)) ? g_object_ref (focus)
                                                                            : NULL;
}

void
sw_quest_card_show (SwQuestCard *self, const SwPlaytestState *state)
{
  g_autoptr (GtkWidget) focus = dup_focus (self);
  gboolean was_on_move =
      GTK_IS_BUTTON (focus) && (g_object_get_data (G_OBJECT (focus), "action") != NULL ||
                                gtk_widget_is_ancestor (focus, GTK_WIDGET (self->fight)));
  gboolean is_other_quest;

  self->state = state;
  if (state->quest == NULL)
    return;

  is_other_quest = !g_str_equal (gtk_label_get_text (self->key), state->quest->key);
  show_heading (self, state->play, state->quest);
  show_moves (self, state->play, state->quest);
  sw_fight_panel_show (self->fight, state);
  fill (self->objectives, state, sw_quest_rows_add_objectives);
  fill (self->conditions, state, sw_quest_rows_add_conditions);
  fill (self->rewards, state, sw_quest_rows_add_rewards);
  sw_quest_card_show_proof (self, state);

  /* Once a move has been made, Enter makes the next. */
  if (focus != NULL &&
      (is_other_quest || focus == GTK_WIDGET (self->scroller) ||
       (was_on_move && !(gtk_widget_get_mapped (focus) && gtk_widget_get_sensitive (focus)))))
    sw_quest_card_focus_move (self);
}

void
sw_quest_card_focus_move (SwQuestCard *self)
{
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);

  /* After the last move, one Enter too many should press nothing. */
  if (!gtk_widget_child_focus (GTK_WIDGET (self->moves), GTK_DIR_TAB_FORWARD))
    gtk_widget_grab_focus (GTK_WIDGET (self->scroller));
}

static void
sw_quest_card_class_init (SwQuestCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_FIGHT_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("playtest/sw-quest-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwQuestCard, scroller);
  gtk_widget_class_bind_template_child (widget_class, SwQuestCard, title);
  gtk_widget_class_bind_template_child (widget_class, SwQuestCard, standing);
  gtk_widget_class_bind_template_child (widget_class, SwQuestCard, key);
  gtk_widget_class_bind_template_child (widget_class, SwQuestCard, description);
  gtk_widget_class_bind_template_child (widget_class, SwQuestCard, reason);
  gtk_widget_class_bind_template_child (widget_class, SwQuestCard, moves);
  gtk_widget_class_bind_template_child (widget_class, SwQuestCard, mishaps);
  gtk_widget_class_bind_template_child (widget_class, SwQuestCard, fight);
  gtk_widget_class_bind_template_child (widget_class, SwQuestCard, objectives);
  gtk_widget_class_bind_template_child (widget_class, SwQuestCard, conditions);
  gtk_widget_class_bind_template_child (widget_class, SwQuestCard, rewards);
  gtk_widget_class_bind_template_child (widget_class, SwQuestCard, proof);
  gtk_widget_class_bind_template_callback (widget_class, on_edit_clicked);
}

static void
sw_quest_card_init (SwQuestCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
