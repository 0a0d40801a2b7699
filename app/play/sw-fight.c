/* Spawning, wounding and defeating enemies, and the credit that quests give for it. */

#include "config.h"

#include "play/sw-play-private.h"

#include "play/sw-encounter.h"
#include "play/sw-enemy.h"
#include "play/sw-objectives.h"
#include "play/sw-world.h"

#include <glib/gi18n.h>
#include <math.h>

/* Past this many, the members of a tag are picked in batches rather than one by one. */
#define MAX_ROLLS 256

/* Where neither side can end a fight, the player breaks it off. */
#define MAX_FIGHT_SECONDS 86400

static void
add_enemies (SwPlay *self, const SwQuestState *state, guint index, const char *entity, int count)
{
  gboolean is_escort = state->quest->objectives[index].type == SW_OBJECTIVE_ESCORT;
  SwEnemy enemy;

  sw_enemy_init (&enemy, self->story, state->quest, index, entity, state->difficulty, self->party);
  if (self->enemies->len == 0)
    self->wounds = 0;
  enemy.count = count;
  enemy.place = self->place;
  g_array_append_val (self->enemies, enemy);
  sw_play_emit (self, is_escort ? SW_EVENT_ESCORT_JOINED : SW_EVENT_SPAWNED, state->quest, index,
                entity, count, .stats = enemy.stats);
}

void
sw_play_spawn (SwPlay *self, const SwQuestState *state, guint index, int count)
{
  const char *target = state->quest->objectives[index].target;
  const SwCatalogEntry *entry = sw_catalog_lookup (self->catalog, SW_ID_ENTITY, target);
  guint n_members =
      entry != NULL && entry->members != NULL ? g_strv_length ((GStrv) entry->members) : 0;
  g_autofree int *counts = NULL;

  if (target == NULL || !sw_world_is_well_formed (target))
    return;
  if (n_members == 0)
    {
      add_enemies (self, state, index, target, count);
      return;
    }

  counts = g_new0 (int, n_members);
  for (int left = count, batch = count / MAX_ROLLS + 1; left > 0; left -= batch)
    counts[sw_play_roll (self, n_members)] += MIN (batch, left);

  for (guint i = 0; i < n_members; i++)
    if (counts[i] > 0)
      add_enemies (self, state, index, entry->members[i], counts[i]);
}

/* @index: -1 for those of every objective */
void
sw_play_remove_spawns (SwPlay *self, const SwQuest *quest, int index)
{
  for (guint i = self->enemies->len; i-- > 0;)
    {
      const SwEnemy *enemy = &g_array_index (self->enemies, SwEnemy, i);

      if (enemy->quest == quest && (index < 0 || enemy->objective == (guint) index))
        g_array_remove_index (self->enemies, i);
    }
}

static gboolean
matches (const SwPlay *self, const char *pattern, const char *entity)
{
  return g_strcmp0 (pattern, entity) == 0 ||
         sw_catalog_matches (self->catalog, SW_ID_ENTITY, pattern, entity);
}

gboolean
sw_play_is_target (const SwPlay *self, const SwEnemy *enemy, const char *pattern)
{
  return matches (self, pattern, enemy->entity) || matches (self, pattern, enemy->form);
}

/* Returns: the position of the oldest matching enemy, or with @escorts escort; else -1. */
static int
find_spawn (const SwPlay *self, const char *pattern, gboolean escorts)
{
  for (guint i = 0; i < self->enemies->len; i++)
    {
      const SwEnemy *enemy = &g_array_index (self->enemies, SwEnemy, i);

      if ((enemy->quest->objectives[enemy->objective].type == SW_OBJECTIVE_ESCORT) == escorts &&
          sw_play_is_target (self, enemy, pattern))
        return (int) i;
    }

  return -1;
}

static void
transform (SwPlay *self, SwEnemy *enemy)
{
  gboolean estimated = sw_enemy_is_transformation_estimated (enemy, self->story);

  sw_enemy_transform (enemy, self->story);
  sw_play_emit (self, SW_EVENT_TRANSFORMED, enemy->quest, enemy->objective, enemy->form, estimated,
                .stats = enemy->stats);
}

static void
complete_done_quests (SwPlay *self)
{
  for (guint i = 0; i < self->quests->len; i++)
    sw_play_complete_if_done (self, g_ptr_array_index (self->quests, i));
}

static void
credit_spawn (SwPlay *self, const SwEnemy *enemy, int count)
{
  SwQuestState *state = sw_play_touch_quest (self, enemy->quest);
  const SwObjective *objective = &enemy->quest->objectives[enemy->objective];
  guint index = enemy->objective;

  if (objective->type == SW_OBJECTIVE_ESCORT)
    sw_play_fail (self, state, SW_FAILURE_ESCORT);
  else if (sw_objective_is_fight (objective) && sw_play_is_open (self, state, index))
    sw_play_set_progress (self, state, index, (double) state->objectives[index].progress + count);
  else if (sw_objective_is_fight (objective) && state->status == SW_STATUS_ACCEPTED)
    sw_play_emit (self, SW_EVENT_KILL_WASTED, enemy->quest, index);

  complete_done_quests (self);
}

static void
remove_defeated (SwPlay *self, guint position, const SwEnemy *defeated, int count)
{
  SwEnemy *group = &g_array_index (self->enemies, SwEnemy, position);

  group->count -= count;
  if (group->count == 0)
    g_array_remove_index (self->enemies, position);

  sw_play_emit (self, SW_EVENT_DEFEATED, defeated->quest, defeated->objective, defeated->form,
                count);
  sw_play_count_zoo_kills (self, defeated->form, count);
  credit_spawn (self, defeated, count);
}

/* Returns: how many of the @wanted it defeated. */
static int
defeat_spawns (SwPlay *self, guint position, int wanted)
{
  SwEnemy enemy = g_array_index (self->enemies, SwEnemy, position);
  int count = MIN (wanted, enemy.count);

  while (sw_enemy_can_transform (&enemy, self->story))
    transform (self, &enemy);
  remove_defeated (self, position, &enemy, count);

  return count;
}

static gboolean
wants_wild (const SwPlay *self, const SwQuestState *state, guint index, const char *entity)
{
  const SwObjective *objective = &state->quest->objectives[index];

  return sw_objective_is_fight (objective) && objective->count_mode == SW_COUNT_ANY_MATCHING &&
         sw_quest_state_get_remaining (state, index) > 0 &&
         matches (self, objective->target, entity) && sw_play_is_open (self, state, index);
}

/* Returns: the fewest kills of a wild @entity that would meet an objective; 0 if none counts. */
static int
count_wanted_wild (const SwPlay *self, const char *entity)
{
  int fewest = 0;

  for (guint q = 0; q < self->quests->len; q++)
    {
      const SwQuestState *state = g_ptr_array_index (self->quests, q);

      for (guint i = 0; i < state->quest->n_objectives; i++)
        if (wants_wild (self, state, i, entity) &&
            (fewest == 0 || sw_quest_state_get_remaining (state, i) < fewest))
          fewest = sw_quest_state_get_remaining (state, i);
    }

  return fewest;
}

static void
credit_wild (SwPlay *self, const char *entity, int count)
{
  for (guint q = 0; q < self->quests->len; q++)
    {
      SwQuestState *state = g_ptr_array_index (self->quests, q);

      for (guint i = 0; i < state->quest->n_objectives; i++)
        if (wants_wild (self, state, i, entity))
          sw_play_set_progress (self, state, i, state->objectives[i].progress + count);
    }
}

static void
defeat_wild (SwPlay *self, const char *entity, int count)
{
  int wanted;

  sw_play_emit (self, SW_EVENT_DEFEATED, .id = entity, .amount = count);
  sw_play_count_zoo_kills (self, entity, count);

  /* The kill that meets an objective may open others and count for them too, so it goes alone. */
  while (count > 0 && (wanted = count_wanted_wild (self, entity)) > 0)
    {
      int batch = MIN (count, MAX (1, wanted - 1));

      credit_wild (self, entity, batch);
      count -= batch;
    }
  complete_done_quests (self);
}

void
sw_play_kill (SwPlay *self, const char *pattern, int count)
{
  const char *wild;
  gboolean exists = sw_world_check_wild (self->story, pattern, &wild) != SW_ID_MISSING;
  int position;

  while (count > 0 && (position = find_spawn (self, pattern, FALSE)) >= 0)
    count -= defeat_spawns (self, (guint) position, count);

  /* Nobody strikes their own escort while a quest asks for the same kind of mob. */
  position = find_spawn (self, pattern, TRUE);
  if (count > 0 && position >= 0 && count_wanted_wild (self, wild) == 0)
    count -= defeat_spawns (self, (guint) position, count);

  if (count > 0 && exists)
    defeat_wild (self, wild, count);
  else if (count > 0 && sw_play_zoo_has_mob (self, pattern))
    {
      /* Tycoon runs on a newer game, with mobs that are nothing to the story. */
      sw_play_emit (self, SW_EVENT_DEFEATED, .id = pattern, .amount = count);
      sw_play_count_zoo_kills (self, pattern, count);
    }
  else if (count > 0)
    sw_play_emit (self, SW_EVENT_NO_SUCH_MOB, .id = pattern);
}

static gboolean
ends_spar (const SwPlay *self, const SwEnemy *enemy)
{
  double threshold = enemy->stats.health * SW_SPAR_END_SHARE;

  if (enemy->quest->objectives[enemy->objective].type != SW_OBJECTIVE_SPAR)
    return FALSE;

  return self->rules->spar_ends_at_threshold ? enemy->health_left <= threshold
                                             : enemy->health_left < threshold;
}

/* Gives the first of a group an entry of its own, in the same place. */
static SwEnemy *
single_out (SwPlay *self, guint position)
{
  SwEnemy rest = g_array_index (self->enemies, SwEnemy, position);

  if (--rest.count > 0)
    g_array_insert_val (self->enemies, position + 1, rest);
  g_array_index (self->enemies, SwEnemy, position).count = 1;

  return &g_array_index (self->enemies, SwEnemy, position);
}

static void
strike (SwPlay *self, guint position, double health_left)
{
  SwEnemy *enemy = single_out (self, position);
  SwEnemy struck;

  enemy->health_left = health_left;
  struck = *enemy;

  if (!ends_spar (self, enemy) && sw_enemy_can_transform (enemy, self->story))
    {
      if (enemy->health_left <= sw_enemy_get_trigger (enemy, self->story))
        transform (self, enemy);
    }
  else if (ends_spar (self, enemy) || enemy->health_left <= 0)
    remove_defeated (self, position, &struck, 1);
}

gboolean
sw_play_damage (SwPlay *self, const char *pattern, double damage)
{
  int position = find_spawn (self, pattern, FALSE);

  if (position < 0)
    position = find_spawn (self, pattern, TRUE);
  if (position < 0)
    return sw_play_refuse (self, SW_REFUSAL_OTHER,
                           .message = _ ("No quest has spawned one of those."));

  strike (self, (guint) position,
          g_array_index (self->enemies, SwEnemy, position).health_left - damage);

  return TRUE;
}

/* Takes @health from the objective's enemies in turn, form by form. */
static void
wear_down (SwPlay *self, const SwQuest *quest, guint index, double health)
{
  const SwEnemy *enemy;

  while ((enemy = sw_play_find_spawn (self, quest, index)) != NULL)
    {
      guint position = (guint) (enemy - (const SwEnemy *) self->enemies->data);
      SwFoe foe = sw_enemy_get_foe (enemy, self->story);
      double whole = sw_foe_get_health (&foe);

      if (health >= whole)
        health -= whole *
                  defeat_spawns (self, position, (int) fmin (enemy->count, floor (health / whole)));
      else if (health >= foe.forms[0].health)
        {
          health -= foe.forms[0].health;
          transform (self, single_out (self, position));
        }
      else
        {
          strike (self, position, enemy->health_left - health);
          return;
        }
    }
}

static double
sum_health_left (const SwPlay *self, const SwEnemy *first)
{
  double sum = 0;

  for (guint i = 0; i < self->enemies->len; i++)
    {
      const SwEnemy *enemy = &g_array_index (self->enemies, SwEnemy, i);

      if (enemy->quest == first->quest && enemy->objective == first->objective)
        {
          SwFoe foe = sw_enemy_get_foe (enemy, self->story);

          sum += sw_foe_get_health (&foe) * enemy->count;
        }
    }

  return sum;
}

static void
report_fight (SwPlay *self, const SwEnemy *opponent, double life)
{
  const SwEnemy *left = sw_play_find_spawn (self, opponent->quest, opponent->objective);

  sw_play_emit (self, SW_EVENT_FOUGHT, opponent->quest, opponent->objective,
                left != NULL ? left->form : opponent->form, ceil (life * (1 - self->wounds)),
                ceil (life), .stats.health = left != NULL ? ceil (left->health_left) : 0);
}

/* Both sides lose health at the pace of the estimate, so that short rounds add up to it. */
gboolean
sw_play_fight (SwPlay *self, const SwQuest *quest, double seconds)
{
  SwEncounter encounter;
  const SwEnemy *found = sw_play_find_opponent (self, quest, &encounter);
  const SwFight *fight = &encounter.fight;
  SwEnemy opponent;
  double pace;
  double to_win;
  double to_fall;

  if (found == NULL)
    return sw_play_refuse (self, SW_REFUSAL_OTHER,
                           .message = _ ("This quest has no enemy to fight just now."));

  opponent = *found;
  pace = sw_foe_get_health (&encounter.foe) / fight->win_seconds;
  to_win = fight->win_seconds > 0 ? sum_health_left (self, &opponent) / pace : 0;
  to_fall = fight->last_seconds * (1 - self->wounds);
  seconds = fmin (fmin (seconds, MAX_FIGHT_SECONDS), fmin (to_win, to_fall));
  if (!sw_play_require_calendar (self, seconds * SW_MS_PER_SECOND))
    return FALSE;

  sw_play_wait (self, (gint64) (seconds * SW_MS_PER_SECOND));
  if (sw_play_get_status (self, quest) != SW_STATUS_ACCEPTED)
    return TRUE;

  self->wounds = seconds < to_fall ? self->wounds + seconds / fight->last_seconds : 1;
  wear_down (self, quest, opponent.objective, seconds < to_win ? pace * seconds : G_MAXDOUBLE);
  report_fight (self, &opponent, fight->life);
  if (self->wounds >= 1)
    sw_play_die (self);
  if (sw_play_find_spawn (self, quest, opponent.objective) == NULL)
    self->wounds = 0;

  return TRUE;
}
