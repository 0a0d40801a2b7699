#include "playtest/sw-quest-rows.h"

#include "analysis/prover/sw-moves.h"
#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"
#include "play/sw-conditions.h"
#include "play/sw-enemy.h"
#include "play/sw-fight-words.h"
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
  if (sw_list_count (list) == MAX_ROWS)
    sw_rows_put_compact (list, &(SwRow){ _ ("…and more") });

  return sw_list_count (list) > MAX_ROWS;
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
  return sw_foe_form_describe (
      &(SwFoeForm){ enemy->stats.health, enemy->stats.melee, enemy->stats.ki });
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

  sw_rows_put_compact (list, &(SwRow){ title, detail->str, mark, .value = count,
                                       .value_classes = "numeric dim-label" });
}

void
sw_quest_rows_add_objectives (GtkListBox *list, const SwPlaytestState *state)
{
  for (guint i = 0; i < state->quest->n_objectives && !is_full (list); i++)
    add_objective (list, state->play, state->quest, i);
}

/* @key: (nullable) */
static SwRowButton
jump_button (const SwPlay *play, const char *key)
{
  if (key == NULL || sw_story_find_quest (play->story, key) == NULL)
    return (SwRowButton){ NULL };

  return (SwRowButton){ _ ("Show That Quest"), "go-next-symbolic", "playtest.select",
                        g_variant_new_string (key) };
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
  gboolean is_quest =
      condition->type == SW_CONDITION_QUEST || condition->type == SW_CONDITION_SAGA_QUEST;
  const SwMark *unmet = matters ? &sw_mark_unmet : &mark_spare;

  if (is_full (tree->list))
    return;

  /* A plain list at the top needs no heading. */
  if (!is_group || (depth > 0 || condition->op == SW_OPERATOR_OR))
    {
      title = is_group ? g_strdup (condition->op == SW_OPERATOR_OR ? _ ("Any one of these")
                                                                   : _ ("All of these"))
                       : sw_describe_condition (play->story, condition);
      standing = sw_play_describe_standing (play, quest, tree->gate, condition);
      sw_rows_put_compact (
          tree->list,
          &(SwRow){ title, standing, is_met ? &sw_mark_met : unmet,
                    .indent = CLAMP (depth - 1, 0, MAX_INDENTS) * INDENT,
                    .buttons = { jump_button (play, is_quest ? condition->target : NULL) } });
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

  sw_rows_put_compact (list,
                       &(SwRow){ title, detail,
                                 sw_play_is_completed (play, key) ? &sw_mark_met : &sw_mark_unmet,
                                 .buttons = { jump_button (play, key) } });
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

      sw_rows_put_compact (list, &(SwRow){ title, outcome, is_claimed ? &sw_mark_met : NULL });
    }
}

void
sw_quest_rows_add_proof (GtkListBox *list, const SwPlaytestState *state)
{
  const SwProof *proof = sw_verifier_get_proof (sw_verifier_get (state->workspace));
  const SwQuestProof *result = proof != NULL ? sw_proof_lookup (proof, state->quest->key) : NULL;
  g_autoptr (GString) detail = g_string_new (NULL);
  const SwMark *mark;
  SwRowButton play = { NULL };

  if (result == NULL)
    return;

  mark = &sw_verdict_marks[result->verdict];
  append_line (detail, g_strdup (result->reason));
  for (guint i = 0; i < result->limits->len; i++)
    append_line (detail, g_strdup (result->limits->pdata[i]));
  if (result->n_completable == sw_proof_get_n_profiles (proof))
    append_line (detail, g_strdup (_ ("By every race and class, on every difficulty.")));

  if (result->script[0] != '\0')
    play = sw_playtest_play_button (result->verdict == SW_VERDICT_COMPLETABLE
                                        ? _ ("Play the Proof")
                                        : _ ("Play as Far as It Goes"),
                                    result->quest->key, result->script);
  sw_rows_put_compact (
      list, &(SwRow){ _ (mark->name), detail->str, mark, "verdict", .buttons = { play } });
  sw_playtest_add_traps (list, result, NULL);
}
