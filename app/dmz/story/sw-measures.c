#include "config.h"

#include "dmz/story/sw-measures.h"

#include "dmz/story/sw-describe.h"

#include <glib/gi18n.h>
#include <math.h>

static const struct
{
  const char *label;
  double min;
  gboolean is_whole;
  gboolean is_summed;
} measures[SW_N_MEASURES] = {
  [SW_MEASURE_LEVEL] = { N_ ("Level"), 1, TRUE },
  [SW_MEASURE_HEALTH] = { N_ ("Enemy Health"), 1 },
  [SW_MEASURE_MELEE] = { N_ ("Melee Damage") },
  [SW_MEASURE_KI] = { N_ ("Ki Damage") },
  [SW_MEASURE_TP] = { N_ ("Training Points"), 0, TRUE, TRUE },
  [SW_MEASURE_ATTRIBUTES] = { N_ ("Attributes"), 0, TRUE, TRUE },
  [SW_MEASURE_ITEMS] = { N_ ("Reward Items"), 1, TRUE, TRUE },
};

typedef struct
{
  SwMeasure measure;
  const SwQuest *quest;
  double total;

  const SwStory *story; /* these two only when collecting */
  GArray *cells;
} Visit;

static void
visit_number (Visit *self, const SwJsonNode *object, const char *key, double value, gboolean counts)
{
  g_autofree char *parent = NULL;
  SwBulkCell cell = { .value = value,
                      .min = measures[self->measure].min,
                      .is_whole = measures[self->measure].is_whole };

  if (counts)
    self->total = measures[self->measure].is_summed && !isnan (self->total)
                      ? self->total + value
                      : fmax (self->total, value);
  if (self->cells == NULL)
    return;

  parent = sw_json_node_dup_pointer (object);
  cell.label = sw_describe_quest (self->story, self->quest);
  cell.path = g_strdup (self->quest->document->path);
  cell.pointer = sw_json_pointer_join (parent, key);
  g_array_append_val (self->cells, cell);
}

static void
visit_condition (Visit *self, const SwCondition *condition)
{
  if (condition != NULL && condition->type == SW_CONDITION_LEVEL)
    visit_number (self, condition->node, "minLevel", condition->min, TRUE);

  for (guint i = 0; condition != NULL && i < condition->n_children; i++)
    visit_condition (self, &condition->children[i]);
}

static void
visit_objective (Visit *self, const SwObjective *objective)
{
  if ((objective->type != SW_OBJECTIVE_KILL && objective->type != SW_OBJECTIVE_SPAR &&
       objective->type != SW_OBJECTIVE_SURVIVE_WAVES) ||
      objective->spawn == SW_SPAWN_NATURAL)
    return;

  if (self->measure == SW_MEASURE_HEALTH)
    visit_number (self, objective->node, "health", objective->stats.health, TRUE);
  else if (self->measure == SW_MEASURE_MELEE)
    visit_number (self, objective->node, "meleeDamage", objective->stats.melee, TRUE);
  else if (self->measure == SW_MEASURE_KI)
    visit_number (self, objective->node, "kiDamage", objective->stats.ki, TRUE);
}

static void
visit_reward (Visit *self, const SwReward *reward)
{
  gboolean counts = (reward->difficulties & 1 << SW_DIFFICULTY_NORMAL) != 0;
  gboolean is_attributes =
      reward->type == SW_REWARD_ATTRIBUTES || reward->type == SW_REWARD_ATTRIBUTE_POINTS;

  if ((self->measure == SW_MEASURE_TP && reward->type == SW_REWARD_TPS) ||
      (self->measure == SW_MEASURE_ATTRIBUTES && is_attributes))
    visit_number (self, reward->node, "amount", reward->amount, counts);
  else if (self->measure == SW_MEASURE_ITEMS &&
           (reward->type == SW_REWARD_ITEM || reward->item != NULL))
    visit_number (self, reward->item != NULL ? reward->item->node : reward->node, "count",
                  reward->amount, counts);
}

static void
visit_quest (Visit *self)
{
  const SwQuest *quest = self->quest;

  if (self->measure == SW_MEASURE_LEVEL)
    {
      visit_condition (self, quest->prerequisites);
      visit_condition (self, quest->requirements);
    }

  for (guint i = 0; i < quest->n_objectives; i++)
    visit_objective (self, &quest->objectives[i]);
  for (guint i = 0; i < quest->n_rewards; i++)
    visit_reward (self, &quest->rewards[i]);
}

const char *
sw_measure_get_label (SwMeasure measure)
{
  return _ (measures[measure].label);
}

double
sw_measure_get (SwMeasure measure, const SwQuest *quest)
{
  Visit visit = { measure, quest, NAN };

  visit_quest (&visit);

  return visit.total;
}

void
sw_measure_collect (SwMeasure measure, const SwStory *story, const SwQuest *quest, GArray *cells)
{
  visit_quest (&(Visit){ measure, quest, NAN, story, cells });
}
