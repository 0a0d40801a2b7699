#include "config.h"

#include "analysis/prover/sw-fight-survey.h"

#include "analysis/prover/sw-fight-check.h"
#include "play/sw-conditions.h"

#include <string.h>

/* Where the mod's own sagas leave a player. It stands in for quests that a folder lacks. */
static const struct
{
  const char *id;
  int n_quests;
  int first_level;
  int last_level;
} own_sagas[] = {
  { "classic_saga", 52, 1, 25 },    { "saiyan_saga", 16, 1, 40 },
  { "frieza_saga", 16, 100, 350 },  { "android_saga", 15, 440, 1380 },
  { "future_saga", 7, 1400, 1560 }, { "buu_saga", 35, 1420, 2320 },
  { "gt_saga", 30, 2320, 4500 },    { "daima_saga", 11, 2320, 4500 },
};

typedef enum
{
  STEP_UNSEEN,
  STEP_WAITING, /* for the quests before it */
  STEP_DONE,
} StepState;

typedef struct
{
  const SwQuest *quest;
  StepState state;
  int level;
  int level_after;
  double toughness;
  guint first_problem;
  guint n_problems;
} Step;

struct _SwFightSurvey
{
  SwStory *story;
  GPtrArray *problems;
  guint n_steps;
  Step steps[]; /* by the quest's index */
};

typedef struct
{
  SwFightSurvey *survey;
  const SwFightSurvey *previous; /* NULL unless it has the same settings, names, ids and sagas */
  GPtrArray *stack;              /* of SwQuest */
  SwFighter fighter;
  int fighter_level;
} Walk;

static int
guess_level_after (const char *saga, int number)
{
  for (guint i = 0; i < G_N_ELEMENTS (own_sagas); i++)
    if (g_strcmp0 (saga, own_sagas[i].id) == 0)
      return own_sagas[i].first_level + (own_sagas[i].last_level - own_sagas[i].first_level) *
                                            CLAMP (number, 0, own_sagas[i].n_quests) /
                                            own_sagas[i].n_quests;

  return 1;
}

/* A quest that is not done yet goes on the stack. One in a cycle counts for nothing. */
static int
get_level_after (Walk *walk, const SwQuest *quest)
{
  const Step *step = &walk->survey->steps[quest->index];

  if (step->state == STEP_UNSEEN)
    g_ptr_array_add (walk->stack, (gpointer) quest);

  return step->state == STEP_DONE ? step->level_after : 1;
}

static int
follow_condition (Walk *walk, const SwCondition *condition)
{
  int level = 1;

  if (condition == NULL)
    return 1;
  if (condition->type == SW_CONDITION_LEVEL)
    return MAX (1, condition->min);
  if (condition->type == SW_CONDITION_QUEST || condition->type == SW_CONDITION_SAGA_QUEST)
    {
      const SwQuest *quest = sw_story_find_quest (walk->survey->story, condition->target);

      return quest != NULL ? get_level_after (walk, quest)
                           : guess_level_after (condition->saga_id, condition->quest_number);
    }

  for (guint i = 0; i < condition->n_children; i++)
    {
      int own = follow_condition (walk, &condition->children[i]);

      level = i > 0 && condition->op == SW_OPERATOR_OR ? MIN (level, own) : MAX (level, own);
    }

  return level;
}

static int
follow_saga (Walk *walk, const SwQuest *quest)
{
  const SwSaga *before;

  if (quest->previous != NULL)
    return get_level_after (walk, quest->previous);
  if (quest->saga == NULL || quest->saga->previous_id == NULL)
    return 1;

  before = sw_story_find_saga (walk->survey->story, quest->saga->previous_id);

  return before != NULL && before->n_quests > 0
             ? get_level_after (walk, before->quests[before->n_quests - 1])
             : guess_level_after (quest->saga->previous_id, G_MAXINT);
}

static int
find_level (Walk *walk, const SwQuest *quest)
{
  int by_saga = follow_saga (walk, quest);
  int by_prerequisites = follow_condition (walk, quest->prerequisites);
  int by_requirements = follow_condition (walk, quest->requirements);
  int level = MAX (by_saga, MAX (by_prerequisites, by_requirements));

  return MIN (level, walk->fighter.character.settings->gameplay.max_value);
}

static const Step *
find_known_step (const Walk *walk, const Step *step)
{
  guint index = step->quest->index;
  const Step *known;

  if (walk->previous == NULL || index >= walk->previous->n_steps)
    return NULL;

  known = &walk->previous->steps[index];

  return known->quest->document == step->quest->document && known->level == step->level ? known
                                                                                        : NULL;
}

/* A harder fight is a gate of its own, where no level says that it is meant to be hard. One that
 * is far beyond is taken for a mistake, and must not hide the next. */
static void
measure (Walk *walk, Step *step)
{
  const SwStory *story = walk->survey->story;
  const Step *known = find_known_step (walk, step);
  SwEncounter toughest;
  int level;

  if (known != NULL)
    {
      step->toughness = known->toughness;
      step->level_after = known->level_after;
      for (guint i = 0; i < known->n_problems; i++)
        g_ptr_array_add (
            walk->survey->problems,
            sw_problem_ref (walk->previous->problems->pdata[known->first_problem + i]));
      return;
    }

  if (walk->fighter_level != step->level)
    sw_character_set_level (&walk->fighter.character, step->level);
  walk->fighter_level = step->level;

  step->toughness = sw_quest_measure_fights (step->quest, story, &walk->fighter, &toughest, NULL);
  step->level_after = step->level;
  sw_fight_check (story, step->quest, step->level, step->toughness, walk->survey->problems);
  if (sw_fight_rate (step->toughness) != SW_FIGHT_HARDER ||
      sw_quest_get_least_level (step->quest) > 1)
    return;

  level = sw_combat_find_level (&walk->fighter, &toughest.foe, 1);
  step->level_after = MAX (step->level, level > 0 ? level : G_MAXINT);
}

static void
settle (Walk *walk, Step *step)
{
  step->first_problem = walk->survey->problems->len;
  measure (walk, step);
  step->n_problems = walk->survey->problems->len - step->first_problem;
  step->state = STEP_DONE;
}

static gboolean
is_same_condition (const SwCondition *a, const SwCondition *b)
{
  return a != NULL && b != NULL ? sw_json_node_equal (a->node, b->node) : a == b;
}

static gboolean
is_reached_alike (const SwQuest *a, const SwQuest *b)
{
  return a->document == b->document ||
         (g_str_equal (a->document->path, b->document->path) && g_str_equal (a->key, b->key) &&
          is_same_condition (a->prerequisites, b->prerequisites) &&
          is_same_condition (a->requirements, b->requirements));
}

/* Most edits move no level, and then no condition has to be followed.
 * Returns: FALSE as soon as one may have moved. */
static gboolean
keep_levels (Walk *walk, const GPtrArray *quests)
{
  if (walk->previous == NULL || walk->previous->n_steps != quests->len)
    return FALSE;

  for (guint i = 0; i < quests->len; i++)
    {
      const Step *known = &walk->previous->steps[i];
      Step *step = &walk->survey->steps[i];

      if (!is_reached_alike (known->quest, quests->pdata[i]))
        return FALSE;

      *step = (Step){ quests->pdata[i], .level = known->level };
      settle (walk, step);
      if (step->level_after != known->level_after)
        return FALSE;
    }

  return TRUE;
}

/* With a stack of its own, since a chain of prerequisites may be thousands long. */
static void
visit (Walk *walk, const SwQuest *first)
{
  g_ptr_array_add (walk->stack, (gpointer) first);
  while (walk->stack->len > 0)
    {
      guint depth = walk->stack->len;
      const SwQuest *quest = walk->stack->pdata[depth - 1];
      Step *step = &walk->survey->steps[quest->index];

      if (step->state != STEP_DONE)
        {
          step->quest = quest;
          step->state = STEP_WAITING;
          step->level = find_level (walk, quest);
          if (walk->stack->len > depth)
            continue;

          settle (walk, step);
        }
      g_ptr_array_set_size (walk->stack, (int) depth - 1);
    }
}

static gboolean
has_same_sagas (const GPtrArray *a, const GPtrArray *b)
{
  for (guint i = 0; i < a->len && a->len == b->len; i++)
    if (((const SwSaga *) a->pdata[i])->document != ((const SwSaga *) b->pdata[i])->document)
      return FALSE;

  return a->len == b->len;
}

static gboolean
has_same_rules (const SwStory *a, const SwStory *b)
{
  const SwStorySources *one = sw_story_get_sources (a);
  const SwStorySources *other = sw_story_get_sources (b);

  return one->settings == other->settings && one->catalog == other->catalog &&
         one->language == other->language &&
         has_same_sagas (sw_story_get_sagas (a), sw_story_get_sagas (b));
}

SwFightSurvey *
sw_fight_survey_new (const SwStory *story, const SwFightSurvey *previous)
{
  const GPtrArray *quests = sw_story_get_quests (story);
  SwFightSurvey *self = g_atomic_rc_box_alloc0 (sizeof *self + quests->len * sizeof (Step));
  g_autoptr (GPtrArray) stack = g_ptr_array_new ();
  Walk walk = {
    .survey = self,
    .previous = previous != NULL && has_same_rules (story, previous->story) ? previous : NULL,
    .stack = stack,
    .fighter = sw_fighter_make_usual (sw_story_get_sources (story)->settings, 1),
    .fighter_level = 1,
  };

  self->story = sw_story_ref (story);
  self->problems = sw_problem_list_new ();
  self->n_steps = quests->len;
  if (keep_levels (&walk, quests))
    return self;

  g_ptr_array_set_size (self->problems, 0);
  memset (self->steps, 0, quests->len * sizeof (Step));
  for (guint i = 0; i < quests->len; i++)
    visit (&walk, quests->pdata[i]);

  return self;
}

SwFightSurvey *
sw_fight_survey_ref (const SwFightSurvey *self)
{
  return g_atomic_rc_box_acquire ((SwFightSurvey *) self);
}

static void
clear_survey (gpointer data)
{
  SwFightSurvey *self = data;

  g_ptr_array_unref (self->problems);
  sw_story_unref (self->story);
}

void
sw_fight_survey_unref (SwFightSurvey *self)
{
  g_atomic_rc_box_release_full (self, clear_survey);
}

const GPtrArray *
sw_fight_survey_get_problems (const SwFightSurvey *self)
{
  return self->problems;
}

int
sw_fight_survey_get_level (const SwFightSurvey *self, const SwQuest *quest)
{
  return self->steps[quest->index].level;
}

double
sw_fight_survey_get_toughness (const SwFightSurvey *self, const SwQuest *quest)
{
  return self->steps[quest->index].toughness;
}
