#include "config.h"

#include "play/sw-play-private.h"

#include "core/sw-random.h"
#include "core/sw-text.h"
#include "dmz/character/sw-power.h"
#include "play/sw-conditions.h"

#include <math.h>
#include <string.h>

/* 2026-01-01T12:00:00Z */
#define FIRST_MOMENT G_GINT64_CONSTANT (1767268800000)

#define N_TECHNIQUE_SLOTS 8

static GPtrArray *
list_timed_quests (const SwStory *story)
{
  const GPtrArray *quests = sw_story_get_quests (story);
  GPtrArray *timed = g_ptr_array_new ();

  for (guint i = 0; i < quests->len; i++)
    {
      const SwQuest *quest = g_ptr_array_index (quests, i);

      if (sw_condition_contains (quest->requirements, SW_CONDITION_TIME) &&
          sw_story_find_quest (story, quest->key) == quest)
        g_ptr_array_add (timed, (gpointer) quest);
    }

  return timed;
}

SwPlay *
sw_play_new (const SwStory *story, guint64 seed)
{
  const SwStorySources *sources = sw_story_get_sources (story);
  const SwRace *race = sw_settings_find_race (sources->settings, "saiyan");
  const SwClass *class = sw_race_find_class (race, "warrior");
  SwPlay *self = g_new (SwPlay, 1);

  *self = (SwPlay){
    .story = sw_story_ref (story),
    .rules = sources->rules,
    .catalog = sources->catalog,
    .settings = sources->settings,
    .real_time = FIRST_MOMENT,
    .time_zone = g_time_zone_new_utc (),
    .random = seed,
    .items = g_array_new (FALSE, FALSE, sizeof (SwHolding)),
    .skills = g_array_new (FALSE, FALSE, sizeof (SwHolding)),
    .masteries = g_array_new (FALSE, FALSE, sizeof (SwHolding)),
    .attributes = g_array_new (FALSE, FALSE, sizeof (SwAttributeEntry)),
    .enemies = g_array_new (FALSE, FALSE, sizeof (SwEnemy)),
    .quests = g_ptr_array_new_with_free_func (g_free),
    .absent_quests = g_array_new (FALSE, FALSE, sizeof (SwHolding)),
    .timed_quests = list_timed_quests (story),
  };
  sw_play_begin_character (self, race,
                           class != NULL ? class : &g_array_index (race->classes, SwClass, 0));

  return self;
}

SwPlay *
sw_play_new_with_zoo (const SwStory *story, const SwZooRules *zoo, guint64 seed)
{
  SwPlay *self = sw_play_new (story, seed);

  if (zoo != NULL && sw_tycoon_has_tycoon (zoo->zoo))
    self->zoo = sw_zoo_game_new (zoo, seed);

  return self;
}

void
sw_play_begin_character (SwPlay *self, const SwRace *race, const SwClass *class)
{
  sw_character_init (&self->character, self->settings, race, class);
  self->place = (SwPlace){ "minecraft:overworld", "minecraft:plains", NULL, 0, 64, 0 };
  self->practice = (SwPractice){ 0 };
  self->release = SW_FIRST_RELEASE;
  self->party = 1;
  self->resets = 0;
  self->free_technique_slots = N_TECHNIQUE_SLOTS;
  self->form = self->stack_form = NULL;
  self->is_android = self->is_mutant = FALSE;
  self->dragon = NULL;
  self->line = NULL;

  g_array_set_size (self->items, 0);
  g_array_set_size (self->skills, 0);
  g_array_set_size (self->masteries, 0);
  g_array_set_size (self->attributes, 0);
  sw_play_forget_quests (self);
}

SwPlay *
sw_play_copy (const SwPlay *self)
{
  SwPlay *copy = g_memdup2 (self, sizeof *self);

  sw_story_ref (copy->story);
  g_time_zone_ref (copy->time_zone);
  g_ptr_array_ref (copy->timed_quests);
  copy->items = g_array_copy (self->items);
  copy->skills = g_array_copy (self->skills);
  copy->masteries = g_array_copy (self->masteries);
  copy->attributes = g_array_copy (self->attributes);
  copy->enemies = g_array_copy (self->enemies);
  copy->absent_quests = g_array_copy (self->absent_quests);
  copy->quests = g_ptr_array_copy (self->quests, sw_quest_state_copy, NULL);
  if (self->finished_sagas != NULL)
    copy->finished_sagas = g_array_copy (self->finished_sagas);
  if (self->zoo != NULL)
    copy->zoo = sw_zoo_game_copy (self->zoo);

  return copy;
}

void
sw_play_free (SwPlay *self)
{
  g_array_unref (self->items);
  g_array_unref (self->skills);
  g_array_unref (self->masteries);
  g_array_unref (self->attributes);
  g_array_unref (self->enemies);
  g_array_unref (self->absent_quests);
  g_ptr_array_unref (self->quests);
  g_ptr_array_unref (self->timed_quests);
  g_clear_pointer (&self->finished_sagas, g_array_unref);
  g_clear_pointer (&self->zoo, sw_zoo_game_free);
  g_time_zone_unref (self->time_zone);
  sw_story_unref (self->story);
  g_free (self);
}

void
sw_play_focus (SwPlay *self, const SwQuest *quest)
{
  self->focus = quest;
}

void
sw_play_add_event (SwPlay *self, const SwEvent *event)
{
  self->n_changes++;
  if (self->events != NULL)
    g_array_append_vals (self->events, event, 1);
}

guint
sw_play_roll (SwPlay *self, guint n_sides)
{
  return (guint) (sw_random_next (&self->random) % n_sides);
}

static double
get_amount (const GArray *holdings, const char *id, gboolean special)
{
  for (guint i = 0; i < holdings->len; i++)
    {
      const SwHolding *holding = &g_array_index (holdings, SwHolding, i);

      if (holding->special == special && sw_text_equal_nocase (holding->id, id))
        return holding->amount;
    }

  return 0;
}

static void
set_amount (GArray *holdings, const char *id, gboolean special, double amount)
{
  g_autofree char *lower = g_ascii_strdown (id, -1);
  SwHolding wanted = { g_intern_string (lower), amount, special };

  for (guint i = 0; i < holdings->len; i++)
    {
      SwHolding *holding = &g_array_index (holdings, SwHolding, i);

      if (holding->id == wanted.id && holding->special == special)
        {
          *holding = wanted;
          if (amount <= 0)
            g_array_remove_index (holdings, i);
          return;
        }
    }

  if (amount > 0)
    g_array_append_val (holdings, wanted);
}

gboolean
sw_play_is_completed (const SwPlay *self, const char *key)
{
  const SwQuest *quest = sw_story_find_quest (self->story, key);

  if (quest == NULL)
    return get_amount (self->absent_quests, key, FALSE) > 0 &&
           sw_story_will_restore_quest (self->story, key);

  return sw_play_get_status (self, quest) == SW_STATUS_SUCCESS;
}

void
sw_play_finish_absent (SwPlay *self, const char *key)
{
  set_amount (self->absent_quests, key, FALSE, 1);
}

double
sw_play_count_plain_item (const SwPlay *self, const char *id)
{
  return get_amount (self->items, id, FALSE);
}

double
sw_play_count_item (const SwPlay *self, const char *id)
{
  return get_amount (self->items, id, FALSE) + get_amount (self->items, id, TRUE);
}

void
sw_play_add_item (SwPlay *self, const char *id, double count, gboolean special)
{
  set_amount (self->items, id, special, get_amount (self->items, id, special) + count);
}

void
sw_play_remove_item (SwPlay *self, const char *id, double count)
{
  double plain = MIN (count, sw_play_count_plain_item (self, id));

  sw_play_add_item (self, id, -plain, FALSE);
  sw_play_add_item (self, id, plain - count, TRUE);
}

int
sw_play_get_skill (const SwPlay *self, const char *id)
{
  return (int) get_amount (self->skills, id, FALSE);
}

void
sw_play_set_skill (SwPlay *self, const char *id, int level)
{
  set_amount (self->skills, id, FALSE, level);
}

double
sw_play_get_mastery (const SwPlay *self, const char *group_dot_form)
{
  return get_amount (self->masteries, group_dot_form, FALSE);
}

void
sw_play_set_mastery (SwPlay *self, const char *group_dot_form, double mastery)
{
  set_amount (self->masteries, group_dot_form, FALSE, mastery);
}

void
sw_play_raise_mastery (SwPlay *self, const char *group_dot_form, double mastery)
{
  if (mastery > sw_play_get_mastery (self, group_dot_form))
    set_amount (self->masteries, group_dot_form, FALSE, mastery);
}

void
sw_play_add_tp (SwPlay *self, double amount)
{
  sw_character_add_tp (&self->character, amount);
}

SwBoostContext
sw_play_get_boost_context (const SwPlay *self)
{
  return (SwBoostContext){ g_str_equal (self->place.dimension, "dragonminez:time_chamber") };
}

double
sw_place_get_distance (const SwPlace *place, const SwPosition *position)
{
  double dx = position->x + 0.5 - place->x;
  double dy = position->y + 0.5 - place->y;
  double dz = position->z + 0.5 - place->z;

  return sqrt (dx * dx + dy * dy + dz * dz);
}
