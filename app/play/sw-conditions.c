#include "config.h"

#include "play/sw-conditions.h"

#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"

#include <glib/gi18n.h>

gboolean
sw_condition_contains (const SwCondition *condition, SwConditionType type)
{
  if (condition == NULL)
    return FALSE;

  for (guint i = 0; i < condition->n_children; i++)
    if (sw_condition_contains (&condition->children[i], type))
      return TRUE;

  return condition->type == type;
}

static int
get_least_level (const SwCondition *condition)
{
  int level = 1;

  if (condition == NULL)
    return 1;
  if (condition->type == SW_CONDITION_LEVEL)
    return MAX (1, condition->min);

  for (guint i = 0; i < condition->n_children; i++)
    {
      int own = get_least_level (&condition->children[i]);

      level = i > 0 && condition->op == SW_OPERATOR_OR ? MIN (level, own) : MAX (level, own);
    }

  return level;
}

int
sw_quest_get_least_level (const SwQuest *quest)
{
  return MAX (get_least_level (quest->prerequisites), get_least_level (quest->requirements));
}

gint64
sw_condition_get_duration (const SwCondition *condition)
{
  if (condition->clock == SW_CLOCK_REAL)
    return condition->duration;

  return MIN (condition->duration, G_MAXINT64 / SW_MS_PER_TICK) * SW_MS_PER_TICK;
}

gboolean
sw_place_is_in (const SwPlace *place, const SwCatalog *catalog, SwIdKind kind, const char *id)
{
  if (kind == SW_ID_DIMENSION)
    return g_strcmp0 (place->dimension, id) == 0;
  if (kind == SW_ID_STRUCTURE)
    return place->structure != NULL && g_strcmp0 (place->structure, id) == 0;

  /* A tag whose members are not known stands for its own biome. */
  return g_strcmp0 (place->biome, id) == 0 ||
         sw_catalog_matches (catalog, SW_ID_BIOME, id, place->biome);
}

/* Returns: milliseconds since the quest's anchor on the condition's clock, or -1 without one. */
static gint64
get_time_waited (const SwPlay *self, const SwQuest *quest, const SwCondition *condition)
{
  const SwQuestState *state = quest != NULL ? sw_play_get_quest (self, quest) : NULL;

  if (state == NULL || state->game_anchor == SW_NEVER)
    return -1;

  return condition->clock == SW_CLOCK_REAL ? self->real_time - state->real_anchor
                                           : self->game_time - state->game_anchor;
}

static int
get_stat (const SwPlay *self, const char *name)
{
  SwStat stat;

  return sw_stat_parse (name, &stat) ? self->character.stats[stat] : 0;
}

static gboolean
meets (const SwPlay *self, const SwQuest *quest, SwGate gate, const SwCondition *condition)
{
  const SwCharacter *character = &self->character;

  switch (condition->type)
    {
    case SW_CONDITION_SAGA_QUEST:
    case SW_CONDITION_QUEST:
      return sw_play_is_completed (self, condition->target);
    case SW_CONDITION_LEVEL:
      return sw_character_get_level (character) >= condition->min;
    case SW_CONDITION_STAT:
      return get_stat (self, condition->target) >= condition->min;
    case SW_CONDITION_SKILL:
      return sw_play_get_skill (self, condition->target) >= condition->min;
    case SW_CONDITION_RACE:
      return sw_text_equal_nocase (character->race->id, condition->target);
    case SW_CONDITION_CLASS:
      return sw_text_equal_nocase (character->class->id, condition->target);
    case SW_CONDITION_BIOME:
      return sw_place_is_in (&self->place, self->catalog, SW_ID_BIOME, condition->target);
    case SW_CONDITION_DIMENSION:
      return sw_place_is_in (&self->place, self->catalog, SW_ID_DIMENSION, condition->target);
    case SW_CONDITION_STRUCTURE:
      return sw_place_is_in (&self->place, self->catalog, SW_ID_STRUCTURE, condition->target);
    case SW_CONDITION_ALIGNMENT:
      return character->alignment >= condition->min && character->alignment <= condition->max;
    case SW_CONDITION_TIME:
      if (gate != SW_GATE_REQUIREMENTS)
        return gate == SW_GATE_ANCHOR;
      return condition->duration == 0 ||
             get_time_waited (self, quest, condition) >= sw_condition_get_duration (condition);
    default:
      g_return_val_if_reached (FALSE);
    }
}

const SwCondition *
sw_play_find_unmet (const SwPlay *self,
                    const SwQuest *quest,
                    SwGate gate,
                    const SwCondition *condition)
{
  const SwCondition *first = NULL;

  if (condition == NULL)
    return NULL;
  if (condition->type != SW_CONDITION_GROUP)
    return meets (self, quest, gate, condition) ? NULL : condition;

  for (guint i = 0; i < condition->n_children; i++)
    {
      const SwCondition *unmet = sw_play_find_unmet (self, quest, gate, &condition->children[i]);

      if ((unmet == NULL) == (condition->op == SW_OPERATOR_OR))
        return unmet;
      if (first == NULL)
        first = unmet;
    }

  return first;
}

static char *
describe_quest_standing (const SwPlay *self, const char *key)
{
  static const char *const words[] = {
    [SW_STATUS_NOT_STARTED] = N_ ("not started"),
    [SW_STATUS_ACCEPTED] = N_ ("under way"),
    [SW_STATUS_FAILED] = N_ ("failed"),
    [SW_STATUS_SUCCESS] = N_ ("completed"),
  };
  const SwQuest *quest = sw_story_find_quest (self->story, key);

  if (quest != NULL)
    return g_strdup (_ (words[sw_play_get_status (self, quest)]));
  if (!sw_story_will_restore_quest (self->story, key))
    return g_strdup (_ ("there is no such quest"));

  return g_strdup (_ (words[sw_play_is_completed (self, key) ? SW_STATUS_SUCCESS : 0]));
}

static char *
describe_wait (const SwPlay *self, const SwQuest *quest, SwGate gate, const SwCondition *condition)
{
  gint64 waited = get_time_waited (self, quest, condition);
  g_autofree char *duration = sw_text_from_duration (MAX (waited, 0));

  if (gate == SW_GATE_PREREQUISITES)
    return g_strdup (_ ("never true among the prerequisites"));
  if (waited < 0)
    return g_strdup (_ ("the wait has not begun"));

  return g_strdup_printf (_ ("the player has waited %s"), duration);
}

static char *
describe_named (const SwPlay *self, SwIdKind kind, const char *id)
{
  g_autofree char *name = id != NULL ? sw_describe_id (self->story, kind, id) : NULL;

  if (id == NULL)
    return g_strdup (_ ("the player is in no structure"));
  if (kind == SW_ID_RACE || kind == SW_ID_CLASS)
    return g_strdup_printf (C_ ("race or class", "the player is %s"), name);

  return g_strdup_printf (_ ("the player is in %s"), name);
}

char *
sw_play_describe_standing (const SwPlay *self,
                           const SwQuest *quest,
                           SwGate gate,
                           const SwCondition *condition)
{
  switch (condition->type)
    {
    case SW_CONDITION_SAGA_QUEST:
    case SW_CONDITION_QUEST:
      return describe_quest_standing (self, condition->target);
    case SW_CONDITION_LEVEL:
      return g_strdup_printf (_ ("the player is level %d"),
                              sw_character_get_level (&self->character));
    case SW_CONDITION_STAT:
      return g_strdup_printf (_ ("the player has %d"), get_stat (self, condition->target));
    case SW_CONDITION_SKILL:
      return g_strdup_printf (_ ("the player has level %d"),
                              sw_play_get_skill (self, condition->target));
    case SW_CONDITION_ALIGNMENT:
      return g_strdup_printf (_ ("the player has %d"), self->character.alignment);
    case SW_CONDITION_RACE:
      return describe_named (self, SW_ID_RACE, self->character.race->id);
    case SW_CONDITION_CLASS:
      return describe_named (self, SW_ID_CLASS, self->character.class->id);
    case SW_CONDITION_BIOME:
      return describe_named (self, SW_ID_BIOME, self->place.biome);
    case SW_CONDITION_DIMENSION:
      return describe_named (self, SW_ID_DIMENSION, self->place.dimension);
    case SW_CONDITION_STRUCTURE:
      return describe_named (self, SW_ID_STRUCTURE, self->place.structure);
    case SW_CONDITION_TIME:
      return describe_wait (self, quest, gate, condition);
    default:
      return NULL;
    }
}
