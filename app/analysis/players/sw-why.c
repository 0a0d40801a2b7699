#include "config.h"

#include "analysis/players/sw-why.h"

#include "core/sw-text.h"
#include "dmz/saves/sw-admin.h"
#include "dmz/story/sw-describe.h"
#include "play/sw-conditions.h"
#include "play/sw-fight-words.h"
#include "play/sw-load.h"
#include "play/sw-objectives.h"
#include "play/sw-offers.h"
#include "play/sw-rewards.h"
#include "play/sw-world.h"

#include <glib/gi18n.h>

#define MAX_DEPTH 64

typedef struct
{
  const SwPlay *play;
  const SwProof *proof;
  const SwPlayer *player;
  SwDiagnosis *diagnosis;
  GHashTable *visited;  /* keys; prerequisites may run in a circle */
  const SwQuest *quest; /* the one being explained */
  guint depth;
} Inquiry;

static void explain (Inquiry inquiry, const char *key);

static void add_reason (const Inquiry *self, SwBlame blame, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

static void
add_reason (const Inquiry *self, SwBlame blame, const char *format, ...)
{
  SwReason reason = { .depth = self->depth, .blame = blame };
  va_list args;

  va_start (args, format);
  reason.message = g_strdup_vprintf (format, args);
  va_end (args);

  self->diagnosis->blame = MAX (self->diagnosis->blame, blame);
  g_array_append_val (self->diagnosis->reasons, reason);
}

static void
add_refusal (const Inquiry *self, SwBlame blame, const SwRefusal *refusal)
{
  g_autofree char *message = sw_refusal_describe (refusal, self->play);

  add_reason (self, blame, "%s", message);
}

static SwReason *
get_last_reason (const Inquiry *self)
{
  GArray *reasons = self->diagnosis->reasons;

  return &g_array_index (reasons, SwReason, reasons->len - 1);
}

/* Points the last reason at the field where the checks report the same thing. */
static void
point_at (const Inquiry *self, const SwDocument *document, const SwJsonNode *node)
{
  get_last_reason (self)->path = document->path;
  get_last_reason (self)->pointer = node != NULL ? sw_json_node_dup_pointer (node) : NULL;
}

static gboolean
add_command (const Inquiry *self, SwPlayerEditKind kind, const char *id, double number)
{
  return sw_advice_add (self->diagnosis->advice, self->play->story, self->player,
                        &(SwPlayerEdit){ kind, id, number });
}

static void
follow (const Inquiry *self, const char *key)
{
  Inquiry deeper = *self;

  deeper.depth++;
  explain (deeper, key);
}

static gboolean
is_unknowable (const SwCondition *condition)
{
  return condition->type == SW_CONDITION_BIOME || condition->type == SW_CONDITION_STRUCTURE;
}

/* Whether @condition holds, given the benefit of the doubt about where the player stands. */
static gboolean
may_hold (const Inquiry *self, SwGate gate, const SwCondition *condition)
{
  if (condition->type != SW_CONDITION_GROUP)
    return is_unknowable (condition) ||
           sw_play_find_unmet (self->play, self->quest, gate, condition) == NULL;

  for (guint i = 0; i < condition->n_children; i++)
    if (may_hold (self, gate, &condition->children[i]) == (condition->op == SW_OPERATOR_OR))
      return condition->op == SW_OPERATOR_OR;

  return condition->op == SW_OPERATOR_AND || condition->n_children == 0;
}

static void
mend_condition (const Inquiry *self, const SwCondition *condition)
{
  if (condition->type == SW_CONDITION_SAGA_QUEST || condition->type == SW_CONDITION_QUEST)
    follow (self, condition->target);
  else if (condition->type == SW_CONDITION_STAT)
    add_command (self, SW_EDIT_STAT, condition->target, condition->min);
  else if (condition->type == SW_CONDITION_ALIGNMENT)
    add_command (self, SW_EDIT_ALIGNMENT, NULL,
                 CLAMP (self->play->character.alignment, condition->min, condition->max));
  else if (condition->type != SW_CONDITION_SKILL ||
           !add_command (self, SW_EDIT_SKILL, condition->target, condition->min))
    add_command (self, SW_EDIT_QUEST, self->quest->key, SW_STATUS_ACCEPTED);
}

static void
explain_condition (const Inquiry *self, SwGate gate, const SwCondition *condition)
{
  g_autofree char *wanted = NULL;

  if (condition == NULL)
    return;

  if (condition->type == SW_CONDITION_GROUP &&
      (condition->op == SW_OPERATOR_AND || condition->n_children == 1))
    {
      for (guint i = 0; i < condition->n_children; i++)
        explain_condition (self, gate, &condition->children[i]);
      return;
    }

  /* A saga's order and its prerequisites usually say the same. */
  if (condition->type == SW_CONDITION_SAGA_QUEST && self->quest->type == SW_QUEST_SAGA &&
      self->quest->previous != NULL &&
      g_strcmp0 (condition->target, self->quest->previous->key) == 0 &&
      gate == SW_GATE_PREREQUISITES)
    return;

  wanted = sw_describe_condition (self->play->story, condition);
  if (!may_hold (self, gate, condition))
    {
      add_refusal (self, SW_BLAME_PLAYER,
                   &(SwRefusal){ gate == SW_GATE_PREREQUISITES ? SW_REFUSAL_PREREQUISITE
                                                               : SW_REFUSAL_REQUIREMENT,
                                 self->quest, condition });
      mend_condition (self, condition);
    }
  else if (sw_condition_contains (condition, SW_CONDITION_BIOME) ||
           sw_condition_contains (condition, SW_CONDITION_STRUCTURE))
    add_reason (self, SW_BLAME_NOBODY,
                _ ("Needs: %s (a save does not tell the biome or the structure)."), wanted);
}

/* A long run of unplayed quests is one step. */
static void
follow_saga (const Inquiry *self, const char *key)
{
  const SwQuest *first = sw_story_find_quest (self->play->story, key);
  g_autofree char *title = NULL;
  Inquiry deeper = *self;
  guint n_before = 0;

  while (first != NULL && first->previous != NULL &&
         sw_play_get_status (self->play, first) == SW_STATUS_NOT_STARTED &&
         !sw_play_is_completed (self->play, first->previous->key))
    {
      first = first->previous;
      n_before++;
    }

  if (n_before > 0)
    {
      title = sw_describe_quest (self->play->story, first);
      deeper.depth++;
      add_reason (&deeper, SW_BLAME_PLAYER,
                  ngettext ("%u quest is left before that one: “%s”.",
                            "%u quests are left before that one, beginning with “%s”.", n_before),
                  n_before, title);
    }

  follow (&deeper, n_before > 0 ? first->key : key);
}

/* A quest that nothing can fail has no flaw for losing its timer. */
static void
explain_lost_timer (const Inquiry *self, const SwRefusal *why)
{
  add_refusal (self, SW_BLAME_CONTENT, why);
  if (sw_quest_fails_on_death (self->quest) || self->quest->time_limit_seconds > 0)
    point_at (self, self->quest->document, self->quest->requirements->node);
  else
    add_reason (
        self, SW_BLAME_NOBODY, "%s",
        _ ("The quest itself is sound: nothing in it can fail. A command failed it for this "
           "player, or an earlier version of it did."));
}

static void
explain_refusal (const Inquiry *self, const SwRefusal *why)
{
  switch (why->kind)
    {
    case SW_REFUSAL_PREVIOUS_QUEST:
    case SW_REFUSAL_PREVIOUS_SAGA:
      add_refusal (self, SW_BLAME_PLAYER, why);
      follow_saga (self, why->id);
      break;

    case SW_REFUSAL_NPC_GATE:
      add_refusal (self, SW_BLAME_PLAYER, why);
      add_command (self, SW_EDIT_ALIGNMENT, NULL,
                   CLAMP (self->play->character.alignment, why->range.min, why->range.max));
      break;

    case SW_REFUSAL_TIMER_LOST:
      explain_lost_timer (self, why);
      add_command (self, SW_EDIT_QUEST, self->quest->key, SW_STATUS_ACCEPTED);
      break;

    case SW_REFUSAL_SAGA_MISPLACED:
    case SW_REFUSAL_NOT_OFFERED:
    case SW_REFUSAL_NO_ANSWER:
    case SW_REFUSAL_NPC_ABSENT:
      add_refusal (self, SW_BLAME_CONTENT, why);
      point_at (self, self->quest->document, NULL);
      add_command (self, SW_EDIT_QUEST, self->quest->key, SW_STATUS_ACCEPTED);
      break;

    default:
      break;
    }
}

static guint
count_obstacles (const Inquiry *self)
{
  guint count = 0;

  for (guint i = 0; i < self->diagnosis->reasons->len; i++)
    count += g_array_index (self->diagnosis->reasons, SwReason, i).blame != SW_BLAME_NOBODY;

  return count;
}

static void
explain_start (const Inquiry *self, gboolean has_failed)
{
  g_autofree char *title = sw_describe_quest (self->play->story, self->quest);
  guint n_before = count_obstacles (self);
  SwRefusal why = { 0 };

  if (!sw_play_can_start (self->play, self->quest, &why))
    explain_refusal (self, &why);
  if (!has_failed)
    explain_condition (self, SW_GATE_PREREQUISITES, self->quest->prerequisites);
  if (why.kind != SW_REFUSAL_TIMER_LOST)
    explain_condition (self, SW_GATE_REQUIREMENTS, self->quest->requirements);
  if (count_obstacles (self) > n_before)
    return;

  add_reason (self, SW_BLAME_NOBODY,
              has_failed ? _ ("“%s” has failed, and can be started again.")
                         : _ ("“%s” can be started."),
              title);
  if (self->depth > 0)
    add_command (self, SW_EDIT_QUEST, self->quest->key, SW_STATUS_SUCCESS);
}

static void
explain_turn_in (const Inquiry *self)
{
  g_autofree char *npc = sw_describe_id (self->play->story, SW_ID_NPC, self->quest->turn_in);
  SwRefusal why = { 0 };

  add_reason (self, SW_BLAME_NOBODY, _ ("They have to go and see %s."), npc);
  if (sw_story_gates_turn_in (self->play->story, self->quest->turn_in) &&
      !sw_play_passes_gate (self->play, self->quest->turn_in, &why))
    explain_refusal (self, &why);
}

static void
explain_active (const Inquiry *self, const SwQuestState *state)
{
  const SwQuest *quest = self->quest;
  gboolean is_done = TRUE;

  for (guint i = 0; i < quest->n_objectives; i++)
    {
      g_autofree char *objective = sw_describe_objective (self->play->story, &quest->objectives[i]);

      if (sw_quest_state_get_remaining (state, i) == 0)
        continue;

      is_done = FALSE;
      add_reason (self, SW_BLAME_NOBODY, _ ("Still to do: %s, at %d of %d."), objective,
                  state->objectives[i].progress, state->objectives[i].required);
      if (state->objectives[i].required != quest->objectives[i].required && !quest->party_scaling)
        add_reason (self, SW_BLAME_NOBODY,
                    _ ("That number was fixed when they started; the file now says %d."),
                    quest->objectives[i].required);
    }

  if (quest->turn_in != NULL && sw_play_find_turn_in_blocker (self->play, state) < 0)
    explain_turn_in (self);
  else if (is_done)
    add_reason (self, SW_BLAME_CONTENT,
                _ ("Every objective is met, yet the quest is not completed. Its objectives may "
                   "have been changed while they were on it."));

  add_command (self, SW_EDIT_QUEST, quest->key, SW_STATUS_SUCCESS);
}

static char *
dup_shortfall (const SwFighter *fighter, const SwFoe *foe)
{
  int own = sw_character_get_level (&fighter->character);
  int level = sw_combat_find_level (fighter, foe, sw_fight_rating_get_limit (SW_FIGHT_USUAL));
  g_autofree char *wanted = sw_text_from_amount (level);
  g_autofree char *more = sw_text_from_amount (level - own);

  if (level == 0)
    return g_strdup (_ ("More levels alone would not make it a usual fight."));
  if (level <= own)
    return g_strdup (_ ("Their level would do, with more of it in attack and vitality."));

  return g_strdup_printf (_ ("It would be a usual fight at level %s, which is %s more."), wanted,
                          more);
}

/* Returns: FALSE if the objective has no enemy left. */
static gboolean
estimate_rest (const Inquiry *self, const SwFighter *fighter, guint index, SwEncounter *encounter)
{
  const SwQuestState *state = sw_play_get_quest (self->play, self->quest);

  if (!sw_encounter_init (encounter, self->play->story, self->quest, index, fighter))
    return FALSE;
  if (state == NULL || state->status != SW_STATUS_ACCEPTED)
    return TRUE;

  encounter->foe.count *= (double) sw_quest_state_get_remaining (state, index) /
                          MAX (1, state->objectives[index].required);
  encounter->fight = sw_combat_estimate (fighter, &encounter->foe);

  return encounter->foe.count > 0;
}

/* Only a fight far beyond the mod's own is an obstacle: skill wins the others. */
static void
explain_weakness (const Inquiry *self)
{
  const SwQuestState *state = sw_play_get_quest (self->play, self->quest);
  const SwStory *story = self->play->story;
  SwFighter fighter = sw_play_get_best_fighter (self->play, self->quest);

  if (state != NULL && state->status == SW_STATUS_ACCEPTED)
    fighter.character.difficulty = state->difficulty;

  for (guint i = 0; i < self->quest->n_objectives; i++)
    {
      g_autofree char *name = NULL;
      g_autofree char *blows = NULL;
      g_autofree char *shortfall = NULL;
      SwEncounter encounter;
      gboolean is_fair;

      if (!estimate_rest (self, &fighter, i, &encounter) || encounter.fight.margin >= 1)
        continue;

      self->diagnosis->is_outmatched = TRUE;
      is_fair = sw_fight_is_fair (encounter.fight.toughness);
      name = sw_describe_id (story, SW_ID_ENTITY, self->quest->objectives[i].target);
      blows = sw_fight_describe (&encounter.fight, &fighter, story);
      shortfall =
          sw_fight_rate (encounter.fight.toughness) > SW_FIGHT_USUAL
              ? dup_shortfall (&fighter, &encounter.foe)
              : sw_fight_describe_even_level (sw_combat_find_even_level (&fighter, &encounter.foe));
      add_reason (self, is_fair ? SW_BLAME_NOBODY : SW_BLAME_PLAYER,
                  /* Translators: the last two %s are sentences on the fight. */
                  is_fair
                      ? _ ("By an estimate, they have to block, dodge or heal to beat %s. %s %s")
                      : _ ("By an estimate, they are too weak for %s. %s %s"),
                  name, blows, shortfall);
    }
}

static void
explain_completed (const Inquiry *self)
{
  if (!sw_play_has_rewards_due (self->play, self->quest))
    add_reason (self, SW_BLAME_NOBODY, _ ("The quest is completed, and no reward is waiting."));
  else if (self->quest->claim_mode == SW_CLAIM_NPC_ONLY && self->quest->turn_in != NULL)
    {
      add_reason (self, SW_BLAME_NOBODY, _ ("Rewards are waiting, and only an NPC pays them."));
      explain_turn_in (self);
    }
  else
    add_reason (self, SW_BLAME_NOBODY, _ ("Rewards are waiting to be claimed in the quest menu."));
}

static void
explain_absent (const Inquiry *self, const char *key)
{
  const SwStoryFile *file = sw_story_find_refused (self->play->story, key);

  if (file != NULL)
    {
      add_reason (self, SW_BLAME_CONTENT,
                  _ ("The game does not load “%s”, because of a mistake in %s."), key,
                  file->document->name);
      point_at (self, file->document, NULL);
    }
  else if (sw_story_will_restore_quest (self->play->story, key))
    add_reason (self, SW_BLAME_NOBODY, _ ("“%s” is a default quest that this folder lacks."), key);
  else
    add_reason (self, SW_BLAME_CONTENT, _ ("The game loads no quest “%s”."), key);
}

/* Returns: whether the content is at fault in this very quest. */
static gboolean
explain_proof (const Inquiry *self)
{
  const SwQuestProof *proved =
      self->proof != NULL ? sw_proof_lookup (self->proof, self->quest->key) : NULL;
  g_autofree char *title = NULL;

  if (proved == NULL || proved->verdict != SW_VERDICT_IMPOSSIBLE ||
      (proved->cause != NULL && proved->cause != proved->quest))
    return FALSE;

  title = sw_describe_quest (self->play->story, self->quest);
  add_reason (self, SW_BLAME_CONTENT, _ ("No player can finish “%s”. %s"), title, proved->reason);
  point_at (self, self->quest->document, proved->place);

  return TRUE;
}

/* The game probably takes a pig for it, so the proof does not call the quest impossible.
 * Returns: whether there is such a creature. */
static gboolean
explain_missing_creatures (const Inquiry *self)
{
  gboolean has_any = FALSE;

  for (guint i = 0; i < self->quest->n_objectives; i++)
    {
      const SwObjective *objective = &self->quest->objectives[i];
      const SwJsonNode *entity = sw_json_node_get_member (objective->node, "entity");

      if (entity == NULL || objective->target == NULL ||
          sw_world_check_id (self->play->story, SW_ID_ENTITY, objective->target) != SW_ID_MISSING)
        continue;

      add_reason (self, SW_BLAME_NOBODY,
                  _ ("This server has no “%s”, so the quest may not work as you meant it."),
                  objective->target);
      point_at (self, self->quest->document, entity);
      self->diagnosis->has_mistake = has_any = TRUE;
    }

  return has_any;
}

static void
explain (Inquiry inquiry, const char *key)
{
  const Inquiry *self = &inquiry;
  const SwQuest *quest = inquiry.quest = sw_story_find_quest (self->play->story, key);
  SwQuestStatus status =
      quest != NULL ? sw_play_get_status (self->play, quest) : SW_STATUS_NOT_STARTED;

  if (self->depth > MAX_DEPTH || !g_hash_table_add (self->visited, (gpointer) key))
    return;

  if (quest == NULL)
    explain_absent (self, key);
  else if (status == SW_STATUS_SUCCESS)
    explain_completed (self);
  else if (explain_proof (self))
    add_command (self, SW_EDIT_QUEST, key, SW_STATUS_SUCCESS);
  else if (status == SW_STATUS_ACCEPTED)
    explain_active (self, sw_play_get_quest (self->play, quest));
  else
    explain_start (self, status == SW_STATUS_FAILED);

  if (quest != NULL && status != SW_STATUS_SUCCESS && self->diagnosis->blame != SW_BLAME_CONTENT &&
      !explain_missing_creatures (self) && self->diagnosis->blame == SW_BLAME_NOBODY)
    explain_weakness (self);
}

static void
clear_reason (gpointer data)
{
  g_free (((SwReason *) data)->message);
  g_free (((SwReason *) data)->pointer);
}

static void
free_diagnosis (gpointer data)
{
  SwDiagnosis *self = data;

  g_free (self->key);
  g_free (self->title);
  g_array_unref (self->reasons);
  sw_advice_free (self->advice);
  g_free (self);
}

static SwDiagnosis *
diagnose (const SwPlay *play, const SwProof *proof, const SwPlayer *player, const char *key)
{
  g_autoptr (GHashTable) visited = g_hash_table_new (g_str_hash, g_str_equal);
  const SwSavedQuest *saved = sw_player_find_quest (player, key);
  SwDiagnosis *self = g_new0 (SwDiagnosis, 1);
  Inquiry inquiry = { play, proof, player, self, visited };

  self->key = g_strdup (key);
  self->title = sw_describe_quest_key (play->story, key);
  self->status = saved != NULL ? saved->status : SW_STATUS_NOT_STARTED;
  self->reasons = g_array_new (FALSE, FALSE, sizeof (SwReason));
  self->advice = sw_advice_new ();
  g_array_set_clear_func (self->reasons, clear_reason);

  if (player->race == NULL)
    add_reason (&inquiry, SW_BLAME_PLAYER, _ ("This player has not made a character."));
  else
    explain (inquiry, key);

  return self;
}

/* Returns: (nullable): the first quest of @saga that is left, if the player has come that far. */
static const SwQuest *
find_next (const SwPlay *play, const SwSaga *saga)
{
  const SwSaga *before =
      saga->previous_id != NULL ? sw_story_find_saga (play->story, saga->previous_id) : NULL;
  gboolean has_arrived = before == NULL || before->n_quests == 0 ||
                         sw_play_is_completed (play, before->quests[before->n_quests - 1]->key);

  for (guint i = 0; i < saga->n_quests; i++)
    if (!sw_play_is_completed (play, saga->quests[i]->key))
      return i > 0 || has_arrived ? saga->quests[i] : NULL;

  return NULL;
}

static int
compare_blame (gconstpointer a, gconstpointer b)
{
  return ((*(SwDiagnosis *const *) b)->blame == SW_BLAME_CONTENT) -
         ((*(SwDiagnosis *const *) a)->blame == SW_BLAME_CONTENT);
}

GPtrArray *
sw_why_diagnose (const SwStory *story,
                 const SwProof *proof,
                 const SwPlayer *player,
                 const char *key)
{
  GPtrArray *diagnoses = g_ptr_array_new_with_free_func (free_diagnosis);
  const GPtrArray *sagas = sw_story_get_sagas (story);
  g_autoptr (SwPlay) play = sw_play_new (story, 0);

  sw_play_load (play, player);
  if (key != NULL)
    {
      g_ptr_array_add (diagnoses, diagnose (play, proof, player, key));
      return diagnoses;
    }

  for (guint i = 0; i < player->quests->len; i++)
    {
      const SwSavedQuest *saved = &g_array_index (player->quests, SwSavedQuest, i);
      const SwQuest *quest = sw_story_find_quest (story, saved->key);

      if (saved->status == SW_STATUS_ACCEPTED || saved->status == SW_STATUS_FAILED ||
          (quest != NULL && sw_play_has_rewards_due (play, quest)))
        g_ptr_array_add (diagnoses, diagnose (play, proof, player, saved->key));
    }

  for (guint i = 0; i < sagas->len; i++)
    {
      const SwQuest *next = find_next (play, sagas->pdata[i]);

      if (next != NULL && sw_play_get_status (play, next) == SW_STATUS_NOT_STARTED)
        g_ptr_array_add (diagnoses, diagnose (play, proof, player, next->key));
    }

  g_ptr_array_sort (diagnoses, compare_blame);

  return diagnoses;
}

const SwDiagnosis *
sw_why_find_fault (const GPtrArray *diagnoses)
{
  for (guint i = 0; i < diagnoses->len; i++)
    {
      const SwDiagnosis *each = diagnoses->pdata[i];

      if (each->blame == SW_BLAME_CONTENT ||
          (each->has_mistake && each->status == SW_STATUS_ACCEPTED))
        return each;
    }

  return NULL;
}

const char *
sw_blame_get_name (SwBlame blame)
{
  static const char *const names[] = { "nobody", "player", "content" };

  return names[blame];
}

const char *
sw_diagnosis_get_label (const SwDiagnosis *self)
{
  static const char *const labels[] = { N_ ("Nothing is in the way"),
                                        N_ ("The player has to do something first"),
                                        N_ ("Stuck: the content is at fault") };
  gboolean has_file = FALSE;

  if (self->blame == SW_BLAME_NOBODY && self->has_mistake)
    return _ ("The quest has a mistake");
  if (self->blame == SW_BLAME_NOBODY && self->is_outmatched)
    return _ ("Only a hard fight is in the way");

  for (guint i = 0; i < self->reasons->len; i++)
    has_file |= g_array_index (self->reasons, SwReason, i).path != NULL;

  return self->blame == SW_BLAME_CONTENT && !has_file ? _ ("Stuck: only an admin can help")
                                                      : _ (labels[self->blame]);
}
