#include "config.h"

#include "analysis/prover/sw-pacing.h"

#include "analysis/prover/sw-fight-survey.h"
#include "play/sw-rewards.h"

/* A spike is more than this many times everything before it, in earlier sagas too. */
#define SPIKE_RATIO 2

/* Early levels come within minutes, however many times the one before they are. */
#define LEAST_LEVEL_SPIKE 20

static void
measure_enemies (SwPacingPoint *point, const SwStory *story, const SwFighter *fighter)
{
  const SwQuest *quest = point->quest;
  double *values = point->values;

  for (guint i = 0; i < quest->n_objectives; i++)
    {
      SwEncounter encounter;
      SwFoe *foe = &encounter.foe;

      if (!sw_encounter_init (&encounter, story, quest, i, fighter))
        continue;

      foe->count = 1;
      values[SW_PACE_HEALTH] = MAX (values[SW_PACE_HEALTH], sw_foe_get_health (foe));
      values[SW_PACE_TOUGHNESS] = MAX (values[SW_PACE_TOUGHNESS], encounter.fight.toughness);
      for (guint form = 0; form < foe->n_forms; form++)
        values[SW_PACE_DAMAGE] =
            MAX (values[SW_PACE_DAMAGE], MAX (foe->forms[form].melee, foe->forms[form].ki));
    }
}

static double
measure_pay (const SwPlay *play, const SwQuest *quest)
{
  g_autoptr (GArray) events = sw_play_preview_rewards (play, quest);
  double tp = 0;

  for (guint i = 0; i < events->len; i++)
    {
      const SwEvent *event = &g_array_index (events, SwEvent, i);

      if (event->kind == SW_EVENT_PAID_TP)
        tp += event->amount;
      else if (event->kind == SW_EVENT_PAID_POINTS)
        tp += event->total + sw_character_sum_costs (&play->character, 0, (gint64) event->amount);
    }

  return tp;
}

static void
mark_spikes (SwPacingPoint *point, double most[SW_N_PACES])
{
  for (guint pace = 0; pace < SW_N_PACES; pace++)
    {
      double value = point->values[pace];

      if (pace == SW_PACE_TOUGHNESS)
        point->spikes[pace] = sw_fight_is_fair (value) ? 0 : value;
      else if (most[pace] > 0 && value > most[pace] * SPIKE_RATIO &&
               (pace != SW_PACE_LEVEL || value - most[pace] >= LEAST_LEVEL_SPIKE))
        point->spikes[pace] = value / most[pace];
      most[pace] = MAX (most[pace], value);
    }
}

typedef struct
{
  SwPlay *play;
  const SwFightSurvey *survey;
  double most[SW_N_PACES];
} Walk;

static SwPacingPoint
measure_quest (Walk *walk, const SwQuest *quest)
{
  int level = sw_fight_survey_get_level (walk->survey, quest);
  SwPacingPoint point = { quest };
  SwFighter fighter;

  sw_character_set_level (&walk->play->character, level);
  fighter = sw_play_get_fighter (walk->play);
  point.values[SW_PACE_LEVEL] = level;
  point.values[SW_PACE_TP] = measure_pay (walk->play, quest);
  measure_enemies (&point, walk->play->story, &fighter);
  mark_spikes (&point, walk->most);

  return point;
}

static void
measure_earlier_sagas (Walk *walk, const SwSaga *saga)
{
  const SwStory *story = walk->play->story;

  /* The count ends a circle of sagas. */
  for (guint left = sw_story_get_sagas (story)->len - 1; left > 0 && saga->previous_id; left--)
    {
      saga = sw_story_find_saga (story, saga->previous_id);
      if (saga == NULL)
        return;

      for (guint i = 0; i < saga->n_quests; i++)
        measure_quest (walk, saga->quests[i]);
    }
}

GArray *
sw_pacing_measure (const SwStory *story, const SwSaga *saga, SwDifficulty difficulty, int party)
{
  GArray *points = g_array_sized_new (FALSE, FALSE, sizeof (SwPacingPoint), saga->n_quests);
  g_autoptr (SwFightSurvey) survey = sw_fight_survey_new (story, NULL);
  g_autoptr (SwPlay) play = sw_play_new (story, 0);
  Walk walk = { play, survey };
  double paid = 0;

  play->character.difficulty = difficulty;
  play->party = party;
  measure_earlier_sagas (&walk, saga);

  for (guint i = 0; i < saga->n_quests; i++)
    {
      SwPacingPoint point = measure_quest (&walk, saga->quests[i]);

      paid += point.values[SW_PACE_TP];
      point.values[SW_PACE_TP] = paid;
      g_array_append_val (points, point);
    }

  return points;
}
