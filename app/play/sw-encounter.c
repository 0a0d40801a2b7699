#include "config.h"

#include "play/sw-encounter.h"

#include "play/sw-enemy.h"
#include "play/sw-forms.h"
#include "play/sw-objectives.h"

#include <float.h>
#include <math.h>

#define RELEASE_PER_POTENTIAL 5

SwFighter
sw_fighter_make_usual (const SwSettings *settings, int level)
{
  const SwRace *race = sw_settings_find_race (settings, "saiyan");
  const SwClass *class = sw_race_find_class (race, "warrior");
  SwCharacter character;

  sw_character_init (&character, settings, race,
                     class != NULL ? class : &g_array_index (race->classes, SwClass, 0));
  sw_character_set_level (&character, level);

  return sw_fighter_make (&character, SW_FIRST_RELEASE);
}

static double
get_mastery (const SwPlay *self, const SwForm *form)
{
  g_autofree char *id = form != NULL ? g_strconcat (form->group, ".", form->name, NULL) : NULL;

  return id != NULL ? sw_play_get_mastery (self, id) : 0;
}

SwFighter
sw_play_get_fighter (const SwPlay *self)
{
  int release =
      SW_FIRST_RELEASE + RELEASE_PER_POTENTIAL * sw_play_get_skill (self, "potentialunlock");
  SwFighter fighter = sw_fighter_make (&self->character, MAX (release, self->release));

  fighter.party = self->party;
  fighter.form = self->form;
  fighter.mastery = get_mastery (self, self->form);
  fighter.stack_form = self->stack_form;
  fighter.stack_mastery = get_mastery (self, self->stack_form);

  return fighter;
}

SwFoe
sw_enemy_get_foe (const SwEnemy *enemy, const SwStory *story)
{
  gboolean is_spar = enemy->quest->objectives[enemy->objective].type == SW_OBJECTIVE_SPAR;
  SwEnemy next = *enemy;
  SwFoe foe = { .count = 1 };

  for (;; sw_enemy_transform (&next, story))
    {
      double yields = is_spar ? next.stats.health * SW_SPAR_END_SHARE : 0;
      double trigger = sw_enemy_get_trigger (&next, story);
      gboolean is_last = !sw_enemy_can_transform (&next, story) || trigger < yields;

      /* The game holds these as floats. */
      foe.forms[foe.n_forms++] =
          (SwFoeForm){ fmin (fmax (0, next.health_left - (is_last ? yields : trigger)), FLT_MAX),
                       fmin (next.stats.melee, FLT_MAX), fmin (next.stats.ki, FLT_MAX) };
      if (is_last)
        return foe;
    }
}

gboolean
sw_encounter_init (SwEncounter *self,
                   const SwStory *story,
                   const SwQuest *quest,
                   guint objective,
                   const SwFighter *fighter)
{
  const SwObjective *written = &quest->objectives[objective];
  SwEnemy enemy;

  if (!sw_objective_spawns_enemies (written))
    return FALSE;

  sw_enemy_init (&enemy, story, quest, objective, written->target, fighter->character.difficulty,
                 fighter->party);
  self->objective = objective;
  self->foe = sw_enemy_get_foe (&enemy, story);
  self->foe.count = sw_objective_scale_count (story, quest, objective, fighter->party);
  if (written->type == SW_OBJECTIVE_SURVIVE_WAVES)
    {
      self->foe.rest_seconds = MAX (0, self->foe.count - 1) * written->wave_delay_seconds;
      self->foe.count *= written->mobs_per_wave;
    }
  self->fight = sw_combat_estimate (fighter, &self->foe);

  return TRUE;
}

double
sw_quest_measure_fights (const SwQuest *quest,
                         const SwStory *story,
                         const SwFighter *fighter,
                         SwEncounter *toughest,
                         double *seconds)
{
  double most = -1;
  double sum = 0;

  for (guint i = 0; i < quest->n_objectives; i++)
    {
      SwEncounter encounter;

      if (!sw_encounter_init (&encounter, story, quest, i, fighter))
        continue;

      sum += encounter.fight.win_seconds + encounter.foe.rest_seconds;
      if (encounter.fight.toughness > most && toughest != NULL)
        *toughest = encounter;
      most = MAX (most, encounter.fight.toughness);
    }

  if (seconds != NULL)
    *seconds = sum;

  return MAX (0, most);
}

SwFighter
sw_play_get_best_fighter (const SwPlay *self, const SwQuest *quest)
{
  const GArray *forms = self->character.race->forms;
  SwFighter best = sw_play_get_fighter (self);
  double least = sw_quest_measure_fights (quest, self->story, &best, NULL, NULL);

  for (guint i = 0; i < forms->len; i++)
    {
      SwFighter trial = best;
      double toughness;
      SwRefusal why;

      trial.form = &g_array_index (forms, SwForm, i);
      if (!sw_play_can_enter (self, trial.form, &why))
        continue;

      trial.mastery = get_mastery (self, trial.form);
      toughness = sw_quest_measure_fights (quest, self->story, &trial, NULL, NULL);
      if (toughness < least)
        {
          best = trial;
          least = toughness;
        }
    }

  return best;
}

const SwEnemy *
sw_play_find_opponent (const SwPlay *self, const SwQuest *quest, SwEncounter *encounter)
{
  const SwQuestState *state = sw_play_get_quest (self, quest);
  SwFighter fighter = sw_play_get_fighter (self);

  for (guint i = 0; state != NULL && i < quest->n_objectives; i++)
    {
      const SwEnemy *enemy = sw_play_find_spawn (self, quest, i);

      if (enemy == NULL || !sw_play_is_open (self, state, i))
        continue;

      fighter.character.difficulty = enemy->difficulty;
      fighter.party = enemy->party;
      if (sw_encounter_init (encounter, self->story, quest, i, &fighter))
        return enemy;
    }

  return NULL;
}
