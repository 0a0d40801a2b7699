#include "playtest/sw-quest-rows.h"

#include "analysis/prover/sw-moves.h"
#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"
#include "play/sw-conditions.h"
#include "play/sw-enemy.h"
#include "play/sw-objectives.h"
#include "play/sw-rewards.h"

#include <glib/gi18n.h>

#define INDENT 18
#define MAX_INDENTS 6

/* A list that is longer than this would take long to build and longer to read. */
#define MAX_ROWS 60

static const SwMark mark_open = { "pan-end-symbolic", "accent", N_ ("Open") };
static const SwMark mark_closed = { "changes-prevent-symbolic", "dim-label", N_ ("Not open yet") };
static const SwMark mark_spare = { "list-remove-symbolic", "dim-label",
                                   N_ ("Not met, and not needed") };

static gboolean
is_full (GtkListBox *list)
{
  if (gtk_list_box_get_row_at_index (list, MAX_ROWS - 1) == NULL)
    return FALSE;
  if (gtk_list_box_get_row_at_index (list, MAX_ROWS) == NULL)
    sw_playtest_add_row (list, NULL, _ ("…and more"), NULL);

  return TRUE;
}

/* Takes @line, which may be NULL. */
static void
append_line (GString *text, char *line)
{
  if (line != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
  g_free (line);
}

static char *
describe_stats (const SwEnemy *enemy)
{
  g_autofree char *health = sw_text_from_amount (enemy->stats.health);
  g_autofree char *melee = sw_text_from_amount (enemy->stats.melee);
  g_autofree char *ki = sw_text_from_amount (enemy->stats.ki);

  return g_strdup_printf (_ ("%s HP · melee %s · ki %s"), health, melee, ki);
}

static void
append_later_forms (GString *text, const SwStory *story, SwEnemy enemy)
{
  while (sw_enemy_can_transform (&enemy, story))
    {
      gboolean is_estimate = sw_enemy_is_transformation_estimated (&enemy, story);
      g_autofree char *trigger = sw_text_from_amount (sw_enemy_get_trigger (&enemy, story));
      g_autofree char *name = NULL;
      g_autofree char *stats = NULL;

      sw_enemy_transform (&enemy, story);
      name = sw_describe_id (story, SW_ID_ENTITY, enemy.form);
      stats = describe_stats (&enemy);
      append_line (
          text, is_estimate
                    ? g_strdup_printf (_ ("Transforms at %s HP (an estimate): %s"), trigger, stats)
                    : g_strdup_printf (_ ("At %s HP becomes %s: %s"), trigger, name, stats));
    }
}

/* Before the start, this is the enemy that the player would get now. */
static void
append_enemy (GString *text, const SwPlay *play, const SwQuest *quest, guint index)
{
  const SwQuestState *state = sw_play_get_quest (play, quest);
  const SwEnemy *alive = sw_play_find_spawn (play, quest, index);
  gboolean is_active = sw_play_get_status (play, quest) == SW_STATUS_ACCEPTED;
  g_autofree char *stats = NULL;
  g_autofree char *left = NULL;
  SwEnemy enemy;

  if (alive != NULL)
    enemy = *alive;
  else
    sw_enemy_init (&enemy, play->story, quest, index, quest->objectives[index].target,
                   is_active ? state->difficulty : play->character.difficulty, play->party);

  stats = describe_stats (&enemy);
  left = sw_text_from_amount (enemy.health_left);
  append_line (text, g_strdup_printf (_ ("%s · AI tier %d"), stats, enemy.tier));
  if (enemy.health_left < enemy.stats.health)
    append_line (text, g_strdup_printf (_ ("%s HP left"), left));
  append_later_forms (text, play->story, enemy);
}

static void
add_objective (GtkListBox *list, const SwPlay *play, const SwQuest *quest, guint index)
{
  const SwObjective *objective = &quest->objectives[index];
  const SwQuestState *state = sw_play_get_quest (play, quest);
  SwQuestStatus status = sw_play_get_status (play, quest);
  gboolean is_begun = status == SW_STATUS_ACCEPTED || status == SW_STATUS_SUCCESS;
  int required = is_begun ? state->objectives[index].required
                          : sw_objective_scale_count (play->story, quest, index, play->party);
  g_autofree char *title = sw_describe_objective (play->story, objective);
  g_autofree char *count = g_strdup_printf (
      "%d/%d", is_begun ? state->objectives[index].progress : 0, MAX (required, 0));
  g_autoptr (GString) detail = g_string_new (NULL);
  const SwMark *mark = NULL;

  if (is_begun && sw_quest_state_get_remaining (state, index) == 0)
    mark = &sw_mark_met;
  else if (is_begun)
    mark = sw_play_is_open (play, state, index) ? &mark_open : &mark_closed;

  if (sw_objective_spawns_enemies (objective))
    append_enemy (detail, play, quest, index);
  if (status == SW_STATUS_ACCEPTED)
    append_line (detail, sw_moves_dup_bearing (play, state, index));
  if (objective->type == SW_OBJECTIVE_TALK_TO &&
      sw_objective_waits_for_turn_in (play->rules, quest, index))
    append_line (detail, g_strdup (_ ("Handing the quest in stands for this")));

  gtk_box_append (sw_playtest_add_row (list, mark, title, detail->str),
                  g_object_new (GTK_TYPE_LABEL, "label", count, "css-classes",
                                (const char *[]){ "numeric", "dim-label", NULL }, NULL));
}

void
sw_quest_rows_add_objectives (GtkListBox *list, const SwPlaytestState *state)
{
  for (guint i = 0; i < state->quest->n_objectives && !is_full (list); i++)
    add_objective (list, state->play, state->quest, i);
}

static void
add_jump (GtkBox *row, const SwPlay *play, const char *key)
{
  GtkWidget *button;

  if (sw_story_find_quest (play->story, key) == NULL)
    return;

  button = sw_ui_icon_button_new ("go-next-symbolic", _ ("Show That Quest"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", key);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "playtest.select");
  gtk_box_append (row, button);
}

typedef struct
{
  GtkListBox *list;
  const SwPlaytestState *state;
  SwGate gate;
} Tree;

/* @matters: whether every block around it fails too */
static void
add_condition (const Tree *tree, const SwCondition *condition, int depth, gboolean matters)
{
  const SwPlay *play = tree->state->play;
  const SwQuest *quest = tree->state->quest;
  gboolean is_met = sw_play_find_unmet (play, quest, tree->gate, condition) == NULL;
  gboolean is_group = condition->type == SW_CONDITION_GROUP;
  g_autofree char *title = NULL;
  g_autofree char *standing = NULL;
  GtkBox *row;

  if (is_full (tree->list))
    return;

  /* A plain list at the top needs no heading. */
  if (!is_group || (depth > 0 || condition->op == SW_OPERATOR_OR))
    {
      title = is_group ? g_strdup (condition->op == SW_OPERATOR_OR ? _ ("Any one of these")
                                                                   : _ ("All of these"))
                       : sw_describe_condition (play->story, condition);
      standing = sw_play_describe_standing (play, quest, tree->gate, condition);
      row = sw_playtest_add_row (tree->list,
                                 is_met    ? &sw_mark_met
                                 : matters ? &sw_mark_unmet
                                           : &mark_spare,
                                 title, standing);
      gtk_widget_set_margin_start (GTK_WIDGET (row), CLAMP (depth - 1, 0, MAX_INDENTS) * INDENT);
      if (condition->type == SW_CONDITION_QUEST || condition->type == SW_CONDITION_SAGA_QUEST)
        add_jump (row, play, condition->target);
      depth = MAX (depth, 1);
    }

  for (guint i = 0; i < condition->n_children; i++)
    add_condition (tree, &condition->children[i], depth + 1, matters && !is_met);
}

static gboolean
names_quest (const SwCondition *block, const char *key)
{
  for (guint i = 0; block != NULL && i < block->n_children; i++)
    if (g_strcmp0 (block->children[i].target, key) == 0)
      return TRUE;

  return FALSE;
}

static void
add_order (GtkListBox *list, const SwPlay *play, const char *key, const char *detail)
{
  g_autofree char *other = sw_describe_quest_key (play->story, key);
  g_autofree char *title = g_strdup_printf (_ ("“%s” is finished"), other);

  add_jump (sw_playtest_add_row (list,
                                 sw_play_is_completed (play, key) ? &sw_mark_met : &sw_mark_unmet,
                                 title, detail),
            play, key);
}

void
sw_quest_rows_add_conditions (GtkListBox *list, const SwPlaytestState *state)
{
  const SwQuest *quest = state->quest;
  SwStanding standing = sw_play_get_standing (state->play, quest);
  SwRefusal why = { 0 };

  if (standing == SW_STANDING_ACTIVE || standing == SW_STANDING_CLAIMABLE ||
      standing == SW_STANDING_DONE)
    return;

  if (standing != SW_STANDING_FAILED)
    {
      if (quest->type == SW_QUEST_SAGA && quest->previous != NULL &&
          !names_quest (quest->prerequisites, quest->previous->key))
        add_order (list, state->play, quest->previous->key, _ ("the quest before it in the saga"));
      if (!sw_play_is_offered (state->play, quest, NULL, &why) &&
          why.kind == SW_REFUSAL_PREVIOUS_SAGA)
        add_order (list, state->play, why.id, _ ("with the rest of the saga before this one"));
      if (quest->prerequisites != NULL)
        add_condition (&(Tree){ list, state, SW_GATE_PREREQUISITES }, quest->prerequisites, 0,
                       TRUE);
    }
  if (quest->requirements != NULL)
    add_condition (&(Tree){ list, state, SW_GATE_REQUIREMENTS }, quest->requirements, 0, TRUE);
}

void
sw_quest_rows_add_rewards (GtkListBox *list, const SwPlaytestState *state)
{
  const SwQuestState *own = sw_play_get_quest (state->play, state->quest);
  g_autoptr (GArray) events = sw_play_preview_rewards (state->play, state->quest);

  for (guint i = 0; i < events->len && !is_full (list); i++)
    {
      const SwEvent *event = &g_array_index (events, SwEvent, i);
      gboolean is_claimed = own != NULL && sw_quest_state_is_claimed (own, event->index);
      g_autofree char *title =
          sw_describe_reward (state->play->story, &state->quest->rewards[event->index]);
      g_autofree char *outcome = is_claimed
                                     ? g_strdup (_ ("Claimed"))
                                     : sw_event_describe_prospect (event, state->play->story);

      sw_playtest_add_row (list, is_claimed ? &sw_mark_met : NULL, title, outcome);
    }
}

void
sw_quest_rows_add_proof (GtkListBox *list, const SwPlaytestState *state)
{
  const SwProof *proof = sw_verifier_get_proof (sw_verifier_get (state->workspace));
  const SwQuestProof *result = proof != NULL ? sw_proof_lookup (proof, state->quest->key) : NULL;
  g_autoptr (GString) detail = g_string_new (NULL);
  const SwMark *mark;
  GtkBox *row;

  if (result == NULL)
    return;

  mark = &sw_verdict_marks[result->verdict];
  append_line (detail, g_strdup (result->reason));
  for (guint i = 0; i < result->limits->len; i++)
    append_line (detail, g_strdup (result->limits->pdata[i]));
  if (result->n_completable == sw_proof_get_n_profiles (proof))
    append_line (detail, g_strdup (_ ("By every race and class, on every difficulty.")));

  row = sw_playtest_add_row (list, mark, _ (mark->name), detail->str);
  if (result->script[0] != '\0')
    sw_playtest_add_play_button (row,
                                 result->verdict == SW_VERDICT_COMPLETABLE
                                     ? _ ("Play the Proof")
                                     : _ ("Play as Far as It Goes"),
                                 result->quest->key, result->script);
  sw_playtest_add_traps (list, result, NULL);
}
