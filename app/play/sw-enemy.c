#include "config.h"

#include "play/sw-enemy.h"

#include "dmz/character/sw-combat.h"
#include "play/sw-objectives.h"

#include <math.h>

/* No chain in the game is this long; the limit only keeps a circular one from running for ever. */
#define MAX_TRANSFORMATIONS (SW_MAX_FOE_FORMS - 1)

static const SwStorySources *
get_sources (const SwStory *story)
{
  return sw_story_get_sources (story);
}

static const SwObjective *
get_objective (const SwEnemy *self)
{
  return &self->quest->objectives[self->objective];
}

static const SwCatalogEntry *
get_entry (const SwEnemy *self, const SwStory *story)
{
  return sw_catalog_lookup (get_sources (story)->catalog, SW_ID_ENTITY, self->form);
}

gboolean
sw_objective_spawns_enemies (const SwObjective *self)
{
  return self->type == SW_OBJECTIVE_SURVIVE_WAVES ||
         (sw_objective_is_fight (self) && self->spawn == SW_SPAWN_QUEST);
}

static SwEnemyStats
scale_stats (const SwEnemy *self, const SwStory *story, SwEnemyStats stats)
{
  const SwGameplay *gameplay = &get_sources (story)->settings->gameplay;
  const SwDifficultyFactors *difficulty = &gameplay->difficulties[self->difficulty];
  SwObjectiveType type = get_objective (self)->type;
  int extra = self->quest->party_scaling ? self->party - 1 : 0;
  double party_health = 1 + extra * (gameplay->party_health - 1);
  double party_damage = 1 + extra * (gameplay->party_damage - 1);

  if (type == SW_OBJECTIVE_ESCORT ||
      (type == SW_OBJECTIVE_SURVIVE_WAVES && !get_sources (story)->rules->party_scales_errands))
    return stats;

  return (SwEnemyStats){
    stats.health * party_health * difficulty->health,
    stats.melee * party_damage * difficulty->damage,
    stats.ki * party_damage * difficulty->damage,
  };
}

static int
get_tier (const SwEnemy *self, const SwStory *story)
{
  const SwCatalogEntry *entry = get_entry (self, story);
  int top = get_sources (story)->rules->top_ai_tier;
  int written = get_objective (self)->ai_tier;

  if (written > 0 && written <= top)
    return written;
  if (self->difficulty == SW_DIFFICULTY_HARD && entry != NULL &&
      (entry->traits & SW_TRAIT_FINAL_BOSS))
    return top;

  return (int) self->difficulty + 1;
}

void
sw_enemy_init (SwEnemy *self,
               const SwStory *story,
               const SwQuest *quest,
               guint index,
               const char *entity,
               SwDifficulty difficulty,
               int party)
{
  *self = (SwEnemy){ quest, index, entity, entity, 1, .difficulty = difficulty, .party = party };
  self->stats = scale_stats (self, story, quest->objectives[index].stats);
  self->health_left = self->stats.health;
  self->tier = get_tier (self, story);
}

static gboolean
has_any_stat (const SwEnemyStats *stats)
{
  return !isnan (stats->health) || !isnan (stats->melee) || !isnan (stats->ki);
}

/* Only KILL reads the Transform fields. */
static SwTransform
get_transform (const SwEnemy *self)
{
  const SwObjective *objective = get_objective (self);

  return objective->type == SW_OBJECTIVE_KILL
             ? objective->transform
             : (SwTransform){ { NAN, NAN, NAN }, { NAN, NAN, NAN }, NAN };
}

gboolean
sw_enemy_is_transformation_estimated (const SwEnemy *self, const SwStory *story)
{
  const SwCatalogEntry *entry = get_entry (self, story);
  SwTransform transform = get_transform (self);

  if (!get_sources (story)->rules->any_enemy_transforms || self->n_transformations > 0 ||
      (entry != NULL && entry->related != NULL))
    return FALSE;

  return has_any_stat (&transform.absolute) || has_any_stat (&transform.multiplier) ||
         !isnan (transform.trigger);
}

gboolean
sw_enemy_can_transform (const SwEnemy *self, const SwStory *story)
{
  const SwCatalogEntry *entry = get_entry (self, story);
  const SwObjective *objective = get_objective (self);

  if (objective->type == SW_OBJECTIVE_ESCORT || !objective->can_transform ||
      self->n_transformations >= MAX_TRANSFORMATIONS)
    return FALSE;

  return (entry != NULL && entry->related != NULL) ||
         sw_enemy_is_transformation_estimated (self, story);
}

static double
either (double given, double fallback)
{
  return isnan (given) ? fallback : given;
}

double
sw_enemy_get_trigger (const SwEnemy *self, const SwStory *story)
{
  double share =
      either (get_transform (self).trigger, get_sources (story)->settings->transform.trigger);

  return self->stats.health * CLAMP (share, 0, 1);
}

void
sw_enemy_transform (SwEnemy *self, const SwStory *story)
{
  const SwTransformDefaults *usual = &get_sources (story)->settings->transform;
  const SwCatalogEntry *entry = get_entry (self, story);
  gboolean is_listed = entry != NULL && entry->related != NULL;
  SwTransform transform = get_transform (self);
  SwEnemyStats given = scale_stats (self, story, transform.absolute);
  SwEnemyStats *stats = &self->stats;

  stats->health =
      either (given.health, stats->health * either (transform.multiplier.health, usual->health));
  stats->melee =
      either (given.melee, stats->melee * either (transform.multiplier.melee, usual->melee));
  stats->ki = either (given.ki, stats->ki * either (transform.multiplier.ki, usual->ki));
  stats->health = MAX (stats->health, 1);

  self->health_left = stats->health;
  if (is_listed && !(entry->traits & SW_TRAIT_HEALS_ON_TRANSFORM))
    self->health_left /= 2;
  if (is_listed)
    self->form = entry->related;
  self->n_transformations++;
}

int
sw_play_count_spawns (const SwPlay *self, const SwQuest *quest, guint index)
{
  double count = 0;

  for (guint i = 0; i < self->enemies->len; i++)
    {
      const SwEnemy *enemy = &g_array_index (self->enemies, SwEnemy, i);

      if (enemy->quest == quest && enemy->objective == index)
        count += enemy->count;
    }

  return sw_truncate (count);
}

const SwEnemy *
sw_play_find_spawn (const SwPlay *self, const SwQuest *quest, guint index)
{
  for (guint i = 0; i < self->enemies->len; i++)
    {
      const SwEnemy *enemy = &g_array_index (self->enemies, SwEnemy, i);

      if (enemy->quest == quest && enemy->objective == index)
        return enemy;
    }

  return NULL;
}
