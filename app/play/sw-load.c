#include "config.h"

#include "play/sw-load.h"

#include "dmz/saves/sw-saves.h"
#include "dmz/saves/sw-stack.h"
#include "platform/sw-disk.h"
#include "play/sw-enemy.h"
#include "play/sw-objectives.h"
#include "play/sw-play-private.h"
#include "play/sw-verb.h"

#include <glib/gi18n.h>
#include <math.h>

static const char *
intern_tag (SwNbtTag tag)
{
  g_autofree char *text = sw_nbt_tag_dup_string (tag);

  return g_intern_string (text);
}

static int
get_int (SwNbtTag tag)
{
  return sw_truncate (sw_nbt_tag_get_double (tag));
}

static double
get_coordinate (SwNbtTag position, guint index)
{
  double value = sw_nbt_tag_get_double (sw_nbt_tag_get_element (position, index));

  return isfinite (value) ? value : 0;
}

static void
load_place (SwPlay *self, SwNbtTag root)
{
  SwNbtTag position = sw_nbt_tag_get_member (root, "Pos");
  SwNbtTag dimension = sw_nbt_tag_get_member (root, "Dimension");

  if (dimension.type == SW_NBT_STRING)
    self->place.dimension = intern_tag (dimension);
  self->place.x = get_coordinate (position, 0);
  self->place.y = get_coordinate (position, 1);
  self->place.z = get_coordinate (position, 2);
}

static void
load_stack (const SwStack *stack, gpointer self)
{
  g_autofree char *id = sw_stack_dup_id (stack);

  sw_play_add_item (self, id, stack->count, sw_stack_is_enchanted (stack));
}

static void
load_abilities (SwPlay *self, SwNbtTag data)
{
  static const char *const masteries[] = { "FormMasteries", "StackFormMasteries" };
  SwNbtTag entry;
  SwNbtIter iter;

  sw_nbt_iter_init (&iter, sw_nbt_tag_find (data, "Skills", "SkillsList", NULL));
  while (sw_nbt_iter_next (&iter, &entry))
    sw_play_set_skill (self, intern_tag (sw_nbt_tag_get_member (entry, "Name")),
                       get_int (sw_nbt_tag_get_member (entry, "Level")));

  for (guint i = 0; i < G_N_ELEMENTS (masteries); i++)
    {
      sw_nbt_iter_init (&iter, sw_nbt_tag_find (data, "Character", masteries[i], NULL));
      while (sw_nbt_iter_next (&iter, &entry))
        {
          g_autofree char *form = sw_nbt_tag_dup_name (entry);

          sw_play_raise_mastery (self, g_strdelimit (form, ":", '.'),
                                 sw_nbt_tag_get_double (entry));
        }
    }

  sw_nbt_iter_init (&iter, sw_nbt_tag_find (data, "Techniques", "EquippedSlots", NULL));
  while (self->free_technique_slots > 0 && sw_nbt_iter_next (&iter, &entry))
    self->free_technique_slots -= !sw_nbt_tag_is_string (entry, "");
}

static const SwForm *
find_form (const SwPlay *self,
           const SwRace *race,
           SwNbtTag data,
           const char *group_key,
           const char *form_key)
{
  return sw_settings_find_form (self->settings, race,
                                intern_tag (sw_nbt_tag_find (data, "Character", group_key, NULL)),
                                intern_tag (sw_nbt_tag_find (data, "Character", form_key, NULL)));
}

static void
load_forms (SwPlay *self, SwNbtTag data)
{
  self->form = find_form (self, self->character.race, data, "CurrentFormGroup", "CurrentForm");
  self->stack_form = find_form (self, NULL, data, "CurrentStackFormGroup", "CurrentStackForm");
  self->is_android = get_int (sw_nbt_tag_find (data, "Status", "AndroidUpgraded", NULL)) != 0;
  self->is_mutant = sw_player_find_entry (sw_nbt_tag_find (data, "Effects", "EffectsList", NULL),
                                          "Name", "mutant")
                        .type != SW_NBT_END;
}

static void
load_practice (SwPlay *self, const SwPlayer *player)
{
  SwNbtTag xp = sw_nbt_tag_find (player->data, "DynamicGrowth", "PracticeXp", NULL);

  self->release =
      CLAMP (get_int (sw_nbt_tag_find (player->data, "Resources", "Release", NULL)), 0, G_MAXINT16);
  for (SwStat stat = 0; stat < SW_N_STATS; stat++)
    {
      double earned = sw_nbt_tag_get_double (sw_nbt_tag_get_member (xp, sw_stat_get_name (stat)));

      self->practice.xp[stat] = isfinite (earned) ? MAX (0, earned) : 0;
      self->practice.off[stat] = sw_player_is_practice_off (player, stat);
    }
}

static void
load_quest (SwPlay *self, const SwSavedQuest *saved, const SwQuest *quest)
{
  SwQuestState *state = sw_play_touch_quest (self, quest);

  state->status = saved->status;
  state->difficulty = saved->difficulty;
  state->party = self->party;
  state->dimension = self->place.dimension;
  if (saved->status == SW_STATUS_ACCEPTED || saved->status == SW_STATUS_SUCCESS)
    state->accepted = self->game_time;
  if (saved->status == SW_STATUS_SUCCESS)
    state->completed = self->real_time;

  for (guint i = 0; i < quest->n_rewards; i++)
    sw_quest_state_set_claimed (state, i, get_int (sw_saved_quest_get_at (saved->rewards, i)));

  for (guint i = 0; i < quest->n_objectives; i++)
    {
      SwNbtTag frozen = sw_saved_quest_get_at (saved->requirements, i);
      int remaining;

      state->objectives[i].progress =
          MAX (0, get_int (sw_saved_quest_get_at (saved->objectives, i)));
      if (frozen.type != SW_NBT_END)
        state->objectives[i].required = MAX (0, get_int (frozen));

      /* Enemies are saved with the world, so those still to be beaten are taken to be there. */
      remaining = sw_quest_state_get_remaining (state, i);
      if (saved->status == SW_STATUS_ACCEPTED && remaining > 0 &&
          sw_objective_is_fight (&quest->objectives[i]) &&
          sw_objective_spawns_enemies (&quest->objectives[i]))
        sw_play_spawn (self, state, i, remaining);
    }
}

static void
load_timers (SwPlay *self, SwNbtTag timings)
{
  SwNbtTag entry;
  SwNbtIter iter;

  sw_nbt_iter_init (&iter, timings);
  while (sw_nbt_iter_next (&iter, &entry))
    {
      g_autofree char *key = sw_nbt_tag_dup_name (entry);
      const SwQuest *quest = sw_story_find_quest (self->story, key);
      SwQuestState *state = quest != NULL ? sw_play_touch_quest (self, quest) : NULL;

      if (state == NULL)
        continue;

      state->game_anchor = self->game_time;
      state->real_anchor = self->real_time;
    }
}

void
sw_play_load (SwPlay *self, const SwPlayer *player)
{
  GArray *events = g_steal_pointer (&self->events);
  SwCharacter character;

  sw_player_get_character (player, self->settings, &character);
  sw_play_begin_character (self, character.race, character.class);
  self->character = character;
  self->resets = MAX (0, get_int (sw_nbt_tag_get_member (player->quest_data, "storyResetCount")));

  load_place (self, player->root);
  load_abilities (self, player->data);
  load_forms (self, player->data);
  load_practice (self, player);
  sw_player_foreach_carried (player, load_stack, self);
  load_timers (self, sw_nbt_tag_get_member (player->quest_state, "startRequirementTimings"));
  for (guint i = 0; i < player->quests->len; i++)
    {
      const SwSavedQuest *saved = &g_array_index (player->quests, SwSavedQuest, i);
      const SwQuest *quest = sw_story_find_quest (self->story, saved->key);

      if (quest != NULL)
        load_quest (self, saved, quest);
      else if (saved->status == SW_STATUS_SUCCESS)
        sw_play_finish_absent (self, saved->key);
    }

  self->events = events;
}

/* The one verb that reads a file. */
static gboolean
load (SwPlay *play, const SwArg *args)
{
  gboolean was_forbidden = sw_disk_set_forbidden (FALSE);
  g_autoptr (SwSaves) saves = sw_saves_new (play->story, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (SwPlayer) player = sw_saves_find (saves, args[0].text, &error);

  sw_disk_set_forbidden (was_forbidden);
  if (player == NULL)
    return sw_play_refuse (play, SW_REFUSAL_OTHER, .message = g_intern_string (error->message));
  if (player->race == NULL)
    return sw_play_refuse (play, SW_REFUSAL_OTHER,
                           .message = _ ("This player has not made a character."));

  sw_play_load (play, player);

  return TRUE;
}

const SwVerb sw_load_verbs[] = {
  { "load",
    N_ ("Begin again as a real player, from their save"),
    { { "NAME", SW_PARAM_WORD } },
    load },
  { NULL },
};
