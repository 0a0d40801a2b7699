/* Races with their classes and forms, and the skills that they can learn. All of it is read-only
 * and owned by its SwSettings. */

#pragma once

#include "character/sw-stat.h"
#include "format/sw-json.h"

G_BEGIN_DECLS

typedef struct
{
  const char *id;
  int base_stats[SW_N_STATS];
  double tp_cost_multiplier;
  double tp_gain_multiplier;

  const SwJsonNode *base_stats_node;
} SwClass;

typedef struct
{
  const char *id;
  int max_level;
  const SwJsonNode *costs;
  const SwJsonNode *allowed_races; /* NULL or empty for all */
} SwSkill;

typedef struct
{
  const char *name;
  const char *group;
  const char *skill;
  int skill_level;

  const char *requisites;   /* "group.form, group.form"; may be NULL */
  double requisite_mastery; /* 0 for no gate */
  const char *saga_requisite;
} SwForm;

typedef struct
{
  const char *id;
  const char *racial_skill;

  GArray *classes;     /* of SwClass */
  GArray *form_skills; /* of SwSkill; empty when the race has no character.json */
  GArray *forms;       /* of SwForm: only those of the server's own files */

} SwRace;

/* Returns: (nullable): the class called @id, in any case. */
const SwClass *sw_race_find_class (const SwRace *self, const char *id);

G_END_DECLS
