#include "dmz/story/sw-quest.h"

#include <string.h>

#include "dmz/story/sw-story-schema.h"

static const char *
get_variant_name (const SwSchema *family, int id)
{
  for (const SwSchema *const *variant = family->variants; *variant != NULL; variant++)
    if ((*variant)->id == id)
      return (*variant)->name;

  return "PLACEHOLDER";
}

const char *
sw_objective_type_get_name (SwObjectiveType type)
{
  return get_variant_name (&sw_objective_schema, type);
}

const char *
sw_reward_type_get_name (SwRewardType type)
{
  return get_variant_name (&sw_reward_schema, type);
}

const char *
sw_quest_type_get_name (SwQuestType type)
{
  return sw_quest_types[type].value;
}

const char *
sw_quest_status_get_name (SwQuestStatus status)
{
  static const char *const names[] = { "NOT_STARTED", "ACCEPTED", "FAILED", "SUCCESS" };

  return names[status];
}

gboolean
sw_id_suits_commands (const char *id)
{
  return strchr (id, '.') == NULL && g_ascii_strcasecmp (id, "all") != 0;
}

gboolean
sw_objective_is_fight (const SwObjective *self)
{
  return self->type == SW_OBJECTIVE_KILL || self->type == SW_OBJECTIVE_SPAR;
}
