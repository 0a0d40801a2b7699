#include "config.h"

#include "analysis/prover/sw-pacing.h"

#include "play/sw-conditions.h"
#include "play/sw-enemy.h"
#include "play/sw-rewards.h"

/* A spike is more than this many times everything before it in the saga. */
#define SPIKE_RATIO 2

/* Early levels come within minutes, however many times the one before they are. */
#define LEAST_LEVEL_SPIKE 20

static void
measure_enemies (SwPacingPoint *point, const SwStory *story, SwDifficulty difficulty, int party)
{
  const SwQuest *quest = point->quest;

  for (guint i = 0; i < quest->n_objectives; i++)
    {
      double health = 0;
      SwEnemy enemy;

      if (!sw_objective_spawns_enemies (&quest->objectives[i]))
        continue;

      sw_enemy_init (&enemy, story, quest, i, quest->objectives[i].target, difficulty, party);
      for (;; sw_enemy_transform (&enemy, story))
        {
          gboolean is_last = !sw_enemy_can_transform (&enemy, story);

          health +=
              MAX (0, enemy.health_left - (is_last ? 0 : sw_enemy_get_trigger (&enemy, story)));
          point->values[SW_PACE_DAMAGE] =
              MAX (point->values[SW_PACE_DAMAGE], MAX (enemy.stats.melee, enemy.stats.ki));
          if (is_last)
            break;
        }
      point->values[SW_PACE_HEALTH] = MAX (point->values[SW_PACE_HEALTH], health);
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

      if (most[pace] > 0 && value > most[pace] * SPIKE_RATIO &&
          (pace != SW_PACE_LEVEL || value - most[pace] >= LEAST_LEVEL_SPIKE))
        point->spikes[pace] = value / most[pace];
      most[pace] = MAX (most[pace], value);
    }
}

GArray *
sw_pacing_measure (const SwStory *story, const SwSaga *saga, SwDifficulty difficulty, int party)
{
  GArray *points = g_array_sized_new (FALSE, FALSE, sizeof (SwPacingPoint), saga->n_quests);
  g_autoptr (SwPlay) play = sw_play_new (story, 0);
  double most[SW_N_PACES] = { 0 };
  double paid = 0;
  int level = 1;

  play->character.difficulty = difficulty;

  for (guint i = 0; i < saga->n_quests; i++)
    {
      SwPacingPoint point = { saga->quests[i] };
      int own_level = sw_quest_get_least_level (point.quest);

      level = MAX (level, own_level);
      sw_character_set_level (&play->character, level);

      point.values[SW_PACE_LEVEL] = level;
      point.values[SW_PACE_TP] = measure_pay (play, point.quest);
      measure_enemies (&point, story, difficulty, party);
      mark_spikes (&point, most);

      paid += point.values[SW_PACE_TP];
      point.values[SW_PACE_TP] = paid;
      g_array_append_val (points, point);
    }

  return points;
}
